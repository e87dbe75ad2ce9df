//! What a user can put into an entry. A value of these types has been checked.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::formats::disturbs_display;

/// A key's name: `[a-z0-9][a-z0-9._-]{0,63}`, which cannot leave the keyring's folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        if text.len() <= 64
            && text.starts_with(is_plain)
            && text.chars().all(|c| is_plain(c) || "._-".contains(c))
        {
            Ok(Self(text.into()))
        } else {
            Err("a key's name has 1 to 64 of a-z, 0-9, '.', '_' and '-', and starts with a letter or a digit")
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A note on a key: one line of at most 4096 bytes, without control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(String);

impl FromStr for Comment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.chars().any(disturbs_display) {
            Err("a comment is one line without control characters")
        } else if text.len() > 4096 {
            Err("a comment has at most 4096 bytes")
        } else {
            Ok(Self(text.into()))
        }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A day in UTC, read and written as YYYY-MM-DD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(jiff::civil::Date);

impl Date {
    pub(super) fn of(time: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(time).date())
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.parse().ok().map(Self).filter(|date| date.0.year() >= 0 && date.to_string() == text);
        date.ok_or("a date is YYYY-MM-DD, such as 2030-01-31")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
