//! An explanation is of the rules, but a run's next frame may owe something to edits as well. A plain
//! replay that has been opened is such a run: it has an edit wherever its program left the rules.

use super::Explanation;
use crate::Recording;

const EDITED: &str = "The next frame does not follow from the rules alone: it was edited, or comes \
                      from another program's replay.";

impl Explanation {
    /// Adds a note if the frame after `step`, which this explains, is not just what the rules give.
    pub fn note_edits(&mut self, recording: &Recording, step: u64) {
        let next = step.saturating_add(1);
        let to = self.turns().and_then(|[to, ..]| to).filter(|&to| to != self.place);
        let mut is_edited = false;
        let mut cells = [(Some(self.place), None), (to, None)];
        for (_, edit) in recording.edits_from(next).iter().take_while(|(at, _)| *at == next) {
            let restates = |states: &[_]| !std::ptr::eq(states, recording.states_at(step));
            is_edited |= edit.regrids() || edit.states().is_some_and(restates);
            for (area, drawn) in edit.patches() {
                is_edited = true;
                for (place, state) in &mut cells {
                    if place.is_some_and(|place| area.contains(place.col, place.row)) {
                        *state = Some(drawn);
                    }
                }
            }
        }
        if !is_edited {
            return;
        }
        let mut note = String::from(EDITED);
        for (place, state) in cells {
            let (Some(place), Some(state)) = (place, state) else { continue };
            // What was drawn before a change of rulebook was numbered otherwise.
            if std::ptr::eq(recording.states_at(step), recording.states_at(next)) {
                let name = recording.states_at(next)[usize::from(state)].name();
                note += &format!(" In it, {place} is {name}.");
            }
        }
        self.notes.push(note);
    }
}
