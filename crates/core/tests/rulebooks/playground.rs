//! The Playground does what its hints say, and its scenes stay alive.

use crate::*;
use sandbox_core::rulebook::Grid;
use sandbox_core::{Edit, Rect};

const SIDE: usize = 60;

/// A blank Playground with these blocks in it, each as its left, top, width and height.
fn lab(blocks: &[(&str, [usize; 4])]) -> Timeline {
    let mut run =
        open(&file(&format!("{} ", ".".repeat(SIDE)).repeat(SIDE), shipped("playground")));
    for &(name, [x, y, width, height]) in blocks {
        let area = Rect { x: x as i64, y: y as i64, width: width as _, height: height as _ };
        let state = book(shipped("playground")).number_of(name).unwrap();
        run.edit(Edit::Fill { area, state }).unwrap();
    }
    run
}

/// The row and column of each cell of a material.
fn cells_of(name: &str, world: &World) -> Vec<[usize; 2]> {
    let grid = Grid::of(world).unwrap();
    let material = grid.rulebook().number_of(name).unwrap();
    let all = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| [row, col]));
    all.filter(|&[row, col]| grid.get(row, col) == material).collect()
}

fn most(name: &str, run: &mut Timeline, steps: u64) -> usize {
    (0..steps).step_by(2).map(|step| cells_of(name, run.go_to(step).unwrap()).len()).max().unwrap()
}

#[test]
fn the_palette_is_grouped_and_each_material_has_a_hint() {
    let (book, run) = (book(shipped("playground")), lab(&[]));
    let all = book.materials().iter().zip(run.world().states()).skip(1);
    let offered = Vec::from_iter(all.filter(|(_, state)| state.is_drawable()));
    assert!(offered.len() >= 24);
    assert!(offered.iter().all(|(it, _)| !it.hint.is_empty() && !it.heading.is_empty()));
}

#[test]
fn one_material_poured_on_another_makes_a_third() {
    for (lower, upper, made) in [
        ("sand", "lava", "glass"),
        ("water", "lava", "stone"),
        ("water", "salt", "brine"),
        ("water", "snow", "water"),
        ("soil", "water", "mud"),
        ("soil", "seed", "petal"),
        ("soil", "acorn", "leaf"),
        ("ash", "water", "soil"),
        ("stove", "water", "cloud"),
        ("stove", "brine", "salt"),
        ("stove", "wax", "molten"),
        ("stove", "firework", "glitter"),
        ("oil", "lava", "blaze"),
        ("wood", "lava", "ash"),
        ("metal", "acid", "gas"),
        ("metal", "brine", "rust"),
        ("metal", "battery", "current"),
        ("ice", "salt", "water"),
        ("ice", "water", "ice"),
        ("wood", "termite", "termite"),
        ("water", "weed", "weed"),
        ("vent", "empty", "lava"),
    ] {
        let mut run = lab(&[(lower, [0, 50, SIDE, 10]), (upper, [10, 46, 40, 4])]);
        let before = cells_of(made, run.world()).len();
        assert!(most(made, &mut run, 1500) > before, "{upper} on {lower} makes no {made}");
    }
}

#[test]
fn water_levels_and_oil_floats_on_it() {
    let mut run = lab(&[("water", [0, 20, 15, 20]), ("oil", [0, 40, 15, 20])]);
    let world = run.go_to(1500).unwrap();
    assert!(cells_of("water", world).iter().all(|[row, _]| *row >= 55));
    // The last few drops wander on the surface.
    assert!(cells_of("oil", world).iter().filter(|[row, _]| *row < 50).count() < 4);
}

#[test]
fn lava_spreads_wider_than_sand_piles() {
    let width = |name| {
        let cells = cells_of(name, lab(&[(name, [26, 35, 8, 25])]).go_to(150).unwrap());
        cells.iter().filter(|[row, _]| *row == SIDE - 1).count()
    };
    assert!(2 * width("lava") > 3 * width("sand"));
}

#[test]
fn a_fuse_runs_under_water_to_gunpowder_that_wrecks_its_box() {
    let (pond, crate_) = (("water", [10, 45, 10, 15]), ("wood", [36, 46, 14, 14]));
    let banks = ("wall", [9, 44, 12, 16]);
    let (fuse, charge) = (("fuse", [1, 55, 40, 1]), ("gunpowder", [39, 50, 8, 10]));
    let mut run = lab(&[banks, pond, crate_, fuse, charge, ("lava", [0, 54, 2, 1])]);
    let wood = cells_of("wood", run.world()).len();
    let bang = (0..400).find(|step| cells_of("gunpowder", run.go_to(*step).unwrap()).len() < 80);
    let bang = bang.unwrap();
    assert!(bang > 40, "the fuse takes its time");
    let world = run.go_to(bang + 25).unwrap();
    assert!(cells_of("gunpowder", world).is_empty() && 2 * cells_of("wood", world).len() < wood);
}

#[test]
fn a_spark_runs_along_metal_and_leaves_none_in_the_air() {
    let wire = ("metal", [5, 30, 50, 1]);
    let mut run = lab(&[wire, ("spark", [4, 30, 1, 1]), ("spark", [20, 5, 5, 5])]);
    let is_at_the_end = |world: &World| cells_of("current", world).contains(&[30, 54]);
    assert!((0..120).any(|step| is_at_the_end(run.go_to(step).unwrap())));
    assert_eq!(run.go_to(300).unwrap().population(), 50);
    assert_eq!(cells_of("metal", run.world()).len(), 50);
}

#[test]
fn acid_eats_wood_and_glass_holds_it() {
    for (floor, survives) in [("wood", false), ("glass", true)] {
        let mut run = lab(&[(floor, [0, 55, SIDE, 5]), ("acid", [0, 53, SIDE, 2])]);
        assert_eq!(cells_of(floor, run.go_to(400).unwrap()).len() == 5 * SIDE, survives);
    }
}

fn shipped_world(name: &str) -> Timeline {
    let path = format!("{}/../../worlds/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    open(&std::fs::read_to_string(path).unwrap())
}

#[test]
fn the_scenes_carry_the_shipped_rules_and_are_alive_after_three_minutes() {
    for name in ["volcano", "garden", "forestFire", "waterCycle", "fireworks", "aquarium"] {
        let mut run = shipped_world(name);
        assert!(
            Grid::of(run.world()).unwrap().rulebook().text() == shipped("playground"),
            "{name}"
        );
        let [before, later] = [10_800, 11_100].map(|step| picture(run.go_to(step).unwrap()));
        let changed = before.bytes().zip(later.bytes()).filter(|(was, is)| was != is).count();
        assert!(changed > 200, "{name}: {changed} cells change in five seconds");
        assert!(later.matches('.').count() > later.len() / 8, "{name} has flooded");
    }
}

#[test]
fn the_teachers_variations_carry_theirs() {
    for (name, rules) in [("oilSpill", "oil"), ("galtonBoard", "coin-toss")] {
        assert_eq!(
            Grid::of(shipped_world(name).world()).unwrap().rulebook().text(),
            shipped(rules)
        );
    }
}
