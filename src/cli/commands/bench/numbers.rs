//! Figures as people read them.

/// A number with commas between its thousands.
pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(super) fn duration(ns: u64) -> String {
    match ns {
        ..1000 => format!("{ns} ns"),
        1000..1_000_000 => format!("{:.1} us", ns as f64 / 1e3),
        _ => format!("{:.1} ms", ns as f64 / 1e6),
    }
}

/// Rounds to two decimal places.
pub(super) fn hundredths(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_people() {
        assert_eq!([999, 1000, 250_004_030].map(grouped), ["999", "1,000", "250,004,030"]);
        assert_eq!([999, 12_345, 98_760_000].map(duration), ["999 ns", "12.3 us", "98.8 ms"]);
    }
}
