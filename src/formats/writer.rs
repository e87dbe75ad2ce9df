//! Keys, ciphertexts and signatures, in each form that pqtool writes.

use base64ct::{Base64, Encoding};

use super::age::ClassicIdentity;
use super::bech32::AgeKey;
use super::label::Label;
use super::{Artifact, Hints, SecretBytes, der, join};
use crate::schemes::X_WING;
use crate::{PrivateKey, PublicKey, Scheme};

impl PublicKey {
    /// The text of a key file: PEM, below lines that state the scheme and the fingerprint.
    pub fn to_pem(&self) -> String {
        public_text(&match self.to_der() {
            Some(der) => pem(&Hints::of(self), Label::Public, &der),
            None => pem(&Hints::of(self), Label::BarePublic(self.scheme()), self.as_bytes()),
        })
    }

    /// SubjectPublicKeyInfo, if the scheme has an OID.
    pub fn to_der(&self) -> Option<Vec<u8>> {
        der::public_key(self).map(|der| der.to_vec())
    }

    /// The line that age takes as a recipient, if files may be sealed to the key.
    pub fn to_age(&self) -> Option<String> {
        age_line(self.scheme(), self.as_bytes(), AgeKey::XWingPublic, AgeKey::PluginPublic)
            .map(|line| public_text(&line))
    }
}

impl PrivateKey {
    /// The text of a key file without a passphrase: PEM, below lines that state the scheme and the fingerprint.
    pub fn to_pem(&self) -> SecretBytes {
        let hints = Hints::of(self.public_key());
        match self.to_der() {
            Some(der) => pem(&hints, Label::Private, &der),
            None => pem(&hints, Label::BarePrivate(self.scheme()), self.as_secret_bytes()),
        }
    }

    /// PKCS#8, if the scheme has an OID.
    pub fn to_der(&self) -> Option<SecretBytes> {
        der::private_key(self)
    }

    /// The line that age takes as an identity, if files may be sealed to the key.
    pub fn to_age(&self) -> Option<SecretBytes> {
        age_line(self.scheme(), self.as_secret_bytes(), AgeKey::XWingPrivate, AgeKey::PluginPrivate)
    }
}

impl ClassicIdentity {
    /// The `age1...` that belongs to it.
    pub fn recipient(&self) -> String {
        public_text(AgeKey::ClassicPublic.encode(self.public_key()).trim_ascii_end())
    }
}

impl Artifact {
    /// PEM, below its hints.
    pub fn to_pem(&self) -> String {
        public_text(&pem(&self.hints, Label::Artifact(self.kind, self.scheme), &self.bytes))
    }
}

/// A stamped signature as PEM.
pub(super) fn stamped_pem(bytes: &[u8]) -> String {
    public_text(&pem(&Hints::default(), Label::Stamped, bytes))
}

/// age knows X-Wing itself, and every other scheme through the plugin.
fn age_line(scheme: &Scheme, key: &[u8], native: AgeKey, plugin: AgeKey) -> Option<SecretBytes> {
    let name = scheme.name().as_bytes();
    scheme.receives_files().then(|| match scheme == &X_WING {
        true => native.encode(key),
        false => plugin.encode(&join(&[&[name.len() as u8], name, key])),
    })
}

pub(super) fn public_text(ascii: &[u8]) -> String {
    String::from_utf8_lossy(ascii).into_owned()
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

/// A secret as padded base64 and a newline, in constant time.
pub fn base64_line(bytes: &[u8]) -> SecretBytes {
    let mut line = SecretBytes::new(vec![b'\n'; Base64::encoded_len(bytes) + 1]);
    Base64::encode(bytes, &mut line).expect("the line is long enough");
    line
}

/// A secret as lower-case hex and a newline, in constant time.
pub fn hex_line(bytes: &[u8]) -> SecretBytes {
    let mut line = SecretBytes::new(vec![b'\n'; base16ct::encoded_len(bytes) + 1]);
    base16ct::lower::encode(bytes, &mut line).expect("the line is long enough");
    line
}
