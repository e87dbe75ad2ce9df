//! Where cycles come from.

use std::time::Instant;

use pqtool::lab::counters::{CoreCycles, measure_clock_rate, time_stamp};

/// The cost of some code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cost {
    pub(super) cycles: f64,
    pub(super) ns: f64,
}

enum Source {
    Perf(CoreCycles),
    Tsc,
    Estimated { cycles_per_ns: f64 },
}

pub(super) struct Clock {
    source: Source,
    /// What measuring nothing costs.
    overhead: Cost,
}

impl Clock {
    /// The best source that this machine has.
    pub(super) fn new() -> Self {
        let source = match CoreCycles::open() {
            Some(counter) => Source::Perf(counter),
            None if time_stamp().is_some() => Source::Tsc,
            None => Source::Estimated { cycles_per_ns: measure_clock_rate() },
        };
        let mut clock = Self { source, overhead: Cost::default() };
        let least = |a: Cost, b: Cost| Cost { cycles: a.cycles.min(b.cycles), ns: a.ns.min(b.ns) };
        clock.overhead = (0..200).map(|_| clock.cost(1, &mut || {})).reduce(least).unwrap_or_default();
        clock
    }

    pub(super) fn name(&self) -> &'static str {
        match self.source {
            Source::Perf(_) => "perf",
            Source::Tsc => "tsc",
            Source::Estimated { .. } => "estimated",
        }
    }

    pub(super) fn description(&self) -> String {
        match self.source {
            Source::Perf(_) => "the core's own counter".into(),
            Source::Tsc => "x86 reference cycles".into(),
            Source::Estimated { cycles_per_ns } => {
                format!("time at a measured clock rate of {cycles_per_ns:.2} GHz")
            }
        }
    }

    fn count(&self) -> u64 {
        match &self.source {
            Source::Perf(counter) => counter.read(),
            Source::Tsc => time_stamp(),
            Source::Estimated { .. } => None,
        }
        .unwrap_or(0)
    }

    /// The cost of one call, averaged over `calls` in a row.
    pub(super) fn cost(&self, calls: u32, code: &mut dyn FnMut()) -> Cost {
        let (first_count, start) = (self.count(), Instant::now());
        (0..calls).for_each(|_| code());
        let (ns, last_count) = (start.elapsed().as_nanos() as f64, self.count());
        let cycles = match self.source {
            Source::Estimated { cycles_per_ns } => ns * cycles_per_ns,
            _ => last_count.saturating_sub(first_count) as f64,
        };
        let each = |total: f64, overhead: f64| (total - overhead).max(0.0) / f64::from(calls);
        Cost { cycles: each(cycles, self.overhead.cycles), ns: each(ns, self.overhead.ns) }
    }
}
