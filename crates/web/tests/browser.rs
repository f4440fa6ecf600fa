//! The exports in a real browser, where the kernels run on SIMD128 and `usize` has 32 bits.
#![cfg(target_arch = "wasm32")]

use js_sys::Reflect;
use sandbox_core::life::{Board, PlainBoard, Universe};
use sandbox_core::rulebook::{self, Rulebook};
use sandbox_core::sand::{Element, Emitter, Grid, PlainGrid};
use sandbox_core::{Recording, Run, Timeline};
use sandbox_web::{LifeBoard, Player, Screen};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

#[path = "../../core/tests/rulebooks/random.rs"]
mod random;

wasm_bindgen_test_configure!(run_in_browser);

const WIDTHS: [usize; 10] = [1, 63, 64, 65, 127, 128, 129, 257, 513, 4161];
const ONE_GRAIN: &str = "3 2\n0\no.\n..\n##\n";

fn dice(mut state: u32) -> impl FnMut() -> usize {
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as usize
    }
}

fn go_to(player: &mut Player, step: u64) {
    player.seek(step.into()).unwrap();
    while player.step() != step {
        player.work().unwrap();
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

#[wasm_bindgen_test]
fn fast_sand_equals_plain_sand() {
    let mut roll = dice(1);
    for cols in WIDTHS {
        let mut fast = Grid::new(17, cols).unwrap();
        for row in 0..17 {
            let element = |_| Element::from_symbol(b"....#oo~~"[roll() % 9].into()).unwrap();
            fast.set_row(row, (0..cols).map(element));
        }
        fast.add_emitter(Emitter { row: 1, col: cols - 1, element: Element::Water }).unwrap();
        let mut plain = PlainGrid::from(&fast);
        for steps in [1, 2, 7, 30] {
            fast.advance(steps);
            (0..steps).for_each(|_| plain.step());
            assert_eq!(fast, Grid::from(&plain));
        }
    }
}

#[wasm_bindgen_test]
fn any_rulebook_follows_the_plain_step() {
    let dice = &mut random::Dice(1);
    for cols in WIDTHS[..9].repeat(12) {
        let book = Rulebook::read(&random::random_rulebook(dice)).unwrap();
        let materials = book.materials().len();
        let mut start = rulebook::Grid::new(book, 11, cols).unwrap();
        for row in 0..11 {
            let cell = |_| (dice.below(2) * dice.below(materials)) as u8;
            start.set_row(row, &Vec::from_iter((0..cols).map(cell)));
        }
        start.add_emitter([1, cols - 1], dice.below(materials) as u8).unwrap();
        start.set_tick(u32::MAX - 4);
        let mut plain = rulebook::PlainGrid::from(&start);
        let mut fast = Timeline::new(Recording::new(start.into()));
        for step in 1..=12 {
            plain.step();
            assert_eq!(fast.go_to(step).unwrap(), &rulebook::Grid::from(&plain).into());
        }
    }
}

#[wasm_bindgen_test]
fn fast_life_equals_plain_life() {
    let mut roll = dice(2);
    for cols in WIDTHS {
        let mut fast = Board::new(17, cols).unwrap();
        for row in 0..17 {
            fast.set_row(row, (0..cols).map(|_| roll() % 5 < 2));
        }
        let mut plain = PlainBoard::from(&fast);
        fast.advance(9);
        (0..9).for_each(|_| plain.update());
        assert_eq!(fast, Board::from(&plain));
    }
}

#[wasm_bindgen_test]
fn a_life_board_counts_updates_and_knows_when_it_is_stable() {
    let mut board = LifeBoard::new(2, 2, &[1, 1, 1, 0]).unwrap();
    assert_eq!(board.count_neighbors(1, 1), Ok(3));
    assert!(board.count_neighbors(2, 0).is_err());
    assert!(!board.is_stable());
    board.update();
    assert_eq!(board.cells(), [1, 1, 1, 1]);
    assert!(board.is_stable());
    assert!(LifeBoard::new(2, 2, &[1, 1, 1]).is_err());
}

#[wasm_bindgen_test]
fn a_player_seeks_to_the_last_step_and_back() {
    let mut player = Player::new(ONE_GRAIN, "grain.txt").unwrap();
    go_to(&mut player, 10u64.pow(18));
    assert_eq!(player.save("world").unwrap(), "3 2\n0\n..\no.\n##\n");
    assert_eq!(field(&player.repeat(), "from"), JsValue::from(1u64));
    go_to(&mut player, 0);
    assert_eq!(player.save("world").unwrap(), ONE_GRAIN);
    assert!(player.seek((-1).into()).is_err());
    assert!(player.seek((1u128 << 64).into()).is_err());
}

#[wasm_bindgen_test]
fn a_bad_file_throws_an_error_with_its_place() {
    let error = Player::new("1 2\n0\n.O\n", "bad.txt").err().unwrap();
    assert!(field(&error, "message").as_string().unwrap().contains("unknown character"));
    assert_eq!([field(&error, "line"), field(&error, "column")], [3, 2].map(JsValue::from));
}

#[wasm_bindgen_test]
fn the_canvas_shows_the_world_and_is_clear_beyond_it() {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let pixel = |x, y| context.get_image_data(x, y, 1.0, 1.0).unwrap().data().0;

    let mut player = Player::new(ONE_GRAIN, "grain.txt").unwrap();
    let mut screen = Screen::new(canvas).unwrap();
    screen.resize(40, 30);
    screen.fit(&player);
    screen.draw(&player).unwrap();
    let (sand, empty) = (pixel(15.0, 5.0), pixel(25.0, 5.0));
    assert_ne!(sand, empty);
    assert_eq!(pixel(9.0, 5.0), [0; 4]);

    go_to(&mut player, 1);
    screen.draw(&player).unwrap();
    assert_eq!(pixel(15.0, 5.0), empty);
    assert_ne!(pixel(15.0, 15.0), empty);
}

#[wasm_bindgen_test]
fn hashlife_equals_plain_life() {
    // The soup spreads a cell a step at most, so it never meets the plain board's edge.
    const MARGIN: usize = 64;
    const SIDE: usize = 2 * MARGIN + 40;
    let mut roll = dice(3);
    for rule in ["Life", "HighLife", "Seeds", "Day & Night"] {
        let rule = rule.parse().unwrap();
        let (mut board, mut universe) = (Board::new(SIDE, SIDE).unwrap(), Universe::new(rule));
        board.set_rule(rule);
        // Far past what a 32-bit `usize` or a float could hold.
        let place = |row: usize, col: usize| (col as i64 + (1 << 59) - 77, row as i64 - 90);
        for _ in 0..700 {
            let (row, col) = (MARGIN + roll() % 40, MARGIN + roll() % 40);
            let (x, y) = place(row, col);
            board.set(row, col, true);
            universe.paint(&[Run { x, y, len: 1, state: 1 }]).unwrap();
        }
        let mut plain = PlainBoard::from(&board);
        for steps in [1, 2, 7, 16, 37] {
            universe.advance(steps).unwrap();
            (0..steps).for_each(|_| plain.update());
            let expected = Board::from(&plain);
            assert_eq!(universe.population(), expected.population().into());
            for (row, col) in (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE)) {
                let (x, y) = place(row, col);
                assert_eq!(universe.get(x, y), expected.get(row, col), "{rule} at {row}, {col}");
            }
        }
    }
}
