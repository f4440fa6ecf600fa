//! The core's source, read for what would weld an automaton back in.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those on earlier lines. The ones that share a line know one another,
/// since `World` and `Edit` name sand and Life, which take edits and make worlds.
const LAYERS: &[&[&str]] = &[
    &["limits"],
    &["library"],
    &["rect"],
    &["sliced"],
    &["state"],
    &["step_map"],
    &["threads"],
    &["error"],
    &["text"],
    &["automaton", "bits", "edit", "life", "registry", "rulebook", "sampling", "sand", "world"],
    &["recording"],
    &["draw"],
    &["random"],
    &["timeline"],
    &["census"],
    &["view"],
    &["formats"],
    &["explain"],
    &["counts"],
    &["export"],
    &["course"],
];

/// Each file below `folder` that is no test, with its code.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        } else if path.extension().is_none_or(|it| it != "rs") || path.ends_with("tests.rs") {
            return Vec::new();
        }
        let text = fs::read_to_string(&path).unwrap();
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = product.lines().map(|line| line.split("//").next().unwrap());
        vec![(path, Vec::from_iter(code).join("\n"))]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The names that follow `crate::`, alone or in braces.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => Vec::from_iter(words(list.split(';').next().unwrap())),
        None => Vec::from_iter(words(rest).take(1)),
    })
}

#[test]
fn imports_point_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let exports = Vec::from_iter(root.lines().filter_map(|line| line.strip_prefix("pub use ")));
    let home = |name: &str| {
        let export = exports.iter().find(|export| words(export).any(|word| word == name));
        layer(name).or_else(|| layer(words(export?).next()?))
    };
    let mut seen = 0;
    for (path, code) in sources(Path::new("src")) {
        let module = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        if matches!(module, "lib" | "testing") {
            continue;
        }
        // A module that is not listed is a further automaton's. It may use any that is.
        let own = layer(module).unwrap_or(usize::MAX);
        for (name, theirs) in imports(&code).filter_map(|name| Some((name, home(name)?))) {
            assert!(theirs <= own, "{} uses {name}, which is above it", path.display());
            seen += 1;
        }
    }
    assert!(seen > 300);
}

#[test]
fn only_the_automata_and_the_courses_tools_ask_which_kind_a_world_is() {
    let asks = |code: &str| {
        let signs = ["World::Sand", "World::Board", "World::Universe", "World::Other"];
        let comparisons = [".kind() ==", ".kind() !=", ".kind() {"];
        signs.iter().any(|sign| code.contains(sign))
            || code.lines().any(|line| {
                !line.contains("error.kind()") && comparisons.iter().any(|it| line.contains(it))
            })
    };
    let may_ask =
        ["src/life", "src/sand", "src/rulebook", "src/course", "src/registry.rs", "src/world.rs"];
    let all = ["src", "../cli/src", "../web/src"].into_iter().flat_map(|it| sources(Path::new(it)));
    let (allowed, others): (Vec<_>, Vec<_>) = all
        .filter_map(|(path, code)| asks(&code).then_some(path))
        .partition(|path| may_ask.iter().any(|folder| path.starts_with(folder)));
    assert!(!allowed.is_empty());
    assert_eq!(others, [] as [PathBuf; 0]);
}
