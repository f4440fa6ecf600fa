//! Worlds filled at random. A seed gives the same cells on every machine and in every release.
//!
//! Cells are decided 64 at a time, row by row, from one stream of SplitMix64.

use crate::bits::columns_in;
use crate::life::{self, AnyRule, Board};
use crate::sand::Grid;
use crate::{Edit, Error, World, draw};

/// A Life board on which each cell is alive with a chance of `percent` in 100.
pub fn board(rows: usize, cols: usize, percent: u32, seed: u64) -> Result<Board, Error> {
    check_shares(&[percent])?;
    let (mut board, mut coins) = (Board::new(rows, cols)?, Coins(seed));
    for row in 0..rows {
        for (index, word) in board.row_words_mut(row).iter_mut().enumerate() {
            *word = coins.choose(columns_in(index, cols), percent, 100);
        }
    }
    Ok(board)
}

/// Such a board under any rule, on any grid. Where that has no end, the cells are a `patch` wide or high.
#[doc(hidden)]
pub fn life(
    patch: [usize; 2],
    percent: u32,
    seed: u64,
    rule: AnyRule,
    grid: life::Grid,
) -> Result<World, Error> {
    let [cols, rows] = [0, 1].map(|axis| match grid.size[axis] {
        0 => patch[axis],
        side => side as usize,
    });
    let mut world = World::from(board(rows, cols, percent, seed)?);
    world.apply(&Edit::rule(rule, false));
    draw::any_grid(&world, grid).inspect(|edit| world.apply(edit));
    Ok(world)
}

/// A sand world in which each cell is wall, sand or water with the given chances in 100.
pub fn grid(
    rows: usize,
    cols: usize,
    [wall, sand, water]: [u32; 3],
    seed: u64,
) -> Result<Grid, Error> {
    check_shares(&[wall, sand, water])?;
    let (mut grid, mut coins) = (Grid::new(rows, cols)?, Coins(seed));
    grid.fill_words(|index| {
        let cells = columns_in(index, cols);
        let walls = coins.choose(cells, wall, 100);
        let grains = coins.choose(cells & !walls, sand + water, 100 - wall);
        let sands = coins.choose(grains, sand, sand + water);
        [walls, sands, grains & !sands]
    });
    Ok(grid)
}

fn check_shares(percents: &[u32]) -> Result<(), Error> {
    let total: u64 = percents.iter().copied().map(u64::from).sum();
    if total <= 100 { Ok(()) } else { Err(Error::Overfull) }
}

/// The state of SplitMix64.
pub(crate) struct Coins(pub u64);

impl Coins {
    /// A number from 0 up to `bound`, which is the same in a 32-bit program as in a 64-bit one.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.toss() % bound as u64) as usize
    }

    /// Tosses 64 fair coins.
    fn toss(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Keeps each of `cells` with a chance of exactly `part / whole`.
    ///
    /// A cell tosses until it gets heads, which comes at toss `n` with a chance of `2^-n`, and is
    /// kept if digit `n` of the fraction in binary is 1. All 64 are done in about seven tosses.
    fn choose(&mut self, mut cells: u64, mut part: u32, whole: u32) -> u64 {
        let mut kept = 0;
        while cells != 0 && part != 0 {
            let heads = cells & self.toss();
            cells &= !heads;
            part *= 2;
            if part >= whole {
                part -= whole;
                kept |= heads;
            }
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sand::Element::{Sand, Wall, Water};

    #[test]
    fn a_seed_gives_the_same_cells_for_ever() {
        assert_eq!(Coins(0).toss(), 0xe220_a839_7b1d_cdaf, "SplitMix64's published first value");
        assert_eq!(format!("{:?}", board(2, 12, 37, 7).unwrap()), "...X.X...X..\nX.......X...\n");
        assert_eq!(
            format!("{:?}", grid(2, 12, [10, 30, 30], 7).unwrap()),
            "[]\n.~~o~oo~.o~~\n~~~.#ooo~o#~\n"
        );
        assert_eq!(board(100, 333, 37, 7).unwrap().population(), 12321);
        assert_eq!(grid(100, 333, [2, 20, 20], 7).unwrap().count(Water), 6521);
    }

    #[test]
    fn each_element_gets_its_share() {
        let near = |count: u64, percent: u32| count.abs_diff(u64::from(percent) * 10_000) < 2_000;
        for shares in [[2, 20, 20], [1, 0, 99], [33, 33, 33], [0, 70, 5]] {
            let filled = grid(1000, 1000, shares, 1).unwrap();
            for (element, percent) in [Wall, Sand, Water].into_iter().zip(shares) {
                assert!(near(filled.count(element), percent), "{element:?} of {shares:?}");
                assert!(near(board(1000, 1000, percent, 1).unwrap().population(), percent));
            }
        }
    }

    #[test]
    fn none_and_all_are_exact_and_more_is_refused() {
        assert_eq!(board(3, 70, 0, 1), Board::new(3, 70));
        assert_eq!(grid(3, 70, [0; 3], 1), Grid::new(3, 70));
        assert_eq!(board(3, 70, 100, 1).unwrap().population(), 210);
        assert_eq!(grid(3, 70, [100, 0, 0], 1).unwrap().count(Wall), 210);
        assert_eq!(board(3, 70, 101, 1), Err(Error::Overfull));
        assert_eq!(grid(3, 70, [u32::MAX, 1, 0], 1), Err(Error::Overfull));
    }

    #[test]
    fn a_filled_grid_runs_like_one_set_cell_by_cell() {
        let mut filled = grid(40, 130, [5, 20, 20], 3).unwrap();
        let mut copy = Grid::new(40, 130).unwrap();
        (0..40).for_each(|row| copy.set_row(row, filled.row(row)));
        filled.advance(20);
        copy.advance(20);
        assert_eq!(filled, copy);
    }
}
