//! What a user can put into an entry. A value of these types has been checked.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::formats::disturbs_display;

/// `[a-z0-9][a-z0-9._-]{0,63}`, which cannot leave the keyring's folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// One line of text that is safe to store and to show.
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

/// Exactly YYYY-MM-DD.
pub fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.year() >= 0 && date.to_string() == text);
    date.ok_or("a date is YYYY-MM-DD, such as 2030-01-31")
}
