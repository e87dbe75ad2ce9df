//! The public-key encryption inside the KEM.

use core::array;

use super::parameters::{Matrix, P_BITS, P_LEN, PrivateParts, Q_BITS, Round1};
use super::sampling::sparse;
use crate::kernels::Backend;
use crate::kernels::packing::{pack_rounded, unpack};
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;
use crate::kernels::smaug_round1::{ENCODED_LEN, Ternary, decode};
use crate::schemes::multiplier::{Multiplier, SecretVector};

/// A public key as encryption needs it.
pub(super) struct Expanded<'a, const K: usize> {
    pub(super) matrix: &'a Matrix<K>,
    pub(super) b: &'a [[u8; ENCODED_LEN]],
    pub(super) hash: &'a [u8; 32],
}

impl<const K: usize, M: Multiplier> Round1<K, M> {
    pub(super) fn encrypt(
        &self,
        backend: Backend,
        key: Expanded<'_, K>,
        message: &[u8],
        ciphertext: &mut [u8],
    ) {
        let mut seeds = Wiped::<[[u8; 65]; K]>::zeroed();
        for (i, seed) in (0..).zip(&mut *seeds) {
            seed[..32].copy_from_slice(message);
            seed[32..64].copy_from_slice(key.hash);
            seed[64] = i;
        }
        let mut polys = Wiped::<[Ternary; K]>::zeroed();
        sparse(backend, &seeds, Self::EPHEMERAL_WEIGHT, Self::SPARSE_BLOCKS, &mut polys);
        let mut ephemeral = self.multiplier.vector::<K>(backend);
        load(backend, &mut ephemeral, &*polys);

        let (u, v) = ciphertext.split_at_mut(K * P_LEN);
        let (mut product, mut bits) = (Wiped::<Poly>::zeroed(), Wiped::<Poly>::zeroed());
        for (i, bytes) in u.as_chunks_mut::<P_LEN>().0.iter_mut().enumerate() {
            dot_encoded(&mut ephemeral, key.matrix.iter().map(|row| &row[i]), &mut product);
            round_to_p(backend, &product, bytes);
        }
        dot_encoded(&mut ephemeral, key.b, &mut product);
        unpack(backend, 1, message, &mut bits);
        for (value, bit) in product.iter_mut().zip(&*bits) {
            *value = value.wrapping_add(bit << (Q_BITS - 1));
        }
        round_to_p(backend, &product, v);
    }

    pub(super) fn decrypt(
        &self,
        backend: Backend,
        key: &PrivateParts<'_, K>,
        ciphertext: &[u8],
        message: &mut [u8; 32],
    ) {
        let mut polys = Wiped::<[Ternary; K]>::zeroed();
        key.read_secret(&mut polys);
        let mut secret = self.multiplier.vector::<K>(backend);
        load(backend, &mut secret, &*polys);

        let (u, v) = ciphertext.split_at(K * P_LEN);
        let mut noisy = Wiped::<Poly>::zeroed();
        secret.dot_packed(backend, P_BITS, array::from_fn(|j| &u[j * P_LEN..]), &mut noisy);
        for (value, &v) in noisy.iter_mut().zip(v) {
            *value = value.wrapping_add(v.into());
        }
        // A bit is 1 where its coefficient is nearer to p/2 than to 0.
        pack_rounded(backend, 1, &noisy, 1 << (P_BITS - 2), P_BITS - 1, message);
    }
}

impl<const K: usize> PrivateParts<'_, K> {
    /// Adds the listed terms to `polys`, which start as zero.
    pub(super) fn read_secret(&self, polys: &mut [Ternary; K]) {
        for (j, poly) in polys.iter_mut().enumerate() {
            poly.offer_list(self.lists[j], self.plus_counts[j]);
        }
    }
}

pub(super) fn load<'a, const K: usize>(
    backend: Backend,
    vector: &mut impl SecretVector<K>,
    polys: impl IntoIterator<Item = &'a Ternary>,
) {
    let mut coefficients = Wiped::<Poly>::zeroed();
    for (j, poly) in polys.into_iter().enumerate() {
        poly.write_coefficients(backend, &mut coefficients);
        vector.set(j, &coefficients);
    }
}

/// Writes the inner product of `vector` and `K` encoded polynomials.
pub(super) fn dot_encoded<'a, const K: usize>(
    vector: &mut impl SecretVector<K>,
    encoded: impl IntoIterator<Item = &'a [u8; ENCODED_LEN]>,
    product: &mut Poly,
) {
    let mut row = [[0; 256]; K];
    for (poly, bytes) in row.iter_mut().zip(encoded) {
        decode(bytes, poly);
    }
    vector.dot(&row, product);
}

fn round_to_p(backend: Backend, poly: &Poly, bytes: &mut [u8]) {
    let dropped = Q_BITS - P_BITS;
    pack_rounded(backend, P_BITS, poly, 1 << (dropped - 1), dropped, bytes);
}
