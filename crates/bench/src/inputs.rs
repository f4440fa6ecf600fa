//! The worlds that are timed: the same cells on every machine.

use sandbox_core::life::Board;
use sandbox_core::sand::{Element, Grid};

/// Whole numbers below 100.
fn percentages() -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(2026), next).map(|state| ((state >> 32) * 100) >> 32)
}

/// 2% wall, 20% sand and 20% water.
pub(crate) fn sand_soup(rows: usize, cols: usize) -> Grid {
    let mut elements = percentages().map(|roll| match roll {
        0..2 => Element::Wall,
        2..22 => Element::Sand,
        22..42 => Element::Water,
        _ => Element::Empty,
    });
    let mut grid = Grid::new(rows, cols).expect("a size within the limit");
    (0..rows).for_each(|row| grid.set_row(row, &mut elements));
    grid
}

/// Half of the cells alive.
pub(crate) fn life_soup(rows: usize, cols: usize) -> Board {
    let mut cells = percentages().map(|roll| roll < 50);
    let mut board = Board::new(rows, cols).expect("a size within the limit");
    (0..rows).for_each(|row| board.set_row(row, &mut cells));
    board
}
