//! High and low parts, and hints (FIPS 204, section 7.4).

#[cfg(neon)]
mod neon;

use super::{Fields, Poly, Q};
use crate::kernels::Backend;

/// d, the low bits of t that a public key leaves out.
pub(crate) const DROPPED_BITS: usize = 13;

/// The distance 2γ2 between the values that high parts stand for. `rounding.s` reads the fields in order.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Step {
    size: i32,
    /// The number of high parts.
    count: i32,
    /// ⌈2^25/(`size`/2^9)⌉. Its error times any dividend below 2^15 stays below 2^25, so quotients are exact.
    reciprocal: i32,
}

impl Step {
    /// The step (q − 1)/`count`, for a `count` of 16 or 44.
    pub(crate) const fn dividing_into(count: i32) -> Self {
        let size = (Q - 1) / count;
        Self { size, count, reciprocal: (1u32 << 25).div_ceil(size as u32 >> 9) as i32 }
    }

    /// γ2.
    pub(crate) const fn half(self) -> i32 {
        self.size >> 1
    }

    /// The bits of a high part.
    pub(crate) const fn width(self) -> usize {
        (self.count - 1).ilog2() as usize + 1
    }
}

/// The residue of an `x` in [−q, q).
#[inline(always)]
fn lifted(x: i32) -> i32 {
    x + (x >> 31 & Q)
}

vectorised! {
    /// Power2Round (algorithm 35), for magnitudes below q. Writes t1, and 2^12 − t0 as keys hold it.
    pub(crate) fn power2round(high: &mut Fields, low: &mut Fields, poly: &Poly) {
        for ((high, low), &x) in high.iter_mut().zip(low).zip(poly) {
            let raised = lifted(x) + (1 << (DROPPED_BITS - 1)) - 1;
            (*high, *low) = ((raised >> DROPPED_BITS) as u16, !raised as u16 & ((1 << DROPPED_BITS) - 1));
        }
    }

    /// Decompose (algorithm 36), for magnitudes below q. The low parts replace `poly`.
    pub(crate) fn decompose(high: &mut Fields, poly: &mut Poly, step: Step) where neon {
        for (high, x) in high.iter_mut().zip(poly) {
            let residue = lifted(*x);
            let quotient = (((residue + step.half() - 1) >> 9) * step.reciprocal) >> 25;
            // The last multiple of the step is q − 1, which counts as zero and leaves one less.
            let wraps = (step.count - 1 - quotient) >> 31;
            (*high, *x) = ((quotient & !wraps) as u16, residue - quotient * step.size + wraps);
        }
    }

    /// MakeHint (algorithm 39) for the value whose parts are `high` and `low`, moved by `shift`.
    ///
    /// Replaces `low` by ones where the high part changes and zeros elsewhere, and counts the ones.
    /// The magnitudes of `low` and `shift` must be below γ2 for that, and below 2^29 in any case.
    pub(crate) fn make_hints(low: &mut Poly, shift: &Poly, high: &Fields, step: Step) -> u32 where neon {
        let mut ones = 0;
        for ((low, shift), &high) in low.iter_mut().zip(shift).zip(high) {
            // Low parts lie in (−γ2, γ2], but under the high part 0 they reach −γ2 as well.
            let (moved, least) = (*low + shift, -step.half() - (-i32::from(high) >> 31));
            *low = (((step.half() - moved) | (moved - least)) as u32 >> 31) as i32;
            ones += *low;
        }
        ones as u32
    }
}

/// UseHint (algorithm 40) for a public `poly` with magnitudes below q, which it overwrites.
/// The hint has its ones at `places`, which are distinct.
pub(crate) fn use_hints(backend: Backend, high: &mut Fields, poly: &mut Poly, places: &[u8], step: Step) {
    decompose(backend, high, poly, step);
    let last = step.count as u16 - 1;
    for place in places.iter().copied().map(usize::from) {
        high[place] = match (poly[place] > 0, high[place]) {
            (true, part) if part == last => 0,
            (true, part) => part + 1,
            (false, part) => part.checked_sub(1).unwrap_or(last),
        };
    }
}
