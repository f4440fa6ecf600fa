//! Where and when the dice put a rule to the test. They depend on nothing but the cell and the tick.

use super::Subject;
use crate::course::grading::cases::probe::{Probe, sheet, spots};
use crate::course::grading::scene::{Cell, Scene};
use crate::rulebook::Dice;

/// At how many cells a rule with dice is tried, so that it meets every throw.
const THROWS: usize = 48;
/// How many steps a grain may be kept waiting for a rare throw.
const LATEST: u32 = 64;
/// How many such throws are tried, as the grain may be gone by then.
const WAITS: usize = 4;

impl Subject<'_> {
    fn is_lucky(&self, [row, col]: Cell, tick: u32, one_in: u32) -> bool {
        Dice::thrown(tick, row, col).roll(self.id.1 as u32 + 1, one_in) == 1
    }

    /// The cells at which its chance comes up in the first step.
    pub(super) fn lucky(&self, radius: usize) -> impl Iterator<Item = Cell> + Clone {
        spots(radius).filter(|&spot| self.is_lucky(spot, 0, self.rule.one_in))
    }

    /// The chances that it must be told from: one step away, and a tenth and a half of it away.
    fn rivals(&self) -> impl Iterator<Item = u32> + use<> {
        let one_in = self.rule.one_in;
        let gaps = [1, one_in / 10, one_in / 2].into_iter().filter(|&gap| gap > 0);
        let rivals = gaps.flat_map(move |gap| [one_in - gap, one_in.saturating_add(gap)]);
        rivals.filter(move |&rival| rival > 0 && one_in > 1)
    }

    /// The cells at which the dice tell its chance from another.
    fn telling(&self, rival: u32, tick: u32) -> impl Iterator<Item = Cell> {
        let is_lucky = move |spot, one_in| self.is_lucky(spot, tick, one_in);
        spots(2).filter(move |&spot| is_lucky(spot, self.rule.one_in) != is_lucky(spot, rival))
    }

    /// The probe under many throws, and where its chance only just comes up or fails to.
    pub(super) fn throws(&self, base: &Probe) -> Option<Scene> {
        let telling = self.rivals().filter_map(|rival| self.telling(rival, 0).next());
        let mut probes = vec![base.clone(); if self.rule.needs_dice() { THROWS } else { 0 }];
        sheet(&mut probes, telling.chain(self.lucky(2)), self.filler)
    }

    /// Runs that end on a throw which is too rare for any cell to have in the first step.
    pub(super) fn late_throws(&self, base: &Probe) -> Vec<(Scene, u64)> {
        let run = |rival| {
            let at = |tick| self.telling(rival, tick).map(move |spot| (spot, tick));
            (1..LATEST).flat_map(at).take(WAITS).find_map(|(spot, tick)| {
                let scene = base.alone(spot, self.filler);
                self.is_tried(&scene, spot, tick).then(|| (scene, u64::from(tick) + 1))
            })
        };
        // Beside a chance that never comes up, a telling throw is any on which this one does.
        let rivals = self.rivals().take(2).chain([u32::MAX]);
        rivals.filter(|&rival| self.telling(rival, 0).next().is_none()).filter_map(run).collect()
    }
}
