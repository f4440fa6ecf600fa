//! A grid of cell states as one word, short for empty space and for random soup alike.
//!
//! A row is a stream of bits, of which six make one base-64 digit. Each row starts a new digit. Then a run of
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

/// The digits of a row of so many bits, and the bytes that hold them in groups of eight.
fn row_size(bits: usize) -> (usize, usize) {
    let digits = bits.div_ceil(DIGIT_BITS);
    (digits, digits.div_ceil(8) * 6)
}

/// Spells every digit out, and takes that back when a run turns out to be long. An autosave waits
/// for this, so no single cell is looked at.
#[derive(Default)]
pub(super) struct Encoder {
    row_bits: usize,
    row: Vec<u8>,
    text: Vec<u8>,
    digit: u64,
    length: usize,
}

impl Encoder {
    pub(super) fn new(row_bits: usize) -> Self {
        Self { row_bits, ..Self::default() }
    }

    /// Adds the row whose bytes `fill` appends.
    pub(super) fn push_row(&mut self, fill: &dyn Fn(&mut Vec<u8>)) {
        let ((digits, bytes), mut row) = (row_size(self.row_bits), std::mem::take(&mut self.row));
        row.clear();
        fill(&mut row);
        row.resize(bytes, 0);
        for (index, &[a, b, c, d, e, f]) in row.as_chunks().0.iter().enumerate() {
            self.push(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]), (digits - index * 8).min(8));
        }
        self.row = row;
    }

    /// Moves to `text` all that can no longer be taken back.
    pub(super) fn hand_over(&mut self, text: &mut String) {
        self.move_to(text, self.text.len().saturating_sub(MIN_RUN));
    }

    pub(super) fn finish(mut self, text: &mut String) {
        self.count_last();
        self.move_to(text, self.text.len());
    }

    fn move_to(&mut self, text: &mut String, bytes: usize) {
        *text += str::from_utf8(&self.text[..bytes]).expect("digits and counts are ASCII");
        self.text.drain(..bytes);
    }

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

pub(super) struct Decoder<'a> {
    digits: usize,
    row: Vec<u8>,
    /// The text from the current run on, and from the next.
    run: &'a str,
    rest: &'a str,
    digit: u8,
    /// What is left of the current run.
    length: u32,
    has_failed: bool,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(text: &'a str, row_bits: usize) -> Self {
        let (digits, bytes) = row_size(row_bits);
        // A reader takes up to 128 bits at a time.
        let row = vec![0; bytes.next_multiple_of(16)];
        Self { digits, row, run: text, rest: text, digit: 0, length: 0, has_failed: false }
    }

    pub(super) fn next_row(&mut self) -> Option<&[u8]> {
        let groups = self.row.as_chunks_mut::<6>().0;
        for (group, first) in groups.iter_mut().zip((0..self.digits).step_by(8)) {
            let mut bits = 0;
            for index in 0..(self.digits - first).min(8) {
                if self.length == 0 {
                    self.run = self.rest;
                    let run = take_run(self.run);
                    self.has_failed = run.is_none();
                    (self.digit, self.length, self.rest) = run?;
                }
                self.length -= 1;
                bits |= u64::from(self.digit) << (index * DIGIT_BITS);
            }
            group.copy_from_slice(&bits.to_le_bytes()[..6]);
        }
        Some(&self.row)
    }

    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The text from the run that is no run, or that reaches past the rows read.
    pub(super) fn fault(&self) -> Option<&'a str> {
        (self.has_failed || self.length > 0).then_some(self.run)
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
