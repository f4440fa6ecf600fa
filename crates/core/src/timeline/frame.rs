//! The world at a step, and how a step's edits are made a slice at a time.
//!
//! A frame is always true. Edits that take more than a slice are made in a *draft* beside it, which
//! takes its place when it is finished. To the rest of the timeline that is a step which has stopped
//! half-way, as any step may.

use super::Repeat;
use crate::{Edit, Error, Recording, Rect, World};
use std::sync::Arc;

/// About a millisecond of editing, in words of 64 cells.
const WORDS_PER_SLICE: u64 = 1 << 17;
/// What it costs to begin on an edit or a run, however small.
const OVERHEAD: u64 = 64;
/// Copying a larger world is a slice of its own, as a step of it is long enough already.
const MOST_BYTES_COPIED_IN_PASSING: usize = 8 << 20;

/// The world at a step, that step's edits included. Copies share it until one of them moves on.
#[derive(Clone)]
pub(super) struct Frame {
    pub step: u64,
    pub world: Arc<World>,
    /// The later frame that this one is about to become.
    pub draft: Option<Draft>,
}

/// The world at a step, with perhaps only some of that step's edits.
#[derive(Clone)]
pub(super) struct Draft {
    pub world: Arc<World>,
    pub cursor: Cursor,
}

/// How far the edits of a step have been made.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub step: u64,
    /// The place of the next edit among all of the run's.
    edit: usize,
    /// How many of its runs or rows are done.
    part: usize,
    /// From 0 to 1.
    pub progress: f64,
}

/// All the edits of a run. Undo has them in two lists.
pub(super) type Edits<'a> = [&'a [(u64, Edit)]; 2];

impl Frame {
    pub(super) fn new(step: u64, world: &Arc<World>) -> Self {
        Self { step, world: world.clone(), draft: None }
    }

    pub(super) fn leaps(&self) -> bool {
        self.world.automaton().leaps()
    }

    pub(super) fn world_mut(&mut self) -> &mut World {
        Arc::make_mut(&mut self.world)
    }

    /// Passes over whole laps of a cycle, unless there is no room to move it that far.
    pub(super) fn skip(&mut self, steps: u64, repeat: Repeat) {
        let shift = repeat.shift.map(|cells| cells.saturating_mul((steps / repeat.period) as i64));
        if shift != [0, 0] {
            let Some(moved) = self.world.automaton().shifted(shift) else { return };
            self.world = Arc::new(moved);
        }
        self.step += steps;
        if let Some(clock) = self.world.automaton().clock().filter(|_| steps > 0) {
            self.world_mut().automaton_mut().set_clock(clock.wrapping_add(steps as u32));
        }
    }

    /// Takes up to `steps` steps by the rules alone, and says whether it took any.
    pub(super) fn run(&mut self, steps: u64) -> Result<bool, Error> {
        let is_large = || self.world.automaton().bytes() > MOST_BYTES_COPIED_IN_PASSING;
        if Arc::strong_count(&self.world) > 1 && !self.leaps() && is_large() {
            self.world_mut();
            return Ok(false);
        }
        self.run_at_once(steps)
    }

    fn run_at_once(&mut self, steps: u64) -> Result<bool, Error> {
        let taken = self.world_mut().automaton_mut().advance_slice(steps)?;
        self.step += taken;
        Ok(taken > 0)
    }

    /// Goes one slice towards `target`, but no further than the next edited step.
    pub(super) fn advance(&mut self, recording: &Recording, target: u64) -> Result<(), Error> {
        let (edits, next_edit) = ([recording.edits(), &[]], recording.stretch(self.step).end);
        let most = if self.leaps() { u64::MAX } else { self.world.automaton().steps_per_slice() };
        let steps = most.min(target.min(next_edit) - self.step);
        if self.step + steps < next_edit {
            return self.run(steps).map(drop);
        }
        let mut cursor = Cursor::new(next_edit, recording.edits_through(self.step));
        // Most steps have few edits, and are spared the copy that a draft takes.
        let are_few = { cursor }.go_on(edits, self.world.bounds(), &mut |_| ());
        let before = (!are_few).then(|| self.clone());
        self.run_at_once(steps)?;
        if self.step < next_edit {
            return Ok(());
        } else if let Some(before) = before {
            let world = std::mem::replace(self, before).world;
            self.draft = Some(Draft { world, cursor });
        } else {
            cursor.make(edits, &mut self.world);
        }
        Ok(())
    }

    /// Works on the draft for a slice, and says whether there was one.
    pub(super) fn work_on_draft(&mut self, recording: &Recording) -> bool {
        let Some(draft) = &mut self.draft else { return false };
        if draft.work([recording.edits(), &[]]) {
            *self = Self::new(draft.cursor.step, &draft.world);
        }
        true
    }

    /// Gives up a draft that would take it past `target`, and tells the step that it is sure to reach.
    pub(super) fn stop_at(&mut self, target: u64) -> u64 {
        self.draft.take_if(|draft| draft.cursor.step > target);
        self.draft.as_ref().map_or(self.step, |draft| draft.cursor.step)
    }
}

impl Draft {
    /// `world` is at `step`, and has the first `edits` of the run.
    pub(super) fn new(step: u64, world: &Arc<World>, edits: usize) -> Self {
        Self { world: world.clone(), cursor: Cursor::new(step, edits) }
    }

    /// Makes a slice of the edits, and says whether the world now has them all.
    pub(super) fn work(&mut self, edits: Edits<'_>) -> bool {
        self.cursor.make(edits, &mut self.world)
    }

    /// How many of the run's edits have left their mark on it.
    pub(super) fn edits(&self) -> usize {
        self.cursor.edit + usize::from(self.cursor.part > 0)
    }
}

impl Cursor {
    fn new(step: u64, edit: usize) -> Self {
        Self { step, edit, part: 0, progress: 0.0 }
    }

    fn make(&mut self, edits: Edits<'_>, world: &mut Arc<World>) -> bool {
        self.go_on(edits, world.bounds(), &mut |edit| Arc::make_mut(world).apply(edit))
    }

    /// Hands a slice of the edits to `make`, and says whether that was the last.
    fn go_on(&mut self, edits: Edits<'_>, grid: Option<Rect>, make: &mut dyn FnMut(&Edit)) -> bool {
        let before = |step| edits.map(|list| list.partition_point(|(at, _)| *at < step));
        let [first, end] = [self.step, self.step + 1].map(|step| before(step).iter().sum());
        let mut spent = 0;
        while self.edit < end && spent < WORDS_PER_SLICE {
            let list = usize::from(self.edit >= edits[0].len());
            let edit = &edits[list][self.edit - list * edits[0].len()].1;
            let from = self.part;
            let parts = match (edit, grid) {
                (Edit::Cells(runs), _) => {
                    while self.part < runs.len() && spent < WORDS_PER_SLICE {
                        spent += cost(runs[self.part].area(), grid);
                        self.part += 1;
                    }
                    make(&Edit::Cells(runs[from..self.part].to_vec()));
                    runs.len()
                }
                (&Edit::Fill { area, state }, Some(grid)) => {
                    let all = area.intersection(grid).unwrap_or_default();
                    let height =
                        (WORDS_PER_SLICE / words_across(all)).min(all.height - from as u64);
                    let area = Rect { y: all.y + from as i64, height, ..all };
                    spent += cost(area, Some(grid));
                    self.part += height as usize;
                    make(&Edit::Fill { area, state });
                    all.height as usize
                }
                _ => {
                    spent += match *edit {
                        Edit::Fill { area, .. } => cost(area, None),
                        Edit::AddEmitter { .. } => 0,
                        // It may go through the whole world, and leave another grid.
                        _ => WORDS_PER_SLICE,
                    };
                    make(edit);
                    0
                }
            };
            spent += OVERHEAD;
            if self.part == parts {
                (self.edit, self.part) = (self.edit + 1, 0);
            }
            let done = (self.edit - first) as f64 + self.part as f64 / parts.max(1) as f64;
            self.progress = done / (end - first) as f64;
        }
        self.edit == end
    }
}

/// What it costs to set the cells of an area. Without a grid, only the squares on its border change.
fn cost(area: Rect, grid: Option<Rect>) -> u64 {
    match grid.map(|grid| area.intersection(grid).unwrap_or_default()) {
        Some(area) => OVERHEAD + area.height * words_across(area),
        None => 4 * (OVERHEAD + area.width.saturating_add(area.height).min(WORDS_PER_SLICE)),
    }
}

fn words_across(area: Rect) -> u64 {
    1 + area.width / 64
}
