use super::{Difference, Mistake};
use crate::formats::counted;
use std::fmt;
use std::ops::RangeInclusive;

/// What a comparison found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The steps that their frames stand for.
    pub steps: RangeInclusive<u64>,
    /// What is wrong with the form of their output, whatever its cells.
    pub flaws: Vec<Flaw>,
    /// The first of their frames that is wrong.
    pub difference: Option<Difference>,
    /// Where a program with the first set of mistakes goes wrong, if that is before their frames begin.
    pub origin: Option<Difference>,
    /// All the steps whose frames are wrong.
    pub differing_steps: Vec<RangeInclusive<u64>>,
    /// The smallest sets of mistakes that reproduce all of their output, each sorted by name.
    pub consistent_with: Vec<Vec<Mistake>>,
    /// Whatever else they should know, a sentence each.
    pub notes: Vec<String>,
}

/// A fault in the form of an output, such as a blank line between frames.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// The line of their file, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl Report {
    /// Whether the output is right, in its cells and in its form.
    pub fn is_match(&self) -> bool {
        self.difference.is_none() && self.flaws.is_empty()
    }

    /// The verdict, in a sentence.
    pub fn headline(&self) -> String {
        let (first, last) = self.steps.clone().into_inner();
        let frames =
            if first == last { format!("step {last}") } else { format!("steps {first} to {last}") };
        let wrong = self.differing_steps.iter().map(|steps| steps.clone().count()).sum();
        match &self.difference {
            None if self.flaws.is_empty() => format!("The output matches {frames}, cell for cell."),
            None => format!("The cells match {frames}, but the output is malformed."),
            Some(_) if self.consistent_with == [[Mistake::EmitAfterStep]] => {
                "The output differs only in that its emitters fire after the scan.".into()
            }
            Some(_) if first == last => format!("The output differs from step {last}."),
            Some(_) => format!("The output differs in {} of {frames}.", counted(wrong, "frame")),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
