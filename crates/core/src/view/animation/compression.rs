//! Compressing a frame a slice at a time. A megapixel of noise is too much for one task.

use weezl::encode::Encoder;
use weezl::{BitOrder, LzwStatus};

/// A few milliseconds' worth.
const SLICE_PIXELS: usize = 1 << 16;

pub(super) struct Compression {
    frame: gif::Frame<'static>,
    encoder: Encoder,
    pixels_done: usize,
    /// What a GIF stores: the bits of a pixel, then the LZW codes.
    stored: Vec<u8>,
}

impl Compression {
    /// No pixel of the frame is above `highest_index`.
    pub(super) fn new(frame: gif::Frame<'static>, highest_index: u8) -> Self {
        let bits = highest_index.max(3).ilog2() as u8 + 1;
        Self {
            frame,
            encoder: Encoder::new(BitOrder::Lsb, bits),
            pixels_done: 0,
            stored: vec![bits],
        }
    }

    /// Does a slice, and says whether it was the last.
    pub(super) fn work(&mut self) -> bool {
        let rest = &self.frame.buffer[self.pixels_done..];
        let (slice, is_last) = (&rest[..rest.len().min(SLICE_PIXELS)], rest.len() <= SLICE_PIXELS);
        if is_last {
            self.encoder.finish();
        }
        // The encoder's own writer to a vector returns only at the end of the whole stream.
        let start = self.stored.len();
        self.stored.resize(start + SLICE_PIXELS, 0);
        let outcome = self.encoder.encode_bytes(slice, &mut self.stored[start..]);
        self.stored.truncate(start + outcome.consumed_out);
        self.pixels_done += outcome.consumed_in;
        matches!(outcome.status.expect("every pixel fits the code size"), LzwStatus::Done)
    }

    /// The frame in compressed form, once [`work`](Self::work) has done the last slice.
    pub(super) fn finish(self) -> gif::Frame<'static> {
        gif::Frame { buffer: self.stored.into(), ..self.frame }
    }
}
