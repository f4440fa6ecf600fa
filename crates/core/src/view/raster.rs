//! Filling the pixels: each row of blocks is coloured once, stretched, and copied down.

use super::Camera;
use super::camera::Axis;
use super::look::{Looks, OUTSIDE, SITUATIONS, UNDER_ITS_LIKE, UNDER_NOTHING};
use super::{glow, hexagons};
use crate::World;
use crate::automaton::Window;
use crate::state::{Rgb, Theme};
use fearless_simd::{Bytes, Level, Select, Simd, SimdBase, dispatch, u8x16, u16x8};

/// The scale from which cells are parted by lines.
const LINES_FROM: f64 = 20.0;
/// Sooner without edges, where only the lines show that the view is moving.
const UNBOUNDED_LINES_FROM: f64 = 7.0;
/// From this level on, ash is solid, and a block by itself is a far glider that is easily missed.
const HALOS_FROM_LEVEL: u32 = 4;
/// In a view with fewer pixels a side, such as a terminal's, each is large enough as it is.
const HALOS_FROM_PIXELS: u32 = 200;
/// After this many blocks, a row's grain starts over.
const SPECKLES: usize = 2048;

/// Rows of blocks are read so many at a time.
const LANES: usize = 16;

/// A block's number and its situation, which together choose its colour.
type Key = u16;
const KEYS: usize = 256 * SITUATIONS as usize;

/// Draws the world into `pixels`, row by row. `pixel` turns a colour into whatever a pixel is to
/// the caller, and `outside` can take the place of the colour beyond the world's edge.
///
/// # Panics
/// If `pixels` is not of the camera's size.
pub fn paint<P: Copy>(
    world: &World,
    camera: &Camera,
    theme: Theme,
    outside: Option<P>,
    pixel: &dyn Fn([u8; 3]) -> P,
    pixels: &mut [P],
) {
    let width = camera.width() as usize;
    assert_eq!(pixels.len(), width * camera.height() as usize, "one pixel for each of the view's");

    let looks = Looks::of(world, theme);
    if hexagons::are_shown(world, camera) {
        return hexagons::draw(world, camera, (looks, pixel), outside, pixels);
    }
    let extent = world.automaton().room();
    let across = camera.axis(0, extent.x, extent.width);
    let down = camera.axis(1, extent.y, extent.height);
    let covers =
        |axis: &Axis, size| axis.edges.first() == Some(&0) && axis.edges.last() == Some(&size);
    let is_covered = covers(&across, width) && covers(&down, camera.height() as usize);
    if !is_covered && !pixels.is_empty() {
        pixels[..width].fill(outside.unwrap_or_else(|| pixel(OUTSIDE.rgb(theme))));
        (width..pixels.len()).step_by(width).for_each(|start| pixels.copy_within(..width, start));
    }
    if across.edges.len() > 1 && down.edges.len() > 1 {
        draw_cells(world, camera, [&across, &down], (looks, pixel), pixels);
    }
    let mut rings = [None; 256];
    for ([x, y], state) in world.emitters() {
        let ring = &mut rings[usize::from(state)];
        *ring = ring.or_else(|| looks.ring(state.into()).map(pixel));
        ring.inspect(|color| draw_ring(camera, camera.pixel_at(x, y), *color, pixels));
    }
}

fn draw_cells<P: Copy>(
    world: &World,
    camera: &Camera,
    [across, down]: [&Axis; 2],
    (looks, pixel): (Looks<'_>, &dyn Fn(Rgb) -> P),
    pixels: &mut [P],
) {
    let blocks = across.edges.len() - 1;
    let sampled = sample_with_row_above(world, camera.level(), across, down);
    let lit = glow::lit(world, looks, camera.level(), [across, down], &sampled);
    let colors = |is_lined: bool| {
        let mut colors = Box::new([pixels[0]; KEYS]);
        for block in looks.blocks() {
            for situation in 0..SITUATIONS {
                let shade = looks.shade(block, situation);
                let color = if is_lined { looks.lined(block, shade) } else { shade };
                colors[block + 256 * usize::from(situation)] = pixel(color);
            }
        }
        colors
    };
    let (plain, lined) = (colors(false), colors(true));
    let speckles = speckles(blocks);
    let block_of_pixel: Vec<u32> = (across.edges.windows(2).zip(0..))
        .flat_map(|(span, block)| std::iter::repeat_n(block, span[1] - span[0]))
        .collect();
    let is_one_to_one = block_of_pixel.iter().copied().eq(0..blocks as u32);

    let (width, left) = (camera.width() as usize, across.edges[0]);
    let lines_from = if world.bounds().is_some() { LINES_FROM } else { UNBOUNDED_LINES_FROM };
    let has_lines = camera.scale() >= lines_from;
    let mut keys = vec![0; blocks.next_multiple_of(LANES)];
    for (y, span) in down.edges.windows(2).enumerate().filter(|(_, span)| span[0] < span[1]) {
        let first_speckle = (across.first as u32).wrapping_add(noise(down.first + y as i64));
        let speckles = &speckles[first_speckle as usize % SPECKLES..];
        let rows = [
            &lit.as_ref().unwrap_or(&sampled)[(y + 1) * blocks..],
            &sampled[y * blocks..],
            speckles,
        ];
        dispatch!(Level::new(), simd => combine(simd, &mut keys, rows));
        let stretch = |line: &mut [P], colors| match is_one_to_one {
            true => color(line, &keys[..blocks], colors),
            false => stretch(line, &keys, &block_of_pixel, colors),
        };

        let first = span[0] * width + left;
        stretch(&mut pixels[first..], &plain);
        if has_lines {
            for (&edge, &key) in across.edges[1..].iter().zip(&keys) {
                if (left + 1..width).contains(&edge) {
                    pixels[first + edge - left - 1] = lined[place(key)];
                }
            }
        }
        for row in span[0] + 1..span[1] {
            pixels.copy_within(first..first + block_of_pixel.len(), row * width + left);
        }
        if has_lines && span[1] < camera.height() as usize {
            stretch(&mut pixels[(span[1] - 1) * width + left..], &lined);
        }
    }

    if world.bounds().is_none()
        && camera.level() >= HALOS_FROM_LEVEL
        && camera.width().min(camera.height()) >= HALOS_FROM_PIXELS
    {
        for_each_halo(&sampled[..blocks * down.edges.len()], blocks, |at, lone| {
            let Some(y) = (at / blocks).checked_sub(1) else { return };
            let [left, right] = [0, 1].map(|side| across.edges[at % blocks + side]);
            for row in down.edges[y]..down.edges[y + 1] {
                pixels[row * width..][left..right].fill(lined[usize::from(lone)]);
            }
        });
    }
}

/// The blocks in view, after those of the row above, on which a cell's look depends.
fn sample_with_row_above(world: &World, level: u32, across: &Axis, down: &Axis) -> Vec<u8> {
    let (width, height) = (across.edges.len() - 1, down.edges.len());
    let mut sampled = vec![0; width * height + LANES];
    let skipped = usize::from(down.first == world.automaton().room().y >> level);
    let y = down.first - 1 + skipped as i64;
    let window = Window { level, x: across.first, y, width };
    world.automaton().sample(&window, &mut sampled[skipped * width..width * height]);
    sampled
}

/// Gives each empty block beside a filled one that is alone, or one of a pair, with that one's state.
fn for_each_halo(blocks: &[u8], width: usize, mut halo: impl FnMut(usize, u8)) {
    for middle in width + 1..blocks.len().saturating_sub(width + 1) {
        // Nearly every block is empty or in the midst of others, which is quick to see.
        let is_plain = blocks[middle] == 0 || blocks[middle - 1] != 0 && blocks[middle + 1] != 0;
        if is_plain || !(1..width - 1).contains(&(middle % width)) {
            continue;
        }
        let rows = [middle - width, middle, middle + width].map(|at| at - 1..at + 2);
        let around = rows.into_iter().flatten();
        if around.clone().filter(|at| blocks[*at] != 0).nth(2).is_none() {
            around.filter(|at| blocks[*at] == 0).for_each(|at| halo(at, blocks[middle]));
        }
    }
}

#[inline(always)]
fn place(key: Key) -> usize {
    usize::from(key) % KEYS
}

#[inline(never)]
fn color<P: Copy>(line: &mut [P], keys: &[Key], colors: &[P; KEYS]) {
    let ((fours, rest), (keys, last)) =
        (line[..keys.len()].as_chunks_mut::<4>(), keys.as_chunks::<4>());
    for (pixels, &[a, b, c, d]) in fours.iter_mut().zip(keys) {
        *pixels = [colors[place(a)], colors[place(b)], colors[place(c)], colors[place(d)]];
    }
    rest.iter_mut().zip(last).for_each(|(pixel, key)| *pixel = colors[place(*key)]);
}

#[inline(never)]
fn stretch<P: Copy>(line: &mut [P], keys: &[Key], block_of_pixel: &[u32], colors: &[P; KEYS]) {
    let line = &mut line[..block_of_pixel.len()];
    let color = |block: u32| colors[place(keys[block as usize])];
    // Four at a time, as the page's build does not unroll loops.
    let ((fours, rest), (blocks, last)) =
        (line.as_chunks_mut::<4>(), block_of_pixel.as_chunks::<4>());
    for (pixels, &[a, b, c, d]) in fours.iter_mut().zip(blocks) {
        *pixels = [color(a), color(b), color(c), color(d)];
    }
    for (pixel, &block) in rest.iter_mut().zip(last) {
        *pixel = color(block);
    }
}

/// Gives each block of a row its key.
#[inline(always)]
fn combine<S: Simd>(simd: S, keys: &mut [Key], [here, above, speckles]: [&[u8]; 3]) {
    let all = |byte| u8x16::splat(simd, byte);
    let (none, under_nothing, under_its_like) = (all(0), all(UNDER_NOTHING), all(UNDER_ITS_LIKE));
    let keys = keys.as_chunks_mut::<LANES>().0;
    let [here, above, speckles] =
        [here, above, speckles].map(|row| &row.as_chunks::<LANES>().0[..keys.len()]);
    for (index, keys) in keys.iter_mut().enumerate() {
        let here = u8x16::from_slice(simd, &here[index]);
        let above = u8x16::from_slice(simd, &above[index]);
        let situation = u8x16::from_slice(simd, &speckles[index])
            | above.simd_eq(none).select(under_nothing, none)
            | above.simd_eq(here).select(under_its_like, none);
        let (low, high) = here.interleave(situation);
        let (first, second) = keys.split_at_mut(LANES / 2);
        low.bitcast::<u16x8<S>>().store_slice(first);
        high.bitcast::<u16x8<S>>().store_slice(second);
    }
}

/// A ring of numbers from 0 to 3, unrolled so that a row of blocks can start anywhere on it.
fn speckles(blocks: usize) -> Vec<u8> {
    (0..SPECKLES + blocks + LANES).map(|at| (noise((at % SPECKLES) as i64) >> 30) as u8).collect()
}

/// Bits that look random but belong to a position, so that a frame always looks the same.
fn noise(position: i64) -> u32 {
    let mixed = (position as u64 ^ 1 << 40).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}

/// Rings the cell at `corner`, large enough to see however small the cell is.
fn draw_ring<P: Copy>(camera: &Camera, corner: [f64; 2], color: P, pixels: &mut [P]) {
    let (width, height) = (camera.width(), camera.height());
    let scale = camera.scale();
    let outer = (scale * 0.5 + scale.min(12.0) * 0.4).max(f64::from(width.min(height)) / 200.0);
    let inner = outer - super::within(outer * 0.36, 1.2, 6.0);
    let [x, y] = corner.map(|edge| edge + scale / 2.0);
    let span =
        |middle: f64, size: u32| (middle - outer) as u32..((middle + outer + 1.0) as u32).min(size);
    for row in span(y, height) {
        for col in span(x, width) {
            let (dx, dy) = (f64::from(col) + 0.5 - x, f64::from(row) + 0.5 - y);
            if (inner..=outer).contains(&(dx * dx + dy * dy).sqrt()) {
                pixels[row as usize * width as usize + col as usize] = color;
            }
        }
    }
}
