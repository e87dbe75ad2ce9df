//! Kernels that exist only to reproduce the source papers. No user's key passes through them.

pub(crate) mod contest64;
pub(crate) mod reduction;
pub(crate) mod sparse;
pub(crate) mod toom;
