//! A rulebook in plain sentences, for students who are to implement it.

use super::{Action, Material, Place, RING, Rule, Rulebook, Test};

/// A part of a hand-out.
#[derive(Debug, PartialEq, Eq)]
pub struct Section {
    /// Its title.
    pub heading: String,
    /// What comes before its list.
    pub paragraphs: Vec<String>,
    /// A list, numbered from 1.
    pub items: Vec<String>,
    /// Lines to show as they are, after the list.
    pub code: String,
}

/// All that it takes to reach the same cells: the step, the dice if any, and each material's rules.
pub fn handout(book: &Rulebook) -> Vec<Section> {
    let materials =
        book.materials().iter().enumerate().map(|(number, it)| material(book, number, it));
    [step(book)].into_iter().chain(book.needs_dice().then(|| dice(book))).chain(materials).collect()
}

fn section(heading: &str, paragraphs: &[&str], items: Vec<String>) -> Section {
    let paragraphs = paragraphs.iter().map(|it| (*it).into()).collect();
    Section { heading: heading.into(), paragraphs, items, code: String::new() }
}

fn step(book: &Rulebook) -> Section {
    let background = &book.materials()[0].name;
    let order = if book.alternates() {
        "Go through a row from left to right if tick + row is even, and from right to left if it is odd."
    } else {
        "Go through each row from left to right."
    };
    let mut items = vec![
        format!("Fire the emitters, in the order of the file. Each puts its material in its cell, if that is {background}."),
        format!("Visit the rows from the bottom up, changing the grid in place. {order}"),
        "A cell that a rule has written in this step takes no turn, though other rules still see it and may write it. A swap writes both of its cells. A cell that an emitter has filled does take its turn.".into(),
        "In its turn, a cell follows the first of its material's rules that applies, and no other. If none does, it stays.".into(),
    ];
    let mut paragraphs = vec![
        "Rows and columns count from 0, and row 0 is the top. A test of a place outside the grid always fails, even one with “not”.",
    ];
    if book.alternates() || book.needs_dice() {
        paragraphs.push("The world has a tick, which starts at its seed, or at 0 if it has none.");
        items.push("Add 1 to the tick.".into());
    }
    section("A step", &paragraphs, items)
}

fn dice(book: &Rulebook) -> Section {
    let rules = || book.materials().iter().flat_map(|material| &material.rules);
    let places = || rules().flat_map(|rule| &rule.tests).map(|test| test.place);
    let uses = [
        (
            places().any(|place| place.needs_dice() && place != Place::Around),
            "The chosen side is the right if dice is odd, and the left if it is even.",
        ),
        (
            places().any(|place| place == Place::Around),
            "The chosen neighbour is number (dice >> 1) & 7, where 0 to 7 are above-left, above, above-right, left, right, below-left, below and below-right.",
        ),
        (
            rules().any(|rule| rule.one_in > 1),
            "The chance of 1 in N of rule number k comes up when mix(dice + k) * N < 2^32. That product alone is in 64 bits.",
        ),
    ];
    let opening = "Each turn has its own dice, which depend only on the tick and the cell. All arithmetic is unsigned, in 32 bits, and wraps.";
    let items = uses.iter().filter(|(is_used, _)| *is_used).map(|(_, words)| (*words).into());
    let code = "mix(x):\n  x ^= x >> 16;  x *= 0x7feb352d;\n  x ^= x >> 15;  x *= 0x846ca68b;\n  x ^= x >> 16;  return x\n\ndice = mix(mix(tick) + row * 65536 + col)";
    Section { code: code.into(), ..section("The dice", &[opening], items.collect()) }
}

fn material(book: &Rulebook, number: usize, material: &Material) -> Section {
    let heading = format!("{}, written {}", material.name, char::from(material.symbol));
    let paragraphs: &[&str] = match number {
        0 => &["This is the background. It has no rules."],
        _ if material.rules.is_empty() => &["It has no rules, and does nothing in its turn."],
        _ => &[],
    };
    section(&heading, paragraphs, material.rules.iter().map(|it| sentence(book, it)).collect())
}

fn sentence(book: &Rulebook, rule: &Rule) -> String {
    let mut conditions = Vec::from_iter(rule.tests.iter().map(|test| condition(book, test)));
    if rule.one_in > 1 {
        conditions.push(format!("a chance of 1 in {} comes up", rule.one_in));
    }
    let name = |material: u8| &book.materials()[usize::from(material)].name;
    let target = match rule.tests.first().map(|test| test.place) {
        Some(Place::Any) if rule.tests.len() == 1 => "every such neighbour".into(),
        Some(Place::Any) => "every neighbour that passes the first test".into(),
        Some(place) if rule.tests.len() > 1 => where_is(place),
        _ => "that cell".into(),
    };
    let deed = match rule.action {
        Action::Stay | Action::Change { targets: None, itself: None } => "stay".into(),
        Action::Swap { reach: 1 } => format!("swap with {target}"),
        Action::Swap { reach } => format!(
            "start at {target}, go on in that direction while the next cell passes the same test, \
             to at most {reach} cells from here, and swap with the last"
        ),
        Action::Change { targets, itself } => {
            let made = targets.map(|it| format!("turn {target} into {}", name(it)));
            let deeds = made.into_iter().chain(itself.map(|it| format!("become {}", name(it))));
            Vec::from_iter(deeds).join(", and ")
        }
    };
    if conditions.is_empty() {
        format!("Always {deed}.")
    } else {
        format!("If {}, then {deed}.", conditions.join(", and "))
    }
}

fn condition(book: &Rulebook, test: &Test) -> String {
    let listed = (0..).zip(book.materials()).filter(|(it, _)| test.passes(*it) != test.is_negated);
    let names = Vec::from_iter(listed.map(|(_, material)| material.name.as_str()));
    let (last, others) = names.split_last().expect("a test names a material");
    let what = match (test.is_negated, others.join(", ")) {
        (false, others) if others.is_empty() => (*last).into(),
        (false, others) => format!("{others} or {last}"),
        (true, others) if others.is_empty() => format!("not {last}"),
        (true, others) => format!("none of {others} and {last}"),
    };
    format!("{} is {what}", where_is(test.place))
}

fn where_is(place: Place) -> String {
    let Place::Neighbor([left, right]) = place else {
        return if place == Place::Any {
            "any of the eight neighbours"
        } else {
            "the chosen neighbour"
        }
        .into();
    };
    let [down, across] = RING[usize::from(right)];
    let height = ["above", "", "below"][(down + 1) as usize];
    let sides = if left == right {
        ["the left", "", "the right"]
    } else {
        ["the other side", "", "the chosen side"]
    };
    match (height, sides[(across + 1) as usize]) {
        (_, "") => format!("the cell {height}"),
        ("", side) => format!("the cell to {side}"),
        (_, side) => format!("the cell {height} and to {side}"),
    }
}
