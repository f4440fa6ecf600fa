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
#[derive(Clone, Debug, Default, Eq)]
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

    pub(super) fn remove(&mut self, unwanted: impl Fn(&Emitter) -> bool) {
        for list in self.by_row.iter_mut().chain([&mut self.in_order]) {
            list.retain(|emitter| !unwanted(emitter));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let room = self.in_order.capacity() + self.by_row.iter().map(Vec::capacity).sum::<usize>();
        room * size_of::<Emitter>() + self.by_row.capacity() * size_of::<Vec<Emitter>>()
    }
}

impl PartialEq for Emitters {
    fn eq(&self, other: &Self) -> bool {
        self.in_order == other.in_order
    }
}
