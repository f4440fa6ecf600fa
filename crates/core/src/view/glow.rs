//! The light that glowing states cast on the empty blocks near them. It is a blur in a few fixed
//! tints, so that it fits a GIF's colours, and like all else it depends on the frame alone.

use super::camera::Axis;
use super::look::{Looks, TINTS};
use crate::World;
use crate::automaton::Window;

/// The share of a block's light that reaches each block of a line through it.
const SPREAD: [u16; 11] = [1, 2, 4, 7, 10, 12, 10, 7, 4, 2, 1];
const REACH: usize = SPREAD.len() / 2;
/// The light that each tint takes. A lone block gives its neighbours 120, and a wide mass 1,440.
const THRESHOLDS: [u16; TINTS] = [45, 115, 330, 700, 1150];

/// The light on a block, and the first tint of whichever state gives most of it.
#[derive(Clone, Copy, Default)]
struct Light {
    sum: u16,
    most: u16,
    tint: u8,
}

impl Light {
    #[inline(always)]
    fn add(&mut self, amount: u16, tint: u8) {
        self.sum += amount;
        if amount > self.most {
            (self.most, self.tint) = (amount, tint);
        }
    }
}

/// `sampled`, which has the blocks in view after a row above them, with tints in its empty ones.
/// `None` if nothing can glow.
pub(super) fn lit(
    world: &World,
    looks: Looks<'_>,
    level: u32,
    [across, down]: [&Axis; 2],
    sampled: &[u8],
) -> Option<Vec<u8>> {
    looks.glowing().next()?;
    let mut tints = [0; 256];
    for (state, tint) in looks.glowing().zip((looks.first_tint()..).step_by(TINTS)) {
        tints[state] = tint as u8;
    }
    // What is just out of view shines in.
    let bounds = world.bounds()?;
    let widened = |axis: &Axis, cells: u64| {
        let (first, count) = (axis.first as usize, axis.edges.len() - 1);
        let start = first.saturating_sub(REACH);
        let end = (first + count + REACH).min(((cells - 1) >> level) as usize + 1);
        (start, end - start, first - start, count)
    };
    let (x, width, left, columns) = widened(across, bounds.width);
    let (y, height, top, rows) = widened(down, bounds.height);
    let mut around = vec![0; width * height];
    world.automaton().sample(&Window { level, x: x as i64, y: y as i64, width }, &mut around);

    let mut lit = sampled.to_vec();
    let mut line = vec![Light::default(); width + 2 * REACH];
    // The rows that are still gathering light, in a ring, each with the columns that have any.
    let mut gathering = vec![(line.clone(), usize::MAX, 0); SPREAD.len()];
    for row in 0..height + REACH {
        let (mut first, mut end) = (usize::MAX, 0);
        for (col, block) in around.chunks(width).nth(row).unwrap_or_default().iter().enumerate() {
            let tint = tints[usize::from(*block)];
            if tint != 0 {
                line[col..]
                    .iter_mut()
                    .zip(&SPREAD)
                    .for_each(|(light, share)| light.add(*share, tint));
                (first, end) = (first.min(col), col + SPREAD.len());
            }
        }
        for (ahead, share) in SPREAD.iter().enumerate().filter(|_| first < end) {
            let (lights, from, to) = &mut gathering[(row + ahead) % SPREAD.len()];
            (*from, *to) = (first.min(*from), end.max(*to));
            for (light, source) in lights[first..end].iter_mut().zip(&line[first..end]) {
                light.add(source.sum * share, source.tint);
            }
        }
        line[first.min(end)..end].fill(Light::default());

        let (lights, from, to) = &mut gathering[row % SPREAD.len()];
        let shown = row.checked_sub(REACH + top).filter(|row| *row < rows);
        let (from, to) = (std::mem::replace(from, usize::MAX), std::mem::take(to));
        for (col, light) in lights[..to].iter_mut().enumerate().skip(from) {
            let light = std::mem::take(light);
            let strength = THRESHOLDS.iter().filter(|least| light.sum >= **least).count() as u8;
            let col = col.checked_sub(REACH + left).filter(|col| *col < columns && strength > 0);
            if let (Some(row), Some(col)) = (shown, col) {
                let block = &mut lit[(row + 1) * columns + col];
                *block = if *block == 0 { light.tint + (strength - 1) } else { *block };
            }
        }
    }
    Some(lit)
}
