//! The back end: a value that proves what the CPU can run.

use core::fmt;

/// Which code does the work. Every back end gives the same bytes.
///
/// A value can only be had for a back end that this CPU runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Backend(Isa);

/// What kernels match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Isa {
    Portable,
    #[cfg(neon)]
    Neon(Neon),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(armv7)]
    Armv7(Armv7),
}

/// Asks the CPU where there is an operating system, and the compiler where there is none.
#[cfg(any(neon, target_arch = "x86_64"))]
macro_rules! cpu_has {
    ($feature:tt) => {{
        #[cfg(all(feature = "std", neon))]
        let found = std::arch::is_aarch64_feature_detected!($feature);
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        let found = std::arch::is_x86_feature_detected!($feature);
        #[cfg(not(feature = "std"))]
        let found = cfg!(target_feature = $feature);
        found
    }};
}

/// Evidence that this CPU runs NEON, and which extensions may be used.
#[cfg(neon)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neon {
    tuning: Tuning,
    sha3: bool,
    pmull: bool,
}

/// The core that code is scheduled for. Either tuning runs on any aarch64 CPU.
#[cfg(neon)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tuning {
    /// The Raspberry Pi 4, and older cores.
    A72,
    /// The Raspberry Pi 5, and newer cores.
    A76,
}

#[cfg(neon)]
impl Neon {
    fn detect() -> Option<Self> {
        cpu_has!("neon").then(|| Self {
            // The dot product arrived with the A76's generation, and needs no table of core names.
            tuning: if cpu_has!("dotprod") { Tuning::A76 } else { Tuning::A72 },
            sha3: cpu_has!("sha3"),
            pmull: cpu_has!("aes"),
        })
    }

    pub(crate) fn tuning(self) -> Tuning {
        self.tuning
    }

    pub(crate) fn has_sha3(self) -> bool {
        self.sha3
    }

    /// Whether PMULL takes 64-bit operands, which it does not on the Pi 3 and 4.
    pub(crate) fn has_pmull(self) -> bool {
        self.pmull
    }
}

/// Evidence that this CPU runs AVX2, BMI1, BMI2, POPCNT and PCLMULQDQ, and which extensions may be used.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2 {
    adx: bool,
    avx512: bool,
}

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    fn detect() -> Option<Self> {
        let needed =
            [cpu_has!("avx2"), cpu_has!("bmi1"), cpu_has!("bmi2"), cpu_has!("popcnt"), cpu_has!("pclmulqdq")];
        // Valgrind runs ADX but does not announce it, and its checks should reach the code that users get.
        let adx = cpu_has!("adx") || super::valgrind::is_running();
        (!needed.contains(&false)).then_some(Self { adx, avx512: cpu_has!("avx512vl") })
    }

    pub(crate) fn has_adx(self) -> bool {
        self.adx
    }

    /// Whether AVX-512's rotations and three-way logic work on 256-bit registers.
    pub(crate) fn has_avx512vl(self) -> bool {
        self.avx512
    }
}

/// Evidence that this CPU runs Thumb-2 with UMAAL: Armv7-A, or Armv7E-M.
#[cfg(armv7)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Armv7(());

impl Backend {
    /// Plain Rust, which runs everywhere.
    pub const PORTABLE: Self = Self(Isa::Portable);

    /// The fastest back end that this CPU runs. Without the `std` feature, the target's features decide.
    pub fn detect() -> Self {
        #[cfg(neon)]
        let found = Neon::detect().map(Isa::Neon);
        #[cfg(target_arch = "x86_64")]
        let found = Avx2::detect().map(Isa::Avx2);
        #[cfg(armv7)]
        let found = Some(Isa::Armv7(Armv7(())));
        #[cfg(not(any(neon, target_arch = "x86_64", armv7)))]
        let found = None;
        found.map_or(Self::PORTABLE, Self)
    }

    /// What calls without a back end use: the one that `PQTOOL_BACKEND` names if this CPU runs it, or else the fastest.
    #[cfg(feature = "std")]
    pub fn preferred() -> Self {
        static PREFERRED: std::sync::LazyLock<Backend> = std::sync::LazyLock::new(|| {
            let forced = std::env::var("PQTOOL_BACKEND").ok().and_then(|name| Backend::by_name(&name));
            forced.unwrap_or_else(Backend::detect)
        });
        *PREFERRED
    }

    /// Every back end that this CPU runs, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        core::iter::once(Self::PORTABLE).chain(Some(Self::detect()).filter(|best| *best != Self::PORTABLE))
    }

    /// The back end of this name, if this CPU runs it.
    pub fn by_name(name: &str) -> Option<Self> {
        Self::available().find(|backend| backend.name() == name)
    }

    /// `portable`, `neon`, `avx2` or `armv7`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Isa::Portable => "portable",
            #[cfg(neon)]
            Isa::Neon(_) => "neon",
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(_) => "avx2",
            #[cfg(armv7)]
            Isa::Armv7(_) => "armv7",
        }
    }

    /// Like [`available`](Self::available), and also each back end as it would be on a CPU with
    /// fewer extensions or another core. Together they reach all the code that can run here.
    pub fn variants() -> impl Iterator<Item = Self> + Clone {
        let mut variants: alloc::vec::Vec<Self> = Self::available().collect();
        let lesser: &[Isa] = match Self::detect().0 {
            #[cfg(neon)]
            Isa::Neon(neon) => &[
                Isa::Neon(Neon { tuning: Tuning::A72, sha3: false, pmull: false }),
                Isa::Neon(Neon { tuning: Tuning::A76, sha3: false, ..neon }),
            ],
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(_) => &[Isa::Avx2(Avx2 { adx: false, avx512: false })],
            _ => &[],
        };
        for &isa in lesser {
            if !variants.contains(&Self(isa)) {
                variants.push(Self(isa));
            }
        }
        variants.into_iter()
    }

    /// The CPU features that this back end uses.
    #[cfg(feature = "cli")]
    pub(crate) fn features(self) -> Vec<&'static str> {
        let features: &[(&str, bool)] = match self.0 {
            Isa::Portable => &[],
            #[cfg(neon)]
            Isa::Neon(Neon { tuning, sha3, pmull }) => {
                &[("neon", true), ("dotprod", tuning == Tuning::A76), ("pmull", pmull), ("sha3", sha3)]
            }
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(Avx2 { adx, avx512 }) => {
                &[("avx2", true), ("bmi2", true), ("pclmulqdq", true), ("adx", adx), ("avx512vl", avx512)]
            }
            #[cfg(armv7)]
            Isa::Armv7(_) => &[("thumb2", true)],
        };
        features.iter().filter_map(|&(name, used)| used.then_some(name)).collect()
    }

    #[inline(always)]
    pub(crate) fn isa(self) -> Isa {
        self.0
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
