//! The three parameter sets.

use super::rans::Code;
use crate::kernels::haetae::rounding::Step;
use crate::kernels::haetae::{Bits, N};

/// The largest k and k + ℓ.
pub(super) const MAX_ROWS: usize = 4;
pub(super) const MAX_POLYS: usize = 11;

/// The length of ρ, of K and of the seed of key generation.
pub(super) const SEED_LEN: usize = 32;

/// How the public polynomials p stand for A·s + e.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PublicForm {
    /// Masked by a uniform vector and without the lowest bit, which moves into the error.
    Rounded,
    /// Times −2, as an NTT.
    Transformed,
}

/// Which polynomials with coefficients 0 and 1 are challenges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChallengeSet {
    /// Those with exactly τ ones.
    FixedWeight,
    /// Of each polynomial and its complement, the lighter.
    Lighter,
}

pub(super) struct Params {
    /// k.
    pub(super) rows: usize,
    /// ℓ.
    pub(super) columns: usize,
    pub(super) public_form: PublicForm,
    pub(super) challenges: ChallengeSet,
    /// τ.
    pub(super) weight: usize,
    /// ⌊256/τ⌋.
    pub(super) full_weights: usize,
    /// Γ.
    pub(super) score_bound: u64,
    /// α.
    pub(super) step: Step,
    /// The squared radii for the mask y, for the response z, and for the verifier.
    pub(super) mask_bound: i64,
    pub(super) response_bound: i64,
    pub(super) verifier_bound: i64,
    /// The radius that samples are scaled to, with 13 fractional bits.
    pub(super) radius: u32,
    /// With D = 256(k + ℓ) + 2, the integers nearest to 1.5·2^76/√D and 2^76/D^1.5: the tangent
    /// that Newton's iteration starts from.
    pub(super) tangent: (u128, u128),
    pub(super) response_code: Code,
    pub(super) hint_code: Code,
    pub(super) signature_len: usize,
}

impl Params {
    /// k + ℓ, the polynomials of a mask.
    pub(super) const fn polys(&self) -> usize {
        self.rows + self.columns
    }

    /// The packed lengths of one polynomial of p and of one of the error.
    pub(super) const fn packed_lens(&self) -> (usize, usize) {
        match self.public_form {
            PublicForm::Rounded => (15 * N / 8, 3 * N / 8),
            PublicForm::Transformed => (16 * N / 8, 2 * N / 8),
        }
    }

    /// The packed length of s.
    pub(super) const fn secret_len(&self) -> usize {
        (self.columns - 1) * 2 * size_of::<Bits>()
    }

    pub(super) const fn public_len(&self) -> usize {
        SEED_LEN + self.rows * self.packed_lens().0
    }

    pub(super) const fn private_len(&self) -> usize {
        self.public_len() + self.secret_len() + self.rows * self.packed_lens().1 + SEED_LEN
    }
}

pub(super) static MODE_2: Params = Params {
    rows: 2,
    columns: 4,
    public_form: PublicForm::Rounded,
    challenges: ChallengeSet::FixedWeight,
    weight: 58,
    full_weights: N / 58,
    score_bound: 611_098,
    step: Step { bits: 9 },
    mask_bound: 96_944_109,
    response_bound: 96_805_527,
    verifier_bound: 163_265_017,
    radius: 80_658_615,
    tangent: (0x9c_aa56_6938_61ad_937b, 0x1162_7700_77e2_e41a),
    response_code: Code::from_least(132, &[1, 1, 1, 5, 58, 246, 398, 247, 59, 5, 1, 1, 1]),
    hint_code: Code::from_zero(7, &[382, 246, 65, 7, 1, 1, 1, 1, 1, 1, 7, 65, 246]),
    signature_len: 1474,
};

pub(super) static MODE_3: Params = Params {
    rows: 3,
    columns: 6,
    public_form: PublicForm::Rounded,
    challenges: ChallengeSet::FixedWeight,
    weight: 80,
    full_weights: N / 80,
    score_bound: 852_505,
    step: Step { bits: 9 },
    mask_bound: 335_438_492,
    response_bound: 335_171_879,
    verifier_bound: 479_901_314,
    radius: 150_036_340,
    tangent: (0x7f_f1c9_7ad2_1521_8533, 0x0978_1a29_35cf_ae68),
    response_code: Code::from_least(376, &[1, 1, 1, 1, 8, 37, 112, 216, 269, 216, 112, 38, 8, 1, 1, 1, 1]),
    hint_code: Code::from_zero(127, &[266, 213, 113, 40, 9, 1, 1, 1, 1, 1, 1, 1, 1, 9, 40, 113, 213]),
    signature_len: 2349,
};

pub(super) static MODE_5: Params = Params {
    rows: 4,
    columns: 7,
    public_form: PublicForm::Transformed,
    challenges: ChallengeSet::Lighter,
    weight: 128,
    full_weights: N / 128,
    score_bound: 778_065,
    step: Step { bits: 8 },
    mask_bound: 499_239_142,
    response_bound: 498_849_991,
    verifier_bound: 597_386_433,
    radius: 183_039_289,
    tangent: (0x73_bd40_5768_588e_ed31, 0x0702_700f_f3e8_890d),
    response_code: Code::from_least(
        501,
        &[1, 1, 1, 1, 2, 13, 48, 118, 204, 245, 204, 118, 48, 14, 2, 1, 1, 1, 1],
    ),
    hint_code: Code::from_zero(
        358,
        &[
            122, 117, 102, 81, 59, 39, 23, 13, 6, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 6, 13, 24,
            39, 59, 81, 102, 118,
        ],
    ),
    signature_len: 2948,
};
