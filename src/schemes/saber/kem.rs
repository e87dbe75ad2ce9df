//! The KEM: the Fujisaki-Okamoto transform with implicit rejection.
//!
//! In the submission's terms, H is SHA3-256 and G is SHA3-512.

use ctutils::{Choice, CtAssign, CtEq};

use super::matrix::{Matrix, blocks_to_hash};
use super::parameters::{MAX_CIPHERTEXT_LEN, P_LEN, Q_BITS, Q_LEN, Saber};
use super::secret::SecretStream;
use crate::kernels::keccak::Function::{Sha3_256, Sha3_512, Shake128};
use crate::kernels::keccak::{Job, Sponge, hash, run_jobs};
use crate::kernels::packing::{pack, unpack};
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;
use crate::schemes::checks::{is_small, require};
use crate::schemes::contract::{Health, Kem, Keys, draw};
use crate::schemes::multiplier::{Multiplier, SecretVector};
use crate::{Backend, Error, Random};

/// The output of G: the pre-key, then the seed of the encryption.
type Derived = [[u8; 32]; 2];

impl<const L: usize, Q: Multiplier, P: Multiplier> Keys for Saber<L, Q, P> {
    fn stack_len(&self) -> usize {
        (20 + 10 * L) << 10
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        let (matrix_draw, secret_seed, rejection_key) =
            (&*draw::<32>(random)?, &*draw::<32>(random)?, &*draw::<32>(random)?);
        let (packed_secret, rest) = private.split_at_mut(L * Q_LEN);
        let (b, rho) = public.split_at_mut(L * P_LEN);
        hash(backend, Shake128, &[matrix_draw], rho);

        let (mut matrix, mut stream) = (Matrix::new(backend, rho), SecretStream::<L>::new(backend));
        run_jobs(backend, &mut [matrix.expand(SecretStream::<L>::BLOCKS), stream.expand(secret_seed)]);
        let mut secret = self.modulo_q.vector::<L>(backend);
        stream.sample(backend, |j, poly| {
            secret.set(j, poly);
            pack(backend, Q_BITS, poly, &mut packed_secret[j * Q_LEN..][..Q_LEN]);
        });
        let mut digest = Sponge::new(backend, Sha3_256);
        Self::rounded_product(backend, &mut matrix, Matrix::column, &mut secret, b, Some(&mut digest));

        let (public_copy, rest) = rest.split_at_mut(Self::PUBLIC_LEN);
        digest.absorb(rho).squeeze(&mut rest[..32]);
        public_copy.copy_from_slice(public);
        rest[32..].copy_from_slice(rejection_key);
        Ok(())
    }

    fn import_private(
        &self,
        backend: Backend,
        private: &[u8],
        public: &mut [u8],
        _working: &mut [u8],
    ) -> Result<Health, Error> {
        let parts = Self::split_private(private);
        let mut public_hash = [0; 32];
        hash(backend, Sha3_256, &[parts.public], &mut public_hash);
        require(
            public_hash[..].ct_eq(parts.public_hash),
            "its public key does not match the hash stored with it",
        )?;

        let mut secret = self.modulo_q.vector::<L>(backend);
        let mut poly = Wiped::<Poly>::zeroed();
        let mut small = Choice::TRUE;
        for (j, bytes) in parts.secret.iter().enumerate() {
            unpack(backend, Q_BITS, bytes, &mut poly);
            small &= is_small(&poly, Q_BITS, Self::SECRET_BITS as u16 >> 1);
            secret.set(j, &poly);
        }
        require(small, "a secret coefficient is out of range")?;

        let (stored_b, rho) = Self::split_public(parts.public);
        let mut b = Wiped::<[[u8; P_LEN]; L]>::zeroed();
        let b = b.as_flattened_mut();
        Self::rounded_product(backend, &mut Matrix::new(backend, rho), Matrix::column, &mut secret, b, None);
        require(b.ct_eq(stored_b), "its secret does not match its public key")?;
        public.copy_from_slice(parts.public);
        Ok(Health::Sound)
    }
}

impl<const L: usize, Q: Multiplier, P: Multiplier> Kem for Saber<L, Q, P> {
    fn ciphertext_len(&self) -> usize {
        Self::CIPHERTEXT_LEN
    }

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let draw = &*draw::<32>(random)?;
        let (b, rho) = Self::split_public(public);
        let mut matrix = Matrix::new(backend, rho);
        let (mut message, mut public_hash) = (Wiped::<[u8; 32]>::zeroed(), [0; 32]);
        run_jobs(
            backend,
            &mut [
                matrix.expand(const { blocks_to_hash(Sha3_256, Self::PUBLIC_LEN) + 1 }),
                Job { sponge: &mut Sponge::new(backend, Sha3_256), input: public, output: &mut public_hash },
                Job { sponge: &mut Sponge::new(backend, Sha3_256), input: draw, output: &mut *message },
            ],
        );
        let mut derived = Wiped::<Derived>::zeroed();
        derive(backend, &message, &public_hash, &mut matrix, &mut derived);
        let [pre_key, seed] = &*derived;
        let mut coins = SecretStream::new(backend);
        run_jobs(backend, &mut [matrix.expand(SecretStream::<L>::BLOCKS), coins.expand(seed)]);

        let (mut digest, mut ciphertext_hash) = (Sponge::new(backend, Sha3_256), [0; 32]);
        self.encrypt(backend, (&mut matrix, b), &message, &coins, ciphertext, Some(&mut digest));
        digest.squeeze(&mut ciphertext_hash);
        hash(backend, Sha3_256, &[pre_key, &ciphertext_hash], secret);
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        private: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let parts = Self::split_private(private);
        let mut message = Wiped::<[u8; 32]>::zeroed();
        self.decrypt(backend, parts.secret, ciphertext, &mut message);

        let (b, rho) = Self::split_public(parts.public);
        let mut matrix = Matrix::new(backend, rho);
        let mut derived = Wiped::<Derived>::zeroed();
        derive(backend, &message, parts.public_hash, &mut matrix, &mut derived);
        let [pre_key, seed] = &mut *derived;
        let (mut coins, mut ciphertext_hash) = (SecretStream::new(backend), [0; 32]);
        run_jobs(
            backend,
            &mut [
                matrix.expand(const { blocks_to_hash(Sha3_256, Self::CIPHERTEXT_LEN) }),
                Job {
                    sponge: &mut Sponge::new(backend, Sha3_256),
                    input: ciphertext,
                    output: &mut ciphertext_hash,
                },
                coins.expand(seed),
            ],
        );

        let mut room = Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed();
        let expected = &mut room[..Self::CIPHERTEXT_LEN];
        self.encrypt(backend, (&mut matrix, b), &message, &coins, expected, None);
        pre_key[..].ct_assign(parts.rejection_key, expected.ct_ne(ciphertext));
        hash(backend, Sha3_256, &[pre_key, &ciphertext_hash], secret);
        Ok(())
    }
}

/// Writes G(message ‖ H(public key)).
fn derive<const L: usize>(
    backend: Backend,
    message: &[u8; 32],
    public_hash: &[u8],
    matrix: &mut Matrix<L>,
    derived: &mut Derived,
) {
    let mut sponge = Sponge::new(backend, Sha3_512);
    let job = Job { sponge: sponge.absorb(message), input: public_hash, output: derived.as_flattened_mut() };
    run_jobs(backend, &mut [matrix.expand(1), job]);
}
