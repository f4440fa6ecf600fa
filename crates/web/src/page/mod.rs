//! What only Sandbox's own page needs. It is built and released with the page, so unlike the rest of
//! this crate it may change at any time.

mod budgets;
mod course;
mod drawing;
mod edges;
mod editing;
mod markers;
mod mirror;
mod opening;
mod overview;
mod rules;
mod starting;
mod states;
mod writing;

pub use budgets::set_budgets;
pub use drawing::{Clip, Held, brush_tip};
pub use opening::Opening;
pub use rules::{named_rules, read_rule};
pub use starting::{max_side, max_text_bytes};
pub use writing::Writing;
