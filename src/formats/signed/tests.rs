use std::io::{self, Read, Write};

use sha2::{Digest, Sha256};

use super::chain::{Chain, SCHEME_CONTEXT, SEGMENT_LEN};
use super::crew::PIECE_LEN;
use super::*;
use crate::kernels::keccak::kt256::{self, CHUNK_LEN};
use crate::kernels::keccak::{Function, Sponge, hash};
use crate::schemes::{self, HAETAE_2, ML_DSA_44, SMAUG_128};
use crate::{Backend, Kind, PrivateKey, Scheme};

const TIME: i64 = 1_800_000_000;

fn key_of(scheme: &'static Scheme) -> PrivateKey {
    PrivateKey::derive(scheme, Backend::detect(), b"signed streams").unwrap()
}

fn stamper(key: &PrivateKey) -> Stamper<'_> {
    Stamper::new(key).deterministic().time(TIME).unwrap()
}

fn data(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8).collect()
}

fn stream(stamper: Stamper<'_>, data: impl Read) -> Vec<u8> {
    let mut stream = Vec::new();
    stamper.attach(data).unwrap().read_to_end(&mut stream).unwrap();
    stream
}

fn read(stream: impl Read, context: &[u8]) -> (Result<Stamp, Error>, Vec<u8>) {
    let mut released = Vec::new();
    (StreamVerifier::new(&mut released, context, |_| true).read_all(stream), released)
}

/// Delivers at most this many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

/// The specification's table, whose signatures were made by OpenSSL.
#[test]
fn known_answers() {
    let key = PrivateKey::from_bytes(&ML_DSA_44, Backend::detect(), &Vec::from_iter(0..32)).unwrap();
    let digest = |bytes: &[u8]| hex::encode(&Sha256::digest(bytes)[..16]);
    #[rustfmt::skip]
    let rows = [
        (0, "", None, None, 1821, "1ecd72cfb6f2779303235926f1680aad", "1ecd72cfb6f2779303235926f1680aad"),
        (5, "", Some("data.bin"), None, 1836, "35d2a7609b2b5bf96f8d4834a2b1ccf7", "7c31f679ff30f1f8e69d6ddd37160670"),
        (4_194_304, "nightly", None, None, 1821, "5069cff573aa345f2fe12709dadd7e84", "39432e977d35b9d1a6446dee4b7ddffe"),
        (8_388_609, "", Some("data.bin"), Some("판 1.0"), 1853, "7da458d3df7b2bfdaeee313f6d6104ec", "e9a9c4480b567df0ce90044dc489e84b"),
    ];
    for (length, context, name, comment, stamp_len, attached, detached) in rows {
        let (data, context) = (data(length), context.as_bytes());
        let stamper = name.into_iter().try_fold(stamper(&key).context(context), Stamper::name).unwrap();
        let stamper = comment.into_iter().try_fold(stamper, Stamper::comment).unwrap();

        let stream = stream(stamper.clone(), &data[..]);
        assert_eq!(digest(&stream), attached);
        let (stamp, released) = read(&stream[..], context);
        let stamp = stamp.unwrap();
        assert!(released == data);
        assert_eq!((stamp.name(), stamp.comment(), stamp.encode().len()), (name, comment, stamp_len));
        assert_eq!((stamp.time(), stamp.time_text().as_str()), (TIME, "2027-01-15T08:00:00Z"));

        let signature = StampedSignature::from_bytes(stamper.sign(&data[..]).unwrap().as_bytes()).unwrap();
        assert_eq!(digest(signature.as_bytes()), detached);
        assert_eq!(signature.verify(key.public_key(), &data[..], context).unwrap(), &stamp);
    }
}

#[test]
fn sharing_out_pieces_gives_the_hash_of_the_whole() {
    let (backend, data) = (Backend::detect(), data(12 * PIECE_LEN));
    for edge in [1, CHUNK_LEN, 2 * CHUNK_LEN, PIECE_LEN, PIECE_LEN + CHUNK_LEN, 11 * PIECE_LEN] {
        for length in edge - 1..=edge + 1 {
            let (whole, mut first, mut last) = (kt256::hash(backend, &data[..length]), [0; 64], [0; 64]);
            hash(backend, Function::Shake256, &[b"stamp\x02ab"], &mut first);
            hash(backend, Function::Shake256, &[&first, &whole, &[1]], &mut last);
            let link = Chain::new(b"stamp", b"ab").unwrap().last_link(&mut Trickle(&data[..length], 50_001));
            assert_eq!(link.unwrap(), last, "{length} bytes");
        }
    }
}

#[test]
fn every_scheme_signs_streams_that_end_near_a_piece_however_they_arrive() {
    for scheme in schemes::all().filter(|scheme| scheme.kind() == Kind::Signature) {
        let (key, margin) = (key_of(scheme), scheme.signature_len().unwrap());
        for (length, step) in [(0, 1), (PIECE_LEN - margin, 7), (PIECE_LEN - 1, 4096), (PIECE_LEN, 1 << 20)] {
            let data = data(length);
            let stream = stream(Stamper::new(&key), Trickle(&data, step));
            let (stamp, released) = read(Trickle(&stream, step), b"");
            assert!(stamp.unwrap().key() == key.public_key() && released == data, "{scheme}, {length} bytes");

            let mut written = Vec::new();
            let mut verifier = StreamVerifier::new(&mut written, b"", |_| true);
            stream.chunks(step).for_each(|part| verifier.write_all(part).unwrap());
            assert!(verifier.finish().is_ok() && written == data, "{scheme}, {length} bytes");
        }
    }
}

#[test]
fn a_damaged_stream_releases_only_the_segments_before_the_damage() {
    let (key, data) = (key_of(&HAETAE_2), data(2 * SEGMENT_LEN + 100));
    let good = stream(stamper(&key), &data[..]);
    let other = stream(stamper(&key).time(TIME + 1).unwrap(), &data[..]);
    let (start, unit) =
        (stamp::length(&good, 0).unwrap().unwrap(), SEGMENT_LEN + HAETAE_2.signature_len().unwrap());
    let (one, two) = (start + unit, start + 2 * unit);
    let cases: [(&str, &[&[u8]], usize); 9] = [
        ("cut after the stamp", &[&good[..start]], 0),
        ("cut before a signature", &[&good[..start + SEGMENT_LEN]], 0),
        ("cut in a signature", &[&good[..one - 1]], 0),
        ("cut after a signature", &[&good[..one]], 1),
        ("extended", &[&good, &[0]], 2),
        ("reordered", &[&good[..start], &good[one..two], &good[start..one], &good[two..]], 0),
        ("a segment left out", &[&good[..one], &good[two..]], 1),
        ("spliced", &[&good[..one], &other[one..]], 1),
        ("another stamp", &[&other[..start], &good[start..]], 0),
    ];
    for (damage, parts, segments) in cases {
        let (outcome, released) = read(&parts.concat()[..], b"");
        let (Err(Error::Cut { after }) | Err(Error::Mismatch { after })) = outcome else {
            panic!("{damage}")
        };
        assert!(released == data[..segments * SEGMENT_LEN] && after == released.len() as u64, "{damage}");
    }
}

#[test]
fn a_segment_leaves_as_soon_as_its_signature_has_come() {
    let (key, data) = (key_of(&HAETAE_2), data(SEGMENT_LEN));
    let stream = stream(stamper(&key), &data[..]);
    let first = &stream[..stream.len() - HAETAE_2.signature_len().unwrap()];
    let (outcome, released) = read(first.chain(Broken), b"");
    assert!(matches!(outcome, Err(Error::Read(_))) && released == data);
}

#[test]
fn an_untrusted_signer_gets_nothing_out_even_if_writing_goes_on() {
    let key = key_of(&HAETAE_2);
    let (stream, mut released) = (stream(stamper(&key), &data(SEGMENT_LEN + 1)[..]), Vec::new());
    let mut verifier = StreamVerifier::new(&mut released, b"", |_| false);
    let refused = stream.chunks(1 << 16).chain([&[0][..]]).filter(|part| verifier.write_all(part).is_err());
    assert!(refused.count() >= 2 && verifier.has_failed());
    assert!(
        matches!(verifier.finish(), Err(Error::Untrusted(named)) if named == key.public_key().fingerprint())
    );
    assert!(released.is_empty());
}

#[test]
fn data_whose_reader_fails_is_never_signed() {
    let (key, mut stream) = (key_of(&HAETAE_2), Vec::new());
    let mut reader = stamper(&key).attach(b"half".chain(Broken)).unwrap();
    assert!(reader.read_to_end(&mut stream).is_err() && stream.ends_with(b"\n\nhalf"));
    assert!(matches!(stamper(&key).sign(b"half".chain(Broken)), Err(Error::Read(_))));
}

#[test]
fn a_signature_is_bound_to_its_key_context_and_form() {
    let (key, other) = (key_of(&HAETAE_2), key_of(&ML_DSA_44));
    let signature = stamper(&key).context(b"a").sign(&b"data"[..]).unwrap();
    let verify =
        |key: &PrivateKey, data: &[u8], context: &[u8]| signature.verify(key.public_key(), data, context);
    assert!(verify(&key, b"data", b"a").is_ok());
    assert!(matches!(verify(&other, b"data", b"a"), Err(Error::Untrusted(_))));
    assert!(matches!(verify(&key, b"data", b"b"), Err(Error::Mismatch { .. })));
    assert!(matches!(verify(&key, b"date", b"a"), Err(Error::Mismatch { .. })));
    assert!(matches!(verify(&key, b"data", &[0; 256]), Err(Error::Key(crate::Error::ContextTooLong))));
    assert!(matches!(
        stamper(&key_of(&SMAUG_128)).attach(io::empty()),
        Err(Error::Key(crate::Error::WrongKind))
    ));

    let (_, text, bare) = Stamp::split_off(signature.as_bytes()).unwrap();
    let link = Chain::new(text, b"a").unwrap().last_link(&mut &b"data"[..]).unwrap();
    assert!(key.public_key().verify(&link, SCHEME_CONTEXT, bare).is_ok());
    assert!(key.public_key().verify(&link, &SCHEME_CONTEXT[1..], bare).is_err());
    assert!(StampedSignature::from_bytes(&[text, &bare[1..]].concat()).is_err());
    assert!(StampedSignature::from_bytes(&[text, bare, b"\n"].concat()).is_err());
}

fn sample_stamp() -> String {
    let key = key_of(&HAETAE_2);
    let signature = stamper(&key).name("a.txt").unwrap().comment("hi").unwrap().sign(io::empty()).unwrap();
    String::from_utf8(signature.claimed_stamp().encode()).unwrap()
}

#[test]
fn a_stamp_has_one_spelling() {
    let (text, long, huge) = (sample_stamp(), "x".repeat(1025), "x".repeat(stamp::MAX_LEN));
    assert!(Stamp::claimed_in(text.replace(": hi", &format!(": {}", &long[1..])).as_bytes()).is_ok());
    for (old, new) in [
        ("/v1", "/v2"),
        ("\n", "\r\n"),
        ("haetae-2", "HAETAE-2"),
        ("haetae-2", "haetae-120"),
        ("haetae-2", "haetae-3"),
        ("haetae-2", "smaug-128"),
        ("=\ntime", "\ntime"),
        ("00Z", "00z"),
        ("00Z", "00.5Z"),
        ("00Z", "00+00:00"),
        ("00Z", "60Z"),
        ("2027-01-15T", "2027-01-15 "),
        ("2027-01-15", "2027-02-30"),
        ("2027-01-15", "-002027-01-15"),
        ("name: a.txt\ncomment: hi", "comment: hi\nname: a.txt"),
        ("name: a.txt", "name: a\nname: b"),
        ("name: a.txt", "name: "),
        ("name: a.txt", "size: 5"),
        ("a.txt", "a\u{85}"),
        ("a.txt", "a\tb"),
        ("a.txt", &long),
        ("a.txt", &huge),
        ("hi\n\n", "hi\n"),
    ] {
        let changed = text.replace(old, new);
        assert!(matches!(Stamp::claimed_in(changed.as_bytes()), Err(Error::Malformed(_))), "{new:.40}");
        assert!(matches!(read(changed.as_bytes(), b"").0, Err(Error::Malformed(_))), "{new:.40}");
    }
    let marked = format!("\u{feff}{text}");
    for saved in [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        assert!(read(Trickle(&saved, 1), b"").0.unwrap_err().to_string().contains("saved as text"));
    }
    assert!(matches!(read("\u{feff}pqtool".as_bytes(), b"").0, Err(Error::NotSigned)));
    assert!(matches!(read(io::repeat(0), b"").0, Err(Error::NotSigned)));
    assert!(matches!(read(io::empty(), b"").0, Err(Error::NotSigned)));
    assert!(matches!(read(b"pqtool-signed/v1\n".chain(io::repeat(b'x')), b"").0, Err(Error::Malformed(_))));
}

#[test]
fn whatever_parses_as_a_stamp_encodes_back() {
    let (text, mut random) =
        (sample_stamp().into_bytes(), Sponge::new(Backend::detect(), Function::Shake256));
    let mut parsed = 0;
    for _ in 0..3000 {
        let (mut draw, mut changed) = ([0; 3], text.clone());
        random.squeeze(&mut draw);
        // The first and the last 100 bytes, where all but the key's digits are.
        let at = (text.len() - 100 + usize::from(draw[0]) % 200) % text.len();
        match draw[1] % 3 {
            0 => changed[at] = draw[2] % 0x88,
            1 => changed.insert(at, draw[2] % 0x88),
            _ => _ = changed.remove(at),
        }
        if let Ok((stamp, text, _)) = Stamp::split_off(&changed) {
            assert_eq!(stamp.encode(), text);
            parsed += 1;
        }
    }
    assert!(parsed > 100);
}
