use std::vec::Vec;

use num_bigint::BigUint;

use super::testing::{modulus, residue};
use super::words::{MODULUS, Words, add, canonical};
use super::{division, table};
use crate::kernels::testing::Inputs;

fn words(number: &BigUint) -> Words {
    core::array::from_fn(|index| number.iter_u64_digits().nth(index).unwrap_or(0))
}

/// Numbers around 0, p, 2^255, 2p and 2^256, every power of two, and some at random.
fn numbers() -> Vec<Words> {
    let centres = [[0; 4], MODULUS, [0, 0, 0, 1 << 63], add(&MODULUS, &MODULUS)];
    let offsets = (-2..=2).map(|offset: i64| [offset, offset >> 63, offset >> 63, offset >> 63]);
    let edges = offsets.flat_map(|offset| centres.map(|centre| add(&centre, &bytemuck::cast(offset))));
    let powers = (0..256).map(|bit| words(&(BigUint::from(1u8) << bit)));
    let inputs = &mut Inputs::new(1);
    edges.chain(powers).chain((0..300).map(|_| inputs.any())).collect()
}

#[test]
fn any_number_is_reduced_below_the_modulus() {
    numbers().iter().for_each(|number| assert_eq!(canonical(number), words(&residue(number))));
}

/// Test builds check each of its operations for overflow.
#[test]
fn a_quotient_times_the_denominator_is_the_numerator() {
    let numbers = numbers();
    for (denominator, numerator) in numbers.iter().zip(numbers.iter().rev()) {
        for numerator in [numerator, &[u64::MAX; 4]] {
            let quotient = division::divide(numerator, denominator);
            assert_eq!(quotient, canonical(&quotient));
            if residue(denominator) == BigUint::ZERO {
                assert_eq!(quotient, [0; 4]);
            } else {
                assert_eq!(residue(&quotient) * residue(denominator) % modulus(), residue(numerator));
            }
        }
    }
}

#[test]
fn the_table_holds_the_multiples_of_the_base_point() {
    let p = &modulus();
    let over = |above: BigUint, below: BigUint| {
        residue(&division::divide(&words(&(above % p)), &words(&(below % p))))
    };
    let d = &over(p - 121_665u32, 121_666u32.into());
    let sum = |[x1, y1]: &[BigUint; 2], [x2, y2]: &[BigUint; 2]| {
        let cross = d * x1 * x2 * y1 * y2 % p;
        [over(x1 * y2 + x2 * y1, &cross + 1u8), over(y1 * y2 + x1 * x2, p + 1u8 - cross)]
    };

    // RFC 7748, section 4.1.
    let x = "15112221349535400772501151409588531511454012693041857206046113283949847762202";
    let mut point = [x.parse().unwrap(), over(4u8.into(), 5u8.into())];
    for row in table::rows() {
        let mut multiple = [0u8, 1].map(BigUint::from);
        for addend in row {
            multiple = sum(&multiple, &point);
            let [x, y] = &multiple;
            let expected = [over(y + x, 2u8.into()), over(y + p - x, 2u8.into()), d * x * y % p];
            assert_eq!(*addend, expected.each_ref().map(words));
        }
        point = (0..5).fold(multiple, |half, _| sum(&half, &half));
    }
}
