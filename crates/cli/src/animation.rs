//! Plays a run in the terminal. It opens at a pace that the eye can follow and then keeps
//! speeding up, so that watching never takes much longer than computing.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::Result;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType};
use sandbox_core::{Rect, Timeline, World, view};

use crate::destination;
use crate::picture::{self, Ink};
use crate::suspend::Suspension;
use crate::terminal::{enter_screen, leave_screen};

const FRAME_TIME: Duration = Duration::from_millis(33);
/// How long a slow seek may leave the picture standing.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// So many steps get a picture each.
const UNHURRIED_STEPS: u64 = 300;
/// After them, the pace grows by one part in this many with each picture.
const ACCELERATION: u64 = 40;
/// From this step on it grows much faster, since a run may have 10^18.
const FAR_STEPS: u64 = 100_000;
const FAR_ACCELERATION: u64 = 4;
/// Kept free under the picture, for the step counter and later the summary and the prompt.
const SPARE_LINES: u16 = 2;

pub(crate) fn is_possible() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays from step 0 to `last`, and leaves the last picture in the terminal's history.
pub(crate) fn play(timeline: &mut Timeline, last: u64) -> Result<()> {
    let suspension = Suspension::defer()?;
    let mut screen = AlternateScreen::enter()?;
    let mut window = room_around(timeline.go_to(0)?);
    while timeline.step() < last {
        let started = Instant::now();
        let world = timeline.world();
        if world.bounds().is_some() || window.union(world.extent()) != window {
            window = room_around(world);
        }
        screen.draw(&picture_of(world, window), &format!("Step {} of {last}", timeline.step()))?;
        if !timeline.is_seeking() {
            timeline.seek(next_step_to_show(timeline, last))?;
        }
        let drawn = Instant::now();
        while timeline.is_seeking() && drawn.elapsed() < LONGEST_WAIT {
            timeline.work()?;
        }
        thread::sleep(FRAME_TIME.saturating_sub(started.elapsed()));
        if suspension.is_asked() {
            drop(screen);
            if !suspension.wait_for_foreground()? {
                return Ok(());
            }
            screen = AlternateScreen::enter()?;
        }
    }
    drop(screen);
    let world = timeline.world();
    destination::print(&(picture_of(world, view::window_around(world)).join("\n") + "\n"))
}

/// A window that an unbounded pattern will take a while to leave, so that the view seldom jumps.
fn room_around(world: &World) -> Rect {
    let extent = world.extent();
    world.bounds().unwrap_or_else(|| extent.grown(8 + extent.width.max(extent.height) / 8))
}

fn next_step_to_show(timeline: &Timeline, last: u64) -> u64 {
    let step = timeline.step();
    let acceleration = if step < FAR_STEPS { ACCELERATION } else { FAR_ACCELERATION };
    let stride = 1 + step.saturating_sub(UNHURRIED_STEPS) / acceleration;
    // A still picture is not worth waiting for, nor is a cycle once its frames are being skipped.
    let nothing_new = timeline
        .repeat()
        .is_some_and(|repeat| step >= repeat.from && (repeat.period == 1 || stride > 1));
    let next_edit = timeline.recording().edits().iter().map(|&(at, _)| at).find(|&at| at > step);
    last.min(if nothing_new { next_edit.unwrap_or(last) } else { step + stride })
}

/// The size is asked for each time, so that the picture follows a resized window.
fn picture_of(world: &World, window: Rect) -> Vec<String> {
    let (columns, lines) = terminal::size()
        .ok()
        .filter(|&(columns, lines)| columns > 0 && lines > 0)
        .unwrap_or((80, 24));
    let lines = lines.saturating_sub(SPARE_LINES).max(1);
    picture::draw(world, window, columns, lines, Ink::from_environment())
}

/// While this lives, drawing leaves the user's own screen untouched.
struct AlternateScreen;

impl AlternateScreen {
    fn enter() -> io::Result<Self> {
        enter_screen().map(|()| Self)
    }

    /// Sends the frame in one piece, over the one before, so that it does not flicker.
    fn draw(&self, picture: &[String], caption: &str) -> io::Result<()> {
        let mut frame = Vec::new();
        // The cursor is hidden only within a frame, so even a kill leaves the shell with one.
        queue!(frame, Hide)?;
        for (y, line) in (0..).zip(picture.iter().map(String::as_str).chain([caption])) {
            queue!(frame, MoveTo(0, y), Clear(ClearType::CurrentLine))?;
            frame.extend_from_slice(line.as_bytes());
        }
        queue!(frame, Clear(ClearType::FromCursorDown), Show)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        leave_screen();
    }
}
