//! Trying the passphrases at hand, and asking for one when there is none.

use std::cell::RefCell;
use std::rc::Rc;

use pqtool::formats::SecretBytes;

use super::given::{Given, oddity};
use crate::cli::io::{report, terminal};
use crate::cli::{Error, Result};

const TRIES: usize = 3;

/// What an attempt gave, and the passphrase with which it did.
type Found<T> = Result<Option<(T, SecretBytes)>>;

/// Clones share what the user has typed.
#[derive(Clone)]
pub(crate) struct Passphrases {
    given: Rc<[Given]>,
    /// Answers that were right before, since people use one passphrase for several keys.
    typed: Rc<RefCell<Vec<SecretBytes>>>,
}

impl Passphrases {
    pub(super) fn new(given: Vec<Given>) -> Self {
        Self { given: given.into(), typed: Rc::default() }
    }

    pub(super) fn would_ask(&self) -> bool {
        self.given.is_empty()
    }

    /// Runs `attempt`, which gives `None` for a wrong passphrase, until one is right.
    pub(crate) fn find<T>(
        &self,
        prompt: &str,
        mut attempt: impl FnMut(&[u8]) -> Result<Option<T>>,
    ) -> Found<T> {
        let mut known = Vec::from_iter(self.given.iter().flat_map(|given| [given.meant(), given.literal()]));
        known.extend(self.typed.borrow().iter().cloned());
        known.dedup();
        let found = first_right(known, &mut attempt)?;
        if found.is_some() || !self.would_ask() {
            return Ok(found);
        }
        for tries_left in (0..TRIES).rev() {
            let answer = terminal::ask_secretly(prompt)?;
            if let Some(found) = attempt(&answer)? {
                self.typed.borrow_mut().insert(0, answer.clone());
                return Ok(Some((found, answer)));
            }
            if answer.is_empty() || tries_left == 0 {
                break;
            }
            report::warning("wrong passphrase; try again, or press Enter to give up");
        }
        Ok(None)
    }

    /// Tries the files as OpenSSL reads them, where that differs from our way.
    pub(super) fn find_as_openssl<T>(&self, attempt: impl FnMut(&[u8]) -> Result<Option<T>>) -> Found<T> {
        let differing = |given: &Given| {
            let meant = given.meant();
            given.first_lines().into_iter().filter(move |line| *line != meant)
        };
        let mut lines = Vec::from_iter(self.given.iter().flat_map(differing));
        lines.dedup();
        first_right(lines, attempt)
    }

    /// Adds the likely cause to the error for a wrong passphrase.
    pub(crate) fn explain(&self, error: Error) -> Error {
        match self.given.iter().find_map(|given| oddity(&given.meant())) {
            Some(oddity) => error.hint(format!("the passphrase that was given {oddity}")),
            None => error.hint(
                "if it was set from a file, that may have had a blank line, a space at either end, \
                 decomposed Hangul or an encoding such as CP949; use the same file",
            ),
        }
    }
}

fn first_right<T>(
    candidates: Vec<SecretBytes>,
    mut attempt: impl FnMut(&[u8]) -> Result<Option<T>>,
) -> Found<T> {
    for passphrase in candidates {
        if let Some(found) = attempt(&passphrase)? {
            return Ok(Some((found, passphrase)));
        }
    }
    Ok(None)
}
