//! A rule as a tree, in which each cell of a neighbourhood in turn picks the branch to follow.
//! Equal branches are one, so it stays small. A `@TREE` is this, and a `@TABLE` is made into one.

use super::{fault, number_of_states, statements};
use crate::life::any_rule::Around;
use crate::text::Problem;
use crate::text::source::{Source, end_of};
use std::mem::take;

/// How far right of a cell another is, and how far below it.
pub(crate) type Offset = [i8; 2];

/// The order of a `@TREE` with eight neighbours. One with four lacks the corners.
const ORDER: [Offset; 9] =
    [[-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [-1, 0], [1, 0], [0, 1], [0, 0]];

pub(crate) struct Tree {
    pub states: usize,
    /// The cells that choose, from the root down.
    pub order: &'static [Offset],
    /// A node is one of these for each state. Each is where the next node starts or, after the last
    /// cell, the outcome.
    pub branches: Vec<u32>,
    pub root: u32,
}

impl Tree {
    pub(super) fn next(&self, around: Around<'_>) -> u8 {
        let follow = |node: u32, &[x, y]: &Offset| {
            self.branches[node as usize + usize::from(around(x.into(), y.into()))]
        };
        self.order.iter().fold(self.root, follow) as u8
    }

    /// Whether an empty cell stays so whatever is around it, as between the wires of a circuit.
    pub(super) fn keeps_empty_cells(&self) -> bool {
        let mut reached = vec![self.root];
        for offset in self.order {
            let states = if *offset == [0, 0] { 1 } else { self.states };
            let mut is_new = vec![true; self.branches.len()];
            let below = reached.iter().flat_map(|node| &self.branches[*node as usize..][..states]);
            reached = below.copied().filter(|it| take(&mut is_new[*it as usize])).collect();
        }
        reached == [0]
    }

    pub(super) fn read(source: &Source<'_>, body: &str) -> Result<Self, Problem> {
        let mut lines = statements(body).peekable();
        let (mut states, mut order, mut promised) = (None, None, None);
        while let Some(line) = lines.next_if(|line| line.contains('=')) {
            let (key, value) = line.split_once('=').unwrap_or_default();
            match (key.trim(), value.trim()) {
                ("num_states", value) => states = Some(number_of_states(source, value)?),
                ("num_neighbors", "8") => order = Some(&ORDER[..]),
                ("num_neighbors", "4") => order = Some(&ORDER[4..]),
                ("num_neighbors", value) => return Err(fault(source, value, "4 or 8 neighbours")),
                ("num_nodes", value) => promised = Some(value),
                (key, _) => {
                    return Err(fault(source, key, "num_states, num_neighbors or num_nodes"));
                }
            }
        }
        let (Some(states), Some(order), Some(promised)) = (states, order, promised) else {
            let found = lines.next().unwrap_or(end_of(body));
            return Err(fault(source, found, "num_states, num_neighbors and num_nodes first"));
        };
        let (mut tree, mut depths) =
            (Self { states, order, branches: Vec::new(), root: 0 }, Vec::new());
        let mut last = end_of(body);
        for line in lines {
            depths.push(tree.read_node(source, line, &depths)?);
            last = line;
        }
        if promised.parse() != Ok(depths.len()) {
            return Err(fault(
                source,
                promised,
                &format!("the number of nodes, which is {}", depths.len()),
            ));
        } else if depths.last() != Some(&order.len()) {
            return Err(fault(source, last, &format!("a last node of depth {}", order.len())));
        }
        Ok(tree)
    }

    /// Adds a node, as the root for now, and gives its depth. `depths` are those of the earlier ones.
    fn read_node(
        &mut self,
        source: &Source<'_>,
        line: &str,
        depths: &[usize],
    ) -> Result<usize, Problem> {
        let mut words = line.split_whitespace();
        let mut number = |expected: &str, is_right: &dyn Fn(usize) -> bool| {
            let word = words.next().unwrap_or(end_of(line));
            word.parse()
                .ok()
                .filter(|it| is_right(*it))
                .ok_or_else(|| fault(source, word, expected))
        };
        let depth = number("a node's depth", &|depth| (1..=self.order.len()).contains(&depth))?;
        self.root = self.branches.len() as u32;
        for _ in 0..self.states {
            let branch = if depth == 1 {
                number("a state", &|state| state < self.states)?
            } else {
                let is_below = |node| depths.get(node) == Some(&(depth - 1));
                self.states * number("the number of an earlier node of the depth below", &is_below)?
            };
            self.branches.push(branch as u32);
        }
        words.next().map_or(Ok(depth), |surplus| Err(fault(source, surplus, "the end of the line")))
    }
}
