//! 512-bit integers, and addition modulo the prime.

use core::hint::black_box;

use ctutils::{Choice, CtEq};

/// 64-bit words, the least significant first.
pub(crate) type Integer = [u64; 8];

/// A product before its reduction: the lower half, then the upper.
#[cfg(any(feature = "cli", armv7))]
pub(crate) type Wide = [Integer; 2];

/// p = 4 · 3 · 5 · 7 ⋯ 373 · 587 − 1, which is below 2^511.
pub(crate) const PRIME: Integer = [
    0x1b81_b905_33c6_c87b,
    0xc272_1bf4_57ac_a835,
    0x5167_30cc_1f0b_4f25,
    0xa7aa_c6c5_67f3_5507,
    0x5afb_fcc6_9322_c9cd,
    0xb42d_083a_edc8_8c42,
    0xfc8a_b0d1_5e3e_4c4a,
    0x65b4_8e8f_740f_89bf,
];

/// −1/p mod 2^64. Each step of Newton's iteration doubles the number of correct bits.
pub(crate) const NEGATED_INVERSE: u64 = {
    let mut inverse = 1u64;
    while inverse.wrapping_mul(PRIME[0]) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(inverse.wrapping_mul(PRIME[0])));
    }
    inverse.wrapping_neg()
};

/// p, then −1/p, then 0, as scalar assembly reads them.
#[cfg(any(target_arch = "x86_64", armv7))]
pub(crate) static MODULUS: [u64; 10] = {
    let mut words = [0; 10];
    words.split_at_mut(8).0.copy_from_slice(&PRIME);
    words[8] = NEGATED_INVERSE;
    words
};

/// 2^exponent mod p. For constants only: it is slow, and branches.
pub(super) const fn power_of_two(exponent: i32) -> Integer {
    let mut power = [1, 0, 0, 0, 0, 0, 0, 0];
    let mut reached = 0;
    while reached < exponent {
        power = wrapping_add(&power, &power);
        if let (reduced, false) = overflowing_sub(&power, &PRIME) {
            power = reduced;
        }
        reached += 1;
    }
    while reached > exponent {
        if power[0] & 1 == 1 {
            power = wrapping_add(&power, &PRIME);
        }
        power = shift_right(&power, 1);
        reached -= 1;
    }
    power
}

#[inline(always)]
const fn wrapping_add(a: &Integer, b: &Integer) -> Integer {
    let (mut sum, mut carry, mut i) = ([0; 8], false, 0);
    while i < 8 {
        let (partial, first) = a[i].overflowing_add(b[i]);
        let (word, second) = partial.overflowing_add(carry as u64);
        (sum[i], carry) = (word, first | second);
        i += 1;
    }
    sum
}

/// a − b mod 2^512, and whether a < b.
#[inline(always)]
pub(crate) const fn overflowing_sub(a: &Integer, b: &Integer) -> (Integer, bool) {
    let (mut difference, mut borrow, mut i) = ([0; 8], false, 0);
    while i < 8 {
        let (partial, first) = a[i].overflowing_sub(b[i]);
        let (word, second) = partial.overflowing_sub(borrow as u64);
        (difference[i], borrow) = (word, first | second);
        i += 1;
    }
    (difference, borrow)
}

/// a / 2^bits, for `bits` from 1 to 63.
#[inline(always)]
pub(crate) const fn shift_right(a: &Integer, bits: u32) -> Integer {
    let (mut shifted, mut i) = ([a[7] >> bits; 8], 0);
    while i < 7 {
        shifted[i] = a[i] >> bits | a[i + 1] << (64 - bits);
        i += 1;
    }
    shifted
}

pub(crate) fn is_reduced(a: &Integer) -> bool {
    overflowing_sub(a, &PRIME).1
}

pub(super) fn is_zero(a: &Integer) -> Choice {
    a.iter().fold(0, |bits, word| bits | word).ct_eq(&0)
}

/// a + b mod p, for a + b mod 2^512 below 2p.
#[inline(always)]
pub(super) fn add_mod(a: &Integer, b: &Integer) -> Integer {
    reduce_once(&wrapping_add(a, b))
}

/// a − b mod p, for a − b from −p to p − 1.
#[inline(always)]
pub(super) fn sub_mod(a: &Integer, b: &Integer) -> Integer {
    let (difference, borrow) = overflowing_sub(a, b);
    let mask = black_box(u64::from(borrow).wrapping_neg());
    wrapping_add(&difference, &PRIME.map(|word| word & mask))
}

/// a mod p, for a below 2p.
#[inline(always)]
pub(crate) fn reduce_once(a: &Integer) -> Integer {
    sub_mod(a, &PRIME)
}

pub(crate) fn from_le_bytes(bytes: &[u8]) -> Integer {
    core::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]))
}

pub(crate) fn to_le_bytes(a: &Integer) -> [u8; 64] {
    bytemuck::cast(a.map(u64::to_le_bytes))
}
