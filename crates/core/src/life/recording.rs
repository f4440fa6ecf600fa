//! A Life world's lines in a recording.

use super::{Board, Piece, Quadtree, Rule, Universe};
use crate::automaton::Recorded;
use crate::bits::{columns_in, words_in};
use crate::text::{Problem, Reader, Writer};

impl Recorded for Board {
    const KEYWORD: &str = "life";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let size @ [cols, rows] = reader.size()?;
        let mut board = reader.check(Self::new(rows, cols))?;
        board.set_wraps(reader.accept_words("torus"));
        board.set_rule(Rule::read_line(reader)?);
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
        self.rule().write_line(writer);
        let row = |row, bytes: &mut Vec<u8>| {
            self.row_words(row).iter().for_each(|word| bytes.extend(word.to_le_bytes()));
        };
        writer.cells(size, 1, &row).await;
    }
}

impl Recorded for Universe {
    const KEYWORD: &str = "life unbounded";

    async fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rule = Rule::read_line(reader)?;
        reader.require("tree")?;
        let mut tree = Quadtree::default();
        tree.corner = reader.position()?;
        while let Some(piece) = read_piece(reader)? {
            tree.push(piece).map_err(|expected| reader.expected(expected, reader.line()))?;
            reader.pause_if_due().await;
        }
        let universe = Self::planted(&tree, rule).await;
        reader.check(universe)
    }

    async fn write(&self, writer: &mut Writer) {
        let tree = self.listed().await;
        self.rule().write_line(writer);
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

impl Rule {
    pub(crate) fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let word = reader.word();
        word.parse().map_err(|_| reader.unknown("a B/S rule", word))
    }

    fn read_line(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        if reader.accept("rule")? { Self::read(reader) } else { Ok(Self::LIFE) }
    }

    fn write_line(self, writer: &mut Writer) {
        if self != Self::LIFE {
            writer.line("rule");
            writer.word(&self.to_string());
        }
    }
}
