//! How materials look. A rulebook gives one colour, and the rest follows from how each one moves.

use super::{Action, Dice, Material};
use crate::state::{Color, Look, State};

/// For materials that name no colour, in turn.
const USUAL_COLORS: [u32; 8] =
    [0x5b6273, 0xe0a94e, 0x2f7fd8, 0xd8542f, 0x3aa04a, 0xa56bd6, 0x2fb8b0, 0xd66ba0];
/// The least by which a material is lighter or darker than the background, out of 255.
const LEAST_CONTRAST: i32 = 44;
const WHITE: Color = Color(0xffffff, 0xffffff);
const BLACK: Color = Color(0, 0);

pub(super) fn states(materials: &[Material]) -> Vec<State> {
    let background = materials[0].color.map_or(Color::BACKGROUND, |rgb| Color(rgb, rgb));
    let state = |(number, material): (usize, &Material)| {
        let own = material.color.unwrap_or(USUAL_COLORS[(number + 7) % 8]);
        let own = Color(standing_out(own, background.0), standing_out(own, background.1));
        let (color, look) =
            if number == 0 { (background, Look::Flat) } else { look(material, own, background) };
        State {
            name: material.name.clone().into(),
            symbol: material.symbol.into(),
            color,
            look,
            is_counted: !material.rules.is_empty(),
            is_drawable: !material.is_hidden,
            ring: (number > 0).then_some(own),
            glows: material.glows && number > 0,
        }
    };
    materials.iter().enumerate().map(state).collect()
}

fn look(material: &Material, own: Color, background: Color) -> (Color, Look) {
    // The neighbours into which it moves when they are empty, a bit for each.
    let mut ways = 0;
    for rule in material.rules.iter().filter(|rule| matches!(rule.action, Action::Swap { .. })) {
        for dice in (0..16).filter(|_| rule.tests[0].passes(0)) {
            ways |= 1 << rule.tests[0].place.neighbors(Dice(dice)).start;
        }
    }
    let [rises, spreads, falls] = [0b111, 0b1_1000, 0b1110_0000].map(|some| ways & some != 0);
    let (darker, lighter) = (|parts| own.towards(BLACK, parts), |parts| own.towards(WHITE, parts));
    // What glows flickers towards the yellow of a flame.
    let hotter = |parts| own.towards(Color(0xffe14a, 0xfff07a), parts);
    let specks = match (material.glows, rises) {
        (true, _) => [hotter(5), hotter(2), darker(2)],
        (false, true) => [2, 4, 5].map(|parts| own.towards(background, parts)),
        (false, false) => [darker(1), lighter(2), darker(2)],
    };
    match (rises, spreads, falls) {
        (true, ..) | (_, true, false) => (own, Look::Gas { specks }),
        (_, true, true) if material.glows => {
            (own, Look::Liquid { ripple: hotter(2), surface: hotter(9) })
        }
        (_, true, true) => {
            (own, Look::Liquid { ripple: own.towards(lighter(1), 8), surface: lighter(5) })
        }
        (_, _, true) => (own, Look::Powder { specks }),
        _ if material.rules.is_empty() => (darker(4), Look::Solid { top: own, speck: darker(4) }),
        _ if material.glows => (own, Look::Solid { top: own, speck: hotter(4) }),
        _ => (darker(2), Look::Solid { top: own, speck: darker(3) }),
    }
}

/// The colour, darkened or lightened until it shows on the background: snow on a light page.
fn standing_out(mut rgb: u32, background: u32) -> u32 {
    let lightness = |rgb: u32| {
        let [_, red, green, blue] = rgb.to_be_bytes().map(i32::from);
        (5 * red + 9 * green + 2 * blue) / 16
    };
    // A dark blue, so that white turns to a cold grey and not a dirty one.
    let away = if lightness(background) >= 128 { Color(0x102848, 0) } else { WHITE };
    while (lightness(rgb) - lightness(background)).abs() < LEAST_CONTRAST {
        rgb = Color(rgb, 0).towards(away, 1).0;
    }
    rgb
}
