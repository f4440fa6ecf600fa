//! A soup search, shared out among threads.

use std::ops::Range;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use sandbox_core::census::{self, Soup, Tally};
use sandbox_core::formats::{self, Format};
use sandbox_core::life::{AnyRule, Grid};
use serde_json::{Value, json};

use super::{HEADINGS, as_json, counted, row, table};
use crate::args::CensusArgs;
use crate::rules::{self, Rules};
use crate::stepping::Progress;
use crate::{input, machine, report};

const BAR: &str = "{wide_bar} {human_pos} of {human_len} soups, {eta} left";
const FIRST_SEED: u32 = 1;
/// A thread starts with few soups at a time, so that a slow rule shows progress too.
const MOST_AT_A_TIME: u64 = 256;

pub(super) fn report(args: &CensusArgs) -> Result<String> {
    let first = u64::from(args.rules.seed.unwrap_or(FIRST_SEED));
    let seeds = first..first + u64::from(args.soups.unwrap_or_default());
    ensure!(seeds.end <= 1 << 32, "the last soup's seed would be past the limit of {}", u32::MAX);
    let rule = rule(args)?;
    let tally = search(&rule, seeds.clone(), args)?;
    if args.json { as_object(&rule, first, &tally) } else { for_people(&rule, seeds, &tally) }
}

fn rule(args: &CensusArgs) -> Result<AnyRule> {
    let Some(name) = &args.rules.rule else { return Ok(AnyRule::default()) };
    match rules::named(name, &input::table_folders(Path::new("-"), &args.rules)?)? {
        Rules::Sand(_) => bail!("--rule: soups are Life, and this is a rulebook for sand"),
        Rules::Life(_, Some(grid)) if grid != Grid::default() => {
            bail!("--rule: soups are unbounded; leave out :{grid}")
        }
        Rules::Life(rule, _) => Ok(rule),
    }
}

fn search(rule: &AnyRule, seeds: Range<u64>, args: &CensusArgs) -> Result<Tally> {
    let threads = machine::threads(&args.machine).get();
    let mut progress = Progress::styled(BAR, seeds.end - seeds.start)?;
    let (next, record) = (&AtomicU64::new(seeds.start), &AtomicU64::new(0));
    let (sender, tallies) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                for done in 1.. {
                    let _cap = machine::cap(args.machine.memory);
                    let size = MOST_AT_A_TIME.min(done);
                    let first = next.fetch_add(size, Relaxed);
                    let share = first..seeds.end.min(first + size);
                    if share.is_empty()
                        || sender.send(Tally::of(rule, share, record.load(Relaxed))).is_err()
                    {
                        break;
                    }
                }
            });
        }
        let mut all = Tally::default();
        for tally in tallies {
            all.add(tally.context("--soups")?);
            record.store(all.record(), Relaxed);
            progress.show(all.soups);
        }
        Ok(all)
    })
}

fn rle(rule: &AnyRule, seed: u64) -> Result<String> {
    let soup = census::soup(rule, seed);
    Ok(formats::write(soup.start(), soup.about(), Format::Rle)?)
}

fn as_object(rule: &AnyRule, seed: u64, tally: &Tally) -> Result<String> {
    let objects = tally.commonest().into_iter().map(|(species, found)| {
        let mut object = as_json(species, found.count);
        object["seed"] = found.seed.into();
        object
    });
    let longest = tally.longest.iter().map(|&Soup { seed, settled }| {
        Ok(json!({ "seed": seed, "settled": settled, "rle": rle(rule, seed)? }))
    });
    Ok(report::json(&json!({
        "rule": rule.to_string(),
        "soups": tally.soups,
        "seed": seed,
        "objects": Vec::from_iter(objects),
        "longest": longest.collect::<Result<Vec<Value>>>()?,
        "unsettled": tally.unsettled,
        "unsettled_seeds": tally.unsettled_seeds,
    })))
}

fn for_people(rule: &AnyRule, seeds: Range<u64>, tally: &Tally) -> Result<String> {
    let found = tally.commonest();
    let objects = counted(found.iter().map(|(_, found)| found.count).sum(), "object");
    let name = report::escaped(&rule.to_string());
    let mut text = format!("{} of {name} left {objects}.\n", counted(tally.soups, "soup"));
    if tally.unsettled > 0 {
        let seeds = Vec::from_iter(tally.unsettled_seeds.iter().map(u64::to_string));
        let more = if tally.unsettled > seeds.len() as u64 { ", …" } else { "" };
        let (soups, seeds) = (counted(tally.unsettled, "soup"), seeds.join(", "));
        text += &format!("Not seen to settle, and not counted: {soups} (seed {seeds}{more}).\n");
    }
    let rows = found.iter().rev().map(|(species, found)| {
        [found.seed.to_string()].into_iter().chain(row(species, found.count)).collect()
    });
    text += &table(&[&["First seed"], &HEADINGS[..]].concat(), rows.collect());
    let longest = tally.longest.iter().map(|it| vec![it.seed.to_string(), it.settled.to_string()]);
    text += &table(&["Seed", "Settles at"], longest.collect());
    Ok(match tally.soups {
        1 => format!("{text}\n{}", rle(rule, seeds.start)?),
        _ => text + "\nTo print a soup, give --soups 1 and its --seed.\n",
    })
}
