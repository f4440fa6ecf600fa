//! The three operations of a Life board, for JavaScript.

use crate::js;
use sandbox_core::Error;
use sandbox_core::life::Board;
use wasm_bindgen::prelude::*;

/// A bounded Life board. Cells outside it are always dead.
#[wasm_bindgen]
pub struct LifeBoard(Board);

#[wasm_bindgen]
impl LifeBoard {
    /// Makes a board from `rows * cols` values of 0 or 1, row by row.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: usize, cols: usize, cells: &[u8]) -> Result<LifeBoard, JsValue> {
        let mut board = Board::new(rows, cols).map_err(js::error)?;
        if cells.len() != rows * cols || cells.iter().any(|&cell| cell > 1) {
            return Err(js::error(format_args!("expected {} values of 0 or 1", rows * cols)));
        }
        for (row, cells) in cells.chunks_exact(cols).enumerate() {
            board.set_row(row, cells.iter().map(|&cell| cell == 1));
        }
        Ok(Self(board))
    }

    /// How many of a cell's eight neighbours are alive.
    #[wasm_bindgen(js_name = countNeighbors)]
    pub fn count_neighbors(&self, row: usize, col: usize) -> Result<u8, JsValue> {
        if row >= self.0.rows() || col >= self.0.cols() {
            return Err(js::error(Error::OutsideGrid));
        }
        Ok(self.0.count_neighbors(row, col))
    }

    /// Takes one step.
    pub fn update(&mut self) {
        self.0.update();
    }

    /// Whether the next step would change nothing.
    #[wasm_bindgen(js_name = isStable)]
    pub fn is_stable(&self) -> bool {
        self.0.is_stable()
    }

    /// A copy of the cells, row by row.
    pub fn cells(&self) -> Vec<u8> {
        (0..self.0.rows()).flat_map(|row| self.0.row(row)).map(u8::from).collect()
    }
}
