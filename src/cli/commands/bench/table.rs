//! Cells in rows, and the three ways to write them as text.

use crate::cli::wording;

pub(super) struct Table {
    /// The heading comes first.
    rows: Vec<Vec<String>>,
    /// The columns that are set to the right.
    numeric: Vec<usize>,
}

impl Table {
    pub(super) fn new<const N: usize>(
        heading: [&str; N],
        numeric: impl IntoIterator<Item = usize>,
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows = [heading.map(String::from)].into_iter().chain(rows).map(Vec::from).collect();
        Self { rows, numeric: numeric.into_iter().collect() }
    }

    pub(super) fn without_column(mut self, column: usize) -> Self {
        self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
        self.numeric.retain(|&other| other != column);
        self.numeric.iter_mut().filter(|other| **other > column).for_each(|other| *other -= 1);
        self
    }

    pub(super) fn aligned(&self) -> String {
        wording::table(&self.rows, &self.numeric)
    }

    pub(super) fn markdown(&self) -> String {
        let rule = |column| if self.numeric.contains(&column) { "---:" } else { "---" }.to_owned();
        let rule: Vec<String> = (0..self.rows[0].len()).map(rule).collect();
        let rows = [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]);
        rows.map(|row| format!("| {} |\n", row.join(" | "))).collect()
    }

    /// For cells that need no quoting: pqtool's own names, and plain numbers.
    pub(super) fn csv(&self) -> String {
        self.rows.iter().map(|row| row.join(",") + "\n").collect()
    }
}
