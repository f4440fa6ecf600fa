//! A Life cell's step, taken by the plain board on a copy of its neighbourhood.

use super::{Clause, Explained, Explanation, Fate, Patch, Place};
use crate::formats::counted;
use crate::life::{Board, PlainBoard, Rule, Universe};
use crate::{Error, World};

impl Explained for Board {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, self.rule(), self.wraps(), place))
    }
}

impl Explained for Universe {
    fn explain(&self, world: &World, place: Place) -> Result<Explanation, Error> {
        Ok(explain(world, self.rule(), false, place))
    }
}

fn explain(world: &World, rule: Rule, wraps: bool, place: Place) -> Explanation {
    let around = Patch::seen(world, place, 1, |Place { row, col }| match world.bounds() {
        Some(grid) if wraps => Place {
            row: row.rem_euclid(grid.height as i64),
            col: col.rem_euclid(grid.width as i64),
        },
        _ => Place { row, col },
    });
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
    let (survival, birth) = (counts(rule, true), counts(rule, false));
    let (dies, survives, is_born) = (alive && !next, alive && next, !alive && next);
    let survival = (format!("a live cell with {survival} live neighbours survives"), survives);
    let birth = (format!("a dead cell with {birth} live neighbours is born"), is_born);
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
    let clause = |(text, fired)| Clause {
        text,
        fired: Some(fired),
        reason: String::new(),
        target: None,
        line: None,
    };
    cases.into_iter().map(clause).collect()
}

/// "2 or 3": the counts with which a cell is alive after the step.
fn counts(rule: Rule, alive: bool) -> String {
    let counts: Vec<_> = (0..=8)
        .filter(|&count| rule.will_live(alive, count))
        .map(|count| count.to_string())
        .collect();
    match counts.as_slice() {
        [] => "no possible number of".into(),
        [only] => format!("exactly {only}"),
        [first @ .., last] => format!("{} or {last}", first.join(", ")),
    }
}
