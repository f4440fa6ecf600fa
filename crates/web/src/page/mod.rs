//! What only Sandbox's own page needs. It is built and released with the page, so unlike the rest of
//! this crate it may change at any time.

mod caveat;
mod drawing;
mod editing;
mod explaining;
mod explanations;
mod export;
mod frame;
mod overview;
mod rules;
mod starting;
mod states;

pub use drawing::{Clip, Held, brush_tip};
pub use explaining::Trail;
pub use export::Export;
pub use frame::Frame;
pub use rules::{named_rules, read_rule};
pub use starting::{max_side, max_text_bytes};
