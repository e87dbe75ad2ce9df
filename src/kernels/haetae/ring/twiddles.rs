//! The constants that the transforms multiply by.

use crate::kernels::haetae::{N, Q};

/// A residue with the quotient that lets Barrett's method multiply by it.
#[derive(Clone, Copy)]
pub(super) struct Twiddle {
    /// In (−q/2, q/2).
    pub(super) value: i32,
    /// The integer nearest to `value`·2^31/q.
    pub(super) quotient: i32,
}

impl Twiddle {
    const fn new(residue: i64) -> Self {
        let q = Q as i64;
        let value = (residue + q / 2).rem_euclid(q) - q / 2;
        Self { value: value as i32, quotient: ((value << 32) + q).div_euclid(2 * q) as i32 }
    }
}

const fn power(base: i64, exponent: usize) -> i64 {
    let (mut result, mut done) = (1, 0);
    while done < exponent {
        result = result * base % Q as i64;
        done += 1;
    }
    result
}

/// An element of order 512, and its inverse.
pub(super) const ROOT: i64 = 426;
const INVERSE_ROOT: i64 = power(ROOT, 2 * N - 1);

/// Entry 2^l + b belongs to block b of the layer that has 2^l blocks.
const fn tree(root: i64) -> [Twiddle; N] {
    let mut twiddles = [Twiddle::new(1); N];
    let mut index = 0;
    while index < N {
        twiddles[index] = Twiddle::new(power(root, (index as u8).reverse_bits() as usize));
        index += 1;
    }
    twiddles
}

pub(super) const FORWARD: [Twiddle; N] = tree(ROOT);

/// The inverse transform's last layer also multiplies by 2^32/256, to undo its own doublings and the
/// Montgomery factor of the products. Entry 0 is that factor, and entry 1 includes it.
pub(super) const INVERSE: [Twiddle; N] = {
    let mut twiddles = tree(INVERSE_ROOT);
    twiddles[0] = Twiddle::new(1 << 24);
    twiddles[1] = Twiddle::new((twiddles[1].value as i64) << 24);
    twiddles
};

/// 1/q modulo 2^32, by Newton's iteration.
pub(super) const Q_INVERSE: i32 = {
    let mut inverse = 1i32;
    while inverse.wrapping_mul(Q) != 1 {
        inverse = inverse.wrapping_mul(2i32.wrapping_sub(inverse.wrapping_mul(Q)));
    }
    inverse
};

/// A twiddle for each lane of a vector.
#[cfg(any(neon, target_arch = "x86_64"))]
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Twiddles<const LANES: usize> {
    pub(super) values: [i32; LANES],
    pub(super) quotients: [i32; LANES],
}

#[cfg(any(neon, target_arch = "x86_64"))]
impl<const LANES: usize> Twiddles<LANES> {
    /// Every `step`-th entry of `tree` from `first` on, each in `repeats` lanes.
    pub(super) const fn spread(tree: &[Twiddle; N], first: usize, step: usize, repeats: usize) -> Self {
        let mut twiddles = Self { values: [0; LANES], quotients: [0; LANES] };
        let mut lane = 0;
        while lane < LANES {
            let twiddle = tree[first + lane / repeats * step];
            (twiddles.values[lane], twiddles.quotients[lane]) = (twiddle.value, twiddle.quotient);
            lane += 1;
        }
        twiddles
    }
}
