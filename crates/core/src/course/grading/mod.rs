//! Testing a student's program on inputs of our choosing.
//!
//! An [`Assignment`] gives a [`Suite`]: named checks, each a list of [`Case`]s. Nothing here starts a
//! process. The command runs each case and hands back a [`Run`]; or the [`kit`] runs them on the
//! student's machine, and [`read_results`] reads what it wrote. Either way the same judge gives the
//! [`Marks`]. `docs/testing.md` is the manual.

mod assignment;
mod cases;
mod counterexample;
mod diagnosis;
pub mod driver;
mod fault;
mod judge;
mod kit;
mod marks;
mod results;
mod run;
mod scene;
mod scores;
mod shrink;
mod suite;
mod unit_test;

#[cfg(test)]
mod tests;

pub use assignment::Assignment;
pub use counterexample::Counterexample;
pub use fault::Fault;
pub use kit::kit;
pub use marks::{Mark, Marks};
pub use results::{Results, is_results, read_results};
pub use run::{End, Run, limits};
pub use scores::{Score, scores_as_csv};
pub use suite::{Case, Suite, Task};
