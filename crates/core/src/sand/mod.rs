//! Falling sand. [`PlainGrid`] states the rules; [`Grid`] gives the same cells much faster.

mod automaton;
mod element;
mod emitters;
mod grid;
mod packed;
mod pipeline;
mod plain;
mod planes;
mod recording;
mod row_scan;
mod scanner;
mod states;
mod wavefront;
mod words;

#[cfg(test)]
mod tests;

pub use element::Element;
pub use emitters::Emitter;
pub use grid::Grid;
pub use plain::PlainGrid;
pub(crate) use plain::{Event, Move, SAND_MOVES, WATER_MOVES};
pub(crate) use states::{SLURRY, STATES};
