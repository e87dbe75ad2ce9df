//! One row for each scheme, to put in a report: its category, its sizes and its cycles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::numbers::grouped;
use super::table::Table;
use pqtool::{Backend, Scheme};

/// The sizes have the names that `schemes --json` gives them.
#[derive(Serialize)]
pub(super) struct Summary {
    scheme: &'static str,
    category: Option<u8>,
    backend: &'static str,
    public_key_bytes: usize,
    private_key_bytes: usize,
    ciphertext_bytes: Option<usize>,
    signature_bytes: Option<usize>,
    /// By operation.
    cycles: BTreeMap<String, u64>,
}

/// Adds one operation's figure to the row of its scheme and back end.
pub(super) fn record(
    rows: &mut Vec<Summary>,
    scheme: &Scheme,
    backend: Backend,
    operation: &str,
    cycles: u64,
) {
    let found = rows.iter().position(|row| (row.scheme, row.backend) == (scheme.name(), backend.name()));
    let index = found.unwrap_or_else(|| {
        rows.push(Summary {
            scheme: scheme.name(),
            category: scheme.category(),
            backend: backend.name(),
            public_key_bytes: scheme.public_key_len(),
            private_key_bytes: scheme.private_key_len(),
            ciphertext_bytes: scheme.ciphertext_len(),
            signature_bytes: scheme.signature_len(),
            cycles: BTreeMap::new(),
        });
        rows.len() - 1
    });
    rows[index].cycles.insert(operation.into(), cycles);
}

/// What the short headings of [`for_people`] stand for.
pub(super) const LEGEND: &str = "\
CAT is the security category, as 'pqtool schemes' explains. Sizes are raw bytes:
public key, private key, and ciphertext or signature. The rest are cycles:
keygen, then encaps, sign or nike, then decaps or verify.
";

pub(super) fn for_people(rows: &[Summary]) -> Table {
    let cells = |row: &Summary| {
        let cycles = |operations: &[&str]| operations.iter().find_map(|&name| row.cycles.get(name).copied());
        [
            row.scheme.into(),
            row.backend.into(),
            row.category.map_or("-".into(), |category| category.to_string()),
            row.public_key_bytes.to_string(),
            row.private_key_bytes.to_string(),
            row.ciphertext_bytes.or(row.signature_bytes).map_or("-".into(), |length| length.to_string()),
            cycles(&["keygen"]).map_or("-".into(), grouped),
            cycles(&["encaps", "sign", "nike"]).map_or("-".into(), grouped),
            cycles(&["decaps", "verify"]).map_or("-".into(), grouped),
        ]
    };
    let heading = ["SCHEME", "CODE", "CAT", "PUB", "PRIV", "CT/SIG", "KEYGEN", "ENC/SIGN", "DEC/VER"];
    let table = Table::new(heading, 2..heading.len(), rows.iter().map(cells));
    // The report's header names a lone back end.
    if rows.iter().all(|row| row.backend == rows[0].backend) { table.without_column(1) } else { table }
}

/// Each column has one meaning, and is empty where it does not apply. `counter` says what the cycles are.
pub(super) fn for_programs(rows: &[Summary], counter: &str) -> Table {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let cells = |row: &Summary| {
        let cycles = |operation: &str| cell(row.cycles.get(operation));
        [
            row.scheme.into(),
            cell(row.category),
            row.public_key_bytes.to_string(),
            row.private_key_bytes.to_string(),
            cell(row.ciphertext_bytes),
            cell(row.signature_bytes),
            cycles("keygen"),
            cycles("encaps"),
            cycles("decaps"),
            cycles("sign"),
            cycles("verify"),
            cycles("nike"),
            row.backend.into(),
            counter.into(),
        ]
    };
    let heading = [
        "scheme",
        "category",
        "public_key_bytes",
        "private_key_bytes",
        "ciphertext_bytes",
        "signature_bytes",
        "keygen_cycles",
        "encaps_cycles",
        "decaps_cycles",
        "sign_cycles",
        "verify_cycles",
        "nike_cycles",
        "backend",
        "counter",
    ];
    Table::new(heading, [], rows.iter().map(cells))
}
