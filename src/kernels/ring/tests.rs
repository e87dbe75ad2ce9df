use alloc::vec::Vec;
use core::array::from_fn;

use super::*;
use crate::kernels::packing::pack;
use crate::kernels::testing::Inputs;

fn schoolbook(row: &[Poly], vector: &[Poly]) -> Poly {
    let mut sum = [0u16; 256];
    for (a, b) in row.iter().zip(vector) {
        let extended = [b.map(u16::wrapping_neg), *b];
        for (i, factor) in a.iter().enumerate() {
            for (sum, term) in sum.iter_mut().zip(&extended.as_flattened()[256 - i..]) {
                *sum = sum.wrapping_add(factor.wrapping_mul(*term));
            }
        }
    }
    sum
}

fn low_bits(poly: Poly, bits: usize) -> Poly {
    poly.map(|value| value % (1 << bits))
}

/// Random factors, then each pair of the constants at which lanes wrap.
fn factors<const K: usize>() -> Vec<([Poly; K], [Poly; K])> {
    let mut inputs = Inputs::new(K as u64);
    let extremes = [1, 0x7fff, 0x8000, 0xffff].map(|value| [[value; 256]; K]);
    let mut factors = Vec::from_iter((0..4).map(|_| (inputs.any(), inputs.any())));
    factors.extend(extremes.iter().flat_map(|row| extremes.map(|vector| (*row, vector))));
    factors
}

fn check<M: Evaluation, const K: usize>(bits: usize) {
    for (row, vector) in factors::<K>() {
        let expected = schoolbook(&row, &vector);
        for backend in Backend::variants() {
            let (mut multiplier, mut product) = (SpectralVector::<M, K>::new(backend), [0; 256]);
            vector.iter().enumerate().for_each(|(index, poly)| multiplier.set(index, poly));
            multiplier.dot(&row, &mut product);
            assert_eq!(product, low_bits(expected, bits), "rank {K} on {backend:?}");

            for width in PACKED_WIDTHS {
                let mut packed = [[0; packed_len(13)]; K];
                for (poly, bytes) in row.iter().zip(&mut packed) {
                    pack(backend, width, poly, &mut bytes[..packed_len(width)]);
                }
                multiplier.dot_packed(width, from_fn(|index| &packed[index][..]), &mut product);
                let bits = bits.min(width);
                assert_eq!(low_bits(product, bits), low_bits(expected, bits), "width {width} on {backend:?}");
            }
        }
    }
}

#[test]
fn narrow_products_equal_schoolbook_modulo_2048() {
    check::<Narrow, 1>(11);
    check::<Narrow, 2>(11);
    check::<Narrow, 5>(11);
}

#[test]
fn wide_products_equal_schoolbook_modulo_8192() {
    check::<Wide, 1>(13);
    check::<Wide, 4>(13);
}
