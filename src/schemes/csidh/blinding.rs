//! The random choices of an action: its points, its coins, and the mask of its square test.
//!
//! They decide how long an action takes, but not its result. They need only be unpredictable
//! to an observer, so they come from the secret seed.

use ctutils::{Choice, CtLt};

use super::curve::Curve;
use crate::kernels::Backend;
use crate::kernels::field::integer::{
    PRIME, from_le_bytes, is_reduced, overflowing_sub, shift_right, to_le_bytes,
};
use crate::kernels::field::{Field, Integer};
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::declassified;

pub(super) struct Blinding(Sponge);

impl Blinding {
    pub(super) fn new(backend: Backend, seed: &[u8], start: &Integer) -> Self {
        let mut stream = Sponge::new(backend, Function::Shake256);
        stream.absorb(b"pqtool-csidh512-blinding").absorb(seed).absorb(&to_le_bytes(start));
        Self(stream)
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.squeeze(&mut bytes);
        bytes
    }

    /// True with probability `numerator / denominator`, to within 2^-128.
    pub(super) fn coin(&mut self, numerator: u32, denominator: u32) -> Choice {
        let mut scaled = 0;
        for _ in 0..4 {
            (_, scaled) = u32::from_le_bytes(self.bytes()).carrying_mul(denominator, scaled);
        }
        scaled.ct_lt(&numerator)
    }

    /// A uniform integer below p.
    fn element(&mut self) -> Integer {
        loop {
            let candidate = shift_right(&from_le_bytes(&self.bytes::<64>()), 1);
            // Public: a discarded draw says nothing about the one that is kept.
            if declassified(is_reduced(&candidate)) {
                return candidate;
            }
        }
    }

    /// A point of `curve` and a point of its twist, in that order, by the Elligator map.
    #[inline(never)] // Its many temporaries leave the stack before the isogenies need it.
    pub(super) fn points<F: Field>(&mut self, curve: &Curve<F>) -> [F::Pair; 2] {
        let f = curve.field;
        let [a, c] = curve.fraction();
        let u_squared = f.square(&f.load(&[self.element(); 2]));
        let z = f.mul(&c, &f.sub(&u_squared, &F::ONE));
        // At these two values of x = X/Z, the values of y² differ by the non-square −u², or −1.
        let at_origin = f.is_zero::<0>(&a);
        let first = f.select(at_origin, &F::ONE, &a);
        let second = f.negate(&f.select(at_origin, &F::ONE, &f.mul(&a, &u_squared)));

        // Up to a square, y² is C·X·Z (C (X² + Z²) + A·X·Z).
        let (xz, squares) = (f.mul(&first, &z), f.add(&f.square(&first), &f.square(&z)));
        let y_squared = f.mul(&f.mul(&c, &xz), &f.add(&f.mul(&c, &squares), &f.mul(&a, &xz)));
        let in_order = self.is_square(f, &y_squared);
        let (mut first, mut second) = (f.pick::<0, 0>(&first, &z), f.pick::<0, 0>(&second, &z));
        f.swap_if(!in_order, &mut first, &mut second);
        [first, second]
    }

    /// Whether the first lane, which is not 0, is a square. Masking it allows Euclid's algorithm,
    /// which is many times cheaper than a power.
    fn is_square<F: Field>(&mut self, f: F, value: &F::Pair) -> Choice {
        let negated = Choice::from_u8_lsb(self.bytes::<1>()[0]);
        let square = f.square(&f.load(&[self.element(); 2]));
        let mask = f.select(negated, &f.negate(&square), &square);
        // Public: −1 is not a square, so the mask is uniform over the field, and so is the product.
        let masked = declassified(f.store(&f.mul(value, &mask))[0]);
        // The factor 2^512 of the Montgomery form is a square.
        Choice::from_u8_lsb(u8::from(is_public_square(masked))) ^ negated
    }
}

/// The binary algorithm for the Jacobi symbol, in variable time.
fn is_public_square(mut value: Integer) -> bool {
    let (mut modulus, mut square) = (PRIME, true);
    while value.iter().any(|&word| word != 0) {
        if value[0] & 1 == 0 {
            let twos = value[0].trailing_zeros().min(63);
            value = shift_right(&value, twos);
            square ^= twos & 1 == 1 && matches!(modulus[0] & 7, 3 | 5);
        } else if let (difference, false) = overflowing_sub(&value, &modulus) {
            value = difference;
        } else {
            // Quadratic reciprocity.
            square ^= value[0] & modulus[0] & 3 == 3;
            (value, modulus) = (overflowing_sub(&modulus, &value).0, value);
        }
    }
    square
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::field::tests::{big, operands};

    #[test]
    fn the_jacobi_symbol_agrees_with_eulers_criterion() {
        let p = big(&PRIME);
        for value in operands().into_iter().filter(|value| *value != [0; 8]) {
            assert_eq!(
                is_public_square(value),
                big(&value).modpow(&(&p >> 1), &p) == 1u8.into(),
                "{value:x?}"
            );
        }
    }

    #[test]
    fn coins_have_their_stated_bias() {
        let mut blinding = Blinding::new(Backend::PORTABLE, b"coins", &[0; 8]);
        let mut heads = |numerator| (0..6000).filter(|_| blinding.coin(numerator, 12).to_bool()).count();
        assert_eq!((heads(0), heads(12)), (0, 6000));
        // The standard deviation is 29.
        assert!(heads(10).abs_diff(5000) < 120);
    }
}
