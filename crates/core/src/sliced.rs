//! Long work written as straight-line code, and run a slice at a time.
//!
//! An `async` function is a state machine that the compiler writes. Nothing here waits for
//! anything: the work only [pauses](pause), so that the caller keeps the clock.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A plain loop visits about this many cells in a millisecond.
const CELLS_PER_SLICE: u64 = 1 << 17;

/// About so much text is read or written in a millisecond.
pub(crate) const BYTES_PER_SLICE: usize = 1 << 16;

/// Work that gives a `T` in the end. To cancel it, drop it.
pub struct Sliced<T> {
    task: Pin<Box<dyn Future<Output = T>>>,
    outcome: Option<T>,
    progress: Progress,
}

/// Where work says how much of it is done, from 0 to 1.
pub(crate) type Progress = Rc<Cell<f64>>;

impl<T> Sliced<T> {
    pub(crate) fn new(task: impl Future<Output = T> + 'static) -> Self {
        Self::reporting(|_| task)
    }

    pub(crate) fn reporting<Task: Future<Output = T> + 'static>(
        begin: impl FnOnce(Progress) -> Task,
    ) -> Self {
        let progress = Progress::default();
        Self { task: Box::pin(begin(progress.clone())), outcome: None, progress }
    }

    /// Runs up to the next pause, unless the work is done.
    pub fn work(&mut self) -> Option<&T> {
        if self.outcome.is_none() {
            self.outcome = resume(self.task.as_mut());
        }
        self.outcome()
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.get()
    }

    /// Does all that is left.
    pub fn finish(self) -> T {
        self.outcome.unwrap_or_else(|| at_once(self.task))
    }

    pub(crate) fn outcome(&self) -> Option<&T> {
        self.outcome.as_ref()
    }
}

/// Does work without heeding its pauses.
pub(crate) fn at_once<T>(task: impl Future<Output = T>) -> T {
    let mut task = std::pin::pin!(task);
    loop {
        if let Some(outcome) = resume(task.as_mut()) {
            return outcome;
        }
    }
}

/// Runs up to the next pause, and gives the outcome if that was the end.
pub(crate) fn resume<T>(task: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match task.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => Some(outcome),
        Poll::Pending => None,
    }
}

/// Ends the slice.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Counts the cells visited, and pauses for each slice's worth.
#[derive(Default)]
pub(crate) struct Effort {
    pub cells: u64,
}

impl Effort {
    pub(crate) async fn spend(&mut self, cells: usize) {
        let slice = self.cells / CELLS_PER_SLICE;
        // Even a step of a single cell has its overhead.
        self.cells += cells.max(32) as u64;
        if self.cells / CELLS_PER_SLICE > slice {
            pause().await;
        }
    }
}
