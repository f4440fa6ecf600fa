//! World files under a rulebook, which they carry below the grid or are given.
//!
//! Any character can be a cell in one, so they are told by their rulebook before any other format's
//! signs are looked for.

use super::detect::{course_header, is_html, is_recording};
use super::{Format, Opened, Problem, ReadOptions, course};
use crate::rulebook::{self, Rulebook, is_rulebook, rulebook_in};
use crate::text::source::{Source, after_blanks, up_to};
use crate::{Edit, Recording};

/// `otherwise` reads the text as any other file.
pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    otherwise: impl FnOnce() -> Result<Opened, Problem>,
) -> Result<Opened, Problem> {
    let top = after_blanks(text.trim_start_matches('\u{feff}'));
    if is_rulebook(text) {
        let mend = "give it to a sand world with --rule, or put it below that world's grid";
        return Err(Problem::new(format!("this is a rulebook and no world; {mend}")));
    }
    let may_be_world = !(is_recording(top) || top.starts_with('<') && is_html(top));
    let opened = match (rulebook_in(text).filter(|_| may_be_world), &options.rulebook) {
        (Some(carried), _) => {
            let mut source = Source::new(text, options.strict)?;
            let above = up_to(source.text(), carried).trim_end_matches('\u{feff}');
            source.narrow(carried);
            let book = rulebook::read_source(&source)?;
            source.narrow(above);
            world(source, &book)?
        }
        (None, Some(given)) if may_be_world => world(Source::new(text, options.strict)?, given)
            .or_else(|problem| {
                otherwise().ok().filter(|it| it.format != Format::SandWorld).ok_or(problem)
            })?,
        _ => otherwise()?,
    };
    with_options(opened, options)
}

fn world(mut source: Source<'_>, book: &Rulebook) -> Result<Opened, Problem> {
    let header = course_header(source.text()).ok_or_else(|| course::no_format_fits(&source))?;
    let recording = Recording::new(course::sand::read_under(&mut source, header, book)?.into());
    Ok(Opened { recording, warnings: source.into_warnings(), format: Format::SandWorld })
}

fn with_options(mut opened: Opened, options: &ReadOptions) -> Result<Opened, Problem> {
    let start = opened.recording.start();
    let own = rulebook::Grid::of(start).map(rulebook::Grid::rulebook);
    let own_tick = start.automaton().clock().unwrap_or(0);
    let tick = options.seed.unwrap_or(own_tick);
    let Some(book) = options.rulebook.as_ref().or(own) else {
        let ignored = "the seed is ignored, as only a rulebook has chance";
        opened.warnings.extend(options.seed.map(|_| Problem::new(ignored.into())));
        return Ok(opened);
    };
    if Some(book) == own && tick == own_tick {
        return Ok(opened);
    }
    let change = Edit::SetRulebook { book: book.clone(), tick };
    start.check(&change, start.states()).map_err(|_| {
        Problem::new(format!("a rulebook is for sand, and this world is {}", start.kind()))
    })?;
    if !opened.recording.edits().is_empty() {
        let refusal = "this run has edits, so it can be given no other rulebook or seed";
        return Err(Problem::new(refusal.into()));
    }
    let lost = book.lacks(start);
    if !lost.is_empty() {
        let message = format!("cleared what the rulebook has no material for: {}", lost.join(", "));
        opened.warnings.push(Problem::new(message));
    }
    let mut world = start.clone();
    world.apply(&change);
    opened.recording.set_playhead(0).map_err(Problem::from_error)?;
    opened.recording.swap_start(&mut world.into());
    Ok(opened)
}
