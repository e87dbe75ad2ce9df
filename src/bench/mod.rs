//! What `pqtool bench` measures, and how. Not part of the public API.

mod cases;

pub(crate) use cases::contenders;
pub use cases::{Case, kernels, operations, papers};
