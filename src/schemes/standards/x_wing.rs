//! X-Wing: ML-KEM-768 combined with X25519.

use curve25519_dalek::MontgomeryPoint;
use x_wing::{DecapsulationKey, DecapsulationKeyRejectNonContrib, Decapsulator, EncapsulationKey};
use x_wing::{KeyExport, KeyInit, TryDecapsulate};
use zeroize::Zeroizing;

use super::ml_kem::UNREDUCED;
use super::sized;
use crate::schemes::contract::{Health, Kem, Keys, draw};
use crate::schemes::scheme::{Container, DerLayout, Operations, PrivateForm, SecretChecks};
use crate::{Backend, Error, Random, Scheme, Standing};

/// `x-wing`, the hybrid of ML-KEM-768 and X25519 that age uses for its post-quantum keys.
pub static X_WING: Scheme = Scheme {
    name: "x-wing",
    aliases: &["mlkem768x25519"],
    version: "draft-connolly-cfrg-xwing-kem",
    standing: Standing::Hybrid,
    category: Some(3),
    category_note: Some("the category is that of its ML-KEM-768 half"),
    caution: None,
    receives_files: true,
    secret_checks: SecretChecks::NotCovered,
    library: Some("x-wing"),
    container: Container::Der("1.3.6.1.4.1.62253.25722", DerLayout::Raw),
    public_len: x_wing::ENCAPSULATION_KEY_SIZE,
    private_len: x_wing::DECAPSULATION_KEY_SIZE,
    private_form: PrivateForm::Seed,
    operations: Operations::Kem(&XWing),
    self_test_digest: "3298d7edfc25fac63b61e22887741d71b11174a842c90b8859eedb18129a2a15",
};

struct XWing;

impl Keys for XWing {
    fn stack_len(&self) -> usize {
        96 << 10
    }

    fn keygen(
        &self,
        backend: Backend,
        random: &mut dyn Random,
        public: &mut [u8],
        private: &mut [u8],
        _working: &mut [u8],
    ) -> Result<(), Error> {
        random.fill(private)?;
        self.import_private(backend, private, public, &mut []).map(drop)
    }

    fn check_public(&self, _: Backend, public: &[u8]) -> Result<(), Error> {
        EncapsulationKey::try_from(public).map_err(|_| UNREDUCED)?;
        // No private key has such a point, so whatever was sealed to it would be lost.
        const COFACTOR_BITS: [bool; 4] = [true, false, false, false];
        let point = MontgomeryPoint(*sized(&public[public.len() - 32..]));
        if point.mul_bits_be(COFACTOR_BITS.into_iter()).to_bytes() == [0; 32] {
            return Err(Error::InvalidPublicKey("its X25519 half is a point of low order"));
        }
        Ok(())
    }

    fn import_private(
        &self,
        _: Backend,
        private: &[u8],
        public: &mut [u8],
        _working: &mut [u8],
    ) -> Result<Health, Error> {
        public.copy_from_slice(&DecapsulationKey::new(sized(private)).encapsulation_key().to_bytes());
        Ok(Health::Sound)
    }
}

impl Kem for XWing {
    fn ciphertext_len(&self) -> usize {
        x_wing::CIPHERTEXT_SIZE
    }

    fn encaps(
        &self,
        _: Backend,
        public: &[u8],
        random: &mut dyn Random,
        ciphertext: &mut [u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let key = EncapsulationKey::try_from(public).map_err(|_| UNREDUCED)?;
        let (sent, shared) = key.encapsulate_deterministic(sized(&*draw::<64>(random)?));
        ciphertext.copy_from_slice(&sent);
        secret.copy_from_slice(&Zeroizing::new(shared));
        Ok(())
    }

    fn decaps(
        &self,
        _: Backend,
        private: &[u8],
        ciphertext: &[u8],
        secret: &mut [u8; 32],
    ) -> Result<(), Error> {
        let shared = DecapsulationKeyRejectNonContrib::new(sized(private))
            .try_decapsulate(sized(ciphertext))
            .map_err(|_| Error::InvalidCiphertext("its X25519 half is a point of low order"))?;
        secret.copy_from_slice(&Zeroizing::new(shared));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use curve25519_dalek::constants::EIGHT_TORSION;

    use super::*;

    #[test]
    fn every_point_of_low_order_is_refused() {
        let with_point =
            |point: [u8; 32]| XWing.check_public(Backend::PORTABLE, &[&[0; 1184][..], &point].concat());
        // u = p − 1 has order 4 on the twist.
        let mut on_twist = [0xff; 32];
        (on_twist[0], on_twist[31]) = (0xec, 0x7f);
        for point in EIGHT_TORSION.iter().map(|point| point.to_montgomery().0).chain([on_twist]) {
            assert!(
                matches!(with_point(point), Err(Error::InvalidPublicKey(why)) if why.contains("low order"))
            );
        }
        assert_eq!(with_point(curve25519_dalek::constants::X25519_BASEPOINT.0), Ok(()));
    }
}
