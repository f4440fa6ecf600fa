//! Sand under a rulebook. A stepping trial answers with its time, as those of the course's sand do.

use crate::{inputs, time};
use sandbox_core::formats::{self, Format, ReadOptions};
use sandbox_core::rulebook::{Rulebook, SHIPPED};
use sandbox_core::{About, Recording, Timeline, World};

/// Ten minutes at 60 steps a second.
const SCENE_STEPS: u64 = 36_000;
const SEEKS: usize = 200;

/// A world of the course's under the Playground's rules.
pub(crate) fn in_playground(world: World) -> World {
    let (_, rules) = SHIPPED.iter().find(|(name, _)| *name == "playground").expect("it ships");
    let mut options = ReadOptions::default();
    options.rulebook = Some(Rulebook::read(rules).expect("it has no fault"));
    let text = formats::write(&world, &About::default(), Format::Snapshot).expect("it is sand");
    read(&text, &options)
}

fn read(text: &str, options: &ReadOptions) -> World {
    formats::read(text, options).expect("a sound world").recording.start().clone()
}

/// The milliseconds that the steps take after `warm_up` more, and the cells that they have.
pub(crate) fn run(mut world: World, warm_up: u64, steps: u64) -> String {
    world.advance(warm_up).expect("a bounded world");
    let milliseconds = time(|| world.advance(steps).expect("a bounded world"));
    format!("{milliseconds} {}", world.extent().width * world.extent().height * steps)
}

pub(crate) fn scene(file: &str, steps: u64) -> String {
    run(read(file, &ReadOptions::default()), 0, steps)
}

/// The milliseconds of the slowest of many seeks back through ten minutes of play.
pub(crate) fn seeks(file: &str) -> String {
    let mut timeline = Timeline::new(Recording::new(read(file, &ReadOptions::default())));
    timeline.go_to(SCENE_STEPS).expect("a bounded world");
    let mut steps = Vec::from_iter(inputs::numbers_below(SCENE_STEPS).take(SEEKS));
    steps.sort_by(|a, b| b.cmp(a));
    let times = steps.into_iter().map(|step| time(|| drop(timeline.go_to(step))));
    times.fold(0.0, f64::max).to_string()
}
