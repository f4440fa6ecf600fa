//! The mistakes that students are known to make.

use crate::World;
use crate::sand::Element;
use Mistake::*;

/// The most mistakes that are tried together, [`EmitAfterStep`] aside.
const MAX_TOGETHER: usize = 3;

/// One way in which a simulator can differ from the rules. Each changes one thing, so they combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Rows are visited from row 0 downwards.
    TopDownScan,
    /// No cell is skipped after water moves right.
    MissingSkip,
    /// Right is tried before left.
    RightBeforeLeft,
    /// Each row is visited right to left, and no cell is skipped.
    RightToLeftScan,
    /// The bottom row is never visited.
    BottomRowSkipped,
    /// Sand never swaps with the water below it.
    NoSwap,
    /// Sand that moves into water leaves an empty cell behind.
    SwapLosesWater,
    /// Sand swaps with water diagonally too.
    DiagonalSwap,
    /// Emitters never fire.
    EmittersIgnored,
    /// Emitters fire after the scan, which the assignment allows.
    EmitAfterStep,
    /// Life cells are updated in the board that is being read.
    UpdatedInPlace,
    /// The board is a torus.
    WrapsAround,
    /// Right of the last column is the first cell of the next row, and likewise on the left.
    EdgeReadsNextRow,
    /// A cell is counted among its own neighbours.
    CountsItself,
    /// The outermost rows and columns never change.
    BorderSkipped,
}

impl Mistake {
    /// Its name in scripts, such as `top-down-scan`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What in a program causes it, in a sentence.
    pub fn cause(self) -> &'static str {
        self.words().1
    }

    /// The same in words that hold under any rulebook.
    pub(super) fn cause_under_a_rulebook(self) -> &'static str {
        match self {
            TopDownScan => {
                "The row loop counts up from 0, but rows are visited from the bottom up."
            }
            RightToLeftScan => "The column loop goes the wrong way in every row.",
            BottomRowSkipped => {
                "The row loop starts one above the bottom, whose cells have turns too."
            }
            MissingSkip => {
                "A cell that a rule has written in this step still takes a turn, so what moves ahead of the scan moves again."
            }
            _ => self.cause(),
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            TopDownScan => (
                "top-down-scan",
                "The row loop counts up from 0, so the scan meets a falling grain again in each row and drops it all the way in one step.",
            ),
            MissingSkip => (
                "missing-skip",
                "After water moves right the column loop does not skip that cell, so the same drop gets a second turn.",
            ),
            RightBeforeLeft => (
                "right-before-left",
                "The tests for right come before those for left, so a grain with both sides free goes the wrong way.",
            ),
            RightToLeftScan => (
                "right-to-left-scan",
                "The column loop counts down, so grains on the right get first pick, and water that moves left is met again.",
            ),
            BottomRowSkipped => (
                "bottom-row-skipped",
                "The row loop starts one above the bottom, where nothing can fall but water still has to move sideways.",
            ),
            NoSwap => (
                "no-swap",
                "Sand has no test for water below it, so it rests on water or slides off instead of sinking.",
            ),
            SwapLosesWater => (
                "swap-loses-water",
                "Sinking is written as a move, which empties the sand's old cell instead of putting the water there.",
            ),
            DiagonalSwap => (
                "diagonal-swap",
                "Sand's diagonal tests accept water as well as an empty cell, but it may sink only straight down.",
            ),
            EmittersIgnored => (
                "emitters-ignored",
                "The emitters are never fired: each should fill its cell, if that is empty, once in every step.",
            ),
            EmitAfterStep => (
                "emit-after-step",
                "Emitters fire after the scan, not before it: a different driver and no bug, as the assignment allows either order.",
            ),
            UpdatedInPlace => (
                "updated-in-place",
                "New cells are written into the board that is being read, so later cells count neighbours that have already changed.",
            ),
            WrapsAround => (
                "wraps-around",
                "Neighbours are found modulo the board's size, but cells outside the board are always dead.",
            ),
            EdgeReadsNextRow => (
                "edge-reads-next-row",
                "Only the index row * cols + col is checked, not the column itself, so each side edge sees the other end of an adjacent row.",
            ),
            CountsItself => (
                "counts-itself",
                "The loop over the 3 × 3 block does not leave out its middle, so a live cell counts one neighbour too many.",
            ),
            BorderSkipped => (
                "border-skipped",
                "The loops keep one cell away from each edge, so the outermost rows and columns never change.",
            ),
        }
    }

    /// Those that could make a difference to this world.
    fn possible_in(world: &World) -> Vec<Self> {
        const OF_LIFE: [Mistake; 5] =
            [UpdatedInPlace, WrapsAround, EdgeReadsNextRow, CountsItself, BorderSkipped];
        let grid = match world {
            World::Sand(grid) => grid,
            World::Board(_) => return OF_LIFE.into(),
            // Those that are about the scan can be made under any rulebook.
            _ => {
                let emitting = [EmittersIgnored, EmitAfterStep].into_iter();
                let emitting = emitting.filter(|_| world.emitters().next().is_some());
                let scanning = [TopDownScan, RightToLeftScan, BottomRowSkipped, MissingSkip];
                return scanning.into_iter().chain(emitting).collect();
            }
        };
        let has = |element| {
            grid.count(element) > 0 || grid.emitters().iter().any(|it| it.element == element)
        };
        let (sand, water) = (has(Element::Sand), has(Element::Water));
        let groups: [(bool, &[Self]); 4] = [
            (true, &[TopDownScan, RightBeforeLeft, RightToLeftScan]),
            (water, &[MissingSkip, BottomRowSkipped]),
            (sand && water, &[NoSwap, SwapLosesWater, DiagonalSwap]),
            (!grid.emitters().is_empty(), &[EmittersIgnored, EmitAfterStep]),
        ];
        groups
            .iter()
            .filter(|(matters, _)| *matters)
            .flat_map(|(_, group)| *group)
            .copied()
            .collect()
    }
}

/// Every combination worth trying on a world: the smallest first, and then by name.
pub(super) fn combinations(world: &World) -> Vec<Vec<Mistake>> {
    let mut possible = Mistake::possible_in(world);
    possible.sort_by_key(|mistake| mistake.name());
    let mut sets = vec![Vec::new()];
    let mut done = 0;
    while let Some(set) = sets.get(done).cloned() {
        done += 1;
        let later = possible
            .iter()
            .filter(|it| set.last().is_none_or(|last: &Mistake| last.name() < it.name()));
        let larger = later.map(|&mistake| [&set[..], &[mistake]].concat());
        sets.extend(
            larger.filter(|set| {
                set.iter().filter(|&&it| it != EmitAfterStep).count() <= MAX_TOGETHER
            }),
        );
    }
    sets.split_off(1)
}
