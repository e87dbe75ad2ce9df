//! Worst cases, which random inputs do not find: each coefficient's largest magnitude, followed through
//! every butterfly with the twiddle that it really meets. Each function panics where a lane could overflow.

use super::ring::{Inputs, Ring};
use super::twiddles::{N, Twiddle};

#[track_caller]
fn in_lane(magnitude: i64) -> i64 {
    assert!(magnitude <= i32::MAX.into(), "{magnitude} overflows a lane");
    magnitude
}

/// Replaces the magnitudes of each pair that lies `half` apart.
fn layer(
    bounds: &mut [i64; N],
    half: usize,
    tree: &[Twiddle; N],
    butterfly: impl Fn(i64, i64, Twiddle) -> [i64; 2],
) {
    for low in (0..N).filter(|index| index & half == 0) {
        let twiddle = tree[(N + low) / (2 * half)];
        [bounds[low], bounds[low + half]] = butterfly(bounds[low], bounds[low + half], twiddle).map(in_lane);
    }
}

impl Ring {
    /// Barrett's product is x·(value·2^31 − quotient·q)/2^31, give or take q/2 for the rounding.
    fn product_bound(&self, x: i64, twiddle: Twiddle) -> i64 {
        let q = i64::from(self.q);
        let error = ((i64::from(twiddle.value) << 31) - i64::from(twiddle.quotient) * q).abs();
        (in_lane(x) * error + (q << 30)) >> 31
    }

    /// The largest result of `ntt` for magnitudes of at most `input`.
    pub(in crate::kernels) fn ntt_bound(&self, input: i64) -> i64 {
        let mut bounds = [input; N];
        for half in (0..8).rev().map(|level| 1 << level) {
            layer(&mut bounds, half, &self.forward.tree, |a, b, twiddle| match (half, self.inputs) {
                (128, Inputs::Short) => [a + b * i64::from(twiddle.value.abs()); 2],
                _ => [a + self.product_bound(b, twiddle); 2],
            });
        }
        bounds.into_iter().fold(0, i64::max)
    }

    /// The largest result of `pointwise`, whose sums take on up to 2^31 times q in 64-bit lanes.
    pub(in crate::kernels) fn pointwise_bound(&self, terms: i64, row: i64, vector: i64) -> i64 {
        let sum = i128::from(terms) * i128::from(in_lane(row) * in_lane(vector)) + (i128::from(self.q) << 31);
        in_lane(i64::try_from(sum).expect("the sum overflows a lane") >> 32)
    }

    /// The largest result of `inverse_ntt` for magnitudes of at most `input`.
    pub(in crate::kernels) fn inverse_ntt_bound(&self, input: i64) -> i64 {
        let (mut bounds, tree) = ([input; N], &self.inverse.tree);
        for half in (0..8).map(|level| 1 << level) {
            layer(&mut bounds, half, tree, |a, b, twiddle| {
                let sum = if half == N / 2 { self.product_bound(a + b, tree[0]) } else { a + b };
                [sum, self.product_bound(a + b, twiddle)]
            });
        }
        bounds.into_iter().fold(0, i64::max)
    }
}

#[test]
#[should_panic = "overflows a lane"]
fn an_input_that_could_overflow_is_noticed() {
    Ring::new(8_380_417, 1753, Inputs::Any).inverse_ntt_bound(1 << 23);
}
