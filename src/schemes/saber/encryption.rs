//! The public-key encryption inside the KEM.

use core::array;

use super::matrix::Matrix;
use super::parameters::{P_BITS, P_LEN, Q_BITS, Q_LEN, Saber};
use super::secret::SecretStream;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::packing::{pack_rounded, unpack};
use crate::kernels::ring::Poly;
use crate::kernels::secret::Wiped;
use crate::schemes::multiplier::{Multiplier, SecretVector};

/// Added before dropping the three bits between q and p, so that they are rounded (h1).
const ROUNDING: u16 = 1 << (Q_BITS - P_BITS - 1);

/// The whole blocks of SHA3-256 in one polynomial modulo p.
const BLOCKS_PER_POLY: usize = P_LEN / Function::Sha3_256.rate();

/// Picks the entries that one polynomial of a product needs: [`Matrix::row`] or [`Matrix::column`].
type Line<const L: usize> = fn(&mut Matrix<L>, usize) -> [&[u8]; L];

impl<const L: usize, Q: Multiplier, P: Multiplier> Saber<L, Q, P> {
    /// The low bits that are dropped from a coefficient that carries the message.
    const MESSAGE_SHIFT: usize = P_BITS - Self::MESSAGE_BITS;

    /// Writes the product of the matrix and `secret`, rounded from q to p.
    ///
    /// If there is a `digest`, it absorbs each polynomial while the entries for the next are expanded.
    pub(super) fn rounded_product(
        backend: Backend,
        matrix: &mut Matrix<L>,
        line: Line<L>,
        secret: &mut impl SecretVector<L>,
        packed: &mut [u8],
        mut digest: Option<&mut Sponge>,
    ) {
        let mut product = Wiped::<Poly>::zeroed();
        for (i, bytes) in packed.as_chunks_mut::<P_LEN>().0.iter_mut().enumerate() {
            secret.dot_packed(backend, Q_BITS, line(matrix, i), &mut product);
            pack_rounded(backend, P_BITS, &product, ROUNDING, Q_BITS - P_BITS, bytes);
            if let Some(sponge) = &mut digest {
                run_jobs(
                    backend,
                    &mut [matrix.expand(BLOCKS_PER_POLY), Job { sponge, input: bytes, output: &mut [] }],
                );
            }
        }
    }

    /// Encrypts `message` to the key with this `matrix` and vector `b`. A `digest` absorbs the ciphertext.
    pub(super) fn encrypt(
        &self,
        backend: Backend,
        (matrix, b): (&mut Matrix<L>, &[u8]),
        message: &[u8; 32],
        coins: &SecretStream<L>,
        ciphertext: &mut [u8],
        mut digest: Option<&mut Sponge>,
    ) {
        let mut secret = self.modulo_q.vector::<L>(backend);
        coins.sample(backend, |j, poly| secret.set(j, poly));
        let (u, c) = ciphertext.split_at_mut(L * P_LEN);
        Self::rounded_product(backend, matrix, Matrix::row, &mut secret, u, digest.as_deref_mut());

        let (mut mask, mut bits) = (Wiped::<Poly>::zeroed(), Wiped::<Poly>::zeroed());
        secret.dot_packed(backend, P_BITS, polys_modulo_p(b), &mut mask);
        unpack(backend, 1, message, &mut bits);
        subtract_shifted(&mut mask, &bits, P_BITS - 1);
        pack_rounded(backend, Self::MESSAGE_BITS, &mask, ROUNDING, Self::MESSAGE_SHIFT, c);
        if let Some(sponge) = digest {
            sponge.absorb(c);
        }
    }

    pub(super) fn decrypt(
        &self,
        backend: Backend,
        packed_secret: &[[u8; Q_LEN]],
        ciphertext: &[u8],
        message: &mut [u8; 32],
    ) {
        let mut secret = self.modulo_p.vector::<L>(backend);
        let mut poly = Wiped::<Poly>::zeroed();
        for (j, bytes) in packed_secret.iter().enumerate() {
            unpack(backend, Q_BITS, bytes, &mut poly);
            secret.set(j, &poly);
        }
        let (u, packed_c) = ciphertext.split_at(L * P_LEN);
        secret.dot_packed(backend, P_BITS, polys_modulo_p(u), &mut poly);

        let mut c = [0; 256];
        unpack(backend, Self::MESSAGE_BITS, packed_c, &mut c);
        subtract_shifted(&mut poly, &c, Self::MESSAGE_SHIFT);
        // Centres the noise, and the error of truncating c, in each half of the range (h2).
        let offset = (1 << (P_BITS - 2)) - (1 << (Self::MESSAGE_SHIFT - 1)) + ROUNDING;
        pack_rounded(backend, 1, &poly, offset, P_BITS - 1, message);
    }
}

fn polys_modulo_p<const L: usize>(packed: &[u8]) -> [&[u8]; L] {
    array::from_fn(|j| &packed[j * P_LEN..])
}

fn subtract_shifted(poly: &mut Poly, other: &Poly, shift: usize) {
    for (value, other) in poly.iter_mut().zip(other) {
        *value = value.wrapping_sub(other << shift);
    }
}
