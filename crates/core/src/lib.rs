//! Falling sand and Conway's Life, exact and bit-parallel, with every step of a run in reach.
//!
//! A run is a pure function of its [`Recording`]: a start [`World`] and the edits made to it.
//! A [`Timeline`] turns that into the frame at any step, [`view`] turns a frame into pixels, and
//! [`formats`] reads and writes text. Nothing here touches files, a clock or ambient randomness.
//!
//! ```
//! use sandbox_core::sand::{Element, Grid};
//! use sandbox_core::{Recording, Timeline};
//!
//! let mut grid = Grid::new(4, 1)?;
//! grid.set(0, 0, Element::Sand);
//! let mut timeline = Timeline::new(Recording::new(grid.into()));
//! assert_eq!(timeline.go_to(1_000_000_000_000)?.cell(0, 3), Element::Sand as u8);
//! assert_eq!(timeline.go_to(1)?.cell(0, 1), Element::Sand as u8);
//! # Ok::<(), sandbox_core::Error>(())
//! ```

#[doc(hidden)]
pub mod census;
#[doc(hidden)]
pub mod counts;
pub mod draw;
pub mod explain;
#[doc(hidden)]
pub mod export;
pub mod formats;
#[doc(hidden)]
pub mod library;
pub mod life;
pub mod limits;
pub mod random;
#[doc(hidden)]
pub mod retype;
#[doc(hidden)]
pub mod rulebook;
pub mod sand;
pub mod view;

mod automaton;
mod bits;
mod budgets;
mod course;
#[cfg(feature = "_cyclic")]
#[path = "../tests/seam/cyclic/mod.rs"]
mod cyclic;
mod edit;
mod error;
mod recording;
mod rect;
mod registry;
mod sampling;
mod sliced;
mod state;
mod step_map;
#[cfg(test)]
mod testing;
mod text;
mod threads;
mod timeline;
mod world;

#[doc(hidden)]
pub use budgets::Budgets;
#[doc(hidden)]
pub use course::grading;
pub use course::{compare, rubric};
pub use edit::{Edit, Run};
pub use error::Error;
pub use recording::{About, Recording};
pub use rect::Rect;
pub use registry::Other;
#[doc(hidden)]
pub use sliced::Sliced;
#[doc(hidden)]
pub use state::State;
#[doc(hidden)]
pub use text::problem::is_obeyed;
#[doc(hidden)]
pub use threads::allow_threads;
pub use timeline::{Repeat, Timeline};
pub use world::World;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
