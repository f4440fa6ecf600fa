//! Sharing the steps of a large world among threads, for a host that has them.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard};

/// Fewer vectors of Life would hardly repay waking a thread and waiting for it.
const LEAST_VECTORS_EACH: u64 = 1 << 17;
/// The most steps that threads take between two meetings. A timeline's watch may ask for fewer.
pub(crate) const STEPS_TOGETHER: u64 = 64;

/// Asking this first keeps the code for threads out of the page.
pub(crate) const EXIST: bool = cfg!(not(target_family = "wasm"));

thread_local! {
    static MOST: Cell<usize> = const { Cell::new(1) };
}

/// Lets the large worlds that this thread steps use so many threads, itself included. It changes no
/// cell. Until this is called, and in WebAssembly, nothing starts a thread.
pub fn allow_threads(most: NonZeroUsize) {
    MOST.set(most.get());
}

/// How many threads may share some work, and would gain by it. The work counts in vectors of Life.
pub(crate) fn worth_starting(vectors: impl FnOnce() -> u64) -> usize {
    if MOST.get() == 1 {
        return 1;
    }
    (vectors() / LEAST_VECTORS_EACH).clamp(1, MOST.get() as u64) as usize
}

/// The fewest steps in a slice, given how many threads would share so many.
pub(crate) fn steps_to_share(threads_for: impl FnOnce(u64) -> usize) -> u64 {
    if EXIST && threads_for(STEPS_TOGETHER) > 1 { STEPS_TOGETHER } else { 1 }
}

/// Runs `work` on up to so many threads at once, and waits for them. Each must take tasks until none
/// is left, since the system may refuse to start the others.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn together(threads: usize, work: impl Fn() + Sync) {
    use rayon_core::{ThreadPool, ThreadPoolBuilder};
    thread_local! {
        /// They are kept, since a batch of steps is too short to repay starting them.
        static HELPERS: Cell<Option<ThreadPool>> = const { Cell::new(None) };
    }
    let wanted = threads.max(2) - 1;
    let kept = HELPERS.take().filter(|pool| pool.current_num_threads() >= wanted);
    let Some(pool) = kept.or_else(|| ThreadPoolBuilder::new().num_threads(wanted).build().ok())
    else {
        return work();
    };
    pool.in_place_scope(|scope| {
        (1..threads).for_each(|_| scope.spawn(|_| work()));
        work();
    });
    HELPERS.set(Some(pool));
}

#[cfg(target_family = "wasm")]
pub(crate) fn together(_: usize, work: impl Fn()) {
    work();
}

pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread has panicked")
}
