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

/// Appends rows of `cols` states to `text`. A row comes as words, `BITS` bits to a cell and the
/// leftmost lowest, with zeros after its last cell. An autosave waits for this, so no single cell
/// is looked at.
pub(super) fn encode<const BITS: usize>(
    text: &mut String,
    cols: usize,
    rows: impl Iterator<Item = impl Iterator<Item = u64>>,
) {
    let digits = (cols * BITS).div_ceil(DIGIT_BITS);
    let mut runs = Runs::default();
    let mut bytes = Vec::new();
    for row in rows {
        bytes.clear();
        row.for_each(|word| bytes.extend(word.to_le_bytes()));
        bytes.resize(digits.div_ceil(8) * 6, 0);
        for (index, &[a, b, c, d, e, f]) in bytes.as_chunks().0.iter().enumerate() {
            runs.push(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]), (digits - index * 8).min(8));
        }
    }
    runs.count_last();
    text.push_str(str::from_utf8(&runs.text).expect("digits and counts are ASCII"));
}

/// Spells every digit out, and takes that back when a run turns out to be long.
#[derive(Default)]
struct Runs {
    text: Vec<u8>,
    digit: u64,
    length: usize,
}

impl Runs {
    /// Adds the lowest `count` of eight digits.
    fn push(&mut self, digits: u64, count: usize) {
        const EIGHT_ONES: u64 = 0o01_01_01_01_01_01_01_01;
        if self.length >= MIN_RUN && digits == self.digit * EIGHT_ONES {
            self.length += count;
            return;
        }
        for digit in (0..count).map(|index| digits >> (index * DIGIT_BITS) & 63) {
            if self.length >= MIN_RUN {
                if digit == self.digit {
                    self.length += 1;
                    continue;
                }
                self.count_last();
            }
            self.length = self.length * usize::from(digit == self.digit) + 1;
            self.digit = digit;
            self.text.push(DIGITS[digit as usize]);
        }
    }

    /// Rewrites the last run with its length, if that is shorter.
    fn count_last(&mut self) {
        if self.length >= MIN_RUN {
            self.text.truncate(self.text.len() - (MIN_RUN - 1));
            for piece in ["(", itoa::Buffer::new().format(self.length), ")"] {
                self.text.extend_from_slice(piece.as_bytes());
            }
        }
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
