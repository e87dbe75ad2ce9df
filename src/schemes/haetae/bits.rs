//! Polynomials as little-endian fields of `WIDTH` bits, at most 16.

use crate::kernels::haetae::Poly;

/// Packs `field` of each coefficient, which must fit, into the first 32·`WIDTH` bytes.
#[inline]
pub(super) fn pack<const WIDTH: usize>(bytes: &mut [u8], poly: &Poly, field: impl Fn(i32) -> i32) {
    for (bytes, group) in bytes.as_chunks_mut::<WIDTH>().0.iter_mut().zip(poly.as_chunks::<8>().0) {
        let four = |from: usize| {
            (0..4).fold(0, |word, j| word | u64::from(field(group[from + j]) as u32) << (WIDTH * j))
        };
        let word = u128::from(four(0)) | u128::from(four(4)) << (4 * WIDTH);
        bytes.copy_from_slice(&word.to_le_bytes()[..WIDTH]);
    }
}

/// Sets each coefficient to `coefficient` of its field in the first 32·`WIDTH` bytes.
#[inline]
pub(super) fn unpack<const WIDTH: usize>(poly: &mut Poly, bytes: &[u8], coefficient: impl Fn(i32) -> i32) {
    for (group, bytes) in poly.as_chunks_mut::<8>().0.iter_mut().zip(bytes.as_chunks::<WIDTH>().0) {
        let mut word = [0; 16];
        word[..WIDTH].copy_from_slice(bytes);
        let word = u128::from_le_bytes(word);
        *group = core::array::from_fn(|j| coefficient((word >> (WIDTH * j)) as i32 & ((1 << WIDTH) - 1)));
    }
}
