//! The worlds that are timed: the same cells on every machine.

use sandbox_core::life::Board;
use sandbox_core::sand::{Element, Emitter, Grid};
use sandbox_core::{Edit, Recording, Run, World};

/// Evenly spread whole numbers, each less than `bound`.
pub(crate) fn numbers_below(bound: u64) -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(2026), next).map(move |state| ((state >> 32) * bound) >> 32)
}

/// 2% wall, 20% sand and 20% water.
pub(crate) fn sand_soup(rows: usize, cols: usize) -> Grid {
    let mut elements = numbers_below(100).map(|roll| match roll {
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
    let mut cells = numbers_below(100).map(|roll| roll < 50);
    let mut board = Board::new(rows, cols).expect("a size within the limit");
    (0..rows).for_each(|row| board.set_row(row, &mut cells));
    board
}

/// `sand`, `playground` or `life`.
pub(crate) fn soup(kind: &str, side: usize) -> World {
    match kind {
        "sand" => sand_soup(side, side).into(),
        "playground" => crate::materials::in_playground(sand_soup(side, side).into()),
        _ => life_soup(side, side).into(),
    }
}

/// Packed sand, around a walled chamber of soup that is a hundredth of the area.
pub(crate) fn nearly_resting(side: usize) -> Grid {
    let (soup, mut grid) = (sand_soup(side, side), sand_soup(side, side));
    let chamber = side / 2..side / 2 + side.div_ceil(10);
    let walled = chamber.start - 1..chamber.end + 1;
    for row in 0..side {
        let cell = |(col, element)| match element {
            _ if chamber.contains(&row) && chamber.contains(&col) => element,
            _ if walled.contains(&row) && walled.contains(&col) => Element::Wall,
            Element::Wall => Element::Wall,
            _ => Element::Sand,
        };
        grid.set_row(row, soup.row(row).enumerate().map(cell));
    }
    // A world that has just been loaded is awake all over.
    grid.advance(1);
    grid
}

/// Sand and water that never come to rest: they pour in at the top, and edits drain the bottom.
pub(crate) fn downpour(side: usize, steps: u64) -> Recording {
    const DRAIN_EVERY: usize = 64;
    let mut grid = sand_soup(side, side);
    for (col, element) in (0..side).step_by(4).zip([Element::Sand, Element::Water].iter().cycle()) {
        grid.add_emitter(Emitter { row: 0, col, element: *element }).expect("a cell of the grid");
    }
    let drained =
        (side - DRAIN_EVERY..side).map(|y| Run { x: 0, y: y as i64, len: side as u64, state: 0 });
    let drain = Edit::Cells(drained.collect());
    let mut recording = Recording::new(grid.into());
    for step in (0..steps).step_by(DRAIN_EVERY) {
        recording.push_edit(step, drain.clone()).expect("edits in order");
    }
    recording
}
