//! Each sampler against its definition, written with branches and tables.

use core::array::from_fn;

use super::*;
use crate::kernels::Backend;
use crate::kernels::packing::{pack, packed_len};
use crate::kernels::ring::Poly;
use crate::kernels::testing::Inputs;

#[test]
fn noise_is_right_for_every_ten_bits_in_every_position() {
    for start in 0..1024 {
        let codes: Poly = from_fn(|n| ((start + 37 * n) % 1024) as u16);
        let bytes =
            from_fn(|at| (0..8).map(|n| ((codes[at / 10 * 8 + n] >> (at % 10)) as u8 & 1) << n).sum());
        let expected = codes.map(|code| {
            let magnitude: u16 = match code % 512 {
                0..=190 => 0,
                191..=437 => 1,
                438..=504 => 2,
                _ => 3,
            };
            if code < 512 { magnitude } else { magnitude.wrapping_neg() }
        });
        for backend in Backend::variants() {
            let mut poly = [0; 256];
            noise(backend, &bytes, &mut poly);
            assert_eq!(poly, expected, "{backend:?}");
        }
    }
}

#[test]
fn ephemeral_coefficients_follow_their_tables() {
    let tables: [&[i16]; 3] =
        [&[0, 1, -1, 0], &[0, 0, 0, 1, 0, 0, 0, -1], &[0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, -1, -1, -1]];
    let fields: Poly = Inputs::new(1).any();
    for (width, table) in (2..).zip(tables) {
        for backend in Backend::variants() {
            let (mut bytes, mut poly) = (vec![0; packed_len(width)], [0; 256]);
            pack(backend, width, &fields, &mut bytes);
            ephemeral(backend, width, &bytes, &mut poly);
            assert_eq!(
                poly,
                fields.map(|field| table[usize::from(field) % table.len()] as u16),
                "{backend:?}"
            );
        }
    }
}

fn defined_fixed_weight(bytes: &[u8; FIXED_WEIGHT_BYTES], weight: usize) -> Option<Poly> {
    let word = |index: usize| usize::from(bytes[2 * index]) + 256 * usize::from(bytes[2 * index + 1]);
    let (mut spares, mut zeros, mut poly) = (256..308, 256 - weight, [0; 256]);
    for (n, value) in poly.iter_mut().enumerate() {
        let left = 256 - n;
        let good = [n].into_iter().chain(&mut spares).map(word).find(|y| y * left % 65536 >= 65536 % left)?;
        if good * left / 65536 < zeros {
            zeros -= 1;
        } else {
            *value =
                if (bytes[616 + 16 * (n / 128) + n % 16] >> (n / 16 % 8)) & 1 == 1 { 1 } else { u16::MAX };
        }
    }
    Some(poly)
}

#[test]
fn fixed_weight_takes_spares_in_order_until_they_run_out() {
    let mut inputs = Inputs::new(2);
    let mut outcomes = [0; 2];
    // A word of zero is rejected unless the number of positions left is a power of two.
    for zero_words in 0..80 {
        let mut bytes: [u8; FIXED_WEIGHT_BYTES] = inputs.any();
        for _ in 0..zero_words {
            bytes[2 * inputs.within(0..=307) as usize..][..2].fill(0);
        }
        for (weight, backend) in
            [70, 87, 88].into_iter().flat_map(|weight| Backend::variants().map(move |each| (weight, each)))
        {
            let mut poly = [0; 256];
            let found = fixed_weight(backend, &bytes, weight, &mut poly).then_some(poly);
            assert_eq!(found, defined_fixed_weight(&bytes, weight), "{backend:?}");
            assert!(found.is_none_or(|poly| poly.iter().filter(|&&value| value != 0).count() == weight));
            outcomes[usize::from(found.is_some())] += 1;
        }
    }
    assert!(!outcomes.contains(&0), "both success and failure must be reached");
}
