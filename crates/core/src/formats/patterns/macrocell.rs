//! Macrocell (`.mc`): HashLife's own tree, a square to a line, each made of earlier ones.

use super::Pattern;
use super::notes::{Notes, past_limit, saturated, tagged};
use super::reach::Reach;
use super::setting::{Setting, Tables};
use crate::formats::Problem;
use crate::life::{AnyRule, Expanse, Packing, Piece, Quadtree};
use crate::limits::MAX_SQUARES;
use crate::text::problem::quote;
use crate::text::source::{Source, end_of, filled_lines};

/// A file's tree is centred this far below the origin.
const DROP: i64 = 1;

pub(super) fn read<'a>(
    source: &Source<'a>,
    text: &'a str,
    tables: Tables<'_>,
) -> Result<Pattern<'a>, Problem> {
    let (lines, mut notes) = (filled_lines(text).skip(1), Notes::default());
    let mut squares = 0;
    for line in lines.clone() {
        match tagged(line) {
            _ if !line.starts_with('#') && squares == MAX_SQUARES => {
                return Err(source.problem(line, "pattern too large: the limit is 2^24 nodes"));
            }
            _ if !line.starts_with('#') => squares += 1,
            _ if line.starts_with("#FRAME") => {
                return Err(source.problem(line, "unsupported format: a Golly timeline"));
            }
            (Some('R'), rule) => notes.rule = Some(rule),
            (Some('G'), generation) => notes.set_generation(source, generation)?,
            _ => notes.keep(line),
        }
    }
    let setting = Setting::read(source, notes.rule, tables)?;
    let is_leaf = |line: &str| line.starts_with(['.', '*', '$']);
    // Leaves have two states, whatever the rule has.
    let rule = if lines.clone().any(is_leaf) && Packing::of(&setting.rule) == Packing::Bytes {
        AnyRule::default()
    } else {
        setting.rule.clone()
    };
    let (max_level, tree) = (notes.reach().level(), Quadtree::new(Packing::of(&rule)));
    let bare = Setting { rule: rule.clone(), ..setting.clone() };
    let mut reader = Reader { source, setting: bare, max_level, tree, squares: Vec::new() };
    for line in lines.filter(|line| !line.starts_with('#')) {
        let square = if is_leaf(line) { reader.leaf(line) } else { reader.node(line) };
        reader.squares.push(square?);
    }
    // A whole file's last line is made of all the others.
    if reader.squares.iter().rev().skip(1).any(|square| !square.is_used) {
        let message = "the pattern seems to be cut off: its last node leaves out earlier ones";
        notes.doubt(end_of(text), message);
    }
    let mut cells = Expanse::from_quadtree(&reader.finish(), rule, notes.is_odd())
        .map_err(Problem::from_error)?;
    if *cells.any_rule() != setting.rule {
        cells.set_rule(setting.rule.clone(), notes.is_odd());
    }
    Ok(Pattern { cells, setting, notes })
}

/// What a line stands for.
#[derive(Clone, Copy)]
struct Square {
    level: u32,
    /// Its piece's number or, if it is smaller than a block, its cells at a byte a row.
    content: u64,
    /// Whether a later square is made of it.
    is_used: bool,
}

struct Reader<'a> {
    source: &'a Source<'a>,
    setting: Setting,
    max_level: u32,
    tree: Quadtree,
    squares: Vec<Square>,
}

impl Reader<'_> {
    fn leaf(&mut self, line: &str) -> Result<Square, Problem> {
        let (mut cells, mut x, mut y) = (0, 0, 0);
        for (at, symbol) in line.char_indices() {
            match symbol {
                '$' if y < 8 => (x, y) = (0, y + 1),
                '.' | '*' if x < 8 && y < 8 => {
                    cells |= u64::from(symbol == '*') << (8 * y + x);
                    x += 1;
                }
                _ => return Err(self.expected("8 rows of up to 8 of . and *", &line[at..])),
            }
        }
        Ok(self.square(self.tree.block_level(), cells))
    }

    fn node(&mut self, line: &str) -> Result<Square, Problem> {
        let mut words = line.split_whitespace();
        let mut number = || {
            let word = words.next().unwrap_or(end_of(line));
            let value = saturated(word).ok_or_else(|| self.expected("five whole numbers", word))?;
            Ok((u32::try_from(value).unwrap_or(u32::MAX), word))
        };
        let ((level, word), quads) = (number()?, [number()?, number()?, number()?, number()?]);
        if let Some(surplus) = words.next() {
            return Err(self.expected("the end of the line", surplus));
        } else if !(1..=self.max_level).contains(&level) {
            return Err(self.expected("a level from 1 to the limit of 60", word));
        }
        let mut contents = [0; 4];
        for (content, (number, word)) in contents.iter_mut().zip(quads) {
            *content = self.quadrant(level - 1, number, word)?;
        }
        if level > self.tree.block_level() {
            return Ok(
                self.piece(Piece::Node { level, quads: contents.map(|number| number as u32) })
            );
        }
        let ([nw, ne, sw, se], half) = (contents, 1 << (level - 1));
        if self.tree.packing == Packing::Bytes {
            return Ok(self.square(level, nw | ne << 8 | sw << 16 | se << 24));
        }
        Ok(self.square(level, nw | ne << half | (sw | se << half) << (8 * half)))
    }

    /// A file with more than two states has no leaves: its nodes go down to single cells.
    fn quadrant(&mut self, level: u32, number: u32, word: &str) -> Result<u64, Problem> {
        if level == 0 || number == 0 {
            return self
                .setting
                .state(number)
                .map(u64::from)
                .map_err(|why| self.source.problem(word, why));
        }
        match self.squares.get_mut(number as usize - 1) {
            Some(square) if square.level == level => {
                square.is_used = true;
                Ok(square.content)
            }
            Some(_) => Err(self.expected(&format!("a node of level {level}"), word)),
            None => Err(self.expected("the number of an earlier node", word)),
        }
    }

    fn square(&mut self, level: u32, cells: u64) -> Square {
        if level < self.tree.block_level() {
            return Square { level, content: cells, is_used: false };
        }
        self.piece(Piece::Block(cells.to_le_bytes()))
    }

    fn piece(&mut self, piece: Piece) -> Square {
        self.tree.push(piece).expect("its level and quadrants have been checked");
        Square {
            level: self.tree.level_of(piece),
            content: self.tree.pieces().len() as u64,
            is_used: false,
        }
    }

    fn finish(mut self) -> Quadtree {
        if let Some(&Square { level, content, .. }) = self.squares.last() {
            if level < self.tree.block_level() {
                self.square(self.tree.block_level(), content);
            }
            let radius = 1 << (level - 1);
            self.tree.corner = [-radius, DROP - radius];
        }
        self.tree
    }

    fn expected(&self, what: &str, found: &str) -> Problem {
        let named = if found.is_empty() { "the end of the line".into() } else { quote(found) };
        self.source.problem(found, format!("bad macrocell: expected {what}, found {named}"))
    }
}

pub(super) fn write(
    mut cells: Expanse,
    setting: &Setting,
    generation: u128,
    notes: &str,
) -> Result<String, Problem> {
    let mut text = format!("[M2] (Sandbox)\n#R {setting}\n");
    if generation > 0 {
        text += &format!("#G {generation}\n");
    }
    text += notes;
    cells.translate([0, -DROP]).map_err(Problem::from_error)?;
    let (tree, mut digits) = (cells.to_quadtree(), itoa::Buffer::new());
    if tree.pieces().len() > MAX_SQUARES {
        return Err(past_limit("2^24 nodes"));
    } else if tree
        .pieces()
        .last()
        .is_some_and(|root| tree.level_of(*root) > Reach::at(generation).level())
    {
        return Err(past_limit("±2^59"));
    }
    let mut node = |text: &mut String, level: u32, quads: [u32; 4]| {
        *text += digits.format(level);
        quads.iter().for_each(|quad| text.extend([" ", digits.format(*quad)]));
    };
    for piece in tree.pieces() {
        match *piece {
            Piece::Block([nw, ne, sw, se, ..]) if tree.packing == Packing::Bytes => {
                node(&mut text, 1, [nw, ne, sw, se].map(u32::from))
            }
            Piece::Block(rows) => {
                let used = rows.iter().rposition(|row| *row != 0).map_or(1, |last| last + 1);
                for row in &rows[..used] {
                    let columns = 0..u8::BITS - row.leading_zeros();
                    text.extend(columns.map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
                    text.push('$');
                }
            }
            Piece::Node { level, quads } => node(&mut text, level, quads),
        }
        text.push('\n');
    }
    Ok(text)
}
