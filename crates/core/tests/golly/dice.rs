//! Seeded chance, the same on every machine and with every version of every crate.

pub(crate) struct Dice(pub u64);

impl Dice {
    /// Knuth's linear congruential generator, whose high bits are the good ones.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// About half of the characters.
    pub(crate) fn some_of(&mut self, items: &str) -> String {
        items.chars().filter(|_| self.one_in(2)).collect()
    }
}
