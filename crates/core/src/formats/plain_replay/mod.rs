//! The plain replay: every frame as text, inside a page that plays them with no engine.

mod import;
mod markup;
pub(crate) mod read;
mod write;

pub(super) use import::import;
pub use write::PlainReplay;

/// The character for each state.
pub(crate) const SAND_SYMBOLS: &[u8] = b".#o~";
pub(crate) const LIFE_SYMBOLS: &[u8] = b".X";
