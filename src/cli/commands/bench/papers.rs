//! One paper's published speed-ups beside the measured ones.

use serde::Serialize;

use super::measure::Measurement;
use super::numbers::{grouped, hundredths};
use super::table::Table;
use pqtool::Backend;
use pqtool::lab::papers::{Comparison, Paper};

#[derive(Serialize)]
pub(super) struct PaperReport {
    paper: &'static str,
    summary: &'static str,
    backend: &'static str,
    comparisons: Vec<ComparisonReport>,
}

#[derive(Serialize)]
struct ComparisonReport {
    subject: &'static str,
    published_speedup: Option<&'static str>,
    contenders: Vec<ContenderReport>,
}

/// A contender that cannot run has no figures, and `needs` names its back end.
#[derive(Serialize)]
struct ContenderReport {
    name: &'static str,
    needs: Option<&'static str>,
    runs: Option<usize>,
    cycles: Option<u64>,
    ns: Option<u64>,
    /// Over the first contender, which is the baseline.
    speedup: Option<f64>,
}

impl PaperReport {
    /// `measure` gives a figure for each contender that runs on `backend`.
    pub(super) fn new(
        paper: &'static Paper,
        backend: Backend,
        measure: impl Fn(&'static Comparison) -> Vec<Measurement>,
    ) -> Self {
        let compare = |comparison: &'static Comparison| {
            let mut figures = measure(comparison).into_iter();
            let contenders = comparison.contenders.iter();
            let measured: Vec<_> = contenders
                .clone()
                .map(|contender| contender.runs_on(backend).then(|| figures.next())?)
                .collect();
            let baseline = measured[0];
            let contenders = contenders.zip(measured).map(|(contender, measured)| ContenderReport {
                name: contender.name,
                needs: contender.needs,
                runs: measured.map(|measured| measured.runs),
                cycles: measured.map(|measured| measured.cost.cycles.round() as u64),
                ns: measured.map(|measured| measured.cost.ns.round() as u64),
                speedup: baseline
                    .zip(measured)
                    .map(|(baseline, own)| hundredths(baseline.cost.cycles / own.cost.cycles)),
            });
            ComparisonReport {
                subject: comparison.subject,
                published_speedup: Some(comparison.published).filter(|figure| !figure.is_empty()),
                contenders: contenders.collect(),
            }
        };
        Self {
            paper: paper.name,
            summary: paper.summary,
            backend: backend.name(),
            comparisons: paper.comparisons.iter().map(compare).collect(),
        }
    }

    pub(super) fn introduction(&self) -> String {
        format!("{}, on {}: speed-ups over the baseline\n{}\n", self.paper, self.backend, self.summary)
    }

    pub(super) fn table(&self) -> Table {
        let mut rows = Vec::new();
        for comparison in &self.comparisons {
            for (index, contender) in comparison.contenders.iter().enumerate() {
                // The paper's figure belongs beside its method, which follows the baseline.
                let only_at =
                    |place, text: &str| if index == place { text.to_owned() } else { String::new() };
                rows.push([
                    only_at(0, comparison.subject),
                    contender.name.into(),
                    contender
                        .cycles
                        .map_or_else(|| format!("needs {}", contender.needs.unwrap_or_default()), grouped),
                    contender.speedup.map(|speedup| format!("{speedup:.2}")).unwrap_or_default(),
                    only_at(1, comparison.published_speedup.unwrap_or_default()),
                ]);
            }
        }
        Table::new(["SUBJECT", "CODE", "CYCLES", "MEASURED", "PUBLISHED"], [2, 3], rows)
    }
}
