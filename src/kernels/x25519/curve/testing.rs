//! Holds a [`Field`] to big-integer arithmetic.

use num_bigint::BigUint;

use super::words::{LOW_63, Words};
use super::{Field, Tight};
use crate::kernels::testing::Inputs;

pub(in crate::kernels::x25519) fn modulus() -> BigUint {
    (BigUint::from(1u8) << 255) - 19u8
}

pub(in crate::kernels::x25519) fn residue(words: &Words) -> BigUint {
    BigUint::from_bytes_le(bytemuck::bytes_of(words)) % modulus()
}

pub(in crate::kernels::x25519) struct Subject<F: Field> {
    pub(in crate::kernels::x25519) field: F,
    /// The residues that a pair stands for.
    pub(in crate::kernels::x25519) values: fn(&F::Pair) -> [BigUint; 2],
    pub(in crate::kernels::x25519) is_tight: fn(&F::Pair) -> bool,
}

impl<F: Field> Subject<F> {
    #[track_caller]
    fn expect(&self, pair: &Tight<F::Pair>, expected: [BigUint; 2]) {
        assert!((self.is_tight)(&pair.0));
        assert_eq!((self.values)(&pair.0), expected.map(|value| value % modulus()));
    }

    /// Multiplies `factors`, and has `terms` added, converted and taken through a step of the ladder.
    pub(in crate::kernels::x25519) fn check(
        &self,
        factors: [F::Pair; 2],
        mut terms: [Tight<F::Pair>; 2],
        inputs: &mut Inputs,
    ) {
        let (field, p) = (self.field, &modulus());
        let [a, b] = factors.each_ref().map(self.values);
        let (mut product, mut both) = (terms[0], factors);
        field.multiply(&mut product, &factors[0], &factors[1]);
        self.expect(&product, [0, 1].map(|lane| &a[lane] * &b[lane]));

        let [a, b] = terms.map(|term| (self.values)(&term.0));
        field.sum_and_difference(&mut both, &terms[0], &terms[1]);
        let [sum, difference] = both.each_ref().map(self.values);
        assert_eq!(sum, [0, 1].map(|lane| (&a[lane] + &b[lane]) % p));
        assert_eq!(difference, [0, 1].map(|lane| (&a[lane] + p - &b[lane]) % p));

        let words = field.words(&terms[0]);
        assert_eq!(words.each_ref().map(residue), a);
        self.expect(&field.pair(words.each_ref()), a.clone());

        // RFC 7748, section 5.
        let mut u: Words = if inputs.word() & 1 == 0 { [u64::MAX; 4] } else { inputs.any() };
        u[3] &= LOW_63;
        let swaps: Words = inputs.any();
        field.ladder(&mut terms, &u, &swaps, 1);
        let [[a, b], [c, d]] =
            if swaps[0] & 1 == 0 { [a, b] } else { [b, a] }.map(|[x, z]| [&x + &z, x + p - z]);
        let [aa, bb, da, cb] = [&a * &a, &b * &b, d * &a, c * &b].map(|product| product % p);
        let e = &aa + p - &bb;
        self.expect(&terms[0], [&aa * bb, &e * (&aa + &e * 121_665u32)]);
        self.expect(&terms[1], [(&da + &cb).pow(2), residue(&u) * (da + p - cb).pow(2)]);
    }
}
