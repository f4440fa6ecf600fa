//! A frame as lines of text. A character is about twice as tall as it is wide, so each one shows
//! two square pixels: `▀` in the upper one's colour, on a background of the lower one's.

use std::env;

use anstyle::{Ansi256Color, Reset, RgbColor};
use sandbox_core::view::{self, Camera, Theme};
use sandbox_core::{Rect, World};

/// Beyond this a small world only looks coarse.
const MAX_PIXELS_PER_CELL: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) enum Ink {
    /// From the palette of 256, which terminals have in common.
    Color,
    Shades,
}

impl Ink {
    pub(crate) fn from_environment() -> Self {
        match env::var_os("NO_COLOR") {
            Some(value) if !value.is_empty() => Self::Shades,
            _ => Self::Color,
        }
    }
}

/// A window on the world, in at most so many columns and lines.
pub(crate) fn draw(world: &World, window: Rect, columns: u16, lines: u16, ink: Ink) -> Vec<String> {
    let camera = snug_camera(window, columns.into(), u32::from(lines) * 2);
    match ink {
        Ink::Color => lines_of(world, &camera, nearest_color, colored_line),
        Ink::Shades => lines_of(world, &camera, shade, shaded_line),
    }
}

/// A camera of the world's own shape, so that the picture has no margins.
fn snug_camera(extent: Rect, width: u32, height: u32) -> Camera {
    let scale = Camera::fit(extent, width, height).scale();
    if scale >= 1.0 {
        return Camera::exact(extent, (scale as u32).min(MAX_PIXELS_PER_CELL));
    }
    let pixels = |cells: u64, most: u32| ((cells as f64 * scale).round() as u32).clamp(1, most);
    Camera::fit(extent, pixels(extent.width, width), pixels(extent.height, height))
}

/// `line` gets two rows of pixels; the lower is empty at the foot of a picture of odd height.
fn lines_of<P: Copy>(
    world: &World,
    camera: &Camera,
    pixel: fn([u8; 3]) -> P,
    line: fn(&[P], &[P]) -> String,
) -> Vec<String> {
    let width = camera.width() as usize;
    let mut pixels = vec![pixel([0; 3]); width * camera.height() as usize];
    view::paint(world, camera, Theme::Dark, None, &pixel, &mut pixels);
    pixels.chunks(2 * width).map(|rows| line(&rows[..width], &rows[width..])).collect()
}

fn nearest_color([red, green, blue]: [u8; 3]) -> Ansi256Color {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue))
}

fn colored_line(upper: &[Ansi256Color], lower: &[Ansi256Color]) -> String {
    let mut line = String::new();
    let mut current = None;
    for (x, &color) in upper.iter().enumerate() {
        let style = lower.get(x).map_or(color.on_default(), |&below| color.on(below));
        if current.replace(style) != Some(style) {
            line += &style.to_string();
        }
        line.push('▀');
    }
    line + &Reset.to_string()
}

/// Dark is blank and dim is a wall. Of the bright colours, blue is thin like water.
fn shade([red, green, blue]: [u8; 3]) -> char {
    match red.max(green).max(blue) {
        0..64 => ' ',
        64..160 => '▒',
        brightest if brightest == blue => '░',
        _ => '█',
    }
}

fn shaded_line(upper: &[char], lower: &[char]) -> String {
    let character = |(x, &above): (usize, &char)| match (above, *lower.get(x).unwrap_or(&' ')) {
        ('█', ' ') => '▀',
        (' ', '█') => '▄',
        (' ', only) | (only, _) => only,
    };
    upper.iter().enumerate().map(character).collect()
}

#[cfg(test)]
mod tests {
    use sandbox_core::formats::{self, ReadOptions};
    use sandbox_core::life::Board;

    use super::*;

    fn world(text: &str) -> World {
        formats::read(text, &ReadOptions::default()).unwrap().recording.start().clone()
    }

    #[test]
    fn two_rows_share_a_line() {
        let glider = world("3 3  0 1 0  0 0 1  1 1 1");
        assert_eq!(draw(&glider, glider.extent(), 3, 2, Ink::Shades), [" ▀▄", "▀▀▀"]);
    }

    #[test]
    fn without_color_each_element_still_has_its_own_look() {
        let all = world("2 4 0\n.#o~\n.#o~");
        assert_eq!(draw(&all, all.extent(), 4, 1, Ink::Shades), [" ▒█░"]);
    }

    #[test]
    fn every_picture_fits_its_window_and_resets_its_colors() {
        for (rows, cols) in [(1, 1), (1, 8192), (8192, 1), (47, 81), (1000, 999)] {
            let world = World::from(Board::new(rows, cols).unwrap());
            for (columns, lines) in [(1, 1), (80, 22), (33, 100)] {
                let picture = draw(&world, world.extent(), columns, lines, Ink::Color);
                assert!((1..=lines.into()).contains(&picture.len()));
                for line in picture {
                    assert!((1..=columns.into()).contains(&line.matches('▀').count()));
                    assert!(line.ends_with("\x1b[0m"));
                }
            }
        }
    }
}
