//! Seeded damage to every kind of text that is read. Each gives a result or a clear problem.

mod ordeal;
mod samples;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sandbox_core::formats::{ReadOptions, read};

/// Characters, and words between spaces, that mean something to one reader or another.
const SYMBOLS: &str = " \n\r,x×é\u{a0}\u{feff}\u{1b}-019.#\"\\()A$!*:=yoX~<>&;[]`\t";
const WORDS: &str = "sand torus unbounded <b> &#35; </script> \u{1b}[ #P keyframe";

#[derive(Clone, Debug)]
enum Change {
    /// Puts text in place of a few characters.
    Splice(usize, String),
    /// Puts this in place of the next number, which seldom upsets the syntax.
    Number(i128),
    RepeatLine,
    DropLine,
}

impl Change {
    fn apply(&self, text: &str, at: Index) -> String {
        let starts: Vec<_> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let (before, after) = text.split_at(*at.get(&starts));
        let (earlier, onward) = text.split_at(before.rfind('\n').map_or(0, |at| at + 1));
        let line = onward.split_inclusive('\n').next().unwrap_or("");
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Self::Splice(removed, piece) => {
                format!("{before}{piece}{}", String::from_iter(after.chars().skip(*removed)))
            }
            Self::Number(number) => {
                let (between, digits) = after.split_at(after.find(is_digit).unwrap_or(0));
                format!("{before}{between}{number}{}", digits.trim_start_matches(is_digit))
            }
            Self::RepeatLine => format!("{earlier}{line}{onward}"),
            Self::DropLine => format!("{earlier}{}", &onward[line.len()..]),
        }
    }
}

fn change() -> impl Strategy<Value = Change> {
    let pieces = SYMBOLS.split("").chain(WORDS.split(' ')).map(String::from);
    // Either side of each limit and of each integer type's end.
    let powers = [0, 2, 5, 13, 31, 32, 59, 60, 61, 62, 63, 64].map(|bits| 1i128 << bits);
    let edges = select([&powers[..], &[10i128.pow(18)]].concat());
    prop_oneof![
        4 => (0..3usize, select(Vec::from_iter(pieces)))
            .prop_map(|(removed, piece)| Change::Splice(removed, piece)),
        4 => (edges, -1..=1i128, select(&[1, 1, -1][..]))
            .prop_map(|(edge, off, sign)| Change::Number(sign * (edge + off))),
        1 => Just(Change::RepeatLine),
        1 => Just(Change::DropLine),
    ]
}

fn damaged(samples: &[&[&'static str]]) -> impl Strategy<Value = String> + use<> {
    let changes = prop::collection::vec((change(), any::<Index>()), 1..4);
    (select(samples.concat()), changes).prop_map(|(sample, changes)| {
        changes.iter().fold(sample.into(), |text: String, (change, at)| change.apply(&text, *at))
    })
}

#[test]
fn the_samples_start_out_sound() {
    use samples::{COURSE, PATTERNS, POSTS, RECORDINGS, REPLAYS};
    for text in [COURSE, PATTERNS, POSTS, RECORDINGS, REPLAYS].concat() {
        assert_eq!(read(text, &ReadOptions::default()).err(), None, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn course_files(text in damaged(&[samples::COURSE, samples::PICTURES])) {
        ordeal::open(&text);
    }

    #[test]
    fn patterns(text in damaged(&[samples::PATTERNS])) {
        ordeal::open(&text);
    }

    #[test]
    fn posts(text in damaged(&[samples::POSTS])) {
        ordeal::open(&text);
        ordeal::paste(&text);
    }

    #[test]
    fn recordings(text in damaged(&[samples::RECORDINGS])) {
        ordeal::open(&text);
    }

    #[test]
    fn replays(text in damaged(&[samples::REPLAYS, &[samples::LIVE_REPLAY]])) {
        ordeal::open(&text);
    }

    #[test]
    fn clipboard_text(text in damaged(&[samples::COURSE, samples::PICTURES, samples::RLE])) {
        ordeal::paste(&text);
    }

    #[test]
    fn output_to_compare(text in damaged(&[samples::COURSE, samples::REPLAYS, samples::PRINTED])) {
        ordeal::compare(&text);
    }
}
