//! age's X25519 keys, which only open.

use std::fmt;

use ctutils::CtEq;
use zeroize::Zeroizing;

use super::error::{Error, LOW_ORDER};
use super::primitives::{FileKey, Key, ZERO_NONCE, hkdf, without_traces};
use super::stanza::{Identity, Stanza, binary_argument};
use crate::Backend;
use crate::kernels::secret::{declassified, declassify};
use crate::kernels::x25519;

/// An `AGE-SECRET-KEY-1...`. It opens old files; it is not post-quantum, so nothing is sealed to it.
pub struct ClassicIdentity {
    secret: Box<Zeroizing<[u8; 32]>>,
    public: [u8; 32],
}

impl ClassicIdentity {
    /// The identity with this X25519 private key.
    pub fn new(secret: &[u8; 32]) -> Self {
        let mut identity = Self { secret: Box::default(), public: [0; 32] };
        without_traces(|| {
            identity.secret.copy_from_slice(secret);
            x25519::base(Backend::preferred(), secret, &mut identity.public);
        });
        // Public: this is the public key.
        declassify(&mut identity.public);
        identity
    }

    /// The X25519 public key.
    pub fn public_key(&self) -> &[u8; 32] {
        &self.public
    }
}

impl fmt::Debug for ClassicIdentity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicIdentity").finish_non_exhaustive()
    }
}

impl Identity for ClassicIdentity {
    fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
        if stanza.kind() != "X25519" {
            return Ok(None);
        }
        let ([share], body) = stanza.parts()?;
        let share: [u8; 32] = binary_argument(share, 32)?.try_into().expect("the length was checked");
        without_traces(|| {
            let mut secret = Key::default();
            x25519::shared(Backend::preferred(), &self.secret, &share, &mut secret);
            // Public: it depends only on the share.
            if declassified(secret.ct_eq(&[0; 32])).to_bool() {
                return Err(LOW_ORDER);
            }
            let key = hkdf(&*secret, &[&share, &self.public], &[b"age-encryption.org/v1/X25519"]);
            Ok(FileKey::decrypt(body, &key, ZERO_NONCE))
        })
    }
}
