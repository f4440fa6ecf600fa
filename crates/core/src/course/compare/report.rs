use super::timing::MAX_UNKNOWN_STEP;
use super::{Difference, Flaw, Mistake, Symptom};
use crate::text::problem::counted;
use std::ops::RangeInclusive;

/// What a comparison found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The steps that their frames stand for.
    pub steps: RangeInclusive<u64>,
    /// Whether nothing said which steps those are, so that they are only the ones that fit best.
    pub is_step_guessed: bool,
    /// How many rows at the foot of the grid their terminal had no room for.
    pub unseen_rows: usize,
    /// How a wrong run could have given these right cells too.
    pub(super) ambiguity: Option<&'static str>,
    /// What is wrong with the run as a whole, such as that it ends too early.
    pub symptoms: Vec<Symptom>,
    /// What is wrong with the form of their output, whatever its cells.
    pub flaws: Vec<Flaw>,
    /// The first of their frames that is wrong.
    pub difference: Option<Difference>,
    /// Where a program with the first set of mistakes goes wrong, if that is before their frames begin.
    pub origin: Option<Difference>,
    pub(super) origin_frame: Option<Vec<u8>>,
    /// All the steps whose frames are wrong.
    pub differing_steps: Vec<RangeInclusive<u64>>,
    /// The smallest sets of mistakes that reproduce all of their output, each sorted by name.
    pub consistent_with: Vec<Vec<Mistake>>,
    pub(super) has_rulebook: bool,
    /// Whatever else they should know, a sentence each.
    pub notes: Vec<String>,
}

impl Report {
    /// Whether the output is known to be right, in its cells, its length and its form.
    pub fn is_match(&self) -> bool {
        !self.has_fault() && !self.is_undecided()
    }

    /// Whether nothing is seen to be wrong, but the output does not show enough to be called right.
    pub fn is_undecided(&self) -> bool {
        !self.has_fault()
            && (self.is_step_guessed || self.unseen_rows > 0 || self.ambiguity.is_some())
    }

    fn has_fault(&self) -> bool {
        self.difference.is_some() || !self.flaws.is_empty() || !self.symptoms.is_empty()
    }

    /// What in a program causes a mistake, in words that suit the world's rules.
    #[doc(hidden)]
    pub fn cause(&self, mistake: Mistake) -> &'static str {
        if self.has_rulebook { mistake.cause_under_a_rulebook() } else { mistake.cause() }
    }

    /// What to call the [origin](Self::origin), which is only as sure as the mistakes are.
    pub fn origin_title(&self) -> Option<String> {
        let set = self.origin.as_ref().and(self.consistent_with.first())?;
        let names: Vec<_> = set.iter().map(|mistake| mistake.name()).collect();
        Some(format!("Where it began, if the cause is {}", names.join(" and ")))
    }

    /// The verdict, in a sentence.
    pub fn headline(&self) -> String {
        let (first, last) = self.steps.clone().into_inner();
        let frames =
            if first == last { format!("step {last}") } else { format!("steps {first} to {last}") };
        let wrong = self.differing_steps.iter().map(|steps| steps.clone().count()).sum();
        let cells = match (self.is_step_guessed, self.unseen_rows) {
            (true, _) => format!("The cells fit {frames}"),
            (_, 0) => format!("The cells match {frames}"),
            _ => format!("The cells in sight fit {frames}"),
        };
        match &self.difference {
            None if !self.symptoms.is_empty() => {
                format!("{cells}, but the run does not end when it should.")
            }
            None if !self.flaws.is_empty() => format!("{cells}, but the output is malformed."),
            None if self.is_step_guessed => {
                format!("How many steps did the program take? {cells}, but that is a guess.")
            }
            None if self.unseen_rows > 0 => {
                format!("{cells}, but the terminal cut off {}.", counted(self.unseen_rows, "row"))
            }
            None => match self.ambiguity {
                Some(ambiguity) => format!("{cells}, but {ambiguity}."),
                None => format!("The output matches {frames}, cell for cell."),
            },
            Some(_) if self.consistent_with == [[Mistake::EmitAfterStep]] => {
                "The output differs only in that its emitters fire after the scan.".into()
            }
            Some(_) if self.is_step_guessed => {
                format!("The output is right for no step up to {MAX_UNKNOWN_STEP}.")
            }
            Some(_) if first == last => format!("The output differs from step {last}."),
            Some(_) => format!("The output differs in {} of {frames}.", counted(wrong, "frame")),
        }
    }
}
