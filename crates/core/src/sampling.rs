//! Which states occur in each block of a bounded grid. Rows are merged as whole words, and blocks are
//! made eight at a time, so no single cell is ever read.

use crate::automaton::Window;
use crate::limits::MAX_SIDE;

/// A grid may lie in memory by rows or by columns. In a band this high either way stays in the cache.
const BAND_ROWS: usize = 64;
/// The lowest bit of each byte.
pub(crate) const ONES: u64 = u64::MAX / 0xff;

/// Gives each block a bit for each word of `read(row, word)` in which it has a cell.
pub(crate) fn sample<const STATES: usize>(
    (rows, cols): (usize, usize),
    read: impl Fn(usize, usize) -> [u64; STATES],
    window: &Window,
    present: &mut [u8],
) {
    let level = window.level.min(MAX_SIDE.ilog2());
    let (left, mut top) = (window.x as usize, window.y as usize);
    let words = (left << level) / 64..((left + window.width) << level).min(cols).div_ceil(64);
    let first_block = (words.start * 64) >> level;
    let (band, stride) = ((BAND_ROWS >> level).max(1), window.width + 128);
    let mut lines = vec![0; band * stride];

    for present in present.chunks_mut(band * window.width) {
        let height = present.len() / window.width;
        lines.fill(0);
        for word in words.clone() {
            for y in 0..height {
                let mut merged = [0; STATES];
                for row in (top + y) << level..((top + y + 1) << level).min(rows) {
                    let states = read(row, word);
                    for state in 0..STATES {
                        merged[state] |= states[state];
                    }
                }
                let blocks = &mut lines[y * stride + ((word * 64) >> level) - first_block..];
                match level {
                    0 => mark_small_blocks::<1, STATES>(merged, blocks),
                    1 => mark_small_blocks::<2, STATES>(merged, blocks),
                    2 => mark_small_blocks::<4, STATES>(merged, blocks),
                    3 => mark_small_blocks::<8, STATES>(merged, blocks),
                    _ => mark_large_blocks(merged, 1 << level.min(6), blocks),
                }
            }
        }
        for (present, line) in
            present.chunks_exact_mut(window.width).zip(lines.chunks_exact(stride))
        {
            present.copy_from_slice(&line[left - first_block..][..window.width]);
        }
        top += band;
    }
}

/// Gives each block of `SIDE` columns a bit for each state that occurs in it.
#[inline(always)]
fn mark_small_blocks<const SIDE: usize, const STATES: usize>(
    states: [u64; STATES],
    blocks: &mut [u8],
) {
    for (i, eight) in blocks[..64 / SIDE].as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut flags = 0;
        for (state, bits) in states.iter().enumerate() {
            flags |= occupied::<SIDE>(bits >> (8 * SIDE * i)) << state;
        }
        *eight = flags.to_le_bytes();
    }
}

/// A byte of 0 or 1 for each of the lowest eight groups of `SIDE` bits.
#[inline(always)]
fn occupied<const SIDE: usize>(bits: u64) -> u64 {
    let low = |count: usize| u64::MAX >> (64 - count);
    let bytes = if SIDE == 1 {
        // Every byte gets all eight bits, and keeps one.
        ((bits & 0xff) * ONES) & 0x8040_2010_0804_0201
    } else {
        // Halves move apart, then quarters, then eighths.
        let (bits, gap) = (bits & low(8 * SIDE), 8 - SIDE);
        let halves = (bits | bits << (4 * gap)) & (low(4 * SIDE) * 0x1_0000_0001);
        let quarters = (halves | halves << (2 * gap)) & (low(2 * SIDE) * 0x1_0001_0001_0001);
        (quarters | quarters << gap) & (low(SIDE) * ONES)
    };
    // Adding 127 carries into the top bit of each byte that is not zero.
    (((bytes & (0x7f * ONES)) + 0x7f * ONES) | bytes) >> 7 & ONES
}

fn mark_large_blocks<const STATES: usize>(states: [u64; STATES], side: usize, blocks: &mut [u8]) {
    for (i, block) in blocks[..64 / side].iter_mut().enumerate() {
        for (state, bits) in states.iter().enumerate() {
            *block |= u8::from(bits >> (i * side) << (64 - side) != 0) << state;
        }
    }
}
