//! A WebAssembly module for the exports that hold a run frame by frame: GIFs and plain replays. The
//! page fetches it when one is first made, and hands it the run as a recording.

mod export;
#[path = "../js.rs"]
#[allow(dead_code, reason = "this module needs only the errors")]
mod js;

pub use export::Export;

fn main() {
    console_error_panic_hook::set_once();
}
