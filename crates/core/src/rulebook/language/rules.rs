//! The second pass: groups into sets of materials, and lines into rules, with habits spliced in.

use super::definitions::{Definitions, Kind};
use super::words::{WORDS, Words};
use super::{MAX_ONE_IN, MAX_RULES, MAX_TESTS};
use crate::rulebook::rule::{MAX_REACH, PLACES};
use crate::rulebook::{Action, Material, Place, Rule, Test};
use crate::text::Problem;
use crate::text::problem::quote;
use crate::text::source::Source;
use std::sync::Arc;

/// A definition with its lines read.
#[derive(Clone, Default)]
struct Meaning {
    /// A bit for each material that it stands for.
    members: u128,
    rules: Vec<Arc<Rule>>,
}

struct Reader<'a, 'b> {
    source: &'b Source<'a>,
    definitions: &'b Definitions<'a>,
    meanings: Vec<Option<Meaning>>,
    is_begun: Vec<bool>,
}

pub(super) fn materials<'a>(
    source: &Source<'a>,
    definitions: Definitions<'a>,
) -> Result<Vec<Material>, Problem> {
    let count = definitions.all.len();
    let (meanings, is_begun) = (vec![None; count], vec![false; count]);
    let mut reader = Reader { source, definitions: &definitions, meanings, is_begun };
    // Groups come first, so that no rule has to wait for one.
    for is_group in [true, false] {
        for (at, definition) in definitions.all.iter().enumerate() {
            if (definition.kind == Kind::Group) == is_group {
                reader.read_with_its_parts(at)?;
            }
        }
    }
    let meanings = reader.meanings;
    let Definitions { all, mut materials, .. } = definitions;
    for (definition, meaning) in all.iter().zip(meanings) {
        if let (Kind::Material(number), Some(meaning)) = (definition.kind, meaning) {
            materials[usize::from(number)].rules = meaning.rules;
        }
    }
    Ok(materials)
}

impl<'a> Reader<'a, '_> {
    /// Reads a definition, and on the way each habit or group that it uses. A list stands in for
    /// recursion, since a chain of habits can be thousands long.
    fn read_with_its_parts(&mut self, first: usize) -> Result<(), Problem> {
        let all = &self.definitions.all;
        let begin = |at: usize| (at, 0, all[at].body.first().map(|it| it.1), Meaning::default());
        let mut open = vec![begin(first)];
        while let Some((at, index, line, meaning)) = open.last_mut() {
            let Some(words) = line.as_mut().filter(|_| self.meanings[*at].is_none()) else {
                self.meanings[*at].get_or_insert(std::mem::take(meaning));
                open.pop();
                continue;
            };
            self.is_begun[*at] = true;
            let (before, is_group) = (*words, all[*at].kind == Kind::Group);
            let is_use = is_group || words.accept("as");
            let name = words.peek();
            if is_use {
                let part = self.named(words, !is_group)?;
                let Some(members) = self.members_of(part) else {
                    *words = before;
                    if self.is_begun[part] {
                        let message = format!("{} contains itself", quote(name));
                        return Err(self.source.problem(name, message));
                    }
                    open.push(begin(part));
                    continue;
                };
                meaning.members |= members;
                if let Some(habit) = self.meanings[part].as_ref().filter(|_| !is_group) {
                    meaning.rules.extend_from_slice(&habit.rules);
                }
            } else {
                meaning.rules.push(Arc::new(self.rule(words, all[*at].body[*index].0)?));
            }
            if meaning.rules.len() > MAX_RULES {
                let message = format!("{} has more than 64 rules", quote(all[*at].name));
                return Err(self.source.problem(before.rest(), message));
            }
            if !is_group || words.rest().is_empty() {
                words.finish(self.source, &[])?;
                *index += 1;
                *line = all[*at].body.get(*index).map(|it| it.1);
            } else {
                words.accept(",");
            }
        }
        Ok(())
    }

    /// `None` for a group or a habit that has yet to be read.
    fn members_of(&self, at: usize) -> Option<u128> {
        match self.definitions.all[at].kind {
            Kind::Material(number) => Some(1 << number),
            _ => self.meanings[at].as_ref().map(|meaning| meaning.members),
        }
    }

    /// Reads the name of a habit, or else of a material or a group.
    fn named(&self, words: &mut Words<'_>, is_habit: bool) -> Result<usize, Problem> {
        let wanted = if is_habit { "a habit" } else { "a material or a group" };
        self.one_of(words, wanted, &|kind| (kind == Kind::Habit) == is_habit)
    }

    fn one_of(
        &self,
        words: &mut Words<'_>,
        wanted: &str,
        fits: &dyn Fn(Kind) -> bool,
    ) -> Result<usize, Problem> {
        let all = &self.definitions.all;
        let known = self.definitions.find(words.peek());
        if let Some(at) = known.filter(|at| fits(all[*at].kind)) {
            words.next();
            return Ok(at);
        }
        let candidates = all.iter().filter(|it| known.is_none() && fits(it.kind)).map(|it| it.name);
        let problem = words.unexpected(self.source, wanted, &Vec::from_iter(candidates));
        Err(problem.adding(match known.map(|at| all[at].kind) {
            Some(Kind::Material(_)) => ", which is a material",
            Some(Kind::Group) => ", which is a group",
            Some(Kind::Habit) => ", which is a habit",
            None => "",
        }))
    }

    fn material(&self, words: &mut Words<'_>) -> Result<u8, Problem> {
        let at = self.one_of(words, "a material", &|kind| matches!(kind, Kind::Material(_)))?;
        Ok(self.members_of(at).unwrap_or(1).trailing_zeros() as u8)
    }

    fn rule(&self, words: &mut Words<'a>, line: usize) -> Result<Rule, Problem> {
        let (source, mut tests, mut one_in) = (self.source, Vec::new(), 1);
        let mut has_chance = words.peek().starts_with(|c: char| c.is_ascii_digit());
        if !has_chance && !words.accept("always") {
            while tests.is_empty() || words.accept("and") {
                if tests.len() == MAX_TESTS {
                    return Err(source.problem(words.rest(), "a rule has at most 8 tests"));
                }
                tests.push(self.test(words)?);
            }
            has_chance = words.accept(",");
            if !has_chance && words.peek() != ":" {
                let wanted = "\"or\", \"and\", a comma and a chance, or a colon and an action";
                return Err(words.unexpected(source, wanted, &["or", "and"]));
            }
        }
        if has_chance {
            if !words.accept("1") {
                return Err(words.unexpected(source, "a chance such as \"1 in 4\"", &[]));
            }
            words.require(source, "in")?;
            one_in = self.number(words, MAX_ONE_IN)?;
        }
        words.require(source, ":")?;
        let action = self.action(words, tests.first().map(|test| test.place))?;
        Ok(Rule { tests, one_in, action, line })
    }

    fn test(&self, words: &mut Words<'_>) -> Result<Test, Problem> {
        let Some(&(_, place)) = PLACES.iter().find(|(name, _)| words.accept(name)) else {
            let places = &WORDS[..PLACES.len()];
            return Err(words.unexpected(self.source, "a place such as below or side", places));
        };
        words.require(self.source, "is")?;
        let (is_negated, mut named) = (words.accept("not"), 0);
        while named == 0 || words.accept("or") {
            named |= self.members_of(self.named(words, false)?).unwrap_or(0);
        }
        let every = (1 << self.definitions.materials.len()) - 1;
        Ok(Test { place, passing: if is_negated { every & !named } else { named }, is_negated })
    }

    fn action(&self, words: &mut Words<'_>, target: Option<Place>) -> Result<Action, Problem> {
        let (source, verb) = (self.source, words.peek());
        let action = if words.accept("stay") {
            return Ok(Action::Stay);
        } else if words.accept("become") {
            return Ok(Action::Change { targets: None, itself: Some(self.material(words)?) });
        } else if words.accept("make") {
            let targets = Some(self.material(words)?);
            let has_more = words.accept(",");
            let more = || words.require(source, "become").and_then(|()| self.material(words));
            Action::Change { targets, itself: has_more.then(more).transpose()? }
        } else if words.accept("swap") {
            let goes_far = words.accept("up");
            let far =
                || words.require(source, "to").and_then(|()| self.number(words, MAX_REACH.into()));
            Action::Swap { reach: goes_far.then(far).transpose()?.unwrap_or(1) as u8 }
        } else {
            let verbs = ["swap", "make", "become", "stay"];
            // The course's word is nearest to "make", which it does not mean.
            let is_move = verb.eq_ignore_ascii_case("move");
            let verbs = if is_move { &[][..] } else { &verbs };
            let problem = words.unexpected(source, "swap, make, become or stay", verbs);
            return Err(problem.adding(if is_move { "; a cell moves by \"swap\"" } else { "" }));
        };
        let refusal = match (target, action) {
            (None, _) => "this action needs a target: the place of the rule's first test",
            (Some(Place::Any), Action::Swap { .. }) => {
                "a cell can swap with only one neighbour; write \"around\" in place of \"any\""
            }
            _ => return Ok(action),
        };
        Err(source.problem(verb, refusal))
    }

    fn number(&self, words: &mut Words<'_>, most: u32) -> Result<u32, Problem> {
        let Some(number) = words.peek().parse().ok().filter(|it| (1..=most).contains(it)) else {
            return Err(words.unexpected(self.source, &format!("a number from 1 to {most}"), &[]));
        };
        words.next();
        Ok(number)
    }
}
