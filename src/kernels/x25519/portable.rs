//! The portable twin: `curve25519-dalek`.

use curve25519_dalek::MontgomeryPoint;

pub(super) fn base(scalar: &[u8; 32]) -> [u8; 32] {
    MontgomeryPoint::mul_base_clamped(*scalar).0
}

pub(super) fn shared(scalar: &[u8; 32], point: &[u8; 32]) -> [u8; 32] {
    MontgomeryPoint(*point).mul_clamped(*scalar).0
}
