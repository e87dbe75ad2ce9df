//! Elements of the field as 256-bit numbers.

/// The lowest word comes first.
pub(in crate::kernels::x25519) type Words = [u64; 4];

pub(in crate::kernels::x25519) const LOW_63: u64 = u64::MAX >> 1;
pub(super) const ONE: Words = [1, 0, 0, 0];
pub(in crate::kernels::x25519) const MODULUS: Words = [u64::MAX - 18, u64::MAX, u64::MAX, LOW_63];

/// Hides a value from the compiler, which could otherwise turn the uses of a mask into branches.
#[inline(always)]
pub(in crate::kernels::x25519) fn opaque(mut value: i64) -> i64 {
    // SAFETY: there is no instruction.
    unsafe { core::arch::asm!("/* {} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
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

/// p - `a`, for an `a` of at most p.
pub(super) fn negated(a: &Words) -> Words {
    add(&add(&MODULUS, &ONE), &a.map(|word| !word))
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
