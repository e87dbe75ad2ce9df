//! The hashes of each operation, arranged so that they share permutations with the matrix.

use super::hashing::{LANES, Matrix, expansions, sponges};
use super::parameters::{Parameters, PrivateParts, SEED_LEN};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::smaug::{FIXED_WEIGHT_BYTES, NOISE_BYTES};

/// The coins τ of encryption, then a shared secret.
pub(super) type Derived = [[u8; SEED_LEN]; 2];

impl<const K: usize> Parameters<K> {
    /// What sets the streams of secret and noise polynomial `index` apart from the others.
    pub(super) fn nonce(index: u8) -> u8 {
        K as u8 * index
    }

    /// Expands ρ to the matrix, and σ to the streams of the secret's first attempts and of the noise.
    pub(super) fn expand_seeds(
        &self,
        backend: Backend,
        [sigma, rho]: &[[u8; SEED_LEN]; 2],
        matrix: &mut Matrix<K>,
        secret_streams: &mut [[u8; FIXED_WEIGHT_BYTES]; K],
        noise_streams: &mut [[u8; NOISE_BYTES]; K],
    ) {
        let (first, second) =
            (&mut sponges(backend, Function::Shake256), &mut sponges(backend, Function::Shake256));
        let secrets = expansions(first, sigma, |i| [Self::nonce(i), 0], secret_streams, FIXED_WEIGHT_BYTES);
        let noises = expansions(second, sigma, |i| [Self::nonce(i)], noise_streams, NOISE_BYTES);
        matrix.expand(backend, self.key_bits, rho, secrets.into_iter().chain(noises));
    }

    /// Writes SHAKE256(`message` ‖ H(`public`)), and the key's matrix.
    pub(super) fn derive(
        &self,
        backend: Backend,
        public: &[u8],
        message: &[u8],
        derived: &mut Derived,
        matrix: &mut Matrix<K>,
    ) {
        let mut public_hash = [0; SEED_LEN];
        let sponge = &mut Sponge::new(backend, Function::Sha3_256);
        let hash_public = Job { sponge, input: public, output: &mut public_hash };
        let entries = &mut Matrix::sponges(backend);
        let mut jobs =
            matrix.start(backend, self.key_bits, &public[..SEED_LEN], [hash_public], entries, LANES - 1);

        let sponge = &mut Sponge::new(backend, Function::Shake256);
        jobs.push(Job {
            sponge: sponge.absorb(message),
            input: &public_hash,
            output: derived.as_flattened_mut(),
        });
        run_jobs(backend, &mut jobs);
    }

    /// Like [`derive`](Self::derive), and also writes SHAKE256(z ‖ H(`ciphertext`)).
    pub(super) fn derive_both(
        &self,
        backend: Backend,
        key: &PrivateParts<'_>,
        ciphertext: &[u8],
        message: &[u8],
        [accepted, rejected]: &mut [Derived; 2],
        matrix: &mut Matrix<K>,
    ) {
        let [mut public_hash, mut ciphertext_hash] = [[0; SEED_LEN]; 2];
        let [first, second] = &mut sponges(backend, Function::Sha3_256);
        let hashes = [
            Job { sponge: first, input: key.public, output: &mut public_hash },
            Job { sponge: second, input: ciphertext, output: &mut ciphertext_hash },
        ];
        let entries = &mut Matrix::sponges(backend);
        let mut jobs =
            matrix.start(backend, self.key_bits, &key.public[..SEED_LEN], hashes, entries, LANES - 2);

        let [first, second] = &mut sponges(backend, Function::Shake256);
        jobs.extend([
            Job { sponge: first.absorb(message), input: &public_hash, output: accepted.as_flattened_mut() },
            Job {
                sponge: second.absorb(key.rejection_seed),
                input: &ciphertext_hash,
                output: rejected.as_flattened_mut(),
            },
        ]);
        run_jobs(backend, &mut jobs);
    }
}
