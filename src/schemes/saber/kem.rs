//! The KEM: the Fujisaki-Okamoto transform with implicit rejection.
//!
//! In the submission's terms, H is SHA3-256 and G is SHA3-512.

use ctutils::{Choice, CtAssign, CtEq};

use super::matrix::Matrix;
use super::parameters::{MAX_CIPHERTEXT_LEN, P_LEN, Q_BITS, Q_LEN, Saber};
use super::schedule::Derived;
use super::secret::SecretStream;
use crate::kernels::keccak::Function::{Sha3_256, Shake128};
use crate::kernels::keccak::{Sponge, hash};
use crate::kernels::packing::{pack, unpack};
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;
use crate::schemes::checks::{is_small, require};
use crate::schemes::contract::{Health, Kem, Keys, draw};
use crate::schemes::multiplier::{Multiplier, SecretVector};
use crate::{Backend, Error, Random};

impl<const L: usize, Q: Multiplier, P: Multiplier> Keys for Saber<L, Q, P> {
    fn stack_len(&self) -> usize {
        (20 + 12 * L) << 10
    }

    fn known_answer_key_len(&self) -> Option<usize> {
        Some(Self::PRIVATE_LEN)
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        // 1. Draw d, σ and z.
        let (matrix_draw, secret_seed, rejection_key) =
            (&*draw::<32>(random)?, &*draw::<32>(random)?, &*draw::<32>(random)?);
        let (packed_secret, rest) = private.split_at_mut(L * Q_LEN);
        let (b, rho) = public.split_at_mut(L * P_LEN);
        // 2. ρ = XOF(d)
        hash(backend, Shake128, &[matrix_draw], rho);

        // 3. Sample s from σ. The private key starts with it.
        let (mut matrix, mut stream) = (Matrix::new(backend, rho), SecretStream::<L>::new(backend));
        matrix.beside_secret(backend, secret_seed, &mut stream);
        let mut secret = self.modulo_q.vector::<L>(backend);
        stream.sample(backend, |j, poly| {
            secret.set(j, poly);
            pack(backend, Q_BITS, poly, &mut packed_secret[j * Q_LEN..][..Q_LEN]);
        });
        // 4. pk = b ‖ ρ, where b is Aᵀ·s, rounded.
        let mut digest = Sponge::new(backend, Sha3_256);
        Self::rounded_product(backend, &mut matrix, Matrix::column, &mut secret, b, Some(&mut digest));

        // 5. The private key ends with pk ‖ H(pk) ‖ z.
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
        let (b, rho) = Self::split_public(public);
        let (mut matrix, mut coins) = (Matrix::new(backend, rho), SecretStream::new(backend));
        let (mut message, mut derived) = (Wiped::<[u8; 32]>::zeroed(), Wiped::<Derived>::zeroed());

        // 1. m = H(e), for a draw e
        let public_hash = matrix.beside_first_hashes(backend, &*draw::<32>(random)?, public, &mut message);
        // 2. k ‖ r = G(m ‖ H(pk))
        matrix.beside_derivation(backend, &message, &public_hash, &mut derived);
        let [pre_key, seed] = &*derived;
        // 3. ct = Enc(pk, m, r)
        matrix.beside_secret(backend, seed, &mut coins);
        let (mut digest, mut ciphertext_hash) = (Sponge::new(backend, Sha3_256), [0; 32]);
        self.encrypt(backend, (&mut matrix, b), &message, &coins, ciphertext, Some(&mut digest));
        // 4. The secret is H(k ‖ H(ct)).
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
        let (b, rho) = Self::split_public(parts.public);
        let (mut matrix, mut coins) = (Matrix::new(backend, rho), SecretStream::new(backend));
        let (mut message, mut derived) = (Wiped::<[u8; 32]>::zeroed(), Wiped::<Derived>::zeroed());

        // 1. m′ = Dec(s, ct)
        self.decrypt(backend, parts.secret, ciphertext, &mut message);
        // 2. k′ ‖ r′ = G(m′ ‖ H(pk))
        matrix.beside_derivation(backend, &message, parts.public_hash, &mut derived);
        let [pre_key, seed] = &mut *derived;
        // 3. ct′ = Enc(pk, m′, r′)
        let ciphertext_hash = matrix.beside_secret_and_hash(backend, seed, &mut coins, ciphertext);
        let mut room = Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed();
        let expected = &mut room[..Self::CIPHERTEXT_LEN];
        self.encrypt(backend, (&mut matrix, b), &message, &coins, expected, None);
        // 4. The secret is H(k′ ‖ H(ct)), with z in place of k′ unless ct′ = ct.
        pre_key[..].ct_assign(parts.rejection_key, expected.ct_ne(ciphertext));
        hash(backend, Sha3_256, &[pre_key, &ciphertext_hash], secret);
        Ok(())
    }
}
