//! What is remembered about squares, in many small tables so that none takes long to grow.

use super::store::{Id, Map};
use std::hash::Hash;

const TABLES: usize = 32;
/// So many squares in a row share a table, as they are mostly asked about together.
const SQUARES_IN_A_ROW: usize = 256;

/// The answer for a square and, where one square has several, a question.
#[derive(Default)]
pub(super) struct Memo<Answer, Question = ()> {
    tables: [Map<(Id, Question), Answer>; TABLES],
    len: usize,
}

impl<Answer: Copy, Question: Copy + Eq + Hash> Memo<Answer, Question> {
    #[inline(always)]
    pub(super) fn get(&self, square: Id, question: Question) -> Option<Answer> {
        self.tables[table_of(square)].get(&(square, question)).copied()
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, square: Id, question: Question, answer: Answer) {
        let old = self.tables[table_of(square)].insert((square, question), answer);
        self.len += usize::from(old.is_none());
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (Id, Question, Answer)> {
        self.tables.iter().flatten().map(|(key, answer)| (key.0, key.1, *answer))
    }

    /// A table doubles when it is seven eighths full, and holds both sizes while it does.
    pub(super) fn most_bytes(&self) -> usize {
        self.len * ((size_of::<((Id, Question), Answer)>() + 1) * 3 * 8 / 7)
    }
}

#[inline(always)]
fn table_of(square: Id) -> usize {
    square as usize / SQUARES_IN_A_ROW % TABLES
}
