//! A parameter set, and the layout of its keys.

use core::array::from_fn;

use super::message::Encoding;
use crate::kernels::packing::packed_len;

/// The length of every seed and hash.
pub(super) const SEED_LEN: usize = 32;

/// A secret coefficient s is stored as 1 - s, in this many bits.
pub(super) const SECRET_BITS: usize = 2;

/// The longest ciphertext, which is that of mode 5.
pub(super) const MAX_CIPHERTEXT_LEN: usize = super::MODE_5.ciphertext_bytes();

/// A parameter set of rank `K`.
pub(super) struct Parameters<const K: usize> {
    /// log q: the width of the matrix and the public key.
    pub(super) key_bits: usize,
    /// log p: the width of the ciphertext's vector u.
    pub(super) u_bits: usize,
    /// log p': the width of the ciphertext's polynomial v.
    pub(super) v_bits: usize,
    /// The nonzero coefficients in each secret polynomial.
    pub(super) weight: usize,
    /// The random bits behind each coefficient of the ephemeral vector r.
    pub(super) ephemeral_bits: usize,
    pub(super) encoding: Encoding,
}

/// The fields of a private key, in order.
pub(super) struct PrivateParts<'a> {
    pub(super) secret: &'a [u8],
    /// z, from which the secret of a rejected ciphertext is derived.
    pub(super) rejection_seed: &'a [u8],
    pub(super) public: &'a [u8],
}

impl<const K: usize> Parameters<K> {
    pub(super) const SECRET_LEN: usize = K * packed_len(SECRET_BITS);

    /// The seed of the matrix, then the vector b.
    pub(super) const fn public_len(&self) -> usize {
        SEED_LEN + K * packed_len(self.key_bits)
    }

    pub(super) const fn private_len(&self) -> usize {
        Self::SECRET_LEN + SEED_LEN + self.public_len()
    }

    /// The vector u, then the polynomial v.
    pub(super) const fn ciphertext_bytes(&self) -> usize {
        K * packed_len(self.u_bits) + packed_len(self.v_bits)
    }

    pub(super) fn split_private(private: &[u8]) -> PrivateParts<'_> {
        let (secret, rest) = private.split_at(Self::SECRET_LEN);
        let (rejection_seed, public) = rest.split_at(SEED_LEN);
        PrivateParts { secret, rejection_seed, public }
    }
}

/// The first `K` packed polynomials of `bytes`.
pub(super) fn polynomials<const K: usize>(width: usize, bytes: &[u8]) -> [&[u8]; K] {
    from_fn(|index| &bytes[index * packed_len(width)..][..packed_len(width)])
}

/// Polynomial number `index` of a packed vector.
pub(super) fn polynomial_mut(width: usize, bytes: &mut [u8], index: usize) -> &mut [u8] {
    &mut bytes[index * packed_len(width)..][..packed_len(width)]
}
