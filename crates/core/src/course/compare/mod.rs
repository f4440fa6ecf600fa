//! Where someone's own simulator goes wrong.
//!
//! Their output is set beside the right run to find the first cell that differs. Then programs
//! with known [mistakes](Mistake) are run, the fewest first, and only one that reproduces every cell
//! of the output is named. An output passes only on evidence: where its step has to be guessed, the
//! report is [undecided](Report::is_undecided).

mod audit;
mod blame;
mod difference;
pub(super) mod imitation;
mod inquiry;
mod mistake;
mod notes;
mod report;
mod search;
mod symptom;
mod timing;

#[cfg(test)]
mod tests;

pub use super::output::Flaw;
pub use difference::Difference;
pub use mistake::Mistake;
pub use report::Report;
pub use symptom::Symptom;

use super::canvas::{Canvas, states_of};
use crate::World;
use crate::course::output::Output;
use crate::error::check_step;
use crate::explain::Place;
use crate::formats::Problem;
use crate::sliced::Sliced;
use std::rc::Rc;

/// Their output, and the work of comparing it with the right run.
///
/// ```
/// use sandbox_core::compare::{Comparison, Mistake};
/// use sandbox_core::formats::{ReadOptions, read};
///
/// let world = read("3 1\n0\no\n.\n.\n", &ReadOptions::default())?.recording;
/// let mut comparison = Comparison::new(world.start(), "3 1\n0\n.\n.\no\n", Some(1))?;
/// while comparison.work().is_none() {}
/// assert_eq!(comparison.report().unwrap().consistent_with, [[Mistake::TopDownScan]]);
/// # Ok::<(), sandbox_core::formats::Problem>(())
/// ```
pub struct Comparison {
    case: Rc<(Canvas, Output)>,
    inquiry: Sliced<Report>,
}

impl Comparison {
    /// Reads what their program made of `world`: a plain replay, a snapshot, a `.dat` board, printed
    /// boards, or a capture of its terminal. `steps` is how many it was told to take, if that is known.
    pub fn new(world: &World, theirs: &str, steps: Option<u64>) -> Result<Self, Problem> {
        check_step(steps.unwrap_or(0)).map_err(|error| Problem::new(error.to_string()))?;
        let start = Canvas::of(world)?;
        let output = Output::read(theirs, &start)?;
        let case = Rc::new((start, output));
        let shared = Rc::clone(&case);
        let inquiry =
            Sliced::new(async move { inquiry::inquire(&shared.0, &shared.1, steps).await });
        Ok(Self { case, inquiry })
    }

    /// Refuses a world that no output can be compared with, as [`new`](Self::new) would.
    #[doc(hidden)]
    pub fn check_world(world: &World) -> Result<(), Problem> {
        Canvas::size_of(world).map(drop)
    }

    /// Does about a millisecond of work, or one step of a large world. Gives the report once it is ready.
    pub fn work(&mut self) -> Option<&Report> {
        self.inquiry.work()
    }

    /// The report, if [`work`](Self::work) has finished it.
    pub fn report(&self) -> Option<&Report> {
        self.inquiry.outcome()
    }

    /// Their frame at one of the report's [steps](Report::steps).
    pub fn their_frame(&self, step: u64) -> Option<World> {
        let (start, output) = &*self.case;
        let index = step.checked_sub(*self.report()?.steps.start())?;
        Some(start.showing(output.frames().nth(index.try_into().ok()?)?))
    }

    /// Each cell in which two frames of this comparison differ, in reading order, with their state.
    #[doc(hidden)]
    pub fn wrong_cells(&self, right: &World, theirs: &World) -> impl Iterator<Item = (Place, u8)> {
        let cols = self.case.0.cols;
        let pairs = states_of(right).into_iter().zip(states_of(theirs)).enumerate();
        let wrong = pairs.filter(|(_, (right, theirs))| right != theirs);
        wrong.map(move |(at, (_, theirs))| (Place::of(at / cols, at % cols), theirs))
    }

    /// What a program with the first set of mistakes shows at the report's [origin](Report::origin).
    pub fn origin_frame(&self) -> Option<World> {
        Some(self.case.0.showing(self.report()?.origin_frame.as_ref()?))
    }
}
