//! The results of a run, in every format.

use std::path::Path;

use serde::Serialize;

use super::bulk::{self, Rate};
use super::clock::Clock;
use super::cores;
use super::machine::Machine;
use super::measure::measure;
use super::numbers::{duration, grouped};
use super::papers::PaperReport;
use super::summary::{self, Summary};
use super::table::Table;
use crate::cli::wording;
use pqtool::Backend;
use pqtool::lab::bench::{self, Case};
use pqtool::lab::papers::Paper;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Table,
    Csv,
    Markdown,
    Json,
}

#[derive(Serialize)]
pub(super) struct Report {
    machine: Machine,
    counter: &'static str,
    results: Vec<Row>,
    schemes: Vec<Summary>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bulk: Vec<Rate>,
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
    #[serde(skip)]
    is_kernel: bool,
}

impl Report {
    pub(super) fn new(root: &Path, backend: Backend, runs: Option<u32>) -> Self {
        let core = cores::settle(root);
        let event = core.and_then(|core| cores::cycle_event(root, core)).unwrap_or_default();
        let (machine, clock) = (Machine::read(root, backend, core), Clock::new(event));
        Self {
            machine,
            counter: clock.name(),
            results: Vec::new(),
            schemes: Vec::new(),
            bulk: Vec::new(),
            papers: Vec::new(),
            clock,
            runs,
        }
    }

    pub(super) fn measure(&mut self, cases: &[Case]) {
        for (case, measured) in cases.iter().zip(measure(&self.clock, cases, self.runs)) {
            let cycles = measured.cost.cycles.round() as u64;
            if let Some(scheme) = case.scheme {
                summary::record(&mut self.schemes, scheme, case.backend, &case.name, cycles);
            }
            self.results.push(Row {
                scheme: case.group,
                operation: case.name.clone(),
                backend: case.backend.name(),
                runs: measured.runs,
                cycles,
                ns: measured.cost.ns.round() as u64,
                library: case.library,
                is_kernel: case.scheme.is_none(),
            });
        }
        self.machine.watch_throttling();
    }

    pub(super) fn measure_bulk(&mut self, cases: &[Case]) {
        let measured = cases.iter().zip(measure(&self.clock, cases, self.runs));
        self.bulk.extend(measured.map(|(case, measured)| Rate::new(case, measured)));
        self.machine.watch_throttling();
    }

    pub(super) fn compare(&mut self, paper: &'static Paper, backend: Backend) {
        self.papers.push(PaperReport::new(paper, backend, |comparison| {
            measure(&self.clock, &bench::contenders(paper, comparison, backend), self.runs)
        }));
        self.machine.watch_throttling();
    }

    /// Without a format, each operation has a row of its own.
    pub(super) fn written(&self, format: Option<Format>) -> String {
        match format {
            Some(Format::Json) => wording::json(self),
            Some(Format::Csv) if self.bulk.is_empty() => {
                summary::for_programs(&self.schemes, self.counter).csv()
            }
            Some(Format::Csv) => bulk::for_programs(&self.bulk, self.counter).csv(),
            Some(Format::Markdown) => {
                let header = self.header().into_iter().map(|[label, value]| format!("- {label} {value}\n"));
                self.in_parts(header.collect(), true, Table::markdown, "\n")
            }
            _ => self.in_parts(wording::table(&self.header(), &[]), format.is_some(), Table::aligned, ""),
        }
    }

    /// `gap` stands between a paper's introduction and its table.
    fn in_parts(&self, header: String, summarised: bool, write: fn(&Table) -> String, gap: &str) -> String {
        let mut parts = vec![header];
        if summarised && !self.schemes.is_empty() {
            parts.extend([write(&summary::for_people(&self.schemes)), summary::LEGEND.into()]);
        }
        let rows =
            Vec::from_iter(self.results.iter().filter(|row| row.is_kernel || !summarised).map(Row::cells));
        if !rows.is_empty() {
            parts.push(write(&Table::new(
                ["SCHEME", "OPERATION", "CODE", "RUNS", "CYCLES", "TIME"],
                3..6,
                rows,
            )));
        }
        if !self.bulk.is_empty() {
            parts.push(write(&bulk::for_people(&self.bulk)));
        }
        parts.extend(self.papers.iter().map(|paper| paper.introduction() + gap + &write(&paper.table())));
        parts.join("\n")
    }

    fn header(&self) -> Vec<[String; 2]> {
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
        lines.into_iter().filter_map(|(label, value)| Some([label.into(), value?])).collect()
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
