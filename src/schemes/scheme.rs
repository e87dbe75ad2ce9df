//! A row of the table of schemes: all that the rest of pqtool knows about a parameter set.

use core::fmt;

use super::contract::{Kem, Keys, Nike, Signature};
use crate::Error;
use crate::kernels::guard::guarded;

/// One parameter set of one scheme. All of them are listed in [`schemes`](crate::schemes).
pub struct Scheme {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// The release or document whose bytes it gives.
    pub(crate) version: &'static str,
    pub(crate) standing: Standing,
    pub(crate) category: Option<u8>,
    pub(crate) category_note: Option<&'static str>,
    pub(crate) caution: Option<&'static str>,
    pub(crate) receives_files: bool,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) secret_checks: SecretChecks,
    /// The crate that does the work, if it is not this one.
    pub(crate) library: Option<&'static str>,
    pub(crate) container: Container,
    pub(crate) public_len: usize,
    pub(crate) private_len: usize,
    pub(crate) private_form: PrivateForm,
    pub(crate) operations: Operations,
    /// What `keys::self_test::digest` must give, in hex.
    pub(crate) self_test_digest: &'static str,
}

/// What the `private_len` bytes of a private key are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "standards"), allow(dead_code))]
pub(crate) enum PrivateForm {
    /// The key itself.
    Whole,
    /// A seed, from which the key is expanded.
    Seed,
    /// A seed, but the scheme also defines an expanded key of this length, which is taken in its place.
    /// The working key starts with that expanded key.
    SeedOrExpanded(usize),
}

/// How far the constant-time checks can follow a scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum SecretChecks {
    /// Valgrind follows its secrets, and a KEM's traces are the same for all keys.
    Full,
    /// Likewise, but importing or using a key runs a rejection sampler, so traces are compared under one key.
    UnderOneKey,
    /// For a scheme whose code does not mark where a value becomes public, such as a library's.
    NotCovered,
}

/// What a scheme is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Key encapsulation.
    Kem,
    /// Signatures.
    Signature,
    /// Non-interactive key exchange.
    Nike,
}

/// How far a scheme can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Standardised by NIST.
    NistStandard,
    /// A post-quantum scheme combined with a classical scheme; secure while either holds.
    Hybrid,
    /// Selected in the Korean KpqC competition.
    KpqcSelection,
    /// A finalist of the NIST competition that was not standardised.
    NistFinalist,
    /// Its quantum security is disputed.
    Experimental,
    /// Known to be weak, and kept only to reproduce published work and read old material.
    Broken,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kem => "KEM",
            Self::Signature => "signature",
            Self::Nike => "NIKE",
        })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NistStandard => "NIST standard",
            Self::Hybrid => "hybrid",
            Self::KpqcSelection => "KpqC selection",
            Self::NistFinalist => "NIST finalist, not standardised",
            Self::Experimental => "experimental",
            Self::Broken => "broken",
        })
    }
}

/// How keys are laid out in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    /// SubjectPublicKeyInfo and PKCS#8 under this dotted OID.
    Der(&'static str, DerLayout),
    /// No OID exists: the raw bytes, under a PEM label that names the scheme.
    Bare,
}

/// What stands inside the SubjectPublicKeyInfo bit string and the PKCS#8 private key octets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "standards"), allow(dead_code))]
pub(crate) enum DerLayout {
    /// `OCTET STRING pk` and `OCTET STRING sk`.
    OctetString,
    /// `SEQUENCE { OCTET STRING pk }` and `OCTET STRING sk`.
    PublicInSequence,
    /// `pk`, and the choice of seed, expanded key or both that ML-KEM and ML-DSA define.
    SeedOrExpanded,
    /// `pk` and `sk` as they are.
    Raw,
}

#[derive(Clone, Copy)]
pub(crate) enum Operations {
    Kem(&'static dyn Kem),
    Signature(&'static dyn Signature),
    Nike(&'static dyn Nike),
}

impl Scheme {
    /// The name used in files and on the command line, such as `smaug-128`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Other names that [`by_name`](crate::schemes::by_name) takes.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// The crate that does the work, if it is not this one.
    pub fn library(&self) -> Option<&'static str> {
        self.library
    }

    /// What the scheme is for.
    pub fn kind(&self) -> Kind {
        match self.operations {
            Operations::Kem(_) => Kind::Kem,
            Operations::Signature(_) => Kind::Signature,
            Operations::Nike(_) => Kind::Nike,
        }
    }

    /// How far the scheme can be trusted.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The release or document whose bytes the scheme gives, such as `1.2.0` or `FIPS 203`.
    pub fn version(&self) -> &'static str {
        self.version
    }

    /// The NIST security category, from 1 to 5, that its authors claim. Not every scheme has one.
    pub fn category(&self) -> Option<u8> {
        self.category
    }

    /// What is and is not claimed, where [`category`](Self::category) alone would mislead.
    pub fn category_note(&self) -> Option<&'static str> {
        self.category_note
    }

    /// The dotted object identifier in its key files, if it has one.
    pub fn oid(&self) -> Option<&'static str> {
        match self.container {
            Container::Der(oid, _) => Some(oid),
            Container::Bare => None,
        }
    }

    /// Why the scheme should not be relied on, if it should not.
    pub fn caution(&self) -> Option<&'static str> {
        self.caution
    }

    /// Whether files may be sealed to its keys.
    pub fn receives_files(&self) -> bool {
        self.receives_files
    }

    /// The length of a raw public key in bytes.
    pub fn public_key_len(&self) -> usize {
        self.public_len
    }

    /// The length in bytes of a raw private key as it is generated.
    pub fn private_key_len(&self) -> usize {
        self.private_len
    }

    /// The length in bytes of the expanded private key, if other tools store that in place of the seed.
    pub fn expanded_private_key_len(&self) -> Option<usize> {
        match self.private_form {
            PrivateForm::SeedOrExpanded(length) => Some(length),
            PrivateForm::Whole | PrivateForm::Seed => None,
        }
    }

    /// Whether [`private_key_len`](Self::private_key_len) is the length of a seed.
    pub fn private_key_is_seed(&self) -> bool {
        self.private_form != PrivateForm::Whole
    }

    /// The length of a ciphertext in bytes, if this is a KEM.
    pub fn ciphertext_len(&self) -> Option<usize> {
        self.kem().ok().map(Kem::ciphertext_len)
    }

    /// The length of a signature in bytes, if this is a signature scheme.
    pub fn signature_len(&self) -> Option<usize> {
        self.signature().ok().map(Signature::signature_len)
    }

    /// Runs one of this scheme's operations on secrets, and cleans up after it.
    pub(crate) fn guarded<T>(&self, operation: impl FnOnce() -> T) -> T {
        guarded(self.keys().stack_len(), operation)
    }

    pub(crate) fn keys(&self) -> &'static dyn Keys {
        match self.operations {
            Operations::Kem(kem) => kem,
            Operations::Signature(signature) => signature,
            Operations::Nike(nike) => nike,
        }
    }

    pub(crate) fn kem(&self) -> Result<&'static dyn Kem, Error> {
        match self.operations {
            Operations::Kem(kem) => Ok(kem),
            _ => Err(Error::WrongKind),
        }
    }

    pub(crate) fn signature(&self) -> Result<&'static dyn Signature, Error> {
        match self.operations {
            Operations::Signature(signature) => Ok(signature),
            _ => Err(Error::WrongKind),
        }
    }

    pub(crate) fn nike(&self) -> Result<&'static dyn Nike, Error> {
        match self.operations {
            Operations::Nike(nike) => Ok(nike),
            _ => Err(Error::WrongKind),
        }
    }
}

impl PartialEq for Scheme {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Scheme {}

impl fmt::Debug for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
