//! The powers of ζ = 17, a primitive 256th root of unity, in the orders that the kernels read them.

use crate::kernels::ml_kem::constant::Constant;
use crate::kernels::ml_kem::{N, Q};

/// Entry 128/len + i serves group i of the layer that pairs coefficients `len` apart.
pub(super) type Twiddles = [Constant; N / 2];

/// 1/128 modulo q.
const SCALE: i32 = 3303;

/// ζ^BitRev7(index).
const fn zeta(index: usize) -> i32 {
    let (mut power, mut exponent) = (1, (index as u8).reverse_bits() >> 1);
    while exponent > 0 {
        (power, exponent) = (power * 17 % Q as i32, exponent - 1);
    }
    power
}

pub(super) static FORWARD: Twiddles = {
    let (mut twiddles, mut index) = ([Constant::ONE; N / 2], 1);
    while index < N / 2 {
        twiddles[index] = Constant::new(zeta(index));
        index += 1;
    }
    twiddles
};

/// Each layer is [`FORWARD`]'s backwards. The last also divides by 128: entry 0 is for its sums.
pub(super) static INVERSE: Twiddles = {
    let (mut twiddles, mut index) = ([Constant::new(SCALE); N / 2], 2);
    twiddles[1] = Constant::new(SCALE * zeta(1));
    while index < N / 2 {
        twiddles[index] = Constant::new(zeta((3 << index.ilog2()) - 1 - index));
        index += 1;
    }
    twiddles
};

/// `LANES` constants, as vector code loads them.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Constants<const LANES: usize> {
    pub(super) values: [i16; LANES],
    pub(super) quotients: [i16; LANES],
}

impl<const LANES: usize> Constants<LANES> {
    const ZERO: Self = Self { values: [0; LANES], quotients: [0; LANES] };

    const fn set(&mut self, lane: usize, constant: Constant) {
        (self.values[lane], self.quotients[lane]) = (constant.value, constant.quotient);
    }
}

/// Montgomery's factor.
pub(super) const RADIX: Constant = Constant::new(1 << 16);

/// For each pair of coefficients, 2^16 and 2^16 γ, where X^2 - γ is the pair's modulus.
pub(super) type Twists = [Constants<16>; N / 16];

pub(super) static TWISTS: Twists = {
    let (mut twists, mut index) = ([Constants::ZERO; N / 16], 0);
    while index < N {
        let twist = [1, zeta(64 + index / 4), 1, -zeta(64 + index / 4)][index % 4];
        twists[index / 16].set(index % 16, Constant::new(twist * RADIX.value as i32));
        index += 1;
    }
    twists
};

#[cfg(any(neon, target_arch = "x86_64"))]
pub(super) mod vector {
    use super::{Constants, N, Twiddles};

    /// The twiddles of a transform in two passes: across the blocks of 32 coefficients, and within each.
    #[repr(C)]
    pub(in super::super) struct Passes {
        /// The first eight of [`Twiddles`], for len = 128, 64 and 32.
        pub(in super::super) across: Constants<8>,
        /// For len = 16, 8, 4 and 2, the twiddle of each of a block's 16 butterflies.
        pub(in super::super) within: [[Constants<16>; 4]; N / 32],
    }

    pub(in super::super) static FORWARD: Passes = Passes::new(&super::FORWARD);
    pub(in super::super) static INVERSE: Passes = Passes::new(&super::INVERSE);

    impl Passes {
        const fn new(twiddles: &Twiddles) -> Self {
            let mut passes = Self { across: Constants::ZERO, within: [[Constants::ZERO; 4]; N / 32] };
            let mut index = 0;
            while index < 8 {
                passes.across.set(index, twiddles[index]);
                index += 1;
            }
            let mut index = 0;
            while index < 4 * 128 {
                let (layer, butterfly) = (index / 128, index % 128);
                let twiddle = twiddles[(128 + butterfly) / (16 >> layer)];
                passes.within[butterfly / 16][layer].set(butterfly % 16, twiddle);
                index += 1;
            }
            passes
        }
    }
}
