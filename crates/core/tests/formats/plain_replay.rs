use sandbox_core::Rect;
use sandbox_core::formats::PlainReplay;

use super::*;

fn replay(text: &str, frames: u64, title: &str) -> String {
    let mut world = open(text).recording.start().clone();
    let mut replay = PlainReplay::new(world.extent(), frames, title).unwrap();
    for _ in 0..frames {
        replay.push(&world);
        world.advance(1).unwrap();
    }
    replay.finish()
}

#[test]
fn frames_follow_their_header_with_nothing_between_them() {
    let page = replay("2 3\n0\no.#\n..#\n", 2, "");
    assert!(page.contains("\n2 3 2\no.#\n..#\n..#\no.#\n<"));
}

#[test]
fn a_board_is_drawn_with_dots_and_crosses() {
    let page = replay("3 3\n0 0 0\n1 1 1\n0 0 0\n", 2, "");
    assert!(page.contains("\n3 3 2\n...\nXXX\n...\n.X.\n.X.\n.X.\n<"));
}

#[test]
fn the_header_counts_the_frames_that_were_pushed() {
    let world = open("1 2\n0\n#o\n").recording.start().clone();
    for (pushes, payload) in [(1, "\n1 1 1\no\n<"), (3, "\n1 1 2\no\no\n<")] {
        let window = Rect { x: 1, y: 0, width: 1, height: 1 };
        let mut replay = PlainReplay::new(window, 2, "").unwrap();
        (0..pushes).for_each(|_| replay.push(&world));
        assert!(replay.finish().contains(payload));
    }
}

#[test]
fn a_title_can_neither_close_a_tag_nor_pass_for_frames() {
    let page = replay("1 1\n0\no\n", 1, "</title>&amp;{frames}\n1 1 1\n#");
    assert!(page.contains(r"<title>&lt;/title&gt;&amp;amp;{frames}\n1 1 1\n#</title>"));
}

#[test]
fn a_replay_past_the_limit_is_refused_before_any_frame() {
    let window = Rect { x: 0, y: 0, width: 1023, height: 1024 };
    assert!(PlainReplay::new(window, 64, "").is_ok());
    for frames in [65, u64::MAX] {
        let problem = PlainReplay::new(window, frames, "").unwrap_err();
        assert!(problem.message().contains("64 MiB, which is room for 64 frames"));
    }
    assert!(PlainReplay::new(Rect { width: u64::MAX, ..window }, 1, "").is_err());
}
