//! History and Super: a two-state rule whose cells bear marks. Odd states are alive and even ones
//! dead, and only the boundary changes which cells live. History is Super's first seven states.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    History,
    Super,
}

const fn set(states: &[u8]) -> u32 {
    match states {
        [] => 0,
        [first, rest @ ..] => 1 << *first | set(rest),
    }
}

const PLAIN: u32 = set(&[1, 5]);
const MARKED: u32 = set(&[3]);
const TRAIL_ENDING: u32 = set(&[7]);
const TRAILING: u32 = set(&[9, 11]);
const TRAILLESS: u32 = set(&[13, 15, 17, 19, 21, 23, 25]);
const ALIVE: u32 = PLAIN | MARKED | TRAIL_ENDING | TRAILING | TRAILLESS;

impl Marks {
    /// A dead cell that is never born, and kills the cells beside it.
    pub(crate) const BOUNDARY: u8 = 6;

    pub(super) fn suffix(self) -> &'static str {
        ["History", "Super"][self as usize]
    }

    /// `will_live` is what the two-state rule says, and `beside` has a bit for each neighbour's state.
    #[inline(always)]
    pub(crate) fn next(state: u8, will_live: bool, beside: u32) -> u8 {
        let (is_alive, is_at_boundary) = (state & 1 == 1, beside & 1 << Self::BOUNDARY != 0);
        match state {
            8 | 7 | 13.. if is_at_boundary => 0,
            _ if is_alive && will_live && !is_at_boundary => state,
            5 => 4,
            1 | 3 | 7 | 9 | 11 => state + 1,
            _ if is_alive => 0,
            Self::BOUNDARY => state,
            4 | 8 if will_live => state - 1,
            _ if will_live => newborn(beside & ALIVE),
            0 | 2 | 4 | 8 | 10 | 12 => state,
            _ => label(state, beside),
        }
    }
}

/// Parents that agree hand their state on. A marked parent does not count against trailless ones,
/// nor one that ends trails against those that leave one.
fn newborn(parents: u32) -> u8 {
    for (heritable, overlooked) in [(TRAILLESS, MARKED), (TRAILING, TRAIL_ENDING)] {
        let counted = parents & !overlooked;
        if counted.is_power_of_two() && counted & heritable != 0 {
            return counted.trailing_zeros() as u8;
        }
    }
    if parents != 0 && parents & !(TRAILLESS | TRAIL_ENDING) == 0 { 13 } else { 1 }
}

/// Labels are dead cells that change when they are touched.
fn label(state: u8, beside: u32) -> u8 {
    let (touch, next) = match state {
        14 => return 0,
        16 => (ALIVE | 1 << 14, 14),
        18 => (1 << 22, 22),
        20 => (1 << 18, 18),
        22 => (1 << 20, 20),
        _ => (ALIVE | 1 << 14 | 1 << 18, 18),
    };
    if beside & touch == 0 { state } else { next }
}
