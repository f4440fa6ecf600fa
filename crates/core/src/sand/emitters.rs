use super::Element;

/// A cell that is filled with a grain at the start of each step that finds it empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emitter {
    /// Its row.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// Sand or water.
    pub element: Element,
}

/// A world's emitters in file order, and again by row, which is how the fast scan meets them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Emitters {
    in_order: Vec<Emitter>,
    by_row: Vec<Vec<Emitter>>,
}

impl Emitters {
    pub(super) fn in_order(&self) -> &[Emitter] {
        &self.in_order
    }

    #[inline]
    pub(super) fn in_row(&self, row: usize) -> &[Emitter] {
        self.by_row.get(row).map_or(&[], Vec::as_slice)
    }

    pub(super) fn push(&mut self, emitter: Emitter) {
        if self.by_row.len() <= emitter.row {
            self.by_row.resize(emitter.row + 1, Vec::new());
        }
        self.by_row[emitter.row].push(emitter);
        self.in_order.push(emitter);
    }

    pub(super) fn without(&self, unwanted: impl Fn(&Emitter) -> bool) -> Self {
        let mut kept = Self::default();
        for emitter in self.in_order.iter().filter(|emitter| !unwanted(emitter)) {
            kept.push(*emitter);
        }
        kept
    }
}
