//! The roots of unity of the fixed-point Fourier transform.

use crate::kernels::haetae::N;

const fn nearest(x: f64) -> i32 {
    (x + 0.5f64.copysign(x)) as i32
}

/// 2^16·exp(−πij/256), rounded, as its real and its imaginary parts. Only the compiler uses floating point.
pub(super) const ROOTS: [[i32; N]; 2] = {
    let mut roots = [[0; N]; 2];
    let mut j = 0;
    while j < N {
        let angle = core::f64::consts::PI * j as f64 / N as f64;
        let (mut sum, mut term, mut order) = ((0.0, 0.0), (65536.0, 0.0), 1);
        while order < 40 {
            sum = (sum.0 + term.0, sum.1 + term.1);
            let ratio = angle / order as f64;
            term = (term.1 * ratio, -term.0 * ratio);
            order += 1;
        }
        (roots[0][j], roots[1][j]) = (nearest(sum.0), nearest(sum.1));
        j += 1;
    }
    roots
};

/// Entry n + k is the root that joins entries k of two transforms of length n.
pub(super) const TWIDDLES: [[i32; N]; 2] = {
    let mut twiddles = [[0; N]; 2];
    let mut index = 1;
    while index < N {
        let length = 1 << index.ilog2();
        let j = (index - length) * (N / length);
        (twiddles[0][index], twiddles[1][index]) = (ROOTS[0][j], ROOTS[1][j]);
        index += 1;
    }
    twiddles
};
