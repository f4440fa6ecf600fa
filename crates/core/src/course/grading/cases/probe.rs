//! One grain among chosen neighbours, walled in so that nothing else happens.

use super::LARGEST;
use crate::course::grading::scene::{Cell, Scene};
use crate::rulebook::{Dice, Event, Outcome, Place, PlainGrid, RING, Rulebook};

/// A material, and the index of one of its rules.
pub(super) type RuleId = (u8, usize);

/// The material that walls a probe in: of those with no rules, the one that passes the fewest tests.
pub(super) fn filler(book: &Rulebook) -> u8 {
    let materials = book.materials();
    let tests = || materials.iter().flat_map(|it| &it.rules).flat_map(|rule| &rule.tests);
    let inert =
        (1..materials.len() as u8).filter(|&it| materials[usize::from(it)].rules.is_empty());
    inert.min_by_key(|&it| tests().filter(|test| test.passes(it)).count()).unwrap_or(0)
}

/// That a cell near the grain hold a material. Its place may depend on the dice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Wish {
    pub place: Place,
    pub distance: usize,
    pub material: u8,
}

impl Wish {
    pub(super) fn new(place: Place, material: u8) -> Self {
        Self { place, distance: 1, material }
    }

    pub(super) fn in_ring(neighbor: usize, material: u8) -> Self {
        Self::new(Place::Neighbor([neighbor as u8; 2]), material)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Probe {
    pub material: u8,
    /// Of two for one cell, the later counts.
    pub wishes: Vec<Wish>,
}

impl Probe {
    pub(super) fn with(&self, wishes: impl IntoIterator<Item = Wish>) -> Self {
        let mut probe = self.clone();
        probe.wishes.extend(wishes);
        probe
    }

    /// How far it goes from its grain, with the wall around it.
    pub(super) fn radius(&self) -> usize {
        self.wishes.iter().map(|wish| wish.distance).fold(1, usize::max) + 1
    }

    /// Puts it at a cell, wall and all, for the dice of the first step. The grid's edges cut it off.
    pub(super) fn stamp(&self, scene: &mut Scene, spot @ [row, col]: Cell, filler: u8) {
        square(spot, self.radius()).for_each(|cell| scene.set(cell, filler));
        scene.set(spot, self.material);
        for &Wish { place, distance, material } in &self.wishes {
            let way = RING[place.neighbors(Dice::thrown(0, row, col)).start];
            let along = |axis: usize| spot[axis].wrapping_add_signed(way[axis] * distance as isize);
            scene.set([along(0), along(1)], material);
        }
    }

    /// Alone, in the smallest world that has room for it at that cell.
    pub(super) fn alone(&self, spot: Cell, filler: u8) -> Scene {
        let mut scene = Scene::filled(spot.map(|it| it + self.radius() + 1), filler);
        self.stamp(&mut scene, spot, filler);
        scene
    }
}

/// The cells within some distance of one, but for those above or left of the grid.
fn square([row, col]: Cell, radius: usize) -> impl Iterator<Item = Cell> {
    let span = move |middle: usize| middle.saturating_sub(radius)..=middle + radius;
    span(row).flat_map(move |row| span(col).map(move |col| [row, col]))
}

/// The cells at which a probe of this radius touches no edge, those that make the smallest world first.
pub(super) fn spots(radius: usize) -> impl Iterator<Item = Cell> + Clone {
    let shell =
        |far: usize| (0..far).flat_map(move |near| [[near, far], [far, near]]).chain([[far, far]]);
    let all = (0..LARGEST[1]).flat_map(shell).map(move |spot| spot.map(|it| it + radius));
    all.filter(move |spot| (0..2).all(|axis| spot[axis] + radius < LARGEST[axis]))
}

/// The rules whose tests hold in the step at some tick, each with its cell and whether it fires.
pub(super) fn tries(book: &Rulebook, scene: &Scene, tick: u32) -> Vec<(Cell, RuleId, bool)> {
    let (mut tried, mut index) = (Vec::new(), 0);
    let mut grid = PlainGrid::new(book.clone(), scene.cols, scene.cells.clone(), Vec::new());
    (0..tick).for_each(|_| grid.step());
    grid.step_before(&mut |grid, cell, event| match event {
        Event::Visit => index = 0,
        Event::Try(outcome) => {
            if !matches!(outcome, Outcome::Fails(_)) {
                tried.push((cell, (grid.at(cell).unwrap_or(0), index), outcome == Outcome::Fires));
            }
            index += 1;
        }
        _ => {}
    });
    tried
}

/// The rules that fire in a scene's first step.
pub(super) fn firings(book: &Rulebook, scene: &Scene) -> Vec<RuleId> {
    tries(book, scene, 0).into_iter().filter(|it| it.2).map(|it| it.1).collect()
}

/// Many probes side by side in one world, each at the next of the cells that is free. Those for
/// which there is no room are left in `probes`.
pub(super) fn sheet(
    probes: &mut Vec<Probe>,
    spots: impl Iterator<Item = Cell>,
    filler: u8,
) -> Option<Scene> {
    let (mut scene, mut taken) = (Scene::filled(LARGEST, filler), Scene::filled(LARGEST, 0));
    let mut size = [0, 0];
    for spot in spots {
        let Some(probe) = probes.last() else { break };
        let radius = probe.radius();
        let is_inside = (0..2).all(|axis| (radius..LARGEST[axis] - radius).contains(&spot[axis]));
        // Two probes may share a wall.
        if is_inside && square(spot, radius).all(|cell| taken.at(cell) == 0) {
            probe.stamp(&mut scene, spot, filler);
            square(spot, radius - 1).for_each(|cell| taken.set(cell, 1));
            size = [0, 1].map(|axis| size[axis].max(spot[axis] + radius + 1));
            probes.pop();
        }
    }
    (size != [0, 0]).then(|| Scene::from_fn(size, |cell| scene.at(cell)))
}
