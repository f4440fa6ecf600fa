//! A Life world's lines in a recording.

use super::{AnyRule, Board, Expanse, Grid, Packing, Piece, Quadtree, Rule};
use crate::automaton::{Automaton, Recorded};
use crate::bits::{columns_in, words_in};
use crate::text::{Problem, Reader, Writer};

impl Recorded for Board {
    const KEYWORD: &str = "life";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let size @ [cols, rows] = reader.size()?;
        let mut board = reader.check(Self::new(rows, cols))?;
        board.set_wraps(reader.accept_words("torus"));
        let rule = read_rule_line(reader)?.0.life_like();
        board.set_rule(rule.ok_or_else(|| reader.unknown("a B/S rule", reader.line()))?);
        let mut set_row = |row, bytes: &[u8]| {
            for (index, (word, cells)) in
                board.row_words_mut(row).iter_mut().zip(words_in(bytes)).enumerate()
            {
                *word = cells & columns_in(index, cols);
            }
        };
        reader.cells(size, 1, &mut set_row).await?;
        Ok(board)
    }

    async fn write(&self, writer: &mut Writer) {
        let size = [self.cols(), self.rows()];
        writer.size(size);
        if self.wraps() {
            writer.word("torus");
        }
        write_rule_line(writer, &self.rule().into(), false);
        let row = |row, bytes: &mut Vec<u8>| {
            self.row_words(row).iter().for_each(|word| bytes.extend(word.to_le_bytes()));
        };
        writer.cells(size, 1, &row).await;
    }
}

impl Recorded for Expanse {
    const KEYWORD: &str = "life unbounded";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let grid = if reader.has_words() { read_grid(reader, false)? } else { Grid::default() };
        let (rule, is_odd) = read_rule_line(reader)?;
        reader.require("tree")?;
        let mut tree = Quadtree::new(Packing::of(&rule));
        tree.corner = reader.position()?;
        while let Some(piece) = read_piece(reader)? {
            if let (Piece::Block(cells), Packing::Bytes) = (piece, tree.packing)
                && (cells[4..] != [0; 4]
                    || cells.iter().any(|it| usize::from(*it) >= rule.states().len()))
            {
                return Err(reader.expected("four of the rule's states", reader.line()));
            }
            tree.push(piece).map_err(|expected| reader.expected(expected, reader.line()))?;
            reader.pause_if_due().await;
        }
        let expanse = reader.check(Self::planted(&tree, rule, is_odd).await)?;
        Ok(if grid == Grid::default() { expanse } else { expanse.within(grid) })
    }

    async fn write(&self, writer: &mut Writer) {
        let tree = self.listed().await;
        if let Some((_, grid)) = self.life_setting().filter(|(_, grid)| *grid != Grid::default()) {
            writer.word(&grid.to_string());
        }
        write_rule_line(writer, self.any_rule(), self.is_odd());
        writer.line("tree");
        writer.position(tree.corner);
        for piece in tree.pieces() {
            match *piece {
                Piece::Block(rows) => {
                    writer.line("block");
                    writer.word(&format!("{:x}", u64::from_le_bytes(rows)));
                }
                Piece::Node { level, quads } => {
                    writer.line("node");
                    writer.numbers(&[level.into()]);
                    writer.numbers(&quads.map(u64::from));
                }
            }
            writer.pause_if_due().await;
        }
    }
}

fn read_piece(reader: &mut Reader<'_>) -> Result<Option<Piece>, Problem> {
    Ok(if reader.accept("block")? {
        let word = reader.word();
        let cells = u64::from_str_radix(word, 16);
        let cells = cells.map_err(|_| reader.expected("hexadecimal digits", word))?;
        Some(Piece::Block(cells.to_le_bytes()))
    } else if reader.accept("node")? {
        let mut number = || reader.number("a number");
        Some(Piece::Node { level: number()?, quads: [number()?, number()?, number()?, number()?] })
    } else {
        None
    })
}

pub(super) fn read_grid(reader: &mut Reader<'_>, is_bounded: bool) -> Result<Grid, Problem> {
    let word = reader.word();
    let grid = Grid::read(word).ok().filter(|grid| grid.is_bounded() == is_bounded);
    grid.ok_or_else(|| reader.unknown("a grid", word))
}

/// Reads a rule, whether the generation is odd, and then the lines of a table.
pub(crate) fn read_rule(reader: &mut Reader<'_>) -> Result<(AnyRule, bool), Problem> {
    let word = reader.word();
    let is_odd = reader.accept_words("odd");
    let rule = match reader.quoted_lines("table")?.as_str() {
        "" => AnyRule::spelled(word).map_err(|_| reader.unknown("a Life rule", word))?,
        table => AnyRule::from_table(table).map_err(|problem| {
            reader.damage(&format!("its rule table is faulty, or from a newer Sandbox: {problem}"))
        })?,
    };
    Ok((rule, is_odd))
}

pub(crate) fn write_rule(writer: &mut Writer, rule: &AnyRule, is_odd: bool) {
    writer.word(&rule.to_string());
    if is_odd {
        writer.word("odd");
    }
    writer.quoted_lines("table", rule.text().unwrap_or_default());
}

pub(super) fn read_rule_line(reader: &mut Reader<'_>) -> Result<(AnyRule, bool), Problem> {
    if reader.accept("rule")? { read_rule(reader) } else { Ok(Default::default()) }
}

pub(super) fn write_rule_line(writer: &mut Writer, rule: &AnyRule, is_odd: bool) {
    if rule.life_like() != Some(Rule::LIFE) {
        writer.line("rule");
        write_rule(writer, rule, is_odd);
    }
}
