//! A sand world's lines in a recording.

use super::{Element, Emitter, Grid};
use crate::automaton::Recorded;
use crate::text::{Problem, Reader, Writer};

const BITS_PER_CELL: usize = 2;

impl Recorded for Grid {
    const KEYWORD: &str = "sand";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let size @ [cols, rows] = reader.size()?;
        let mut grid = reader.check(Self::new(rows, cols))?;
        reader
            .cells(size, BITS_PER_CELL, &mut |row, bytes| grid.set_packed_row(row, bytes))
            .await?;
        while reader.accept("emitter")? {
            let (col, row) = (reader.number("a column")?, reader.number("a row")?);
            let element = match reader.word() {
                "2" => Element::Sand,
                "3" => Element::Water,
                other => return Err(reader.expected("2 (sand) or 3 (water)", other)),
            };
            reader.check(grid.add_emitter(Emitter { row, col, element }))?;
        }
        Ok(grid)
    }

    async fn write(&self, writer: &mut Writer) {
        let size = [self.cols(), self.rows()];
        writer.size(size);
        let row = |row, bytes: &mut Vec<u8>| {
            self.packed_row(row).for_each(|word| bytes.extend(word.to_le_bytes()));
        };
        writer.cells(size, BITS_PER_CELL, &row).await;
        for &Emitter { row, col, element } in self.emitters() {
            writer.line("emitter");
            writer.numbers(&[col as u64, row as u64, element as u64]);
        }
    }
}
