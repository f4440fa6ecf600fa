//! Sand's files are the course's.

use super::Files;
use crate::About;
use crate::automaton::Automaton;
use crate::draw::Clip;
use crate::formats::detect::Shape;
use crate::formats::picture::Picture;
use crate::formats::{Format, Pasted, Problem, clipboard, course, mail, post};
use crate::sand::{Element, Grid};
use crate::text::source::Source;

impl Files for Grid {
    fn formats(&self) -> &'static [Format] {
        &[Format::SandWorld, Format::Snapshot]
    }

    fn write_as(&self, format: Format, _: &About) -> Result<String, Problem> {
        Ok(course::sand::write(
            self,
            if format == Format::Snapshot { &[] } else { self.emitters() },
        ))
    }

    fn write_clip(&self, clip: &Clip) -> Result<String, Problem> {
        clipboard::write_snapshot(clip, self.states())
    }

    fn read_clip(&self, text: &str) -> Result<Option<Pasted>, Problem> {
        let text = mail::undone(text, "");
        let mut source = Source::new(&text, false)?;
        let alphabet = |symbol| Element::from_symbol(symbol).map(|it| it as u8);
        let is_doubtful = |it: &Picture<'_>| it.doubts()[0].is_some() && it.text.contains('.');
        if let Some(pasted) = clipboard::picture(&source, alphabet, |_| false, is_doubtful)? {
            return Ok(Some(pasted));
        }
        Ok(match post::shape_within(&mut source, "") {
            shape @ Shape::Sand(_) => clipboard::course_file(source, shape),
            _ => None,
        })
    }

    fn replay_setting(&self) -> Option<String> {
        Some(String::new())
    }
}
