//! The bindings and tables of `ntt.s` and `pointwise.s`.

use super::twiddles::{FORWARD, INVERSE, Q_INVERSE, Twiddle, Twiddles};
use crate::kernels::backend::Neon;
use crate::kernels::haetae::{N, Poly, Residues};

assemble!("aarch64/haetae/ntt.s", "aarch64/haetae/pointwise.s",);

routines! {
    fn haetae_ntt(output: &mut Poly, input: &Poly, table: &Table);
    fn haetae_inverse_ntt(poly: &mut Poly, table: &Table);
    fn haetae_pointwise(output: &mut Poly, row: &[Residues], vector: &[Poly], terms: usize, q_inverse: u32);
    fn haetae_add(poly: &mut Poly, other: &Poly);
    fn haetae_subtract(poly: &mut Poly, other: &Poly);
}

type Table = [[Twiddles<4>; 16]; 5];

/// Group 0 has the top of the tree in every lane. The others have the subtrees of four rows.
const fn table(tree: &[Twiddle; N]) -> Table {
    let mut table = [[Twiddles::spread(tree, 0, 0, 1); 16]; 5];
    let mut index = 1;
    while index < 16 {
        table[0][index] = Twiddles::spread(tree, index, 0, 1);
        let blocks = 1 << index.ilog2();
        let mut group = 1;
        while group < 5 {
            let first_row = 4 * (group - 1);
            table[group][index] = Twiddles::spread(tree, (15 + first_row) * blocks + index, blocks, 1);
            group += 1;
        }
        index += 1;
    }
    table
}

pub(super) fn ntt(_: Neon, output: &mut Poly, input: &Poly) {
    static TABLE: Table = table(&FORWARD);
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_ntt(output, input, &TABLE) }
}

pub(super) fn inverse_ntt(_: Neon, poly: &mut Poly) {
    static TABLE: Table = table(&INVERSE);
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_inverse_ntt(poly, &TABLE) }
}

pub(super) fn pointwise(_: Neon, output: &mut Poly, row: &[Residues], vector: &[Poly]) {
    // SAFETY: the token shows that this CPU has NEON. The one caller has checked that the slices are
    // equally long and not empty.
    unsafe { haetae_pointwise(output, row, vector, row.len(), Q_INVERSE as u32) }
}

pub(super) fn add(_: Neon, poly: &mut Poly, other: &Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_add(poly, other) }
}

pub(super) fn subtract(_: Neon, poly: &mut Poly, other: &Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_subtract(poly, other) }
}
