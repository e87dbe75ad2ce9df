//! DER to checked keys.

use pkcs8::ObjectIdentifier;
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};

use super::SEED;
use super::tlv::{BIT_STRING, Field, INTEGER, OCTET_STRING, OID, SEQUENCE, contents_of, fields};
use crate::formats::digits::{equal, starts_with};
use crate::formats::label::Label;
use crate::formats::{Error, join};

use crate::kernels::secret::declassify;
use crate::schemes::scheme::{Container, DerLayout};
use crate::{Backend, PrivateKey, PublicKey, Scheme, schemes};

/// PKCS#8's optional fields: `attributes [0]` and `publicKey [1]`.
const ATTRIBUTES: u8 = 0xa0;
const PUBLIC_KEY: u8 = 0x81;

const FOREIGN_OIDS: [(&str, &str); 8] = [
    ("1.2.840.113549.1.1.1", "an RSA key (OID 1.2.840.113549.1.1.1)"),
    ("1.2.840.113549.1.1.10", "an RSA-PSS key (OID 1.2.840.113549.1.1.10)"),
    ("1.2.840.10040.4.1", "a DSA key (OID 1.2.840.10040.4.1)"),
    ("1.2.840.10045.2.1", "an elliptic-curve (EC) key (OID 1.2.840.10045.2.1)"),
    ("1.3.101.110", "an X25519 key (OID 1.3.101.110)"),
    ("1.3.101.111", "an X448 key (OID 1.3.101.111)"),
    ("1.3.101.112", "an Ed25519 key (OID 1.3.101.112)"),
    ("1.3.101.113", "an Ed448 key (OID 1.3.101.113)"),
];

/// What follows the header, if `bytes` start as a key in DER does. Of a raw key, nothing more becomes known.
fn first_fields(bytes: &[u8]) -> Option<&[u8]> {
    let starts: [(&[u8], usize, &[u8]); 6] = [
        (&[SEQUENCE, 0x82], 4, &[INTEGER]),
        (&[SEQUENCE, 0x82], 4, &[SEQUENCE]),
        (&[SEQUENCE, 0x81], 3, &[INTEGER]),
        (&[SEQUENCE, 0x81], 3, &[SEQUENCE]),
        (&[SEQUENCE], 2, &[INTEGER, 1]),
        (&[SEQUENCE], 2, &[SEQUENCE, 5, OID]),
    ];
    starts.into_iter().find_map(|(header, header_len, fields)| {
        let rest = bytes.get(header_len..)?;
        let start = join(&[bytes.get(..header.len())?, rest.get(..fields.len())?]);
        equal(&start, &[header, fields].concat()).then_some(rest)
    })
}

pub(in crate::formats) fn looks_like_der(bytes: &[u8]) -> bool {
    first_fields(bytes).is_some()
}

/// Whether `bytes` are a private key of any tool in DER. If it is not encrypted, it may be cut or damaged.
pub(in crate::formats) fn is_private_der(bytes: &[u8]) -> bool {
    // Private keys and PKCS#12 start with a one-byte version, and nothing public does.
    first_fields(bytes).is_some_and(|fields| {
        starts_with(fields, &[INTEGER, 1]) || matches!(Structure::parse(bytes), Ok(Structure::Encrypted))
    })
}

/// A DER file, told by the types of its outermost fields.
pub(in crate::formats) enum Structure<'a> {
    Public { algorithm: &'a [u8], bits: &'a [u8] },
    Private { version: &'a [u8], algorithm: &'a [u8], octets: &'a [u8], optional: Vec<Field<'a>> },
    Encrypted,
    Certificate(&'a [u8]),
    Foreign(&'static str),
}

/// What importing a [`Structure`] gives.
pub(in crate::formats) enum DerKey {
    Public(PublicKey),
    Private(PrivateKey),
    Encrypted,
}

impl<'a> Structure<'a> {
    pub(in crate::formats) fn parse(der: &'a [u8]) -> Result<Self, Error> {
        Ok(match fields(contents_of(SEQUENCE, der)?)?[..] {
            [(SEQUENCE, algorithm), (BIT_STRING, bits)] => Self::Public { algorithm, bits },
            [(INTEGER, version), (SEQUENCE, algorithm), (OCTET_STRING, octets), ref optional @ ..] => {
                Self::Private { version, algorithm, octets, optional: optional.to_vec() }
            }
            [(SEQUENCE, _), (OCTET_STRING, _)] => Self::Encrypted,
            [(SEQUENCE, _), (SEQUENCE, _), (BIT_STRING, _)] => Self::Certificate(der),
            [(INTEGER, _), (INTEGER, _), ..] => Self::Foreign("an RSA key"),
            [(INTEGER, _), (OCTET_STRING, _), ..] => Self::Foreign("an elliptic-curve (EC) key"),
            [(INTEGER, _), (SEQUENCE, _), ..] => Self::Foreign("a PKCS#12 bundle"),
            _ => return Err(Error::MalformedDer("it is neither SubjectPublicKeyInfo nor PKCS#8")),
        })
    }

    /// The label under which PEM carries it.
    pub(in crate::formats) fn label(&self) -> Result<Label, Error> {
        match self {
            Self::Public { .. } => Ok(Label::Public),
            Self::Private { .. } => Ok(Label::Private),
            Self::Encrypted => Ok(Label::EncryptedPrivate),
            Self::Certificate(_) => Ok(Label::Certificate),
            Self::Foreign(what) => Err(Error::Foreign(what)),
        }
    }

    pub(in crate::formats) fn scheme(&self) -> Option<&'static Scheme> {
        let (Self::Public { algorithm, .. } | Self::Private { algorithm, .. }) = self else { return None };
        scheme_of(algorithm).ok().map(|(scheme, _)| scheme)
    }

    pub(in crate::formats) fn import(self, backend: Backend) -> Result<DerKey, Error> {
        match self {
            Self::Public { algorithm, bits } => {
                let (scheme, layout) = scheme_of(algorithm)?;
                let key = PublicKey::from_bytes(scheme, backend, raw_public(layout, whole_bytes(bits)?)?)?;
                Ok(DerKey::Public(key))
            }
            Self::Private { version, algorithm, octets, optional } => {
                let (scheme, layout) = scheme_of(algorithm)?;
                if !equal(version, &[0]) && !equal(version, &[1]) {
                    return Err(Error::MalformedDer("its PKCS#8 version is neither 0 nor 1"));
                }
                let key = match layout {
                    DerLayout::Raw => PrivateKey::from_bytes(scheme, backend, octets)?,
                    DerLayout::SeedOrExpanded => seed_or_expanded(scheme, backend, octets)?,
                    _ => PrivateKey::from_bytes(scheme, backend, contents_of(OCTET_STRING, octets)?)?,
                };
                match optional[..] {
                    [] | [(ATTRIBUTES, _)] => {}
                    [(PUBLIC_KEY, bits)] | [(ATTRIBUTES, _), (PUBLIC_KEY, bits)] => {
                        let stated = whole_bytes(bits)?;
                        let is_raw = stated.len() == scheme.public_len;
                        check_public_half(&key, if is_raw { stated } else { raw_public(layout, stated)? })?;
                    }
                    _ => return Err(Error::MalformedDer("an unknown field follows the private key")),
                }
                Ok(DerKey::Private(key))
            }
            Self::Encrypted => Ok(DerKey::Encrypted),
            Self::Certificate(der) => {
                let subject = Certificate::from_der(der)
                    .and_then(|certificate| certificate.tbs_certificate().subject_public_key_info().to_der())
                    .map_err(|_| Error::MalformedDer("it is no X.509 certificate"))?;
                Structure::parse(&subject)?.import(backend)
            }
            Self::Foreign(what) => Err(Error::Foreign(what)),
        }
    }
}

fn scheme_of(algorithm: &[u8]) -> Result<(&'static Scheme, DerLayout), Error> {
    let mut algorithm = algorithm.to_vec();
    // Public: it names the scheme.
    declassify(algorithm.as_mut_slice());
    let [(OID, oid), ref parameters @ ..] = fields(&algorithm)?[..] else {
        return Err(Error::MalformedDer("it names no algorithm"));
    };
    let oid =
        ObjectIdentifier::from_bytes(oid).map_err(|_| Error::MalformedDer("its OID is invalid"))?.to_string();
    let ours = schemes::all().find_map(|scheme| match scheme.container {
        Container::Der(known, layout) if known == oid => Some((scheme, layout)),
        _ => None,
    });
    match ours {
        Some(_) if !parameters.is_empty() => {
            Err(Error::MalformedDer("its algorithm must have no parameters"))
        }
        Some(ours) => Ok(ours),
        None => {
            let foreign = FOREIGN_OIDS.iter().find(|(known, _)| *known == oid);
            Err(foreign.map_or(Error::UnknownOid(oid), |(_, what)| Error::Foreign(what)))
        }
    }
}

/// The contents of a bit string that has no unused bits.
fn whole_bytes(bits: &[u8]) -> Result<&[u8], Error> {
    if starts_with(bits, &[0]) {
        Ok(&bits[1..])
    } else {
        Err(Error::MalformedDer("its key is not whole bytes"))
    }
}

fn raw_public(layout: DerLayout, bytes: &[u8]) -> Result<&[u8], Error> {
    match layout {
        DerLayout::OctetString => contents_of(OCTET_STRING, bytes),
        DerLayout::PublicInSequence => contents_of(OCTET_STRING, contents_of(SEQUENCE, bytes)?),
        DerLayout::SeedOrExpanded | DerLayout::Raw => Ok(bytes),
    }
}

/// Reads the six forms that OpenSSL does. Where a form says something twice, both must agree.
fn seed_or_expanded(scheme: &'static Scheme, backend: Backend, octets: &[u8]) -> Result<PrivateKey, Error> {
    let import = |bytes| PrivateKey::from_bytes(scheme, backend, bytes);
    let is_seed = |bytes: &[u8]| bytes.len() == scheme.private_len;
    let expanded_len = scheme.expanded_private_key_len().unwrap_or(scheme.private_len);
    // The two bare forms have no tag, and no other form has their lengths.
    if is_seed(octets) || octets.len() == expanded_len {
        return Ok(import(octets)?);
    }
    match fields(octets)?[..] {
        [(SEED, seed)] if is_seed(seed) => Ok(import(seed)?),
        [(OCTET_STRING, expanded)] if expanded.len() == expanded_len => Ok(import(expanded)?),
        [(OCTET_STRING, pair)] if pair.len() == expanded_len + scheme.public_len => {
            let (expanded, public) = pair.split_at(expanded_len);
            let key = import(expanded)?;
            check_public_half(&key, public)?;
            Ok(key)
        }
        [(SEQUENCE, both)] => match fields(both)?[..] {
            [(OCTET_STRING, seed), (OCTET_STRING, stated)] if is_seed(seed) => {
                let key = import(seed)?;
                if !equal(&key.operand()[..expanded_len], stated) {
                    return Err(Error::Inconsistent("its seed and its expanded key do not belong together"));
                }
                Ok(key)
            }
            _ => Err(Error::MalformedDer("it should hold a seed and an expanded key")),
        },
        _ => Err(Error::MalformedDer("its private key has the length of neither a seed nor an expanded key")),
    }
}

fn check_public_half(key: &PrivateKey, stated: &[u8]) -> Result<(), Error> {
    if equal(key.public_key().as_bytes(), stated) {
        Ok(())
    } else {
        Err(Error::Inconsistent("its private and public halves do not belong together"))
    }
}
