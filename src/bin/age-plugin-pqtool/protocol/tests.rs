use std::io::{self, ErrorKind, Read, Write};

use shake::{ExtendableOutput, Shake256, XofReader};

use super::message::{Reader, encode};
use super::*;
use pqtool::formats::age::{FileKey, Identity, Recipient, Stanza};
use pqtool::schemes::{HAETAE_2, ML_KEM_768, SMAUG_128, X_WING};
use pqtool::{Backend, PrivateKey, Scheme, SystemRandom};

type Machine = fn(&mut dyn Read, &mut dyn Write, Option<&Keyring>) -> io::Result<()>;

const EMPTY_IDENTITY: &str = "AGE-PLUGIN-PQTOOL-1VM42V5";
const FILE_KEYS: [[u8; 16]; 2] = [[1; 16], [2; 16]];

fn key(scheme: &'static Scheme, seed: u8) -> PrivateKey {
    PrivateKey::derive(scheme, Backend::detect(), &[seed]).unwrap()
}

fn message(line: &str, body: &[u8]) -> Vec<u8> {
    encode(line, body).to_vec()
}

fn add_recipient(key: &PrivateKey) -> Vec<u8> {
    message(&format!("add-recipient {}", key.public_key().to_age().unwrap().trim()), b"")
}

fn add_identity(key: &PrivateKey) -> Vec<u8> {
    message(&format!("add-identity {}", str::from_utf8(&key.to_age().unwrap()).unwrap().trim()), b"")
}

fn stanza_for(key: &PrivateKey, file: usize) -> Vec<u8> {
    let stanzas = key.public_key().wrap_file_key(&FileKey::from_bytes(&FILE_KEYS[file]), &mut SystemRandom);
    let stanza = &stanzas.unwrap()[0];
    message(
        &format!("recipient-stanza {file} {} {}", stanza.kind(), String::from_iter(stanza.arguments())),
        stanza.body(),
    )
}

fn messages_in(mut bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut reader = Reader::new(&mut bytes);
    std::iter::from_fn(|| reader.next_message().ok())
        .map(|said| (said.words().join(" "), said.body.to_vec()))
        .collect()
}

/// What the plugin says before `done` to a client that sends `commands` among grease, and accepts everything.
fn exchange(machine: Machine, commands: &[Vec<u8>]) -> Vec<(String, Vec<u8>)> {
    let grease = message("x~grease -> done", &[7; 48]);
    let input = [&grease, &commands.join(&grease[..]), &message("done", b""), &message("ok", b"").repeat(9)];
    let mut output = Vec::new();
    machine(&mut &input.map(Vec::as_slice).concat()[..], &mut output, None).unwrap();
    let mut said = messages_in(&output);
    assert_eq!(said.pop(), Some(("done".into(), Vec::new())));
    said
}

fn lines(said: &[(String, Vec<u8>)]) -> Vec<&str> {
    said.iter().map(|(line, _)| line.as_str()).collect()
}

#[test]
fn every_file_key_is_wrapped_for_every_recipient_and_identity() {
    let keys = [key(&SMAUG_128, 0), key(&X_WING, 0), key(&ML_KEM_768, 0)];
    let [first, second] = FILE_KEYS.map(|file_key| message("wrap-file-key", &file_key));
    let mut commands =
        vec![add_recipient(&keys[0]), first, add_identity(&keys[2]), add_recipient(&keys[1]), second];
    assert_eq!(exchange(wrap_file_keys, &commands).len(), 6, "a client that knows no labels gets none");

    commands.push(message("extension-labels", b""));
    let said = exchange(wrap_file_keys, &commands);
    assert_eq!((said.len(), said[0].0.as_str()), (7, "labels postquantum"));
    for (index, (line, body)) in said[1..].iter().enumerate() {
        let ["recipient-stanza", file, kind, argument] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let file_key =
            keys[index / 2].unwrap_file_key(&Stanza::new(kind, &[argument], body.clone()).unwrap());
        assert_eq!(file, (index % 2).to_string());
        assert_eq!(file_key.unwrap().unwrap().as_secret_bytes(), &FILE_KEYS[index % 2]);
    }
}

#[test]
fn one_unusable_recipient_means_errors_and_no_stanza() {
    let good = add_recipient(&key(&SMAUG_128, 0));
    let cut = [&good[..100], b"\n\n"].concat();
    let pem = key(&HAETAE_2, 0).public_key().to_der().map(hex::encode).unwrap();
    let keyring = message(&format!("add-identity {EMPTY_IDENTITY}"), b"");
    let commands = [
        good,
        cut,
        message(&format!("add-recipient {pem}"), b""),
        keyring,
        message("wrap-file-key", &[0; 16]),
    ];
    let said = exchange(wrap_file_keys, &commands);
    assert_eq!(lines(&said), ["error recipient 1", "error recipient 2", "error identity 0"]);
    assert_eq!(lines(&exchange(wrap_file_keys, &commands[4..])), ["error internal"]);
}

#[test]
fn each_file_gets_at_most_one_key_and_foreign_stanzas_are_ignored() {
    let (ours, second, theirs) = (key(&SMAUG_128, 0), key(&X_WING, 0), key(&SMAUG_128, 1));
    let commands = [
        add_identity(&ours),
        message("recipient-stanza 0 pqtool/future a b c", b"x"),
        message("recipient-stanza 0 pqtool-signed", b""),
        stanza_for(&theirs, 0),
        stanza_for(&ours, 0),
        stanza_for(&second, 0),
        add_identity(&second),
        stanza_for(&second, 1),
        message("recipient-stanza 2 X25519 abc", &[0; 32]),
    ];
    let expected = [0, 1].map(|file| (format!("file-key {file}"), FILE_KEYS[file].to_vec()));
    assert_eq!(exchange(unwrap_file_keys, &commands), expected);
    assert_eq!(exchange(unwrap_file_keys, &[add_identity(&ours), stanza_for(&theirs, 0)]), []);
}

#[test]
fn a_malformed_stanza_spoils_its_file_and_a_bad_identity_spoils_all() {
    let ours = key(&SMAUG_128, 0);
    let malformed = message("recipient-stanza 0 pqtool/saber AAAA", &[0; 32]);
    let mut commands = vec![add_identity(&ours), stanza_for(&ours, 0), malformed, stanza_for(&ours, 1)];
    assert_eq!(lines(&exchange(unwrap_file_keys, &commands)), ["error stanza 0 1", "file-key 1"]);

    let identity = add_identity(&ours);
    commands.push([&identity[..identity.len() - 3], b"\n\n"].concat());
    let said = exchange(unwrap_file_keys, &commands);
    assert_eq!(lines(&said), ["error identity 1"]);
    assert!(!said[0].1.windows(12).any(|window| identity[40..].windows(12).any(|secret| secret == window)));
}

#[test]
fn a_malformed_message_is_an_error() {
    let long_line = format!("-> x\n{}\n", "A".repeat(68));
    let common = [
        "done\n\n",
        "->done\n\n",
        "-> \n\n",
        "-> a  b\n\n",
        "-> a\r\n\r\n",
        "-> \u{e9}\n\n",
        "-> a\nA\n",
        "-> a\nAB\n",
        "-> a\nAA==\n",
        "-> a\n-> done\n\n",
        "-> done now\n\n",
        "-> add-identity\n\n",
        "-> add-identity a b\n\n",
        &long_line,
    ];
    let wrapping = ["-> wrap-file-key\nAAAA\n", "-> add-recipient a\nAAAA\n", "-> done\n\n-> grease\n\n"];
    let unwrapping = [
        "-> recipient-stanza 0\n\n",
        "-> recipient-stanza -1 x\n\n",
        "-> recipient-stanza +1 x\n\n",
        "-> recipient-stanza 99999999999999999999 x\n\n",
        "-> recipient-stanza 1 x\n\n-> recipient-stanza 0 x\n\n",
    ];
    for (machine, own) in [(wrap_file_keys as Machine, &wrapping[..]), (unwrap_file_keys, &unwrapping)] {
        for input in common.iter().chain(own) {
            let mut output = Vec::new();
            let error = machine(&mut input.as_bytes(), &mut output, None).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidData, "{input:?}");
            assert_eq!(lines(&messages_in(&output)).last(), Some(&"error internal"));
        }
        for cut in ["", "-> done", "-> done\n", "-> x\n\n"] {
            let error = machine(&mut cut.as_bytes(), &mut io::sink(), None).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::UnexpectedEof, "{cut:?}");
        }
        let endless = machine(&mut io::repeat(b'x'), &mut io::sink(), None).unwrap_err();
        assert!(endless.to_string().contains("2 MiB"));
    }
}

#[test]
fn a_client_that_refuses_a_stanza_is_an_error() {
    let commands =
        [add_recipient(&key(&SMAUG_128, 0)), message("wrap-file-key", &[0; 16]), message("done", b"")];
    let input = [commands.concat(), message("unsupported", b"")].concat();
    let error = wrap_file_keys(&mut &input[..], &mut io::sink(), None).unwrap_err();
    assert!(error.to_string().contains("refused 'recipient-stanza'"));
}

#[test]
fn messages_survive_encoding_and_whatever_parses_encodes_back() {
    let sent =
        Vec::from_iter((0..150).map(|length| (format!("command {length}"), vec![length as u8; length])));
    let bytes = Vec::from_iter(sent.iter().flat_map(|(line, body)| message(line, body)));
    // More than the reader's buffer holds at once, in many messages and in one.
    assert!(messages_in(&bytes.repeat(3)) == vec![sent; 3].concat());
    assert!(messages_in(&message("long", &[5; 40_000])) == [("long".into(), vec![5; 40_000])]);

    let (mut random, mut parsed) = (Shake256::default().finalize_xof(), 0);
    for _ in 0..300 {
        let (mut draw, mut changed) = ([0; 3], message("a b", &[9; 50]));
        random.read(&mut draw);
        let at = usize::from(draw[0]) % changed.len();
        changed.splice(at..at + usize::from(draw[1] % 2), [b"\n\r =-A/\xff"[usize::from(draw[2] % 8)]]);
        let again = Vec::from_iter(messages_in(&changed).iter().flat_map(|(line, body)| message(line, body)));
        assert!(changed.starts_with(&again));
        parsed += usize::from(!again.is_empty());
    }
    assert!((20..280).contains(&parsed));
}
