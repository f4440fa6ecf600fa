//! What `--rule` names, and where a rule table is found.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::life::{AnyRule, Grid};
use sandbox_core::rulebook::{Rulebook, SHIPPED, is_rulebook};
use sandbox_core::{Recording, draw, formats};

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
    let wanted = AnyRule::spelled(bare).err();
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
    let mut paths = folders.iter().map(|folder| folder.join(format!("{name}.rule")));
    let Some(path) = paths.find(|path| path.is_file()) else { return Ok(None) };
    let (file, table) = (input::name(&path), table_at(&path)?);
    ensure!(
        table.to_string().eq_ignore_ascii_case(name),
        "{file}: expected \"@RULE {name}\", as the file is named, found \"@RULE {table}\""
    );
    Ok(Some(table))
}

fn table_at(path: &Path) -> Result<AnyRule> {
    AnyRule::from_table(&input::text(path)?).with_context(|| input::name(path))
}

/// The grid that a suffix names, if the rule may have it.
fn on_grid(rule: &AnyRule, suffix: &str) -> Result<Option<Grid>> {
    Ok(formats::typed_setting(&format!("{rule}:{suffix}"), Some(rule)).context("--rule")?.1)
}

pub(crate) fn give(recording: &mut Recording, rule: AnyRule, grid: Option<Grid>) -> Result<()> {
    let start = recording.start();
    let Some((own, own_grid)) = start.life_setting() else {
        bail!("{rule} is a rule for Life, and this world is {}", start.kind());
    };
    ensure!(recording.edits().is_empty(), "this run has edits, so it can be given no other rule");
    on_grid(&rule, &grid.unwrap_or(own_grid).to_string())?;
    let grid = grid.and_then(|grid| draw::any_grid(start, grid));
    let rule = (own != rule).then(|| recording.rule_edit(0, rule));
    for edit in rule.into_iter().chain(grid) {
        recording.push_edit(0, edit)?;
    }
    Ok(())
}
