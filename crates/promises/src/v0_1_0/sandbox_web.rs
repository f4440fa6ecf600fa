//! sandbox-web 0.1.0, as derive/main.mjs found it. Never edit this.

use js_sys::{BigInt};
use sandbox_web::{LifeBoard, Player, Screen};
use std::panic::{RefUnwindSafe, UnwindSafe};
use wasm_bindgen::{JsValue};
use web_sys::{HtmlCanvasElement};

traits! { LifeBoard: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe }
traits! { JsValue: From<LifeBoard> }
signature! { fn LifeBoard::new(rows: usize, cols: usize, cells: &[u8]) -> Result<LifeBoard, JsValue> }
signature! { fn LifeBoard::count_neighbors(self: &LifeBoard, row: usize, col: usize) -> Result<u8, JsValue> }
signature! { fn LifeBoard::update(self: &mut LifeBoard) }
signature! { fn LifeBoard::is_stable(self: &LifeBoard) -> bool }
signature! { fn LifeBoard::cells(self: &LifeBoard) -> Vec<u8> }

traits! { Player: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe }
traits! { JsValue: From<Player> }
signature! { fn Player::new(text: &str, file_name: &str) -> Result<Player, JsValue> }
signature! { fn Player::warnings(self: &Player) -> JsValue }
signature! { fn Player::title(self: &Player) -> String }
signature! { fn Player::set_title(self: &mut Player, title: &str) }
signature! { fn Player::author(self: &Player) -> String }
signature! { fn Player::comments(self: &Player) -> String }
signature! { fn Player::generation(self: &Player) -> u128 }
signature! { fn Player::kind(self: &Player) -> String }
signature! { fn Player::rule(self: &Player) -> Option<String> }
signature! { fn Player::topology(self: &Player) -> String }
signature! { fn Player::rows(self: &Player) -> u64 }
signature! { fn Player::cols(self: &Player) -> u64 }
signature! { fn Player::step(self: &Player) -> u64 }
signature! { fn Player::target(self: &Player) -> u64 }
signature! { fn Player::end(self: &Player) -> u64 }
signature! { fn Player::counts(self: &Player) -> JsValue }
signature! { fn Player::cell(self: &Player, x: i64, y: i64) -> u8 }
signature! { fn Player::stable(self: &Player) -> bool }
signature! { fn Player::repeat(self: &Player) -> JsValue }
signature! { fn Player::seek(self: &mut Player, step: BigInt) -> Result<(), JsValue> }
signature! { fn Player::busy(self: &Player) -> bool }
signature! { fn Player::work(self: &mut Player) -> Result<(), JsValue> }
signature! { fn Player::formats(self: &Player) -> JsValue }
signature! { fn Player::save(self: &Player, format: &str) -> Result<String, JsValue> }
signature! { fn Player::recording(self: &Player, playhead: Option<BigInt>) -> Result<String, JsValue> }
signature! { fn Player::bookmark(self: &Player) -> String }

traits! { Screen: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe }
traits! { JsValue: From<Screen> }
signature! { fn Screen::new(canvas: HtmlCanvasElement) -> Result<Screen, JsValue> }
signature! { fn Screen::set_dark(self: &mut Screen, dark: bool) }
signature! { fn Screen::resize(self: &mut Screen, width: u32, height: u32) }
signature! { fn Screen::fit(self: &mut Screen, player: &Player) }
signature! { fn Screen::follow(self: &mut Screen, player: &Player) }
signature! { fn Screen::pan(self: &mut Screen, right: f64, down: f64) }
signature! { fn Screen::zoom(self: &mut Screen, factor: f64, x: f64, y: f64) }
signature! { fn Screen::scale(self: &Screen) -> f64 }
signature! { fn Screen::cell_at(self: &Screen, x: f64, y: f64) -> Vec<i64> }
signature! { fn Screen::pixel_at(self: &Screen, x: i64, y: i64) -> Vec<f64> }
signature! { fn Screen::draw(self: &mut Screen, player: &Player) -> Result<(), JsValue> }
