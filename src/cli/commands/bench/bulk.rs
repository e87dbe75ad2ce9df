//! What long streams cost for each byte.

use serde::Serialize;

use super::measure::Measurement;
use super::numbers::{grouped, hundredths};
use super::table::Table;
use pqtool::lab::bench::{BULK_LEN, Case};

#[derive(Serialize)]
pub(super) struct Rate {
    operation: String,
    backend: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    library: Option<&'static str>,
    runs: usize,
    bytes: usize,
    cycles_per_byte: f64,
    megabytes_per_second: u64,
}

impl Rate {
    pub(super) fn new(case: &Case, measured: Measurement) -> Self {
        Self {
            operation: case.name.clone(),
            backend: case.backend.name(),
            library: case.library,
            runs: measured.runs,
            bytes: BULK_LEN,
            cycles_per_byte: hundredths(measured.cost.cycles / BULK_LEN as f64),
            megabytes_per_second: (1e3 * BULK_LEN as f64 / measured.cost.ns).round() as u64,
        }
    }
}

pub(super) fn for_people(rates: &[Rate]) -> Table {
    let cells = |rate: &Rate| {
        [
            rate.operation.clone(),
            rate.library.map_or(rate.backend.into(), |library| format!("{library} crate")),
            rate.runs.to_string(),
            format!("{:.2}", rate.cycles_per_byte),
            grouped(rate.megabytes_per_second),
        ]
    };
    Table::new(["BULK, ONE CORE", "CODE", "RUNS", "CYCLES/BYTE", "MB/S"], 2..5, rates.iter().map(cells))
}

pub(super) fn for_programs(rates: &[Rate], counter: &str) -> Table {
    let cells = |rate: &Rate| {
        [
            rate.operation.clone(),
            format!("{:.2}", rate.cycles_per_byte),
            rate.megabytes_per_second.to_string(),
            rate.backend.into(),
            rate.library.unwrap_or_default().into(),
            counter.into(),
        ]
    };
    let heading = ["operation", "cycles_per_byte", "megabytes_per_second", "backend", "library", "counter"];
    Table::new(heading, [], rates.iter().map(cells))
}
