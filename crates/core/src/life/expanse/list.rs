//! A list that grows by chunks, so that it is never copied and has little room to spare.

use std::ops::{Index, IndexMut};

pub(super) struct List<T, const CHUNK: usize> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: usize,
}

impl<T: Copy, const CHUNK: usize> List<T, CHUNK> {
    pub(super) fn of(first: T) -> Self {
        let mut list = Self { chunks: Vec::new(), len: 0 };
        list.push(first);
        list
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        let at = self.len;
        if at.is_multiple_of(CHUNK) {
            self.add_chunk(item);
        }
        self[at] = item;
        self.len += 1;
    }

    #[cold]
    fn add_chunk(&mut self, filler: T) {
        self.chunks.extend(Box::<[T; CHUNK]>::try_from(vec![filler; CHUNK]));
    }

    /// Frees each chunk once it is past it.
    pub(super) fn into_items(self) -> impl Iterator<Item = T> {
        self.chunks.into_iter().flat_map(|chunk| Vec::from(chunk as Box<[T]>)).take(self.len)
    }
}

impl<T, const CHUNK: usize> Index<usize> for List<T, CHUNK> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: usize) -> &T {
        &self.chunks[at / CHUNK][at % CHUNK]
    }
}

impl<T, const CHUNK: usize> IndexMut<usize> for List<T, CHUNK> {
    #[inline(always)]
    fn index_mut(&mut self, at: usize) -> &mut T {
        &mut self.chunks[at / CHUNK][at % CHUNK]
    }
}
