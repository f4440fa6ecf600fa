//! Bytes that start on a cache line, so that a kernel's vectors do too.

use std::ops::{Deref, DerefMut};

const LINE: usize = 64;

#[derive(Default)]
pub(in crate::life) struct Frame {
    bytes: Vec<u8>,
    first: usize,
}

impl Frame {
    pub(in crate::life) fn zeros(len: usize) -> Self {
        let mut bytes = vec![0; len + LINE];
        let first = bytes.as_ptr().addr().wrapping_neg() % LINE;
        bytes.truncate(first + len);
        Self { bytes, first }
    }
}

impl Deref for Frame {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.bytes[self.first..]
    }
}

impl DerefMut for Frame {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.first..]
    }
}

impl Clone for Frame {
    fn clone(&self) -> Self {
        let mut copy = Self::zeros(self.len());
        copy.copy_from_slice(self);
        copy
    }
}
