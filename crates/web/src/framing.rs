//! A pass through a run before it is exported, to find the cells that its frames need.

use sandbox_core::{Edit, Error, Recording, Rect, Timeline, World};

pub(crate) struct Framing {
    timeline: Timeline,
    /// Those after the one that the timeline is heading for.
    steps: Box<dyn Iterator<Item = u64>>,
    needed_by: fn(&World) -> Rect,
    /// What the frames so far need.
    pub window: Rect,
}

impl Framing {
    /// Looks at the timeline's target, and then at each of `steps`.
    pub(crate) fn new(
        timeline: Timeline,
        steps: impl Iterator<Item = u64> + 'static,
        needed_by: fn(&World) -> Rect,
    ) -> Self {
        Self { timeline, steps: Box::new(steps), needed_by, window: Rect::default() }
    }

    /// Does a little of the work, and says whether the window is now final.
    pub(crate) fn work(&mut self) -> Result<bool, Error> {
        if self.timeline.is_seeking() {
            return self.timeline.work().map(|()| false);
        }
        let world = self.timeline.world();
        if world.extent().width > 0 {
            self.window = self.window.union((self.needed_by)(world));
        }
        self.steps.next().map_or(Ok(true), |step| self.timeline.seek(step).map(|()| false))
    }

    pub(crate) fn step(&self) -> u64 {
        self.timeline.step()
    }
}

/// The grid of a run that has the same one throughout, and so needs no such pass.
pub(crate) fn lasting_grid(recording: &Recording) -> Option<Rect> {
    let regrids = |(_, edit): &(u64, Edit)| matches!(edit, Edit::Bound { .. } | Edit::Unbound);
    recording.start().bounds().filter(|_| !recording.edits().iter().any(regrids))
}
