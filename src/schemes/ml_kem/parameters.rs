//! The parameter sets of FIPS 203, table 2, and the layout of their keys.

use core::ops::Range;

use crate::kernels::ml_kem::encoding::Encoded;

/// The width of the noise that is added to a ciphertext.
pub(super) const ETA_2: usize = 2;
pub(super) const MAX_CIPHERTEXT_LEN: usize = 1568;

/// A set whose vectors have `K` polynomials.
pub(in crate::schemes) struct Parameters<const K: usize> {
    /// The width of the secret vectors, and of the key's noise.
    pub(super) eta_1: usize,
    /// The bits that a ciphertext keeps of each coefficient of u.
    pub(super) d_u: usize,
    /// Likewise of v.
    pub(super) d_v: usize,
}

pub(super) static SET_512: Parameters<2> = Parameters { eta_1: 3, d_u: 10, d_v: 4 };
pub(in crate::schemes) static SET_768: Parameters<3> = Parameters { eta_1: 2, d_u: 10, d_v: 4 };
pub(super) static SET_1024: Parameters<4> = Parameters { eta_1: 2, d_u: 11, d_v: 5 };

impl<const K: usize> Parameters<K> {
    const VECTOR_LEN: usize = K * size_of::<Encoded>();
    /// ek = t ‖ ρ.
    pub(in crate::schemes) const PUBLIC_LEN: usize = Self::VECTOR_LEN + 32;
    /// dk = s ‖ ek ‖ H(ek) ‖ z.
    pub(in crate::schemes) const EXPANDED_LEN: usize = Self::VECTOR_LEN + Self::PUBLIC_LEN + 64;

    /// The bytes of one polynomial of u.
    pub(super) const fn u_len(&self) -> usize {
        32 * self.d_u
    }

    pub(in crate::schemes) const fn ciphertext_bytes(&self) -> usize {
        K * self.u_len() + 32 * self.d_v
    }

    /// The seed of the matrix.
    pub(super) fn rho(ek: &[u8]) -> &[u8] {
        &ek[Self::VECTOR_LEN..]
    }

    /// s, ek, H(ek) and z.
    pub(super) fn split_expanded(dk: &[u8]) -> [&[u8]; 4] {
        Self::EXPANDED_PARTS.map(|part| &dk[part])
    }

    pub(super) fn split_expanded_mut(dk: &mut [u8]) -> [&mut [u8]; 4] {
        dk.get_disjoint_mut(Self::EXPANDED_PARTS).expect("the parts follow one another")
    }

    const EXPANDED_PARTS: [Range<usize>; 4] = {
        let (ek, hash) = (Self::VECTOR_LEN, Self::VECTOR_LEN + Self::PUBLIC_LEN);
        [0..ek, ek..hash, hash..hash + 32, hash + 32..hash + 64]
    };
}
