//! Soups run to the same cells as in `bgolly`, in every family and on every grid that it has.

use crate::bgolly::{self, Algorithm, Bgolly, RULES};
use crate::dice::Dice;
use crate::{open, random_rules, random_tables};
use sandbox_core::life::AnyRule;
use std::fs;

/// `w` and `h` stand for the sides, and `s` for a shift.
const GRIDS: [&str; 18] = [
    "", ":Pw,h", ":Tw,h", "", ":Tw+s,h", ":Tw-s,h", ":Tw,h+s", ":Tw,h-s", ":T0,h", ":Tw,0",
    ":P0,h", ":Pw,0", ":Kw*,h", ":Kw,h*", ":Kw*+1,h", ":Kw,h*+1", ":Cw,h", ":Sw",
];

struct Trial {
    bgolly: Bgolly,
    algorithm: Algorithm,
    dice: Dice,
    grids: Vec<&'static str>,
    shortest_side: usize,
    soups: usize,
    /// The soups that neither died nor stood still.
    telling: usize,
}

impl Trial {
    fn new(test: &str, algorithm: Algorithm) -> Self {
        let (bgolly, dice) = (Bgolly::new(test), Dice(test.bytes().map(u64::from).sum()));
        let grids = GRIDS.into();
        Self { bgolly, algorithm, dice, grids, shortest_side: 2, soups: 0, telling: 0 }
    }

    /// Compares a soup under a rule, or under the text of a table, on the next of the grids.
    fn compare(&mut self, rule: &str) {
        let (name, table) = AnyRule::name_in(rule).map_or((rule, ""), |name| (name, rule));
        if !table.is_empty() {
            self.bgolly.add_table(table);
        }
        let empty = open(&format!("x = 0, y = 0, rule = {name}\n!\n{table}"));
        let (text, generation) = self.soup(name, empty.start().states().len());
        let (start, steps) = (open(&format!("{text}{table}")), 1 + self.dice.below(24) as u64);
        let mut ours = start.start().clone();
        ours.advance(steps).unwrap();
        assert!(
            self.bgolly.agrees(self.algorithm, &text, generation + u128::from(steps), &ours),
            "after {steps} steps of\n{text}{table}"
        );
        self.soups += 1;
        self.telling += usize::from(ours.population() > 0 && ours != *start.start());
    }

    /// RLE that fills its grid, so that every edge and corner counts, and its generation.
    fn soup(&mut self, rule: &str, states: usize) -> (String, u128) {
        let (dice, grid) = (&mut self.dice, self.grids[self.soups % self.grids.len()]);
        let [width, height] = [80, 30].map(|most| self.shortest_side + dice.below(most));
        let [width, height] = if grid == ":Sw" { [height; 2] } else { [width, height] };
        let [x, y] = [('w', width), ('h', height)].map(|(letter, side)| {
            let is_bounded = grid.contains(letter) || grid == ":Sw";
            if is_bounded { -(side as i64 / 2) } else { dice.below(200) as i64 - 100 }
        });
        let grid = [('w', width), ('h', height), ('s', 1 + dice.below(40))]
            .iter()
            .fold(grid.to_string(), |grid, (letter, it)| grid.replace(*letter, &it.to_string()));
        let generation = dice.below(4) as u128;
        let mut text = format!(
            "#CXRLE Pos={x},{y} Gen={generation}\nx = {width}, y = {height}, rule = {rule}{grid}\n"
        );
        for _ in 0..height {
            text.extend((0..width).map(|_| {
                let any = dice.below(states);
                item(dice.pick(&[0, 0, 1, any]), states)
            }));
            text += "$\n";
        }
        (text + "!\n", generation)
    }

    /// Dead and frozen soups would agree under almost any fault.
    fn finish(self) {
        assert!(self.telling * 3 > self.soups * 2, "only {} of {}", self.telling, self.soups);
    }
}

fn item(state: usize, states: usize) -> String {
    let letter = |first: u8, at: usize| char::from(first + at as u8);
    match state {
        _ if states == 2 => ["b", "o"][state].into(),
        0 => ".".into(),
        1..=24 => letter(b'A', state - 1).into(),
        _ => format!("{}{}", letter(b'p', (state - 25) / 24), letter(b'A', (state - 1) % 24)),
    }
}

/// So many random rules on each grid.
fn on_every_grid(test: &str, algorithm: Algorithm, rules: usize, rule: fn(&mut Dice) -> String) {
    if bgolly::is_missing(test) {
        return;
    }
    let mut trial = Trial::new(test, algorithm);
    for _ in 0..rules * trial.grids.len() {
        let rule = rule(&mut trial.dice);
        trial.compare(&rule);
    }
    trial.finish();
}

#[test]
fn totalistic_rules() {
    on_every_grid("totalistic", Algorithm::HashLife, 3, random_rules::totalistic);
}

#[test]
fn hexagonal_and_von_neumann_rules() {
    on_every_grid("hexagonal", Algorithm::HashLife, 3, random_rules::hexagonal_or_von_neumann);
}

#[test]
fn isotropic_rules() {
    on_every_grid("isotropic", Algorithm::HashLife, 3, random_rules::isotropic);
}

#[test]
fn map_rules() {
    on_every_grid("map", Algorithm::HashLife, 4, random_rules::map);
}

#[test]
fn wolframs_rules() {
    on_every_grid("wolfram", Algorithm::HashLife, 2, random_rules::wolfram);
}

#[test]
fn rules_with_b0_from_odd_and_even_generations() {
    on_every_grid("b0", Algorithm::QuickLife, 8, random_rules::b0);
}

#[test]
fn generations_rules() {
    on_every_grid("generations", Algorithm::Generations, 5, random_rules::generations);
}

#[test]
fn rule_trees() {
    on_every_grid("trees", Algorithm::RuleLoader, 3, random_tables::tree);
}

#[test]
fn larger_than_life_on_the_grids_that_golly_has_for_it() {
    if bgolly::is_missing("larger") {
        return;
    }
    let mut trial = Trial::new("larger", Algorithm::LargerThanLife);
    (trial.grids, trial.shortest_side) = (GRIDS[..3].into(), 14);
    for _ in 0..120 {
        let rule = random_rules::larger_than_life(&mut trial.dice);
        trial.compare(&rule);
    }
    trial.finish();
}

#[test]
fn rule_tables_of_every_neighbourhood_and_symmetry() {
    if bgolly::is_missing("tables") {
        return;
    }
    let mut trial = Trial::new("tables", Algorithm::RuleLoader);
    for symmetry in random_tables::symmetries().flat_map(|symmetry| [symmetry; 5]) {
        let table = random_tables::table(&mut trial.dice, symmetry);
        trial.compare(&table);
    }
    trial.finish();
}

/// We are given only the name, and Golly its own table. Most cells of a soup of ants collide.
#[test]
fn the_rules_that_we_come_with_are_gollys_tables_of_those_names() {
    if bgolly::is_missing_with("shipped", RULES) {
        return;
    }
    for name in ["LifeHistory", "WireWorld", "BriansBrain", "Langtons-Ant"] {
        let mut trial = Trial::new(name, Algorithm::RuleLoader);
        trial.bgolly.add_table(&fs::read_to_string(format!("{RULES}/{name}.rule")).unwrap());
        (0..2 * trial.grids.len()).for_each(|_| trial.compare(name));
        trial.finish();
    }
}
