//! The worlds that show Life's families of rules do what their comments and captions say.

use sandbox_core::formats::{ReadOptions, read};
use sandbox_core::{Rect, Timeline, World};
use std::collections::{BTreeMap, BTreeSet};

/// The cells that are not empty, by `[x, y]`.
type Cells = BTreeMap<[i64; 2], u8>;

fn open(name: &str) -> Timeline {
    let path = format!("{}/../../worlds/{name}.rle", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    Timeline::new(read(&text, &ReadOptions::default()).unwrap().recording)
}

fn world(name: &str, step: u64) -> World {
    open(name).go_to(step).unwrap().clone()
}

fn cells(name: &str, step: u64) -> Cells {
    let world = world(name, step);
    let Rect { x, y, width, height } = world.extent();
    let places = (y..y + height as i64).flat_map(|y| (x..x + width as i64).map(move |x| [x, y]));
    places.map(|[x, y]| ([x, y], world.cell(x, y))).filter(|&(_, state)| state != 0).collect()
}

fn fate(name: &str) -> String {
    let mut timeline = open(name);
    timeline.go_to(20_000).unwrap();
    while timeline.is_identifying() {
        timeline.work().unwrap();
    }
    timeline.repeat().unwrap().to_string()
}

fn mapped(cells: &Cells, to: impl Fn([i64; 2]) -> [i64; 2]) -> Cells {
    cells.iter().map(|(&place, &state)| (to(place), state)).collect()
}

fn moved(cells: &Cells, [right, down]: [i64; 2]) -> Cells {
    mapped(cells, |[x, y]| [x + right, y + down])
}

/// The same shape, with the top-left of its box at the origin.
fn shape(cells: &Cells) -> Cells {
    moved(cells, [0, 1].map(|axis| -cells.keys().map(|place| place[axis]).min().unwrap()))
}

fn holds(whole: &Cells, part: &Cells) -> bool {
    part.iter().all(|(place, state)| whole.get(place) == Some(state))
}

fn count(cells: &Cells, state: u8) -> usize {
    cells.values().filter(|&&it| it == state).count()
}

/// The groups that two empty cells or more keep apart, from the top.
fn ships(mut cells: Cells) -> Vec<Cells> {
    let mut ships = Vec::new();
    while let Some(first) = cells.keys().copied().min_by_key(|&[_, y]| y) {
        let (mut ship, mut pending) = (Cells::new(), vec![first]);
        while let Some([x, y]) = pending.pop() {
            if let Some(state) = cells.remove(&[x, y]) {
                ship.insert([x, y], state);
                pending.extend((0..25).map(|i| [x + i % 5 - 2, y + i / 5 - 2]));
            }
        }
        ships.push(ship);
    }
    ships
}

#[test]
fn one_isotropic_ship_makes_all_eight_knights_moves() {
    let (knights, later) = (ships(cells("knights", 0)), cells("knights", 7));
    assert_eq!(knights.len(), 8);
    let mut images = BTreeSet::new();
    let moves: [[i64; 2]; 8] =
        [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
    for [right, down] in moves {
        let knight = knights.iter().find(|it| holds(&later, &moved(it, [right, down]))).unwrap();
        // Turned and mirrored so that it goes 1 right and 2 down.
        images.insert(shape(&mapped(knight, |[x, y]| {
            let [x, y] = [x * right.signum(), y * down.signum()];
            if right.abs() == 1 { [x, y] } else { [y, x] }
        })));
    }
    assert_eq!(images.len(), 1);
    assert_eq!(fate("knights"), "period 448 from step 0");
}

#[test]
fn jams_clear_in_the_lanes_that_are_at_most_half_full() {
    let [start, before, after] = [0, 100, 101].map(|step| world("traffic", step));
    let Rect { x, y, width, height } = start.extent();
    let lane = |world: &World, y| (x..x + width as i64).map(|x| world.cell(x, y)).collect();
    let mut counts = Vec::new();
    for y in y..y + height as i64 {
        let [start, mut before, after]: [Vec<u8>; 3] =
            [&start, &before, &after].map(|world| lane(world, y));
        let cars = start.iter().filter(|&&cell| cell == 1).count() as u64;
        if 2 * cars <= width {
            before.rotate_right(1);
        } else {
            before.rotate_left(1);
        }
        assert_eq!(before, after, "{cars} cars");
        counts.extend((cars > 0).then_some(cars));
    }
    assert_eq!(counts, Vec::from_iter((10..=38).step_by(2)));
}

#[test]
fn the_crystal_is_the_same_from_six_sides() {
    let crystal = cells("snowCrystal", 0);
    assert_eq!(shape(&mapped(&crystal, |[x, y]| [x - y, x])), shape(&crystal));
    assert_eq!(fate("snowCrystal"), "period 174 from step 0");
}

#[test]
fn the_cat_becomes_four_and_then_sixteen() {
    let cat = shape(&cells("copycat", 0));
    for (step, copies) in [(16, 4), (48, 16)] {
        let cats = Vec::from_iter(ships(cells("copycat", step)).iter().map(shape));
        assert_eq!(cats, vec![cat.clone(); copies]);
    }
}

#[test]
fn rule_30_adds_a_row_each_step_and_has_stripes_on_the_left() {
    assert_eq!(cells("rule30", 0).len(), 1);
    let triangle = shape(&cells("rule30", 100));
    assert_eq!(triangle.keys().map(|&[_, y]| y).max(), Some(100));
    let is_alive = |x, y| triangle.contains_key(&[100 + x, y]);
    let middle = String::from_iter((0..16).map(|y| if is_alive(0, y) { '1' } else { '0' }));
    assert_eq!(middle, "1101110011000101");
    let left_edge = |y: i64| Vec::from_iter((0..20).map(|x| is_alive(x - y, y)));
    assert!((50..=96).all(|y| left_edge(y) == left_edge(y + 4)));
}

#[test]
fn the_geese_fly_at_half_the_speed_of_light_in_a_sky_that_looks_empty() {
    assert_eq!(cells("geese", 2), moved(&cells("geese", 0), [1, -1]));
    assert!(world("geese", 1).population() < 100);
    assert_eq!(fate("geese"), "period 432 from step 0");
}

#[test]
fn the_bloom_fades_through_22_states() {
    let states = BTreeSet::from_iter(cells("bloom", 90).into_values());
    assert_eq!(states, (1..=23).collect());
    assert!(world("bloom", 2000).population() > 5000);
}

#[test]
fn the_bugs_race_at_four_speeds() {
    let (bugs, later) = (ships(cells("bugRace", 0)), cells("bugRace", 60));
    assert_eq!(bugs.len(), 4);
    let Rect { x: left, width, .. } = world("bugRace", 0).extent();
    for (bug, (cells, steps)) in bugs.iter().zip([(1, 1), (5, 6), (4, 5), (2, 3)]) {
        let along = |x: i64| (x - left + 60 * cells / steps) % width as i64 + left;
        assert!(holds(&later, &mapped(bug, |[x, y]| [along(x), y])), "{cells}c/{steps}");
    }
    assert_eq!(fate("bugRace"), "period 3600 from step 0");
}

#[test]
fn the_lace_is_born_on_two_spans_of_counts_in_a_disc() {
    let square = (-4..=4).flat_map(|x| (-4..=4).map(move |y| [x, y]));
    let disc: Vec<[i64; 2]> = square.filter(|[x, y]| (1..=20).contains(&(x * x + y * y))).collect();
    assert_eq!(disc.len(), 68);
    let (before, after) = (cells("lace", 60), cells("lace", 61));
    let births = after.keys().filter(|place| !before.contains_key(*place));
    let counts = births.map(|[x, y]| {
        disc.iter().filter(|[right, down]| before.contains_key(&[x + right, y + down])).count()
    });
    assert_eq!(BTreeSet::from_iter(counts), [12, 13, 24, 25, 26, 27, 28].into());
    assert!(world("lace", 2000).population() > 2000);
}

#[test]
fn the_seed_vanishes_and_leaves_its_footprint() {
    let (seed, footprint) = (cells("footprint", 0), cells("footprint", 175));
    assert_eq!(seed.len(), 17);
    assert_eq!(fate("footprint"), "died at step 175");
    let lived = (0..175).flat_map(|step| cells("footprint", step)).filter(|(_, it)| it % 2 == 1);
    assert!(Cells::from_iter(lived).keys().eq(footprint.keys()));
    assert!(footprint.iter().filter(|&(_, &it)| it == 4).map(|(place, _)| place).eq(seed.keys()));
}

#[test]
fn the_ships_keep_their_colours_and_show_the_whole_word() {
    const HIDDEN: u8 = 24;
    const SHOWN: u8 = 18;
    assert_eq!(world("invisibleInk", 0).states().len(), 26);
    let mut expected = cells("invisibleInk", 0);
    assert_eq!([17, 19, 21, 25].map(|colour| count(&expected, colour)), [9; 4]);
    assert!(count(&expected, HIDDEN) > 0 && count(&expected, SHOWN) == 0);
    expected.values_mut().filter(|state| **state == HIDDEN).for_each(|state| *state = SHOWN);
    assert_eq!(cells("invisibleInk", 208), expected);
}

#[test]
fn the_gate_passes_an_electron_that_comes_alone() {
    const HEAD: u8 = 1;
    let wires = cells("exclusiveOr", 0);
    let heads_at = |[x, y]: [i64; 2]| {
        let mut timeline = open("exclusiveOr");
        Vec::from_iter((90..180).filter(|&step| timeline.go_to(step).unwrap().cell(x, y) == HEAD))
    };
    let top = *wires.keys().min_by_key(|[_, y]| y).unwrap();
    let bottom = *wires.keys().max_by_key(|[_, y]| y).unwrap();
    let gaps = |steps: Vec<u64>| Vec::from_iter(steps.windows(2).map(|pair| pair[1] - pair[0]));
    assert_eq!(gaps(heads_at(top)), [18; 4]);
    assert_eq!(gaps(heads_at(bottom)), [30; 2]);

    // The clocks agree once in 90 steps, and that is the beat that is missing.
    let output = BTreeSet::from_iter(heads_at(*wires.keys().max().unwrap()));
    assert_eq!(output.len(), 6);
    let beats = |from: u64| [18, 30, 36, 54, 60, 72].map(|beat| 90 + (from + beat) % 90);
    assert!((0..90).any(|from| output == beats(from).into()));
    assert!(fate("exclusiveOr").starts_with("period 90 "));
}

#[test]
fn six_cells_start_a_brainstorm() {
    assert_eq!(world("brainstorm", 0).population(), 6);
    assert_eq!(world("brainstorm", 0).states().len(), 3);
    assert!([150, 2000].iter().all(|&step| world("brainstorm", step).population() > 1000));
}

#[test]
fn the_ant_starts_its_road_after_some_10_000_steps() {
    assert_eq!(world("ant", 0).states().len(), 10);
    let ant = |step| cells("ant", step).into_iter().filter(|&(_, state)| state > 1).collect();
    let is_on_the_road = |step: u64| moved(&ant(step), [-2, 2]) == ant(step + 104);
    assert!(![9000, 9500, 9900].into_iter().any(is_on_the_road));
    assert!([10_000, 10_500, 11_000, 20_000].into_iter().all(is_on_the_road));
}

#[test]
fn the_klein_bottle_mirrors_what_goes_round_it() {
    let letter = cells("kleinBottle", 0);
    assert_eq!(ships(letter.clone()).len(), 8);
    assert!(holds(&cells("kleinBottle", 4), &moved(&letter, [0, -2])));
    assert_eq!(shape(&cells("kleinBottle", 112)), shape(&mapped(&letter, |[x, y]| [-x, y])));
    assert_eq!(fate("kleinBottle"), "period 224 from step 0");
}
