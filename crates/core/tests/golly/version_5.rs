//! What Debian's Golly is too old for, against what `bgolly` 5.0 made of soups of our own.
//!
//! A case in the files is RLE, a line such as `after 4 steps`, and the items of the RLE that
//! `bgolly` wrote, with `-a "Larger than Life"` or `-a Super`. A blank line ends it.
//!
//! Under B0, Golly runs a rule with `M1` differently from the same rule with `M0`, as its inverse is
//! off by one. For those cases it was given the `M0` spelling.

use crate::{open, shape};

fn compare(cases: &str) {
    for case in cases.replace('\r', "").split("\n\n") {
        let (start, rest) = case.split_once("after ").unwrap();
        let (steps, theirs) = rest.split_once(" steps\n").unwrap();
        let mut ours = open(start).start().clone();
        ours.advance(steps.parse().unwrap()).unwrap();
        assert_eq!(shape(&ours), theirs.replace('\n', ""), "after {steps} steps of\n{start}");
    }
}

#[test]
fn every_neighbourhood_of_hrot() {
    compare(include_str!("version_5/hrot.txt"));
}

#[test]
fn larger_than_life_with_b0() {
    compare(include_str!("version_5/larger-b0.txt"));
}

#[test]
fn history_and_super_over_every_kind_of_rule() {
    compare(include_str!("version_5/marks.txt"));
}
