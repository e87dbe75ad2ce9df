use alloc::vec;

use super::*;
use crate::kernels::testing::Inputs;

#[test]
fn every_width_and_degree_matches_the_definition_bit_by_bit() {
    check_every_width::<32>();
    check_every_width::<256>();
    check_every_width::<864>();
}

fn check_every_width<const N: usize>() {
    let mut inputs = Inputs::new(1);
    for (width, backend) in (1..=13).flat_map(|width| Backend::variants().map(move |each| (width, each))) {
        for shift in 0..=16 - width {
            for (poly, offset) in [([0; N], 0), ([u16::MAX; N], 0), (inputs.any(), inputs.any())] {
                let rounded = poly.map(|value| (value.wrapping_add(offset) >> shift) % (1 << width));
                let mut expected = vec![0; N / 8 * width];
                for bit in 0..N * width {
                    expected[bit / 8] |= ((rounded[bit / width] >> (bit % width)) as u8 & 1) << (bit % 8);
                }

                let (mut bytes, mut unpacked) = (vec![0xa5; N / 8 * width], inputs.any::<[u16; N]>());
                pack_rounded(backend, width, &poly, offset, shift, &mut bytes);
                assert_eq!(bytes, expected, "width {width}, shift {shift} on {backend:?}");
                unpack(backend, width, &expected, &mut unpacked);
                assert_eq!(unpacked, rounded, "width {width} on {backend:?}");
            }
        }
    }
}
