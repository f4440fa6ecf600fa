//! Files that take many frames to make, and the picture of one.

use crate::{Player, js};
use js_sys::BigInt;
use sandbox_core::formats::{self, PlainReplay};
use sandbox_core::view::{self, Camera, Framing, Gif, Theme};
use sandbox_core::{Rect, Timeline, World};
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A file in the making. It has a playhead of its own, so the player can go on meanwhile.
/// Call `work` until it says that all is done, and `take` the file in pieces on the way.
#[wasm_bindgen]
pub struct Export {
    timeline: Timeline,
    /// The steps that its playhead has to cover.
    journey: RangeInclusive<u64>,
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
    /// Waiting for its keyframe, and then to be cut at this step, if any.
    Excerpt(Option<u64>),
    Recording(Box<dyn Iterator<Item = String>>),
    PlainReplay(PlainReplay),
    Gif(Box<Gif>),
}

#[wasm_bindgen]
impl Player {
    /// Begins a recording that opens at once at `from`, and ends at `to`.
    pub fn excerpt(&self, from: BigInt, to: BigInt) -> Result<Export, JsValue> {
        let (first, end) = range(from, to)?.into_inner();
        Export::new(self, first..=first, Writer::Excerpt(Some(end)))
    }

    /// Begins what `bookmark` gives at once.
    #[wasm_bindgen(js_name = beginBookmark)]
    pub fn begin_bookmark(&self) -> Result<Export, JsValue> {
        Export::new(self, self.step()..=self.step(), Writer::Excerpt(None))
    }

    /// Begins a page that holds every frame from `from` to `to` as text.
    #[wasm_bindgen(js_name = plainReplay)]
    pub fn plain_replay(&self, from: BigInt, to: BigInt) -> Result<Export, JsValue> {
        let steps = range(from, to)?;
        let frames = (steps.end() - steps.start()).saturating_add(1);
        let (first, title) = (*steps.start(), self.title());
        Export::framed(self, steps.clone(), steps, World::extent, move |window| {
            let replay = PlainReplay::new(window, frames, &title).map_err(js::error)?;
            Ok(Writer::PlainReplay(replay.starting_at(first)))
        })
    }

    /// Begins an animated GIF of the steps from `from` to `to`, at `speed` steps a second.
    pub fn gif(&self, from: BigInt, to: BigInt, speed: f64, dark: bool) -> Result<Export, JsValue> {
        let steps = range(from, to)?;
        let shown = Gif::steps(steps.clone(), speed);
        Export::framed(self, steps.clone(), shown, view::window_around, move |window| {
            let gif = Gif::new(Camera::for_animation(window), theme(dark), steps.clone(), speed);
            Ok(Writer::Gif(Box::new(gif)))
        })
    }

    /// The current frame, whole, at a size that suits an image file.
    pub fn picture(&self, dark: bool) -> Result<ImageData, JsValue> {
        let camera = Camera::for_still(view::window_around(self.world()));
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
        let palette: Vec<_> = view::palette(theme(dark)).into_iter().map(opaque).collect();
        let mut pixels = vec![[0; 4]; camera.width() as usize * camera.height() as usize];
        view::render(self.world(), &camera, &palette, &mut pixels);
        // `ImageData` made from a slice is a view of wasm memory, and these pixels do not last.
        let copy = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&copy, camera.width())
    }
}

#[wasm_bindgen]
impl Export {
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
            Stage::Reach => {
                self.stage = Stage::Encode(writer.push(&self.timeline, *self.journey.end()))
            }
            Stage::Encode(next) => {
                if let Writer::Gif(gif) = writer
                    && !gif.work()
                {
                    return Ok(false);
                }
                if let Writer::Recording(pieces) = writer
                    && let Some(piece) = pieces.next()
                {
                    self.written.extend(piece.as_bytes());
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
        let (start, end) = (*self.journey.start(), *self.journey.end());
        let share = |step: u64| step.saturating_sub(start) as f64 / (end - start).max(1) as f64;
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
    fn new(of: &Player, steps: RangeInclusive<u64>, writer: Writer) -> Result<Self, JsValue> {
        let timeline = of.timeline.fork(*steps.start()).map_err(js::error)?;
        let journey = timeline.step().min(*steps.start())..=*steps.end();
        Ok(Self {
            timeline,
            journey,
            writer: Some(writer),
            framing: None,
            framing_share: 0.0,
            stage: Stage::Reach,
            written: Vec::new(),
        })
    }

    /// An export through a window that holds what the frame at each `shown` step needs.
    fn framed(
        of: &Player,
        steps: RangeInclusive<u64>,
        shown: impl Iterator<Item = u64> + 'static,
        needed_by: fn(&World) -> Rect,
        writer_for: impl Fn(Rect) -> Result<Writer, JsValue> + 'static,
    ) -> Result<Self, JsValue> {
        if let Some(grid) = view::lasting_grid(of.timeline.recording()) {
            return Self::new(of, steps, writer_for(grid)?);
        }
        let scout = of.timeline.fork(*steps.start()).map_err(js::error)?;
        let export = Self::new(of, steps, writer_for(Rect::default())?)?;
        Ok(Self {
            framing: Some((Framing::new(shown, needed_by), scout, Box::new(writer_for))),
            framing_share: 0.5,
            ..export
        })
    }
}

impl Writer {
    /// Adds the frame at the playhead, and gives the step of the next if there is one.
    fn push(&mut self, timeline: &Timeline, last: u64) -> Option<u64> {
        match self {
            Self::Excerpt(end) => {
                let mut recording = timeline.bookmark();
                if let Some(end) = *end {
                    recording.truncate(end).expect("the range was checked");
                }
                *self = Self::Recording(Box::new(formats::write_recording_in_pieces(recording)));
                None
            }
            Self::Recording(_) => None,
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
            Self::Excerpt(_) | Self::Recording(_) => Vec::new(),
            Self::PlainReplay(replay) => replay.take().into(),
            Self::Gif(gif) => gif.take(),
        }
    }

    fn finish(self) -> Vec<u8> {
        match self {
            Self::Excerpt(_) | Self::Recording(_) => Vec::new(),
            Self::PlainReplay(replay) => replay.finish().into(),
            Self::Gif(gif) => gif.finish(),
        }
    }
}

fn range(from: BigInt, to: BigInt) -> Result<RangeInclusive<u64>, JsValue> {
    let steps = js::step(from)?..=js::step(to)?;
    if steps.is_empty() || *steps.end() > sandbox_core::limits::MAX_STEP {
        return Err(js::error("a range goes forwards, to step 10^18 at most"));
    }
    Ok(steps)
}

fn theme(dark: bool) -> Theme {
    if dark { Theme::Dark } else { Theme::Light }
}
