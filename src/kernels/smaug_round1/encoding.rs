//! Polynomials modulo 2^10: the low bytes of four coefficients, then one byte with their top bits.

use crate::kernels::ring::Poly;

pub(crate) const ENCODED_LEN: usize = 320;

/// Writes each coefficient modulo 2^10.
pub(crate) fn encode(poly: &Poly, bytes: &mut [u8; ENCODED_LEN]) {
    for (group, [lows @ .., tops]) in poly.as_chunks::<4>().0.iter().zip(bytes.as_chunks_mut::<5>().0) {
        *lows = group.map(|value| value as u8);
        *tops = (0..4).fold(0, |tops, j| tops | ((group[j] >> 8) as u8 & 3) << (2 * j));
    }
}

/// The inverse of [`encode`]. It accepts any bytes.
pub(crate) fn decode(bytes: &[u8; ENCODED_LEN], poly: &mut Poly) {
    // The four coefficients of a group are built side by side, in the 16-bit lanes of one word.
    const TOPS_TO_LANES: u64 = 1 << 8 | 1 << (24 - 2) | 1 << (40 - 4) | 1 << (56 - 6);
    for (group, &[lows @ .., tops]) in poly.as_chunks_mut::<4>().0.iter_mut().zip(bytes.as_chunks::<5>().0) {
        let lows = u64::from(u32::from_le_bytes(lows));
        let pairs = (lows | lows << 16) & 0x0000_ffff_0000_ffff;
        let lows = (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff;
        let lanes = lows | u64::from(tops).wrapping_mul(TOPS_TO_LANES) & 0x0300_0300_0300_0300;
        *group = bytemuck::cast::<_, [u16; 4]>(lanes.to_le_bytes()).map(u16::from_le);
    }
}
