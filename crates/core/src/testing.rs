//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, so that a failure is never a matter of luck.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x5a4d_b0c5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Widths on both sides of every word and vector boundary, and past the 64th word.
pub(crate) fn widths() -> impl Strategy<Value = usize> {
    let near = |words: usize| words * 64 - 2..=words * 64 + 2;
    prop_oneof![
        4 => 1..200usize,
        8 => (1..=9usize).prop_flat_map(near),
        1 => prop::sample::select(vec![16, 64, 65]).prop_flat_map(near),
    ]
}

/// Cheap random numbers for filling grids, which would shrink too slowly as strategies.
pub(crate) struct Dice(pub u64);

impl Dice {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}
