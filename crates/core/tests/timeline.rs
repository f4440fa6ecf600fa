//! Whatever way a timeline gets to a step, the frame is the one that stepping from the start gives.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sandbox_core::formats::{ReadOptions, read};
use sandbox_core::{Error, Recording, Timeline, World};

const HOURGLASS: &str = include_str!("../../../worlds/hourglass.txt");
const CISTERN: &str = include_str!("../../../worlds/cistern.txt");
const GARDEN: &str = include_str!("../../../worlds/stableGarden.dat");
const OSCILLATORS: &str = include_str!("../../../worlds/oscillators.dat");
const LONE_DROP: &str = "2 9\n0\n........~\n.........\n";

fn recording(text: &str) -> Recording {
    read(text, &ReadOptions::default()).unwrap().recording
}

fn frames(text: &str) -> impl Iterator<Item = World> {
    std::iter::successors(Some(recording(text).start().clone()), |world| {
        let mut next = world.clone();
        next.advance(1).unwrap();
        Some(next)
    })
}

fn finish_work(timeline: &mut Timeline) -> usize {
    (0..).take_while(|_| timeline.is_busy() && timeline.work().is_ok()).count()
}

#[test]
fn a_repeat_has_the_least_first_step_and_the_least_period() {
    for text in [HOURGLASS, GARDEN, OSCILLATORS, LONE_DROP] {
        let all: Vec<World> = frames(text).take(700).collect();
        let first_return = |step| Some((all[..step].iter().position(|w| *w == all[step])?, step));
        let (from, again) = (0..all.len()).find_map(first_return).unwrap();

        for budget in [0, 20_000, 1 << 20] {
            let mut timeline = Timeline::with_budget(recording(text), budget);
            let far = 10u64.pow(15) + 7;
            let expected = &all[from + (far as usize - from) % (again - from)];
            assert_eq!(timeline.go_to(far).unwrap(), expected);
            let repeat = timeline.repeat().unwrap();
            assert_eq!((repeat.from, repeat.period), (from as u64, (again - from) as u64));
        }
    }
}

#[test]
fn idle_work_surveys_to_the_end_and_leaves_the_playhead() {
    let mut timeline = Timeline::new(recording(CISTERN));
    assert_eq!(timeline.activity(600), None);
    finish_work(&mut timeline);
    assert!(timeline.activity(600).is_some());
    assert_eq!(timeline.activity(601), None);
    assert_eq!((timeline.step(), timeline.world()), (0, recording(CISTERN).start()));
}

#[test]
fn a_seek_past_the_end_grows_the_run_and_one_past_the_limit_is_refused() {
    let mut timeline = Timeline::new(recording(LONE_DROP));
    timeline.go_to(1000).unwrap();
    assert_eq!(timeline.seek(10u64.pow(18) + 1), Err(Error::StepTooLarge));
    assert_eq!((timeline.recording().end(), timeline.target()), (1000, 1000));
}

#[test]
fn a_long_seek_goes_in_slices_and_can_stop_on_a_true_frame() {
    let mut timeline = Timeline::new(recording(CISTERN));
    timeline.seek(1_000_000).unwrap();
    timeline.work().unwrap();
    let reached = timeline.step();
    assert!((1..1_000_000).contains(&reached));
    timeline.seek(reached).unwrap();
    assert!(!timeline.is_seeking());
    assert_eq!(Some(timeline.world()), frames(CISTERN).nth(reached as usize).as_ref());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_seeks_within_any_budget_give_the_true_frames(
        text in prop::sample::select(vec![HOURGLASS, CISTERN, GARDEN, OSCILLATORS, LONE_DROP]),
        budget in prop::sample::select(vec![0, 3_000, 30_000, 300_000, 1 << 28]),
        seeks in prop::collection::vec((0..900usize, 0..6usize, 0..4usize), 1..12),
    ) {
        let all: Vec<World> = frames(text).take(900).collect();
        let mut timeline = Timeline::with_budget(recording(text), budget);
        for (step, steps_back, idle_slices) in seeks {
            for step in (step.saturating_sub(steps_back)..=step).rev() {
                prop_assert_eq!(timeline.go_to(step as u64).unwrap(), &all[step]);
                (0..idle_slices).for_each(|_| timeline.work().unwrap());
                prop_assert_eq!(timeline.world(), &all[step]);
            }
            prop_assert!(timeline.checkpoint_bytes() <= budget);
        }
        prop_assert!(finish_work(&mut timeline) < 1000);
    }
}

#[test]
fn an_unbroken_stream_counts_as_activity() {
    let recording = read(HOURGLASS, &ReadOptions::default()).unwrap().recording;
    let mut timeline = Timeline::new(recording);
    timeline.go_to(200).unwrap();
    assert!(timeline.activity(200) > Some(10));
}
