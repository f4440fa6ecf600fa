//! Alan Hensel's notation, in which a letter after a count names one arrangement of that many
//! neighbours, however it is turned or mirrored.

use super::nearest::{MIDDLE, Nearest, Nine, Shape};

/// For each count, a bit for each letter from `a` that the rule includes.
type Conditions = [u32; 9];

/// The neighbours clockwise from north, as their bits in a [`Nine`].
const RING: [u32; 8] = [7, 6, 3, 0, 1, 2, 5, 8];

/// The letters for up to four neighbours, each with one of its arrangements: a bit for each place
/// in the ring. More neighbours go by the letter of those that are missing. None and all have no
/// letter, for which a blank stands.
const LETTERS: [(&[u8], &[u8]); 5] = [
    (b" ", &[0]),
    (b"ce", &[0x02, 0x01]),
    (b"aceikn", &[0x03, 0x0a, 0x05, 0x11, 0x09, 0x22]),
    (b"aceijknqry", &[0x07, 0x2a, 0x15, 0x0e, 0x0d, 0x25, 0x0b, 0x23, 0x13, 0x29]),
    (
        b"aceijknqrtwyz",
        &[0x0f, 0xaa, 0x55, 0x1b, 0x35, 0x2d, 0x2e, 0x27, 0x17, 0x39, 0x36, 0x2b, 0x33],
    ),
];

fn letters(count: usize) -> &'static [u8] {
    LETTERS[count.min(8 - count)].0
}

/// The number of live neighbours, and the place of their letter among that number's.
fn class_of(nine: Nine) -> (usize, usize) {
    let ring = RING.iter().rfold(0, |ring: u8, bit| ring << 1 | (nine >> bit & 1) as u8);
    let count = ring.count_ones() as usize;
    let fewer = if count > 4 { !ring } else { ring };
    let mirrored = fewer.reverse_bits().rotate_left(1);
    let is_like = |known: &u8| {
        [0, 2, 4, 6].iter().any(|turn| [fewer, mirrored].contains(&known.rotate_left(*turn)))
    };
    let place = LETTERS[count.min(8 - count)].1.iter().position(is_like);
    (count, place.expect("every arrangement has a letter"))
}

/// The letter of the live neighbours, unless they are none or all.
pub(crate) fn letter_of(nine: Nine) -> Option<char> {
    let (count, place) = class_of(nine);
    Some(char::from(letters(count)[place])).filter(|letter| *letter != ' ')
}

fn all_letters(count: usize) -> u32 {
    (1 << letters(count).len()) - 1
}

/// Reads what follows B or S, such as `2-a3i`.
fn conditions(mut text: &str, shape: Shape) -> Result<Conditions, &'static str> {
    let mut conditions = [0; 9];
    while let Some(digit) = text.bytes().next() {
        let count = usize::from(digit.wrapping_sub(b'0'));
        if count > 9 {
            return Err("expected numbers of neighbours after B and S");
        } else if count > shape.neighbors().count_ones() as usize {
            return Err("a number is above that of a cell's neighbours");
        }
        let end = text[1..].find(|c: char| c.is_ascii_digit()).map_or(text.len(), |at| at + 1);
        let (named, is_excluded) =
            text[1..end].strip_prefix('-').map_or((&text[1..end], false), |rest| (rest, true));
        let mut chosen = 0;
        for letter in named.bytes() {
            if shape != Shape::Moore {
                return Err("letters are only for the eight neighbours of a square cell");
            }
            let place = letters(count).iter().position(|known| *known == letter);
            chosen |= 1 << place.ok_or("a letter names no arrangement of that many neighbours")?;
        }
        conditions[count] |=
            if is_excluded || chosen == 0 { all_letters(count) & !chosen } else { chosen };
        text = &text[end..];
    }
    Ok(conditions)
}

pub(super) fn read(birth: &str, survival: &str, shape: Shape) -> Result<Nearest, &'static str> {
    let by_state = [conditions(birth, shape)?, conditions(survival, shape)?];
    Ok(Nearest::new(shape, &|nine| {
        let (count, place) = class_of(nine);
        by_state[usize::from(nine & MIDDLE != 0)][count] >> place & 1 == 1
    }))
}

/// What follows B and what follows S, at their shortest, if the notation can spell the rule.
pub(super) fn write(rule: &Nearest) -> Option<[String; 2]> {
    let by_state = match rule.totals() {
        Some(totals) => totals
            .map(|counts| std::array::from_fn(|n| u32::from(counts >> n & 1) * all_letters(n))),
        None if rule.shape == Shape::Moore => isotropic(rule)?,
        None => return None,
    };
    Some(by_state.map(|conditions| (0..9).map(|n| spelled(n, conditions[n])).collect()))
}

fn isotropic(rule: &Nearest) -> Option<[Conditions; 2]> {
    let mut by_outcome = [[[0; 9]; 2]; 2];
    for nine in 0..512 {
        let (count, place) = class_of(nine);
        let (outcome, state) = (usize::from(rule.outcome(nine)), usize::from(nine & MIDDLE != 0));
        if by_outcome[1 - outcome][state][count] >> place & 1 == 1 {
            return None;
        }
        by_outcome[outcome][state][count] |= 1 << place;
    }
    Some(by_outcome[1])
}

fn spelled(count: usize, chosen: u32) -> String {
    let named = |bits: u32| -> String {
        let places = letters(count).iter().enumerate();
        places.filter(|(place, _)| bits >> place & 1 == 1).map(|(_, it)| char::from(*it)).collect()
    };
    let (with, without) = (named(chosen), named(!chosen));
    match chosen {
        0 => String::new(),
        _ if without.is_empty() => count.to_string(),
        _ if without.len() + 1 < with.len() => format!("{count}-{without}"),
        _ => format!("{count}{with}"),
    }
}
