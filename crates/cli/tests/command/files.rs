use flate2::read::GzDecoder;

use crate::*;

#[test]
fn a_run_may_replace_its_own_input() {
    let folder = Folder::new();
    folder.output("grain.txt 1");
    folder.output("out.txt 1");
    assert_eq!(folder.read("out.txt"), GRAIN_AT_REST);
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.txt", "replay.html"]);
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::new();
    folder.output("grain.txt 1 --out frame.anything");
    assert_eq!(folder.read("frame.anything"), GRAIN_FALLING);

    folder.output("blinker.dat 1 --out next.dat.gz");
    let packed = fs::File::open(folder.path("next.dat.gz")).unwrap();
    assert_eq!(std::io::read_to_string(GzDecoder::new(packed)).unwrap(), BLINKER_TURNED);

    folder.refuses("grain.txt 1 --out sand.DAT.gz", "cannot write sand.DAT.gz");
}

#[test]
fn a_failure_leaves_earlier_files_as_they_were() {
    let folder = Folder::new();
    folder.write("out.txt", "earlier");
    folder.refuses("grain.txt 1 --replay absent/replay.html", "cannot write absent/replay.html");
    folder.refuses("grain.txt 1 --replay .", "folder");
    folder.refuses("grain.txt 1 --replay absent/", "folder");
    folder.refuses("grain.txt 1 --replay ./out.txt", "both");
    #[cfg(target_os = "linux")]
    folder.refuses("grain.txt 1 --replay /dev/full", "cannot write /dev/full");
    assert_eq!(folder.read("out.txt"), "earlier");
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.txt"]);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    for args in ["grain.txt 1", "grain.txt 1 --out -", "info grain.txt"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = folder.process(args).stdout(writer).output().unwrap();
        assert!(done.status.success(), "{args}: {done:?}");
    }
    assert_eq!(folder.read("out.txt"), GRAIN_FALLING);
}

#[cfg(unix)]
mod unix {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use crate::*;

    #[test]
    fn a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own() {
        let folder = Folder::new();
        let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
        let chmod =
            |mode| fs::set_permissions(folder.path("out.txt"), PermissionsExt::from_mode(mode));
        folder.output("grain.txt 1");
        assert_eq!(mode("out.txt"), mode("grain.txt"));
        chmod(0o640).unwrap();
        folder.output("grain.txt 1");
        assert_eq!(mode("out.txt"), 0o640);
        chmod(0o444).unwrap();
        folder.refuses("grain.txt 1", "read-only");
    }

    #[test]
    fn a_link_is_written_through() {
        let folder = Folder::new();
        symlink("target.txt", folder.path("out.txt")).unwrap();
        for (steps, frame) in [(1, GRAIN_FALLING), (2, GRAIN_AT_REST)] {
            folder.output(&format!("grain.txt {steps}"));
            assert_eq!(folder.read("target.txt"), frame);
        }
    }

    #[test]
    fn dev_stdout_appends_to_the_file_behind_it() {
        let folder = Folder::new();
        folder.write("log", "earlier\n");
        let log = fs::OpenOptions::new().append(true).open(folder.path("log")).unwrap();
        let done = folder.process("grain.txt 1 --out /dev/stdout").stdout(log).output().unwrap();
        assert!(done.status.success());
        assert_eq!(folder.read("log"), format!("earlier\n{GRAIN_FALLING}"));
    }

    #[test]
    fn ctrl_c_ends_the_run_and_writes_nothing() {
        let folder = Folder::new();
        // A grain a step takes millions of steps to fill this.
        let rows = format!("{}\n", ".".repeat(2000)).repeat(2000);
        folder.write("slow.txt", format!("2000 2000\n1\n0 1000 sand\n{rows}"));
        let mut child =
            folder.process("slow.txt 1000000000").stderr(Stdio::piped()).spawn().unwrap();
        // The warning about the replay's size tells that the run has begun.
        BufReader::new(child.stderr.take().unwrap()).read_line(&mut String::new()).unwrap();
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "slow.txt"]);
    }
}
