//! Every input of each routine, against the standard's formulas.

use core::array::from_fn;

use super::*;
use crate::kernels::ml_kem::testing::residue;
use crate::kernels::testing::agreed;

/// Every 16-bit value.
fn all_values() -> impl Iterator<Item = Poly> {
    (0..256).map(|high| from_fn(|low| (high << 8 | low) as i16))
}

fn rounded(numerator: i64, denominator: i64) -> i64 {
    (2 * numerator + denominator) / (2 * denominator)
}

#[test]
fn every_value_is_encoded_as_its_residue() {
    for poly in all_values() {
        let bytes = agreed([0; 384], |backend, bytes| encode(backend, &mut { poly }, bytes));
        let decoded = agreed([0; N], |backend, poly| decode(backend, &bytes, poly));
        assert_eq!(decoded.map(i64::from), poly.map(residue));
    }
}

#[test]
fn values_of_q_or_more_are_decoded_as_they_are() {
    assert_eq!(agreed([0; N], |backend, poly| decode(backend, &[0xff; 384], poly)), [4095; N]);
}

#[test]
fn every_value_is_compressed_and_decompressed_exactly() {
    for width in [1, 4, 5, 10, 11] {
        for poly in all_values() {
            let restored = agreed(poly, |backend, poly| {
                let mut bytes = vec![0; 32 * width];
                compress(backend, width, poly, &mut bytes);
                decompress(backend, width, &bytes, poly);
            });
            // Decompression is one to one, so this pins the compressed value too.
            let compressed = poly.map(|x| rounded(residue(x) << width, Q.into()) % (1 << width));
            assert_eq!(restored.map(i64::from), compressed.map(|y| rounded(y * i64::from(Q), 1 << width)));
        }
    }
}
