//! Animated GIFs, decoded and compared with the frames that they show.

use sandbox_core::formats::{ReadOptions, read};
use sandbox_core::life::Board;
use sandbox_core::sand::{Element, Grid};
use sandbox_core::view::{Camera, Gif, Theme, palette, render};
use sandbox_core::{Recording, Rect, Timeline, World};
use std::collections::HashSet;
use std::ops::RangeInclusive;

const BLINKER: &str = "3 3\n0 0 0\n1 1 1\n0 0 0\n";
const GRAIN: &str = "4 9\n0\n....o....\n.........\n.........\n#########\n";

fn timeline(text: &str) -> Timeline {
    Timeline::new(read(text, &ReadOptions::default()).unwrap().recording)
}

/// The file, gathered in pieces, and the steps that it asked for.
fn animate(run: &mut Timeline, steps: RangeInclusive<u64>, speed: f64) -> (Vec<u8>, Vec<u64>) {
    let mut gif = Gif::new(Camera::for_animation(run.world().extent()), Theme::Dark, steps, speed);
    let (mut file, mut asked) = (Vec::new(), Vec::new());
    while let Some(step) = gif.next_step() {
        gif.push(run.go_to(step).unwrap());
        asked.push(step);
        file.extend(gif.take());
    }
    file.extend(gif.finish());
    (file, asked)
}

struct Shown {
    picture: Vec<[u8; 3]>,
    delay: u16,
    stored_pixels: usize,
}

/// What a viewer shows, frame by frame.
fn watch(file: &[u8]) -> Vec<Shown> {
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let colors = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let width = usize::from(decoder.width());
    let mut picture = vec![[255, 0, 255]; width * usize::from(decoder.height())];
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (usize::from(frame.left)..).zip(row) {
                if frame.transparent != Some(index) {
                    picture[y * width + x] = colors[usize::from(index)];
                }
            }
        }
        shown.push(Shown {
            picture: picture.clone(),
            delay: frame.delay,
            stored_pixels: frame.buffer.len(),
        });
    }
    shown
}

fn picture(world: &World) -> Vec<[u8; 3]> {
    let camera = Camera::for_animation(world.extent());
    let mut pixels = vec![[0; 3]; (camera.width() * camera.height()) as usize];
    render(world, &camera, &palette(Theme::Dark), &mut pixels);
    pixels
}

#[test]
fn every_frame_is_the_views_picture_of_its_step() {
    let mut run = timeline(include_str!("../../../worlds/hourglass.txt"));
    let (file, asked) = animate(&mut run, 10..=40, 30.0);
    assert_eq!(asked, Vec::from_iter(10..=40));
    let shown = watch(&file);
    assert_eq!(shown.len(), 31);
    for (frame, step) in shown.iter().zip(asked) {
        assert!(frame.picture == picture(run.go_to(step).unwrap()), "step {step}");
    }
    assert_eq!(shown[..30].iter().map(|frame| frame.delay).sum::<u16>(), 100);
}

#[test]
fn only_changes_are_stored_and_a_still_picture_does_not_drag_on() {
    let shown = watch(&animate(&mut timeline(GRAIN), 0..=600, 10.0).0);
    let stored: Vec<_> =
        shown.iter().map(|frame| (frame.stored_pixels / 256, frame.delay)).collect();
    assert_eq!(stored, [(36, 10), (2, 10), (2, 200)]);
}

#[test]
fn any_run_at_any_speed_has_its_ends_and_a_bounded_number_of_moving_frames() {
    for last in [0, 1, 600, 601, 1200, 10u64.pow(18)] {
        for speed in [0.0, 1.0, 30.0, 100.0, 1e4, f64::INFINITY, f64::NAN] {
            let (file, asked) = animate(&mut timeline(BLINKER), 0..=last, speed);
            assert_eq!((asked[0], asked[asked.len() - 1]), (0, last));
            assert!((last.min(40) + 1..=601).contains(&(asked.len() as u64)), "{last} at {speed}");
            let shown = watch(&file);
            assert!(shown.len() >= asked.len() - 1, "the blinker froze: {last} at {speed}");
            assert!(shown.iter().all(|frame| frame.delay >= 2));
        }
    }
}

#[test]
fn the_pulsar_pulses_and_keeps_its_speed() {
    let mut run = timeline(include_str!("../../../worlds/pulsar.rle"));
    for (last, speed) in [(600, 60.0), (900, 60.0), (600, 120.0), (1800, 240.0)] {
        let shown = watch(&animate(&mut run, 0..=last, speed).0);
        let phases: HashSet<_> = shown.iter().take(20).map(|frame| &frame.picture).collect();
        assert_eq!(phases.len(), 3, "{last} at {speed}");
        let delays = shown.iter().map(|frame| f64::from(frame.delay) / 100.0);
        assert!(delays.clone().all(|seconds| seconds < 0.15), "{last} at {speed}");
        assert!((delays.sum::<f64>() - last as f64 / speed).abs() < 0.1, "{last} at {speed}");
    }
}

/// Oscillators of every period up to this, side by side.
const PERIODS: usize = 64;

/// Row `p - 1` has one live cell, which goes round in `p` steps.
fn clocks(step: u64) -> World {
    let mut board = Board::new(PERIODS, PERIODS).unwrap();
    (0..PERIODS).for_each(|row| board.set(row, (step % (row as u64 + 1)) as usize, true));
    board.into()
}

/// For each period from 2, the phase that each frame of such a GIF shows.
fn phases_shown(steps: RangeInclusive<u64>, speed: f64) -> Vec<(usize, Vec<usize>)> {
    let mut gif = Gif::new(Camera::exact(clocks(0).extent(), 1), Theme::Dark, steps, speed);
    while let Some(step) = gif.next_step() {
        gif.push(&clocks(step));
    }
    let shown = watch(&gif.finish());
    let phase = |frame: &Shown, period: usize| {
        let mut row = frame.picture[(period - 1) * PERIODS..].iter();
        row.position(|&color| color == frame.picture[0]).unwrap()
    };
    let phases = |period| shown.iter().map(|frame| phase(frame, period)).collect();
    (2..=PERIODS).map(|period| (period, phases(period))).collect()
}

#[test]
fn no_period_freezes_at_any_length_or_speed() {
    let lengths = (1..=70).map(|stride| 600 * stride).chain((5..=18).map(|power| 10u64.pow(power)));
    let speeds = (1..=20).map(|stride| (3000, 50.0 * f64::from(stride)));
    for (span, speed) in lengths.map(|span| (span, 30.0)).chain(speeds) {
        for (period, phases) in phases_shown(7..=7 + span, speed) {
            let case = format!("period {period} in {span} steps at {speed}");
            // The last stride is whatever is left.
            let holds = phases[..phases.len() - 1].chunk_by(|a, b| a == b).map(<[_]>::len);
            assert!(holds.max() <= Some(if period == 2 { 1 } else { 3 }), "{case}");
            let seen = phases.iter().collect::<HashSet<_>>().len();
            assert!(seen >= period.min(8), "{seen} phases of {case}");
        }
    }
}

#[test]
fn common_periods_go_forwards_a_phase_at_a_time_in_a_very_long_run() {
    for (period, phases) in phases_shown(0..=10u64.pow(12), 30.0) {
        if [2, 3, 4, 5, 6, 8, 14, 15, 30, 60].contains(&period) {
            assert!((0..phases.len() - 1).all(|frame| phases[frame] == frame % period), "{period}");
        }
    }
}

#[test]
fn a_run_that_would_outgrow_the_budget_drops_frames_and_freezes_nothing() {
    let mut seed = 1u64;
    let mut noise = || {
        let mut grid = Grid::new(1024, 1024).unwrap();
        let mut element = || {
            seed = seed * 48271 % 2_147_483_647;
            [Element::Empty, Element::Wall, Element::Sand, Element::Water][seed as usize % 4]
        };
        (0..1024).for_each(|row| grid.set_row(row, std::iter::repeat_with(&mut element)));
        World::from(grid)
    };
    let worlds = [noise(), noise()];
    let mut gif = Gif::new(Camera::for_animation(worlds[0].extent()), Theme::Dark, 0..=600, 30.0);
    let mut asked = Vec::new();
    while let Some(step) = gif.next_step() {
        gif.push(&worlds[asked.len() % 2]);
        asked.push(step);
    }
    assert_eq!(asked.last(), Some(&600));
    assert!((15 << 20..18 << 20).contains(&gif.finish().len()));

    let strides: Vec<_> = asked[..asked.len() - 1].windows(2).map(|two| two[1] - two[0]).collect();
    assert!(strides.iter().all(|stride| stride % 2 == 1), "a blinker stands: {strides:?}");
    let freezes = |period: u64| strides.windows(2).any(|two| two.iter().all(|s| s % period == 0));
    assert_eq!((2..600).find(|&period| freezes(period)), None, "{strides:?}");
}

#[test]
fn a_window_of_any_size_gets_a_picture_of_a_sensible_one() {
    for (width, height, pixels) in [
        (0, 0, (16, 16)),
        (128, 64, (640, 320)),
        (1024, 700, (1024, 700)),
        (1025, 1, (513, 1)),
        (1 << 60, 1 << 59, (1024, 512)),
    ] {
        let camera = Camera::for_animation(Rect { x: -5, y: 3, width, height });
        assert_eq!((camera.width(), camera.height()), pixels);
    }
    let mut tall = Timeline::new(Recording::new(Grid::new(8192, 3).unwrap().into()));
    assert_eq!(watch(&animate(&mut tall, 0..=5, 30.0).0)[0].picture.len(), 1024);
}
