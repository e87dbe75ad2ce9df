//! The baseline: evaluation and interpolation as plain loops, which the compiler may vectorise.

use core::array;
use core::num::Wrapping;

use super::{INVERSE_OF_3, INVERSE_OF_9, INVERSE_OF_15, Points, Product, Values};
use crate::kernels::ring::Poly;

pub(super) fn evaluate(points: &mut Points, factor: &Poly) {
    for j in 0..64 {
        let [a0, a1, a2, a3] = array::from_fn(|part| Wrapping(factor[64 * part + j]));
        let (even, odd) = (a0 + a2, a1 + a3);
        let (half_even, half_odd) = ((a0 << 3) + (a2 << 1), (a1 << 2) + a3);
        let at_two = a0 + (a1 << 1) + (a2 << 2) + (a3 << 3);
        let values = [a0, even + odd, even - odd, half_even + half_odd, half_even - half_odd, at_two, a3];
        for (row, value) in points.iter_mut().zip(values) {
            row[j] = value.0;
        }
    }
}

/// Clears the product, then adds each solved coefficient into it, because neighbouring parts overlap.
pub(super) fn interpolate(product: &mut Product, values: &Values) {
    product.fill(0);
    for j in 0..128 {
        let parts = solve(array::from_fn(|point| Wrapping(values[point][j])));
        for (k, part) in parts.into_iter().enumerate() {
            product[64 * k + j] = product[64 * k + j].wrapping_add(part.0);
        }
    }
}

/// Finds one coefficient of each of the parts c0 to c6 from that coefficient of the seven values.
#[inline(always)]
fn solve(values: [Wrapping<u16>; 7]) -> [Wrapping<u16>; 7] {
    let [c0, at_one, at_minus_one, at_half, at_minus_half, at_two, c6] = values;
    let odd = (at_one - at_minus_one) >> 1; // c1 + c3 + c5
    let even = at_one - odd - c0 - c6; // c2 + c4
    let c2_times_24 = at_half + at_minus_half - (c0 << 7) - (c6 << 1) - (even << 3);
    let c2 = (Wrapping(INVERSE_OF_3) * c2_times_24) >> 3;
    let outer_times_18 = at_two + at_half - Wrapping(65) * (c0 + c6) - Wrapping(20) * even - (odd << 4);
    let outer = (Wrapping(INVERSE_OF_9) * outer_times_18) >> 1; // c1 + c5
    let c3 = odd - outer;
    let c1_times_60 = at_half - at_minus_half - (c3 << 4) - (outer << 2);
    let c1 = (Wrapping(INVERSE_OF_15) * c1_times_60) >> 2;
    [c0, c1, c2, c3, even - c2, outer - c1, c6]
}
