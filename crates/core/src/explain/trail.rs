//! One grain's path through time.
//!
//! Every move trades the contents of two cells, so a grain is followed forwards by making a step's
//! trades in order, and backwards by making them in reverse.

use super::{Explained, Place, Turn};
use crate::registry::each;
use crate::sliced::{Effort, Sliced};
use crate::{Error, Recording, Timeline, World};

/// The most steps that a grain is followed each way.
const MAX_STEPS: u64 = 4096;
/// The most cells in all the frames of one way: about two seconds of the plain loop.
const MAX_CELLS: u64 = 1 << 28;

/// Where a grain is at each of a stretch of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// The step of the first place.
    pub first_step: u64,
    /// A place for each step. Empty if the cell holds no grain.
    pub places: Vec<Place>,
}

/// The search for a [`Path`], which runs from where the grain was emitted or drawn to where it is
/// drawn over or the run ends. In a long run or a large world it is the part near the playhead.
pub struct Trail(Sliced<Result<Path, Error>>);

impl Trail {
    /// Sets out to follow the grain that is at `place` in the timeline's current frame.
    pub fn new(timeline: &Timeline, place: Place) -> Result<Self, Error> {
        let (step, reach) = (timeline.step(), Self::reach(timeline.world()));
        let reach = if holds_grain(timeline.world(), place) { reach } else { 0 };
        let steps =
            [step.saturating_sub(reach), step, timeline.recording().end().min(step + reach)];
        Ok(Self(Sliced::new(follow(timeline.fork(steps[0])?, steps, place))))
    }

    /// The most steps that a grain of this world is followed each way.
    #[doc(hidden)]
    pub fn reach(world: &World) -> u64 {
        let size = world.extent();
        (MAX_CELLS / size.width.saturating_mul(size.height).max(1)).min(MAX_STEPS)
    }

    /// Does about a millisecond of work, or one step of a large world. Gives the path once it is known.
    pub fn work(&mut self) -> Result<Option<&Path>, Error> {
        self.0.work().map(|outcome| outcome.as_ref().map_err(Error::clone)).transpose()
    }
}

async fn follow(
    mut timeline: Timeline,
    [first, step, last]: [u64; 3],
    place: Place,
) -> Result<Path, Error> {
    let mut effort = Effort::default();
    let mut earlier = Vec::new();
    for at in first..step {
        earlier.push(timeline.reach(at).await?.clone());
        effort.spend(area(timeline.world()) / 16).await;
    }
    if !holds_grain(timeline.reach(step).await?, place) {
        return Ok(Path { first_step: step, places: Vec::new() });
    }

    let (mut places, mut here, mut first_step) = (vec![place], place, step);
    while let Some(world) = &earlier.pop() {
        if is_drawn(timeline.recording(), first_step, here) {
            break;
        }
        here = moves_near(world, here).iter().rev().fold(here, |place, turn| turn.carry(place));
        // An emitted grain comes from a cell that the frame shows empty.
        if !holds_grain(world, here) {
            break;
        }
        places.push(here);
        first_step -= 1;
        effort.spend(area(world)).await;
    }
    places.reverse();

    here = place;
    for at in step..last {
        let world = timeline.reach(at).await?;
        each!(world, it => it.for_each_turn(|turn| here = turn.carry(here)));
        // A rule may have used the grain up.
        if is_drawn(timeline.recording(), at + 1, here)
            || !holds_grain(timeline.reach(at + 1).await?, here)
        {
            break;
        }
        places.push(here);
        effort.spend(area(timeline.world())).await;
    }
    Ok(Path { first_step, places })
}

/// The turns that can have brought a grain to `place`.
fn moves_near(world: &World, place: Place) -> Vec<Turn> {
    let (mut turns, stray) = (Vec::new(), each!(world, it => it.stray()));
    let is_near = |turn: &Turn| turn.to != turn.from && turn.to.col.abs_diff(place.col) <= stray;
    let note = |turn: Turn| turns.extend(Some(turn).filter(is_near));
    each!(world, it => it.for_each_turn(note));
    turns
}

fn holds_grain(world: &World, place: Place) -> bool {
    each!(world, it => it.holds_grain(world, place))
}

/// Whether an edit at `step` sets the cell.
fn is_drawn(recording: &Recording, step: u64, Place { row, col }: Place) -> bool {
    let edits = recording.edits_from(step).iter().take_while(|(at, _)| *at == step);
    edits.flat_map(|(_, edit)| edit.patches()).any(|(area, _)| area.contains(col, row))
}

fn area(world: &World) -> usize {
    let size = world.extent();
    (size.width * size.height) as usize
}
