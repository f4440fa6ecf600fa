use crate::*;
use sandbox_core::rubric::{check_file, check_world};

#[test]
fn a_world_passes_at_exactly_the_thresholds() {
    let cases: [(&str, &[&str], usize); 5] = [
        ("oo~~..../########", &[], 0),
        ("......../########", &["0 0 water"], 0),
        ("oo~...../########", &[], 1),
        ("oo~~..../#######.", &[], 1),
        ("......../........", &[], 2),
    ];
    for (picture, emitters, shortfalls) in cases {
        let text = file(picture, emitters);
        assert_eq!(check_file(&text).len(), shortfalls, "{picture}");
        assert_eq!(check_world(&open(&text)), check_file(&text));
    }
}

#[test]
fn what_only_the_course_refuses_is_marked_in_full() {
    let problems = check_file(&format!("\u{feff}{}", file("oooo/####", &[])));
    assert!(
        problems[0].contains("byte-order mark") && problems[1].contains("walls"),
        "{problems:?}"
    );

    let tall = file(&["o#"; 65].join("/"), &[]);
    assert!(check_file(&tall)[0].contains("bad dimensions"));
    assert!(check_world(&open(&tall))[0].contains("at most 64 rows"));
}

#[test]
fn other_files_fail() {
    assert!(check_file(&file("X", &[]))[0].starts_with("not a sand world"));
    assert!(check_file("2 2\n0\n..\n")[0].contains("grid ended early"));
}
