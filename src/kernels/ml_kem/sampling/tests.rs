//! The samplers against the standard's steps, bit by bit.

use core::array::from_fn;
use std::vec::Vec;

use super::*;
use crate::kernels::ml_kem::Q;
use crate::kernels::testing::{Inputs, agreed};

/// Checks SampleNTT on the stream of these 12-bit values, and returns the further blocks that it read.
fn further_blocks(mut value: impl FnMut(usize) -> i16) -> usize {
    let values = Vec::from_iter((0..20 * 112).map(&mut value));
    let triple = |pair: &[i16]| [pair[0] as u8, (pair[0] >> 8 | pair[1] << 4) as u8, (pair[1] >> 4) as u8];
    let bytes = Vec::from_iter(values.chunks(2).flat_map(triple));
    let (stream, rest) = bytes.split_first_chunk().unwrap();
    let (poly, read) = agreed(([0; N], 0), |backend, (poly, read)| {
        let further = |block: &mut Block| {
            *block = rest.as_chunks().0[*read];
            *read += 1;
        };
        uniform(backend, stream, further, poly);
    });
    assert_eq!(poly[..], Vec::from_iter(values.into_iter().filter(|&value| value < Q).take(N)));
    read
}

#[test]
fn exactly_the_values_below_q_are_kept_in_order() {
    let mut inputs = Inputs::new(203);
    for _ in 0..50 {
        further_blocks(|_| inputs.within(0..=4095) as i16);
        further_blocks(|_| Q - 2 + inputs.within(0..=2) as i16);
    }
    // Each pattern of eight verdicts picks its own shuffle.
    for pattern in 0..256 {
        further_blocks(|index| if index < 336 && pattern >> (index % 8) & 1 == 0 { Q } else { index as i16 });
    }
}

#[test]
fn an_unlucky_stream_is_read_as_far_as_it_takes() {
    for (rejected, blocks) in [(0, 0), (80, 0), (81, 1), (192, 1), (193, 2), (336, 3), (1000, 9)] {
        assert_eq!(further_blocks(|index| if index < rejected { 4095 } else { index as i16 }), blocks);
    }
}

#[test]
fn noise_is_the_difference_of_two_counts_of_bits() {
    let mut inputs = Inputs::new(8);
    for eta in [2, 3] {
        for bytes in [[0; 192], [0xff; 192], inputs.any(), inputs.any(), inputs.any()] {
            let ones = |start: usize| {
                (start..start + eta).map(|bit| i16::from(bytes[bit / 8] >> (bit % 8) & 1)).sum::<i16>()
            };
            let poly = agreed([0; N], |backend, poly| binomial(backend, eta, &bytes[..64 * eta], poly));
            assert_eq!(poly, from_fn(|index| ones(2 * index * eta) - ones((2 * index + 1) * eta)));
        }
    }
}
