//! From a list of transitions to a tree.
//!
//! After some cells have been read, all that matters of a transition is its *rest*: the sets that
//! are still to match, and its outcome. A node is the list of the rests that can still be first, so
//! equal lists are one node. Under `permute` a rest is a bag from which a cell may take any set, and
//! the 40,320 orders of a transition are never listed.

use super::transitions::{Symmetry, Transitions, set_of};
use super::tree::Tree;
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// The most rests that may be tried against a state. It is about a second's work, and keeps a tree
/// under 2^22 branches.
const MAX_EFFORT: usize = 1 << 27;
const MAX_RESTS: usize = 1 << 21;
const TOO_SLOW: &str = "rule table too large: the limit is 2^27 steps of building its tree";

type Map<K> = HashMap<K, u32, FxBuildHasher>;

struct Rest {
    output: u8,
    /// Whether it matches whatever the remaining cells are, so that no later one can be first.
    is_sure: bool,
    /// Each set that the next cell may be in, with the rest that is then left.
    moves: Vec<(u32, u32)>,
    /// The last list that it was put in.
    seen: usize,
}

struct Compiler<'a> {
    table: &'a Transitions,
    /// The place of the set of all states, which is in no transition's inputs if it is past the end.
    anything: u32,
    rests: Vec<Rest>,
    rest_numbers: Map<(Vec<u32>, u8)>,
    nodes: Map<Vec<u32>>,
    /// Different lists can come to the same.
    nodes_by_branches: Map<Vec<u32>>,
    branches: Vec<u32>,
    effort: usize,
}

pub(super) fn tree(table: &Transitions) -> Result<Tree, &'static str> {
    let all = set_of((0..table.states).map(|state| state as u8));
    let mut compiler = Compiler {
        table,
        anything: table.sets.iter().position(|set| *set == all).unwrap_or(table.sets.len()) as u32,
        rests: Vec::new(),
        rest_numbers: Map::default(),
        nodes: Map::default(),
        nodes_by_branches: Map::default(),
        branches: Vec::new(),
        effort: 0,
    };
    let mut starts = Vec::new();
    for transition in &table.list {
        for mut sets in table.turned(transition) {
            if table.symmetry == Symmetry::Permute {
                sets.sort_unstable();
            }
            starts.push((transition.inputs[0], compiler.rest(sets, transition.output)?));
        }
    }
    let mut root = Vec::new();
    for state in 0..table.states {
        let unchanged =
            compiler.rest(vec![compiler.anything; table.cells.len() - 1], state as u8)?;
        let moves = starts.iter().copied().chain([(compiler.anything, unchanged)]);
        let list = compiler.after(state, &moves.collect::<Vec<_>>())?;
        root.push(compiler.node(list)?);
    }
    let root = compiler.add(root);
    Ok(Tree { states: table.states, order: table.cells, branches: compiler.branches, root })
}

impl Compiler<'_> {
    fn rest(&mut self, sets: Vec<u32>, output: u8) -> Result<u32, &'static str> {
        let key = (sets, output);
        if let Some(known) = self.rest_numbers.get(&key) {
            return Ok(*known);
        } else if self.rests.len() == MAX_RESTS {
            return Err(TOO_SLOW);
        }
        let (sets, mut moves) = (&key.0, Vec::new());
        let takeable = if self.table.symmetry == Symmetry::Permute { sets.len() } else { 1 };
        for at in (0..sets.len().min(takeable)).filter(|at| *at == 0 || sets[at - 1] != sets[*at]) {
            moves.push((sets[at], self.rest([&sets[..at], &sets[at + 1..]].concat(), output)?));
        }
        let is_sure = sets.iter().all(|set| *set == self.anything);
        self.rests.push(Rest { output, is_sure, moves, seen: 0 });
        self.rest_numbers.insert(key, self.rests.len() as u32 - 1);
        Ok(self.rests.len() as u32 - 1)
    }

    /// The rests that are left when the next cell is in `state`.
    fn after(&mut self, state: usize, moves: &[(u32, u32)]) -> Result<Vec<u32>, &'static str> {
        self.effort += moves.len();
        let mut list = Vec::new();
        for &(set, number) in moves {
            if set == self.anything || self.table.fits(set, state) {
                let rest = &mut self.rests[number as usize];
                if std::mem::replace(&mut rest.seen, self.effort) != self.effort {
                    list.push(number);
                }
                if rest.is_sure {
                    break;
                }
            }
        }
        if self.effort > MAX_EFFORT { Err(TOO_SLOW) } else { Ok(list) }
    }

    /// Where the node for these rests starts or, after the last cell, the outcome.
    fn node(&mut self, list: Vec<u32>) -> Result<u32, &'static str> {
        let first = &self.rests[list[0] as usize];
        if first.moves.is_empty() {
            return Ok(first.output.into());
        } else if let Some(known) = self.nodes.get(&list) {
            return Ok(*known);
        }
        let moves = list.iter().flat_map(|rest| &self.rests[*rest as usize].moves);
        let (moves, mut branches) = (moves.copied().collect::<Vec<_>>(), Vec::new());
        // Keeping the list costs more than trying it.
        self.effort += 4 * list.len() + 32 * self.table.states;
        for state in 0..self.table.states {
            let next = self.after(state, &moves)?;
            branches.push(self.node(next)?);
        }
        let node = self.add(branches);
        self.nodes.insert(list, node);
        Ok(node)
    }

    fn add(&mut self, branches: Vec<u32>) -> u32 {
        let all = &mut self.branches;
        *self.nodes_by_branches.entry(branches).or_insert_with_key(|branches| {
            all.extend(branches);
            (all.len() - branches.len()) as u32
        })
    }
}
