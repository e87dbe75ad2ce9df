//! Each kernel against its definition, written with branches and indexing.

use core::array;
use std::vec::Vec;

use bytemuck::Zeroable;

use super::*;
use crate::kernels::testing::Inputs;

const MINUS_ONE: u16 = u16::MAX;

#[test]
fn encoding_keeps_low_bytes_apart_from_top_bits() {
    let poly: Poly = Inputs::new(1).any();
    let (mut bytes, mut decoded) = ([0; ENCODED_LEN], [0; 256]);
    encode(&poly, &mut bytes);
    for (n, value) in poly.iter().enumerate() {
        let (group, j) = (&bytes[n / 4 * 5..], n % 4);
        assert_eq!(u16::from(group[j]) + 256 * u16::from(group[4] >> (2 * j) & 3), value % 1024);
    }
    decode(&bytes, &mut decoded);
    assert_eq!(decoded, poly.map(|value| value % 1024));
}

#[test]
fn noise_follows_its_thresholds_for_all_ten_bit_inputs() {
    for start in [0, 256, 512, 768] {
        let mut bytes = [0; NOISE_LEN];
        for (n, j) in (0..256).flat_map(|n| (0..10).map(move |j| (n, j))) {
            let bit = 640 * (n / 64) + 64 * j + n % 64;
            bytes[bit / 8] |= (((start + n) >> j & 1) as u8) << (bit % 8);
        }
        let expected: Poly = array::from_fn(|n| {
            let magnitude = [191, 438, 505].iter().filter(|t| **t <= (start + n) % 512).count() as u16;
            if start >= 512 { magnitude.wrapping_neg() } else { magnitude }
        });
        for backend in Backend::variants() {
            let mut poly = [0; 256];
            noise(backend, &bytes, &mut poly);
            assert_eq!(poly, expected, "{backend:?}");
        }
    }
}

fn assert_coefficients(ternary: &Ternary, expected: &Poly) {
    for backend in Backend::variants() {
        let mut poly = [0; 256];
        ternary.write_coefficients(backend, &mut poly);
        assert_eq!(&poly, expected, "{backend:?}");
    }
}

#[test]
fn the_first_distinct_candidates_win() {
    let mut inputs = Inputs::new(2);
    for weight in 1..=70 {
        let (mut ternary, mut expected, mut taken) = (Ternary::zeroed(), [0; 256], 0);
        for _ in 0..5 {
            let words: [u64; 4] = inputs.any();
            ternary.offer_block(&bytemuck::cast(words.map(u64::to_le_bytes)), weight);
            for candidate in words.iter().flat_map(|word| (0..6).map(move |j| (word >> (10 * j)) % 1024)) {
                let coefficient = &mut expected[candidate as usize % 256];
                if *coefficient == 0 && taken < weight {
                    *coefficient = if candidate >= 512 { 1 } else { MINUS_ONE };
                    taken += 1;
                }
            }
            assert_eq!(ternary.has_weight(weight).to_bool(), taken == weight);
        }
        assert_coefficients(&ternary, &expected);
    }
}

#[test]
fn lists_round_trip_at_the_ends_of_the_range() {
    let (lowest, highest): (Vec<u8>, Vec<u8>) = ((0..70).collect(), (186..=255).collect());
    let cases: [(&[u8], &[u8]); 6] = [
        (&lowest, &[]),
        (&[], &lowest),
        (&highest, &[]),
        (&[], &highest),
        (&[0, 63, 64], &[128, 255]),
        (&[255], &[0]),
    ];
    for (plus, minus) in cases {
        let list: Vec<u8> = plus.iter().chain(minus.iter().rev()).copied().collect();
        let mut ternary = Ternary::zeroed();
        ternary.offer_list(&list, plus.len() as u8);

        let mut expected = [0; 256];
        plus.iter().for_each(|&position| expected[usize::from(position)] = 1);
        minus.iter().for_each(|&position| expected[usize::from(position)] = MINUS_ONE);
        assert_coefficients(&ternary, &expected);

        let mut written = vec![0; list.len()];
        assert_eq!(usize::from(ternary.write_list(&mut written)), plus.len());
        assert_eq!(written, list);
    }
}
