//! Worst-case bounds through each step of the assembly, and the assembly itself on limbs at those bounds.

use core::array::from_fn;

use num_bigint::{BigInt, BigUint};

use super::limbs::{MODULUS, Pair, mask, offset};
use crate::kernels::Backend;
use crate::kernels::backend::Isa;
use crate::kernels::testing::Inputs;
use crate::kernels::x25519::curve::Tight;
use crate::kernels::x25519::curve::testing::{Subject, modulus};

/// How far the last limb of a tight element may lie outside its width.
const SLACK: i128 = 1 << 10;

/// The least and the greatest value.
#[derive(Clone, Copy, Debug)]
struct Span(i128, i128);

type Element = [Span; 10];

impl Span {
    fn exactly(value: impl Into<i128> + Copy) -> Self {
        Self(value.into(), value.into())
    }

    fn fitting(self, bits: u32) -> Self {
        assert!(-1 << (bits - 1) <= self.0 && self.1 < 1 << (bits - 1), "overflow: {self:?} in {bits} bits");
        self
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1).fitting(64)
    }

    fn minus(self, other: Self) -> Self {
        self.plus(Self(-other.1, -other.0))
    }

    /// A widening product, whose operands must fit in 32 bits.
    fn times(self, other: Self) -> Self {
        let [a, b] = [self, other].map(|operand| operand.fitting(32));
        let corners = [a.0 * b.0, a.0 * b.1, a.1 * b.0, a.1 * b.1];
        Self(*corners.iter().min().unwrap(), *corners.iter().max().unwrap())
    }

    fn scaled(self, factor: i32) -> Self {
        self.times(Self::exactly(factor))
    }

    /// What limb number `limb` carries, and what it keeps.
    fn split(self, limb: usize) -> [Self; 2] {
        let width = mask(limb).count_ones();
        [Self(self.0 >> width, self.1 >> width), Self(0, mask(limb).into())]
    }
}

fn tight() -> Element {
    from_fn(|limb| if limb == 9 { Span(-SLACK, (1 << 25) + SLACK) } else { Span(0, mask(limb).into()) })
}

/// Holds any tight element, any difference of two, and any sum less p.
fn loose() -> Element {
    from_fn(|limb| {
        let own = tight()[limb];
        let (sum, difference) = (own.plus(own).minus(Span::exactly(MODULUS[limb])), own.minus(own));
        Span(sum.0.min(difference.0), sum.1.max(difference.1))
    })
}

/// Adds up the terms and follows the carries, which must leave a tight element.
fn reduce(terms: impl Iterator<Item = (usize, Span)>) {
    let mut sums = [Span(0, 0); 10];
    terms.for_each(|(place, term)| sums[place % 10] = sums[place % 10].plus(term));
    for limb in [8, 9].into_iter().chain(0..9) {
        let [carry, kept] = sums[limb].split(limb);
        let next = (limb + 1) % 10;
        (sums[limb], sums[next]) = (kept, sums[next].plus(if limb == 9 { carry.scaled(19) } else { carry }));
    }
    assert!(sums.iter().zip(tight()).all(|(sum, limit)| limit.0 <= sum.0 && sum.1 <= limit.1), "{sums:?}");
}

fn pairs_of_limbs() -> impl Iterator<Item = (usize, usize)> {
    (0..10).flat_map(|i| (0..10).map(move |j| (i, j)))
}

/// The left operand takes the factor 19, and the right one the factor 2.
fn multiply(left: Element, right: Element) {
    reduce(pairs_of_limbs().map(|(i, j)| {
        let (wrap, doubling) = (if i + j < 10 { 1 } else { 19 }, 1 + (i * j % 2) as i32);
        (i + j, left[i].scaled(wrap).times(right[j].scaled(doubling)))
    }));
}

fn square(a: Element) {
    reduce(pairs_of_limbs().filter(|(i, j)| i <= j).map(|(i, j)| {
        let doubling = (1 + i32::from(i != j)) * (1 + (i * j % 2) as i32);
        let (wrap, odd) = (if i + j < 10 { 1 } else { 19 }, 1 + (j % 2) as i32);
        let on_second = if wrap == 19 { odd } else { (doubling / 2).max(1) };
        (i + j, a[i].scaled(doubling / on_second).times(a[j].scaled(wrap * on_second)))
    }));
}

/// The ladder's second factor of z_2, whose last carry goes into the first limb and no further.
fn weighted_difference() -> Element {
    let (weight, mut carry) = (Span(121_665, 121_666), Span(0, 0));
    let mut factor = from_fn(|limb| {
        let term = tight()[limb].times(weight);
        let kept;
        [carry, kept] = carry.plus(term).minus(term).split(limb);
        kept
    });
    factor[0] = factor[0].plus(carry.scaled(19));
    factor
}

#[test]
fn no_routine_can_overflow() {
    multiply(loose(), loose());
    square(loose());
    multiply(loose(), weighted_difference());
}

#[test]
#[should_panic = "overflow"]
fn a_sum_that_is_not_centred_is_noticed() {
    square(tight().map(|limb| limb.plus(limb)));
}

/// Limbs at the ends of their spans: all low or all high in the first rounds, and then mixed.
fn extreme(spans: Element, inputs: &mut Inputs, round: usize) -> Pair {
    let ends =
        if round < 64 { [0, u64::MAX, 0x3ff, !0x3ff][inputs.word() as usize % 4] } else { inputs.word() };
    from_fn(|limb| {
        from_fn(|lane| if ends >> (10 * lane + limb) & 1 == 0 { spans[limb].0 } else { spans[limb].1 } as i32)
    })
}

fn values(pair: &Pair) -> [BigUint; 2] {
    from_fn(|lane| {
        let value: BigInt = (0..10).map(|limb| BigInt::from(pair[limb][lane]) << offset(limb)).sum();
        (value + BigInt::from(modulus()) * 4u8).to_biguint().unwrap() % modulus()
    })
}

fn is_tight(pair: &Pair) -> bool {
    pair.iter().zip(tight()).all(|(lanes, span)| lanes.iter().all(|&x| (span.0..=span.1).contains(&x.into())))
}

#[test]
fn limbs_at_their_bounds_give_the_right_values() {
    let Isa::Neon(field) = Backend::detect().isa() else { return std::eprintln!("skipped: no NEON") };
    let (subject, inputs) = (Subject { field, values, is_tight }, &mut Inputs::new(1));
    for round in 0..200 {
        let factors = [(); 2].map(|()| extreme(loose(), inputs, round));
        let terms = [(); 2].map(|()| Tight(extreme(tight(), inputs, round)));
        subject.check(factors, terms, inputs);
    }
}
