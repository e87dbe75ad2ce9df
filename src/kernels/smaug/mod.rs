//! SMAUG-T's samplers, from XOF output to polynomials.

mod ephemeral;
mod fixed_weight;
mod noise;

pub(crate) use ephemeral::{MAX_EPHEMERAL_BYTES, ephemeral};
pub(crate) use fixed_weight::{FIXED_WEIGHT_BYTES, fixed_weight};
pub(crate) use noise::{NOISE_BOUND, NOISE_BYTES, noise};

#[cfg(feature = "bench")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[];
