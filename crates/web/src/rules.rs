//! A Life world's rule and grid. Changing either is an edit, like drawing.

use crate::{Player, js};
use sandbox_core::life::Rule;
use sandbox_core::{Edit, draw};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A rule in the form `B3/S23`, with its name if it is a well-known one. */
export interface Rule { rule: string; name?: string }
export type Topology = "plane" | "torus" | "unbounded";
"#;

/// The well-known rules, Conway's first.
#[wasm_bindgen(js_name = namedRules, unchecked_return_type = "Rule[]")]
pub fn named_rules() -> JsValue {
    js::array(Rule::NAMED.iter().map(|(_, rule)| described(*rule)))
}

/// Reads a rule in any spelling, or throws the reason why it cannot be run.
#[wasm_bindgen(js_name = readRule, unchecked_return_type = "Rule")]
pub fn read_rule(text: &str) -> Result<JsValue, JsValue> {
    text.parse().map(described).map_err(js::error)
}

#[wasm_bindgen]
impl Player {
    /// The current frame's rule, in the form `B3/S23`. Sand has none.
    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> Option<String> {
        self.world().rule()
    }

    /// The shape of the current frame's grid.
    #[wasm_bindgen(getter, unchecked_return_type = "Topology")]
    pub fn topology(&self) -> String {
        self.world().topology().into()
    }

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

fn described(rule: Rule) -> JsValue {
    js::object(&[("rule", rule.to_string().into()), ("name", rule.name().into())])
}
