//! Whole sealed files, through streams that split their data in every way.

use std::io::{self, IoSlice, Read};
use std::sync::Mutex;

use super::header::{Header, encode, encode_covered};
use super::payload::{CHUNK_LEN, NONCE_LEN, SEALED_LEN};
use super::*;
use crate::kernels::testing::Inputs;
use crate::schemes::{self, X_WING};
use crate::{Backend, PrivateKey, SystemRandom};

const PASSPHRASE: Passphrase<'static> = Passphrase::new(b"sesame").with_work_factor(2);

/// Delivers its bytes in pieces of random size.
struct Pieces<'a>(&'a [u8], Inputs, i64);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1.within(1..=self.2) as usize);
        self.0.read(&mut buffer[..length])
    }
}

fn data(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Inputs::new(length as u64).fill(&mut bytes);
    bytes
}

fn seal(recipients: &[impl Recipient], mut input: impl Read + Send, encoding: Encoding) -> Vec<u8> {
    let mut sealed = Vec::new();
    Sealer::new(recipients).unwrap().seal(&mut input, &mut sealed, encoding).unwrap();
    sealed
}

/// The plaintext released, and how the run ended.
fn open(identity: impl Identity, input: impl Read + Send) -> (Vec<u8>, Result<(), Error>) {
    let mut plaintext = Vec::new();
    let outcome = SealedFile::read(input).and_then(|file| {
        let key = file.unlock(&identity)?.expect("the identity is a recipient");
        file.open(&key, &mut plaintext)
    });
    (plaintext, outcome)
}

fn payload_start(sealed: &[u8]) -> usize {
    SealedFile::read(sealed).unwrap().header_len() + NONCE_LEN
}

#[test]
fn any_split_of_a_stream_round_trips_at_every_boundary() {
    let around = |chunks: usize| [chunks * CHUNK_LEN - 1, chunks * CHUNK_LEN, chunks * CHUNK_LEN + 1];
    for length in [0, 1, 47, 48].into_iter().chain([1, 2, 4, 5, 21].into_iter().flat_map(around)) {
        let plaintext = data(length);
        for (encoding, largest) in
            [(Encoding::Binary, 1 << 20), (Encoding::Binary, 999), (Encoding::Armored, 70_000)]
        {
            let sealed = seal(&[PASSPHRASE], Pieces(&plaintext, Inputs::new(1), largest), encoding);
            let (opened, outcome) = open(PASSPHRASE, Pieces(&sealed, Inputs::new(2), largest));
            outcome.unwrap();
            assert!(opened == plaintext, "{length} bytes, {encoding:?}");
            for file_len in [None, Some(sealed.len() as u64)] {
                let file = SealedFile::read(sealed.as_slice()).unwrap();
                assert_eq!(file.plaintext_len(file_len).unwrap(), Some(length as u64));
            }
        }
    }
}

#[test]
fn short_and_interrupted_writes_lose_nothing() {
    struct Reluctant(Vec<u8>, Inputs);
    impl Write for Reluctant {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.write_vectored(&[IoSlice::new(bytes)])
        }
        fn write_vectored(&mut self, pieces: &[IoSlice<'_>]) -> io::Result<usize> {
            let (start, limit) = (self.0.len(), self.1.within(0..=24) as usize);
            if limit == 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.0.extend(pieces.iter().flat_map(|piece| piece.iter()).take(limit));
            Ok(self.0.len() - start)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    for length in [0, 5 * CHUNK_LEN + 1] {
        let (plaintext, mut sealed) = (data(length), Reluctant(Vec::new(), Inputs::new(3)));
        let sealer = Sealer::new([PASSPHRASE]).unwrap();
        sealer.seal(plaintext.as_slice(), &mut sealed, Encoding::Binary).unwrap();
        let (opened, outcome) = open(PASSPHRASE, sealed.0.as_slice());
        outcome.unwrap();
        assert!(opened == plaintext, "{length} bytes");
    }
}

#[test]
fn every_kem_opens_a_file_sealed_to_all_of_them() {
    let generate = |scheme| PrivateKey::generate(scheme, Backend::detect(), &mut SystemRandom).unwrap();
    let keys: Vec<_> = schemes::all().filter(|scheme| scheme.receives_files()).map(generate).collect();
    // Each key meets another's stanza of its own kind before its own.
    let others = Vec::from_iter(keys.iter().map(|key| generate(key.scheme())));
    let recipients = Vec::from_iter(others.iter().chain(&keys).map(PrivateKey::public_key));
    let sealed = seal(&recipients, &b"hello"[..], Encoding::Binary);
    let file = SealedFile::read(sealed.as_slice()).unwrap();
    for key in &keys {
        assert_eq!(open(key, sealed.as_slice()).0, b"hello");
        assert!(file.unlock(&generate(key.scheme())).unwrap().is_none());
    }
}

#[test]
fn damage_is_named_and_only_the_chunks_before_it_are_released() {
    let plaintext = data(20 * CHUNK_LEN + 10_000);
    let sealed = seal(&[PASSPHRASE], plaintext.as_slice(), Encoding::Binary);
    let chunk = |number: usize| payload_start(&sealed) + number * SEALED_LEN;
    let flipped = |at: usize| [&sealed[..at], &[!sealed[at]], &sealed[at + 1..]].concat();
    let as_text = String::from_utf8_lossy(&sealed[chunk(0)..]).into_owned();
    for (file, expected, good_chunks) in [
        (sealed[..chunk(0)].to_vec(), Damage::Cut, 0),
        (sealed[..chunk(13)].to_vec(), Damage::Cut, 13),
        (sealed[..chunk(13) + 5].to_vec(), Damage::Cut, 13),
        (sealed[..chunk(13) + 500].to_vec(), Damage::CutOrAltered, 13),
        (flipped(chunk(9) + 7), Damage::Altered, 9),
        (flipped(sealed.len() - 1), Damage::CutOrAltered, 20),
        ([&sealed[..], b"\n"].concat(), Damage::Extended, 20),
        ([&sealed[..], &[0; 100_000]].concat(), Damage::Extended, 20),
        ([&sealed[..chunk(3)], &sealed[chunk(4)..]].concat(), Damage::Altered, 3),
        ([&sealed[..chunk(0)], as_text.as_bytes()].concat(), Damage::DecodedAsText, 0),
    ] {
        let (released, outcome) = open(PASSPHRASE, file.as_slice());
        let Err(Error::Payload { damage, after }) = outcome else { panic!("{outcome:?}") };
        assert_eq!((damage, after), (expected, (good_chunks * CHUNK_LEN) as u64));
        assert!(released == plaintext[..good_chunks * CHUNK_LEN]);
    }
}

#[test]
fn a_text_conversion_is_named() {
    let sealed = seal(&[PASSPHRASE], &b""[..], Encoding::Binary);
    let armored = seal(&[PASSPHRASE], &b""[..], Encoding::Armored);
    let utf16 =
        |bytes: &[u8]| [0xff, 0xfe].into_iter().chain(bytes.iter().flat_map(|&byte| [byte, 0])).collect();
    let crlf =
        sealed.iter().flat_map(|&byte| if byte == b'\n' { vec![b'\r', byte] } else { vec![byte] }).collect();
    for (file, word) in [
        (crlf, "line ends"),
        (utf16(&sealed), "UTF-16"),
        (utf16(&armored), "UTF-16"),
        ([b"\xef\xbb\xbf", &armored[..]].concat(), "order mark"),
    ] {
        let outcome = open(PASSPHRASE, file.as_slice()).1;
        assert!(matches!(outcome, Err(Error::Mangled(how)) if how.contains(word)), "{outcome:?}");
    }
}

#[test]
fn no_prefix_of_a_file_opens() {
    for (encoding, optional_tail) in [(Encoding::Binary, 0), (Encoding::Armored, 1)] {
        let sealed = seal(&[PASSPHRASE], &b"hello"[..], encoding);
        for length in 0..sealed.len() - optional_tail {
            assert!(open(PASSPHRASE, &sealed[..length]).1.is_err_and(|error| error.is_bad_file()));
        }
    }
}

#[test]
fn a_failed_input_leaves_no_final_chunk() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::InvalidData.into())
        }
    }
    let (plaintext, mut sealed) = (data(3 * CHUNK_LEN + 5), Vec::new());
    let sealer = Sealer::new([PASSPHRASE]).unwrap();
    let outcome = sealer.seal(plaintext.as_slice().chain(Broken), &mut sealed, Encoding::Binary);
    assert!(matches!(outcome, Err(Error::Read(_))));
    assert!(matches!(open(PASSPHRASE, sealed.as_slice()).1, Err(Error::Payload { damage: Damage::Cut, .. })));
}

#[test]
fn resealing_keeps_the_data_and_never_completes_a_cut_file() {
    let key = PrivateKey::generate(&X_WING, Backend::detect(), &mut SystemRandom).unwrap();
    let reseal = |old: &[u8]| {
        let (file, mut new) = (SealedFile::read(old).unwrap(), Vec::new());
        let sealer = Sealer::new([key.public_key()]).unwrap();
        let file_key = file.unlock(&PASSPHRASE).unwrap().unwrap();
        (file.reseal(&file_key, sealer, &mut new).is_ok(), new)
    };
    let plaintext = data(12 * CHUNK_LEN);
    for encoding in [Encoding::Binary, Encoding::Armored] {
        let (succeeded, new) = reseal(&seal(&[PASSPHRASE], plaintext.as_slice(), encoding));
        assert!(succeeded && open(&key, new.as_slice()).0 == plaintext);
        assert_eq!(SealedFile::read(new.as_slice()).unwrap().encoding(), encoding);
    }
    let sealed = seal(&[PASSPHRASE], plaintext.as_slice(), Encoding::Binary);
    let (succeeded, new) = reseal(&sealed[..sealed.len() - SEALED_LEN]);
    assert!(!succeeded && open(&key, new.as_slice()).1.is_err());
}

#[test]
fn a_slow_input_flows_chunk_by_chunk() {
    /// Gives the next chunk only once the one before it has been written.
    struct Lockstep<'a>(&'a [u8], usize, &'a (Mutex<usize>, std::sync::Condvar));
    impl Read for Lockstep<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let due = self.1 / SEALED_LEN * CHUNK_LEN;
            let patience = std::time::Duration::from_secs(120);
            let (_written, wait) =
                self.2.1.wait_timeout_while(self.2.0.lock().unwrap(), patience, |n| *n < due).unwrap();
            assert!(!wait.timed_out(), "a chunk was held back");
            let length = self.0.read(&mut buffer[..SEALED_LEN - self.1 % SEALED_LEN])?;
            self.1 += length;
            Ok(length)
        }
    }
    struct Counter<'a>(&'a (Mutex<usize>, std::sync::Condvar));
    impl Write for Counter<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            *self.0.0.lock().unwrap() += bytes.len();
            self.0.1.notify_all();
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let sealed = seal(&[PASSPHRASE], data(9 * CHUNK_LEN + 1).as_slice(), Encoding::Binary);
    let (preamble, chunks) = sealed.split_at(payload_start(&sealed));
    let written = Default::default();
    let file = SealedFile::read(preamble.chain(Lockstep(chunks, 0, &written))).unwrap();
    let key = file.unlock(&PASSPHRASE).unwrap().unwrap();
    file.open(&key, Counter(&written)).unwrap();
    assert_eq!(*written.0.lock().unwrap(), 9 * CHUNK_LEN + 1);
}

#[test]
fn a_header_that_parses_encodes_back_to_itself() {
    let (mut inputs, key) = (Inputs::new(3), FileKey::generate(&mut SystemRandom).unwrap());
    let mut parsed = 0;
    for _ in 0..3000 {
        let stanza = |length| Stanza { line: "a bc d".into(), body: data(length as usize) };
        let mut text = encode(&[stanza(inputs.within(0..=100)), stanza(48)], &key).unwrap();
        let at = inputs.within(0..=text.len() as i64 - 1) as usize;
        text[at] = b"A/= \n\r->\x80"[inputs.within(0..=8) as usize];
        if let Ok(header) = Header::read(&mut text.as_slice()) {
            assert_eq!(encode_covered(&header.stanzas), header.covered());
            parsed += 1;
        }
    }
    assert!((300..2000).contains(&parsed), "{parsed}");
}

#[test]
fn the_limits_are_the_same_for_writing_and_reading() {
    let key = FileKey::generate(&mut SystemRandom).unwrap();
    let stanzas =
        |count, length| Vec::from_iter((0..count).map(|_| Stanza { line: "x".repeat(length), body: vec![] }));
    // The version line, the stanza's frame and the MAC line take 75 bytes.
    for (count, length, fits) in
        [(1024, 1, true), (1025, 1, false), (1, (2 << 20) - 75, true), (1, (2 << 20) - 74, false)]
    {
        let stanzas = stanzas(count, length);
        let text = [encode_covered(&stanzas), format!(" {}\n", "A".repeat(43)).into_bytes()].concat();
        for outcome in [encode(&stanzas, &key).map(drop), Header::read(&mut text.as_slice()).map(drop)] {
            assert!(
                if fits { outcome.is_ok() } else { matches!(outcome, Err(Error::Limit(_))) },
                "{count} of {length}"
            );
        }
    }
}

fn fresh_key() -> PrivateKey {
    PrivateKey::generate(&schemes::SMAUG_128, Backend::detect(), &mut SystemRandom).unwrap()
}

#[test]
fn only_sound_kems_receive_files_and_a_passphrase_stands_alone() {
    for scheme in [&schemes::SMAUG_R1_128, &schemes::HAETAE_2] {
        let key = PrivateKey::generate(scheme, Backend::detect(), &mut SystemRandom).unwrap();
        assert!(
            matches!(Sealer::new([key.public_key()]), Err(Error::UnfitRecipient(found)) if found == scheme)
        );
    }
    let key = fresh_key();
    let alone = || Sealer::new([PASSPHRASE]).unwrap();
    for refused in [
        Sealer::new([&PASSPHRASE as &dyn Recipient, key.public_key()]),
        Sealer::new([PASSPHRASE; 0]),
        Sealer::new([PASSPHRASE.with_work_factor(0)]),
        alone().marked_as_signed(),
        alone().with_roster([key.public_key().fingerprint()]),
        Sealer::new([key.public_key()]).unwrap().with_roster([]),
    ] {
        assert!(matches!(refused, Err(Error::Limit(_))), "{refused:?}");
    }
}

#[test]
fn a_recipient_from_outside_the_crate_mixes_with_keys() {
    struct InTheClear;
    impl Recipient for InTheClear {
        fn wrap_file_key(&self, key: &FileKey, _: &mut dyn crate::Random) -> Result<Vec<Stanza>, Error> {
            Ok(vec![Stanza::new("clear", &["a", "b"], key.as_secret_bytes().to_vec())?])
        }
    }
    impl Identity for InTheClear {
        fn unwrap_file_key(&self, stanza: &Stanza) -> Result<Option<FileKey>, Error> {
            let ours = stanza.kind() == "clear" && stanza.arguments().eq(["a", "b"]);
            Ok(ours.then(|| FileKey::from_bytes(stanza.body().try_into().unwrap())))
        }
    }
    let key = fresh_key();
    let sealed = seal(&[key.public_key() as &dyn Recipient, &InTheClear], &b"hello"[..], Encoding::Binary);
    assert_eq!(open(InTheClear, sealed.as_slice()).0, b"hello");
    assert_eq!(open(&key, sealed.as_slice()).0, b"hello");
    assert!(matches!(super::open([fresh_key()], sealed.as_slice(), io::sink()), Err(Error::NoMatch)));
    for word in ["", "two words", "line\nend", "é"] {
        assert!(Stanza::new(word, &[], vec![]).is_err() && Stanza::new("x", &[word], vec![]).is_err());
    }
}

#[test]
fn a_roster_has_the_documented_bytes_and_no_damaged_one_is_read() {
    use crate::formats::Fingerprint;

    let key = FileKey::from_bytes(&std::array::from_fn(|index| index as u8));
    let members = [[2; 32], [1; 32]].map(Fingerprint::from_bytes).into();
    let good = roster::encode(&members, &key);
    // From OpenSSL's HKDF and ChaCha20-Poly1305.
    assert_eq!(hex::encode(&good.body[64..]), "d9b45651ef2db6632ff90a31cda2bde2");
    assert_eq!(roster::find(std::slice::from_ref(&good), &key).unwrap(), Some(members));

    let with_body = |body: Vec<u8>| vec![Stanza { body, ..good.clone() }];
    let authentic = |plaintext: &[u8]| {
        primitives::Aead::new(&key.derive(b"", b"pqtool/v1/roster")).sealed(primitives::ZERO_NONCE, plaintext)
    };
    let mut damaged = vec![
        vec![good.clone(), good.clone()],
        vec![Stanza { line: "pqtool-roster x".into(), ..good.clone() }],
        with_body(authentic(&[])),
        with_body(authentic(&[1; 33])),
    ];
    for at in 0..good.body.len() {
        damaged.push(with_body(good.body[..at].to_vec()));
        damaged.push(with_body([&good.body[..at], &[!good.body[at]], &good.body[at + 1..]].concat()));
    }
    assert!(damaged.iter().all(|stanzas| roster::find(stanzas, &key).is_err()));
}

#[test]
fn a_failure_ends_the_wait_for_an_idle_input() {
    /// Nothing ever arrives. It tells when it is waited for, and gives up after a minute.
    struct Idle(std::sync::mpsc::Sender<()>, std::time::Instant);
    impl Read for Idle {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            assert!(self.1.elapsed().as_secs() < 60, "the run is still waiting");
            let _ = self.0.send(());
            std::thread::sleep(std::time::Duration::from_millis(1));
            Err(io::ErrorKind::Interrupted.into())
        }
    }
    /// Fails past its room, once another worker (if there is one) waits for the input.
    struct Full(usize, std::sync::mpsc::Receiver<()>);
    impl Write for Full {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.checked_sub(bytes.len()).ok_or_else(|| {
                let _ = self.1.recv_timeout(std::time::Duration::from_secs(1));
                io::ErrorKind::StorageFull
            })?;
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let streams = || {
        let (waiting, waited_for) = std::sync::mpsc::channel();
        (Idle(waiting, std::time::Instant::now()), Full(9 * CHUNK_LEN + CHUNK_LEN / 2, waited_for))
    };
    let (plaintext, (idle, full)) = (data(10 * CHUNK_LEN + 1), streams());
    assert!(matches!(
        super::seal([PASSPHRASE], plaintext.as_slice().chain(idle), full),
        Err(Error::Write(_))
    ));
    let (sealed, (idle, full)) = (seal(&[PASSPHRASE], plaintext.as_slice(), Encoding::Binary), streams());
    assert!(matches!(super::open([PASSPHRASE], sealed.as_slice().chain(idle), full), Err(Error::Write(_))));
}
