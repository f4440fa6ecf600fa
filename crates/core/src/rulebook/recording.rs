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
    Rulebook::read(&reader.quoted_lines("rules")?).map_err(|problem| {
        reader.damage(&format!("its rulebook is faulty, or from a newer Sandbox: {problem}"))
    })
}

pub(crate) fn write_rules(writer: &mut Writer, book: &Rulebook) {
    writer.quoted_lines("rules", book.text());
}

impl Recorded for Grid {
    const KEYWORD: &str = "materials";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let (size @ [cols, rows], tick) = (reader.size()?, reader.number("a tick")?);
        reader.check(crate::error::check_sides(rows, cols))?;
        let book = read_rules(reader)?;
        let (bits, materials) = (bits_per_cell(&book), book.materials().len());
        let mut grid = reader.check(Self::new(book, rows, cols))?;
        grid.set_tick(tick);
        if !reader.states(size, bits, materials, &mut |row, cells| grid.set_row(row, cells)).await?
        {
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
        writer.states(size, bits, &|row, cells| self.append_row(row, cells)).await;
        for ([row, col], material) in self.emitters() {
            writer.line("emitter");
            writer.numbers(&[col as u64, row as u64, material.into()]);
        }
    }
}
