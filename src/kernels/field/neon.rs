//! Elements as 18 signed limbs of 29 bits, for the NEON multiplier.
//!
//! The Montgomery radix is 2^522, over 2,500 times p. With that room nothing is ever compared with
//! p: a product is below 2p in size, and a sum only has its limbs carried. `asm/aarch64/field.s` multiplies.

use core::array;
use core::mem::MaybeUninit;

use bytemuck::{Pod, Zeroable};
use ctutils::Choice;

use super::Field;
use super::integer::{Integer, NEGATED_INVERSE, PRIME, add_mod, is_zero, overflowing_sub, power_of_two};
use crate::kernels::backend::Neon;

const LIMBS: usize = 18;
const LIMB_BITS: u32 = 29;

/// Each limb, in both lanes. A limb is at most 2^28 + 4 in size, or twice that after a butterfly.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub(crate) struct Pair([[i32; 2]; LIMBS]);

#[repr(C, align(16))]
struct Table([[[i32; 4]; 9]; 9]);

assemble!("aarch64/field.s", "aarch64/field_lanes.s");

routines! {
    fn field_mul(out: &mut MaybeUninit<Pair>, a: &Pair, b: &Pair, table: &Table);
    fn field_butterfly(out: &mut MaybeUninit<Pair>, a: &Pair);
    fn field_swap_if(a: &mut Pair, b: &mut Pair, mask: u64);
    fn field_square(out: &mut MaybeUninit<Pair>, a: &Pair, table: &Table);
}

/// The low 29 bits, as a signed number.
#[inline(always)]
const fn centred(value: i32) -> i32 {
    value << (32 - LIMB_BITS) >> (32 - LIMB_BITS)
}

/// What is left for the next limb once [`centred`] is taken out.
#[inline(always)]
const fn carry(value: i32) -> i32 {
    value.wrapping_add(1 << (LIMB_BITS - 1)) >> LIMB_BITS
}

const fn to_limbs(integer: &Integer) -> [i32; LIMBS] {
    let (mut limbs, mut carried, mut i) = ([0; LIMBS], 0i32, 0);
    while i < LIMBS {
        let (word, shift) = (i * LIMB_BITS as usize / 64, i * LIMB_BITS as usize % 64);
        let above = if word < 7 { integer[word + 1] } else { 0 };
        let bits = ((above as u128) << 64 | integer[word] as u128) >> shift;
        let limb = carried.wrapping_add(bits as i32 & ((1 << LIMB_BITS) - 1));
        (limbs[i], carried) = (centred(limb), carry(limb));
        i += 1;
    }
    limbs
}

const fn from_integers(lanes: &[Integer; 2]) -> Pair {
    let (first, second) = (to_limbs(&lanes[0]), to_limbs(&lanes[1]));
    let (mut pair, mut i) = ([[0; 2]; LIMBS], 0);
    while i < LIMBS {
        pair[i] = [first[i], second[i]];
        i += 1;
    }
    Pair(pair)
}

const PRIME_LIMBS: [i32; LIMBS] = to_limbs(&PRIME);

/// As `asm/aarch64/field.s` describes it.
static TABLE: Table = {
    let mut table = [[[0; 4]; 9]; 9];
    let mut i = 0;
    while i < 9 {
        // Each folding constant is taken between −p/2 and p/2, to keep results small.
        let power = power_of_two(2 * LIMB_BITS as i32 * (i as i32 - 8));
        let negated = overflowing_sub(&PRIME, &power).0;
        let (sign, limbs) = match (i, overflowing_sub(&power, &negated).1) {
            (8, _) => (1, PRIME_LIMBS),
            (_, true) => (1, to_limbs(&power)),
            (_, false) => (-1, to_limbs(&negated)),
        };
        let mut column = 0;
        while column < 9 {
            let (low, high) = (sign * limbs[2 * column], sign * limbs[2 * column + 1]);
            table[column][i] = [low, high, low + high, (NEGATED_INVERSE << (32 - LIMB_BITS)) as i32];
            column += 1;
        }
        i += 1;
    }
    Table(table)
};

impl Pair {
    /// Combines two pairs limb by limb, and moves each carry up one place.
    #[inline(always)]
    fn carried(a: &Self, b: &Self, combine: fn(i32, i32) -> i32) -> Self {
        let (a, b) = (a.0.as_flattened(), b.0.as_flattened());
        let raw: [i32; 2 * LIMBS] = array::from_fn(|i| combine(a[i], b[i]));
        let mut limbs = raw.map(centred);
        for (limb, below) in limbs[2..].iter_mut().zip(raw) {
            *limb = limb.wrapping_add(carry(below));
        }
        Self(bytemuck::cast(limbs))
    }

    /// Whether the multiplier's bounds hold. The top limbs bound the values, here by about 160p.
    fn is_factor(&self) -> bool {
        let within =
            |limbs: &[i32], bound: i32| limbs.iter().fold(true, |all, limb| all & (limb.abs() <= bound));
        within(self.0.as_flattened(), (1 << LIMB_BITS) + 8) & within(&self.0[LIMBS - 1], 1 << 25)
    }

    /// Lane `lane` divided by 2^29 modulo p, as a 512-bit integer in two's complement. This one
    /// Montgomery step leaves any value within the bounds below 0.51p in size.
    #[inline(always)]
    fn shrunk(&self, lane: usize) -> Integer {
        let factor = i64::from(centred(self.0[0][lane].wrapping_mul(NEGATED_INVERSE as i32)));
        let column =
            |i: usize| factor.wrapping_mul(PRIME_LIMBS[i].into()).wrapping_add(self.0[i][lane].into());
        let (mut pending, mut next) = (i128::from(column(0) >> LIMB_BITS), 1);
        array::from_fn(|word| {
            // Take in every limb that begins within this word.
            while next < LIMBS && (next - 1) * (LIMB_BITS as usize) < 64 * (word + 1) {
                let shift = (next - 1) * LIMB_BITS as usize - 64 * word;
                pending = pending.wrapping_add(i128::from(column(next)) << shift);
                next += 1;
            }
            let low = pending as u64;
            pending >>= 64;
            low
        })
    }
}

impl Field for Neon {
    type Pair = Pair;

    const ONE: Pair = from_integers(&[power_of_two(522); 2]);

    fn load(self, lanes: &[Integer; 2]) -> Pair {
        self.mul(&from_integers(lanes), &const { from_integers(&[power_of_two(2 * 522 - 512); 2]) })
    }

    fn store(self, a: &Pair) -> [Integer; 2] {
        let scaled = self.mul(a, &const { from_integers(&[power_of_two(512 + 29); 2]) });
        [0, 1].map(|lane| add_mod(&scaled.shrunk(lane), &PRIME))
    }

    #[inline(always)]
    fn mul(self, a: &Pair, b: &Pair) -> Pair {
        debug_assert!(a.is_factor() && b.is_factor());
        written_by!(field_mul(a, b, &TABLE))
    }

    #[inline(always)]
    fn square(self, a: &Pair) -> Pair {
        debug_assert!(a.is_factor());
        written_by!(field_square(a, &TABLE))
    }

    #[inline(never)]
    fn add(self, a: &Pair, b: &Pair) -> Pair {
        Pair::carried(a, b, i32::wrapping_add)
    }

    #[inline(never)]
    fn sub(self, a: &Pair, b: &Pair) -> Pair {
        Pair::carried(a, b, i32::wrapping_sub)
    }

    #[inline(always)]
    fn butterfly(self, a: &Pair) -> Pair {
        written_by!(field_butterfly(a))
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize>(self, a: &Pair, b: &Pair) -> Pair {
        let mut picked = Pair::zeroed();
        for (i, limbs) in picked.0.iter_mut().enumerate() {
            *limbs = [a.0[i][A], b.0[i][B]];
        }
        picked
    }

    #[inline(always)]
    fn swap_if(self, choice: Choice, a: &mut Pair, b: &mut Pair) {
        // SAFETY: `self` shows that the CPU runs NEON.
        unsafe { field_swap_if(a, b, choice.to_u64_mask()) }
    }

    fn is_zero<const LANE: usize>(self, a: &Pair) -> Choice {
        is_zero(&a.shrunk(LANE))
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;

    use super::*;
    use crate::kernels::Backend;
    use crate::kernels::backend::Isa;
    use crate::kernels::field::tests::big;
    use crate::kernels::testing::Inputs;

    fn value(pair: &Pair, lane: usize) -> BigInt {
        pair.0.iter().rev().fold(BigInt::ZERO, |sum, limbs| (sum << LIMB_BITS) + limbs[lane])
    }

    /// Limbs of the greatest size, with equal, alternating or random signs, fill the columns to their bound.
    #[test]
    fn the_widest_limbs_give_exact_results_within_the_stated_bounds() {
        let Isa::Neon(neon) = Backend::detect().isa() else { panic!("aarch64 has NEON") };
        let (p, mut inputs) = (BigInt::from(big(&PRIME)), Inputs::new(29));
        let signs = [0, u64::MAX, 0x3333_3333_3333, 0x6666_6666_6666]
            .into_iter()
            .chain([0; 28].map(|_| inputs.word()));
        let widest = signs.map(|signs| {
            let size = |i| if i < 2 * (LIMBS - 1) { (1 << LIMB_BITS) + 8 } else { 1 << 25 };
            let limbs: [i32; 2 * LIMBS] =
                array::from_fn(|i| if signs >> i & 1 == 1 { -size(i) } else { size(i) });
            Pair(bytemuck::cast(limbs))
        });
        let widest: std::vec::Vec<Pair> = widest.collect();
        let check_product = |product: Pair, a: &Pair, b: &Pair| {
            assert!(product.0.as_flattened().iter().all(|&limb| limb == centred(limb)));
            for lane in 0..2 {
                let excess = (value(&product, lane) << 522u32) - value(a, lane) * value(b, lane);
                assert_eq!(&excess % &p, BigInt::ZERO);
                assert!(excess.magnitude() * 10u8 < (p.magnitude() * 14u8) << 522);
            }
        };
        for a in &widest {
            check_product(neon.square(a), a, a);
            let stored = BigInt::from(big(&neon.store(a)[1]));
            assert_eq!((stored * 1024 - value(a, 1)) % &p, BigInt::ZERO);
            for b in &widest {
                check_product(neon.mul(a, b), a, b);
                let (sum, difference) = (neon.add(a, b), neon.sub(a, b));
                assert_eq!(value(&sum, 0), value(a, 0) + value(b, 0));
                assert_eq!(value(&difference, 1), value(a, 1) - value(b, 1));
                assert!(
                    [sum, difference]
                        .iter()
                        .flat_map(|c| c.0.as_flattened())
                        .all(|limb| limb.abs() <= (1 << 28) + 4)
                );
            }
        }
    }

    #[test]
    fn every_multiple_of_the_prime_is_zero() {
        let Isa::Neon(neon) = Backend::detect().isa() else { panic!("aarch64 has NEON") };
        let (prime, mut multiple) = (from_integers(&[PRIME; 2]), Pair::zeroed());
        for _ in 0..128 {
            assert!((neon.is_zero::<0>(&multiple) & neon.is_zero::<1>(&neon.negate(&multiple))).to_bool());
            assert!(!neon.is_zero::<0>(&neon.add(&multiple, &Neon::ONE)).to_bool());
            multiple = neon.add(&multiple, &prime);
        }
    }
}
