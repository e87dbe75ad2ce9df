//! Scaling Gaussian samples onto the hyperball.

use super::{Bits, N, Poly};
use crate::kernels::Backend;

const LIMB_BITS: u32 = 29;

/// What the two roundings add to the product, below and above its three lowest limbs.
const LOW_ROUNDING: u64 = (1 << 59) + (1 << 31);
const FINAL_SHIFT: u32 = 123 - 3 * LIMB_BITS;

/// The factor Λ in limbs of 29 bits, once for each 32-bit half of a magnitude. The second copy is
/// that of 8Λ, so that its products fall into the same columns, one further up.
pub(crate) type Factor = [[u32; 4]; 2];

/// Splits a factor below 2^86.
pub(crate) fn factor(output: &mut Factor, value: u128) {
    for (limbs, value) in output.iter_mut().zip([value, value << (32 - LIMB_BITS)]) {
        let limb = |index: u32| (value >> (index * LIMB_BITS)) as u32;
        let mask = (1 << LIMB_BITS) - 1;
        *limbs = [limb(0) & mask, limb(1) & mask, limb(2), 0];
    }
}

/// Each coefficient becomes ⌊(magnitude·Λ + 2^122 + 2^59 + 2^31) / 2^123⌋, negated if its sign bit is set.
pub(crate) fn scale(
    backend: Backend,
    output: &mut Poly,
    magnitudes: &[u64; N],
    signs: &Bits,
    factor: &Factor,
) {
    by_columns(backend, output, magnitudes, signs, factor);
}

vectorised! {
    fn by_columns(output: &mut Poly, magnitudes: &[u64; N], signs: &Bits, factor: &Factor) {
        let [a, b] = factor.map(|limbs| limbs.map(u64::from));
        for (output, &magnitude) in output.iter_mut().zip(magnitudes) {
            let (low, high) = (magnitude & 0xffff_ffff, magnitude >> 32);
            let mut column = low * a[0] + LOW_ROUNDING;
            column = (column >> LIMB_BITS) + low * a[1] + high * b[0];
            column = (column >> LIMB_BITS) + low * a[2] + high * b[1];
            column = (column >> LIMB_BITS) + high * b[2];
            *output = ((column + (1 << (FINAL_SHIFT - 1))) >> FINAL_SHIFT) as i32;
        }
        let masks = super::rounding::Signs::new();
        for (group, &signs) in output.as_chunks_mut::<8>().0.iter_mut().zip(signs) {
            for (bit, x) in group.iter_mut().enumerate() {
                let negation = masks.mask(i32::from(signs) << (31 - bit));
                *x = (*x ^ negation) - negation;
            }
        }
    }
}
