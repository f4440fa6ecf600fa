//! A sand world's rulebook. Changing it is an edit, like drawing.

use crate::{Player, js};
use sandbox_core::rulebook::{Material, Rulebook};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** It is defined on the lines `first` to `last`, which count from 1. `heading` is its group in the palette. */
export interface Material { name: string; hint: string; heading: string; first: number; last: number }
"#;

fn read(text: &str) -> Result<Rulebook, JsValue> {
    Rulebook::read(text).map_err(|problem| js::problem(&problem))
}

/// A rulebook's materials, by number. Throws a `Problem`.
#[wasm_bindgen(js_name = readRulebook, unchecked_return_type = "Material[]")]
pub fn read_rulebook(text: &str) -> Result<JsValue, JsValue> {
    let described = |Material { name, hint, heading, lines: [first, last], .. }: &Material| {
        js::object(&[
            ("name", name.into()),
            ("hint", hint.into()),
            ("heading", heading.into()),
            ("first", (*first).into()),
            ("last", (*last).into()),
        ])
    };
    Ok(js::array(read(text)?.materials().iter().map(described)))
}

#[wasm_bindgen]
impl Player {
    /// The current frame's rules as text, the course's included, if it is sand.
    #[wasm_bindgen(getter)]
    pub fn rulebook(&self) -> Option<String> {
        self.world().rulebook_text().map(String::from)
    }

    /// The rules that the run ends with, if an edit after `step` gives them.
    #[wasm_bindgen(js_name = rulebookAfter)]
    pub fn rulebook_after(&self, step: u64) -> Option<String> {
        self.timeline.recording().rulebook_after(step).map(String::from)
    }

    /// The materials of the current frame that another rulebook would clear. Throws a `Problem`.
    #[wasm_bindgen(js_name = clearedBy, unchecked_return_type = "string[]")]
    pub fn cleared_by(&self, text: &str) -> Result<JsValue, JsValue> {
        Ok(js::array(read(text)?.lacks(self.world()).into_iter().map(JsValue::from)))
    }

    /// Changes the rules from the current frame on, and says whether that made an edit.
    /// Throws a `Problem`.
    #[wasm_bindgen(js_name = changeRulebook)]
    pub fn change_rulebook(&mut self, text: &str) -> Result<bool, JsValue> {
        let book = read(text)?;
        let is_new = self.world().rulebook_text() != Some(book.text());
        self.make(is_new.then(|| self.timeline.rulebook_edit(book)))
    }
}
