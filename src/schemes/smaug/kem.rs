//! The Fujisaki-Okamoto transform, with implicit rejection.

use ctutils::{CtAssign, CtEq};

use super::encryption::Cipher;
use super::hashing::Matrix;
use super::message::Message;
use super::parameters::{MAX_CIPHERTEXT_LEN, Parameters};
use super::schedule::Derived;
use crate::kernels::Backend;
use crate::kernels::ring::{Poly, SpectralVector};
use crate::kernels::secret::Wiped;
use crate::schemes::contract::Kem;
use crate::{Error, Random};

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
        let (mut message, mut derived) = (Wiped::<Message>::zeroed(), Wiped::<Derived>::zeroed());
        let (mut matrix, message) = (Matrix::zeroed(), &mut message[..self.encoding.message_len()]);
        let (vector, poly) = (&mut SpectralVector::new(backend), &mut Wiped::<Poly>::zeroed());
        let mut cipher = Cipher { parameters: self, backend, vector, poly };

        // 1. Draw μ.
        random.fill(message)?;
        // 2. τ ‖ K = SHAKE256(μ ‖ H(pk))
        self.derive(backend, public, message, &mut derived, &mut matrix);
        let [coins, shared] = &*derived;
        // 3. ct = Encrypt(pk, μ, τ)
        cipher.encrypt(&matrix, public, message, coins, ciphertext);
        *secret = *shared;
        Ok(())
    }

    fn decaps(
        &self,
        backend: Backend,
        private: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let (key, mut matrix) = (Self::split_private(private), Matrix::zeroed());
        let (mut message, mut derived) = (Wiped::<Message>::zeroed(), Wiped::<[Derived; 2]>::zeroed());
        let (vector, poly) = (&mut SpectralVector::new(backend), &mut Wiped::<Poly>::zeroed());
        let mut cipher = Cipher { parameters: self, backend, vector, poly };

        // 1. μ′ = Decrypt(s, ct)
        cipher.decrypt(key.secret, ciphertext, &mut message);
        let message = &message[..self.encoding.message_len()];
        // 2. τ′ ‖ K′ = SHAKE256(μ′ ‖ H(pk)), and R is the second half of SHAKE256(z ‖ H(ct)).
        self.derive_both(backend, &key, ciphertext, message, &mut derived, &mut matrix);
        let [[coins, accepted], [_, rejected]] = &*derived;
        // 3. ct′ = Encrypt(pk, μ′, τ′)
        let mut again = Wiped::<[u8; MAX_CIPHERTEXT_LEN]>::zeroed();
        let again = &mut again[..ciphertext.len()];
        cipher.encrypt(&matrix, key.public, message, coins, again);
        // 4. The secret is K′ if ct′ = ct, and R otherwise.
        let difference = again.iter().zip(ciphertext).fold(0, |difference, (a, b)| difference | (a ^ b));
        *secret = *rejected;
        secret.ct_assign(accepted, difference.ct_eq(&0));
        Ok(())
    }
}
