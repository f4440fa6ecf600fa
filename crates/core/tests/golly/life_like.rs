//! Golly's `bgolly` and we read each other's files and run them to the same cells in the same places.

use crate::{bgolly, open};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use sandbox_core::formats::{Format, write};
use sandbox_core::life::{Board, Rule, Universe};
use sandbox_core::{About, Run, World};
use std::fs;
use std::path::Path;
use std::process::Command;

#[derive(Debug)]
struct Case {
    rule: Rule,
    /// Whether it wraps, if it is bounded. The grid is then as large as the picture.
    wraps: Option<bool>,
    corner: [i64; 2],
    picture: Vec<Vec<bool>>,
    generation: u64,
    steps: u64,
}

fn cases() -> impl Strategy<Value = Case> {
    let digits = |counts: u16| {
        (0..9).filter(|n| counts >> n & 1 == 1).map(|n| n.to_string()).collect::<String>()
    };
    let any_rule = (0..256u16, 0..512u16).prop_map(move |(birth, survival)| {
        format!("B{}/S{}", digits(birth << 1), digits(survival)).parse().unwrap()
    });
    let picture = (1..70usize, 1..40usize).prop_flat_map(|(width, height)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.4), width), height)
    });
    let grid = prop::sample::select(&[None, None, Some(false), Some(true)][..]);
    let corner = [-100_000..100_000i64, -40..40];
    (prop_oneof![Just(Rule::LIFE), any_rule], grid, corner, picture, 0..1000u64, 0..50u64).prop_map(
        |(rule, wraps, corner, mut picture, generation, steps)| {
            picture[0][0] = true;
            Case { rule, wraps, corner, picture, generation, steps }
        },
    )
}

impl Case {
    /// The world, made without any of our readers.
    fn world(&self, [left, top]: [i64; 2]) -> World {
        let Some(wraps) = self.wraps else {
            let mut universe = Universe::new(self.rule);
            for (row, y) in self.picture.iter().zip(top..) {
                let alive = row.iter().zip(left..).filter(|(alive, _)| **alive);
                universe
                    .paint(&Vec::from_iter(alive.map(|(_, x)| Run { x, y, len: 1, state: 1 })))
                    .unwrap();
            }
            return universe.into();
        };
        let mut board = Board::new(self.picture.len(), self.picture[0].len()).unwrap();
        board.set_rule(self.rule);
        board.set_wraps(wraps);
        self.picture.iter().enumerate().for_each(|(y, row)| board.set_row(y, row.iter().copied()));
        board.into()
    }

    fn drawn(&self, [dead, alive]: [char; 2], row_end: &str) -> String {
        let row = |row: &Vec<bool>| {
            String::from_iter(row.iter().map(|cell| if *cell { alive } else { dead }))
        };
        self.picture.iter().map(|cells| row(cells) + row_end).collect()
    }
}

/// Runs `text` up to a generation, and returns what `bgolly` writes to a file with this extension.
fn golly(test: &str, text: &str, generation: u64, extension: &str) -> String {
    let name = format!("golly-{test}-{}", std::process::id());
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let output = input.with_extension(extension);
    fs::write(&input, text).unwrap();
    let mut command = Command::new("bgolly");
    command.args(["-q", "-q", "-h", "-i", "1", "-m", &generation.to_string(), "-o"]);
    let done = command.args([&output, &input]).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let written = fs::read_to_string(&output).unwrap();
    [input, output].iter().for_each(|file| fs::remove_file(file).unwrap());
    written
}

fn compare(test: &str, check: impl Fn(&Case) -> Result<(), TestCaseError>) {
    if bgolly::is_missing(test) {
        return;
    }
    let config = ProptestConfig {
        cases: 100,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    TestRunner::new(config)
        .run(&cases(), |case| check(&case))
        .unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn golly_runs_what_we_write_to_the_same_cells() {
    compare("writing", |case| {
        let (start, mut about) = (case.world(case.corner), About::default());
        (about.title, about.generation) = ("A soup".into(), case.generation.into());
        for &format in Format::for_world(&start).iter().filter(|format| **format != Format::Board) {
            let mut ours =
                if format == Format::Plaintext { case.world([0, 0]) } else { start.clone() };
            ours.advance(case.steps).unwrap();
            let has_generation = matches!(format, Format::Rle | Format::Macrocell);
            let last = case.steps + if has_generation { case.generation } else { 0 };
            let theirs = open(&golly("writing", &write(&start, &about, format)?, last, "mc"));
            prop_assert_eq!(theirs.start(), &ours, "{:?}", format);
            prop_assert_eq!(theirs.about().generation, u128::from(last));
        }
        Ok(())
    });
}

#[test]
fn we_read_a_file_as_golly_does() {
    compare("reading", |case| {
        let Case { rule, corner: [x, y], .. } = case;
        let (width, height) = (case.picture[0].len(), case.picture.len());
        // A grid with room to spare, so that where the pattern goes on it matters.
        let grid = case.wraps.map_or(String::new(), |wraps| {
            let [wider, taller] = case.corner.map(|at| at.unsigned_abs() as usize % 7);
            format!(":{}{},{}", if wraps { 'T' } else { 'P' }, width + wider, height + taller)
        });
        let items = case.drawn(['b', 'o'], "$\n") + "!\n";
        let mut texts = vec![
            format!("x = {width}, y = {height}, rule = {rule}{grid}\n{items}"),
            format!("x = 0, y = {height}, rule = {rule}{grid}\n{items}"),
            format!("#CXRLE Pos={x},{y}\nx = 1, y = 1, rule = {rule}\n{items}"),
            format!(
                "#Life 1.05\n#R {rule}\n#P {x} {y}\n{}#P 0 0\n**\n",
                case.drawn(['.', '*'], "\n")
            ),
            format!("!Name: A soup\n{}\n\nO\n", case.drawn(['.', 'O'], "\n")),
        ];
        texts.push(golly("reading", &texts[0], case.steps, "rle"));
        for text in texts {
            let theirs = open(&golly("reading", &text, 0, "mc"));
            prop_assert_eq!(open(&text).start().clone(), theirs.start().clone(), "{}", text);
        }
        Ok(())
    });
}
