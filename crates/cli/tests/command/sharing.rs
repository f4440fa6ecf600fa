//! Pictures, animations, recordings and replays, out and back in.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use sandbox_core::view::{Theme, palette};

use super::*;

/// A small world is drawn at this many pixels a cell.
const SCALE: usize = 16;

/// The cells of a 3 × 3 board, told from a picture by the colour of an empty corner.
fn board_in(pixels: &[impl PartialEq]) -> String {
    let cell =
        |row: usize, col: usize| u8::from(pixels[(row * 3 * SCALE + col) * SCALE] != pixels[0]);
    let row = |row| format!("{} {} {}\n", cell(row, 0), cell(row, 1), cell(row, 2));
    format!("3 3\n{}", (0..3).map(row).collect::<String>())
}

pub(super) fn colors_of_png(folder: &Folder, name: &str) -> Vec<[u8; 3]> {
    let file = Cursor::new(fs::read(folder.path(name)).unwrap());
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

#[test]
fn a_png_shows_the_last_frame() {
    let folder = Folder::new();
    folder.output("blinker.dat 7 --out last.PNG");
    let (colors, tones) = (colors_of_png(&folder, "last.PNG"), palette(Theme::Dark));
    assert_eq!(HashSet::from_iter(colors.clone()), HashSet::<_>::from([tones[1], tones[12]]));
    assert_eq!(board_in(&colors), BLINKER_TURNED);
}

#[test]
fn a_gif_shows_every_frame() {
    let folder = Folder::new();
    folder.output("blinker.dat 2 --out run.gif");
    let mut decoder = gif::Decoder::new(fs::File::open(folder.path("run.gif")).unwrap()).unwrap();
    let (mut screen, mut boards) = (vec![0; 9 * SCALE * SCALE], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.buffer.len(), screen.len());
        for (shown, &index) in screen.iter_mut().zip(frame.buffer.iter()) {
            if frame.transparent != Some(index) {
                *shown = index;
            }
        }
        boards.push(board_in(&screen));
    }
    assert_eq!(boards, [BLINKER, BLINKER_TURNED, BLINKER]);
}

#[test]
fn a_long_gif_shows_each_phase_of_an_oscillator() {
    let folder = Folder::new();
    folder.write("pulsar.rle", include_str!("../../../../worlds/pulsar.rle"));
    for steps in [900, 5400, 9 * 10u64.pow(17)] {
        folder.output(&format!("pulsar.rle {steps} --out run.gif --no-replay"));
        let file = fs::File::open(folder.path("run.gif")).unwrap();
        let frames = gif::Decoder::new(file).unwrap().into_iter().skip(1);
        let changes: Vec<_> = frames.map(|frame| frame.unwrap().buffer).collect();
        assert!(changes.len() > 300, "{} frames of {steps} steps", changes.len());
        assert!(changes.iter().collect::<HashSet<_>>().len() >= 3, "{steps} steps");
    }
}

#[test]
fn a_recording_and_a_plain_replay_hold_the_whole_run() {
    let folder = Folder::new();
    folder.output("grain.txt 2 --out run.sandbox --replay run.html");
    assert!(folder.read("run.sandbox").ends_with("\nend 2\neof\n"));
    for file in ["run.sandbox", "run.html"] {
        assert!(folder.output(&format!("info {file}")).contains("grain.txt"));
        for (step, frame) in [GRAIN, GRAIN_FALLING, GRAIN_AT_REST].into_iter().enumerate() {
            assert_eq!(folder.output(&format!("{file} {step} --out -")), frame);
        }
    }
}

#[test]
fn a_stored_live_replay_opens_with_its_edits() {
    let folder = Folder::new();
    folder.write("live.html", include_str!("../../../../www/tests/fixtures/live-replay.html"));
    folder.write("run.sandbox", include_str!("../../../../www/tests/fixtures/edited.sandbox"));
    for step in [0, 5, 12, 20] {
        let frame = |file| folder.output(&format!("{file} {step} --out -"));
        assert_eq!(frame("live.html"), frame("run.sandbox"));
    }
}

#[test]
fn a_live_replay_that_is_damaged_or_unpacks_past_the_limit_is_refused() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&[b' '; 1 << 20]).unwrap();
    let mebibyte = gzip.finish().unwrap();
    let folder = Folder::new();
    for (packed, phrase) in [
        ("H4s!".into(), "unpacking the live replay"),
        (BASE64_STANDARD.encode(&mebibyte[..99]), "unpacking the live replay"),
        (BASE64_STANDARD.encode(mebibyte.repeat(257)), "limit of 256 MiB"),
    ] {
        folder.write("live.html", format!(r#"<script id="sandbox-recording">{packed}</script>"#));
        folder.refuses("info live.html", phrase);
    }
}

#[test]
fn any_step_of_a_repeating_world_is_in_reach_and_info_says_why() {
    let folder = Folder::new();
    let far = 10u64.pow(15) + 1;
    assert_eq!(folder.output(&format!("blinker.dat {far} --out -")), BLINKER_TURNED);
    folder.output(&format!("blinker.dat {far} --out far.gif"));
    assert!(folder.output(&format!("info grain.txt --at {far}")).contains("settled at step 2\n"));
    assert!(
        folder.output(&format!("info blinker.dat --at {far}")).contains("period 2 from step 0\n")
    );
    let json = folder.output(&format!("info grain.txt --at {far} --json"));
    assert!(json.contains(r#""repeat":{"from":2,"period":1}"#), "{json}");
}
