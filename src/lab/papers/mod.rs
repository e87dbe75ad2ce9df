//! The five source papers: each one's baseline and method, beside pqtool's own code.
//!
//! Everything here and in `kernels::papers` exists for comparison. No user's key passes through it.

pub mod contest64;
mod csidh;
mod haetae;
mod kem;
mod saber;
mod smaug;

use crate::kernels::Backend;
use crate::kernels::workload::Run;

pub static PAPERS: &[&Paper] =
    &[&smaug::PAPER, &haetae::PAPER, &saber::PAPER, &csidh::PAPER, &contest64::PAPER];

pub struct Paper {
    /// One lower-case word, such as `saber`.
    pub name: &'static str,
    /// The paper's subject and the machine it was measured on, in one line.
    pub summary: &'static str,
    pub comparisons: &'static [Comparison],
}

/// One measurement that a paper reports.
pub struct Comparison {
    pub subject: &'static str,
    /// The paper's speed-up of its method over its baseline, as printed; empty if it gives none.
    pub published: &'static str,
    /// The baseline first. By convention the others are named `paper` and `pqtool`.
    pub contenders: &'static [Contender],
}

pub struct Contender {
    pub name: &'static str,
    /// The name of the only back end that it runs on, if there is just one.
    pub needs: Option<&'static str>,
    pub run: Run,
}

const fn anywhere(name: &'static str, run: Run) -> Contender {
    Contender { name, needs: None, run }
}

const fn on_neon(name: &'static str, run: Run) -> Contender {
    Contender { name, needs: Some("neon"), run }
}

impl Contender {
    pub fn runs_on(&self, backend: Backend) -> bool {
        self.needs.is_none_or(|name| name == backend.name())
    }
}
