//! HAETAE 1.2.0, the lattice signature selected in the Korean KpqC competition.
//!
//! It is a Fiat–Shamir scheme with aborts whose mask is uniform in a hyperball. Beyond the
//! reference, this code checks every imported key and never lets a 16-bit nonce wrap.

mod ball;
mod bits;
mod challenge;
mod encoding;
mod expand;
mod keygen;
mod params;
mod public_map;
mod rans;
mod room;
mod secret;
mod sign;
mod verify;

use params::{Params, SEED_LEN};

use super::contract::{Health, Keys, Signature, draw};
use super::scheme::{Container, DerLayout, Operations, PrivateForm, Scheme, SecretChecks, Standing};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Sponge};
use crate::{Error, Random};

/// HAETAE mode 2, also called HAETAE-120.
pub static HAETAE_2: Scheme = row(
    "haetae-2",
    &["haetae-120"],
    "1.3.6.1.4.1.22554.2.18.1",
    &params::MODE_2,
    2,
    "acd5914357e74e1129cdd8499f782b2111e63d52b8b4fe8a110ab3c5b38f992e",
);

/// HAETAE mode 3, also called HAETAE-180.
pub static HAETAE_3: Scheme = row(
    "haetae-3",
    &["haetae-180"],
    "1.3.6.1.4.1.22554.2.18.2",
    &params::MODE_3,
    3,
    "e7b47f2a2cdec6be564260702fdb67e48715e048b8521862d066dcdcff621937",
);

/// HAETAE mode 5, also called HAETAE-260.
pub static HAETAE_5: Scheme = row(
    "haetae-5",
    &["haetae-260"],
    "1.3.6.1.4.1.22554.2.18.3",
    &params::MODE_5,
    5,
    "6620fe79df52a8425bb99b5e6acd8c60b2255ae75e9c6ee31c72d564a9c256fd",
);

pub(super) static SETS: &[&Scheme] = &[&HAETAE_2, &HAETAE_3, &HAETAE_5];

const fn row(
    name: &'static str,
    aliases: &'static [&'static str],
    oid: &'static str,
    params: &'static Params,
    category: u8,
    self_test_digest: &'static str,
) -> Scheme {
    Scheme {
        name,
        aliases,
        version: "1.2.0",
        standing: Standing::KpqcSelection,
        category: Some(category),
        category_note: None,
        caution: None,
        receives_files: false,
        secret_checks: SecretChecks::Full,
        library: None,
        container: Container::Der(oid, DerLayout::OctetString),
        public_len: params.public_len(),
        private_len: params.private_len(),
        private_form: PrivateForm::Whole,
        operations: Operations::Signature(params),
        self_test_digest,
    }
}

impl Keys for Params {
    /// The large buffers are on the heap.
    fn stack_len(&self) -> usize {
        14 << 10
    }

    fn known_answer_key_len(&self) -> Option<usize> {
        Some(self.private_len())
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        keygen::generate(self, backend, &*draw::<SEED_LEN>(random)?, public, private)
    }

    fn check_public(&self, _backend: Backend, public: &[u8]) -> Result<(), Error> {
        public_map::is_in_range(self, public)
            .then_some(())
            .ok_or(Error::InvalidPublicKey("a coefficient is out of range"))
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        _working: &mut [u8],
    ) -> Result<Health, Error> {
        keygen::import(self, backend, private, public).map(|()| Health::Sound)
    }
}

impl Signature for Params {
    fn signature_len(&self) -> usize {
        self.signature_len
    }

    fn message_sponge(&self, backend: Backend, public: &[u8], context: &[u8]) -> Sponge {
        let mut sponge = Sponge::new(backend, Function::Shake256);
        sponge.absorb(public).absorb(&[context.len() as u8]).absorb(context);
        sponge
    }

    fn sign(
        &self,
        backend: Backend,
        private: &[u8],
        digest: &[u8; 64],
        random: &mut dyn Random,
        signature: &mut [u8],
    ) -> Result<(), Error> {
        sign::sign(self, backend, private, digest, &*draw(random)?, signature)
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
