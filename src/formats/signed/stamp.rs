//! The stamp: a few lines of text, each with one spelling.

use base64ct::{Base64, Encoding};
use jiff::Timestamp;

use super::Error;
use crate::{Backend, Kind, PublicKey, schemes};

const FORMAT_NAME: &[u8] = b"pqtool-signed/";
const FIRST_LINE: &str = "pqtool-signed/v1\n";
/// The format's name after a byte order mark, and its start in UTF-16, as PowerShell's `>` writes it.
const SAVED_AS_TEXT: [&[u8]; 2] = [b"\xef\xbb\xbfpqtool-signed/", b"\xff\xfep\0q\0t\0o\0o\0l\0-\0s\0"];
pub(super) const MAX_LEN: usize = 16 << 10;
const MAX_TEXT_LEN: usize = 1024;

/// Whether a file that starts with these bytes is a signed stream or a bare stamped signature.
pub fn looks_signed(start: &[u8]) -> bool {
    start.starts_with(FORMAT_NAME)
}

/// What a signer states about the data. It is only a claim until a signature has held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub(super) key: PublicKey,
    pub(super) time: Timestamp,
    pub(super) name: Option<String>,
    pub(super) comment: Option<String>,
}

impl Stamp {
    /// The signer's key. Anyone can sign with a key of their own, so compare it with one that you trust.
    pub fn key(&self) -> &PublicKey {
        &self.key
    }

    /// The signer's clock, in seconds since 1970 began in UTC.
    pub fn time(&self) -> i64 {
        self.time.as_second()
    }

    /// The time as the stamp spells it, such as `2027-01-15T08:00:00Z`.
    pub fn time_text(&self) -> String {
        self.time.to_string()
    }

    /// The name of the signed file. It is the signer's text, so never use it as a path unchecked.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The signer's comment.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// Checks that `text` may be a name or a comment.
    pub fn check_text(text: &str) -> Result<(), Error> {
        if !(1..=MAX_TEXT_LEN).contains(&text.len()) {
            Err(Error::Field("a stamp's name or comment has 1 to 1,024 bytes"))
        } else if text.contains(char::is_control) {
            Err(Error::Field("a stamp's name or comment is one line, without control characters"))
        } else {
            Ok(())
        }
    }

    /// Reads the stamp at the start of a signed stream or a bare stamped signature, without verifying it.
    /// It is within the first 16 KiB.
    pub fn claimed_in(start: &[u8]) -> Result<Self, Error> {
        Self::split_off(start).map(|(stamp, ..)| stamp)
    }

    pub(super) fn signature_len(&self) -> usize {
        self.key.scheme().signature_len().unwrap_or_default()
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let Self { key, time, name, comment } = self;
        let line = |field, text: &Option<String>| {
            text.as_ref().map(|text| format!("{field}: {text}\n")).unwrap_or_default()
        };
        let (scheme, key) = (key.scheme().name(), Base64::encode_string(key.as_bytes()));
        let (name, comment) = (line("name", name), line("comment", comment));
        format!("{FIRST_LINE}scheme: {scheme}\nkey: {key}\ntime: {time}\n{name}{comment}\n").into_bytes()
    }

    /// The stamp that `bytes` start with, its text, and what follows.
    pub(super) fn split_off(bytes: &[u8]) -> Result<(Self, &[u8], &[u8]), Error> {
        let (text, rest) = bytes.split_at(length(bytes, 0)?.ok_or_else(|| unfinished(bytes))?);
        Ok((Self::parse(text)?, text, rest))
    }

    /// `text` is as long as [`length`] says.
    pub(super) fn parse(text: &[u8]) -> Result<Self, Error> {
        let fields = str::from_utf8(&text[FIRST_LINE.len()..]);
        let mut rest = fields.map_err(|_| Error::Malformed("the stamp is not UTF-8"))?;
        let mut field = |prefix: &str| {
            let value;
            (value, rest) = rest.strip_prefix(prefix)?.split_once('\n')?;
            Some(value)
        };
        let scheme = field("scheme: ")
            .and_then(|name| schemes::by_name(name).filter(|scheme| scheme.name() == name))
            .filter(|scheme| scheme.kind() == Kind::Signature)
            .ok_or(Error::Malformed("the stamp names no signature scheme that this version knows"))?;
        let key = field("key: ")
            .and_then(|digits| Base64::decode_vec(digits).ok())
            .and_then(|raw| PublicKey::from_bytes(scheme, Backend::preferred(), &raw).ok())
            .ok_or(Error::Malformed("the stamp has no valid key"))?;
        let time = field("time: ")
            .and_then(|text| {
                time_of(text.parse::<Timestamp>().ok()?.as_second()).filter(|time| time.to_string() == text)
            })
            .ok_or(Error::Malformed("the stamp has no valid time"))?;
        let [name, comment] = ["name: ", "comment: "].map(|prefix| field(prefix).map(String::from));
        if name.iter().chain(&comment).any(|text| Self::check_text(text).is_err()) {
            return Err(Error::Malformed("the stamp's name or comment is empty, too long or not plain text"));
        }
        if rest != "\n" {
            return Err(Error::Malformed("the stamp has a line that is unknown or out of order"));
        }
        Ok(Self { key, time, name, comment })
    }
}

/// The time, if its year has four digits.
pub(super) fn time_of(seconds: i64) -> Option<Timestamp> {
    const YEAR_ZERO: i64 = -62_167_219_200;
    Timestamp::from_second(seconds).ok().filter(|_| seconds >= YEAR_ZERO)
}

/// The length of the stamp that `start` begins with, or `None` if it may yet end. It does not end within
/// the first `searched` bytes.
pub(super) fn length(start: &[u8], searched: usize) -> Result<Option<usize>, Error> {
    if let Some(intro) = SAVED_AS_TEXT.iter().find(|intro| start.iter().zip(**intro).all(|(a, b)| a == b)) {
        let mangled =
            Error::Malformed("it was saved as text, with a byte order mark; copy it in binary mode");
        return if start.len() < intro.len() { Ok(None) } else { Err(mangled) };
    }
    match start.iter().zip(FIRST_LINE.as_bytes()).position(|(found, expected)| found != expected) {
        None => {}
        Some(at) if at < FORMAT_NAME.len() => return Err(Error::NotSigned),
        Some(at) if start[at] == b'\r' => {
            return Err(Error::Malformed("a text conversion has changed its line ends"));
        }
        Some(_) => return Err(Error::Malformed("the stamp is of a version other than v1")),
    }
    let from = searched.saturating_sub(1);
    match start[from..start.len().min(MAX_LEN)].windows(2).position(|pair| pair == b"\n\n") {
        None if start.len() >= MAX_LEN => Err(Error::Malformed("the stamp is longer than 16 KiB")),
        found => Ok(found.map(|at| from + at + 2)),
    }
}

/// The error for an input that ends before its stamp does.
pub(super) fn unfinished(bytes: &[u8]) -> Error {
    if looks_signed(bytes) { Error::Malformed("it was cut short inside its stamp") } else { Error::NotSigned }
}
