//! Private keys.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use zeroize::Zeroizing;

use super::{PublicKey, SharedSecret, check_length, context_length};
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::declassify;
use crate::schemes::contract::{Health, operand};
use crate::{Backend, Error, Random, Scheme};

/// A private key that has passed its scheme's checks, with its public half.
///
/// It is wiped on drop and hidden from `Debug`, and does its work on the back end it was made with.
#[derive(Clone)]
pub struct PrivateKey {
    public: PublicKey,
    bytes: Zeroizing<Vec<u8>>,
    /// What the scheme has expanded the key to, if anything.
    working: Zeroizing<Vec<u8>>,
    health: Health,
}

impl PrivateKey {
    /// Generates a key.
    pub fn generate(
        scheme: &'static Scheme,
        backend: Backend,
        random: &mut dyn Random,
    ) -> Result<Self, Error> {
        Self::made_by(scheme, backend, vec![0; scheme.private_len], |public, private, working| {
            scheme.keys().keygen(backend, random, public, private, working).map(|()| Health::Sound)
        })
    }

    /// Derives a key from a secret seed, which should hold 256 bits of entropy. Each scheme gets an unrelated key.
    pub fn derive(scheme: &'static Scheme, backend: Backend, seed: &[u8]) -> Result<Self, Error> {
        let mut draws = Sponge::new(backend, Function::Shake256);
        draws.absorb(b"pqtool-seed-v1").absorb(scheme.name().as_bytes()).absorb(&[0]).absorb(seed);
        Self::generate(scheme, backend, &mut draws)
    }

    /// Imports and checks a raw private key. For ML-KEM and ML-DSA it is a seed or an expanded key.
    pub fn from_bytes(scheme: &'static Scheme, backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        if scheme.expanded_private_key_len() != Some(bytes.len()) {
            check_length("private key", scheme.private_len, bytes)?;
        }
        Self::made_by(scheme, backend, bytes.to_vec(), |public, private, working| {
            scheme.keys().import_private(backend, private, public, working)
        })
    }

    /// Has `make` fill in the public, private and working keys where they will stay.
    fn made_by(
        scheme: &'static Scheme,
        backend: Backend,
        private: Vec<u8>,
        make: impl FnOnce(&mut [u8], &mut [u8], &mut [u8]) -> Result<Health, Error>,
    ) -> Result<Self, Error> {
        let (mut public, mut bytes) = (vec![0; scheme.public_len], Zeroizing::new(private));
        let mut working = Zeroizing::new(vec![0; scheme.keys().working_len()]);
        let health = scheme.guarded(|| make(&mut public, &mut bytes, &mut working))?;
        // Public: this is the public key.
        declassify(public.as_mut_slice());
        Ok(Self { public: PublicKey { scheme, backend, bytes: public }, bytes, working, health })
    }

    /// What the scheme's operations work from.
    pub(crate) fn operand(&self) -> &[u8] {
        operand(&self.bytes, &self.working)
    }

    /// The key's scheme.
    pub fn scheme(&self) -> &'static Scheme {
        self.public.scheme
    }

    /// The public half.
    pub fn public_key(&self) -> &PublicKey {
        &self.public
    }

    /// The raw key, which is secret.
    pub fn as_secret_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Why this key should be replaced although it works, if it should.
    pub fn weakness(&self) -> Option<&'static str> {
        match self.health {
            Health::Sound => None,
            Health::Weak(reason) => Some(reason),
        }
    }

    /// Recovers the secret from a ciphertext.
    ///
    /// A damaged ciphertext of the right length gives an unrelated secret, or with NTRU+, which rejects
    /// explicitly, [`Error::CiphertextRejected`].
    pub fn decapsulate(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        let kem = self.scheme().kem()?;
        check_length("ciphertext", kem.ciphertext_len(), ciphertext)?;
        SharedSecret::written_by(|secret| {
            self.scheme().guarded(|| kem.decaps(self.public.backend, self.operand(), ciphertext, secret))
        })
    }

    /// Derives the 32-byte secret shared with `peer`, bound to both public keys and to `context`.
    pub fn agree(&self, peer: &PublicKey, context: &[u8]) -> Result<SharedSecret, Error> {
        let length = context_length(context)?;
        let shared = self.agree_unhashed(peer)?;
        let (ours, theirs) = (self.public.as_bytes(), peer.as_bytes());
        SharedSecret::written_by(|secret| {
            self.scheme().guarded(|| {
                Sponge::new(self.public.backend, Function::Shake256)
                    .absorb(b"pqtool-nike-v1")
                    .absorb(&[length])
                    .absorb(context)
                    .absorb(ours.min(theirs))
                    .absorb(ours.max(theirs))
                    .absorb(shared.as_bytes())
                    .squeeze(secret);
            });
            Ok(())
        })
    }

    /// The raw shared value, for other CSIDH software. It is not uniform, so it is no key by itself.
    pub fn agree_unhashed(&self, peer: &PublicKey) -> Result<SharedSecret, Error> {
        let nike = self.scheme().nike()?;
        if peer.scheme != self.scheme() {
            return Err(Error::SchemeMismatch);
        }
        let mut shared = Zeroizing::new(vec![0; peer.bytes.len()]);
        self.scheme().guarded(|| nike.agree(self.public.backend, self.operand(), &peer.bytes, &mut shared));
        Ok(SharedSecret(shared))
    }
}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PrivateKey").field("scheme", &self.scheme()).finish_non_exhaustive()
    }
}
