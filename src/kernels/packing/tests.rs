use alloc::vec;

use super::*;
use crate::kernels::testing::Inputs;

#[test]
fn every_width_matches_the_definition_bit_by_bit() {
    let mut inputs = Inputs::new(1);
    for (width, backend) in (1..=13).flat_map(|width| Backend::variants().map(move |each| (width, each))) {
        for shift in 0..=16 - width {
            for (poly, offset) in [([0; 256], 0), ([u16::MAX; 256], 0), (inputs.any(), inputs.any())] {
                let rounded = poly.map(|value| (value.wrapping_add(offset) >> shift) % (1 << width));
                let mut expected = vec![0; packed_len(width)];
                for bit in 0..256 * width {
                    expected[bit / 8] |= ((rounded[bit / width] >> (bit % width)) as u8 & 1) << (bit % 8);
                }

                let (mut bytes, mut unpacked) = (vec![0xa5; packed_len(width)], inputs.any());
                pack_rounded(backend, width, &poly, offset, shift, &mut bytes);
                assert_eq!(bytes, expected, "width {width}, shift {shift} on {backend:?}");
                unpack(backend, width, &expected, &mut unpacked);
                assert_eq!(unpacked, rounded, "width {width} on {backend:?}");
            }
        }
    }
}
