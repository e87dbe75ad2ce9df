//! Signing and verifying in one pass and constant memory.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{PrivateKey, PublicKey, context_length};
use crate::kernels::keccak::Sponge;
use crate::kernels::secret::declassify;
use crate::random::Constant;
use crate::schemes::contract::Signature;
use crate::{Error, Random};

impl PrivateKey {
    /// Starts to sign a message that arrives in pieces. `context` has at most 255 bytes.
    pub fn signer(&self, context: &[u8]) -> Result<Signer<'_>, Error> {
        Ok(Signer { key: self, message: Message::new(self.public_key(), Some(self), context)? })
    }

    /// Signs `message`.
    pub fn sign(&self, message: &[u8], context: &[u8], random: &mut dyn Random) -> Result<Vec<u8>, Error> {
        let mut signer = self.signer(context)?;
        signer.update(message);
        signer.sign(random)
    }
}

impl PublicKey {
    /// Starts to verify a message that arrives in pieces. `context` has at most 255 bytes.
    pub fn verifier(&self, context: &[u8]) -> Result<Verifier<'_>, Error> {
        Ok(Verifier { key: self, message: Message::new(self, None, context)? })
    }

    /// Verifies a signature on `message`.
    pub fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error> {
        let mut verifier = self.verifier(context)?;
        verifier.update(message);
        verifier.verify(signature)
    }
}

/// A message on its way to becoming the digest that a scheme signs.
struct Message {
    scheme: &'static dyn Signature,
    sponge: Sponge,
}

impl Message {
    /// `private` is the signer's own key.
    fn new(key: &PublicKey, private: Option<&PrivateKey>, context: &[u8]) -> Result<Self, Error> {
        let scheme = key.scheme.signature()?;
        context_length(context)?;
        let sponge = match private {
            Some(private) => scheme.signer_sponge(key.backend, &key.bytes, private.operand(), context),
            None => scheme.message_sponge(key.backend, &key.bytes, context),
        };
        Ok(Self { scheme, sponge })
    }

    fn digest(&mut self) -> [u8; 64] {
        let mut digest = [0; 64];
        self.sponge.squeeze(&mut digest);
        digest
    }
}

/// Signs a message that arrives in pieces. Made by [`PrivateKey::signer`].
pub struct Signer<'a> {
    key: &'a PrivateKey,
    message: Message,
}

impl Signer<'_> {
    /// Takes the next piece of the message.
    pub fn update(&mut self, piece: &[u8]) {
        self.message.sponge.absorb(piece);
    }

    /// Signs with fresh randomness.
    pub fn sign(mut self, random: &mut dyn Random) -> Result<Vec<u8>, Error> {
        let (scheme, digest) = (self.message.scheme, self.message.digest());
        let backend = self.key.public_key().backend;
        let mut signature = vec![0; scheme.signature_len()];
        self.key
            .scheme()
            .guarded(|| scheme.sign(backend, self.key.operand(), &digest, random, &mut signature))?;
        // Public: the signature is what gets sent.
        declassify(signature.as_mut_slice());
        // Import does not check the low bits t0 of an expanded ML-DSA key, and damage there spoils signatures.
        if self.key.scheme().expanded_private_key_len() == Some(self.key.as_secret_bytes().len()) {
            scheme
                .verify(backend, self.key.public_key().as_bytes(), &digest, &signature)
                .map_err(|_| Error::InvalidPrivateKey("its signatures do not verify"))?;
        }
        Ok(signature)
    }

    /// Signs with 32 zero bytes for randomness, so that equal inputs give equal signatures.
    pub fn sign_deterministically(self) -> Result<Vec<u8>, Error> {
        self.sign(&mut Constant(0))
    }
}

impl fmt::Debug for Signer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signer").field("key", self.key).finish_non_exhaustive()
    }
}

/// Verifies a message that arrives in pieces. Made by [`PublicKey::verifier`].
pub struct Verifier<'a> {
    key: &'a PublicKey,
    message: Message,
}

impl Verifier<'_> {
    /// Takes the next piece of the message.
    pub fn update(&mut self, piece: &[u8]) {
        self.message.sponge.absorb(piece);
    }

    /// Checks `signature` against all the pieces given.
    pub fn verify(mut self, signature: &[u8]) -> Result<(), Error> {
        let scheme = self.message.scheme;
        if signature.len() != scheme.signature_len() {
            return Err(Error::MalformedSignature("it has the wrong length"));
        }
        scheme.verify(self.key.backend, &self.key.bytes, &self.message.digest(), signature)
    }
}

impl fmt::Debug for Verifier<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verifier").field("key", self.key).finish_non_exhaustive()
    }
}
