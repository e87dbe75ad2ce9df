//! Every field against big-integer arithmetic.

use std::vec::Vec;

use ctutils::Choice;
use num_bigint::BigUint;

use super::integer::{NEGATED_INVERSE, PRIME, from_le_bytes, power_of_two, to_le_bytes};
use super::{Field, Integer, with_field};
use crate::kernels::Backend;
use crate::kernels::testing::Inputs;

pub(crate) fn big(a: &Integer) -> BigUint {
    BigUint::from_bytes_le(&to_le_bytes(a))
}

fn integer(a: &BigUint) -> Integer {
    let mut bytes = a.to_bytes_le();
    bytes.resize(64, 0);
    from_le_bytes(&bytes)
}

fn reduced(a: &BigUint) -> Integer {
    integer(&(a % big(&PRIME)))
}

/// 1/2^bits mod p.
fn inverse_radix(bits: u32) -> BigUint {
    (BigUint::from(1u8) << bits).modinv(&big(&PRIME)).unwrap()
}

/// Operands at the ends of the range, with runs of ones that end at each word, with words drawn
/// from those that carry most, and random ones.
pub(crate) fn operands() -> Vec<Integer> {
    let (p, one) = (big(&PRIME), BigUint::from(1u8));
    let mut values = vec![BigUint::ZERO, one.clone(), &p - 1u8, &p - 2u8, &p >> 1, (&p >> 1) + 1u8];
    values.push(big(&power_of_two(512)));
    for bits in (32..512).step_by(32).chain([510]) {
        values.extend([&one << bits, (&one << bits) - 1u8, &p - (&one << bits)]);
    }
    let mut inputs = Inputs::new(512);
    for _ in 0..16 {
        let mut halves = [0; 16].map(|_| [0, 1, 1 << 31, u32::MAX, u32::MAX][inputs.within(0..=4) as usize]);
        halves[15] >>= 2;
        values.extend([BigUint::from_slice(&halves), big(&inputs.any())]);
    }
    values.iter().map(reduced).collect()
}

/// Checks each operation on every two operands. The lanes hold different values.
fn check_field<F: Field>(field: F) {
    let (p, unit, operands) = (big(&PRIME), inverse_radix(512), operands());
    let pairs: Vec<[Integer; 2]> =
        operands.iter().zip(operands.iter().rev()).map(|(a, b)| [*a, *b]).collect();
    for x in &pairs {
        let a = field.load(x);
        assert_eq!(field.store(&a), *x);
        assert_eq!(field.store(&field.mul(&a, &F::ONE)), *x);
        assert_eq!(field.store(&field.swap(&a)), [x[1], x[0]]);
        assert_eq!(field.store(&field.square(&a)), x.map(|x| reduced(&(big(&x).pow(2) * &unit))));
        for y in &pairs {
            let b = field.load(y);
            let lanewise = |operation: &dyn Fn(BigUint, BigUint) -> BigUint| {
                [0, 1].map(|lane| reduced(&operation(big(&x[lane]), big(&y[lane]))))
            };
            let (sums, differences) = (lanewise(&|x, y| x + y), lanewise(&|x, y| x + &p - y));
            assert_eq!(field.store(&field.mul(&a, &b)), lanewise(&|x, y| x * y * &unit), "{x:x?} {y:x?}");
            assert_eq!(field.store(&field.add(&a, &b)), sums);
            assert_eq!(field.store(&field.sub(&a, &b)), differences);
            assert_eq!(field.store(&field.butterfly(&field.pick::<0, 0>(&a, &b))), [sums[0], differences[0]]);
            assert_eq!(field.is_zero::<0>(&field.add(&a, &b)).to_bool(), sums[0] == [0; 8]);
            assert_eq!(field.is_zero::<1>(&field.sub(&a, &b)).to_bool(), differences[1] == [0; 8]);
        }
        assert_eq!(field.store(&field.select(Choice::TRUE, &a, &F::ONE)), *x);
        assert_eq!(field.store(&field.select(Choice::FALSE, &F::ONE, &a)), *x);
        let (mut first, mut second) = (F::ONE, a);
        for choice in [Choice::TRUE, Choice::FALSE] {
            field.swap_if(choice, &mut first, &mut second);
            assert_eq!([field.store(&first), field.store(&second)], [*x, field.store(&F::ONE)]);
        }
    }
    check_products(field);
}

/// A product that is tiny modulo p is just above p before the final subtraction, and one that
/// is just below p must escape it.
pub(crate) fn check_products<F: Field>(field: F) {
    let (p, mut inputs) = (big(&PRIME), Inputs::new(1));
    let root = big(&inputs.any()) % &p;
    let (inverse, mut a, mut quotient) =
        (root.modinv(&p).unwrap(), [1, 0, 0, 0, 0, 0, 0, 0], big(&power_of_two(512)));
    for bits in 0..510 {
        let small = BigUint::from(1u8) << bits;
        let wanted = [reduced(&small), reduced(&(&p - &small))];
        (a, quotient) = (reduced(&(big(&a) * &root)), quotient * &inverse % &p);
        let b = wanted.map(|product| reduced(&(big(&product) * &quotient)));
        assert_eq!(field.store(&field.mul(&field.load(&[a, a]), &field.load(&b))), wanted);
    }
}

/// Checks a Montgomery reduction on the largest inputs, and on those whose factors of p are all
/// ones, all zeros, or otherwise carry most.
#[cfg(any(feature = "cli", armv7))]
pub(crate) fn check_reduction(reduce: impl Fn(&mut super::integer::Wide) -> Integer) {
    let (p, unit, operands) = (big(&PRIME), inverse_radix(512), operands());
    let radix = BigUint::from(1u8) << 512;
    for operand in operands.iter().flat_map(|words| [*words, words.map(|word| !word)]) {
        let with_these_factors = integer(&(big(&operand) * (&radix - &p) % &radix));
        for upper in operands.iter().step_by(5).chain([&reduced(&(&p - 1u8))]) {
            for lower in [operand, with_these_factors] {
                let expected = reduced(&((big(upper) * &radix + big(&lower)) * &unit));
                assert_eq!(reduce(&mut [lower, *upper]), expected, "{lower:x?} {upper:x?}");
            }
        }
    }
}

#[test]
fn every_field_agrees_with_big_integers() {
    for backend in Backend::variants() {
        with_field!(backend, |field| check_field(field));
    }
}

#[test]
fn constants_follow_from_the_prime() {
    assert_eq!(NEGATED_INVERSE, 0x66c1_301f_632e_294d);
    assert_eq!(power_of_two(512), reduced(&(BigUint::from(1u8) << 512)));
    assert_eq!(power_of_two(-58), reduced(&inverse_radix(58)));
}
