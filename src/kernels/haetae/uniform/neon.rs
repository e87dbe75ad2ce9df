//! The binding of `uniform.s`.

use crate::kernels::backend::Neon;
use crate::kernels::haetae::Residues;
use crate::kernels::shuffles::SHUFFLES;

assemble!("aarch64/haetae/uniform.s",);

routines! {
    variable_time fn haetae_keep_residues(
        words: &mut Residues,
        shuffles: &[[u8; 16]; 256],
        weights: &[u16; 8],
    ) -> usize;
}

pub(super) fn keep_residues(_: Neon, words: &mut Residues) -> usize {
    static WEIGHTS: [u16; 8] = [0x0102, 0x0202, 0x0402, 0x0802, 0x1002, 0x2002, 0x4002, 0x8002];
    // SAFETY: the token shows that this CPU has NEON, and these weights keep all addresses in bounds.
    unsafe { haetae_keep_residues(words, &SHUFFLES, &WEIGHTS) }
}
