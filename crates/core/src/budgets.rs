//! The memory that runs spend unless told otherwise, which a host may fit to its device.

use crate::limits::{CHECKPOINT_BYTES, UNIVERSE_BYTES};
use std::cell::Cell;

thread_local! {
    static IN_FORCE: Cell<Budgets> =
        const { Cell::new(Budgets { checkpoints: CHECKPOINT_BYTES, universes: UNIVERSE_BYTES }) };
}

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budgets {
    /// What each timeline spends on checkpoints.
    pub checkpoints: usize,
    /// What all unbounded worlds together spend on HashLife.
    pub universes: usize,
}

impl Budgets {
    /// Those of this thread.
    pub fn in_force() -> Self {
        IN_FORCE.get()
    }

    /// Makes them this thread's. It is for a host to do before it makes any world.
    pub fn enforce(self) {
        IN_FORCE.set(self);
    }
}
