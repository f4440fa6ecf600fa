//! Ctrl-C and its kin, at the worst moments.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use flate2::read::GzDecoder;
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty;

use crate::*;

/// The frame is written and not yet in its place, and the replay waits for a reader of its pipe.
const STUCK: &str = "grain.txt 1 --replay pipe";

fn wait_for<T>(what: &str, mut outcome: impl FnMut() -> Option<T>) -> T {
    let pause = |_: &Option<T>| thread::sleep(Duration::from_millis(2));
    (0..30_000).map(|_| outcome()).inspect(pause).flatten().next().expect(what)
}

/// A process that does not outlive a failed test.
struct Running(Child);

impl Running {
    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    #[track_caller]
    fn dies_of(&mut self, signal: Signal) {
        self.send(signal);
        let status = wait_for("the command to end", || self.0.try_wait().unwrap());
        assert_eq!(status.signal(), Some(signal.as_raw()));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts the command after a shell's `setup`, and waits until it has written to a temporary file.
fn writing(folder: &Folder, setup: &str, args: &str) -> (Running, File) {
    let script = format!("ulimit -c 0; {setup}; exec \"$0\" {args}");
    let mut shell = folder.program("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sandbox")]);
    let running = Running(shell.stdout(Stdio::null()).spawn().unwrap());
    let temporary = wait_for("a temporary file", || {
        let name = folder.names().into_iter().find(|name| name.starts_with(".sandbox-"))?;
        File::open(folder.path(&name)).ok().filter(|file| file.metadata().unwrap().len() > 0)
    });
    (running, temporary)
}

#[test]
fn each_signal_ends_a_stuck_write_and_leaves_the_folder_as_it_was() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT, Signal::XCPU] {
        let folder = Folder::new();
        folder.write("out.txt", "earlier");
        writing(&folder, "mkfifo pipe", STUCK).0.dies_of(signal);
        assert_eq!(folder.read("out.txt"), "earlier");
        assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "out.txt", "pipe"]);
    }
}

#[test]
fn a_signal_does_not_wait_for_gzip() {
    let folder = Folder::new();
    let mut seed = 1u64;
    let mut cell = || {
        seed = seed * 48271 % 2_147_483_647;
        ["0 ", "1 "][seed as usize >> 8 & 1]
    };
    let cells: String = (0..4096 * 4096).map(|_| cell()).collect();
    folder.write("soup.dat", format!("4096 4096\n{cells}"));
    let (mut running, temporary) = writing(&folder, ":", "soup.dat 0 --no-replay --out out.dat.gz");
    running.dies_of(Signal::TERM);
    assert!(std::io::read_to_string(GzDecoder::new(temporary)).is_err(), "it was written whole");
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt", "soup.dat"]);
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let (mut running, _) = writing(&folder, "mkfifo pipe; trap '' HUP", STUCK);
    running.send(Signal::HUP);
    let pipe = folder.path("pipe");
    thread::spawn(move || fs::read(pipe));
    assert!(running.0.wait().unwrap().success());
    assert_eq!(folder.read("out.txt"), GRAIN_FALLING);
}

#[test]
fn a_signal_gives_the_terminal_its_screen_and_cursor_back() {
    let folder = Folder::new();
    folder.write("gun.rle", include_str!("../../../../worlds/gosperGun.rle"));
    for signal in [Signal::TERM, Signal::HUP] {
        let emulator = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&emulator).and_then(|()| pty::unlockpt(&emulator)).unwrap();
        let name = pty::ptsname(&emulator, []).unwrap();
        let terminal = File::options().write(true).open(name.to_str().unwrap()).unwrap();
        let mut process = folder.process("gun.rle 1000000000000 --no-replay");
        let mut running = Running(process.env("TERM", "xterm").stdout(terminal).spawn().unwrap());
        drop(process);

        let (mut emulator, mut shown) = (File::from(emulator), vec![0; 100]);
        emulator.read_exact(&mut shown).unwrap();
        // The reading ends, with an error on Linux, when the command does.
        let reader = thread::spawn(move || (emulator.read_to_end(&mut shown), shown).1);
        running.dies_of(signal);
        let shown = reader.join().unwrap();
        assert!(shown.starts_with(b"\x1b[?1049h") && shown.ends_with(b"\x1b[?25h\x1b[?1049l"));
    }
}
