//! Polynomials in (−γ1, γ1], which are stored as γ1 − x in `width` = log2(2γ1) bits: 18 or 20.

use super::Poly;
use super::wide::{self, Layout};
use crate::kernels::Backend;
use crate::kernels::packing::packed_len;

/// BitUnpack (algorithm 19). It accepts any bytes.
pub(crate) fn unpack(backend: Backend, poly: &mut Poly, width: usize, bytes: &[u8]) {
    static LAYOUTS: [Layout; 2] = [Layout::new(18, 18), Layout::new(20, 20)];
    wide::unpack_from_half(backend, poly, &LAYOUTS[usize::from(width == 20)], bytes);
}

/// BitPack (algorithm 17).
pub(crate) fn pack(bytes: &mut [u8], width: usize, poly: &Poly) {
    assert!(bytes.len() == packed_len(width));
    match width {
        18 => pack_quartets::<9>(bytes, poly),
        _ => pack_quartets::<10>(bytes, poly),
    }
}

/// Four coefficients fill `LEN` bytes.
fn pack_quartets<const LEN: usize>(bytes: &mut [u8], poly: &Poly) {
    let width = 2 * LEN;
    for (bytes, quartet) in bytes.as_chunks_mut::<LEN>().0.iter_mut().zip(poly.as_chunks::<4>().0) {
        let field = |x: &i32| u128::from(((1 << (width - 1)) - x) as u32);
        let bits = quartet.iter().rev().fold(0, |bits, x| bits << width | field(x));
        bytes.copy_from_slice(&bits.to_le_bytes()[..LEN]);
    }
}
