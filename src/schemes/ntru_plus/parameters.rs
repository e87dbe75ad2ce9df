//! The parameter sets, and buffers that fit the largest.

use crate::kernels::secret::Wiped;

/// The set whose transform has 32·`G` blocks of `D` values.
pub(super) struct NtruPlus<const D: usize, const G: usize>;

impl<const D: usize, const G: usize> NtruPlus<D, G> {
    const DEGREE: usize = 32 * G * D;
    pub(super) const MESSAGE_LEN: usize = Self::DEGREE / 8;
    /// The bytes that stand for a small polynomial.
    pub(super) const SIGNS_LEN: usize = Self::DEGREE / 4;
    /// The length of a public key and of a ciphertext.
    pub(super) const PACKED_LEN: usize = Self::DEGREE / 2 * 3;
    pub(super) const PRIVATE_LEN: usize = 2 * Self::PACKED_LEN + 32;

    /// A private key's packed f̂, its packed û, and φ.
    pub(super) fn split(private: &[u8]) -> [&[u8]; 3] {
        let (f, rest) = private.split_at(Self::PACKED_LEN);
        let (u, phi) = rest.split_at(Self::PACKED_LEN);
        [f, u, phi]
    }
}

type Largest = NtruPlus<4, 9>;

pub(super) type Message = Wiped<[u8; Largest::MESSAGE_LEN]>;
pub(super) type Signs = Wiped<[u8; Largest::SIGNS_LEN]>;
pub(super) type Packed = Wiped<[u8; Largest::PACKED_LEN]>;
