//! The bindings of `sampling.s`.

use super::{Candidates, SPREAD, Stream};
use crate::kernels::backend::Neon;
use crate::kernels::ml_kem::Poly;
use crate::kernels::shuffles::SHUFFLES;

assemble!("aarch64/ml_kem/sampling.s");

#[repr(C)]
struct Constants {
    /// Spreads the 12 bytes that start a vector.
    early: [u8; 16],
    /// Spreads those that end one.
    late: [u8; 16],
    /// Every other value starts in the middle of a byte.
    shifts: [i16; 8],
    /// 2^(8+i) + 2: those of the kept values add up to their shuffle's number and their length in bytes.
    weights: [u16; 8],
}

static CONSTANTS: Constants = Constants {
    early: SPREAD,
    late: (u128::from_le_bytes(SPREAD) + u128::from_le_bytes([4; 16])).to_le_bytes(),
    shifts: [0, -4, 0, -4, 0, -4, 0, -4],
    weights: [0x0102, 0x0202, 0x0402, 0x0802, 0x1002, 0x2002, 0x4002, 0x8002],
};

routines! {
    variable_time fn ml_kem_keep_residues(
        residues: &mut Candidates,
        stream: &Stream,
        shuffles: &[[u8; 16]; 256],
        constants: &Constants,
    ) -> usize;
    fn ml_kem_count_bits(poly: &mut Poly, eta: usize);
    fn ml_kem_count_nibbles(poly: &mut Poly, stream: &[u8; 128]);
}

pub(super) fn keep_residues(_: Neon, stream: &Stream, residues: &mut Candidates) -> usize {
    // SAFETY: the token shows that this CPU has NEON, and these weights keep all addresses in bounds.
    unsafe { ml_kem_keep_residues(residues, stream, &SHUFFLES, &CONSTANTS) }
}

pub(super) fn count_nibbles(_: Neon, bytes: &[u8; 128], poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_count_nibbles(poly, bytes) }
}

pub(super) fn count_bits(_: Neon, poly: &mut Poly, eta: usize) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_count_bits(poly, eta) }
}
