//! The KEM: the Fujisaki-Okamoto transform with implicit rejection.

use ctutils::{Choice, CtAssign, CtEq};

use super::encryption::{Expanded, dot_encoded, load};
use super::parameters::{MAX_CIPHERTEXT_LEN, MAX_WEIGHT, Matrix, PrivateParts, Q_BITS, Round1};
use super::sampling::{hash_each, noise_bits, sparse};
use crate::kernels::keccak::Function::{Sha3_256, Shake128, Shake256};
use crate::kernels::keccak::hash;
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;
use crate::kernels::smaug_round1::{ENCODED_LEN, NOISE_LEN, Ternary, decode, encode, noise};
use crate::schemes::checks::{is_small, require};
use crate::schemes::contract::{Health, Kem, Keys, draw};
use crate::schemes::multiplier::Multiplier;
use crate::{Backend, Error, Random};

/// No coefficient of the noise is larger.
const NOISE_BOUND: u16 = 3;

impl<const K: usize, M: Multiplier> Keys for Round1<K, M> {
    fn stack_len(&self) -> usize {
        (18 + 7 * K) << 10
    }

    fn known_answer_key_len(&self) -> Option<usize> {
        Some(Self::SECRET_KEY_LEN)
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        // 1. Draw the seed and the rejection key, and derive the seeds of s and A.
        let (draw, rejection_key) = (&*draw::<32>(random)?, &*draw::<32>(random)?);
        let (rho, b) = public.split_at_mut(32);
        let (mut seeds, mut secret_seed) = (Wiped::<[u8; 64]>::zeroed(), Wiped::<[[u8; 32]; 1]>::zeroed());
        hash(backend, Shake128, &[draw], &mut *seeds);
        // No index reaches the hash of these 40 bytes, so every polynomial of the secret is the same.
        // That is what breaks the scheme, and its known answers depend on it.
        hash_each(backend, [(Shake128, &seeds[..40], &mut secret_seed[0]), (Shake128, &seeds[32..], rho)]);
        // 2. Sample s.
        let mut poly = Wiped::<[Ternary; 1]>::zeroed();
        sparse(backend, &secret_seed, Self::SECRET_WEIGHT, Self::SPARSE_BLOCKS, &mut poly);
        let mut secret = self.multiplier.vector::<K>(backend);
        load(backend, &mut secret, [&poly[0]; K]);

        // 3. pk = ρ ‖ b, for b = e - A·s
        let mut matrix: Matrix<K> = [[[0; ENCODED_LEN]; K]; K];
        hash(backend, Shake128, &[rho], bytemuck::bytes_of_mut(&mut matrix));
        let mut bits = Wiped::<[[u8; NOISE_LEN]; K]>::zeroed();
        noise_bits(backend, &seeds[..32], &mut bits);
        let (mut product, mut sample) = (Wiped::<Poly>::zeroed(), Wiped::<Poly>::zeroed());
        for (i, bytes) in b.as_chunks_mut().0.iter_mut().enumerate() {
            dot_encoded(&mut secret, &matrix[i], &mut product);
            noise(backend, &bits[i], &mut sample);
            for (value, product) in sample.iter_mut().zip(&*product) {
                *value = value.wrapping_sub(*product);
            }
            encode(&sample, bytes);
        }
        // 4. The private key is s, the rejection key and pk.
        Self::write_private(&poly[0], rejection_key, public, private);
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
        let mut polys = Wiped::<[Ternary; K]>::zeroed();
        parts.read_secret(&mut polys);
        require(is_canonical(&parts, &polys), "its lists of positions are malformed")?;
        require(
            self.is_secret_of(backend, &polys, parts.public),
            "its secret does not match its public key",
        )?;
        public.copy_from_slice(parts.public);
        Ok(Health::Sound)
    }
}

impl<const K: usize, M: Multiplier> Round1<K, M> {
    /// Writes the private key whose secret is `K` copies of `poly`.
    fn write_private(poly: &Ternary, rejection_key: &[u8], public: &[u8], private: &mut [u8]) {
        let (lists, rest) = private.split_at_mut(K * Self::SECRET_WEIGHT);
        let plus_count = poly.write_list(&mut lists[..Self::SECRET_WEIGHT]);
        for j in 1..K {
            lists.copy_within(..Self::SECRET_WEIGHT, j * Self::SECRET_WEIGHT);
        }
        rest[..K].fill(plus_count);
        rest[K..K + 32].copy_from_slice(rejection_key);
        rest[K + 32..].copy_from_slice(public);
    }

    /// Whether b + A s is as small as noise.
    fn is_secret_of(&self, backend: Backend, polys: &[Ternary; K], public: &[u8]) -> Choice {
        let (rho, b) = Self::split_public(public);
        let mut matrix: Matrix<K> = [[[0; ENCODED_LEN]; K]; K];
        hash(backend, Shake128, &[rho], bytemuck::bytes_of_mut(&mut matrix));
        let mut secret = self.multiplier.vector::<K>(backend);
        load(backend, &mut secret, polys);

        let (mut sum, mut decoded) = (Wiped::<Poly>::zeroed(), [0; 256]);
        matrix.iter().zip(b).fold(Choice::TRUE, |small, (row, bytes)| {
            dot_encoded(&mut secret, row, &mut sum);
            decode(bytes, &mut decoded);
            for (value, b) in sum.iter_mut().zip(&decoded) {
                *value = value.wrapping_add(*b);
            }
            small & is_small(&sum, Q_BITS, NOISE_BOUND)
        })
    }
}

/// Whether each list has distinct positions, and is just what its polynomial would be written as.
fn is_canonical<const K: usize>(parts: &PrivateParts<'_, K>, polys: &[Ternary; K]) -> Choice {
    let mut room = Wiped::<[u8; MAX_WEIGHT]>::zeroed();
    (0..K).fold(Choice::TRUE, |canonical, j| {
        let list = &mut room[..parts.lists[j].len()];
        let plus_count = polys[j].write_list(list);
        canonical
            & polys[j].has_weight(list.len())
            & plus_count.ct_eq(&parts.plus_counts[j])
            & list.ct_eq(parts.lists[j])
    })
}

impl<const K: usize, M: Multiplier> Kem for Round1<K, M> {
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
        // 1. Draw μ.
        let message = &*draw::<32>(random)?;
        // 2. ct = Encrypt(pk, μ), with coins from μ and H(pk)
        let (rho, b) = Self::split_public(public);
        let mut matrix: Matrix<K> = [[[0; ENCODED_LEN]; K]; K];
        let (mut public_hash, mut ciphertext_hash) = ([0; 32], [0; 32]);
        hash_each(
            backend,
            [(Shake128, rho, bytemuck::bytes_of_mut(&mut matrix)), (Sha3_256, public, &mut public_hash)],
        );
        self.encrypt(backend, Expanded { matrix: &matrix, b, hash: &public_hash }, message, ciphertext);
        // 3. The secret is SHAKE256(μ ‖ H(ct)).
        hash(backend, Sha3_256, &[ciphertext], &mut ciphertext_hash);
        hash(backend, Shake256, &[message, &ciphertext_hash], secret);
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
        // 1. μ′ = Decrypt(s, ct)
        self.decrypt(backend, &parts, ciphertext, &mut message);

        // 2. ct′ = Encrypt(pk, μ′)
        let (rho, b) = Self::split_public(parts.public);
        let mut matrix: Matrix<K> = [[[0; ENCODED_LEN]; K]; K];
        let (mut public_hash, mut ciphertext_hash) = ([0; 32], [0; 32]);
        hash_each(
            backend,
            [
                (Shake128, rho, bytemuck::bytes_of_mut(&mut matrix)),
                (Sha3_256, parts.public, &mut public_hash),
                (Sha3_256, ciphertext, &mut ciphertext_hash),
            ],
        );
        let mut room = Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed();
        let expected = &mut room[..Self::CIPHERTEXT_LEN];
        self.encrypt(backend, Expanded { matrix: &matrix, b, hash: &public_hash }, &*message, expected);
        // 3. The secret is SHAKE256(μ′ ‖ H(ct)), with the rejection key in place of μ′ unless ct′ = ct.
        message[..].ct_assign(parts.rejection_key, expected.ct_ne(ciphertext));
        hash(backend, Shake256, &[&*message, &ciphertext_hash], secret);
        Ok(())
    }
}
