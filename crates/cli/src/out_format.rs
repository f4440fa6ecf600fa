//! What `--out` writes, and under what name.

use std::path::Path;

use anyhow::{Result, bail};
use sandbox_core::World;
use sandbox_core::formats::Format;

use crate::destination::is_gzipped;

#[derive(Clone, Copy)]
pub(crate) enum Output {
    /// The last frame, as text.
    Frame(Format),
    /// The last frame, as a picture.
    Png,
    /// The whole run, as an animation.
    Gif,
    /// The whole run, to open again.
    Recording,
}

/// The format that a world gets when the file's name does not choose one, and its usual name.
pub(crate) fn default_for(world: &World) -> (Format, &'static Path) {
    match world {
        World::Sand(_) => (Format::Snapshot, Path::new("out.txt")),
        _ => (Format::Board, Path::new("out.dat")),
    }
}

/// The format that a name's extension asks for, looking through a final `.gz`.
pub(crate) fn chosen_by(name: &Path) -> Result<Option<Output>> {
    let unpacked = if is_gzipped(name) { name.with_extension("") } else { name.into() };
    let extension = unpacked.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "dat" => Ok(Some(Output::Frame(Format::Board))),
        "png" => Ok(Some(Output::Png)),
        "gif" => Ok(Some(Output::Gif)),
        "sandbox" => Ok(Some(Output::Recording)),
        "rle" | "cells" | "lif" | "mc" => {
            bail!("the .{extension} format is not supported; use .txt for sand or .dat for Life")
        }
        _ => Ok(None),
    }
}
