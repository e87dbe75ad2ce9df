//! Running cases and summing up their costs.

use std::time::{Duration, Instant};

use super::clock::{Clock, Cost};
use pqtool::lab::bench::Case;

/// Without `--runs`, a case stops at whichever comes first, which bounds the time on a slow board.
const DEFAULT_RUNS: u32 = 1000;
const DEFAULT_TIME: Duration = Duration::from_millis(400);
const FEWEST_RUNS: u32 = 3;
/// A short kernel is called in a loop for about this long, to drown the cost of reading the clock.
const SAMPLE_NS: f64 = 20_000.0;

#[derive(Clone, Copy)]
pub(super) struct Measurement {
    pub(super) runs: usize,
    pub(super) cost: Cost,
}

/// Measures the cases by turns, so that a change in the machine's speed touches them all alike.
pub(super) fn measure(clock: &Clock, cases: &[Case], runs: Option<u32>) -> Vec<Measurement> {
    let deadline = Instant::now() + DEFAULT_TIME * cases.len() as u32;
    let mut samples = vec![Vec::new(); cases.len()];
    for index in 0..runs.unwrap_or(DEFAULT_RUNS) {
        if runs.is_none() && index >= FEWEST_RUNS && Instant::now() > deadline {
            break;
        }
        for (case, samples) in cases.iter().zip(&mut samples) {
            case.run(index, &mut |code| samples.push(sample(clock, case, code)));
        }
    }
    let summary = |(case, samples): (&Case, Vec<Cost>)| {
        let average = if case.rejects { mean } else { median };
        let of = |part: fn(&Cost) -> f64| average(samples.iter().map(part).collect());
        Measurement {
            runs: samples.len(),
            cost: Cost { cycles: of(|cost| cost.cycles), ns: of(|cost| cost.ns) },
        }
    };
    cases.iter().zip(samples).map(summary).collect()
}

fn sample(clock: &Clock, case: &Case, code: &mut dyn FnMut()) -> Cost {
    let once = clock.cost(1, code);
    if !case.repeatable || once.ns >= SAMPLE_NS {
        return once;
    }
    clock.cost((SAMPLE_NS / once.ns.max(10.0)).ceil() as u32, code)
}

fn mean(values: Vec<f64>) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_the_mean_and_not_the_median() {
        assert_eq!(mean(vec![3.0, 1.0, 98.0, 2.0]), 26.0);
        assert_eq!(median(vec![3.0, 1.0, 98.0, 2.0]), 2.5);
        assert_eq!(median(vec![98.0, 1.0, 2.0]), 2.0);
    }
}
