use sandbox_core::formats::write_recording;
use sandbox_core::life::{Rule, Universe};
use sandbox_core::{Run, World};

use super::*;

/// One file of each format, with every kind of line that it can have.
const SAMPLES: [&str; 7] = [
    "#CXRLE Pos=-3,4 Gen=7\n#N Glider\n#O Guy\n#C Small.\nx = 3, y = 3, rule = B36/S23:T20,20\nbo$2bo$3o!\nafter",
    "#P 1 2\n#r 23/3\nx=3,y=3,rule=LifeHistory BAC$AEB2$DA!",
    "!Name: Glider\n!Author: Guy\n.O\n\n..O\nOOO\n",
    "#Life 1.05\n#D Two.\n#R 23/36\n#P -1 -1\n.*\n**\n#P\n*\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n",
    "[M2]\n#R B3/S23:P30,30\n#G 5\n.**$**$.*$\n1 0 1 1 0\n2 2 0 0 2\n3 0 3 0 0\n4 0 4 0 1\n5 5 0 0 5\n",
    "xq4_15y03zw1x7",
];

fn cells(text: &str) -> Vec<(i64, i64)> {
    let world = open(text).recording.start().clone();
    if let World::Universe(universe) = &world {
        return universe
            .runs()
            .flat_map(|run| (0..run.len as i64).map(move |i| (run.x + i, run.y)))
            .collect();
    }
    let (width, height) = (world.extent().width as i64, world.extent().height as i64);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    all.filter(|&(x, y)| world.cell(x, y) == 1).collect()
}

#[test]
fn a_glider_is_the_same_in_every_spelling() {
    for text in [
        "bo$2bo$3o",
        "x = 3, y = 3, rule = B3/S23\r\nbo$2bo$\r\n3\r\no!\r\n",
        "\u{feff}  X=0 Y=99999999999999999999999,RULE=life, bo$2bo$3o!",
        "x = 3, y = 3, rule = Conway's Life bo$2bo$3o! 3o",
        "#C a\r\r#Rabbits\rx = 3, y = 3\r#C b\r.A$2.x$\r#C c\r3y!",
        "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!",
        "!\n.o\n..X\n*O*\n\n",
        "#Life 1.05\n#N\n#P\n.*\n\n..*\n#P 0 2\n***",
        "#Life 1.06\n1 0\n2\t1\n0 2\n+1 2\n2 2\n2 2",
        "[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
        "xq4_456",
    ] {
        assert_eq!(cells(text), [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], "{text:?}");
        assert!(open(text).warnings.is_empty(), "{text:?}");
    }
}

#[test]
fn positions_are_honoured() {
    for (text, cell) in [
        ("#P -4 9\no!", (-4, 9)),
        ("#R 4 -9\no!", (4, -9)),
        ("#C first\n#CXRLE Gen=3 Pos = 5, 6\n#P 1 1\no!", (5, 6)),
        ("#Life 1.06\n-576460752303423488 576460752303423488", (-1 << 59, 1 << 59)),
        ("xs1_0wxy1z0y0g", (5, 9)),
        ("x = 1, y = 1, rule = B3/S23:P5,4\no!", (2, 2)),
        ("x = 6, y = 1, rule = B3/S23:t5\no!", (0, 0)),
        ("#CXRLE Pos=2,-2\nx = 1, y = 1, rule = B3/S23:T5,4\no!", (4, 0)),
        ("[M2]\n1 0 0 0 1", (0, 1)),
    ] {
        assert_eq!(cells(text), [cell], "{text:?}");
    }
}

#[test]
fn the_header_names_the_rule_before_a_note_does() {
    for (text, rule) in [
        ("#r 23/36\nx = 1, y = 1\no!", "B36/S23"),
        ("#rB36/S23\no!", "B36/S23"),
        ("#R b36s23\no!", "B36/S23"),
        ("[M2]\n#RHighLife\n*$", "B36/S23"),
        ("#r 23/36\nx = 1, y = 1, rule = /2\no!", "B2/S"),
        ("x = 1, y = 1, rule = Day & Night 2bo\n!", "B3678/S34678"),
        ("#Life 1.05\n#P\n*\n#R 23/36", "B36/S23"),
    ] {
        assert_eq!(open(text).recording.start().rule().unwrap(), rule, "{text:?}");
    }
}

#[test]
fn what_is_dropped_gets_a_warning() {
    let history = "x = 5, y = 1, rule = LifeHistory\nABCDE!";
    let marked = open(history).recording;
    assert_eq!(
        cells(&write(marked.start(), marked.about(), Format::Life106).unwrap()),
        [(0, 0), (2, 0), (4, 0)]
    );
    assert!(Format::Life106.caveat(marked.start()).unwrap().contains("are dropped"));
    let wide = "x = 5, y = 1, rule = B3/S23:P3,3\n5o!";
    assert_eq!(cells(wide), [(0, 0), (1, 0), (2, 0)]);
    assert!(warnings(&open(wide))[0].contains("2 live cells are outside"));
    assert!(warnings(&open(&("#C\n".repeat(70_000) + "o!")))[0].contains("65536 lines"));
}

#[test]
fn what_we_cannot_run_is_refused_by_name() {
    for (rule, name) in [
        ("23/03/4", "B0"),
        ("B2/S34L", "triangular"),
        ("B3/S23:K0*,8", "a side of 0"),
        ("B3/S23:S10,8", "sphere"),
        ("B3/S23:T10+1,8+1", "shifted"),
        ("B3/S23:T9000,8", "8192"),
    ] {
        for text in [format!("x = 1, y = 1, rule = {rule}\no!"), format!("[M2]\n#R {rule}\n")] {
            assert_refused(&text, &["unsupported", rule, name]);
        }
    }
    assert_refused("x = 1, y = 1, rule = LifeHistory\nAG!", &["line 2, column 2", "7 states"]);
    assert!(open_strictly("3o!").unwrap_err().message().contains("a Life pattern"));
}

#[test]
fn a_fault_or_a_limit_is_named_at_its_place() {
    for (text, place, phrase) in [
        ("x = 3 y\no!", "line 1, column 1", "bad dimensions"),
        ("x = 3, y = 3\nbo$2?!", "line 2, column 4", "unknown character"),
        ("x = 3, y = 3\nbo$C!", "line 2, column 4", "unknown character"),
        ("o$999999999999o!", "line 1, column 3", "2^28"),
        ("576460752303423489bo!", "line 1, column 20", "2^59"),
        ("#CXRLE Pos=1,z\no!", "line 1, column 14", "bad position"),
        ("#CXRLE Gen=-1\no!", "line 1, column 12", "bad generation"),
        ("!Name: a\n.O\n.Q.", "line 3, column 2", "unknown character"),
        ("#Life 1.06\n1 2\n3", "line 3, column 2", "bad position"),
        ("#Life 1.06\n1 99999999999999999999", "line 2, column 3", "2^59"),
        ("[M2]\n*$\n4 1 2 0 0", "line 3, column 5", "an earlier node"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3, column 3", "level 4"),
        ("[M2]\n61 0 0 0 0", "line 2, column 1", "limit of 60"),
        ("[M2]\n........*$", "line 2, column 9", "8 rows"),
        ("[M2]\n*$\n4 1 0", "line 3, column 6", "five whole numbers"),
        ("xq4_15y", "line 1, column 7", "cut short"),
    ] {
        assert_refused(text, &[place, phrase]);
    }
}

#[test]
fn a_pattern_of_many_leaves_loses_no_cell() {
    let row = "o40b".repeat(5000) + "33$";
    let expected = (0..8).flat_map(|y| (0..5000).map(move |x| (41 * x, 33 * y)));
    assert!(cells(&row.repeat(8)).into_iter().eq(expected));
}

#[test]
fn notes_and_cells_come_back_from_every_format_that_has_room() {
    let about = open(SAMPLES[0]).recording.about().clone();
    assert_eq!((&*about.title, &*about.author, about.generation), ("Glider", "Guy", 7));
    assert_eq!(about.comments, ["Small.", "after"]);
    for text in SAMPLES.into_iter().chain(["x = 0, y = 0\n!", "2 2\n0 0 0 0"]) {
        let recording = open(text).recording;
        assert_eq!(open(&write_recording(&recording)).recording, recording);
        for &format in Format::for_world(recording.start()) {
            let again = open(&write(recording.start(), &about, format).unwrap());
            assert_eq!((again.format, warnings(&again)), (format, vec![]));
            if format == Format::Plaintext {
                assert_eq!(again.recording.about().author, about.author);
                assert_eq!(again.recording.start().population(), recording.start().population());
            } else if format == Format::Life106 && text.contains("History") {
                assert!(format.caveat(recording.start()).is_some());
                assert_eq!(again.recording.start().population(), 5);
            } else {
                assert_eq!(again.recording.start(), recording.start(), "{text:?} as {format:?}");
            }
            if matches!(format, Format::Rle | Format::Macrocell) {
                assert_eq!(again.recording.about(), &about);
            }
        }
    }
}

#[test]
fn notes_are_written_as_short_harmless_lines() {
    let mut about = About::default();
    about.title = "two\nlines\u{1b}[2J".into();
    about.comments = vec!["word ".repeat(40), "x = 1\ro!".into()];
    let text = write(open("3o!").recording.start(), &about, Format::Rle).unwrap();
    assert!(text.starts_with("#CXRLE Pos=0,0\n#N two lines\\u{1b}[2J\n"));
    assert!(text.lines().all(|line| line.len() <= 70) && text.matches("word").count() == 40);
    assert_eq!(cells(&text), cells("3o!"));
}

#[test]
fn a_format_never_loses_the_rule_the_grid_or_a_cell() {
    for (text, format) in [
        ("x = 1, y = 1, rule = HighLife\no!", Format::Plaintext),
        ("x = 1, y = 1, rule = HighLife:P4,4\no!", Format::Board),
        ("x = 1, y = 1, rule = Life:T4,4\no!", Format::Board),
        ("x = 1, y = 1, rule = Life:P4,4\no!", Format::Life106),
        ("o!", Format::Board),
        ("o99999$99999bo!", Format::Plaintext),
    ] {
        let problem = write(open(text).recording.start(), &About::default(), format).unwrap_err();
        assert!(problem.message().contains("cannot hold this world"), "{text:?}");
    }
}

#[test]
fn a_row_of_any_length_is_listed_at_once() {
    let mut universe = Universe::new(Rule::LIFE);
    let run = |x, y, len| Run { x, y, len, state: 1 };
    let runs = [run(-(1 << 58) - 3, -1, 1 << 59), run(5, 0, 1 << 40), run(1 << 41, 0, 9)];
    universe.paint(&runs).unwrap();
    assert_eq!(Vec::from_iter(universe.runs()), runs);
}

#[test]
fn a_macrocell_of_endless_repeats_is_refused() {
    assert_refused(&format!("[M2]\n{}", "$\n".repeat((1 << 24) + 1)), &["limit is 2^24 nodes"]);
}

#[test]
fn blanks_of_any_length_change_nothing() {
    for length in 0..100 {
        let blanks: String = " \n\t\r".chars().cycle().take(length).collect();
        assert_eq!(cells(&format!("{blanks}#Life 1.06\n{blanks}\u{a0}1 2\n{blanks}")), [(1, 2)]);
    }
}

#[test]
fn no_break_spaces_from_a_web_page_are_spaces() {
    for text in SAMPLES {
        let (pasted, clean) = (open(&text.replace(' ', "\u{a0}")), open(text));
        assert_eq!(pasted.recording.start(), clean.recording.start(), "{text}");
    }
}

#[test]
fn positions_that_golly_misreads_have_a_caveat() {
    for (position, is_far) in [
        ("999999999,-1000000000", false),
        ("1000000000,0", true),
        ("-1000000001,0", true),
        ("0,1000000001", true),
        ("0,-1000000001", true),
    ] {
        let recording = open(&format!("#CXRLE Pos={position}\n2o!")).recording;
        for format in [Format::Rle, Format::Life106] {
            let caveat = format.caveat(recording.start());
            assert_eq!(caveat.is_some_and(|it| it.contains("macrocell")), is_far, "{position}");
        }
        assert_eq!(Format::Macrocell.caveat(recording.start()), None);
    }
}
