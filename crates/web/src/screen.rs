//! The canvas renderer. Only the viewport is drawn, into one reused buffer in wasm memory that
//! the canvas reads directly: no cell passes through JavaScript.

use crate::{Player, js};
use sandbox_core::view::{self, Camera, Theme};
use sandbox_core::{Rect, World};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

/// A camera on a canvas. All lengths are in the canvas's own pixels.
#[wasm_bindgen]
pub struct Screen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub(crate) camera: Camera,
    theme: Theme,
    /// Whether the world that was last drawn is.
    is_hexagonal: bool,
    pixels: Vec<Pixel>,
}

#[wasm_bindgen]
impl Screen {
    /// Takes over a canvas, at the size that it has.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Result<Screen, JsValue> {
        let context = canvas.get_context("2d")?.ok_or_else(|| js::error("no 2D canvas context"))?;
        Ok(Self {
            camera: Camera::fit(Rect::default(), canvas.width(), canvas.height()),
            context: context.unchecked_into(),
            canvas,
            theme: Theme::Light,
            is_hexagonal: false,
            pixels: Vec::new(),
        })
    }

    /// Chooses the dark colours, or the light ones.
    #[wasm_bindgen(setter)]
    pub fn set_dark(&mut self, dark: bool) {
        self.theme = theme(dark);
    }

    /// Resizes the canvas, keeping the middle of the view and its scale.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.camera.resize(width, height);
    }

    /// Shows the whole world as large as it fits, with a margin if it has no edge.
    pub fn fit(&mut self, player: &Player) {
        self.camera = Camera::showing(player.world(), self.camera.width(), self.camera.height());
    }

    /// Keeps a travelling or growing pattern in view. A step looks the same however it was reached.
    pub fn follow(&mut self, player: &Player) {
        self.camera =
            Camera::following(&player.timeline, self.camera.width(), self.camera.height());
    }

    /// Drags the picture right and down.
    pub fn pan(&mut self, right: f64, down: f64) {
        self.camera.pan(right, down);
    }

    /// Magnifies by `factor` around the pixel `x`, `y`.
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.camera.zoom(factor, x, y);
    }

    /// The side of a cell in pixels.
    #[wasm_bindgen(getter)]
    pub fn scale(&self) -> f64 {
        self.camera.scale()
    }

    /// The column and row of the cell under a pixel.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Vec<i64> {
        self.camera.drawn_cell_at(x, y, self.is_hexagonal).into()
    }

    /// The x and y of a cell's top-left corner.
    #[wasm_bindgen(js_name = pixelAt)]
    pub fn pixel_at(&self, x: i64, y: i64) -> Vec<f64> {
        self.camera.pixel_at(x, y).into()
    }

    /// Draws the player's current frame. Beyond the world's edge the canvas is transparent.
    pub fn draw(&mut self, player: &Player) -> Result<(), JsValue> {
        self.show(player.world())
    }

    pub(crate) fn show(&mut self, world: &World) -> Result<(), JsValue> {
        self.is_hexagonal = world.is_hexagonal();
        let (width, height) = (self.camera.width(), self.camera.height());
        if width == 0 || height == 0 {
            return Ok(());
        }
        self.pixels.resize(width as usize * height as usize, Pixel::default());
        let transparent = Some(Pixel::default());
        view::paint(world, &self.camera, self.theme, transparent, &opaque, &mut self.pixels);
        // A view of wasm memory dies when the memory grows, so it is made anew for each frame.
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(self.pixels.as_flattened()), width)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }
}

pub(crate) fn theme(dark: bool) -> Theme {
    if dark { Theme::Dark } else { Theme::Light }
}

pub(crate) fn opaque([red, green, blue]: [u8; 3]) -> Pixel {
    [red, green, blue, 255]
}
