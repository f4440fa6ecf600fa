//! A cell's part in a step under a rulebook, as seen by a witness to the plain scan.

use super::{Clause, Explained, Explanation, Fate, Patch, Place, Turn};
use crate::rulebook::{self, Action, Dice, Event, Grid, Outcome, PlainGrid, RING, Rule, Test};
use crate::{Error, World};

/// What the step did that concerns one cell.
#[derive(Default)]
struct Testimony {
    /// The grid when the scan came to the cell.
    found: Option<PlainGrid>,
    outcomes: Vec<Outcome>,
    /// Where its grain went, if it swapped.
    to: Option<Place>,
    /// What emitters and other cells did to it, a sentence each.
    notes: Vec<String>,
    previous: Option<Place>,
    next: Option<Place>,
}

fn place_of([row, col]: [usize; 2]) -> Place {
    Place::of(row, col)
}

fn name(grid: &PlainGrid, material: u8) -> &str {
    &grid.book.materials()[usize::from(material)].name
}

/// Whether the cell has rules to try when the scan comes to it.
fn has_turn(grid: &PlainGrid, cell: [usize; 2]) -> bool {
    let has_rules = |material| !grid.book.materials()[usize::from(material)].rules.is_empty();
    grid.at(cell).is_some_and(has_rules) && !grid.is_written(cell)
}

impl Testimony {
    fn of(grid: &Grid, cell: [usize; 2]) -> Self {
        let mut seen = Self::default();
        PlainGrid::from(grid).step_before(&mut |now, here, event| {
            let when =
                if seen.found.is_some() { "Later in the step" } else { "Earlier in the step" };
            let actor =
                || format!("the {} at {}", name(now, now.at(here).unwrap_or(0)), place_of(here));
            match event {
                Event::Emit if here == cell => {
                    seen.notes.push("An emitter filled it before the scan.".into())
                }
                Event::Visit if here == cell => seen.found = Some(now.clone()),
                Event::Visit if !has_turn(now, here) => {}
                Event::Visit if seen.found.is_none() => seen.previous = Some(place_of(here)),
                Event::Visit => seen.next = seen.next.or(Some(place_of(here))),
                Event::Try(outcome) if here == cell => seen.outcomes.push(outcome),
                Event::Swap { with } if here == cell => seen.to = Some(place_of(with)),
                Event::Swap { with } if with == cell => {
                    seen.notes.push(format!("{when}, {} swaps with it.", actor()));
                }
                Event::Write { to, material } if to == cell && here != cell => {
                    seen.notes.push(format!(
                        "{when}, {} makes it {}.",
                        actor(),
                        name(now, material)
                    ));
                }
                _ => {}
            }
        });
        seen
    }
}

impl Explained for Grid {
    fn explain(&self, _: &World, place: Place) -> Result<Explanation, Error> {
        let cell = [place.row as usize, place.col as usize];
        let Testimony { found, outcomes, to, mut notes, previous, next } =
            Testimony::of(self, cell);
        let found = found.expect("the scan comes to every cell");
        let material = &self.rulebook().materials()[usize::from(found.at(cell).unwrap_or(0))];
        let rules = if has_turn(&found, cell) { &material.rules[..] } else { &[] };
        let turn = TurnAt { grid: &found, cell, dice: Dice::thrown(self.tick(), cell[0], cell[1]) };
        let outcome = |index| outcomes.get(index).copied();
        let clause =
            |(index, rule): (usize, &_)| turn.clause(rule, index as u32 + 1, outcome(index));
        let clauses = rules.iter().map(|rule| &**rule).enumerate().map(clause).collect();

        let subject = format!("The {} at {place}", material.name);
        let summary = match outcomes.last() {
            _ if material.rules.is_empty() => {
                format!(
                    "When the scan comes to it, the cell at {place} is {}, which has no rules.",
                    material.name
                )
            }
            None => format!("{subject} takes no turn, since a rule has written it in this step."),
            Some(Outcome::Fires) => {
                let number = outcomes.len();
                format!("{subject} {}, by rule {number}.", turn.deed(&rules[number - 1], to))
            }
            Some(_) => format!("{subject} stays, as none of its rules fires."),
        };
        if rules[..outcomes.len()].iter().any(|rule| rule.needs_dice()) {
            notes.insert(0, turn.dice_in_words());
        }
        let to = (!rules.is_empty()).then(|| to.unwrap_or(place));
        let found = World::from(Grid::from(&found));
        let around = Patch::of(&found, place, 1);
        let is_backwards = self.rulebook().is_backwards(self.tick(), cell[0]);
        let fate =
            Fate::Material { name: material.name.clone(), to, found, previous, next, is_backwards };
        Ok(Explanation { place, summary, clauses, notes, around, fate })
    }

    fn holds_grain(&self, world: &World, place: Place) -> bool {
        world.states()[usize::from(world.cell(place.col, place.row))].is_counted
    }

    fn for_each_turn(&self, mut each: impl FnMut(Turn)) {
        let mut current = None;
        PlainGrid::from(self).step_before(&mut |now, here, event| match event {
            Event::Visit => {
                current.take().map(&mut each);
                let (state, from) = (now.at(here).unwrap_or(0), place_of(here));
                current = has_turn(now, here).then_some(Turn { state, from, to: from, made: 0 });
            }
            Event::Swap { with } => {
                current = current.map(|turn| Turn { to: place_of(with), ..turn })
            }
            Event::Write { to, .. } => {
                current = current.map(|it| Turn { made: it.made | it.bit_of(place_of(to)), ..it });
            }
            _ => {}
        });
        current.map(each);
    }
}

/// A turn that is about to be taken.
struct TurnAt<'a> {
    grid: &'a PlainGrid,
    cell: [usize; 2],
    dice: Dice,
}

impl TurnAt<'_> {
    fn clause(&self, rule: &Rule, number: u32, outcome: Option<Outcome>) -> Clause {
        let line = self.grid.book.text().lines().nth(rule.line - 1).unwrap_or_default();
        let words = line.split("//").next().unwrap_or_default().split_whitespace();
        let tests = match outcome {
            Some(Outcome::Fails(index)) => &rule.tests[index..=index],
            Some(_) => &rule.tests[..],
            None => &[],
        };
        let mut findings = Vec::from_iter(tests.iter().map(|test| self.finding(test)));
        if rule.one_in > 1 && matches!(outcome, Some(Outcome::Unlucky | Outcome::Fires)) {
            let roll = self.dice.roll(number, rule.one_in);
            let verdict = if roll == 1 { "" } else { ", and not 1" };
            findings.push(format!("a die of {} shows {roll}{verdict}", rule.one_in));
        }
        let way = |test: &Test| match test.place.neighbors(self.dice) {
            ways if ways.len() == 1 => Some(ways.start),
            _ => self.grid.passing(self.cell, test, self.dice).next(),
        };
        Clause {
            text: Vec::from_iter(words).join(" "),
            fired: outcome.map(|outcome| outcome == Outcome::Fires),
            reason: findings.join("; "),
            target: tests
                .first()
                .or(rule.tests.first())
                .and_then(way)
                .map(|way| self.neighbor(way)),
            line: Some(rule.line),
        }
    }

    fn neighbor(&self, way: usize) -> Place {
        place_of(self.cell).shifted(RING[way][0] as i64, RING[way][1] as i64)
    }

    fn name_at(&self, Place { row, col }: Place) -> Option<&str> {
        Some(name(self.grid, self.grid.at([row as usize, col as usize])?))
    }

    /// What a test finds where it looks.
    fn finding(&self, test: &Test) -> String {
        let is_any = test.place == rulebook::Place::Any;
        let passing = self.grid.passing(self.cell, test, self.dice).next();
        let Some(way) = passing.or(test.place.neighbors(self.dice).next().filter(|_| !is_any))
        else {
            return "no neighbour passes".into();
        };
        let (fixed, held) = (rulebook::Place::name_in_ring(way), self.name_at(self.neighbor(way)));
        let held = held.unwrap_or("outside the grid");
        if test.place.needs_dice() {
            format!("{} means {fixed}, which is {held}", test.place.name())
        } else {
            format!("{fixed} is {held}")
        }
    }

    fn deed(&self, rule: &Rule, to: Option<Place>) -> String {
        match (rule.action, to) {
            (Action::Change { targets, itself }, _) => {
                let ways = rule
                    .tests
                    .iter()
                    .take(1)
                    .flat_map(|it| self.grid.passing(self.cell, it, self.dice));
                let made = targets.map(|material| {
                    let whom = match Vec::from_iter(ways)[..] {
                        [way] => self.neighbor(way).to_string(),
                        ref several => format!("{} neighbours", several.len()),
                    };
                    format!("turns {whom} into {}", name(self.grid, material))
                });
                let become_ =
                    itself.map(|material| format!("becomes {}", name(self.grid, material)));
                Vec::from_iter(made.into_iter().chain(become_)).join(" and ")
            }
            (_, Some(to)) if self.grid.at([to.row as usize, to.col as usize]) == Some(0) => {
                format!("moves to {to}")
            }
            (_, Some(to)) => {
                format!("swaps with the {} at {to}", self.name_at(to).unwrap_or_default())
            }
            (_, None) => "stays".into(),
        }
    }

    fn dice_in_words(&self) -> String {
        let (side, around) = (["left", "right"][self.dice.side()], self.dice.around());
        format!(
            "At tick {} its dice are {:#010x}, so side is {side} and around is {}.",
            self.grid.tick,
            self.dice.0,
            rulebook::Place::name_in_ring(around)
        )
    }
}
