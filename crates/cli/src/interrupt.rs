//! Ctrl-C and its kin. The handler itself removes unfinished files, restores the terminal and ends
//! the process, so no work has to look out for a signal, however long it computes or waits.
//!
//! A handler runs in the middle of anything. So nothing that it calls may allocate or wait for a lock.

#![allow(unsafe_code)]

use std::ffi::c_int;
use std::io;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32};
use std::sync::{Mutex, PoisonError};

use signal_hook::low_level;

use crate::terminal;

static IS_CATCHING: AtomicBool = AtomicBool::new(false);
/// The number of the signal that arrived, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
/// Whoever holds this puts off a signal, and acts on it afterwards.
static UNFINISHED: Mutex<Unfinished> = Mutex::new(Unfinished(Vec::new()));

/// The temporary files to remove on the way out. Those that are gone by then do no harm.
pub(crate) struct Unfinished(Vec<platform::FileName>);

impl Unfinished {
    pub(crate) fn add(&mut self, path: &Path) -> io::Result<()> {
        platform::file_name(path).map(|name| self.0.push(name))
    }

    fn remove(&self) {
        self.0.iter().for_each(platform::remove);
    }
}

/// Starts catching, unless that is done. Call it before making anything that needs tidying up.
pub(crate) fn catch() -> io::Result<()> {
    if IS_CATCHING.swap(true, SeqCst) {
        return Ok(());
    }
    // On some systems a lock allocates when it is first taken.
    deferred(|_| ());
    for signal in platform::ending_signals() {
        let handler = move || {
            CAUGHT.store(signal, SeqCst);
            end_if_caught();
        };
        // SAFETY: the handler only uses atomics, tries a lock, and makes signal-safe system calls.
        unsafe { low_level::register(signal, handler) }?;
    }
    // Once this is caught, a write past the limit on a file's size fails as on a full disk.
    #[cfg(unix)]
    signal_hook::flag::register(libc::SIGXFSZ, Default::default())?;
    Ok(())
}

/// Whether a signal is waiting for [`deferred`] work to end.
pub(crate) fn is_pending() -> bool {
    CAUGHT.load(SeqCst) != 0
}

/// Does work that a signal must not cut in two. It is brief, or else looks out for [`is_pending`].
pub(crate) fn deferred<T>(work: impl FnOnce(&mut Unfinished) -> T) -> T {
    let outcome = work(&mut UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner));
    end_if_caught();
    outcome
}

/// Does what a signal would, for any other end that runs no destructors.
pub(crate) fn tidy_up() {
    if let Ok(unfinished) = UNFINISHED.try_lock() {
        unfinished.remove();
    }
    terminal::restore();
}

/// Dies of the signal that was caught, which is how a shell knows to stop a loop around us.
fn end_if_caught() {
    let signal = CAUGHT.load(SeqCst);
    if signal != 0
        && let Ok(unfinished) = UNFINISHED.try_lock()
    {
        unfinished.remove();
        terminal::restore();
        let _ = low_level::emulate_default_handler(signal);
        low_level::exit(128 + signal);
    }
}

#[cfg(unix)]
mod platform {
    use std::ffi::CString;
    use std::os::unix::ffi::OsStrExt;
    use std::{mem, ptr};

    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    use super::{Path, c_int, io};

    pub(super) type FileName = CString;

    pub(super) fn file_name(path: &Path) -> io::Result<FileName> {
        Ok(CString::new(path.as_os_str().as_bytes())?)
    }

    pub(super) fn remove(name: &FileName) {
        let _ = rustix::fs::unlink(name.as_c_str());
    }

    /// One that we were started to ignore, as by `nohup`, stays ignored.
    pub(super) fn ending_signals() -> impl Iterator<Item = c_int> {
        let signals = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2];
        signals.into_iter().filter(|&signal| !is_ignored(signal))
    }

    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the old.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }
}

/// Here a handler gets a thread of its own, and may do as it likes.
#[cfg(not(unix))]
mod platform {
    use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

    use super::{Path, c_int, io};

    pub(super) type FileName = Box<Path>;

    pub(super) fn file_name(path: &Path) -> io::Result<FileName> {
        Ok(path.into())
    }

    pub(super) fn remove(name: &FileName) {
        let _ = std::fs::remove_file(name);
    }

    pub(super) fn ending_signals() -> [c_int; 3] {
        [SIGINT, SIGTERM, SIGBREAK]
    }
}
