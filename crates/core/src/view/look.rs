//! The colours of cells. A pixel is first a *tone*, an index into a theme's palette.

use crate::World;
use crate::sand::Element;

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// For a light page.
    Light,
    /// For a dark page or a terminal.
    Dark,
}

pub(super) type Tone = u8;

/// Beyond the edge of the world.
pub(super) const OUTSIDE: Tone = 0;
const EMPTY: Tone = 1;
const WALL: Tone = 2;
const WALL_TOP: Tone = 3;
/// The first of four.
const SAND: Tone = 4;
/// The first of two.
const WATER: Tone = 8;
const SURFACE: Tone = 10;
/// Sand and water in one pixel.
const SLURRY: Tone = 11;
const ALIVE: Tone = 12;
const SAND_EMITTER: Tone = 13;
const WATER_EMITTER: Tone = 14;
/// Added to a tone where a grid line crosses it.
const LINED: Tone = 15;

/// Among the states present in a block of Life, the mark of one beside a lone live block.
pub(super) const HALO: u8 = 2;

/// Each tone's colour in the light theme and in the dark one.
const COLORS: [[u32; 2]; LINED as usize] = [
    [0xe9e6df, 0x0b0d12],
    [0xfdfbf6, 0x151923],
    [0x3d4250, 0x454c5e],
    [0x5d6475, 0x646d83],
    [0xe5b15b, 0xf0c674],
    [0xdea750, 0xe8bb64],
    [0xebbc6b, 0xf6d389],
    [0xd59b45, 0xdcab55],
    [0x2f7fd6, 0x2f80d8],
    [0x3485da, 0x3386de],
    [0x6fb3f0, 0x7cc0f7],
    [0x8f9c98, 0x8fa5a8],
    [0x17403f, 0x9df0cf],
    [0xb4530f, 0xff9448],
    [0x123f8f, 0xc4e6ff],
];

/// The red, green and blue of each tone, to be turned into the pixels that [`render`] copies.
/// The first is the colour beyond the world's edge.
///
/// [`render`]: super::render
pub fn palette(theme: Theme) -> Vec<[u8; 3]> {
    let rgb = |tone: Tone| {
        let [_, red, green, blue] = COLORS[usize::from(tone)][theme as usize].to_be_bytes();
        [red, green, blue]
    };
    // A line is a faint wall across an empty cell, and a gap across any other: faint, but for
    // Life's cells, which people count.
    let lined = |tone| {
        let towards = rgb(if tone == EMPTY { WALL } else { EMPTY });
        let part = match tone {
            EMPTY if theme == Theme::Light => 12,
            ALIVE => 2,
            _ => 6,
        };
        let mix = |from: u8, to: u8| (u16::from(from) * (part - 1) + u16::from(to)) / part;
        std::array::from_fn(|channel| mix(rgb(tone)[channel], towards[channel]) as u8)
    };
    (0..LINED).map(rgb).chain((0..LINED).map(lined)).collect()
}

/// The tone of a block, from the states present in it and in the block above, and a speckle from
/// 0 to 3 that belongs to its position.
pub(super) fn tone(world: &World, present: u8, above: u8, speckle: u8) -> Tone {
    match world {
        World::Sand(_) => sand_tone(present, above, speckle),
        _ if present == 0 => EMPTY,
        _ if present == HALO => with_line(ALIVE),
        _ => ALIVE,
    }
}

/// The tone where a grid line crosses this one.
pub(super) fn with_line(tone: Tone) -> Tone {
    tone % LINED + LINED
}

fn sand_tone(present: u8, above: u8, speckle: u8) -> Tone {
    let has = |states: u8, element: Element| states & (1 << (element as u8 - 1)) != 0;
    match [Element::Sand, Element::Water, Element::Wall].map(|element| has(present, element)) {
        [true, true, _] => SLURRY,
        [true, false, _] => SAND + speckle,
        [false, true, _] if above == 0 => SURFACE,
        [false, true, _] => WATER + speckle % 2,
        [false, false, true] if has(above, Element::Wall) => WALL,
        [false, false, true] => WALL_TOP,
        [false, false, false] => EMPTY,
    }
}

/// The cells to ring, as column, row and tone.
pub(super) fn rings(world: &World) -> impl Iterator<Item = (i64, i64, Tone)> {
    let emitters = if let World::Sand(grid) = world { grid.emitters() } else { &[] };
    emitters.iter().map(|emitter| {
        let tone = if emitter.element == Element::Sand { SAND_EMITTER } else { WATER_EMITTER };
        (emitter.col as i64, emitter.row as i64, tone)
    })
}
