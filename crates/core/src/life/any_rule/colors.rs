//! The names and colours of a rule's states.

use super::Marks;
use super::table::Legend;
use crate::life::STATES;
use crate::state::{Color, State};
use std::borrow::Cow;

/// The symbols are those of RLE as far as they are one letter, and then other letters.
fn state(number: usize, name: Cow<'static, str>, color: Color) -> State {
    let mut symbols = ['.'].into_iter().chain('A'..='Z').chain('a'..='z').chain('Ā'..);
    let symbol = symbols.nth(number).unwrap_or_default();
    State { name, symbol, color, is_counted: number > 0, ..STATES[1].clone() }
}

/// Dead, alive, and any states through which a dying cell fades.
pub(super) fn fading(last_state: u8) -> Cow<'static, [State]> {
    const FADE: [Color; 4] = [
        Color(0xd9480f, 0xffa94d),
        Color(0xd6558a, 0xe0568c),
        Color(0xa48be0, 0x7052c4),
        Color(0xd3d5f2, 0x2f3566),
    ];
    let fade = |number: usize| {
        let sixteenths = 48 * (number - 2) / usize::from(last_state - 2).max(2);
        let stop = sixteenths / 16;
        let color = FADE[stop].towards(FADE[(stop + 1).min(3)], sixteenths as u32 % 16);
        let name =
            if last_state == 2 { "dying".into() } else { format!("dying {}", number - 1).into() };
        state(number, name, color)
    };
    if last_state == 1 {
        return Cow::Borrowed(&STATES);
    }
    let living =
        (0..2).map(|number| state(number, STATES[number].name.clone(), STATES[number].color));
    living.chain((2..=last_state.into()).map(fade)).collect()
}

/// The hues are those by which the forums know these states.
const MARKED: [(&str, Color); 26] = [
    ("dead", Color::BACKGROUND),
    ("alive", Color(0x14693a, 0x6ef0a0)),
    ("trail", Color(0xcddcf7, 0x1f2f7a)),
    ("marked alive", Color(0x22252e, 0xffffff)),
    ("marked dead", Color(0xf08a80, 0xd63a32)),
    ("alive from the start", Color(0xb88a00, 0xffe34d)),
    ("boundary", Color(0x8b8f99, 0x6b7080)),
    ("trail's end alive", Color(0xc2187a, 0xff69b4)),
    ("trail's end dead", Color(0xd2b0ea, 0x6d2f9e)),
    ("alive 2", Color(0x1769c4, 0x7cc4ff)),
    ("trail 2", Color(0xc5cedd, 0x37496b)),
    ("alive 3", Color(0x0b8a86, 0x40e0d0)),
    ("trail 3", Color(0xbde3dd, 0x17504f)),
    ("trailless 1", Color(0x5a5348, 0xe8e2d4)),
    ("vanishing label", Color(0xff9c85, 0xe0583c)),
    ("trailless 2", Color(0xc4503f, 0xfa9a8c)),
    ("removable label", Color(0xeab6c2, 0xa8566f)),
    ("trailless 3", Color(0xcf6a00, 0xffa62b)),
    ("label 1", Color(0xe3cb96, 0xb39b69)),
    ("trailless 4", Color(0x0a8db3, 0x2ee9ff)),
    ("label 2", Color(0xc4c4c4, 0x969aa3)),
    ("trailless 5", Color(0x668a0f, 0xb5e04a)),
    ("label 3", Color(0xf7c3d9, 0xc28aa0)),
    ("trailless 6", Color(0x12a01f, 0x2bff4a)),
    ("hidden label", Color(0xf0ede4, 0x20242f)),
    ("trailless 7", Color(0xb0124f, 0xff3d8b)),
];

pub(super) fn of_marks(marks: Marks) -> Vec<State> {
    let count = if marks == Marks::History { 7 } else { MARKED.len() };
    let marked = |(number, &(name, color)): (usize, &(&'static str, Color))| State {
        is_counted: number % 2 == 1,
        ..state(number, name.into(), color)
    };
    MARKED[..count].iter().enumerate().map(marked).collect()
}

/// A table that colours its background looks the same in both themes. On our background, a colour
/// that would be lost is shaded until it shows.
pub(super) fn of_table(legend: &[Legend]) -> Vec<State> {
    let mut states = Vec::<State>::new();
    for (number, Legend { name, rgb }) in legend.iter().enumerate() {
        let color = match (*rgb, legend[0].rgb) {
            (Some(rgb), Some(_)) => Color(rgb, rgb),
            (Some(rgb), None) => on_our_backgrounds(rgb),
            (None, None) if number == 0 => Color::BACKGROUND,
            (None, None) => hue(number),
            (None, Some(background)) => {
                let Color(on_light, on_dark) = hue(number);
                let rgb = if brightness(background) > 128 { on_light } else { on_dark };
                Color(rgb, rgb)
            }
        };
        let name = match name.as_str() {
            "" if number == 0 => "empty".into(),
            "" => format!("state {number}"),
            _ => name.clone(),
        };
        let is_taken = states.iter().any(|other| other.name.eq_ignore_ascii_case(&name));
        let name = if is_taken { format!("{name} ({number})") } else { name };
        states.push(state(number, name.into(), color));
    }
    states
}

/// From 0 to 255.
fn brightness(rgb: u32) -> u32 {
    (2 * (rgb >> 16) + 5 * (rgb >> 8 & 255) + (rgb & 255)) / 8
}

fn on_our_backgrounds(rgb: u32) -> Color {
    let shaded =
        |towards: u32, excess: u32| Color(rgb, rgb).towards(Color(towards, towards), excess / 12).0;
    Color(
        shaded(0, brightness(rgb).saturating_sub(160)),
        shaded(0xffffff, 100_u32.saturating_sub(brightness(rgb))),
    )
}

/// Steps round the colour wheel by the golden angle, so that near numbers are far apart.
fn hue(number: usize) -> Color {
    let angle = (number as i32 * 137 + 30) % 360;
    let channel = |peak: i32| ((angle - peak + 540) % 360 - 180).abs().clamp(60, 120) as u32 - 60;
    let rgb = |high: u32, low: u32| {
        [0, 120, 240]
            .iter()
            .fold(0, |rgb, peak| rgb << 8 | (high - (high - low) * channel(*peak) / 60))
    };
    let dimming = 20 * (number as u32 / 8 % 3);
    Color(rgb(180 - dimming, 25), rgb(250 - dimming, 95))
}
