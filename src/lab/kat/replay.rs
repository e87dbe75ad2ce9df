//! Making a record afresh from its seed, and comparing.

use std::fmt;

use super::generator::Generator;
use super::records::{Record, Value};
use crate::{Backend, Error, Kind, PrivateKey, Random, Scheme, schemes};

/// The first field in which a record is not what the scheme gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub field: &'static str,
    how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum How {
    Absent,
    Number { theirs: u64, ours: u64 },
    Length { theirs: usize, ours: usize },
    FromByte(usize),
    NotRecovered,
    Failed(Error),
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "field '{}' ", self.field)?;
        match self.how {
            How::Absent => write!(f, "is missing"),
            How::Number { theirs, ours } => write!(f, "is {theirs} instead of {ours}"),
            How::Length { theirs, ours } => write!(f, "has {theirs} bytes instead of {ours}"),
            How::FromByte(at) => write!(f, "differs at byte {at}"),
            How::NotRecovered => write!(f, "is not what decapsulation gives"),
            How::Failed(error) => write!(f, "cannot be checked: {error}"),
        }
    }
}

/// Whether the scheme's authors publish such files.
pub fn has_official_files(scheme: &Scheme) -> bool {
    scheme.keys().known_answer_key_len().is_some()
}

/// The scheme that gives this record, if any does.
pub fn scheme_of(record: &Record, backend: Backend) -> Option<&'static Scheme> {
    let fits = |scheme: &&Scheme| has_official_files(scheme) && scheme.public_len == record.bytes("pk").len();
    schemes::all().filter(fits).find(|scheme| replay(scheme, backend, record).is_ok())
}

/// Checks one record against a scheme that has official files.
pub fn replay(scheme: &'static Scheme, backend: Backend, record: &Record) -> Result<(), Difference> {
    let mut random = Generator::new(&record.seed);
    let key = PrivateKey::generate(scheme, backend, &mut random).map_err(failed("pk"))?;
    compare(record, "pk", key.public_key().as_bytes())?;
    let private_len = scheme.keys().known_answer_key_len().unwrap_or(scheme.private_len);
    compare(record, "sk", &key.as_secret_bytes()[..private_len])?;
    if scheme.kind() == Kind::Kem { encapsulate(record, &key, random) } else { sign(record, &key, random) }
}

fn encapsulate(record: &Record, key: &PrivateKey, mut random: Generator) -> Result<(), Difference> {
    let (ciphertext, secret) = key.public_key().encapsulate(&mut random).map_err(failed("ct"))?;
    compare(record, "ct", &ciphertext)?;
    compare(record, "ss", secret.as_bytes())?;
    let recovered = key.decapsulate(&ciphertext).map_err(failed("ss"))?;
    if recovered == secret { Ok(()) } else { Err(Difference { field: "ss", how: How::NotRecovered }) }
}

fn sign(record: &Record, key: &PrivateKey, random: Generator) -> Result<(), Difference> {
    let message = record.bytes("msg");
    compare_length(record, "mlen", message)?;
    let (mut draw, context) = draw_and_context(random).map_err(failed("sig"))?;
    let signature = key.sign(message, &context, &mut draw).map_err(failed("sig"))?;
    compare_length(record, "siglen", &signature)?;
    compare(record, "sig", &signature)?;
    key.public_key().verify(message, &context, &signature).map_err(failed("sig"))
}

/// HAETAE's records are signed under a context that they do not print. It is drawn after the signature's
/// own 32 bytes, so signing gets a copy of the generator from before.
fn draw_and_context(mut random: Generator) -> Result<(Generator, Vec<u8>), Error> {
    let (before, mut length) = (random.clone(), [0]);
    random.fill(&mut [0; 32])?;
    random.fill(&mut length)?;
    let mut context = vec![0; length[0].into()];
    random.fill(&mut context)?;
    Ok((before, context))
}

fn failed(field: &'static str) -> impl Fn(Error) -> Difference {
    move |error| Difference { field, how: How::Failed(error) }
}

fn compare(record: &Record, field: &'static str, ours: &[u8]) -> Result<(), Difference> {
    let how = match record.get(field) {
        Some(Value::Bytes(theirs)) if theirs.len() == ours.len() => {
            theirs.iter().zip(ours).position(|(theirs, ours)| theirs != ours).map(How::FromByte)
        }
        Some(Value::Bytes(theirs)) => Some(How::Length { theirs: theirs.len(), ours: ours.len() }),
        _ => Some(How::Absent),
    };
    how.map_or(Ok(()), |how| Err(Difference { field, how }))
}

fn compare_length(record: &Record, field: &'static str, of: &[u8]) -> Result<(), Difference> {
    let ours = of.len() as u64;
    match record.get(field) {
        Some(&Value::Number(theirs)) if theirs == ours => Ok(()),
        Some(&Value::Number(theirs)) => Err(Difference { field, how: How::Number { theirs, ours } }),
        _ => Err(Difference { field, how: How::Absent }),
    }
}
