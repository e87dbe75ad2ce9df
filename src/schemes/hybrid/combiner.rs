//! The combiner, which takes any KEM of the table. `docs/formats.md` defines its bytes.

use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::secret::Wiped;
use crate::kernels::x25519;
use crate::schemes::contract::{Health, Kem, Keys, draw, operand};
use crate::schemes::scheme::{Operations, Scheme};
use crate::{Backend, Error, Random};

pub(super) const DOMAIN: &str = "pqtool-hybrid-v1";
pub(super) const SEED_LEN: usize = 32;
/// The length of X25519's points, and of its scalars.
pub(super) const POINT_LEN: usize = 32;

const LOW_ORDER: &str = "its X25519 half is a point of low order";
const SIZED: &str = "callers pass the lengths of the scheme's row";

/// The inner KEM's shared secret, then X25519's.
type Secrets = [[u8; 32]; 2];

/// Its working key is the public key, the X25519 scalar, and the inner private and working keys.
pub(super) struct Hybrid {
    pub(super) name: &'static str,
    pub(super) inner: &'static Scheme,
    kem: &'static dyn Kem,
}

impl Hybrid {
    pub(super) const fn new(name: &'static str, inner: &'static Scheme) -> Self {
        let Operations::Kem(kem) = inner.operations else { panic!("a hybrid is made of a KEM") };
        Self { name, inner, kem }
    }

    fn public_len(&self) -> usize {
        self.inner.public_len + POINT_LEN
    }

    /// Absorbs L, which keeps each hybrid's hashes apart from all others.
    fn label<'a>(&self, sponge: &'a mut Sponge) -> &'a mut Sponge {
        sponge.absorb(DOMAIN.as_bytes()).absorb(self.name.as_bytes()).absorb(&[0])
    }

    /// Hashes the whole ciphertext and key too, so that nothing is assumed of a broken half.
    fn combine(
        &self,
        backend: Backend,
        secrets: &Secrets,
        ciphertext: &[u8],
        public: &[u8],
        secret: &mut [u8; 32],
    ) {
        let mut sponge = Sponge::new(backend, Function::Sha3_256);
        self.label(sponge.absorb(secrets.as_flattened()).absorb(ciphertext).absorb(public)).squeeze(secret);
    }
}

impl Keys for Hybrid {
    fn stack_len(&self) -> usize {
        /// X25519 runs before or after the inner KEM, never on top of it.
        const X25519: usize = 16 << 10;
        const OWN_FRAMES: usize = 2 << 10;
        self.kem.stack_len().max(X25519) + OWN_FRAMES
    }

    fn working_len(&self) -> usize {
        self.public_len() + POINT_LEN + self.inner.private_len + self.kem.working_len()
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
        let (inner_public, point) = public.split_last_chunk().expect(SIZED);
        self.kem.check_public(backend, inner_public)?;
        // No private key has such a point, so whatever was sealed to it would be lost.
        if x25519::has_low_order(point) { Err(Error::InvalidPublicKey(LOW_ORDER)) } else { Ok(()) }
    }

    fn import_private(
        &self,
        backend: Backend,
        seed: &[u8],
        public: &mut [u8],
        working: &mut [u8],
    ) -> Result<Health, Error> {
        let (inner_public, point) = public.split_last_chunk_mut().expect(SIZED);
        let (kept_public, secrets) = working.split_at_mut(self.public_len());
        let (scalar, inner_keys) = secrets.split_first_chunk_mut().expect(SIZED);
        let (inner_private, inner_working) = inner_keys.split_at_mut(self.inner.private_len);

        // 1. The stream is SHAKE256(L ‖ seed).
        let mut stream = Sponge::new(backend, Function::Shake256);
        self.label(&mut stream).absorb(seed);
        // 2. It gives the X25519 key,
        stream.squeeze(scalar);
        x25519::base(backend, scalar, point);
        // 3. and then the inner KEM's draws.
        self.kem.keygen(backend, &mut stream, inner_public, inner_private, inner_working)?;
        kept_public.copy_from_slice(public);
        Ok(Health::Sound)
    }
}

impl Kem for Hybrid {
    fn ciphertext_len(&self) -> usize {
        self.kem.ciphertext_len() + POINT_LEN
    }

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let (inner_public, point) = public.split_last_chunk().expect(SIZED);
        let (inner_ciphertext, share) = ciphertext.split_last_chunk_mut().expect(SIZED);
        let mut secrets = Wiped::<Secrets>::zeroed();

        // 1. Encapsulate to the inner key.
        self.kem.encaps(backend, inner_public, random, inner_ciphertext, &mut secrets[0])?;
        // 2. Agree with the X25519 key. Import has refused the points that would give zero.
        let ephemeral = draw(random)?;
        x25519::base(backend, &ephemeral, share);
        x25519::shared(backend, &ephemeral, point, &mut secrets[1]);
        // 3. Combine.
        self.combine(backend, &secrets, ciphertext, public, secret);
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        key: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let (public, secrets) = key.split_at(self.public_len());
        let (scalar, inner_keys) = secrets.split_first_chunk().expect(SIZED);
        let (inner_private, inner_working) = inner_keys.split_at(self.inner.private_len);
        let (inner_ciphertext, share) = ciphertext.split_last_chunk().expect(SIZED);
        let mut secrets = Wiped::<Secrets>::zeroed();

        // 1. Refuse an X25519 secret of zero, which these points give and no others.
        if x25519::has_low_order(share) {
            return Err(Error::InvalidCiphertext(LOW_ORDER));
        }
        // 2. Recover both secrets. The hybrid rejects explicitly if the inner KEM does.
        self.kem.decaps(backend, operand(inner_private, inner_working), inner_ciphertext, &mut secrets[0])?;
        x25519::shared(backend, scalar, share, &mut secrets[1]);
        // 3. Combine.
        self.combine(backend, &secrets, ciphertext, public, secret);
        Ok(())
    }
}
