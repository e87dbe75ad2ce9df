//! One key and what is recorded about it.
//!
//! The file has up to three parts, with a blank line between them: `# field: value` lines, the
//! public key and the private key. It is therefore also a key file, should all else be lost.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Comment, parse_date};
use crate::formats::{Fingerprint, SecretBytes, join};
use crate::{PublicKey, Scheme, schemes};

const FIRST_LINE: &str = "# pqtool keyring entry, version 1";

/// The keys stay as text until they are needed, because importing some takes long.
pub struct Entry {
    pub scheme: &'static Scheme,
    pub fingerprint: Fingerprint,
    pub created: Timestamp,
    pub comment: Option<Comment>,
    pub expires: Option<Date>,
    pub retired: Option<Timestamp>,
    /// The text of a public key file.
    pub public: Vec<u8>,
    pub private: Option<PrivateHalf>,
}

pub struct PrivateHalf {
    /// The text of a private key file.
    pub text: SecretBytes,
    pub protected: bool,
}

/// Why a key may no longer seal or sign.
#[derive(Clone, Copy)]
pub enum Lapse {
    Retired(Date),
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

fn date_of(time: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(time).date()
}

impl Entry {
    pub fn new(
        key: &PublicKey,
        private: Option<PrivateHalf>,
        comment: Option<Comment>,
        expires: Option<Date>,
    ) -> Self {
        let (scheme, fingerprint, public) = (key.scheme(), key.fingerprint(), key.to_pem().into_bytes());
        Self { scheme, fingerprint, created: now(), comment, expires, retired: None, public, private }
    }

    pub fn retire(&mut self) {
        self.retired.get_or_insert_with(now);
    }

    pub fn lapse(&self) -> Option<Lapse> {
        self.lapse_at(now())
    }

    fn lapse_at(&self, time: Timestamp) -> Option<Lapse> {
        let expired = self.expires.filter(|&date| date <= date_of(time));
        self.retired.map(date_of).map(Lapse::Retired).or(expired.map(Lapse::Expired))
    }

    /// `public`, `private` or `protected`.
    pub fn holds(&self) -> &'static str {
        match &self.private {
            None => "public",
            Some(PrivateHalf { protected: false, .. }) => "private",
            Some(PrivateHalf { protected: true, .. }) => "protected",
        }
    }

    pub fn encode(&self) -> SecretBytes {
        fn line(field: &str, value: Option<impl fmt::Display>) -> String {
            value.map(|value| format!("# {field}: {value}\n")).unwrap_or_default()
        }
        let head = [
            format!("{FIRST_LINE}\n"),
            line("holds", Some(self.holds())),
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

    /// Reads what `encode` writes and nothing else, without looking into the private key.
    pub fn parse(text: &[u8]) -> Result<Self, &'static str> {
        const CUT: &str = "it is cut short";
        let (head, keys) = split_at_blank_line(text).ok_or(CUT)?;
        let (public, private) =
            split_at_blank_line(keys).map_or((keys, None), |(public, private)| (public, Some(private)));

        let mut head = Fields::new(head)?;
        if head.lines.next() != Some(FIRST_LINE) {
            return Err("it is not an entry of this version of pqtool");
        }
        let holds = head.required("holds", Some)?;
        let created = head.required("created", parse_time)?;
        let comment = head.optional("comment", |text| text.parse().ok())?;
        let expires = head.optional("expires", |text| parse_date(text).ok())?;
        let retired = head.optional("retired", parse_time)?;
        if head.lines.next().is_some() {
            return Err("it has an unknown field");
        }

        let mut hints = Fields::new(public)?;
        let scheme = hints.required("scheme", schemes::by_name)?;
        let fingerprint = hints.required("key", Fingerprint::parse)?;
        let private =
            private.map(|text| PrivateHalf { text: join(&[text]), protected: holds == "protected" });
        let entry = Self {
            scheme,
            fingerprint,
            created,
            comment,
            expires,
            retired,
            public: public.to_vec(),
            private,
        };
        if entry.holds() == holds && text.ends_with(b" KEY-----\n") { Ok(entry) } else { Err(CUT) }
    }
}

fn parse_time(text: &str) -> Option<Timestamp> {
    text.parse::<Timestamp>().ok().filter(|time| time.to_string() == text)
}

/// The first part keeps the end of its last line.
fn split_at_blank_line(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = text.windows(2).position(|pair| pair == b"\n\n")?;
    Some((&text[..=end], &text[end + 2..]))
}

/// `# field: value` lines in a fixed order.
struct Fields<'a> {
    lines: std::iter::Peekable<std::str::SplitTerminator<'a, char>>,
}

impl<'a> Fields<'a> {
    fn new(text: &'a [u8]) -> Result<Self, &'static str> {
        Ok(Self {
            lines: str::from_utf8(text).map_err(|_| "it is not text")?.split_terminator('\n').peekable(),
        })
    }

    fn optional<T>(
        &mut self,
        field: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, &'static str> {
        let prefix = format!("# {field}: ");
        let line = self.lines.next_if(|line| line.starts_with(&prefix));
        line.map(|line| parse(&line[prefix.len()..]).ok_or("a field has an invalid value")).transpose()
    }

    fn required<T>(
        &mut self,
        field: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, &'static str> {
        self.optional(field, parse)?.ok_or("a field is missing")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::keccak::{Function, Sponge};
    use crate::{Backend, PrivateKey};

    fn sample() -> Entry {
        let mut random = Sponge::new(Backend::detect(), Function::Shake256);
        let key = PrivateKey::generate(&schemes::X_WING, Backend::detect(), &mut random).unwrap();
        let private = PrivateHalf { text: key.to_pem(), protected: false };
        Entry::new(key.public_key(), Some(private), "Zoë's key".parse().ok(), parse_date("2031-05-06").ok())
    }

    #[test]
    fn expiry_takes_effect_at_midnight_utc() {
        assert!(sample().lapse_at("2031-05-05T23:59:59Z".parse().unwrap()).is_none());
        assert!(sample().lapse_at("2031-05-06T00:00:00Z".parse().unwrap()).is_some());
    }

    #[test]
    fn no_cut_entry_parses() {
        let text = sample().encode();
        let ends_in_begin_line = |cut: &[u8]| cut.ends_with(b"-----BEGIN PRIVATE KEY-----\n");
        assert!(Entry::parse(&text).is_ok());
        for cut in (0..text.len()).map(|length| &text[..length]) {
            // That one is left to the key reader, which finds no END line.
            assert!(Entry::parse(cut).is_err() || ends_in_begin_line(cut), "{} bytes", cut.len());
        }
    }

    #[test]
    fn what_parses_encodes_back() {
        let mut entry = sample();
        entry.retire();
        let (text, mut parsed) = (entry.encode(), 0);
        for place in 0..300 {
            for byte in *b"\n\r\x1b 0x#" {
                let mut changed = text.clone();
                changed[place] = byte;
                if let Ok(entry) = Entry::parse(&changed) {
                    assert_eq!(entry.encode(), changed);
                    parsed += 1;
                }
            }
        }
        assert!(parsed > 100);
    }
}
