//! The three parameter sets (FIPS 204, tables 1 and 2).

use crate::kernels::ml_dsa::Q;
use crate::kernels::ml_dsa::rounding::{DROPPED_BITS, Step};
use crate::kernels::packing::packed_len;

/// The length of ξ, of ρ, of K and of the draw of signing.
pub(super) const SEED_LEN: usize = 32;
/// The length of tr, of μ, and of the seeds of the secret and of the masks.
pub(super) const HASH_LEN: usize = 64;

/// The bits of a coefficient of t1.
pub(super) const PUBLIC_WIDTH: usize = Q.ilog2() as usize + 1 - DROPPED_BITS;

pub(super) struct Parameters {
    /// k.
    pub(super) rows: usize,
    /// ℓ.
    pub(super) columns: usize,
    /// η, which bounds s1 and s2.
    pub(super) eta: i32,
    /// τ, the number of a challenge's coefficients that are not zero.
    pub(super) weight: usize,
    /// log2(2γ1), the bits of a coefficient of y or z.
    pub(super) mask_width: usize,
    /// 2γ2.
    pub(super) step: Step,
    /// ω.
    pub(super) most_hints: usize,
    /// λ/4, the length of c̃.
    pub(super) challenge_len: usize,
}

impl Parameters {
    /// The bits of a coefficient of s1 or s2.
    pub(super) const fn short_width(&self) -> usize {
        (2 * self.eta).ilog2() as usize + 1
    }

    /// β, which bounds c·s1 and c·s2.
    const fn beta(&self) -> i32 {
        self.weight as i32 * self.eta
    }

    /// γ1 − β, which no coefficient of z may reach.
    pub(super) const fn response_bound(&self) -> i32 {
        (1 << (self.mask_width - 1)) - self.beta()
    }

    /// γ2 − β, which no coefficient of r0 may reach.
    pub(super) const fn low_bound(&self) -> i32 {
        self.step.half() - self.beta()
    }

    /// The packed length of s1 and s2 together.
    pub(super) const fn shorts_len(&self) -> usize {
        (self.columns + self.rows) * packed_len(self.short_width())
    }

    /// The packed length of t0.
    pub(super) const fn dropped_len(&self) -> usize {
        self.rows * packed_len(DROPPED_BITS)
    }

    /// The packed length of y or z.
    pub(super) const fn response_len(&self) -> usize {
        self.columns * packed_len(self.mask_width)
    }

    pub(super) const fn public_len(&self) -> usize {
        SEED_LEN + self.rows * packed_len(PUBLIC_WIDTH)
    }

    pub(super) const fn expanded_len(&self) -> usize {
        2 * SEED_LEN + HASH_LEN + self.shorts_len() + self.dropped_len()
    }

    pub(super) const fn signature_len(&self) -> usize {
        self.challenge_len + self.response_len() + self.most_hints + self.rows
    }
}

pub(super) static SET_44: Parameters = Parameters {
    rows: 4,
    columns: 4,
    eta: 2,
    weight: 39,
    mask_width: 18,
    step: Step::dividing_into(44),
    most_hints: 80,
    challenge_len: 32,
};

pub(super) static SET_65: Parameters = Parameters {
    rows: 6,
    columns: 5,
    eta: 4,
    weight: 49,
    mask_width: 20,
    step: Step::dividing_into(16),
    most_hints: 55,
    challenge_len: 48,
};

pub(super) static SET_87: Parameters = Parameters {
    rows: 8,
    columns: 7,
    eta: 2,
    weight: 60,
    mask_width: 20,
    step: Step::dividing_into(16),
    most_hints: 75,
    challenge_len: 64,
};
