//! Every public item of every release, used in each way that the release allowed. Nothing here
//! runs: an error in this crate means that a program written against a release no longer compiles.
//! Mend the library, never these lists. `docs/promises.md` says how a release is added.
#![allow(dead_code, deprecated, unused_macros, clippy::type_complexity)]

#[macro_use]
mod claims;

#[rustfmt::skip]
mod v0_1_0 {
    mod sandbox_core;
    mod sandbox_web;
}
