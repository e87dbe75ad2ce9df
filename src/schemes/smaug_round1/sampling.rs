//! From seeds to sparse polynomials and noise.

use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge, run_jobs};
use crate::kernels::secret::{Wiped, declassified};
use crate::kernels::smaug_round1::{NOISE_LEN, Ternary};

/// Hashes each input into its output, side by side.
pub(super) fn hash_each<const N: usize>(backend: Backend, hashes: [(Function, &[u8], &mut [u8]); N]) {
    let mut sponges = hashes.each_ref().map(|(function, ..)| Sponge::new(backend, *function));
    let mut sponges = sponges.iter_mut();
    let mut jobs =
        hashes.map(|(_, input, output)| Job { sponge: sponges.next().expect("one for each"), input, output });
    run_jobs(backend, &mut jobs);
}

/// [`hash_each`] for one function, and for inputs and outputs of one length each.
fn hash_alike<const N: usize, const IN: usize, const OUT: usize>(
    backend: Backend,
    function: Function,
    inputs: &[[u8; IN]; N],
    outputs: &mut [[u8; OUT]; N],
) {
    let mut inputs = inputs.iter();
    let hashes = outputs
        .each_mut()
        .map(|output| (function, &inputs.next().expect("one for each")[..], &mut output[..]));
    hash_each(backend, hashes);
}

/// Gives each of `polys`, which start as zero, `weight` terms from the hash chain of its seed.
///
/// The submission stops as soon as it has enough, which leaks the message during decapsulation.
/// Going on to `blocks` blocks changes no output.
pub(super) fn sparse<const N: usize, const SEED: usize>(
    backend: Backend,
    seeds: &[[u8; SEED]; N],
    weight: usize,
    blocks: usize,
    polys: &mut [Ternary; N],
) {
    let (mut current, mut previous) = (Wiped::<[[u8; 32]; N]>::zeroed(), Wiped::<[[u8; 32]; N]>::zeroed());
    hash_alike(backend, Function::Shake256, seeds, &mut current);
    for used in 1.. {
        for (poly, block) in polys.iter_mut().zip(&*current) {
            poly.offer_block(block, weight);
        }
        // Public: the parameter sets take so many blocks that no seed is known for which this is false.
        if used >= blocks && polys.iter().all(|poly| declassified(poly.has_weight(weight)).to_bool()) {
            return;
        }
        *previous = *current;
        hash_alike(backend, Function::Shake256, &previous, &mut current);
    }
}

/// Writes the random bits of each polynomial of the noise.
pub(super) fn noise_bits<const K: usize>(backend: Backend, seed: &[u8], bits: &mut [[u8; NOISE_LEN]; K]) {
    let mut inputs = Wiped::<[[u8; 40]; K]>::zeroed();
    for (i, input) in inputs.iter_mut().enumerate() {
        input[..32].copy_from_slice(seed);
        input[32..].copy_from_slice(&((K * i) as u64).to_le_bytes());
    }
    hash_alike(backend, Function::Shake128, &inputs, bits);
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;

    use super::*;

    #[test]
    fn the_chain_goes_on_when_its_fixed_blocks_fall_short() {
        let sample = |blocks| {
            let mut polys = [Ternary::zeroed(); 2];
            sparse(Backend::detect(), &[[1; 32], [2; 32]], 70, blocks, &mut polys);
            polys.map(|poly| {
                let mut list = [0; 70];
                assert!(poly.has_weight(70).to_bool());
                (poly.write_list(&mut list), list)
            })
        };
        assert_eq!(sample(1), sample(8));
    }
}
