//! Adding the secret's share to a response, and the tests of its norm.
//!
//! Each test gives 1 if some magnitude is at least `bound`, and else 0. Magnitudes are below 2^30.

#[cfg(neon)]
mod neon;

use super::Poly;

/// *Products* hold a + 2^9·b in each coefficient, with |a| < 2^8.
pub(crate) const SECOND_SHIFT: usize = 9;

/// Negative if |x| ≥ `bound`.
#[inline(always)]
fn margin(x: i32, bound: i32) -> i32 {
    (bound - 1 - x) | (bound - 1 + x)
}

#[inline(always)]
fn add_and_test(poly: &mut Poly, products: &Poly, bound: i32, part: impl Fn(i32) -> i32) -> u32 {
    let mut margins = 0;
    for (x, &product) in poly.iter_mut().zip(products) {
        *x += part(product);
        margins |= margin(*x, bound);
    }
    margins as u32 >> 31
}

vectorised! {
    pub(crate) fn reaches(poly: &Poly, bound: i32) -> u32 where neon {
        poly.iter().fold(0, |margins, &x| margins | margin(x, bound)) as u32 >> 31
    }

    /// Adds each product's a, and tests the sums.
    pub(crate) fn add_first(poly: &mut Poly, products: &Poly, bound: i32) -> u32 where neon {
        add_and_test(poly, products, bound, |product| product << (32 - SECOND_SHIFT) >> (32 - SECOND_SHIFT))
    }

    /// Subtracts each product's b, and tests the differences.
    pub(crate) fn subtract_second(poly: &mut Poly, products: &Poly, bound: i32) -> u32 where neon {
        add_and_test(poly, products, bound, |product| -((product + (1 << (SECOND_SHIFT - 1))) >> SECOND_SHIFT))
    }
}
