//! `recipient-v1`.

use std::io;

use super::client::Client;
use super::keys::{self, Holding};
use super::message::malformed;
use pqtool::formats::age::{FileKey, Recipient, Stanza, check_recipient};
use pqtool::keyring::{self, Keyring};
use pqtool::{PublicKey, SystemRandom};

#[derive(Default)]
struct Request {
    recipients: Vec<Result<PublicKey, String>>,
    /// The public half of each.
    identities: Vec<Result<PublicKey, String>>,
    file_keys: Vec<FileKey>,
    takes_labels: bool,
}

pub(super) fn run(client: &mut Client<'_>, keyring: Option<&Keyring>) -> io::Result<()> {
    let Request { recipients, identities, file_keys, takes_labels } = Request::receive(client)?;
    if recipients.is_empty() && identities.is_empty() {
        return client.report("internal", "no recipient was given");
    }
    let revoked = match keyring.map(Keyring::revoked).transpose() {
        Ok(revoked) => revoked.unwrap_or_default(),
        // As for the command: a service often runs with the HOME of whoever started it.
        Err(error @ keyring::Error::Unreachable { .. })
            if std::env::var_os("PQTOOL_HOME").is_none_or(|home| home.is_empty()) =>
        {
            client.show(format!("{error}; no key counts as revoked"))?;
            Default::default()
        }
        Err(error) => return client.report("internal", error),
    };
    let wrap_all = |key: PublicKey| {
        if revoked.contains(&key.fingerprint()) {
            return Err(format!("the key {} is revoked, so nothing is sealed to it", key.fingerprint()));
        }
        let wrap = |file_key| key.wrap_file_key(file_key, &mut SystemRandom);
        let wrapped =
            check_recipient(&key).and_then(|()| file_keys.iter().map(wrap).collect::<Result<Vec<_>, _>>());
        wrapped.map_err(|error| error.to_string())
    };

    // After any error the client must get no stanza, so all are made first.
    let (mut wrapped, mut failed) = (Vec::new(), false);
    for (kind, keys) in [("recipient", recipients), ("identity", identities)] {
        for (index, key) in keys.into_iter().enumerate() {
            match key.and_then(wrap_all) {
                Ok(for_each_file) => wrapped.extend(for_each_file.into_iter().enumerate()),
                Err(error) => {
                    failed = true;
                    client.report(&format!("{kind} {index}"), error)?;
                }
            }
        }
    }
    if failed {
        return Ok(());
    }
    if takes_labels {
        client.deliver("labels postquantum", &[])?;
    }
    for (file, stanzas) in wrapped {
        stanzas.iter().try_for_each(|stanza| deliver_stanza(client, file, stanza))?;
    }
    Ok(())
}

fn deliver_stanza(client: &mut Client<'_>, file: usize, stanza: &Stanza) -> io::Result<()> {
    let words = Vec::from_iter([stanza.kind()].into_iter().chain(stanza.arguments()));
    client.deliver(&format!("recipient-stanza {file} {}", words.join(" ")), stanza.body())
}

impl Request {
    fn receive(client: &mut Client<'_>) -> io::Result<Self> {
        let mut request = Self::default();
        while let Some(message) = client.next_command()? {
            match (&message.words()[..], <&[u8; 16]>::try_from(&message.body[..])) {
                (["add-recipient", ..], _) => {
                    request.recipients.push(keys::recipient(keys::argument(&message)?))
                }
                (["add-identity", ..], _) => request.identities.push(public_half(keys::argument(&message)?)),
                (["wrap-file-key"], Ok(file_key)) => request.file_keys.push(FileKey::from_bytes(file_key)),
                (["wrap-file-key", ..], _) => {
                    return Err(malformed("a file key has 16 bytes and no argument"));
                }
                (["extension-labels", ..], _) => request.takes_labels = true,
                // Grease, or a later version's command.
                _ => {}
            }
        }
        Ok(request)
    }
}

fn public_half(identity: &str) -> Result<PublicKey, String> {
    match keys::identity(identity)? {
        Holding::Key(key) => Ok(key.public_key().clone()),
        Holding::Keyring => {
            Err("the keyring can only decrypt; 'pqtool key export --to age NAME' gives a recipient".into())
        }
    }
}
