//! Rust values as plain JavaScript objects and errors.

use js_sys::{Array, BigInt, Object, Reflect};
use sandbox_core::formats::Problem;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What is wrong with a file. Lines and columns count from 1; `caret` counts code points in `excerpt`. */
export interface Problem { message: string; line?: number; column?: number; excerpt?: string; caret?: number }
export interface Count { name: string; count: bigint }
/** From step `from` on, each frame comes back after `period` steps, `shift` cells right and down. */
export interface Repeat { from: bigint; period: bigint; shift: [bigint, bigint]; speed?: string }
export type Topology = "plane" | "torus" | "unbounded";
export interface Format { name: string; label: string; extension: string }
"#;

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        Reflect::set(&object, &(*key).into(), value).unwrap_throw();
    }
    object.into()
}

pub(crate) fn array(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    items.into_iter().collect::<Array>().into()
}

pub(crate) fn error(cause: impl Display) -> JsValue {
    js_sys::Error::new(&cause.to_string()).into()
}

/// An `Error` that also says where in the file the problem is.
pub(crate) fn problem(problem: &Problem) -> JsValue {
    let error = js_sys::Error::new(problem.message());
    let place = object(&[
        ("line", problem.line().into()),
        ("column", problem.column().into()),
        ("excerpt", problem.excerpt().map(|(excerpt, _)| excerpt).into()),
        ("caret", problem.excerpt().map(|(_, caret)| caret).into()),
    ]);
    Object::assign(&error, place.unchecked_ref()).into()
}

/// Taking a `u64` directly would wrap a negative or huge `BigInt` into a step that looks valid.
pub(crate) fn step(step: BigInt) -> Result<u64, JsValue> {
    u64::try_from(step).map_err(|_| error("a step is a whole number from 0 to 10^18"))
}
