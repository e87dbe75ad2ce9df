//! The public key, and the linear map that it defines.

use alloc::vec;
use alloc::vec::Vec;

use super::params::{KeyForm, Params, SEED_LEN};
use super::{bits, expand};
use crate::kernels::Backend;
use crate::kernels::haetae::{N, Poly, Q, Residues, ring, rounding};
use crate::kernels::secret::declassify;

pub(super) fn pack(params: &Params, public: &mut [u8], row: usize, p: &Poly) {
    let bytes = &mut public[SEED_LEN + row * params.packed_lens().0..];
    match params.key_form {
        KeyForm::Rounded => bits::pack::<15>(bytes, p, |x| x),
        KeyForm::Transformed => bits::pack::<16>(bytes, p, |x| x),
    }
}

fn unpack(params: &Params, p: &mut Poly, public: &[u8], row: usize) {
    let bytes = &public[SEED_LEN + row * params.packed_lens().0..];
    match params.key_form {
        KeyForm::Rounded => bits::unpack::<15>(p, bytes, |x| x),
        KeyForm::Transformed => bits::unpack::<16>(p, bytes, |x| x),
    }
}

/// Whether this is the one encoding of its key. The reference accepts others too.
pub(super) fn is_in_range(params: &Params, public: &[u8]) -> bool {
    let largest = match params.key_form {
        KeyForm::Rounded => Q / 2,
        KeyForm::Transformed => Q - 1,
    };
    let mut p = [0; N];
    (0..params.rows).all(|row| {
        unpack(params, &mut p, public, row);
        p.iter().all(|&x| x <= largest)
    })
}

/// The k × ℓ matrix (g/2 | A) as NTTs, where the column g comes from p.
///
/// The scheme's own map is twice this one. The doubling is left to the lift modulo 2q.
pub(super) struct PublicMap {
    backend: Backend,
    rows: usize,
    columns: usize,
    /// Row by row.
    entries: Vec<Residues>,
}

impl PublicMap {
    /// Expands ρ. Column 0 holds the uniform vector a as plain coefficients, or zeros if keys have none.
    pub(super) fn from_seed(params: &Params, backend: Backend, seed: &[u8]) -> Self {
        let mut rho = [0; SEED_LEN];
        rho.copy_from_slice(&seed[..SEED_LEN]);
        // Public: ρ is part of the public key.
        declassify(&mut rho);

        let (rows, columns) = (params.rows, params.columns);
        let mut entries = vec![[0; N]; rows * columns];
        let first_sampled = usize::from(params.key_form == KeyForm::Transformed);
        let (mut sampled, mut nonces) =
            (Vec::with_capacity(rows * columns), Vec::with_capacity(rows * columns));
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        for (entry, (row, column)) in
            entries.iter_mut().zip(places).filter(|(_, place)| place.1 >= first_sampled)
        {
            let nonce = if column == 0 { 256 * rows + columns - 1 + row } else { 256 * row + column - 1 };
            sampled.push(entry);
            nonces.push(nonce as u16);
        }
        expand::uniform(backend, &mut sampled, &rho, &nonces);
        Self { backend, rows, columns, entries }
    }

    /// `public` may go on past the public key, as a private key does.
    pub(super) fn new(params: &Params, backend: Backend, public: &[u8]) -> Self {
        let mut map = Self::from_seed(params, backend, public);
        let (mut p, mut transformed) = ([0; N], [0; N]);
        for row in 0..map.rows {
            unpack(params, &mut p, public, row);
            let entry = &mut map.entries[row * map.columns];
            match params.key_form {
                KeyForm::Rounded => {
                    p.iter_mut().zip(&*entry).for_each(|(p, &a)| *p = i32::from(a) - 2 * *p);
                    rounding::centre(backend, &mut p);
                    ring::ntt(backend, &mut transformed, &p);
                    rounding::reduce(backend, entry, &transformed);
                }
                KeyForm::Transformed => {
                    entry.iter_mut().zip(&p).for_each(|(half, p)| *half = ((p + (p & 1) * Q) >> 1) as u16);
                }
            }
        }
        map
    }

    pub(super) fn first_column(&self, row: usize) -> &Residues {
        &self.entries[row * self.columns]
    }

    /// Multiplies `vector`, with coefficients of magnitude at most 2^15, by as many of the last
    /// columns as it has polynomials. The results are at most q/2 + 2^10. `transformed` is scratch space.
    pub(super) fn apply(&self, output: &mut [Poly], vector: &[Poly], transformed: &mut [Poly]) {
        let transformed = &mut transformed[..vector.len()];
        for (transformed, poly) in transformed.iter_mut().zip(vector) {
            ring::ntt(self.backend, transformed, poly);
        }
        for (row, output) in output[..self.rows].iter_mut().enumerate() {
            let end = (row + 1) * self.columns;
            ring::pointwise(self.backend, output, &self.entries[end - vector.len()..end], transformed);
            ring::inverse_ntt(self.backend, output);
        }
    }
}
