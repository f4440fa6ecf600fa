//! The WebAssembly module that a live replay carries: the part of the page's engine that reads a
//! recording and plays it. All that `www/player` calls must be here, as its type check sees to.

#[path = "../page/budgets.rs"]
mod budgets;
#[path = "../page/edges.rs"]
mod edges;
#[path = "../js.rs"]
mod js;
#[path = "../page/markers.rs"]
mod markers;
#[path = "../page/mirror.rs"]
mod mirror;
#[path = "../page/opening.rs"]
mod opening;
#[path = "../page/overview.rs"]
mod overview;
#[path = "../player.rs"]
mod player;
#[path = "../screen.rs"]
mod screen;
#[path = "../page/states.rs"]
mod states;

pub use budgets::set_budgets;
pub use opening::Opening;
pub use player::Player;
pub use screen::Screen;

fn main() {
    console_error_panic_hook::set_once();
}
