//! Life's files are the course's board and the community's patterns.

use super::Files;
use crate::automaton::Automaton;
use crate::draw::Clip;
use crate::formats::detect::Shape;
use crate::formats::patterns::{self, Setting, rle};
use crate::formats::picture::{self, Picture, life_state};
use crate::formats::{Format, Pasted, Problem, clipboard, course, mail, post};
use crate::life::{AnyRule, Board, Edges, Expanse, Grid, Rule, Surface};
use crate::text::source::Source;
use crate::{About, Rect};

/// What Life's engines differ in, as far as files go.
trait Life: Automaton {
    /// Its cells in Golly's coordinates.
    fn cells(&self) -> Expanse;

    fn setting(&self) -> Setting {
        let (rule, grid) = self.life_setting().unwrap_or_default();
        Setting { rule, grid }
    }

    /// Its living cells, if it is on a plane.
    fn board(&self) -> Board {
        let (mut cells, grid) = (self.cells(), self.setting().grid);
        cells.set_rule(AnyRule::default(), false);
        Board::cut_from(&cells, grid.area(), Rule::LIFE, false)
    }
}

impl Life for Board {
    fn cells(&self) -> Expanse {
        self.unbounded()
    }

    fn board(&self) -> Board {
        self.clone()
    }
}

impl Life for Surface {
    fn cells(&self) -> Expanse {
        self.unbounded()
    }
}

impl Life for Expanse {
    fn cells(&self) -> Expanse {
        self.clone()
    }
}

impl<It: Life> Files for It {
    fn formats(&self) -> &'static [Format] {
        let Setting { rule, grid } = self.setting();
        let is_on_plane = grid.is_bounded() && grid.edges == Edges::Plane;
        match rule.unmarked() {
            Some(Rule::LIFE) if is_on_plane && rule.marks().is_some() => {
                &[Format::Rle, Format::Macrocell, Format::Board]
            }
            Some(Rule::LIFE) if is_on_plane => &[Format::Board, Format::Rle, Format::Macrocell],
            Some(Rule::LIFE) if grid == Grid::default() => {
                &[Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell]
            }
            _ => &[Format::Rle, Format::Macrocell],
        }
    }

    fn write_as(&self, format: Format, about: &About) -> Result<String, Problem> {
        match format {
            Format::Board => Ok(course::board::write(&self.board())),
            _ => patterns::write(self.cells(), &self.setting(), about, format),
        }
    }

    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        rle::write_clip(clip, &self.setting().rule)
    }

    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        read_clip(text, &self.setting().rule, self.bounds())
    }

    /// Without this, the reader would have to patch every frame of another rule or of a torus.
    fn replay_setting(&self) -> Option<String> {
        let (Setting { rule, grid }, topology) = (self.setting(), self.topology());
        let is_known = grid == Grid::default() || grid.is_bounded() && grid.edges.wraps().is_some();
        Some(match rule.life_like().filter(|_| is_known)? {
            Rule::LIFE if topology != "torus" => String::new(),
            rule => format!(r#" data-rule="{rule}" data-grid="{topology}""#),
        })
    }
}

fn read_clip(text: &str, rule: &AnyRule, grid: Option<Rect>) -> Result<Option<Pasted>, Problem> {
    let text = mail::undone(text, "");
    let mut source = Source::new(&text, false)?;
    let is_comment = |row: &str| row.trim_start().starts_with('!');
    let is_doubtful = |it: &Picture<'_>| {
        it.doubts().iter().any(Option::is_some) || picture::second(it.text).is_some()
    };
    if let Some(pasted) = clipboard::picture(&source, life_state, is_comment, is_doubtful)? {
        return Ok(Some(pasted));
    }
    Ok(match post::shape_within(&mut source, "") {
        _ if source.has_warnings() => None,
        Shape::Pattern(Format::Rle) => rle::read_clip(&source, rule)?.map(|clip| {
            let has_comments = source.text().trim_start().starts_with('#');
            let overflows = |grid: Rect| clip.width() > grid.width || clip.height() > grid.height;
            Pasted { stands_alone: has_comments || grid.is_some_and(overflows), clip }
        }),
        shape @ (Shape::Board(_)
        | Shape::BareBoard(_)
        | Shape::SizedPicture(_)
        | Shape::NestedList) => clipboard::course_file(source, shape),
        _ => None,
    })
}
