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
fn a_format_without_a_reader_is_refused_by_name() {
    for (text, name) in [
        ("[M2] (golly 3.3)\n#R B3/S23\n.**$**$.*$\n4 0 0 0 1\n", "macrocell"),
        ("#Life 1.05\n#P 0 0\n.*\n", "Life 1.05"),
        ("#D blocks\n#P -1 -1\n.**\n**\n", "Life 1.05"),
        ("#Life 1.06\n1 1\n", "Life 1.06"),
        ("xq4_153\n", "apgcode"),
        ("#N Glider\n#P 1 1\nx = 3, y = 3\nbo$2bo$3o!\n1970 1971", "RLE"),
        ("\u{feff}  x=3,y=3 bo$2bo$3o!", "RLE"),
        ("bo$2bo$3o", "RLE"),
        ("4o!", "RLE"),
        ("!Name: R\n.oo\noo\n", "plaintext"),
        (".O\n\nOO\n", "plaintext"),
        ("X.X\n", "plaintext"),
    ] {
        assert_refused(text, &["unsupported", name]);
    }
}

#[test]
fn a_bare_picture_is_life_only_in_a_cells_file() {
    let mut options = ReadOptions::default();
    options.file_name = "R.Cells".into();
    assert!(read(".oo\noo.\n", &options).unwrap_err().message().contains("plaintext"));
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
