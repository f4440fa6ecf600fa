//! Well-known rules, by family. The B/S ones are [`Rule::NAMED`](crate::life::Rule::NAMED).

use super::AnyRule;
use crate::life::rule::letters_of;

/// A rule's name, and its spelling.
pub type Known = (&'static str, &'static str);

/// Each family beyond B/S, with its well-known rules.
pub const FAMILIES: &[(&str, &[Known])] = &[
    (
        "Isotropic",
        &[
            ("Just Friends", "B2-a/S12"),
            ("tlife", "B3/S2-i34q"),
            ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
        ],
    ),
    (
        "Hexagonal and von Neumann",
        &[
            ("Hexagonal Life", "B2/S34H"),
            ("Hexagonal Fredkin", "B135/S135H"),
            ("Fredkin", "B13/S13V"),
        ],
    ),
    ("Wolfram", &[("Rule 30", "W30"), ("Rule 90", "W90"), ("Rule 110", "W110")]),
    ("B0", &[("AntiLife", "B0123478/S01234678")]),
    (
        "Generations",
        &[
            ("Star Wars", "345/2/4"),
            ("Frogs", "12/34/3"),
            ("Fireworks", "2/13/21"),
            ("Bloomerang", "234/34678/24"),
            ("Lava", "12345/45678/8"),
        ],
    ),
    (
        "Larger than Life",
        &[
            ("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
            ("Majority", "R4,C0,M1,S41..81,B41..81,NM"),
            ("Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
            ("Globe", "R8,C0,M0,S163..223,B74..252,NM"),
        ],
    ),
    ("History and Super", &[("LifeHistory", "LifeHistory"), ("LifeSuper", "LifeSuper")]),
    (
        "Rule tables",
        &[
            ("WireWorld", "WireWorld"),
            ("Brian's Brain", "BriansBrain"),
            ("Langton's ant", "Langtons-Ant"),
        ],
    ),
];

const TABLES: [(&str, &str); 3] = [
    ("WireWorld", include_str!("../../../tables/WireWorld.rule")),
    ("BriansBrain", include_str!("../../../tables/BriansBrain.rule")),
    ("Langtons-Ant", include_str!("../../../tables/Langtons-Ant.rule")),
];

fn all() -> impl Iterator<Item = &'static Known> {
    FAMILIES.iter().flat_map(|(_, rules)| *rules)
}

pub(super) fn is_conways(name: &str) -> bool {
    ["conway", "gameoflife"].contains(&&*letters_of(name))
}

pub(super) fn known_as(name: &str) -> Option<AnyRule> {
    let letters = |name: &str| letters_of(name).replace(['\'', '’'], "");
    let (_, spelling) = all().find(|(known, _)| letters(known) == letters(name))?;
    AnyRule::shipped(spelling).or_else(|| AnyRule::spelled(spelling).ok())
}

impl AnyRule {
    /// The table of this name that comes with Sandbox.
    pub(crate) fn shipped(name: &str) -> Option<Self> {
        let (_, text) = TABLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Self::from_table(text).ok()
    }

    /// Whether it is a table that neither Sandbox nor Golly comes with.
    pub(crate) fn is_own_table(&self) -> bool {
        self.text().is_some_and(|text| TABLES.iter().all(|(_, shipped)| *shipped != text))
    }

    /// What it is called, if it is well known.
    pub fn name(&self) -> Option<&'static str> {
        let known =
            all().find(|(_, spelling)| *spelling == self.0.spelling && !self.is_own_table());
        known.map(|(name, _)| *name).or_else(|| self.life_like()?.name())
    }
}
