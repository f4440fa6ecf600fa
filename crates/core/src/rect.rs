use std::ops::Range;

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

    /// The smallest rectangle that holds two cells, each given as column and row.
    pub fn spanning([x0, y0]: [i64; 2], [x1, y1]: [i64; 2]) -> Self {
        let (width, height) =
            (x0.abs_diff(x1).saturating_add(1), y0.abs_diff(y1).saturating_add(1));
        Self { x: x0.min(x1), y: y0.min(y1), width, height }
    }

    /// Whether the cell is inside.
    pub fn contains(&self, x: i64, y: i64) -> bool {
        x >= self.x
            && y >= self.y
            && x.abs_diff(self.x) < self.width
            && y.abs_diff(self.y) < self.height
    }

    /// The smallest rectangle that holds the cells of both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.width == 0 || self.height == 0 {
            return other;
        } else if other.width == 0 || other.height == 0 {
            return self;
        }
        let right = self.columns().end.max(other.columns().end);
        let bottom = self.rows().end.max(other.rows().end);
        Self::spanning([self.x.min(other.x), self.y.min(other.y)], [right - 1, bottom - 1])
    }

    /// This with `margin` more cells on every side.
    #[must_use]
    pub fn grown(self, margin: u64) -> Self {
        let [x, y] = [self.x, self.y].map(|at| at.saturating_sub_unsigned(margin));
        let [width, height] = [self.width, self.height]
            .map(|side| side.saturating_add(margin).saturating_add(margin));
        Self { x, y, width, height }
    }

    pub(crate) fn columns(&self) -> Range<i64> {
        self.x..self.x.saturating_add_unsigned(self.width)
    }

    pub(crate) fn rows(&self) -> Range<i64> {
        self.y..self.y.saturating_add_unsigned(self.height)
    }

    /// The cells that are in both, if there are any.
    pub(crate) fn intersection(&self, other: Self) -> Option<Self> {
        let overlap = |a: Range<i64>, b: Range<i64>| {
            let (start, end) = (a.start.max(b.start), a.end.min(b.end));
            (start < end).then(|| (start, end.abs_diff(start)))
        };
        let (x, width) = overlap(self.columns(), other.columns())?;
        let (y, height) = overlap(self.rows(), other.rows())?;
        Some(Self { x, y, width, height })
    }

    /// The rows and the columns of the part that lies in a bounded grid.
    pub(crate) fn within(&self, rows: usize, cols: usize) -> (Range<usize>, Range<usize>) {
        let part = self.intersection(Self::of_grid(rows, cols)).unwrap_or_default();
        let indices = |range: Range<i64>| range.start as usize..range.end as usize;
        (indices(part.rows()), indices(part.columns()))
    }
}
