//! A Life world's rule and grid. Changing either is an edit, like drawing.

use crate::{Player, js};
use sandbox_core::formats;
use sandbox_core::life::Rule;
use sandbox_core::{Edit, Rect, draw};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A rule in the form `B3/S23`, with its name if it is a well-known one. */
export interface Rule { rule: string; name?: string; grid?: Grid }
export interface Grid { topology: Topology; rows: number; cols: number }
"#;

/// The well-known rules, Conway's first.
#[wasm_bindgen(js_name = namedRules, unchecked_return_type = "Rule[]")]
pub fn named_rules() -> JsValue {
    js::array(Rule::NAMED.iter().map(|(_, rule)| described(*rule, JsValue::UNDEFINED)))
}

/// Reads a rule in any spelling, with its grid if a suffix such as `:T40,30` names one.
/// Throws the reason if it cannot be run.
#[wasm_bindgen(js_name = readRule, unchecked_return_type = "Rule")]
pub fn read_rule(text: &str) -> Result<JsValue, JsValue> {
    let (rule, suffix) = text.split_once(':').unwrap_or((text, ""));
    let rule = rule.parse().map_err(js::error)?;
    if suffix.is_empty() {
        return Ok(described(rule, JsValue::UNDEFINED));
    }
    let named = formats::typed_setting(text, None);
    let (topology, size) = match named
        .map_err(|problem| js::error(problem.message()))?
        .1
        .and_then(|it| {
            Some((it.size, it.edges != sandbox_core::life::Edges::Plane))
                .filter(|_| it.is_bounded())
        })
        .map(|([width, height], wraps)| (Rect { x: 0, y: 0, width, height }, wraps))
    {
        Some((size, wraps)) => (if wraps { "torus" } else { "plane" }, size),
        None => ("unbounded", Rect::default()),
    };
    let grid = js::object(&[
        ("topology", topology.into()),
        ("rows", (size.height as u32).into()),
        ("cols", (size.width as u32).into()),
    ]);
    Ok(described(rule, grid))
}

#[wasm_bindgen]
impl Player {
    /// Changes the rule from the current frame on, and says whether that made an edit.
    #[wasm_bindgen(js_name = changeRule)]
    pub fn change_rule(&mut self, text: &str) -> Result<bool, JsValue> {
        let rule: Rule = text.parse().map_err(js::error)?;
        self.make((self.rule() != Some(rule.to_string())).then_some(Edit::SetRule(rule)))
    }

    /// Changes the grid likewise. Cells outside a bounded one are dropped; an unbounded one has no
    /// use for the size.
    #[wasm_bindgen(js_name = changeGrid)]
    pub fn change_grid(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Topology")] topology: &str,
        rows: u32,
        cols: u32,
    ) -> Result<bool, JsValue> {
        let bounded = |wraps| draw::grid(self.world(), cols.into(), rows.into(), wraps);
        self.make(match topology {
            "plane" => bounded(false),
            "torus" => bounded(true),
            "unbounded" => self.world().bounds().map(|_| Edit::Unbound),
            _ => return Err(js::error("a grid is a plane, a torus or unbounded")),
        })
    }
}

fn described(rule: Rule, grid: JsValue) -> JsValue {
    js::object(&[("rule", rule.to_string().into()), ("name", rule.name().into()), ("grid", grid)])
}
