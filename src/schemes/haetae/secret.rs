//! The secret vector (1, s, e): its encoding, and the score that says whether it is short enough.

use ctutils::{CtEq, CtSelect};

use super::bits;
use super::params::{Params, PublicForm};
use crate::kernels::Backend;
use crate::kernels::haetae::spectrum::{self, Largest, Powers, Scratch};
use crate::kernels::haetae::{N, Poly};
use crate::kernels::secret::Wiped;

/// The constant 1 and s in the first ℓ polynomials, and the error in the next k.
pub(super) type Secret = [Poly];

/// The largest magnitude of a coefficient of polynomial `index` of the secret.
fn bound(params: &Params, index: usize) -> i32 {
    if index >= params.columns && params.public_form == PublicForm::Rounded { 2 } else { 1 }
}

/// Writes s and the error at the start of `bytes`.
pub(super) fn pack(params: &Params, mut bytes: &mut [u8], secret: &Secret) {
    for (index, poly) in secret.iter().enumerate().skip(1) {
        let bound = bound(params, index);
        match bound {
            1 => bits::pack::<2>(bytes, poly, |x| 1 - x),
            _ => bits::pack::<3>(bytes, poly, |x| 2 - x),
        }
        bytes = &mut bytes[(bound as usize + 1) * N / 8..];
    }
}

/// Reads a private key's vector into a zeroed `secret`.
pub(super) fn unpack(params: &Params, secret: &mut Secret, private: &[u8]) {
    let mut bytes = &private[params.public_len()..];
    secret[0][0] = 1;
    for (index, poly) in secret.iter_mut().enumerate().skip(1) {
        let bound = bound(params, index);
        match bound {
            1 => bits::unpack::<2>(poly, bytes, |field| 1 - field),
            _ => bits::unpack::<3>(poly, bytes, |field| 2 - field),
        }
        bytes = &bytes[(bound as usize + 1) * N / 8..];
    }
}

/// Whether no unpacked field was too large. The answer is as secret as the key.
pub(super) fn is_in_range(params: &Params, secret: &Secret) -> bool {
    let margins = secret.iter().enumerate().flat_map(|(index, poly)| {
        let bound = bound(params, index);
        poly.iter().map(move |x| x + bound)
    });
    margins.fold(0, |signs, margin| signs | margin) >= 0
}

/// An estimate of how far a challenge can stretch the secret.
///
/// It is `u64::MAX` if a power overflows, which makes the true score far too large unless the rule
/// for ties gives that power no weight.
pub(super) fn score(params: &Params, backend: Backend, secret: &Secret, scratch: &mut Scratch) -> u64 {
    let (mut powers, mut largest) = (Wiped::<Powers>::zeroed(), Wiped::<Largest>::zeroed());
    for poly in &secret[1..] {
        spectrum::add_powers(backend, &mut powers, poly, scratch);
    }
    spectrum::largest(backend, &mut largest, &powers);

    let taken = &largest[..=params.full_weights];
    let (full, rest) = (params.weight as u64, (N - params.full_weights * params.weight) as u64);
    let weighted = taken.iter().map(|power| {
        // Every power that ties with the least gets its weight. Seeds must give the reference's keys.
        let weight = full.ct_select(&rest, power.ct_eq(&taken[params.full_weights]));
        weight * ((u64::from(*power) + (1 << 16) + (1 << 9)) >> 10)
    });
    let score = (weighted.sum::<u64>() + (1 << 5)) >> 6;
    score.ct_select(&u64::MAX, largest[0].ct_eq(&u32::MAX))
}
