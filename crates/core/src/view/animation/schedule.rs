//! Which steps an animation shows, and when.
//!
//! Any one stride freezes the oscillators whose period divides it. So an animation that skips steps
//! takes two, a short and a long, which have no common divisor. They are mixed by the golden ratio,
//! which falls in step with no period, so no oscillator keeps to a few phases. And both are one
//! more than a multiple of a *beat*: whatever repeats within it moves on by a phase in every frame.

use std::ops::RangeInclusive;

/// The most frames after the first.
const MAX_FRAMES: u64 = 600;
/// However high the speed, a run is not squeezed into fewer frames than about this.
const MIN_FRAMES: u64 = 50;
/// Frames a second. Browsers slow down a GIF that asks for more.
const MAX_RATE: f64 = 50.0;
/// In hundredths of a second.
const LEAST_DELAY: f64 = 100.0 / MAX_RATE;
/// A run that has too many steps for its speed is played at this rate.
const HURRIED_RATE: f64 = 25.0;
/// Multiples of ever more periods, each with the stride from which it leaves the two alike enough.
const BEATS: [(u64, u64); 5] = [(2, 1), (6, 6), (12, 48), (60, 240), (840, 3360)];

pub(super) struct Schedule {
    first: u64,
    span: u64,
    short_stride: u64,
    /// What a long stride has more than a short one, or 0 if every step is shown.
    beat: u64,
    /// How long a short stride takes, in hundredths of a second.
    short_delay: f64,
    /// What a long one takes more.
    beat_delay: f64,
}

impl Schedule {
    pub(super) fn new(steps: RangeInclusive<u64>, steps_per_second: f64) -> Self {
        let (first, span) = (*steps.start(), steps.end().saturating_sub(*steps.start()));
        let speed = steps_per_second.max(1.0);
        let for_speed = (speed * MAX_FRAMES as f64 / MAX_RATE) as u64;
        let for_length = (span / MIN_FRAMES).saturating_mul(MAX_FRAMES);
        let (short_stride, beat) = strides_covering(for_speed.min(for_length).max(span));

        let long_share = long_strides(MAX_FRAMES) as f64 / MAX_FRAMES as f64;
        let mean_stride = short_stride as f64 + beat as f64 * long_share;
        let slowest = if span > MAX_FRAMES { HURRIED_RATE } else { 1.0 };
        let mean_delay = 100.0 / crate::view::within(speed / mean_stride, slowest, MAX_RATE);
        // Each stride takes its share of the time, so that what falls or flies does so evenly.
        let short_delay = (mean_delay * (short_stride as f64 / mean_stride)).max(LEAST_DELAY);
        let beat_delay = (mean_delay - short_delay) / long_share;
        Self { first, span, short_stride, beat, short_delay, beat_delay }
    }

    /// The number of the frame that shows the last step. The first is 0.
    pub(super) fn last_frame(&self) -> u64 {
        (0..MAX_FRAMES).find(|&frame| self.covered(frame) == self.span).unwrap_or(MAX_FRAMES)
    }

    pub(super) fn step(&self, frame: u64) -> u64 {
        self.first + self.covered(frame)
    }

    /// When a frame is due, in hundredths of a second. Rounding times, not delays, keeps the speed.
    pub(super) fn time(&self, frame: u64) -> u64 {
        // The least delay stays out of the rounding, which can then take nothing from it.
        let beyond_least = frame as f64 * (self.short_delay - LEAST_DELAY)
            + long_strides(frame) as f64 * self.beat_delay;
        frame * LEAST_DELAY as u64 + beyond_least.round() as u64
    }

    /// The frame to show after `latest`, which came after `previous`, if none before `earliest` can be.
    /// Dropping frames makes strides of its own, and these too must freeze nothing.
    pub(super) fn frame_after(&self, [previous, latest]: [u64; 2], earliest: u64) -> u64 {
        let last = self.last_frame();
        if earliest.min(last) <= latest + 1 {
            return latest + 1;
        }
        let taken = (self.step(latest) - self.step(previous)).max(1);
        let moves_all = |&frame: &u64| {
            let stride = self.step(frame) - self.step(latest);
            stride % 2 == 1 && are_coprime(stride, taken)
        };
        (earliest..last).find(moves_all).unwrap_or(last)
    }

    fn covered(&self, frame: u64) -> u64 {
        let by_beats = long_strides(frame) * self.beat;
        frame.saturating_mul(self.short_stride).saturating_add(by_beats).min(self.span)
    }
}

/// The least short stride with which the most frames cover `steps`, and its beat.
fn strides_covering(steps: u64) -> (u64, u64) {
    let Some((beat, _)) = BEATS.into_iter().rfind(|(_, from)| steps > from * MAX_FRAMES) else {
        return (1, 0);
    };
    let uncovered = steps.saturating_sub(MAX_FRAMES + long_strides(MAX_FRAMES) * beat);
    (1 + uncovered.div_ceil(MAX_FRAMES * beat) * beat, beat)
}

/// How many of the first strides are long: every second or third, as two Fibonacci numbers have it.
fn long_strides(strides: u64) -> u64 {
    strides * 233 / 610
}

fn are_coprime(a: u64, b: u64) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}
