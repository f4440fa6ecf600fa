//! The sizes past which input is refused.

/// The most rows, and the most columns, of a bounded world.
pub const MAX_SIDE: usize = 8192;
/// The most emitters in a sand world.
pub const MAX_EMITTERS: usize = 65_536;
/// The most text in a file, after decompression.
pub const MAX_TEXT_BYTES: usize = 256 << 20;
/// The most live cells in a pattern file, macrocell aside.
pub const MAX_PATTERN_CELLS: u64 = 1 << 28;
/// The most squares in a macrocell file. Within the limit on text, only repeats come to more.
pub(crate) const MAX_SQUARES: usize = 1 << 24;
/// The most lines of comments that are kept from a pattern file.
pub const MAX_COMMENTS: usize = 65_536;
/// The highest generation that a pattern file may say it is at.
pub const MAX_GENERATION: u128 = 10u128.pow(38);
/// The last step of any run.
pub const MAX_STEP: u64 = 1_000_000_000_000_000_000;
/// The most text in the frames of a plain replay that we write.
pub const MAX_PLAIN_REPLAY_BYTES: usize = 64 << 20;
/// The most runs of like cells that one fill, copy or paste reads or makes.
pub const MAX_DRAWN_RUNS: usize = 1 << 20;
/// The most runs of like cells that drawing lets a recording's edits grow to, so that it fits a file.
pub const MAX_EDITED_RUNS: usize = 1 << 23;
/// The most changes of rulebook in a run.
pub(crate) const MAX_RULEBOOKS: usize = 4096;
/// The most runs of cells in which a plain replay that we open may differ from the rules.
pub const MAX_PLAIN_REPLAY_PATCHES: usize = 1 << 22;
/// What a timeline spends on checkpoints unless told otherwise.
pub const CHECKPOINT_BYTES: usize = 256 << 20;
/// What a timeline that only goes forwards spends on them. They still help to measure a repeat.
#[doc(hidden)]
pub const ONE_PASS_BYTES: usize = 8 << 20;
/// What unbounded worlds spend on HashLife unless told otherwise: 1 GiB, and half that in a browser.
pub const UNIVERSE_BYTES: usize = if cfg!(target_family = "wasm") { 512 << 20 } else { 1 << 30 };
