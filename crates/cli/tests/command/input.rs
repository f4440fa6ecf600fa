use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_is_known_by_its_content() {
    let folder = Folder::new();
    let packed = gzip(GRAIN.as_bytes());
    folder.write("packed.txt", &packed);
    assert_eq!(folder.output("packed.txt 1 --out -"), GRAIN_FALLING);
    folder.write("cut.gz", &packed[..packed.len() - 6]);
    folder.refuses("cut.gz 1", "gzip");
}

#[test]
fn gzip_may_have_several_members_and_padding() {
    let folder = Folder::new();
    let (top, rest) = GRAIN.as_bytes().split_at(7);
    for padding in [&[][..], &[0; 512], b"\r\n"] {
        folder.write("parts.gz", [&gzip(top), padding, &gzip(rest), padding].concat());
        assert_eq!(folder.output("parts.gz 1 --out -"), GRAIN_FALLING);
    }
    folder.write("cut.gz", [&gzip(top), &gzip(rest)[..12]].concat());
    folder.refuses("cut.gz 1", "gzip: it is cut off or damaged");
}

#[test]
fn a_file_that_is_no_world_is_called_what_it_is() {
    let folder = Folder::new();
    folder.output("grain.txt 1 --out last.png");
    folder.refuses("last.png 1", "seems to be a PNG picture");
    folder.write("cut.html", &folder.read("replay.html").as_bytes()[..900]);
    folder.refuses("cut.html 1", "a replay that is cut off");
    folder.write("live.html", "<html><script id=\"sandbox-recording\">H4sIAAAAA");
    folder.refuses("live.html 1", "live replay's recording: it is cut off or damaged");
}

#[test]
fn text_past_the_limit_is_refused_packed_or_not() {
    let folder = Folder::new();
    folder.write("bomb.gz", gzip(&vec![b'.'; 1 << 20]).repeat(257));
    folder.refuses("bomb.gz 1", "256 MiB");
    folder.write("triples.gz", gzip(&vec![0xff; 1 << 20]).repeat(86));
    folder.refuses("triples.gz 1", "256 MiB");
    fs::File::create(folder.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.refuses("huge.txt 1", "256 MiB");
}

#[test]
fn byte_order_marks_are_read_but_strict_refuses_them() {
    let folder = Folder::new();
    let marked = format!("\u{feff}{GRAIN}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [little_endian, big_endian, marked.into_bytes()] {
        folder.write("marked.txt", bytes);
        assert_eq!(folder.output("marked.txt 1 --out -"), GRAIN_FALLING);
        folder.refuses("marked.txt 1 --strict", "byte-order mark");
    }
}

#[test]
fn a_fault_names_the_file_and_the_place() {
    let folder = Folder::new();
    folder.refuses("absent.txt 1", "cannot open file absent.txt");
    folder.refuses(". 1", "cannot open file");
    folder.write("bad.txt", "1 3\n0\n.?o\n");
    folder.refuses("bad.txt 1", "bad.txt: line 3, column 2: unknown character");
}

#[test]
fn what_is_tolerated_gets_a_warning() {
    let folder = Folder::new();
    folder.write("long.txt", "1 2\n0\n.o#\n");
    assert!(folder.notes("long.txt 0").starts_with("Warning: long.txt: line 3"));
}
