//! What the page needs to know of an automaton to offer, name and count its states.

use crate::{Player, js};
use sandbox_core::rulebook;
use sandbox_core::view::Theme;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `light` and `dark` are CSS colours. A `loose` state is a powder, a liquid or a gas. */
export interface State { name: string; symbol: string; light: string; dark: string; drawable: boolean; emitted: boolean; loose: boolean }
"#;

#[wasm_bindgen]
impl Player {
    /// The states that the current frame's cells can be in, by number. State 0 is the background.
    #[wasm_bindgen(getter, unchecked_return_type = "State[]")]
    pub fn states(&self) -> JsValue {
        js::array(self.world().states().iter().map(|state| {
            js::object(&[
                ("name", state.name().into()),
                ("symbol", String::from(state.symbol()).into()),
                ("light", state.swatch(Theme::Light).into()),
                ("dark", state.swatch(Theme::Dark).into()),
                ("drawable", state.is_drawable().into()),
                ("emitted", state.is_emitted().into()),
                ("loose", state.is_loose().into()),
            ])
        }))
    }

    /// Stays the same, within a run, for as long as `states` does.
    #[wasm_bindgen(getter, js_name = statesKey)]
    pub fn states_key(&self) -> usize {
        self.world().states().as_ptr().addr()
    }

    /// The title of the current frame's rulebook, unless that is the course's sand or no sand at all.
    #[wasm_bindgen(getter, js_name = rulebookTitle)]
    pub fn rulebook_title(&self) -> Option<String> {
        rulebook::Grid::of(self.world()).map(|grid| grid.rulebook().title().into())
    }

    /// Whether the world can be given another rule and another grid.
    #[wasm_bindgen(getter, js_name = hasChoiceOfRules)]
    pub fn has_choice_of_rules(&self) -> bool {
        self.world().has_choice_of_rules()
    }
}
