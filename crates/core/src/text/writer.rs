//! Writes what a [`Reader`](super::Reader) reads, and hands it out in pieces.

use super::cells::Encoder;
use super::quoting::quoted;
use crate::Rect;
use crate::sliced::{BYTES_PER_SLICE, pause, resume};
use std::mem::take;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

pub(crate) struct Writer {
    text: String,
    handed_out: Arc<Mutex<String>>,
}

impl Writer {
    /// The text that `write` makes: a piece for each of its slices, which may be an empty one.
    pub(crate) fn pieces<Task: Future<Output = ()>>(
        write: impl FnOnce(Self) -> Task,
    ) -> impl Iterator<Item = String> {
        let handed_out = Arc::<Mutex<String>>::default();
        let task = write(Self { text: String::new(), handed_out: handed_out.clone() });
        let mut task = Some(AssertUnwindSafe(Box::pin(task)));
        std::iter::from_fn(move || {
            if resume(task.as_mut()?.0.as_mut()).is_some() {
                task = None;
            }
            Some(take(&mut *handed_out.lock().ok()?))
        })
    }

    /// Adds text as it is.
    pub(crate) fn push(&mut self, text: &str) {
        self.text += text;
    }

    /// Ends the line, and opens another.
    pub(crate) fn line(&mut self, keyword: &str) {
        self.text.extend(["\n", keyword]);
    }

    pub(crate) fn word(&mut self, word: &str) {
        self.text.extend([" ", word]);
    }

    /// A minute of drawing can make 100,000 runs, for which `format!` would slow every autosave.
    pub(crate) fn numbers(&mut self, numbers: &[u64]) {
        numbers.iter().for_each(|number| self.word(itoa::Buffer::new().format(*number)));
    }

    pub(crate) fn size(&mut self, [cols, rows]: [usize; 2]) {
        self.numbers(&[cols as u64, rows as u64]);
    }

    pub(crate) fn position(&mut self, position: [i64; 2]) {
        position.iter().for_each(|number| self.word(itoa::Buffer::new().format(*number)));
    }

    pub(crate) fn area(&mut self, Rect { x, y, width, height }: Rect) {
        self.position([x, y]);
        self.numbers(&[width, height]);
    }

    /// Adds any text, in double quotes, as the rest of the line.
    pub(crate) fn text(&mut self, text: &str) {
        self.word(&quoted(text));
    }

    /// Writes a `cells` line. `row` appends a row's bytes: `bits` bits to a cell and the leftmost
    /// lowest, with zeros after the last.
    pub(crate) async fn cells(
        &mut self,
        [cols, rows]: [usize; 2],
        bits: usize,
        row: &(dyn Fn(usize, &mut Vec<u8>) + Sync),
    ) {
        self.line("cells ");
        let mut encoder = Encoder::new(cols * bits);
        let band = (8 * BYTES_PER_SLICE).div_ceil(cols * bits);
        for index in 0..rows {
            encoder.push_row(&|bytes| row(index, bytes));
            if (index + 1) % band == 0 {
                encoder.hand_over(&mut self.text);
                self.pause().await;
            }
        }
        encoder.finish(&mut self.text);
    }

    /// The same, where `row` appends a byte for each cell.
    pub(crate) async fn states(
        &mut self,
        size: [usize; 2],
        bits: usize,
        row: &(dyn Fn(usize, &mut Vec<u8>) + Sync),
    ) {
        let pack = |index, bytes: &mut Vec<u8>| {
            let mut cells = Vec::new();
            row(index, &mut cells);
            for eight in cells.chunks(8) {
                let packed =
                    eight.iter().rfold(0, |packed, cell| packed << bits | u64::from(*cell));
                bytes.extend_from_slice(&packed.to_le_bytes()[..bits]);
            }
        };
        self.cells(size, bits, &pack).await;
    }

    /// Writes each line of a text, quoted, after `keyword`.
    pub(crate) fn quoted_lines(&mut self, keyword: &str, text: &str) {
        for line in text.split_terminator('\n') {
            self.line(keyword);
            self.text(line);
        }
    }

    /// Ends the slice, if enough has been written for one.
    pub(crate) async fn pause_if_due(&mut self) {
        if self.text.len() >= BYTES_PER_SLICE {
            self.pause().await;
        }
    }

    /// Hands out what has been written, as the last piece must be.
    pub(crate) fn flush(&mut self) {
        *self.handed_out.lock().expect("nothing panics while it holds a piece") =
            take(&mut self.text);
    }

    async fn pause(&mut self) {
        self.flush();
        pause().await;
    }
}
