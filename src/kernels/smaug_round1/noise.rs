//! The discrete Gaussian noise of a public key, 64 coefficients at a time.

use super::{Bitmap, spread};
use crate::kernels::Backend;
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;

/// Ten random bits for each coefficient.
pub(crate) const NOISE_LEN: usize = 320;

/// A coefficient's magnitude is how many of these its nine-bit number reaches.
const THRESHOLDS: [u16; 3] = [191, 438, 505];

/// Each 80 bytes are ten words that serve 64 coefficients: nine bits of their numbers, and their signs.
pub(crate) fn noise(backend: Backend, bytes: &[u8; NOISE_LEN], poly: &mut Poly) {
    let mut bitmaps = Wiped::<[Bitmap; 3]>::zeroed();
    let [ones, twos, signs] = &mut *bitmaps;
    for (g, [number @ .., sign]) in bytes.as_chunks::<8>().0.as_chunks::<10>().0.iter().enumerate() {
        let [one, two, three] = THRESHOLDS.map(|threshold| at_least(number, threshold));
        (ones[g], twos[g], signs[g]) = (one ^ two ^ three, two, u64::from_le_bytes(*sign));
    }

    let (mut two, mut sign) = (Wiped::<Poly>::zeroed(), Wiped::<Poly>::zeroed());
    spread(backend, ones, poly);
    spread(backend, twos, &mut two);
    spread(backend, signs, &mut sign);
    for (n, value) in poly.iter_mut().enumerate() {
        let magnitude = *value | two[n] << 1;
        *value = (magnitude ^ sign[n].wrapping_neg()).wrapping_add(sign[n]);
    }
}

/// Compares 64 numbers with `threshold`, from their lowest bit up. Word j holds bit j of each.
#[inline(always)]
fn at_least(number: &[[u8; 8]; 9], threshold: u16) -> u64 {
    number.iter().enumerate().fold(u64::MAX, |so_far, (j, word)| match (threshold >> j) & 1 {
        1 => u64::from_le_bytes(*word) & so_far,
        _ => u64::from_le_bytes(*word) | so_far,
    })
}
