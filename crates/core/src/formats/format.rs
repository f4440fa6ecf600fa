//! The kinds of file, and which worlds each can hold.

use super::Problem;
use super::files::Files;
use crate::World;
use crate::registry::each;
use std::ops::Range;

/// Golly reads positions in 32 bits, except from macrocell, and edits only this far out.
const GOLLY_REACH: i64 = 1_000_000_000;

/// A kind of file that Sandbox reads. It writes all but Life 1.05, apgcodes and MCell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A sand grid with its emitters.
    SandWorld,
    /// A sand grid without its emitters. It reads back as a [`Format::SandWorld`].
    Snapshot,
    /// A bounded Life board of `0` and `1`.
    Board,
    /// A whole run: the start world, edits and markers.
    Recording,
    /// An HTML page that holds every frame as text.
    PlainReplay,
    /// A Life pattern as runs of cells.
    Rle,
    /// A Life pattern as a picture of `.` and `O`.
    Plaintext,
    /// A Life pattern as blocks of `.` and `*`.
    Life105,
    /// A Life pattern as a list of its live cells.
    Life106,
    /// A Life pattern as a tree in which equal squares are one, so of any size.
    Macrocell,
    /// A small Life pattern as one word, such as `xq4_153`.
    Apgcode,
    /// A pattern of Mirek's Cellebration.
    MCell,
}

/// Each format with its name, extension and label, in the order of the variants.
const FORMATS: [(Format, &str, &str, &str); 12] = [
    (Format::SandWorld, "world", "txt", "World with emitters"),
    (Format::Snapshot, "snapshot", "txt", "Snapshot"),
    (Format::Board, "dat", "dat", "Board"),
    (Format::Recording, "recording", "sandbox", "Recording"),
    (Format::PlainReplay, "plain-replay", "html", "Plain replay"),
    (Format::Rle, "rle", "rle", "RLE"),
    (Format::Plaintext, "plaintext", "cells", "Plaintext"),
    (Format::Life105, "life-1.05", "lif", "Life 1.05"),
    (Format::Life106, "life-1.06", "lif", "Life 1.06"),
    (Format::Macrocell, "macrocell", "mc", "Macrocell"),
    (Format::Apgcode, "apgcode", "txt", "Apgcode"),
    (Format::MCell, "mcell", "mcl", "MCell"),
];

impl Format {
    /// The name that stands for this format in scripts.
    pub fn name(self) -> &'static str {
        FORMATS[self as usize].1
    }

    /// The format with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        FORMATS.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        FORMATS[self as usize].2
    }

    /// What people call it.
    pub fn label(self) -> &'static str {
        FORMATS[self as usize].3
    }

    /// The formats for one frame that have room for this world's rule and grid, the usual one first.
    pub fn for_world(world: &World) -> &'static [Self] {
        each!(world, it => it.formats())
    }

    /// What to warn of when `world` is saved in this format: something that it has no room for
    /// but that is no cell, or that Sandbox reads back rightly and other programs do not.
    pub fn caveat(self, world: &World) -> Option<String> {
        match (self, world.life_setting()) {
            (Self::Board | Self::Plaintext | Self::Life106, Some((rule, _)))
                if rule.marks().is_some() =>
            {
                return Some(format!(
                    "{} has two states, so the marks of {rule} are dropped, and any boundary with them; RLE keeps them",
                    self.label()
                ));
            }
            (Self::Macrocell, Some((rule, _))) if rule.is_own_table() => {
                return Some(format!(
                    "macrocell has no room for a rule table, so it opens only with {rule}.rule; RLE holds both"
                ));
            }
            _ => {}
        }
        let extent = world.extent();
        let is_near =
            |cells: Range<i64>| -GOLLY_REACH <= cells.start && cells.end <= GOLLY_REACH + 1;
        let is_far = !is_near(extent.columns()) || !is_near(extent.rows());
        (is_far && matches!(self, Self::Rle | Self::Life106)).then(|| {
            format!(
                "Golly misreads {} with cells more than 10^9 from the origin; \
                 for Golly, save as macrocell (.mc)",
                self.label()
            )
        })
    }

    /// Says why this format has no room for the world's kind, rule or grid, if it has none.
    pub fn check(self, world: &World) -> Result<(), Problem> {
        let fitting = Self::for_world(world);
        let holds = match self {
            _ if fitting.contains(&self) => return Ok(()),
            Self::Recording | Self::PlainReplay => return Ok(()),
            Self::Life105 | Self::Apgcode | Self::MCell => "is read but never written",
            Self::SandWorld | Self::Snapshot => "is for sand",
            Self::Board => "is for B3/S23 on a bounded plane",
            Self::Plaintext | Self::Life106 => "is for B3/S23 on an unbounded grid",
            Self::Rle | Self::Macrocell => "is for Life",
        };
        let found = match (world.rule(), world.topology()) {
            (None, _) => world.kind().into(),
            (Some(rule), "unbounded") => format!("{rule} on an unbounded grid"),
            (Some(rule), grid @ ("plane" | "torus")) => format!("{rule} on a bounded {grid}"),
            (Some(rule), grid) => format!("{rule} on a {grid}"),
        };
        Err(Problem::new(format!(
            "the \"{}\" format {holds} and cannot hold this world, which is {found}; use .{}",
            self.name(),
            fitting[0].extension()
        )))
    }
}
