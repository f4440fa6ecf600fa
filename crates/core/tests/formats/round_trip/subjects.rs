//! Anything that can be written: worlds on every grid, what is said of them, and edits.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sandbox_core::life::{Board, Rule, Universe};
use sandbox_core::limits::{MAX_GENERATION, MAX_STEP};
use sandbox_core::sand::{Element, Emitter, Grid};
use sandbox_core::{About, Edit, Rect, Run, World};

const ELEMENTS: [Element; 4] = [Element::Empty, Element::Wall, Element::Sand, Element::Water];

/// Pieces of text that mean something to one reader or another, between bars.
const TELLING: &str = "> |```|[code]|[/code]|<pre>|</title>|&amp;|#P 1 2|#R 23/36|#CXRLE Pos=1,1|\
    #Life 1.06|#I :a 0 0|#FRAME|#|!|x = 1, y = 1|x =3D 1|=|o$o!|.O.|2 3|1 1 1|Name: |Author: |[M2]|\
    [[0,1,0]]|xs4_33|sandbox recording 1|eof|sandbox-recording|<script|data-rule=\"B2/S\"|\"|\\| |  |\
    \t|\n|\r|\0|\u{1a}|\u{1b}|\u{a0}|\u{200b}|\u{200d}|\u{2028}|\u{202e}|\u{feff}|a-long-word-of-text";

pub(super) fn texts() -> impl Strategy<Value = String> {
    let telling = select(Vec::from_iter(TELLING.split('|').map(String::from)));
    let pieces = prop_oneof![5 => telling, 1 => any::<char>().prop_map(String::from)];
    prop_oneof![4 => vec(pieces.clone(), 0..3), 1 => vec(pieces, 0..20)].prop_map(|it| it.concat())
}

pub(super) fn abouts() -> impl Strategy<Value = About> {
    let far = select(&[MAX_STEP as u128, MAX_GENERATION, MAX_GENERATION + 1][..]);
    let generations = prop_oneof![Just(0), 0..1000u128, far];
    (texts(), texts(), vec(texts(), 0..4), generations).prop_map(|parts| {
        let mut about = About::default();
        (about.title, about.author, about.comments, about.generation) = parts;
        about
    })
}

fn rules() -> impl Strategy<Value = Rule> {
    let any_rule = "B1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?".prop_map(|rule| rule.parse().unwrap());
    prop_oneof![Just(Rule::LIFE), any_rule]
}

/// Near the origin, or either side of a limit.
fn coordinates() -> impl Strategy<Value = i64> {
    let edges = select(&[1 << 31, 1 << 59, (1 << 59) + MAX_STEP as i64, 1 << 60, 1 << 61][..]);
    let far = (edges, -3..3i64, select(&[1, -1][..]));
    prop_oneof![3 => -40..40i64, 1 => far.prop_map(|(edge, off, sign)| sign * edge + off)]
}

/// Rows of states in runs, some long enough to fill the whole grid.
fn states() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let runs = vec((0..4usize, prop_oneof![1..3usize, 1..400usize]), 1..20);
    let side = |most| prop_oneof![1..4usize, 1..most];
    (side(12usize), side(140usize), runs).prop_map(|(rows, cols, runs)| {
        let mut states = runs.iter().flat_map(|&(state, len)| vec![state; len]).cycle();
        (0..rows).map(|_| states.by_ref().take(cols).collect()).collect()
    })
}

fn grids() -> impl Strategy<Value = World> {
    (states(), vec((0..999usize, 0..999usize, 2..4usize), 0..3)).prop_map(|(states, emitters)| {
        let (rows, cols) = (states.len(), states[0].len());
        let mut grid = Grid::new(rows, cols).unwrap();
        for (row, states) in states.iter().enumerate() {
            grid.set_row(row, states.iter().map(|&state| ELEMENTS[state]));
        }
        for (row, col, state) in emitters {
            let emitter = Emitter { row: row % rows, col: col % cols, element: ELEMENTS[state] };
            grid.add_emitter(emitter).unwrap();
        }
        grid.into()
    })
}

fn boards() -> impl Strategy<Value = World> {
    (states(), rules(), any::<bool>()).prop_map(|(states, rule, wraps)| {
        let mut board = Board::new(states.len(), states[0].len()).unwrap();
        for (row, states) in states.iter().enumerate() {
            board.set_row(row, states.iter().map(|&state| state > 1));
        }
        board.set_rule(rule);
        board.set_wraps(wraps);
        board.into()
    })
}

fn universes() -> impl Strategy<Value = World> {
    let clusters =
        vec((coordinates(), coordinates(), vec((0..9i64, 0..9i64, 1..5u64), 1..6)), 0..3);
    (clusters, rules()).prop_map(|(clusters, rule)| {
        let mut universe = Universe::new(rule);
        for (left, top, runs) in clusters {
            let place = |&(x, y, len)| Run { x: left + x, y: top + y, len, state: 1 };
            universe.paint(&Vec::from_iter(runs.iter().map(place))).unwrap();
        }
        universe.into()
    })
}

pub(super) fn worlds() -> impl Strategy<Value = World> {
    prop_oneof![1 => grids(), 1 => boards(), 2 => universes()]
}

pub(super) fn areas() -> impl Strategy<Value = Rect> {
    (coordinates(), coordinates(), 1..50u64, 1..50u64).prop_map(|(x, y, width, height)| Rect {
        x,
        y,
        width,
        height,
    })
}

/// Edits of every kind, of which each world takes some.
pub(super) fn edits() -> impl Strategy<Value = Edit> {
    let run =
        (areas(), 0..3u8).prop_map(|(at, state)| Run { x: at.x, y: at.y, len: at.width, state });
    prop_oneof![
        vec(run, 0..3).prop_map(Edit::Cells),
        (areas(), 0..4u8).prop_map(|(area, state)| Edit::Fill { area, state }),
        (0..3i64, 0..3i64, 2..4u8).prop_map(|(x, y, state)| Edit::AddEmitter { x, y, state }),
        areas().prop_map(Edit::RemoveEmitters),
        rules().prop_map(Edit::SetRule),
        (areas(), any::<bool>()).prop_map(|(window, wraps)| Edit::Bound { window, wraps }),
        Just(Edit::Unbound),
    ]
}
