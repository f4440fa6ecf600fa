//! `sandbox compare`: where another program's output first differs from the right run, and why.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::compare::{Comparison, Difference, Mistake, Report};
use serde_json::{Value, json};

use crate::args::CompareArgs;
use crate::explain::rule_list;
use crate::{destination, input, patches, report, stepping};

/// Prints the report, and says whether the output is right. Not being able to tell is trouble.
pub(crate) fn compare(args: &CompareArgs) -> Result<bool> {
    let stdin = Path::new("-");
    ensure!(args.world != stdin || args.theirs != stdin, "only one file can be standard input");
    let mut timeline = stepping::timeline(input::load(&args.world, &args.rules)?)?;
    if timeline.recording().edits().iter().any(|(step, _)| *step > 0) {
        report::warning(
            "the run's edits after step 0 are left out, as no other program knows of them",
        );
    }
    let world = stepping::frame_at(&mut timeline, 0)?.world;
    let name = input::name(&args.world);
    ensure!(world.bounds().is_some(), "{name} is unbounded; compare takes a sand world or a board");
    Comparison::check_world(&world).context(name)?;
    let theirs = input::text(&args.theirs)?;
    let mut comparison =
        Comparison::new(&world, &theirs, args.steps).with_context(|| input::name(&args.theirs))?;

    let mut spinner = stepping::Progress::spinner("comparing")?;
    let report = loop {
        if let Some(report) = comparison.work() {
            break report;
        }
        spinner.show(0);
    };
    drop(spinner);
    destination::print(&if args.json {
        report::json(&as_json(report, args.hint))
    } else {
        for_people(report, args.hint)
    })?;
    if report.is_undecided() {
        ensure!(
            !report.is_step_guessed,
            "no verdict without the length of the run; give --steps N"
        );
        ensure!(
            report.unseen_rows == 0,
            "no verdict without the whole board; capture it in a larger terminal"
        );
        bail!("no verdict, as a wrong run can look the same; print the board at every step");
    }
    Ok(report.is_match())
}

fn as_json(report: &Report, hint: bool) -> Value {
    let names = |set: &Vec<Mistake>| set.iter().map(|mistake| mistake.name()).collect::<Value>();
    let flaws =
        report.flaws.iter().map(|flaw| json!({ "line": flaw.line, "message": flaw.message }));
    let symptoms =
        report.symptoms.iter().map(|it| json!({ "name": it.name, "message": it.message }));
    let mut facts = match &report.difference {
        Some(difference) => difference_as_json(difference, hint),
        None => json!({ "step": null, "row": null, "col": null }),
    };
    facts["match"] = report.is_match().into();
    facts["undecided"] = report.is_undecided().into();
    facts["step_guessed"] = report.is_step_guessed.into();
    facts["unseen_rows"] = report.unseen_rows.into();
    facts["symptoms"] = symptoms.collect();
    facts["steps"] = (*report.steps.end()).into();
    facts["consistent_with"] = report.consistent_with.iter().map(names).collect();
    facts["origin"] = report.origin.as_ref().map(|origin| difference_as_json(origin, hint)).into();
    facts["problems"] = flaws.collect();
    facts["notes"] = report.notes.clone().into();
    facts
}

fn difference_as_json(difference: &Difference, hint: bool) -> Value {
    let Difference { step, place, cells, names: [expected, found], turn, doubt, .. } = difference;
    let mut facts = json!({
        "step": step,
        "row": place.row,
        "col": place.col,
        "cells": cells,
        "found": found,
        "rule": turn.as_ref().and_then(|turn| turn.rule()),
        "rule_at": turn.as_ref().map(|turn| [turn.place.row, turn.place.col]),
        "doubt": doubt,
    });
    if !hint {
        facts["expected"] = expected.as_str().into();
    }
    facts
}

fn for_people(report: &Report, hint: bool) -> String {
    let mut parts = vec![format!("{}\n", report.headline())];
    parts.push(report.flaws.iter().map(|flaw| format!("Malformed at {flaw}\n")).collect());
    parts.push(report.symptoms.iter().map(|it| format!("{}: {}\n", it.name, it.message)).collect());
    // By the time of a lone grid, the first cell that differs is only a consequence.
    let origin = report.origin_title().zip(report.origin.as_ref());
    if let Some((title, origin)) = &origin {
        parts.extend(in_words(title, origin, hint));
    } else if let Some(difference) = &report.difference {
        parts.extend(in_words("First difference", difference, hint));
    }
    for (index, set) in report.consistent_with.iter().enumerate() {
        let names: Vec<_> = set.iter().map(|mistake| mistake.name()).collect();
        let causes: String =
            set.iter().map(|it| format!("  {}: {}\n", it.name(), report.cause(*it))).collect();
        let opening = if index == 0 { "Consistent" } else { "Also consistent" };
        parts.push(format!("{opening} with {}.\n{causes}", names.join(" and ")));
    }
    if let Some(difference) = origin.and(report.difference.as_ref()) {
        parts.extend(in_words("What it led to", difference, hint));
    }
    parts.push(report.notes.iter().map(|note| format!("{note}\n")).collect());
    patches::paragraphs(&parts)
}

fn in_words(title: &str, difference: &Difference, hint: bool) -> [String; 3] {
    let pictures = [
        ("Before", difference.around_before.as_ref().filter(|_| !hint)),
        ("Expected", Some(&difference.around_expected).filter(|_| !hint)),
        ("Found", Some(&difference.around_found)),
    ];
    let pictures: Vec<_> =
        pictures.iter().filter_map(|(title, patch)| Some((*title, (*patch)?))).collect();
    let rules = difference.turn.as_ref().filter(|_| !hint).map(rule_list).unwrap_or_default();
    [
        format!("{title}. {}\n", difference.sentence(hint)),
        patches::side_by_side(&pictures, difference.place),
        difference.rule_sentence().map(|rule| format!("{rule}\n{rules}")).unwrap_or_default(),
    ]
}
