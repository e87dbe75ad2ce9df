//! Polynomials as bytes, whole or compressed (FIPS 203, section 4.2.1).

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use bytemuck::{cast_mut, cast_ref};

use super::{N, Poly, Q};
use crate::kernels::Backend;
use crate::kernels::packing::{pack, unpack};

/// A whole polynomial, in 12 bits to a coefficient.
pub(crate) type Encoded = [u8; 12 * N / 8];

/// For each width up to 11, 2^(15 + width) / q, rounded.
static SCALES: [i16; 12] = {
    let (mut scales, mut width) = ([0; 12], 0);
    while width < scales.len() {
        scales[width] = (((1 << (15 + width)) + Q as i32 / 2) / Q as i32) as i16;
        width += 1;
    }
    scales
};

/// ByteEncode_12 of any coefficients, which it may overwrite.
pub(crate) fn encode(backend: Backend, poly: &mut Poly, bytes: &mut Encoded) {
    dispatch!(backend, {
        Neon(cpu) => return neon::encode(cpu, poly, bytes),
        // SAFETY: `cpu` shows that this CPU has AVX2.
        Avx2(cpu) => unsafe { avx2::reduce(cpu, poly) },
        _ => portable::reduce(poly),
    });
    pack(backend, 12, cast_ref::<_, [u16; N]>(poly), bytes);
}

/// ByteDecode_12, but for its reduction: coefficients are below 2^12.
pub(crate) fn decode(backend: Backend, bytes: &Encoded, poly: &mut Poly) {
    dispatch!(backend, {
        Neon(cpu) => neon::decode(cpu, bytes, poly),
        _ => unpack(backend, 12, bytes, cast_mut::<_, [u16; N]>(poly)),
    });
}

/// ByteEncode of Compress, to a `width` of 1 to 11 bits. It takes any coefficients, and overwrites them.
pub(crate) fn compress(backend: Backend, width: usize, poly: &mut Poly, bytes: &mut [u8]) {
    dispatch!(backend, compress(poly, width, SCALES[width]));
    pack(backend, width, cast_ref::<_, [u16; N]>(poly), bytes);
}

/// Decompress of ByteDecode, from a `width` of 1 to 11 bits. Coefficients are in [0, q).
pub(crate) fn decompress(backend: Backend, width: usize, bytes: &[u8], poly: &mut Poly) {
    unpack(backend, width, bytes, cast_mut::<_, [u16; N]>(poly));
    dispatch!(backend, decompress(poly, width));
}
