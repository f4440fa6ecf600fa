//! Any table of 512 bits, looked up for a whole vector of cells at once.
//!
//! The table is 64 bytes, which a few shuffles look up. The upper row and the cell's own choose the
//! byte, and the lower row the bit in it.

use fearless_simd::{Simd, SimdBase, u8x16};

pub(crate) struct Table<S: Simd> {
    /// As many as it takes to hold the 64 bytes.
    parts: [S::u8s; 4],
    bits: S::u8s,
    eights: S::u8s,
}

impl<S: Simd> Table<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, table: &[u8; 64]) -> Self {
        let bits = block(simd, &[1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        let eights = block(simd, &[0, 8, 16, 24, 32, 40, 48, 56, 0, 0, 0, 0, 0, 0, 0, 0]);
        let mut parts = [bits; 4];
        for (part, bytes) in parts.iter_mut().zip(table.chunks_exact(S::u8s::LEN)) {
            *part = S::u8s::from_slice(simd, bytes);
        }
        Self { parts, bits, eights }
    }

    /// A lane of each row has three binary digits: which of that row's three cells are alive.
    #[inline(always)]
    pub(crate) fn will_live(&self, above: S::u8s, here: S::u8s, below: S::u8s) -> S::mask8s {
        let index = self.eights.swizzle_dyn_within_blocks(above) | here;
        let ([a, b, c, d], len) = (self.parts, S::u8s::LEN as u8);
        // An index past the end of a part gives 0.
        let byte = match len {
            64 => a.swizzle_dyn(index),
            32 => a.swizzle_dyn_precise(index) | b.swizzle_dyn_precise(index ^ 32),
            _ => {
                a.swizzle_dyn_precise(index)
                    | b.swizzle_dyn_precise(index ^ 16)
                    | c.swizzle_dyn_precise(index ^ 32)
                    | d.swizzle_dyn_precise(index ^ 48)
            }
        };
        let bit = self.bits.swizzle_dyn_within_blocks(below);
        (byte & bit).simd_eq(bit)
    }
}

#[inline(always)]
pub(super) fn block<S: Simd>(simd: S, bytes: &[u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, bytes))
}
