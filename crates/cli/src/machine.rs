//! `--threads` and `--memory`: how much of the machine a run may take.

use std::num::NonZeroUsize;
use std::thread;

use sandbox_core::life::{Rule, Universe};

use crate::args::MachineArgs;

/// Puts both in force on this thread, the cap for as long as the result lives.
pub(crate) fn allow(args: &MachineArgs) -> Option<Universe> {
    sandbox_core::allow_threads(threads(args));
    cap(args.memory)
}

pub(crate) fn threads(args: &MachineArgs) -> NonZeroUsize {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    args.threads.map_or(cores, |most| most.min(cores))
}

/// While the result lives, every universe on this thread shares the cap with it.
pub(crate) fn cap(bytes: Option<usize>) -> Option<Universe> {
    bytes.map(|bytes| {
        let holder = Universe::new(Rule::LIFE);
        holder.set_memory_cap(bytes);
        holder
    })
}

/// Reads `512`, `512M` or `4GiB` as bytes.
pub(crate) fn size(text: &str) -> Result<usize, String> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - unit.len()].parse::<usize>().ok().filter(|number| *number > 0);
    match (number, unit.trim().to_ascii_lowercase().as_str()) {
        (Some(number), "" | "m" | "mb" | "mib") => Ok(number.saturating_mul(1 << 20)),
        (Some(number), "g" | "gb" | "gib") => Ok(number.saturating_mul(1 << 30)),
        _ => Err("expected a whole number of MiB or GiB, such as 512M or 4G".into()),
    }
}
