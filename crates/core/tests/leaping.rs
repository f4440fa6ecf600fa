//! The timeline of an unbounded world.

use sandbox_core::formats::{ReadOptions, read, write_recording};
use sandbox_core::life::{Rule, Universe};
use sandbox_core::limits::MAX_STEP;
use sandbox_core::{Edit, Error, Recording, Rect, Run, Timeline, World};

const GLIDER: &str = ".X./..X/XXX";
const GUN: &str = "........................X/......................X.X/............XX......XX............XX/\
    ...........X...X....XX............XX/XX........X.....X...XX/XX........X...X.XX....X.X/\
    ..........X.....X.......X/...........X...X/............XX";
const TRILLION: u64 = 1_000_000_000_000;

/// `/` separates rows.
fn runs(picture: &str) -> Vec<Run> {
    let rows = picture.split('/').zip(0..);
    let cells = rows.flat_map(|(row, y)| row.match_indices('X').map(move |(x, _)| (x as i64, y)));
    cells.map(|(x, y)| Run { x, y, len: 1, state: 1 }).collect()
}

fn universe(picture: &str) -> Universe {
    let mut universe = Universe::new(Rule::LIFE);
    universe.paint(&runs(picture)).unwrap();
    universe
}

fn timeline(picture: &str) -> Timeline {
    Timeline::new(Recording::new(universe(picture).into()))
}

fn finish(timeline: &mut Timeline) {
    while timeline.is_busy() {
        timeline.work().unwrap();
    }
}

/// The first step, the period and the shift.
fn identity(timeline: &mut Timeline) -> Option<(u64, u64, [i64; 2])> {
    finish(timeline);
    timeline.repeat().map(|repeat| (repeat.from, repeat.period, repeat.shift))
}

#[test]
fn a_gun_goes_a_trillion_steps_out_and_back_a_step_at_a_time() {
    let mut timeline = timeline(GUN);
    for step in (TRILLION - 40..=TRILLION).rev() {
        // Each lap of 30 steps adds a glider of five cells.
        let laps = step / 30 - 10;
        let mut early = universe(GUN);
        early.advance(step - 30 * laps).unwrap();
        let expected = early.population() + 5 * u128::from(laps);
        assert_eq!(timeline.go_to(step).unwrap().population(), expected);
    }
    assert_eq!(identity(&mut timeline), None);
    assert!(timeline.activity(TRILLION / 2) > timeline.activity(TRILLION / 4));
    assert_eq!(timeline.go_to(0).unwrap(), &universe(GUN).into());
}

#[test]
fn patterns_are_identified() {
    for (picture, expected) in [
        ("XX/XX", Some((0, 1, [0, 0]))),
        ("XX/X.", Some((1, 1, [0, 0]))),
        ("XXXXXXXXXX", Some((2, 15, [0, 0]))),
        (GLIDER, Some((0, 4, [1, 1]))),
        (".X..X/X..../X...X/XXXX.", Some((0, 4, [-2, 0]))),
        ("......X./XX....../.X...XXX", Some((130, 1, [0, 0]))),
        (".XX/XX./.X.", None),
    ] {
        assert_eq!(identity(&mut timeline(picture)), expected, "{picture}");
    }
}

#[test]
fn a_late_end_is_found_once_the_playhead_is_past_it() {
    // The glider meets the block, and both vanish, long after the first search has given up.
    let mut start = universe(GLIDER);
    start.fill(Rect { x: 1_000_003, y: 1_000_003, width: 2, height: 2 }, true).unwrap();
    let mut timeline = Timeline::new(Recording::new(start.into()));
    assert_eq!(identity(&mut timeline), None);
    timeline.go_to(TRILLION).unwrap();
    let (from, period, _) = identity(&mut timeline).unwrap();
    let mut comes_back =
        |step| timeline.go_to(step).unwrap().clone() == *timeline.go_to(step + period).unwrap();
    assert!(from > 4_000_000 && comes_back(from) && !comes_back(from - 1));
}

#[test]
fn rules_and_grids_change_in_the_recording_and_can_be_undone() {
    let mut timeline = timeline(GLIDER);
    let far = (TRILLION / 4) as i64;
    timeline.go_to(TRILLION).unwrap();
    let window = Rect { x: far - 2, y: far - 2, width: 9, height: 7 };
    timeline.edit(Edit::Bound { window, wraps: true }).unwrap();
    timeline.finish_change();
    let torus = timeline.world().clone();
    assert_eq!((torus.topology(), torus.population(), torus.cell(3, 2)), ("torus", 5, 1));
    assert_eq!(timeline.go_to(TRILLION + 252 * TRILLION).unwrap(), &torus);

    timeline.edit(Edit::Unbound).unwrap();
    assert_eq!(timeline.world().extent(), Rect { x: -2, y: -1, width: 3, height: 3 });
    timeline.edit(Edit::SetRule("B/S012345678".parse().unwrap())).unwrap();
    assert_eq!(identity(&mut timeline), Some((253 * TRILLION, 1, [0, 0])));
    let frozen = timeline.go_to(999 * TRILLION).unwrap().clone();

    for recording in [timeline.recording().clone(), timeline.bookmark()] {
        let reread = read(&write_recording(&recording), &ReadOptions::default()).unwrap().recording;
        assert_eq!(reread, recording);
        assert_eq!(Timeline::new(reread).go_to(999 * TRILLION).unwrap(), &frozen);
    }
    timeline.undo();
    assert_eq!(timeline.go_to(505 * TRILLION).unwrap(), &torus);
    timeline.undo();
    assert_eq!(timeline.go_to(2 * TRILLION).unwrap().extent().x, 2 * far);
}

#[test]
fn a_pattern_that_cannot_fit_stops_and_keeps_its_timeline() {
    let mut seeds = universe("XX.X/X..X/.XX.");
    seeds.set_rule("Seeds".parse().unwrap());
    seeds.set_memory_cap(1 << 20);
    let mut timeline = Timeline::new(Recording::new(seeds.clone().into()));
    assert_eq!(timeline.go_to(TRILLION).unwrap_err(), Error::OutOfMemory { cap: 1 << 20 });
    assert!((100..TRILLION).contains(&timeline.step()) && !timeline.is_seeking());
    seeds.advance(50).unwrap();
    assert_eq!(timeline.go_to(50).unwrap(), &World::from(seeds));
}

#[test]
fn a_long_leap_can_be_given_up_at_any_slice() {
    let mut seeds = universe("XX.X/X..X/.XX.");
    seeds.set_rule("Seeds".parse().unwrap());
    let mut timeline = Timeline::new(Recording::new(seeds.clone().into()));
    timeline.seek(TRILLION).unwrap();
    (0..60).for_each(|_| timeline.work().unwrap());
    let reached = timeline.step();
    seeds.advance(reached).unwrap();
    assert_eq!(timeline.go_to(reached).unwrap(), &World::from(seeds));
    assert!(reached > 0 && timeline.recording().end() < TRILLION);
}

#[test]
fn a_ship_in_a_tube_or_a_strip_travels_on() {
    for (text, period, shift) in [
        ("x = 3, y = 3, rule = B3/S23:T0,8\nbo$2bo$3o!", 32, [8, 0]),
        ("x = 3, y = 3, rule = B3/S23:T8,0\nbo$2bo$3o!", 32, [0, 8]),
        ("x = 5, y = 4, rule = B3/S23:P0,20\nbo2bo$o$o3bo$4o!", 4, [-2, 0]),
        ("x = 2, y = 2, rule = /2/3:T0,10\nAB$AB!", 1, [-1, 0]),
    ] {
        let mut timeline = Timeline::new(read(text, &ReadOptions::default()).unwrap().recording);
        let mut frames = vec![timeline.world().clone()];
        for step in 0..400 {
            frames.push(frames[step].clone());
            frames[step + 1].advance(1).unwrap();
        }
        for step in (0..=400).step_by(25).chain((290..=320).rev()) {
            assert_eq!(timeline.go_to(step as u64).unwrap(), &frames[step], "{text}");
        }
        assert_eq!(identity(&mut timeline), Some((0, period, shift)), "{text}");
        let [x, y] = shift.map(|cells| cells * (MAX_STEP / period) as i64);
        let start = frames[0].extent();
        let end = timeline.go_to(MAX_STEP).unwrap().extent();
        assert_eq!(end, Rect { x: start.x + x, y: start.y + y, ..start }, "{text}");
    }
}
