//! A check for each rule of each material: a grain for which the rule fires, and every near miss.

mod dice;

use super::probe::{Probe, RuleId, Wish, filler, firings, sheet, spots, tries};
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Suite, Task};
use crate::random::Coins;
use crate::rulebook::{Action, Place, Rule, Rulebook, Test};
use crate::text::problem::counted;

/// About how many worlds of a single probe all the rules share. The other probes go on sheets.
const SINGLES: usize = 150;
const MAX_SHEETS: usize = 3;
/// How many neighbourhoods are tried for one in which a rule fires.
const ATTEMPTS: usize = 300;

/// Adds the checks, and gives a probe that fires each rule.
pub(super) fn add(suite: &mut Suite, book: &Rulebook) -> Vec<Probe> {
    let rule_count: usize = book.materials().iter().map(|it| it.rules.len()).sum();
    let singles = (SINGLES / rule_count.max(1)).clamp(1, 16);
    let (filler, mut firing) = (filler(book), Vec::new());
    for (number, material) in (0..).zip(book.materials()) {
        let (mut mixed, mut unreached) = (Vec::new(), 0);
        for (index, rule) in material.rules.iter().enumerate() {
            let subject = Subject { book, id: (number, index), rule, filler };
            let Some((base, spot)) = subject.base() else {
                unreached += 1;
                continue;
            };
            // A probe in which another rule fires would make this check fail for that one's fault.
            let (pure, impure): (Vec<_>, _) =
                subject.variations(&base).into_iter().partition(|probe| {
                    let spot = subject.lucky(probe.radius()).next().unwrap_or(spot);
                    firings(book, &probe.alone(spot, filler)).iter().all(|&it| it == subject.id)
                });
            mixed.extend(subject.scenes(impure, singles / 3));
            let mut scenes = vec![base.alone(spot, filler)];
            scenes.extend(subject.scenes(pure, singles));
            scenes.extend(subject.throws(&base));
            let mut runs = Vec::from_iter(scenes.into_iter().map(|scene| (scene, 1)));
            runs.extend(subject.late_throws(&base));
            let last_steps =
                runs.iter().map(|(scene, steps)| tries(book, scene, *steps as u32 - 1));
            let fires = last_steps.flatten().any(|(_, id, fires)| id == subject.id && fires);
            unreached += usize::from(!fires);
            let name = format!("{} rule {}: {}", material.name, index + 1, subject.wording());
            suite.add_runs(&name, Task::Cells, runs);
            firing.push(base);
        }
        suite.add_steps(&format!("{}: its rules together", material.name), Task::Cells, mixed);
        if number > 0 {
            suite.add_steps(
                &format!("{}: stays when no rule fires", material.name),
                Task::Cells,
                idle(book, number),
            );
        }
        if unreached > 0 {
            suite.notes.push(format!(
                "No world was found that fires {} of {}, so only the random worlds test that.",
                counted(unreached, "rule"),
                material.name
            ));
        }
    }
    firing
}

/// A grain among each other material, and among gaps that are of no use to it.
fn idle(book: &Rulebook, material: u8) -> Vec<Scene> {
    let (filler, lone) = (filler(book), Probe { material, wishes: Vec::new() });
    let among = |other| lone.with((0..8).map(move |neighbor| Wish::in_ring(neighbor, other)));
    let gaps = (0..8).map(|neighbor| lone.with([Wish::in_ring(neighbor, 0)]));
    let mut probes = Vec::from_iter((0..book.materials().len() as u8).map(among).chain(gaps));
    probes.retain(|probe| firings(book, &probe.alone([2, 2], filler)).is_empty());
    let singles = if book.materials().len() > 8 { 0 } else { 8.min(probes.len()) };
    let mut scenes = Vec::from_iter(probes.drain(..singles).map(|it| it.alone([2, 2], filler)));
    scenes.extend(sheet(&mut probes, spots(2), filler));
    scenes
}

/// The rule that is being tested.
struct Subject<'a> {
    book: &'a Rulebook,
    id: RuleId,
    rule: &'a Rule,
    filler: u8,
}

impl Subject<'_> {
    /// Its line in the rulebook.
    fn wording(&self) -> String {
        let line = self.book.text().lines().nth(self.rule.line - 1).unwrap_or("");
        Vec::from_iter(line.split("//").next().unwrap_or(line).split_whitespace()).join(" ")
    }

    /// Whether the step at some tick comes as far as its chance, at one cell.
    fn is_tried(&self, scene: &Scene, spot: Cell, tick: u32) -> bool {
        tries(self.book, scene, tick).iter().any(|it| (it.0, it.1) == (spot, self.id))
    }

    fn materials(&self) -> std::ops::Range<u8> {
        0..self.book.materials().len() as u8
    }

    /// The materials that pass a test, those with the fewest rules first.
    fn passing(&self, test: &Test) -> Vec<u8> {
        let mut passing = Vec::from_iter(self.materials().filter(|&it| test.passes(it)));
        passing.sort_by_key(|&it| self.book.materials()[usize::from(it)].rules.len());
        passing
    }

    /// What a rule's tests ask for. `choose` picks one of so many options.
    fn wishes(&self, rule: &Rule, choose: &mut dyn FnMut(usize) -> usize) -> Vec<Wish> {
        let wish = |test: &Test| {
            let passing = self.passing(test);
            let material = *passing.get(choose(passing.len().max(1)))?;
            Some(match test.place {
                Place::Any => Wish::in_ring(choose(8), material),
                place => Wish::new(place, material),
            })
        };
        rule.tests.iter().filter_map(wish).collect()
    }

    /// A probe for which its tests hold, and where. The plainest is tried first, and then any at random,
    /// as an earlier rule or a neighbour's may be in the way.
    fn base(&self) -> Option<(Probe, Cell)> {
        let (lucky, mut coins) = (Vec::from_iter(self.lucky(2).chain(spots(2)).take(12)), Coins(5));
        (0..ATTEMPTS).zip(lucky.iter().cycle()).find_map(|(attempt, &spot)| {
            let mut choose = |options| if attempt < lucky.len() { 0 } else { coins.below(options) };
            let crowd = (0..8).filter(|_| attempt > ATTEMPTS / 3);
            let mut wishes = Vec::from_iter(
                crowd.map(|it| Wish::in_ring(it, choose(self.materials().len()) as u8)),
            );
            wishes.extend(self.wishes(self.rule, &mut choose));
            let probe = Probe { material: self.id.0, wishes };
            self.is_tried(&probe.alone(spot, self.filler), spot, 0).then_some((probe, spot))
        })
    }

    /// Probes that differ from `base` in one way each, the most telling first.
    fn variations(&self, base: &Probe) -> Vec<Probe> {
        let mut probes = Vec::new();
        // A later rule could fire too, and must not.
        let rules = &self.book.materials()[usize::from(self.id.0)].rules;
        for later in &rules[self.id.1 + 1..] {
            let wishes = self.wishes(later, &mut |_| 0);
            probes.push(Probe { wishes, ..base.clone() }.with(base.wishes.iter().copied()));
        }
        // Each test meets each material.
        for (index, test) in self.rule.tests.iter().enumerate() {
            let own = base.wishes.len() - self.rule.tests.len() + index;
            for material in self.materials() {
                let mut probe = base.clone();
                probe.wishes[own].material = material;
                probes.push(probe);
            }
            if test.place == Place::Any {
                let at = |neighbor| Wish::in_ring(neighbor, base.wishes[own].material);
                for neighbor in 0..8 {
                    let mut probe = base.clone();
                    probe.wishes[own] = at(neighbor);
                    probes.push(probe);
                }
                probes.push(base.with((0..8).map(at)));
            }
        }
        // A swap that goes far has a clear run of each length, and one beyond its reach.
        if let (Action::Swap { reach }, Some(target)) = (self.rule.action, self.rule.tests.first())
        {
            let first = base.wishes[base.wishes.len() - self.rule.tests.len()];
            let run = |length| base.with((2..=length).map(|distance| Wish { distance, ..first }));
            probes.extend(
                (2..=usize::from(reach) + 1).filter(|_| target.place != Place::Any).map(run),
            );
        }
        // No other neighbour matters.
        for material in self.materials().take(4) {
            let before = |neighbor| Probe {
                wishes: vec![Wish::in_ring(neighbor, material)],
                ..base.clone()
            };
            probes
                .extend((0..8).map(|neighbor| before(neighbor).with(base.wishes.iter().copied())));
        }
        probes
    }

    /// The first few probes each alone, and the rest on sheets.
    fn scenes(&self, mut probes: Vec<Probe>, singles: usize) -> Vec<Scene> {
        let mut scenes: Vec<Scene> = Vec::new();
        probes.reverse();
        while let Some(probe) = (scenes.len() < singles).then(|| probes.pop()).flatten() {
            let scene = self.lucky(probe.radius()).next().map(|it| probe.alone(it, self.filler));
            scenes.extend(scene.filter(|scene| !scenes.contains(scene)));
        }
        scenes
            .extend((0..MAX_SHEETS).map_while(|_| sheet(&mut probes, self.lucky(2), self.filler)));
        scenes
    }
}
