//! What the reader takes, and what it says of the rest.

use crate::*;

#[track_caller]
fn assert_fault(text: &str, place: [usize; 2], phrase: &str) {
    let fault = Rulebook::read(text).unwrap_err();
    assert_eq!([fault.line(), fault.column()], place.map(Some), "{fault}");
    assert!(fault.message().contains(phrase), "{fault}");
}

#[test]
fn a_fault_in_a_rule_has_its_column_and_the_nearest_right_word() {
    for (rule, column, phrase) in [
        ("belwo is empty: swap", 1, "did you mean \"below\""),
        ("below is emtpy: swap", 10, "did you mean \"empty\""),
        ("below is empty: swop", 17, "did you mean \"swap\""),
        ("below is empty: move", 17, "moves by \"swap\""),
        ("below empty: swap", 7, "expected \"is\""),
        ("below is empty swap", 16, "a colon"),
        ("below is empty: swap up to 9", 28, "from 1 to 8"),
        ("1 in 0: stay", 6, "from 1 to 1000000000"),
        ("1 in 1000000001: stay", 6, "from 1 to 1000000000"),
        ("2 in 3: stay", 1, "a chance such as"),
        ("any is empty: swap", 15, "only one neighbour"),
        ("always: swap", 9, "needs a target"),
        ("1 in 2: make b", 9, "needs a target"),
        ("always: stay put", 14, "the end of the line"),
        ("as b", 4, "which is a material"),
    ] {
        assert_fault(&rules_of_a(rule), [7, column], phrase);
    }
}

#[test]
fn a_fault_in_a_definition_has_its_place() {
    for (lines, place, phrase) in [
        ("material B x", [7, 10], "already defined, on line 4"),
        ("material d b", [7, 12], "already stands for \"b\""),
        ("material swap x", [7, 10], "own words"),
        ("material d xy", [7, 12], "one visible ASCII character"),
        ("material d x #12345", [7, 14], "a colour such as"),
        ("material d x glwos", [7, 14], "did you mean \"glows\""),
        ("group g = b h\ngroup h = g", [8, 11], "contains itself"),
        ("habit h\nas h", [8, 4], "contains itself"),
        ("group g = b\nalways: stay", [8, 1], "below its material or habit"),
        ("always: become g\ngroup g = b", [7, 16], "which is a group"),
        ("rulebook Again", [7, 1], "a second rulebook"),
    ] {
        assert_fault(&rules_of_a(lines), place, phrase);
    }
    assert_fault("material empty .", [1, 1], "expected \"rulebook\"");
    assert_fault("rulebook T\nmaterial empty .\nalways: stay", [3, 1], "the background");
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let materials = |count| {
        let line = |(number, symbol)| format!("material m{number} {symbol}\n");
        "rulebook T\n".to_owned() + &String::from_iter(('!'..).take(count).enumerate().map(line))
    };
    let rules = |count| rules_of_a(&format!("as h\nhabit h\n{}", "always: stay\n".repeat(count)));
    let tests = |count| rules_of_a(&format!("{}: stay", vec!["left is b"; count].join(" and ")));
    let bytes = |count| rules_of_a("") + &"/".repeat(count - rules_of_a("").len());
    let limits: [(&dyn Fn(usize) -> String, _, _); 4] = [
        (&materials, 94, "94 materials"),
        (&rules, 64, "64 rules"),
        (&tests, 8, "8 tests"),
        (&bytes, 256 << 10, "256 KiB"),
    ];
    for (text, most, phrase) in limits {
        book(&text(most));
        let fault = Rulebook::read(&text(most + 1)).unwrap_err();
        assert!(fault.message().contains(phrase), "{fault}");
    }
}

#[test]
fn habits_that_nest_deeply_or_double_are_read_or_refused_at_once() {
    let nest = |depth, uses| {
        let habit = |at| format!("habit h{at}\n{}", format!("as h{}\n", at + 1).repeat(uses));
        let habits = String::from_iter((0..depth).map(habit));
        rules_of_a(&format!("as h0\n{habits}habit h{depth}\nalways: become b"))
    };
    assert_eq!(after(1, "a", &nest(10_000, 1)), "b");
    assert!(Rulebook::read(&nest(200, 2)).unwrap_err().message().contains("64 rules"));
}

#[test]
fn layout_and_the_case_of_words_do_not_matter() {
    let loose = "\u{feff}// mine\r\n\r\nRULEBOOK Loose // a remark\r\n\tMaterial Air .\r\n\
        material Drop d #AABBCC\r\n  AS Falls\r\nmaterial Dust D\r\n\
        habit falls\r\nBelow  IS air,1 in 1:Swap//down\r\n";
    assert_eq!(book(loose).title(), "Loose");
    assert_eq!(after(1, "dD ..", book(loose).text()), ".D d.");
}

#[test]
fn a_comment_is_a_hint_or_a_heading() {
    let book = book(&rules_of_a("// # Toys\nmaterial d d // Bounces.\nalways: stay // No hint."));
    let toy = &book.materials()[5];
    assert_eq!((&*toy.hint, &*toy.heading, toy.lines), ("Bounces.", "Toys", [8, 9]));
}
