//! Pure ML-DSA (FIPS 204). The digest μ is computed here, so that the message can stream.

use core::convert::Infallible;
use core::marker::PhantomData;

use ml_dsa::signature::rand_core::{TryCryptoRng, TryRng, utils};
use ml_dsa::{ExpandedSigningKey, Keypair, MlDsa44, MlDsa65, MlDsa87, MlDsaParams, SigningKey, VerifyingKey};
use zeroize::Zeroizing;

use super::sized;
use crate::kernels::keccak::{Function, Sponge, hash};
use crate::kernels::secret::declassified;
use crate::schemes::contract::{Health, Keys, Signature, draw};
use crate::schemes::scheme::{Container, DerLayout, Operations, PrivateForm, SecretChecks};
use crate::{Backend, Error, Random, Scheme, Standing};

/// `ml-dsa-44`, as in FIPS 204.
pub static ML_DSA_44: Scheme = MlDsa::<MlDsa44>::row(
    &MlDsa { k: 4, l: 4, eta: 2, signature_len: 2420, set: PhantomData },
    "ml-dsa-44",
    "2.16.840.1.101.3.4.3.17",
    "696b81979f5ed4c1ae81dcb503535ba2d22dd0812d460a7f537601eab4ea15e1",
);

/// `ml-dsa-65`, as in FIPS 204.
pub static ML_DSA_65: Scheme = MlDsa::<MlDsa65>::row(
    &MlDsa { k: 6, l: 5, eta: 4, signature_len: 3309, set: PhantomData },
    "ml-dsa-65",
    "2.16.840.1.101.3.4.3.18",
    "68b82e64815067733be709af8b5cc02d30204a29cd3aaa84051f0636bd701171",
);

/// `ml-dsa-87`, as in FIPS 204.
pub static ML_DSA_87: Scheme = MlDsa::<MlDsa87>::row(
    &MlDsa { k: 8, l: 7, eta: 2, signature_len: 4627, set: PhantomData },
    "ml-dsa-87",
    "2.16.840.1.101.3.4.3.19",
    "d14acf403230c0212dbaaf46411cbc2eba677932651ddeffb9ba92fc14f9c97a",
);

const SEED_LEN: usize = 32;
/// An expanded key is ρ (32 bytes), K (32), tr (64), then s1, s2 and t0.
const TR_START: usize = 64;
const SHORT_VECTORS_START: usize = 128;

struct MlDsa<P> {
    k: usize,
    l: usize,
    eta: u32,
    signature_len: usize,
    set: PhantomData<fn() -> P>,
}

impl<P: MlDsaParams> MlDsa<P> {
    const fn row(
        &'static self,
        name: &'static str,
        oid: &'static str,
        self_test_digest: &'static str,
    ) -> Scheme {
        Scheme {
            name,
            aliases: &[],
            version: "FIPS 204",
            standing: Standing::NistStandard,
            category: Some(match self.k {
                4 => 2,
                6 => 3,
                _ => 5,
            }),
            category_note: None,
            caution: None,
            receives_files: false,
            secret_checks: SecretChecks::NotCovered,
            library: Some("ml-dsa"),
            container: Container::Der(oid, DerLayout::SeedOrExpanded),
            public_len: 32 + 320 * self.k,
            private_len: SEED_LEN,
            private_form: PrivateForm::SeedOrExpanded(
                SHORT_VECTORS_START + self.short_vectors_len() + 416 * self.k,
            ),
            operations: Operations::Signature(self),
            self_test_digest,
        }
    }

    /// The bits that a coefficient of s1 or s2 is stored in.
    const fn short_width(&self) -> usize {
        (2 * self.eta).ilog2() as usize + 1
    }

    const fn short_vectors_len(&self) -> usize {
        32 * self.short_width() * (self.k + self.l)
    }

    /// Whether s1 and s2 lie in [−η, η]. The library panics on an expanded key where they do not.
    fn short_vectors_in_range(&self, expanded: &[u8]) -> bool {
        let width = self.short_width();
        let (mut window, mut held, mut borrows) = (0u32, 0, 0);
        for &byte in &expanded[SHORT_VECTORS_START..][..self.short_vectors_len()] {
            window |= u32::from(byte) << held;
            held += 8;
            while held >= width {
                borrows |= (2 * self.eta).wrapping_sub(window & ((1 << width) - 1));
                window >>= width;
                held -= width;
            }
        }
        // Public: whether the key is well formed.
        declassified(borrows >> 31) == 0
    }

    // The library prefers seeds, but expanded keys exist and must load.
    #[allow(deprecated)]
    fn private(bytes: &[u8]) -> ExpandedSigningKey<P> {
        match bytes.len() {
            SEED_LEN => ExpandedSigningKey::from_seed(sized(bytes)),
            _ => ExpandedSigningKey::from_expanded(sized(bytes)),
        }
    }
}

/// The hash of the public key that every digest starts with.
fn public_key_hash(backend: Backend, public: &[u8]) -> [u8; 64] {
    let mut tr = [0; 64];
    hash(backend, Function::Shake256, &[public], &mut tr);
    tr
}

impl<P: MlDsaParams> Keys for MlDsa<P> {
    fn stack_len(&self) -> usize {
        (160 + 6 * self.k * self.l) << 10
    }

    fn working_len(&self) -> usize {
        SHORT_VECTORS_START + self.short_vectors_len() + 416 * self.k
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
        self.import_private(backend, private, public, working).map(drop)
    }

    #[allow(deprecated)]
    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error> {
        if private.len() == SEED_LEN {
            public.copy_from_slice(&SigningKey::<P>::from_seed(sized(private)).verifying_key().encode());
            working.copy_from_slice(&Zeroizing::new(Self::private(private).to_expanded()));
            return Ok(Health::Sound);
        }
        if !self.short_vectors_in_range(private) {
            return Err(Error::InvalidPrivateKey("a secret coefficient is out of range"));
        }
        public.copy_from_slice(&Self::private(private).verifying_key().encode());
        if public_key_hash(backend, public) != private[TR_START..SHORT_VECTORS_START] {
            return Err(Error::InvalidPrivateKey("it does not match the public key hash inside it"));
        }
        working.copy_from_slice(private);
        Ok(Health::Sound)
    }
}

impl<P: MlDsaParams> Signature for MlDsa<P> {
    fn signature_len(&self) -> usize {
        self.signature_len
    }

    fn message_sponge(&self, backend: Backend, public: &[u8], context: &[u8]) -> Sponge {
        const PURE: u8 = 0;
        let mut sponge = Sponge::new(backend, Function::Shake256);
        sponge.absorb(&public_key_hash(backend, public)).absorb(&[PURE, context.len() as u8]).absorb(context);
        sponge
    }

    fn sign(
        &self,
        _: Backend,
        private: &[u8],
        digest: &[u8; 64],
        random: &mut dyn Random,
        signature: &mut [u8],
    ) -> Result<(), Error> {
        let made = Self::private(private).sign_mu_randomized(digest.into(), &mut Drawn(&*draw(random)?));
        signature.copy_from_slice(&made.map_err(|_| Error::AttemptsExhausted)?.encode());
        Ok(())
    }

    fn verify(&self, _: Backend, public: &[u8], digest: &[u8; 64], signature: &[u8]) -> Result<(), Error> {
        let signature = ml_dsa::Signature::<P>::decode(sized(signature))
            .ok_or(Error::MalformedSignature("its response is out of range or its hint is badly encoded"))?;
        let valid = VerifyingKey::<P>::decode(sized(public)).verify_mu(digest.into(), &signature);
        valid.then_some(()).ok_or(Error::SignatureMismatch)
    }
}

/// Hands the library the one draw that signing makes.
struct Drawn<'a>(&'a [u8; 32]);

impl TryRng for Drawn<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.copy_from_slice(self.0);
        Ok(())
    }
}

impl TryCryptoRng for Drawn<'_> {}
