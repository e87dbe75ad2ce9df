//! The three parameter sets, and the layout of their keys and ciphertexts.

use crate::kernels::packing::packed_len;
use crate::kernels::ring::{Narrow, Wide};

/// The moduli are q = 2^13 and p = 2^10.
pub(super) const Q_BITS: usize = 13;
pub(super) const P_BITS: usize = 10;

/// The bytes of one polynomial modulo q, and modulo p.
pub(super) const Q_LEN: usize = packed_len(Q_BITS);
pub(super) const P_LEN: usize = packed_len(P_BITS);

/// Room for the longest ciphertext.
pub(super) const MAX_CIPHERTEXT_LEN: usize = Saber::<4>::CIPHERTEXT_LEN;

/// The parameter set of rank `L`, with its multipliers.
pub(crate) struct Saber<const L: usize, Q = Wide, P = Narrow> {
    pub(crate) modulo_q: Q,
    /// Decryption needs only 10 bits of its product, which can be had for less.
    pub(crate) modulo_p: P,
}

impl<const L: usize, Q, P> Saber<L, Q, P> {
    /// The random bits behind each secret coefficient (μ).
    pub(super) const SECRET_BITS: usize = [10, 8, 6][L - 2];
    /// The bits kept of each coefficient that carries the message (ε_T).
    pub(super) const MESSAGE_BITS: usize = [3, 4, 6][L - 2];

    /// b ‖ ρ
    pub(super) const PUBLIC_LEN: usize = L * P_LEN + 32;
    /// s ‖ public key ‖ its hash ‖ z
    pub(super) const PRIVATE_LEN: usize = L * Q_LEN + Self::PUBLIC_LEN + 64;
    /// u ‖ c
    pub(super) const CIPHERTEXT_LEN: usize = L * P_LEN + packed_len(Self::MESSAGE_BITS);

    /// Returns the packed vector b and the seed ρ of the matrix.
    pub(super) fn split_public(public: &[u8]) -> (&[u8], &[u8]) {
        public.split_at(L * P_LEN)
    }

    pub(super) fn split_private(private: &[u8]) -> PrivateParts<'_> {
        let (secret, rest) = private.split_at(L * Q_LEN);
        let (public, rest) = rest.split_at(Self::PUBLIC_LEN);
        let (public_hash, rejection_key) = rest.split_at(32);
        PrivateParts { secret: secret.as_chunks().0, public, public_hash, rejection_key }
    }
}

pub(super) struct PrivateParts<'a> {
    pub(super) secret: &'a [[u8; Q_LEN]],
    pub(super) public: &'a [u8],
    pub(super) public_hash: &'a [u8],
    pub(super) rejection_key: &'a [u8],
}
