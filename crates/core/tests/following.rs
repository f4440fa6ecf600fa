//! The camera that follows an unbounded pattern.

use sandbox_core::Timeline;
use sandbox_core::formats::{ReadOptions, read};
use sandbox_core::view::Camera;

const GLIDER: &str = include_str!("../../../worlds/glider.rle");
const COPPERHEAD: &str = include_str!("../../../worlds/copperhead.rle");
const GUN: &str = include_str!("../../../worlds/gosperGun.rle");
const ACORN: &str = include_str!("../../../worlds/acorn.rle");
const LIGHTWEIGHT: &str = include_str!("../../../worlds/lightweightSpaceship.rle");
const PULSAR: &str = include_str!("../../../worlds/pulsar.rle");

fn timeline(text: &str) -> Timeline {
    Timeline::new(read(text, &ReadOptions::default()).unwrap().recording)
}

fn camera_at(run: &mut Timeline, step: u64) -> Camera {
    run.go_to(step).unwrap();
    Camera::following(run, 400, 300)
}

#[test]
fn a_step_has_one_camera_however_it_was_reached() {
    for pattern in [GLIDER, GUN, ACORN] {
        let direct = camera_at(&mut timeline(pattern), 300);
        for way in [Vec::from_iter(0..300), vec![1_000_000], vec![5000, 301]] {
            let mut run = timeline(pattern);
            way.into_iter().for_each(|step| _ = camera_at(&mut run, step));
            assert_eq!(camera_at(&mut run, 300), direct);
            assert_eq!(camera_at(&mut Timeline::new(run.bookmark()), 300), direct);
        }
    }
}

#[test]
fn a_run_opens_fitted_and_stays_well_in_view() {
    for pattern in [GLIDER, COPPERHEAD, LIGHTWEIGHT, GUN, ACORN] {
        let mut run = timeline(pattern);
        assert_eq!(camera_at(&mut run, 0), Camera::showing(run.world(), 400, 300));
        for step in (0..200).chain((3..=18).map(|power| 10u64.pow(power))) {
            let (camera, cells) = (camera_at(&mut run, step), run.world().extent());
            let [left, top] = camera.pixel_at(cells.x, cells.y);
            let [right, bottom] =
                camera.pixel_at(cells.x + cells.width as i64, cells.y + cells.height as i64);
            assert!(left > 10.0 && top > 10.0 && right < 390.0 && bottom < 290.0, "step {step}");
            assert!((right - left).max(bottom - top) > 20.0, "step {step}");
        }
    }
}

#[test]
fn what_oscillates_leaves_the_camera_still() {
    // Blinkers at the edges of a wide pattern, and a row that grows into a pentadecathlon.
    for (pattern, from) in [(PULSAR, 0), ("3o97b3o99$3o!", 1), ("10o!", 9)] {
        let mut run = timeline(pattern);
        let still = camera_at(&mut run, from);
        assert!((from..from + 60).all(|step| camera_at(&mut run, step) == still), "{pattern}");
    }
}

#[test]
fn a_ship_tows_the_camera_one_way_at_one_scale() {
    for pattern in [GLIDER, COPPERHEAD, LIGHTWEIGHT] {
        let mut run = timeline(pattern);
        let cameras: Vec<_> = (1000..1060).map(|step| camera_at(&mut run, step)).collect();
        assert!(cameras.iter().all(|camera| camera.scale() == cameras[0].scale()), "{pattern}");
        for axis in 0..2 {
            let origins = cameras.iter().map(|camera| camera.pixel_at(0, 0)[axis].abs());
            assert!(origins.is_sorted(), "{pattern}");
        }
    }
}
