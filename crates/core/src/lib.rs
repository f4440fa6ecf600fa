//! Falling sand and Life.
