//! Rewriting step 0 as text.

use sandbox_core::retype::{self, Retyped};
use sandbox_core::{Edit, Run, Timeline, World};

fn timeline(text: &str) -> Timeline {
    let mut timeline = Timeline::new(retype::read(text).unwrap().0.recording);
    timeline.set_title("Mine");
    timeline
}

fn world(text: &str) -> World {
    timeline(text).world().clone()
}

fn type_in(timeline: &mut Timeline, text: &str, shown: Option<&str>) -> Retyped {
    let (opened, has_about) = retype::read(text).unwrap();
    retype::apply(timeline, &opened.recording, has_about, shown.map(world).as_ref()).unwrap()
}

#[test]
fn drawing_stays_on_top_of_the_text_where_it_fits() {
    let blank = "1 3\n0\n...\n";
    let mut run = timeline(blank);
    run.change(vec![Edit::Cells(vec![Run { x: 2, y: 0, len: 1, state: 1 }])]).unwrap();
    run.finish_change();
    assert_eq!(type_in(&mut run, "1 1\n0\no\n", Some(blank)).kept_drawing, Some(false));
    assert_eq!(type_in(&mut run, "1 3\n0\no..\n", Some(blank)).kept_drawing, Some(true));
    assert_eq!(*run.go_to(0).unwrap(), world("1 3\n0\no.#\n"));
    run.undo();
    assert_eq!(*run.go_to(0).unwrap(), world("1 3\n0\n..#\n"));
}

#[test]
fn only_a_format_with_room_for_comments_replaces_them() {
    let mut run = timeline("#C Old\n3o!");
    type_in(&mut run, "1 1\n1\n", None);
    assert_eq!(run.recording().about().comments, ["Old"]);
    type_in(&mut run, "#C New\n2o!", None);
    assert_eq!(run.recording().about().comments, ["New"]);
    assert_eq!(run.recording().about().title, "Mine");
}

#[test]
fn a_whole_run_is_refused() {
    let recording = sandbox_core::formats::write_recording(timeline("3o!").recording());
    assert!(retype::read(&recording).unwrap_err().message().contains("a whole run"));
}
