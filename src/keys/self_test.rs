//! One seeded round of everything a scheme does, compared with a recorded digest.

use alloc::format;
use alloc::string::String;

use super::{PrivateKey, PublicKey};
use crate::kernels::keccak::{Function, Sponge};
use crate::{Backend, Error, Kind, Scheme};

impl Scheme {
    /// Whether the scheme gives its known answers on `backend`.
    pub fn self_test(&'static self, backend: Backend) -> bool {
        digest(self, backend).is_ok_and(|digest| digest == self.self_test_digest)
    }
}

/// The SHA3-256, in hex, of all that one round produces.
fn digest(scheme: &'static Scheme, backend: Backend) -> Result<String, Error> {
    let mut random = Sponge::new(backend, Function::Shake256);
    random.absorb(b"pqtool self-test");
    let key = PrivateKey::generate(scheme, backend, &mut random)?;
    let public = PublicKey::from_bytes(scheme, backend, key.public_key().as_bytes())?;
    let mut transcript = Sponge::new(backend, Function::Sha3_256);
    transcript.absorb(public.as_bytes()).absorb(key.as_secret_bytes());
    match scheme.kind() {
        Kind::Kem => {
            let (mut ciphertext, secret) = public.encapsulate(&mut random)?;
            transcript.absorb(&ciphertext).absorb(secret.as_bytes());
            transcript.absorb(key.decapsulate(&ciphertext)?.as_bytes());
            ciphertext[0] ^= 1;
            match key.decapsulate(&ciphertext) {
                Err(Error::CiphertextRejected) => transcript.absorb(b"rejected"),
                unrelated => transcript.absorb(unrelated?.as_bytes()),
            };
        }
        Kind::Signature => {
            let signature = key.sign(b"message", b"context", &mut random)?;
            public.verify(b"message", b"context", &signature)?;
            let forgery_refused = public.verify(b"massage", b"context", &signature).is_err();
            transcript.absorb(&signature).absorb(&[u8::from(forgery_refused)]);
        }
        Kind::Nike => {
            transcript.absorb(key.agree(&public, b"context")?.as_bytes());
        }
    }
    let mut digest = [0; 32];
    transcript.squeeze(&mut digest);
    Ok(digest.iter().map(|byte| format!("{byte:02x}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_gives_its_recorded_digest() {
        let mut wrong = alloc::vec::Vec::new();
        for scheme in crate::schemes::all() {
            for backend in Backend::variants() {
                let found = digest(scheme, backend).unwrap();
                if found != scheme.self_test_digest {
                    wrong.push(format!("{scheme} gives {found} on {backend:?}"));
                }
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }
}
