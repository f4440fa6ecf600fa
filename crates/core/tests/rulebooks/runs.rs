//! A change of rulebook is an edit: it has a step, and is saved, scrubbed and undone.

use crate::*;
use sandbox_core::rulebook::Grid;
use sandbox_core::{Edit, Rect};

fn change_rules(run: &mut Timeline, step: u64, rules: &str) {
    run.go_to(step).unwrap();
    assert_eq!(run.change(vec![run.rulebook_edit(book(rules))]), Ok(true));
    run.finish_change();
}

fn fill(run: &mut Timeline, [x, y]: [i64; 2], state: u8) {
    run.edit(Edit::Fill { area: Rect { x, y, width: 1, height: 1 }, state }).unwrap();
}

fn pictures(run: &mut Timeline, steps: u64) -> Vec<String> {
    (0..=steps).map(|step| picture(run.go_to(step).unwrap())).collect()
}

#[test]
fn new_rules_hold_from_their_step_and_undo_brings_the_old_future_back() {
    let mut run = open(&file("a....", &rules_of_a("right is empty: swap")));
    let first = pictures(&mut run, 4);
    change_rules(&mut run, 2, &rules_of_a("left is empty: swap"));
    let second = ["a....", ".a...", "..a..", ".a...", "a...."];
    assert_eq!(pictures(&mut run, 4), second);
    run.undo();
    assert_eq!(pictures(&mut run, 4), first);
    run.redo();
    assert_eq!(pictures(&mut run, 4), second);
}

#[test]
fn cells_and_emitters_keep_their_material_by_name() {
    let mut run = open(&format!("1 4\n2\n0 0 b\n0 1 c\nbca#\n{}", rules_of_a("")));
    let other = "rulebook U\nmaterial void _\nmaterial A 1\nmaterial wall 2\nmaterial b 3";
    assert_eq!(book(other).lacks(run.world()), ["c"]);
    change_rules(&mut run, 3, other);
    assert!(saved(run.world(), Format::SandWorld).starts_with("1 4\n1\n0 0 b\n3_12\nseed 3\n"));
}

#[test]
fn a_course_world_takes_a_rulebook_in_mid_run_and_is_stored_whole() {
    let mut run = open(&file("~~. ... ... ...", ""));
    change_rules(&mut run, 1, shipped("oil"));
    fill(&mut run, [1, 3], 4);
    change_rules(&mut run, 6, shipped("playground"));
    fill(&mut run, [0, 0], book(shipped("playground")).number_of("termite").unwrap());
    let frames = pictures(&mut run, 9);
    assert!(frames[1].contains('%') && frames[6].contains('&'));

    let mut replay = formats::PlainReplay::new(run.world().extent(), 10, "").unwrap();
    (0..10).for_each(|step| replay.push(run.go_to(step).unwrap()));
    run.go_to(4).unwrap();
    let recordings = [run.recording(), &run.bookmark()].map(formats::write_recording);
    for stored in recordings.into_iter().chain([replay.finish()]) {
        let mut reopened = open(&stored);
        for step in [9, 4, 0, 6] {
            assert_eq!(reopened.go_to(step).unwrap(), run.go_to(step).unwrap(), "step {step}");
        }
    }
}

#[test]
fn a_state_must_be_one_of_the_rulebook_at_its_step() {
    let mut run = open(&file("..", ""));
    change_rules(&mut run, 5, shipped("oil"));
    fill(&mut run, [0, 0], 4);
    let early = formats::write_recording(run.recording()).replace("edit 5 rulebook", "edit 6 x");
    assert!(read(&early).is_err());
    run.go_to(4).unwrap();
    assert!(run.edit(Edit::Fill { area: run.world().extent(), state: 4 }).is_err());
}

#[test]
fn the_tick_runs_on_through_a_rest_however_long() {
    let blank = file(&["........."; 9].join(" "), "");
    let far = 10_u64.pow(15) + 7;
    let mut run = open(&format!("{blank}seed 5\n{}", shipped("coin-toss")));
    let tick = (far + 5) as u32;
    assert_eq!(Grid::of(run.go_to(far).unwrap()).unwrap().tick(), tick);
    let mut near = open(&format!("{blank}seed {tick}\n{}", shipped("coin-toss")));
    for run in [&mut run, &mut near] {
        run.edit(Edit::AddEmitter { x: 4, y: 0, state: 3 }).unwrap();
    }
    assert_eq!(run.go_to(far + 30).unwrap(), near.go_to(30).unwrap());
}

#[test]
fn applying_the_rules_in_force_is_no_change() {
    let mut run = open(&file("o.", shipped("oil")));
    run.go_to(3).unwrap();
    assert_eq!(run.change(vec![run.rulebook_edit(book(shipped("oil")))]), Ok(false));
}

#[test]
fn later_edits_follow_a_retyped_start_by_name_and_by_seed() {
    let mut run = open(&file("...", &rules_of_a("")));
    for (step, state) in [(2, 2), (3, 3)] {
        run.go_to(step).unwrap();
        fill(&mut run, [step as i64 - 2, 0], state);
    }
    change_rules(&mut run, 5, &rules_of_a("// later"));
    fill(&mut run, [2, 0], 4);

    let typed = open(&file("...", "seed 9\nrulebook U\nmaterial empty .\nmaterial c C"));
    assert_eq!(run.restart(typed.world().clone(), Default::default()), Some(1));
    assert_eq!(pictures(&mut run, 5)[2..], ["...", ".C.", ".C.", ".ca"]);
    assert_eq!(Grid::of(run.world()).unwrap().tick(), 14);
}
