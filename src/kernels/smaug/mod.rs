//! SMAUG-T's samplers, from XOF output to polynomials.

mod ephemeral;
mod fixed_weight;
mod noise;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod workloads;

pub(crate) use self::ephemeral::{MAX_EPHEMERAL_BYTES, ephemeral};
pub(crate) use self::fixed_weight::{FIXED_WEIGHT_BYTES, fixed_weight};
pub(crate) use self::noise::{NOISE_BOUND, NOISE_BYTES, noise};
#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
