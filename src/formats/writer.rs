//! Keys, ciphertexts and signatures, in each form that pqtool writes.

use base64ct::{Base64, Encoding};

use super::age::ClassicIdentity;
use super::bech32::AgeKey;
use super::label::Label;
use super::{Hints, Output, SecretBytes, der, join};
use crate::schemes::X_WING;
use crate::{PrivateKey, PublicKey};

/// Something that can be written out. A form that it lacks gives `None`.
pub trait Encode {
    fn raw(&self) -> &[u8];

    /// PEM below its hints.
    fn pem(&self) -> SecretBytes;

    fn raw_or_pem(&self, raw: bool) -> SecretBytes {
        if raw { join(&[self.raw()]) } else { self.pem() }
    }

    fn der(&self) -> Option<SecretBytes> {
        None
    }

    fn age(&self) -> Option<SecretBytes> {
        None
    }
}

impl Encode for PublicKey {
    fn raw(&self) -> &[u8] {
        self.as_bytes()
    }

    fn pem(&self) -> SecretBytes {
        match self.der() {
            Some(der) => pem(&Hints::of(self), Label::Public, &der),
            None => pem(&Hints::of(self), Label::BarePublic(self.scheme()), self.raw()),
        }
    }

    fn der(&self) -> Option<SecretBytes> {
        der::public_key(self)
    }

    fn age(&self) -> Option<SecretBytes> {
        (self.scheme() == &X_WING).then(|| AgeKey::XWingPublic.encode(self.raw()))
    }
}

impl Encode for PrivateKey {
    fn raw(&self) -> &[u8] {
        self.as_secret_bytes()
    }

    fn pem(&self) -> SecretBytes {
        let hints = Hints::of(self.public_key());
        match self.der() {
            Some(der) => pem(&hints, Label::Private, &der),
            None => pem(&hints, Label::BarePrivate(self.scheme()), self.raw()),
        }
    }

    fn der(&self) -> Option<SecretBytes> {
        der::private_key(self)
    }

    fn age(&self) -> Option<SecretBytes> {
        (self.scheme() == &X_WING).then(|| AgeKey::XWingPrivate.encode(self.raw()))
    }
}

impl Encode for Output {
    fn raw(&self) -> &[u8] {
        &self.bytes
    }

    fn pem(&self) -> SecretBytes {
        pem(&self.hints, Label::Output(self.kind, self.scheme), &self.bytes)
    }
}

pub(super) fn pem(hints: &Hints, label: Label, body: &[u8]) -> SecretBytes {
    let scheme = hints.scheme.map(|scheme| format!("# scheme: {scheme}\n")).unwrap_or_default();
    let key = hints.key.as_ref().map(|key| format!("# key: {key}\n")).unwrap_or_default();
    let head = format!("{scheme}{key}-----BEGIN {label}-----\n");
    let foot = format!("-----END {label}-----\n");
    let lines: Vec<SecretBytes> = body.chunks(48).map(base64_line).collect();
    let lines = lines.iter().map(|line| line.as_slice());
    join(&Vec::from_iter([head.as_bytes()].into_iter().chain(lines).chain([foot.as_bytes()])))
}

/// Padded base64 and a newline.
pub fn base64_line(bytes: &[u8]) -> SecretBytes {
    let mut line = SecretBytes::new(vec![b'\n'; Base64::encoded_len(bytes) + 1]);
    Base64::encode(bytes, &mut line).expect("the line is long enough");
    line
}

/// Lower-case hex and a newline.
pub fn hex_line(bytes: &[u8]) -> SecretBytes {
    let mut line = SecretBytes::new(vec![b'\n'; base16ct::encoded_len(bytes) + 1]);
    base16ct::lower::encode(bytes, &mut line).expect("the line is long enough");
    line
}

/// The `age1...` that belongs to a classic identity.
pub fn classic_recipient(identity: &ClassicIdentity) -> String {
    String::from_utf8_lossy(AgeKey::ClassicPublic.encode(identity.public_key()).trim_ascii_end()).into_owned()
}
