//! Holds every engine equal to the rules' plain definitions, in every family and on every grid.

use super::{AnyRule, Edges, Expanse, Grid, Surface, regrid};
use crate::automaton::{Automaton, Window};
use crate::bits::levels;
use crate::testing::{Dice, seeded};
use crate::{Edit, Rect, Run, World};
use proptest::prelude::*;
use std::collections::BTreeMap;

/// By row and column, in Golly's coordinates.
type Cells = BTreeMap<(i64, i64), u8>;

fn some_of(dice: &mut Dice, items: &str, quarters: usize) -> String {
    items.chars().filter(|_| dice.below(4) < quarters).collect()
}

fn isotropic(dice: &mut Dice, from: usize) -> String {
    let letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    let counts = Vec::from_iter((from..=8).filter(|_| dice.below(2) == 0));
    counts.iter().map(|n| format!("{n}{}", some_of(dice, letters[*n.min(&(8 - n))], 2))).collect()
}

fn table(dice: &mut Dice) -> String {
    let (neighborhood, neighbors, symmetries) = [
        ("vonNeumann", 4, "none rotate4 rotate4reflect reflect_horizontal permute"),
        (
            "Moore",
            8,
            "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
        ),
        ("hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"),
        ("oneDimensional", 2, "none reflect permute"),
    ][dice.below(4)];
    let (symmetries, states) = (Vec::from_iter(symmetries.split(' ')), 2 + dice.below(3));
    let mut text = format!(
        "@RULE Random\n@TABLE\nn_states:{states}\nneighborhood:{neighborhood}\nsymmetries:{}\n",
        symmetries[dice.below(symmetries.len())]
    );
    for name in "abcdefghijk".chars() {
        let some = (0..states).rev().filter(|state| *state == 1 || dice.below(4) > 0);
        text += &format!(
            "var {name}={{{}}}\n",
            Vec::from_iter(some.map(|it| it.to_string())).join(",")
        );
    }
    text += &format!("{}\n", "0".repeat(neighbors + 2));
    for _ in 0..12 {
        let mut words = Vec::from_iter((0..=neighbors).map(|_| match dice.below(4) {
            0 => dice.below(states).to_string(),
            _ => char::from(b'a' + dice.below(11) as u8).to_string(),
        }));
        words.push(if dice.below(3) == 0 {
            words[1].clone()
        } else {
            dice.below(states).to_string()
        });
        text += &format!("{}\n", words.join(","));
    }
    text
}

fn larger(dice: &mut Dice) -> String {
    let (range, shape) = (1 + dice.below(5), &"MNC2BD+X*#HA3"[dice.below(13)..][..1]);
    let states = [0, 0, 3, 70][dice.below(4)];
    let low = dice.below(range + 1).max(usize::from(states > 0));
    let (survival, birth) = (dice.below(range + 1), low + dice.below(range + 1));
    match dice.below(2) {
        0 => {
            format!("R{range},C{states},M1,S{survival}..{},B{low}..{birth},N{shape}", 3 * range + 1)
        }
        _ => {
            format!("R{range},C{states},S0,{}-{},B{low},{birth},N{shape}", survival + 1, 2 * range)
        }
    }
}

fn any_rule(dice: &mut Dice) -> AnyRule {
    let (shape, digits) = [("", "12345678"), ("H", "123456"), ("V", "1234")][dice.below(3)];
    let (birth, survival) = (some_of(dice, digits, 2), some_of(dice, &format!("0{digits}"), 2));
    let map = |dice: &mut Dice| {
        String::from_iter((0..85).map(|_| ['A', 'g', '7', '+', 'Q'][dice.below(5)]))
    };
    let spelling = match dice.below(12) {
        0 => format!("B{birth}/S{survival}{shape}"),
        1 => format!("B0{birth}/S{survival}{shape}"),
        2 => format!("B{}/S{}", isotropic(dice, 0), isotropic(dice, 0)),
        3 => format!("{survival}/{birth}/{}{shape}", [3, 5, 256][dice.below(3)]),
        4 => format!("{}/{}/4", isotropic(dice, 0), isotropic(dice, 1)),
        5 => format!("MAP{}A", map(dice)),
        6 => format!("B{birth}/S{survival}{shape}{}", ["History", "Super"][dice.below(2)]),
        7 => ["W110", "LifeSuper", "WireWorld", "Langtons-Ant"][dice.below(4)].into(),
        8 | 9 => larger(dice),
        _ => return AnyRule::from_table(&table(dice)).unwrap(),
    };
    AnyRule::typed(&spelling).unwrap()
}

fn any_grid(dice: &mut Dice) -> Grid {
    let (width, height) = (1 + dice.below(140), 1 + dice.below(24));
    let suffix = match dice.below(11) {
        0 => format!("P{width},{height}"),
        1 => format!("T{width},{height}"),
        2 => format!("T{width}+3,{height}"),
        3 => format!("T{width},{height}-2"),
        4 => format!("K{width}*+1,{height}"),
        5 => format!("K{width},{height}*"),
        6 => format!("C{width},{height}"),
        7 => format!("S{height}"),
        8 => format!("T0,{height}"),
        9 => format!("T{height},0"),
        _ => format!("P0,{height}"),
    };
    Grid::read(&suffix).unwrap()
}

fn soup(dice: &mut Dice, rule: &AnyRule, area: Rect) -> Cells {
    let places = area.rows().flat_map(|y| area.columns().map(move |x| (y, x)));
    let states = rule.states().len();
    let mut state = || [0, 0, 1, dice.below(states) as u8][dice.below(4)];
    places.map(|place| (place, state())).filter(|(_, state)| *state != 0).collect()
}

fn expanse(rule: &AnyRule, is_odd: bool, cells: &Cells) -> Expanse {
    let mut expanse = Expanse::new(rule.clone(), is_odd);
    let runs = cells.iter().map(|(&(y, x), &state)| Run { x, y, len: 1, state });
    expanse.paint(&Vec::from_iter(runs)).unwrap();
    expanse
}

fn cells_of(world: &World) -> Cells {
    let grid = world.life_setting().unwrap().1;
    let [left, top] = if grid.is_bounded() { grid.corner() } else { [0, 0] };
    let each = |run: Run| (run.x..run.end()).map(move |x| ((run.y + top, x + left), run.state));
    world.runs(world.extent()).unwrap().into_iter().flat_map(each).collect()
}

fn plainly(rule: &AnyRule, grid: Grid, mut is_odd: bool, cells: &Cells, steps: u64) -> Cells {
    let (mut cells, [left, top]) = (cells.clone(), grid.corner());
    for _ in 0..steps {
        let at = |x: i64, y: i64| {
            let found = grid.cell_at([x - left, y - top]);
            found.and_then(|[x, y]| cells.get(&(y + top, x + left))).copied().unwrap_or(0)
        };
        let each = cells.keys().map(|&(y, x)| Rect::spanning([x, y], [x, y]));
        let near = each.fold(Rect::default(), Rect::union).grown(rule.range() as u64);
        let side =
            |axis: usize, of_grid, of_near| if grid.size[axis] == 0 { of_near } else { of_grid };
        let places = side(1, grid.area().rows(), near.rows())
            .flat_map(|y| side(0, grid.area().columns(), near.columns()).map(move |x| (y, x)));
        let next = places
            .map(|(y, x)| ((y, x), rule.next(is_odd, &|right, down| at(x + right, y + down))));
        (cells, is_odd) = (next.filter(|(_, state)| *state != 0).collect(), !is_odd);
    }
    cells
}

fn tally(rule: &AnyRule, cells: &Cells) -> Vec<u128> {
    let counted = (0..).zip(rule.states()).filter(|(_, state)| state.is_counted);
    counted
        .map(|(number, _): (usize, _)| {
            cells.values().filter(|it| usize::from(**it) == number).count() as u128
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn leaps_are_plain_steps(seed: u64, is_odd: bool, x in -70..70i64, far in 0..50u32) {
        let dice = &mut Dice(seed);
        let rule = any_rule(dice);
        let start = soup(dice, &rule, Rect { x: x << far, y: -x, width: 14, height: 9 });
        let slowness = if rule.text().is_some() { 2 } else { rule.range() };
        let steps = 1 + dice.below(40 / slowness) as u64;
        let expected = plainly(&rule, Grid::default(), is_odd, &start, steps);
        for level in levels() {
            // A rule that is read again has no futures yet.
            let rule = rule.text().map_or_else(|| AnyRule::typed(&rule.to_string()), AnyRule::from_table).unwrap();
            let mut fast = expanse(&rule, is_odd, &start);
            for leap in [steps / 3, steps - steps / 3] {
                while !fast.try_leap(level, leap).unwrap() {}
            }
            prop_assert_eq!(fast.counts(), tally(&rule, &expected));
            prop_assert_eq!(&fast, &expanse(&rule, is_odd != (steps % 2 == 1), &expected), "{}", rule.text().unwrap_or(""));
            prop_assert_eq!(&cells_of(&fast.into()), &expected);
        }
    }

    #[test]
    fn every_grid_takes_plain_steps(seed: u64, is_odd: bool, steps in 1..7u64) {
        let dice = &mut Dice(seed);
        let (rule, grid) = (any_rule(dice), any_grid(dice));
        let area = grid.area().intersection(Rect { x: -70, y: -12, width: 140, height: 24 }).unwrap();
        let start = soup(dice, &rule, area);
        let (cells, expected) = (expanse(&rule, is_odd, &start), plainly(&rule, grid, is_odd, &start, steps));
        let mut world = regrid::laid(&cells, grid.corner(), grid);
        world.advance(steps).unwrap();
        prop_assert_eq!(&cells_of(&world), &expected, "{}:{}", rule, grid);
        prop_assert_eq!(world.automaton().counts(), tally(&rule, &expected));

        // A row or so at a time, in a copy of a copy.
        for level in levels().into_iter().filter(|_| grid.is_bounded()) {
            let mut surface = Surface::cut_from(&cells, grid.area(), grid);
            for step in 0..steps {
                while !surface.work(level, 200) {
                    surface = surface.clone();
                }
                if step == 2 {
                    surface = surface.clone();
                }
            }
            prop_assert_eq!(&cells_of(&surface.into()), &expected, "{}:{}", rule, grid);
        }
    }

    #[test]
    fn a_change_of_rule_or_grid_keeps_the_cells_that_it_can(seed: u64) {
        let dice = &mut Dice(seed);
        let (rule, other, grid) = (any_rule(dice), any_rule(dice), any_grid(dice));
        let start = soup(dice, &rule, Rect { x: -40, y: -9, width: 90, height: 20 });
        let mut world = World::from(expanse(&rule, false, &start));
        world.apply(&Edit::grid(grid.corner(), grid));
        world.apply(&Edit::rule(other.clone(), true));
        let kept = start.iter().filter(|((y, x), _)| grid.area().contains(*x, *y));
        let handed = kept.map(|(place, state)| (*place, rule.handed_to(&other, *state)));
        let expected = Cells::from_iter(handed.filter(|(_, state)| *state != 0));
        prop_assert_eq!(&cells_of(&world), &expected);
        world.apply(&Edit::Unbound);
        prop_assert_eq!(world, expanse(&other, true, &expected).into());
    }

    #[test]
    fn a_block_shows_a_living_cell_if_it_has_one(seed: u64, level in 0..8u32, is_bounded: bool) {
        let dice = &mut Dice(seed);
        let rule = AnyRule::typed(["LifeSuper", "2/13/21"][dice.below(2)]).unwrap();
        let mut cells = soup(dice, &rule, Rect { x: 0, y: 0, width: 75, height: 50 });
        cells.retain(|_, _| dice.below(1 << (2 * level)) < 2);
        let mut world = World::from(expanse(&rule, false, &cells));
        if is_bounded {
            world.apply(&Edit::grid([0, 0], Grid { size: [75, 50], edges: Edges::Cross }));
        }
        let [width, height] = [75, 50].map(|side: usize| side.div_ceil(1 << level));
        let mut blocks = vec![0; width * height];
        world.automaton().sample(&Window { level, x: 0, y: 0, width }, &mut blocks);
        for (at, block) in blocks.into_iter().enumerate() {
            let inside = cells.iter().filter(|((y, x), _)| (*y as usize >> level) * width + (*x as usize >> level) == at);
            let best = inside.map(|(_, state)| *state).min_by_key(|it| (!rule.states()[usize::from(*it)].is_counted, *it));
            prop_assert_eq!(block, best.unwrap_or(0));
        }
    }
}

#[test]
fn a_range_above_a_vectors_width_is_counted_rightly() {
    let rule = AnyRule::typed("R70,C3,M1,S20..45,B25..40,NC").unwrap();
    let start = soup(&mut Dice(3), &rule, Rect { x: 60, y: -5, width: 40, height: 3 });
    let mut world = World::from(expanse(&rule, false, &start));
    world.advance(1).unwrap();
    let at = |x, y| start.get(&(y, x)).copied().unwrap_or(0);
    let edge = Vec::from_iter(
        (-20..180).map(|x| rule.next(false, &|right, down| at(x + right, 40 + down))),
    );
    assert!(edge.contains(&1) && edge.contains(&0));
    assert_eq!(Vec::from_iter((-20..180).map(|x| world.cell(x, 40))), edge);
}
