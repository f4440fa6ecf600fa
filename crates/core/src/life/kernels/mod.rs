//! One step of any rule, over cells that are a byte each. Bounded grids and HashLife's smallest
//! squares are both stepped here.

mod frame;
mod lookup;
mod stirred;
mod sums;
mod table;

pub(super) use frame::Frame;
pub(super) use table::Table;

use super::any_rule::{AnyRule, Family, Marks};
use fearless_simd::{Level, Select, Simd, SimdBase, dispatch};

/// A kernel may read and write so many bytes beyond the ends of a row, and so of a buffer.
pub(super) const SLACK: usize = 128;

/// The cells to step, which have their neighbours around them in the buffer.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// The place of the top-left one.
    pub start: usize,
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    /// Whether the rows above it have been stepped already.
    pub is_resumed: bool,
}

pub(super) struct Step<'a> {
    pub from: &'a [u8],
    /// Holds the frame before `from`, or zeros.
    pub to: &'a mut [u8],
    pub area: Area,
    pub is_odd: bool,
}

/// What the kernels would otherwise allocate for every step.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    sums: Vec<u32>,
    changes: Vec<stirred::Word>,
}

impl Step<'_> {
    pub(super) fn take(self, rule: &AnyRule, level: Level, scratch: &mut Scratch) {
        let changes = &mut scratch.changes;
        match rule.family() {
            Family::Nearest(rule) if rule.marks == Some(Marks::Super) => {
                stirred::marks(level, rule, self, changes)
            }
            Family::Nearest(rule) => dispatch!(level, simd => lookup::step(simd, rule, self)),
            Family::Larger(rule) => {
                dispatch!(level, simd => sums::step(simd, rule, self, &mut scratch.sums))
            }
            Family::Table(table) => stirred::tree(level, table, self, changes),
        }
    }
}

/// About how many cells a millisecond steps.
pub(super) fn cells_per_slice(rule: &AnyRule) -> usize {
    match rule.family() {
        Family::Nearest(rule) if rule.marks != Some(Marks::Super) => 1 << 22,
        Family::Larger(rule) => {
            (1 << 24) / (12 + rule.corners.len() + rule.written[0].len() + rule.written[1].len())
        }
        _ => 1 << 18,
    }
}

/// The next states where a cell that dies fades through those up to `last`.
#[inline(always)]
fn faded<S: Simd>(simd: S, cells: S::u8s, will_live: S::mask8s, last: u8) -> S::u8s {
    let (zero, one) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 1));
    if last == 1 {
        return will_live.select(one, zero);
    }
    let older = (cells.simd_eq(zero) | cells.simd_eq(last)).select(zero, cells + one);
    (will_live & cells.simd_le(one)).select(one, older)
}
