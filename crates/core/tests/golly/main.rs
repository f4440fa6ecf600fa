//! Holds Life against Golly, which is the reference for its rules, grids and files.

mod bgolly;
mod collection;
mod dice;
mod life_like;
mod random_rules;
mod random_tables;
mod soups;
mod version_5;

use sandbox_core::formats::{Format, ReadOptions, read, write};
use sandbox_core::{About, Recording, World};

fn open(text: &str) -> Recording {
    read(text, &ReadOptions::default()).unwrap_or_else(|why| panic!("{why}\n{text}")).recording
}

/// The cells as RLE's items, whatever their position.
fn shape(world: &World) -> String {
    let text = write(world, &About::default(), Format::Rle).unwrap();
    text.lines().skip(2).take_while(|line| !line.is_empty()).collect()
}
