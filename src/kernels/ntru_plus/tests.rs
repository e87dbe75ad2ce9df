//! Each back end against the specification's formulas, and against the portable code value for value.

use core::fmt::Debug;
use std::vec;
use std::vec::Vec;

use bytemuck::Zeroable;

use super::layout::{Q_INVERSE, Row};
use super::tables::power;
use super::*;
use crate::kernels::testing::{self, Inputs};

const Q: i64 = layout::Q as i64;

/// The result that every back end gives.
fn agreed<T: Clone + PartialEq + Debug>(kernel: impl Fn(Backend) -> T) -> T {
    testing::agreed(None, |backend, result| *result = Some(kernel(backend))).unwrap()
}

/// The ring in plain arithmetic, with values in the specification's order.
struct Model<const D: usize, const G: usize> {
    gammas: Vec<i64>,
}

impl<const D: usize, const G: usize> Model<D, G> {
    const N: usize = degree(D, G);

    fn new() -> Self {
        let (zeta, order) = (if G == 6 { 22 } else { 9 }, 96 * G);
        let mut exponents = vec![order / 6, 5 * order / 6];
        for radix in [3, G / 3, 2, 2, 2, 2] {
            exponents =
                exponents.iter().flat_map(|e| (0..radix).map(move |t| (e + t * order) / radix)).collect();
        }
        Self { gammas: exponents.iter().map(|&exponent| power(zeta, exponent).into()).collect() }
    }

    fn ntt(&self, poly: &[i64]) -> Vec<i64> {
        let value = |gamma: i64, k: usize| {
            poly.chunks(D).rev().fold(0, |sum: i64, block| (sum * gamma + block[k]).rem_euclid(Q))
        };
        self.gammas.iter().flat_map(|&gamma| (0..D).map(move |k| value(gamma, k))).collect()
    }

    fn multiply(&self, a: &[i64], b: &[i64]) -> Vec<i64> {
        let mut product = vec![0; Self::N];
        for (index, gamma) in self.gammas.iter().enumerate() {
            for (s, t) in (0..D * D).map(|pair| (pair / D, pair % D)) {
                let term = a[index * D + s] * b[index * D + t] * if s + t < D { 1 } else { *gamma };
                product[index * D + (s + t) % D] += term;
            }
        }
        product.iter().map(|value| value.rem_euclid(Q)).collect()
    }

    fn slot(rows: &mut Rows<D, G>, index: usize) -> &mut i16 {
        let (half, block) = (index / (Self::N / 2), index % (Self::N / 2) / D);
        &mut rows[block / 16][block % 2][index % D].0[8 * half + block % 16 / 2]
    }

    fn rows(values: &[i64]) -> Rows<D, G> {
        let mut rows = [[[Row([0; 16]); D]; 2]; G];
        (0..Self::N).for_each(|index| *Self::slot(&mut rows, index) = values[index] as i16);
        rows
    }

    fn values(mut rows: Rows<D, G>, scale: i32) -> Vec<i64> {
        (0..Self::N)
            .map(|index| (i64::from(*Self::slot(&mut rows, index)) * i64::from(scale)).rem_euclid(Q))
            .collect()
    }

    /// Both extremes, a random mix of them, and random values between.
    fn samples(low: i64, high: i64) -> Vec<Vec<i64>> {
        let mut inputs = Inputs::new(high as u64);
        let mut samples = vec![vec![low; Self::N], vec![high; Self::N]];
        samples.push((0..Self::N).map(|_| low + (high - low) * inputs.within(0..=1)).collect());
        samples.extend((0..4).map(|_| (0..Self::N).map(|_| inputs.within(low..=high)).collect()));
        samples
    }
}

fn to_bits(values: impl Iterator<Item = i64>, width: usize) -> Vec<u8> {
    let bits: Vec<u8> =
        values.flat_map(|value| (0..width).map(move |bit| (value >> bit) as u8 & 1)).collect();
    bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| 2 * sum + bit)).collect()
}

fn signs_of(poly: &[i64]) -> Vec<u8> {
    to_bits([1, -1].into_iter().flat_map(|sign| poly.iter().map(move |&value| (value == sign).into())), 1)
}

macro_rules! in_every_ring {
    ($(fn $name:ident($model:ident) $body:block)+) => {$(
        #[test]
        fn $name() {
            fn check<const D: usize, const G: usize>($model: Model<D, G>) $body
            check(Model::<4, 6>::new());
            check(Model::<3, 9>::new());
            check(Model::<4, 9>::new());
        }
    )+};
}

in_every_ring! {
    fn the_transform_gives_the_remainders(model) {
        for (x, y) in Model::<D, G>::samples(0, 1).iter().zip(Model::<D, G>::samples(0, 1).iter().cycle().skip(1)) {
            let signs = to_bits(x.iter().chain(y).copied(), 1);
            let rows = agreed(|backend| {
                let mut output = Spectrum::<D, G>::zeroed();
                ntt(backend, &mut output, &signs);
                output.0
            });
            let poly: Vec<i64> = x.iter().zip(y).map(|(x, y)| x - y).collect();
            assert_eq!(Model::values(rows, 1), model.ntt(&poly));
        }
    }

    fn the_inverse_transform_centres_exactly(model) {
        let signs = |rows| agreed(|backend| {
            let mut signs = vec![0; degree(D, G) / 4];
            inverse_ntt_mod_3(backend, &mut signs, &mut Product::<D, G>(rows));
            signs
        });
        let mut polys = Model::<D, G>::samples(-Q / 2, Q / 2);
        let every_value: Vec<i64> = (-Q / 2..=Q / 2).cycle().take(5 * degree(D, G)).collect();
        polys.extend(every_value.chunks(degree(D, G)).map(Vec::from));
        for poly in polys {
            let divided = model.ntt(&poly).into_iter().map(|value| centred(value as i32 * reciprocal(R)).into());
            let residues: Vec<i64> = poly.iter().map(|value| (value + 1).rem_euclid(3) - 1).collect();
            assert_eq!(signs(Model::rows(&divided.collect::<Vec<_>>())), signs_of(&residues));
        }
        // The greatest magnitudes that a product has give what their centred forms do.
        for values in Model::<D, G>::samples(-2752, 2752) {
            let small: Vec<i64> = values.iter().map(|&value| centred(value as i32).into()).collect();
            assert_eq!(signs(Model::rows(&values)), signs(Model::rows(&small)));
        }
    }

    fn products_and_differences_are_those_of_the_blocks(model) {
        for (a, b) in Model::<D, G>::samples(-7 * Q, 7 * Q).iter().zip(Model::<D, G>::samples(-Q, Q)) {
            let (left, right) = (Spectrum::<D, G>(Model::rows(a)), Spectrum(Model::rows(&b)));
            let [product, sum, difference] = agreed(|backend| {
                let (mut product, mut sum, mut difference) = (Product::zeroed(), Product::zeroed(), right);
                multiply(backend, &mut product, &left, &right);
                multiply_add(backend, &mut sum, &left, &right, &left);
                subtract(backend, &mut difference, &left);
                [product.0, sum.0, difference.0]
            });
            let plus_a = |values: &[i64], sign| Vec::from_iter(values.iter().zip(a).map(|(x, a)| i64::rem_euclid(x + sign * a, Q)));
            assert_eq!(Model::values(product, R), model.multiply(a, &b));
            assert_eq!(Model::values(sum, R), plus_a(&model.multiply(a, &b), 1));
            assert_eq!(Model::values(difference, 1), plus_a(&b, -1));
        }
    }

    fn inverses_multiply_to_one_and_a_singular_block_is_found_anywhere(model) {
        let inverse_of = |a: &[i64]| agreed(|backend| {
            let mut inverse = Spectrum::<D, G>::zeroed();
            invert(backend, &mut inverse, &Spectrum(Model::rows(a))).then_some(inverse.0)
        });
        let one = Vec::from_iter((0..degree(D, G)).map(|index| i64::from(index % D == 0)));
        let mut inverted = 0;
        for a in Model::<D, G>::samples(-6 * Q - 1000, 6 * Q + 1000) {
            if let Some(inverse) = inverse_of(&a) {
                assert_eq!(model.multiply(&a, &Model::values(inverse, 1)), one);
                inverted += 1;
            }
        }
        assert!(inverted >= 3 && inverse_of(&one).is_some());
        for block in 0..32 * G {
            let mut singular = one.clone();
            singular[block * D] = Q * (block as i64 % 5 - 2);
            assert_eq!(inverse_of(&singular), None, "block {block}");
        }
    }

    fn packing_reduces_any_value(_model) {
        for values in Model::<D, G>::samples(-32767, 32767) {
            let rows = Model::<D, G>::rows(&values);
            let packed = agreed(|backend| {
                let mut packed = [0; 3].map(|_| vec![0; degree(D, G) / 2 * 3]);
                Spectrum(rows).pack(backend, &mut packed[0]);
                Spectrum(rows).pack_tripled(backend, &mut packed[1]);
                Product(rows).pack(backend, &mut packed[2]);
                packed
            });
            assert_eq!(packed, [1, 3, R].map(|scale| to_bits(Model::values(rows, scale).into_iter(), 12)));
        }
    }

    fn unpacking_finds_a_value_out_of_range_anywhere(_model) {
        let unpacked = |values: &[i64]| {
            let bytes = to_bits(values.iter().copied(), 12);
            agreed(|backend| {
                let mut output = Spectrum::<D, G>::zeroed();
                unpack(backend, &mut output, &bytes).to_bool().then_some(output.0)
            })
        };
        for values in Model::<D, G>::samples(0, Q - 1) {
            assert_eq!(unpacked(&values), Some(Model::rows(&values)));
        }
        for index in 0..degree(D, G) {
            let mut values = vec![Q - 1; degree(D, G)];
            values[index] = if index % 5 == 0 { 4095 } else { Q };
            assert_eq!(unpacked(&values), None, "value {index}");
        }
    }
}

#[test]
fn the_constants_are_the_specifications() {
    assert_eq!(layout::Q.wrapping_mul(Q_INVERSE), 1);
    assert_eq!(Model::<4, 6>::new().gammas[..4], [22, 3435, 1709, 1748]);
    assert_eq!(Model::<3, 9>::new().ntt(&Vec::from_iter(0..864))[..4], [220, 1858, 39, 184]);
}
