//! The three parameter sets, and the layout of their keys and ciphertexts.

use crate::kernels::packing::packed_len;
use crate::kernels::ring::Narrow;
use crate::kernels::smaug_round1::ENCODED_LEN;

/// The moduli are q = 2^10 and p = 2^8.
pub(super) const Q_BITS: usize = 10;
pub(super) const P_BITS: usize = 8;

/// The bytes of one polynomial modulo p.
pub(super) const P_LEN: usize = packed_len(P_BITS);

/// Room for the longest ciphertext, and for the longest list of positions.
pub(super) const MAX_CIPHERTEXT_LEN: usize = Round1::<5>::CIPHERTEXT_LEN;
pub(super) const MAX_WEIGHT: usize = Round1::<2>::SECRET_WEIGHT;

/// The encoded entries of the public matrix, row by row.
pub(super) type Matrix<const K: usize> = [[[u8; ENCODED_LEN]; K]; K];

/// The parameter set of rank `K`, with its multiplier.
pub(crate) struct Round1<const K: usize, M = Narrow> {
    pub(crate) multiplier: M,
}

impl<const K: usize, M> Round1<K, M> {
    const SET: usize = match K {
        2 => 0,
        3 => 1,
        5 => 2,
        _ => panic!("the ranks are 2, 3 and 5"),
    };

    /// The nonzero terms in each polynomial of the secret, and of the ephemeral vector.
    pub(crate) const SECRET_WEIGHT: usize = [70, 50, 29][Self::SET];
    pub(super) const EPHEMERAL_WEIGHT: usize = [66, 49, 28][Self::SET];

    /// The blocks that sampling a sparse polynomial always uses, so that its time tells nothing.
    /// They fall short with a probability below 2^-158.
    pub(super) const SPARSE_BLOCKS: usize = [8, 6, 4][Self::SET];

    /// ρ ‖ b
    pub(super) const PUBLIC_LEN: usize = 32 + K * ENCODED_LEN;
    /// The submission's secret key: the lists of positions ‖ their counts of +1 ‖ z.
    pub(super) const SECRET_KEY_LEN: usize = K * Self::SECRET_WEIGHT + K + 32;
    /// Decapsulation needs the public key and cannot rebuild it, so it follows the secret key.
    pub(super) const PRIVATE_LEN: usize = Self::SECRET_KEY_LEN + Self::PUBLIC_LEN;
    /// u ‖ v
    pub(super) const CIPHERTEXT_LEN: usize = (K + 1) * P_LEN;

    /// Returns the seed ρ of the matrix, and the encoded vector b.
    pub(super) fn split_public(public: &[u8]) -> (&[u8], &[[u8; ENCODED_LEN]]) {
        let (rho, b) = public.split_at(32);
        (rho, b.as_chunks().0)
    }

    pub(super) fn split_private(private: &[u8]) -> PrivateParts<'_, K> {
        let (lists, rest) = private.split_at(K * Self::SECRET_WEIGHT);
        let (plus_counts, rest) = rest.split_at(K);
        let (rejection_key, public) = rest.split_at(32);
        let lists = core::array::from_fn(|j| &lists[j * Self::SECRET_WEIGHT..][..Self::SECRET_WEIGHT]);
        PrivateParts { lists, plus_counts, rejection_key, public }
    }
}

pub(super) struct PrivateParts<'a, const K: usize> {
    pub(super) lists: [&'a [u8]; K],
    pub(super) plus_counts: &'a [u8],
    pub(super) rejection_key: &'a [u8],
    pub(super) public: &'a [u8],
}
