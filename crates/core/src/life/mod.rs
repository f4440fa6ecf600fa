//! Conway's Life. [`PlainBoard`] states the rules; [`Board`] gives the same cells much faster.

mod automaton;
mod board;
mod kernel;
mod plain;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use plain::PlainBoard;
