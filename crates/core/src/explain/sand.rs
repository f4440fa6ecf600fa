//! A sand cell's part in a step, as seen by a witness to the plain scan.

use super::turns::{Turn, for_each_turn, target};
use super::{Clause, Explained, Explanation, Fate, Patch, Place};
use crate::sand::Element::{self, Empty, Sand, Wall, Water};
use crate::sand::{Event, Grid, Move, PlainGrid, SAND_MOVES, WATER_MOVES};
use crate::{Error, World};

/// What the step did that concerns one cell.
#[derive(Default)]
struct Testimony {
    emitted: bool,
    /// The grid when the scan came to the cell, or passed it.
    found: Option<PlainGrid>,
    visited: bool,
    /// Whether each move that the cell's grain tried was possible.
    tries: Vec<bool>,
    /// The grains that moved into the cell: what, from where, and onto what.
    arrivals: Vec<(Element, Place, Element)>,
    previous: Option<Place>,
    next: Option<Place>,
}

impl Testimony {
    fn of(grid: &Grid, place: Place) -> Self {
        let mut seen = Self::default();
        let mut plain = PlainGrid::from(grid);
        let scan_order = |place: Place| (-place.row, place.col);
        plain.step_before(&mut |now: &PlainGrid, row, col, event| {
            let here = Place::of(row, col);
            match event {
                Event::Emit => seen.emitted |= here == place,
                Event::Visit => {
                    let grain = now.at(row, col).is_grain().then_some(here);
                    if scan_order(here) < scan_order(place) {
                        seen.previous = grain.or(seen.previous);
                        return;
                    }
                    seen.found.get_or_insert_with(|| now.clone());
                    seen.visited |= here == place;
                    seen.next = seen.next.or(grain.filter(|_| here != place));
                }
                Event::Try { possible, .. } if here == place => seen.tries.push(possible),
                Event::Try { candidate, possible } => {
                    if possible && target(here, candidate) == place {
                        seen.arrivals.push((now.at(row, col), here, candidate.onto));
                    }
                }
            }
        });
        seen.found.get_or_insert(plain);
        seen
    }
}

impl Explained for Grid {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, self, place))
    }

    fn holds_grain(&self, world: &World, place: Place) -> bool {
        element_at(world, place).is_some_and(Element::is_grain)
    }

    /// Water may rise through any depth of sand, but never far to the side.
    fn stray(&self) -> u64 {
        1
    }

    fn for_each_turn(&self, each: impl FnMut(Turn)) {
        for_each_turn(self, each);
    }
}

fn explain(frame: &World, grid: &Grid, place: Place) -> Explanation {
    let seen = Testimony::of(grid, place);
    let found = World::from(Grid::from(seen.found.as_ref().expect("the scan passes every cell")));
    let element = element_at(&found, place).expect("the cell is in the grid");
    let moves: &[Move] = match element {
        Sand if seen.visited => &SAND_MOVES,
        Water if seen.visited => &WATER_MOVES,
        _ => &[],
    };
    let taken = seen.tries.iter().position(|&possible| possible);
    let to = (!moves.is_empty()).then(|| taken.map_or(place, |index| target(place, moves[index])));

    let mut clauses: Vec<_> = (moves.iter().enumerate())
        .map(|(index, &candidate)| {
            let (fired, target) = (seen.tries.get(index).copied(), target(place, candidate));
            let reason = fired.map(|_| contents(frame, &found, target)).unwrap_or_default();
            Clause {
                text: wording(candidate),
                fired,
                reason,
                target: Some(target),
                line: line_of(element, index),
            }
        })
        .collect();
    if !moves.is_empty() {
        let fired = taken.is_none().then_some(true);
        clauses.push(Clause {
            text: "stay".into(),
            fired,
            reason: String::new(),
            target: None,
            line: None,
        });
    }

    let summary = match (element, to) {
        (Empty, _) => format!("The cell at {place} is empty when the scan comes to it."),
        (Wall, _) => format!("The wall at {place} never moves."),
        (_, None) => format!("The scan skips {place}: the water there has just had its turn."),
        (_, Some(to)) => {
            let (name, rule) = (element.name(), taken.unwrap_or(moves.len()) + 1);
            let deed = match taken.map(|index| moves[index]) {
                None => "stays".into(),
                Some(Move { onto: Water, .. }) => format!("swaps with the water at {to}"),
                Some(_) => format!("moves to {to}"),
            };
            format!("The {name} at {place} {deed}, by rule {rule}.")
        }
    };
    let Testimony { previous, next, .. } = seen;
    Explanation {
        place,
        summary,
        clauses,
        notes: notes(&seen, element),
        around: Patch::of(&found, place, 1),
        fate: Fate::Sand { element, to, found, previous, next },
    }
}

/// The course's rulebook has the same rules in the same order.
fn line_of(element: Element, index: usize) -> Option<usize> {
    let opening = format!("material {}", element.name());
    Some(crate::rulebook::COURSE.lines().position(|line| line.starts_with(&opening))? + 2 + index)
}

fn element_at(world: &World, Place { row, col }: Place) -> Option<Element> {
    Element::from_state(world.cell(col, row)).filter(|_| world.extent().contains(col, row))
}

fn wording(Move { down, right, onto }: Move) -> String {
    let side = [["left", "", "right"], ["below-left", "below", "below-right"]][down];
    let deed = match (onto, down, right) {
        (Water, ..) => "swap with it",
        (_, _, 0) => "move down",
        (_, 0, 1) => "move there, and the scan skips that cell",
        _ => "move there",
    };
    format!("{} is {}: {deed}", side[(right + 1) as usize], onto.name())
}

/// What a rule finds at `target`, and whether the frame showed something else there.
fn contents(frame: &World, found: &World, target: Place) -> String {
    let (Some(was), Some(is)) = (element_at(frame, target), element_at(found, target)) else {
        return "it is outside the grid".into();
    };
    match (was, is) {
        (_, Wall) => "it holds a wall".into(),
        (Empty, Empty) => "it is empty".into(),
        (_, Empty) => format!("it is empty, as its {} left earlier in this step", was.name()),
        _ if was == is => format!("it holds {}", is.name()),
        _ => format!("it holds {}, which came earlier in this step", is.name()),
    }
}

fn notes(seen: &Testimony, element: Element) -> Vec<String> {
    let mut notes = Vec::new();
    if seen.emitted {
        notes.push(format!("An emitter put this {} here before the scan.", element.name()));
    }
    for (index, (grain, from, onto)) in seen.arrivals.iter().enumerate() {
        let when = if index == 0 && !seen.visited { "Just before" } else { "Later in the step" };
        let deed =
            if *onto == Water { "sinks into it, and its water rises" } else { "moves into it" };
        notes.push(format!("{when}, the {} at {from} {deed}.", grain.name()));
    }
    notes
}
