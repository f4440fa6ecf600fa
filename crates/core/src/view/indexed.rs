//! Pictures whose pixels are places in a list of colours.

use super::Camera;
use super::look::{Looks, OUTSIDE, SITUATIONS, UNDER_ITS_LIKE, UNDER_NOTHING};
use super::raster::paint;
use crate::state::{Rgb, Theme};
use crate::{World, life, sand};

/// A GIF has 256 places, and keeps one for transparency.
const MAX_COLORS: usize = 255;

/// A picture for an image file: up to 255 colours, and for each pixel the place of one. If a world
/// has more, shades give way before states do, each to the nearest colour that is left.
pub fn paint_indexed(world: &World, camera: &Camera, theme: Theme) -> (Vec<[u8; 3]>, Vec<u8>) {
    let colors = colors_of(Looks::of(world, theme));
    let mut pixels = vec![0; camera.width() as usize * camera.height() as usize];
    paint(world, camera, theme, None, &|color| nearest(&colors, color) as u8, &mut pixels);
    (colors, pixels)
}

fn colors_of(looks: Looks<'_>) -> Vec<Rgb> {
    // A state's own colour comes first, then its top or its surface, and then its specks.
    let situations = [UNDER_ITS_LIKE, UNDER_NOTHING].into_iter().chain((0..SITUATIONS).rev());
    let shades = situations
        .flat_map(|situation| looks.blocks().map(move |it| (it, looks.shade(it, situation))));
    let (own, mut colors) = (looks.blocks().len(), Vec::new());
    let wanted = (shades.clone().take(own).map(|(_, shade)| shade))
        .chain([OUTSIDE.rgb(looks.theme)])
        .chain(looks.blocks().filter_map(|state| looks.ring(state)))
        .chain(shades.clone().map(|(_, shade)| shade))
        .chain(shades.map(|(block, shade)| looks.lined(block, shade)));
    for color in wanted {
        if colors.len() < MAX_COLORS && !colors.contains(&color) {
            colors.push(color);
        }
    }
    colors
}

fn nearest(colors: &[Rgb], color: Rgb) -> usize {
    let distance = |other: Rgb| -> u32 {
        (0..3).map(|channel| u32::from(color[channel].abs_diff(other[channel])).pow(2)).sum()
    };
    (0..colors.len()).min_by_key(|place| distance(colors[*place])).unwrap_or(0)
}

/// The red, green and blue of each tone of sand and Life, to be turned into the pixels that
/// [`render`] copies. The first is the colour beyond the world's edge.
pub fn palette(theme: Theme) -> Vec<[u8; 3]> {
    const PLAIN: u8 = UNDER_ITS_LIKE;
    let sand = Looks { states: &sand::STATES, mixtures: &[sand::SLURRY], theme };
    let life = Looks { states: &life::STATES, mixtures: &[], theme };
    // Programs may rely on this order.
    let blocks = [(0, PLAIN), (1, PLAIN), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3), (3, 0), (3, 1)];
    let blocks = blocks.into_iter().chain([(3, UNDER_NOTHING), (4, 0)]);
    let tones: Vec<_> = [(sand, 1, OUTSIDE.rgb(theme))]
        .into_iter()
        .chain(blocks.map(|(block, situation)| (sand, block, sand.shade(block, situation))))
        .chain([(life, 1, life.shade(1, PLAIN))])
        .chain(sand.blocks().filter_map(|state| Some((sand, state, sand.ring(state)?))))
        .collect();
    let lined = tones.iter().map(|(looks, block, shade)| looks.lined(*block, *shade));
    tones.iter().map(|(.., shade)| *shade).chain(lined).collect()
}

/// Draws the world into `pixels`, row by row. `palette` is [`palette`] turned into whatever a pixel
/// is to the caller: a colour, or an index for an image file. A colour that is neither sand's nor
/// Life's becomes the nearest that is.
///
/// # Panics
/// If `pixels` is not of the camera's size, or the palette is too short.
pub fn render<P: Copy>(world: &World, camera: &Camera, palette: &[P], pixels: &mut [P]) {
    let tones = self::palette(Theme::Light);
    paint(world, camera, Theme::Light, None, &|color| palette[nearest(&tones, color)], pixels);
}
