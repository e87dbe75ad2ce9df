//! Multiplying by a constant modulo q, by Barrett's method.

use super::Q;

/// A residue, with the fraction of q that it is.
#[derive(Clone, Copy)]
pub(super) struct Constant {
    /// In (-q/2, q/2).
    pub(super) value: i16,
    /// 2^15 value / q, rounded.
    pub(super) quotient: i16,
}

impl Constant {
    /// Multiplying by it only reduces, to less than 2q/3.
    pub(super) const ONE: Self = Self::new(1);

    /// It divides, so it is for compile time.
    pub(super) const fn new(residue: i32) -> Self {
        const MODULUS: i32 = Q as i32;
        let value = (residue + MODULUS / 2).rem_euclid(MODULUS) - MODULUS / 2;
        Self { value: value as i16, quotient: ((value << 15) + MODULUS / 2).div_euclid(MODULUS) as i16 }
    }

    /// `x` times the constant, modulo q. The result is at most q/2 + q|x|/2^16, and so at most q.
    #[inline(always)]
    pub(super) fn times(self, x: i16) -> i16 {
        x.wrapping_mul(self.value).wrapping_sub(rounded_product(x, self.quotient).wrapping_mul(Q))
    }
}

/// `a` `b` / 2^15, rounded: NEON's `sqrdmulh` and AVX2's `vpmulhrsw`.
#[inline(always)]
pub(super) fn rounded_product(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b) + (1 << 14)) >> 15) as i16
}
