//! Filling a full-HD view with a world.

use crate::{inputs, time};
use sandbox_core::view::{self, Camera, Theme};

const SIZE: [u32; 2] = [1920, 1080];
const FRAMES: u32 = 10;

/// The milliseconds of a frame, with the whole world fitted or at one pixel a cell.
pub(crate) fn measure(kind: &str, side: usize, fitted: bool) -> String {
    let ([width, height], world) = (SIZE, inputs::soup(kind, side));
    let mut camera = Camera::fit(world.extent(), width, height);
    if !fitted {
        camera.zoom(1.0 / camera.scale(), f64::from(width / 2), f64::from(height / 2));
    }
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
    let palette: Vec<_> = view::palette(Theme::Light).into_iter().map(opaque).collect();
    let mut pixels = vec![palette[0]; (width * height) as usize];
    let draw = |_| view::render(&world, &camera, &palette, std::hint::black_box(&mut pixels));
    (time(|| (0..FRAMES).for_each(draw)) / f64::from(FRAMES)).to_string()
}
