//! The WebAssembly module of the page's workers: all that takes text and gives a result. Neither
//! the first load nor a live replay carries it. `www/jobs` has the other half of each job.
//!
//! It shares no memory with the page's engine: worlds pass between them as recordings.

mod comparison;
#[path = "../page/explanations.rs"]
mod explanations;
mod export;
#[path = "../js.rs"]
mod js;
mod rubric;

pub use comparison::Comparison;
pub use export::Export;
pub use rubric::check_rubric;

fn main() {
    console_error_panic_hook::set_once();
}
