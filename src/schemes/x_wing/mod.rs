//! X-Wing (draft-connolly-cfrg-xwing-kem): ML-KEM-768 combined with X25519.
//!
//! A public key and a ciphertext are ML-KEM's and then a point. The private key is a seed, and the
//! working key is ML-KEM's expanded key, the X25519 private key and its public half.

use ctutils::CtEq;

use super::contract::{Health, Kem, Keys, draw};
use super::ml_kem::parameters::{Parameters, SET_768};
use super::scheme::{Container, DerLayout, Operations, PrivateForm, SecretChecks};
use crate::kernels::keccak::{Function, hash};
use crate::kernels::secret::{Wiped, declassified};
use crate::kernels::x25519;
use crate::{Backend, Error, Random, Scheme, Standing};

/// `x-wing`, the hybrid of ML-KEM-768 and X25519 that age uses for its post-quantum keys.
pub static X_WING: Scheme = Scheme {
    name: "x-wing",
    aliases: &["mlkem768x25519"],
    version: "draft-connolly-cfrg-xwing-kem",
    standing: Standing::Hybrid,
    category: Some(3),
    category_note: Some("the category is that of its ML-KEM-768 half"),
    caution: None,
    receives_files: true,
    secret_checks: SecretChecks::UnderOneKey,
    library: None,
    container: Container::Der("1.3.6.1.4.1.62253.25722", DerLayout::Raw),
    public_len: Parameters::<3>::PUBLIC_LEN + 32,
    private_len: 32,
    private_form: PrivateForm::Seed,
    operations: Operations::Kem(&XWing),
    self_test_digest: "3298d7edfc25fac63b61e22887741d71b11174a842c90b8859eedb18129a2a15",
};

pub(super) static SETS: &[&Scheme] = &[&X_WING];

const LABEL: &[u8] = br"\.//^\";
const LOW_ORDER: &str = "its X25519 half is a point of low order";
const SIZED: &str = "callers pass the lengths of the scheme's row";

/// ML-KEM's shared secret, then X25519's.
type Secrets = Wiped<[[u8; 32]; 2]>;

struct XWing;

/// Parts the last 32 bytes, which are X25519's, from the rest.
fn halves(bytes: &[u8]) -> (&[u8], &[u8; 32]) {
    bytes.split_last_chunk().expect(SIZED)
}

fn halves_mut(bytes: &mut [u8]) -> (&mut [u8], &mut [u8; 32]) {
    bytes.split_last_chunk_mut().expect(SIZED)
}

/// The draft's Combiner.
fn combine(backend: Backend, secrets: &Secrets, ct_x: &[u8], pk_x: &[u8], secret: &mut [u8; 32]) {
    hash(backend, Function::Sha3_256, &[secrets.as_flattened(), ct_x, pk_x, LABEL], secret);
}

impl Keys for XWing {
    fn stack_len(&self) -> usize {
        SET_768.stack_len()
    }

    fn working_len(&self) -> usize {
        SET_768.working_len() + 64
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

    fn check_public(&self, backend: Backend, public: &[u8]) -> Result<(), Error> {
        let (pk_m, pk_x) = halves(public);
        SET_768.check_modulus(backend, pk_m)?;
        // No private key has such a point, so whatever was sealed to it would be lost.
        if x25519::has_low_order(pk_x) { Err(Error::InvalidPublicKey(LOW_ORDER)) } else { Ok(()) }
    }

    /// The draft's expandDecapsulationKey.
    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error> {
        let expanded = &mut *Wiped::<[u8; 96]>::zeroed();
        hash(backend, Function::Shake256, &[private], expanded);
        let ((seed_m, scalar), (pk_m, pk_x)) = (halves(expanded), halves_mut(public));
        let (both_private, kept_pk_x) = halves_mut(working);
        let (sk_m, sk_x) = halves_mut(both_private);

        SET_768.generate(backend, seed_m, pk_m, sk_m);
        x25519::base(backend, scalar, pk_x);
        (*sk_x, *kept_pk_x) = (*scalar, *pk_x);
        Ok(Health::Sound)
    }
}

impl Kem for XWing {
    fn ciphertext_len(&self) -> usize {
        SET_768.ciphertext_bytes() + 32
    }

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let eseed = draw::<64>(random)?;
        let ((m, ek_x), (pk_m, pk_x), (ct_m, ct_x)) =
            (halves(&*eseed), halves(public), halves_mut(ciphertext));
        let mut secrets = Secrets::zeroed();
        let [ss_m, ss_x] = &mut *secrets;

        x25519::base(backend, ek_x, ct_x);
        x25519::shared(backend, ek_x, pk_x, ss_x);
        SET_768.encapsulate(backend, pk_m, m, ct_m, ss_m);
        combine(backend, &secrets, ct_x, pk_x, secret);
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        key: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let ((both_private, pk_x), (ct_m, ct_x)) = (halves(key), halves(ciphertext));
        let (sk_m, sk_x) = halves(both_private);
        let mut secrets = Secrets::zeroed();
        let [ss_m, ss_x] = &mut *secrets;

        SET_768.decapsulate(backend, sk_m, ct_m, ss_m);
        x25519::shared(backend, sk_x, ct_x, ss_x);
        // The draft goes on, but age refuses. Public: it depends on the sender's point alone.
        if declassified(ss_x.ct_eq(&[0; 32])).to_bool() {
            return Err(Error::InvalidCiphertext(LOW_ORDER));
        }
        combine(backend, &secrets, ct_x, pk_x, secret);
        Ok(())
    }

    fn is_specified_from_seed(&self) -> bool {
        true
    }
}
