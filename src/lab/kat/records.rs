//! Reading a known-answer file: `field = value` lines, in records that each start with `count`.

use std::fmt;

use super::generator::SEED_LEN;
use crate::formats::decode_text;

/// What a record holds besides `count` and `seed`, in the order of the files.
const KEM_FIELDS: &[&str] = &["pk", "sk", "ct", "ss"];
const SIGNATURE_FIELDS: &[&str] = &["mlen", "msg", "pk", "sk", "siglen", "sig"];
const DECIMAL_FIELDS: [&str; 3] = ["count", "mlen", "siglen"];
const SECRET_LEN: u64 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Number(u64),
    Bytes(Vec<u8>),
}

/// All the fields of a KEM's record, or all those of a signature scheme's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The number in its `count` field.
    pub count: u64,
    pub(super) seed: [u8; SEED_LEN],
    pub(super) fields: Vec<(&'static str, Value)>,
}

impl Record {
    pub(super) fn get(&self, field: &str) -> Option<&Value> {
        self.fields.iter().find(|(name, _)| *name == field).map(|(_, value)| value)
    }

    pub(super) fn bytes(&self, field: &str) -> &[u8] {
        if let Some(Value::Bytes(bytes)) = self.get(field) { bytes } else { &[] }
    }

    /// Whether the secret or the signature, which ends a record, is as long as it should be.
    fn ends_in_full(&self) -> bool {
        match self.get("siglen") {
            Some(&Value::Number(length)) => self.bytes("sig").len() as u64 >= length,
            _ => self.bytes("ss").len() as u64 >= SECRET_LEN,
        }
    }
}

/// The record as the official files spell it.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "count = {}", self.count)?;
        self.fields.iter().try_for_each(|(name, value)| match value {
            Value::Number(number) => writeln!(f, "{name} = {number}"),
            Value::Bytes(bytes) => writeln!(f, "{name} = {}", base16ct::upper::encode_string(bytes)),
        })?;
        writeln!(f)
    }
}

/// Why a file cannot be replayed, and the line at which that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub problem: Problem,
}

/// No variant holds any of the file's text, which could be a private key given by mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Compressed,
    NoRecords,
    Cut,
    NotAField,
    UnknownField,
    BeforeCount(&'static str),
    Repeated(&'static str),
    Misplaced(&'static str),
    Missing(&'static str),
    Empty(&'static str),
    NotHex(&'static str),
    NotANumber(&'static str),
    SeedLength(usize),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        match self.problem {
            Problem::Compressed => write!(f, "it is compressed with gzip"),
            Problem::NoRecords => write!(f, "it has no records"),
            Problem::Cut => write!(f, "it is cut short at line {line}, within a record"),
            Problem::NotAField => write!(f, "line {line} is not of the form 'field = value'"),
            Problem::UnknownField => write!(f, "line {line} has a field that the official files do not"),
            Problem::BeforeCount(field) => write!(f, "line {line} has '{field}' before any 'count'"),
            Problem::Repeated(field) => write!(f, "line {line} has a second '{field}' in one record"),
            Problem::Misplaced(field) => {
                write!(f, "the record at line {line} has '{field}' beside a message")
            }
            Problem::Missing(field) => write!(f, "the record at line {line} has no '{field}'"),
            Problem::Empty(field) => write!(f, "'{field}' at line {line} has no value"),
            Problem::NotHex(field) => write!(f, "'{field}' at line {line} is not whole bytes in hex"),
            Problem::NotANumber(field) => write!(f, "'{field}' at line {line} is not a number"),
            Problem::SeedLength(length) => {
                write!(f, "the record at line {line} has a seed of {length} bytes instead of {SEED_LEN}")
            }
        }
    }
}

/// The records of a file, of which there is at least one.
pub fn read(file: &[u8]) -> Result<Vec<Record>, Fault> {
    if file.starts_with(&[0x1f, 0x8b]) {
        return Err(Fault { line: 1, problem: Problem::Compressed });
    }
    let text = String::from_utf8_lossy(&decode_text(file)).replace("\r\n", "\n");
    // A mark can start any line of files that were joined.
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    let mut lines =
        (1..).zip(lines).filter(|(_, text)| !text.is_empty() && !text.starts_with('#')).peekable();
    let is_open_ended = !text.ends_with(['\n', '\r']);

    let (mut records, mut draft) = (Vec::new(), None::<Draft>);
    while let Some((line, text)) = lines.next() {
        let (fault, is_last) = (|problem| Fault { line, problem }, lines.peek().is_none());
        let may_be_cut = is_last && is_open_ended && draft.is_some();
        match field(text).map_err(|problem| fault(if may_be_cut { Problem::Cut } else { problem }))? {
            ("count", Value::Number(count)) => {
                let finished = draft.replace(Draft { line, count, fields: Vec::new() });
                records.extend(finished.map(Draft::finish).transpose()?);
            }
            (name, value) => {
                draft
                    .as_mut()
                    .ok_or(Problem::BeforeCount(name))
                    .and_then(|draft| draft.add(name, value))
                    .map_err(fault)?;
            }
        }
        if let Some(last) = draft.take_if(|_| is_last) {
            match last.finish() {
                Ok(record) if is_open_ended && !record.ends_in_full() => return Err(fault(Problem::Cut)),
                Err(Fault { problem: Problem::Missing(_), .. }) => return Err(fault(Problem::Cut)),
                record => records.push(record?),
            }
        }
    }
    if records.is_empty() { Err(Fault { line: 1, problem: Problem::NoRecords }) } else { Ok(records) }
}

fn field(line: &str) -> Result<(&'static str, Value), Problem> {
    let (name, value) = line.split_once('=').ok_or(Problem::NotAField)?;
    let mut known = ["count", "seed"].iter().chain(KEM_FIELDS).chain(SIGNATURE_FIELDS);
    let name = *known.find(|known| **known == name.trim_end()).ok_or(Problem::UnknownField)?;
    let value = match value.trim_start() {
        "" if name != "msg" => Err(Problem::Empty(name)),
        digits if DECIMAL_FIELDS.contains(&name) => {
            digits.parse().map(Value::Number).or(Err(Problem::NotANumber(name)))
        }
        digits => base16ct::mixed::decode_vec(digits).map(Value::Bytes).or(Err(Problem::NotHex(name))),
    };
    Ok((name, value?))
}

/// A record that is still being read.
struct Draft {
    line: usize,
    count: u64,
    fields: Vec<(&'static str, Value)>,
}

impl Draft {
    fn has(&self, field: &str) -> bool {
        self.fields.iter().any(|(name, _)| *name == field)
    }

    fn add(&mut self, name: &'static str, value: Value) -> Result<(), Problem> {
        if self.has(name) {
            return Err(Problem::Repeated(name));
        }
        self.fields.push((name, value));
        Ok(())
    }

    fn finish(self) -> Result<Record, Fault> {
        let fault = |problem| Fault { line: self.line, problem };
        let is_signed = SIGNATURE_FIELDS.iter().any(|field| self.has(field) && !KEM_FIELDS.contains(field));
        let wanted = if is_signed { SIGNATURE_FIELDS } else { KEM_FIELDS };
        if let Some(stray) = KEM_FIELDS.iter().find(|field| self.has(field) && !wanted.contains(field)) {
            return Err(fault(Problem::Misplaced(stray)));
        }
        if let Some(missing) = ["seed"].iter().chain(wanted).find(|field| !self.has(field)) {
            return Err(fault(Problem::Missing(missing)));
        }
        let mut record = Record { count: self.count, seed: [0; SEED_LEN], fields: self.fields };
        let seed = record.bytes("seed");
        record.seed = seed.try_into().or(Err(fault(Problem::SeedLength(seed.len()))))?;
        Ok(record)
    }
}
