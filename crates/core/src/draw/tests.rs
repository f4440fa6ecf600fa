use super::*;
use crate::formats::{self, ReadOptions, read_clip, write_clip};
use crate::life::Board;
use crate::sand::Element::{self, Sand, Wall, Water};
use crate::sand::Grid;
use crate::testing::{Dice, seeded};
use crate::{Recording, Run};
use proptest::prelude::*;
use std::collections::BTreeSet;

const WALL: Brush = Brush { size: 1, state: Wall as u8 };

fn sand(picture: &str) -> World {
    let rows: Vec<_> = picture.split('/').collect();
    let text = format!("{} {}\n0\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    formats::read(&text, &ReadOptions::default()).unwrap().recording.start().clone()
}

fn blank(rows: usize, cols: usize) -> World {
    Grid::new(rows, cols).unwrap().into()
}

fn after(mut world: World, edits: impl IntoIterator<Item = Edit>) -> World {
    edits.into_iter().for_each(|edit| world.apply(&edit));
    world
}

fn cells(area: Rect) -> impl Iterator<Item = Cell> {
    area.rows().flat_map(move |y| area.columns().map(move |x| [x, y]))
}

/// The cells that can be reached from `start` across edges, one at a time.
fn reached(start: Cell, is_open: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
    while let Some(cell @ [x, y]) = next.pop() {
        if is_open(cell) && seen.insert(cell) {
            next.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
        }
    }
    seen
}

/// Sand or Life, in streaks, so that runs cross words.
fn worlds() -> impl Strategy<Value = World> {
    (1..12usize, 1..140usize, any::<u64>(), any::<bool>()).prop_map(
        |(rows, cols, seed, is_life)| {
            let (mut dice, mut state) = (Dice(seed), 0);
            let streak = 1 + dice.below(40);
            let mut next = || {
                state = if dice.below(streak) == 0 { dice.below(4) } else { state };
                state
            };
            let (mut grid, mut board) =
                (Grid::new(rows, cols).unwrap(), Board::new(rows, cols).unwrap());
            for row in 0..rows {
                grid.set_row(row, (0..cols).map(|_| Element::ALL[next()]));
                board.set_row(row, (0..cols).map(|_| next() > 1));
            }
            if is_life { board.into() } else { grid.into() }
        },
    )
}

fn places() -> impl Strategy<Value = Cell> {
    (-5..145i64, -3..14i64).prop_map(Cell::from)
}

fn whole(world: &World) -> Clip {
    Clip::copy(world, world.extent()).unwrap()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_stroke_is_one_piece(path in prop::collection::vec([10..90i64, 10..90], 1..5), size in 1..12u8) {
        let world = after(blank(100, 100), Brush { size, ..WALL }.paint(&blank(100, 100), &path)?);
        let piece = reached(path[0], |[x, y]| world.cell(x, y) != 0);
        prop_assert!(path.iter().all(|cell| piece.contains(cell)));
        prop_assert_eq!(piece.len(), cells(world.extent()).filter(|&[x, y]| world.cell(x, y) != 0).count());
    }

    #[test]
    fn a_thin_wall_holds_sand_and_water(heights in [4..30i64, 4..30, 4..30], bend in 1..39i64) {
        let path = [[0, heights[0]], [bend, heights[1]], [39, heights[2]]];
        let mut world = after(blank(32, 40), WALL.paint(&blank(32, 40), &path)?);
        let above = reached([0, 0], |[x, y]| world.extent().contains(x, y) && world.cell(x, y) == 0);
        let layer = |y, element: Element| Edit::Fill { area: Rect::spanning([0, y], [39, y + 1]), state: element as u8 };
        world = after(world, [layer(0, Sand), layer(2, Water)]);
        world.advance(300)?;
        prop_assert_eq!(above.iter().filter(|&&[x, y]| world.cell(x, y) > 1).count(), 160);
    }

    #[test]
    fn a_brush_sets_what_it_covers(world in worlds(), path in [places(), places()], size in 1..9u8, state in 0..2u8) {
        let brush = Brush { size, state };
        let covered = brush.trace(&world, &path)?;
        let drawn = after(world.clone(), brush.paint(&world, &path)?);
        for [x, y] in cells(world.extent()) {
            let is_covered = covered.iter().any(|run| run.area().contains(x, y));
            prop_assert_eq!(drawn.cell(x, y), if is_covered { state } else { world.cell(x, y) });
        }
        prop_assert_eq!(brush.paint(&drawn, &path)?, []);
    }

    #[test]
    fn a_rectangle_sets_its_cells(world in worlds(), a in places(), b in places(), state in 0..2u8) {
        let area = Rect::spanning(a, b);
        let drawn = after(world.clone(), rectangle(&world, area, state));
        for [x, y] in cells(world.extent()) {
            prop_assert_eq!(drawn.cell(x, y), if area.contains(x, y) { state } else { world.cell(x, y) });
        }
    }

    #[test]
    fn a_flood_equals_a_search_cell_by_cell(world in worlds(), at in places(), state in 0..2u8) {
        let old = world.cell(at[0], at[1]);
        let region = reached(at, |[x, y]| world.extent().contains(x, y) && world.cell(x, y) == old);
        let drawn = after(world.clone(), flood(&world, at, state)?);
        for [x, y] in cells(world.extent()) {
            prop_assert_eq!(drawn.cell(x, y), if region.contains(&[x, y]) { state } else { world.cell(x, y) });
        }
    }

    #[test]
    fn a_clip_turns_and_flips_cell_for_cell(world in worlds()) {
        let (clip, [right, bottom]) = (whole(&world), [world.extent().width, world.extent().height].map(|side| side as i64 - 1));
        let put = |clip: Clip| after(blank(140, 140), clip.paste(&blank(140, 140), [0, 0]));
        let [turned, mirrored, upended] = [clip.rotated()?, clip.flipped_horizontally(), clip.flipped_vertically()].map(put);
        for [x, y] in cells(world.extent()) {
            let found = [turned.cell(bottom - y, x), mirrored.cell(right - x, y), upended.cell(x, bottom - y)];
            prop_assert_eq!(found, [world.cell(x, y); 3]);
        }
        prop_assert_eq!(clip.rotated()?.rotated()?.rotated()?.rotated()?, clip);
    }

    #[test]
    fn a_clip_comes_back_from_its_text(world in worlds(), corner in places()) {
        let clip = Clip::copy(&world, Rect::spanning([0, 0], corner))?;
        prop_assert_eq!(read_clip(&write_clip(&clip, &world)?, &world)?.unwrap().clip, clip);
    }

    #[test]
    fn no_pasted_text_panics(text in "(x = [0-9]{0,20}, ?y ?= ?[0-9]{0,3}(, rule = [B3/S2é]{0,6})?)?[0-9bo$!#r.A=é \n]{0,30}") {
        let board = Board::new(4, 4)?.into();
        if let Ok(Some(pasted)) = read_clip(&text, &board) {
            let flipped = pasted.clip.flipped_horizontally();
            prop_assert_eq!(flipped.flipped_horizontally(), pasted.clip);
        }
    }
}

#[test]
fn small_tips_are_round() {
    let widths = |size| Brush { size, ..WALL }.tip().iter().map(|run| run.len).collect::<Vec<_>>();
    assert_eq!([1, 2, 3, 5].map(widths), [vec![1], vec![2, 2], vec![1, 3, 1], vec![3, 5, 5, 5, 3]]);
}

#[test]
fn poured_grains_go_around_walls() {
    let (world, brush) = (sand(".#~#."), Brush { size: 1, state: Sand as u8 });
    let path = [[0, 0], [4, 0]];
    assert_eq!(after(world.clone(), brush.pour(&world, &path).unwrap()), sand("o#o#o"));
    assert_eq!(after(world.clone(), brush.paint(&world, &path).unwrap()), sand("ooooo"));
}

#[test]
fn far_ends_cost_nothing_and_blocks_are_one_fill() {
    let world = blank(8192, 3);
    let column = Edit::Fill { area: Rect::spanning([1, 0], [1, 8191]), state: 1 };
    assert_eq!(WALL.paint(&world, &[[1, i64::MIN], [1, i64::MAX]]), Ok(vec![column]));
    let all = Some(Edit::Fill { area: world.extent(), state: 3 });
    assert_eq!(rectangle(&world, Rect::spanning([-1 << 60; 2], [1 << 60; 2]), 3), all);
    assert_eq!(flood(&world, [1, 1], 3), Ok(all));
    assert_eq!(rectangle(&world, world.extent(), 0), None);
}

#[test]
fn intricate_areas_are_refused() {
    let mut board = Board::new(2048, 2048).unwrap();
    (1..2048).for_each(|row| board.set_row(row, (0..2048).map(|col| col % 2 == 0)));
    let comb = World::from(board);
    assert_eq!(Clip::copy(&comb, comb.extent()), Err(Error::TooMuchToDraw));
    assert_eq!(flood(&comb, [0, 0], 1), Err(Error::TooMuchToDraw));
    let long = read_clip("999999999999o!", &comb).unwrap().unwrap().clip;
    assert_eq!(long.rotated(), Err(Error::TooMuchToDraw));
}

#[test]
fn emitters_are_toggled_and_erased() {
    let world = blank(9, 9);
    let tapped = after(world.clone(), toggle_emitter(&world, [4, 4], 1, Some(3)).unwrap());
    assert_eq!(emitters(&tapped).collect::<Vec<_>>(), [[4, 4]]);
    assert_eq!(after(tapped.clone(), toggle_emitter(&tapped, [5, 3], 1, Some(2)).unwrap()), world);
    let erase = |at| Brush { size: 3, state: 0 }.paint(&tapped, &[at]).unwrap();
    assert_eq!(after(tapped.clone(), erase([5, 4])), world);
    assert_eq!(erase([5, 5]), []);
    assert_eq!(toggle_emitter(&world, [9, 0], 0, Some(2)), Ok(None));
}

#[test]
fn pasted_text_is_read_as_the_open_kind() {
    let (grid, board) = (blank(9, 9), Board::new(9, 9).unwrap().into());
    let glider = |text: &str| {
        let pasted = read_clip(text, &board).unwrap().unwrap();
        let written = write_clip(&pasted.clip, &board).unwrap();
        assert_eq!(written, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", "{text}");
        pasted.stands_alone
    };
    for text in [
        "bo$2bo$3o!",
        "\u{feff} x=3,y=3,rule=23/3 bo$2bo$3o",
        ".o\r\n..o\r\nooo",
        "!G\n.*\n..*\n***",
    ] {
        assert!(!glider(text));
    }
    assert!(glider("#N Glider\nx = 3, y = 3\nbo$2bo$3o!") && glider("3 3\n0 1 0 0 0 1 1 1 1"));
    let run = |x, y, state| Run { x, y, len: 1, state };
    assert_eq!(
        read_clip(".o\n\n~", &grid).unwrap().unwrap().clip.runs(),
        [run(1, 0, 2), run(0, 2, 3)]
    );
    for (text, world) in [
        ("bo$2bo$3o!", &grid),
        ("1 1\n1\n0 0 sand\n.\n", &grid),
        ("1 1\n0\no\n", &board),
        ("x = 1, y = 1, rule = B36/S23\no!", &board),
    ] {
        assert_eq!(read_clip(text, world), Ok(None), "{text}");
    }
}

#[test]
fn a_fill_is_recorded_in_one_line() {
    let mut recording = Recording::new(blank(4, 4));
    recording.push_edit(7, Edit::Fill { area: Rect::spanning([1, 2], [3, 3]), state: 3 }).unwrap();
    let text = formats::write_recording(&recording);
    assert!(text.contains("\nedit 7 fill 1 2 3 2 3\n"));
    assert_eq!(formats::read(&text, &ReadOptions::default()).unwrap().recording, recording);
    assert!(formats::read(&text.replace("3 2 3\n", "3 2 4\n"), &ReadOptions::default()).is_err());
}

#[test]
fn a_flood_stops_at_a_tubes_edges_and_crosses_all_of_a_hexagons() {
    let population = |rule: &str, cells: &str, at, state| {
        let text = format!("#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = {rule}\n{cells}!");
        let world =
            formats::read(&text, &ReadOptions::default()).unwrap().recording.start().clone();
        flood(&world, at, state).ok().map(|edit| after(world.clone(), edit).population())
    };
    assert_eq!(population("B3/S23:T0,3", "obo$obo$obo", [0, 0], 1), Some(9));
    assert_eq!(population("B3/S23:P3,0", "3o2$3o", [0, 0], 1), Some(9));
    assert_eq!(population("B3/S23:P0,5", "obo$obo$obo", [0, 0], 1), None);
    assert_eq!(population("B3/S23:P5,0", "3o2$3o", [0, 0], 1), None);
    assert_eq!(population("B2/S34H", "obo$bo$obo", [0, 0], 0), Some(2));
    assert_eq!(population("B2/S34", "obo$bo$obo", [0, 0], 0), Some(4));
}
