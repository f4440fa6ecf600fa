//! Writes a plain replay.

use super::{LIFE_SYMBOLS, SAND_SYMBOLS, markup};
use crate::automaton::Window;
use crate::formats::Problem;
use crate::limits::{MAX_PLAIN_REPLAY_BYTES, MAX_SIDE};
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
    /// Whether the top of the page has been handed out.
    opened: bool,
    /// The attributes that give a rule or a grid other than the course's, without which the reader
    /// would have to patch every frame.
    setting: String,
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
        if width.max(height) > MAX_SIDE as u64 {
            return Err(Problem::new(format!(
                "a plain replay has at most {MAX_SIDE} rows and columns, \
                 and this run needs {height}x{width}"
            )));
        }
        let title = markup::escape(if title.trim().is_empty() { "Sandbox" } else { title });
        Ok(Self {
            window,
            title,
            first_step: 0,
            frames: 0,
            max_frames: frames,
            opened: false,
            setting: String::new(),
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
        if self.frames == 0
            && let Some(rule) = world.rule()
            && (rule != "B3/S23" || world.topology() == "torus")
        {
            self.setting = format!(r#" data-rule="{rule}" data-grid="{}""#, world.topology());
        }
        self.frames += 1;
        let symbols = if matches!(world, World::Sand(_)) { SAND_SYMBOLS } else { LIFE_SYMBOLS };
        for row in states(world, self.window).chunks(self.window.width as usize) {
            self.rows.extend(row.iter().map(|&state| char::from(symbols[usize::from(state)])));
            self.rows.push('\n');
        }
    }

    /// Hands out the page so far, so that a long one need never be in one piece. Its header then
    /// promises all the frames that [`new`](Self::new) made room for.
    pub fn take(&mut self) -> String {
        self.take_announcing(self.max_frames)
    }

    /// The page with the frames pushed so far, less what has been [taken](Self::take).
    pub fn finish(mut self) -> String {
        let mut page = self.take_announcing(self.frames);
        page.extend([
            "</script>\n<script type=\"module\">\n",
            PLAYER,
            "</script>\n</body>\n</html>\n",
        ]);
        page
    }

    fn take_announcing(&mut self, frames: u64) -> String {
        if !std::mem::replace(&mut self.opened, true) {
            self.rows.insert_str(0, &self.opening(frames));
        }
        std::mem::take(&mut self.rows)
    }

    fn opening(&self, frames: u64) -> String {
        let Self { window: Rect { width, height, .. }, title, first_step, setting, .. } = self;
        format!(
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
{CONTROLS}<script type="text/plain" id="frames" data-first-step="{first_step}"{setting}>
{height} {width} {frames}
"#
        )
    }
}

/// The window's cells, row by row. A whole grid, or any part of an unbounded world, is read a word at a time.
fn states(world: &World, window: Rect) -> Vec<u8> {
    let Rect { x, y, width, height } = window;
    if world.bounds().is_none_or(|grid| grid == window) {
        let mut present = vec![0; (width * height) as usize];
        world.automaton().sample(&Window { level: 0, x, y, width: width as usize }, &mut present);
        return present.into_iter().map(|bit| (u8::BITS - bit.leading_zeros()) as u8).collect();
    }
    let cell =
        |col, row| world.cell(x.saturating_add_unsigned(col), y.saturating_add_unsigned(row));
    (0..height).flat_map(|row| (0..width).map(move |col| cell(col, row))).collect()
}
