//! Which numbers of live neighbours give birth to a cell, and which keep it alive.

use crate::Error;
use std::fmt;
use std::str::FromStr;

/// A Life-like rule, such as `B3/S23`. It parses from every common spelling.
///
/// ```
/// use sandbox_core::life::Rule;
///
/// assert_eq!("23/36".parse::<Rule>()?.to_string(), "B36/S23");
/// assert_eq!("23/36".parse::<Rule>()?.name(), Some("HighLife"));
/// # Ok::<(), sandbox_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: Counts,
    survival: Counts,
}

/// A set of numbers from 0 to 8, a bit for each.
type Counts = u16;

impl Rule {
    /// Conway's rule.
    pub const LIFE: Self = Self::of("3", "23");

    /// The well-known rules, by name.
    pub const NAMED: &[(&str, Self)] = &[
        ("Life", Self::LIFE),
        ("HighLife", Self::of("36", "23")),
        ("Seeds", Self::of("2", "")),
        ("Day & Night", Self::of("3678", "34678")),
        ("Life without Death", Self::of("3", "012345678")),
        ("Maze", Self::of("3", "12345")),
        ("Mazectric", Self::of("3", "1234")),
        ("Coral", Self::of("3", "45678")),
        ("Diamoeba", Self::of("35678", "5678")),
        ("Anneal", Self::of("4678", "35678")),
        ("2x2", Self::of("36", "125")),
        ("34 Life", Self::of("34", "34")),
        ("Morley", Self::of("368", "245")),
        ("DryLife", Self::of("37", "23")),
        ("Pedestrian Life", Self::of("38", "23")),
        ("Replicator", Self::of("1357", "1357")),
    ];

    const fn of(birth: &str, survival: &str) -> Self {
        Self { birth: counts(birth).unwrap(), survival: counts(survival).unwrap() }
    }

    /// More than any rule's [number](Self::number).
    pub(super) const COUNT: u32 = 1 << 18;

    /// The rule with a bit for each count, unless it has B0.
    pub(super) fn of_counts(birth: Counts, survival: Counts) -> Option<Self> {
        (birth & 1 == 0).then_some(Self { birth, survival })
    }

    pub(super) fn number(self) -> u32 {
        u32::from(self.birth) << 9 | u32::from(self.survival)
    }

    pub(super) fn numbered(number: u32) -> Option<Self> {
        (number < Self::COUNT)
            .then_some(Self { birth: (number >> 9) as Counts, survival: number as Counts & 511 })
    }

    /// Whether a cell with so many live neighbours is alive after the step.
    pub const fn will_live(self, alive: bool, neighbors: u8) -> bool {
        let counts = if alive { self.survival } else { self.birth };
        counts.unbounded_shr(neighbors as u32) & 1 == 1
    }

    /// The rule's name, if it is among the [well-known ones](Self::NAMED).
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, rule)| *rule == self).map(|(name, _)| *name)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

const fn counts(digits: &str) -> Option<Counts> {
    let (mut counts, mut rest) = (0, digits.as_bytes());
    while let [digit @ b'0'..=b'8', after @ ..] = rest {
        (counts, rest) = (counts | 1 << (*digit - b'0'), after);
    }
    if rest.is_empty() { Some(counts) } else { None }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = letters_of(text);
        if let Some((_, rule)) = Self::NAMED.iter().find(|(known, _)| letters_of(known) == name) {
            return Ok(*rule);
        }
        let spelling = text.to_ascii_lowercase().replace(char::is_whitespace, "");
        let rule = birth_and_survival(&spelling).and_then(|(birth, survival)| {
            Some(Self { birth: counts(birth)?, survival: counts(survival)? })
        });
        let family = match rule {
            Some(rule) if !rule.will_live(false, 0) => return Ok(rule),
            Some(_) => "a rule with B0",
            None => family_of(&spelling),
        };
        Err(Error::UnsupportedRule { rule: text.trim().chars().take(80).collect(), family })
    }
}

/// A name without what people spell in several ways: `Day & Night`, `DayAndNight`, `daynight`.
pub(super) fn letters_of(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace("conway's", "").replace("and", "");
    name.replace([' ', '&', '-', '_'], "")
}

pub(super) fn birth_and_survival(spelling: &str) -> Option<(&str, &str)> {
    let (first, second) = spelling.split_once(['/', '_']).unwrap_or_else(|| {
        spelling.split_at(spelling.rfind(['b', 's']).filter(|at| *at > 0).unwrap_or(spelling.len()))
    });
    let unlettered = |half, letter| str::strip_prefix(half, letter).unwrap_or(half);
    if first.starts_with('b') || second.starts_with('s') {
        Some((unlettered(first, 'b'), unlettered(second, 's')))
    } else if first.starts_with('s') || spelling.contains('/') {
        // Bare digits put survival first.
        Some((unlettered(second, 'b'), unlettered(first, 's')))
    } else {
        None
    }
}

/// What a rule that we cannot run looks like, so that its refusal can name it.
fn family_of(spelling: &str) -> &'static str {
    let is_made_of = |letters: &str| {
        spelling.contains(|c: char| c.is_ascii_digit())
            && spelling.chars().all(|c| matches!(c, '0'..='8' | '/' | '_') || letters.contains(c))
    };
    match spelling.as_bytes() {
        [b'r', b'0'..=b'9', ..] if spelling.contains(',') => "Larger than Life",
        [b'g', b'0'..=b'9', ..] => "a Generations rule",
        _ if spelling.matches('/').count() == 2 => "a Generations rule",
        [.., b'h'] if is_made_of("bsh") => "a hexagonal rule",
        [.., b'v'] if is_made_of("bsv") => "a von Neumann rule",
        _ if is_made_of("bs-cekainyqjrtwz") && !is_made_of("bs") => "an isotropic rule",
        [b'b' | b's' | b'0'..=b'9' | b'/', ..] if spelling.contains('9') => "a count above 8",
        _ => "a rule table or an unknown name",
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (letter, alive) in [("B", false), ("/S", true)] {
            f.write_str(letter)?;
            (0..=8).filter(|n| self.will_live(alive, *n)).try_for_each(|n| write!(f, "{n}"))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
