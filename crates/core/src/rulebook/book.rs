//! A rulebook that has been read.

use super::{Rule, language, looks};
use crate::World;
use crate::automaton::Window;
use crate::state::State;
use crate::text::Problem;
use crate::text::source::Source;
use std::fmt;
use std::sync::Arc;

/// The rulebooks that come with Sandbox, by name. No stored run refers to one, so they may be tuned.
pub const SHIPPED: [(&str, &str); 4] = [
    ("course", super::course::TEXT),
    ("playground", include_str!("../../rulebooks/playground.rules")),
    ("oil", include_str!("../../rulebooks/oil.rules")),
    ("coin-toss", include_str!("../../rulebooks/coin-toss.rules")),
];

/// Materials and their rules. Copies share it, and two are equal if their texts are.
#[derive(Clone)]
pub struct Rulebook(Arc<Contents>);

struct Contents {
    text: String,
    title: String,
    alternates: bool,
    materials: Vec<Material>,
    states: Vec<State>,
}

/// One of a rulebook's materials.
#[derive(Debug)]
pub struct Material {
    /// What it is called.
    pub name: String,
    pub(crate) symbol: u8,
    pub(crate) color: Option<u32>,
    pub(crate) glows: bool,
    pub(crate) is_hidden: bool,
    /// With its habits spliced in.
    pub(crate) rules: Vec<Arc<Rule>>,
    /// The comment on its line.
    pub hint: String,
    /// The last heading above it, which is a comment that opens with `#`.
    pub heading: String,
    /// The first and the last line of its definition, from 1.
    pub lines: [usize; 2],
}

impl Rulebook {
    /// Reads a rulebook, or says where its first fault is.
    pub fn read(text: &str) -> Result<Self, Problem> {
        language::read(&Source::new(text, false)?)
    }

    pub(super) fn new(text: String, title: &str, alternates: bool, all: Vec<Material>) -> Self {
        let states = looks::states(&all);
        Self(Arc::new(Contents { text, title: title.into(), alternates, materials: all, states }))
    }

    /// As it was written, with each line ended by LF.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// What its first line calls it.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// By number, which is also a cell's state. The first is the background.
    pub fn materials(&self) -> &[Material] {
        &self.0.materials
    }

    pub(crate) fn states(&self) -> &[State] {
        &self.0.states
    }

    /// The number of the material with this name, in any case.
    pub fn number_of(&self, name: &str) -> Option<u8> {
        self.materials().iter().position(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it as u8)
    }

    /// The same for a word of a file, with a fault that gives the nearest name.
    pub(crate) fn read_material(&self, source: &Source<'_>, word: &str) -> Result<u8, Problem> {
        let names = || Vec::from_iter(self.states().iter().map(State::name));
        let fault =
            || language::unexpected(source, word, "one of the rulebook's materials", &names());
        self.number_of(word).ok_or_else(fault)
    }

    /// The names of what a world has in its cells or emitters, and this rulebook has not.
    pub fn lacks<'a>(&self, world: &'a World) -> Vec<&'a str> {
        let (states, mut is_present) = (world.states(), [false; 256]);
        let is_lacking = |state: &usize| self.number_of(states[*state].name()).is_none();
        let lacking = Vec::from_iter((1..states.len()).filter(is_lacking));
        let mut cells = vec![0; world.extent().width as usize];
        for y in world.extent().rows().filter(|_| !lacking.is_empty()) {
            cells.fill(0);
            world.automaton().sample(&Window { level: 0, x: 0, y, width: cells.len() }, &mut cells);
            cells.iter().for_each(|state| is_present[usize::from(*state)] = true);
        }
        world.emitters().for_each(|(_, state)| is_present[usize::from(state)] = true);
        lacking.into_iter().filter(|it| is_present[*it]).map(|it| states[it].name()).collect()
    }

    pub(crate) fn alternates(&self) -> bool {
        self.0.alternates
    }

    /// Whether the scan goes through this row from right to left.
    pub(crate) fn is_backwards(&self, tick: u32, row: usize) -> bool {
        self.alternates() && (tick ^ row as u32) & 1 == 1
    }

    pub(crate) fn needs_dice(&self) -> bool {
        self.materials().iter().any(|material| material.rules.iter().any(|it| it.needs_dice()))
    }

    /// Whether the same cells have the same future at both ticks.
    pub(crate) fn is_same_at(&self, [tick, other]: [u32; 2]) -> bool {
        tick == other || (!self.alternates() || (tick ^ other) & 1 == 0) && !self.needs_dice()
    }
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}

impl Eq for Rulebook {}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
