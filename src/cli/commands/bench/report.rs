//! The results of a run, as JSON and in words.

use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::clock::Clock;
use super::cores;
use super::machine::Machine;
use super::measure::measure;
use super::numbers::{duration, grouped};
use super::papers::PaperReport;
use crate::cli::wording;
use pqtool::lab::bench::{self, Case};
use pqtool::lab::papers::Paper;
use pqtool::{Backend, schemes};

#[derive(Serialize)]
pub(super) struct Report {
    machine: Machine,
    counter: &'static str,
    results: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    papers: Vec<PaperReport>,
    #[serde(skip)]
    clock: Clock,
    #[serde(skip)]
    runs: Option<u32>,
}

#[derive(Serialize)]
struct Row {
    /// For a kernel, its family.
    scheme: &'static str,
    operation: String,
    backend: &'static str,
    runs: usize,
    cycles: u64,
    ns: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    library: Option<&'static str>,
}

impl Report {
    pub(super) fn new(root: &Path, backend: Backend, runs: Option<u32>) -> Self {
        let core = cores::settle(root);
        let event = core.and_then(|core| cores::cycle_event(root, core)).unwrap_or_default();
        let (machine, clock) = (Machine::read(root, backend, core), Clock::new(event));
        Self { machine, counter: clock.name(), results: Vec::new(), papers: Vec::new(), clock, runs }
    }

    pub(super) fn measure(&mut self, cases: &[Case]) {
        for (case, measured) in cases.iter().zip(measure(&self.clock, cases, self.runs)) {
            self.results.push(Row {
                scheme: case.group,
                operation: case.name.clone(),
                backend: case.backend.name(),
                runs: measured.runs,
                cycles: measured.cost.cycles.round() as u64,
                ns: measured.cost.ns.round() as u64,
                library: schemes::by_name(case.group).and_then(|scheme| scheme.library()),
            });
        }
        self.machine.watch_throttling();
    }

    pub(super) fn compare(&mut self, paper: &'static Paper, backend: Backend) {
        self.papers.push(PaperReport::new(paper, backend, |comparison| {
            measure(&self.clock, &bench::contenders(paper, comparison, backend), self.runs)
        }));
        self.machine.watch_throttling();
    }

    pub(super) fn in_words(&self) -> String {
        let mut text = self.header();
        if !self.results.is_empty() {
            let heading = ["SCHEME", "OPERATION", "CODE", "RUNS", "CYCLES", "TIME"].map(String::from);
            let rows: Vec<_> = [heading].into_iter().chain(self.results.iter().map(Row::cells)).collect();
            write!(text, "\n{}", wording::table(&rows, &[3, 4, 5])).unwrap();
        }
        if self.results.iter().any(|row| row.library == Some("ml-dsa")) {
            text.push_str("\nThe ml-dsa crate has no SIMD code; optimised ML-DSA is 4 to 7 times faster.\n");
        }
        text.extend(self.papers.iter().map(|paper| format!("\n{}", paper.in_words())));
        text
    }

    fn header(&self) -> String {
        let Machine { name, architecture, word_bits, features, backend, core, governor, throttled, .. } =
            &self.machine;
        let throttled =
            throttled.map(|yes| if yes { "yes, so these figures are too slow" } else { "no" }.to_owned());
        let lines = [
            ("machine:", Some(format!("{name} ({architecture}, {word_bits}-bit)"))),
            ("features:", Some(if features.is_empty() { "none".into() } else { features.join(" ") })),
            ("back end:", Some((*backend).into())),
            ("core:", core.map(|core| core.to_string())),
            ("governor:", Some(governor.clone().unwrap_or_else(|| "unknown".into()))),
            ("throttled:", throttled),
            ("cycles:", Some(format!("{} ({})", self.counter, self.clock.description()))),
        ];
        wording::table(
            &Vec::from_iter(lines.into_iter().filter_map(|(label, value)| Some([label.into(), value?]))),
            &[],
        )
    }
}

impl Row {
    fn cells(&self) -> [String; 6] {
        let code = self.library.map_or(self.backend.into(), |library| format!("{library} crate"));
        [
            self.scheme.into(),
            self.operation.clone(),
            code,
            self.runs.to_string(),
            grouped(self.cycles),
            duration(self.ns),
        ]
    }
}
