//! The products at the seven points, which the paper leaves to the compiler: two levels of
//! Karatsuba over schoolbook products of 16 by 16 coefficients, all modulo 2^16.

use core::array;

pub(super) fn multiply(product: &mut [u16; 128], a: &[u16; 64], b: &[u16; 64]) {
    *product = karatsuba::<32, 64, 128>(a, b, |a, b| karatsuba::<16, 32, 64>(a, b, schoolbook));
}

#[inline(always)]
fn karatsuba<const HALF: usize, const WHOLE: usize, const DOUBLE: usize>(
    a: &[u16; WHOLE],
    b: &[u16; WHOLE],
    multiply_halves: impl Fn(&[u16; HALF], &[u16; HALF]) -> [u16; WHOLE],
) -> [u16; DOUBLE] {
    const { assert!(WHOLE == 2 * HALF && DOUBLE == 2 * WHOLE) };
    let (a, b) = (a.as_chunks::<HALF>().0, b.as_chunks::<HALF>().0);
    let sum = |halves: &[[u16; HALF]]| array::from_fn(|i| halves[0][i].wrapping_add(halves[1][i]));
    let low = multiply_halves(&a[0], &b[0]);
    let high = multiply_halves(&a[1], &b[1]);
    let mixed = multiply_halves(&sum(a), &sum(b));

    let mut product = [0; DOUBLE];
    product[..WHOLE].copy_from_slice(&low);
    product[WHOLE..].copy_from_slice(&high);
    for (i, middle) in product[HALF..HALF + WHOLE].iter_mut().enumerate() {
        *middle = middle.wrapping_add(mixed[i]).wrapping_sub(low[i]).wrapping_sub(high[i]);
    }
    product
}

/// Adds up multiples of shifted copies of `b`, for each half of `a`. Reading the copies from a padded
/// array keeps the sums in place; adding into a moving window compiles to code several times slower.
#[inline(never)]
fn schoolbook(a: &[u16; 16], b: &[u16; 16]) -> [u16; 32] {
    let mut padded = [0; 32];
    padded[8..24].copy_from_slice(b);
    let (mut low, mut high) = ([0u16; 24], [0u16; 24]);
    for shift in 0..8 {
        for (n, b) in padded[8 - shift..][..24].iter().enumerate() {
            low[n] = low[n].wrapping_add(a[shift].wrapping_mul(*b));
            high[n] = high[n].wrapping_add(a[shift + 8].wrapping_mul(*b));
        }
    }
    let mut product = [0; 32];
    product[..24].copy_from_slice(&low);
    for (sum, high) in product[8..].iter_mut().zip(high) {
        *sum = high.wrapping_add(*sum);
    }
    product
}
