use crate::student::scatter;
use crate::*;
use sandbox_core::explain::{Explanation, Fate, Path, Place, Trail, explain};
use sandbox_core::sand::Element;
use sandbox_core::{Edit, Error, Recording, Run, Timeline};

fn at(picture: &str, emitters: &[&str], row: i64, col: i64) -> Explanation {
    explain(&open(&file(picture, emitters)), Place { row, col }).unwrap()
}

fn reasons(explanation: &Explanation) -> Vec<&str> {
    explanation.clauses.iter().map(|clause| clause.reason.as_str()).collect()
}

#[test]
fn each_failed_rule_says_why() {
    let explanation = at("~./##", &[], 0, 0);
    assert_eq!(
        explanation.summary,
        "The water at row 0, column 0 moves to row 0, column 1, by rule 5."
    );
    let outside = "it is outside the grid";
    assert_eq!(
        reasons(&explanation),
        ["it holds a wall", outside, "it holds a wall", outside, "it is empty", ""]
    );
    assert_eq!(explanation.clauses[5].fired, None);
    assert_eq!(at("o", &[], 0, 0).rule(), Some(5));
    assert_eq!(at("~", &[], 0, 0).rule(), Some(6));
    assert_eq!(at("#", &[], 0, 0).rule(), None);
}

#[test]
fn a_cell_is_explained_as_the_scan_finds_it() {
    let upper = at("o/o/~", &[], 0, 0);
    assert_eq!(
        (upper.rule(), reasons(&upper)[1]),
        (Some(2), "it holds water, which came earlier in this step")
    );
    assert_eq!(
        reasons(&at("o/o/.", &[], 0, 0))[0],
        "it is empty, as its sand left earlier in this step"
    );

    let skipped = at("~..", &[], 0, 1);
    assert!(matches!(skipped.fate, Fate::Sand { element: Element::Water, to: None, .. }));
    assert_eq!(skipped.notes, ["Just before, the water at row 0, column 0 moves into it."]);
    assert!(at("~.", &[], 0, 1).summary.starts_with("The scan skips"));

    let emitted = at("./.", &["0 0 sand"], 0, 0);
    assert_eq!(
        (emitted.rule(), &emitted.notes[0][..]),
        (Some(1), "An emitter put this sand here before the scan.")
    );
}

#[test]
fn walking_a_step_turn_by_turn_gives_the_next_frame() {
    for seed in 0..20 {
        let mut world = open(&file(&scatter(6, 7, "...oo~~#", seed), &[]));
        let World::Sand(mut grid) = world.clone() else { unreachable!() };
        let (mut place, mut last) = (Some(Place { row: 5, col: 0 }), None);
        while let Some(here) = place {
            let Fate::Sand { element, to, found, previous, next, .. } =
                explain(&world, here).unwrap().fate
            else {
                unreachable!()
            };
            assert_eq!((found, previous), (grid.clone().into(), last));
            if let Some(to) = to {
                grid.set(
                    here.row as usize,
                    here.col as usize,
                    grid.get(to.row as usize, to.col as usize),
                );
                grid.set(to.row as usize, to.col as usize, element);
                last = Some(here);
            }
            place = next;
        }
        world.advance(1).unwrap();
        assert_eq!(world, grid.into());
    }
}

#[test]
fn life_names_one_of_its_four_rules() {
    let rule = |picture| at(picture, &[], 1, 1).rule();
    let pictures = ["X../.X./...", "XX./.X./...", "XXX/XX./...", "XXX/.../...", "XX./.../..."];
    assert_eq!(pictures.map(rule), [Some(1), Some(2), Some(3), Some(4), None]);
    assert_eq!(
        at("XXX/.../...", &[], 1, 1).summary,
        "The dead cell at row 1, column 1 has 3 live neighbours, so it is born."
    );
}

#[test]
fn life_is_explained_on_every_grid_and_under_any_rule() {
    for rule in ["B3/S23", "B36/S23:T5,4", "B2/S:P5,4"] {
        let world = open(&format!("x = 5, y = 4, rule = {rule}\n2ob2o$obo$b3o$o3bo!"));
        let mut after = world.clone();
        after.advance(1).unwrap();
        for (row, col) in (-1..5).flat_map(|row| (-1..6).map(move |col| (row, col))) {
            match explain(&world, Place { row, col }).map(|explanation| explanation.fate) {
                Ok(Fate::Life { next, .. }) => {
                    assert_eq!(next, after.cell(col, row) == 1, "{rule}")
                }
                other => assert!(
                    matches!(other, Err(Error::OutsideGrid))
                        && !world.bounds().unwrap().contains(col, row)
                ),
            }
        }
    }
}

fn path(recording: &Recording, step: u64, row: i64, col: i64) -> (u64, Vec<(i64, i64)>) {
    let mut timeline = Timeline::new(recording.clone());
    timeline.go_to(step).unwrap();
    let mut trail = Trail::new(&timeline, Place { row, col }).unwrap();
    loop {
        if let Some(Path { first_step, places, .. }) = trail.work().unwrap() {
            return (*first_step, places.iter().map(|place| (place.row, place.col)).collect());
        }
    }
}

#[test]
fn a_grain_is_followed_from_its_emitter_until_it_is_drawn_over() {
    let mut recording = Recording::new(open(&file("../../../#.", &["0 0 sand"])));
    recording.push_edit(5, Edit::Cells(vec![Run { x: 1, y: 3, len: 1, state: 1 }])).unwrap();
    assert_eq!(path(&recording, 2, 2, 0), (1, vec![(1, 0), (2, 0), (3, 1), (3, 1)]));
    assert_eq!(path(&recording, 2, 3, 0).1, []);
}

#[test]
fn a_path_is_the_same_from_any_step_on_it() {
    for seed in 0..10 {
        let picture = scatter(7, 6, "..ooo~~~#", seed);
        let mut recording = Recording::new(open(&file(&picture, &[])));
        recording.set_end(12).unwrap();
        for (index, _) in picture.match_indices(['o', '~']) {
            let whole = path(&recording, 0, index as i64 / 7, index as i64 % 7);
            let (row, col) = whole.1[12];
            assert_eq!(path(&recording, 12, row, col), whole);
        }
    }
}
