//! Replaying the known-answer files (`.rsp`) that NIST-style submissions come with.

mod generator;
mod records;
mod replay;
#[cfg(test)]
mod tests;

pub use records::{Fault, Problem, Record, read};
pub use replay::{Difference, has_official_files, replay, scheme_of};
