//! What a program is meant to do: its rules, its files, and the right cells after any step.

use super::scene::Scene;
use crate::World;
use crate::course::canvas::{Canvas, states_of};
use crate::formats::course::{COURSE_COLS, COURSE_ROWS};
use crate::life::{Board, Rule};
use crate::rulebook::{self, PlainGrid, Rulebook};
use crate::sand::{self, Element, Emitter};
use std::sync::LazyLock;

static COURSE: LazyLock<Rulebook> =
    LazyLock::new(|| Rulebook::read(rulebook::COURSE).expect("the course's rules are valid"));

/// The rules that a program should follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// The course's sand.
    Sand,
    /// A teacher's own sand.
    Rulebook(Rulebook),
    /// The course's three functions, under Conway's rule or another.
    Life(Rule),
}

/// When emitters fire, which the assignment leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    BeforeTheScan,
    AfterTheScan,
}

impl Assignment {
    /// What to call it in a report.
    pub fn title(&self) -> String {
        match self {
            Self::Sand => "sand".into(),
            Self::Rulebook(book) => format!("the rulebook {}", book.title()),
            Self::Life(Rule::LIFE) => "Life".into(),
            Self::Life(rule) => format!("Life under {rule}"),
        }
    }

    /// Whether the program is a C file with the three functions, and not an executable.
    pub fn is_life(&self) -> bool {
        matches!(self, Self::Life(_))
    }

    /// The rules of sand, of which Life has no need.
    pub(super) fn book(&self) -> &Rulebook {
        if let Self::Rulebook(book) = self { book } else { &COURSE }
    }

    /// The character that shows each state.
    pub(super) fn symbols(&self) -> Vec<u8> {
        match self {
            Self::Life(_) => b".X".into(),
            _ => self.book().materials().iter().map(|material| material.symbol).collect(),
        }
    }

    /// The character of each cell.
    pub(super) fn shown(&self, cells: &[u8]) -> Vec<u8> {
        let symbols = self.symbols();
        cells.iter().map(|&state| symbols[usize::from(state)]).collect()
    }

    pub(super) fn name_of(&self, state: u8) -> &str {
        match self {
            Self::Life(_) => ["dead", "alive"][usize::from(state)],
            _ => &self.book().materials()[usize::from(state)].name,
        }
    }

    /// The text of a world file, or of a `.dat` board.
    pub(super) fn write(&self, scene: &Scene) -> String {
        if let Self::Life(rule) = self {
            return crate::formats::course::board::write(&board(*rule, scene));
        }
        let mut text = format!("{} {}\n{}\n", scene.rows, scene.cols, scene.emitters.len());
        for &([row, col], state) in &scene.emitters {
            text += &format!("{row} {col} {}\n", self.name_of(state));
        }
        for row in self.shown(&scene.cells).chunks(scene.cols) {
            text.extend(row.iter().copied().map(char::from));
            text.push('\n');
        }
        text
    }

    /// Takes back what [`write`](Self::write) gives, for a world no larger than the course allows.
    pub(super) fn read(&self, text: &str) -> Option<Scene> {
        fn below(word: Option<&str>, bound: usize) -> Option<usize> {
            word?.parse().ok().filter(|&number| number < bound)
        }
        let mut words = text.split_ascii_whitespace();
        let rows = below(words.next(), COURSE_ROWS + 1)?;
        let cols = below(words.next(), COURSE_COLS + 1)?;
        let mut emitters = Vec::new();
        let cells: Option<Vec<u8>> = if self.is_life() {
            words.map(|word| Some(below(Some(word), 2)? as u8)).collect()
        } else {
            for _ in 0..below(words.next(), COURSE_COLS)? {
                let cell = [below(words.next(), rows)?, below(words.next(), cols)?];
                emitters.push((cell, self.book().number_of(words.next()?)?));
            }
            let symbols = self.symbols();
            let state = |symbol| Some(symbols.iter().position(|&it| it == symbol)? as u8);
            words.flat_map(str::bytes).map(state).collect()
        };
        let cells = cells.filter(|cells| !cells.is_empty() && cells.len() == rows * cols)?;
        let scene = Scene { rows, cols, cells, emitters };
        let is_emitted = |&(_, state): &(_, u8)| self.emitted().contains(&state);
        (scene.emitters.iter().all(is_emitted) && self.write(&scene) == text).then_some(scene)
    }

    /// The states that an emitter can have.
    pub(super) fn emitted(&self) -> std::ops::Range<u8> {
        let first = if *self == Self::Sand { Element::Sand as u8 } else { 1 };
        first..self.book().materials().len() as u8
    }

    /// The right cells at step 0, at step 1, and so on without end.
    pub(super) fn frames(&self, scene: &Scene, order: Order) -> impl Iterator<Item = Vec<u8>> {
        let step: Box<dyn FnMut() -> Vec<u8>> = if let Self::Life(rule) = self {
            let mut world = World::from(board(*rule, scene));
            Box::new(move || {
                world.advance(1).expect("a board needs no more memory to take a step");
                states_of(&world)
            })
        } else {
            let Scene { cols, cells, emitters, .. } = scene.clone();
            let mut grid = PlainGrid::new(self.book().clone(), cols, cells, emitters);
            Box::new(move || {
                match order {
                    Order::BeforeTheScan => grid.step(),
                    Order::AfterTheScan => {
                        let unseen = &mut |_: &_, _, _| {};
                        grid.scan(unseen);
                        grid.emit(unseen);
                    }
                }
                grid.cells.clone()
            })
        };
        std::iter::once(scene.cells.clone()).chain(std::iter::repeat_with(step))
    }

    pub(super) fn after(&self, scene: &Scene, steps: u64, order: Order) -> Scene {
        let cells = self.frames(scene, order).nth(steps as usize).expect("frames have no end");
        Scene { cells, ..scene.clone() }
    }

    /// The scene as the rest of the crate knows worlds.
    pub(super) fn canvas(&self, scene: &Scene) -> Canvas {
        const SMALL: &str = "a scene is within every limit";
        let blank: World = match self {
            Self::Life(rule) => board(*rule, scene).into(),
            Self::Sand => {
                let mut grid = sand::Grid::new(scene.rows, scene.cols).expect(SMALL);
                for &([row, col], state) in &scene.emitters {
                    let element = Element::ALL[usize::from(state)];
                    grid.add_emitter(Emitter { row, col, element }).expect(SMALL);
                }
                grid.into()
            }
            Self::Rulebook(book) => {
                let mut grid =
                    rulebook::Grid::new(book.clone(), scene.rows, scene.cols).expect(SMALL);
                scene.emitters.iter().for_each(|it| grid.add_emitter(it.0, it.1).expect(SMALL));
                grid.into()
            }
        };
        // Not `Canvas::of`, which would trade a rulebook that means the course's rules for those,
        // and so lose its symbols and its numbering.
        let (rows, cols) = (scene.rows, scene.cols);
        let blank = Canvas { rows, cols, states: scene.cells.clone(), world: blank };
        Canvas { world: blank.showing(&scene.cells), ..blank }
    }
}

pub(super) fn board(rule: Rule, scene: &Scene) -> Board {
    let mut board = Board::new(scene.rows, scene.cols).expect("a scene is within every limit");
    board.set_rule(rule);
    for (row, states) in scene.cells.chunks(scene.cols).enumerate() {
        board.set_row(row, states.iter().map(|&state| state == 1));
    }
    board
}
