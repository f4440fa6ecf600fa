//! The plain replay: every frame as text, inside a page that plays them with no engine.

mod import;
pub(crate) mod markup;
mod own_start;
pub(crate) mod read;
mod write;

pub(super) use import::import;
pub use write::PlainReplay;

use crate::automaton::Window;
use crate::state::{State, ascii_symbols};
use crate::{Rect, World, life, sand};

/// The characters of the course's replays.
pub(crate) const SAND_SYMBOLS: &[u8] = &ascii_symbols(&sand::STATES);
pub(crate) const LIFE_SYMBOLS: &[u8] = &ascii_symbols(&life::STATES);

/// Where the frames begin, in a page that we wrote.
const OUR_FRAMES: &str = r#"id="frames" data-first-step="#;

/// A state's character among the frames, where `<` could end the element that holds them.
fn shown_symbol(state: &State) -> char {
    if state.symbol == '<' { '‹' } else { state.symbol }
}

/// The window's cells, row by row. A whole grid, or any part of an unbounded world, is read a word at a time.
fn states(world: &World, window: Rect) -> Vec<u8> {
    let Rect { x, y, width, height } = window;
    if world.bounds().is_none_or(|grid| grid == window) {
        let mut states = vec![0; (width * height) as usize];
        world.automaton().sample(&Window { level: 0, x, y, width: width as usize }, &mut states);
        return states;
    }
    let cell =
        |col, row| world.cell(x.saturating_add_unsigned(col), y.saturating_add_unsigned(row));
    (0..height).flat_map(|row| (0..width).map(move |col| cell(col, row))).collect()
}
