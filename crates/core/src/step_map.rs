//! Values by step, in order. There are seldom more than a thousand, so a sorted list does what a
//! `BTreeMap` would, and spares the page 9 KB.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepMap<T>(Vec<(u64, T)>);

impl<T> StepMap<T> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn entries(&self) -> &[(u64, T)] {
        &self.0
    }

    pub(crate) fn holds(&self, step: u64) -> bool {
        self.place(step).is_ok()
    }

    pub(crate) fn at_or_before(&self, step: u64) -> Option<(u64, &T)> {
        let earlier = &self.0[..self.0.partition_point(|(at, _)| *at <= step)];
        earlier.last().map(|(at, value)| (*at, value))
    }

    pub(crate) fn insert(&mut self, step: u64, value: T) {
        match self.place(step) {
            Ok(place) => self.0[place].1 = value,
            Err(place) => self.0.insert(place, (step, value)),
        }
    }

    pub(crate) fn remove(&mut self, step: u64) {
        if let Ok(place) = self.place(step) {
            self.0.remove(place);
        }
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(u64, &T) -> bool) {
        self.0.retain(|(step, value)| keep(*step, value));
    }

    fn place(&self, step: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&step, |(at, _)| *at)
    }
}
