//! Signatures in and beside sealed files.

use std::io::Write;

use clap::{ArgGroup, Args, ValueHint};
use pqtool::formats::age::{FileKey, SealedFile};

use super::author::{Author, Comment, signature_beside};
use super::proof::Proof;
use super::trust::Trust;
use crate::cli::arguments::{Context, KeySource, SecretVariable, Source};
use crate::cli::io::report;
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};

#[derive(Args)]
#[command(group = ArgGroup::new("signer").args(["sign", "sign_env"]))]
pub(crate) struct SignOptions {
    /// Sign the data with this private key: a file or @NAME
    #[arg(long, value_name = "KEY", value_hint = ValueHint::FilePath)]
    sign: Option<KeySource>,

    /// Take that key's text from this environment variable
    #[arg(long, value_name = "VAR", value_hint = ValueHint::Other)]
    sign_env: Option<SecretVariable>,

    /// Sign this line of text as well
    #[arg(long, value_name = "TEXT", requires = "signer", value_hint = ValueHint::Other)]
    comment: Option<Comment>,
}

impl SignOptions {
    pub(crate) fn is_given(&self) -> bool {
        self.sign.is_some() || self.sign_env.is_some()
    }

    pub(crate) fn author(
        &self,
        session: &Session,
        unlocker: &Unlocker,
        context: Option<Context>,
    ) -> Result<Option<Author>> {
        let key = self.sign.clone().or_else(|| self.sign_env.clone().map(KeySource::Variable));
        // `--scheme` speaks of the recipients.
        key.map(|key| Author::load(session, &key, None, unlocker, self.comment.clone(), context)).transpose()
    }
}

impl Trust<'_> {
    /// Writes the data of the sealed file `name`. If a signer is demanded or the file says that it is signed, only signed bytes leave.
    pub(crate) fn open_sealed(
        &self,
        name: &str,
        file: SealedFile<'_>,
        file_key: &FileKey,
        output: &mut (dyn Write + Send),
    ) -> Result<Option<Proof>> {
        // Anyone can add or strip the mark, so a demand never depends on it.
        let must_verify = !self.signatories.is_empty() || file.is_signed();
        let open = |output: &mut (dyn Write + Send)| {
            file.open(file_key, output).map_err(|error| Error::sealed(format!("cannot open {name}"), error))
        };
        if must_verify { self.read_stream(name, output, open).map(Some) } else { open(output).map(|()| None) }
    }
}

/// For a file whose bytes have just been replaced.
pub(crate) fn warn_of_stale_signature(file: &Source) {
    if let Some(signature) = signature_beside(file).filter(|signature| signature.exists()) {
        report::warning(format!("{} no longer fits {file}; sign it again", signature.display()));
        report::hint("a signature made by 'seal --sign' survives resealing");
    }
}
