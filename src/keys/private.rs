//! Private keys.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use zeroize::Zeroizing;

use super::{PublicKey, SharedSecret, Signer, check_length, context_length, draw};
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::declassify;
use crate::schemes::scheme::Health;
use crate::{Backend, Error, Random, Scheme};

/// A private key that has passed its scheme's checks, with its public half.
///
/// It is wiped on drop and hidden from `Debug`, and does its work on the back end it was made with.
#[derive(Clone)]
pub struct PrivateKey {
    public: PublicKey,
    bytes: Zeroizing<Vec<u8>>,
    health: Health,
}

impl PrivateKey {
    /// Generates a key.
    pub fn generate(
        scheme: &'static Scheme,
        backend: Backend,
        random: &mut dyn Random,
    ) -> Result<Self, Error> {
        let draws = draw(random, scheme.keygen_draws)?;
        let mut private = Zeroizing::new(vec![0; scheme.private_len]);
        let mut public = vec![0; scheme.public_len];
        scheme.guarded(|| scheme.keys().keygen(backend, &draws, &mut public, &mut private))?;
        Ok(Self::from_halves(scheme, backend, public, private, Health::Sound))
    }

    /// Derives a key from a secret seed, which should hold 256 bits of entropy. Each scheme gets an unrelated key.
    pub fn derive(scheme: &'static Scheme, backend: Backend, seed: &[u8]) -> Result<Self, Error> {
        let mut draws = Sponge::new(backend, Function::Shake256);
        draws.absorb(b"pqtool-seed-v1").absorb(scheme.name().as_bytes()).absorb(&[0]).absorb(seed);
        Self::generate(scheme, backend, &mut draws)
    }

    /// Imports and checks a raw private key. For ML-KEM and ML-DSA it is a seed or an expanded key.
    pub fn from_bytes(scheme: &'static Scheme, backend: Backend, bytes: &[u8]) -> Result<Self, Error> {
        if scheme.expanded_private_len != Some(bytes.len()) {
            check_length("private key", scheme.private_len, bytes)?;
        }
        let private = Zeroizing::new(bytes.to_vec());
        let mut public = vec![0; scheme.public_len];
        let health = scheme.guarded(|| scheme.keys().import_private(backend, &private, &mut public))?;
        Ok(Self::from_halves(scheme, backend, public, private, health))
    }

    fn from_halves(
        scheme: &'static Scheme,
        backend: Backend,
        mut public: Vec<u8>,
        private: Zeroizing<Vec<u8>>,
        health: Health,
    ) -> Self {
        // Public: this is the public key.
        declassify(public.as_mut_slice());
        Self { public: PublicKey { scheme, backend, bytes: public }, bytes: private, health }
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
    /// Rejection is implicit: a damaged ciphertext of the right length gives an unrelated secret.
    pub fn decapsulate(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        let kem = self.scheme().kem()?;
        check_length("ciphertext", kem.ciphertext_len(), ciphertext)?;
        SharedSecret::written_by(|secret| {
            self.scheme().guarded(|| kem.decaps(self.public.backend, &self.bytes, ciphertext, secret))
        })
    }

    /// Starts to sign a message that arrives in pieces. `context` has at most 255 bytes.
    pub fn signer(&self, context: &[u8]) -> Result<Signer<'_>, Error> {
        Signer::new(self, context)
    }

    /// Signs `message`.
    pub fn sign(&self, message: &[u8], context: &[u8], random: &mut dyn Random) -> Result<Vec<u8>, Error> {
        let mut signer = self.signer(context)?;
        signer.update(message);
        signer.sign(random)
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
        self.scheme().guarded(|| nike.agree(self.public.backend, &self.bytes, &peer.bytes, &mut shared));
        Ok(SharedSecret(shared))
    }
}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PrivateKey").field("scheme", &self.scheme()).finish_non_exhaustive()
    }
}
