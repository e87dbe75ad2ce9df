//! The five source papers: each one's baseline and method, beside pqtool's own code.
//!
//! Everything here and in `kernels::papers` exists for comparison. No user's key passes through it.

pub(crate) mod contest64;
mod csidh;
mod haetae;
mod kem;
mod saber;
mod smaug;

use crate::kernels::Backend;
use crate::kernels::workload::Run;

pub(crate) static PAPERS: &[&Paper] =
    &[&smaug::PAPER, &haetae::PAPER, &saber::PAPER, &csidh::PAPER, &contest64::PAPER];

pub(crate) struct Paper {
    /// One lower-case word, such as `saber`.
    pub(crate) name: &'static str,
    /// The paper's subject and the machine it was measured on, in one line.
    pub(crate) summary: &'static str,
    pub(crate) comparisons: &'static [Comparison],
}

/// One measurement that a paper reports.
pub(crate) struct Comparison {
    pub(crate) subject: &'static str,
    /// The paper's speed-up of its method over its baseline, as printed; empty if it gives none.
    pub(crate) published: &'static str,
    /// The baseline first. By convention the others are named `paper` and `pqtool`.
    pub(crate) contenders: &'static [Contender],
}

pub(crate) struct Contender {
    pub(crate) name: &'static str,
    /// The name of the only back end that it runs on, if there is just one.
    pub(crate) needs: Option<&'static str>,
    pub(crate) run: Run,
}

const fn anywhere(name: &'static str, run: Run) -> Contender {
    Contender { name, needs: None, run }
}

const fn on_neon(name: &'static str, run: Run) -> Contender {
    Contender { name, needs: Some("neon"), run }
}

impl Contender {
    pub(crate) fn runs_on(&self, backend: Backend) -> bool {
        self.needs.is_none_or(|name| name == backend.name())
    }
}
