//! One timed trial, the same natively and in a browser. `driver/` chooses the trials and compares.

mod inputs;
mod seeks;

use sandbox_core::World;
use sandbox_core::formats::write_recording;
use sandbox_core::life::{Board, PlainBoard};
use sandbox_core::sand::{Grid, PlainGrid};
use web_time::Instant;

/// Runs `ENGINE ROWS COLS STEPS`, and returns the milliseconds that the steps took and a
/// fingerprint of the cells that they led to. `seeks` and `downpour` answer in their own ways.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn trial(request: &str) -> String {
    let words: Vec<&str> = request.split(' ').collect();
    let number = |i: usize| words[i].parse::<usize>().expect("a whole number");
    let (rows, cols, steps) = (number(1), number(2), number(3));
    let (milliseconds, world): (f64, World) = match words[0] {
        "seeks" => return seeks::measure(rows, steps as u64),
        "downpour" => return write_recording(&inputs::downpour(rows, steps as u64)),
        "sand" => {
            let mut grid = inputs::sand_soup(rows, cols);
            (time(|| grid.advance(steps as u64)), grid.into())
        }
        "plain-sand" => {
            let mut plain = PlainGrid::from(&inputs::sand_soup(rows, cols));
            (time(|| (0..steps).for_each(|_| plain.step())), Grid::from(&plain).into())
        }
        "life" => {
            let mut board = inputs::life_soup(rows, cols);
            (time(|| board.advance(steps as u64)), board.into())
        }
        "plain-life" => {
            let mut plain = PlainBoard::from(&inputs::life_soup(rows, cols));
            (time(|| (0..steps).for_each(|_| plain.update())), Board::from(&plain).into())
        }
        engine => panic!("there is no engine {engine}"),
    };
    format!("{milliseconds} {:016x}", fingerprint(&world))
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn fingerprint(world: &World) -> u64 {
    let extent = world.extent();
    let (width, height) = (extent.width as i64, extent.height as i64);
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| world.cell(x, y)));
    cells.fold(1, |hash: u64, cell| (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3))
}
