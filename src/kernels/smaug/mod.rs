//! SMAUG-T's samplers, from XOF output to polynomials.

mod ephemeral;
mod fixed_weight;
mod noise;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod workloads;

pub(crate) use self::ephemeral::{MAX_EPHEMERAL_BYTES, ephemeral};
pub(crate) use self::fixed_weight::{FIXED_WEIGHT_BYTES, fixed_weight};
pub(crate) use self::noise::{NOISE_BOUND, NOISE_BYTES, noise};
#[cfg(feature = "cli")]
pub(super) use self::workloads::WORKLOADS;
use super::Backend;

/// Evaluates plain loops that the compiler vectorises, compiled for the widest vectors of the back end.
/// That takes effect only for what is inlined into `work`.
macro_rules! vectorised {
    ($backend:expr, $work:expr) => {
        $crate::kernels::smaug::with_vectors(
            $backend,
            #[inline(always)]
            || $work,
        )
    };
}

use vectorised;

#[inline(always)]
fn with_vectors<T>(backend: Backend, work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    match backend.isa() {
        // SAFETY: the back end shows that the CPU has AVX2.
        #[cfg(target_arch = "x86_64")]
        super::backend::Isa::Avx2(_) => unsafe { with_avx2(work) },
        _ => work(),
    }
}
