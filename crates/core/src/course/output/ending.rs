//! What the Life course's driver prints around the boards.
//!
//! It shows a board, ends if `aliveStable` says so, ends if that was the last step, and otherwise
//! updates the board. So its closing line is the only trace of what `aliveStable` returned.

const PROMPT: &str = "Input the dimension m n for the game board";
const STABLE: &str = "No More Changes";
const LIMIT: &str = " steps reached";

/// Why the driver stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::course) enum Ending {
    /// `aliveStable` returned 1 for the last board.
    Stable,
    /// It never did, in this many steps.
    Limit(u64),
    /// The driver began, and did not get as far as its closing line.
    Missing,
}

impl Ending {
    /// The ending, if this is the driver's output, and the text before its closing line.
    pub(super) fn of(text: &str) -> (Option<Self>, &str) {
        let stable = text.rfind(STABLE).map(|at| (Self::Stable, &text[..at]));
        let limit = text.rfind(LIMIT).and_then(|at| {
            let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
            let steps: u32 = text[before.len()..at].parse().ok()?;
            Some((Self::Limit(steps.into()), before))
        });
        match stable.into_iter().chain(limit).max_by_key(|(_, before)| before.len()) {
            Some((ending, before)) => (Some(ending), before),
            None => (text.contains(PROMPT).then_some(Self::Missing), text),
        }
    }
}
