//! All that the page and the command do with a text. Whatever the text, none of it may panic.

use sandbox_core::compare::Comparison;
use sandbox_core::explain::{Place, explain};
use sandbox_core::formats::{self, Format, Opened, PlainReplay, Problem, ReadOptions};
use sandbox_core::limits::MAX_SIDE;
use sandbox_core::view::{self, Camera};
use sandbox_core::{Recording, Timeline, World, draw, rubric};

pub(crate) const SAND: &str = "3 4\n1\n0 1 water\n.o..\n..#.\n~...\n";
pub(crate) const BOARD: &str = "3 4\n0 1 0 0\n0 1 0 1\n0 1 0 0\n";
const UNBOUNDED: &str = "bo$2bo$3o!";
/// A legal file may ask for years of work, so each job gets this many slices.
const SLICES: usize = 8;
/// A world of more cells is only read, since the rest takes time in proportion.
const MAX_CELLS: u64 = 1 << 14;

/// Opens the text as a file, and plays, shows and saves it.
pub(crate) fn open(text: &str) {
    let mut strictly = ReadOptions::default();
    strictly.strict = true;
    let lenient = formats::read(text, &ReadOptions::default());
    if let Ok(strict) = formats::read(text, &strictly) {
        assert_eq!(strict.recording, lenient.as_ref().unwrap().recording);
    }
    formats::packed_recording(text);
    rubric::check_file(text).iter().for_each(|problem| assert_printable(problem));
    match lenient {
        Ok(Opened { recording, warnings, .. }) => {
            warnings.iter().for_each(assert_clear);
            play(recording);
        }
        Err(problem) => assert_clear(&problem),
    }
}

/// Pastes the text into a world of each kind.
pub(crate) fn paste(text: &str) {
    for world in [SAND, BOARD, UNBOUNDED].map(|text| reopened(text).start().clone()) {
        let clip = match formats::read_clip(text, &world) {
            Ok(Some(pasted)) => pasted.clip,
            Ok(None) => continue,
            Err(problem) => return assert_clear(&problem),
        };
        let _ = formats::write_clip(&clip, &world);
        let is_small = clip.runs().iter().all(|run| run.len < MAX_CELLS);
        let turned = is_small.then(|| clip.rotated().ok()).flatten();
        let clips = [clip.flipped_horizontally(), clip.flipped_vertically()];
        let corners = [[-1, 1], [i64::MAX, i64::MIN], [0, 0]];
        let mut recording = Recording::new(world.clone());
        for (clip, corner) in clips.into_iter().chain(turned).zip(corners) {
            if let Some(edit) = clip.paste(&world, corner) {
                recording.push_edit(0, edit).unwrap();
            }
        }
        Timeline::new(recording).world().population();
    }
}

/// Takes the text for what a student's program made of a sand world, and of a board.
pub(crate) fn compare(text: &str) {
    for world in [SAND, BOARD].map(reopened) {
        let steps = Some(text.len() as u64 % 4).filter(|steps| *steps < 3);
        match Comparison::new(world.start(), text, steps) {
            Ok(mut comparison) => {
                (0..SLICES).any(|_| comparison.work().is_some());
                let Some(report) = comparison.report() else { continue };
                assert_printable(&report.headline());
                report.flaws.iter().for_each(|flaw| assert_printable(&flaw.message));
                report.difference.iter().for_each(|it| assert_printable(&it.sentence(false)));
                assert!(comparison.their_frame(*report.steps.end()).is_some());
            }
            Err(problem) => assert_clear(&problem),
        }
    }
}

fn play(recording: Recording) {
    if is_large(recording.start()) {
        return;
    }
    assert_eq!(reopened(&formats::write_recording(&recording)), recording);
    let edits = recording.edits().iter().take(3).map(|(step, _)| *step);
    let steps: Vec<_> = edits.chain([recording.playhead(), recording.end(), 1]).collect();
    let mut timeline = Timeline::new(recording);
    show(timeline.world(), timeline.recording());
    for step in steps {
        timeline.seek(step).unwrap();
        for _ in 0..SLICES {
            if is_large(timeline.world()) {
                return;
            } else if !timeline.is_busy() || timeline.work().is_err() {
                break;
            }
        }
        timeline.repeat().map(|repeat| repeat.to_string());
        timeline.activity(step);
        show(timeline.world(), timeline.recording());
    }
    let bookmark = timeline.bookmark();
    assert_eq!(reopened(&formats::write_recording(&bookmark)), bookmark);
}

fn show(world: &World, recording: &Recording) {
    if is_large(world) {
        return;
    }
    let (extent, about) = (world.extent(), recording.about());
    Camera::for_still(view::window_around(world));
    let mut camera = Camera::showing(world, 12, 8);
    for zoom in [1.0, 1e30] {
        camera.zoom(zoom, 0.0, 0.0);
        view::render(world, &camera, &view::palette(view::Theme::Dark), &mut [[0; 3]; 12 * 8]);
        camera.follow(world);
    }
    explain(world, Place { row: extent.y, col: extent.x }).unwrap();
    world.is_stable();
    if world.population() > MAX_CELLS.into() {
        let _ = formats::write(world, about, Format::Macrocell);
        return;
    }
    let _ = draw::Clip::copy(world, extent);
    let is_compact = extent.width.saturating_mul(extent.height) <= MAX_CELLS;
    if is_compact {
        match PlainReplay::new(extent, 1, &about.title) {
            Ok(mut replay) => replay.push(world),
            Err(_) => assert!(extent.width.max(extent.height) > MAX_SIDE as u64),
        }
    }
    for &format in Format::for_world(world) {
        if (is_compact || format != Format::Plaintext)
            && let Ok(text) = formats::write(world, about, format)
        {
            assert_eq!(reopened(&text).start().population(), world.population());
        }
    }
}

fn is_large(world: &World) -> bool {
    world.bounds().is_some_and(|grid| grid.width * grid.height > MAX_CELLS)
}

fn reopened(text: &str) -> Recording {
    formats::read(text, &ReadOptions::default()).unwrap().recording
}

fn assert_clear(problem: &Problem) {
    let (excerpt, caret) = problem.excerpt().unwrap_or_default();
    assert!(caret <= excerpt.chars().count());
    assert_printable(&(problem.to_string() + excerpt));
}

fn assert_printable(line: &str) {
    assert!(!line.is_empty() && !line.contains(char::is_control), "{line:?}");
}
