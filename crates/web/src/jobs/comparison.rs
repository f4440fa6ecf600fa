//! Another program's output beside the right run.

use crate::explanations::{explanation, patch, place, strings};
use crate::js;
use js_sys::BigInt;
use sandbox_core::compare::{self, Difference, Mistake, Report};
use sandbox_core::formats::{self, ReadOptions};
use sandbox_core::{Recording, Timeline, World};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Both ends are included. */
export interface Steps { from: bigint; to: bigint }
/** `hint` is `sentence` without the right answer. `rule` says which rule should have fired, and `turn` explains it. */
export interface Difference { step: bigint; place: Place; sentence: string; hint: string; before?: Patch; expected: Patch; found: Patch; rule?: string; turn?: Explanation }
export interface Mistake { name: string; cause: string }
export interface Symptom { name: string; message: string }
/**
 * `origin` is where the first set of mistakes first goes wrong, if that is before their frames begin.
 * An `undecided` output is not seen to be wrong, and shows too little to be called right.
 */
export interface Report { match: boolean; undecided: boolean; stepGuessed: boolean; symptoms: Symptom[]; originTitle?: string; headline: string; steps: Steps; flaws: Problem[]; difference?: Difference; origin?: Difference; differingSteps: Steps[]; consistentWith: Mistake[][]; notes: string[] }
"#;

/// What another program made of a run's step 0, and the work of finding where it goes wrong.
#[wasm_bindgen]
pub struct Comparison(compare::Comparison);

#[wasm_bindgen]
impl Comparison {
    /// Reads a world and their output, of `steps` steps if that is known. Throws a `Problem`.
    #[wasm_bindgen(constructor)]
    pub fn new(world: &str, theirs: &str, steps: Option<BigInt>) -> Result<Comparison, JsValue> {
        let steps = steps.map(js::step).transpose()?;
        formats::read(world, &ReadOptions::default())
            .map(|opened| Timeline::new(opened.recording))
            .and_then(|timeline| compare::Comparison::new(timeline.world(), theirs, steps))
            .map(Self)
            .map_err(|problem| js::problem(&problem))
    }

    /// Does a slice of the work, and gives the report once it is ready.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn work(&mut self) -> JsValue {
        self.0.work().map(report).into()
    }

    /// Their frame at a step as a recording, if they have one and the report is ready.
    pub fn frame(&self, step: BigInt) -> Result<Option<String>, JsValue> {
        Ok(self.0.their_frame(js::step(step)?).map(as_recording))
    }

    /// The frame at the report's `origin`, as a program with the first set of mistakes has it.
    #[wasm_bindgen(js_name = originFrame)]
    pub fn origin_frame(&self) -> Option<String> {
        self.0.origin_frame().map(as_recording)
    }
}

fn as_recording(world: World) -> String {
    formats::write_recording(&Recording::new(world))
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
    let mistake =
        |it: &Mistake| js::object(&[("name", it.name().into()), ("cause", it.cause().into())]);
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
