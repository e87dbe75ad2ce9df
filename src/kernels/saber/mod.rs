//! Saber's sampler of secrets.

use super::Backend;
use super::packing::unpack;
use super::ring::Poly;

#[cfg(feature = "cli")]
pub(super) static WORKLOADS: &[super::workload::Workload] = &[super::workload::Workload {
    family: "saber",
    name: "binomial",
    run: |backend, measure| {
        use core::hint::black_box;
        let mut poly = [0; 256];
        measure(&mut || binomial(backend, 8, black_box(&[0x5a; 256]), black_box(&mut poly)));
    },
}];

/// Turns each `width` bits into a coefficient: the ones in their low half less those in their high half.
pub(crate) fn binomial(backend: Backend, width: usize, bytes: &[u8], poly: &mut Poly) {
    unpack(backend, width, bytes, poly);
    count(backend, width, poly);
}

vectorised! {
    /// Counting the zeros of the high half instead leaves one population count, which vectorises.
    fn count(width: usize, poly: &mut Poly) {
        let half = width as u16 >> 1;
        let high_half = ((1 << half) - 1) << half;
        for value in poly {
            *value = ((*value ^ high_half).count_ones() as u16).wrapping_sub(half);
        }
    }
}

#[cfg(test)]
mod tests {
    use core::array;

    use super::*;
    use crate::kernels::packing::{pack, packed_len};

    #[test]
    fn every_bit_pattern_gives_its_difference() {
        for (width, start) in [(6, 0), (8, 0), (10, 0), (10, 256), (10, 512), (10, 768)] {
            let patterns: Poly = array::from_fn(|n| start + n as u16);
            let mut bytes = vec![0; packed_len(width)];
            pack(Backend::PORTABLE, width, &patterns, &mut bytes);
            let expected = patterns.map(|pattern| {
                let ones = |from| (from..from + width / 2).map(|bit| (pattern >> bit) & 1).sum::<u16>();
                ones(0).wrapping_sub(ones(width / 2))
            });
            for backend in Backend::variants() {
                let mut poly = [0; 256];
                binomial(backend, width, &bytes, &mut poly);
                assert_eq!(poly, expected, "width {width} on {backend:?}");
            }
        }
    }
}
