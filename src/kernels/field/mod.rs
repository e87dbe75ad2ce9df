//! The field of CSIDH-512, two elements at a time.
//!
//! The products of curve arithmetic come in independent pairs, such as those of a point's X and Z.
//! A pair fills a NEON multiplier, and lets other CPUs overlap two carry chains.

/// Calls a routine of this folder that writes all of its first argument, and returns what it wrote.
/// It is for methods of a type whose values show that the CPU runs the routine.
#[cfg(any(neon, target_arch = "x86_64", armv7))]
macro_rules! written_by {
    ($routine:ident($($argument:expr),+)) => {{
        let mut out = core::mem::MaybeUninit::uninit();
        // SAFETY: the method's `self` vouches for the CPU, and the routine writes all of `out`.
        unsafe {
            $routine(&mut out, $($argument),+);
            out.assume_init()
        }
    }};
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod adx;
#[cfg(armv7)]
mod armv7;
pub(crate) mod integer;
#[cfg(neon)]
mod neon;
pub(crate) mod portable;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod words;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

use core::hint::black_box;

use bytemuck::Pod;
use ctutils::Choice;

pub(crate) use integer::Integer;
#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

/// Evaluates `$body` with `$field` bound to the back end's [`Field`].
macro_rules! with_field {
    ($backend:expr, |$field:ident| $body:expr) => {
        $crate::kernels::dispatch::dispatch!($backend, {
            Neon($field) => $body,
            Avx2(cpu) => match $crate::kernels::field::adx::Adx::new(cpu) {
                Some($field) => $body,
                None => with_field!(@portable $field, $body),
            },
            Armv7($field) => $body,
            _ => with_field!(@portable $field, $body),
        })
    };
    (@portable $field:ident, $body:expr) => {{
        let $field = $crate::kernels::field::portable::Portable;
        $body
    }};
}
pub(crate) use with_field;

/// Constant-time arithmetic modulo p, lane by lane, on pairs of elements.
///
/// An implementation may put off carries and reductions, so callers keep two rules. A butterfly's
/// result does not go straight into another butterfly. And counting each value as a sum of
/// products, none has more than 32 terms, and the counts of two factors multiply to at most 256.
pub(crate) trait Field: Copy {
    /// Two elements. All-zero bytes stand for (0, 0).
    type Pair: Pod;

    /// (1, 1).
    const ONE: Self::Pair;

    /// The elements whose Montgomery forms, x · 2^512 mod p, are given. These must be below p.
    fn load(self, lanes: &[Integer; 2]) -> Self::Pair;

    /// The inverse of [`load`](Self::load).
    fn store(self, a: &Self::Pair) -> [Integer; 2];

    fn mul(self, a: &Self::Pair, b: &Self::Pair) -> Self::Pair;

    fn square(self, a: &Self::Pair) -> Self::Pair;

    fn add(self, a: &Self::Pair, b: &Self::Pair) -> Self::Pair;

    fn sub(self, a: &Self::Pair, b: &Self::Pair) -> Self::Pair;

    /// (a₀ + a₁, a₀ − a₁).
    fn butterfly(self, a: &Self::Pair) -> Self::Pair;

    /// Lane `A` of `a`, and lane `B` of `b`.
    fn pick<const A: usize, const B: usize>(self, a: &Self::Pair, b: &Self::Pair) -> Self::Pair;

    /// Whether lane `LANE` is 0.
    fn is_zero<const LANE: usize>(self, a: &Self::Pair) -> Choice;

    /// Lane `LANE`, twice.
    #[inline(always)]
    fn spread<const LANE: usize>(self, a: &Self::Pair) -> Self::Pair {
        self.pick::<LANE, LANE>(a, a)
    }

    /// (a₁, a₀).
    #[inline(always)]
    fn swap(self, a: &Self::Pair) -> Self::Pair {
        self.pick::<1, 0>(a, a)
    }

    #[inline(always)]
    fn negate(self, a: &Self::Pair) -> Self::Pair {
        self.sub(&bytemuck::Zeroable::zeroed(), a)
    }

    /// `chosen` if `choice` is true, and `otherwise` if not. Both are read.
    #[inline(always)]
    fn select(self, choice: Choice, chosen: &Self::Pair, otherwise: &Self::Pair) -> Self::Pair {
        let mut result = *otherwise;
        let mask = black_box(choice.to_u64_mask());
        for (word, other) in words_mut(&mut result).iter_mut().zip(words(chosen)) {
            *word ^= (*word ^ other) & mask;
        }
        result
    }

    /// Exchanges `a` and `b` if `choice` is true. Both are read and written.
    #[inline(never)]
    fn swap_if(self, choice: Choice, a: &mut Self::Pair, b: &mut Self::Pair) {
        let mask = black_box(choice.to_u64_mask());
        for (a, b) in words_mut(a).iter_mut().zip(words_mut(b)) {
            let change = (*a ^ *b) & mask;
            (*a, *b) = (*a ^ change, *b ^ change);
        }
    }
}

fn words<T: Pod>(value: &T) -> &[u64] {
    bytemuck::cast_slice(core::slice::from_ref(value))
}

fn words_mut<T: Pod>(value: &mut T) -> &mut [u64] {
    bytemuck::cast_slice_mut(core::slice::from_mut(value))
}
