use core::array::from_fn;
use core::ops::Range;

use super::*;
use crate::kernels::testing::{agreed, polys};

/// Every number of `range`, 256 at a time.
fn every(range: Range<i32>) -> impl Iterator<Item = Poly> {
    range.clone().step_by(N).map(move |first| from_fn(|j| (first + j as i32).min(range.end - 1)))
}

#[test]
fn reductions_give_the_residue() {
    for input in polys(i32::MIN..=i32::MAX).into_iter().chain(every(-Q - 2..2 * Q + 2)) {
        let output = agreed([0; N], |backend, output| reduce(backend, output, &input));
        assert_eq!(output, input.map(|x| x.rem_euclid(Q) as u16));
    }
    for input in every(-Q - Q / 2..Q + Q / 2 + 1) {
        assert_eq!(agreed(input, centre), input.map(|x| (x + Q / 2).rem_euclid(Q) - Q / 2));
    }
}

#[test]
fn the_low_bit_moves_into_the_error() {
    for b in every(-Q..2 * Q) {
        let (p, error) = agreed((b, [1; N]), |backend, (b, error)| split_low_bit(backend, b, error));
        for j in 0..N {
            let residue = b[j].rem_euclid(Q);
            let low = [0, 1, 0, -1][residue as usize % 4];
            assert_eq!((p[j], error[j]), ((residue - low) / 2, 1 - low));
        }
    }
}

#[test]
fn high_parts_and_hints_follow_the_definition() {
    let hints = from_fn(|j| (j % 33) as i8 - 16);
    for (bits, parity) in [(8, 0), (8, 1), (9, 0), (9, 1)] {
        let (step, parities, alpha) = (Step { bits }, [parity; N], 1 << bits);
        let count = (2 * Q - 2) / alpha;
        for half in every(-Q..Q) {
            let high = agreed([0; N], |backend, high| high_parts(backend, high, &half, &parities, step));
            let (hinted, response) = agreed(([0; N], half), |backend, (high, half)| {
                use_hints(backend, high, half, &parities, &hints, step)
            });
            assert_eq!(
                agreed(high, |backend, high| make_hints(backend, high, &hinted, step)),
                hints.map(i32::from)
            );
            for j in 0..N {
                let residue = (2 * half[j]).rem_euclid(Q);
                let lifted = if residue % 2 == parity { residue } else { residue + Q };
                assert_eq!(high[j], (lifted + alpha / 2) / alpha % count);
                assert_eq!(hinted[j], (high[j] + i32::from(hints[j])).rem_euclid(count));
                assert_eq!(2 * response[j], (alpha * hinted[j] - lifted + parity + Q).rem_euclid(2 * Q) - Q);
            }
        }
    }
}
