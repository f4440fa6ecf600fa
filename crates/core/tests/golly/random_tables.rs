//! Random `.rule` files, none of which fills empty space.

use crate::dice::Dice;

/// Each neighbourhood, with its number of neighbours and its symmetries.
const NEIGHBORHOODS: [(&str, usize, &str); 4] = [
    ("vonNeumann", 4, "none rotate4 rotate4reflect reflect_horizontal permute"),
    ("Moore", 8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"),
    ("hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"),
    ("oneDimensional", 2, "none reflect permute"),
];

pub(crate) type Symmetry = (&'static str, usize, &'static str);

/// Every neighbourhood with every one of its symmetries.
pub(crate) fn symmetries() -> impl Iterator<Item = Symmetry> {
    let each =
        |(name, neighbors, all): Symmetry| all.split(' ').map(move |it| (name, neighbors, it));
    NEIGHBORHOODS.into_iter().flat_map(each)
}

fn joined(numbers: impl Iterator<Item = usize>, between: &str) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join(between)
}

pub(crate) fn table(dice: &mut Dice, (neighborhood, neighbors, symmetry): Symmetry) -> String {
    let states = 2 + dice.below(3);
    let mut text = format!(
        "@RULE Random\n@TABLE\nn_states:{states}\nneighborhood:{neighborhood}\nsymmetries:{symmetry}\n"
    );
    // Golly takes a line without commas only before the first variable.
    text += &format!("{}\n", "0".repeat(neighbors + 2));
    let names = ["q", "a", "Z", "b2", "b10", "k", "c", "m", "x"];
    for name in names {
        let first = dice.below(states);
        let some = (0..states).filter(|at| *at == 0 || !dice.one_in(5));
        text += &format!("var {name}={{{}}}\n", joined(some.map(|at| (first + at) % states), ","));
    }
    for _ in 0..if symmetry == "permute" { 5 } else { 14 } {
        // A variable that comes twice in a line is bound.
        let mut words = Vec::from_iter((0..=neighbors).map(|at| match dice.below(6) {
            0 => dice.below(states).to_string(),
            1 => dice.pick(&names).into(),
            _ => names[at].into(),
        }));
        let copied = words[dice.below(words.len())].clone();
        words.push(if dice.one_in(2) { copied } else { dice.below(states).to_string() });
        text += &format!("{}\n", words.join(","));
    }
    text
}

/// At each depth the first node is the one that empty space leads to.
pub(crate) fn tree(dice: &mut Dice) -> String {
    const WIDTH: usize = 6;
    let (states, neighbors) = (dice.pick(&[2, 3, 5, 30]), dice.pick(&[4, 8]));
    let nodes = WIDTH * neighbors + 1;
    let mut text = format!(
        "@RULE Random\n@TREE\nnum_states={states}\nnum_neighbors={neighbors}\nnum_nodes={nodes}\n"
    );
    for node in 0..nodes {
        let depth = 1 + node / WIDTH;
        let (first, choices) = if depth == 1 { (0, states) } else { ((depth - 2) * WIDTH, WIDTH) };
        let branch =
            |state| first + if state + node % WIDTH == 0 { 0 } else { dice.below(choices) };
        text += &format!("{depth} {}\n", joined((0..states).map(branch), " "));
    }
    text
}
