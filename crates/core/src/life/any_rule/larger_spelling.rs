//! The three spellings of a rule with a range: MCell's `R5,C0,M1,S34..58,B34..45,NM`, Kellie Evans's
//! `5,34,45,34,58`, and HROT's `R5,C2,S33-57,B34-45`.

use super::larger::{Counts, Larger, merged};
use super::{AnyRule, Background, Family};

const MAX_RANGE: usize = 500;
const EXPECTED: &str = "expected a rule like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,B7-8";

/// Whether the text, in small letters, is meant as one.
pub(super) fn is_one(text: &str) -> bool {
    text.contains(',') && text.trim_start_matches('r').starts_with(|c: char| c.is_ascii_digit())
}

/// The text is in small letters, without spaces.
pub(super) fn read(text: &str) -> Result<AnyRule, &'static str> {
    if let [range, b, to_b, s, to_s] = text.split(',').collect::<Vec<_>>()[..]
        && !text.starts_with('r')
    {
        return read(&format!("r{range},c0,m1,s{s}..{to_s},b{b}..{to_b}"));
    }
    let (text, shape) = text.split_once(",n").unwrap_or((text, "m"));
    let mut fields = [None; 5];
    let mut rest = text;
    while let Some(key) = rest.chars().next() {
        let field = "rcmbs".find(key).filter(|at| fields[*at].is_none()).ok_or(EXPECTED)?;
        let end = rest[1..].find(|c: char| c.is_alphabetic()).map_or(rest.len(), |at| at + 1);
        (fields[field], rest) = (Some(rest[1..end].trim_end_matches(',')), &rest[end..]);
    }
    let [Some(range), states, middle, Some(birth), Some(survival)] = fields else {
        return Err(EXPECTED);
    };
    let range = range.parse().ok().filter(|range| (1..=MAX_RANGE).contains(range));
    let range = range.ok_or("the range is from 1 to the limit of 500")?;
    let last_state = states.unwrap_or("0").parse::<u32>().ok().map(|states| states.max(2) - 1);
    let last_state = last_state.and_then(|it| it.try_into().ok()).ok_or(super::spelling::STATES)?;
    let counts_itself = match middle {
        None | Some("0") => false,
        Some("1") => true,
        Some(_) => return Err("M is 0 or 1"),
    };
    let written = [counts(birth)?, counts(survival)?];
    let mut rule = with_shape(shape, range, &|is_neighbor| {
        Larger::new(range, is_neighbor, counts_itself, written.clone())
    })?;
    if last_state > 1 && rule.background() != Background::Dead {
        return Err("B0 is only for two states");
    }
    rule.is_hexagonal = shape.ends_with('h') || matches!(shape, "a" | "3");
    rule.last_state = last_state;
    Ok(AnyRule::new(spelling(&rule, middle.is_some(), shape), Family::Larger(rule)))
}

/// Reads `2-3,5` or `34..58`.
fn counts(text: &str) -> Result<Counts, &'static str> {
    let interval = |item: &str| {
        let (low, high) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        let (low, high) = low.parse().ok().zip(high.parse().ok()).ok_or(EXPECTED)?;
        if low <= high { Ok((low, high)) } else { Err("an interval of counts runs backwards") }
    };
    let mut intervals = text.split_terminator(',').map(interval).collect::<Result<Vec<_>, _>>()?;
    intervals.sort_unstable();
    Ok(merged(intervals.into_iter().map(|(low, high)| low..=high)))
}

type Build<'a> = &'a dyn Fn(&dyn Fn(i64, i64) -> bool) -> Result<Larger, &'static str>;

/// Builds the rule for what follows N.
fn with_shape(shape: &str, range: usize, build: Build<'_>) -> Result<Larger, &'static str> {
    let r = range as i64;
    match shape {
        "m" => build(&|_, _| true),
        "n" => build(&|x, y| x.abs() + y.abs() <= r),
        "c" => build(&|x, y| x * x + y * y <= r * r + r),
        "2" => build(&|x, y| x * x + y * y <= r * r),
        "b" => build(&|x, y| (x + y) % 2 != 0),
        "d" => build(&|x, y| (x + y) % 2 == 0),
        "+" => build(&|x, y| x == 0 || y == 0),
        "x" => build(&|x, y| x.abs() == y.abs()),
        "*" => build(&|x, y| x == 0 || y == 0 || x.abs() == y.abs()),
        "#" => build(&|x, y| x.abs() == 1 || y.abs() == 1),
        "h" => build(&|x, y| (x - y).abs() <= r),
        "a" => build(&|x, y| x == 0 || y == 0 || x == y),
        "3" => build(&|x, y| x == y && x > 0 || x.min(y) < 0 && x.max(y) == 0),
        "g" => Err("Sandbox has no Gaussian neighbourhood"),
        _ if shape.starts_with('w') => Err("Sandbox has no weighted neighbourhood"),
        _ if shape.ends_with('l') => Err("Sandbox has no triangular grid"),
        _ => {
            let drawn =
                shape.strip_prefix('@').ok_or("N names no neighbourhood that Sandbox has")?;
            let digits = drawn.trim_end_matches('h').chars().map(|digit| digit.to_digit(16));
            let digits =
                digits.collect::<Option<Vec<_>>>().filter(|it| it.len() == range * (range + 1));
            let digits =
                digits.ok_or("N@ needs a hexadecimal digit for every four cells in range")?;
            build(&|x, y| {
                // The middle cell has no bit.
                let at = ((y + r) * (2 * r + 1) + x + r) as usize - usize::from((y, x) > (0, 0));
                digits[at / 4] >> (3 - at % 4) & 1 == 1
            })
        }
    }
}

/// MCell's spelling stays, where it can, since older programs know no other.
fn spelling(rule: &Larger, has_middle: bool, shape: &str) -> String {
    let states = if rule.last_state == 1 { 0 } else { u32::from(rule.last_state) + 1 };
    let start = format!("R{},C{states}", rule.range);
    let shape = match shape.strip_prefix('@') {
        Some(_) => shape.replace('h', "H"),
        None => shape.to_ascii_uppercase(),
    };
    let [birth, survival] = &rule.written;
    if let (true, [b], [s]) = (has_middle, &birth[..], &survival[..]) {
        let (middle, b, s) =
            (u8::from(rule.counts_itself), [b.start(), b.end()], [s.start(), s.end()]);
        return format!("{start},M{middle},S{}..{},B{}..{},N{shape}", s[0], s[1], b[0], b[1]);
    }
    let list = |counts: &Counts, less: u32| {
        let item =
            |low: u32, high| if low == high { format!("{low}") } else { format!("{low}-{high}") };
        let items = counts.iter().filter_map(|it| {
            Some(item(it.start().saturating_sub(less), it.end().checked_sub(less)?))
        });
        items.collect::<Vec<_>>().join(",")
    };
    // A dead cell's count is never that of the whole neighbourhood.
    let possible = birth.iter().filter(|it| *it.start() < rule.size);
    let birth = possible.map(|it| *it.start()..=*it.end().min(&(rule.size - 1))).collect();
    let (birth, survival) = (list(&birth, 0), list(survival, rule.counts_itself.into()));
    let shape = if shape == "M" { String::new() } else { format!(",N{shape}") };
    format!("{start},S{survival},B{birth}{shape}")
}
