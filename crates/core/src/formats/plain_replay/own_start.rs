//! The replay of an automaton that the course does not know. Symbols alone cannot tell which it is,
//! so the page also holds a recording: its first frame, and an edit wherever its rules change.

use super::{OUR_FRAMES, shown_symbol};
use crate::formats::{Problem, read_stored_recording, write_recording};
use crate::text::source::filled_lines;
use crate::{Recording, Rect};

const OPENING: &str = r#"<script type="text/plain" id="start" data-corner=""#;
const CLOSING: &str = "</script>";

pub(super) struct OwnStart {
    pub setting: Recording,
    /// The cells that each frame shows.
    pub window: Rect,
    /// Frame by frame and row by row.
    pub states: Vec<u8>,
}

pub(super) fn write(setting: &Recording, Rect { x, y, .. }: Rect) -> String {
    // A recording has `<` only in quoted text, where this stands for it.
    let recording = write_recording(setting).replace('<', "\\u{3c}");
    format!("{OPENING}{x} {y}\">{recording}{CLOSING}\n")
}

pub(super) fn read(page: &str) -> Option<Result<OwnStart, Problem>> {
    let damaged = || Problem::new("the replay is cut off or damaged".into());
    let (_, start) = page.split_once(OPENING)?;
    let Some((corner, recording)) = element(start) else { return Some(Err(damaged())) };
    Some(read_stored_recording(recording).and_then(|setting| {
        frames(page, corner.trim_end_matches('"'), setting).ok_or_else(damaged)
    }))
}

/// The rest of an opening tag, and the text up to the closing one.
fn element(html: &str) -> Option<(&str, &str)> {
    html.split_once(CLOSING)?.0.split_once('>')
}

fn frames(page: &str, corner: &str, setting: Recording) -> Option<OwnStart> {
    let mut lines = filled_lines(element(page.split_once(OUR_FRAMES)?.1)?.1);
    let mut header = lines.next()?.split(' ').map(|number| number.parse::<u32>().ok());
    let [height, width, count] = [header.next()??, header.next()??, header.next()??].map(u64::from);
    let (x, y) = corner.split_once(' ')?;
    let window = Rect { x: x.parse().ok()?, y: y.parse().ok()?, width, height };

    let (mut by_symbol, mut known): (_, &[_]) = (Vec::new(), &[]);
    let (mut states, mut rows) = (Vec::new(), 0_u64);
    for line in lines {
        let current = setting.states_at(rows.checked_div(height)?);
        if !std::ptr::eq(known, current) {
            known = current;
            by_symbol = vec![None; 1 << 16];
            for (state, number) in current.iter().zip(0..=u8::MAX) {
                by_symbol[shown_symbol(state) as usize] = Some(number);
            }
        }
        for symbol in line.chars() {
            states.push((*by_symbol.get(symbol as usize)?)?);
        }
        rows += 1;
        (states.len() as u64 == rows * width).then_some(())?;
    }
    (rows > 0 && rows == height * count).then_some(OwnStart { setting, window, states })
}
