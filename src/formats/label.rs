//! The words between `BEGIN` and the dashes.

use std::fmt;

use super::{ArtifactKind, Error};
use crate::schemes::scheme::Container;
use crate::{Scheme, schemes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// SubjectPublicKeyInfo.
    Public,
    /// PKCS#8.
    Private,
    /// Encrypted PKCS#8, as OpenSSL writes it.
    EncryptedPrivate,
    Protected,
    Sealed,
    Stamped,
    Certificate,
    BarePublic(&'static Scheme),
    BarePrivate(&'static Scheme),
    Artifact(ArtifactKind, &'static Scheme),
}

/// Words in the labels of other tools, and what they stand for. The first match counts.
const FOREIGN: [(&str, &str); 8] = [
    ("CERTIFICATE REQUEST", "a certificate request"),
    ("CERTIFICATE", "a certificate in an unusual form"),
    ("SSH SIGNATURE", "an SSH signature"),
    ("SSH", "an SSH key"),
    ("PGP", "OpenPGP data"),
    ("RSA P", "an RSA key"),
    ("DSA P", "a DSA key"),
    ("EC P", "an elliptic-curve (EC) key"),
];

impl Label {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let fixed = [
            Self::Public,
            Self::Private,
            Self::EncryptedPrivate,
            Self::Protected,
            Self::Sealed,
            Self::Stamped,
            Self::Certificate,
        ];
        let named = text.split_once(' ').and_then(|(name, _)| schemes::by_name(name));
        let mut known = fixed.into_iter().chain(named.into_iter().flat_map(Self::naming));
        known.find(|label| label.to_string() == text).ok_or_else(|| {
            let foreign = FOREIGN.iter().find(|(words, _)| text.contains(words));
            foreign.map_or_else(|| Error::UnknownLabel(text.into()), |(_, what)| Error::Foreign(what))
        })
    }

    /// The labels that carry the name of `scheme`.
    fn naming(scheme: &'static Scheme) -> impl Iterator<Item = Self> {
        let keys = [Self::BarePublic(scheme), Self::BarePrivate(scheme)];
        let artifacts = [ArtifactKind::Ciphertext, ArtifactKind::Signature].into_iter();
        let artifacts = artifacts
            .filter(|kind| kind.len_in(scheme).is_some())
            .map(move |kind| Self::Artifact(kind, scheme));
        keys.into_iter().filter(|_| scheme.container == Container::Bare).chain(artifacts)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, what) = match self {
            Self::Public => return f.write_str("PUBLIC KEY"),
            Self::Private => return f.write_str("PRIVATE KEY"),
            Self::EncryptedPrivate => return f.write_str("ENCRYPTED PRIVATE KEY"),
            Self::Protected => return f.write_str("PQTOOL ENCRYPTED PRIVATE KEY"),
            Self::Sealed => return f.write_str("AGE ENCRYPTED FILE"),
            Self::Stamped => return f.write_str("PQTOOL STAMPED SIGNATURE"),
            Self::Certificate => return f.write_str("CERTIFICATE"),
            Self::BarePublic(scheme) => (scheme, "public key"),
            Self::BarePrivate(scheme) => (scheme, "private key"),
            Self::Artifact(kind, scheme) => (scheme, kind.name()),
        };
        f.write_str(&format!("{scheme} {what}").to_ascii_uppercase())
    }
}
