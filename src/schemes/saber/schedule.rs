//! The hashes of each operation, each run beside a stretch of the matrix.
//!
//! In the submission's terms, H is SHA3-256 and G is SHA3-512.

use super::matrix::{Matrix, blocks_to_hash};
use super::parameters::Saber;
use super::secret::SecretStream;
use crate::kernels::Backend;
use crate::kernels::keccak::Function::{Sha3_256, Sha3_512};
use crate::kernels::keccak::{Job, Sponge, run_jobs};

/// The output of G: the pre-key, then the seed of the encryption.
pub(super) type Derived = [[u8; 32]; 2];

impl<const L: usize> Matrix<L> {
    /// Writes H(`draw`) to `message`, and returns H(`public`).
    pub(super) fn beside_first_hashes(
        &mut self,
        backend: Backend,
        draw: &[u8],
        public: &[u8],
        message: &mut [u8; 32],
    ) -> [u8; 32] {
        let mut public_hash = [0; 32];
        run_jobs(
            backend,
            &mut [
                self.expand(const { blocks_to_hash(Sha3_256, Saber::<L>::PUBLIC_LEN) + 1 }),
                Job { sponge: &mut Sponge::new(backend, Sha3_256), input: public, output: &mut public_hash },
                Job { sponge: &mut Sponge::new(backend, Sha3_256), input: draw, output: message },
            ],
        );
        public_hash
    }

    /// Writes G(`message` ‖ `public_hash`).
    pub(super) fn beside_derivation(
        &mut self,
        backend: Backend,
        message: &[u8; 32],
        public_hash: &[u8],
        derived: &mut Derived,
    ) {
        let mut sponge = Sponge::new(backend, Sha3_512);
        let job =
            Job { sponge: sponge.absorb(message), input: public_hash, output: derived.as_flattened_mut() };
        run_jobs(backend, &mut [self.expand(1), job]);
    }

    /// Expands `seed` to the bits of a secret vector.
    pub(super) fn beside_secret(&mut self, backend: Backend, seed: &[u8], stream: &mut SecretStream<L>) {
        run_jobs(backend, &mut [self.expand(SecretStream::<L>::BLOCKS), stream.expand(seed)]);
    }

    /// Like [`beside_secret`](Self::beside_secret), and returns H(`ciphertext`).
    pub(super) fn beside_secret_and_hash(
        &mut self,
        backend: Backend,
        seed: &[u8],
        stream: &mut SecretStream<L>,
        ciphertext: &[u8],
    ) -> [u8; 32] {
        let mut hash = [0; 32];
        run_jobs(
            backend,
            &mut [
                self.expand(const { blocks_to_hash(Sha3_256, Saber::<L>::CIPHERTEXT_LEN) }),
                Job { sponge: &mut Sponge::new(backend, Sha3_256), input: ciphertext, output: &mut hash },
                stream.expand(seed),
            ],
        );
        hash
    }
}
