//! K-PKE, the encryption scheme inside ML-KEM (FIPS 203, section 5). Numbers are the standard's steps.

use alloc::vec::Vec;

use super::expansion::{Matrix, Noise, Order, expand_matrix};
use super::parameters::{ETA_2, Parameters};
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, hash, run_jobs};
use crate::kernels::ml_kem::encoding::{compress, decode, decompress, encode};
use crate::kernels::ml_kem::ring::{Factor, add, inner_product, inverse_ntt, ntt, prepare, subtract};
use crate::kernels::ml_kem::{N, Poly};
use crate::kernels::secret::{Wiped, declassify};

impl<const K: usize> Parameters<K> {
    /// Algorithm 13, K-PKE.KeyGen.
    pub(super) fn generate_encryption_keys(&self, backend: Backend, d: &[u8], ek: &mut [u8], dk: &mut [u8]) {
        // 1: (ρ, σ) = G(d ‖ k).
        let mut seeds = Wiped::<[[u8; 32]; 2]>::zeroed();
        hash(backend, Function::Sha3_512, &[d, &[K as u8]], seeds.as_flattened_mut());
        let [rho, sigma] = &*seeds;

        // 3 to 15: A, s and e.
        let (s, e) = (&mut Noise::<K>::new(backend, self.eta_1), &mut Noise::<K>::new(backend, self.eta_1));
        let a = &mut [[[0; N]; K]; K];
        expand_matrix(backend, rho, Order::Plain, s.jobs(sigma, 0).chain(e.jobs(sigma, K)), a);

        // 16 and 20: s is transformed, and is the private key.
        let [poly, noise] = &mut *Wiped::<[Poly; 2]>::zeroed();
        let factors = &mut *Wiped::<[Factor; K]>::zeroed();
        for (i, (factor, encoded)) in factors.iter_mut().zip(dk.as_chunks_mut().0).enumerate() {
            s.sample(i, poly);
            ntt(backend, poly);
            prepare(backend, poly, factor);
            encode(backend, poly, encoded);
        }

        // 17 to 19: t = A s + e, and ρ, are the public key.
        let (t, seed) = ek.as_chunks_mut();
        for (i, (row, encoded)) in a.iter().zip(t).enumerate() {
            e.sample(i, noise);
            ntt(backend, noise);
            inner_product(backend, row, factors, poly);
            add(poly, noise);
            encode(backend, poly, encoded);
        }
        seed.copy_from_slice(rho);
        // Public: it is the public key.
        declassify(ek);
    }

    /// Algorithm 14, K-PKE.Encrypt. The caller has done steps 3 to 8, the matrix, beside its own hashing.
    pub(super) fn encrypt(
        &self,
        backend: Backend,
        ek: &[u8],
        a_transposed: &Matrix<K>,
        m: &[u8],
        r: &[u8],
        c: &mut [u8],
    ) {
        // 9 to 17: y, e1 and e2.
        let y = &mut Noise::<K>::new(backend, self.eta_1);
        let (e1, e2) = (&mut Noise::<K>::new(backend, ETA_2), &mut Noise::<1>::new(backend, ETA_2));
        run_jobs(backend, &mut Vec::from_iter(y.jobs(r, 0).chain(e1.jobs(r, K)).chain(e2.jobs(r, 2 * K))));

        // 18: y is transformed.
        let [poly, term] = &mut *Wiped::<[Poly; 2]>::zeroed();
        let factors = &mut *Wiped::<[Factor; K]>::zeroed();
        for (i, factor) in factors.iter_mut().enumerate() {
            y.sample(i, poly);
            ntt(backend, poly);
            prepare(backend, poly, factor);
        }

        // 19 and 22: u = Aᵀ y + e1, compressed.
        let (c1, c2) = c.split_at_mut(K * self.u_len());
        for (i, row) in a_transposed.iter().enumerate() {
            inner_product(backend, row, factors, poly);
            inverse_ntt(backend, poly);
            e1.sample(i, term);
            add(poly, term);
            compress(backend, self.d_u, poly, &mut c1[i * self.u_len()..][..self.u_len()]);
        }

        // 2, 20, 21 and 23: v = tᵀ y + e2 + μ, compressed.
        let t = &mut [[0; N]; K];
        decode_vector(backend, ek, t);
        inner_product(backend, t, factors, poly);
        inverse_ntt(backend, poly);
        e2.sample(0, term);
        add(poly, term);
        decompress(backend, 1, m, term);
        add(poly, term);
        compress(backend, self.d_v, poly, c2);
    }

    /// Algorithm 15, K-PKE.Decrypt.
    #[inline(never)]
    pub(super) fn decrypt(&self, backend: Backend, dk: &[u8], c: &[u8], m: &mut [u8]) {
        // 1 to 4: u, which is transformed, and v.
        let (c1, c2) = c.split_at(K * self.u_len());
        let [w, poly] = &mut *Wiped::<[Poly; 2]>::zeroed();
        let u: &mut [Factor; K] = &mut [[[[0; _]; _]; _]; K];
        for (i, factor) in u.iter_mut().enumerate() {
            decompress(backend, self.d_u, &c1[i * self.u_len()..][..self.u_len()], poly);
            ntt(backend, poly);
            prepare(backend, poly, factor);
        }
        decompress(backend, self.d_v, c2, w);

        // 5 to 7: w = v - sᵀ u, rounded to bits.
        let s = &mut *Wiped::<[Poly; K]>::zeroed();
        decode_vector(backend, dk, s);
        inner_product(backend, s, u, poly);
        inverse_ntt(backend, poly);
        subtract(w, poly);
        compress(backend, 1, w, m);
    }
}

/// Decodes the polynomials at the start of a key.
pub(super) fn decode_vector<const K: usize>(backend: Backend, key: &[u8], vector: &mut [Poly; K]) {
    key.as_chunks().0.iter().zip(vector).for_each(|(encoded, poly)| decode(backend, encoded, poly));
}
