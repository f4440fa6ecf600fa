//! A surface's lines in a recording.

use super::Surface;
use crate::automaton::Recorded;
use crate::life::AnyRule;
use crate::life::recording::{read_grid, read_rule_line, write_rule_line};
use crate::text::{Problem, Reader, Writer};

/// With up to 64 states a cell is a whole number of digits or of cells to a digit, and so a run of
/// like cells is short.
fn bits_per_cell(rule: &AnyRule) -> usize {
    match rule.states().len() {
        ..=2 => 1,
        3..=4 => 2,
        5..=8 => 3,
        9..=64 => 6,
        _ => 8,
    }
}

impl Recorded for Surface {
    const KEYWORD: &str = "life on";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let grid = read_grid(reader, true)?;
        let (rule, is_odd) = read_rule_line(reader)?;
        let (bits, states) = (bits_per_cell(&rule), rule.states().len());
        let mut surface = Self::new(rule, is_odd, grid);
        let size = [surface.cols(), surface.rows()];
        let set_row = &mut |row, cells: &[u8]| surface.row_mut(row).copy_from_slice(cells);
        if !reader.states(size, bits, states, set_row).await? {
            return Err(reader.damage("a cell is in none of the rule's states"));
        }
        Ok(surface)
    }

    async fn write(&self, writer: &mut Writer) {
        writer.word(&self.grid.to_string());
        write_rule_line(writer, &self.rule, self.is_odd);
        let row = |row, cells: &mut Vec<u8>| cells.extend_from_slice(self.row(row));
        writer.states([self.cols(), self.rows()], bits_per_cell(&self.rule), &row).await;
    }
}
