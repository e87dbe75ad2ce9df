//! The transforms in plain Rust.

use super::ring::{Inputs, Ring};
use super::twiddles::{N, Poly, Twiddle};

/// `a`·`twiddle` modulo q, of magnitude at most q/2 + |a|·q/2^32.
#[inline(always)]
fn multiply(a: i32, twiddle: Twiddle, q: i32) -> i32 {
    let quotient = ((i64::from(a) * i64::from(twiddle.quotient) + (1 << 30)) >> 31) as i32;
    a.wrapping_mul(twiddle.value).wrapping_sub(quotient.wrapping_mul(q))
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

pub(super) fn ntt(ring: &Ring, output: &mut Poly, input: &Poly) {
    let (q, tree) = (ring.q, &ring.forward.tree);
    let butterfly = |a, b, twiddle| {
        let product = multiply(b, twiddle, q);
        (a + product, a - product)
    };
    *output = *input;
    match ring.inputs {
        Inputs::Short => {
            layer::<128>(output, tree, |a, b, twiddle| (a + b * twiddle.value, a - b * twiddle.value))
        }
        Inputs::Any => layer::<128>(output, tree, butterfly),
    }
    layer::<64>(output, tree, butterfly);
    layer::<32>(output, tree, butterfly);
    layer::<16>(output, tree, butterfly);
    layer::<8>(output, tree, butterfly);
    layer::<4>(output, tree, butterfly);
    layer::<2>(output, tree, butterfly);
    layer::<1>(output, tree, butterfly);
}

pub(super) fn inverse_ntt(ring: &Ring, poly: &mut Poly) {
    let (q, tree) = (ring.q, &ring.inverse.tree);
    let butterfly = |a, b, twiddle| (a + b, multiply(a - b, twiddle, q));
    layer::<1>(poly, tree, butterfly);
    layer::<2>(poly, tree, butterfly);
    layer::<4>(poly, tree, butterfly);
    layer::<8>(poly, tree, butterfly);
    layer::<16>(poly, tree, butterfly);
    layer::<32>(poly, tree, butterfly);
    layer::<64>(poly, tree, butterfly);
    layer::<128>(poly, tree, |a, b, twiddle| (multiply(a + b, tree[0], q), multiply(a - b, twiddle, q)));
}

pub(super) fn pointwise<T: Copy + Into<i32>>(
    ring: &Ring,
    output: &mut Poly,
    row: &[[T; N]],
    vector: &[Poly],
) {
    const WIDTH: usize = 8;
    for (index, output) in output.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
        let mut sums = [0i64; WIDTH];
        for (a, b) in row.iter().zip(vector) {
            let (a, b) = (&a.as_chunks::<WIDTH>().0[index], &b.as_chunks::<WIDTH>().0[index]);
            for lane in 0..WIDTH {
                sums[lane] += i64::from(a[lane].into()) * i64::from(b[lane]);
            }
        }
        for (output, sum) in output.iter_mut().zip(sums) {
            let multiple = i64::from((sum as i32).wrapping_mul(ring.q_inverse)) * i64::from(ring.q);
            *output = ((sum - multiple) >> 32) as i32;
        }
    }
}
