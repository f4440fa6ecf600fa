use crate::automaton::Automaton;
use crate::limits::MAX_DRAWN_RUNS;
use crate::registry::{Further, Other, each};
use crate::state::State;
use crate::{Edit, Error, Rect, Run, life, rulebook, sand};
use std::borrow::Cow;

/// The state of any automaton at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum World {
    /// Falling sand.
    Sand(sand::Grid),
    /// Life on a bounded board.
    Board(life::Board),
    /// Life without edges.
    Universe(life::Universe),
    /// Any further automaton.
    Other(Other),
}

impl World {
    /// The automaton's family: `sand` or `life`.
    pub fn kind(&self) -> &'static str {
        self.automaton().kind()
    }

    /// The Life rule as Golly spells it, such as `B3/S23`. Sand has none.
    pub fn rule(&self) -> Option<String> {
        self.automaton().rule()
    }

    /// The shape of the grid: `plane`, `torus` or `unbounded`. Life may also be on a `shifted torus`,
    /// `tube`, `strip`, `Klein bottle`, `cross-surface` or `sphere`.
    pub fn topology(&self) -> &'static str {
        self.automaton().topology()
    }

    /// Life's rule and grid.
    #[doc(hidden)]
    pub fn life_setting(&self) -> Option<(life::AnyRule, life::Grid)> {
        self.automaton().life_setting()
    }

    /// Whether its cells are drawn as hexagons, once they are large enough.
    #[doc(hidden)]
    pub fn is_hexagonal(&self) -> bool {
        self.automaton().is_hexagonal()
    }

    /// The cells of the grid or, in an unbounded world, the smallest rectangle around the live ones.
    pub fn extent(&self) -> Rect {
        self.automaton().extent()
    }

    /// The cells that can be drawn in, or `None` if the world has no edge.
    pub fn bounds(&self) -> Option<Rect> {
        self.automaton().bounds()
    }

    /// The state of a cell: a [`sand::Element`] as a number, or 1 for alive. Outside it is 0.
    pub fn cell(&self, x: i64, y: i64) -> u8 {
        if self.extent().contains(x, y) { self.automaton().cell(x, y) } else { 0 }
    }

    /// The states that its cells can be in, by number.
    #[doc(hidden)]
    pub fn states(&self) -> &[State] {
        self.automaton().states()
    }

    /// The number of grains or of live cells.
    pub fn population(&self) -> u128 {
        self.automaton().counts().iter().sum()
    }

    /// The population by name: `sand` and `water`, or `alive`.
    pub fn counts(&self) -> Vec<(&'static str, u128)> {
        // A name that an automaton has made itself does not last as long as this one must.
        let lasting =
            |state: &State| if let Cow::Borrowed(name) = state.name { name } else { "other" };
        self.tally().map(|(state, count)| (lasting(state), count)).collect()
    }

    /// The population by state.
    #[doc(hidden)]
    pub fn tally(&self) -> impl Iterator<Item = (&State, u128)> {
        self.states().iter().filter(|state| state.is_counted).zip(self.automaton().counts())
    }

    /// Whether the next step would change nothing.
    pub fn is_stable(&self) -> bool {
        each!(self, it => Automaton::is_stable(it))
    }

    /// Whether it can be given another rule and another grid.
    #[doc(hidden)]
    pub fn has_choice_of_rules(&self) -> bool {
        self.automaton().check(&Edit::Unbound).is_ok()
    }

    /// Its rules as a rulebook, the course's included, if it can be given another.
    #[doc(hidden)]
    pub fn rulebook_text(&self) -> Option<&str> {
        self.automaton().rulebook_text()
    }

    /// Takes `steps` steps, however long that takes. A [`Timeline`](crate::Timeline) can be
    /// interrupted, and skips what repeats.
    pub fn advance(&mut self, mut steps: u64) -> Result<(), Error> {
        while steps > 0 {
            steps -= self.automaton_mut().advance_slice(steps)?;
        }
        Ok(())
    }

    /// Grains only settle, even when there are none.
    pub(crate) fn has_died(&self) -> bool {
        !self.states().iter().any(State::is_loose) && self.population() == 0
    }

    /// Whether a state's number means the same in both.
    pub(crate) fn is_akin_to(&self, other: &Self) -> bool {
        self.is_of_kind(other, other.states())
    }

    /// Whether it is of the other's kind, once that has these states.
    pub(crate) fn is_of_kind(&self, other: &Self, states: &[State]) -> bool {
        self.kind() == other.kind()
            && self.states().iter().map(State::name).eq(states.iter().map(State::name))
    }

    /// For each state of another world, its own state of that name. The background stays that.
    pub(crate) fn numbers_for(&self, names: &mut dyn Iterator<Item = &str>) -> Vec<Option<u8>> {
        let number = |(at, name): (usize, &str)| {
            let is_it = |state: &State| state.name().eq_ignore_ascii_case(name);
            self.states().iter().position(is_it).or((at == 0).then_some(0)).map(|it| it as u8)
        };
        names.enumerate().map(number).collect()
    }

    /// The edits of a run that began with `old`, as far as they suit one that begins with this.
    pub(crate) fn inherits(&self, old: &Self, edits: &[(u64, Edit)]) -> Vec<(u64, Edit)> {
        let numbers = self.numbers_for(&mut old.states().iter().map(State::name));
        let seed = |world: &Self| world.automaton().clock().unwrap_or(0);
        let (mut kept, mut are_restated) = (Vec::new(), false);
        for (step, edit) in edits.iter().filter(|_| self.kind() == old.kind()) {
            let mut edit = edit.clone();
            if let Edit::SetRulebook { tick, .. } = &mut edit {
                *tick = tick.wrapping_add(seed(self)).wrapping_sub(seed(old));
            }
            are_restated |= edit.states().is_some();
            if are_restated || edit.renumber(&numbers) && self.check(&edit, self.states()).is_ok() {
                kept.push((*step, edit));
            }
        }
        kept
    }

    /// Whether the edit means anything to this world, once that has these states.
    pub(crate) fn check(&self, edit: &Edit, states: &[State]) -> Result<(), Error> {
        if matches!(edit, Edit::SetRulebook { .. }) && self.rulebook_text().is_none() {
            return Err(Error::BadEdit("a rulebook is for sand"));
        }
        self.automaton().check(edit).and_then(|()| edit.check_states(states))
    }

    /// The column, row and state of each emitter, in the order in which they fire.
    pub(crate) fn emitters(&self) -> impl Iterator<Item = ([i64; 2], u8)> {
        let automaton = self.automaton();
        (0..).map_while(|index| automaton.emitter(index))
    }

    /// Whether a cell is inside any edges that the world has.
    pub(crate) fn has_room_for(&self, x: i64, y: i64) -> bool {
        self.topology() == "unbounded" || self.automaton().room().contains(x, y)
    }

    /// Its grid, in which a side without an end is longer than any pattern can be.
    #[doc(hidden)]
    pub fn room(&self) -> Rect {
        self.automaton().room()
    }

    /// The part of `area` that is in the world, if any is.
    pub(crate) fn clip(&self, area: Rect) -> Option<Rect> {
        area.intersection(self.room())
    }

    /// The cells of `area` that are not empty, in reading order.
    pub(crate) fn runs(&self, area: Rect) -> Result<Vec<Run>, Error> {
        self.runs_up_to(area, MAX_DRAWN_RUNS).ok_or(Error::TooMuchToDraw)
    }

    /// The same, unless there are more than `limit`.
    pub(crate) fn runs_up_to(&self, area: Rect, limit: usize) -> Option<Vec<Run>> {
        each!(self, it => Automaton::runs(it, area, limit))
    }

    /// Makes an edit that has passed its [check](Self::check).
    pub(crate) fn apply(&mut self, edit: &Edit) {
        if let Edit::SetRulebook { book, tick } = edit {
            *self = rulebook::Grid::converted(self.automaton(), book, *tick).into();
            return;
        }
        match self.automaton().replacement(edit) {
            Some(world) => *self = world,
            None => self.automaton_mut().apply(edit),
        }
    }

    /// How far right and down `earlier` has to move to become this world, if it can.
    pub(crate) fn shift_from(&self, earlier: &Self) -> Option<[i64; 2]> {
        if self == earlier { Some([0, 0]) } else { self.automaton().shift_from(earlier) }
    }

    pub(crate) fn expanse(&self) -> Option<&life::Expanse> {
        match self {
            Self::Universe(life::Universe(it)) | Self::Other(Other(Further::Expanse(it))) => {
                Some(it)
            }
            _ => None,
        }
    }

    /// A tree under a B/S rule and without any edge is a [`Universe`](Self::Universe).
    pub(crate) fn holding(automaton: Further) -> Self {
        match automaton {
            Further::Expanse(it) if it.leaps() && it.any_rule().life_like().is_some() => {
                Self::Universe(life::Universe(it))
            }
            other => Self::Other(Other(other)),
        }
    }

    pub(crate) fn automaton(&self) -> &dyn Automaton {
        each!(self, it => it)
    }

    pub(crate) fn automaton_mut(&mut self) -> &mut dyn Automaton {
        each!(self, it => it)
    }
}

impl From<sand::Grid> for World {
    fn from(grid: sand::Grid) -> Self {
        Self::Sand(grid)
    }
}

impl From<life::Board> for World {
    fn from(board: life::Board) -> Self {
        Self::Board(board)
    }
}

impl From<life::Universe> for World {
    fn from(universe: life::Universe) -> Self {
        Self::Universe(universe)
    }
}
