//! Rules that go cell by cell, and so pass over what is at rest. A cell whose neighbourhood is as it
//! was a frame ago will be what it is now, and that is what the buffer for the next frame holds.

use super::{Area, Step};
use crate::life::any_rule::{Marks, Nearest, Table};
use fearless_simd::{Level, Simd, SimdBase, SimdMask, dispatch};

/// A word has a bit for so many cells, and for one on either side.
const CELLS_PER_WORD: usize = 62;

/// Of a row's cells in the last two frames: which differ, and which are filled in either.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    differ: u64,
    filled: u64,
}

pub(super) fn tree(level: Level, table: &Table, step: Step<'_>, changes: &mut Vec<Word>) {
    match table.tree.order.len() {
        5 => walk::<5>(level, table, step, changes),
        9 => walk::<9>(level, table, step, changes),
        7 => walk::<7>(level, table, step, changes),
        _ => walk::<3>(level, table, step, changes),
    }
}

fn walk<const DEPTH: usize>(level: Level, table: &Table, step: Step<'_>, changes: &mut Vec<Word>) {
    let tree = &table.tree;
    let (stride, branches) = (step.area.stride, &tree.branches[..]);
    let places: [usize; DEPTH] = std::array::from_fn(|depth| {
        let [x, y] = tree.order[depth].map(|offset| (offset + 1) as usize);
        y * stride + x
    });
    each_stirred(
        level,
        step,
        changes,
        table.keeps_empty_cells,
        #[inline(always)]
        |around| {
            let mut node = tree.root;
            for place in places {
                node = branches[node as usize + usize::from(around[place])];
            }
            node as u8
        },
    );
}

pub(super) fn marks(level: Level, rule: &Nearest, step: Step<'_>, changes: &mut Vec<Word>) {
    let (stride, table, neighbors) = (step.area.stride, &rule.kept[0], rule.shape.neighbors());
    let counts: [u32; 9] = std::array::from_fn(|i| (neighbors >> (8 - i) & 1) as u32);
    each_stirred(
        level,
        step,
        changes,
        false,
        #[inline(always)]
        |around| {
            let (mut nine, mut beside) = (0, 0);
            for row in 0..3 {
                for (state, counts) in around[row * stride..][..3].iter().zip(&counts[3 * row..]) {
                    nine = nine << 1 | usize::from(state & 1);
                    beside |= counts << (state & 31);
                }
            }
            Marks::next(around[stride + 1], table[nine / 8 % 64] >> (nine % 8) & 1 == 1, beside)
        },
    );
}

/// `next` is given the cells from a neighbourhood's top left to its bottom right.
#[inline(always)]
fn each_stirred(
    level: Level,
    step: Step<'_>,
    changes: &mut Vec<Word>,
    keeps_empty_cells: bool,
    next: impl Fn(&[u8]) -> u8,
) {
    find_changes(level, &step, changes);
    let Step { from, to, area: Area { start, width, height, stride, .. }, .. } = step;
    for (column, changes) in
        (0..width).step_by(CELLS_PER_WORD).zip(changes.chunks_exact(height + 2))
    {
        let inside = (1 << CELLS_PER_WORD.min(width - column)) - 1;
        for (row, three) in changes.windows(3).enumerate() {
            let near = three[0].differ | three[1].differ | three[2].differ;
            let may_change = if keeps_empty_cells { three[1].filled >> 1 } else { !0 };
            let mut stirred = (near | near >> 1 | near >> 2) & may_change & inside;
            while stirred != 0 {
                let place = start + row * stride + column + stirred.trailing_zeros() as usize;
                to[place] = next(&from[place - stride - 1..][..2 * stride + 3]);
                stirred &= stirred - 1;
            }
        }
    }
}

/// Column by column of words, the cells in and around the area.
#[inline(never)]
fn find_changes(level: Level, step: &Step<'_>, changes: &mut Vec<Word>) {
    #[inline(always)]
    fn find<S: Simd>(simd: S, Step { from, to, area, .. }: &Step<'_>, changes: &mut [Word]) {
        let (len, rows) = (S::u8s::LEN, area.height + 2);
        for row in 0..rows {
            for (word, column) in (0..area.width).step_by(CELLS_PER_WORD).enumerate() {
                let first = area.start + row * area.stride + column - area.stride - 1;
                let (mut differ, mut filled) =
                    (if row == 0 && area.is_resumed { !0 } else { 0 }, 0);
                for lane in (0..64.min(area.width + 2 - column)).step_by(len) {
                    let now = S::u8s::from_slice(simd, &from[first + lane..][..len]);
                    let before = S::u8s::from_slice(simd, &to[first + lane..][..len]);
                    differ |= now.simd_ne(before).to_bitmask() << lane;
                    filled |= (now | before).simd_ne(0).to_bitmask() << lane;
                }
                changes[word * rows + row] = Word { differ, filled };
            }
        }
    }
    changes
        .resize(step.area.width.div_ceil(CELLS_PER_WORD) * (step.area.height + 2), Word::default());
    dispatch!(level, simd => find(simd, step, changes));
}
