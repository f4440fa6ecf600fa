use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const SAMPLES: &[&str] =
    &[sand_worlds::CLEAN, boards::CLEAN, recordings::VERSION_1, "1,0,1\n0,1,1\n", ".o\n##\n"];
const PIECES: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    ",",
    "x",
    "×",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\u{1b}",
    "-",
    "0",
    "1",
    "9",
    ".",
    "#",
    "\"",
    "\\",
    "(",
    ")",
    "A",
    "$",
    "!",
    "*",
    ":",
    "=",
    "y",
    "sand",
    "576460752303423488",
    "4294967296",
    "18446744073709551615",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_gives_a_world_or_a_printable_problem(
        sample in select([SAMPLES, &patterns::SAMPLES].concat()),
        changes in prop::collection::vec((any::<Index>(), 0..3usize, select(PIECES)), 1..4),
    ) {
        let mut chars: Vec<char> = sample.chars().collect();
        for (at, removed, piece) in changes {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + removed), piece.chars());
        }
        let text = String::from_iter(chars);
        let lenient = read(&text, &ReadOptions::default());
        if let Ok(strict) = open_strictly(&text) {
            prop_assert_eq!(rewritten(&strict), rewritten(lenient.as_ref().unwrap()));
        }
        if let Ok(Opened { recording, .. }) = &lenient {
            let saved = sandbox_core::formats::write_recording(recording);
            prop_assert_eq!(&open(&saved).recording, recording);
        }
        for problem in lenient.map_or_else(|problem| vec![problem], |opened| opened.warnings) {
            let (excerpt, caret) = problem.excerpt().unwrap_or_default();
            prop_assert!(caret <= excerpt.chars().count());
            let shown = problem.to_string() + excerpt;
            prop_assert!(!shown.contains(char::is_control));
        }
    }
}
