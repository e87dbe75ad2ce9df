//! `identity-v1`.

use std::io;

use base64ct::{Base64Unpadded, Encoding};

use super::client::Client;
use super::keys::{self, Holding};
use super::message::malformed;
use super::stored_keys::StoredKeys;
use pqtool::formats::age::{FileKey, Identity, Stanza};
use pqtool::keyring::Keyring;
use pqtool::{Kind, PrivateKey};

#[derive(Default)]
struct Request {
    identities: Vec<Result<Holding, String>>,
    headers: Vec<Header>,
}

/// The stanzas of one file.
struct Header {
    file: u32,
    stanzas: Vec<Stanza>,
}

/// A stanza's index and what is wrong with it.
type Fault = (usize, String);

/// A file key and its tag.
const WRAPPED_LEN: usize = 32;

pub(super) fn run(client: &mut Client<'_>, keyring: Option<&Keyring>) -> io::Result<()> {
    let Request { identities, headers } = Request::receive(client)?;
    let (mut keys, mut stored, mut failed) = (Vec::new(), None, false);
    for (index, identity) in identities.into_iter().enumerate() {
        let added = identity.and_then(|holding| match holding {
            Holding::Key(key) if key.scheme().kind() == Kind::Kem => {
                keys.push(key);
                Ok(())
            }
            Holding::Key(key) => Err(format!("a key of {} opens no file", key.scheme())),
            Holding::Keyring => StoredKeys::of(keyring).map(|found| stored = Some(found)),
        });
        if let Err(error) = added {
            failed = true;
            client.report(&format!("identity {index}"), error)?;
        }
    }
    if failed {
        return Ok(());
    }
    keys.iter().try_for_each(|key| client.warn_of_weakness(key.public_key().fingerprint(), key))?;
    for header in &headers {
        let mut found = header.check_form().and_then(|()| header.file_key(&keys));
        while let (Ok(None), Some(stored)) = (&found, &mut stored) {
            let Some(key) = stored.next_for(&header.stanzas, client)? else { break };
            found = header.file_key(std::slice::from_ref(&key));
            keys.push(key);
        }
        match found {
            Ok(Some(file_key)) => {
                client.deliver(&format!("file-key {}", header.file), file_key.as_secret_bytes())?
            }
            // The client tries its other identities.
            Ok(None) => {}
            Err((index, error)) => client.report(&format!("stanza {} {index}", header.file), error)?,
        }
    }
    Ok(())
}

impl Header {
    /// One malformed stanza of a known kind spoils the file, whichever key it was for.
    fn check_form(&self) -> Result<(), Fault> {
        for (index, stanza) in self.stanzas.iter().enumerate() {
            let Some(scheme) = stanza.scheme() else { continue };
            let lengths =
                stanza.arguments().map(|digits| Some(Base64Unpadded::decode_vec(digits).ok()?.len()));
            if !lengths.eq([scheme.ciphertext_len()]) || stanza.body().len() != WRAPPED_LEN {
                return Err((index, format!("the file's header has a malformed {scheme} stanza")));
            }
        }
        Ok(())
    }

    fn file_key(&self, keys: &[PrivateKey]) -> Result<Option<FileKey>, Fault> {
        for key in keys {
            for (index, stanza) in self.stanzas.iter().enumerate() {
                if let Some(file_key) =
                    key.unwrap_file_key(stanza).map_err(|error| (index, error.to_string()))?
                {
                    return Ok(Some(file_key));
                }
            }
        }
        Ok(None)
    }
}

impl Request {
    fn receive(client: &mut Client<'_>) -> io::Result<Self> {
        let mut request = Self::default();
        while let Some(message) = client.next_command()? {
            match &message.words()[..] {
                ["add-identity", ..] => request.identities.push(keys::identity(keys::argument(&message)?)),
                ["recipient-stanza", file, kind, arguments @ ..] => {
                    let stanza = Stanza::new(kind, arguments, message.body.to_vec());
                    request.add_stanza(file, stanza.map_err(|error| malformed(&error.to_string()))?)?;
                }
                ["recipient-stanza", ..] => return Err(malformed("a stanza needs a file index and a kind")),
                // Grease, or a later version's command.
                _ => {}
            }
        }
        Ok(request)
    }

    fn add_stanza(&mut self, index: &str, stanza: Stanza) -> io::Result<()> {
        let file = index.parse::<u32>().ok().filter(|_| !index.starts_with('+'));
        let file = file.ok_or_else(|| malformed("a file index is not a number"))?;
        match self.headers.last_mut() {
            Some(last) if last.file == file => last.stanzas.push(stanza),
            Some(last) if last.file > file => return Err(malformed("the file indices are out of order")),
            _ => self.headers.push(Header { file, stanzas: vec![stanza] }),
        }
        Ok(())
    }
}
