//! Ways in for the fuzzers and the constant-time checks. Not part of the public API.

pub mod fuzz;
pub mod taint;
