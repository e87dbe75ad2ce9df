use core::array;

use super::*;
use crate::kernels::testing::Inputs;

/// One term at a time reaches every shift, and so every alignment of the window.
#[test]
fn a_single_term_rotates_the_other_factor() {
    let mut inputs = Inputs::new(1);
    for (shift, sign) in (0..256).flat_map(|shift| [(shift, 1), (shift, u16::MAX)]) {
        let (start, dense): (Poly, Poly) = (inputs.any(), inputs.any());
        let terms = Terms::of(&array::from_fn(|n| if n == shift { sign } else { 0 }));
        let expected: Poly = array::from_fn(|n| {
            let term = dense[(n + 256 - shift) % 256].wrapping_mul(sign);
            if n < shift { start[n].wrapping_sub(term) } else { start[n].wrapping_add(term) }
        });
        for backend in Backend::variants() {
            for method in [Adder::Plain, Adder::Neon] {
                let mut sum = start;
                method.multiply_add(backend, &mut sum, &dense, &terms);
                assert_eq!(sum, expected, "{method:?} on {backend:?}, shift {shift}");
            }
        }
    }
}
