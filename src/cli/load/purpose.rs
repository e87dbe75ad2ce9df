//! What a command wants a key for.

use crate::cli::io::report;
use crate::cli::{Error, Result, Session};
use pqtool::keyring::Lapse;
use pqtool::{Kind, Scheme};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// To make something new, which an expired or retired key may not.
    Produce(Kind),
    /// To deal with what was made earlier.
    Consume(Kind),
    /// To show, convert or store the key itself.
    Manage,
}

impl Purpose {
    pub(super) fn check_scheme(self, session: &Session, name: &str, scheme: &Scheme) -> Result<()> {
        let (Self::Produce(needed) | Self::Consume(needed)) = self else { return Ok(()) };
        if scheme.kind() == needed {
            return Ok(());
        }
        let describe = |kind| match kind {
            Kind::Kem => ("a KEM key", "x-wing or smaug-128", "seal, open, encaps and decaps"),
            Kind::Signature => ("a signature key", "haetae-2 or ml-dsa-65", "sign and verify"),
            _ => ("a key-exchange (NIKE) key", "csidh-512", "nike"),
        };
        let ((found, _, commands), (needed, example, _)) = (describe(scheme.kind()), describe(needed));
        Err(Error::failed(format!("{name} is {found} ({scheme}); {} needs {needed}", session.command))
            .hint(format!("{name} works with {commands}"))
            .hint(format!("for {needed}, run 'pqtool keygen' with --scheme {example}")))
    }

    pub(super) fn check_lapse(self, name: &str, lapse: Option<Lapse>) -> Result<()> {
        match (self, lapse) {
            (Self::Produce(_), Some(lapse)) => {
                Err(Error::failed(format!("{name} {lapse}, so it no longer seals or signs"))
                    .hint("use a current key; 'pqtool key list' shows which are"))
            }
            (Self::Consume(_), Some(lapse)) => {
                report::warning(format!("{name} {lapse}"));
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
