use super::Place;
use crate::World;

/// A small square of cells around a middle one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patch {
    /// Its top-left cell.
    pub corner: Place,
    /// Its rows, in `.#o~` for sand and `.X` for Life. Outside the grid is a space.
    pub rows: Vec<String>,
}

impl Patch {
    /// The cells within `reach` of `middle`.
    pub(crate) fn of(world: &World, middle: Place, reach: i64) -> Self {
        Self::seen(world, middle, reach, |place| place)
    }

    /// The same, where each cell shows the one that `source` names.
    pub(super) fn seen(
        world: &World,
        middle: Place,
        reach: i64,
        source: impl Fn(Place) -> Place,
    ) -> Self {
        let symbol = |Place { row, col }| match world.has_room_for(col, row) {
            false => ' ',
            true => world.states()[usize::from(world.cell(col, row))].symbol,
        };
        let row = |down| {
            (-reach..=reach).map(|right| symbol(source(middle.shifted(down, right)))).collect()
        };
        Self { corner: middle.shifted(-reach, -reach), rows: (-reach..=reach).map(row).collect() }
    }
}
