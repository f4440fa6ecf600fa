//! Rules in which it is enough to know which of the nine nearest cells are alive: one table of 512
//! bits. Totalistic, isotropic, MAP and Wolfram rules are only ways to spell it.

use super::{Around, Background, Marks, faded};
use crate::life::Rule;

/// Which of the nine cells are alive, in reading order from the highest bit, as MAP has it.
pub(crate) type Nine = usize;
pub(super) const MIDDLE: Nine = 0b000_010_000;
const ALL: Nine = 511;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Moore,
    /// Without north-east and south-west.
    Hexagonal,
    VonNeumann,
}

impl Shape {
    pub(crate) fn neighbors(self) -> Nine {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub(super) fn suffix(self) -> &'static str {
        ["", "H", "V"][self as usize]
    }
}

pub(crate) struct Nearest {
    pub shape: Shape,
    /// Above 1 in a Generations rule.
    pub last_state: u8,
    pub marks: Option<Marks>,
    written: [u8; 64],
    /// What steps the cells as they are kept, in even and in odd generations. Bit `n % 8` of byte
    /// `n / 8` is the outcome of `n`.
    pub kept: [[u8; 64]; 2],
    /// The same for rows whose lowest bit is on the left.
    pub mirrored: Box<[[u8; 64]; 2]>,
}

fn table(outcome: &dyn Fn(Nine) -> bool) -> [u8; 64] {
    let mut table = [0; 64];
    (0..=ALL).for_each(|nine| table[nine / 8] |= u8::from(outcome(nine)) << (nine % 8));
    table
}

impl Nearest {
    pub(super) fn new(shape: Shape, outcome: &dyn Fn(Nine) -> bool) -> Self {
        let written = table(&|nine| outcome(nine & (shape.neighbors() | MIDDLE)));
        let (kept, mirrored) = ([written; 2], Box::new([written; 2]));
        let mut rule = Self { shape, last_state: 1, marks: None, written, kept, mirrored };
        let mirror = |nine: Nine| nine & 0o222 | nine >> 2 & 0o111 | nine << 2 & 0o444;
        for is_odd in [false, true] {
            rule.kept[usize::from(is_odd)] = table(&|nine| rule.will_live(is_odd, nine));
            rule.mirrored[usize::from(is_odd)] =
                table(&|nine| rule.will_live(is_odd, mirror(nine)));
        }
        rule
    }

    /// Whether the middle cell is alive after the step, by the rule as it is written.
    pub(crate) fn outcome(&self, nine: Nine) -> bool {
        self.written[nine / 8] >> (nine % 8) & 1 == 1
    }

    pub(super) fn background(&self) -> Background {
        Background::of(self.outcome(0), self.outcome(ALL))
    }

    fn will_live(&self, is_odd: bool, nine: Nine) -> bool {
        let [is_inverted, will_be] = self.background().inversions(is_odd);
        self.outcome(if is_inverted { ALL - nine } else { nine }) != will_be
    }

    /// The numbers of neighbours that give birth and that let survive, if numbers are all that count.
    pub(crate) fn totals(&self) -> Option<[u16; 2]> {
        let mut by_outcome = [[0; 2]; 2];
        for nine in 0..=ALL {
            let count = (nine & self.shape.neighbors()).count_ones();
            by_outcome[usize::from(self.outcome(nine))][usize::from(nine & MIDDLE != 0)] |=
                1 << count;
        }
        let [dying, living] = by_outcome;
        (dying[0] & living[0] == 0 && dying[1] & living[1] == 0).then_some(living)
    }

    /// What follows B and what follows S, if Hensel's notation can spell the rule.
    pub(crate) fn halves(&self) -> Option<[String; 2]> {
        super::hensel::write(self)
    }

    pub(super) fn life_like_table(&self) -> Option<Rule> {
        let [birth, survival] = self.totals().filter(|_| self.shape == Shape::Moore)?;
        Rule::of_counts(birth, survival)
    }

    pub(crate) fn nine(&self, around: Around<'_>) -> Nine {
        let is_alive = |state: u8| if self.marks.is_some() { state & 1 == 1 } else { state == 1 };
        (0..9).fold(0, |nine, i| nine << 1 | Nine::from(is_alive(around(i % 3 - 1, i / 3 - 1))))
    }

    /// A bit for each state that a neighbour is in. Only for the few states of a rule with marks.
    pub(crate) fn states_beside(&self, around: Around<'_>) -> u32 {
        let neighbors = (0..9).filter(|i| self.shape.neighbors() >> (8 - i) & 1 == 1);
        neighbors.fold(0, |states, i| states | 1 << around(i % 3 - 1, i / 3 - 1))
    }

    pub(super) fn next(&self, is_odd: bool, around: Around<'_>) -> u8 {
        let will_live = self.will_live(is_odd, self.nine(around));
        match self.marks {
            Some(_) => Marks::next(around(0, 0), will_live, self.states_beside(around)),
            None => faded(around(0, 0), will_live, self.last_state),
        }
    }
}

impl From<Rule> for Nearest {
    fn from(rule: Rule) -> Self {
        Self::new(Shape::Moore, &|nine| {
            rule.will_live(nine & MIDDLE != 0, (nine & !MIDDLE).count_ones() as u8)
        })
    }
}
