//! The census of one world, at a step or once it has settled.

use std::path::Path;

use anyhow::{Context, Result};
use sandbox_core::census::{self, Census, Fate, Settled};
use serde_json::json;

use super::{HEADINGS, as_json, counted, row, table};
use crate::args::CensusArgs;
use crate::stepping::{self, Progress};
use crate::{input, machine, report};

pub(super) fn report(path: &Path, args: &CensusArgs) -> Result<String> {
    let _cap = machine::allow(&args.machine);
    let mut timeline = stepping::timeline(input::load(path, &args.rules)?)?;
    let last_edit = timeline.recording().edits().last().map_or(0, |(step, _)| *step);
    let from = args.at.unwrap_or(last_edit);
    stepping::frame_at(&mut timeline, from)?;

    let mut progress = Progress::spinner("Looking for the step at which it settles")?;
    let fate = census::fate(&timeline, &mut |step| progress.show(step));
    drop(progress);
    let fate = fate.with_context(|| input::name(path))?;
    let (Fate::Settles(Settled { step: end, .. }) | Fate::Unknown(end)) = fate;
    let frame = stepping::frame_at(&mut timeline, args.at.unwrap_or(end))?;
    let (step, census) = (frame.step, Census::of(&frame.world).with_context(|| input::name(path))?);
    let settled = matches!(fate, Fate::Settles(_)) && end <= step && last_edit <= step;

    let kinds = census.kinds.iter().map(|kind| (&*kind.species, kind.count as u64));
    if args.json {
        return Ok(report::json(&json!({
            "rule": frame.world.rule(),
            "step": step,
            "settled": settled.then_some(end),
            "objects": Vec::from_iter(kinds.map(|(species, count)| as_json(species, count))),
            "unsettled_cells": census.unsettled_cells,
        })));
    }
    let objects = counted(kinds.clone().map(|(_, count)| count).sum(), "object");
    let rest = match census.unsettled_cells as u64 {
        0 => String::new(),
        cells => format!(
            ", and {} not settled (or of a period above {})",
            counted(cells, "cell"),
            census.watched
        ),
    };
    let outlook = match fate {
        _ if last_edit > step => format!("The run has later edits, up to step {last_edit}."),
        Fate::Settles(Settled { ships, ash, .. }) => {
            let link = if ash.width == 0 { " into" } else { ", but for" };
            let ships = ships.map(|ships| format!("{link} {ships}")).unwrap_or_default();
            format!("It {} at step {end}{ships}.", if settled { "settled" } else { "settles" })
        }
        Fate::Unknown(_) => format!("It was followed to step {end}, and not seen to settle."),
    };
    let table = table(&HEADINGS, kinds.map(|(species, count)| row(species, count)).collect());
    Ok(format!("Step {step} has {objects}{rest}.\n{outlook}\n{table}"))
}
