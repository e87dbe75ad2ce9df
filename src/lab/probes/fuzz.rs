//! What each fuzz target does with its input. A panic is a finding.

use std::io::{self, Read};
use std::sync::LazyLock;

use crate::formats::age::{self, Encoding, Identity, Passphrase, SealedFile, Sealer};
use crate::formats::signed::{Stamp, StampedSignature, StreamVerifier};
use crate::formats::{self, Item};
use crate::kernels::keccak::{Function, Sponge};
use crate::keyring::{Entry, revoked};
use crate::lab::kat;
use crate::schemes::{HAETAE_2, HAETAE_3, HAETAE_5, SMAUG_128, X_WING};
use crate::{Backend, PrivateKey, Scheme};

/// A fuzz target.
pub type Target = fn(&[u8]);

/// Every target by its name.
pub const TARGETS: [(&str, Target); 9] = [
    ("key_file", key_file),
    ("keyring_entry", keyring_entry),
    ("revoked_list", revoked_list),
    ("age_header", age_header),
    ("age_armor", age_armor),
    ("age_stream", age_stream),
    ("haetae_signature", haetae_signature),
    ("stamp", stamp),
    ("known_answers", known_answers),
];

fn repeatable_random() -> Sponge {
    Sponge::new(Backend::detect(), Function::Shake256)
}

fn fixed_key(scheme: &'static Scheme) -> PrivateKey {
    PrivateKey::generate(scheme, Backend::detect(), &mut repeatable_random()).unwrap()
}

/// PEM, DER, hex and Bech32. What parses must survive being written and read again.
pub fn key_file(data: &[u8]) {
    let pem = |item: &Item| match item {
        Item::Public { key, .. } => Some(key.to_pem().into_bytes()),
        Item::Private(key) => Some(key.to_pem().to_vec()),
        Item::Artifact(artifact) => Some(artifact.to_pem().into_bytes()),
        _ => None,
    };
    formats::holds_private_key(data);
    formats::bare_key(data, &SMAUG_128);
    for written in formats::read(data).iter().flatten().filter_map(pem) {
        let again = formats::read(&written).ok().map(|items| Vec::from_iter(items.iter().map(pem)));
        assert!(again == Some(vec![Some(written)]));
    }
}

/// A keyring record that parses must keep its meaning when it is written again.
pub fn keyring_entry(data: &[u8]) {
    if let Ok(entry) = Entry::parse(data) {
        let text = entry.encode();
        assert!(Entry::parse(&text).is_ok_and(|again| again.encode() == text));
    }
}

/// The records of a known-answer file must survive being written and read again, and have one verdict.
pub fn known_answers(data: &[u8]) {
    let Ok(records) = kat::read(data) else { return };
    let written = String::from_iter(records.iter().map(kat::Record::to_string));
    assert_eq!(kat::read(written.as_bytes()).as_ref(), Ok(&records));
    let verdict = |backend| kat::replay(&SMAUG_128, backend, &records[0]);
    assert_eq!(verdict(Backend::detect()), verdict(Backend::PORTABLE));
}

/// Adding a key to a list of revoked keys must keep all the others.
pub fn revoked_list(data: &[u8]) {
    if let Ok(mut listed) = revoked::parse(data) {
        let key = formats::Fingerprint::from_bytes([7; 32]);
        listed.insert(key);
        assert_eq!(revoked::parse(&revoked::extended(data, key)), Ok(listed));
    }
}

const PASSPHRASE: Passphrase<'static> = Passphrase::new(b"fuzz").with_work_factor(1).with_max_work_factor(4);

/// A binary sealed file, tried with each kind of identity.
pub fn age_header(data: &[u8]) {
    static KEYS: LazyLock<[PrivateKey; 2]> = LazyLock::new(|| [&SMAUG_128, &X_WING].map(fixed_key));
    static CLASSIC: LazyLock<age::ClassicIdentity> = LazyLock::new(|| age::ClassicIdentity::new(&[7; 32]));
    let Ok(file) = SealedFile::read(data) else { return };
    let identities = [&KEYS[0] as &dyn Identity, &KEYS[1], &*CLASSIC, &PASSPHRASE];
    if let Some(key) = identities.into_iter().find_map(|identity| file.unlock(identity).ok()?) {
        let _ = file.roster(&key);
        let _ = file.open(&key, io::sink());
    }
}

/// Delivers at most this many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

/// An armored file must give the same verdict however its bytes arrive.
pub fn age_armor(data: &[u8]) {
    let verdict = |piece| {
        SealedFile::read(Trickle(data, piece))
            .and_then(|file| file.plaintext_len(None))
            .map_err(|error| error.to_string())
    };
    assert_eq!(verdict(usize::MAX), verdict(7));
}

/// The input describes a plaintext's length, a read size, and edits to the sealed chunks. Only an
/// unchanged file may open, and only a prefix of the plaintext may ever come out.
pub fn age_stream(data: &[u8]) {
    let Some((&[chunks, offset, piece], edits)) = data.split_first_chunk() else { return };
    let near_boundary = |chunks: u8, offset: u8, unit: usize| {
        (usize::from(chunks % 4) * unit).saturating_add_signed((offset as i8).into())
    };
    let plaintext =
        Vec::from_iter((0..near_boundary(chunks, offset, 65536)).map(|index| (index % 251) as u8));
    let mut sealed = Vec::new();
    let sealer = Sealer::with_random([PASSPHRASE], &mut repeatable_random());
    sealer.unwrap().seal(plaintext.as_slice(), &mut sealed, Encoding::Binary).unwrap();

    let start = SealedFile::read(sealed.as_slice()).unwrap().header_len() + 16;
    let mut edited = sealed.clone();
    for &[edit, chunks, offset] in edits.as_chunks().0.iter().take(3) {
        let at = edited.len().min(start + near_boundary(chunks, offset, 65552));
        match edit % 4 {
            0 => edited.truncate(at),
            1 => edited.insert(at, edit),
            2 => edited.extend_from_within(at..),
            _ => edited[at..].iter_mut().take(1).for_each(|byte| *byte ^= edit),
        }
    }
    let file = SealedFile::read(Trickle(&edited, 100 + 999 * usize::from(piece))).unwrap();
    let (key, mut released) = (file.unlock(&PASSPHRASE).unwrap().unwrap(), Vec::new());
    assert_eq!(file.open(&key, &mut released).is_ok(), edited == sealed);
    assert!(plaintext.starts_with(&released) && (edited != sealed || released == plaintext));
}

/// The input picks a mode and is XORed onto the end of a good signature, where the coded streams are.
/// The encoding is canonical, so nothing else may verify, on any back end.
pub fn haetae_signature(data: &[u8]) {
    static SIGNED: LazyLock<[(PrivateKey, Vec<u8>); 3]> = LazyLock::new(|| {
        [&HAETAE_2, &HAETAE_3, &HAETAE_5].map(fixed_key).map(|key| {
            let signature = key.sign(b"fuzz", b"", &mut repeatable_random()).unwrap();
            (key, signature)
        })
    });
    let Some((mode, changes)) = data.split_first() else { return };
    let (key, good) = &SIGNED[usize::from(mode % 3)];
    let mut signature = good.clone();
    signature.iter_mut().rev().zip(changes).for_each(|(byte, change)| *byte ^= change);
    let verdict = key.public_key().verify(b"fuzz", b"", &signature);
    assert_eq!(verdict.is_ok(), signature == *good);
    let portable =
        crate::PublicKey::from_bytes(key.scheme(), Backend::PORTABLE, key.public_key().as_bytes()).unwrap();
    assert_eq!(portable.verify(b"fuzz", b"", &signature), verdict);
}

/// A stamp that parses must encode back to itself. Read as a short signed stream, however its bytes arrive,
/// the input gives out data only if it verifies, and then it is that data with a stamped signature around it.
pub fn stamp(data: &[u8]) {
    let text = Stamp::claimed_in(data).map(|stamp| stamp.encode()).unwrap_or_default();
    assert!(data.starts_with(&text));
    let read = |piece| {
        let mut released = Vec::new();
        let outcome = StreamVerifier::new(&mut released, b"", |_| true).read_all(Trickle(data, piece));
        (outcome.map_err(|error| error.to_string()), released)
    };
    let (outcome, released) = read(usize::MAX);
    assert_eq!(read(7), (outcome.clone(), released.clone()));
    let detached = StampedSignature::from_bytes(&[&text, &data[text.len() + released.len()..]].concat());
    match outcome {
        Ok(stamp) => assert!(detached.unwrap().verify(stamp.key(), &released[..], b"").is_ok()),
        Err(_) => assert!(released.is_empty()),
    }
}
