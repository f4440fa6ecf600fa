//! The suite as one POSIX shell script, for those who install nothing.

use super::results::{SIGNATURE, VERSION, write_suite};
use super::run::limits;
use super::{Suite, driver};

const SCRIPT: &str = include_str!("kit.sh");

/// A script that runs a program on every case, and writes `results.txt`.
pub fn kit(suite: &Suite) -> String {
    let is_life = suite.assignment.is_life();
    let settings = [
        ("signature", format!("{SIGNATURE} {VERSION}")),
        ("kind", if is_life { "life" } else { "sand" }.into()),
        ("cases", suite.runs().to_string()),
        ("seconds", limits::SECONDS.to_string()),
        ("file_blocks", (limits::FILE / 512).to_string()),
        ("memory_kb", (limits::MEMORY >> 10).to_string()),
        ("processes", limits::PROCESSES.to_string()),
        ("said_bytes", limits::SAID.to_string()),
        ("snapshot_bytes", limits::SNAPSHOT.to_string()),
        ("replay_bytes", limits::REPLAY.to_string()),
        ("flags", driver::FLAGS.join(" ")),
        ("result_flags", driver::RESULTS.join(" ")),
        ("sanitizing", driver::SANITIZING.join(" ")),
        ("sanitizer_options", driver::SANITIZER_OPTIONS.into()),
    ];
    let mut data = String::from_iter(settings.map(|(name, value)| format!("{name}='{value}'\n")));
    // No line of these can end its document: each line that a rulebook has a say in is between
    // bars, or follows a keyword.
    let [source, header] =
        if is_life { [driver::source(), driver::header()] } else { Default::default() };
    for (name, text) in [("driver", source), ("header", header), ("suite", write_suite(suite))] {
        data += &format!("print_{name}() {{\n  cat <<'END_OF_TEXT'\n{text}END_OF_TEXT\n}}\n");
    }
    // With the call on the last line, a download that was cut short runs nothing.
    format!("{SCRIPT}\n{data}\nmain \"$@\"\n")
}
