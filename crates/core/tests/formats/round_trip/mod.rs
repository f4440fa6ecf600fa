//! Whatever a writer writes, its reader reads back equal. What it could not, the writer refuses.

mod subjects;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::draw::Clip;
use sandbox_core::formats::{
    PlainReplay, read_clip, read_stored_recording, write_clip, write_recording,
    write_recording_in_pieces,
};
use sandbox_core::limits::{MAX_COMMENTS, MAX_GENERATION, MAX_STEP};
use sandbox_core::{Recording, Rect, Timeline, World};
use subjects::{abouts, areas, edits, texts, worlds};

use super::*;

/// The states in `window`, row by row.
fn cells(world: &World, window: Rect) -> Vec<u8> {
    let row = |y| (0..window.width as i64).map(move |x| world.cell(window.x + x, window.y + y));
    (0..window.height as i64).flat_map(row).collect()
}

/// A text as a pattern file keeps it: lines may break at other spaces, and what a terminal would
/// obey is spelled out.
fn words(text: &str) -> Vec<String> {
    let is_obeyed = |c: char| {
        c.is_control() && !"\t\n\r".contains(c)
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spelled = |c: char| if is_obeyed(c) { c.escape_default().collect() } else { c.to_string() };
    String::from_iter(text.chars().map(spelled)).split_whitespace().map(String::from).collect()
}

fn notes(about: &About) -> [Vec<String>; 3] {
    [words(&about.title), words(&about.author), words(&about.comments.join("\n"))]
}

/// Whether any limit on files could be a reason to refuse this.
fn is_extreme(world: &World, about: &About, format: Format) -> bool {
    let Rect { x, y, width, height } = world.extent();
    let farthest = [x, y, x + width as i64, y + height as i64].map(i64::abs).into_iter().max();
    match format {
        Format::Plaintext | Format::PlainReplay => width.max(height) > 8192,
        Format::Life106 => farthest >= Some(1 << 59),
        Format::Rle | Format::Macrocell => {
            let allowed = (1 << 59) + about.generation.min(MAX_STEP.into()) as i64;
            farthest >= Some(allowed) || about.generation > MAX_GENERATION
        }
        _ => false,
    }
}

#[track_caller]
fn assert_frame_returns(world: &World, about: &About, format: Format) {
    let text = match write(world, about, format) {
        Ok(text) => text,
        Err(why) => return assert!(is_extreme(world, about, format), "{format:?}: {why}"),
    };
    let opened = read(&text, &ReadOptions::default()).unwrap_or_else(|why| panic!("{why}\n{text}"));
    assert_eq!(warnings(&opened), [""; 0], "{text}");
    let (again, noted) = (opened.recording.start(), opened.recording.about());
    assert_eq!(opened.format, if format == Format::Snapshot { Format::SandWorld } else { format });
    match format {
        Format::Snapshot | Format::Plaintext | Format::PlainReplay => {
            assert_eq!(again.population(), world.population());
            let size = world.extent();
            let corner = again.extent();
            assert_eq!(cells(again, Rect { x: corner.x, y: corner.y, ..size }), cells(world, size));
        }
        _ => assert_eq!(again, world, "{text}"),
    }
    match format {
        Format::Recording => assert_eq!(noted, about),
        Format::Rle | Format::Macrocell | Format::Plaintext => {
            assert_eq!(notes(noted), notes(about), "{text}");
            assert!(format == Format::Plaintext || noted.generation == about.generation);
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_frame_in_every_format(world in worlds(), about in abouts()) {
        for &format in [Format::for_world(&world), &[Format::Recording, Format::PlainReplay]].concat().iter() {
            assert_frame_returns(&world, &about, format);
        }
    }

    #[test]
    fn a_recording_with_every_kind_of_edit(
        (world, about) in (worlds(), abouts()),
        mut edits in vec((prop_oneof![0..4u64, 0..=MAX_STEP], edits()), 0..8),
        markers in vec((0..=MAX_STEP, texts()), 0..3),
        (playhead, end) in (0..4u64, 0..=MAX_STEP),
    ) {
        let mut recording = Recording::new(world);
        *recording.about_mut() = about;
        edits.sort_by_key(|edit| edit.0);
        for (step, edit) in edits {
            // Each kind of world turns down the other's edits.
            recording.push_edit(step, edit).ok();
        }
        markers.into_iter().for_each(|(step, name)| recording.set_marker(step, name));
        recording.set_end(end).unwrap();
        let mut timeline = Timeline::new(recording.clone());
        let keyed = timeline.go_to(playhead).is_ok().then(|| timeline.bookmark());
        for recording in keyed.into_iter().chain([recording]) {
            let text = write_recording(&recording);
            prop_assert_eq!(&open(&text).recording, &recording);
            prop_assert_eq!(&read_stored_recording(&text).unwrap(), &recording);
            prop_assert_eq!(String::from_iter(write_recording_in_pieces(recording)), text);
        }
    }

    #[test]
    fn a_clip(world in worlds(), area in areas(), is_whole: bool) {
        let Ok(clip) = Clip::copy(&world, if is_whole { world.extent() } else { area }) else {
            return Ok(());
        };
        match write_clip(&clip, &world) {
            Ok(text) => prop_assert_eq!(read_clip(&text, &world)?.map(|it| it.clip), Some(clip)),
            Err(why) => prop_assert!(clip.width().max(clip.height()) > 1 << 60, "{}", why),
        }
    }

    #[test]
    fn a_plain_replay(mut world in worlds(), title in texts(), area in areas(), count in 1..5u64) {
        let window = world.bounds().unwrap_or(area);
        let mut replay = PlainReplay::new(window, count, &title)?;
        let mut frames = Vec::new();
        while frames.len() < count as usize {
            replay.push(&world);
            frames.push(cells(&world, window));
            if world.advance(1).is_err() {
                break;
            }
        }
        let opened = open(&replay.finish());
        prop_assert_eq!((opened.recording.end() + 1, warnings(&opened)), (frames.len() as u64, vec![]));
        let mut timeline = Timeline::new(opened.recording);
        for (step, frame) in (0..).zip(frames) {
            prop_assert_eq!(cells(timeline.go_to(step)?, Rect { x: 0, y: 0, ..window }), frame);
        }
    }
}

#[test]
fn a_run_at_the_speed_of_light_opens_again_from_its_last_step() {
    let recording = open("x = 2, y = 4, rule = B2/S\nbo$o$o$bo!").recording;
    let (mut world, about) = (recording.start().clone(), recording.about().at_step(MAX_STEP));
    world.advance(MAX_STEP).unwrap();
    assert_eq!(world.extent().x.unsigned_abs(), MAX_STEP);
    for format in [Format::Rle, Format::Macrocell] {
        assert_eq!(open(&write(&world, &about, format).unwrap()).recording.start(), &world);
        let refusal = write(&world, &About::default(), format).unwrap_err();
        assert!(refusal.message().contains("limit of ±2^59; save a recording"), "{refusal}");
    }
}

#[test]
fn more_comments_than_are_read_are_not_written() {
    let (world, mut about) = (open("3o!").recording.start().clone(), About::default());
    about.comments = vec!["word".into(); MAX_COMMENTS];
    assert_frame_returns(&world, &about, Format::Rle);
    about.comments[0] = "word ".repeat(20);
    assert!(write(&world, &about, Format::Rle).unwrap_err().message().contains("65536 lines"));
}

#[test]
fn a_plain_replay_under_any_rule_needs_no_patches() {
    let mut world = open("x = 2, y = 2, rule = Seeds:T9,9\n2o$2o!").recording.start().clone();
    let (start, mut replay) = (world.clone(), PlainReplay::new(world.extent(), 20, "").unwrap());
    for _ in 0..20 {
        replay.push(&world);
        world.advance(1).unwrap();
    }
    let again = open(&replay.finish()).recording;
    assert_eq!((again.start(), again.edits()), (&start, &[][..]));
}
