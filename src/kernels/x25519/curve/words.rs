//! Elements of the field as 256-bit numbers.

/// The lowest word comes first.
pub(in crate::kernels::x25519) type Words = [u64; 4];

pub(in crate::kernels::x25519) const LOW_63: u64 = u64::MAX >> 1;
pub(super) const ONE: Words = [1, 0, 0, 0];
pub(super) const MODULUS: Words = [u64::MAX - 18, u64::MAX, u64::MAX, LOW_63];

/// Hides a mask from the compiler, which could otherwise turn its uses into branches.
#[inline(always)]
pub(super) fn opaque(mut mask: i64) -> i64 {
    // SAFETY: there is no instruction.
    unsafe { core::arch::asm!("/* {} */", inout(reg) mask, options(pure, nomem, nostack, preserves_flags)) };
    mask
}

/// The sum modulo 2^256.
#[inline(always)]
pub(in crate::kernels::x25519) fn add(a: &Words, b: &Words) -> Words {
    let (mut sum, mut carry) = ([0; 4], false);
    for i in 0..4 {
        (sum[i], carry) = a[i].carrying_add(b[i], carry);
    }
    sum
}

/// A number from 0 to p, or p less that number if `mask` is all ones.
#[inline(always)]
pub(super) fn negated_if(mask: u64, a: &Words) -> Words {
    let p_plus_one = [MODULUS[0] + 1, MODULUS[1], MODULUS[2], MODULUS[3]];
    add(&a.map(|word| word ^ mask), &p_plus_one.map(|word| word & mask))
}

/// The residue below p.
pub(super) fn canonical(&[a, b, c, d]: &Words) -> Words {
    let nineteen_if_top = |word: u64| [opaque(word as i64 >> 63) as u64 & 19, 0, 0, 0];
    let folded = add(&[a, b, c, d & LOW_63], &nineteen_if_top(d));
    // That is below 2p, and is p or more just if adding 19 reaches 2^255.
    let [.., top] = add(&folded, &[19, 0, 0, 0]);
    let [a, b, c, d] = add(&folded, &nineteen_if_top(top));
    [a, b, c, d & LOW_63]
}
