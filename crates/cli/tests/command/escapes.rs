//! Names, titles, comments and markers stay text wherever the command shows them.

use crate::*;

/// It has no space and no `/`, so it serves as an argument and as a file's name.
const NAME: &str = "\x1b[2J\u{9b}\x7f\n\u{202e}<script>\"'$&";
const NAME_SHOWN: &str = r#"\u{1b}[2J\u{9b}\u{7f}\n\u{202e}<script>"'$&"#;
/// As a recording spells it.
const TEXT: &str = r#""\u{1b}]0;x\u{7}\u{9b}\u{202e}</script>\"$&""#;
const TEXT_SHOWN: &str = r#"\u{1b}]0;x\u{7}\u{9b}\u{202e}</script>"$&"#;

fn folder_with_recording() -> Folder {
    let folder = Folder::new();
    let about = format!("title {TEXT}\nauthor {TEXT}\ncomment {TEXT}");
    let world = "world life unbounded\ntree 0 0\nblock 7";
    let recording = format!("sandbox recording 1\n{about}\n{world}\nmarker 0 {TEXT}\nend 1\neof\n");
    folder.write("run.sandbox", recording);
    folder
}

#[track_caller]
fn assert_inert(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{text:?}");
}

/// Both streams, whether or not the command succeeds.
fn all_said(folder: &Folder, args: &str) -> String {
    let done = folder.sandbox(args).output().unwrap();
    String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
}

#[test]
fn a_file_name_is_spelled_out_by_every_command() {
    let folder = Folder::new();
    folder.write(NAME, "1 1\n0\n\x1b\n");
    for form in [
        "@ 0",
        "info @",
        "explain @ 0 0 0",
        "compare @ grain.txt",
        "compare grain.txt @",
        "check @",
        "grain.txt 0 --out absent/@",
        "grain.txt 0 --replay absent/@",
    ] {
        let said = all_said(&folder, &form.replace('@', NAME));
        assert!(said.contains(NAME_SHOWN), "{form}: {said}");
        assert_inert(&said);
    }
    assert_inert(&all_said(&folder, &format!("grain.txt {NAME}")));

    folder.write(NAME, GRAIN);
    assert!(folder.output(&format!("{NAME} 0")).contains(NAME_SHOWN));
    assert!(folder.read("replay.html").contains(&format!("<h1>{}</h1>", as_html(NAME_SHOWN))));
}

#[test]
fn json_keeps_a_name_exactly_and_is_safe_to_print() {
    let json = all_said(&Folder::new(), &format!("check {NAME} --json"));
    assert_inert(&json);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()[0]["file"], NAME);
}

#[test]
fn titles_comments_and_markers_are_spelled_out() {
    let folder = folder_with_recording();
    for args in ["info run.sandbox", "run.sandbox 0 --out -"] {
        let said = all_said(&folder, args);
        assert_eq!(said.matches(TEXT_SHOWN).count(), 3, "{said}");
        assert_inert(&said);
    }
    let replay = folder.read("replay.html");
    assert_eq!(replay.matches(&as_html(TEXT_SHOWN)).count(), 2);
    assert_inert(&replay);

    folder.output("run.sandbox 0 --out again.sandbox");
    assert_eq!(folder.read("again.sandbox").matches(TEXT).count(), 4);
}

fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
