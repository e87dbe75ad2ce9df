//! Multiples of the base point, by table look-ups on the equivalent curve -x² + y² = 1 + d x² y².
//!
//! Each byte of the scalar is two signed digits, and has a row of the table. One lane adds up the low
//! digits and the other the high ones, whose sum is then doubled four times. The formulas are those of
//! Hisil, Wong, Carter and Dawson ("Twisted Edwards curves revisited"), which hold for any two points.

use bytemuck::cast;

use super::words::{ONE, Words, add, canonical, negated};
use super::{Field, Tight, table};

const TWO_D: Words =
    [0xebd6_9b94_26b2_f159, 0x00e0_149a_8283_b156, 0x198e_80f2_eef3_d130, 0x2406_d9dc_56df_fce7];

/// Two points (X : Y : Z : T), where XY = ZT.
#[derive(Clone, Copy)]
struct Points<F: Field> {
    x: Tight<F::Pair>,
    y: Tight<F::Pair>,
    z: Tight<F::Pair>,
    t: Tight<F::Pair>,
}

/// Adds points. The fields are its working values, in the paper's names.
struct Adder<F: Field> {
    field: F,
    a: Tight<F::Pair>,
    b: Tight<F::Pair>,
    c: Tight<F::Pair>,
    d: Tight<F::Pair>,
    h_and_e: [F::Pair; 2],
    g_and_f: [F::Pair; 2],
}

impl<F: Field> Adder<F> {
    #[inline(always)]
    fn add_from_table(&mut self, sum: &mut Points<F>, addends: &[F::Pair; 3]) {
        self.field.multiply(&mut self.c, &sum.t.0, &addends[2]);
        self.field.sum_and_difference(&mut self.g_and_f, &sum.z, &self.c);
        self.finish(sum, [&addends[0], &addends[1]]);
    }

    #[inline(never)]
    fn add(&mut self, sum: &mut Points<F>, term: &Points<F>, two_d: &F::Pair) {
        let (field, both) = (self.field, &mut [*two_d; 2]);
        field.multiply(&mut self.a, &sum.t.0, &term.t.0);
        field.sum_and_difference(both, &sum.z, &sum.z);
        field.multiply(&mut self.d, &both[0], &term.z.0);
        field.multiply(&mut self.c, &self.a.0, two_d);
        field.sum_and_difference(both, &term.y, &term.x);
        field.sum_and_difference(&mut self.g_and_f, &self.d, &self.c);
        self.finish(sum, both.each_ref());
    }

    /// The rest of an addition, once G and F are known. `term` is its Y + X and Y - X.
    #[inline(always)]
    fn finish(&mut self, sum: &mut Points<F>, term: [&F::Pair; 2]) {
        let (field, [g, f]) = (self.field, &self.g_and_f);
        field.sum_and_difference(&mut self.h_and_e, &sum.y, &sum.x);
        field.multiply(&mut self.b, &self.h_and_e[0], term[0]);
        field.multiply(&mut self.a, &self.h_and_e[1], term[1]);
        field.multiply(&mut sum.z, f, g);
        field.sum_and_difference(&mut self.h_and_e, &self.b, &self.a);
        let [h, e] = &self.h_and_e;
        field.multiply(&mut sum.t, e, h);
        field.multiply(&mut sum.x, e, f);
        field.multiply(&mut sum.y, g, h);
    }
}

impl<F: Field> Points<F> {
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
    let both = [zero.0; 2];
    let adder = &mut Adder { field, a: zero, b: zero, c: zero, d: zero, h_and_e: both, g_and_f: both };
    let (sums, addends) = (&mut Points { x: zero, y: one, z: one, t: zero }, &mut [zero.0; 3]);
    for (row, byte) in table::rows().iter().zip(raised.map(i32::from)) {
        field.look_up(addends, row, [(byte & 15) - 7, (byte >> 4) - 7]);
        adder.add_from_table(sums, addends);
    }

    let (total, two_d) = (&mut sums.with_lanes_exchanged(field), &field.pair([&TWO_D; 2]).0);
    for _ in 0..4 {
        let copy = *total;
        adder.add(total, &copy, two_d);
    }
    adder.add(total, sums, two_d);

    // u = (Z + Y)/(Z - Y).
    let ([z, _], [y, _]) = (field.words(&total.z), field.words(&total.y));
    let (z, y) = (canonical(&z), canonical(&y));
    [add(&z, &y), add(&z, &negated(&y))]
}
