//! The public key, and the linear map that it defines.

use alloc::vec;
use alloc::vec::Vec;

use super::params::{Params, PublicForm, SEED_LEN};
use super::{bits, expand};
use crate::kernels::Backend;
use crate::kernels::haetae::{N, Poly, Q, Residues, ring, rounding};
use crate::kernels::secret::declassify;

pub(super) fn pack(params: &Params, public: &mut [u8], row: usize, p: &Poly) {
    let bytes = &mut public[SEED_LEN + row * params.packed_lens().0..];
    match params.public_form {
        PublicForm::Rounded => bits::pack::<15>(bytes, p, |x| x),
        PublicForm::Transformed => bits::pack::<16>(bytes, p, |x| x),
    }
}

fn unpack(params: &Params, p: &mut Poly, public: &[u8], row: usize) {
    let bytes = &public[SEED_LEN + row * params.packed_lens().0..];
    match params.public_form {
        PublicForm::Rounded => bits::unpack::<15>(p, bytes, |x| x),
        PublicForm::Transformed => bits::unpack::<16>(p, bytes, |x| x),
    }
}

/// Whether this is the one encoding of its key. The reference accepts others too.
pub(super) fn is_in_range(params: &Params, public: &[u8]) -> bool {
    let largest = match params.public_form {
        PublicForm::Rounded => Q / 2,
        PublicForm::Transformed => Q - 1,
    };
    let mut p = [0; N];
    (0..params.rows).all(|row| {
        unpack(params, &mut p, public, row);
        p.iter().all(|&x| x <= largest)
    })
}

/// Expands ρ, which `public` starts with, to row number `row` of (a | A). Column 0 gets the uniform
/// vector a as plain coefficients, and is left alone if keys have none.
fn expand_row(params: &Params, backend: Backend, public: &[u8], row: usize, entries: &mut [Residues]) {
    let mut rho = [0; SEED_LEN];
    rho.copy_from_slice(&public[..SEED_LEN]);
    // Public: ρ is part of the public key.
    declassify(&mut rho);
    let first = usize::from(params.public_form == PublicForm::Transformed);
    let nonces = (first..params.columns).map(|column| match column {
        0 => (256 * params.rows + params.columns - 1 + row) as u16,
        _ => (256 * row + column - 1) as u16,
    });
    expand::uniform(backend, &mut entries[first..], &rho, nonces);
}

/// Writes row number `row` of a key's [`PublicMap`]. `public` may go on past the public key, as a private key does.
pub(super) fn read_row(
    params: &Params,
    backend: Backend,
    public: &[u8],
    row: usize,
    entries: &mut [Residues],
    [p, transformed]: [&mut Poly; 2],
) {
    expand_row(params, backend, public, row, entries);
    unpack(params, p, public, row);
    let entry = &mut entries[0];
    match params.public_form {
        PublicForm::Rounded => {
            p.iter_mut().zip(&*entry).for_each(|(p, &a)| *p = i32::from(a) - 2 * *p);
            rounding::centre(backend, p);
            ring::ntt(backend, transformed, p);
            rounding::reduce(backend, entry, transformed);
        }
        PublicForm::Transformed => {
            entry.iter_mut().zip(&*p).for_each(|(half, p)| *half = ((p + (p & 1) * Q) >> 1) as u16);
        }
    }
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
    /// The map of a key that has no p yet: column 0 holds a, or zeros if keys have none.
    pub(super) fn from_seed(params: &Params, backend: Backend, rho: &[u8]) -> Self {
        Self::by_rows(params, backend, |row, entries| expand_row(params, backend, rho, row, entries))
    }

    pub(super) fn new(params: &Params, backend: Backend, public: &[u8]) -> Self {
        let mut scratch = [[0; N]; 2];
        Self::by_rows(params, backend, |row, entries| {
            read_row(params, backend, public, row, entries, scratch.each_mut())
        })
    }

    fn by_rows(params: &Params, backend: Backend, mut write: impl FnMut(usize, &mut [Residues])) -> Self {
        let (rows, columns) = (params.rows, params.columns);
        let mut entries = vec![[0; N]; rows * columns];
        (0..rows).for_each(|row| write(row, &mut entries[row * columns..][..columns]));
        Self { backend, rows, columns, entries }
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
