//! The roster: the recipients' fingerprints, in a stanza that only they can read.

use std::collections::BTreeSet;

use super::error::Error;
use super::primitives::{Aead, FileKey, ZERO_NONCE, without_traces};
use super::stanza::{ROSTER, Stanza};
use crate::formats::Fingerprint;
use crate::kernels::secret::declassify;

fn cipher(file_key: &FileKey) -> Aead {
    Aead::new(&file_key.derive(b"", b"pqtool/v1/roster"))
}

/// The nonce is fixed, so a file may get only one.
pub(super) fn encode(members: &BTreeSet<Fingerprint>, file_key: &FileKey) -> Stanza {
    let digests = Vec::from_iter(members.iter().flat_map(Fingerprint::as_bytes).copied());
    Stanza { line: ROSTER.into(), body: without_traces(|| cipher(file_key).sealed(ZERO_NONCE, &digests)) }
}

pub(super) fn find(stanzas: &[Stanza], file_key: &FileKey) -> Result<Option<BTreeSet<Fingerprint>>, Error> {
    match Vec::from_iter(stanzas.iter().filter(|stanza| stanza.kind() == ROSTER))[..] {
        [] => Ok(None),
        [stanza] => decode(stanza, file_key).map(Some).ok_or(Error::Header("its roster is malformed")),
        _ => Err(Error::Header("it has several rosters")),
    }
}

fn decode(stanza: &Stanza, file_key: &FileKey) -> Option<BTreeSet<Fingerprint>> {
    let (ciphertext, tag) = stanza.body.split_last_chunk()?;
    let mut digests = ciphertext.to_vec();
    let authentic = without_traces(|| cipher(file_key).open(ZERO_NONCE, &mut digests, tag));
    // Public: to whoever holds the file key, these are names of public keys.
    declassify(digests.as_mut_slice());
    let (digests, rest) = digests.as_chunks();
    (authentic && stanza.line == ROSTER && !digests.is_empty() && rest.is_empty())
        .then(|| digests.iter().copied().map(Fingerprint::from_bytes).collect())
}
