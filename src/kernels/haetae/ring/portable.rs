//! Ring arithmetic in plain Rust.

use super::twiddles::{FORWARD, INVERSE, Q_INVERSE, Twiddle};
use crate::kernels::haetae::{N, Poly, Q, Residues};

/// `a`·`twiddle` modulo q, of magnitude at most q/2 + |a|·q/2^32.
#[inline(always)]
fn multiply(a: i32, twiddle: Twiddle) -> i32 {
    let quotient = ((i64::from(a) * i64::from(twiddle.quotient) + (1 << 30)) >> 31) as i32;
    a.wrapping_mul(twiddle.value).wrapping_sub(quotient.wrapping_mul(Q))
}

/// Applies `butterfly` to all pairs that lie `HALF` apart within blocks of 2·`HALF`.
#[inline(always)]
fn layer<const HALF: usize>(
    poly: &mut Poly,
    twiddles: &[Twiddle; N],
    butterfly: impl Fn(i32, i32, Twiddle) -> (i32, i32),
) {
    let blocks = poly.as_chunks_mut::<HALF>().0.as_chunks_mut::<2>().0;
    let twiddles = &twiddles[blocks.len()..];
    for ([low, high], &twiddle) in blocks.iter_mut().zip(twiddles) {
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = butterfly(*a, *b, twiddle);
        }
    }
}

pub(super) fn ntt(output: &mut Poly, input: &Poly) {
    let butterfly = |a, b, twiddle| {
        let product = multiply(b, twiddle);
        (a + product, a - product)
    };
    *output = *input;
    // The input is small enough for the first products to need no reduction.
    layer::<128>(output, &FORWARD, |a, b, twiddle| (a + b * twiddle.value, a - b * twiddle.value));
    layer::<64>(output, &FORWARD, butterfly);
    layer::<32>(output, &FORWARD, butterfly);
    layer::<16>(output, &FORWARD, butterfly);
    layer::<8>(output, &FORWARD, butterfly);
    layer::<4>(output, &FORWARD, butterfly);
    layer::<2>(output, &FORWARD, butterfly);
    layer::<1>(output, &FORWARD, butterfly);
}

pub(super) fn inverse_ntt(poly: &mut Poly) {
    let butterfly = |a, b, twiddle| (a + b, multiply(a - b, twiddle));
    layer::<1>(poly, &INVERSE, butterfly);
    layer::<2>(poly, &INVERSE, butterfly);
    layer::<4>(poly, &INVERSE, butterfly);
    layer::<8>(poly, &INVERSE, butterfly);
    layer::<16>(poly, &INVERSE, butterfly);
    layer::<32>(poly, &INVERSE, butterfly);
    layer::<64>(poly, &INVERSE, butterfly);
    layer::<128>(poly, &INVERSE, |a, b, twiddle| (multiply(a + b, INVERSE[0]), multiply(a - b, twiddle)));
}

pub(super) fn pointwise(output: &mut Poly, row: &[Residues], vector: &[Poly]) {
    const WIDTH: usize = 8;
    for (index, output) in output.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
        let mut sums = [0i64; WIDTH];
        for (a, b) in row.iter().zip(vector) {
            let (a, b) = (&a.as_chunks::<WIDTH>().0[index], &b.as_chunks::<WIDTH>().0[index]);
            for lane in 0..WIDTH {
                sums[lane] += i64::from(a[lane]) * i64::from(b[lane]);
            }
        }
        for (output, sum) in output.iter_mut().zip(sums) {
            let multiple = i64::from((sum as i32).wrapping_mul(Q_INVERSE)) * i64::from(Q);
            *output = ((sum - multiple) >> 32) as i32;
        }
    }
}

#[inline(always)]
pub(super) fn add(poly: &mut Poly, other: &Poly) {
    poly.iter_mut().zip(other).for_each(|(a, b)| *a += b);
}

#[inline(always)]
pub(super) fn subtract(poly: &mut Poly, other: &Poly) {
    poly.iter_mut().zip(other).for_each(|(a, b)| *a -= b);
}
