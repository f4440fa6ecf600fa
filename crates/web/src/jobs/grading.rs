//! The kit that tests a student's program, and the marks in what it writes.

use crate::crossing::as_recording;
use crate::explanations::{patch, place, strings};
use crate::js;
use sandbox_core::grading::{self, Assignment, Counterexample, Marks, Results, Suite};
use sandbox_core::rulebook::{Rulebook, is_rulebook};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `hint` is `fault` without what was expected. A check that passes has neither. */
export interface Check { name: string; fault?: string; hint?: string }
export interface Picture { title: string; patch: Patch }
export interface Counterexample { check: string; input: string; fault: string; world?: string; pictures: Picture[]; cell?: Place; rule?: string; mistakes: Mistake[]; test?: string }
/** A run for Compare: a recording of the world, what the program made of it, and the causes that its other runs rule out. */
export interface Comparable { recording: string; output: string; steps: bigint; ruledOut: string[] }
/** `hinted` is `smallest` without what was expected. */
export interface Marks { program: string; title: string; passed: number; checks: Check[]; doubt?: string; compilerErrors?: string; smallest?: Counterexample; hinted?: Counterexample; comparable?: Comparable }
"#;

/// The script for a rulebook's text or a Life rule, or else for the course's sand.
#[wasm_bindgen(js_name = testKit)]
pub fn test_kit(rules: Option<String>) -> Result<String, JsValue> {
    let assignment = match rules {
        None => Assignment::Sand,
        Some(text) if is_rulebook(&text) => {
            Assignment::Rulebook(Rulebook::read(&text).map_err(js::error)?)
        }
        Some(rule) => Assignment::Life(rule.parse().map_err(js::error)?),
    };
    Ok(grading::kit(&Suite::new(assignment)))
}

/// Whether a text begins as a kit's results do.
#[wasm_bindgen(js_name = isResults)]
pub fn is_results(text: &str) -> bool {
    grading::is_results(text)
}

/// The marks of a class.
#[wasm_bindgen]
#[derive(Default)]
pub struct Gradebook {
    students: Vec<(String, Result<Marks, String>)>,
    /// That of the last results, which is likely to be that of the next.
    suite: Option<Suite>,
}

#[wasm_bindgen]
impl Gradebook {
    /// One with no students.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Marks a student's results. Throws a `Problem`, and then has not added them.
    #[wasm_bindgen(unchecked_return_type = "Marks")]
    pub fn mark(&mut self, name: String, text: &str) -> Result<JsValue, JsValue> {
        let results = grading::read_results(text).map_err(|problem| js::problem(&problem))?;
        let assignment = results.marks.assignment();
        self.suite.take_if(|suite| suite.assignment() != assignment);
        let doubt = results.doubt(self.suite.get_or_insert_with(|| Suite::new(assignment.clone())));
        let described = marks(&results, doubt);
        self.students.push((name, Ok(results.marks)));
        Ok(described)
    }

    /// Adds a student who has no marks, with the reason.
    #[wasm_bindgen(js_name = addUnmarked)]
    pub fn add_unmarked(&mut self, name: String, trouble: String) {
        self.students.push((name, Err(trouble)));
    }

    /// The scores as a spreadsheet.
    pub fn csv(&self) -> String {
        let scores = self.students.iter().map(|it| (&*it.0, it.1.as_ref().map_err(String::as_str)));
        grading::scores_as_csv(&Vec::from_iter(scores))
    }
}

fn marks(Results { program, marks, .. }: &Results, doubt: Option<&str>) -> JsValue {
    let check = |mark: &grading::Mark| {
        let [fault, hint] =
            [false, true].map(|hint| mark.fault().map(|it| it.sentence(hint)).into());
        js::object(&[("name", mark.name.as_str().into()), ("fault", fault), ("hint", hint)])
    };
    let [smallest, hinted] = [false, true]
        .map(|hint| marks.counterexample(program, hint).as_ref().map(counterexample).into());
    let comparable = marks.comparable().map(|(world, output, steps)| {
        js::object(&[
            ("recording", as_recording(world).into()),
            ("output", output.into()),
            ("steps", steps.into()),
            ("ruledOut", strings(&marks.ruled_out())),
        ])
    });
    js::object(&[
        ("program", program.into()),
        ("title", marks.assignment().title().into()),
        ("passed", marks.passed().into()),
        ("checks", js::array(marks.checks.iter().map(check))),
        ("doubt", doubt.into()),
        ("compilerErrors", marks.compiler_errors().into()),
        ("smallest", smallest),
        ("hinted", hinted),
        ("comparable", comparable.into()),
    ])
}

fn counterexample(found: &Counterexample) -> JsValue {
    let picture =
        |(title, it): &(&str, _)| js::object(&[("title", (*title).into()), ("patch", patch(it))]);
    let mistake = |&(name, cause): &(&str, &str)| {
        js::object(&[("name", name.into()), ("cause", cause.into())])
    };
    js::object(&[
        ("check", found.check.as_str().into()),
        ("input", found.input.as_str().into()),
        ("fault", found.fault.as_str().into()),
        ("world", found.world.as_deref().into()),
        ("pictures", js::array(found.pictures.iter().map(picture))),
        ("cell", found.cell.map(place).into()),
        ("rule", found.rule.as_deref().into()),
        ("mistakes", js::array(found.mistakes.iter().map(mistake))),
        ("test", found.test.as_deref().into()),
    ])
}
