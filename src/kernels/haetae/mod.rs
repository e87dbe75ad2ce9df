//! The hot loops of HAETAE, whose ring is Z[X]/(X^256 + 1) with coefficients modulo 64513.

/// Calls the function of this name in the sibling module `neon`, `avx2` or `portable`.
macro_rules! dispatch {
    ($backend:expr, $name:ident($($arg:expr),*)) => {
        match $backend.isa() {
            #[cfg(target_arch = "aarch64")]
            $crate::kernels::backend::Isa::Neon(token) => neon::$name(token, $($arg),*),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the token shows that this CPU has the features that the function enables.
            $crate::kernels::backend::Isa::Avx2(_) => unsafe { avx2::$name($($arg),*) },
            _ => portable::$name($($arg),*),
        }
    };
}

/// Defines a kernel whose one body is plain enough for the compiler to vectorise. It gains a first
/// argument, the back end, and on x86-64 a second copy that is compiled for AVX2. If it is
/// declared `where neon`, that module's function of the same name replaces it on aarch64.
macro_rules! vectorised {
    (@neon $backend:ident, $name:ident($($arg:ident),*)) => {};
    (@neon $backend:ident, $name:ident($($arg:ident),*) $assembly:ident) => {
        #[cfg(target_arch = "aarch64")]
        if let $crate::kernels::backend::Isa::Neon(token) = $backend.isa() {
            return $assembly::$name(token, $($arg),*);
        }
    };
    ($(
        $(#[$meta:meta])*
        $vis:vis fn $name:ident($($arg:ident: $ty:ty),* $(,)?) $(-> $ret:ty)? $(where $assembly:ident)?
        $body:block
    )*) => {$(
        $(#[$meta])*
        $vis fn $name(backend: $crate::kernels::Backend, $($arg: $ty),*) $(-> $ret)? {
            #[inline(never)]
            fn portable($($arg: $ty),*) $(-> $ret)? $body

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx2,bmi1,bmi2")]
            fn avx2($($arg: $ty),*) $(-> $ret)? $body

            vectorised!(@neon backend, $name($($arg),*) $($assembly)?);
            match backend.isa() {
                #[cfg(target_arch = "x86_64")]
                // SAFETY: the token shows that this CPU has the features.
                $crate::kernels::backend::Isa::Avx2(_) => unsafe { avx2($($arg),*) },
                _ => portable($($arg),*),
            }
        }
    )*};
}

pub(crate) mod gaussian;
pub(crate) mod integer;
pub(crate) mod ring;
pub(crate) mod rounding;
pub(crate) mod scale;
mod signs;
pub(crate) mod spectrum;
pub(crate) mod ternary;
#[cfg(test)]
mod testing;
pub(crate) mod uniform;
#[cfg(feature = "cli")]
pub(crate) mod workloads;

#[cfg(feature = "cli")]
pub(super) use workloads::WORKLOADS;

/// The number of coefficients in a polynomial.
pub(crate) const N: usize = 256;

/// The modulus.
pub(crate) const Q: i32 = 64513;

/// A polynomial, or its NTT. Each kernel states the bounds that it needs and gives.
pub(crate) type Poly = [i32; N];

/// A polynomial, or its NTT, with every entry in [0, q).
pub(crate) type Residues = [u16; N];

/// A polynomial with coefficients 0 and 1, the constant term in the lowest bit.
pub(crate) type Bits = [u8; N / 8];
