//! A board's steps on several threads, each with a band of its rows.
//!
//! A band is stepped in place as if it were a board. What that spoils creeps in from each cut by a
//! row a step. So a copy of the rows around the cut is stepped too, and its middle mends the damage.

use super::Rule;
use super::kernel::{self, Layout};
use crate::threads::{lock, together};
use fearless_simd::Level;
use std::sync::Mutex;

/// A timeline asks for no more at once, and more would leave more to mend.
pub(super) const MOST_STEPS: u64 = 16;
/// A band gives up its last rows to be the dead ones that follow a board.
const GIVEN_UP: usize = 3;
/// How many rows on each side of a cut may be spoilt.
const SPOILT: usize = GIVEN_UP + MOST_STEPS as usize;
/// In a lower band, the mending of one cut would reach the next.
pub(super) const FEWEST_ROWS: usize = 2 * SPOILT;

/// Takes at most [`MOST_STEPS`] steps, in so many bands.
pub(super) fn advance(
    level: Level,
    rule: Rule,
    words: &mut [u64],
    layout: Layout,
    steps: u64,
    bands: usize,
) {
    let Layout { rows, stride, wraps, .. } = layout;
    let height = rows / bands;
    let seam = Layout { rows: 4 * SPOILT, ..layout };
    let start_of = |cut: usize, row: usize| (cut + rows + row - seam.rows / 2) % rows * stride;
    let cuts = (usize::from(!wraps)..bands).map(|band| band * height);
    let mut seams = Vec::from_iter(cuts.map(|cut| (cut, vec![0; seam.word_count()])));
    for (cut, copy) in &mut seams {
        for (row, copy) in copy.chunks_mut(stride).take(seam.rows).enumerate() {
            copy.copy_from_slice(&words[start_of(*cut, row)..][..stride]);
        }
    }

    let mut tasks = Vec::from_iter(seams.iter_mut().map(|(_, copy)| (&mut copy[..], seam)));
    let (upper, lowest) = words.split_at_mut((bands - 1) * height * stride);
    tasks.push((lowest, Layout { rows: rows - (bands - 1) * height, ..layout }));
    for band in upper.chunks_mut(height * stride) {
        let rows = height - GIVEN_UP;
        band[rows * stride..].fill(0);
        tasks.push((band, Layout { rows, ..layout }));
    }
    let tasks = Mutex::new(tasks);
    let next_task = || lock(&tasks).pop();
    together(bands, || {
        while let Some((words, layout)) = next_task() {
            kernel::advance(level, rule, words, layout, steps);
        }
    });

    for (cut, copy) in &seams {
        for (row, copy) in copy.chunks(stride).enumerate().skip(SPOILT).take(2 * SPOILT) {
            words[start_of(*cut, row)..][..stride].copy_from_slice(copy);
        }
    }
}
