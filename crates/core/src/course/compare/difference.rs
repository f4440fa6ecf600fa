//! The first cell in which two frames differ, and the rule that bears on it.

use super::blame::blame;
use crate::World;
use crate::course::canvas::{Canvas, distance, states_of};
use crate::explain::{Explanation, Patch, Place};
use crate::sand::Element;
use crate::text::problem::counted;

/// How many cells the pictures show on each side of the one that differs.
const REACH: i64 = 2;

/// Where their frame differs from the right one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// The step of the frame.
    pub step: u64,
    /// The first cell in scan order that differs.
    pub place: Place,
    /// How many cells do.
    pub cells: usize,
    /// What should be in that cell: an element's name, `alive` or `dead`.
    pub expected: &'static str,
    /// What is there.
    pub found: &'static str,
    /// The same two, but with the names of a rulebook's materials, which those give as `other`.
    #[doc(hidden)]
    pub names: [String; 2],
    /// Around the cell in the right frame before, if their program is known to have had that.
    pub around_before: Option<Patch>,
    /// Around it in the right frame.
    pub around_expected: Patch,
    /// Around it in theirs.
    pub around_found: Patch,
    /// The turn that should have decided the cell, which for sand may be a neighbour's.
    /// There is none where the output does not show that the fault lies in this step's rules.
    pub turn: Option<Explanation>,
    /// Why the fault may still lie elsewhere than in that turn's rule, in a sentence.
    pub doubt: Option<&'static str>,
}

impl Difference {
    pub(super) fn between(
        start: &Canvas,
        step: u64,
        before: Option<&World>,
        right: &World,
        theirs: &[u8],
    ) -> Option<Self> {
        let (states, their_world) = (states_of(right), start.showing(theirs));
        let place = start.first_in_scan_order(step, |at| states[at] != theirs[at])?;
        let state = |world: &World| usize::from(world.cell(place.col, place.row));
        let name = |world: &World| match (start.is_sand(), state(world)) {
            _ if start.rulebook().is_some() => "other",
            (true, state) => Element::ALL[state].name(),
            (false, 0) => "dead",
            (false, _) => "alive",
        };
        let own_name = |world: &World| match start.rulebook() {
            Some(book) => book.states()[state(world)].name().into(),
            None => name(world).into(),
        };
        let (turn, doubt) = before.and_then(|before| blame(before, place, &their_world)).unzip();
        Some(Self {
            step,
            place,
            cells: distance(&states, theirs),
            expected: name(right),
            found: name(&their_world),
            names: [own_name(right), own_name(&their_world)],
            around_before: before.map(|before| Patch::of(before, place, REACH)),
            around_expected: Patch::of(right, place, REACH),
            around_found: Patch::of(&their_world, place, REACH),
            turn,
            doubt: doubt.flatten(),
        })
    }

    /// The difference in a sentence. A hint does not say what the cell should hold.
    pub fn sentence(&self, hint: bool) -> String {
        let Self { step, place, names: [expected, found], .. } = self;
        let cell =
            if hint { String::new() } else { format!(": expected {expected}, found {found}") };
        let cells = counted(self.cells, "cell");
        format!("Step {step}, {place}{cell} ({cells} wrong in that frame).")
    }

    /// The rule that should have fired, and any doubt that it is the one at fault.
    pub fn rule_sentence(&self) -> Option<String> {
        let turn = self.turn.as_ref()?;
        let rule = match turn.rule() {
            Some(rule) => {
                let text = &turn.clauses[rule - 1].text;
                format!("At {}, rule {rule} should have fired ({text}).", turn.place)
            }
            None => format!("At {}, no rule should have fired.", turn.place),
        };
        Some(self.doubt.map_or_else(|| rule.clone(), |doubt| format!("{rule} {doubt}")))
    }
}
