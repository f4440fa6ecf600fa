//! Programs with one slip each: all are caught, by the command and by the kit, and the test that is
//! printed for each fails on it. Those that pass are listed, each with why it is right all the same.

use serde_json::Value;

use super::slips::{Mutant, mutants};
use super::{EMITS_LAST, Folder, LIFE, SAND, SCRIPT, checks, failed, in_parallel};

const EQUIVALENT_SAND: &[(&str, &str)] = &[
    (
        "for (int c = 0; c <= cols; c++) {",
        "In the loader. It copies a row's closing 0 to where the next row then goes, or below the grid.",
    ),
    (
        "for (int r = rows + 1; r >= 0; r--) {",
        "The two rows below the grid are empty, and stay so.",
    ),
    ("for (int r = rows - 0; r >= 0; r--) {", "The row below the grid is empty, and stays so."),
];

/// One mutant in so many is run with the whole kit. For the others that fail, the kit is cut down
/// to two of the checks that they fail, and so the whole kit would catch them too.
/// `WHOLE_KIT=1 cargo test` runs all of it on every one.
const WHOLE_KIT_EVERY: usize = 16;

#[test]
fn right_programs_pass_however_they_are_written() {
    let folder = Folder::new();
    folder.compile("plain", SAND);
    folder.compile("last", EMITS_LAST);
    folder.script("script", SCRIPT);
    folder.must(&format!("ln -s '{}' ours", env!("CARGO_BIN_EXE_sandbox")));
    folder.write("life.c", LIFE);
    for entry in folder.tested("plain last script ours life.c", 0) {
        assert!(
            entry["ok"] == true && entry["counterexample"].is_null() && checks(&entry).len() > 20
        );
    }
}

#[test]
fn every_slip_in_a_sand_program_is_caught() {
    let (folder, all) = (Folder::new(), mutants(SAND));
    assert!(all.len() - EQUIVALENT_SAND.len() >= 150, "{}", all.len());
    let names = Vec::from_iter((0..all.len()).map(|index| format!("m{index}")));
    in_parallel(&all, |index, mutant| folder.compile(&names[index], &mutant.source));
    let entries = caught(&folder, &all, &names, EQUIVALENT_SAND);

    // One translation unit for them all, as Catch is slow to compile.
    let tests = names.iter().zip(&entries).filter(|it| it.1["ok"] == false).map(|(name, entry)| {
        // The JSON has no counterexample where the input is a file that is not there.
        let from_the_report = || {
            let report = folder.reported(name, 1);
            report[report.find("#include").unwrap()..=report.rfind('}').unwrap()].to_string() + "\n"
        };
        let test =
            entry["counterexample"]["test"].as_str().map_or_else(from_the_report, String::from);
        test.replacen("TEST_CASE(\"", &format!("TEST_CASE(\"{name} "), 1)
    });
    let tests = Vec::from_iter(tests);
    // Catch2 is one header up to version 2, and a library from version 3.
    let (opening, libraries) =
        match folder.shell("echo '#include <catch2/catch.hpp>' | c++ -E -x c++ -").status.success()
        {
            true => ("#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n", ""),
            false => ("#include <catch2/catch_test_macros.hpp>\n", "-lCatch2Main -lCatch2"),
        };
    folder.write("tests.cpp", format!("{opening}{}", tests.concat()));
    std::thread::scope(|scope| {
        scope.spawn(|| kit_agrees(&folder, "", &all, &names, &entries));
        folder.must(&format!("c++ -std=c++14 -Wall -Werror tests.cpp -o tests {libraries}"));
    });
    let count = tests.len();
    let verdict =
        String::from_utf8_lossy(&folder.shell("ulimit -t 2; ulimit -f 40000; ./tests").stdout)
            .into_owned();
    let tally = verdict.lines().rfind(|line| line.starts_with("test cases:")).unwrap();
    assert!(
        tally.contains(&format!(": {count} |")) && tally.ends_with(&format!("| {count} failed")),
        "{tally}"
    );
    assert_eq!(count, all.len() - EQUIVALENT_SAND.len());
    for right in [SAND, EMITS_LAST] {
        folder.compile("right", right);
        folder.must(&format!("for name in {}; do ln -sf right $name; done", names.join(" ")));
        assert!(folder.must("./tests").contains(&format!("in {count} test cases")));
    }
}

#[test]
fn every_slip_in_a_life_program_is_caught() {
    let (folder, all) = (Folder::new(), mutants(LIFE));
    assert!(all.len() >= 60, "{}", all.len());
    let names = Vec::from_iter((0..all.len()).map(|index| format!("m{index}.c")));
    names.iter().zip(&all).for_each(|(name, mutant)| folder.write(name, &mutant.source));
    let entries = caught(&folder, &all, &names, &[]);
    kit_agrees(&folder, " --life", &all, &names, &entries);

    folder.write("right.c", LIFE);
    folder.must("mkdir include && : >include/updateBoard.h && cc -I include -c right.c");
    in_parallel(&entries, |index, entry| {
        let Some(test) = entry["counterexample"]["test"].as_str() else { return };
        let flags =
            if test.contains("-fsanitize=address") { "-fsanitize=address -no-pie" } else { "" };
        folder.write(&format!("t{index}.c"), test);
        folder.must(&format!("cc {flags} -Wall -Werror -c t{index}.c"));
        folder.must(&format!("cc {flags} t{index}.o right.o -o t{index} && ./t{index}"));
        folder.must(&format!("cc {flags} -w -I include t{index}.o m{index}.c -o t{index}"));
        let is_passed = folder.shell(&format!("ulimit -t 2; ./t{index}")).status.success();
        assert!(!is_passed, "{}\n{test}", all[index].slip);
    });
}

/// Tests them all as one class.
fn caught(
    folder: &Folder,
    all: &[Mutant],
    names: &[String],
    equivalent: &[(&str, &str)],
) -> Vec<Value> {
    let entries = folder.tested(&format!("--timeout 2 {}", names.join(" ")), 1);
    let slips = |test: fn(&Value) -> bool| {
        Vec::from_iter(
            all.iter().zip(&entries).filter(|(_, entry)| test(entry)).map(|it| &*it.0.slip),
        )
    };
    assert_eq!(slips(|entry| entry.to_string().contains("does not compile")), [""; 0]);
    assert_eq!(
        slips(|entry| entry["ok"] == true),
        Vec::from_iter(equivalent.iter().map(|it| it.0))
    );

    // A bad file is not shrunk, so only worlds count.
    let worlds = entries
        .iter()
        .filter(|entry| !entry["counterexample"]["test"].to_string().contains("said.txt"));
    let worlds = worlds.filter_map(|entry| entry["counterexample"]["world"].as_str());
    let cells = |world: &str| {
        world.split_whitespace().take(2).map(|it| it.parse::<usize>().unwrap()).product()
    };
    let mut sizes: Vec<usize> = worlds.map(cells).collect();
    sizes.sort_unstable();
    let median = sizes[sizes.len() / 2];
    println!(
        "{} mutants; {} shrunk worlds, of {median} cells in the median and {:?} at most",
        all.len(),
        sizes.len(),
        sizes.last()
    );
    assert!(median <= 12, "{sizes:?}");
    entries
}

fn kit_agrees(folder: &Folder, flags: &str, all: &[Mutant], names: &[String], entries: &[Value]) {
    let kit = folder.output(&format!("test --kit -{flags}"));
    let is_whole = |index: usize| {
        index.is_multiple_of(WHOLE_KIT_EVERY)
            || entries[index]["ok"] == true
            || std::env::var_os("WHOLE_KIT").is_some()
    };
    let wanted = |index: usize| {
        Vec::from_iter(failed(&entries[index]).into_iter().take(if is_whole(index) {
            usize::MAX
        } else {
            2
        }))
    };
    in_parallel(names, |index, name| {
        folder.write(
            &format!("kit{index}.sh"),
            if is_whole(index) { kit.clone() } else { cut_down(&kit, &wanted(index)) },
        );
        folder.must(&format!("mkdir k{index} && cd k{index} && sh ../kit{index}.sh ../{name} 2"));
    });
    let folders = Vec::from_iter((0..names.len()).map(|index| format!("k{index}")));
    for (index, entry) in
        folder.tested(&format!("--results {}", folders.join(" ")), 1).iter().enumerate()
    {
        assert_eq!(failed(entry), wanted(index), "{}", all[index].slip);
    }
}

fn cut_down(kit: &str, names: &[&str]) -> String {
    let mut is_kept = true;
    let kept = kit.split_inclusive('\n').filter(|line| {
        match line.trim_end().split_once(' ') {
            Some(("check" | "check-any", name)) => is_kept = names.contains(&name),
            _ => is_kept |= *line == "END_OF_TEXT\n",
        }
        is_kept
    });
    kept.collect()
}
