//! `@NAMES` and `@COLORS`. They change no cell, so, as in Golly, a line that makes no sense is skipped.

use crate::text::problem::{shortened, visible};
use crate::text::source::{filled_lines, is_space_or_comma};

const MAX_NAME: usize = 40;

/// What a file says of one state.
#[derive(Clone, Default)]
pub(in crate::life::any_rule) struct Legend {
    pub name: String,
    pub rgb: Option<u32>,
}

pub(super) fn read(states: usize, names: &str, colors: &str) -> Vec<Legend> {
    let mut legend = vec![Legend::default(); states];
    for (number, name) in filled_lines(names).filter_map(|it| it.split_once(char::is_whitespace)) {
        if let Some(state) = number.parse().ok().and_then(|it: usize| legend.get_mut(it)) {
            state.name = visible(shortened(name.trim(), MAX_NAME));
        }
    }
    let rgb = |[red, green, blue]: [u8; 3]| Some(u32::from_be_bytes([0, red, green, blue]));
    for line in filled_lines(colors) {
        let words = line.split(is_space_or_comma).filter(|word| !word.is_empty());
        match words.map_while(|word| word.parse().ok()).take(6).collect::<Vec<u8>>()[..] {
            // A gradient over all states but 0.
            ref ends @ [_, _, _, _, _, _] => {
                let last = (states - 2).max(1);
                for (i, state) in legend[1..].iter_mut().enumerate() {
                    let mixed = |at: usize| {
                        usize::from(ends[at]) * (last - i) + usize::from(ends[at + 3]) * i
                    };
                    state.rgb = rgb([0, 1, 2].map(|channel| (mixed(channel) / last) as u8));
                }
            }
            [state, red, green, blue, ..] if usize::from(state) < states => {
                legend[usize::from(state)].rgb = rgb([red, green, blue]);
            }
            _ => {}
        }
    }
    legend
}
