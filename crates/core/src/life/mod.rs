//! Conway's Life and the other B/S rules. [`PlainBoard`] states them; [`Board`] gives the same cells
//! much faster, and [`Universe`] does without edges.
//!
//! A world under a rule of any other family, or on any other grid, is read from a file and is a
//! [`World::Other`](crate::World::Other).

pub(crate) mod any_rule;
mod automaton;
mod bands;
mod board;
mod circuit;
mod crossing;
mod expanse;
mod grid;
mod kernel;
mod kernels;
mod plain;
pub(crate) mod recording;
pub(crate) mod regrid;
mod rule;
mod states;
mod surface;
mod universe;

#[cfg(test)]
mod family_tests;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use any_rule::{AnyRule, FAMILIES, Known};
pub use board::Board;
pub(crate) use expanse::{Expanse, Packing, Piece, Quadtree};
#[doc(hidden)]
pub use grid::{Edges, Grid};
pub use plain::PlainBoard;
pub(crate) use regrid::check_edit;
pub use rule::Rule;
pub(crate) use states::STATES;
pub(crate) use surface::Surface;
pub use universe::Universe;
