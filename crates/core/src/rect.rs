/// A rectangle of cells. `x` is the column and `y` the row of its top-left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i64,
    /// The top row.
    pub y: i64,
    /// The number of columns.
    pub width: u64,
    /// The number of rows.
    pub height: u64,
}

impl Rect {
    /// The cells of a bounded grid.
    pub(crate) fn of_grid(rows: usize, cols: usize) -> Self {
        Self { x: 0, y: 0, width: cols as u64, height: rows as u64 }
    }

    /// Whether the cell is inside.
    pub fn contains(&self, x: i64, y: i64) -> bool {
        x >= self.x
            && y >= self.y
            && x.abs_diff(self.x) < self.width
            && y.abs_diff(self.y) < self.height
    }
}
