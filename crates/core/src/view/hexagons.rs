//! Cells as a honeycomb. Each hexagon lies where its cell's square would, slanted so that it touches
//! all but the north-east and south-west of the eight around it. So rows, columns and everything
//! that is drawn over them stay in place at any zoom.

use super::Camera;
use super::look::{Looks, OUTSIDE};
use crate::automaton::Window;
use crate::state::Rgb;
use crate::{Rect, World};

/// With fewer pixels a side, a cell is a square.
const HEXAGONS_FROM: f64 = 7.0;
/// Places within a cell are counted in so many parts of its side.
const PARTS: i32 = 1 << 12;

pub(super) fn are_shown(world: &World, camera: &Camera) -> bool {
    world.is_hexagonal() && camera.scale() >= HEXAGONS_FROM
}

/// For a point so far right of a square's middle and below it: how far right and down the cell is
/// whose hexagon has it, and how far the point is from a side of that.
#[inline(always)]
fn nearest(right: i32, down: i32) -> ([i32; 2], i32) {
    let (across, along, diagonal) = (2 * right - down, 2 * down - right, right + down);
    let beyond = across.abs().max(along.abs()) - PARTS;
    if beyond <= 0 {
        ([0, 0], (-beyond).min(PARTS - diagonal.abs()))
    } else if across.abs() > along.abs() {
        ([across.signum(), 0], beyond.min(diagonal.abs()))
    } else {
        ([0, along.signum()], beyond.min(diagonal.abs()))
    }
}

impl Camera {
    /// The column and row of the cell that is drawn at a pixel, be it a square or a hexagon.
    #[doc(hidden)]
    pub fn drawn_cell_at(&self, x: f64, y: f64, is_hexagonal: bool) -> [i64; 2] {
        let [col, row] = self.cell_at(x, y);
        if !is_hexagonal || self.scale() < HEXAGONS_FROM {
            return [col, row];
        }
        let [left, top] = self.pixel_at(col, row);
        let ([right, down], _) =
            nearest(self.parts(x - left) - PARTS / 2, self.parts(y - top) - PARTS / 2);
        [col + i64::from(right), row + i64::from(down)]
    }

    fn parts(&self, pixels: f64) -> i32 {
        (pixels / self.scale() * f64::from(PARTS)) as i32
    }
}

pub(super) fn draw<P: Copy>(
    world: &World,
    camera: &Camera,
    (looks, pixel): (Looks<'_>, &dyn Fn(Rgb) -> P),
    outside: Option<P>,
    pixels: &mut [P],
) {
    let (width, height) = (camera.width(), camera.height());
    let seen =
        Rect::spanning(camera.cell_at(0.0, 0.0), camera.cell_at(width.into(), height.into()));
    let seen = seen.grown(2);
    let shades = |state: usize| {
        let shade = looks.shade(state, 0);
        [pixel(shade), pixel(looks.lined(state, shade))]
    };
    let colors: Vec<_> = (0..looks.states.len()).map(shades).collect();
    let outside = outside.unwrap_or_else(|| pixel(OUTSIDE.rgb(looks.theme)));
    let mut cells = vec![[outside; 2]; (seen.width * seen.height) as usize];
    if let Some(inside @ Rect { x, y, .. }) = world.clip(seen) {
        let mut states = vec![0; (inside.width * inside.height) as usize];
        world
            .automaton()
            .sample(&Window { level: 0, x, y, width: inside.width as usize }, &mut states);
        for (row, states) in (y - seen.y..).zip(states.chunks(inside.width as usize)) {
            let cells = &mut cells[(row * seen.width as i64 + x - seen.x) as usize..];
            cells
                .iter_mut()
                .zip(states)
                .for_each(|(cell, state)| *cell = colors[usize::from(*state)]);
        }
    }

    let [left, top] = camera.pixel_at(seen.x, seen.y);
    let place = |pixel: u32, origin: f64| {
        let parts = camera.parts(f64::from(pixel) + 0.5 - origin);
        (parts / PARTS, parts % PARTS - PARTS / 2)
    };
    let (columns, line): (Vec<_>, _) =
        ((0..width).map(|x| place(x, left)).collect(), camera.parts(1.0));
    for (y, pixels) in (0..).zip(pixels.chunks_exact_mut(width.max(1) as usize)) {
        let (row, down) = place(y, top);
        for (pixel, &(col, right)) in pixels.iter_mut().zip(&columns) {
            let ([across, along], distance) = nearest(right, down);
            let cell = (row + along) * seen.width as i32 + col + across;
            *pixel = cells[cell as usize][usize::from(distance < line)];
        }
    }
}
