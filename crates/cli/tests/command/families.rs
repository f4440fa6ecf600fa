//! Life's other families: `--rule`, where a rule table is found, `info` and `explain`.

use serde_json::{Value, json};

use crate::*;

const DOMINO: &str = "x = 2, y = 1\n2o!\n";
const NAMES_DRIFT: &str = "x = 2, y = 1, rule = Drift\nAB!\n";

/// Every cell moves one to the right. The name of state 1 tells one copy from another.
fn table(name: &str, state: &str) -> String {
    format!(
        "@RULE {name}\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n\
         var a={{0,1,2}}\nvar b={{a}}\nvar c={{a}}\na,b,c,b\n@NAMES\n1 {state}\n"
    )
}

fn folder() -> Folder {
    let folder = Folder::new();
    for name in ["patterns", "tables"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    folder.write("domino.rle", DOMINO);
    folder.write("patterns/drift.rle", NAMES_DRIFT);
    folder
}

fn answer(folder: &Folder, args: &str) -> Value {
    serde_json::from_str(&folder.output(&format!("{args} --json"))).unwrap()
}

#[test]
fn a_rule_is_given_in_any_spelling_and_written_in_one() {
    let folder = folder();
    for (spelling, result) in [
        ("b2_s", "Pos=0,-1 Gen=1\nx = 2, y = 3, rule = B2/S\n2o2$2o!"),
        ("s12/b2cekin", "Pos=0,0 Gen=1\nx = 2, y = 1, rule = B2-a/S12\n2o!"),
        ("b2s34h", "Pos=0,-1 Gen=1\nx = 2, y = 3, rule = B2/S34H\no2$bo!"),
        ("StarWars", "Pos=0,-1 Gen=1\nx = 2, y = 3, rule = 345/2/4\n2A$2B$2A!"),
        ("w90", "Pos=-1,0 Gen=1\nx = 4, y = 2, rule = W90\nb2o$4o!"),
        ("lifehistory", "Pos=0,0 Gen=1\nx = 2, y = 1, rule = LifeHistory\n2B!"),
        ("wireworld", "Pos=0,0 Gen=1\nx = 2, y = 1, rule = WireWorld\n2B!"),
        ("R2,C2,S1,B9", "Pos=0,0 Gen=1\nx = 2, y = 1, rule = R2,C0,S1,B9\n2o!"),
    ] {
        let args = format!("domino.rle 1 --rule {spelling} --out -");
        assert_eq!(folder.output(&args), format!("#CXRLE {result}\n"));
    }
}

#[test]
fn a_suffix_gives_a_grid_and_without_one_the_pattern_keeps_its_own() {
    let folder = folder();
    folder.write("torus.rle", "x = 2, y = 1, rule = B3/S23:T8,6\n2o!");
    folder.write("Drift.rule", table("Drift", "tick"));
    for (args, setting) in [
        ("domino.rle --rule 345/2/4:K8*,6", "345/2/4:K8*,6"),
        ("domino.rle --rule B3/S23:T0,6", "B3/S23:T0,6"),
        ("domino.rle --rule Drift:T8,6", "Drift:T8,6"),
        ("domino.rle --rule Drift.rule:T8,6", "Drift:T8,6"),
        ("torus.rle --rule B2-a/S12", "B2-a/S12:T8,6"),
        ("torus.rle --rule B2-a/S12:S9", "B2-a/S12:S9"),
        ("blinker.dat --rule B2/S34H", "B2/S34H:P3,3"),
    ] {
        let written = folder.output(&format!("{} --out -", args.replacen(' ', " 0 ", 1)));
        assert!(written.contains(&format!("rule = {setting}\n")), "{args}: {written}");
    }
}

#[test]
fn a_rule_file_becomes_the_rule_and_goes_along_with_the_result() {
    let (folder, text) = (folder(), table("Drift", "tick"));
    folder.write("any-name.txt", &text);
    folder.output("domino.rle 5 --rule any-name.txt --out moved.rle");
    let moved = format!("#CXRLE Pos=5,0 Gen=5\nx = 2, y = 1, rule = Drift\n2A!\n\n{text}");
    assert_eq!(folder.read("moved.rle"), moved);

    folder.output("domino.rle 5 --rule any-name.txt --out run.sandbox");
    for name in ["run.sandbox", "replay.html"] {
        assert_eq!(answer(&folder, &format!("info {name} --at 7"))["x"], 7, "{name}");
    }
    assert!(folder.notes("moved.rle 1 --out a.mc").contains("only with Drift.rule"));
}

#[test]
fn a_rule_file_may_have_text_above_its_first_line() {
    let folder = folder();
    folder.write("Drift.rule", format!("Code: Select all\n\n{}", table("Drift", "tick")));
    assert_eq!(answer(&folder, "info domino.rle --rule Drift.rule")["rule"], "Drift");
    folder.write("Drift.rule", table("Drift", "tick").replace("@RULE Drift\n", ""));
    folder.refuses("domino.rle 1 --rule Drift.rule", "a line like \"@RULE Name\"");
}

#[test]
fn a_table_is_looked_for_in_the_text_the_option_beside_the_pattern_the_folder_and_our_own() {
    let (folder, pattern) = (folder(), NAMES_DRIFT.replace("Drift", "WireWorld"));
    folder.write("patterns/whole.rle", pattern.clone() + &table("WireWorld", "own"));
    folder.write("patterns/bare.rle", pattern);
    folder.write("given.rule", table("WireWorld", "given"));
    folder.write("patterns/WireWorld.rule", table("WireWorld", "beside"));
    folder.write("tables/WireWorld.rule", table("WireWorld", "filed"));
    let finds = |args: &str, state: &str| {
        let facts = folder.output(&format!("info patterns/{args}"));
        assert!(facts.contains(&format!("(1 {state},")), "{args}: {facts}");
    };
    finds("whole.rle --rule-folder tables", "own");
    finds("bare.rle --rule-folder tables --rule given.rule", "given");
    finds("bare.rle --rule-folder tables", "beside");
    fs::remove_file(folder.path("patterns/WireWorld.rule")).unwrap();
    finds("bare.rle --rule-folder tables", "filed");
    finds("bare.rle", "electron head");
    // The option also changes the rule of a pattern that has found its own.
    finds("whole.rle --rule given.rule", "given");
}

#[test]
fn a_missing_table_is_asked_for_by_its_files_name_and_nothing_is_written() {
    let folder = folder();
    let before = folder.names();
    folder.refuses("patterns/drift.rle 1", "needs the rule table Drift.rule");
    folder.refuses("patterns/drift.rle 1 --rule-folder tables", "Drift.rule");
    folder.refuses("domino.rle 1 --rule Drift", "needs the rule table Drift.rule");
    folder.refuses("domino.rle 1 --rule Drift.rule", "no such file");
    folder.refuses("domino.rle 1 --rule-folder nowhere", "--rule-folder nowhere");
    assert_eq!(folder.names(), before);
}

#[test]
fn a_fault_in_a_table_has_its_file_and_line() {
    let folder = folder();
    folder.write("tables/Drift.rule", table("Drift", "tick").replace("a,b,c,b", "a,b,d,b"));
    for option in ["--rule-folder tables", "--rule tables/Drift.rule"] {
        folder.refuses(&format!("patterns/drift.rle 1 {option}"), "Drift.rule: line 9, column 5");
    }
    folder.write("patterns/Drift.rule", table("Other", "tick"));
    folder.refuses("patterns/drift.rle 1", "expected \"@RULE Drift\"");
}

#[test]
fn a_rule_that_cannot_be_given_says_why() {
    let folder = folder();
    folder.refuses("domino.rle 1 --rule JvN29", "unsupported rule \"JvN29\"");
    folder.refuses("domino.rle 1 --rule :T10,10", "expected a rule");
    folder.refuses("domino.rle 1 --rule MAPabc", "86, 22 or 6 digits");
    folder.refuses("domino.rle 1 --rule R501,C0,S1,B1", "limit of 500");
    folder.refuses("domino.rle 1 --rule B3/S23:S4,5", "a sphere's sides are equal");
    folder.refuses("blinker.dat 1 --rule R5,C0,S1,B1", "twice the rule's range");
    folder.refuses("grain.txt 1 --rule 345/2/4", "is a rule for Life");
}

#[test]
fn info_counts_the_living_under_marks_and_saving_without_them_warns() {
    let folder = folder();
    folder.write("marked.rle", "x = 5, y = 3, rule = LifeHistory\nACA2$4.D!");
    let facts = answer(&folder, "info marked.rle --at 9");
    assert_eq!((&facts["rule"], &facts["population"]), (&json!("LifeHistory"), &json!(3)));
    assert_eq!(facts["repeat"]["period"], 2);
    assert!(
        folder.notes("marked.rle 0 --out a.cells").contains("marks of LifeHistory are dropped")
    );
    assert_eq!(folder.read("a.cells"), "OOO\n");
}

#[test]
fn info_names_the_grid_and_finds_a_spaceship_of_many_states() {
    let folder = folder();
    folder.write("ship.rle", "x = 2, y = 2, rule = B2/S/C3\n2A$2B!");
    let facts = answer(&folder, "info ship.rle --at 1000000");
    assert_eq!((&facts["rule"], &facts["y"]), (&json!("/2/3"), &json!(-1_000_000)));
    assert_eq!(
        (&facts["repeat"]["period"], &facts["repeat"]["shift"]),
        (&json!(1), &json!([0, -1]))
    );
    assert_eq!(answer(&folder, "info ship.rle --rule /2/3:K8*,6")["topology"], "Klein bottle");
}

#[test]
fn explain_follows_each_family() {
    let folder = folder();
    for (rule, row, neighbors, next) in [
        ("B2-a/S12", 1, 2, false),
        ("B2a/S12", 1, 2, true),
        ("B2/S34H", 1, 1, false),
        ("B1/S1V", 1, 1, true),
        ("345/2/4", 0, 1, false),
        ("R2,C0,S1,B2", 2, 2, true),
        ("LifeHistory", 0, 1, false),
    ] {
        let facts = answer(&folder, &format!("explain domino.rle 0 {row} 0 --rule {rule}"));
        assert_eq!(
            [&facts["neighbors"], &facts["next"]],
            [&json!(neighbors), &json!(next)],
            "{rule}"
        );
    }
    assert_eq!(answer(&folder, "explain domino.rle 1 0 0 --rule 345/2/4")["next_state"], 3);
}

#[test]
fn explain_quotes_the_line_of_a_table() {
    let folder = folder();
    folder.write("patterns/Drift.rule", table("Drift", "tick"));
    let facts = answer(&folder, "explain patterns/drift.rle 0 0 1");
    assert_eq!([&facts["state"], &facts["next_state"]], [2, 1]);
    let said = folder.output("explain patterns/drift.rle 0 0 1");
    assert!(said.contains("tick") && said.contains("a,b,c,b") && said.contains("ine 9"), "{said}");
}

#[test]
fn explain_quotes_only_the_cells_that_a_rule_goes_by() {
    for (rule, cells) in [("W30", "011 in the row above it"), ("MAPAAD//w", "·1· 000 ·0·")] {
        let said = folder().output(&format!("explain domino.rle 0 1 0 --rule {rule}"));
        assert!(said.contains(cells), "{said}");
    }
}

#[test]
fn a_file_of_any_letter_case_comes_before_a_well_known_rule() {
    let folder = folder();
    folder.write("patterns/maze.rle", NAMES_DRIFT.replace("Drift", "maze"));
    folder.write("tables/Maze.rule", table("Maze", "filed"));
    for args in ["patterns/maze.rle", "domino.rle --rule Maze"] {
        let facts = folder.output(&format!("info {args} --rule-folder tables"));
        assert!(facts.contains(" filed"), "{facts}");
    }
    assert_eq!(answer(&folder, "info domino.rle --rule Maze")["rule"], "B3/S12345");
}

#[test]
fn a_grid_that_drops_cells_says_how_many() {
    let notes = |grid| folder().notes(&format!("info domino.rle --rule WireWorld:{grid}"));
    assert!(notes("T1,1").contains("cells outside the grid were dropped: 1"));
    assert_eq!(notes("T2,1"), "");
}
