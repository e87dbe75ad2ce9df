//! From a seed to a secret vector.

use super::parameters::Saber;
use crate::kernels::Backend;
use crate::kernels::keccak::{Function, Job, Sponge};
use crate::kernels::packing::packed_len;
use crate::kernels::ring::Poly;
use crate::kernels::saber::binomial;
use crate::kernels::secret::Wiped;

/// LightSaber takes the most random bits for a polynomial.
const MAX_POLY_LEN: usize = packed_len(Saber::<2>::SECRET_BITS);

/// The random bits of a secret vector of rank `L`.
pub(super) struct SecretStream<const L: usize> {
    sponge: Sponge,
    room: Wiped<[[u8; MAX_POLY_LEN]; L]>,
}

impl<const L: usize> SecretStream<L> {
    const WIDTH: usize = Saber::<L>::SECRET_BITS;
    const POLY_LEN: usize = packed_len(Self::WIDTH);

    /// The permutations that [`expand`](Self::expand) takes.
    pub(super) const BLOCKS: usize = (L * Self::POLY_LEN).div_ceil(Function::Shake128.rate());

    #[inline(always)]
    pub(super) fn new(backend: Backend) -> Self {
        Self { sponge: Sponge::new(backend, Function::Shake128), room: Wiped::zeroed() }
    }

    /// The job of making the bits from `seed`. It must be run before [`sample`](Self::sample).
    #[must_use]
    pub(super) fn expand<'a>(&'a mut self, seed: &'a [u8]) -> Job<'a> {
        let output = &mut self.room.as_flattened_mut()[..L * Self::POLY_LEN];
        Job { sponge: &mut self.sponge, input: seed, output }
    }

    /// Hands out each polynomial with its index.
    pub(super) fn sample(&self, backend: Backend, mut take: impl FnMut(usize, &Poly)) {
        let mut poly = Wiped::<Poly>::zeroed();
        for j in 0..L {
            let bits = &self.room.as_flattened()[j * Self::POLY_LEN..][..Self::POLY_LEN];
            binomial(backend, Self::WIDTH, bits, &mut poly);
            take(j, &poly);
        }
    }
}
