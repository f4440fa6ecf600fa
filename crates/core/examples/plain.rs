//! Prints a world after some steps of the plain implementation, for other tests to compare with.
//!
//! `cargo run -p sandbox-core --example plain -- WORLD STEPS`

use sandbox_core::formats::{self, Format, ReadOptions};
use sandbox_core::life::{Board, PlainBoard};
use sandbox_core::sand::{Grid, PlainGrid};
use sandbox_core::{About, World, rulebook};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, steps] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: plain WORLD STEPS".into());
    };
    let steps = 0..steps.parse::<u64>()?;
    let opened = formats::read(&std::fs::read_to_string(path)?, &ReadOptions::default())?;
    let (world, format) = match opened.recording.start() {
        World::Sand(grid) => {
            let mut plain = PlainGrid::from(grid);
            steps.for_each(|_| plain.step());
            (Grid::from(&plain).into(), Format::SandWorld)
        }
        World::Board(board) => {
            let mut plain = PlainBoard::from(board);
            steps.for_each(|_| plain.update());
            (Board::from(&plain).into(), Format::Board)
        }
        other => {
            let grid = rulebook::Grid::of(other).ok_or("it has no plain implementation")?;
            let mut plain = rulebook::PlainGrid::from(grid);
            steps.for_each(|_| plain.step());
            (rulebook::Grid::from(&plain).into(), Format::SandWorld)
        }
    };
    print!("{}", formats::write(&world, &About::default(), format)?);
    Ok(())
}
