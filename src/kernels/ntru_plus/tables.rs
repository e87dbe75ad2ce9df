//! The roots of unity, computed at compile time. They depend on the number of blocks, not on their length.

use super::layout::{Q, Row};

/// 2^16, the divisor of Montgomery's reduction.
pub(super) const R: i32 = 1 << 16;

/// The sixth root of unity z by which the first layer splits the ring. The second half's is 1 − z.
pub(super) const SIXTH_ROOT: i32 = -722;

const fn times(a: i32, b: i32) -> i32 {
    (a as i64 * b as i64).rem_euclid(Q as i64) as i32
}

pub(super) const fn power(base: i32, exponent: usize) -> i32 {
    if exponent == 0 {
        return 1;
    }
    let even = power(times(base, base), exponent / 2);
    if exponent % 2 == 1 { times(even, base) } else { even }
}

pub(super) const fn reciprocal(value: i32) -> i32 {
    power(value, Q as usize - 2)
}

pub(super) const fn centred(value: i32) -> i16 {
    ((value + Q as i32 / 2).rem_euclid(Q as i32) - Q as i32 / 2) as i16
}

/// Constant factors, each with round(2^15·factor/q) for Barrett's multiplication.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Twiddle {
    pub(super) values: Row,
    pub(super) quotients: Row,
}

impl Twiddle {
    const ZERO: Self = Self { values: Row([0; 16]), quotients: Row([0; 16]) };

    const fn set(&mut self, lane: usize, value: i32) {
        let value = centred(value);
        self.values.0[lane] = value;
        self.quotients.0[lane] = (value as i32 * R + Q as i32).div_euclid(2 * Q as i32) as i16;
    }

    pub(super) const fn splat(value: i32) -> Self {
        let mut one = Self::ZERO;
        one.set(0, value);
        Self { values: Row([one.values.0[0]; 16]), quotients: Row([one.quotients.0[0]; 16]) }
    }
}

/// The layers that split each half of a polynomial into its groups: one of radix 3, then one of radix `G`/3.
#[repr(C)]
pub(super) struct Outer {
    /// The cube root of unity.
    pub(super) omega: Twiddle,
    /// For each third of a half. The forward transform has no use for their quotients.
    pub(super) thirds: [Twiddle; 3],
    /// For each third, the factors of its second group and of any third one.
    pub(super) groups: [[Twiddle; 2]; 3],
}

/// For each group, its four layers of radix 2 in the order of the forward transform.
pub(super) type Inner<const G: usize> = [[Twiddle; 4]; G];

/// γ of each block.
pub(super) type Gammas<const G: usize> = [[Twiddle; 2]; G];

pub(super) struct Tables<const G: usize> {
    pub(super) forward_outer: Outer,
    /// z or 1 − z times each of `forward_outer.thirds`, which merges the first layer into the second.
    pub(super) forward_upper: [Row; 3],
    pub(super) forward_inner: Inner<G>,
    pub(super) inverse_inner: Inner<G>,
    /// Its `thirds` also undo the scale of all the layers, and a product's division by 2^16.
    pub(super) inverse_outer: Outer,
    pub(super) gammas: Gammas<G>,
}

pub(super) fn tables<const G: usize>() -> &'static Tables<G> {
    const { &Tables::new() }
}

impl<const G: usize> Tables<G> {
    /// ζ and its order ℓ.
    const ZETA: i32 = match G {
        6 => 22,
        9 => 9,
        _ => panic!("NTRU+ has 6 or 9 groups"),
    };
    const ORDER: usize = 96 * G;

    /// Splitting by `radix` a factor whose root is ζ^`exponent` gives part `index` this exponent.
    const fn part(exponent: usize, radix: usize, index: usize) -> usize {
        (exponent + index * Self::ORDER) / radix
    }

    const fn root(exponent: usize) -> i32 {
        power(Self::ZETA, exponent)
    }

    const fn inverse_root(exponent: usize) -> i32 {
        Self::root(Self::ORDER - exponent)
    }

    const fn new() -> Self {
        const fn outer(omega: i32) -> Outer {
            Outer {
                omega: Twiddle::splat(omega),
                thirds: [Twiddle::ZERO; 3],
                groups: [[Twiddle::ZERO; 2]; 3],
            }
        }
        let mut tables = Self {
            forward_outer: outer(Self::root(Self::ORDER / 3)),
            forward_upper: [Row([0; 16]); 3],
            forward_inner: [[Twiddle::ZERO; 4]; G],
            inverse_inner: [[Twiddle::ZERO; 4]; G],
            inverse_outer: outer(Self::inverse_root(Self::ORDER / 3)),
            gammas: [[Twiddle::ZERO; 2]; G],
        };
        let mut lane = 0;
        while lane < 16 {
            tables.fill_outer(lane, (1 + lane / 8 * 4) * Self::ORDER / 6);
            lane += 1;
        }
        tables
    }

    const fn fill_outer(&mut self, lane: usize, half: usize) {
        let scale = times(R, reciprocal(16 * G as i32 * (1 - 2 * SIXTH_ROOT)));
        let radix = G / 3;
        let mut third = 0;
        while third < 3 {
            let exponent = third * half / 3;
            self.forward_outer.thirds[third].set(lane, Self::root(exponent));
            self.forward_upper[third].0[lane] = centred(Self::root(exponent + half));
            self.inverse_outer.thirds[third].set(lane, times(scale, Self::inverse_root(exponent)));

            let (exponent, mut group) = (Self::part(half, 3, third), 0);
            while group < radix {
                if group > 0 {
                    let exponent = group * exponent / radix;
                    self.forward_outer.groups[third][group - 1].set(lane, Self::root(exponent));
                    self.inverse_outer.groups[third][group - 1].set(lane, Self::inverse_root(exponent));
                }
                self.fill_inner(lane, third * radix + group, Self::part(exponent, radix, group));
                group += 1;
            }
            third += 1;
        }
    }

    /// After `layer` shuffles, the low `layer` bits of a lane's number tell which part it holds.
    const fn fill_inner(&mut self, lane: usize, group: usize, whole: usize) {
        let mut layer = 0;
        while layer < 4 {
            let (mut exponent, mut bit) = (whole, layer);
            while bit > 0 {
                bit -= 1;
                exponent = Self::part(exponent, 2, (lane >> bit) & 1);
            }
            let root = Self::root(exponent / 2);
            self.forward_inner[group][layer].set(lane, root);
            self.inverse_inner[group][layer].set(lane, Self::inverse_root(exponent / 2));
            if layer == 3 {
                self.gammas[group][0].set(lane, root);
                self.gammas[group][1].set(lane, -root);
            }
            layer += 1;
        }
    }
}
