//! The field and the ladder on x86-64 CPUs that have MULX and ADX, from `asm/x86_64/x25519.s`.

#[cfg(test)]
mod bounds;
mod look_up;

use super::curve::table::Row;
use super::curve::words::Words;
use super::curve::{self, Field, Tight};
use crate::kernels::backend::Avx2;

/// Any two numbers. Tight ones are below 2^255 + 2^11.
type Pair = [Words; 2];

core::arch::global_asm!(
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/asm/x86_64/x25519.s")),
    multiply = sym pqtool_x25519_multiply,
    sum_and_difference = sym pqtool_x25519_sum_and_difference,
    ladder = sym pqtool_x25519_ladder,
);

unsafe extern "sysv64" {
    fn pqtool_x25519_multiply(product: &mut Tight<Pair>, a: &Pair, b: &Pair);
    fn pqtool_x25519_sum_and_difference(both: &mut [Pair; 2], a: &Tight<Pair>, b: &Tight<Pair>);
    fn pqtool_x25519_ladder(points: &mut [Tight<Pair>; 2], u: &Words, swaps: &Words, steps: usize);
}

/// Evidence that this CPU runs AVX2, MULX, ADCX and ADOX.
#[derive(Clone, Copy)]
struct Adx(());

impl Adx {
    fn new(cpu: Avx2) -> Self {
        assert!(cpu.has_adx());
        Self(())
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn base(cpu: Avx2, scalar: &[u8; 32]) -> [u8; 32] {
    curve::base(Adx::new(cpu), scalar)
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn shared(cpu: Avx2, scalar: &[u8; 32], point: &[u8; 32]) -> [u8; 32] {
    curve::shared(Adx::new(cpu), scalar, point)
}

impl Field for Adx {
    type Pair = Pair;

    #[inline(always)]
    fn pair(self, [first, second]: [&Words; 2]) -> Tight<Pair> {
        Tight([*first, *second])
    }

    fn words(self, pair: &Tight<Pair>) -> Pair {
        pair.0
    }

    #[inline(always)]
    fn multiply(self, product: &mut Tight<Pair>, a: &Pair, b: &Pair) {
        // SAFETY: `self` vouches for the CPU.
        unsafe { pqtool_x25519_multiply(product, a, b) }
    }

    #[inline(always)]
    fn sum_and_difference(self, both: &mut [Pair; 2], a: &Tight<Pair>, b: &Tight<Pair>) {
        // SAFETY: the routine runs on any x86-64 CPU.
        unsafe { pqtool_x25519_sum_and_difference(both, a, b) }
    }

    #[inline(always)]
    fn look_up(self, addends: &mut [Pair; 3], row: &Row, digits: [i32; 2]) {
        // SAFETY: `self` vouches for the CPU.
        unsafe { look_up::look_up(addends, row, digits) }
    }

    fn ladder(self, points: &mut [Tight<Pair>; 2], u: &Words, swaps: &Words, steps: usize) {
        assert!((1..256).contains(&steps));
        // SAFETY: `self` vouches for the CPU, and `swaps` has a bit for each step.
        unsafe { pqtool_x25519_ladder(points, u, swaps, steps) }
    }
}
