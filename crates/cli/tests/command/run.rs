use sandbox_core::formats::{self, ReadOptions};
use sandbox_core::{Edit, Run};

use crate::*;

#[test]
fn a_run_writes_the_last_frame_a_replay_and_a_summary() {
    let folder = Folder::new();
    let summary = "Simulated 2 steps of grain.txt (3x3), 3 frames.\n";
    folder.sandbox("grain.txt 2").assert().success().stdout(summary).stderr("");
    assert_eq!(folder.read("out.txt"), GRAIN_AT_REST);
    let frames = "\n3 3 3\n.o.\n...\n...\n...\n.o.\n...\n...\n...\n.o.\n";
    assert!(folder.read("replay.html").contains(frames));
}

#[test]
fn a_board_goes_to_out_dat() {
    let folder = Folder::new();
    folder.output("blinker.dat 1 --no-replay");
    assert_eq!(folder.read("out.dat"), BLINKER_TURNED);
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.dat"]);
}

#[test]
fn the_summary_moves_aside_when_the_frame_goes_to_standard_output() {
    let folder = Folder::new();
    let done = folder.sandbox("- 1 --out -").write_stdin(GRAIN).assert().success();
    done.stdout(GRAIN_FALLING).stderr("Simulated 1 steps of standard input (3x3), 2 frames.\n");
}

#[test]
fn a_repeating_world_reaches_the_last_step_there_is() {
    let folder = Folder::new();
    assert_eq!(folder.output("blinker.dat 999999999999999999 --out -"), BLINKER_TURNED);
    assert_eq!(folder.output("blinker.dat 1000000000000000000 --out - --until-stable"), BLINKER);
}

#[test]
fn until_stable_counts_exactly_the_steps_that_changed_something() {
    let folder = Folder::new();
    for fall in [0, 1, 31, 32, 33, 34, 500, 501, 502] {
        folder.write("shaft.txt", format!("{} 1\n0\no\n{}", fall + 1, ".\n".repeat(fall)));
        for limit in [fall / 2, fall, fall + 1, 1_000_000_000] {
            let summary = folder.output(&format!("shaft.txt {limit} --until-stable --no-replay"));
            let steps = fall.min(limit);
            assert!(
                summary.starts_with(&format!("Simulated {steps} steps")),
                "{fall} {limit}: {summary}"
            );
            assert_eq!(folder.read("out.txt").lines().nth(2 + steps), Some("o"));
        }
    }
}

#[test]
fn the_replay_of_a_run_that_stops_early_stops_there_too() {
    let folder = Folder::new();
    assert_eq!(folder.notes("grain.txt 1000000000000 --until-stable"), "");
    assert!(folder.read("replay.html").contains("\n3 3 3\n"));
}

#[test]
fn a_recording_plays_its_edits_even_after_it_has_come_to_rest() {
    let mut recording = formats::read(GRAIN, &ReadOptions::default()).unwrap().recording;
    let another_grain = Edit::Cells(vec![Run { x: 0, y: 0, len: 1, state: 2 }]);
    recording.push_edit(50, another_grain).unwrap();
    let folder = Folder::new();
    folder.write("edited", formats::write_recording(&recording));

    assert_eq!(folder.output("edited 51 --out -"), "3 3\n0\n...\no..\n.o.\n");
    assert!(folder.output("edited 100 --until-stable").starts_with("Simulated 52 steps"));
    assert!(folder.output("edited 49 --until-stable").starts_with("Simulated 2 steps"));
}

#[test]
fn a_replay_past_its_limit_is_an_error_only_when_asked_for() {
    let folder = Folder::new();
    folder.refuses("grain.txt 100000000 --replay long.html", "64 MiB");
    let notes = folder.notes("grain.txt 100000000");
    assert!(notes.starts_with("Warning: ") && notes.contains("64 MiB"), "{notes}");
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.txt"]);
}

#[test]
fn bad_arguments_get_one_line_and_status_1() {
    let folder = Folder::new();
    folder.refuses("", "WORLD");
    folder.refuses("grain.txt", "STEPS");
    folder.refuses("grain.txt ten", "whole number");
    folder.refuses("grain.txt -1", "whole number");
    folder.refuses("grain.txt 1000000000000000001", "limit");
    folder.refuses("grain.txt 99999999999999999999999", "limit");
    folder.refuses("grain.txt 1 --quite", "--quiet");
    folder.refuses("grain.txt 1 --replay a.html --no-replay", "--no-replay");
    folder.refuses("info", "WORLD");
}

#[test]
fn help_and_version_are_not_failures() {
    let folder = Folder::new();
    assert!(folder.output("--help").contains("--until-stable"));
    assert_eq!(folder.output("--version"), concat!("sandbox ", env!("CARGO_PKG_VERSION"), "\n"));
}
