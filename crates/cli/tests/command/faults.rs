//! A system that runs short of memory or of disk.

use crate::*;

/// Runs the command under a shell's `ulimit`.
fn limited(folder: &Folder, limit: &str, args: &str) -> assert_cmd::assert::Assert {
    let script = format!("ulimit {limit} && exec \"$0\" {args}");
    let mut shell = Command::from_std(folder.program("sh"));
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sandbox")]).assert()
}

#[track_caller]
fn assert_one_error(done: &assert_cmd::assert::Assert, opening: &str) {
    let said = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(said.starts_with(opening) && said.lines().count() == 1, "{said}");
}

/// A macrocell of one row, in which every 32nd of `2^level` cells is alive.
fn dotted_row(level: u32) -> String {
    let doublings = (6..=level).map(|level| format!("{level} {0} {0} 0 0\n", level - 3));
    doublings.fold("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n".into(), |text, line| text + &line)
}

#[test]
fn a_write_that_stops_halfway_leaves_earlier_files_whole() {
    let folder = Folder::new();
    folder.write("out.txt", "earlier frame");
    folder.write("replay.html", "earlier replay");
    // The frame fits in one block, and the replay does not.
    assert_one_error(
        &limited(&folder, "-f 1", "grain.txt 1").code(1),
        "Error: cannot write replay",
    );
    assert_eq!(folder.read("out.txt"), "earlier frame");
    assert_eq!(folder.read("replay.html"), "earlier replay");
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.txt", "replay.html"]);
}

#[test]
fn a_full_standard_output_or_an_unwritable_folder_is_an_error() {
    let folder = Folder::new();
    folder.write("replay.html", "earlier");
    for args in ["grain.txt 1 --out -", "info grain.txt", "check grain.txt"] {
        let done = limited(&folder, "-c 0", &format!("{args} > /dev/full")).code(1);
        assert_one_error(&done, "Error: cannot write to standard output");
    }
    // Not even root can make a file here.
    folder.refuses("grain.txt 1 --out /proc/out.txt", "cannot write /proc/out.txt");
    assert_eq!(folder.read("replay.html"), "earlier");
}

#[test]
fn running_out_of_memory_is_an_error_like_any_other() {
    let folder = Folder::new();
    folder.write("out.txt", "earlier");
    fs::File::create(folder.path("large.txt")).unwrap().set_len(200 << 20).unwrap();
    for (args, status) in [("large.txt 1", 1), ("compare grain.txt large.txt", 2)] {
        assert_one_error(&limited(&folder, "-v 131072", args).code(status), "Error: out of memory");
    }
    assert_eq!(folder.read("out.txt"), "earlier");
}

#[test]
fn a_long_row_is_saved_in_little_more_memory_than_its_text() {
    let folder = Folder::new();
    folder.write("row.mc", dotted_row(27));
    limited(&folder, "-v 131072", "row.mc 0 --no-replay").success();
    assert_eq!(folder.read("out.rle").matches("31b").count(), (1 << 22) - 1);
}

#[test]
fn a_pattern_too_large_to_load_gets_the_hint_that_a_run_does() {
    let folder = Folder::new();
    folder.write("apart.rle", "o100000001b".repeat(20_000) + "!");
    for args in ["apart.rle 0", "info apart.rle", "explain apart.rle 0 0 0"] {
        folder.refuses(&format!("{args} --memory 1M"), "1 MiB of memory; allow more with --memory");
    }
}
