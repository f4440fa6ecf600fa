//! `sandbox explain`: what the next step does at one cell.

use anyhow::{Result, anyhow};
use sandbox_core::explain::{self, Explanation, Fate, Place};
use serde_json::{Value, json};

use crate::args::ExplainArgs;
use crate::{destination, input, machine, patches, report, stepping};

pub(crate) fn explain(args: &ExplainArgs) -> Result<()> {
    let _cap = machine::allow(&args.machine);
    let mut timeline = stepping::timeline(input::load(&args.world, &args.rules)?)?;
    let world = stepping::frame_at(&mut timeline, args.step)?.world;
    let place = Place { row: args.row, col: args.col };
    let mut explanation = explain::explain(&world, place).map_err(|error| {
        if world.bounds().is_none() {
            return anyhow!("{error}: the {} has no {place}", world.topology());
        }
        let (rows, cols) = (world.extent().height - 1, world.extent().width - 1);
        anyhow!(
            "{error}: expected a row from 0 to {rows} and a column from 0 to {cols}, found {place}"
        )
    })?;
    explanation.note_edits(timeline.recording(), args.step);
    destination::print(&if args.json {
        report::json(&as_json(args.step, &explanation))
    } else {
        for_people(args.step, &explanation)
    })
}

fn as_json(step: u64, explanation: &Explanation) -> Value {
    let pair = |place: Place| [place.row, place.col];
    let mut facts = match explanation.fate {
        Fate::Sand { element, to, .. } => json!({ "element": element.name(), "to": to.map(pair) }),
        Fate::Material { ref name, to, .. } => json!({ "element": name, "to": to.map(pair) }),
        Fate::Life { alive, neighbors, next, .. } => {
            json!({ "alive": alive, "neighbors": neighbors, "next": next })
        }
        Fate::Cell { states: [state, next_state], alive: [alive, next], neighbors } => json!({
            "alive": alive, "neighbors": neighbors, "next": next, "state": state, "next_state": next_state
        }),
        _ => json!({}),
    };
    let rules = (1..).zip(&explanation.clauses).map(|(number, clause): (u8, _)| {
        json!({ "rule": number, "text": clause.text, "fired": clause.fired, "reason": clause.reason, "line": clause.line })
    });
    facts["step"] = step.into();
    facts["row"] = explanation.place.row.into();
    facts["col"] = explanation.place.col.into();
    facts["rule"] = explanation.rule().into();
    facts["rules"] = rules.collect();
    facts["summary"] = explanation.summary.as_str().into();
    facts["notes"] = explanation.notes.clone().into();
    facts
}

fn for_people(step: u64, explanation: &Explanation) -> String {
    let picture = [("As the rules find it", &explanation.around)];
    let paragraphs = [
        format!("From step {step} to step {}: {}\n", step + 1, explanation.summary),
        patches::side_by_side(&picture, explanation.place),
        rule_list(explanation),
        explanation.notes.iter().map(|note| format!("{note}\n")).collect(),
    ];
    patches::paragraphs(&paragraphs)
}

/// A line for each rule, with an arrow at the one that fires.
pub(crate) fn rule_list(explanation: &Explanation) -> String {
    let line = |(number, clause): (u8, &explain::Clause)| {
        let (arrow, verdict) = match clause.fired {
            Some(true) => ("->", "yes"),
            Some(false) => ("  ", "no"),
            None => ("  ", "not reached"),
        };
        let colon = if clause.reason.is_empty() { "" } else { ": " };
        format!("{arrow} {number}. {}  [{verdict}{colon}{}]\n", clause.text, clause.reason)
    };
    (1..).zip(&explanation.clauses).map(line).collect()
}
