//! Worlds that carry a rulebook, or are given one, in each format.

use crate::*;
use sandbox_core::draw::Clip;
use sandbox_core::rulebook::Grid;

const TAP: &str = "4 5\n1\n0 2 sand\n.....\n..#..\n.....\n~~...\n";

fn read_under(text: &str, rules: &str, seed: Option<u32>) -> Result<Opened, Problem> {
    let mut options = ReadOptions::default();
    (options.rulebook, options.seed) = (Some(book(rules)), seed);
    formats::read(text, &options)
}

#[test]
fn running_on_from_a_saved_world_changes_nothing() {
    let mut run = open(&format!("{TAP}seed 4294967290\n{}", shipped("coin-toss")));
    let half = saved(run.go_to(7).unwrap(), Format::SandWorld);
    assert!(half.ends_with(&format!("\nseed 1\n{}", shipped("coin-toss"))));
    assert_eq!(open(&half).go_to(6).unwrap(), run.go_to(13).unwrap());
}

#[test]
fn a_given_rulebook_and_seed_are_as_good_as_carried_ones() {
    let given = read_under(TAP, shipped("coin-toss"), Some(9)).unwrap().recording;
    assert_eq!(given.start(), open(&format!("{TAP}seed 9\n{}", shipped("coin-toss"))).world());
}

#[test]
fn the_courses_rulebook_gives_the_courses_frames() {
    let (mut plain, mut ruled) = (open(TAP), open(&format!("{TAP}{}", shipped("course"))));
    for step in [1, 5, 40] {
        assert_eq!(picture(plain.go_to(step).unwrap()), picture(ruled.go_to(step).unwrap()));
    }
}

#[test]
fn a_fault_is_placed_in_the_whole_file() {
    for (text, place, phrase) in [
        (file("a.", &rules_of_a("left is d: swap")), [10, 9], "a material or a group"),
        (file("a. .x", &rules_of_a("")), [4, 2], "unknown character"),
        (format!("1 1\n1\n0 0 wal\n.\n{}", rules_of_a("")), [3, 5], "did you mean \"wall\""),
        (file("a", &format!("seed 4294967296\n{}", rules_of_a(""))), [4, 6], "seed"),
    ] {
        let fault = read(&text).unwrap_err();
        assert_eq!([fault.line(), fault.column()], place.map(Some), "{fault}");
        assert!(fault.message().contains(phrase), "{fault}");
    }
}

#[test]
fn a_rulebook_is_no_world_and_life_takes_none() {
    assert!(read(shipped("oil")).unwrap_err().message().contains("is a rulebook and no world"));
    let refusal = read_under("x = 1, y = 1\no!", shipped("oil"), None).unwrap_err();
    assert!(refusal.message().contains("a rulebook is for sand"), "{refusal}");
}

#[test]
fn rows_that_look_like_comments_markup_or_numbers_are_cells() {
    let line = |(number, symbol)| format!("material m{number} {symbol}\n");
    let every = "rulebook All\n".to_owned() + &String::from_iter(('!'..='~').enumerate().map(line));
    let rows = "//comment </script> <!doctype 123456789 #Life1.05 &amp;&lt; x=3,y=3!!";
    let mut run = open(&file(rows, &every));
    assert_eq!(picture(run.world()), rows);
    for format in [Format::SandWorld, Format::Recording] {
        assert_eq!(open(&saved(run.world(), format)).world(), run.world());
    }
    let mut replay = formats::PlainReplay::new(run.world().extent(), 2, "All").unwrap();
    (0..2).for_each(|step| replay.push(run.go_to(step).unwrap()));
    assert_eq!(picture(open(&replay.finish()).go_to(1).unwrap()), rows);
}

#[test]
fn a_recording_holds_the_text_of_its_rulebook() {
    let run = open(&file("o.~", shipped("oil")));
    let recording = formats::write_recording(run.recording());
    assert!(recording.contains("\nrules \"  below is water or oil: swap\"\n"));
    assert_eq!(Grid::of(open(&recording).world()).unwrap().rulebook().text(), shipped("oil"));
    let damaged = read(&recording.replace("water or oil", "water or tar")).unwrap_err();
    assert!(damaged.message().contains("its rulebook is faulty"), "{damaged}");
}

#[test]
fn a_piece_goes_through_the_clipboard_and_to_a_course_world() {
    let (oil, course) = (open(&file("o% ~#", shipped("oil"))), open(&file("o. ~#", "")));
    for (from, to) in [(&oil, &oil), (&course, &oil)] {
        let clip = Clip::copy(from.world(), from.world().extent()).unwrap();
        let text = formats::write_clip(&clip, from.world()).unwrap();
        assert_eq!(formats::read_clip(&text, to.world()).unwrap().unwrap().clip, clip);
    }
}

/// Written out from the manual, so that the reader is not only checked against the writer.
#[test]
fn a_stored_recording_keeps_its_meaning() {
    let stored = r#"sandbox recording 1
world materials 3 2 7
rules "rulebook Old"
rules "material empty ."
rules "material drop d"
rules "below is empty: swap"
cells BA(5)
emitter 2 0 1
edit 1 rulebook 8
rules "rulebook New"
rules "material empty ."
rules "material rock R"
rules "material drop d"
rules "above is empty: swap"
edit 1 fill 1 1 1 1 1
end 9
eof
"#;
    let mut run = open(stored);
    let frames = [0, 1, 2].map(|step| picture(run.go_to(step).unwrap()));
    assert_eq!(frames, ["d.. ...", "... dRd", "d.d .Rd"]);
    assert_eq!(Grid::of(run.world()).unwrap().tick(), 9);
}

#[test]
fn a_piece_keeps_its_materials_by_name_or_is_refused() {
    let (oil, course) = (open(&file("o%", shipped("oil"))), open(&file("..", "")));
    let names = Vec::from_iter(oil.world().states().iter().map(|state| state.name().to_owned()));
    let clip = Clip::copy(oil.world(), oil.world().extent()).unwrap();
    assert_eq!(clip.carried_to(course.world(), &names), Err("oil"));
    assert!(formats::write_clip(&clip, course.world()).is_err());

    let other = open(&file("_", "rulebook U\nmaterial air _\nmaterial Oil O\nmaterial sand s"));
    let carried = clip.carried_to(other.world(), &names).unwrap();
    assert_eq!(formats::write_clip(&carried, other.world()).unwrap(), "1 2\n0\nsO\n");
}

#[test]
fn a_rulebook_that_is_joined_on_or_missing_is_noticed() {
    let joined = read(&file("o%", &format!("\u{feff}{}", shipped("oil")))).unwrap();
    assert!(Grid::of(joined.recording.start()).is_some() && joined.warnings.is_empty());
    let misspelt = read(&file("o.", &shipped("oil").replace("rulebook", "rulbook"))).unwrap();
    assert!(misspelt.warnings[0].message().ends_with("need the line \"rulebook TITLE\" first"));
    let hint = |picture| read(&file(picture, "")).unwrap_err().message().contains("a rulebook");
    assert!(hint("o.%% ##%#") && !hint("o.%. ####"));
}
