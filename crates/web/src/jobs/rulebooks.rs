//! What the Rules panel and the Playground need of rulebooks beyond reading them.

use crate::explanations::strings;
use crate::{Reading, js};
use sandbox_core::Recording;
use sandbox_core::rulebook::{self, Grid, Rulebook, SHIPPED, Section, WORDS};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The language's own words, of which the first 16 are places, and the rulebooks that ship. */
export interface Language { words: string[]; shipped: { name: string; title: string; text: string }[] }
/** `items` are numbered from 1, and `code` is shown as it is. */
export interface Section { heading: string; paragraphs: string[]; items: string[]; code: string }
export interface Handout { title: string; sections: Section[] }
"#;

pub(crate) fn read(text: &str) -> Result<Rulebook, JsValue> {
    Rulebook::read(text).map_err(|problem| js::problem(&problem))
}

/// Whether a text is meant as a rulebook and nothing more.
#[wasm_bindgen(js_name = isRulebook)]
pub fn is_rulebook(text: &str) -> bool {
    rulebook::is_rulebook(text)
}

/// What an editor offers.
#[wasm_bindgen(unchecked_return_type = "Language")]
pub fn language() -> Result<JsValue, JsValue> {
    let mut shipped = Vec::new();
    for (name, text) in SHIPPED {
        let title = read(text)?.title().into();
        shipped.push(js::object(&[("name", name.into()), ("title", title), ("text", text.into())]));
    }
    Ok(js::object(&[
        ("words", js::array(WORDS.map(JsValue::from))),
        ("shipped", js::array(shipped)),
    ]))
}

/// An empty world. Throws a `Problem`.
#[wasm_bindgen(js_name = blankUnder)]
pub fn blank_under(text: &str, rows: usize, cols: usize) -> Result<Reading, JsValue> {
    Ok(Recording::new(Grid::new(read(text)?, rows, cols).map_err(js::error)?.into()).into())
}

/// A rulebook in plain sentences. Throws a `Problem`.
#[wasm_bindgen(unchecked_return_type = "Handout")]
pub fn handout(text: &str) -> Result<JsValue, JsValue> {
    let book = read(text)?;
    let section = |Section { heading, paragraphs, items, code }| {
        js::object(&[
            ("heading", heading.into()),
            ("paragraphs", strings(&paragraphs)),
            ("items", strings(&items)),
            ("code", code.into()),
        ])
    };
    let sections = js::array(rulebook::handout(&book).into_iter().map(section));
    Ok(js::object(&[("title", book.title().into()), ("sections", sections)]))
}
