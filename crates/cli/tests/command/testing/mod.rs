//! `sandbox test`, on programs in `tests/programs` and on slips made in them.

mod kit;
mod misbehaving;
mod mutants;
mod reports;
mod slips;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use serde_json::Value;

use super::Folder;

const SAND: &str = include_str!("../../programs/sand.c");
const EMITS_LAST: &str = include_str!("../../programs/emits_last.cpp");
const SCRIPT: &str = include_str!("../../programs/script.sh");
const LIFE: &str = include_str!("../../programs/updateBoard.c");

/// The text with one piece changed, which must be there.
#[track_caller]
fn with(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

/// Never moves a grain into column 0 from beside it.
fn shy_of_the_left_edge() -> String {
    with(SAND, "c - 1 >= 0", "c - 1 > 0")
}

impl Folder {
    fn shell(&self, script: &str) -> Output {
        self.program("sh").args(["-c", script]).output().unwrap()
    }

    #[track_caller]
    fn must(&self, script: &str) -> String {
        let done = self.shell(script);
        assert!(done.status.success(), "{script}: {}", String::from_utf8_lossy(&done.stderr));
        String::from_utf8(done.stdout).unwrap()
    }

    fn compile(&self, name: &str, source: &str) {
        let (compiler, extension) =
            if source.contains("std::") { ("c++", "cpp") } else { ("cc", "c") };
        self.write(&format!("{name}.source.{extension}"), source);
        self.must(&format!("{compiler} -w {name}.source.{extension} -o {name}"));
    }

    fn script(&self, name: &str, text: &str) {
        // Written by another process, or a child that another test forks meanwhile would hold it
        // open, and it could not be run.
        self.write("script.source", text);
        self.must(&format!("cp script.source '{name}'"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The entries of `sandbox test --json`, which must end with this status.
    #[track_caller]
    fn tested(&self, args: &str, status: i32) -> Vec<Value> {
        let mut command = self.sandbox(&format!("test --json {args}"));
        let done = command.timeout(std::time::Duration::from_secs(1800)).output().unwrap();
        assert_eq!(done.status.code(), Some(status), "{}", String::from_utf8_lossy(&done.stderr));
        serde_json::from_slice(&done.stdout).unwrap()
    }

    /// What `sandbox test` prints, which must end with this status.
    #[track_caller]
    fn reported(&self, args: &str, status: i32) -> String {
        let done = self.sandbox(&format!("test {args}")).assert().code(status);
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    }

    /// Asserts status 2, and an `Error:` line that holds `phrase`.
    #[track_caller]
    fn is_troubled(&self, args: &str, phrase: &str) {
        let done = self.sandbox(&format!("test {args}")).assert().code(2);
        let said = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(said.starts_with("Error: ") && said.contains(phrase), "{args}: {said}");
    }
}

fn checks(entry: &Value) -> &[Value] {
    entry["checks"].as_array().unwrap()
}

/// The names of the checks that fail.
fn failed(entry: &Value) -> Vec<&str> {
    let failing = checks(entry).iter().filter(|check| check["ok"] == false);
    failing.map(|check| check["name"].as_str().unwrap()).collect()
}

#[track_caller]
fn fault<'a>(entry: &'a Value, name: &str) -> &'a str {
    let check = checks(entry).iter().find(|check| check["name"] == name).expect(name);
    check["fault"].as_str().unwrap_or("passes")
}

/// Does the work for each item, on every core.
fn in_parallel<T: Sync>(items: &[T], work: impl Fn(usize, &T) + Sync) {
    let cores = std::thread::available_parallelism().unwrap().get();
    std::thread::scope(|scope| {
        for first in 0..cores {
            let (work, share) = (&work, items.iter().enumerate().skip(first).step_by(cores));
            scope.spawn(move || share.for_each(|(index, item)| work(index, item)));
        }
    });
}
