//! What every row of the table of schemes promises.

use pqtool::{Backend, Error, Kind, PrivateKey, Random, Scheme, Standing, schemes};

use crate::support::Drbg;

/// Fails once it has given `left` draws.
struct Failing {
    left: usize,
    source: Drbg,
}

impl Random for Failing {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.left = self.left.checked_sub(1).ok_or(Error::Random)?;
        self.source.fill(bytes)
    }
}

fn make_and_use(scheme: &'static Scheme, random: &mut Failing) -> Result<(), Error> {
    let key = PrivateKey::generate(scheme, Backend::detect(), random)?;
    match scheme.kind() {
        Kind::Kem => key.public_key().encapsulate(random).map(drop),
        Kind::Signature => key.sign(b"message", b"", random).map(drop),
        _ => Ok(()),
    }
}

#[test]
fn a_random_source_that_fails_at_any_draw_is_an_error() {
    const PLENTY: usize = 100;
    for scheme in schemes::all() {
        let mut random = Failing { left: PLENTY, source: Drbg::master() };
        make_and_use(scheme, &mut random).unwrap();
        assert!(random.left < PLENTY, "{scheme} draws nothing");
        for left in 0..PLENTY - random.left {
            let outcome = make_and_use(scheme, &mut Failing { left, source: Drbg::master() });
            assert_eq!(outcome, Err(Error::Random), "{scheme} after {left} draws");
        }
    }
}

#[test]
fn rows_agree_with_themselves_and_differ_from_each_other() {
    for scheme in schemes::all() {
        let doubted = matches!(scheme.standing(), Standing::Experimental | Standing::Broken);
        assert_eq!(scheme.caution().is_some(), doubted, "{scheme}");
        assert_eq!(
            scheme.category().is_some_and(|category| (1..=5).contains(&category)),
            !doubted,
            "{scheme}"
        );
        assert!(!scheme.receives_files() || scheme.kind() == Kind::Kem && !doubted, "{scheme}");
        assert_eq!(scheme.private_key_is_seed(), scheme.private_key_len() <= 64, "{scheme}");
        let sharing_its_oid =
            schemes::all().filter(|other| other.oid().is_some() && other.oid() == scheme.oid());
        assert!(sharing_its_oid.count() <= 1, "{scheme}");
    }
}
