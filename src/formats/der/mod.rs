//! SubjectPublicKeyInfo and PKCS#8, in the layouts that the scheme table gives.

mod decode;
mod encode;
pub(super) mod tlv;

pub(super) use decode::{DerKey, Structure, is_private_der, looks_like_der};
pub(super) use encode::{private_key, public_key};

/// ML-KEM's and ML-DSA's `seed [0] IMPLICIT OCTET STRING`.
const SEED: u8 = 0x80;
