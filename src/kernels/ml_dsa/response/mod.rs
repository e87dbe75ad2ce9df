//! Adding the secret's share to a response, and the test of its norm.
//!
//! A test gives 1 if some magnitude is at least `bound`, and else 0. Magnitudes are below 2^30.

#[cfg(neon)]
mod neon;

use super::{Fields, N, Poly};
use crate::kernels::Backend;
use crate::kernels::rotations::{self, Rotations};

/// Parts of a product, to be added and to be subtracted.
pub(crate) type Sums = [[i8; N]; 2];

/// Adds the product of `short`, whose magnitudes are at most 4, and a public polynomial of ±1 and 0,
/// and tests the sums. The polynomial is given as the places of its +1 and of its −1.
pub(crate) fn add_product(
    backend: Backend,
    poly: &mut Poly,
    sums: &mut Sums,
    short: &Rotations,
    mut places: [&[u8]; 2],
    bound: i32,
) -> u32 {
    /// As many as a byte can sum. Most challenges have no more of either sign.
    const TERMS: usize = i8::MAX as usize / 4;
    loop {
        for (sum, places) in sums.iter_mut().zip(&mut places) {
            let now;
            (now, *places) = places.split_at(places.len().min(TERMS));
            rotations::sum(backend, sum, short, now);
        }
        let verdict = add_difference(backend, poly, sums, bound);
        if let [[], []] = places {
            return verdict;
        }
    }
}

/// Negative if |x| ≥ `bound`.
#[inline(always)]
fn margin(x: i32, bound: i32) -> i32 {
    (bound - 1 - x) | (bound - 1 + x)
}

vectorised! {
    /// The rotations of the polynomial whose coefficients are `eta` − field.
    pub(crate) fn rotate(short: &mut Rotations, fields: &Fields, eta: i32) {
        let (negated, plain) = short.split_at_mut(N);
        for ((negated, plain), &field) in negated.iter_mut().zip(plain).zip(fields) {
            *plain = (eta as i8).wrapping_sub(field as i8);
            *negated = plain.wrapping_neg();
        }
    }

    pub(crate) fn reaches(poly: &Poly, bound: i32) -> u32 where neon {
        poly.iter().fold(0, |margins, &x| margins | margin(x, bound)) as u32 >> 31
    }

    fn add_difference(poly: &mut Poly, sums: &Sums, bound: i32) -> u32 where neon {
        let mut margins = 0;
        for ((x, &plus), &minus) in poly.iter_mut().zip(&sums[0]).zip(&sums[1]) {
            *x += i32::from(plus) - i32::from(minus);
            margins |= margin(*x, bound);
        }
        margins as u32 >> 31
    }
}
