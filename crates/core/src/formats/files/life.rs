//! Life's files are the course's board and the community's patterns.

use super::Files;
use crate::automaton::Automaton;
use crate::draw::Clip;
use crate::formats::detect::Shape;
use crate::formats::patterns::{self, Setting, rle};
use crate::formats::picture::{self, Picture, life_state};
use crate::formats::{Format, Pasted, Problem, clipboard, course, mail, post};
use crate::life::{Board, Rule, Universe};
use crate::text::source::Source;
use crate::{About, Rect};

impl Files for Board {
    fn formats(&self) -> &'static [Format] {
        let is_the_courses = self.rule() == Rule::LIFE && !self.wraps();
        &[Format::Board, Format::Rle, Format::Macrocell][usize::from(!is_the_courses)..]
    }

    fn write_as(&self, format: Format, about: &About) -> Result<String, Problem> {
        match format {
            Format::Board => Ok(course::board::write(self)),
            _ => patterns::write(self.unbounded(), Setting::of_board(self), about, format),
        }
    }

    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        rle::write_clip(clip, &self.rule().to_string())
    }

    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        read_clip(text, self.rule(), self.bounds())
    }

    fn replay_setting(&self) -> Option<String> {
        Some(replay_setting(self.rule(), self.topology()))
    }
}

impl Files for Universe {
    fn formats(&self) -> &'static [Format] {
        match self.rule() {
            Rule::LIFE => &[Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell],
            _ => &[Format::Rle, Format::Macrocell],
        }
    }

    fn write_as(&self, format: Format, about: &About) -> Result<String, Problem> {
        patterns::write(self.clone(), Setting::unbounded(self.rule()), about, format)
    }

    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        rle::write_clip(clip, &self.rule().to_string())
    }

    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        read_clip(text, self.rule(), None)
    }

    fn replay_setting(&self) -> Option<String> {
        Some(replay_setting(self.rule(), self.topology()))
    }
}

fn read_clip(text: &str, rule: Rule, grid: Option<Rect>) -> Result<Option<Pasted>, Problem> {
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
        Shape::Pattern(Format::Rle) => rle::read_clip(&source, &rule.to_string())?.map(|clip| {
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

/// Without this, the reader would have to patch every frame of another rule or of a torus.
fn replay_setting(rule: Rule, topology: &str) -> String {
    if rule == Rule::LIFE && topology != "torus" {
        return String::new();
    }
    format!(r#" data-rule="{rule}" data-grid="{topology}""#)
}
