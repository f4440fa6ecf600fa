//! The report of `sandbox test` as JSON, JUnit XML and CSV.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use sandbox_core::grading::{Mark, Marks, scores_as_csv};
use serde_json::{Value, json};

use super::{Entry, for_people};
use crate::report::escaped;

fn checks(entry: &Entry) -> impl Iterator<Item = &Mark> {
    entry.marks.iter().flat_map(|marks: &Marks| &marks.checks)
}

pub(super) fn json(entries: &[Entry], hint: bool) -> Value {
    let check = |mark: &Mark| {
        let fault = mark.fault().map(|fault| fault.sentence(hint));
        json!({ "name": mark.name, "ok": fault.is_none(), "fault": fault })
    };
    let object = |entry: &Entry| {
        let counterexample = entry.counterexample.as_ref().and_then(|it| {
            Some(json!({ "world": it.world.as_ref()?, "steps": it.steps, "test": it.test }))
        });
        json!({
            "program": entry.name,
            "ok": entry.is_ok(),
            "checks": Value::from_iter(checks(entry).map(check)),
            "counterexample": counterexample,
            "trouble": entry.marks.as_ref().err(),
        })
    };
    entries.iter().map(object).collect()
}

/// A suite for each program, and a test for each check.
pub(super) fn junit(entries: &[Entry], hint: bool) -> Result<String> {
    let mut report = Report::new("sandbox test");
    for entry in entries {
        let mut suite = TestSuite::new(escaped(&entry.name));
        let mut add = |name: &str, status| {
            let mut case = TestCase::new(escaped(name), status);
            case.set_classname(escaped(&entry.name));
            suite.add_test_case(case);
        };
        for mark in checks(entry) {
            let Some(fault) = mark.fault() else {
                add(&mark.name, TestCaseStatus::success());
                continue;
            };
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_type(fault.name()).set_message(fault.sentence(hint));
            if let Some(found) = entry.counterexample.as_ref().filter(|it| it.check == mark.name) {
                status.set_description(for_people::counterexample(found));
            }
            add(&mark.name, status);
        }
        if let Err(trouble) = &entry.marks {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status.set_message(escaped(trouble));
            add("the program can be tested", status);
        }
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

pub(super) fn csv(entries: &[Entry]) -> String {
    let scores = entries.iter().map(|it| (&*it.name, it.marks.as_ref().map_err(String::as_str)));
    scores_as_csv(&Vec::from_iter(scores))
}
