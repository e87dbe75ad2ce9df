//! Products of a small polynomial with a sparse public one, as sums of rotations in byte lanes.

#[cfg(neon)]
mod neon;

use super::ntt32::N;

/// A polynomial of Z[X]/(X^256 + 1), after its own negation. Its product with X^i is the window of
/// 256 entries that starts at 256 − i.
pub(crate) type Rotations = [i8; 2 * N];

vectorised! {
    /// Multiplies by the sum of X^i for i in `exponents`, which are public. Coefficients wrap at 8 bits.
    pub(super) fn sum(output: &mut [i8; N], poly: &Rotations, exponents: &[u8]) where neon {
        /// Few enough bytes to stay in vector registers.
        const WIDTH: usize = 128;
        for (part, output) in output.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = [0i8; WIDTH];
            for &exponent in exponents {
                let window = &poly[part * WIDTH + N - usize::from(exponent)..][..WIDTH];
                sums.iter_mut().zip(window).for_each(|(sum, term)| *sum = sum.wrapping_add(*term));
            }
            *output = sums;
        }
    }
}
