//! Another program's output beside the right run.

use crate::crossing::{as_recording, timeline_at};
use crate::explanations::{explanation, patch, place, strings};
use crate::js;
use js_sys::{BigInt, Uint32Array};
use sandbox_core::Timeline;
use sandbox_core::compare::{self, Difference, Mistake, Report};
use sandbox_core::explain::Place;
use sandbox_core::formats::{self, ReadOptions};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Both ends are included. */
export interface Steps { from: bigint; to: bigint }
/** `hint` is `sentence` without the right answer. `rule` says which rule should have fired, and `turn` explains it. */
export interface Difference { step: bigint; place: Place; sentence: string; hint: string; before?: Patch; expected: Patch; found: Patch; rule?: string; turn?: Explanation }
/** `wrong` has an x, a y and their state, for each cell that the right run has otherwise. */
export interface TheirGrid { recording: string; wrong: Uint32Array }
export interface Mistake { name: string; cause: string }
export interface Symptom { name: string; message: string }
/**
 * `origin` is where the first set of mistakes first goes wrong, if that is before their frames begin.
 * An `undecided` output is not seen to be wrong, and shows too little to be called right.
 */
export interface Report { match: boolean; undecided: boolean; stepGuessed: boolean; symptoms: Symptom[]; originTitle?: string; headline: string; steps: Steps; flaws: Problem[]; difference?: Difference; origin?: Difference; differingSteps: Steps[]; consistentWith: Mistake[][]; notes: string[] }
"#;

/// More wrong cells than this could not be told apart on a screen.
const MAX_WRONG_CELLS: usize = 1 << 16;

/// What another program made of a run's step 0, and the work of finding where it goes wrong.
#[wasm_bindgen]
pub struct Comparison {
    comparison: compare::Comparison,
    right: Timeline,
}

#[wasm_bindgen]
impl Comparison {
    /// Reads a recording that ends at step 0 and their output, of `steps` steps if that is known.
    /// Throws a `Problem`.
    #[wasm_bindgen(constructor)]
    pub fn new(world: &str, theirs: &str, steps: Option<BigInt>) -> Result<Comparison, JsValue> {
        let (right, steps) = (timeline_at(world, 0)?, steps.map(js::step).transpose()?);
        let comparison = compare::Comparison::new(right.world(), theirs, steps);
        Ok(Self { comparison: comparison.map_err(|problem| js::problem(&problem))?, right })
    }

    /// Does the work.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&mut self) -> JsValue {
        loop {
            if let Some(finished) = self.comparison.work() {
                return report(finished);
            }
        }
    }

    /// Their grid at a step, if the report has one. Their output does not show its `origin`, so
    /// there it is that of a program with the first set of mistakes.
    #[wasm_bindgen(js_name = gridAt, unchecked_return_type = "TheirGrid | undefined")]
    pub fn grid_at(&mut self, step: BigInt) -> Result<JsValue, JsValue> {
        let step = js::step(step)?;
        let origin = self.comparison.report().and_then(|report| report.origin.as_ref());
        let theirs = match origin {
            Some(origin) if origin.step == step => self.comparison.origin_frame(),
            _ => self.comparison.their_frame(step),
        };
        let Some(theirs) = theirs else { return Ok(JsValue::UNDEFINED) };
        let right = self.right.go_to(step).map_err(js::error)?;
        let entry = |(Place { row, col }, state)| [col as u32, row as u32, u32::from(state)];
        let wrong = self.comparison.wrong_cells(right, &theirs).take(MAX_WRONG_CELLS);
        let wrong = Uint32Array::from(Vec::from_iter(wrong.flat_map(entry)).as_slice());
        Ok(js::object(&[("recording", as_recording(theirs).into()), ("wrong", wrong.into())]))
    }
}

/// Whether the second file has frames of the first, and is no bounded world itself.
#[wasm_bindgen(js_name = isPrintoutOf)]
pub fn is_printout_of(world: &str, world_name: &str, output: &str, output_name: &str) -> bool {
    let open = |text, name: &str| {
        let mut options = ReadOptions::default();
        options.file_name = name.into();
        let mut timeline = Timeline::with_budget(formats::read(text, &options).ok()?.recording, 0);
        timeline.go_to(0).ok().cloned()
    };
    open(output, output_name).is_none_or(|other| other.bounds().is_none())
        && open(world, world_name)
            .is_some_and(|world| compare::Comparison::new(&world, output, None).is_ok())
}

fn report(report: &Report) -> JsValue {
    let steps = |steps: &std::ops::RangeInclusive<u64>| {
        js::object(&[("from", (*steps.start()).into()), ("to", (*steps.end()).into())])
    };
    let flaw = |flaw: &compare::Flaw| {
        js::object(&[("line", flaw.line.into()), ("message", flaw.message.as_str().into())])
    };
    let symptom = |it: &compare::Symptom| {
        js::object(&[("name", it.name.into()), ("message", it.message.as_str().into())])
    };
    let mistake = |it: &Mistake| {
        js::object(&[("name", it.name().into()), ("cause", report.cause(*it).into())])
    };
    let sets = report.consistent_with.iter().map(|set| js::array(set.iter().map(mistake)));
    js::object(&[
        ("match", report.is_match().into()),
        ("undecided", report.is_undecided().into()),
        ("stepGuessed", report.is_step_guessed.into()),
        ("symptoms", js::array(report.symptoms.iter().map(symptom))),
        ("originTitle", report.origin_title().into()),
        ("headline", report.headline().into()),
        ("steps", steps(&report.steps)),
        ("flaws", js::array(report.flaws.iter().map(flaw))),
        ("difference", report.difference.as_ref().map(difference).into()),
        ("origin", report.origin.as_ref().map(difference).into()),
        ("differingSteps", js::array(report.differing_steps.iter().map(steps))),
        ("consistentWith", js::array(sets)),
        ("notes", strings(&report.notes)),
    ])
}

fn difference(difference: &Difference) -> JsValue {
    js::object(&[
        ("step", difference.step.into()),
        ("place", place(difference.place)),
        ("sentence", difference.sentence(false).into()),
        ("hint", difference.sentence(true).into()),
        ("before", difference.around_before.as_ref().map(patch).into()),
        ("expected", patch(&difference.around_expected)),
        ("found", patch(&difference.around_found)),
        ("rule", difference.rule_sentence().into()),
        ("turn", difference.turn.as_ref().map(explanation).into()),
    ])
}
