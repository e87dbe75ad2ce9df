//! Division modulo p in constant time, by Bernstein and Yang's divsteps ("Fast constant-time gcd
//! computation and modular inversion").
//!
//! The steps take (f, g) from (p, denominator) to (±1, 0), and the same steps modulo p take (d, e) from
//! (0, numerator) to ± the quotient. With δ starting at 1/2, 590 steps are proved to be enough for any
//! 256-bit modulus (Pieter Wuille's safegcd-bounds). This takes 600.

use super::words::{LOW_63, MODULUS, Words, add, canonical, opaque};

const BATCHES: usize = 10;
/// The steps in a batch, and the bits in a limb.
const BITS: usize = 60;
const MASK: i64 = (1 << BITS) - 1;
/// 1/19 modulo 2^64.
const INVERSE_OF_19: i64 = 0x86bc_a1af_286b_ca1b_u64 as i64;

/// Only the last limb has a sign.
type Limbs = [i64; 5];

/// What n steps do to (f, g), times 2^n. The sizes of a row's entries add up to at most 2^n.
type Matrix = [[i64; 2]; 2];

fn limbs(&[a, b, c, d]: &Words) -> Limbs {
    [a, a >> 60 | b << 4, b >> 56 | c << 8, c >> 52 | d << 12, d >> 48].map(|limb| limb as i64 & MASK)
}

/// A third of a batch, on the low bits of f and g. `zeta` is -(δ + 1/2).
#[inline(always)]
fn twenty_steps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    // A word is the sum of three signed fields: 20 bits of f or g, then from bits 20 and 42 its row.
    // No step makes a field larger, and the rows start at 2^20, so that they halve exactly.
    let (mut f, mut g) = ((f << 44 >> 44) + (1 << 40), (g << 44 >> 44) + (1 << 62));
    for _ in 0..20 {
        let (odd, positive) = (opaque(g << 63 >> 63), opaque(*zeta >> 63));
        let swap = odd & positive;
        (f, g) = (f ^ (f ^ g) & swap, (g + (((f ^ positive) - positive) & odd)) >> 1);
        *zeta = (*zeta ^ swap) - 1;
    }
    [f, g].map(|word| [(word + (1 << 19)) << 22 >> 42, (word + (1 << 41)) >> 42])
}

#[inline(always)]
fn batch(zeta: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let mut step = twenty_steps(zeta, f, g);
    let mut total = step;
    for _ in 0..2 {
        [f, g] = step.map(|[u, v]| u.wrapping_mul(f).wrapping_add(v.wrapping_mul(g)) >> 20);
        step = twenty_steps(zeta, f, g);
        total = step.map(|[u, v]| [0, 1].map(|column| u * total[0][column] + v * total[1][column]));
    }
    total
}

/// (u a + v b) / 2^60: exactly, or if `MODULAR` after adding less than 2^60 times p.
///
/// So the result is at most the larger of `a` and `b` in size, plus p if `MODULAR`.
#[inline(always)]
fn combine<const MODULAR: bool>([u, v]: [i64; 2], a: &Limbs, b: &Limbs) -> Limbs {
    let column = |i: usize| i128::from(u) * i128::from(a[i]) + i128::from(v) * i128::from(b[i]);
    let lowest = column(0);
    let multiple = i128::from(if MODULAR { (lowest as i64).wrapping_mul(INVERSE_OF_19) & MASK } else { 0 });
    let (mut result, mut carry) = ([0; 5], (lowest - 19 * multiple) >> BITS);
    for i in 1..5 {
        carry += column(i) + if i == 4 { multiple << 15 } else { 0 };
        // A limb that is known to have no sign would be multiplied in three instructions, not two.
        (result[i - 1], carry) = (opaque(carry as i64 & MASK), carry >> BITS);
    }
    result[4] = carry as i64;
    result
}

/// The quotient below p, which is 0 if the denominator is.
#[cfg_attr(target_arch = "x86_64", inline(always))]
pub(super) fn divide(numerator: &Words, denominator: &Words) -> Words {
    let (mut f, mut g) = (limbs(&MODULUS), limbs(&canonical(denominator)));
    let (mut d, mut e, mut zeta) = ([0; 5], limbs(numerator), -1);
    for _ in 0..BATCHES {
        let [upper, lower] = batch(&mut zeta, f[0], g[0]);
        (f, g) = (combine::<false>(upper, &f, &g), combine::<false>(lower, &f, &g));
        (d, e) = (combine::<true>(upper, &d, &e), combine::<true>(lower, &d, &e));
    }

    // |d| < 2^256 + 10p. It takes the sign of f, and adding 16p makes it positive.
    let sign = opaque(f[4] >> 63);
    let (mut carry, sixteen_p) = (0, [-19 * 16, 0, 0, 0, 16 << 15]);
    let [a, b, c, d, top] = core::array::from_fn(|i| {
        let sum = (d[i] ^ sign) - sign + sixteen_p[i] + carry;
        carry = sum >> BITS;
        (sum & MASK) as u64
    });
    let low = [a | b << 60, b >> 4 | c << 56, c >> 8 | d << 52, (d >> 12 | top << 48) & LOW_63];
    canonical(&add(&low, &[19 * (top >> 15), 0, 0, 0]))
}
