//! The text header: a version line, one stanza for each recipient, and a MAC.

use std::io::{BufRead, Read};

use base64ct::{Base64Unpadded, Encoding};
use ctutils::CtEq;

use super::primitives::{FileKey, Key, hmac_sha256};
use super::{Error, stanzas};

pub const MAX_STANZAS: usize = 1024;
const MAX_LEN: usize = 2 << 20;
pub(super) const FORMAT_NAME: &[u8] = b"age-encryption.org/";
const VERSION_LINE: &[u8] = b"age-encryption.org/v1\n";
const MAC_MARK: &[u8] = b"---";
const COLUMNS: usize = 64;

/// The file key, wrapped for one recipient.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stanza {
    /// Words of printable ASCII, with single spaces between them.
    pub(super) line: String,
    pub(super) body: Vec<u8>,
}

impl Stanza {
    pub(super) fn kind(&self) -> &str {
        self.line.split_once(' ').map_or(&self.line, |(kind, _)| kind)
    }

    /// The arguments after the kind, if there are exactly `N`.
    pub(super) fn arguments<const N: usize>(&self) -> Option<[&str; N]> {
        self.line.split(' ').skip(1).take(N + 1).collect::<Vec<_>>().try_into().ok()
    }
}

pub(super) struct Header {
    pub(super) stanzas: Vec<Stanza>,
    /// The header as it was read, of which the MAC covers the first `covered` bytes.
    text: Vec<u8>,
    covered: usize,
    mac: [u8; 32],
}

fn too_many_stanzas() -> Error {
    Error::Limit(format!("a sealed file can have at most {MAX_STANZAS} recipients"))
}

fn too_long() -> Error {
    Error::Limit(format!("a sealed file's header can have at most {} MiB", MAX_LEN >> 20))
}

fn mac(file_key: &FileKey, covered: &[u8]) -> Key {
    hmac_sha256(file_key.derive(b"", b"header").as_slice(), &[covered])
}

pub(super) fn encode(stanzas: &[Stanza], file_key: &FileKey) -> Result<Vec<u8>, Error> {
    if stanzas.len() > MAX_STANZAS {
        return Err(too_many_stanzas());
    }
    let mut text = encode_covered(stanzas);
    let mac = Base64Unpadded::encode_string(mac(file_key, &text).as_slice());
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
        let body = Base64Unpadded::encode_string(&stanza.body);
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

/// Decodes canonical unpadded base64.
pub(super) fn decode_base64(text: &[u8]) -> Option<Vec<u8>> {
    Base64Unpadded::decode_vec(str::from_utf8(text).ok()?).ok()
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
        mac(file_key, self.covered()).ct_eq(&self.mac).to_bool().then_some(()).ok_or(Error::HeaderAltered)
    }
}

fn stanza_line(line: &[u8]) -> Result<String, Error> {
    let words = line.strip_prefix(b"-> ").ok_or(Error::Header("a line is neither a stanza nor the MAC"))?;
    let printable = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_graphic);
    if !words.split(|&byte| byte == b' ').all(printable) {
        return Err(Error::Header("a stanza has an empty or unprintable argument"));
    }
    Ok(words.iter().map(|&byte| char::from(byte)).collect())
}

fn check_mix(found: &[Stanza]) -> Result<(), Error> {
    match found {
        [] => Err(Error::Header("it names no recipient")),
        // Anyone who could open the file by another stanza could forge it for the passphrase's owner.
        [_, _, ..] if found.iter().any(|stanza| stanza.kind() == stanzas::SCRYPT) => {
            Err(Error::Header("a passphrase stanza stands beside other stanzas"))
        }
        _ => Ok(()),
    }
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
            line if !super::looks_sealed(line) => Error::NotSealed,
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
