//! The Life community's pattern formats.

pub(super) mod rle_items;
