//! A material's rules turned inside out, so that a turn never goes through them one by one.
//!
//! A material has at most 64 rules, so a set of them is a word. For each neighbour, and each thing
//! that it can hold, a table has the rules which that does not rule out. Nine lookups and eight `&`
//! then leave those whose tests hold, and the lowest bit is the first.

use super::{Action, Dice, Material, Place, Rule};

/// A set of rules for each of the 128 things that a cell's byte can hold. The spare entries keep
/// the same one of different tables out of one set of the processor's cache.
#[derive(Clone, Copy)]
pub(super) struct Table([u64; 136]);

impl Table {
    /// The top bit of a cell's byte is no part of what it holds.
    #[inline(always)]
    pub(super) fn at(&self, byte: u8) -> u64 {
        self.0[usize::from(byte & 0x7f)]
    }
}

/// The number of the neighbour below.
pub(super) const BELOW: u8 = 6;

/// A rule, but for the tests that the tables make.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Deed {
    pub one_in: u32,
    pub action: Action,
    /// How far it swaps straight down, if that is one cell or two, and otherwise 0.
    pub fall: u8,
    /// The target's number, for each value of the dice's low four bits.
    ways: [u8; 16],
    pub targets_any: bool,
    pub has_any: bool,
    /// Whether it has neither an `any` nor a chance.
    pub is_sure: bool,
}

/// All that one material does.
#[derive(Clone)]
pub(super) struct Conduct {
    /// By the side that the dice give, and by neighbour.
    pub in_ring: [[Table; 8]; 2],
    /// For the neighbour that `around` means.
    pub around: Table,
    /// The rules whose first `any` a neighbour passes, or that have none.
    any: Table,
    /// The rules whose first test a cell passes.
    target: Table,
    pub deeds: [Deed; 64],
    /// The rules that do more than `stay`.
    acting: u64,
}

/// The page's build unrolls no loop.
macro_rules! each_neighbor {
    ($way:ident => $body:block) => {
        each_neighbor!($way, $body, 0 1 2 3 4 5 6 7)
    };
    ($way:ident, $body:block, $($number:literal)*) => {
        $({ let $way: usize = $number; $body })*
    };
}
pub(super) use each_neighbor;

impl Conduct {
    /// `outside` is what the cells around the grid hold: the number after the last material's.
    pub(super) fn of(material: &Material, outside: u8) -> Self {
        let every = Table([u64::MAX.unbounded_shr(64 - material.rules.len() as u32); 136]);
        let deeds =
            [Deed::of(&Rule { tests: Vec::new(), one_in: 1, action: Action::Stay, line: 0 }); 64];
        let mut it = Self {
            in_ring: [[every; 8]; 2],
            around: every,
            any: every,
            target: every,
            deeds,
            acting: 0,
        };
        for (index, rule) in material.rules.iter().enumerate() {
            it.deeds[index] = Deed::of(rule);
            it.acting |= u64::from(rule.action != Action::Stay) << index;
            let first_any = rule.tests.iter().position(|test| test.place == Place::Any);
            for (number, test) in rule.tests.iter().enumerate() {
                let rule_out = |table: &mut Table| {
                    let failing = (0..=outside).filter(|held| !test.passes(*held));
                    failing.for_each(|held| table.0[usize::from(held)] &= !(1 << index));
                };
                match test.place {
                    Place::Neighbor([left, right]) => {
                        rule_out(&mut it.in_ring[0][usize::from(left)]);
                        rule_out(&mut it.in_ring[1][usize::from(right)]);
                    }
                    Place::Around => rule_out(&mut it.around),
                    Place::Any if first_any == Some(number) => rule_out(&mut it.any),
                    Place::Any => {}
                }
                if number == 0 {
                    rule_out(&mut it.target);
                }
            }
        }
        it
    }

    /// Whether a cell's byte passes the first test of a rule.
    #[inline(always)]
    pub(super) fn is_target(&self, rule: usize, byte: u8) -> bool {
        self.target.at(byte) >> (rule % 64) & 1 == 1
    }

    /// Whether some throw of the dice might make a rule act. It errs only towards yes.
    #[inline(always)]
    pub(super) fn is_restless(&self, held: impl Fn(usize) -> u8) -> bool {
        let (mut left, mut right, mut around, mut any) = (!0, !0, 0, 0);
        each_neighbor!(way => {
            let held = held(way);
            left &= self.in_ring[0][way].at(held);
            right &= self.in_ring[1][way].at(held);
            around |= self.around.at(held);
            any |= self.any.at(held);
        });
        (left | right) & around & any & self.acting != 0
    }
}

impl Deed {
    fn of(rule: &Rule) -> Self {
        let place = rule.tests.first().map_or(Place::Around, |test| test.place);
        let has_any = rule.tests.iter().any(|test| test.place == Place::Any);
        Self {
            one_in: rule.one_in,
            action: rule.action,
            fall: match (rule.action, place) {
                (Action::Swap { reach: reach @ ..=2 }, Place::Neighbor([BELOW, BELOW])) => reach,
                _ => 0,
            },
            ways: std::array::from_fn(|low| place.neighbors(Dice(low as u32)).start as u8),
            targets_any: place == Place::Any,
            has_any,
            is_sure: rule.one_in == 1 && !has_any,
        }
    }

    /// The number of its target.
    #[inline(always)]
    pub(super) fn way(&self, dice: Dice) -> usize {
        usize::from(self.ways[dice.0 as usize % 16]) % 8
    }
}
