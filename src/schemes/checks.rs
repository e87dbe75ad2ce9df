//! Checking an imported private key without leaking more than the verdict.

use ctutils::{Choice, CtEq};

use crate::Error;
use crate::kernels::ring::Poly;
use crate::kernels::secret::declassified;

/// Refuses the key, for this `reason`, unless a check has `passed`.
pub(super) fn require(passed: Choice, reason: &'static str) -> Result<(), Error> {
    // Public: the verdict is reported, and is the same for every valid key.
    if declassified(passed).to_bool() { Ok(()) } else { Err(Error::InvalidPrivateKey(reason)) }
}

/// Whether every coefficient, read as a signed number of `width` < 16 bits, lies in `-bound..=bound`.
pub(super) fn is_small(poly: &Poly, width: usize, bound: u16) -> Choice {
    let raised = poly.iter().map(|value| value.wrapping_add(bound) & ((1 << width) - 1));
    let borrows = raised.fold(0, |borrows, value| borrows | (2 * bound).wrapping_sub(value));
    (borrows >> 15).ct_eq(&0)
}
