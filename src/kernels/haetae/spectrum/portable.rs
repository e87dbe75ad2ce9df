//! The fixed-point Fourier transform in plain Rust.

use ctutils::{CtGt, CtSelect};

use super::roots::{ROOTS, TWIDDLES};
use super::{Complex, Largest, Powers, Scratch};
use crate::kernels::haetae::signs::Signs;
use crate::kernels::haetae::{N, Poly};

/// x·w/2^16 rounded, for |w| ≤ 2^16, in 32-bit arithmetic.
#[inline(always)]
fn product(x: i32, w: i32) -> i32 {
    ((x >> 15) * w + (((x & 0x7fff) * w) >> 15) + 1) >> 1
}

/// Twists the coefficients and makes transforms of length 4, whose roots 1 and −i need no rounding.
#[inline(always)]
fn start([real, imaginary]: &mut Complex, poly: &Poly) {
    let quads = real.as_chunks_mut::<4>().0.iter_mut().zip(imaginary.as_chunks_mut::<4>().0);
    for (r, (real, imaginary)) in quads.enumerate() {
        let twisted =
            |part: usize| [0, 1, 2, 3].map(|quarter| r + quarter * N / 4).map(|j| poly[j] * ROOTS[part][j]);
        let (x, y) = (twisted(0), twisted(1));
        let (even, odd) = ((x[0] - x[2], y[0] - y[2]), (x[1] - x[3], y[1] - y[3]));
        *real = [x[0] + x[2] + x[1] + x[3], even.0 + odd.1, x[0] + x[2] - x[1] - x[3], even.0 - odd.1];
        *imaginary = [y[0] + y[2] + y[1] + y[3], even.1 - odd.0, y[0] + y[2] - y[1] - y[3], even.1 + odd.0];
    }
}

/// Joins each transform of length `LENGTH` in the first half with its counterpart in the second.
#[inline(always)]
fn join<const LENGTH: usize>(output: &mut Complex, input: &Complex) {
    for block in 0..const { N / 2 / LENGTH } {
        for k in 0..LENGTH {
            let (even, sum) = (block * LENGTH + k, 2 * block * LENGTH + k);
            let (a, b) = (input[0][even + N / 2], input[1][even + N / 2]);
            let (c, d) = (TWIDDLES[0][LENGTH + k], TWIDDLES[1][LENGTH + k]);
            let twiddled = [product(a, c) - product(b, d), product(a, d) + product(b, c)];
            for part in 0..2 {
                output[part][sum] = input[part][even] + twiddled[part];
                output[part][sum + LENGTH] = input[part][even] - twiddled[part];
            }
        }
    }
}

#[inline(always)]
pub(super) fn add_powers(powers: &mut Powers, poly: &Poly, scratch: &mut Scratch) {
    let [first, second] = scratch;
    start(first, poly);
    join::<4>(second, first);
    join::<8>(first, second);
    join::<16>(second, first);
    join::<32>(first, second);
    join::<64>(second, first);
    join::<128>(first, second);

    let signs = Signs::new();
    let square = |x: i32| (i64::from(x) * i64::from(x) + (1 << 15)) >> 16;
    for (j, power) in powers.iter_mut().enumerate() {
        let sum = i64::from(*power) + square(first[0][j]) + square(first[1][j]);
        *power = sum as u32 | signs.mask(-(sum >> 32) as i32) as u32;
    }
}

pub(super) fn largest(output: &mut Largest, powers: &Powers) {
    output.fill(0);
    for mut power in powers.iter().copied() {
        for kept in output.iter_mut() {
            let greater = power.ct_gt(kept);
            kept.ct_swap(&mut power, greater);
        }
    }
}
