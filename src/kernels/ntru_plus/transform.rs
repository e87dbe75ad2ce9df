//! The transform and its inverse, each in two passes.
//!
//! The *outer* layers work on a column: the rows at one place in every group. The four *inner* layers
//! work on a group, where a perfect shuffle after each brings the next one's pairs into the same lanes.
//! Three shuffles also leave the order of `Rows`. The forward transform needs no reduction.

use super::lanes::{Bits, Lanes};
use super::layout::{Q, Row, Rows};
use super::tables::{SIXTH_ROOT, Twiddle, tables};

/// Multiplying by it reduces.
const ONE: &Twiddle = &Twiddle::splat(1);

/// Evaluates a + b·x + c·x² at 1, ω and ω², with one multiplication since ω² = −1 − ω.
#[inline(always)]
fn radix_3<V: Lanes>(a: V, b: V, c: V, omega: &Twiddle) -> [V; 3] {
    let turned = (b - c).times(omega);
    [a + (b + c), (a - c) + turned, (a - b) - turned]
}

#[inline(always)]
pub(super) fn ntt<V: Lanes, const D: usize, const G: usize>(output: &mut Rows<D, G>, signs: &[u8]) {
    let signs = &signs[..8 * G * D];
    for place in 0..2 * D {
        let column = forward_outer::<V, D, G>(signs, place);
        for group in 0..G {
            output[group].as_flattened_mut()[place] = column[group].row();
        }
    }
    for (group, twiddles) in output.iter_mut().zip(&tables::<G>().forward_inner) {
        let mut rows = [V::load_all(&group[0]), V::load_all(&group[1])];
        rows = V::shuffle(forward_layer(rows, &twiddles[0]));
        rows = V::shuffle(forward_layer(rows, &twiddles[1]));
        rows = V::shuffle(forward_layer(rows, &twiddles[2]));
        store(group, forward_layer(rows, &twiddles[3]));
    }
}

#[inline(always)]
fn forward_outer<V: Lanes, const D: usize, const G: usize>(signs: &[u8], place: usize) -> [V; G] {
    let (outer, radix) = (&tables::<G>().forward_outer, G / 3);
    let mut column = [V::splat(0); G];
    for group in 0..radix {
        [column[group], column[group + radix], column[group + 2 * radix]] = radix_3(
            first_layer::<V, D, G>(signs, 0, 2 * D * group + place),
            first_layer::<V, D, G>(signs, 1, 2 * D * group + place),
            first_layer::<V, D, G>(signs, 2, 2 * D * group + place),
            &outer.omega,
        );
    }
    for third in 0..3 {
        let (rows, twiddles) = (&mut column[third * radix..], &outer.groups[third]);
        let (a, b) = (rows[0], rows[1].times(&twiddles[0]));
        if radix == 2 {
            [rows[0], rows[1]] = [a + b, a - b];
        } else {
            [rows[0], rows[1], rows[2]] = radix_3(a, b, rows[2].times(&twiddles[1]), &outer.omega);
        }
    }
    column
}

/// The first layer at one byte of a third, times that third's root. Signs need only plain products.
#[inline(always)]
fn first_layer<V: Lanes, const D: usize, const G: usize>(signs: &[u8], third: usize, byte: usize) -> V {
    let (tables, half) = (tables::<G>(), 2 * G * D);
    let at = third * (half / 3) + byte;
    let lower = V::from_signs(signs[at], signs[at + 2 * half]);
    let upper = V::from_signs(signs[at + half], signs[at + 3 * half]);
    lower.low_product(V::load(&tables.forward_outer.thirds[third].values))
        + upper.low_product(V::load(&tables.forward_upper[third]))
}

#[inline(always)]
fn forward_layer<V: Lanes, const D: usize>([mut a, mut b]: [[V; D]; 2], twiddle: &Twiddle) -> [[V; D]; 2] {
    for k in 0..D {
        let turned = b[k].times(twiddle);
        (a[k], b[k]) = (a[k] + turned, a[k] - turned);
    }
    [a, b]
}

#[inline(always)]
fn inverse_layer<V: Lanes, const D: usize>([mut a, mut b]: [[V; D]; 2], twiddle: &Twiddle) -> [[V; D]; 2] {
    for k in 0..D {
        (a[k], b[k]) = (a[k] + b[k], (a[k] - b[k]).times(twiddle));
    }
    [a, b]
}

#[inline(always)]
fn store<V: Lanes, const D: usize>(group: &mut [[Row; D]; 2], [a, b]: [[V; D]; 2]) {
    for k in 0..D {
        (group[0][k], group[1][k]) = (a[k].row(), b[k].row());
    }
}

/// Undoes all but the first layer. Sums are reduced once in each pass, just before they would overflow.
#[inline(always)]
pub(super) fn inverse_layers<V: Lanes, const D: usize, const G: usize>(all: &mut Rows<D, G>) {
    for (group, twiddles) in all.iter_mut().zip(&tables::<G>().inverse_inner) {
        let mut rows = [V::load_all(&group[0]), V::load_all(&group[1])];
        rows = inverse_layer(rows, &twiddles[3]);
        rows = inverse_layer(V::unshuffle(rows), &twiddles[2]);
        rows = inverse_layer(V::unshuffle(rows), &twiddles[1]);
        for sum in &mut rows[0] {
            *sum = sum.times(ONE);
        }
        store(group, inverse_layer(V::unshuffle(rows), &twiddles[0]));
    }
    for place in 0..2 * D {
        let mut column = [V::splat(0); G];
        for group in 0..G {
            column[group] = V::load(&all[group].as_flattened()[place]);
        }
        inverse_outer(&mut column);
        for group in 0..G {
            all[group].as_flattened_mut()[place] = column[group].row();
        }
    }
}

#[inline(always)]
fn inverse_outer<V: Lanes, const G: usize>(column: &mut [V; G]) {
    let (outer, radix) = (&tables::<G>().inverse_outer, G / 3);
    for third in 0..3 {
        let (rows, twiddles) = (&mut column[third * radix..], &outer.groups[third]);
        if radix == 2 {
            [rows[0], rows[1]] = [rows[0] + rows[1], rows[0] - rows[1]];
        } else {
            [rows[0], rows[1], rows[2]] = radix_3(rows[0], rows[1], rows[2], &outer.omega);
            rows[2] = rows[2].times(&twiddles[1]);
        }
        [rows[0], rows[1]] = [rows[0].times(ONE), rows[1].times(&twiddles[0])];
    }
    for group in 0..radix {
        let thirds = radix_3(column[group], column[group + radix], column[group + 2 * radix], &outer.omega);
        for third in 0..3 {
            column[group + third * radix] = thirds[third].times(&outer.thirds[third]);
        }
    }
}

/// Undoes the first layer, given what [`inverse_layers`] left of each half. The results are below 3q/2.
#[inline(always)]
pub(super) fn join_halves<V: Lanes>(first: V, second: V) -> [V; 2] {
    [first - (first + second).times(const { &Twiddle::splat(SIXTH_ROOT) }), second - first]
}

#[inline(always)]
pub(super) fn inverse_ntt_mod_3<V: Bits, const D: usize, const G: usize>(
    signs: &mut [u8],
    rows: &mut Rows<D, G>,
) {
    inverse_layers::<V, D, G>(rows);
    let quarter = G * D;
    let words = &mut signs.as_chunks_mut().0[..4 * quarter];
    for (at, [a, b]) in rows.as_flattened().as_flattened().as_chunks().0.iter().enumerate() {
        let [first, second] = V::load(a).pair_halves(V::load(b));
        let [lower, upper] = join_halves(first, second);
        [words[at], words[at + 2 * quarter]] = signs_mod_3(lower);
        [words[at + quarter], words[at + 3 * quarter]] = signs_mod_3(upper);
    }
}

/// Which of these values, once centred, are 1 modulo 3 and which are −1. They must be below 3q/2.
#[inline(always)]
fn signs_mod_3<V: Bits>(values: V) -> [[u8; 2]; 2] {
    // Centring moves a value by q, which is 1 modulo 3.
    let moved = values + values.greater(V::splat(Q / 2)) - V::splat(-Q / 2).greater(values);
    // The fraction of a third of it, in units of 2^-16: within 1729 of 0, 21845 or −21845.
    let fraction = moved.low_product(V::splat(21845));
    V::mask_bits([fraction.greater(V::splat(1 << 13)), V::splat(-1 << 13).greater(fraction)])
}
