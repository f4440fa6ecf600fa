//! Reads a `@TABLE`: three settings, then variables and transitions.

use super::transitions::{NEIGHBORHOODS, StateSet, Symmetry, Transition, Transitions, set_of};
use super::tree::Offset;
use super::{fault, number_of_states, statements};
use crate::text::Problem;
use crate::text::source::{Source, end_of, is_space_or_comma, lines, up_to};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

const MAX_TRANSITIONS: usize = 1 << 18;
const TOO_MANY: &str = "rule table too large: the limit is 2^18 transitions, with one for each \
                        state of a variable that occurs twice in a line";
const SETTINGS: &str = "n_states, neighborhood and symmetries first";

/// `body` is a slice of `text`, which is the source from `@RULE` on.
pub(super) fn read(source: &Source<'_>, text: &str, body: &str) -> Result<Transitions, Problem> {
    let mut rest = statements(body).peekable();
    let mut settings = [None; 3];
    while let Some((key, value)) = rest.peek().and_then(|line| line.split_once(':')) {
        let keys = ["n_states", "neighborhood", "symmetries"];
        let at = keys.iter().position(|known| known.eq_ignore_ascii_case(key.trim()));
        settings[at.ok_or_else(|| fault(source, key, SETTINGS))?] = Some(value.trim());
        rest.next();
    }
    let [Some(states), Some(neighborhood), Some(symmetries)] = settings else {
        return Err(fault(source, rest.next().unwrap_or(end_of(body)), SETTINGS));
    };
    let states = number_of_states(source, states)?;
    let known = NEIGHBORHOODS.iter().find(|(name, _)| name.eq_ignore_ascii_case(neighborhood));
    let (_, cells) = known.ok_or_else(|| {
        let expected = "vonNeumann, Moore, hexagonal or oneDimensional";
        fault(source, neighborhood, expected).adding("; other neighbourhoods are unsupported")
    })?;
    let symmetry = symmetry(symmetries, cells).ok_or_else(|| {
        fault(source, symmetries, "a symmetry of that neighbourhood, such as none or permute")
    })?;
    let table = Transitions { states, cells, symmetry, sets: Vec::new(), list: Vec::new() };
    let mut reader =
        Reader { source, table, variables: HashMap::default(), sets: HashMap::default() };
    let (mut line_number, mut counted) = (1, text);
    for line in rest {
        let passed = up_to(counted, line);
        line_number += lines(&format!("{passed}.")).count() as u32 - 1;
        counted = &counted[passed.len()..];
        match line.strip_prefix("var").filter(|rest| rest.starts_with(char::is_whitespace)) {
            Some(declaration) => reader.variable(declaration)?,
            None => reader.transition(line, line_number)?,
        }
    }
    Ok(reader.table)
}

fn symmetry(name: &str, cells: &[Offset]) -> Option<Symmetry> {
    let (name, neighbors) = (name.to_ascii_lowercase(), cells.len() - 1);
    Some(match name.as_str() {
        "none" => Symmetry::Turns(1, false),
        "permute" => Symmetry::Permute,
        "reflect" | "reflect_horizontal" if neighbors == 2 => Symmetry::Turns(2, false),
        "reflect" | "reflect_horizontal" if neighbors != 6 => Symmetry::Turns(1, true),
        _ => {
            let turns = name.strip_prefix("rotate")?.trim_end_matches("reflect").parse().ok()?;
            let is_even = turns > 1 && neighbors.is_multiple_of(turns);
            is_even.then_some(Symmetry::Turns(turns, name.ends_with("reflect")))?
        }
    })
}

struct Reader<'s, 'a> {
    source: &'s Source<'s>,
    table: Transitions,
    variables: HashMap<&'a str, Vec<u8>, FxBuildHasher>,
    sets: HashMap<StateSet, u32, FxBuildHasher>,
}

impl<'a> Reader<'_, 'a> {
    fn variable(&mut self, declaration: &'a str) -> Result<(), Problem> {
        let mut words = words(declaration);
        let (name, mut states) = (words.next().unwrap_or(declaration), Vec::new());
        for word in words {
            for state in self.states_of(word)? {
                if !states.contains(&state) {
                    states.push(state);
                }
            }
        }
        if states.is_empty() {
            return Err(fault(self.source, declaration.trim(), "a variable like a={0,1}"));
        }
        self.variables.insert(name, states);
        Ok(())
    }

    fn states_of(&self, word: &str) -> Result<Vec<u8>, Problem> {
        let state = || word.parse().ok().filter(|it| usize::from(*it) < self.table.states);
        self.variables.get(word).cloned().or_else(|| Some(vec![state()?])).ok_or_else(|| {
            let expected = format!("a state below {} or an earlier variable", self.table.states);
            fault(self.source, word, &expected)
        })
    }

    fn transition(&mut self, line: &'a str, line_number: u32) -> Result<(), Problem> {
        let inputs = self.table.cells.len();
        // Golly lets any remark follow the last state.
        let words: Vec<_> = if line.bytes().take_while(u8::is_ascii_digit).count() > inputs {
            (0..=inputs).map(|at| &line[at..=at]).collect()
        } else {
            words(line).take(inputs + 1).collect()
        };
        if words.len() <= inputs || line.contains('{') {
            return Err(fault(self.source, line, &format!("{} states or variables", inputs + 1)));
        }
        let choices = words.iter().map(|it| self.states_of(it)).collect::<Result<Vec<_>, _>>()?;
        // Each variable that occurs twice, by its first place. Golly tries their states in the
        // order of their names, which decides where a symmetry lets two of them match.
        let first = |at: usize| words.iter().position(|word| *word == words[at]).unwrap_or(at);
        let mut bound: Vec<_> = (0..=inputs).filter(|at| first(*at) != *at).map(first).collect();
        bound.sort_by_key(|at| words[*at]);
        bound.dedup();
        if choices[inputs].len() > 1 && first(inputs) == inputs {
            return Err(fault(self.source, words[inputs], "a state, or a variable of the inputs"));
        }
        let ways = bound.iter().fold(1, |ways: usize, at| ways.saturating_mul(choices[*at].len()));
        if ways > MAX_TRANSITIONS - self.table.list.len() {
            return Err(self.source.problem(line, TOO_MANY));
        }
        let free: Vec<_> = choices.iter().map(|states| self.set(states)).collect();
        for mut way in 0..ways {
            let mut transition =
                Transition { inputs: [0; 9], output: choices[inputs][0], line: line_number };
            transition.inputs[..inputs].copy_from_slice(&free[..inputs]);
            for variable in &bound {
                let states = &choices[*variable];
                let state = states[way % states.len()];
                way /= states.len();
                for at in (0..=inputs).filter(|at| words[*at] == words[*variable]) {
                    match at == inputs {
                        true => transition.output = state,
                        false => transition.inputs[at] = self.set(&[state]),
                    }
                }
            }
            self.table.list.push(transition);
        }
        Ok(())
    }

    fn set(&mut self, states: &[u8]) -> u32 {
        let (set, all) = (set_of(states.iter().copied()), &mut self.table.sets);
        *self.sets.entry(set).or_insert_with(|| {
            all.push(set);
            all.len() as u32 - 1
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| matches!(c, '=' | '{' | '}') || is_space_or_comma(c)).filter(|it| !it.is_empty())
}
