//! The portable twin: `curve25519-dalek`.

use curve25519_dalek::MontgomeryPoint;
use zeroize::Zeroizing;

pub(super) fn base(scalar: &[u8; 32], public: &mut [u8; 32]) {
    *public = MontgomeryPoint::mul_base_clamped(*scalar).0;
}

pub(super) fn shared(scalar: &[u8; 32], point: &[u8; 32], secret: &mut [u8; 32]) {
    *secret = *Zeroizing::new(MontgomeryPoint(*point).mul_clamped(*scalar).0);
}
