//! What the command has done to the terminal, and how to undo it, even from a signal's handler.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::cursor::{MoveToColumn, Show};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

static IS_ON_SCREEN: AtomicBool = AtomicBool::new(false);
static MAY_HAVE_BAR: AtomicBool = AtomicBool::new(false);

/// Puts the user's own screen aside.
pub(crate) fn enter_screen() -> io::Result<()> {
    IS_ON_SCREEN.store(true, SeqCst);
    execute!(io::stdout(), EnterAlternateScreen)
}

/// Gives the user's own screen back, if the animation has it.
pub(crate) fn leave_screen() {
    if IS_ON_SCREEN.load(SeqCst) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
        IS_ON_SCREEN.store(false, SeqCst);
    }
}

/// Notes that a progress bar is about to be drawn on standard error.
pub(crate) fn expect_bar() {
    MAY_HAVE_BAR.store(true, SeqCst);
}

/// Undoes it all, from wherever a drawing has got to. It neither allocates nor takes a lock.
pub(crate) fn restore() {
    if IS_ON_SCREEN.load(SeqCst) {
        let _ = execute!(direct(io::stdout()), ResetColor, Show, LeaveAlternateScreen);
    }
    if MAY_HAVE_BAR.load(SeqCst) {
        let _ = execute!(direct(io::stderr()), MoveToColumn(0), Clear(ClearType::CurrentLine));
    }
}

/// Writes past the stream's buffer and lock, and gives up on a terminal that takes nothing.
#[cfg(unix)]
fn direct(stream: impl std::os::fd::AsFd) -> impl io::Write {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 400_000_000 };

    struct Direct<S>(S);

    impl<S: std::os::fd::AsFd> io::Write for Direct<S> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if poll(&mut [PollFd::new(&self.0, PollFlags::OUT)], Some(&PATIENCE))? == 0 {
                return Err(io::ErrorKind::TimedOut.into());
            }
            Ok(rustix::io::write(&self.0, bytes)?)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    Direct(stream)
}

/// The handler has a thread of its own here, and so can wait for the lock.
#[cfg(not(unix))]
fn direct(stream: impl io::Write) -> impl io::Write {
    stream
}
