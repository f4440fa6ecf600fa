//! Conway's Life and the other B/S rules. [`PlainBoard`] states them; [`Board`] gives the same cells
//! much faster, and [`Universe`] does without edges.

mod automaton;
mod board;
mod circuit;
mod kernel;
mod plain;
mod recording;
mod regrid;
mod rule;
mod states;
mod universe;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use plain::PlainBoard;
pub(crate) use regrid::check_edit;
pub use rule::Rule;
pub(crate) use states::STATES;
pub use universe::Universe;
pub(crate) use universe::{Piece, Quadtree};
