//! Steps on several threads, one behind the other.
//!
//! The planes are cut into bands of rows, each behind a lock. A thread takes a convoy of sweeps up
//! through them. It takes the next band's lock before it gives up the last, so no convoy overtakes
//! another. It works on a copy of the band and of the top of the one under it, where the convoy's
//! tail still is.

use super::emitters::Emitters;
use super::planes::{MARGIN, Planes};
use super::scanner::Spans;
use super::wavefront::{Sweep, Wavefront};
use crate::bits::lanes_of;
use crate::threads::{lock, together};
use fearless_simd::Level;
use std::sync::Mutex;

/// Lower bands would be copied more often, and higher ones would keep the next convoy waiting.
pub(super) const BAND_ROWS: usize = 128;

/// Some rows of the world, whose margins count as rows too.
struct Band<'a> {
    /// A part of each of the planes' arrays.
    arrays: Vec<&'a mut [u64]>,
    stirred: &'a mut [Spans],
}

/// Sweeps that follow one another a margin apart, with their copy of the rows that they are in.
struct Convoy {
    sweeps: Vec<Sweep>,
    planes: Planes,
    stirred: Vec<Spans>,
    band_rows: usize,
}

#[derive(Clone, Copy)]
enum Way {
    In,
    Out,
}

/// A band has an even number of rows, and at least those of a margin.
pub(super) fn advance(
    world: Wavefront,
    level: Level,
    steps: u64,
    threads: usize,
    band_rows: usize,
) {
    let Wavefront { planes, emitters, stirred, .. } = world;
    let (cols, lanes) = (planes.cols(), lanes_of(level));
    let band = |stirred| Band { arrays: Vec::new(), stirred };
    let mut bands = Vec::from_iter(stirred.chunks_mut(band_rows).map(band));
    for array in planes.arrays_mut() {
        for (band, part) in bands.iter_mut().zip(array.chunks_mut(band_rows / 2)) {
            band.arrays.push(part);
        }
    }
    let bands = Vec::from_iter(bands.into_iter().map(Mutex::new));

    let sweep = |taken: u64| Sweep::new(band_rows, (steps - taken).min(lanes as u64) as usize);
    let sweeps = Vec::from_iter((0..steps).step_by(lanes).map(sweep));
    let convoys =
        Mutex::new(sweeps.chunks(sweeps.len().div_ceil(threads).clamp(1, band_rows / MARGIN)));
    let next_convoy = || lock(&convoys).next();
    together(threads, || {
        while let Some(sweeps) = next_convoy() {
            let (mut convoy, mut lower) = (Convoy::new(sweeps, band_rows, cols), None);
            for (index, band) in bands.iter().enumerate().rev() {
                let mut band = lock(band);
                convoy.exchange(&mut band, lower.as_deref_mut(), Way::In);
                convoy.go_through(index, level, emitters);
                convoy.exchange(&mut band, lower.as_deref_mut(), Way::Out);
                lower = Some(band);
            }
        }
    });
}

impl Convoy {
    fn new(sweeps: &[Sweep], band_rows: usize, cols: usize) -> Self {
        let rows = band_rows + MARGIN * (sweeps.len() - 1);
        let (planes, stirred) = (Planes::walls(rows, cols), vec![0; rows + 2 * MARGIN]);
        Self { sweeps: sweeps.to_vec(), planes, stirred, band_rows }
    }

    /// Copies a band and the top of the one under it, one way or the other.
    fn exchange<'a>(&mut self, band: &mut Band<'a>, lower: Option<&mut Band<'a>>, way: Way) {
        let copy = |ours: &mut [u64], theirs: &mut [u64]| {
            let len = ours.len().min(theirs.len());
            match way {
                Way::In => ours[..len].copy_from_slice(&theirs[..len]),
                Way::Out => theirs[..len].copy_from_slice(&ours[..len]),
            }
        };
        for (band, row) in [Some(band), lower].into_iter().flatten().zip([0, self.band_rows]) {
            copy(&mut self.stirred[MARGIN + row..], band.stirred);
            for (ours, theirs) in self.planes.arrays_mut().zip(&mut band.arrays) {
                copy(&mut ours[(MARGIN + row) / 2..], theirs);
            }
        }
    }

    /// Takes each sweep up by the rows of a band or, in the highest, to the top.
    fn go_through(&mut self, band: usize, level: Level, emitters: &Emitters) {
        let Self { sweeps, planes, stirred, band_rows } = self;
        // What stirred above the band is not known yet, as the convoy ahead may still be there.
        stirred[MARGIN - 1] = !0;
        let first_row = (band * *band_rows).wrapping_sub(MARGIN);
        let mut wavefront = Wavefront { planes, emitters, stirred, first_row };
        for (sweep, rows) in sweeps.iter_mut().zip((*band_rows..).step_by(MARGIN)) {
            sweep.start_again(rows);
            wavefront.go_on(level, sweep, if band == 0 { rows } else { *band_rows });
        }
    }
}
