//! Ciphertexts and plain signatures.

use super::Hints;
use crate::{PublicKey, Scheme};

/// What a scheme puts out: a ciphertext or a signature. Its length has not been checked.
pub struct Artifact {
    /// Which of the two.
    pub kind: ArtifactKind,
    /// The scheme that its label names.
    pub scheme: &'static Scheme,
    /// The scheme's raw bytes.
    pub bytes: Vec<u8>,
    /// Which key it claims to belong to.
    pub hints: Hints,
}

impl Artifact {
    /// A ciphertext for `key`, or a signature by it.
    pub fn new(kind: ArtifactKind, key: &PublicKey, bytes: Vec<u8>) -> Self {
        Self { kind, scheme: key.scheme(), bytes, hints: Hints::of(key) }
    }
}

/// The two kinds of [`Artifact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArtifactKind {
    /// From encapsulation.
    Ciphertext,
    /// From signing.
    Signature,
}

impl ArtifactKind {
    /// "ciphertext" or "signature".
    pub fn name(self) -> &'static str {
        match self {
            Self::Ciphertext => "ciphertext",
            Self::Signature => "signature",
        }
    }

    /// Its length in `scheme`, if that scheme has any.
    pub fn len_in(self, scheme: &Scheme) -> Option<usize> {
        match self {
            Self::Ciphertext => scheme.ciphertext_len(),
            Self::Signature => scheme.signature_len(),
        }
    }
}
