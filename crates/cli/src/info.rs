//! `sandbox info`: what a world is, at a step, for people or as JSON.

use anyhow::Result;
use sandbox_core::{About, Repeat, rulebook};
use serde_json::json;

use crate::args::InfoArgs;
use crate::stepping::{self, Frame};
use crate::{destination, input, machine, report};

const FEW_STATES: usize = 4;

pub(crate) fn info(args: &InfoArgs) -> Result<()> {
    let _cap = machine::allow(&args.machine);
    let mut timeline = stepping::timeline(input::load(&args.world, &args.rules)?)?;
    let frame = stepping::frame_at(&mut timeline, args.at)?;
    let repeat = stepping::repetition(&mut timeline, args.at)?;
    let about = timeline.recording().about();
    let text =
        if args.json { as_json(&frame, repeat, about) } else { for_people(&frame, repeat, about) };
    destination::print(&text)
}

fn as_json(Frame { step, world }: &Frame, repeat: Option<Repeat>, about: &About) -> String {
    let mut facts = json!({
        "kind": world.kind(),
        "rule": world.rule(),
        "topology": world.topology(),
        "rows": world.extent().height,
        "cols": world.extent().width,
        "step": step,
        "population": world.population(),
        "stable": world.is_stable(),
    });
    if world.bounds().is_none() {
        (facts["x"], facts["y"]) = (world.extent().x.into(), world.extent().y.into());
    }
    if let Some(grid) = rulebook::Grid::of(world) {
        (facts["rulebook"], facts["tick"]) = (grid.rulebook().title().into(), grid.tick().into());
    }
    if about.generation > 0 {
        facts["generation"] = json!(about.at_step(*step).generation);
    }
    if let Some(repeat @ Repeat { from, period, shift, died, .. }) = repeat {
        facts["repeat"] = match repeat.speed() {
            Some(speed) => {
                json!({ "from": from, "period": period, "shift": shift, "speed": speed })
            }
            None if died => json!({ "from": from, "period": period, "died": true }),
            None => json!({ "from": from, "period": period }),
        };
    }
    report::json(&facts)
}

fn for_people(Frame { step, world }: &Frame, repeat: Option<Repeat>, about: &About) -> String {
    let size = world.extent();
    let tally: Vec<_> = world.tally().collect();
    // Among many states, those that no cell is in are not worth naming.
    let parts = tally.iter().filter(|(_, count)| *count > 0 || tally.len() <= FEW_STATES);
    let parts: Vec<_> = parts.map(|(state, count)| format!("{count} {}", state.name())).collect();
    let mut population = world.population().to_string();
    if tally.len() > 1 && !parts.is_empty() {
        population += &format!(" ({})", parts.join(", "));
    }
    let corner =
        (world.bounds().is_none() && size.width > 0).then(|| format!("x {}, y {}", size.x, size.y));
    let generation = (about.generation > 0).then(|| about.at_step(*step).generation.to_string());
    let materials = rulebook::Grid::of(world);
    let facts = [
        ("Title", about.title.clone()),
        ("Author", about.author.clone()),
        ("Kind", world.kind().into()),
        ("Rule", world.rule().unwrap_or_default()),
        ("Rulebook", materials.map(|it| it.rulebook().title().into()).unwrap_or_default()),
        ("Topology", world.topology().into()),
        ("Rows", size.height.to_string()),
        ("Columns", size.width.to_string()),
        ("Top left", corner.unwrap_or_default()),
        ("Step", step.to_string()),
        ("Tick", materials.map(|it| it.tick().to_string()).unwrap_or_default()),
        ("Generation", generation.unwrap_or_default()),
        ("Population", population),
        ("Stable", if world.is_stable() { "yes" } else { "no" }.into()),
        ("Fate", repeat.map(|repeat| repeat.to_string()).unwrap_or_default()),
    ];
    let comments = about.comments.iter().enumerate();
    facts
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .chain(comments.map(|(line, text)| (if line == 0 { "Comments" } else { "" }, text.clone())))
        .map(|(label, value)| format!("{label:<12}{}\n", report::escaped(&value)))
        .collect()
}
