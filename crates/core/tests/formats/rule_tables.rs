//! `.rule` files, alone, after a pattern and inside a recording.

use sandbox_core::formats::write_recording;
use sandbox_core::life::AnyRule;
use sandbox_core::{Timeline, World};

use super::*;

/// Every cell moves one to the right, and changes between states 1 and 2.
const DRIFT: &str = "\
@RULE Drift
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={a}
a,0,b,0
a,1,b,2 # from the left
a,2,b,1
@NAMES
1 tick
2 tock
";
/// Every cell moves one down.
const FALL: &str = "\
@RULE Fall
@TREE
num_states=2
num_neighbors=4
num_nodes=9
1 0 0
1 1 1
2 0 0
2 1 1
3 2 2
3 3 3
4 4 4
4 5 5
5 6 7
";
const PATTERN: &str = "#CXRLE Pos=0,0\nx = 4, y = 1, rule = Drift\n2A.B!\n";
const DRIFTED: &str = "#CXRLE Pos=3,0\nx = 4, y = 1, rule = Drift\n2B.A!\n";

fn as_rle(world: &World) -> String {
    write(world, &About::default(), Format::Rle).unwrap()
}

fn after_three_steps(opened: Opened) -> String {
    as_rle(Timeline::new(opened.recording).go_to(3).unwrap())
}

fn open_with(text: &str, table: &str) -> Result<Opened, Problem> {
    let mut options = ReadOptions::default();
    options.table = Some(AnyRule::from_table(table).unwrap());
    read(text, &options)
}

#[test]
fn a_table_after_the_pattern_is_run_and_written_there_again() {
    let opened = open(&format!("{PATTERN}{DRIFT}"));
    assert_eq!((warnings(&opened).len(), opened.recording.about().comments.len()), (0, 0));
    assert_eq!(opened.recording.start().states()[2].name(), "tock");
    assert_eq!(after_three_steps(opened), format!("{DRIFTED}\n{DRIFT}"));

    let fallen = after_three_steps(open(&format!("x = 2, y = 1, rule = Fall\n2o!\n{FALL}")));
    assert_eq!(fallen, format!("#CXRLE Pos=0,3\nx = 2, y = 1, rule = Fall\n2o!\n\n{FALL}"));
}

#[test]
fn a_pattern_and_its_table_survive_editors_mail_and_forums() {
    let clean = format!("{PATTERN}\n{DRIFT}");
    for text in [
        format!("\u{feff}{}", clean.replace('\n', " \r\n")),
        clean.replace('\n', "\r"),
        clean.lines().map(|line| format!("> {line}\n")).collect(),
        clean.replace("rule = Drift", "rule = drift"),
    ] {
        assert_reads_as(&text, &clean);
    }
    let [pattern, table] = [PATTERN, DRIFT].map(str::trim_end);
    for post in [
        format!("Look at this:\n[code]\n{clean}[/code]\nIt drifts."),
        format!("[code]{pattern}\n{table}[/code]"),
        format!("[code]{pattern}[/code]\nIts rule: [code]{table}[/code] Enjoy!"),
        format!("A new rule!\n[code]{table}[/code]\nA ship:\n[code]{pattern}[/code]"),
        format!("```\n{table}\n```\nA ship:\n```\n{pattern}\n```\n"),
    ] {
        assert_eq!(rewritten(&open(&post)), clean, "{post}");
    }
}

#[test]
fn a_table_may_speak_of_blocks_of_code() {
    let table = DRIFT.replace("@TABLE", "Post it so:\n```\n[/code]\n@TABLE");
    let text = format!("{PATTERN}\n{table}");
    assert_eq!(rewritten(&open(&text)), text);
}

#[test]
fn a_table_at_hand_comes_before_a_well_known_rule_of_its_name() {
    let mut asking = ReadOptions::default();
    asking.asks_for_any_table = true;
    for (name, is_asked_for) in [("Maze", true), ("Life", false), ("LifeHistory", false)] {
        let [pattern, drifted, table] =
            [PATTERN, DRIFTED, DRIFT].map(|it| it.replace("Drift", name));
        let own = open(&format!("{pattern}{table}"));
        assert_eq!(warnings(&own).len(), 0);
        let stored = open(&write_recording(&own.recording));
        for opened in [own, stored, open_with(&pattern, &table).unwrap()] {
            assert_eq!(after_three_steps(opened), format!("{drifted}\n{table}"));
        }
        let cell = format!("x = 1, y = 1, rule = {name}\no!");
        let wanted = read(&cell, &asking).err();
        assert_eq!(wanted.as_ref().and_then(Problem::wanted_table), is_asked_for.then_some(name));
        assert_eq!(open(&cell).recording.start().life_setting().unwrap().0.text(), None);
    }
}

#[test]
fn its_own_table_comes_before_a_given_one_and_that_before_ours() {
    let other = DRIFT.replace("tick", "tack");
    let name_of_1 = |opened: Opened| opened.recording.start().states()[1].name().to_string();
    assert_eq!(name_of_1(open_with(&format!("{PATTERN}{DRIFT}"), &other).unwrap()), "tick");
    assert_eq!(name_of_1(open_with(PATTERN, &other).unwrap()), "tack");

    let [wire, table] = [PATTERN, DRIFT].map(|text| text.replace("Drift", "WireWorld"));
    assert_eq!(name_of_1(open_with(&wire, &table).unwrap()), "tick");
    assert_eq!(name_of_1(open_with(&wire, DRIFT).unwrap()), "electron head");
    assert_reads_as(&wire, &wire);
    assert_reads_as(&format!("{wire}{table}"), &format!("{wire}\n{table}"));
}

#[test]
fn a_table_that_is_not_at_hand_is_asked_for_by_its_files_name() {
    for problem in [
        refusal(PATTERN),
        refusal(&format!("{PATTERN}{FALL}")),
        refusal("[M2]\n#R Drift:T8,8\n1 1 0 0 2\n"),
        open_with(PATTERN, FALL).unwrap_err(),
    ] {
        assert_eq!((problem.line(), problem.wanted_table()), (Some(2), Some("Drift")));
        assert!(problem.message().contains("Drift.rule"), "{problem}");
    }
    assert_opens(
        &format!("x = 1, y = 1\no!\n{DRIFT}"),
        "o!",
        &["line 3, column 1: this rule table"],
    );
    // With no block around it, nothing says where a table ends and prose begins.
    let untagged = refusal(&format!("My rule!\n{DRIFT}And a ship:\n{PATTERN}"));
    assert_eq!(untagged.wanted_table(), Some("Drift"));
    assert_refused(DRIFT, &["a rule table", "a pattern that names it"]);
}

#[test]
fn macrocell_warns_that_it_has_only_the_name() {
    let opened = open_with(PATTERN, DRIFT).unwrap();
    let world = opened.recording.start();
    assert!(Format::Macrocell.caveat(world).unwrap().contains("only with Drift.rule"));
    let text = write(world, &About::default(), Format::Macrocell).unwrap();
    assert_eq!(open_with(&text, DRIFT).unwrap().recording.start(), world);

    let shipped = open(&PATTERN.replace("Drift", "WireWorld"));
    assert_eq!(Format::Macrocell.caveat(shipped.recording.start()), None);
}

#[test]
fn a_recording_holds_the_text_of_each_table() {
    let mut recording = open_with(PATTERN, DRIFT).unwrap().recording;
    // Words of the recording's own, and a second table of the first one's name.
    let second = FALL.replace("Fall\n", "Drift\n\neof\nend 0\n\t\"Größe\" \\n\n");
    recording.push_edit(4, recording.rule_edit(4, AnyRule::from_table(&second).unwrap())).unwrap();
    let mut again = Timeline::new(open(&write_recording(&recording)).recording);
    assert_eq!(as_rle(again.go_to(3).unwrap()), format!("{DRIFTED}\n{DRIFT}"));
    let fallen = format!("#CXRLE Pos=4,2\nx = 4, y = 1, rule = Drift\n2obo!\n\n{second}");
    assert_eq!(as_rle(again.go_to(6).unwrap()), fallen);
}

#[test]
fn a_fault_has_its_line_in_a_rule_file_and_after_a_pattern() {
    for (table, good, bad, line, cause) in [
        (DRIFT, "n_states:3", "n_states:257", 3, "limit of 256"),
        (DRIFT, "oneDimensional", "triangularMoore", 4, "unsupported"),
        (DRIFT, "none", "rotate4", 5, "a symmetry"),
        (DRIFT, "{0,1,2}", "{0,1,3}", 6, "a state below 3"),
        (DRIFT, "a,1,b,2", "a,1,c,2", 9, "an earlier variable"),
        (DRIFT, "a,2,b,1", "a,2,b", 10, "4 states or variables"),
        (DRIFT, "a,0,b,0", "a,0,b,1", 2, "unsupported rule \"Drift\": it fills empty space"),
        (FALL, "num_neighbors=4", "num_neighbors=6", 4, "4 or 8"),
        (FALL, "num_nodes=9", "num_nodes=10", 5, "which is 9"),
        (FALL, "3 3 3", "3 3 1", 11, "the depth below"),
    ] {
        let table = table.replace("Fall", "Drift").replace(good, bad);
        for line_end in ["\n", "\r\n", "\r"] {
            let alone = AnyRule::from_table(&table.replace('\n', line_end)).unwrap_err();
            let below = refusal(&format!("{PATTERN}{table}").replace('\n', line_end));
            assert_eq!([alone.line(), below.line()], [Some(line), Some(line + 3)], "{alone}");
            assert!(alone.message().contains(cause), "{alone}");
            assert_eq!(below.message(), alone.message());
        }
    }
}

/// The start of a table of 256 states, in which `a` to `h` stand for any.
fn vast(symmetries: &str) -> String {
    let all = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let variables = String::from_iter(('a'..='h').map(|name| format!("var {name}={{{all}}}\n")));
    format!(
        "@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:{symmetries}\n{variables}"
    )
}

#[test]
fn a_table_past_a_limit_is_refused_with_that_limit() {
    // Each line has 2^16 transitions.
    let bound = |lines| vast("none") + &"1,a,a,b,b,c,d,e,f,2\n".repeat(lines);
    let bags = (1..200).map(|n| format!("1,{n},{},{},c,d,e,f,g,{n}\n", n + 1, 255 - n));
    for (text, limit) in [
        (format!("{DRIFT}{}", "\n".repeat(16 << 20)) + "#", "16 MiB"),
        (bound(5), "line 18, column 1: rule table too large: the limit is 2^18"),
        (vast("permute") + &String::from_iter(bags), "2^27 steps"),
    ] {
        let said = AnyRule::from_table(&text).err().map(|it| it.to_string()).unwrap_or_default();
        assert!(said.contains("too large") && said.contains(limit), "{limit}: {said}");
    }
}
