//! Random rules in each notation that Golly 3.3 has.

use crate::dice::Dice;

const SHAPES: [(&str, &str); 3] = [("", "12345678"), ("H", "123456"), ("V", "1234")];
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Birth without 0, survival, and the neighbourhood's letter.
fn counts(
    dice: &mut Dice,
    (letter, digits): (&'static str, &str),
) -> (String, String, &'static str) {
    (dice.some_of(digits), dice.some_of(&format!("0{digits}")), letter)
}

pub(crate) fn totalistic(dice: &mut Dice) -> String {
    let (birth, survival, _) = counts(dice, SHAPES[0]);
    format!("B{birth}/S{survival}")
}

pub(crate) fn hexagonal_or_von_neumann(dice: &mut Dice) -> String {
    let shape = dice.pick(&SHAPES[1..]);
    let (birth, survival, letter) = counts(dice, shape);
    format!("B{birth}/S{survival}{letter}")
}

/// One half of a rule in Hensel's notation.
fn arrangements(dice: &mut Dice, lowest: usize) -> String {
    let letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"];
    let each = (lowest..=8).filter_map(|count| {
        let some = dice.some_of(letters[count.min(8 - count)]);
        let minus = if !some.is_empty() && dice.one_in(3) { "-" } else { "" };
        (!dice.one_in(3)).then(|| format!("{count}{minus}{some}"))
    });
    each.collect()
}

pub(crate) fn isotropic(dice: &mut Dice) -> String {
    format!("B{}/S{}", arrangements(dice, 1), arrangements(dice, 0))
}

/// Its first bit is B0.
fn map_from(dice: &mut Dice, has_b0: bool) -> String {
    let first = BASE64[dice.below(32) + 32 * usize::from(has_b0)];
    let middle = Vec::from_iter((0..dice.pick(&[84, 20, 4])).map(|_| dice.pick(BASE64)));
    let last = dice.pick(b"AQgw");
    format!("MAP{}", String::from_utf8([&[first], &middle[..], &[last]].concat()).unwrap())
}

pub(crate) fn map(dice: &mut Dice) -> String {
    map_from(dice, false)
}

pub(crate) fn wolfram(dice: &mut Dice) -> String {
    format!("W{}", 2 * dice.below(128))
}

/// In half of them a cell survives among all its neighbours, and so the background does not blink.
pub(crate) fn b0(dice: &mut Dice) -> String {
    let shape = dice.pick(&SHAPES);
    let (birth, survival, letter) = counts(dice, shape);
    match dice.below(5) {
        0 => map_from(dice, true),
        1 => format!("B0{}/S{}", arrangements(dice, 1), arrangements(dice, 0)),
        _ => format!("B0{birth}/S{survival}{letter}"),
    }
}

pub(crate) fn generations(dice: &mut Dice) -> String {
    let (shape, states) = (dice.pick(&SHAPES), dice.pick(&[3, 4, 7, 26, 256]));
    let (birth, survival, letter) = counts(dice, shape);
    match dice.below(5) {
        0 => format!("{}/{states}", map(dice)),
        1 => format!("{}/{}/{states}", arrangements(dice, 0), arrangements(dice, 1)),
        _ => format!("{survival}/{birth}/{states}{letter}"),
    }
}

/// The intervals are around the counts in a soup, so that it neither dies nor fills at once.
pub(crate) fn larger_than_life(dice: &mut Dice) -> String {
    let (range, shape) = (1 + dice.below(7), dice.pick(&['M', 'N', 'C']));
    let diamond = 2 * range * (range + 1);
    let neighbors = if shape == 'N' { diamond } else { diamond * 3 / 2 };
    let [survival, birth] = [0, 1].map(|lowest| {
        let low = lowest + dice.below(neighbors / 3 + 1);
        format!("{low}..{}", low + dice.below(neighbors / 2))
    });
    let (states, middle) = (dice.pick(&[0, 0, 2, 3, 5, 255]), dice.below(2));
    format!("R{range},C{states},M{middle},S{survival},B{birth},N{shape}")
}
