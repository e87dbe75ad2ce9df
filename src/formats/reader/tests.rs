use base64ct::{Base64, Encoding};

use super::*;
use crate::Scheme;
use crate::formats::writer::hex_line;
use crate::formats::{Artifact, ArtifactKind};
use crate::kernels::keccak::{Function, Sponge};
use crate::schemes::{CSIDH_512, ML_DSA_44, SABER, SMAUG_128, SMAUG_R1_128, X_WING};

fn random(seed: u8) -> Sponge {
    let mut sponge = Sponge::new(Backend::detect(), Function::Shake256);
    sponge.absorb(&[seed]);
    sponge
}

fn key(scheme: &'static Scheme, seed: u8) -> PrivateKey {
    PrivateKey::generate(scheme, Backend::detect(), &mut random(seed)).unwrap()
}

fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8(bytes.as_ref().to_vec()).unwrap()
}

fn pem_of(item: &Item) -> String {
    match item {
        Item::Public { key, .. } => key.to_pem(),
        Item::Private(key) => text(key.to_pem()),
        Item::Artifact(artifact) => artifact.to_pem(),
        other => panic!("{}", other.noun()),
    }
}

fn der_of(item: &Item) -> Vec<u8> {
    match item {
        Item::Private(key) => key.to_der().unwrap().to_vec(),
        other => other.public_key().unwrap().to_der().unwrap(),
    }
}

/// Each item of a file as pqtool would write it.
fn cleaned(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, Error> {
    Ok(read(bytes.as_ref())?.iter().map(pem_of).collect())
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

fn wrapped(text: &str, width: usize) -> String {
    let is_key = |line: &&str| !line.starts_with("# ") && !line.starts_with("-----");
    let key: Vec<char> = text.lines().filter(is_key).flat_map(str::chars).collect();
    let head = text.lines().take_while(|line| !is_key(line)).map(String::from);
    let foot = text.lines().filter(|line| line.starts_with("-----END")).map(String::from);
    head.chain(key.chunks(width).map(String::from_iter)).chain(foot).map(|line| line + "\n").collect()
}

/// One file as people, editors and other programs save or paste it.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let in_utf8 = [
        crlf.clone(),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', " \t\n\n"),
        format!("\u{feff}{crlf}\x1a"),
        format!("secrets:\n  key: |\n{}", prefixed("    ", text)),
        prefixed("\u{a0}\u{a0}", text),
        format!("On Monday, Zoë wrote about age1 keys, see #4:\n{}\n-- \nBye", prefixed("> ", text)),
        prefixed(">> > ", text),
        text.replace('\n', " "),
        text.replace('\n', ""),
        text.replace('\n', "\\n"),
        text.replace('\n', "\\r\\n"),
        format!("KEY=\"{}\"\n", text.replace('\n', " ")),
        format!("{{\"key\": \"{}\"}}", text.replace('\n', "\\n").replace('/', "\\/")),
        format!("\n\n# a comment\n```\n{text}```\n"),
        text.trim_end().into(),
        wrapped(text, 76),
        wrapped(text, 31),
        prefixed("> ", &wrapped(text, 70)),
        wrapped(text, usize::MAX),
        format!("{text}{}", "\0".repeat(300)),
        Base64::encode_string(text.as_bytes()),
        wrapped(&Base64::encode_string(crlf.as_bytes()), 76),
    ];
    let marked = format!("\u{feff}é\r\n{crlf}");
    let in_utf16 =
        [(&marked, u16::to_le_bytes as fn(_) -> _), (&marked, u16::to_be_bytes), (&crlf, u16::to_le_bytes)];
    in_utf8
        .map(String::into_bytes)
        .into_iter()
        .chain(in_utf16.map(|(text, order)| utf16(text, order)))
        .collect()
}

fn samples() -> Vec<String> {
    let keys = [&X_WING, &SABER, &ML_DSA_44, &SMAUG_R1_128].map(|scheme| key(scheme, 0));
    let ciphertext = Artifact::new(ArtifactKind::Ciphertext, keys[1].public_key(), vec![0xfb; 1088]);
    let signature = Artifact::new(ArtifactKind::Signature, keys[2].public_key(), vec![0x9e; 2420]);
    let halves = keys.iter().flat_map(|key| [text(key.to_pem()), key.public_key().to_pem()]);
    halves.chain([ciphertext.to_pem(), signature.to_pem()]).map(text).collect()
}

#[test]
fn every_saved_or_pasted_form_gives_the_clean_file() {
    let (key, for_plugin) = (key(&X_WING, 0), key(&SMAUG_128, 0));
    let (identity, recipient) = (text(key.to_age().unwrap()), text(key.public_key().to_age().unwrap()));
    let by_age_keygen = format!("# created: 2030-01-01T00:00:00Z\n# public key: {recipient}{identity}");
    let age_forms = [
        (identity, text(key.to_pem())),
        (recipient, key.public_key().to_pem()),
        (by_age_keygen, text(key.to_pem())),
        (text(for_plugin.to_age().unwrap()), text(for_plugin.to_pem())),
        (for_plugin.public_key().to_age().unwrap(), for_plugin.public_key().to_pem()),
    ];
    let pem_forms = samples().into_iter().map(|pem| (pem.clone(), pem));
    for (file, clean) in pem_forms.chain(age_forms.map(|(file, clean)| (file, text(clean)))) {
        for form in &forms(&file) {
            assert_eq!(cleaned(form), Ok(vec![clean.clone()]), "{:.200}", String::from_utf8_lossy(form));
        }
    }
}

#[test]
fn hex_is_read_as_it_is_saved_and_before_bare_bytes() {
    let hex = text(hex_line(&[0xab; 32]));
    for form in [
        hex.clone().into_bytes(),
        utf16(&format!("\u{feff}{hex}"), u16::to_le_bytes),
        prefixed("> ", &wrapped(&hex, 7)).into(),
    ] {
        assert_eq!(read(&form).err(), Some(Error::Unlabelled));
        assert_eq!(*bare_readings(&form)[0], [0xab; 32]);
    }
    // These 64 characters are also as long as a raw public key.
    assert!(matches!(bare_key(hex.trim().as_bytes(), &CSIDH_512), Some(Ok(Item::Private(_)))));
}

#[test]
fn a_commented_out_key_is_no_key() {
    let (old, new) = (key(&X_WING, 1), text(key(&SMAUG_128, 2).public_key().to_pem()));
    let pem = text(old.public_key().to_pem());
    let (hints, block) = pem.split_at(pem.find("-----").unwrap());
    let without_hints = &new[new.find("-----").unwrap()..];
    for commented in [
        prefixed("#", &pem),
        prefixed("  # ", &pem),
        format!("{hints}{}", prefixed("# ", block)),
        prefixed("# ", &pem).replace('\n', " ") + "\n",
        format!("#{}\n", pem.replace('\n', "\\n")),
        format!("# {}\n", block.replace('\n', " ")),
        prefixed("# ", &text(old.public_key().to_age().unwrap())),
        prefixed("# public key: ", &text(old.public_key().to_age().unwrap())),
    ] {
        assert!(cleaned(&commented).is_err(), "{commented:.200}");
        assert!(cleaned(prefixed("> ", &commented)).is_err());
        assert_eq!(cleaned(commented + without_hints), Ok(vec![new.clone()]));
    }
    // A whole key behind its own hints is as likely to be meant as not.
    assert_eq!(
        cleaned(format!("{}\n{without_hints}", pem.replace('\n', " "))),
        Err(Error::PastedInList { line: 1 })
    );
}

#[test]
fn a_list_allows_only_keys_comments_and_blank_lines() {
    let [a, b] = [1, 2].map(|seed| text(key(&SMAUG_128, seed).public_key().to_pem()));
    let line = a.lines().count() + 1;
    assert_eq!(
        cleaned(format!("{a}\n# key: Bob's\n# scheme: as agreed\n\u{feff}{b}")),
        Ok(vec![a.clone(), b.clone()])
    );
    assert_eq!(cleaned(format!("{a}Bob\n{b}")), Err(Error::StrayText { line }));
    assert_eq!(cleaned(format!("{a}{}", prefixed("> ", &b))), Err(Error::StrayText { line }));
    assert_eq!(cleaned(format!("{a}age1pq1{}\n", "q".repeat(500))), Err(Error::BadChecksum { line }));
    assert_eq!(cleaned(format!("{a}ssh-ed25519 AAAAC3\n")), Err(Error::Foreign("an SSH key")));
    let half_commented = b.replace("-----BEGIN", "#-----BEGIN");
    assert_eq!(cleaned(format!("{a}{half_commented}")), Err(Error::KeyLike { line: line + 3 }));
    assert_eq!(cleaned(format!("{}\n{b}", &a[..300])), Err(Error::NoEnd { line: 3 }));
}

/// A key in every text form, and in those that say less.
fn all_forms(key: &PrivateKey, private: bool) -> Vec<Vec<u8>> {
    let public = key.public_key();
    let (pem, age, der, raw) = match private {
        true => (
            text(key.to_pem()),
            text(key.to_age().unwrap()),
            key.to_der().unwrap().to_vec(),
            key.as_secret_bytes(),
        ),
        false => (public.to_pem(), public.to_age().unwrap(), public.to_der().unwrap(), public.as_bytes()),
    };
    let others = [hex_line(raw).to_vec(), Base64::encode_string(&der).into_bytes(), der];
    [&pem, &pem[pem.find("-----").unwrap()..], &age].into_iter().flat_map(forms).chain(others).collect()
}

#[test]
fn no_join_of_keys_in_any_forms_loses_one_without_an_error() {
    let keys = [key(&SMAUG_128, 1), key(&X_WING, 2), key(&SABER, 3)];
    let (mut random, mut whole) = (random(11), 0);
    for private in [false, true] {
        let forms = keys.each_ref().map(|key| all_forms(key, private));
        for _ in 0..4000 {
            let mut draws = [0; 5];
            random.squeeze(&mut draws);
            let count = 2 + usize::from(draws[3] & 1);
            let chosen = (0..count).map(|index| (index + usize::from(draws[4])) % 3);
            let parts =
                chosen.map(|index| forms[index][usize::from(draws[index]) % forms[index].len()].as_slice());
            let list = Vec::from_iter(parts).join(&b"\n"[..usize::from(draws[3] >> 1 & 1)]);
            if let Ok(items) = read(&list) {
                assert_eq!(items.len(), count, "{draws:?} {:?}", String::from_utf8_lossy(&list));
                whole += 1;
            }
        }
    }
    assert!(whole > 500, "{whole}");
}

#[test]
fn the_guard_knows_every_private_key_that_is_read_and_no_public_one() {
    for key in [key(&SMAUG_128, 1), key(&X_WING, 2)] {
        for form in all_forms(&key, true).iter().filter(|form| read(form).is_ok()) {
            assert!(holds_private_key(form), "{:.200}", String::from_utf8_lossy(form));
        }
        assert!(!all_forms(&key, false).iter().any(|form| holds_private_key(form)));
        let archive = [b"alice.key\0\0\0\0", key.to_pem().as_slice(), &[0; 9]].concat();
        assert!(!holds_private_key(&archive));
    }
}

#[test]
fn words_beside_a_key_are_kept_and_what_may_be_a_key_is_refused() {
    let pem = key(&SMAUG_128, 1).public_key().to_pem();
    let (line, fingerprint) = (pem.lines().count() + 1, key(&X_WING, 1).public_key().fingerprint());
    let words = format!("It replaces {fingerprint}, cc @bob\nhttps://example.org/{}", "a1".repeat(40));
    let contents = scan(format!("# Alice's\n{pem}{words}").as_bytes()).unwrap();
    assert_eq!(text(contents.remarks()), format!("# Alice's\n{}", prefixed("## ", &words)));
    assert_eq!((contents.commented_out_key(), contents.missing_key()), (None, None));
    for piece in [pem.lines().nth(4).unwrap(), &pem.lines().nth(4).unwrap()[..30], &"0f".repeat(32)] {
        assert_eq!(cleaned(format!("{pem}{piece}\n")), Err(Error::KeyLike { line }));
    }
    for name in ["@bob", "  - @bob", "@bob # operations"] {
        assert_eq!(cleaned(format!("{pem}{name}\n")), Err(Error::NameBesideKey { line }));
    }
    assert_eq!(scan(format!("{pem}# key: {fingerprint}").as_bytes()).unwrap().missing_key(), Some(line));
}

#[test]
fn names_and_the_empty_identity_are_blocks() {
    let names = scan("\u{feff}# team\r\n@alice\r\n\r\n @b--2.x # on call\r\n".as_bytes()).unwrap();
    let found = Vec::from_iter(names.blocks().iter().map(|block| (block.line(), block.name().unwrap())));
    assert_eq!(found, [(2, "alice"), (4, "b--2.x")]);
    assert_eq!(scan(b"@alice\nbob\n").err(), Some(Error::StrayText { line: 2 }));
    let empty = crate::formats::bech32::AgeKey::PluginPrivate.encode(&[]);
    assert_eq!(scan(&empty).unwrap().blocks()[0].kind(), BlockKind::Keyring);
}

#[test]
fn hints_refuse_and_only_a_whole_fingerprint_vouches() {
    let [a, b] = [1, 2].map(|seed| text(key(&SMAUG_128, seed).public_key().to_pem()));
    let [hint_a, hint_b] = [&a, &b].map(|pem| pem.lines().nth(1).unwrap());
    let vouched = |pem: String| {
        read(pem.as_bytes()).map(|items| matches!(items[..], [Item::Public { vouched: true, .. }]))
    };
    assert_eq!(vouched(a.clone()), Ok(true));
    assert_eq!(vouched(a.replace(hint_a, "")), Ok(false));
    assert_eq!(vouched(a.replace(hint_a, &wrapped(&hint_a[2..], 30).replace("key:", "# key:"))), Ok(false));
    assert!(matches!(vouched(a.replace(hint_a, hint_b)), Err(Error::KeyHint { .. })));
    assert!(matches!(vouched(a.replace("smaug-128", "saber")), Err(Error::SchemeHint { .. })));
    assert_eq!(vouched(a.replace("PUBLIC KEY", "PRIVATE KEY")), Err(Error::WrongLabel));
}

#[test]
fn pkcs8_may_have_version_1_attributes_and_the_right_public_key() {
    let (ours, other) = (key(&X_WING, 1), key(&X_WING, 2));
    let der = ours.to_der().unwrap();
    let extended = |version: u8, extra: &[&[u8]]| {
        let body = [&[2, 1, version], &der[5..], &extra.concat()].concat();
        let length = if body.len() < 128 {
            vec![body.len() as u8]
        } else {
            vec![0x82, (body.len() >> 8) as u8, body.len() as u8]
        };
        cleaned([&[0x30], &length[..], &body].concat())
    };
    let (attributes, public): (&[u8], &[u8]) = (b"\xa0\x02\x30\x00", b"\x81\x82\x04\xc1\x00");
    for (version, extra) in
        [(0, &[attributes][..]), (1, &[]), (1, &[attributes, public, ours.public_key().as_bytes()])]
    {
        assert_eq!(extended(version, extra), Ok(vec![text(ours.to_pem())]));
    }
    assert!(matches!(extended(1, &[public, other.public_key().as_bytes()]), Err(Error::Inconsistent(_))));
    assert!(matches!(extended(2, &[]), Err(Error::MalformedDer(_))));
}

#[test]
fn no_cut_file_is_read() {
    let key = key(&X_WING, 0);
    for file in [key.to_pem(), key.to_der().unwrap(), key.to_age().unwrap()] {
        let whole = file.strip_suffix(b"\n").unwrap_or(&file);
        (0..whole.len()).for_each(|length| assert!(cleaned(&whole[..length]).is_err(), "{length} bytes"));
    }
}

/// Changes a few bytes near either end of `file`, where its structure is.
fn mutated(file: &[u8], random: &mut Sponge) -> Vec<u8> {
    let (mut file, mut draws) = (file.to_vec(), [0; 9]);
    random.squeeze(&mut draws);
    for &[how, place, byte] in &draws.as_chunks().0[..1 + usize::from(draws[0] >> 6) % 3] {
        let distance = usize::from(place >> (how >> 3 & 3)) % file.len();
        let place = if how & 4 == 0 { distance } else { file.len() - 1 - distance };
        match how & 3 {
            0 => file[place] ^= 1 << (byte & 7),
            1 => file[place] = byte,
            2 => file.insert(place, b"\n #>-=\\A"[usize::from(byte & 7)]),
            _ => _ = file.remove(place),
        }
    }
    file
}

#[test]
fn der_that_parses_encodes_back_to_itself() {
    let (mut random, mut parsed) = (random(9), 0);
    for key in [&X_WING, &SABER, &SMAUG_128, &ML_DSA_44].map(|scheme| key(scheme, 0)) {
        for der in [key.to_der().unwrap().to_vec(), key.public_key().to_der().unwrap()] {
            for file in (0..300).map(|_| mutated(&der, &mut random)) {
                let Ok(items) = read(&file) else { continue };
                let encoded = der_of(&items[0]);
                // Version 1 is read, and written as 0.
                let differences: Vec<_> =
                    encoded.iter().zip(&file).filter(|(ours, theirs)| ours != theirs).collect();
                assert!(encoded.len() == file.len() && matches!(differences[..], [] | [(0, 1)]));
                parsed += 1;
            }
        }
    }
    assert!(parsed > 100, "{parsed}");
}

#[test]
fn pem_that_parses_encodes_back_to_its_own_base64() {
    let (mut random, mut parsed) = (random(10), 0);
    for sample in samples() {
        for file in (0..200).map(|_| mutated(sample.as_bytes(), &mut random)) {
            let Ok(clean) = cleaned(&file) else { continue };
            assert_eq!(cleaned(&clean[0]), Ok(clean.clone()));
            let body =
                Base64::decode_vec(&clean[0].split("-----").nth(2).unwrap().replace('\n', "")).unwrap();
            let is_digit = |c: &char| c.is_ascii_alphanumeric() || "+/".contains(*c);
            let digits = |text: &str| String::from_iter(text.chars().filter(is_digit));
            assert!(
                digits(&String::from_utf8_lossy(&file).replace("\\n", ""))
                    .contains(&digits(&Base64::encode_string(&body)))
            );
            parsed += 1;
        }
    }
    assert!(parsed > 100, "{parsed}");
}
