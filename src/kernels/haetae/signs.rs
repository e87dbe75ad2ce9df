//! Conditional additions and subtractions without branches.

use core::hint::black_box;

/// Makes masks from sign bits by a shift that the compiler cannot see, and so cannot turn into a branch.
#[derive(Clone, Copy)]
pub(super) struct Signs(u32);

impl Signs {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(black_box(i32::BITS - 1))
    }

    /// All ones if `x` is negative.
    #[inline(always)]
    pub(super) fn mask(self, x: i32) -> i32 {
        x.wrapping_shr(self.0)
    }

    /// `x` mod `modulus`, for `x` in [−`modulus`, `modulus`).
    #[inline(always)]
    pub(super) fn raise(self, x: i32, modulus: i32) -> i32 {
        x + (modulus & self.mask(x))
    }

    /// `x` mod `modulus`, for `x` in [0, 2·`modulus`).
    #[inline(always)]
    pub(super) fn lower(self, x: i32, modulus: i32) -> i32 {
        self.raise(x - modulus, modulus)
    }

    /// `x` mod `modulus`, for `x` in [−`modulus`, 2·`modulus`).
    #[inline(always)]
    pub(super) fn wrap(self, x: i32, modulus: i32) -> i32 {
        self.lower(self.raise(x, modulus), modulus)
    }

    /// `x` mod `modulus` in [−⌊`modulus`/2⌋, ⌈`modulus`/2⌉), for `x` at most one `modulus` outside that.
    #[inline(always)]
    pub(super) fn centre(self, x: i32, modulus: i32) -> i32 {
        self.wrap(x + (modulus >> 1), modulus) - (modulus >> 1)
    }
}
