//! What `--rule` names, and where a rule table is found.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::life::{AnyRule, Grid};
use sandbox_core::rulebook::{Rulebook, SHIPPED, is_rulebook};
use sandbox_core::{Recording, Timeline, draw, formats};

use crate::input;

pub(crate) enum Rules {
    Sand(Rulebook),
    Life(AnyRule, Option<Grid>),
}

/// A file comes first, as it does where a world is named. A table's name is looked for in `folders`.
pub(crate) fn named(path: &Path, folders: &[PathBuf]) -> Result<Rules> {
    let name = input::name(path);
    if path.exists() && !path.is_dir() {
        let text = input::text(path)?;
        let is_named_so = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("rule"));
        return match AnyRule::name_in(&text).is_some() || is_named_so && !is_rulebook(&text) {
            true => Ok(Rules::Life(AnyRule::from_table(&text).context(name)?, None)),
            false => Ok(Rules::Sand(Rulebook::read(&text).context(name)?)),
        };
    }
    if let Some((_, text)) = SHIPPED.iter().find(|(shipped, _)| name.eq_ignore_ascii_case(shipped))
    {
        return Ok(Rules::Sand(Rulebook::read(text)?));
    }
    if let Some((file, suffix)) = name.rsplit_once(':').filter(|(it, _)| it.ends_with(".rule")) {
        let rule = table_at(Path::new(file))?;
        return on_grid(&rule, suffix).map(|grid| Rules::Life(rule, grid));
    }
    let bare = name.split(':').next().unwrap_or(&name);
    let wanted = AnyRule::unless_table(bare).err();
    let found = wanted.as_ref().and_then(|it| it.wanted_table()).map(|it| table(it, folders));
    match formats::typed_setting(&name, found.transpose()?.flatten().as_ref()) {
        Ok((rule, grid)) => Ok(Rules::Life(rule, grid)),
        Err(problem) if name.contains([',', ':']) || name.contains('/') && !name.contains('.') => {
            Err(problem).context("--rule")
        }
        Err(problem) => {
            let shipped = SHIPPED.map(|(name, _)| name).join(", ");
            let why = if name.contains('.') { String::new() } else { format!("; {problem}") };
            bail!(
                "--rule {name}: there is no such file, and it is neither a Life rule nor one of {shipped}{why}"
            )
        }
    }
}

/// Reads the first `.rule` file of this name in the folders. The name has no separator in it.
pub(crate) fn table(name: &str, folders: &[PathBuf]) -> Result<Option<AnyRule>> {
    let file_name = format!("{name}.rule");
    let Some(path) = folders.iter().find_map(|folder| file_in(folder, &file_name)) else {
        return Ok(None);
    };
    let (file, table) = (input::name(&path), table_at(&path)?);
    ensure!(
        table.to_string().eq_ignore_ascii_case(name),
        "{file}: expected \"@RULE {name}\", as the file is named, found \"@RULE {table}\""
    );
    Ok(Some(table))
}

/// Letter case matters only between two files, so that a pattern opens alike on every system.
fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let in_other_case = || {
        let names = folder.join(".").read_dir().ok()?.flatten().map(|entry| entry.file_name());
        Some(folder.join(names.filter(|it| it.eq_ignore_ascii_case(name)).min()?))
    };
    Some(folder.join(name)).filter(|path| path.is_file()).or_else(in_other_case)
}

fn table_at(path: &Path) -> Result<AnyRule> {
    AnyRule::from_table(&input::text(path)?).with_context(|| input::name(path))
}

/// The grid that a suffix names, if the rule may have it.
fn on_grid(rule: &AnyRule, suffix: &str) -> Result<Option<Grid>> {
    Ok(formats::typed_setting(&format!("{rule}:{suffix}"), Some(rule)).context("--rule")?.1)
}

/// Says how many cells are outside the grid, and so are dropped.
pub(crate) fn give(recording: &mut Recording, rule: AnyRule, grid: Option<Grid>) -> Result<u128> {
    let start = recording.start();
    let Some((own, own_grid)) = start.life_setting() else {
        bail!("{rule} is a rule for Life, and this world is {}", start.kind());
    };
    ensure!(recording.edits().is_empty(), "this run has edits, so it can be given no other rule");
    on_grid(&rule, &grid.unwrap_or(own_grid).to_string())?;
    let grid = grid.and_then(|grid| draw::any_grid(start, grid));
    if own != rule {
        recording.push_edit(0, recording.rule_edit(0, rule))?;
    }
    let Some(grid) = grid else { return Ok(0) };
    let population = |recording: &Recording| Timeline::new(recording.clone()).world().population();
    let before = population(recording);
    recording.push_edit(0, grid)?;
    Ok(before - population(recording))
}
