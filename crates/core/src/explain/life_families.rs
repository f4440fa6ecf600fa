//! A cell's step under a Life rule of any family, in that family's terms.

use super::{Clause, Explanation, Fate, Patch, Place};
use crate::formats::counted;
use crate::life::any_rule::{Around, Background, Family, Larger, Marks, Nearest, Table, letter_of};
use crate::life::{AnyRule, Grid};
use crate::{Edit, World};
use std::ops::RangeInclusive;

/// A wider neighbourhood is shown only as far as this.
const MOST_SHOWN: usize = 5;

/// Why the rule decides as it does.
struct Reasons {
    /// What the cell has around it, to follow "has".
    finding: Option<String>,
    neighbors: Option<u32>,
    clauses: Vec<Clause>,
}

pub(super) fn explain(world: &World, rule: &AnyRule, grid: Grid, place: Place) -> Explanation {
    let source = |place| super::life::found_at(grid, place);
    let around = &|right, down| {
        let Place { row, col } = source(place.shifted(down, right));
        world.cell(col, row)
    };
    let is_odd =
        matches!(world.automaton().rule_edit(), Some(Edit::SetAnyRule { is_odd: true, .. }));
    let (state, next) = (around(0, 0), rule.next(is_odd, around));
    let [is_inverted, will_be] = rule.background().inversions(is_odd);
    let as_written = &|right, down| around(right, down) ^ u8::from(is_inverted);
    let Reasons { finding, neighbors, clauses } = match rule.family() {
        Family::Nearest(nearest) => of_nearest(rule, nearest, as_written),
        Family::Larger(larger) => of_larger(larger, as_written, next ^ u8::from(will_be)),
        Family::Table(table) => of_table(table, around),
    };

    let name = |state: u8| rule.states()[usize::from(state)].name();
    let (was, is) = (state ^ u8::from(is_inverted), next ^ u8::from(will_be));
    let outcome = if was == is { "stays so".into() } else { format!("becomes {}", name(is)) };
    let summary = match finding {
        Some(finding) => {
            format!("The cell at {place} is {} and has {finding}, so it {outcome}.", name(was))
        }
        None => format!("The cell at {place} is {}, and {outcome}.", name(was)),
    };
    let patch = Patch::seen(world, place, rule.range().min(MOST_SHOWN) as i64, source);
    let has_edge = patch.rows.iter().any(|row| row.contains(' '));
    let notes = [
        (has_edge, "Cells outside the grid are always as the background is."),
        (rule.range() > MOST_SHOWN, "The picture shows only the nearest of the cells that count."),
        (
            rule.is_hexagonal(),
            "On this grid of hexagons, north-east and south-west are further away than the other directions.",
        ),
        (
            rule.background() != Background::Dead && is_inverted,
            "With B0 the background is alive now, so this frame is drawn inverted: what looks dead is alive.",
        ),
        (
            will_be && !is_inverted,
            "With B0 the background comes alive, so the next frame is drawn inverted.",
        ),
    ];
    let is_alive = |state: u8| match rule.family() {
        Family::Table(_) => state != 0,
        _ => state == 1 || rule.marks().is_some() && state % 2 == 1,
    };
    Explanation {
        place,
        summary,
        clauses,
        notes: notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| (*note).into()).collect(),
        around: patch,
        fate: Fate::Cell { states: [state, next], alive: [state, next].map(is_alive), neighbors },
    }
}

pub(super) fn clause(text: String, fired: bool) -> Clause {
    Clause { text, fired: Some(fired), reason: String::new(), target: None, line: None }
}

/// `cases` are what a dead cell needs to be born, and a live one to survive.
fn cases(
    [birth, survival]: [String; 2],
    state: u8,
    will_live: bool,
    last_state: u8,
) -> Vec<Clause> {
    let dies = if last_state > 1 { "begins to die" } else { "dies" };
    let mut clauses = vec![
        clause(format!("a live cell with {survival} survives"), state == 1 && will_live),
        clause(format!("any other live cell {dies}"), state == 1 && !will_live),
        clause(format!("a dead cell with {birth} is born"), state == 0 && will_live),
    ];
    if last_state > 1 {
        let fading = format!(
            "a dying cell is no neighbour, and is dead after {}",
            counted(usize::from(last_state - 1), "step")
        );
        clauses.push(clause(fading, state > 1));
    }
    clauses
}

fn of_nearest(whole: &AnyRule, rule: &Nearest, around: Around<'_>) -> Reasons {
    let nine = rule.nine(around);
    if whole.to_string().starts_with('W') {
        return of_wolfram(nine >> 6, around(0, 0) == 1, rule.outcome(nine));
    }
    let count = (nine & rule.shape.neighbors()).count_ones();
    let mut finding = counted(count as usize, "live neighbour");
    let needs = match (rule.totals(), rule.halves()) {
        (Some(totals), _) => totals.map(|counts| {
            let counts = (0..=8).filter(|count| counts >> count & 1 == 1);
            listed(counts.map(|count| count..=count))
        }),
        (None, Some(halves)) => {
            finding.extend(
                letter_of(nine).map(|letter| format!(" in the arrangement {count}{letter}")),
            );
            let [birth, survival] = halves;
            [format!("neighbours as in B{birth}"), format!("neighbours as in S{survival}")]
        }
        (None, None) => {
            let digit = |bit: usize| match (rule.shape.neighbors() | 1 << 4) >> bit & 1 {
                0 => '·',
                _ => ['0', '1'][nine >> bit & 1],
            };
            let rows = [6, 3, 0].map(|row| String::from_iter((row..row + 3).rev().map(digit)));
            finding = format!("the neighbourhood {}, read row by row", rows.join(" "));
            std::array::from_fn(|_| "a neighbourhood that the rule maps to 1".into())
        }
    };
    let state = if whole.marks().is_some() { around(0, 0) & 1 } else { around(0, 0) };
    let mut clauses = cases(needs, state, rule.outcome(nine), rule.last_state);
    if whole.marks().is_some() {
        let is_stopped = around(0, 0) == Marks::BOUNDARY
            || state == 1 && rule.states_beside(around) >> Marks::BOUNDARY & 1 == 1;
        if is_stopped {
            clauses.iter_mut().for_each(|clause| clause.fired = None);
        }
        clauses.insert(
            0,
            clause(
                "a boundary cell is never born, and kills any live cell beside it".into(),
                is_stopped,
            ),
        );
        if is_stopped && state == 1 {
            finding = "a boundary cell beside it".into();
        }
    }
    let is_decisive = state < 2 && (whole.marks().is_none() || around(0, 0) != Marks::BOUNDARY);
    Reasons { finding: is_decisive.then_some(finding), neighbors: Some(count), clauses }
}

/// `above` has a binary digit for each of the three cells in the row above.
fn of_wolfram(above: usize, is_alive: bool, will_live: bool) -> Reasons {
    let birth = "a dead cell below three that the rule maps to 1 is born";
    Reasons {
        finding: (!is_alive).then(|| format!("{above:03b} in the row above it")),
        neighbors: Some(above.count_ones()),
        clauses: vec![
            clause("a live cell stays".into(), is_alive),
            clause(birth.into(), !is_alive && will_live),
        ],
    }
}

fn of_larger(rule: &Larger, around: Around<'_>, next: u8) -> Reasons {
    let state = around(0, 0);
    let count = rule.total(around) - u32::from(state == 1 && !rule.counts_itself);
    let itself = if rule.counts_itself && state == 1 { ", counting itself" } else { "" };
    let finding = format!(
        "{} within range {}{itself}",
        counted(count as usize, "live neighbour"),
        rule.range
    );
    let needs = [0, 1].map(|state| listed(rule.written[state].iter().cloned()));
    let clauses = cases(needs, state, next == 1, rule.last_state);
    Reasons { finding: (state < 2).then_some(finding), neighbors: Some(count), clauses }
}

fn of_table(table: &Table, around: Around<'_>) -> Reasons {
    let clause = match table.transitions.as_ref().map(|all| all.first_match(around)) {
        None => clause("the rule's tree leads from these cells to that state".into(), true),
        Some(None) => clause("a cell that no transition matches stays as it is".into(), true),
        Some(Some(transition)) => {
            let line = table.text.lines().nth(transition.line as usize - 1).unwrap_or_default();
            let (text, remark) = line.split_once('#').unwrap_or((line, ""));
            let text = format!(
                "line {} of the table is the first to match: {}",
                transition.line,
                text.trim()
            );
            let [text, reason] =
                [&text, remark.trim()].map(|it| crate::text::problem::visible(it.chars()));
            Clause { reason, ..clause(text, true) }
        }
    };
    Reasons { finding: None, neighbors: None, clauses: vec![clause] }
}

/// "2, 5 or 7 to 9 live neighbours".
pub(super) fn listed(counts: impl Iterator<Item = RangeInclusive<u32>>) -> String {
    let spelled = |it: RangeInclusive<u32>| match (it.start(), it.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    };
    let counts = match counts.map(spelled).collect::<Vec<_>>().as_slice() {
        [] => "no possible number of".into(),
        [only] if only.contains(' ') => only.clone(),
        [only] => format!("exactly {only}"),
        [first @ .., last] => format!("{} or {last}", first.join(", ")),
    };
    counts + " live neighbours"
}
