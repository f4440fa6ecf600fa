//! What `--rule` names.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::life::Rule;
use sandbox_core::rulebook::{Rulebook, SHIPPED};
use sandbox_core::{Edit, Recording};

use crate::input;

pub(crate) enum Rules {
    Sand(Rulebook),
    Life(Rule),
}

/// A file comes first, as it does where a world is named.
pub(crate) fn named(path: &Path) -> Result<Rules> {
    let name = input::name(path);
    if path.exists() && !path.is_dir() {
        return Ok(Rules::Sand(Rulebook::read(&input::text(path)?).context(name)?));
    }
    if let Some((_, text)) = SHIPPED.iter().find(|(shipped, _)| name.eq_ignore_ascii_case(shipped))
    {
        return Ok(Rules::Sand(Rulebook::read(text)?));
    }
    match name.parse() {
        Ok(rule) => Ok(Rules::Life(rule)),
        Err(error) if name.contains('/') && !name.contains('.') => Err(error).context("--rule"),
        Err(_) => {
            let shipped = SHIPPED.map(|(name, _)| name).join(", ");
            bail!(
                "--rule {name}: there is no such file, and it is neither a Life rule nor one of {shipped}"
            )
        }
    }
}

pub(crate) fn give(recording: &mut Recording, rule: Rule) -> Result<()> {
    let start = recording.start();
    ensure!(
        start.has_choice_of_rules(),
        "{rule} is a rule for Life, and this world is {}",
        start.kind()
    );
    ensure!(recording.edits().is_empty(), "this run has edits, so it can be given no other rule");
    if start.rule() != Some(rule.to_string()) {
        recording.push_edit(0, Edit::SetRule(rule))?;
    }
    Ok(())
}
