//! Runs Golly's command, and compares its cells with ours.

use crate::{open, shape};
use sandbox_core::World;
use sandbox_core::formats::{ReadOptions, read};
use sandbox_core::life::AnyRule;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// Where Debian's package has Golly's rule tables.
pub(crate) const RULES: &str = "/usr/share/golly/Rules";

/// Says so, if it is.
pub(crate) fn is_missing(test: &str) -> bool {
    skips(test, Command::new("bgolly").output().is_err(), "bgolly, from Golly")
}

/// The same for a test that also reads a folder of Debian's package.
pub(crate) fn is_missing_with(test: &str, folder: &str) -> bool {
    is_missing(test) || skips(test, !Path::new(folder).is_dir(), folder)
}

fn skips(test: &str, is_missing: bool, need: &str) -> bool {
    if is_missing {
        #[expect(clippy::explicit_write, reason = "the test harness would swallow `eprintln!`")]
        writeln!(io::stderr(), "SKIPPED: \"{test}\" needs {need}").unwrap();
    }
    is_missing
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    QuickLife,
    HashLife,
    Generations,
    LargerThanLife,
    RuleLoader,
}

impl Algorithm {
    fn name(self) -> &'static str {
        ["QuickLife", "HashLife", "Generations", "Larger than Life", "RuleLoader"][self as usize]
    }

    /// The others write only RLE, and `bgolly` leaves the position out of that.
    fn writes_macrocell(self) -> bool {
        !matches!(self, Self::QuickLife | Self::LargerThanLife)
    }
}

/// A test's own folder, in which `bgolly` also looks for rule tables.
pub(crate) struct Bgolly(PathBuf);

impl Bgolly {
    pub(crate) fn new(test: &str) -> Self {
        let name = format!("golly-{test}-{}", std::process::id());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    pub(crate) fn add_table(&self, text: &str) {
        fs::write(self.0.join(format!("{}.rule", AnyRule::name_in(text).unwrap())), text).unwrap();
    }

    /// What it writes of a pattern that it has run up to a generation.
    pub(crate) fn run(&self, algorithm: Algorithm, text: &str, generation: u128) -> String {
        let input = self.0.join("in");
        let output = self.0.join(if algorithm.writes_macrocell() { "out.mc" } else { "out.rle" });
        fs::write(&input, text).unwrap();
        let mut command = Command::new("bgolly");
        command.args(["-q", "-q", "-a", algorithm.name(), "-i", "1"]);
        command.args(["-m", &generation.to_string(), "-s"]).arg(self.0.join(""));
        let done = command.arg("-o").args([&output, &input]).output().unwrap();
        let said = String::from_utf8_lossy(&done.stdout) + String::from_utf8_lossy(&done.stderr);
        assert!(done.status.success(), "{said}\n{}", &text[..text.len().min(500)]);
        let written = fs::read_to_string(&output).unwrap();
        fs::remove_file(output).unwrap();
        written
    }

    /// Whether it runs a pattern up to a generation to our cells and, if it tells, to our place.
    pub(crate) fn agrees(
        &self,
        algorithm: Algorithm,
        text: &str,
        generation: u128,
        ours: &World,
    ) -> bool {
        let written = self.run(algorithm, text, generation);
        if !algorithm.writes_macrocell() {
            return shape(open(&written).start()) == shape(ours);
        }
        let mut options = ReadOptions::default();
        options.table = ours.life_setting().map(|(rule, _)| rule);
        read(&written, &options).unwrap().recording.start() == ours
    }
}

impl Drop for Bgolly {
    fn drop(&mut self) {
        drop(fs::remove_dir_all(&self.0));
    }
}
