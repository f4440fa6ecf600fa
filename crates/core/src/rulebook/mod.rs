//! Sand as text. A [`Rulebook`] names the materials, and gives each an ordered list of rules.
//! [`PlainGrid`] states the step; [`Grid`] gives the same cells at a cost that follows those that
//! can act. `docs/rulebooks.md` is the language's manual.

mod automaton;
mod book;
mod bytes;
mod course;
mod dice;
mod grid;
mod handout;
mod kernel;
mod language;
mod looks;
mod plain;
mod recording;
mod rule;
mod tables;

#[cfg(test)]
mod tests;

pub use book::{Material, Rulebook, SHIPPED};
pub(crate) use course::TEXT as COURSE;
pub(crate) use dice::Dice;
pub use grid::Grid;
pub use handout::{Section, handout};
pub use language::{WORDS, is_rulebook};
pub(crate) use language::{read as read_source, rulebook_in};
pub use plain::PlainGrid;
pub(crate) use plain::{Event, Outcome};
pub(crate) use recording::{read_rules, write_rules};
pub(crate) use rule::{Action, Place, RING, Rule, Test};
