//! The products in NEON assembly.

use bytemuck::cast_slice;

use super::lanes::{FIFTEENTH, NINTH, THIRD};
use super::{Block, Evaluation, Multiplicand, Poly, Scratch};
use crate::kernels::backend::Neon;
use crate::kernels::packing::packed_len;

assemble!(
    "aarch64/ring/begin.s",
    "aarch64/ring/columns.s",
    "aarch64/ring/nussbaumer.s",
    "aarch64/ring/toom.s",
    "aarch64/ring/pointwise.s",
    "aarch64/ring/end.s",
);

routines! {
    fn ring_columns_8(rows: &[u8; packed_len(8)], columns: &mut Poly);
    fn ring_columns_9(rows: &[u8; packed_len(9)], columns: &mut Poly);
    fn ring_columns_10(rows: &[u8; packed_len(10)], columns: &mut Poly);
    fn ring_columns_11(rows: &[u8; packed_len(11)], columns: &mut Poly);
    fn ring_columns_13(rows: &[u8; packed_len(13)], columns: &mut Poly);
    fn ring_columns_16(rows: &Poly, columns: &mut Poly);
    fn ring_nussbaumer_forward(scratch: &mut Scratch, spectrum: &mut [Block; 6]);
    fn ring_nussbaumer_inverse(scratch: &mut Scratch, spectrum: &[Block; 6]);
    fn ring_toom_forward(scratch: &mut Scratch, spectrum: &mut [Block; 12]);
    fn ring_toom_inverse(scratch: &mut Scratch, spectrum: &[Block; 12], constants: &[u16; 8]);
    fn ring_pointwise(row: &[Block], vector: &[Block], sum: &mut [Block], bytes: usize, count: usize);
}

/// The routines of one method. They need NEON, and keep the coefficients in R at the start of the scratch.
pub(crate) struct Transforms<Spectrum> {
    forward: unsafe fn(&mut Scratch, &mut Spectrum),
    inverse: unsafe fn(&mut Scratch, &Spectrum),
}

pub(super) const NUSSBAUMER: Transforms<[Block; 6]> =
    Transforms { forward: ring_nussbaumer_forward, inverse: ring_nussbaumer_inverse };

pub(super) const TOOM: Transforms<[Block; 12]> = Transforms {
    forward: ring_toom_forward,
    // SAFETY: whoever calls the field vouches for NEON.
    inverse: |scratch, sum| unsafe {
        ring_toom_inverse(scratch, sum, &[THIRD, NINTH, FIFTEENTH, 65, 20, 128, 12, 0])
    },
};

pub(super) fn forward<M: Evaluation>(
    _: Neon,
    source: Multiplicand<'_>,
    scratch: &mut Scratch,
    spectrum: &mut M::Spectrum,
) {
    let columns = coefficients(scratch);
    // SAFETY: the first argument shows that the CPU has NEON, and every size is in a type.
    unsafe {
        match source {
            Multiplicand::Plain(poly) => ring_columns_16(poly, columns),
            Multiplicand::Packed(8, bytes) => ring_columns_8(sized(bytes), columns),
            Multiplicand::Packed(9, bytes) => ring_columns_9(sized(bytes), columns),
            Multiplicand::Packed(10, bytes) => ring_columns_10(sized(bytes), columns),
            Multiplicand::Packed(11, bytes) => ring_columns_11(sized(bytes), columns),
            Multiplicand::Packed(_, bytes) => ring_columns_13(sized(bytes), columns),
        }
        (M::NEON.forward)(scratch, spectrum);
    }
}

pub(super) fn multiply<M: Evaluation>(
    _: Neon,
    row: &[M::Spectrum],
    vector: &[M::Spectrum],
    sum: &mut M::Spectrum,
) {
    assert!(!row.is_empty() && row.len() == vector.len());
    // SAFETY: the first argument shows that the CPU has NEON. `sum` is one spectrum, and the other
    // two have `row.len()` of them.
    unsafe {
        ring_pointwise(cast_slice(row), cast_slice(vector), sum.as_mut(), size_of::<M::Spectrum>(), row.len())
    }
}

pub(super) fn inverse<M: Evaluation>(_: Neon, sum: &M::Spectrum, scratch: &mut Scratch, product: &mut Poly) {
    // SAFETY: the first argument shows that the CPU has NEON, and every size is in a type.
    unsafe {
        (M::NEON.inverse)(scratch, sum);
        ring_columns_16(coefficients(scratch), product);
    }
}

fn coefficients(scratch: &mut Scratch) -> &mut Poly {
    &mut bytemuck::cast_mut::<Scratch, [Poly; 4]>(scratch)[0]
}

fn sized<const LEN: usize>(bytes: &[u8]) -> &[u8; LEN] {
    bytes.try_into().expect("a source has the bytes of one polynomial")
}
