use core::array;

use super::*;
use crate::kernels::testing::Inputs;

const LOW_13_BITS: u16 = 0x1fff;

fn methods() -> impl Iterator<Item = (Evaluator, Backend)> {
    let methods = [Evaluator::Plain, Evaluator::Interleaved, Evaluator::NeonOnly];
    Backend::variants().flat_map(move |backend| methods.map(|method| (method, backend)))
}

/// Carries and borrows between the lanes of a general register need the edges of the range.
#[test]
fn evaluation_keeps_all_16_bits_of_every_lane() {
    const EDGES: [u16; 6] = [0, 1, 0x0fff, 0x1000, 0x1ffe, 0x1fff];
    let mut inputs = Inputs::new(1);
    for round in 0..400 {
        let factor: Poly = match round {
            0..300 => array::from_fn(|_| EDGES[inputs.within(0..=5) as usize]),
            _ => inputs.any::<Poly>().map(|coefficient| coefficient & LOW_13_BITS),
        };
        let mut expected = [[0; 64]; 7];
        plain::evaluate(&mut expected, &factor);
        for (method, backend) in methods() {
            let mut points = inputs.any();
            method.evaluate(backend, &mut points, &factor);
            assert_eq!(points, expected, "{method:?} on {backend:?}");
        }
    }
}

#[test]
fn products_are_right_modulo_q_for_any_16_bit_factors() {
    let mut inputs = Inputs::new(2);
    let factors: [Poly; 5] = [inputs.any(), inputs.any(), [0xffff; 256], [0x1fff; 256], [0x1000; 256]];
    for (a, b) in factors.iter().flat_map(|a| factors.iter().map(move |b| (a, b))) {
        let start: Poly = inputs.any();
        let expected: Poly = array::from_fn(|n| {
            let terms = (0..256).map(|i| match n.checked_sub(i) {
                Some(j) => a[i].wrapping_mul(b[j]),
                None => a[i].wrapping_mul(b[256 + n - i]).wrapping_neg(),
            });
            terms.fold(start[n], u16::wrapping_add) & LOW_13_BITS
        });
        for (method, backend) in methods() {
            let mut sum = start;
            method.multiply_add(backend, &mut sum, a, b);
            assert_eq!(sum.map(|c| c & LOW_13_BITS), expected, "{method:?} on {backend:?}");
        }
    }
}
