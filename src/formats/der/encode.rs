//! Keys to DER. A scheme without an OID has none.

use pkcs8::ObjectIdentifier;

use super::SEED;
use super::tlv::{BIT_STRING, INTEGER, OCTET_STRING, OID, SEQUENCE, wrap};
use crate::formats::{SecretBytes, join};
use crate::schemes::scheme::{Container, DerLayout};
use crate::{PrivateKey, PublicKey, Scheme};

pub(in crate::formats) fn public_key(key: &PublicKey) -> Option<SecretBytes> {
    let (algorithm, layout) = algorithm(key.scheme())?;
    let raw = key.as_bytes();
    let inner = match layout {
        DerLayout::OctetString => wrap(OCTET_STRING, &[raw]),
        DerLayout::PublicInSequence => wrap(SEQUENCE, &[&wrap(OCTET_STRING, &[raw])]),
        DerLayout::SeedOrExpanded | DerLayout::Raw => join(&[raw]),
    };
    Some(wrap(SEQUENCE, &[&algorithm, &wrap(BIT_STRING, &[&[0], &inner])]))
}

pub(in crate::formats) fn private_key(key: &PrivateKey) -> Option<SecretBytes> {
    let (algorithm, layout) = algorithm(key.scheme())?;
    let raw = key.as_secret_bytes();
    let inner = match layout {
        DerLayout::Raw => join(&[raw]),
        DerLayout::SeedOrExpanded if raw.len() == key.scheme().private_len => wrap(SEED, &[raw]),
        _ => wrap(OCTET_STRING, &[raw]),
    };
    Some(wrap(SEQUENCE, &[&wrap(INTEGER, &[&[0]]), &algorithm, &wrap(OCTET_STRING, &[&inner])]))
}

/// The AlgorithmIdentifier, and the layout that goes with it.
fn algorithm(scheme: &Scheme) -> Option<(SecretBytes, DerLayout)> {
    let Container::Der(oid, layout) = scheme.container else { return None };
    let oid = ObjectIdentifier::new(oid).expect("the scheme table holds valid OIDs");
    Some((wrap(SEQUENCE, &[&wrap(OID, &[oid.as_bytes()])]), layout))
}
