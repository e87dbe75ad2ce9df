//! A prime, and all the constants that follow from it.

use super::twiddles::Direction;

/// What the forward transform may assume.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::kernels) enum Inputs {
    /// Times a twiddle they fit 31 bits, so the first layer needs no reduction.
    Short,
    #[cfg_attr(not(feature = "standards"), allow(dead_code))]
    Any,
}

pub(in crate::kernels) struct Ring {
    pub(super) q: i32,
    /// 1/q modulo 2^32.
    pub(super) q_inverse: i32,
    pub(super) inputs: Inputs,
    pub(super) forward: Direction,
    pub(super) inverse: Direction,
}

impl Ring {
    /// `root` has order 512 modulo `q`.
    pub(in crate::kernels) const fn new(q: i32, root: i32, inputs: Inputs) -> Self {
        // Newton's iteration.
        let mut q_inverse = 1i32;
        while q_inverse.wrapping_mul(q) != 1 {
            q_inverse = q_inverse.wrapping_mul(2i32.wrapping_sub(q_inverse.wrapping_mul(q)));
        }
        let (forward, inverse) =
            (Direction::forward(q as i64, root as i64), Direction::inverse(q as i64, root as i64));
        Self { q, q_inverse, inputs, forward, inverse }
    }
}
