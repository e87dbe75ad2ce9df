//! The Fujisaki-Okamoto transform, with implicit rejection.

use ctutils::{CtAssign, CtEq};

use super::encryption::Cipher;
use super::hashing::{LANES, Matrix, sponges};
use super::message::Message;
use super::parameters::{MAX_CIPHERTEXT_LEN, Parameters, SEED_LEN};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::ring::{Multiplier, Poly};
use crate::kernels::secret::Wiped;
use crate::schemes::contract::Kem;
use crate::{Error, Random};

/// The coins of encryption, then the shared secret.
type Derived = Wiped<[[u8; SEED_LEN]; 2]>;

impl<const K: usize> Kem for Parameters<K> {
    fn ciphertext_len(&self) -> usize {
        self.ciphertext_bytes()
    }

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let mut message = Wiped::<Message>::zeroed();
        let message = &mut message[..self.encoding.message_len()];
        random.fill(message)?;
        let (mut matrix, mut public_hash) = (Matrix::zeroed(), [0; SEED_LEN]);
        let sponge = &mut Sponge::new(backend, Function::Sha3_256);
        let hash_public = Job { sponge, input: public, output: &mut public_hash };
        let entries = &mut Matrix::sponges(backend);
        let mut jobs =
            matrix.start(backend, self.key_bits, &public[..SEED_LEN], [hash_public], entries, LANES - 1);

        let mut derived = Derived::zeroed();
        let sponge = &mut Sponge::new(backend, Function::Shake256);
        jobs.push(Job {
            sponge: sponge.absorb(message),
            input: &public_hash,
            output: derived.as_flattened_mut(),
        });
        run_jobs(backend, &mut jobs);

        let (multiplier, poly) = (&mut Multiplier::new(backend), &mut Wiped::<Poly>::zeroed());
        let mut cipher = Cipher { parameters: self, backend, multiplier, poly };
        cipher.encrypt(&matrix, public, message, &derived[0], ciphertext);
        *secret = derived[1];
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        private: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let key = Self::split_private(private);
        let mut matrix = Matrix::zeroed();
        let [mut public_hash, mut ciphertext_hash] = [[0; SEED_LEN]; 2];
        let [first, second] = &mut sponges(backend, Function::Sha3_256);
        let hashes = [
            Job { sponge: first, input: key.public, output: &mut public_hash },
            Job { sponge: second, input: ciphertext, output: &mut ciphertext_hash },
        ];
        let entries = &mut Matrix::sponges(backend);
        let mut jobs =
            matrix.start(backend, self.key_bits, &key.public[..SEED_LEN], hashes, entries, LANES - 2);

        let (multiplier, poly) = (&mut Multiplier::new(backend), &mut Wiped::<Poly>::zeroed());
        let mut cipher = Cipher { parameters: self, backend, multiplier, poly };
        let mut message = Wiped::<Message>::zeroed();
        cipher.decrypt(key.secret, ciphertext, &mut message);
        let message = &message[..self.encoding.message_len()];

        let (mut accepted, mut rejected) = (Derived::zeroed(), Derived::zeroed());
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

        let mut again = Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed();
        let again = &mut again[..ciphertext.len()];
        cipher.encrypt(&matrix, key.public, message, &accepted[0], again);
        let difference = again.iter().zip(ciphertext).fold(0, |difference, (a, b)| difference | (a ^ b));
        *secret = rejected[1];
        secret.ct_assign(&accepted[1], difference.ct_eq(&0));
        Ok(())
    }
}
