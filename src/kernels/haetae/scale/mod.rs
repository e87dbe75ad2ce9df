//! Scaling Gaussian samples onto the hyperball.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;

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
    dispatch!(backend, scale(output, magnitudes, signs, factor));
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::kernels::testing::Inputs;
    use crate::kernels::testing::agreed;

    #[test]
    fn coefficients_follow_the_definition() {
        let mut inputs = Inputs::new(13);
        let rounding = BigUint::from((1u128 << 122) + (1 << 59) + (1 << 31));
        // Random products never show the low terms, so these lie just either side of a rounding boundary.
        let mut cases = vec![(u64::MAX, (1 << 86) - 1)];
        for _ in 0..20 {
            let magnitude = inputs.word() >> 26 | 1 << 37;
            let least = ((1u128 << 122) - u128::from(LOW_ROUNDING)).div_ceil(magnitude.into());
            cases.extend([(magnitude, least - 1), (magnitude, least)]);
        }
        for (special, value) in cases {
            let (mut magnitudes, signs, mut limbs): ([u64; N], Bits, _) =
                (inputs.any(), inputs.any(), [[0; 4]; 2]);
            magnitudes[inputs.word() as usize % N] = special;
            factor(&mut limbs, value);
            let output =
                agreed([0; N], |backend, output| scale(backend, output, &magnitudes, &signs, &limbs));
            for (j, &x) in output.iter().enumerate() {
                let size = i32::try_from((BigUint::from(magnitudes[j]) * value + &rounding) >> 123).unwrap();
                assert_eq!(x, if signs[j / 8] >> (j % 8) & 1 == 1 { -size } else { size });
            }
        }
    }
}
