//! Recordings that are read and written a little at a time.

use sandbox_core::formats::{read_recording_in_slices, write_recording, write_recording_in_pieces};
use sandbox_core::life::{Rule, Universe};
use sandbox_core::sand::Grid;
use sandbox_core::{Edit, Recording, Run, Timeline, World, random};

fn soup(side: usize, seed: u64) -> World {
    let mut run =
        Timeline::new(Recording::new(random::board(side, side, 50, seed).unwrap().into()));
    run.edit(Edit::Unbound).unwrap();
    run.world().clone()
}

fn large_recordings() -> Vec<Recording> {
    let dotted = (0..200_000).map(|x| Run { x: 2 * x, y: 0, len: 1, state: 1 }).collect();
    let mut drawn = Recording::new(Universe::new(Rule::LIFE).into());
    drawn.push_edit(0, Edit::Cells(dotted)).unwrap();
    let mut marked = Recording::new(Grid::new(1, 1).unwrap().into());
    (0..100_000).for_each(|step| marked.set_marker(step, "here"));
    let worlds = [
        random::grid(2000, 2001, [10, 20, 20], 1).unwrap().into(),
        random::board(3000, 2999, 50, 1).unwrap().into(),
        Grid::new(4096, 4096).unwrap().into(),
        soup(2000, 1),
    ];
    worlds.map(Recording::new).into_iter().chain([drawn, marked]).collect()
}

#[test]
fn no_one_slice_reads_or_writes_much_of_a_large_recording() {
    for recording in large_recordings() {
        let pieces: Vec<_> = write_recording_in_pieces(recording.clone()).collect();
        assert!(pieces.len() > 15 && pieces.iter().all(|piece| piece.len() < 100_000));

        let (mut reading, mut progress) = (read_recording_in_slices(pieces.concat()), vec![0.0]);
        while reading.work().is_none() {
            progress.push(reading.progress());
        }
        assert!(
            progress.len() > 15 && progress.is_sorted() && progress.iter().all(|it| *it <= 1.0)
        );
        assert!(reading.finish().unwrap() == recording);
    }
}

#[test]
fn a_run_of_like_digits_is_one_however_many_pieces_it_spans() {
    let text = write_recording(&Recording::new(Grid::new(4096, 4096).unwrap().into()));
    assert!(text.contains(&format!("\ncells A({})\n", 4096 * 8192usize.div_ceil(6))));
}

#[test]
fn a_collection_between_two_slices_changes_nothing() {
    let World::Universe(mut busy) = soup(512, 2) else { unreachable!() };
    let garbage = soup(512, 3);
    let recording = Recording::new(soup(1024, 1));
    drop(garbage);
    let text = write_recording(&recording);
    // Under this cap, these steps fill the shared store again and again.
    busy.set_memory_cap(1 << 20);
    let mut disturb = || busy.advance(3).unwrap();

    let pieces = write_recording_in_pieces(recording.clone()).inspect(|_| disturb());
    assert!(pieces.collect::<String>() == text);
    let mut reading = read_recording_in_slices(text);
    while reading.work().is_none() {
        disturb();
    }
    assert!(reading.finish().unwrap() == recording);
}
