//! The public keys that a file is sealed to.

use std::collections::{BTreeSet, HashMap};

use pqtool::formats::age::{self, MAX_STANZAS, Sealer};
use pqtool::formats::{Fingerprint, Item};
use pqtool::keyring::Name;
use pqtool::{Kind, PublicKey, Scheme};

use super::key_file::{Half, KeyFile};
use super::opener::Opener;
use super::purpose::Purpose;
use crate::cli::arguments::KeySource;
use crate::cli::error::Status;
use crate::cli::io::report;
use crate::cli::passphrase::Unlocker;
use crate::cli::{Error, Result, Session};

const PURPOSE: Purpose = Purpose::Produce(Kind::Kem);

#[derive(Clone)]
pub(crate) struct Member {
    /// Its file or `@NAME`.
    pub(crate) name: String,
    pub(crate) fingerprint: Fingerprint,
    key: PublicKey,
    /// Whether its form or its origin rules out a typing mistake.
    vouched: bool,
}

/// Keys that may all be sealed to, in the order given and without repeats.
#[derive(Clone, Default)]
pub(crate) struct RecipientList {
    members: Vec<Member>,
    places: HashMap<Fingerprint, usize>,
}

impl RecipientList {
    pub(crate) fn load(
        session: &Session,
        sources: &[KeySource],
        scheme: Option<&'static Scheme>,
    ) -> Result<Self> {
        let mut list = Self::default();
        for source in sources {
            for file in KeyFile::load_public(session, source, scheme)? {
                list.add_file(&file)?;
            }
        }
        Ok(list)
    }

    /// The keys that the roster of the file `name` lists.
    ///
    /// Anyone can write a roster, so each must be at hand: in `given`, among the opener's, or in the keyring.
    pub(crate) fn of_roster(
        session: &Session,
        name: &str,
        roster: &BTreeSet<Fingerprint>,
        given: &Self,
        opener: &mut Opener,
    ) -> Result<Self> {
        let (mut list, mut strangers) = (Self::default(), Vec::new());
        for &fingerprint in roster {
            let found = list.add_known(session, fingerprint, given, opener).map_err(|error| {
                error.about(format!("cannot seal {name} to its roster")).hint(format!(
                    "to drop that key, run 'pqtool reseal --remove {fingerprint} {name}', or name the recipients with -r"
                ))
            })?;
            strangers.extend((!found).then_some(fingerprint));
        }
        let [first, others @ ..] = &strangers[..] else { return Ok(list) };
        let refusal = Error::failed(format!("the roster of {name} lists {first}, a key that is not at hand"));
        let refusal = others.iter().take(8).fold(refusal, |error, key| error.hint(format!("nor is {key}")));
        Err(refusal
            .hint("anyone can write a roster; if you know whose key that is, put it in the keyring with 'pqtool key add'")
            .hint("or drop it with 'pqtool reseal --remove', or name the recipients with -r"))
    }

    /// Returns whether the key is at hand.
    fn add_known(
        &mut self,
        session: &Session,
        key: Fingerprint,
        given: &Self,
        opener: &mut Opener,
    ) -> Result<bool> {
        // The keyring goes first, because only it knows that a key is retired.
        if let Some((name, entry)) = session.known.find(key) {
            self.add_file(&KeyFile::of_entry(session, name, entry, Half::Public)?)?;
            if entry.private.is_some() {
                check_private_half(name, KeyFile::of_entry(session, name, entry, Half::Private), None)?;
            }
        } else if let Some(&place) = given.places.get(&key) {
            self.add(given.members[place].clone())?;
        } else if let Some(damage) =
            session.known.entries().unwrap_or_default().iter().find_map(|(_, entry)| entry.as_ref().err())
        {
            return Err(damage.clone().about(format!("{key} may be in an entry that cannot be read")));
        } else if let Some((name, public)) = opener.find_given(|other| other == key)? {
            session.known.check_not_revoked(&name, key)?;
            self.add(Member { name, fingerprint: key, key: public, vouched: true })?;
        }
        Ok(self.contains(key))
    }

    fn add_file(&mut self, file: &KeyFile<'_>) -> Result<()> {
        file.check_lapse(PURPOSE)?;
        for (key, item) in file.public_keys(PURPOSE)?.into_iter().zip(&file.items) {
            let vouched = matches!(item, Item::Public { vouched: true, .. });
            let (name, fingerprint) = (file.name.clone(), key.fingerprint());
            self.add(Member { name, fingerprint, key: key.clone(), vouched })?;
        }
        Ok(())
    }

    fn add(&mut self, member: Member) -> Result<()> {
        let Member { name, fingerprint, .. } = &member;
        if let Some(&place) = self.places.get(fingerprint) {
            let first = &mut self.members[place];
            first.vouched |= member.vouched;
            // Its name in the keyring leads to its private half.
            if name.starts_with('@') {
                first.name.clone_from(name);
            }
            return Ok(());
        }
        age::check_recipient(&member.key).map_err(|reason| {
            Error::failed(format!("{name} can never be a recipient, because {reason}"))
                .hint("ask its owner for a key of x-wing or smaug-128")
        })?;
        if self.members.len() == MAX_STANZAS {
            return Err(Error::failed(format!(
                "{name} brings too many recipients: the limit is {MAX_STANZAS}"
            )));
        }
        self.places.insert(*fingerprint, self.members.len());
        self.members.push(member);
        Ok(())
    }

    /// These and `added`, but for `removed`.
    pub(crate) fn changed(&self, added: &Self, removed: impl Fn(Fingerprint) -> bool) -> Result<Self> {
        let mut list = Self::default();
        let mut kept =
            self.members.iter().chain(&added.members).filter(|member| !removed(member.fingerprint));
        kept.try_for_each(|member| list.add(member.clone())).map(|()| list)
    }

    pub(crate) fn members(&self) -> &[Member] {
        &self.members
    }

    pub(crate) fn contains(&self, key: Fingerprint) -> bool {
        self.places.contains_key(&key)
    }

    /// A sentence for each key that the keyring has as retired or expired, under whatever name it was given.
    pub(crate) fn lapses(&self, session: &Session) -> Vec<String> {
        let describe = |member: &Member| {
            let (name, entry) = session.known.find(member.fingerprint)?;
            Some(format!("{} has the key of @{name}, which {}", member.name, entry.lapse()?))
        };
        self.members.iter().filter_map(describe).collect()
    }

    /// Fails for an `@NAME` whose private half is damaged, and so would not open the result.
    pub(crate) fn check_private_halves(&self, session: &Session, unlocker: Option<&Unlocker>) -> Result<()> {
        let mut names =
            self.members.iter().filter_map(|member| member.name.strip_prefix('@')?.parse::<Name>().ok());
        names.try_for_each(|name| {
            let file = KeyFile::load(session, &KeySource::Keyring(name.clone()), None, Half::Private);
            check_private_half(&name, file, unlocker)
        })
    }

    /// Whether something rules out a typing mistake in at least one key.
    pub(crate) fn is_vouched_for(&self, session: &Session, opener: &mut Opener) -> Result<bool> {
        let is_known = |member: &Member| session.known.find(member.fingerprint).is_some();
        Ok(self.members.iter().any(|member| member.vouched)
            || self.members.iter().any(is_known)
            || opener.find_given(|key| self.contains(key))?.is_some())
    }

    /// Whether the user could open a file that is sealed to these.
    pub(crate) fn includes_user(&self, session: &Session, opener: &Opener) -> bool {
        let entries = || {
            session.known.entries().unwrap_or_default().iter().filter_map(|(_, entry)| entry.as_ref().ok())
        };
        self.members.iter().any(|member| opener.was_given(member.fingerprint))
            || entries().any(|entry| entry.private.is_some() && self.contains(entry.fingerprint()))
    }

    /// Names each one to the user.
    pub(crate) fn announce(&self, heading: &str) {
        let mut lines = Vec::from_iter(self.members.iter().map(|member| (&member.name, member.fingerprint)));
        lines.sort();
        report::note(heading);
        lines.into_iter().for_each(|(name, fingerprint)| report::note(format!("  {fingerprint}  {name}")));
    }

    /// A fresh file key, wrapped for each.
    pub(crate) fn sealer(&self, with_roster: bool, signed: bool) -> std::result::Result<Sealer, age::Error> {
        let mut sealer = Sealer::new(self.members.iter().map(|member| &member.key))?;
        if with_roster {
            sealer = sealer.with_roster(self.places.keys().copied())?;
        }
        if signed { sealer.marked_as_signed() } else { Ok(sealer) }
    }
}

/// Most damage to a protected key shows only with its passphrase, which is tried if it was given.
fn check_private_half(name: &Name, file: Result<KeyFile<'_>>, unlocker: Option<&Unlocker>) -> Result<()> {
    let checked = file.and_then(|file| match (&file.items[..], unlocker) {
        ([Item::Protected(key)], Some(unlocker)) if !unlocker.would_ask() => {
            match unlocker.unlock(&file.name, key) {
                // The passphrase may be another key's.
                Err(error) if error.status() != Status::Rejected => Err(error),
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    });
    checked.map_err(|error| error.about(format!("@{name} could not open the result")))
}
