//! Multiples of the base point, by table look-ups on the equivalent curve -x² + y² = 1 + d x² y².
//!
//! Each byte of the scalar is two signed digits, and has a row of the table. One lane adds up the low
//! digits and the other the high ones, whose sum is then doubled four times. The formulas are those of
//! Hisil, Wong, Carter and Dawson ("Twisted Edwards curves revisited"), which hold for any two points.

use bytemuck::{cast, cast_ref};

use super::words::{ONE, Words, add, negated_if, opaque};
use super::{Field, Tight};

/// (y + x)/2, (y - x)/2 and d x y, each below p.
pub(super) type Addend = [Words; 3];
type Row = [Addend; 8];

#[repr(align(64))]
struct Aligned([u8; size_of::<[Row; 32]>()]);

/// Row i holds 1 to 8 times 256^i times the base point. A test computes it afresh.
pub(super) fn table() -> &'static [Row; 32] {
    static TABLE: Aligned = Aligned(*include_bytes!("multiples.bin"));
    cast_ref(&TABLE.0)
}

const HALF: Words = [u64::MAX - 8, u64::MAX, u64::MAX, u64::MAX >> 2];
const TWO_D: Words =
    [0xebd6_9b94_26b2_f159, 0x00e0_149a_8283_b156, 0x198e_80f2_eef3_d130, 0x2406_d9dc_56df_fce7];

/// `digit` (-8 to 8) times the row's point. The whole row is read, whatever the digit.
#[inline(always)]
fn select(row: &Row, digit: i64) -> Addend {
    let negative = opaque(digit >> 63);
    let size = (digit ^ negative) - negative;
    let mut chosen: [u64; 12] = cast([HALF, HALF, [0; 4]]);
    for (index, addend) in (0..).zip(row) {
        let is_further = opaque((index - size) >> 63) as u64;
        for (chosen, word) in chosen.iter_mut().zip(addend.as_flattened()) {
            *chosen ^= (*chosen ^ word) & is_further;
        }
    }
    let [mut sum, mut difference, product]: Addend = cast(chosen);
    for (sum, difference) in sum.iter_mut().zip(&mut difference) {
        let change = (*sum ^ *difference) & negative as u64;
        (*sum, *difference) = (*sum ^ change, *difference ^ change);
    }
    [sum, difference, negated_if(negative as u64, &product)]
}

/// Two points (X : Y : Z : T), where XY = ZT.
#[derive(Clone, Copy)]
struct Points<F: Field> {
    x: Tight<F::Pair>,
    y: Tight<F::Pair>,
    z: Tight<F::Pair>,
    t: Tight<F::Pair>,
}

impl<F: Field> Points<F> {
    /// The last steps of an addition, in the paper's names.
    #[inline(always)]
    fn set(&mut self, field: F, [h, e]: &[F::Pair; 2], [g, f]: &[F::Pair; 2]) {
        self.x = field.multiply(e, f);
        self.y = field.multiply(g, h);
        self.z = field.multiply(f, g);
        self.t = field.multiply(e, h);
    }

    #[inline(always)]
    fn add_from_table(&mut self, field: F, [first, second]: [&Addend; 2]) {
        let [sum, difference] = &field.sum_and_difference(&self.y, &self.x);
        let c = field.multiply(&self.t.0, &field.pair([&first[2], &second[2]]).0);
        let b = field.multiply(sum, &field.pair([&first[0], &second[0]]).0);
        let a = field.multiply(difference, &field.pair([&first[1], &second[1]]).0);
        let g_and_f = field.sum_and_difference(&self.z, &c);
        self.set(field, &field.sum_and_difference(&b, &a), &g_and_f);
    }

    #[inline(never)]
    fn add(&mut self, field: F, other: &Self) {
        let [ours, theirs] = [&*self, other].map(|points| field.sum_and_difference(&points.y, &points.x));
        let [b, a] = [0, 1].map(|sign| field.multiply(&ours[sign], &theirs[sign]));
        let c = field.multiply(&field.multiply(&self.t.0, &other.t.0).0, &field.pair([&TWO_D; 2]).0);
        let d = field.multiply(&field.sum_and_difference(&self.z, &self.z)[0], &other.z.0);
        self.set(field, &field.sum_and_difference(&b, &a), &field.sum_and_difference(&d, &c));
    }

    fn with_lanes_exchanged(&self, field: F) -> Self {
        let [x, y, z, t] = [&self.x, &self.y, &self.z, &self.t].map(|pair| {
            let [first, second] = &field.words(pair);
            field.pair([second, first])
        });
        Self { x, y, z, t }
    }
}

/// `scalar`, which is below 2^255, times the base point: u on the Montgomery curve, as a fraction.
#[inline(always)]
pub(super) fn multiple_of_base<F: Field>(field: F, scalar: &Words) -> [Words; 2] {
    // After adding 7 to each digit, taking it away again leaves digits from -7 to 8.
    let raised: [u8; 32] = cast(add(scalar, &[0x7777_7777_7777_7777; 4]));
    let (zero, one) = (field.pair([&[0; 4]; 2]), field.pair([&ONE; 2]));
    let mut sums = Points { x: zero, y: one, z: one, t: zero };
    for (row, byte) in table().iter().zip(raised.map(i64::from)) {
        sums.add_from_table(field, [&select(row, (byte & 15) - 7), &select(row, (byte >> 4) - 7)]);
    }

    let mut total = sums.with_lanes_exchanged(field);
    for _ in 0..4 {
        total.add(field, &{ total });
    }
    total.add(field, &sums);

    // u = (Z + Y)/(Z - Y).
    let [above, below] = field.sum_and_difference(&total.z, &total.y);
    [above, below].map(|part| field.words(&field.multiply(&part, &one.0))[0])
}
