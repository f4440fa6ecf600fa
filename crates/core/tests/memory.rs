//! What a timeline really allocates, against what it was allowed.

#![allow(unsafe_code)]

use sandbox_core::limits::{CHECKPOINT_BYTES, MAX_EDITED_RUNS};
use sandbox_core::sand::{Element, Emitter, Grid};
use sandbox_core::{About, Edit, Recording, Run, Timeline, random};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<[isize; 2]> = const { Cell::new([0; 2]) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(bytes: isize) {
    let [now, most] = HELD.get();
    HELD.set([now + bytes, most.max(now + bytes)]);
}

// SAFETY: each call goes to `System` as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

/// The most that `work` holds at once.
fn peak(work: impl FnOnce()) -> usize {
    HELD.set([0; 2]);
    work();
    HELD.get()[1] as usize
}

fn many_emitters() -> Recording {
    let mut grid = Grid::new(256, 256).unwrap();
    for i in 0..64_000 {
        grid.add_emitter(Emitter { row: i / 256, col: i % 256, element: Element::Sand }).unwrap();
    }
    Recording::new(grid.into())
}

#[test]
fn lists_of_emitters_count_towards_the_budget() {
    let mut recording = many_emitters();
    for i in 0..1000 {
        let edit = Edit::AddEmitter { x: i % 256, y: 250 + i / 256, state: 3 };
        recording.push_edit(4 * i as u64 + 1, edit).unwrap();
    }
    let mut timeline = Timeline::new(recording);
    let most = peak(|| {
        timeline.go_to(4000).unwrap();
        (3950..4000).rev().for_each(|step| _ = timeline.go_to(step).unwrap());
    });
    // The few frames in use come on top of the checkpoints.
    assert!((CHECKPOINT_BYTES / 2..CHECKPOINT_BYTES + (16 << 20)).contains(&most), "{most}");
}

#[test]
fn a_list_that_checkpoints_share_counts_once() {
    let mut recording = many_emitters();
    // Edits keep the run from being found to repeat.
    (0..400).for_each(|step| recording.push_edit(step, Edit::Cells(Vec::new())).unwrap());
    let mut timeline = Timeline::new(recording);
    let most = peak(|| _ = timeline.go_to(400).unwrap());
    let (cells, list) = (100 * 256 * 256 / 4, 2 * 64_000 * size_of::<Emitter>());
    assert!(most > cells, "a milestone every 4 steps takes more than {most}");
    assert!((most..most + 2 * list).contains(&timeline.checkpoint_bytes()));
}

#[test]
fn an_autosave_copies_neither_the_worlds_nor_the_edits() {
    let mut recording = Recording::new(random::board(2048, 2048, 40, 1).unwrap().into());
    let runs = vec![Run { x: 0, y: 0, len: 1, state: 1 }; 100_000];
    recording.push_edit(0, Edit::Cells(runs)).unwrap();
    let mut timeline = Timeline::new(recording);
    timeline.go_to(9).unwrap();
    let most = peak(|| {
        let mut fork = timeline.fork(9).unwrap();
        fork.go_to(9).unwrap();
        fork.bookmark().truncate(9).unwrap();
    });
    assert!(most < 4096, "{most}");
}

#[test]
fn the_starts_that_undo_keeps_are_limited_like_its_edits() {
    let start = |side| Grid::new(side, 8192).unwrap().into();
    let mut timeline = Timeline::new(Recording::new(start(8192)));
    let most = peak(|| {
        for side in 8150..8190 {
            timeline.restart(start(side), About::default());
            timeline.finish_change();
        }
    });
    assert!(most < MAX_EDITED_RUNS * size_of::<Run>() + (64 << 20), "{most}");
    assert!(timeline.can_undo());
}
