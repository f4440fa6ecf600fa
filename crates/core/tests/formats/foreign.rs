//! Files that are no worlds are called what they seem to be.

use super::*;

#[test]
fn a_picture_a_document_or_an_archive_is_named() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "a PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a JPEG picture"),
        (b"GIF89a\x10\0\x10\0", "a GIF picture"),
        (b"<svg width=\"3\"></svg>", "an SVG picture"),
        (b"%PDF-1.7\n1 0 obj\n", "a PDF document; save it as plain text"),
        (b"{\\rtf1\\ansi\n2 3\\\n0\\\n...\\\n###}", "an RTF document; save it as plain text"),
        (b"PK\x03\x04\x14\0[Content_Types].xml word/document.xml", "a Word document"),
        (b"PK\x03\x04\x14\0xl/workbook.xml", "an Excel workbook; save it as CSV"),
        (b"PK\x03\x04\x14\0glider.rle\nx = 1, y = 1\no!", "a zip archive; unpack it"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a Word or Excel file"),
        (b"a.rle\0\0ustar\0\nx = 1, y = 1\no!", "a tar archive"),
        (b"\x7fELF\x02", "a program"),
    ] {
        let text = String::from_utf8_lossy(bytes);
        for problem in [refusal(&text), open_strictly(&text).unwrap_err()] {
            let expected = format!("unsupported format: this seems to be {name}");
            assert!(problem.to_string().starts_with(&expected), "{name}: {problem}");
        }
    }
    assert_refused("4\0 \x006\0", &["binary data, or UTF-16"]);
}

#[test]
fn a_title_is_no_signature() {
    for title in ["BMX track", "MZ's world", "GIF8 test", "Rar!"] {
        assert_eq!(open(&format!("{title}\n1 1\n0\no\n")).format, Format::SandWorld);
    }
}

#[test]
fn a_program_is_no_pattern() {
    for text in [
        "/*\n *\n *\n */\nint main() { return 0; }",
        "# -----\n#\n# -----\nprint('$o')",
        "Title\n-----\n\n* one\n* two\n\n***\n",
    ] {
        assert_refused(text, &["no known format fits"]);
    }
}

#[test]
fn a_replay_that_is_cut_off_says_so() {
    let world = open(sand_worlds::CLEAN).recording;
    let page = write(world.start(), &About::default(), Format::PlainReplay).unwrap();
    for end in "<!doctype html".len()..page.find("######").unwrap() + 6 {
        if let Some(cut) = page.get(..end) {
            let said = refusal(cut).to_string();
            assert!(said.contains("cut off") && !said.contains("bad dimensions"), "{end}: {said}");
        }
    }
}
