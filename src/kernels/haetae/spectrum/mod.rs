//! The power spectrum that decides whether a secret is short enough to be a key.
//!
//! HAETAE fixes every rounding of its radix-2 transform. The code keeps those butterflies and only
//! orders them as Stockham does, so that neither input nor output needs a bit reversal.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
mod roots;
#[cfg(test)]
mod tests;

use super::{N, Poly};
use crate::kernels::Backend;

/// Real parts, then imaginary parts, with 16 fractional bits.
type Complex = [Poly; 2];

/// Room for the transform, which the caller wipes.
pub(crate) type Scratch = [Complex; 2];

/// Squared magnitudes, with 16 fractional bits. They stop at `u32::MAX`.
pub(crate) type Powers = [u32; N];

/// As many of the largest powers as any mode needs, in falling order.
pub(crate) type Largest = [u32; 5];

/// Adds the squared magnitudes of the transform of `poly`, whose coefficients are in [−2, 2].
pub(crate) fn add_powers(backend: Backend, powers: &mut Powers, poly: &Poly, scratch: &mut Scratch) {
    dispatch!(backend, add_powers(powers, poly, scratch));
}

pub(crate) fn largest(backend: Backend, output: &mut Largest, powers: &Powers) {
    dispatch!(backend, largest(output, powers));
}
