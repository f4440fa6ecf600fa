//! The fast scan of one row, at a cost that follows the cells which can act.
//!
//! Whether a rule can fire depends only on a cell and its eight neighbours. So a cell whose rules
//! cannot, whatever the dice, falls *asleep*, and every write wakes the nine cells around it. A bit
//! for each cell says whether it is awake, and the scan goes from one such bit to the next.

use super::bytes::Bytes;
use super::rule::MAX_REACH;
use super::tables::{BELOW, Conduct, Deed, each_neighbor};
use super::{Action, Dice, Place, RING, Rulebook, Test};
use crate::bits::columns_in;
use crate::sampling::ONES;
use std::cell::Cell;
use std::hint::select_unpredictable;

/// Marks a cell that a rule has written ahead of the scan, until the scan has passed it.
const WRITTEN: u8 = 0x80;
const REACH: usize = MAX_REACH as usize;
const SPARE: &str = "the grid has spare room at its end";

/// What the words of a row have in common.
struct Row<'a> {
    book: &'a Rulebook,
    conducts: &'a [Conduct],
    of_row: u32,
    /// Turns a place in the order of the scan into a column of its word, and back.
    flip: u32,
    ways: [Way; 8],
}

/// The direction of a neighbour.
#[derive(Clone, Copy)]
struct Way {
    /// From one cell's byte to the next.
    offset: i32,
    /// The same among the bits of [`Written`].
    bits: i16,
    /// [`WRITTEN`] if the scan has yet to go that way.
    mark: u8,
}

/// The cells that the turns of one word have written: for each row in reach, the word before, that
/// word, the next and a spare. They wake their neighbours together, when the word is done.
struct Written {
    bits: [u64; 128],
    rows: u32,
}

/// The turns of 64 cells.
struct Word<'a> {
    row: &'a Row<'a>,
    cells: &'a [Cell<u8>],
    counts: &'a mut [u32],
    /// The byte of its first cell, and that cell's part of the dice.
    first: usize,
    of_first: u32,
    /// Its cells, their neighbours and where a fall may end, so that a turn checks no bounds.
    here: Line<'a>,
    near: [Line<'a>; 8],
    two_below: Line<'a>,
}

type Line<'a> = &'a [Cell<u8>; 64];

/// Gives every cell of a row its turn, and says about how much work that was.
pub(super) fn scan(grid: &mut Bytes, book: &Rulebook, tick: u32, y: usize) -> usize {
    let (is_backwards, stride, words) = (book.is_backwards(tick, y), grid.stride(), grid.words());
    let way = |[down, right]: [isize; 2]| {
        let is_ahead = down < 0 || down == 0 && (right < 0) == is_backwards;
        let offset = (down * stride as isize + right) as i32;
        Way { offset, bits: (down * 256 + right) as i16, mark: if is_ahead { WRITTEN } else { 0 } }
    };
    let (first, first_word) = (grid.byte_at(y, 0), grid.word_at(y, 0));
    let Bytes { cols, cells, awake, conducts, counts, .. } = grid;
    let flip = if is_backwards { 63 } else { 0 };
    let row = &Row { book, conducts, of_row: Dice::of_row(tick, y), flip, ways: RING.map(way) };
    let (written, mut turns) = (&mut Written { bits: [0; 128], rows: 0 }, 0);
    for word in (0..words).map(|word| if is_backwards { words - 1 - word } else { word }) {
        let (first, bits_at, inside) =
            (first + 64 * word, first_word + word, columns_in(word, *cols));
        if awake[bits_at] == 0 {
            continue;
        }
        let [filled, marked] = survey(cells[first..].first_chunk().expect(SPARE));
        let (shared, movable) =
            (Cell::from_mut(&mut cells[..]).as_slice_of_cells(), filled & !marked & inside);
        turns += 2 + (awake[bits_at] & movable).count_ones() as usize;
        let mut word = Word::new(row, shared, counts, first, 64 * word);
        awake[bits_at] = word.take_turns(awake[bits_at], movable, written) | marked & inside;
        if marked != 0 || written.rows != 0 {
            // Any bytes past the row's end are of rows below, which have no marks.
            for eight in cells[first..][..64].as_chunks_mut::<8>().0 {
                *eight = (u64::from_ne_bytes(*eight) & (0x7f * ONES)).to_ne_bytes();
            }
            written.wake_around(awake, bits_at, words);
        }
    }
    turns
}

impl<'a> Word<'a> {
    #[inline(always)]
    fn new(
        row: &'a Row<'a>,
        cells: &'a [Cell<u8>],
        counts: &'a mut [u32],
        first: usize,
        col: usize,
    ) -> Self {
        let (here, of_first) = (line(cells, first), row.of_row.wrapping_add(col as u32));
        let mut near = [here; 8];
        each_neighbor!(way => {
            near[way] = line(cells, beyond(first, row.ways[way], 1));
        });
        let two_below = line(cells, beyond(first, row.ways[usize::from(BELOW)], 2));
        Self { row, cells, counts, first, of_first, here, near, two_below }
    }

    /// Gives the bits of the cells that did nothing, but might with other dice. Whatever is rare is
    /// out of line, which leaves the registers to what is not.
    #[inline(never)]
    fn take_turns(&mut self, awake: u64, movable: u64, written: &mut Written) -> u64 {
        let flip = self.row.flip;
        let in_order = |bits: u64| if flip == 0 { bits } else { bits.reverse_bits() };
        let (mut due, movable) = (in_order(awake & movable), in_order(movable));
        let (mut restless, mut fell, mut fell_far) = (0, 0, 0);
        while due != 0 {
            let place = due.trailing_zeros();
            due &= due - 1;
            let bit = ((place ^ flip) % 64) as usize;
            // A cell that has been written has a number that is no material's.
            let Some(conduct) = self.row.conducts.get(usize::from(self.here[bit].get())) else {
                continue;
            };
            let dice = Dice::in_row(self.of_first, bit);
            let in_ring = &conduct.in_ring[dice.side()];
            let mut holding = conduct.around.at(self.near[dice.around()][bit].get());
            each_neighbor!(way => {
                holding &= in_ring[way].at(self.near[way][bit].get());
            });
            let woken = match self.first_to_fire(conduct, holding, dice, bit) {
                Some((rule, &Deed { fall: fall @ 1.., .. })) => {
                    fell |= 1 << bit;
                    fell_far |= u64::from(self.fall(bit, (conduct, rule), fall)) << bit;
                    due |= movable & 2 << place;
                    continue;
                }
                Some((rule, &Deed { action: Action::Swap { reach }, .. })) => {
                    self.swap(bit, (conduct, rule), conduct.deeds[rule].way(dice), reach, written)
                }
                Some((rule, &Deed { action: Action::Change { .. }, .. })) => {
                    self.change(bit, (conduct, rule), dice, written)
                }
                _ => {
                    restless |= u64::from(self.is_restless(conduct, bit)) << bit;
                    continue;
                }
            };
            written.bits[4 * REACH + 1] |= 1 << bit;
            // Cells ahead in this word cannot wait for its end to be woken.
            due |= movable & woken << place;
        }
        for (row, bits) in [(REACH, fell), (REACH + 1, fell & !fell_far), (REACH + 2, fell_far)] {
            written.bits[4 * row + 1] |= bits;
            written.rows |= u32::from(written.bits[4 * row + 1] != 0) << row;
        }
        restless
    }

    /// Of the rules whose other tests hold, the first whose chance comes up and whose `any` holds.
    #[inline(always)]
    fn first_to_fire(
        &self,
        conduct: &'a Conduct,
        mut holding: u64,
        dice: Dice,
        bit: usize,
    ) -> Option<(usize, &'a Deed)> {
        while holding != 0 {
            let rule = holding.trailing_zeros() as usize % 64;
            let deed = &conduct.deeds[rule];
            if deed.is_sure
                || dice.roll(rule as u32 + 1, deed.one_in) == 1
                    && (!deed.has_any || self.any_tests_hold(bit, rule))
            {
                return Some((rule, deed));
            }
            holding &= holding - 1;
        }
        None
    }

    #[inline(never)]
    fn any_tests_hold(&self, bit: usize, rule: usize) -> bool {
        let tests = &self.row.book.materials()[usize::from(self.here[bit].get())].rules[rule].tests;
        let holds = |test: &Test| self.near.iter().any(|it| test.passes(it[bit].get() & !WRITTEN));
        tests.iter().all(|test| test.place != Place::Any || holds(test))
    }

    #[inline(never)]
    fn is_restless(&self, conduct: &Conduct, bit: usize) -> bool {
        conduct.is_restless(
            #[inline(always)]
            |way| self.near[way][bit % 64].get(),
        )
    }

    /// The commonest deed by far. It says whether the cell went two down. All three cells are
    /// written either way, so the processor can begin the next turn before it knows which.
    #[inline(always)]
    fn fall(&self, bit: usize, (conduct, rule): (&Conduct, usize), reach: u8) -> bool {
        let below = usize::from(BELOW);
        let (here, near, far) = (&self.here[bit], &self.near[below][bit], &self.two_below[bit]);
        let (falling, at_near, at_far) = (here.get(), near.get(), far.get());
        let goes_on = (reach > 1) & conduct.is_target(rule, at_far);
        here.set(select_unpredictable(goes_on, at_far, at_near));
        near.set(select_unpredictable(goes_on, at_near, falling));
        far.set(select_unpredictable(goes_on, falling, at_far));
        goes_on
    }

    /// Like `change`, it gives a bit for each cell ahead in the row that it may have woken.
    #[inline(always)]
    fn swap(
        &self,
        bit: usize,
        (conduct, rule): (&Conduct, usize),
        way: usize,
        reach: u8,
        written: &mut Written,
    ) -> u64 {
        let (at, way, mut distance) = (self.first + bit, self.row.ways[way], 1);
        while distance < reach
            && conduct.is_target(rule, self.cells[beyond(at, way, distance + 1)].get())
        {
            distance += 1;
        }
        let (here, other) = (&self.here[bit], &self.cells[beyond(at, way, distance)]);
        here.set(other.replace(here.get() | way.mark) & !WRITTEN);
        written.note(bit, way, distance);
        (4 << distance) - 2
    }

    #[inline(never)]
    fn change(
        &mut self,
        bit: usize,
        (conduct, rule): (&Conduct, usize),
        dice: Dice,
        written: &mut Written,
    ) -> u64 {
        let deed = &conduct.deeds[rule];
        let Action::Change { targets, itself } = deed.action else { return 0 };
        let mut transmute = |cell: &Cell<u8>, byte: u8| {
            self.counts[usize::from(cell.replace(byte) & !WRITTEN)] -= 1;
            self.counts[usize::from(byte & !WRITTEN)] += 1;
        };
        for way in if deed.targets_any { 0..8 } else { deed.way(dice)..deed.way(dice) + 1 } {
            let (target, way) = (&self.near[way][bit], self.row.ways[way]);
            if let Some(material) = targets.filter(|_| conduct.is_target(rule, target.get())) {
                transmute(target, material | way.mark);
                written.note(bit, way, 1);
            }
        }
        itself.inspect(|material| transmute(&self.here[bit], *material));
        0b110
    }
}

#[inline(always)]
fn line(cells: &[Cell<u8>], first: usize) -> Line<'_> {
    cells[first..].first_chunk().expect(SPARE)
}

/// The byte of the cell at some distance from another's.
#[inline(always)]
fn beyond(at: usize, way: Way, distance: u8) -> usize {
    at.wrapping_add_signed(way.offset as isize * isize::from(distance))
}

impl Written {
    /// Notes the cell at some distance from that of a bit of the word.
    #[inline(always)]
    fn note(&mut self, bit: usize, way: Way, distance: u8) {
        let at = (256 * REACH + 64 + bit)
            .wrapping_add_signed(isize::from(way.bits) * isize::from(distance));
        self.bits[at / 64 % 128] |= 1 << (at % 64);
        self.rows |= 1 << (at / 256 % 32);
    }

    /// `bits_at` is the word's place in `awake`, whose rows have so many `words`.
    #[inline(always)]
    fn wake_around(&mut self, awake: &mut [u64], bits_at: usize, words: usize) {
        while self.rows != 0 {
            let row = self.rows.trailing_zeros() as usize;
            self.rows &= self.rows - 1;
            let [before, here, after, _] =
                std::mem::take(&mut self.bits.as_chunks_mut::<4>().0[row]);
            let widened = |bits: u64| bits | bits << 1 | bits >> 1;
            let woken = [
                widened(before) | here << 63,
                widened(here) | before >> 63 | after << 63,
                widened(after) | here >> 63,
            ];
            // Past a row's end lies another row. Waking a cell of that does no harm.
            let first = bits_at + row * words - (REACH + 1) * words - 1;
            for at in [first, first + words, first + 2 * words] {
                let awake = awake[at..].first_chunk_mut::<3>().expect(SPARE);
                *awake = [awake[0] | woken[0], awake[1] | woken[1], awake[2] | woken[2]];
            }
        }
    }
}

/// A bit for each of 64 cells that is not the background, and one for each that is marked.
#[inline(always)]
fn survey(cells: &[u8; 64]) -> [u64; 2] {
    let top_bits = |bytes: u64| (bytes >> 7 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let (mut filled, mut marked) = (0, 0);
    for eight in cells.as_chunks::<8>().0.iter().rev() {
        let bytes = u64::from_le_bytes(*eight);
        filled = filled << 8 | top_bits((bytes & (0x7f * ONES)) + 0x7f * ONES);
        marked = marked << 8 | top_bits(bytes);
    }
    [filled, marked]
}
