//! Edits that take many slices: no call has to make them all, and no frame is ever half made.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::life::{Board, Rule, Universe};
use sandbox_core::sand::Grid;
use sandbox_core::{About, Edit, Recording, Rect, Run, Timeline, World, random};
use std::panic::{RefUnwindSafe, UnwindSafe};

fn run_of(start: impl Into<World>, edits: impl IntoIterator<Item = (u64, Edit)>) -> Recording {
    let mut recording = Recording::new(start.into());
    edits.into_iter().for_each(|(step, edit)| recording.push_edit(step, edit).unwrap());
    recording
}

fn fill(x: i64, y: i64, width: u64, height: u64, state: u8) -> Edit {
    Edit::Fill { area: Rect { x, y, width, height }, state }
}

fn bound(side: u64, wraps: bool) -> Edit {
    Edit::Bound { window: Rect { x: -1, y: -2, width: side, height: side }, wraps }
}

fn scattered(runs: usize, seed: u64) -> Edit {
    let run = |i: u64| {
        let hash = (i + seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20;
        let (x, y) = (hash % 17, hash / 17 % 19);
        Run { x: x as i64, y: y as i64, len: 1, state: (hash >> 30 & 1) as u8 }
    };
    Edit::Cells((0..runs as u64).map(run).collect())
}

/// The frames up to `last`, with each edit made whole and at once.
fn frames(recording: &Recording, last: u64) -> Vec<World> {
    let mut world = recording.start().clone();
    let frame = |step| {
        world.advance(u64::from(step > 0)).unwrap();
        let mut by_hand = Timeline::new(Recording::new(world.clone()));
        let edits = recording.edits().iter().filter(|(at, _)| *at == step);
        edits.for_each(|(_, edit)| by_hand.edit(edit.clone()).unwrap());
        world = by_hand.world().clone();
        world.clone()
    };
    (0..=last).map(frame).collect()
}

fn slices_to(timeline: &mut Timeline, step: u64) -> usize {
    timeline.seek(step).unwrap();
    (0..).take_while(|_| timeline.is_seeking() && timeline.work().is_ok()).count()
}

/// Worlds with edits of one step, and the fewest slices that those may take.
fn heavy_cases() -> Vec<(World, Vec<Edit>, usize)> {
    let many = |count: i64, edit: &dyn Fn(i64) -> Edit| (0..count).map(edit).collect::<Vec<_>>();
    let fills = many(200, &|i| fill(i, i, 1800, 1800, (i % 2) as u8));
    let soup = || World::from(random::board(40, 40, 40, 1).unwrap());
    let rules = [Rule::LIFE, "B36/S23".parse().unwrap()];
    let emitters = many(400, &|i| match i % 2 {
        0 => Edit::AddEmitter { x: i % 20, y: i % 7, state: 2 },
        _ => Edit::RemoveEmitters(Rect { x: i % 13, y: 0, width: 1, height: 9 }),
    });
    vec![
        (Grid::new(2048, 2048).unwrap().into(), fills.clone(), 60),
        (Board::new(2048, 2048).unwrap().into(), fills.clone(), 60),
        (Universe::new(Rule::LIFE).into(), fills, 20),
        (Board::new(8192, 8192).unwrap().into(), vec![fill(-3, -3, 8190, 9000, 1)], 8),
        (soup(), vec![scattered(100_000, 0)], 40),
        (Universe::new(Rule::LIFE).into(), vec![scattered(100_000, 0)], 40),
        (soup(), many(200, &|i| if i % 2 == 0 { Edit::Unbound } else { bound(40, true) }), 200),
        (soup(), many(200, &|i| Edit::SetRule(rules[i as usize % 2])), 200),
        (Grid::new(20, 20).unwrap().into(), emitters, 200),
    ]
}

#[test]
fn opening_makes_the_edits_of_step_0_in_slices_with_progress() {
    for (start, edits, fewest) in heavy_cases() {
        let recording = run_of(start, edits.into_iter().map(|edit| (0, edit)));
        let mut opening = Timeline::in_slices(recording.clone(), 0);
        let mut shares = vec![0.0];
        while opening.work().is_none() {
            shares.push(opening.progress());
        }
        assert!(shares.len() >= fewest, "{} slices", shares.len());
        assert!(shares.is_sorted_by(|a, b| a < b) && shares[shares.len() - 1] > 0.8);
        assert!(opening.finish().world() == &frames(&recording, 0)[0]);
    }
}

#[test]
fn a_later_step_is_made_in_slices_on_the_way_there_and_on_the_way_back() {
    for (start, edits, fewest) in heavy_cases() {
        let recording = run_of(start, edits.into_iter().map(|edit| (5, edit)));
        let all = frames(&recording, 6);
        let mut timeline = Timeline::with_budget(recording, 0);
        for step in [6, 5] {
            assert!(slices_to(&mut timeline, step) >= fewest);
            assert!(timeline.world() == &all[step as usize]);
        }
        timeline.go_to(4).unwrap();
        timeline.seek(5).unwrap();
        (0..fewest / 2).for_each(|_| timeline.work().unwrap());
        assert!(timeline.edits_made().is_some_and(|share| share > 0.0 && share < 1.0));
        assert!(timeline.step() == 4 && timeline.world() == &all[4]);
    }
}

#[test]
fn a_deep_undo_is_prepared_in_slices_while_the_run_stays_as_it_is() {
    let recording = run_of(Grid::new(20, 20).unwrap(), [(0, scattered(100_000, 0))]);
    let mut timeline = Timeline::new(recording);
    let mut versions = vec![timeline.world().clone()];
    for x in 0..2 {
        timeline.change(vec![fill(x, 0, 1, 1, 3)]).unwrap();
        timeline.finish_change();
        versions.push(timeline.world().clone());
    }
    let mut travel = |redo, from: usize, to: usize| {
        let mut slices = 0;
        while timeline.prepare_undo(redo).is_some() {
            assert_eq!(timeline.world(), &versions[from]);
            slices += 1;
        }
        if redo {
            timeline.redo()
        } else {
            timeline.undo()
        }
        assert_eq!(timeline.world(), &versions[to]);
        slices
    };
    // The change last made or undone has its frame at hand.
    assert_eq!(travel(false, 2, 1), 0);
    assert!(travel(false, 1, 0) >= 40);
    assert_eq!(travel(true, 0, 1), 0);
    assert!(travel(true, 1, 2) >= 40);
}

#[test]
fn nothing_makes_frame_0_a_second_time() {
    let recording = run_of(Grid::new(20, 20).unwrap(), [(0, scattered(100_000, 0))]);
    let mut timeline = Timeline::with_budget(recording, 0);
    // Holding it keeps its place in memory from being used again.
    let holder = timeline.fork(0).unwrap();
    let is_the_first = |timeline: &Timeline| std::ptr::eq(timeline.world(), holder.world());
    assert!(is_the_first(&timeline));
    timeline.go_to(9).unwrap();
    assert!(is_the_first(&timeline.fork(0).unwrap()));
    assert!(slices_to(&mut timeline, 0) == 1 && is_the_first(&timeline));
    timeline.change(vec![fill(0, 0, 1, 1, 3)]).unwrap();
    assert!(timeline.cancel_change() && is_the_first(&timeline));
    timeline.restart(Grid::new(2, 2).unwrap().into(), About::default());
    assert!(timeline.cancel_change() && is_the_first(&timeline));
}

#[test]
fn a_keyframe_gets_its_later_edits_in_slices_and_stays_a_shortcut() {
    let mut timeline =
        Timeline::new(Recording::new(random::board(300, 300, 40, 1).unwrap().into()));
    timeline.go_to(400).unwrap();
    let mut reopened = Timeline::with_budget(timeline.bookmark(), 0);
    reopened.go_to(400).unwrap();
    reopened.edit(scattered(100_000, 0)).unwrap();
    let expected = reopened.world().clone();
    reopened.go_to(0).unwrap();
    for mut timeline in [reopened.fork(400).unwrap(), reopened] {
        timeline.seek(400).unwrap();
        let mut steps = Vec::new();
        while timeline.is_seeking() {
            steps.push(timeline.step());
            timeline.work().unwrap();
        }
        assert!(steps.len() >= 40 && steps.iter().all(|step| *step == 0), "{steps:?}");
        assert_eq!(timeline.world(), &expected);
    }
}

#[test]
fn a_slice_of_the_survey_passes_one_edited_step_at_most() {
    let edits = (1..=50).map(|step| (step, scattered(1500, step)));
    let mut timeline = Timeline::new(run_of(Grid::new(20, 20).unwrap(), edits));
    assert_eq!(slices_to(&mut timeline, 50), 50);
}

#[test]
fn a_repeat_after_heavy_edits_is_measured_in_slices() {
    let edits = [(5, scattered(100_000, 0)), (5, fill(0, 0, 20, 20, 0)), (5, fill(0, 0, 1, 1, 2))];
    let mut timeline = Timeline::with_budget(run_of(Grid::new(20, 20).unwrap(), edits), 0);
    timeline.go_to(6).unwrap();
    // Without checkpoints, the search for its first step has to come through step 5 again.
    assert!(slices_to(&mut timeline, 1 << 50) >= 40);
    assert_eq!(timeline.repeat().map(|repeat| (repeat.from, repeat.period)), Some((24, 1)));
}

#[test]
fn a_timeline_can_cross_threads_and_panics() {
    fn check<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    check::<(Timeline, Recording)>();
}

const LAST: u64 = 40;

#[derive(Clone, Debug)]
enum Action {
    Seek(u64),
    Work(usize),
    Change(Edit),
    Prepare(bool, usize),
    Undo,
    Redo,
    Cancel,
    Fork(u64),
    Reopen,
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        4 => (0..6000usize, 0..99u64).prop_map(|(runs, seed)| scattered(runs, seed)),
        2 => (-2..9i64, 0..30u64, 0..2u8).prop_map(|(x, side, state)| fill(x, x, side, side, state)),
        2 => (4..20u64, any::<bool>()).prop_map(|(side, wraps)| bound(side, wraps)),
        1 => Just(Edit::Unbound),
        1 => prop::sample::select(vec!["B3/S23", "B36/S23"])
            .prop_map(|rule| Edit::SetRule(rule.parse().unwrap())),
    ]
}

fn step() -> impl Strategy<Value = u64> {
    prop_oneof![Just(0), Just(5), 0..=LAST]
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => step().prop_map(Action::Seek),
        8 => (1..12usize).prop_map(Action::Work),
        4 => edit().prop_map(Action::Change),
        2 => (any::<bool>(), 1..4usize).prop_map(|(redo, slices)| Action::Prepare(redo, slices)),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => Just(Action::Cancel),
        2 => step().prop_map(Action::Fork),
        1 => Just(Action::Reopen),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn wherever_slices_fall_the_frame_is_true(
        mut edits in prop::collection::vec((step(), edit()), 0..9),
        actions in prop::collection::vec(action(), 1..40),
        budget in prop::sample::select(vec![0, 9_000, 1 << 28]),
    ) {
        edits.sort_by_key(|(step, _)| *step);
        let mut recording = run_of(random::board(16, 16, 40, 1).unwrap(), edits);
        recording.set_end(LAST).unwrap();
        let mut all = frames(&recording, LAST);
        let mut timeline = Timeline::in_slices(recording, budget).finish();
        for action in actions {
            let before = timeline.recording().clone();
            match action {
                Action::Seek(step) => timeline.seek(step).unwrap(),
                Action::Work(slices) => for _ in 0..slices {
                    timeline.work().unwrap();
                    prop_assert_eq!(timeline.world(), &all[timeline.step() as usize]);
                },
                Action::Change(edit) => {
                    timeline.finish_change();
                    timeline.change(vec![edit]).unwrap();
                }
                Action::Prepare(redo, slices) => {
                    (0..slices).for_each(|_| _ = timeline.prepare_undo(redo));
                }
                Action::Undo => timeline.undo(),
                Action::Redo => timeline.redo(),
                Action::Cancel => drop(timeline.cancel_change()),
                Action::Fork(step) => timeline = timeline.fork(step).unwrap(),
                Action::Reopen => {
                    let step = timeline.step();
                    timeline = Timeline::with_budget(timeline.bookmark(), budget);
                    timeline.seek(step).unwrap();
                }
            }
            if before.edits() != timeline.recording().edits() {
                all = frames(timeline.recording(), LAST);
            }
            prop_assert_eq!(timeline.world(), &all[timeline.step() as usize]);
        }
        for step in (0..=LAST).rev().step_by(5) {
            prop_assert_eq!(timeline.go_to(step).unwrap(), &all[step as usize]);
        }
    }
}

#[test]
fn the_largest_world_is_copied_in_one_slice_and_stepped_in_another() {
    let edits = [(0, fill(5, 0, 1, 1, 2)), (30, fill(9, 0, 1, 1, 2))];
    let mut run = Timeline::new(run_of(Grid::new(8192, 8192).unwrap(), edits));
    run.seek(1).unwrap();
    run.work().unwrap();
    assert_eq!(run.step(), 0);
    run.work().unwrap();
    assert_eq!(run.step(), 1);
    for step in [40, 39, 3] {
        assert_eq!(run.go_to(step).unwrap().cell(5, step as i64), 2);
    }
}
