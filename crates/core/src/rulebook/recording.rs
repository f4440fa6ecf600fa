//! A rulebook's world in a recording, which holds the rulebook's text and never just its name.

use super::{Grid, Rulebook};
use crate::automaton::Recorded;
use crate::text::{Problem, Reader, Writer};

/// With up to 64 materials a cell is one digit, and so a run of like cells is short.
fn bits_per_cell(book: &Rulebook) -> usize {
    if book.materials().len() <= 64 { 6 } else { 7 }
}

/// Reads a `rules` line for each line of a rulebook.
pub(crate) fn read_rules(reader: &mut Reader<'_>) -> Result<Rulebook, Problem> {
    let mut text = String::new();
    while reader.accept("rules")? {
        text.extend([reader.text()?.as_str(), "\n"]);
    }
    Rulebook::read(&text).map_err(|problem| {
        reader.damage(&format!("its rulebook is faulty, or from a newer Sandbox: {problem}"))
    })
}

pub(crate) fn write_rules(writer: &mut Writer, book: &Rulebook) {
    for line in book.text().split_terminator('\n') {
        writer.line("rules");
        writer.text(line);
    }
}

impl Recorded for Grid {
    const KEYWORD: &str = "materials";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let (size @ [cols, rows], tick) = (reader.size()?, reader.number("a tick")?);
        reader.check(crate::error::check_sides(rows, cols))?;
        let book = read_rules(reader)?;
        let (bits, materials) = (bits_per_cell(&book), book.materials().len() as u8);
        let mut grid = reader.check(Self::new(book, rows, cols))?;
        grid.set_tick(tick);
        let (mut cells, mut is_sound) = (vec![0; cols], true);
        let set_row = &mut |row, bytes: &[u8]| {
            for (col, cell) in cells.iter_mut().enumerate() {
                let at = col * bits / 8;
                let two = u16::from_le_bytes([bytes[at], *bytes.get(at + 1).unwrap_or(&0)]);
                *cell = (two >> (col * bits % 8)) as u8 & ((1 << bits) - 1);
                is_sound &= *cell < materials;
            }
            if is_sound {
                grid.set_row(row, &cells);
            }
        };
        reader.cells(size, bits, set_row).await?;
        if !is_sound {
            return Err(reader.damage("a cell holds none of the rulebook's materials"));
        }
        while reader.accept("emitter")? {
            let (col, row) = (reader.number("a column")?, reader.number("a row")?);
            let material = reader.number("a state")?;
            reader.check(grid.add_emitter([row, col], material))?;
        }
        Ok(grid)
    }

    async fn write(&self, writer: &mut Writer) {
        let (size, bits) = ([self.cols(), self.rows()], bits_per_cell(self.rulebook()));
        writer.size(size);
        writer.numbers(&[self.tick().into()]);
        write_rules(writer, self.rulebook());
        let row = |row, bytes: &mut Vec<u8>| {
            let mut cells = Vec::new();
            self.append_row(row, &mut cells);
            for eight in cells.chunks(8) {
                let packed =
                    eight.iter().rfold(0, |packed, cell| packed << bits | u64::from(*cell));
                bytes.extend_from_slice(&packed.to_le_bytes()[..bits]);
            }
        };
        writer.cells(size, bits, &row).await;
        for ([row, col], material) in self.emitters() {
            writer.line("emitter");
            writer.numbers(&[col as u64, row as u64, material.into()]);
        }
    }
}
