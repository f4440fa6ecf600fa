//! What a person changes: nothing by accident, nothing that cannot be stored, and all of it undoable.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::draw::{self, Clip, Held};
use sandbox_core::formats::{self, Format, ReadOptions};
use sandbox_core::limits::{MAX_EDITED_RUNS, MAX_TEXT_BYTES};
use sandbox_core::{About, Edit, Error, Recording, Rect, Run, Timeline, World, random};

const SAND: &str = "3 4\n0\n##..\n#o..\n####\n";
const BLOCK: &str = "x = 2, y = 2\n2o$2o!";

fn world(text: &str) -> World {
    formats::read(text, &ReadOptions::default()).unwrap().recording.start().clone()
}

fn timeline(text: &str) -> Timeline {
    Timeline::new(Recording::new(world(text)))
}

fn text(world: &World) -> String {
    formats::write(world, &About::default(), Format::for_world(world)[0]).unwrap()
}

fn dot(x: i64, y: i64, state: u8) -> Edit {
    Edit::Cells(vec![Run { x, y, len: 1, state }])
}

fn draw_at(timeline: &mut Timeline, step: u64, edit: Edit) {
    timeline.go_to(step).unwrap();
    assert!(timeline.change(vec![edit]).unwrap());
    timeline.finish_change();
}

fn titled(title: &str) -> About {
    let mut about = About::default();
    about.title = title.into();
    about
}

#[test]
fn edits_that_change_no_cell_replace_nothing() {
    for start in [SAND, BLOCK] {
        let mut timeline = timeline(start);
        draw_at(&mut timeline, 9, dot(3, 0, 1));
        timeline.go_to(2).unwrap();
        let before = timeline.recording().clone();
        let area = Rect { x: 0, y: 0, width: 2, height: 2 };
        let clip = Clip::copy(timeline.world(), area).unwrap();
        let put_back = Held::new(timeline.world(), area).put(&clip, [0, 0]).unwrap();
        let far = 1 << 40;
        for edits in [put_back, vec![dot(0, 0, 1)], vec![dot(far, 1, 1), dot(far, 1, 0)], vec![]] {
            assert_eq!(timeline.change(edits), Ok(false));
            assert_eq!(timeline.recording(), &before);
        }
    }
}

#[test]
fn a_change_with_one_bad_edit_makes_none() {
    let mut timeline = timeline(BLOCK);
    assert!(timeline.change(vec![dot(5, 5, 1), dot(6, 6, 2)]).is_err());
    assert_eq!((timeline.world(), timeline.can_undo()), (&world(BLOCK), false));
}

#[test]
fn a_cancelled_change_leaves_what_could_be_redone() {
    let mut timeline = timeline(SAND);
    draw_at(&mut timeline, 0, dot(3, 0, 1));
    let drawn = timeline.recording().clone();
    timeline.undo();
    timeline.change(vec![dot(2, 0, 1)]).unwrap();
    assert!(timeline.cancel_change() && !timeline.cancel_change());
    assert_eq!((timeline.world(), timeline.can_undo()), (&world(SAND), false));
    timeline.redo();
    assert_eq!((timeline.recording(), timeline.can_redo()), (&drawn, false));
}

#[test]
fn flipping_a_whole_world_again_and_again_does_not_grow_its_recording() {
    let start = World::from(random::grid(40, 40, [2, 20, 20], 1).unwrap());
    let (mut timeline, all) = (Timeline::new(Recording::new(start.clone())), start.extent());
    for _ in 0..70 {
        let flipped = Clip::copy(timeline.world(), all).unwrap().flipped_horizontally();
        let edits = Held::new(timeline.world(), all).put(&flipped, [0, 0]).unwrap();
        assert_eq!(timeline.change(edits), Ok(true));
        timeline.finish_change();
        assert_eq!(timeline.recording().edits().len(), 2);
    }
    assert_eq!(timeline.world(), &start);
    (0..70).for_each(|_| timeline.undo());
    assert_eq!(timeline.recording(), &Recording::new(start));
}

#[test]
fn drawing_stops_while_the_recording_still_fits_a_file() {
    let mut timeline =
        Timeline::new(Recording::new(random::grid(8192, 8192, [0; 3], 0).unwrap().into()));
    let longest = |state| Run { x: 7000, y: 8191, len: 1000, state };
    assert_eq!(timeline.change(vec![Edit::Cells(vec![longest(1); MAX_EDITED_RUNS])]), Ok(true));
    assert_eq!(timeline.change(vec![dot(0, 0, 1)]), Err(Error::TooManyEdits));
    // A start and a keyframe of noise take a third of a character a cell each.
    let frames = 2 * 8192 * 8192 / 3;
    assert!(formats::write_recording(timeline.recording()).len() + frames < MAX_TEXT_BYTES);
}

#[test]
fn a_stored_recording_opens_even_past_the_limit_on_files() {
    let recording = Recording::new(world(SAND));
    let padding = format!("{}\neof", " ".repeat(MAX_TEXT_BYTES));
    let long = formats::write_recording(&recording).replace("\neof", &padding);
    assert!(formats::read(&long, &ReadOptions::default()).is_err());
    assert_eq!(formats::read_stored_recording(&long).unwrap(), recording);
}

#[test]
fn a_piece_in_hand_uncovers_what_it_lay_on() {
    let mut timeline = timeline("3 3\n0\n.~.\n##o\n...\n");
    let area = Rect { x: 0, y: 1, width: 3, height: 1 };
    let (mut held, mut clip) =
        (Held::new(timeline.world(), area), Clip::copy(timeline.world(), area).unwrap());
    for (at, expected) in [([1, 0], ".#.\n.#.\n.o.\n"), ([0, 1], ".~.\no##\n...\n")] {
        clip = clip.rotated().unwrap();
        timeline.change(held.put(&clip, at).unwrap()).unwrap();
        held.lies_at(&clip, at);
        assert_eq!(text(timeline.world()), format!("3 3\n0\n{expected}"));
    }
}

#[test]
fn a_spell_of_restarts_is_one_change_and_loses_nothing_on_the_way() {
    let mut timeline = timeline(SAND);
    draw_at(&mut timeline, 0, dot(3, 0, 1));
    draw_at(&mut timeline, 9, dot(2, 0, 3));
    let before = timeline.recording().clone();
    assert_eq!(timeline.restart(world(BLOCK), titled("Block")), Some(1));
    assert_eq!(timeline.restart(world("1 4\n0\no...\n"), titled("Row")), Some(0));
    assert_eq!(text(timeline.go_to(9).unwrap()), "1 4\n0\no.~.\n");
    let after = timeline.recording().clone();
    timeline.undo();
    assert_eq!(timeline.recording(), &before);
    timeline.redo();
    assert_eq!((timeline.recording(), after.about().title.as_str()), (&after, "Row"));
    (0..3).for_each(|_| timeline.undo());
    assert_eq!(timeline.recording(), &Recording::new(world(SAND)));
}

#[test]
fn restarting_from_the_same_frame_is_no_change() {
    let mut timeline = timeline(SAND);
    timeline.restart(world(BLOCK), About::default());
    assert_eq!(timeline.restart(world(SAND), About::default()), None);
    assert!(!timeline.can_undo() && !timeline.can_redo());
}

#[test]
fn undoing_a_restart_keeps_a_name_that_was_given_since() {
    let mut timeline = timeline(SAND);
    timeline.restart(world(BLOCK), About::default());
    timeline.set_title("Mine");
    timeline.undo();
    assert_eq!(timeline.recording().about().title, "Mine");
}

#[test]
fn what_was_drawn_is_carried_over_with_its_emitters_and_its_rule() {
    let (before, after) = ("1 4\n1\n0 0 sand\n#o..\n", "1 4\n1\n0 3 water\n.~~.\n");
    let mut other = world("2 4\n1\n0 0 sand\n#o.#\n####\n");
    assert!(draw::carry_over(&world(before), &world(after), &mut other));
    assert_eq!(text(&other), "2 4\n1\n0 3 water\n.~~#\n####\n");
    assert!(!draw::carry_over(&world(before), &world(after), &mut world("1 3\n0\n...\n")));

    let mut other = world("x = 4, y = 2\n2obo$2o!");
    assert!(draw::carry_over(
        &world(BLOCK),
        &world("x = 2, y = 2, rule = B2/S\nbo$2o!"),
        &mut other
    ));
    assert_eq!(other, world("x = 4, y = 2, rule = B2/S\nbobo$2o!"));
    assert!(!draw::carry_over(&world(BLOCK), &world(BLOCK), &mut world(SAND)));
}

#[derive(Clone, Debug)]
enum Action {
    Change(Vec<Edit>),
    Restart(u64),
    Finish,
    Cancel,
    Undo,
    Redo,
    GoTo(u64),
    Reopen,
}

fn action() -> impl Strategy<Value = Action> {
    let fill =
        (-1..4i64, -1..4i64, 1..7u64, 1..7u64, 0..4u8).prop_map(|(x, y, width, height, state)| {
            Edit::Fill { area: Rect { x, y, width, height }, state }
        });
    let edit =
        prop_oneof![fill, (0..5i64, 0..5i64, 0..4u8).prop_map(|(x, y, state)| dot(x, y, state))];
    prop_oneof![
        6 => prop::collection::vec(edit, 1..3).prop_map(Action::Change),
        2 => (0..3u64).prop_map(Action::Restart),
        3 => Just(Action::Finish),
        1 => Just(Action::Cancel),
        2 => Just(Action::Undo),
        2 => Just(Action::Redo),
        3 => (0..12u64).prop_map(Action::GoTo),
        1 => Just(Action::Reopen),
    ]
}

fn frames(recording: &Recording) -> Vec<World> {
    let mut bare = recording.clone();
    bare.set_playhead(0).unwrap();
    let mut timeline = Timeline::new(bare);
    (0..16).map(|step| timeline.go_to(step).unwrap().clone()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default()
    })]

    /// The twin makes every edit in the plain way, and so never drops one that is painted out.
    #[test]
    fn changes_give_the_frames_of_plain_edits_and_undo_to_the_start(
        actions in prop::collection::vec(action(), 1..40),
    ) {
        let noise = |seed| World::from(random::grid(5, 5, [10, 20, 20], seed).unwrap());
        let mut timeline = Timeline::new(Recording::new(noise(0)));
        let mut first = timeline.recording().clone();
        for action in actions {
            match action {
                Action::Change(edits) => {
                    let (step, before) = (timeline.step(), timeline.world().clone());
                    let mut twin = timeline.fork(step).unwrap();
                    let untouched = frames(twin.recording());
                    twin.go_to(step).unwrap();
                    edits.iter().for_each(|edit| twin.edit(edit.clone()).unwrap());
                    let changes = twin.world() != &before;
                    prop_assert_eq!(timeline.change(edits), Ok(changes));
                    let expected = if changes { frames(twin.recording()) } else { untouched };
                    prop_assert_eq!(frames(timeline.recording()), expected);
                }
                Action::Restart(seed) => {
                    timeline.restart(noise(seed), About::default());
                    prop_assert_eq!(&frames(timeline.recording())[0], &noise(seed));
                }
                Action::Finish => timeline.finish_change(),
                Action::Cancel => drop(timeline.cancel_change()),
                Action::Undo => timeline.undo(),
                Action::Redo => timeline.redo(),
                Action::GoTo(step) => timeline.seek(step).unwrap(),
                Action::Reopen => {
                    let step = timeline.step();
                    timeline = Timeline::new(timeline.bookmark());
                    timeline.seek(step).unwrap();
                    first = timeline.recording().clone();
                }
            }
            let (step, all) = (timeline.target(), frames(timeline.recording()));
            prop_assert_eq!(timeline.go_to(step).unwrap(), &all[step as usize]);
        }
        let last = timeline.recording().clone();
        let mut undone = 0;
        while timeline.can_undo() {
            timeline.undo();
            undone += 1;
        }
        prop_assert_eq!(timeline.recording(), &first);
        (0..undone).for_each(|_| timeline.redo());
        prop_assert_eq!(timeline.recording(), &last);
    }
}
