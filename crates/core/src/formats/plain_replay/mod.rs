//! The plain replay: every frame as text, inside a page that plays them with no engine.

use super::Problem;
use super::problem::visible;
use crate::limits::MAX_PLAIN_REPLAY_BYTES;
use crate::{Rect, World};

const STYLE: &str = include_str!("style.css");
const CONTROLS: &str = include_str!("controls.html");
const PLAYER: &str = include_str!("player.js");
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
                      img-src data:; base-uri 'none'; form-action 'none'";

/// A plain replay being written, a frame at a time.
#[derive(Debug)]
pub struct PlainReplay {
    window: Rect,
    title: String,
    first_step: u64,
    frames: u64,
    max_frames: u64,
    rows: String,
}

impl PlainReplay {
    /// Makes room for `frames` pictures of `window`, or refuses if they would pass the limit.
    pub fn new(window: Rect, frames: u64, title: &str) -> Result<Self, Problem> {
        // An empty window still gets one cell, so that the replay has the usual shape.
        let window = Rect { width: window.width.max(1), height: window.height.max(1), ..window };
        let Rect { width, height, .. } = window;
        let frame_bytes = width.saturating_add(1).saturating_mul(height);
        let room = MAX_PLAIN_REPLAY_BYTES as u64 / frame_bytes;
        if frames > room {
            return Err(Problem::new(format!(
                "a plain replay holds at most {} MiB, which is room for {room} frames \
                 of {height}x{width}, and this run has {frames}",
                MAX_PLAIN_REPLAY_BYTES >> 20
            )));
        }
        let title = markup(if title.trim().is_empty() { "Sandbox" } else { title });
        Ok(Self {
            window,
            title,
            first_step: 0,
            frames: 0,
            max_frames: frames,
            rows: String::new(),
        })
    }

    /// Numbers the frames from `step` instead of 0.
    #[must_use]
    pub fn starting_at(mut self, step: u64) -> Self {
        self.first_step = step;
        self
    }

    /// Adds the next frame, unless there are already as many as [`new`](Self::new) made room for.
    pub fn push(&mut self, world: &World) {
        if self.frames == self.max_frames {
            return;
        }
        self.frames += 1;
        let symbols: &[u8] = if matches!(world, World::Sand(_)) { b".#o~" } else { b".X" };
        let Rect { x, y, width, height } = self.window;
        for y in (0..height).map(|row| y.saturating_add_unsigned(row)) {
            let states = (0..width).map(|col| world.cell(x.saturating_add_unsigned(col), y));
            self.rows.extend(states.map(|state| char::from(symbols[usize::from(state)])));
            self.rows.push('\n');
        }
    }

    /// The page, with the frames pushed so far.
    pub fn finish(self) -> String {
        let Self { window: Rect { width, height, .. }, title, first_step, frames, .. } = self;
        let opening = format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{title}</h1><p>{height} × {width}</p></header>
{CONTROLS}<script type="text/plain" id="frames" data-first-step="{first_step}">
{height} {width} {frames}
"#
        );
        let mut page = self.rows;
        page.insert_str(0, &opening);
        page.extend([
            "</script>\n<script type=\"module\">\n",
            PLAYER,
            "</script>\n</body>\n</html>\n",
        ]);
        page
    }
}

/// Text as HTML that shows it literally, on one line, so that it can never pass for frames.
fn markup(text: &str) -> String {
    visible(text.chars()).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
