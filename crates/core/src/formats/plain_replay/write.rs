//! Writes a plain replay.

use super::{markup, own_start, shown_symbol, states};
use crate::formats::Problem;
use crate::formats::files::Files;
use crate::life::AnyRule;
use crate::limits::{MAX_PLAIN_REPLAY_BYTES, MAX_SIDE};
use crate::registry::each;
use crate::state::{State, Theme};
use crate::{Recording, Rect, World};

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
    /// What a reader needs to know beside the frames: attributes of theirs, if those are enough.
    attributes: Option<String>,
    /// The first frame, and each change of rules since.
    setting: Option<Recording>,
    rulebook: Option<String>,
    life_rule: Option<AnyRule>,
    /// Each list of states so far, with the first frame that has it.
    palettes: Vec<(u64, Vec<State>)>,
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
            attributes: Some(String::new()),
            setting: None,
            rulebook: None,
            life_rule: None,
            palettes: Vec::new(),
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
        if self.frames == 0 {
            self.attributes = each!(world, it => it.replay_setting());
        }
        let setting = self.setting.get_or_insert_with(|| Recording::new(world.clone()));
        // Between two B/S rules the states are the same, and so patches are enough.
        let life_rule =
            world.life_setting().map(|(rule, _)| rule).filter(|it| it.life_like().is_none());
        if self.rulebook.as_deref() != world.rulebook_text() || self.life_rule != life_rule {
            (self.rulebook, self.life_rule) = (world.rulebook_text().map(String::from), life_rule);
            // A caller may push worlds that no run has. They are still shown, and only not reopened.
            let change = world.automaton().rule_edit().filter(|_| self.frames > 0);
            change.map(|edit| setting.push_edit(self.frames, edit));
        }
        if self.palettes.last().is_none_or(|(_, states)| states != world.states()) {
            self.palettes.push((self.frames, world.states().to_vec()));
        }
        self.frames += 1;
        let symbols: Vec<_> = world.states().iter().map(shown_symbol).collect();
        for row in states(world, self.window).chunks(self.window.width as usize) {
            self.rows.extend(row.iter().map(|&state| symbols[usize::from(state)]));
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
        let is_needed = |it: &&Recording| self.attributes.is_none() || !it.edits().is_empty();
        let setting = self.setting.as_ref().filter(is_needed);
        page.extend([
            "</script>\n",
            &setting.map(|it| own_start::write(it, self.window)).unwrap_or_default(),
            &self.colors(),
            "<script type=\"module\">\n",
            PLAYER,
            "</script>\n</body>\n</html>\n",
        ]);
        page
    }

    /// An element that gives each symbol's code, and its colour in each theme. Where the states
    /// change, a further list follows, with its first frame after an `@`.
    fn colors(&self) -> String {
        let entry = |state: &State| {
            let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| state.swatch(theme));
            format!("{}{light}{dark}", u32::from(shown_symbol(state)))
        };
        let list = |(frame, states): &(u64, Vec<State>)| {
            let entries = Vec::from_iter(states.iter().map(entry)).join(",");
            if *frame == 0 { entries } else { format!(" {entries}@{frame}") }
        };
        let lists = String::from_iter(self.palettes.iter().map(list));
        format!("<data id=\"colors\" value=\"{lists}\"></data>\n")
    }

    fn take_announcing(&mut self, frames: u64) -> String {
        if !std::mem::replace(&mut self.opened, true) {
            self.rows.insert_str(0, &self.opening(frames));
        }
        std::mem::take(&mut self.rows)
    }

    fn opening(&self, frames: u64) -> String {
        let Self { window: Rect { width, height, .. }, title, first_step, .. } = self;
        let setting = self.attributes.as_deref().unwrap_or_default();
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
