//! The Life community's pattern formats. Positions are Golly's: `x` is the column and `y` the row,
//! and the origin is the middle of a bounded grid.
//!
//! Every reader fills an [`Expanse`], and every writer lists one. Only here does a bounded grid
//! come in.

pub(super) mod apgcode;
mod cells;
mod life_1_0x;
mod macrocell;
mod mcell;
mod notes;
mod plaintext;
mod reach;
pub(super) mod rle;
mod rle_head;
mod rle_items;
mod setting;

pub use setting::typed_setting;

use super::source::Source;
use super::{Format, Problem};
use crate::automaton::Automaton;
use crate::life::{AnyRule, Expanse, Grid, regrid};
use crate::limits::{MAX_COMMENTS, MAX_GENERATION, MAX_PATTERN_CELLS, MAX_TEXT_BYTES};
use crate::{About, Recording};
use notes::{Notes, past_limit};
use reach::Reach;
pub(super) use setting::{Setting, Tables};

/// What a reader found.
struct Pattern<'a> {
    cells: Expanse,
    setting: Setting,
    notes: Notes<'a>,
}

pub(super) fn read<'a>(
    source: &mut Source<'a>,
    format: Format,
    tables: Tables<'a>,
) -> Result<Recording, Problem> {
    let text = source.text().trim();
    source.tolerate(text, "bad dimensions: expected the number of rows, found a Life pattern")?;
    let Pattern { cells, setting, notes } = match format {
        Format::Plaintext => plaintext::read(source),
        Format::Life105 => life_1_0x::read_blocks(source, source.text(), tables),
        Format::Life106 => life_1_0x::read_list(source, text, tables),
        Format::Macrocell => macrocell::read(source, text, tables),
        Format::MCell => mcell::read(source, text, tables),
        Format::Apgcode => apgcode::read(source, text, tables),
        _ => rle::read(source, text, tables),
    }?;
    let rule = notes.rule.unwrap_or(text);
    if let Some(own) = tables.own.filter(|_| {
        setting
            .rule
            .text()
            .is_none_or(|it| AnyRule::name_in(it) != tables.own.and_then(AnyRule::name_in))
    }) {
        source.warn(own, "this rule table is not the one that the pattern names, and is ignored");
    }
    notes.doubts.iter().for_each(|&(place, message)| source.warn(place, message));
    if let Some(first) = notes.first_dropped {
        source.warn(first, format!("only the first {MAX_COMMENTS} lines of comments are kept"));
    }
    if setting.grid != Grid::default() {
        match cells.filled() - cells.within(setting.grid).filled() {
            0 => {}
            1 => source.warn(rule, "1 live cell is outside the grid, and is dropped"),
            n => source.warn(rule, format!("{n} live cells are outside the grid, and are dropped")),
        }
    }
    let world = regrid::laid(&cells, setting.grid.corner(), setting.grid);
    let mut recording = Recording::new(world);
    *recording.about_mut() = notes.about;
    Ok(recording)
}

/// Writes a Life world in a format that has room for its rule and its grid.
pub(super) fn write(
    mut cells: Expanse,
    setting: &Setting,
    about: &About,
    format: Format,
) -> Result<String, Problem> {
    // A change of rule can leave a world on a grid that no file may name.
    setting::fitting(&setting.rule, setting.grid).map_err(|why| {
        Problem::new(format!(
            "a pattern file cannot hold this world, as in one {why}; save a recording (.sandbox)"
        ))
    })?;
    // A rule with B0 is read at the parity of the generation.
    let is_out_of_step = setting.rule.alternates() && cells.is_odd() != (about.generation % 2 == 1);
    let generation = about.generation.saturating_add(is_out_of_step.into());
    if setting.rule.marks().is_some() && matches!(format, Format::Plaintext | Format::Life106) {
        cells.set_rule(AnyRule::default(), false);
    }
    check_reach(&cells, generation, format)?;
    let prefixes = if format == Format::Plaintext {
        ["!Name: ", "!Author: ", "!"]
    } else {
        ["#N ", "#O ", "#C "]
    };
    let notes = || notes::write(about, prefixes);
    let text = match format {
        Format::Macrocell => Some(macrocell::write(cells, setting, generation, &notes()?)?),
        _ if cells.filled() > MAX_PATTERN_CELLS.into() => None,
        Format::Plaintext => plaintext::write(&cells, notes()?),
        Format::Life106 => life_1_0x::write_list(&cells),
        _ => rle::write(&cells, setting, generation, &notes()?),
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
fn check_reach(cells: &Expanse, generation: u128, format: Format) -> Result<(), Problem> {
    let (extent, reach) = (cells.extent(), Reach::at(generation));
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
