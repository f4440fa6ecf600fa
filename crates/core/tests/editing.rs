//! Edits, undo and redo against a model that keeps whole lists of edits and steps the plain way.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::formats::{ReadOptions, read, write_recording};
use sandbox_core::life::{Board, PlainBoard};
use sandbox_core::sand::{Element, Emitter, Grid, PlainGrid};
use sandbox_core::{Edit, Recording, Rect, Run, Timeline, World};

const SAND: &str = "5 7\n1\n0 5 water\n.o.o...\n.~~o...\n..#....\n....#..\n.......\n";
const LIFE: &str =
    "5 7\n0 1 0 0 0 0 0\n0 0 1 0 0 1 0\n1 1 1 0 0 1 0\n0 0 0 0 0 1 0\n0 0 0 0 0 0 0\n";
const STEPS: u64 = 260;

type Edits = Vec<(u64, Edit)>;

fn recording(text: &str) -> Recording {
    read(text, &ReadOptions::default()).unwrap().recording
}

fn dot(x: i64, y: i64, state: u8) -> Edit {
    Edit::Cells(vec![Run { x, y, len: 1, state }])
}

fn apply(world: &mut World, edit: &Edit) {
    let extent = world.extent();
    let element = |state: u8| Element::from_symbol(b".#o~"[usize::from(state)].into()).unwrap();
    match (world, edit) {
        (world, Edit::Cells(runs)) => {
            for &Run { x, y, len, state } in runs {
                for x in (x..x + len as i64).filter(|&x| extent.contains(x, y)) {
                    match world {
                        World::Sand(grid) => grid.set(y as usize, x as usize, element(state)),
                        World::Board(board) => board.set(y as usize, x as usize, state == 1),
                        _ => unreachable!(),
                    }
                }
            }
        }
        (World::Sand(grid), &Edit::AddEmitter { x, y, state }) if extent.contains(x, y) => {
            let emitter = Emitter { row: y as usize, col: x as usize, element: element(state) };
            grid.add_emitter(emitter).unwrap();
        }
        (World::Sand(grid), Edit::RemoveEmitters(area)) => {
            let old = std::mem::replace(grid, Grid::new(grid.rows(), grid.cols()).unwrap());
            (0..old.rows()).for_each(|row| grid.set_row(row, old.row(row)));
            let kept = old.emitters().iter().filter(|e| !area.contains(e.col as i64, e.row as i64));
            kept.for_each(|emitter| grid.add_emitter(*emitter).unwrap());
        }
        _ => {}
    }
}

fn plain_step(world: &World) -> World {
    match world {
        World::Sand(grid) => {
            let mut plain = PlainGrid::from(grid);
            plain.step();
            Grid::from(&plain).into()
        }
        World::Board(board) => {
            let mut plain = PlainBoard::from(board);
            plain.update();
            Board::from(&plain).into()
        }
        _ => unreachable!(),
    }
}

fn frames_from_the_start(start: &World, edits: &Edits, last: u64) -> Vec<World> {
    let mut frames: Vec<World> = Vec::new();
    for step in 0..=last {
        let mut world = frames.last().map_or_else(|| start.clone(), plain_step);
        edits.iter().filter(|(at, _)| *at == step).for_each(|(_, edit)| apply(&mut world, edit));
        frames.push(world);
    }
    frames
}

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    FinishChange,
    GoTo(u64),
    Nudge(i64),
    AbandonSeek(u64),
    Idle(usize),
    Undo,
    Redo,
    Reopen,
    Fork(u64),
}

fn actions(text: &str) -> impl Strategy<Value = Vec<Action>> + use<> {
    let sand = text == SAND;
    let run = (-2..8i64, -1..6i64, 1..5u64, 0..if sand { 4u8 } else { 2 });
    let cells =
        prop::collection::vec(run.prop_map(|(x, y, len, state)| Run { x, y, len, state }), 1..4);
    let emitter =
        (-1..8i64, 0..5i64, 2..4u8).prop_map(|(x, y, state)| Edit::AddEmitter { x, y, state });
    let removal =
        (0..7i64).prop_map(|x| Edit::RemoveEmitters(Rect { x, y: 0, width: 3, height: 4 }));
    let edit = prop_oneof![3 => cells.prop_map(Edit::Cells), u32::from(sand) => emitter, u32::from(sand) => removal];
    let action = prop_oneof![
        6 => edit.prop_map(Action::Edit),
        3 => Just(Action::FinishChange),
        4 => (0..=STEPS).prop_map(Action::GoTo),
        3 => (-2..=2i64).prop_map(Action::Nudge),
        1 => (0..=STEPS).prop_map(Action::AbandonSeek),
        3 => (1..40usize).prop_map(Action::Idle),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => Just(Action::Reopen),
        1 => (0..=STEPS).prop_map(Action::Fork),
    ];
    prop::collection::vec(action, 1..50)
}

/// Every version of the edits, and which of them is current.
#[derive(Default)]
struct Model {
    earlier: Vec<Edits>,
    edits: Edits,
    later: Vec<Edits>,
    in_change: bool,
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_mix_of_edits_seeks_undo_and_redo_equals_running_the_final_recording(
        (text, actions) in prop::sample::select(vec![SAND, LIFE]).prop_flat_map(|t| (Just(t), actions(t))),
        budget in prop::sample::select(vec![0, 9_000, 1 << 28]),
    ) {
        let start = recording(text).start().clone();
        let mut timeline = Timeline::with_budget(recording(text), budget);
        let mut model = Model::default();
        for action in actions {
            match action {
                Action::Edit(edit) => {
                    if !std::mem::replace(&mut model.in_change, true) {
                        model.earlier.push(model.edits.clone());
                    }
                    model.later.clear();
                    model.edits.retain(|(step, _)| *step <= timeline.step());
                    model.edits.push((timeline.step(), edit.clone()));
                    timeline.edit(edit).unwrap();
                }
                Action::FinishChange => {
                    model.in_change = false;
                    timeline.finish_change();
                }
                Action::GoTo(step) => timeline.seek(step).unwrap(),
                Action::Nudge(by) => timeline.seek(timeline.step().saturating_add_signed(by)).unwrap(),
                Action::AbandonSeek(step) => {
                    timeline.seek(step).unwrap();
                    timeline.work().unwrap();
                    timeline.seek(timeline.step()).unwrap();
                }
                Action::Idle(slices) => (0..slices).for_each(|_| timeline.work().unwrap()),
                Action::Undo => {
                    model.in_change = false;
                    if let Some(edits) = model.earlier.pop() {
                        model.later.push(std::mem::replace(&mut model.edits, edits));
                    }
                    timeline.undo();
                }
                Action::Redo => {
                    model.in_change = false;
                    if let Some(edits) = model.later.pop() {
                        model.earlier.push(std::mem::replace(&mut model.edits, edits));
                    }
                    timeline.redo();
                }
                Action::Reopen => {
                    let saved = recording(&write_recording(&timeline.bookmark()));
                    prop_assert_eq!(saved.playhead(), timeline.step());
                    let step = saved.playhead();
                    timeline = Timeline::with_budget(saved, budget);
                    timeline.seek(step).unwrap();
                    model = Model { edits: model.edits, ..Model::default() };
                }
                Action::Fork(step) => {
                    let expected = frames_from_the_start(&start, &model.edits, step).pop().unwrap();
                    let mut fork = timeline.fork(step).unwrap();
                    prop_assert_eq!(fork.go_to(step).unwrap(), &expected);
                }
            }
            let step = timeline.target();
            let expected = frames_from_the_start(&start, &model.edits, step).pop().unwrap();
            prop_assert_eq!(timeline.go_to(step).unwrap(), &expected);
            prop_assert_eq!(timeline.recording().edits(), &model.edits);
            prop_assert_eq!(timeline.can_undo(), !model.earlier.is_empty());
            prop_assert_eq!(timeline.can_redo(), !model.later.is_empty());
        }
        let frames = frames_from_the_start(&start, &model.edits, STEPS + 100);
        for (step, expected) in frames.iter().enumerate().rev() {
            prop_assert_eq!(timeline.go_to(step as u64).unwrap(), expected);
        }
    }
}

#[test]
fn an_edit_far_into_a_settled_run_is_in_reach_from_both_sides() {
    let far = 10u64.pow(15);
    let mut timeline = Timeline::new(recording("3 1\n0\no\n.\n.\n"));
    timeline.go_to(far).unwrap();
    timeline.edit(dot(0, 0, Element::Water as u8)).unwrap();
    assert_eq!(timeline.go_to(2 * far).unwrap().cell(0, 1), Element::Water as u8);
    assert_eq!(timeline.repeat().map(|repeat| repeat.from), Some(far + 1));
    assert_eq!(timeline.go_to(far - 1).unwrap().population(), 1);

    timeline.go_to(far + 5).unwrap();
    let mut reopened = Timeline::new(timeline.bookmark());
    assert_eq!(reopened.go_to(3 * far).unwrap().population(), 2);
}

#[test]
fn a_bookmark_reopens_in_one_slice_even_after_an_edit_there_is_undone() {
    let mut timeline = Timeline::new(recording(include_str!("../../../worlds/skyCity.txt")));
    let expected = timeline.go_to(500).unwrap().clone();
    let mut reopened = Timeline::new(timeline.bookmark());
    reopened.seek(500).unwrap();
    reopened.work().unwrap();
    reopened.edit(dot(5, 5, Element::Wall as u8)).unwrap();
    assert_ne!(reopened.world(), &expected);
    reopened.undo();
    assert!(reopened.step() == 500 && reopened.world() == &expected);
}

#[test]
fn an_edit_that_does_not_suit_the_world_changes_nothing() {
    let mut timeline = Timeline::new(recording(LIFE));
    assert!(timeline.edit(dot(0, 0, 2)).is_err());
    assert!(timeline.edit(Edit::AddEmitter { x: 0, y: 0, state: 2 }).is_err());
    assert_eq!(timeline.recording(), &recording(LIFE));
    assert!(!timeline.can_undo());
}

#[test]
fn a_seek_that_is_given_up_does_not_leave_the_run_long() {
    let mut timeline = Timeline::new(recording(SAND));
    timeline.seek(1_000_000).unwrap();
    assert_eq!(timeline.recording().end(), 1_000_000);
    timeline.seek(0).unwrap();
    assert_eq!(timeline.recording().end(), 600);
}
