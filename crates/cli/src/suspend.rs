//! Ctrl-Z, put off until the animation has given the shell its screen back.

pub(crate) use platform::Suspension;

#[cfg(unix)]
mod platform {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use rustix::{process, termios};
    use signal_hook::consts::SIGTSTP;
    use signal_hook::{flag, low_level};

    /// While this lives, Ctrl-Z only asks.
    #[derive(Default)]
    pub(crate) struct Suspension {
        asked: Arc<AtomicBool>,
        immediate: Arc<AtomicBool>,
    }

    impl Suspension {
        pub(crate) fn defer() -> io::Result<Self> {
            let suspension = Self::default();
            flag::register_conditional_default(SIGTSTP, Arc::clone(&suspension.immediate))?;
            flag::register(SIGTSTP, Arc::clone(&suspension.asked))?;
            Ok(suspension)
        }

        pub(crate) fn is_asked(&self) -> bool {
            self.asked.load(Ordering::Relaxed)
        }

        /// Stops until the shell continues us, and says whether that was by `fg` rather than `bg`.
        pub(crate) fn wait_for_foreground(&self) -> io::Result<bool> {
            self.asked.store(false, Ordering::Relaxed);
            low_level::emulate_default_handler(SIGTSTP)?;
            Ok(termios::tcgetpgrp(io::stdout()) == Ok(process::getpgrp()))
        }
    }

    impl Drop for Suspension {
        fn drop(&mut self) {
            self.immediate.store(true, Ordering::Relaxed);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    /// There is no Ctrl-Z here.
    pub(crate) struct Suspension;

    impl Suspension {
        pub(crate) fn defer() -> io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn is_asked(&self) -> bool {
            false
        }

        pub(crate) fn wait_for_foreground(&self) -> io::Result<bool> {
            Ok(true)
        }
    }
}
