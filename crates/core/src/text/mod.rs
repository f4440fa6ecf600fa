//! What every reader and writer of text stands on. It knows no automaton and no format.

pub(crate) mod problem;
pub(crate) mod source;

pub use problem::Problem;
