//! The inner public-key encryption.

use super::hashing::{Matrix, expansions, sponges};
use super::keys::unpack_secret;
use super::message::Message;
use super::parameters::{Parameters, SECRET_BITS, SEED_LEN, polynomial_mut, polynomials};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, run_jobs};
use crate::kernels::packing::{pack_rounded, packed_len, unpack};
use crate::kernels::ring::{Narrow, Poly, SpectralVector};
use crate::kernels::secret::Wiped;
use crate::kernels::smaug::{MAX_EPHEMERAL_BYTES, ephemeral};

/// Encryption and decryption in buffers that the caller lends, so that decapsulation wipes them once.
pub(super) struct Cipher<'a, const K: usize> {
    pub(super) parameters: &'a Parameters<K>,
    pub(super) backend: Backend,
    pub(super) vector: &'a mut SpectralVector<Narrow, K>,
    pub(super) poly: &'a mut Poly,
}

impl<const K: usize> Cipher<'_, K> {
    /// u = Round(Aᵀ·r) and v = Round(b·r + message), where `matrix` is that of `public` and `coins` give r.
    pub(super) fn encrypt(
        &mut self,
        matrix: &Matrix<K>,
        public: &[u8],
        message: &[u8],
        coins: &[u8],
        ciphertext: &mut [u8],
    ) {
        let Parameters { key_bits, u_bits, v_bits, encoding, .. } = *self.parameters;
        let (u, v) = ciphertext.split_at_mut(K * packed_len(u_bits));
        self.sample_ephemeral(coins);
        for i in 0..K {
            self.vector.dot_packed(key_bits, matrix.column(i), self.poly);
            self.round_into(u_bits, polynomial_mut(u_bits, u, i));
        }
        self.vector.dot_packed(key_bits, polynomials(key_bits, &public[SEED_LEN..]), self.poly);
        encoding.add(self.backend, key_bits, message, self.poly);
        self.round_into(v_bits, v);
    }

    /// Decodes u·s + v, with v scaled up to the modulus of u.
    pub(super) fn decrypt(&mut self, secret: &[u8], ciphertext: &[u8], message: &mut Message) {
        let Parameters { u_bits, v_bits, encoding, .. } = *self.parameters;
        let (u, packed_v) = ciphertext.split_at(K * packed_len(u_bits));
        for (i, packed) in polynomials::<K>(SECRET_BITS, secret).into_iter().enumerate() {
            unpack_secret(self.backend, packed, self.poly);
            self.vector.set(i, self.poly);
        }
        self.vector.dot_packed(u_bits, polynomials(u_bits, u), self.poly);
        let mut v = [0; 256];
        unpack(self.backend, v_bits, packed_v, &mut v);
        for (sum, v) in self.poly.iter_mut().zip(&v) {
            *sum = sum.wrapping_add(v << (u_bits - v_bits));
        }
        encoding.decode(self.backend, u_bits, self.poly, message);
    }

    fn sample_ephemeral(&mut self, coins: &[u8]) {
        let width = self.parameters.ephemeral_bits;
        let mut streams = Wiped::<[[u8; MAX_EPHEMERAL_BYTES]; K]>::zeroed();
        let sponges = &mut sponges(self.backend, Function::Shake256);
        run_jobs(self.backend, &mut expansions(sponges, coins, |i| [i], &mut streams, packed_len(width)));
        for (i, stream) in streams.iter().enumerate() {
            ephemeral(self.backend, width, &stream[..packed_len(width)], self.poly);
            self.vector.set(i, self.poly);
        }
    }

    /// Rounds the current polynomial from q to 2^`width`, halves upward, and packs it.
    fn round_into(&self, width: usize, bytes: &mut [u8]) {
        let dropped = self.parameters.key_bits - width;
        pack_rounded(self.backend, width, self.poly, 1 << (dropped - 1), dropped, bytes);
    }
}
