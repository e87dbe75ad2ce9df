//! What the rest of pqtool knows about a scheme: a table row, and operations on raw bytes.
//!
//! Callers of the traits pass slices of exactly the row's lengths, and keys that have passed
//! their import checks. Random draws arrive joined into one slice, so operations are deterministic.

use core::fmt;

use crate::Error;
use crate::kernels::Backend;
use crate::kernels::guard::guarded;
use crate::kernels::keccak::Sponge;

/// One parameter set of one scheme. All of them are listed in [`schemes`](crate::schemes).
// Only the command line reads the fields that describe files.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Scheme {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) standing: Standing,
    /// The crate that does the work, if it is not this one.
    pub(crate) library: Option<&'static str>,
    pub(crate) container: Container,
    pub(crate) public_len: usize,
    pub(crate) private_len: usize,
    /// The length of the expanded private key, where `private_len` is that of a seed.
    pub(crate) expanded_private_len: Option<usize>,
    /// The size of each random draw of key generation, in order.
    pub(crate) keygen_draws: &'static [usize],
    pub(crate) operations: Operations,
    /// What `keys::self_test::digest` must give, in hex.
    pub(crate) self_test_digest: &'static str,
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
    /// A NIST standard combined with a classical scheme; secure while either holds.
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

/// The verdict on a private key that is usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Sound,
    /// It works, but its owner should replace it, for this reason.
    Weak(&'static str),
}

/// Making and checking keys.
pub(crate) trait Keys: Sync {
    /// The most stack that an operation on secrets uses, which is wiped after each. `tests/wiping.rs` checks it.
    fn stack_len(&self) -> usize;

    fn keygen(
        &self,
        backend: Backend,
        draws: &[u8],
        public: &mut [u8],
        private: &mut [u8],
    ) -> Result<(), Error>;

    /// The import checks of a public key, beyond its length.
    fn check_public(&self, _backend: Backend, _public: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    /// Runs the import checks of a private key and writes its public half.
    fn import_private(&self, backend: Backend, private: &[u8], public: &mut [u8]) -> Result<Health, Error>;

    /// Writes the expanded key that a seed stands for. Only rows with `expanded_private_len` have one.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn expand(&self, _seed: &[u8], _expanded: &mut [u8]) -> Result<(), Error> {
        Err(Error::WrongKind)
    }
}

pub(crate) trait Kem: Keys {
    fn ciphertext_len(&self) -> usize;

    /// The size of the one random draw of encapsulation.
    fn encaps_draw(&self) -> usize;

    fn encaps(
        &self,
        backend: Backend,
        public: &[u8],
        draw: &[u8],
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error>;

    fn decaps(
        &self,
        backend: Backend,
        private: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error>;
}

/// Signing and verifying see the message only through a 64-byte digest, so both can stream.
pub(crate) trait Signature: Keys {
    fn signature_len(&self) -> usize;

    /// The sponge that gives the digest once it has absorbed the message. `context` has at most 255 bytes.
    fn message_sponge(&self, backend: Backend, public: &[u8], context: &[u8]) -> Sponge;

    fn sign(
        &self,
        backend: Backend,
        private: &[u8],
        digest: &[u8; 64],
        draw: &[u8; 32],
        signature: &mut [u8],
    ) -> Result<(), Error>;

    fn verify(
        &self,
        backend: Backend,
        public: &[u8],
        digest: &[u8; 64],
        signature: &[u8],
    ) -> Result<(), Error>;
}

pub(crate) trait Nike: Keys {
    /// Writes the raw shared value, which is as long as a public key.
    fn agree(&self, backend: Backend, private: &[u8], peer: &[u8], shared: &mut [u8]);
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

    /// Why the scheme should not be relied on, if it should not.
    pub fn caution(&self) -> Option<&'static str> {
        match self.standing {
            Standing::Experimental => Some("its quantum security is disputed"),
            Standing::Broken => Some("its keys repeat one secret polynomial, and its authors replaced it"),
            _ => None,
        }
    }

    /// Whether files may be sealed to its keys.
    pub fn receives_files(&self) -> bool {
        self.kind() == Kind::Kem && self.standing != Standing::Broken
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
        self.expanded_private_len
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
