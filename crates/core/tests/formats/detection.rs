use super::*;

#[test]
fn a_course_file_is_sand_or_a_board_by_what_follows_its_header() {
    for (text, format) in [
        ("1 1\n0\n", Format::Board),
        ("1 1\n0\n.\n", Format::SandWorld),
        ("1 1 1\n0 0 sand\n.\n", Format::SandWorld),
        ("2 3 1 1 0\n0 0 1\n", Format::Board),
        ("2 1\n0\n1\n", Format::Board),
        ("1 3\n1\n0 0 sand\n...\n", Format::SandWorld),
    ] {
        assert_eq!(open(text).format, format, "{text:?}");
    }
}

#[test]
fn a_pattern_is_known_by_its_content() {
    for (text, format) in [
        ("[M2] (golly 3.3)\n#R B3/S23\n.**$**$.*$\n4 0 0 0 1\n", Format::Macrocell),
        ("#Life 1.05\n#P 0 0\n.*\n", Format::Life105),
        ("#D blocks\n#P -1 -1\n.**\n**\n", Format::Life105),
        ("#Life 1.06\n1 1\n", Format::Life106),
        ("xq4_153\n", Format::Apgcode),
        ("#N Glider\n#P 1 1\nx = 3, y = 3\nbo$2bo$3o!\n1970 1971", Format::Rle),
        ("\u{feff}  x=3,y=3 bo$2bo$3o!", Format::Rle),
        ("bo$2bo$3o", Format::Rle),
        ("4o!", Format::Rle),
        ("!Name: R\n.oo\noo\n", Format::Plaintext),
        (".O\n\nOO\n", Format::Plaintext),
        ("X.X\n", Format::Plaintext),
    ] {
        assert_eq!(open(text).format, format, "{text:?}");
    }
}

#[test]
fn a_bare_picture_is_life_only_in_a_cells_file() {
    let mut options = ReadOptions::default();
    options.file_name = "R.Cells".into();
    assert_eq!(read(".oo\noo.\n", &options).unwrap().format, Format::Plaintext);
    assert_refused(".oo\noo.\n", &["found a sand grid"]);
}

#[test]
fn anything_else_fits_no_format() {
    for text in ["Dear diary", "..o\n1 1\n0\n.\n", "\0\u{fffd}PNG", " \n"] {
        assert_refused(text, &["bad dimensions", "no known format fits"]);
    }
}

#[test]
fn text_past_the_limit_is_refused_unread() {
    let text = "\0".repeat(sandbox_core::limits::MAX_TEXT_BYTES + 1);
    assert!(refusal(&text).message().contains("256 MiB"));
}

#[test]
fn a_pattern_is_found_in_a_forum_post() {
    use sandbox_core::formats::{ReadOptions, read};
    for above in ["Code: Select all\n", "Look at this:\n\n```\n", "[code]"] {
        let post = format!("{above}#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n[/code]");
        let opened = read(&post, &ReadOptions::default()).unwrap();
        let (run, warnings) = (opened.recording, opened.warnings.len());
        assert_eq!((run.start().population(), &run.about().title[..], warnings), (5, "Glider", 1));
    }
}
