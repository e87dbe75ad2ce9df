//! Four-way Toom-Cook in X^4, then two levels of Karatsuba's method in X: 7 × 9 points.

use super::lanes::{FIFTEENTH, Lanes, NINTH, Row, THIRD, unrolled};
use super::{Block, Evaluation, Scratch};

/// Products modulo 2^13: interpolation divides by 8.
pub(crate) struct Wide;

impl Evaluation for Wide {
    type Spectrum = [Block; 12];

    #[cfg(neon)]
    const NEON: super::neon::Transforms<Self::Spectrum> = super::neon::TOOM;

    #[inline(always)]
    fn evaluate<V: Lanes>(a: &[V; 16], values: &mut Scratch) {
        let parts = unrolled!(n in 0..4 => toom_points([a[n], a[4 + n], a[8 + n], a[12 + n]]));
        for (point, values) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let [a0, a1, a2, a3] = unrolled!(n in 0..4 => parts[n][point]);
            let pairs = [(a0, a1), (a2, a3), (a0 + a2, a1 + a3)];
            for ((low, high), values) in pairs.into_iter().zip(values.as_chunks_mut().0) {
                *values = [low.row(), high.row(), (low + high).row()];
            }
        }
        // The spare lane must not carry earlier secrets into the spectrum of a public row.
        values[63] = V::zeroed().row();
    }

    #[inline(always)]
    fn interpolate<V: Lanes>(values: &mut Scratch) -> [V; 16] {
        for values in values.as_chunks_mut::<9>().0 {
            undo_karatsuba::<V>(values);
        }
        let mut product = [V::zeroed(); 32];
        for n in 0..7 {
            let parts = toom_coefficients(unrolled!(point in 0..7 => V::read(&values[9 * point + n])));
            unrolled!(part in 0..7 => product[4 * part + n] = product[4 * part + n] + parts[part]);
        }
        unrolled!(n in 0..16 => (product[n] + product[16 + n].rotate(1)).times(8).shift_right(3))
    }
}

/// The values at 0, 1, -1, 1/2, -1/2, 2 and infinity. Those at the halves are multiplied by 8.
#[inline(always)]
fn toom_points<V: Lanes>([a0, a1, a2, a3]: [V; 4]) -> [V; 7] {
    let (even, odd) = (a0 + a2, a1 + a3);
    let (half_even, half_odd) = (a0.times(8) + a2.times(2), a1.times(4) + a3);
    let two = a0 + a1.times(2) + a2.times(4) + a3.times(8);
    [a0, even + odd, even - odd, half_even + half_odd, half_even - half_odd, two, a3]
}

/// The coefficients of a product from its values at [`toom_points`]. The low 13 bits are right.
#[inline(always)]
fn toom_coefficients<V: Lanes>([c0, one, minus_one, half, minus_half, two, c6]: [V; 7]) -> [V; 7] {
    let ends = c0 + c6;
    let c1_c3_c5 = (one - minus_one).shift_right(1);
    let c2_c4 = one - c1_c3_c5 - ends;
    let c2 = (half + minus_half - c0.times(128) - c6.times(2) - c2_c4.times(8)).times(THIRD).shift_right(3);
    let c1_c5 =
        (two + half - ends.times(65) - c2_c4.times(20) - c1_c3_c5.times(16)).times(NINTH).shift_right(1);
    let c3 = c1_c3_c5 - c1_c5;
    let c1 = (half - minus_half - c3.times(16) - c1_c5.times(4)).times(FIFTEENTH).shift_right(2);
    [c0, c1, c2, c3, c2_c4 - c2, c1_c5 - c1, c6]
}

/// Replaces the first seven of nine values by the coefficients of the product.
#[inline(always)]
fn undo_karatsuba<V: Lanes>(values: &mut [Row; 9]) {
    let [low, high, both] = unrolled!(pair in 0..3 => {
        let [low, high, both] = unrolled!(n in 0..3 => V::read(&values[3 * pair + n]));
        [low, both - low - high, high]
    });
    let middle = unrolled!(n in 0..3 => both[n] - low[n] - high[n]);
    let product = [low[0], low[1], low[2] + middle[0], middle[1], middle[2] + high[0], high[1], high[2]];
    unrolled!(n in 0..7 => values[n] = product[n].row());
}
