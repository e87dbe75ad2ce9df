//! What `pqtool bench` measures, and how. Not part of the public API.

mod cases;

pub use cases::{Case, kernels, operations, papers};
