//! Life's rules beyond B/S and its other grids, in each file that has room for them.

use sandbox_core::formats::write_recording;
use sandbox_core::life::{AnyRule, FAMILIES};
use sandbox_core::{Edit, Recording, Run, Timeline, World};

use super::*;

const GRIDS: [&str; 8] =
    ["", ":P40,30", ":T40,30", ":T40+5,30", ":K40*,30", ":K40*+1,30", ":C40,30", ":S40"];
const ENDLESS: [&str; 2] = [":T0,30", ":P40,0"];

/// The well-known rules, and the kinds that none of them is.
fn rules() -> impl Iterator<Item = &'static str> + Clone {
    let known = FAMILIES.iter().flat_map(|(_, rules)| *rules).map(|(_, spelling)| *spelling);
    known.chain(["B017/S1", "MAPAAD//w/3", "2/13/256", "R2,C4,S3-5,7,B3,N+", "B2-a/S12History"])
}

/// A rule on each grid that it may have.
fn settings() -> impl Iterator<Item = String> {
    let is_allowed = |rule: &str, grid: &str| !rule.starts_with('R') || !ENDLESS.contains(&grid);
    rules().flat_map(move |rule| {
        let grids = GRIDS.into_iter().chain(ENDLESS).filter(move |grid| is_allowed(rule, grid));
        grids.map(move |grid| format!("{rule}{grid}"))
    })
}

/// At an odd generation and off centre, with every state of the rule and half of its cells in state 1.
fn soup(setting: &str) -> Recording {
    let states =
        open(&format!("x = 0, y = 0, rule = {setting}\n!")).recording.start().states().len();
    let mut text = format!("#CXRLE Pos=-17,-9 Gen=7\nx = 27, y = 20, rule = {setting}\n");
    for at in 0..27 * 20_usize {
        let state = if at % 2 == 0 { at / 2 % states } else { at * at / 7 % 2 };
        match state.checked_sub(1) {
            None => text.push('.'),
            Some(less) => {
                text.extend((less >= 24).then(|| char::from(b'o' + (less / 24) as u8)));
                text.push(char::from(b'A' + (less % 24) as u8));
            }
        }
        text.extend((at % 27 == 26).then_some("$\n"));
    }
    open(&(text + "!")).recording
}

fn after(world: &World, steps: u64) -> World {
    let mut world = world.clone();
    world.advance(steps).unwrap();
    world
}

fn row(world: &World, len: i64) -> Vec<u8> {
    let corner = world.extent();
    (0..len).map(|x| world.cell(corner.x + x, corner.y)).collect()
}

#[test]
fn rle_has_a_letter_or_two_for_each_state() {
    let text = "#CXRLE Pos=0,0\nx = 10, y = 1, rule = 2/13/256\nAB.X2pApXqAyAyO!\n";
    assert_eq!(row(open(text).recording.start(), 10), [1, 2, 0, 24, 25, 25, 48, 49, 241, 255]);
    assert_reads_as(text, text);
    assert_reads_as(&text.replace("AB.X2pA", "oBbX2p\r\nA"), text);
}

#[test]
fn macrocell_has_nodes_down_to_single_cells() {
    let opened = open("[M2]\n#R 2/13/256\n1 1 255 0 3\n1 0 0 7 0\n2 1 0 0 2\n");
    let text = write(opened.recording.start(), &About::default(), Format::Rle).unwrap();
    assert_eq!(text, "#CXRLE Pos=-2,-1\nx = 3, y = 4, rule = 2/13/256\nAyO$.C2$2.G!\n");
    assert_opens("[M2]\n#R 345/2/4\n.*$**$\n", ".A$2A!", &[]);
}

#[test]
fn a_state_that_the_rule_lacks_is_refused_at_its_place() {
    let cause = "one of the 4 states of \"345/2/4\", found state 4";
    assert_refused("x = 3, y = 2, rule = 345/2/4\nABC$\n.D!", &["line 3, column 2", cause]);
    assert_refused("[M2]\n#R 345/2/4\n1 1 2 4 0\n", &["line 3, column 7", cause]);
    assert_refused("x = 1, y = 1, rule = 2/13/256\nyP!", &["line 2", "the last state is yO"]);
    assert_refused("x = 2, y = 1, rule = B2-a/S12\nAB!", &["line 2", "a dead or a live cell"]);
}

#[test]
fn rle_and_macrocell_give_back_every_family_on_every_grid() {
    for setting in settings() {
        let start = soup(&setting);
        // Both parities, for B0's sake.
        for (steps, format) in
            [0, 1].into_iter().flat_map(|it| [(it, Format::Rle), (it, Format::Macrocell)])
        {
            let (world, about) = (after(start.start(), steps), start.about().at_step(steps));
            let text = write(&world, &about, format).unwrap();
            assert!(text.contains(&format!(" {setting}\n")), "{text}");
            let opened = open(&text);
            assert_eq!((opened.format, warnings(&opened)), (format, vec![]), "{text}");
            assert_eq!(opened.recording.about().generation, about.generation, "{text}");
            assert!(*opened.recording.start() == world, "{text}");
            assert!(after(opened.recording.start(), 2) == after(&world, 2), "{text}");
        }
    }
}

#[test]
fn a_recording_gives_back_every_family_with_its_drawing_and_its_change_of_rule() {
    let others = rules().cycle().skip(11);
    for (setting, other) in settings().zip(others.filter(|rule| !rule.starts_with('R'))) {
        let mut recording = soup(&setting);
        let state = (recording.start().states().len() - 1) as u8;
        recording.push_edit(1, Edit::Cells(vec![Run { x: 2, y: 3, len: 4, state }])).unwrap();
        recording.push_edit(3, recording.rule_edit(3, AnyRule::typed(other).unwrap())).unwrap();
        let text = write_recording(&recording);
        let again = open(&text).recording;
        assert_eq!(write_recording(&again), text);
        let (mut ours, mut theirs) = (Timeline::new(recording), Timeline::new(again));
        for step in [0, 2, 5] {
            assert!(ours.go_to(step).unwrap() == theirs.go_to(step).unwrap(), "{step} of {text}");
        }
        assert_eq!(theirs.world().rule().as_deref(), Some(other));
    }
}

#[test]
fn a_klein_bottle_is_shifted_by_one_unless_its_side_is_odd_or_divides_the_shift() {
    for (written, read) in [
        ("K6*-4,5", "K6*+1,5"),
        ("K5,6*+7", "K5,6*+1"),
        ("K5*+1,6", "K5*,6"),
        ("K6*+6,5", "K6*,5"),
        ("K5,6*-12", "K5,6*"),
    ] {
        let rle = |grid| format!("#CXRLE Pos=0,0\nx = 1, y = 1, rule = B3/S23:{grid}\no!\n");
        assert_reads_as(&rle(written), &rle(read));
    }
}

#[test]
fn a_two_state_format_keeps_the_living_and_warns_of_the_marks() {
    for (setting, formats) in [
        ("LifeHistory", &[Format::Plaintext, Format::Life106][..]),
        ("LifeSuper", &[Format::Plaintext, Format::Life106]),
        ("LifeHistory:P7,1", &[Format::Board]),
    ] {
        let marked = open(&format!("x = 7, y = 1, rule = {setting}\nABCDEFA!")).recording;
        let world = marked.start();
        assert_eq!(world.population(), 4);
        for &format in formats {
            assert_opens(&write(world, &About::default(), format).unwrap(), "obobobo!", &[]);
            let caveat = format.caveat(world).unwrap();
            assert!(caveat.contains("marks of Life") && caveat.contains("dropped"), "{caveat}");
        }
        assert_eq!([Format::Rle, Format::Macrocell].map(|it| it.caveat(world)), [None, None]);
    }
}

#[test]
fn a_format_that_would_lose_the_rule_refuses() {
    for setting in ["B2-a/S12", "345/2/4", "B36/S23History", "WireWorld", "LifeHistory:S40"] {
        for format in [Format::Plaintext, Format::Life106, Format::Board] {
            let said = write(soup(setting).start(), &About::default(), format).unwrap_err();
            let rule = setting.split(':').next().unwrap();
            assert!(
                said.message().contains(rule) && said.message().ends_with("use .rle"),
                "{said}"
            );
        }
    }
}

#[test]
fn a_grid_too_small_for_a_later_rule_is_saved_only_as_a_recording() {
    let mut recording = open("x = 3, y = 1, rule = B3/S23:T9,9\n3o!").recording;
    let wide = AnyRule::typed("R5,C0,S1-9,B3").unwrap();
    recording.push_edit(0, recording.rule_edit(0, wide)).unwrap();
    let world = Timeline::new(recording).go_to(1).unwrap().clone();
    for format in [Format::Rle, Format::Macrocell] {
        let said = write(&world, &About::default(), format).unwrap_err();
        assert!(said.message().contains("twice the rule's range; save a recording"), "{said}");
    }
    let text = write(&world, &About::default(), Format::Recording).unwrap();
    assert_eq!(*open(&text).recording.start(), world);
}

#[test]
fn what_is_left_is_refused_by_name_in_every_format() {
    for (rule, cause) in [
        ("B45/S34L", "triangular"),
        ("R2,C0,S1,B1,NL", "triangular"),
        ("R1,C0,S1,B1,NW111101111", "weighted"),
        ("R2,C0,S1,B1,NG", "Gaussian"),
        ("B2o/S2m34H", "letters"),
        ("JvN29", "built into Golly"),
        ("Nobili32", "built into Golly"),
        ("Hutton32", "built into Golly"),
        ("B3/S23Investigator", "built into Golly"),
        ("W31", "even"),
        ("23/03/4", "B0"),
        ("R2,C3,S1,B0", "B0"),
        ("B03/S23History", "B0"),
        ("B03/S23Super", "B0"),
    ] {
        for text in [
            format!("#C A cell\nx = 1, y = 1, rule = {rule}\no!"),
            format!("[M2]\n#R {rule}\n1 1 0 0 0\n"),
            format!("#MCell 4.20\n#GOLLY {rule}\n#L A\n"),
        ] {
            assert_refused(&text, &["line 2", &format!("unsupported rule \"{rule}\""), cause]);
        }
    }
}

#[test]
fn a_rule_opens_up_to_each_limit_and_is_refused_past_it() {
    let odd =
        |counts| Vec::from_iter((0..counts).map(|it: u32| (2 * it + 1).to_string())).join(",");
    let padded = |bytes: usize| format!("B{}/S23", "3".repeat(bytes - 5));
    for (within, past, limit) in [
        ("2/13/256".into(), "2/13/257".into(), "limit of 256"),
        ("R2,C256,S1,B1".into(), "R2,C257,S1,B1".into(), "limit of 256"),
        ("R500,C0,S1,B1".into(), "R501,C0,S1,B1".into(), "limit of 500"),
        // A square has four corners.
        (format!("R70,C0,S{},B1", odd(8187)), format!("R70,C0,S{},B1", odd(8188)), "8,192"),
        (padded(512 << 10), padded((512 << 10) + 1), "limit of 512 KiB"),
        ("R5,C0,S1,B1:T10,10".into(), "R5,C0,S1,B1:T10,9".into(), "twice the rule's range"),
    ] {
        let rle = |rule: String| format!("x = 1, y = 1, rule = {rule}\no!");
        assert_eq!(open(&rle(within)).recording.start().population(), 1, "{limit}");
        let said = refusal(&rle(past)).to_string();
        assert!(said.contains(limit) && said.len() < 300, "{limit}");
    }
}

#[test]
fn a_long_range_has_no_tube() {
    assert_refused("x = 1, y = 1, rule = R2,C0,S1,B1:T0,20\no!", &["a tube or a strip"]);
}
