//! Measuring and checking, off the way that users' keys take. Not part of the public API.

#![allow(missing_docs)]

pub mod bench;
#[allow(unsafe_code)]
pub mod counters;
pub mod kat;
pub mod papers;
pub mod probes;
