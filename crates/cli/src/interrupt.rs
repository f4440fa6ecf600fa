//! Ctrl-C and its kin. A signal only sets a flag; long work checks it and returns an error, so
//! that destructors restore the terminal and remove unfinished files on the way out.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// The number of the signal that arrived, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Starts catching. A second signal kills at once, in case we are stuck writing to a pipe.
pub(crate) fn catch() -> Result<()> {
    let seen_one = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register_conditional_default(signal, Arc::clone(&seen_one))?;
        flag::register(signal, Arc::clone(&seen_one))?;
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    // Once this is caught, a write past the limit on a file's size fails as on a full disk.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

pub(crate) fn check() -> Result<()> {
    ensure!(CAUGHT.load(Ordering::Relaxed) == 0, "interrupted");
    Ok(())
}

/// Dies of the signal that was caught, which is how a shell knows to stop a loop around us.
pub(crate) fn die_if_caught() {
    let signal = CAUGHT.load(Ordering::Relaxed);
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}
