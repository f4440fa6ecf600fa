//! The `sandbox` binary, used as a person or a script would use it.

mod census;
#[cfg(unix)]
mod escapes;
mod families;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod info;
mod input;
mod patterns;
mod released;
mod rulebooks;
mod run;
mod seam;
mod sharing;
#[cfg(unix)]
mod signals;
mod teaching;
#[cfg(unix)]
mod testing;
mod threads;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

const GRAIN: &str = "3 3\n0\n.o.\n...\n...\n";
const GRAIN_FALLING: &str = "3 3\n0\n...\n.o.\n...\n";
const GRAIN_AT_REST: &str = "3 3\n0\n...\n...\n.o.\n";
const BLINKER: &str = "3 3\n0 0 0\n1 1 1\n0 0 0\n";
const BLINKER_TURNED: &str = "3 3\n0 1 0\n0 1 0\n0 1 0\n";

/// A scratch folder to run in, holding grain.txt and blinker.dat.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("grain.txt", GRAIN);
        folder.write("blinker.dat", BLINKER);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn program(&self, name: &str) -> std::process::Command {
        let mut program = std::process::Command::new(name);
        // Cargo puts its own folders there, and each of a mutant's many starts would search them.
        program.current_dir(&self.0).env_remove("LD_LIBRARY_PATH");
        program
    }

    /// The arguments are split at spaces.
    fn process(&self, args: &str) -> std::process::Command {
        let mut process = self.program(env!("CARGO_BIN_EXE_sandbox"));
        process.args(args.split_terminator(' '));
        process
    }

    fn sandbox(&self, args: &str) -> Command {
        let mut command = Command::from_std(self.process(args));
        command.timeout(std::time::Duration::from_secs(120));
        command
    }

    /// Standard output of a run that must succeed.
    fn output(&self, args: &str) -> String {
        let done = self.sandbox(args).assert().success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    }

    /// Standard error of a run that must succeed.
    fn notes(&self, args: &str) -> String {
        let done = self.sandbox(args).assert().success();
        String::from_utf8(done.get_output().stderr.clone()).unwrap()
    }

    /// Asserts status 1 and a single `Error:` line that holds `phrase`.
    #[track_caller]
    fn refuses(&self, args: &str, phrase: &str) {
        let done = self.sandbox(args).assert().code(1).stdout("");
        let said = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(said.starts_with("Error: ") && said.contains(phrase), "{args}: {said}");
        assert_eq!(said.lines().count(), 1, "{args}: {said}");
    }
}
