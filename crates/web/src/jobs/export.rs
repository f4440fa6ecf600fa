//! A file that takes many frames to make.

use crate::js;
use sandbox_core::formats::{self, PlainReplay};
use sandbox_core::limits::ONE_PASS_BYTES;
use sandbox_core::view::{self, Camera, Framing, Gif, Theme};
use sandbox_core::{Recording, Rect, Timeline, World};
use wasm_bindgen::prelude::*;

/// A file in the making, of a recording from its playhead to its end.
/// Call `work` until it says that all is done, and `take` the file in pieces on the way.
#[wasm_bindgen]
pub struct Export {
    timeline: Timeline,
    last: u64,
    /// `None` once the file is complete.
    writer: Option<Writer>,
    /// Until the window is known: the pass that finds it, its playhead, and what makes a writer.
    framing: Option<(Framing, Timeline, Box<WriterFor>)>,
    /// The share of the work that this pass takes.
    framing_share: f64,
    stage: Stage,
    written: Vec<u8>,
}

type WriterFor = dyn Fn(Rect) -> Result<Writer, JsValue>;

/// A large frame is too much for one task, so its work comes in stages.
#[derive(Clone, Copy)]
enum Stage {
    /// Get to a frame and hand it to the writer.
    Reach,
    /// Turn it into bytes, then head for this step, or finish.
    Encode(Option<u64>),
}

enum Writer {
    PlainReplay(PlainReplay),
    Gif(Box<Gif>),
}

#[wasm_bindgen]
impl Export {
    /// Begins a page that holds every frame as text.
    #[wasm_bindgen(js_name = plainReplay)]
    pub fn plain_replay(excerpt: &str) -> Result<Export, JsValue> {
        let (first, run) = from_playhead(excerpt)?;
        let (last, title) = (run.end(), run.about().title.clone());
        Self::framed(run, 0..=last, World::extent, move |window| {
            let replay = PlainReplay::new(window, last + 1, &title).map_err(js::error)?;
            Ok(Writer::PlainReplay(replay.starting_at(first)))
        })
    }

    /// Begins an animated GIF at `speed` steps a second.
    pub fn gif(excerpt: &str, speed: f64, dark: bool) -> Result<Export, JsValue> {
        let (_, run) = from_playhead(excerpt)?;
        let (last, theme) = (run.end(), if dark { Theme::Dark } else { Theme::Light });
        Self::framed(run, Gif::steps(0..=last, speed), view::window_around, move |window| {
            let gif = Gif::new(Camera::for_animation(window), theme, 0..=last, speed);
            Ok(Writer::Gif(Box::new(gif)))
        })
    }

    /// Does a little of the work, and says whether all is done.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        let Some(writer) = &mut self.writer else { return Ok(true) };
        if let Some((framing, scout, writer_for)) = &mut self.framing {
            let before = framing.window();
            let is_final = framing.work(scout).map_err(js::error)?;
            // Asking as the window grows refuses a run that is too large without going through it.
            if framing.window() != before {
                *writer = writer_for(framing.window())?;
            }
            self.framing.take_if(|_| is_final);
            return Ok(false);
        }
        match self.stage {
            Stage::Reach if self.timeline.is_seeking() => {
                self.timeline.work().map_err(js::error)?
            }
            Stage::Reach => self.stage = Stage::Encode(writer.push(&self.timeline, self.last)),
            Stage::Encode(next) => {
                if let Writer::Gif(gif) = writer
                    && !gif.work()
                {
                    return Ok(false);
                }
                self.written.extend(writer.take());
                if let Some(step) = next {
                    self.timeline.seek(step).map_err(js::error)?;
                    self.stage = Stage::Reach;
                } else if let Some(writer) = self.writer.take() {
                    self.written.extend(writer.finish());
                }
            }
        }
        Ok(self.writer.is_none())
    }

    /// How much is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        let share = |step: u64| step as f64 / self.last.max(1) as f64;
        let framed = self.framing.as_ref().map_or(1.0, |(_, scout, _)| share(scout.step()));
        framed * self.framing_share + share(self.timeline.step()) * (1.0 - self.framing_share)
    }

    /// How long the next piece is so far.
    #[wasm_bindgen(getter, js_name = bytesReady)]
    pub fn bytes_ready(&self) -> usize {
        self.written.len()
    }

    /// The next piece of the file: whatever has been written since the last.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.written)
    }
}

impl Export {
    /// An export through a window that holds what the frame at each `shown` step needs.
    fn framed(
        run: Recording,
        shown: impl Iterator<Item = u64> + 'static,
        needed_by: fn(&World) -> Rect,
        writer_for: impl Fn(Rect) -> Result<Writer, JsValue> + 'static,
    ) -> Result<Self, JsValue> {
        let timeline = |run| Timeline::with_budget(run, ONE_PASS_BYTES);
        let grid = view::lasting_grid(&run);
        let writer = Some(writer_for(grid.unwrap_or_default())?);
        let framing = grid.is_none().then(|| {
            let writer_for: Box<WriterFor> = Box::new(writer_for);
            (Framing::new(shown, needed_by), timeline(run.clone()), writer_for)
        });
        Ok(Self {
            last: run.end(),
            timeline: timeline(run),
            writer,
            framing_share: if framing.is_some() { 0.5 } else { 0.0 },
            framing,
            stage: Stage::Reach,
            written: Vec::new(),
        })
    }
}

impl Writer {
    /// Adds the frame at the playhead, and gives the step of the next if there is one.
    fn push(&mut self, timeline: &Timeline, last: u64) -> Option<u64> {
        match self {
            Self::PlainReplay(replay) => {
                replay.push(timeline.world());
                Some(timeline.step() + 1).filter(|&next| next <= last)
            }
            Self::Gif(gif) => {
                gif.push(timeline.world());
                gif.next_step()
            }
        }
    }

    fn take(&mut self) -> Vec<u8> {
        match self {
            Self::PlainReplay(replay) => replay.take().into(),
            Self::Gif(gif) => gif.take(),
        }
    }

    fn finish(self) -> Vec<u8> {
        match self {
            Self::PlainReplay(replay) => replay.finish().into(),
            Self::Gif(gif) => gif.finish(),
        }
    }
}

/// The playhead, and the run from there on as one of its own, so that its repeats are looked for
/// where the export is.
fn from_playhead(excerpt: &str) -> Result<(u64, Recording), JsValue> {
    let whole = formats::read_stored_recording(excerpt).map_err(js::error)?;
    let (first, mut whole) = (whole.playhead(), Timeline::with_budget(whole, 0));
    let mut run = Recording::new(whole.go_to(first).map_err(js::error)?.clone());
    let whole = whole.recording();
    run.about_mut().clone_from(whole.about());
    run.set_end(whole.end() - first).map_err(js::error)?;
    for (step, edit) in whole.edits().iter().filter(|(step, _)| *step > first) {
        run.push_edit(step - first, edit.clone()).map_err(js::error)?;
    }
    Ok((first, run))
}
