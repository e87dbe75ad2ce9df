//! The one way from a [`Backend`](super::Backend) to the code for it.

/// Runs the back end's version of a kernel.
///
/// `dispatch!(backend, name(a, b))` calls `neon::name(cpu, a, b)`, `avx2::name(cpu, a, b)` or
/// `portable::name(a, b)`, where `cpu` is the evidence that the back end holds. The AVX2 function may
/// enable the features that `Avx2` vouches for, and must be safe but for that.
///
/// That is short for a list of arms, which serves where a back end has no version of its own or
/// the arms differ: `dispatch!(backend, { Neon(cpu) => …, Avx2(cpu) => …, Armv7(cpu) => …, _ => … })`.
/// Each arm is compiled only for its own architecture, and all but the last may be left out.
macro_rules! dispatch {
    ($backend:expr, $name:ident $(::<$($generic:tt),+>)? ($($arg:expr),* $(,)?)) => {
        $crate::kernels::dispatch::dispatch!($backend, {
            Neon(cpu) => neon::$name $(::<$($generic),+>)? (cpu, $($arg),*),
            Avx2(cpu) => {
                #[allow(unused_unsafe)]
                // SAFETY: `cpu` shows that this CPU has the features that the function enables.
                unsafe { avx2::$name $(::<$($generic),+>)? (cpu, $($arg),*) }
            },
            _ => portable::$name $(::<$($generic),+>)? ($($arg),*),
        })
    };
    ($backend:expr, {
        $(Neon($neon:pat) $(if $neon_guard:expr)? => $on_neon:expr,)*
        $(Avx2($avx2:pat) $(if $avx2_guard:expr)? => $on_avx2:expr,)*
        $(Armv7($armv7:pat) => $on_armv7:expr,)?
        _ => $otherwise:expr $(,)?
    }) => {
        match $backend.isa() {
            $(#[cfg(neon)]
            $crate::kernels::backend::Isa::Neon($neon) $(if $neon_guard)? => $on_neon,)*
            $(#[cfg(target_arch = "x86_64")]
            $crate::kernels::backend::Isa::Avx2($avx2) $(if $avx2_guard)? => $on_avx2,)*
            $(#[cfg(armv7)]
            $crate::kernels::backend::Isa::Armv7($armv7) => $on_armv7,)?
            _ => $otherwise,
        }
    };
}
pub(crate) use dispatch;

/// Defines kernels whose one body is plain enough for the compiler to vectorise, and dispatches to them.
///
/// Each gains a first argument, the back end, and on x86-64 a second copy that is compiled for AVX2,
/// with whatever is inlined into it. `where neon` has that module's function replace it on NEON.
macro_rules! vectorised {
    (@call $backend:ident, $name:ident $arguments:tt) => {
        dispatch!($backend, {
            // SAFETY: the back end shows that this CPU has the features.
            Avx2(_) => unsafe { widened $arguments },
            _ => plain $arguments,
        })
    };
    (@call $backend:ident, $name:ident($($arg:ident),*) $assembly:ident) => {
        dispatch!($backend, {
            Neon(cpu) => $assembly::$name(cpu, $($arg),*),
            _ => vectorised!(@call $backend, $name($($arg),*)),
        })
    };
    ($(
        $(#[$meta:meta])*
        $vis:vis fn $name:ident($($arg:ident: $ty:ty),* $(,)?) $(-> $ret:ty)? $(where $assembly:ident)?
        $body:block
    )*) => {$(
        $(#[$meta])*
        $vis fn $name(backend: $crate::kernels::Backend, $($arg: $ty),*) $(-> $ret)? {
            #[inline(never)]
            fn plain($($arg: $ty),*) $(-> $ret)? $body

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,bmi1,bmi2")]
            fn widened($($arg: $ty),*) $(-> $ret)? $body

            vectorised!(@call backend, $name($($arg),*) $($assembly)?)
        }
    )*};
}
