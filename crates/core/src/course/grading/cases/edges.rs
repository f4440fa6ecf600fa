//! Every rule at every edge and corner, and one cell in from it.
//!
//! The rest of each world is empty, so that a grain which goes off one side comes out on the other.

use super::LARGEST;
use super::probe::{Probe, filler};
use super::soups::Soups;
use crate::course::grading::scene::{Cell, Scene};
use crate::course::grading::{Suite, Task};
use crate::rulebook::Rulebook;

/// Where something lies along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    First,
    Middle,
    Last,
}
use Side::{First, Last, Middle};

const EDGES: [(&str, [Side; 2]); 8] = [
    ("edge: top", [First, Middle]),
    ("edge: bottom", [Last, Middle]),
    ("edge: left", [Middle, First]),
    ("edge: right", [Middle, Last]),
    ("corner: top left", [First, First]),
    ("corner: top right", [First, Last]),
    ("corner: bottom left", [Last, First]),
    ("corner: bottom right", [Last, Last]),
];

/// The most worlds of probes for each depth.
const WORLDS: usize = 12;
/// The room that a probe takes along an edge.
const PITCH: usize = 5;
const RANDOM_WORLDS: usize = 8;

pub(super) fn add(suite: &mut Suite, book: &Rulebook, firing: &[Probe]) {
    let (mut soups, filler) = (Soups::new(book, 7), filler(book));
    for (name, sides) in EDGES {
        let along = sides.iter().position(|&side| side == Middle);
        let room = along.map_or(1, |axis| LARGEST[axis] / PITCH);
        let share = firing.len().div_ceil(WORLDS).max(1);
        // A corner has room for one probe, so a large rulebook has only a sample of its rules there.
        let groups = || firing.chunks(share).map(|group| &group[..group.len().min(room)]);
        let probed = [0, 1]
            .into_iter()
            .flat_map(|depth| groups().map(move |it| lined(it, sides, depth, filler)));
        let mut scenes = Vec::from_iter(probed);
        scenes.extend((0..RANDOM_WORLDS).map(|index| strewn(&mut soups, sides, 1 + index % 2)));
        suite.add_steps(name, Task::Cells, scenes);
    }
}

fn lined(probes: &[Probe], sides: [Side; 2], depth: usize, filler: u8) -> Scene {
    let size = sides.map(|side| if side == Middle { PITCH * probes.len() } else { PITCH + depth });
    let mut scene = Scene::filled(size, 0);
    for (index, probe) in probes.iter().enumerate() {
        let spot = [0, 1].map(|axis| match sides[axis] {
            First => depth,
            Middle => PITCH * index + PITCH / 2,
            Last => size[axis] - 1 - depth,
        });
        probe.stamp(&mut scene, spot, filler);
    }
    scene
}

/// Random cells within `depth` of the edge, and clear of the others.
fn strewn(soups: &mut Soups, sides: [Side; 2], depth: usize) -> Scene {
    let size = sides.map(|side| if side == Middle { 12 } else { depth + 2 });
    let is_near = |cell: Cell| {
        (0..2).all(|axis| match sides[axis] {
            First => cell[axis] < depth,
            Middle => (2..size[axis] - 2).contains(&cell[axis]),
            Last => cell[axis] >= size[axis] - depth,
        })
    };
    let soup = soups.next(size);
    Scene::from_fn(size, |cell| if is_near(cell) { soup.at(cell) } else { 0 })
}
