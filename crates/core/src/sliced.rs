//! Long work written as straight-line code, and run a slice at a time.
//!
//! An `async` function is a state machine that the compiler writes. Nothing here waits for
//! anything: the work only [pauses](pause), so that the caller keeps the clock.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// A plain loop visits about this many cells in a millisecond.
const CELLS_PER_SLICE: u64 = 1 << 17;

pub(crate) struct Sliced<T> {
    task: Pin<Box<dyn Future<Output = T>>>,
    outcome: Option<T>,
}

impl<T> Sliced<T> {
    pub(crate) fn new(task: impl Future<Output = T> + 'static) -> Self {
        Self { task: Box::pin(task), outcome: None }
    }

    /// Runs up to the next pause, unless the work is done.
    pub(crate) fn work(&mut self) -> Option<&T> {
        if self.outcome.is_none()
            && let Poll::Ready(outcome) =
                self.task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.outcome = Some(outcome);
        }
        self.outcome()
    }

    pub(crate) fn outcome(&self) -> Option<&T> {
        self.outcome.as_ref()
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

impl crate::Timeline {
    /// [`go_to`](Self::go_to), with pauses.
    pub(crate) async fn reach(&mut self, step: u64) -> Result<&crate::World, crate::Error> {
        self.seek(step)?;
        while self.is_seeking() {
            self.work()?;
            if self.is_seeking() {
                pause().await;
            }
        }
        Ok(self.world())
    }
}
