//! What a file can hold.

use super::{Error, Fingerprint, Protected, Protection, age};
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

/// The `# scheme:` and `# key:` lines above a PEM block. They can cause a refusal, never an acceptance.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// The scheme.
    pub scheme: Option<&'static Scheme>,
    /// A fingerprint, or its start if the line was wrapped.
    pub key: Option<String>,
}

impl Hints {
    /// Those of a file that belongs to `key`.
    pub fn of(key: &PublicKey) -> Self {
        Self { scheme: Some(key.scheme()), key: Some(key.fingerprint().to_string()) }
    }

    /// The stated fingerprint, if it is not `actual`.
    pub fn other_key_than(&self, actual: Fingerprint) -> Option<&str> {
        self.key.as_deref().filter(|stated| !actual.to_string().starts_with(stated))
    }

    pub(super) fn check_scheme(&self, actual: &'static Scheme) -> Result<(), Error> {
        match self.scheme {
            Some(stated) if stated != actual => Err(Error::SchemeHint { stated, actual }),
            _ => Ok(()),
        }
    }

    /// Refuses a key that differs from its own hints, and tells whether they vouch for it.
    pub(super) fn check_key(&self, key: &PublicKey) -> Result<bool, Error> {
        self.check_scheme(key.scheme())?;
        if self.key.is_none() {
            return Ok(false);
        }
        let actual = key.fingerprint();
        match self.other_key_than(actual) {
            Some(stated) => Err(Error::KeyHint { stated: stated.into(), actual }),
            None => Ok(self.key.as_deref().and_then(Fingerprint::parse).is_some()),
        }
    }
}
