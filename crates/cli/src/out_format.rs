//! Which format the last frame is written in, and under what name.

use std::path::Path;

use anyhow::{Result, bail};
use sandbox_core::World;
use sandbox_core::formats::Format;

use crate::destination::is_gzipped;

/// The format that a world gets when the file's name does not choose one, and its usual name.
pub(crate) fn default_for(world: &World) -> (Format, &'static Path) {
    match world {
        World::Sand(_) => (Format::Snapshot, Path::new("out.txt")),
        _ => (Format::Board, Path::new("out.dat")),
    }
}

/// The format that a name's extension asks for, looking through a final `.gz`.
pub(crate) fn chosen_by(name: &Path) -> Result<Option<Format>> {
    let unpacked = if is_gzipped(name) { name.with_extension("") } else { name.into() };
    let extension = unpacked.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "dat" => Ok(Some(Format::Board)),
        "rle" | "cells" | "lif" | "mc" | "png" | "gif" => {
            bail!("the .{extension} format is not supported; use .txt for sand or .dat for Life")
        }
        _ => Ok(None),
    }
}
