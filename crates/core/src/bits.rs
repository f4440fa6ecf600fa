//! What the bit-parallel automata share. Bit `c` of word `w` of a row is column `64 w + c`.

use crate::{Rect, Run};
use fearless_simd::{Level, Simd, SimdBase, SimdInt, dispatch};
use std::ops::Range;

/// The most words in a vector, on any machine.
pub(crate) const MAX_LANES: usize = 8;

/// How many words this machine's vectors hold.
pub(crate) fn lanes() -> usize {
    lanes_of(Level::new())
}

pub(crate) fn lanes_of(level: Level) -> usize {
    fn of<S: Simd>(_: S) -> usize {
        S::u64s::LEN
    }
    dispatch!(level, simd => of(simd))
}

/// The vector of words from `at` on.
#[inline(always)]
pub(crate) fn vector_at<S: Simd>(simd: S, words: &[u64], at: usize) -> S::u64s {
    S::u64s::from_slice(simd, &words[at..][..S::u64s::LEN])
}

/// Each cell's left neighbour, given the word to the left.
#[inline(always)]
pub(crate) fn west<S: Simd, V: SimdInt<S>>(left: V, word: V) -> V {
    word << 1 | left >> 63
}

/// Each cell's right neighbour, given the word to the right.
#[inline(always)]
pub(crate) fn east<S: Simd, V: SimdInt<S>>(word: V, right: V) -> V {
    word >> 1 | right << 63
}

/// The bits of word `word` that are among a row's `cols` columns.
pub(crate) fn columns_in(word: usize, cols: usize) -> u64 {
    match cols.saturating_sub(word * 64) {
        some @ 0..64 => (1 << some) - 1,
        _ => !0,
    }
}

/// The whole words in a stream of bits.
pub(crate) fn words_in(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word))
}

/// The words that hold some of `cols`, each with the bits that do.
pub(crate) fn words_of(cols: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (cols.start / 64..cols.end.div_ceil(64))
        .map(move |word| (word, columns_in(word, cols.end) & !columns_in(word, cols.start)))
}

/// `==` would call `memcmp`, which in WebAssembly goes a byte at a time.
pub(crate) fn same_words(a: &[u64], b: &[u64]) -> bool {
    let differ = |(a, b): (&[u64], &[u64])| a.iter().zip(b).fold(0, |any, (a, b)| any | a ^ b) != 0;
    a.len() == b.len() && !a.chunks(64).zip(b.chunks(64)).any(differ)
}

/// Finds the runs in an area of a bounded grid, of which `read(row, word)` gives one word for each
/// state but 0.
pub(crate) fn runs<const STATES: usize>(
    (rows, cols): (usize, usize),
    read: impl Fn(usize, usize) -> [u64; STATES],
    area: Rect,
    limit: usize,
) -> Option<Vec<Run>> {
    let (rows, cols) = area.within(rows, cols);
    let mut runs: Vec<Run> = Vec::new();
    for row in rows {
        for (word, inside) in words_of(cols.clone()) {
            let states = read(row, word).map(|bits| bits & inside);
            let mut left = states.iter().fold(0, |any, bits| any | bits);
            while left != 0 {
                let bit = left.trailing_zeros();
                let index = states.iter().position(|bits| bits >> bit & 1 == 1)?;
                let len = (states[index] >> bit).trailing_ones();
                left &= u64::MAX.unbounded_shl(bit + len);
                let (x, y) = (word as i64 * 64 + i64::from(bit), row as i64);
                Run { x, y, len: len.into(), state: index as u8 + 1 }.append_to(&mut runs);
            }
        }
        if runs.len() > limit {
            return None;
        }
    }
    Some(runs)
}

/// The power of two of steps that take about a millisecond when each goes through `words` words.
pub(crate) fn steps_per_millisecond(words: usize) -> u64 {
    const WORDS_PER_MILLISECOND: usize = 1 << 18;
    (WORDS_PER_MILLISECOND / words.next_power_of_two()).max(1) as u64
}

/// Every vector width that this machine can run, so that tests cover other machines' kernels.
#[cfg(test)]
pub(crate) fn levels() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
