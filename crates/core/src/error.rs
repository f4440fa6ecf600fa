use crate::limits::{MAX_EMITTERS, MAX_SIDE, MAX_STEP};

/// Why a world, a recording or a timeline refused what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is zero or longer than [`MAX_SIDE`].
    #[error("bad dimensions: rows and columns must be from 1 to {MAX_SIDE}, found {rows} x {cols}")]
    BadDimensions {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The world already has [`MAX_EMITTERS`] emitters.
    #[error("a world holds at most {MAX_EMITTERS} emitters")]
    TooManyEmitters,
    /// The cell is not in the grid.
    #[error("the cell is outside the grid")]
    OutsideGrid,
    /// The shares of a random fill come to more than the whole world.
    #[error("the shares add up to more than 100%")]
    Overfull,
    /// The step is past [`MAX_STEP`].
    #[error("the step is past the limit of 10^18")]
    StepTooLarge,
    /// Drawing would take more than [`MAX_DRAWN_RUNS`](crate::limits::MAX_DRAWN_RUNS) runs.
    #[error("the area is too large or too intricate: the limit is 2^20 runs of like cells")]
    TooMuchToDraw,
    /// The edit makes no sense for this world or at this step.
    #[error("bad edit: {0}")]
    BadEdit(&'static str),
    /// The rule is not of the B/S family, or has B0.
    #[error("unsupported rule {rule:?}: expected a B/S rule such as B3/S23, found {family}")]
    UnsupportedRule {
        /// The rule as it was spelled.
        rule: String,
        /// What it seems to be.
        family: &'static str,
    },
    /// An unbounded pattern has outgrown its memory.
    #[error("the pattern has grown too complex to fit in {} MiB of memory", .cap.div_ceil(1 << 20))]
    OutOfMemory {
        /// The cap, in bytes.
        cap: usize,
    },
    /// An unbounded pattern has outgrown its coordinates.
    #[error("the pattern has spread more than 2^61 cells from the origin")]
    OutOfRoom,
    /// The recording would pass [`MAX_EDITED_RUNS`](crate::limits::MAX_EDITED_RUNS).
    #[error(
        "the run's edits have reached the limit of 2^23 runs of like cells; \
         save the world and open it to go on from this frame"
    )]
    TooManyEdits,
}

pub(crate) fn check_sides(rows: usize, cols: usize) -> Result<(), Error> {
    let allowed = 1..=MAX_SIDE;
    if allowed.contains(&rows) && allowed.contains(&cols) {
        Ok(())
    } else {
        Err(Error::BadDimensions { rows, cols })
    }
}

pub(crate) fn check_step(step: u64) -> Result<(), Error> {
    if step <= MAX_STEP { Ok(()) } else { Err(Error::StepTooLarge) }
}
