//! A Life cell's step under a B/S rule, taken by the plain board on a copy of its neighbourhood.

use super::life_families::{self, clause, listed};
use super::{Clause, Explained, Explanation, Fate, Patch, Place};
use crate::formats::counted;
use crate::life::{Board, Expanse, Grid, PlainBoard, Rule, Surface};
use crate::{Error, World};

impl Explained for Board {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, place))
    }
}

impl Explained for Expanse {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, place))
    }
}

impl Explained for Surface {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, place))
    }
}

/// The cell that is found at a place, which may be beyond an edge. Where none is, it is that place.
pub(super) fn found_at(grid: Grid, place: Place) -> Place {
    let [left, top] = if grid.is_bounded() { [0, 0] } else { grid.corner() };
    let found = grid.cell_at([place.col.saturating_sub(left), place.row.saturating_sub(top)]);
    found.map_or(place, |[x, y]| Place { row: y + top, col: x + left })
}

fn explain(world: &World, place: Place) -> Explanation {
    let (rule, grid) = world.life_setting().unwrap_or_default();
    let Some(rule) = rule.life_like() else {
        return life_families::explain(world, &rule, grid, place);
    };
    let around = Patch::seen(world, place, 1, |place| found_at(grid, place));
    let mut board = Board::new(3, 3).expect("three is a possible side");
    board.set_rule(rule);
    for (row, cells) in around.rows.iter().enumerate() {
        board.set_row(row, cells.chars().map(|symbol| symbol == 'X'));
    }
    let mut plain = PlainBoard::from(&board);
    let (alive, neighbors) = (board.get(1, 1), plain.count_neighbors(1, 1));
    plain.update();
    let next = Board::from(&plain).get(1, 1);

    let outcome = match (alive, next) {
        (true, true) => "survives",
        (true, false) => "dies",
        (false, true) => "is born",
        (false, false) => "stays dead",
    };
    let state = if alive { "live" } else { "dead" };
    let count = counted(neighbors.into(), "live neighbour");
    let mut notes = Vec::new();
    if around.rows.iter().any(|row| row.contains(' ')) {
        notes.push("Cells outside the board are always dead.".into());
    }
    Explanation {
        place,
        summary: format!("The {state} cell at {place} has {count}, so it {outcome}."),
        clauses: clauses(rule, alive, neighbors, next),
        notes,
        around,
        fate: Fate::Life { alive, neighbors, next },
    }
}

/// Names the case that the step turned out to be. Conway's rule has its four traditional ones.
fn clauses(rule: Rule, alive: bool, neighbors: u8, next: bool) -> Vec<Clause> {
    let counts =
        |alive| listed((0..=8).filter(|n| rule.will_live(alive, *n)).map(|n| n.into()..=n.into()));
    let (survival, birth) = (counts(true), counts(false));
    let (dies, survives, is_born) = (alive && !next, alive && next, !alive && next);
    let survival = (format!("a live cell with {survival} survives"), survives);
    let birth = (format!("a dead cell with {birth} is born"), is_born);
    let cases = if rule == Rule::LIFE {
        let lonely = "a live cell with fewer than 2 live neighbours dies";
        let crowded = "a live cell with more than 3 live neighbours dies";
        let is_lonely = neighbors < 2;
        vec![
            (lonely.into(), dies && is_lonely),
            survival,
            (crowded.into(), dies && !is_lonely),
            birth,
        ]
    } else {
        vec![survival, ("any other live cell dies".into(), dies), birth]
    };
    cases.into_iter().map(|(text, fired)| clause(text, fired)).collect()
}
