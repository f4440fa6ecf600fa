//! Which steps an animation shows, and when.

use std::ops::RangeInclusive;

/// The most frames after the first.
const MAX_FRAMES: u64 = 600;
/// However high the speed, a run is not squeezed into fewer frames than about this.
const MIN_FRAMES: u64 = 50;
/// Frames a second. Browsers slow down a GIF that asks for more.
const MAX_RATE: f64 = 50.0;
/// A run that has too many steps for its speed is played at this rate.
const HURRIED_RATE: f64 = 25.0;

pub(super) struct Schedule {
    first: u64,
    span: u64,
    stride: u64,
    /// Frames a second.
    rate: f64,
}

impl Schedule {
    pub(super) fn new(steps: RangeInclusive<u64>, steps_per_second: f64) -> Self {
        let (first, span) = (*steps.start(), steps.end().saturating_sub(*steps.start()));
        let speed = steps_per_second.max(1.0);
        let for_speed = ((speed / MAX_RATE).ceil() as u64).min(span / MIN_FRAMES);
        // An even stride would freeze every blinker.
        let stride = for_speed.max(span.div_ceil(MAX_FRAMES)) | 1;
        let slowest = if span > MAX_FRAMES { HURRIED_RATE } else { 1.0 };
        Self {
            first,
            span,
            stride,
            rate: crate::view::within(speed / stride as f64, slowest, MAX_RATE),
        }
    }

    /// The number of the frame that shows the last step. The first is 0.
    pub(super) fn last_frame(&self) -> u64 {
        self.span.div_ceil(self.stride)
    }

    pub(super) fn step(&self, frame: u64) -> u64 {
        self.first + frame.saturating_mul(self.stride).min(self.span)
    }

    /// When a frame is due, in hundredths of a second. Rounding times, not delays, keeps the speed.
    pub(super) fn time(&self, frame: u64) -> u64 {
        (frame as f64 * 100.0 / self.rate).round() as u64
    }
}
