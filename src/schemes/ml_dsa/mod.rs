//! Pure ML-DSA, NIST's lattice signature (FIPS 204). Numbers in comments are its algorithms' lines.
//!
//! A private key is the seed ξ, or the expanded key that other tools write. That is also the working key.

mod challenge;
mod hints;
mod keygen;
mod parameters;
mod private;
mod sampling;
mod sign;
#[cfg(test)]
mod tests;
mod vectors;
mod verify;

use parameters::{HASH_LEN, Parameters, SEED_LEN};
use private::Private;

use super::contract::{Health, Keys, Signature, draw};
use super::scheme::{Container, DerLayout, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Sponge, hash};
use crate::{Error, Random};

/// `ml-dsa-44`, as in FIPS 204.
pub static ML_DSA_44: Scheme = row(
    "ml-dsa-44",
    "2.16.840.1.101.3.4.3.17",
    &parameters::SET_44,
    2,
    "696b81979f5ed4c1ae81dcb503535ba2d22dd0812d460a7f537601eab4ea15e1",
);

/// `ml-dsa-65`, as in FIPS 204.
pub static ML_DSA_65: Scheme = row(
    "ml-dsa-65",
    "2.16.840.1.101.3.4.3.18",
    &parameters::SET_65,
    3,
    "68b82e64815067733be709af8b5cc02d30204a29cd3aaa84051f0636bd701171",
);

/// `ml-dsa-87`, as in FIPS 204.
pub static ML_DSA_87: Scheme = row(
    "ml-dsa-87",
    "2.16.840.1.101.3.4.3.19",
    &parameters::SET_87,
    5,
    "d14acf403230c0212dbaaf46411cbc2eba677932651ddeffb9ba92fc14f9c97a",
);

pub(super) static SETS: &[&Scheme] = &[&ML_DSA_44, &ML_DSA_65, &ML_DSA_87];

const fn row(
    name: &'static str,
    oid: &'static str,
    parameters: &'static Parameters,
    category: u8,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases: &[],
        version: "FIPS 204",
        standing: Standing::NistStandard,
        category: Some(category),
        category_note: None,
        caution: None,
        receives_files: false,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Der(oid, DerLayout::SeedOrExpanded),
        public_len: parameters.public_len(),
        private_len: SEED_LEN,
        private_form: PrivateForm::SeedOrExpanded(parameters.expanded_len()),
        operations: Operations::Signature(parameters),
        self_test_digest,
    }
}

impl Keys for Parameters {
    /// Vectors are on the heap, so this holds a few polynomials and the Keccak scheduler.
    fn stack_len(&self) -> usize {
        16 << 10
    }

    fn working_len(&self) -> usize {
        self.expanded_len()
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        working: &mut [u8],
    ) -> Result<(), Error> {
        random.fill(private)?;
        keygen::generate(self, backend, private, public, working);
        Ok(())
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error> {
        match private.len() {
            SEED_LEN => keygen::generate(self, backend, private, public, working),
            _ => keygen::import(self, backend, private, public, working)?,
        }
        Ok(Health::Sound)
    }
}

/// μ ← H(tr ‖ M′), where M′ starts as algorithms 2 and 3 say.
fn start_message(backend: Backend, public_hash: &[u8; HASH_LEN], context: &[u8]) -> Sponge {
    const PURE: u8 = 0;
    let mut sponge = Sponge::new(backend, Function::Shake256);
    sponge.absorb(public_hash).absorb(&[PURE, context.len() as u8]).absorb(context);
    sponge
}

impl Signature for Parameters {
    fn signature_len(&self) -> usize {
        Parameters::signature_len(self)
    }

    fn message_sponge(&self, backend: Backend, public: &[u8], context: &[u8]) -> Sponge {
        let mut public_hash = [0; HASH_LEN];
        hash(backend, Function::Shake256, &[public], &mut public_hash);
        start_message(backend, &public_hash, context)
    }

    fn signer_sponge(&self, backend: Backend, _public: &[u8], key: &[u8], context: &[u8]) -> Sponge {
        start_message(backend, &Private::decode(self, key).public_hash, context)
    }

    fn sign(
        &self,
        backend: Backend,
        key: &[u8],
        digest: &[u8; 64],
        random: &mut dyn Random,
        signature: &mut [u8],
    ) -> Result<(), Error> {
        sign::sign(self, backend, key, digest, &*draw::<SEED_LEN>(random)?, signature)
    }

    fn verify(
        &self,
        backend: Backend,
        public: &[u8],
        digest: &[u8; 64],
        signature: &[u8],
    ) -> Result<(), Error> {
        verify::verify(self, backend, public, digest, signature)
    }
}
