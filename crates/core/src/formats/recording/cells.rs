//! A grid of cell states as one word, short for empty space and for random soup alike.
//!
//! Six bits' worth of cells make one base-64 digit, and each row starts a new digit. Then a run of
//! equal digits, which may span rows, is written once with its length: `A(120)`.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: usize = 6;
/// A shorter run takes no more room spelled out.
const MIN_RUN: usize = 5;

/// Each byte's value as a digit, or 64 and above if it is none.
const VALUES: [u8; 256] = {
    let mut values = [u8::MAX; 256];
    let mut value = 0;
    while value < DIGITS.len() {
        values[DIGITS[value] as usize] = value as u8;
        value += 1;
    }
    values
};

pub(super) const SAND_BITS: usize = 2;
pub(super) const LIFE_BITS: usize = 1;

/// Appends rows of states, each of `BITS` bits, to `text`.
pub(super) fn encode<const BITS: usize>(
    text: &mut String,
    rows: impl Iterator<Item = impl Iterator<Item = u8>>,
) {
    let mut states = Vec::new();
    let (mut digit, mut length) = (0, 0);
    for row in rows {
        states.clear();
        states.extend(row);
        for group in states.chunks(DIGIT_BITS / BITS) {
            let next = group.iter().rev().fold(0, |digit, state| digit << BITS | state);
            if next != digit {
                push_run(text, digit, length);
                (digit, length) = (next, 0);
            }
            length += 1;
        }
    }
    push_run(text, digit, length);
}

fn push_run(text: &mut String, digit: u8, length: usize) {
    let digit = char::from(DIGITS[usize::from(digit)]);
    if length < MIN_RUN {
        (0..length).for_each(|_| text.push(digit));
    } else {
        text.push_str(&format!("{digit}({length})"));
    }
}

/// Hands each row's number and states to `set_row`. An error is the rest of the word from the
/// place where it stops describing a grid of this size.
pub(super) fn decode<const BITS: usize>(
    word: &str,
    (rows, cols): (usize, usize),
    mut set_row: impl FnMut(usize, &[u8]),
) -> Result<(), &str> {
    let group = DIGIT_BITS / BITS;
    let mut states = vec![0; cols.next_multiple_of(group)];
    let (mut run, mut rest) = (word, word);
    let (mut digit, mut length) = (0, 0);
    for row in 0..rows {
        for cells in states.chunks_exact_mut(group) {
            if length == 0 {
                run = rest;
                (digit, length, rest) = take_run(run).ok_or(run)?;
            }
            length -= 1;
            for (index, cell) in cells.iter_mut().enumerate() {
                *cell = digit >> (index * BITS) & ((1 << BITS) - 1);
            }
        }
        set_row(row, &states[..cols]);
    }
    match (length, rest) {
        (0, "") => Ok(()),
        (0, surplus) => Err(surplus),
        _ => Err(run),
    }
}

/// The digit and the length of the first run, and what follows it.
fn take_run(word: &str) -> Option<(u8, u32, &str)> {
    let digit = Some(VALUES[usize::from(word.bytes().next()?)]).filter(|&digit| digit < 64)?;
    let Some(counted) = word[1..].strip_prefix('(') else {
        return Some((digit, 1, &word[1..]));
    };
    let (length, rest) = counted.split_once(')')?;
    Some((digit, length.parse().ok().filter(|&length| length > 0)?, rest))
}
