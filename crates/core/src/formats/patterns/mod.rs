//! The Life community's pattern formats. Positions are Golly's: `x` is the column and `y` the row,
//! and the origin is the middle of a bounded grid.
//!
//! Every reader fills a [`Universe`], and every writer lists one. Only here does a bounded grid
//! come in.

pub(super) mod apgcode;
mod cells;
mod life_1_0x;
mod macrocell;
mod notes;
mod plaintext;
mod reach;
pub(super) mod rle;
mod rle_head;
mod rle_items;
mod setting;

pub use setting::grid_of_rule;

use super::source::Source;
use super::{Format, Problem};
use crate::life::Universe;
use crate::limits::{MAX_COMMENTS, MAX_GENERATION, MAX_PATTERN_CELLS, MAX_TEXT_BYTES};
use crate::{About, Edit, Recording, World};
use notes::{Notes, past_limit};
use reach::Reach;
pub(super) use setting::Setting;

/// What a reader found.
struct Pattern<'a> {
    universe: Universe,
    setting: Setting,
    notes: Notes<'a>,
}

pub(super) fn read<'a>(source: &mut Source<'a>, format: Format) -> Result<Recording, Problem> {
    let text = source.text().trim();
    source.tolerate(text, "bad dimensions: expected the number of rows, found a Life pattern")?;
    let Pattern { universe, setting, notes } = match format {
        Format::Plaintext => plaintext::read(source),
        Format::Life105 => life_1_0x::read_blocks(source, source.text()),
        Format::Life106 => life_1_0x::read_list(source, text),
        Format::Macrocell => macrocell::read(source, text),
        Format::Apgcode => apgcode::read(source, text),
        _ => rle::read(source, text),
    }?;
    let rule = notes.rule.unwrap_or(text);
    if setting.has_marks {
        let (name, plain) = (rule.split(':').next().unwrap_or(rule), setting.rule);
        source.warn(rule, format!("{name} is read as {plain}, and its marks are dropped"));
    }
    notes.doubts.iter().for_each(|&(place, message)| source.warn(place, message));
    if let Some(first) = notes.first_dropped {
        source.warn(first, format!("only the first {MAX_COMMENTS} lines of comments are kept"));
    }
    let mut world = World::from(universe);
    if let Some(grid) = setting.grid {
        let all = world.population();
        world.apply(&Edit::Bound { window: grid.window, wraps: grid.wraps });
        match all - world.population() {
            0 => {}
            1 => source.warn(rule, "1 live cell is outside the grid, and is dropped"),
            n => source.warn(rule, format!("{n} live cells are outside the grid, and are dropped")),
        }
    }
    let mut recording = Recording::new(world);
    *recording.about_mut() = notes.about;
    Ok(recording)
}

/// Writes a Life world in a format that has room for its rule and its grid.
pub(super) fn write(
    universe: Universe,
    setting: Setting,
    about: &About,
    format: Format,
) -> Result<String, Problem> {
    check_reach(&universe, about.generation, format)?;
    let prefixes = if format == Format::Plaintext {
        ["!Name: ", "!Author: ", "!"]
    } else {
        ["#N ", "#O ", "#C "]
    };
    let notes = || notes::write(about, prefixes);
    let text = match format {
        Format::Macrocell => {
            Some(macrocell::write(universe, setting, about.generation, &notes()?)?)
        }
        _ if universe.population() > MAX_PATTERN_CELLS.into() => None,
        Format::Plaintext => plaintext::write(&universe, notes()?),
        Format::Life106 => life_1_0x::write_list(&universe),
        _ => rle::write(&universe, setting, about.generation, &notes()?),
    };
    text.filter(|text| text.len() <= MAX_TEXT_BYTES).ok_or_else(|| {
        let mend = if format == Format::Macrocell { "" } else { "; use macrocell (.mc)" };
        Problem::new(format!(
            "{} cannot hold this world, which is past the limit of 2^28 live cells or {} MiB \
             of text{mend}",
            format.label(),
            MAX_TEXT_BYTES >> 20
        ))
    })
}

/// Refuses a position or a generation that the format's reader would refuse.
fn check_reach(universe: &Universe, generation: u128, format: Format) -> Result<(), Problem> {
    let (extent, reach) = (universe.extent(), Reach::at(generation));
    let is_within = match format {
        Format::Rle | Format::Macrocell if generation > MAX_GENERATION => {
            return Err(past_limit("10^38 generations"));
        }
        Format::Rle => reach.covers(extent) && extent.width.max(extent.height) <= reach.span(),
        Format::Life106 => Reach::AT_START.covers(extent),
        _ => true,
    };
    if is_within { Ok(()) } else { Err(past_limit("±2^59")) }
}
