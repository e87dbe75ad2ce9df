//! Scaling in plain Rust.

use super::{FINAL_SHIFT, Factor, LIMB_BITS, LOW_ROUNDING};
use crate::kernels::haetae::signs::Signs;
use crate::kernels::haetae::{Bits, N, Poly};

pub(super) fn scale(output: &mut Poly, magnitudes: &[u64; N], signs: &Bits, factor: &Factor) {
    let ([a, b], masks) = (factor.map(|limbs| limbs.map(u64::from)), Signs::new());
    for (j, (output, &magnitude)) in output.iter_mut().zip(magnitudes).enumerate() {
        let (low, high) = (magnitude & 0xffff_ffff, magnitude >> 32);
        let mut column = low * a[0] + LOW_ROUNDING;
        column = (column >> LIMB_BITS) + low * a[1] + high * b[0];
        column = (column >> LIMB_BITS) + low * a[2] + high * b[1];
        column = (column >> LIMB_BITS) + high * b[2];
        let rounded = ((column + (1 << (FINAL_SHIFT - 1))) >> FINAL_SHIFT) as i32;
        let negation = masks.mask(i32::from(signs[j / 8]) << (31 - j % 8));
        *output = (rounded ^ negation) - negation;
    }
}
