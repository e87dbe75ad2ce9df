//! What a file can hold.

use super::{Artifact, ArtifactKind, Protected, Protection, age};
use crate::{PrivateKey, PublicKey, Scheme};

/// One thing found in a file. Keys have passed their import checks and agree with their hints.
#[non_exhaustive]
pub enum Item {
    /// A public key.
    Public {
        /// The key.
        key: PublicKey,
        /// Whether a `# key:` line or age's checksum rules out a typing mistake.
        vouched: bool,
    },
    /// A private key without a passphrase.
    Private(PrivateKey),
    /// An `AGE-SECRET-KEY-1...`, which can only open old files.
    Classic(age::ClassicIdentity),
    /// A private key under a passphrase.
    Protected(Protected),
    /// A ciphertext or a plain signature.
    Artifact(Artifact),
    /// The bytes of a stamped signature. They have not been parsed.
    Stamped(Vec<u8>),
    /// An age file. Its header has not been read.
    Sealed,
}

impl Item {
    /// What it is, as in "alice.pub is ...".
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Public { .. } => "a public key",
            Self::Private(_) => "a private key",
            Self::Classic(_) => "a classic age private key (X25519)",
            Self::Protected(key) if key.protection == Protection::Age => "a file sealed with a passphrase",
            Self::Protected(_) => "a protected private key",
            Self::Artifact(Artifact { kind: ArtifactKind::Ciphertext, .. }) => "a ciphertext",
            Self::Artifact(Artifact { kind: ArtifactKind::Signature, .. }) => "a signature",
            Self::Stamped(_) => "a stamped signature",
            Self::Sealed => "a sealed file",
        }
    }

    /// Whether it is a private key, protected or not.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Private(_) | Self::Classic(_) | Self::Protected(_))
    }

    /// Its scheme, which for a protected key is only a hint.
    pub fn scheme(&self) -> Option<&'static Scheme> {
        match self {
            Self::Protected(key) => key.hints.scheme,
            Self::Artifact(artifact) => Some(artifact.scheme),
            other => other.public_key().map(PublicKey::scheme),
        }
    }

    /// The public key, or the public half of an unprotected private key.
    pub fn public_key(&self) -> Option<&PublicKey> {
        match self {
            Self::Public { key, .. } => Some(key),
            Self::Private(key) => Some(key.public_key()),
            _ => None,
        }
    }
}
