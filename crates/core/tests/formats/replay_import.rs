//! Opening plain replays, ours and other people's.

use sandbox_core::formats::{PlainReplay, packed_recording};
use sandbox_core::{Recording, Timeline};

use super::*;

/// Wrong by the rules: the grain rises, and a wall turns to water.
const PAYLOAD: &str = "2 3 3\n..#\no.~\no.#\n..~\n..~\n.o~";

/// The payload of a replay of the whole recording.
fn payload_of(recording: Recording) -> String {
    let frames = recording.end() + 1;
    let mut replay = PlainReplay::new(recording.start().extent(), frames, "").unwrap();
    let mut timeline = Timeline::new(recording);
    (0..frames).for_each(|step| replay.push(timeline.go_to(step).unwrap()));
    payload_in(&replay.finish()).into()
}

fn payload_in(page: &str) -> &str {
    page.split_once("data-first-step=\"0\">\n").unwrap().1.split_once("\n</script>").unwrap().0
}

#[test]
fn the_payload_is_found_in_any_page_and_every_frame_is_theirs() {
    let each_line =
        |pattern: &str| PAYLOAD.lines().map(|line| pattern.replace('@', line)).collect::<String>();
    for body in [
        format!("<pre>\n{PAYLOAD}\n</pre>"),
        format!("<pre id=\"h1\">{PAYLOAD}</pre></body>"),
        format!("<script>const data = `{PAYLOAD}`.split('\\n');</script>"),
        format!("<!--{PAYLOAD}-->"),
        format!(
            "<style>\np {{ margin: 0 0 0\n.box {{}}\n</style><!-- 1 2 1\no.\n--><pre>{PAYLOAD}</pre>"
        ),
        each_line("@\r\n"),
        each_line("@\r\r\n"),
        each_line("@\r"),
        each_line("\t  @  \n"),
        each_line("&nbsp;&nbsp;@<br>\n"),
        each_line("<div class=\"row\">@</div>\n"),
        PAYLOAD.replace('#', "&#35;").replace('~', "&#x7E;").replace('.', "&period;"),
    ] {
        let opened =
            open(&format!("\u{feff}<!DOCTYPE html>\n<title>Sand</title>\n{body}\n</html>"));
        assert_eq!((opened.format, warnings(&opened)), (Format::PlainReplay, vec![]), "{body}");
        assert_eq!(opened.recording.about().title, "");
        assert_eq!(payload_of(opened.recording), PAYLOAD, "{body}");
    }
}

#[test]
fn a_replay_that_follows_the_rules_needs_no_edit() {
    for (payload, kind) in
        [("3 3 2\n...\nXXX\n...\n.X.\n.X.\n.X.", "life"), ("2 1 2\no\n.\n.\no", "sand")]
    {
        let recording = open(&format!("<pre>{payload}</pre>")).recording;
        assert_eq!((recording.start().kind(), recording.edits()), (kind, &[][..]));
        assert_eq!(payload_of(recording), payload);
    }
}

#[test]
fn a_stored_replay_opens_with_its_title_and_frames() {
    let page = include_str!("plain-replay.html");
    let recording = open(page).recording;
    assert_eq!((recording.about().title.as_str(), recording.end()), ("Taps & <ledges>", 12));
    assert_eq!(payload_of(recording), payload_in(page));
}

#[test]
fn a_malformed_payload_is_refused_with_its_line() {
    for (payload, fragments) in [
        ("2 3 2\n...\n.o.\n...", ["line 5, column 4", "grid ended early", "1 frame and 1 row"]),
        ("2 3 1\n...\n.o", ["line 4, column 3", "expected 3 cells, found 2", "frame 0, row 1"]),
        ("2 3 1\n...\n.o..", ["line 4, column 4", "bad dimensions", "found more"]),
        ("2 3 1\n.O.\n...", ["line 3, column 2", "unknown character", "\"O\""]),
        ("2 3 1\n...\nOOO", ["line 4, column 1", "unknown character", "\"O\""]),
        ("2 3 1\n...\n. .", ["line 4, column 2", "unknown character", "\" \""]),
        ("2 3 1\n.X.\n.o.", ["line 4, column 2", "unknown character", ". or X"]),
        ("9000 3 1\n...", ["line 2, column 1", "bad dimensions", "8192"]),
        ("1 3 0\n...", ["line 2, column 1", "bad dimensions", "at least 1 frame"]),
        ("1 1 99999999999999999999999\n.", ["line 3", "grid ended early", "found 1 frame"]),
        ("Hello", ["bad dimensions", "HTML page holds no replay", "frameCount"]),
    ] {
        assert_refused(&format!("<html><pre>\n{payload}\n</pre></html>"), &fragments);
    }
}

#[test]
fn frames_beyond_the_count_get_a_warning() {
    let opened = open("<pre>1 2 1\no.\n.o\n</pre>");
    assert!(warnings(&opened)[0].starts_with("line 3, column 1: more rows"));
}

#[test]
fn only_a_page_is_taken_for_a_live_replay() {
    let script = r#"<script type="application/gzip" id="sandbox-recording">H4sI</script>"#;
    assert_eq!(packed_recording(&format!("<!doctype html>{script}")), Some("H4sI"));
    let saved_again = "\n<!-- saved -->\n<SCRIPT\nID=Sandbox-Recording type='x'>H4sI";
    assert_eq!(packed_recording(saved_again), Some("H4sI"));
    assert_eq!(packed_recording(&format!("About {script}\n1 1\n0\no\n")), None);
    assert_refused(script, &["live replay"]);
}
