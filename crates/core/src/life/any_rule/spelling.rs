//! From the ways in which people write a rule to the one in which Golly does.

use super::nearest::{MIDDLE, Nearest, Nine, Shape};
use super::{AnyRule, Background, Family, Marks, hensel, larger_spelling, named};
use crate::life::Rule;
use crate::life::rule::birth_and_survival;
use crate::text::Problem;
use crate::text::problem::quote;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

pub(super) const STATES: &str = "the number of states is from 2 to the limit of 256";
/// Above that of any rule with a range of 500 and a drawn neighbourhood.
const MAX_BYTES: usize = 1 << 19;
const BUILT_INTO_GOLLY: [&str; 3] = ["jvn29", "nobili32", "hutton32"];

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Why a text is refused, or `None` if it is in no notation, and so may be a name.
type Refusal = Option<&'static str>;

impl AnyRule {
    /// Reads what a person has typed: a rule in any notation, or a well-known one's name.
    pub fn typed(text: &str) -> Result<Self, Problem> {
        Self::spelled(text).or_else(|problem| named::known_as(text).ok_or(problem))
    }

    /// Reads a rule in any notation. If the text may be a table's name, the problem
    /// [says so](Problem::wanted_table).
    pub fn spelled(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        read(text).map_err(|refusal| {
            let is_name = super::table::is_name(text);
            let why = match refusal {
                _ if text.is_empty() => {
                    return Problem::new("expected a rule, such as B3/S23".into());
                }
                Some(why) => why.into(),
                None if is_name => format!("it needs the rule table {text}.rule"),
                None => "it is in no notation that Sandbox knows, such as B3/S23".into(),
            };
            let problem = Problem::new(format!("unsupported rule {}: {why}", quote(text)));
            if is_name { problem.wanting_table(text) } else { problem }
        })
    }

    /// [`spelled`](Self::spelled), for a caller that may have a table by a well-known rule's name,
    /// such as `Maze`. Golly would run that table.
    pub fn unless_table(text: &str) -> Result<Self, Problem> {
        let (rule, name) = (Self::spelled(text)?, text.trim());
        let is_gollys = ["", "History", "Super"]
            .iter()
            .any(|marks| name.eq_ignore_ascii_case(&format!("Life{marks}")));
        if is_gollys || !super::table::is_name(name) || name.contains(|c: char| c.is_ascii_digit())
        {
            return Ok(rule);
        }
        Err(Problem::new(format!("{} may be a rule table", quote(name))).wanting_table(name))
    }
}

fn read(text: &str) -> Result<AnyRule, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Some("it is past the limit of 512 KiB"));
    }
    let text = text.replace(char::is_whitespace, "");
    let lower = text.to_ascii_lowercase();
    if larger_spelling::is_one(&lower) {
        return Ok(larger_spelling::read(&lower)?);
    } else if BUILT_INTO_GOLLY.contains(&&*lower) || lower.ends_with("investigator") {
        return Err(Some("it is built into Golly, and Sandbox does not have it"));
    } else if let Some(number) = lower.strip_prefix('w').and_then(|it| it.parse().ok()) {
        return wolfram(number);
    }
    let is_suffix = |marks: &Marks| lower.ends_with(&marks.suffix().to_ascii_lowercase());
    let marks = [Marks::History, Marks::Super].into_iter().find(is_suffix);
    let length = text.len() - marks.map_or(0, |marks| marks.suffix().len());
    let (mut rule, states) = two_state(&text[..length], &lower[..length], marks.is_some())?;
    if let Some(states) = states {
        let states = states.trim_start_matches(['c', 'g']).parse::<u32>().ok();
        let last_state = states.filter(|it| *it > 1).and_then(|it| (it - 1).try_into().ok());
        rule.last_state = last_state.ok_or(STATES)?;
    }
    rule.marks = marks;
    match (rule.last_state, marks, rule.background()) {
        (2.., Some(_), _) => Err(Some("History and Super are only for two states")),
        (2.., _, Background::Alive | Background::Blinking) => {
            Err(Some("B0 is only for two states"))
        }
        (_, Some(_), Background::Blinking) => {
            Err(Some("History and Super take B0 only if a cell survives among all its neighbours"))
        }
        _ => Ok(AnyRule::new(spelling(&rule), Family::Nearest(rule))),
    }
}

/// The rule without its number of states, and that number as it is written, if it is.
fn two_state<'a>(
    text: &str,
    lower: &'a str,
    has_marks: bool,
) -> Result<(Nearest, Option<&'a str>), Refusal> {
    if let Some(rule) =
        lower.parse::<Rule>().ok().or(named::is_conways(lower).then_some(Rule::LIFE))
    {
        return Ok((rule.into(), None));
    } else if let Some(digits) = lower.strip_prefix("map") {
        let is_meant = text.starts_with("MAP") || digits.len() > 20;
        let refusal = is_meant.then_some("MAP is followed by 86, 22 or 6 digits of base 64");
        return map(&text[3..], digits, has_marks).ok_or(refusal);
    }
    let mut shape = Shape::Moore;
    let mut parts = [""; 3];
    let mut pieces = lower.split(['/', '_']);
    for (part, piece) in parts.iter_mut().zip(&mut pieces) {
        *part = piece.strip_suffix(['h', 'v']).unwrap_or(piece);
        if part.len() < piece.len() {
            shape = if piece.ends_with('h') { Shape::Hexagonal } else { Shape::VonNeumann };
        }
    }
    let (halves, states) = match (lower.matches(['/', '_']).count(), parts) {
        // Catagolue's g4b2s345.
        (0, [all, ..]) if all.starts_with('g') => {
            let (states, halves) = all.split_at(all.find(['b', 's']).ok_or(None)?);
            states[1..].parse::<u32>().map_err(|_| None)?;
            (halves.into(), Some(states))
        }
        (0, [all, ..]) => (all.into(), None),
        (1, [first, second, _]) => (format!("{first}/{second}"), None),
        (2, [first, second, states]) => (format!("{first}/{second}"), Some(states)),
        _ => return Err(None),
    };
    let is_counts = |half: &str| {
        !half.starts_with(|c: char| !c.is_ascii_digit())
            && half.chars().all(|c| c.is_ascii_digit() || "-aceijklmnopqrtwyz".contains(c))
    };
    let halves = birth_and_survival(&halves).filter(|(b, s)| is_counts(b) && is_counts(s));
    let (birth, survival) = halves.ok_or(None)?;
    if survival.contains('l') {
        return Err(Some("Sandbox has no triangular grid"));
    }
    Ok((hensel::read(birth, survival, shape)?, states))
}

/// The cells that a MAP of this shape goes by, from its lowest bit. For a hexagonal one that no
/// states or marks follow, Golly takes the rows from the bottom up.
fn mapped(shape: Shape, has_suffix: bool) -> impl Iterator<Item = usize> + Clone {
    let is_mirrored = shape == Shape::Hexagonal && !has_suffix;
    let bits = (0..9).map(move |at| if is_mirrored { 6 - at / 3 * 3 + at % 3 } else { at });
    bits.filter(move |bit| (shape.neighbors() | MIDDLE) >> bit & 1 == 1)
}

fn map<'a>(text: &str, lower: &'a str, has_marks: bool) -> Option<(Nearest, Option<&'a str>)> {
    for (digits, shape) in [(86, Shape::Moore), (22, Shape::Hexagonal), (6, Shape::VonNeumann)] {
        let Some(rest) = lower.get(digits..).map(|rest| rest.trim_start_matches('=')) else {
            continue;
        };
        let states = rest.strip_prefix('/').filter(|states| states.len() <= 4);
        if let (Ok(bits), true) =
            (BASE64.decode(&text[..digits]), rest.is_empty() || states.is_some())
        {
            let cells = mapped(shape, has_marks || states.is_some());
            let outcome = |nine: Nine| {
                let at: usize =
                    cells.clone().enumerate().map(|(i, bit)| (nine >> bit & 1) << i).sum();
                bits.get(at / 8).is_some_and(|byte| byte >> (7 - at % 8) & 1 == 1)
            };
            return Some((Nearest::new(shape, &outcome), states));
        }
    }
    None
}

/// Each row is the next generation of the one above it, and stays.
fn wolfram(number: u32) -> Result<AnyRule, Refusal> {
    if number > 254 || number % 2 == 1 {
        return Err(Some("Wolfram's rules are the even ones from W0 to W254"));
    }
    let outcome = |nine: Nine| nine & MIDDLE != 0 || number >> (nine >> 6) & 1 == 1;
    Ok(AnyRule::new(format!("W{number}"), Family::Nearest(Nearest::new(Shape::Moore, &outcome))))
}

fn spelling(rule: &Nearest) -> String {
    let (states, shape) = (u32::from(rule.last_state) + 1, rule.shape.suffix());
    let bare = match rule.halves() {
        _ if rule.marks.is_some() && rule.life_like_table() == Some(Rule::LIFE) => "Life".into(),
        Some([birth, survival]) if states > 2 => format!("{survival}/{birth}/{states}{shape}"),
        Some([birth, survival]) => format!("B{birth}/S{survival}{shape}"),
        None if states > 2 => format!("{}/{states}", as_map(rule)),
        None => as_map(rule),
    };
    bare + rule.marks.map_or("", Marks::suffix)
}

fn as_map(rule: &Nearest) -> String {
    let cells = mapped(rule.shape, rule.marks.is_some() || rule.last_state > 1);
    let mut bits = vec![0; 1 << (cells.clone().count() - 3)];
    for at in 0..8 * bits.len() {
        let nine = cells.clone().enumerate().map(|(i, bit)| (at >> i & 1) << bit).sum();
        bits[at / 8] |= u8::from(rule.outcome(nine)) << (7 - at % 8);
    }
    format!("MAP{}", BASE64.encode(bits))
}
