//! One key and what is recorded about it.
//!
//! The file has up to three parts, with a blank line between them: `# field: value` lines, the
//! public key and the private key. It is therefore also a key file, should all else be lost.

use std::fmt;
use std::time::SystemTime;

use jiff::Timestamp;

use super::fields::{Comment, Date};
use crate::formats::{Fingerprint, SecretBytes, decode_text, join};
use crate::{PublicKey, Scheme, schemes};

const FIRST_LINE: &str = "# pqtool keyring entry, version 1";
const CUT: &str = "it is cut short";

/// A key in a keyring. Its halves stay as text until they are needed, because importing some takes long.
#[derive(Clone)]
pub struct Entry {
    /// The private key, if the keyring has it.
    pub private: Option<PrivateHalf>,
    /// The user's note.
    pub comment: Option<Comment>,
    /// The first day on which the key no longer seals or signs.
    pub expires: Option<Date>,
    scheme: &'static Scheme,
    fingerprint: Fingerprint,
    created: Timestamp,
    retired: Option<Timestamp>,
    public: Vec<u8>,
}

/// A private key as it is stored.
#[derive(Clone, PartialEq, Eq)]
pub struct PrivateHalf {
    /// The PEM text of a private key file, for [`formats::read`](crate::formats::read).
    pub text: SecretBytes,
    /// Whether it is under a passphrase.
    pub protected: bool,
}

/// Why a key may no longer seal or sign. It still opens and verifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// It was retired on this day.
    Retired(Date),
    /// It expired as this day began.
    Expired(Date),
}

impl fmt::Display for Lapse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Retired(date) => write!(f, "was retired on {date}"),
            Self::Expired(date) => write!(f, "expired on {date}"),
        }
    }
}

fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).expect("it is within a second of a valid time")
}

impl Entry {
    /// An entry made now. `private` must be the private half of `key`.
    pub fn new(key: &PublicKey, private: Option<PrivateHalf>) -> Self {
        let (scheme, fingerprint, public) = (key.scheme(), key.fingerprint(), key.to_pem().into_bytes());
        Self {
            private,
            comment: None,
            expires: None,
            scheme,
            fingerprint,
            created: now(),
            retired: None,
            public,
        }
    }

    /// The key's scheme, as the entry states it.
    pub fn scheme(&self) -> &'static Scheme {
        self.scheme
    }

    /// The key's fingerprint, as the entry states it.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// The PEM text of the public key file. Reading it checks the key against the two statements above.
    pub fn public_text(&self) -> &[u8] {
        &self.public
    }

    /// When the entry was made.
    pub fn created(&self) -> SystemTime {
        self.created.into()
    }

    /// When the key was retired, if it was.
    pub fn retired(&self) -> Option<SystemTime> {
        self.retired.map(Into::into)
    }

    /// Retires the key now, unless it is retired already.
    pub fn retire(&mut self) {
        self.retired.get_or_insert_with(now);
    }

    /// Whether the key is retired or has expired. [`Keyring::revoked`](super::Keyring::revoked) is apart.
    pub fn lapse(&self) -> Option<Lapse> {
        self.lapse_at(now())
    }

    fn lapse_at(&self, time: Timestamp) -> Option<Lapse> {
        let expired = self.expires.filter(|&date| date <= Date::of(time));
        self.retired.map(Date::of).map(Lapse::Retired).or(expired.map(Lapse::Expired))
    }

    /// The text of its file.
    pub fn encode(&self) -> SecretBytes {
        fn line(field: &str, value: Option<impl fmt::Display>) -> String {
            value.map(|value| format!("# {field}: {value}\n")).unwrap_or_default()
        }
        let holds = match &self.private {
            None => "public",
            Some(PrivateHalf { protected: false, .. }) => "private",
            Some(PrivateHalf { protected: true, .. }) => "protected",
        };
        let head = [
            format!("{FIRST_LINE}\n"),
            line("holds", Some(holds)),
            line("created", Some(self.created)),
            line("comment", self.comment.as_ref()),
            line("expires", self.expires),
            line("retired", self.retired),
        ]
        .concat();
        match &self.private {
            None => join(&[head.as_bytes(), b"\n", &self.public]),
            Some(private) => join(&[head.as_bytes(), b"\n", &self.public, b"\n", &private.text]),
        }
    }

    /// Reads what [`encode`](Self::encode) writes, with any line ends and blank lines, and imports no key.
    pub fn parse(bytes: &[u8]) -> Result<Self, &'static str> {
        let text = decode_text(bytes);
        // No digit of a key is a line end or a space, so these tests show nothing of it.
        let lines = text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty());
        let lines: Vec<&[u8]> = lines.collect();
        let mut fields = Fields(lines.strip_prefix(&[FIRST_LINE.as_bytes()]).ok_or(match lines[..] {
            [] => "it is empty",
            _ => "it is not an entry of this version of pqtool",
        })?);
        let holds = fields.required("holds", |text| {
            ["public", "private", "protected"].into_iter().find(|&word| word == text)
        })?;
        let created = fields.required("created", parse_time)?;
        let comment = fields.optional("comment", |text| text.parse().ok())?;
        let expires = fields.optional("expires", |text| text.parse().ok())?;
        let retired = fields.optional("retired", parse_time)?;
        let keys = fields.0;
        let scheme = fields.required("scheme", schemes::by_name)?;
        let fingerprint = fields.required("key", Fingerprint::parse)?;

        let end = keys.iter().position(|line| line.starts_with(b"-----END ")).ok_or(CUT)?;
        let (public, private) = keys.split_at(end + 1);
        if !closes(keys[end], "PUBLIC KEY-----") {
            return Err("its public key has no END line");
        }
        // The text decides, so that a private key which was appended by hand is treated as one.
        let private = match private.last() {
            None if holds == "public" => None,
            Some(last) if closes(last, "PRIVATE KEY-----") => Some(PrivateHalf {
                text: text_of(private),
                protected: closes(last, "ENCRYPTED PRIVATE KEY-----"),
            }),
            None => return Err(CUT),
            Some(_) => return Err("it is cut short, or has other text at its end"),
        };
        let public = text_of(public).to_vec();
        Ok(Self { private, comment, expires, scheme, fingerprint, created, retired, public })
    }
}

/// Shows no key.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Entry({} {})", self.scheme, self.fingerprint)
    }
}

fn closes(line: &[u8], ending: &str) -> bool {
    line.starts_with(b"-----END ") && line.trim_ascii_end().ends_with(ending.as_bytes())
}

fn text_of(lines: &[&[u8]]) -> SecretBytes {
    join(&Vec::from_iter(lines.iter().flat_map(|&line| [line, b"\n"])))
}

/// Not every system's clock type reaches far back.
fn parse_time(text: &str) -> Option<Timestamp> {
    text.parse::<Timestamp>().ok().filter(|time| time.to_string() == text && text >= "1601")
}

/// Lines that start with `# field: value` lines in a fixed order.
struct Fields<'a>(&'a [&'a [u8]]);

impl Fields<'_> {
    fn optional<T>(
        &mut self,
        field: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, &'static str> {
        let (line, rest) = self.0.split_first().ok_or(CUT)?;
        let Some(value) = line.strip_prefix(format!("# {field}: ").as_bytes()) else { return Ok(None) };
        self.0 = rest;
        str::from_utf8(value).ok().and_then(parse).map(Some).ok_or("a field has an invalid value")
    }

    fn required<T>(&mut self, field: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, &'static str> {
        self.optional(field, parse)?.ok_or("a field is missing or unknown")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Backend, PrivateKey};

    fn sample() -> Entry {
        let key = PrivateKey::derive(&schemes::X_WING, Backend::detect(), &[7; 32]).unwrap();
        let private = PrivateHalf { text: key.to_pem(), protected: false };
        let (comment, expires) = ("Zoë's key".parse().ok(), "2031-05-06".parse().ok());
        Entry { comment, expires, ..Entry::new(key.public_key(), Some(private)) }
    }

    #[test]
    fn expiry_takes_effect_at_midnight_utc() {
        assert!(sample().lapse_at("2031-05-05T23:59:59Z".parse().unwrap()).is_none());
        assert!(sample().lapse_at("2031-05-06T00:00:00Z".parse().unwrap()).is_some());
    }

    #[test]
    fn no_cut_entry_parses() {
        let text = sample().encode();
        for length in 0..text.len() - 1 {
            assert!(Entry::parse(&text[..length]).is_err(), "{length} bytes");
        }
    }

    #[test]
    fn line_ends_and_blank_lines_change_nothing() {
        let text = String::from_utf8(sample().encode().to_vec()).unwrap();
        let forms =
            [("\n", "\r\n"), ("\n", "\r"), ("\n\n", "\n"), ("\n", "\n\n"), ("# pqtool", "\u{feff}# pqtool")];
        for form in forms.map(|(from, to)| text.replace(from, to)).into_iter().chain([text.trim_end().into()])
        {
            assert_eq!(*Entry::parse(form.as_bytes()).unwrap().encode(), text.as_bytes());
        }
    }

    #[test]
    fn what_parses_encodes_to_the_same_lines() {
        let lines = |text: &[u8]| {
            let all = text.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::to_vec);
            Vec::from_iter(all.filter(|line| !line.trim_ascii().is_empty()))
        };
        let mut entry = sample();
        entry.retire();
        let (text, mut parsed) = (entry.encode(), 0);
        for place in 0..300 {
            for byte in *b"\n\r\x1b 0x#" {
                let mut changed = text.clone();
                changed[place] = byte;
                if let Ok(entry) = Entry::parse(&changed) {
                    assert_eq!(lines(&entry.encode()), lines(&changed));
                    parsed += 1;
                }
            }
        }
        assert!(parsed > 100);
    }
}
