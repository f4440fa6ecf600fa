use serde_json::{Value, json};

use crate::*;

fn facts(args: &str) -> Value {
    serde_json::from_str(&Folder::new().output(args)).unwrap()
}

#[test]
fn people_get_a_table_and_no_files() {
    let folder = Folder::new();
    let table = "\
Kind        sand
Topology    plane
Rows        3
Columns     3
Step        2
Population  1 (1 sand, 0 water)
Stable      yes
";
    assert_eq!(folder.output("info grain.txt --at 2"), table);
    assert_eq!(folder.names(), ["blinker.dat", "grain.txt"]);
}

#[test]
fn sand_has_no_rule_in_json() {
    let expected = json!({
        "kind": "sand", "rule": null, "topology": "plane", "rows": 3, "cols": 3,
        "step": 0, "population": 1, "stable": false,
    });
    assert_eq!(facts("info grain.txt --json"), expected);
}

#[test]
fn json_keeps_every_digit() {
    let expected = json!({
        "kind": "life", "rule": "B3/S23", "topology": "plane", "rows": 3, "cols": 3,
        "step": 999_999_999_999_999_999_u64, "population": 3, "stable": false,
        "repeat": { "from": 0, "period": 2 },
    });
    assert_eq!(facts("info blinker.dat --json --at 999999999999999999"), expected);
}
