//! One thing in a file, found but not yet imported.

use std::fmt;

use crate::formats::der::{DerKey, Structure};
use crate::formats::label::Label;
use crate::formats::writer::{pem, public_text};
use crate::formats::{Artifact, ArtifactKind, Error, Hints, Item, Protected, Protection, SecretBytes, age};
use crate::{Backend, PrivateKey, PublicKey, Scheme};

/// What a [`Block`] says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockKind {
    /// A public key.
    PublicKey,
    /// A private key, protected or not.
    PrivateKey,
    /// An X.509 certificate, which is imported as its public key.
    Certificate,
    /// A ciphertext.
    Ciphertext,
    /// A signature, plain or stamped.
    Signature,
    /// An age file.
    Sealed,
    /// A line `@NAME`, which stands for a key in the keyring.
    Name,
    /// The age plugin's identity without a key, which stands for the whole keyring.
    Keyring,
    /// Another tool's. Importing it gives an error that says whose.
    Foreign,
}

impl BlockKind {
    /// What it is, as in "alice.pub is ...".
    pub fn noun(self) -> &'static str {
        match self {
            Self::PublicKey => "a public key",
            Self::PrivateKey => "a private key",
            Self::Certificate => "an X.509 certificate",
            Self::Ciphertext => "a ciphertext",
            Self::Signature => "a signature",
            Self::Sealed => "a sealed file",
            Self::Name => "a list of names in the keyring",
            Self::Keyring => "the age identity that stands for the keyring",
            Self::Foreign => "another tool's file",
        }
    }
}

pub(super) enum Form {
    /// PEM or DER.
    Labelled(Label),
    /// A raw key that passed age's checksum.
    AgePublic(&'static Scheme),
    AgePrivate(&'static Scheme),
    ClassicPrivate,
    Name(String),
    Keyring,
    Foreign(Error),
}

/// One thing in a file. Importing a key can be slow, so look at its kind first.
pub struct Block {
    pub(super) form: Form,
    pub(super) body: SecretBytes,
    pub(super) hints: Hints,
    pub(super) line: usize,
}

impl Block {
    pub(super) fn labelled(label: Label, body: &[u8]) -> Self {
        Self { form: Form::Labelled(label), body: body.to_vec().into(), hints: Hints::default(), line: 1 }
    }

    /// What it says that it is.
    pub fn kind(&self) -> BlockKind {
        match self.form {
            Form::Labelled(Label::Public | Label::BarePublic(_)) | Form::AgePublic(_) => BlockKind::PublicKey,
            Form::Labelled(
                Label::Private | Label::EncryptedPrivate | Label::Protected | Label::BarePrivate(_),
            )
            | Form::AgePrivate(_)
            | Form::ClassicPrivate => BlockKind::PrivateKey,
            Form::Labelled(Label::Certificate) => BlockKind::Certificate,
            Form::Labelled(Label::Artifact(ArtifactKind::Ciphertext, _)) => BlockKind::Ciphertext,
            Form::Labelled(Label::Artifact(ArtifactKind::Signature, _) | Label::Stamped) => {
                BlockKind::Signature
            }
            Form::Labelled(Label::Sealed) => BlockKind::Sealed,
            Form::Name(_) => BlockKind::Name,
            Form::Keyring => BlockKind::Keyring,
            Form::Foreign(_) => BlockKind::Foreign,
        }
    }

    /// The scheme that it names, if any.
    pub fn scheme(&self) -> Option<&'static Scheme> {
        match self.form {
            Form::Labelled(Label::Public | Label::Private) => Structure::parse(&self.body).ok()?.scheme(),
            Form::Labelled(
                Label::BarePublic(scheme) | Label::BarePrivate(scheme) | Label::Artifact(_, scheme),
            )
            | Form::AgePublic(scheme)
            | Form::AgePrivate(scheme) => Some(scheme),
            _ => self.hints.scheme,
        }
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Of a line `@NAME`, the name.
    pub fn name(&self) -> Option<&str> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    /// Of an armored sealed file, its armor as age demands it, whatever indenting or quoting did to it.
    pub fn clean_armor(&self) -> Option<String> {
        (self.kind() == BlockKind::Sealed && !self.body.is_empty())
            .then(|| public_text(&pem(&Hints::default(), Label::Sealed, &self.body)))
    }

    /// Imports it, with all the checks of its scheme and its hints.
    pub fn import(&self) -> Result<Item, Error> {
        self.import_on(Backend::preferred())
    }

    /// Refuses a key of another kind without the cost of importing it.
    pub(super) fn import_as(&self, kind: BlockKind, needed: &'static str) -> Result<Item, Error> {
        match self.kind() {
            found @ (BlockKind::PublicKey | BlockKind::PrivateKey) if found != kind => {
                Err(Error::Unwanted { found: found.noun(), needed })
            }
            _ => self.import(),
        }
    }

    pub(super) fn import_on(&self, backend: Backend) -> Result<Item, Error> {
        let Self { form, body, hints, .. } = self;
        let public = |scheme, vouched| {
            PublicKey::from_bytes(scheme, backend, body).map(|key| Item::Public { key, vouched })
        };
        let mut item = match *form {
            Form::Labelled(
                label @ (Label::Public | Label::Private | Label::EncryptedPrivate | Label::Certificate),
            ) => {
                let structure = Structure::parse(body)?;
                if structure.label()? != label {
                    return Err(Error::WrongLabel);
                }
                match structure.import(backend)? {
                    DerKey::Public(key) => Item::Public { key, vouched: false },
                    DerKey::Private(key) => Item::Private(key),
                    DerKey::Encrypted => {
                        Item::Protected(Protected::new(Protection::OpenSsl, body, hints.clone())?)
                    }
                }
            }
            Form::Labelled(Label::BarePublic(scheme)) => public(scheme, false)?,
            Form::AgePublic(scheme) => public(scheme, true)?,
            Form::Labelled(Label::BarePrivate(scheme)) | Form::AgePrivate(scheme) => {
                Item::Private(PrivateKey::from_bytes(scheme, backend, body)?)
            }
            Form::Labelled(Label::Protected) => {
                Item::Protected(Protected::new(Protection::Pqtool, body, hints.clone())?)
            }
            Form::Labelled(Label::Sealed) => Item::Sealed,
            Form::Labelled(Label::Stamped) => Item::Stamped(body.to_vec()),
            Form::Labelled(Label::Artifact(kind, scheme)) => {
                hints.check_scheme(scheme)?;
                Item::Artifact(Artifact { kind, scheme, bytes: body.to_vec(), hints: hints.clone() })
            }
            Form::ClassicPrivate => Item::Classic(age::ClassicIdentity::new(&body.as_chunks().0[0])),
            Form::Name(_) | Form::Keyring => {
                return Err(Error::Unwanted { found: self.kind().noun(), needed: "a key" });
            }
            Form::Foreign(ref error) => return Err(error.clone()),
        };
        let confirmed = item.public_key().map_or(Ok(false), |key| hints.check_key(key))?;
        if let Item::Public { vouched, .. } = &mut item {
            *vouched |= confirmed;
        }
        Ok(item)
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Block").field("kind", &self.kind()).field("line", &self.line).finish_non_exhaustive()
    }
}
