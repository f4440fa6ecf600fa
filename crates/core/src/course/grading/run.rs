//! What came of running a program once.

/// What one run may use. The command and the kit hold it to the same figures.
pub mod limits {
    /// Seconds, unless the user gives another figure.
    pub const SECONDS: u64 = 10;
    /// Bytes in any one file, which its standard output and error are too.
    pub const FILE: u64 = 16 << 20;
    /// Bytes of memory in all its processes.
    pub const MEMORY: u64 = 1 << 30;
    /// Processes at one time.
    pub const PROCESSES: usize = 64;
    /// Bytes that are kept of what it prints.
    pub const SAID: u64 = 16 << 10;
    /// Bytes that are kept of `out.txt`.
    pub const SNAPSHOT: u64 = 128 << 10;
    /// Bytes that are kept of `replay.html`.
    pub const REPLAY: u64 = 4 << 20;
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, with this status.
    Exited(i32),
    /// By the signal with this number.
    Signal(i32),
    /// It was ended for taking too long.
    TimedOut,
    /// It was ended for writing too much.
    Flooded,
    /// It was ended for taking too much memory.
    OutOfMemory,
    /// It was ended for starting too many processes.
    Forked,
    /// It never began, as the compiler refused it.
    NotCompiled,
}

impl End {
    /// From a status as a shell gives it, which a program that is wrapped in a script has too.
    pub fn from_status(status: i32) -> Self {
        if (129..160).contains(&status) { Self::Signal(status - 128) } else { Self::Exited(status) }
    }
}

/// All that is known of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// The start of what it printed on both streams, or of what the compiler did.
    pub said: String,
    /// The [file that its task asks for](super::Task::output), if it left one.
    pub wrote: Option<String>,
}
