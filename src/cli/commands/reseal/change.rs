//! Who is to open each file afterwards.

use std::collections::{BTreeMap, BTreeSet};

use clap::{ArgGroup, Args, ValueHint};
use pqtool::formats::Fingerprint;
use pqtool::formats::age::{FileKey, SealedFile};
use pqtool::{Kind, Scheme};

use crate::cli::arguments::KeySource;
use crate::cli::io::report;
use crate::cli::load::{KeyFile, Opener, Purpose, RecipientList, has_roster, needed_roster};
use crate::cli::{Error, Result, Session};

#[derive(Args)]
#[command(group = ArgGroup::new("change").args(["recipient", "add", "remove"]).multiple(true).required(true))]
pub(super) struct ChangeOptions {
    /// Replace the recipients with a file or folder of public keys, @NAME or age1...; may be repeated
    #[arg(short, long, alias = "recipients", value_name = "RECIPIENTS", value_hint = ValueHint::AnyPath)]
    recipient: Vec<KeySource>,

    /// Add these keys to the roster's; may be repeated
    #[arg(long, value_name = "PUB", value_hint = ValueHint::AnyPath)]
    add: Vec<KeySource>,

    /// Take these keys, or this SHA256:... fingerprint, off the roster; may be repeated
    #[arg(long, value_name = "PUB", value_hint = ValueHint::AnyPath)]
    remove: Vec<KeySource>,

    /// Record who can open each file, readable only by them. A file that has a roster keeps one anyway
    #[arg(long)]
    roster: bool,

    /// Go on although no recipient is known to be free of typing mistakes
    #[arg(long)]
    force: bool,
}

pub(super) struct Change<'a> {
    session: &'a Session,
    options: &'a ChangeOptions,
    added: RecipientList,
    removed: BTreeMap<Fingerprint, Leaver>,
    /// With `-r` the same for all files. Otherwise those that came of `last_roster`, which the next file is likely to share.
    recipients: RecipientList,
    last_roster: Option<BTreeSet<Fingerprint>>,
}

struct Leaver {
    name: String,
    /// Whether `-r` or some roster had this key.
    was_listed: bool,
}

pub(super) struct Plan<'a> {
    pub(super) recipients: &'a RecipientList,
    pub(super) with_roster: bool,
}

impl ChangeOptions {
    pub(super) fn load<'a>(
        &'a self,
        session: &'a Session,
        scheme: Option<&'static Scheme>,
    ) -> Result<Change<'a>> {
        let replacement = RecipientList::load(session, &self.recipient, scheme)?;
        let added = RecipientList::load(session, &self.add, scheme)?;
        let mut removed = BTreeMap::new();
        for source in &self.remove {
            for (key, name) in keys_to_remove(session, source, scheme)? {
                if added.contains(key) {
                    return Err(Error::usage(format!("--add and --remove both name the key of {name}")));
                }
                removed.insert(key, Leaver { name, was_listed: replacement.contains(key) });
            }
        }
        let recipients = replacement.changed(&added, |key| removed.contains_key(&key))?;
        Ok(Change { session, options: self, added, removed, recipients, last_roster: None })
    }
}

/// They may well be retired or revoked.
fn keys_to_remove(
    session: &Session,
    source: &KeySource,
    scheme: Option<&'static Scheme>,
) -> Result<Vec<(Fingerprint, String)>> {
    if let Some(key) = source.fingerprint()? {
        return Ok(vec![(key, key.to_string())]);
    }
    let mut keys = Vec::new();
    for file in KeyFile::load_public(session, source, scheme)? {
        let found = file.public_keys(Purpose::Consume(Kind::Kem))?;
        keys.extend(found.into_iter().map(|key| (key.fingerprint(), file.name.clone())));
    }
    Ok(keys)
}

impl Change<'_> {
    /// Checks all that does not depend on a file.
    pub(super) fn check(&self, opener: &mut Opener) -> Result<()> {
        if let Some(lapse) = self.added.lapses(self.session).first() {
            return Err(Error::failed(format!("{lapse}, so it cannot be added")));
        }
        self.recipients.check_private_halves(self.session, opener.unlocker())?;
        if self.options.recipient.is_empty() {
            return Ok(());
        }
        // A leaver's key file is easily forgotten in the team's folder.
        self.recipients.lapses(self.session).into_iter().for_each(report::warning);
        self.check_result("the files", &self.recipients, opener)
    }

    /// `None` if the file is to be left alone.
    pub(super) fn plan(
        &mut self,
        name: &str,
        file: &SealedFile<'_>,
        file_key: &FileKey,
        opener: &mut Opener,
    ) -> Result<Option<Plan<'_>>> {
        let ChangeOptions { recipient, add, remove, roster: wants_roster, .. } = self.options;
        let with_roster =
            *wants_roster || !add.is_empty() || !remove.is_empty() || has_roster(file, file_key);
        if recipient.is_empty() {
            let mut roster = needed_roster(name, file, file_key)?;
            // What a roster leaves out proves nothing, so no file is ever spared a removal.
            let is_bare_add = remove.is_empty() && !wants_roster;
            if is_bare_add && self.added.members().iter().all(|member| roster.contains(&member.fingerprint)) {
                return Ok(None);
            }
            self.removed.iter_mut().for_each(|(key, leaver)| leaver.was_listed |= roster.remove(key));
            if self.last_roster.as_ref() != Some(&roster) {
                let staying = RecipientList::of_roster(self.session, name, &roster, &self.added, opener)?;
                let recipients = staying.changed(&self.added, |_| false)?;
                self.check_result(name, &recipients, opener)?;
                recipients.announce(&format!("The recipients, from {name} on:"));
                (self.recipients, self.last_roster) = (recipients, Some(roster));
            }
        }
        Ok(Some(Plan { recipients: &self.recipients, with_roster }))
    }

    fn check_result(&self, files: &str, recipients: &RecipientList, opener: &mut Opener) -> Result<()> {
        if recipients.members().is_empty() {
            return Err(Error::failed(format!("refusing to leave {files} with no recipient"))
                .hint("name who takes over with --add"));
        }
        if self.options.force || recipients.is_vouched_for(self.session, opener)? {
            return Ok(());
        }
        Err(Error::usage("nothing vouches for any recipient, and a mistyped public key would lose the data")
            .hint("use a key with its '# key:' line, an age1pq1 key or one in the keyring, or also give its private key with -k")
            .hint("or compare its fingerprint from 'pqtool inspect' with its owner's, and pass --force"))
    }

    /// Says what a removal does not do.
    pub(super) fn advise(&self) {
        for (&key, Leaver { name, was_listed }) in &self.removed {
            if !was_listed {
                report::warning(format!("{name} was not among the listed recipients; is it the right key?"));
            }
            report::warning(format!(
                "old copies, such as those in git's history, stay readable to {name}; change the secrets that they hold"
            ));
            let advice = "so that no roster can bring that key back";
            match self.session.known.find(key) {
                Some((_, entry)) if entry.lapse().is_some() => {}
                Some((name, _)) => {
                    report::hint(format!("run 'pqtool key retire {name}' on each member's machine, {advice}"))
                }
                _ => report::hint(format!("run 'pqtool key retire' wherever a keyring has it, {advice}")),
            }
        }
    }
}
