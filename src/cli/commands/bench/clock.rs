//! Where cycles come from.

use std::time::Instant;

use pqtool::lab::counters::{CoreCycles, CycleEvent, measure_clock_rate, time_stamp};

/// The cost of some code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cost {
    pub(super) cycles: f64,
    pub(super) ns: f64,
}

enum Counter {
    Perf(CoreCycles),
    Tsc,
    Estimated { cycles_per_ns: f64 },
}

pub(super) struct Clock {
    counter: Counter,
    /// What measuring nothing costs.
    overhead: Cost,
}

impl Clock {
    /// The best counter that this machine has. `event` is that of the core in use.
    pub(super) fn new(event: CycleEvent) -> Self {
        let counter = match CoreCycles::open(event) {
            Some(cycles) => Counter::Perf(cycles),
            None if time_stamp().is_some() => Counter::Tsc,
            None => Counter::Estimated { cycles_per_ns: measure_clock_rate() },
        };
        let mut clock = Self { counter, overhead: Cost::default() };
        let least = |a: Cost, b: Cost| Cost { cycles: a.cycles.min(b.cycles), ns: a.ns.min(b.ns) };
        clock.overhead = (0..200).map(|_| clock.cost(1, &mut || {})).reduce(least).unwrap_or_default();
        clock
    }

    pub(super) fn name(&self) -> &'static str {
        match self.counter {
            Counter::Perf(_) => "perf",
            Counter::Tsc => "tsc",
            Counter::Estimated { .. } => "estimated",
        }
    }

    pub(super) fn description(&self) -> String {
        match self.counter {
            Counter::Perf(_) => "the core's own counter".into(),
            Counter::Tsc => "x86 reference cycles".into(),
            Counter::Estimated { cycles_per_ns } => {
                format!("time at a measured clock rate of {cycles_per_ns:.2} GHz")
            }
        }
    }

    fn count(&self) -> u64 {
        match &self.counter {
            Counter::Perf(cycles) => cycles.read(),
            Counter::Tsc => time_stamp(),
            Counter::Estimated { .. } => None,
        }
        .unwrap_or(0)
    }

    /// The cost of one call, averaged over `calls` in a row.
    pub(super) fn cost(&self, calls: u32, code: &mut dyn FnMut()) -> Cost {
        let (first_count, start) = (self.count(), Instant::now());
        (0..calls).for_each(|_| code());
        let (ns, last_count) = (start.elapsed().as_nanos() as f64, self.count());
        let cycles = match self.counter {
            Counter::Estimated { cycles_per_ns } => ns * cycles_per_ns,
            _ => last_count.saturating_sub(first_count) as f64,
        };
        let each = |total: f64, overhead: f64| (total - overhead).max(0.0) / f64::from(calls);
        Cost { cycles: each(cycles, self.overhead.cycles), ns: each(ns, self.overhead.ns) }
    }
}
