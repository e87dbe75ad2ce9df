//! The text header: a version line, one stanza for each recipient, and a MAC.

use std::io::{BufRead, Read};

use ctutils::CtEq;

use super::error::Error;
use super::intro::{FORMAT_NAME, looks_sealed};
use super::primitives::{FileKey, hmac_sha256, without_traces};
use super::stanza::{SCRYPT, SIGNED, Stanza, check_words, decode_base64, encode_base64};
use crate::kernels::secret::declassified;

/// The most stanzas in a header, for writing and reading.
pub const MAX_STANZAS: usize = 1024;
const MAX_LEN: usize = 2 << 20;
const VERSION_LINE: &[u8] = b"age-encryption.org/v1\n";
const MAC_MARK: &[u8] = b"---";
const COLUMNS: usize = 64;

pub(super) struct Header {
    pub(super) stanzas: Vec<Stanza>,
    /// The header as it was read, of which the MAC covers the first `covered` bytes.
    text: Vec<u8>,
    covered: usize,
    mac: [u8; 32],
}

fn too_many_stanzas() -> Error {
    Error::Limit(format!(
        "a sealed file can have at most {MAX_STANZAS} recipients, of which a roster and a signature each take one"
    ))
}

fn too_long() -> Error {
    Error::Limit(format!("a sealed file's header can have at most {} MiB", MAX_LEN >> 20))
}

fn mac(file_key: &FileKey, covered: &[u8]) -> [u8; 32] {
    without_traces(|| *hmac_sha256(file_key.derive(b"", b"header").as_slice(), &[covered]))
}

pub(super) fn encode(stanzas: &[Stanza], file_key: &FileKey) -> Result<Vec<u8>, Error> {
    if stanzas.len() > MAX_STANZAS {
        return Err(too_many_stanzas());
    }
    if !stanzas.iter().any(Stanza::is_for_recipient) {
        return Err(Error::Limit("a sealed file needs at least one recipient".into()));
    }
    if passphrase_has_company(stanzas) {
        return Err(Error::Limit("a passphrase allows no other recipient, roster or signature".into()));
    }
    let mut text = encode_covered(stanzas);
    // Public: it goes into the header.
    let mac = encode_base64(&declassified(mac(file_key, &text)));
    text.extend_from_slice(format!(" {mac}\n").as_bytes());
    if text.len() > MAX_LEN {
        return Err(too_long());
    }
    Ok(text)
}

/// The part of a header that its MAC covers.
pub(super) fn encode_covered(stanzas: &[Stanza]) -> Vec<u8> {
    let mut text = VERSION_LINE.to_vec();
    for stanza in stanzas {
        text.extend_from_slice(format!("-> {}\n", stanza.line).as_bytes());
        let body = encode_base64(&stanza.body);
        // A short line ends the body, even if it has to be an empty one.
        let (full_lines, last_line) = body.as_bytes().as_chunks::<COLUMNS>();
        for line in full_lines.iter().map(|line| line.as_slice()).chain([last_line]) {
            text.extend_from_slice(line);
            text.push(b'\n');
        }
    }
    text.extend_from_slice(MAC_MARK);
    text
}

impl Header {
    pub(super) fn read(input: &mut dyn BufRead) -> Result<Self, Error> {
        let mut lines = Lines { input, text: Vec::new() };
        lines.version()?;
        let mut stanzas = Vec::new();
        loop {
            let start = lines.text.len();
            let line = lines.next()?;
            if let Some(rest) = line.strip_prefix(MAC_MARK) {
                let mac = rest.strip_prefix(b" ").and_then(decode_base64).and_then(|mac| mac.try_into().ok());
                let mac = mac.ok_or(Error::Header("the MAC line is malformed"))?;
                check_mix(&stanzas)?;
                return Ok(Self { stanzas, text: lines.text, covered: start + MAC_MARK.len(), mac });
            }
            let line = stanza_line(line)?;
            if stanzas.len() == MAX_STANZAS {
                return Err(too_many_stanzas());
            }
            stanzas.push(Stanza { line, body: lines.body()? });
        }
    }

    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    pub(super) fn covered(&self) -> &[u8] {
        &self.text[..self.covered]
    }

    pub(super) fn authenticate(&self, file_key: &FileKey) -> Result<(), Error> {
        // Public: the verdict is reported.
        let holds = declassified(mac(file_key, self.covered()).ct_eq(&self.mac)).to_bool();
        holds.then_some(()).ok_or(Error::HeaderAltered)
    }
}

fn stanza_line(line: &[u8]) -> Result<String, Error> {
    let words = line.strip_prefix(b"-> ").ok_or(Error::Header("a line is neither a stanza nor the MAC"))?;
    check_words(words.split(|&byte| byte == b' '))?;
    Ok(String::from_utf8(words.to_vec()).expect("it was checked to be ASCII"))
}

fn check_mix(found: &[Stanza]) -> Result<(), Error> {
    let is_bad_mark =
        |stanza: &Stanza| stanza.kind() == SIGNED && (stanza.line != SIGNED || !stanza.body.is_empty());
    if !found.iter().any(Stanza::is_for_recipient) {
        Err(Error::Header("it names no recipient"))
    } else if passphrase_has_company(found) {
        Err(Error::Header("a passphrase stanza stands beside other stanzas"))
    } else if found.iter().any(is_bad_mark) {
        Err(Error::Header("the stanza that marks it as signed is malformed"))
    } else {
        Ok(())
    }
}

/// Anyone who could open the file by another stanza could forge it for the passphrase's owner.
fn passphrase_has_company(stanzas: &[Stanza]) -> bool {
    stanzas.len() > 1 && stanzas.iter().any(|stanza| stanza.kind() == SCRYPT)
}

/// Reads lines up to the header's size limit, and keeps them for the MAC.
struct Lines<'a> {
    input: &'a mut dyn BufRead,
    text: Vec<u8>,
}

impl Lines<'_> {
    fn read_up_to(&mut self, limit: usize) -> Result<&[u8], Error> {
        let start = self.text.len();
        let mut limited = (&mut self.input).take((limit - start) as u64);
        limited.read_until(b'\n', &mut self.text).map_err(Error::from_read)?;
        Ok(&self.text[start..])
    }

    fn version(&mut self) -> Result<(), Error> {
        // Long enough to recognise the first line of either encoding as UTF-16.
        const ENOUGH: usize = 128;
        Err(match self.read_up_to(ENOUGH)? {
            VERSION_LINE => return Ok(()),
            [] => Error::Empty,
            line if VERSION_LINE.starts_with(line) => Error::HeaderCut,
            line if !looks_sealed(line) => Error::NotSealed,
            line if line.starts_with(b"\xef\xbb\xbf") => Error::Mangled("a byte order mark was put in front"),
            line if line.contains(&0) => Error::Mangled("it was saved as UTF-16"),
            line if line.contains(&b'\r') => Error::Mangled("its line ends were changed"),
            line if line.starts_with(FORMAT_NAME) => Error::UnknownVersion,
            _ => Error::Header("the first line is malformed"),
        })
    }

    fn next(&mut self) -> Result<&[u8], Error> {
        let room = MAX_LEN - self.text.len();
        let line = self.read_up_to(MAX_LEN)?;
        line.strip_suffix(b"\n").ok_or_else(|| if line.len() == room { too_long() } else { Error::HeaderCut })
    }

    fn body(&mut self) -> Result<Vec<u8>, Error> {
        let mut body = Vec::new();
        loop {
            let line = self.next()?;
            let decoded = decode_base64(line).filter(|_| line.len() <= COLUMNS);
            body.extend(
                decoded.ok_or(Error::Header("a stanza's body is not canonical base64 in 64 columns"))?,
            );
            if line.len() < COLUMNS {
                return Ok(body);
            }
        }
    }
}
