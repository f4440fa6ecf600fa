//! A Life world's rule and grid. Changing either is an edit, like drawing.

use crate::{Player, js};
use sandbox_core::life::{AnyRule, FAMILIES, Grid, Rule};
use sandbox_core::{draw, formats};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `rule` is the canonical spelling, and `table` the text of a rule table. */
export interface Rule { rule: string; description: string; table?: string; grid?: Grid }
/** `suffix` is what follows the colon in Golly's notation. A side of 0 has no end. */
export interface Grid { shape: string; suffix: string; description: string; rows: number; cols: number }
export interface Family { name: string; rules: { name: string; rule: string }[] }
"#;

/// The well-known rules, Conway's first.
#[wasm_bindgen(js_name = ruleFamilies, unchecked_return_type = "Family[]")]
pub fn rule_families() -> JsValue {
    let known =
        |name: &str, rule: &str| js::object(&[("name", name.into()), ("rule", rule.into())]);
    let family = |name: &str, rules| js::object(&[("name", name.into()), ("rules", rules)]);
    let life_like = js::array(Rule::NAMED.iter().map(|(name, it)| known(name, &it.to_string())));
    let others = FAMILIES.iter().map(|(name, rules)| {
        family(name, js::array(rules.iter().map(|(name, rule)| known(name, rule))))
    });
    js::array([family("Life-like", life_like)].into_iter().chain(others))
}

#[wasm_bindgen]
impl Player {
    /// Reads a rule in any spelling, with its grid if a suffix such as `:T40,30` names one. It may
    /// name a table that the run has, or else `table`, a `.rule` file. Throws the reason if it cannot be run.
    #[wasm_bindgen(js_name = readRule, unchecked_return_type = "Rule")]
    pub fn read_rule(&self, text: &str, table: Option<String>) -> Result<JsValue, JsValue> {
        let (rule, grid) = self.typed(text, table.as_deref())?;
        Ok(js::object(&[
            ("rule", rule.to_string().into()),
            ("description", rule.description().into()),
            ("table", rule.text().into()),
            ("grid", grid.map(described).into()),
        ]))
    }

    /// The current frame's grid, if it is Life.
    #[wasm_bindgen(getter, js_name = lifeGrid, unchecked_return_type = "Grid | undefined")]
    pub fn life_grid(&self) -> JsValue {
        self.world().life_setting().map(|(_, grid)| described(grid)).into()
    }

    /// The text of the current frame's rule table, if it has one.
    #[wasm_bindgen(getter, js_name = ruleTable)]
    pub fn rule_table(&self) -> Option<String> {
        self.world().life_setting()?.0.text().map(String::from)
    }

    /// Changes the rule from the current frame on, and says whether that made an edit. The text is
    /// as for `readRule`, or else a `.rule` file.
    #[wasm_bindgen(js_name = changeRule)]
    pub fn change_rule(&mut self, text: &str) -> Result<bool, JsValue> {
        let rule = self.rule_or_table(text)?;
        let is_new = self.world().life_setting().is_none_or(|(own, _)| own != rule);
        self.make(is_new.then(|| self.timeline.recording().rule_edit(self.step(), rule)))
    }

    /// Changes the grid likewise, to one in Golly's notation. Cells outside it are dropped.
    #[wasm_bindgen(js_name = changeGrid)]
    pub fn change_grid(&mut self, suffix: &str) -> Result<bool, JsValue> {
        self.make(draw::any_grid(self.world(), Grid::read(suffix).map_err(js::error)?))
    }

    pub(crate) fn rule_or_table(&self, text: &str) -> Result<AnyRule, JsValue> {
        if AnyRule::is_table(text) { read_table(text) } else { Ok(self.typed(text, None)?.0) }
    }

    fn typed(&self, text: &str, table: Option<&str>) -> Result<(AnyRule, Option<Grid>), JsValue> {
        let name = text.split(':').next().unwrap_or_default().trim();
        let in_force = self.world().life_setting().map(|(rule, _)| rule);
        let in_force = in_force.filter(|rule| rule.to_string().eq_ignore_ascii_case(name));
        let table = match in_force
            .or_else(|| self.timeline.recording().table_named(name, self.step()))
        {
            None if AnyRule::unless_table(name).is_err() => table.map(read_table).transpose()?,
            own => own,
        };
        formats::typed_setting(text, table.as_ref()).map_err(|it| js::error(it.message()))
    }
}

fn read_table(text: &str) -> Result<AnyRule, JsValue> {
    AnyRule::from_table(text).map_err(|problem| js::problem(&problem))
}

fn described(grid: Grid) -> JsValue {
    js::object(&[
        ("shape", grid.topology().into()),
        ("suffix", grid.to_string().into()),
        ("description", grid.description().into()),
        ("rows", (grid.size[1] as u32).into()),
        ("cols", (grid.size[0] as u32).into()),
    ])
}
