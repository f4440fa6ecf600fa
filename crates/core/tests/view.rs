//! Pictures of worlds, read back as palette indices.

use sandbox_core::life::{Board, Rule, Universe};
use sandbox_core::sand::{Element, Emitter, Grid};
use sandbox_core::view::{Camera, Theme, palette, render};
use sandbox_core::{Rect, World, formats};
use std::collections::BTreeSet;

fn tones(world: &World, camera: &Camera) -> Vec<Vec<usize>> {
    let indices: Vec<usize> = (0..palette(Theme::Dark).len()).collect();
    let mut pixels = vec![usize::MAX; (camera.width() * camera.height()) as usize];
    render(world, camera, &indices, &mut pixels);
    pixels.chunks(camera.width() as usize).map(<[usize]>::to_vec).collect()
}

fn board(rows: usize, cols: usize, alive: &[(usize, usize)]) -> World {
    let mut board = Board::new(rows, cols).unwrap();
    alive.iter().for_each(|&(row, col)| board.set(row, col, true));
    board.into()
}

fn tone_of(alive: &[(usize, usize)]) -> usize {
    let world = board(1, 1, alive);
    tones(&world, &Camera::exact(world.extent(), 1))[0][0]
}

#[test]
fn a_fitted_world_is_centred_with_equal_whole_cells() {
    let world = board(1, 3, &[(0, 0), (0, 2)]);
    let (x, o) = (tone_of(&[(0, 0)]), tone_of(&[]));
    let picture = tones(&world, &Camera::fit(world.extent(), 11, 5));
    assert_eq!(picture[0], [0; 11]);
    assert_eq!(picture[1..4], [[0, x, x, x, o, o, o, x, x, x, 0]; 3]);
    assert_eq!(picture[4], [0; 11]);
}

#[test]
fn each_pixel_shows_the_cell_that_the_camera_names() {
    let alive: Vec<_> = (0..900).map(|i| (i * 7 % 41, i * i % 199)).collect();
    let world = board(41, 200, &alive);
    let shown = [tone_of(&[]), tone_of(&[(0, 0)])];
    for (factor, pan) in [(1.0, 0.0), (1.0, -70.0), (2.37, 33.3), (7.9, -411.1)] {
        let mut camera = Camera::exact(world.extent(), 1);
        camera.zoom(factor, 10.0, 10.0);
        camera.pan(pan, pan / 9.0);
        for (y, row) in tones(&world, &camera).into_iter().enumerate() {
            for (x, tone) in row.into_iter().enumerate() {
                let [col, row] = camera.cell_at(x as f64 + 0.5, y as f64 + 0.5);
                let inside = world.extent().contains(col, row);
                assert_eq!(tone, if inside { shown[world.cell(col, row) as usize] } else { 0 });
            }
        }
    }
}

#[test]
fn a_lone_cell_never_vanishes_however_far_out() {
    for (row, col) in [(0, 0), (333, 64), (999, 2999)] {
        let world = board(1000, 3000, &[(row, col)]);
        for side in [1, 2, 7, 40, 333, 1499] {
            let camera = Camera::fit(world.extent(), side + 2, side / 3 + 2);
            assert!(tones(&world, &camera).concat().contains(&tone_of(&[(0, 0)])), "{side}");
        }
    }
}

#[test]
fn panning_moves_the_picture_without_changing_its_grain() {
    let mut grid = Grid::new(8, 100).unwrap();
    (2..8).for_each(|row| grid.set_row(row, [Element::Sand, Element::Water].repeat(50)));
    let world = World::from(grid);
    let mut camera = Camera::exact(world.extent(), 1);
    let before = tones(&world, &camera);
    camera.pan(-70.0, -3.0);
    let after = tones(&world, &camera);
    for row in 0..5 {
        assert_eq!(after[row][..30], before[row + 3][70..]);
    }
}

#[test]
fn elements_differ_in_lightness_in_both_themes() {
    let mut grid = Grid::new(2, 4).unwrap();
    let elements = [Element::Empty, Element::Wall, Element::Sand, Element::Water];
    (0..2).for_each(|row| grid.set_row(row, elements));
    let world = World::from(grid);
    let row = &tones(&world, &Camera::exact(world.extent(), 1))[1];
    for theme in [Theme::Light, Theme::Dark] {
        let luma = |&tone: &usize| {
            let [red, green, blue] = palette(theme)[tone].map(u32::from);
            (3 * red + 6 * green + blue) / 10
        };
        let mut lumas: Vec<u32> = row.iter().map(luma).collect();
        lumas.sort();
        assert!(lumas.windows(2).all(|pair| pair[1] - pair[0] >= 30), "{lumas:?}");
    }
}

#[test]
fn an_emitter_shows_in_an_empty_world() {
    let mut grid = Grid::new(9, 9).unwrap();
    let camera = Camera::exact(World::from(grid.clone()).extent(), 1);
    let before = tones(&grid.clone().into(), &camera);
    grid.add_emitter(Emitter { row: 0, col: 4, element: Element::Sand }).unwrap();
    assert_ne!(tones(&grid.into(), &camera)[0][4], before[0][4]);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_even_far_from_the_origin() {
    let far = 10i64.pow(18);
    let mut camera = Camera::fit(Rect { x: far, y: -far, width: 10, height: 10 }, 100, 100);
    camera.zoom(3.7, 35.0, 85.0);
    assert_eq!(camera.cell_at(35.0, 85.0), [far + 3, -far + 8]);
}

fn block(x: i64, y: i64, width: u64, height: u64) -> World {
    let mut universe = Universe::new(Rule::LIFE);
    universe.fill(Rect { x, y, width, height }, true).unwrap();
    universe.into()
}

#[test]
fn a_followed_pattern_stays_in_view_however_it_moves_grows_or_shrinks() {
    let mut camera = Camera::showing(&block(0, 0, 3, 3), 400, 300);
    let far = 1 << 59;
    for (x, y, side) in [(9, 9, 3), (far, -far, 3), (0, 0, 300), (-far, 5, 1 << 60), (7, far, 40)] {
        camera.follow(&block(x, y, side, side));
        let [left, top] = camera.pixel_at(x, y);
        let [right, bottom] = camera.pixel_at(x + side as i64, y + side as i64);
        assert!(left > 10.0 && top > 10.0 && right < 390.0 && bottom < 290.0, "{camera:?}");
        assert!(bottom - top > 30.0, "{camera:?}");
    }
}

#[test]
fn a_blinker_leaves_the_following_camera_still() {
    let start = Camera::showing(&block(0, 1, 3, 1), 400, 300);
    let mut camera = start;
    camera.follow(&block(1, 0, 1, 3));
    assert_eq!(camera, start);
}

#[test]
fn a_far_lone_cell_of_an_unbounded_world_has_a_halo() {
    let world = block(1 << 59, 0, 1, 1);
    let wide = Rect { x: 0, y: -1 << 59, width: 1 << 60, height: 1 << 60 };
    let picture = tones(&world, &Camera::fit(wide, 256, 256)).concat();
    let count = |tone| picture.iter().filter(|shown| **shown == tone).count();
    assert_eq!((count(tone_of(&[(0, 0)])), count(tone_of(&[]))), (1, 256 * 256 - 9));
}

#[test]
fn the_palette_keeps_its_colors_and_their_order() {
    let tones: String =
        palette(Theme::Dark).as_flattened().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(
        tones,
        "0b0d12151923454c5e646d83f0c674e8bb64f6d389dcab552f80d83386de7cc0f78fa5a89df0cfff9448c4e6ff\
         0c0f141d212c3d4354565f73cba966c4a059d0b478ba924c2a6eb92e73be6aa4d37a8d91598479d87f41a6c3da"
    );
}

#[test]
fn a_hexagon_touches_its_six_neighbours_and_is_where_the_pointer_finds_it() {
    let text = "x = 5, y = 5, rule = B2/S34H:P5,5\n2$2bo!";
    let world = formats::read(text, &Default::default()).unwrap().recording.start().clone();
    let camera = Camera::exact(world.extent(), 40);
    let picture = tones(&world, &camera);
    let cell = |x: usize, y: usize| camera.drawn_cell_at(x as f64 + 0.5, y as f64 + 0.5, true);
    let (alive, mut touched, mut area) = (picture[100][100], BTreeSet::new(), 0_usize);
    for (x, y) in (1..199).flat_map(|y| (1..199).map(move |x| (x, y))) {
        if cell(x, y) == [2, 2] {
            touched.extend([cell(x - 1, y), cell(x + 1, y), cell(x, y - 1), cell(x, y + 1)]);
            area += 1;
        } else {
            assert_ne!(picture[y][x], alive, "at {x}, {y}");
        }
    }
    assert_eq!(Vec::from_iter(touched), [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3], [3, 2], [3, 3]]);
    assert!(area.abs_diff(40 * 40) < 40, "{area}");
    let painted = picture.concat().into_iter().filter(|tone| *tone == alive).count();
    assert!(painted > area * 9 / 10, "{painted} of {area}");
}
