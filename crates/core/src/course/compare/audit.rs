//! What no order of moves can do: make or lose a grain, or move a wall.

use crate::World;
use crate::course::canvas::{Canvas, count};
use crate::course::output::Output;
use crate::sand::Element::{self, Sand, Wall, Water};
use crate::sand::Emitter;
use crate::text::problem::counted;

/// A sentence for each law that the output breaks. Its first frame is taken to be at `first_step`,
/// and is certainly not after `latest`.
pub(super) fn audit(start: &Canvas, output: &Output, first_step: u64, latest: u64) -> Vec<String> {
    let World::Sand(grid) = &start.world else { return Vec::new() };
    let grains = |element| grains(start, output, [first_step, latest], element, grid.emitters());
    let findings: Vec<_> = [Sand, Water]
        .into_iter()
        .flat_map(grains)
        .chain(walls(start, output, first_step))
        .collect();
    if findings.is_empty() {
        // What an emitter adds can make up for what is lost.
        let seen = if grid.emitters().is_empty() { "" } else { "seen to be " };
        return vec![format!(
            "No grain is {seen}made or lost and no wall moves, so look at where grains go."
        )];
    }
    findings
}

fn grains(
    start: &Canvas,
    output: &Output,
    [first_step, latest]: [u64; 2],
    element: Element,
    emitters: &[Emitter],
) -> Vec<String> {
    let emitters = emitters.iter().filter(|emitter| emitter.element == element).count() as u64;
    // For grains lost and grains made: the step of the first, and how many in all.
    let mut tallies = [(0, 0); 2];
    let (mut before, mut steps) = (count(&start.states, element) as u64, latest);
    for (step, frame) in (first_step..).zip(output.frames()) {
        let now = count(frame, element) as u64;
        let most = before.saturating_add(emitters.saturating_mul(steps));
        for (tally, grains) in
            tallies.iter_mut().zip([before.saturating_sub(now), now.saturating_sub(most)])
        {
            *tally = (if tally.1 == 0 { step } else { tally.0 }, tally.1 + grains);
        }
        (before, steps) = (now, 1);
    }
    // An emitter may or may not have fired, which hides as many grains as it could have made.
    let at_least = if emitters > 0 { "At least " } else { "" };
    let sentence = |((step, grains), deed): ((u64, u64), &str)| {
        let (grains, name) = (counted(grains as usize, "grain"), element.name());
        format!("{at_least}{grains} of {name} {deed}{}.", since(output, step))
    };
    tallies
        .into_iter()
        .zip(["lost", "made from nothing"])
        .filter(|(tally, _)| tally.1 > 0)
        .map(sentence)
        .collect()
}

fn walls(start: &Canvas, output: &Output, first_step: u64) -> Option<String> {
    (first_step..).zip(output.frames()).find_map(|(step, frame)| {
        let has_moved = |at: usize| (start.states[at] == Wall as u8) != (frame[at] == Wall as u8);
        let place = start.first_in_scan_order(step, has_moved)?;
        let cells = counted((0..frame.len()).filter(|&at| has_moved(at)).count(), "cell");
        Some(format!("Walls moved in {cells}, such as {place}{}.", since(output, step)))
    })
}

/// A lone grid does not show when something happened.
fn since(output: &Output, step: u64) -> String {
    if output.frames().len() > 1 { format!(", starting at step {step}") } else { String::new() }
}
