use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::formats::write_recording;
use sandbox_core::life::Board;
use sandbox_core::limits::MAX_STEP;
use sandbox_core::sand::{Element, Emitter, Grid};
use sandbox_core::{Edit, Recording, Rect, Run, World};

use super::*;

/// People have files like this one: it must open for ever, so never regenerate it.
const VERSION_1: &str = include_str!("version-1.sandbox");

const ELEMENTS: [Element; 4] = [Element::Empty, Element::Wall, Element::Sand, Element::Water];

#[test]
fn a_version_1_file_opens() {
    let recording = open(VERSION_1).recording;
    assert_eq!(recording.start(), open(sand_worlds::CLEAN).recording.start());
    assert_eq!(recording.about().title, "Two \"taps\"");
    assert_eq!(recording.about().comments, ["First line\nsecond line"]);
    let runs = vec![Run { x: 0, y: 1, len: 2, state: 1 }, Run { x: 4, y: 2, len: 1, state: 0 }];
    assert_eq!(
        recording.edits(),
        [
            (5, Edit::Cells(runs)),
            (9, Edit::AddEmitter { x: 5, y: 0, state: 3 }),
            (20, Edit::RemoveEmitters(Rect { x: 0, y: 0, width: 5, height: 1 })),
        ]
    );
    assert_eq!((recording.markers(), recording.end()), (&[(9, "Third tap".to_string())][..], 120));
}

#[test]
fn a_version_1_board_opens() {
    let opened = open("sandbox recording 1\nworld life 7 4\ncells DBA(5)B\nend 0\neof\n");
    let board = "1100001\n0000000\n0000000\n0000001\n";
    assert_eq!(opened.recording.start(), open(board).recording.start());
}

#[test]
fn a_recording_survives_an_editor() {
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n\r\n"));
    assert_eq!(write_recording(&open(&text).recording), VERSION_1);
}

#[test]
fn an_unknown_version_or_keyword_is_refused_by_name() {
    assert_refused("sandbox recording 2\nanything", &["unsupported", "found \"2\""]);
    assert_refused(&VERSION_1.replace("marker", "rule"), &["line 11", "newer", "\"rule\""]);
    assert_refused(&VERSION_1.replace("add-emitter", "stir"), &["newer", "\"stir\""]);
}

#[test]
fn a_recording_cut_anywhere_says_so() {
    for end in "sandbox recording".len()..VERSION_1.trim_end().len() {
        assert_refused(&VERSION_1[..end], &["cut short"]);
    }
}

#[test]
fn damage_is_refused_with_its_line() {
    for (good, bad, line) in [
        ("sand 6 4", "sand 6 8193", 4),
        ("AAQDCAVV", "AAQDCAV", 5),
        ("AAQDCAVV", "AAQDCAVVV", 5),
        ("AAQDCAVV", "A(4000000000)", 5),
        ("AAQDCAVV", "A(0)AQDCAVV", 5),
        ("emitter 2 0", "emitter 6 0", 6),
        ("edit 9", "edit 4", 9),
        ("2 1 0\n", "2 1\n", 8),
        ("Third tap\"", "Third tap", 11),
        ("end 120", "end 1000000000000000001", 12),
        ("end 120", "end 120 7", 12),
        ("eof\n", "eof\neof\n", 14),
    ] {
        assert_eq!(refusal(&VERSION_1.replace(good, bad)).line(), Some(line), "{bad}");
    }
}

#[test]
fn empty_space_costs_next_to_nothing() {
    let recording = Recording::new(Grid::new(2048, 2048).unwrap().into());
    assert!(write_recording(&recording).len() < 100);
}

/// Worlds made of runs, some long enough to span rows.
fn worlds() -> impl Strategy<Value = World> {
    let runs = vec((0..4usize, prop_oneof![1..3usize, 1..400usize]), 1..40);
    (any::<bool>(), 1..12usize, 1..140usize, runs).prop_map(|(is_sand, rows, cols, runs)| {
        let mut states = runs.iter().flat_map(|&(state, len)| vec![state; len]).cycle();
        if !is_sand {
            let mut board = Board::new(rows, cols).unwrap();
            for row in 0..rows {
                board.set_row(row, states.by_ref().take(cols).map(|state| state > 1));
            }
            return board.into();
        }
        let mut grid = Grid::new(rows, cols).unwrap();
        for row in 0..rows {
            grid.set_row(row, states.by_ref().take(cols).map(|state| ELEMENTS[state]));
        }
        for &(state, at) in runs.iter().filter(|(state, _)| *state > 1) {
            let emitter = Emitter { row: at % rows, col: at % cols, element: ELEMENTS[state] };
            grid.add_emitter(emitter).unwrap();
        }
        grid.into()
    })
}

fn texts() -> impl Strategy<Value = String> {
    let tricky = prop::sample::select(&['"', '\\', '\n', '\r', ' ', 'u', '{', '\u{2028}'][..]);
    vec(prop_oneof![any::<char>(), tricky], 0..12).prop_map(String::from_iter)
}

fn edit(world: &World, (kind, x, y): (u8, u16, u16)) -> Edit {
    let Rect { width, height, .. } = world.extent();
    let (x, y) = (i64::from(x) % width as i64, i64::from(y) % height as i64);
    match (world, kind) {
        (World::Sand(_), 2 | 3) => Edit::AddEmitter { x, y, state: kind },
        (World::Sand(_), 4) => Edit::RemoveEmitters(Rect { x, y, width: 1, height: 1 }),
        _ => Edit::Cells(vec![Run { x, y, len: width - x as u64, state: kind % 2 }; kind.into()]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_recording_reads_back_equal(
        world in worlds(),
        (title, author, comments) in (texts(), texts(), vec(texts(), 0..3)),
        mut edits in vec((0..=MAX_STEP, (0..6u8, any::<u16>(), any::<u16>())), 0..6),
        markers in vec((0..=MAX_STEP, texts()), 0..4),
        end in 0..=MAX_STEP,
    ) {
        let mut recording = Recording::new(world.clone());
        let about = recording.about_mut();
        (about.title, about.author, about.comments) = (title, author, comments);
        edits.sort();
        for (step, choice) in edits {
            recording.push_edit(step, edit(&world, choice)).unwrap();
        }
        for (step, name) in markers {
            recording.set_marker(step, name);
        }
        recording.set_end(end).unwrap();
        prop_assert_eq!(open(&write_recording(&recording)).recording, recording);
    }

    #[test]
    fn a_course_file_reads_back_equal(world in worlds()) {
        let format = if world.kind() == "sand" { Format::SandWorld } else { Format::Board };
        let opened = open(&write(&world, &About::default(), format).unwrap());
        prop_assert_eq!((opened.recording.start(), opened.format), (&world, format));
        prop_assert!(opened.warnings.is_empty());
    }

    #[test]
    fn even_a_soup_takes_a_character_for_three_cells_of_sand(states in vec(0..4usize, 3000)) {
        let mut grid = Grid::new(1, 3000).unwrap();
        grid.set_row(0, states.iter().map(|&state| ELEMENTS[state]));
        prop_assert!(write_recording(&Recording::new(grid.into())).len() < 1000 + 100);
    }
}

#[test]
fn a_keyframe_never_takes_the_place_of_the_start() {
    let with = |lines| format!("sandbox recording 1\nworld sand 1 1\ncells C\n{lines}end 1\neof\n");
    let keyed = with("playhead 0\nkeyframe\nworld sand 1 1\ncells D\n");
    assert_eq!(open(&keyed).recording, open(&with("")).recording);
}
