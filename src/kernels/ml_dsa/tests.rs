//! Each kernel on every back end, against the arithmetic of FIPS 204 as it is written there.

use core::array::from_fn;
use std::vec::Vec;

use super::ring::{MOST_TERMS, RING, ROOT};
use super::rounding::Step;
use super::*;
use crate::kernels::Backend;
use crate::kernels::testing::{Inputs, agreed, polys};

const STEPS: [i32; 2] = [44, 16];

fn residue(x: impl Into<i64>) -> i32 {
    x.into().rem_euclid(Q.into()) as i32
}

fn transformed(input: &Poly) -> Poly {
    agreed([0; N], |backend, output| ring::ntt(backend, output, input))
}

/// Field `index` of a little-endian bit stream.
fn field(bytes: &[u8], width: usize, index: usize) -> i32 {
    let bit = |at: usize| i32::from(bytes[at / 8] >> (at % 8) & 1);
    (0..width).map(|place| bit(index * width + place) << place).sum()
}

/// Algorithm 36.
fn decomposed(x: i32, size: i32) -> (i32, i32) {
    let residue = x.rem_euclid(Q);
    let low = size / 2 - (size / 2 - residue).rem_euclid(size);
    if residue - low == Q - 1 { (0, low - 1) } else { ((residue - low) / size, low) }
}

/// The numbers in (−q, q) that lie within 3 of a multiple of `size`/2.
fn edges(size: i32) -> Vec<Poly> {
    let near = (0..=Q).step_by(size as usize / 2).flat_map(|edge| edge - 3..=edge + 3);
    let edges: Vec<i32> = near.flat_map(|x| [x, x - Q]).filter(|x| x.abs() < Q).collect();
    edges.chunks(N).map(|chunk| from_fn(|index| chunk[index % chunk.len()])).collect()
}

#[test]
fn no_input_within_the_stated_bounds_can_overflow() {
    let hundredths = |count: i64| count * i64::from(Q) / 100;
    let transformed = RING.ntt_bound((Q - 1).into());
    assert!(transformed < hundredths(510));
    let product = |terms| RING.inverse_ntt_bound(RING.pointwise_bound(terms, transformed, transformed));
    assert!(product(MOST_TERMS as i64) < hundredths(96));
    assert!(product(1) < hundredths(80));
}

#[test]
fn ntt_evaluates_at_the_roots() {
    let power =
        |exponent: usize| (0..exponent).fold(1, |product, _| residue(i64::from(product) * i64::from(ROOT)));
    let points: Vec<i64> = (0..=255u8).map(|j| power(2 * usize::from(j.reverse_bits()) + 1).into()).collect();
    for input in polys(1 - Q..=Q - 1) {
        for (value, point) in transformed(&input).into_iter().zip(&points) {
            let expected =
                input.iter().rev().fold(0, |sum, &x| residue(i64::from(sum) * point + i64::from(x)));
            assert_eq!(residue(value), expected);
        }
    }
}

#[test]
fn products_are_inner_products_even_at_the_bounds() {
    let limit = Q / 10 * 51;
    let entries = polys(-limit..=limit);
    let extreme = |index: usize| vec![entries[index]; MOST_TERMS];
    let [least, most] = [extreme(0), extreme(1)];
    for (row, vector) in [
        (&least[..], &least[..]),
        (&least, &most),
        (&entries[2..3], &entries[3..4]),
        (&entries[2..10], &entries[4..]),
    ] {
        let output = agreed([0; N], |backend, output| ring::product(backend, output, row, vector));
        let sum =
            |j: usize| row.iter().zip(vector).map(|(a, b)| i64::from(a[j]) * i64::from(b[j])).sum::<i64>();
        assert_eq!(transformed(&output).map(residue), from_fn(|j| residue(sum(j))));
    }
}

#[test]
fn masks_unpack_and_pack_again() {
    let mut inputs = Inputs::new(204);
    for width in [18, 20] {
        for all in [[0; 640], [0xff; 640], inputs.any(), inputs.any()] {
            let bytes = &all[..32 * width];
            let poly = agreed([0; N], |backend, poly| mask::unpack(backend, poly, width, bytes));
            assert_eq!(poly, from_fn(|index| (1 << (width - 1)) - field(bytes, width, index)));
            let mut packed = vec![0; bytes.len()];
            mask::pack(&mut packed, width, &poly);
            assert_eq!(packed, bytes);
        }
    }
}

#[test]
fn residues_are_kept_in_order_however_unlucky_the_stream() {
    let mut inputs = Inputs::new(30);
    // A lone refusal in each place, then streams where one candidate in so many lies at the limit.
    for (place, one_in) in
        (0..N).map(|place| (place, u64::MAX)).chain([(2 * N, u64::MAX), (N, 50), (N - 1, 4), (0, 1)])
    {
        let candidates: [i32; 4 * N] = from_fn(|index| match inputs.word() % one_in {
            _ if index == place => Q,
            0 => [Q - 1, Q, Q + 1, (1 << 23) - 1, Q - 1][inputs.word() as usize % 5],
            _ => inputs.within(0..=i64::from(Q) - 1) as i32,
        });
        let mut stream = Vec::new();
        for candidate in candidates {
            stream.extend(&(candidate | (inputs.word() as i32) << 23).to_le_bytes()[..3]);
        }
        let poly = agreed([0; N], |backend, poly| {
            let mut rest = stream.as_slice();
            let mut more = |bytes: &mut [u8]| bytes.copy_from_slice(rest.split_off(..bytes.len()).unwrap());
            more(uniform::candidates(poly));
            uniform::keep_residues(backend, poly, more);
        });
        assert!(poly.into_iter().eq(candidates.into_iter().filter(|&x| x < Q).take(N)));
    }
}

#[test]
fn short_coefficients_are_kept_in_order_however_unlucky_the_stream() {
    let mut inputs = Inputs::new(31);
    for (eta, limit, modulus) in [(2, 15, 5), (4, 9, 9)] {
        for (refused, first_len) in [(0, 0), (0, 136), (0, 272), (135, 136), (700, 272)] {
            let mut stream: [u8; 1200] = inputs.any();
            stream[..refused].fill(0xff);
            let fields = agreed([0; N], |backend, fields| {
                let (first, mut rest) = stream.split_at(first_len);
                let more = |bytes: &mut [u8]| bytes.copy_from_slice(rest.split_off(..bytes.len()).unwrap());
                *fields = *short::sample(backend, &mut [0; _], eta, first, more);
            });
            let halves = stream.iter().flat_map(|byte| [byte & 15, byte >> 4]).map(u16::from);
            assert!(
                fields.into_iter().eq(halves.filter(|&half| half < limit).map(|half| half % modulus).take(N))
            );
        }
    }
}

#[test]
fn power2round_splits_at_every_edge() {
    for poly in edges(1 << 13) {
        let [high, low] =
            agreed([[0; N]; 2], |backend, [high, low]| rounding::power2round(backend, high, low, &poly));
        let dropped = poly.map(|x| 4096 - (4096 - residue(x)).rem_euclid(8192));
        assert_eq!(low.map(|field| 4096 - i32::from(field)), dropped);
        assert_eq!(high.map(|part| i32::from(part) << 13), from_fn(|j| residue(poly[j]) - dropped[j]));
    }
}

#[test]
fn decompose_is_right_for_every_residue_and_at_the_edges_below_zero() {
    for count in STEPS {
        let (step, size) = (Step::dividing_into(count), (Q - 1) / count);
        let all = (0..Q).step_by(N).map(|start| from_fn(|index| (start + index as i32).min(Q - 1)));
        for poly in edges(size).into_iter().chain(all) {
            let expected = poly.map(|x| decomposed(x, size));
            for backend in Backend::available() {
                let (mut high, mut low) = ([0; N], poly);
                rounding::decompose(backend, &mut high, &mut low, step);
                assert!(
                    high.into_iter().map(i32::from).zip(low).eq(expected),
                    "{backend:?} from {}",
                    poly[0]
                );
            }
        }
    }
}

#[test]
fn hints_mark_a_change_of_the_high_part_and_undo_it() {
    for count in STEPS {
        let (step, size) = (Step::dividing_into(count), (Q - 1) / count);
        for (poly, shift) in edges(size)
            .iter()
            .flat_map(|poly| [-3, -2, -1, 0, 1, 2, 3, size / 2 - 1, 1 - size / 2].map(|shift| (poly, shift)))
        {
            let parts = poly.map(|x| decomposed(x, size));
            let high = parts.map(|part| part.0 as u16);
            let (hints, ones) = agreed((parts.map(|part| part.1), 0), |backend, (low, ones)| {
                *ones = rounding::make_hints(backend, low, &[shift; N], &high, step);
            });
            let moved = poly.map(|x| residue(x + shift));
            assert_eq!(hints, from_fn(|j| i32::from(decomposed(moved[j], size).0 != parts[j].0)));

            let places: Vec<u8> = (0..=255).filter(|&place| hints[usize::from(place)] == 1).collect();
            assert_eq!(places.len(), ones as usize);
            assert_eq!(
                agreed([0; N], |backend, used| rounding::use_hints(
                    backend,
                    used,
                    &mut { moved },
                    &places,
                    step
                )),
                high
            );
        }
    }
}

#[test]
fn a_hint_on_a_low_part_of_zero_steps_down() {
    for count in STEPS {
        let (step, mut poly) = (Step::dividing_into(count), [0; N]);
        poly[1] = (Q - 1) / count;
        let high =
            agreed([0; N], |backend, high| rounding::use_hints(backend, high, &mut { poly }, &[0, 1], step));
        assert_eq!(high[..3], [count as u16 - 1, 0, 0]);
    }
}

#[test]
fn a_product_is_added_and_its_norm_tested_exactly_at_the_bound_in_every_place() {
    const BOUND: i32 = (1 << 17) - 78;
    let (shorts, others) = (polys(-4..=4), polys(1 - BOUND..=BOUND - 1));
    for place in 0..N {
        // Every division of 64 terms between the signs, on secrets that include the extremes.
        let (short, terms) = (shorts[place % 12], from_fn::<u8, 64, _>(|term| (37 * term + place) as u8));
        let (plus, minus) = terms.split_at(place % 65);
        let rotated = agreed([0; 2 * N], |backend, rotated| {
            response::rotate(backend, rotated, &short.map(|x| (4 - x) as u16), 4)
        });
        let product = |places: &[u8], j: usize| -> i32 {
            let term = |i: usize| if i <= j { short[j - i] } else { -short[N + j - i] };
            places.iter().map(|&i| term(i.into())).sum()
        };
        let share: Poly = from_fn(|j| product(plus, j) - product(minus, j));
        for (value, verdict) in [(BOUND - 1, 0), (1 - BOUND, 0), (BOUND, 1), (-BOUND, 1)] {
            let mut sums = others[3];
            sums[place] = value;
            assert_eq!(
                agreed(0, |backend, found| *found = response::reaches(backend, &sums, BOUND)),
                verdict
            );
            let added = agreed((from_fn(|j| sums[j] - share[j]), 0), |backend, (poly, found)| {
                *found =
                    response::add_product(backend, poly, &mut [[1; N]; 2], &rotated, [plus, minus], BOUND);
            });
            assert_eq!(added, (sums, verdict));
        }
    }
}
