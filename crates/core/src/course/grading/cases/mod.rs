//! The inputs of each check. Those of sand are derived from a rulebook, the course's own included.

mod edges;
mod emitters;
mod files;
mod life;
mod loader;
mod probe;
mod rules;
mod scan;
mod soups;

use super::scene::Cell;
use super::{Assignment, Suite};
use crate::formats::course::{COURSE_COLS, COURSE_ROWS};

/// The largest world that the course allows.
const LARGEST: Cell = [COURSE_ROWS, COURSE_COLS];

pub(super) fn add_all(suite: &mut Suite) {
    if let Assignment::Life(rule) = suite.assignment {
        return life::add(suite, rule);
    }
    let book = &suite.assignment.book().clone();
    loader::add(suite, book);
    files::add_snapshot(suite, book);
    let firing = rules::add(suite, book);
    scan::add(suite, book);
    edges::add(suite, book, &firing);
    soups::add_shapes(suite, book);
    emitters::add(suite, book);
    files::add_replay(suite, book);
    soups::add_long_runs(suite, book);
}
