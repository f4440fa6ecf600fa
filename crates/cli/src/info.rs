//! `sandbox info`: what a world is, at a step, for people or as JSON.

use anyhow::Result;
use sandbox_core::{About, Repeat};
use serde_json::json;

use crate::args::InfoArgs;
use crate::stepping::{self, Frame};
use crate::{destination, input, report};

pub(crate) fn info(args: &InfoArgs) -> Result<()> {
    let mut timeline = stepping::timeline(input::load(&args.world, false)?);
    let frame = stepping::frame_at(&mut timeline, args.at)?;
    let repeat = stepping::repetition(&timeline, args.at);
    let about = timeline.recording().about();
    let text = if args.json { as_json(&frame, repeat) } else { for_people(&frame, repeat, about) };
    destination::print(&text)
}

fn as_json(Frame { step, world }: &Frame, repeat: Option<Repeat>) -> String {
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
    if let Some(Repeat { from, period, .. }) = repeat {
        facts["repeat"] = json!({ "from": from, "period": period });
    }
    format!("{facts}\n")
}

fn for_people(Frame { step, world }: &Frame, repeat: Option<Repeat>, about: &About) -> String {
    let size = world.extent();
    let population = match world.counts().as_slice() {
        [_] => world.population().to_string(),
        counts => {
            let parts: Vec<_> =
                counts.iter().map(|(name, count)| format!("{count} {name}")).collect();
            format!("{} ({})", world.population(), parts.join(", "))
        }
    };
    let facts = [
        ("Title", about.title.clone()),
        ("Author", about.author.clone()),
        ("Kind", world.kind().into()),
        ("Rule", world.rule().unwrap_or_default()),
        ("Topology", world.topology().into()),
        ("Rows", size.height.to_string()),
        ("Columns", size.width.to_string()),
        ("Step", step.to_string()),
        ("Population", population),
        ("Stable", if world.is_stable() { "yes" } else { "no" }.into()),
        ("Repeats", repeat.map(report::repeat_in_words).unwrap_or_default()),
    ];
    facts
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| format!("{label:<12}{}\n", report::escaped(value)))
        .collect()
}
