//! ML-KEM (FIPS 203).

use ctutils::CtEq;
#[allow(deprecated)]
use ml_kem::ExpandedKeyEncoding;
use ml_kem::{Decapsulate, DecapsulationKey, EncapsulationKey, KeyExport, MlKem512, MlKem768, MlKem1024};
use zeroize::Zeroizing;

use super::sized;
use crate::kernels::secret::declassified;
use crate::schemes::contract::{Health, Kem, Keys, draw};
use crate::schemes::scheme::{Container, DerLayout, Operations, PrivateForm, SecretChecks};
use crate::{Backend, Error, Random, Scheme, Standing};

const SEED_LEN: usize = 64;
pub(super) const UNREDUCED: Error = Error::InvalidPublicKey("a coefficient is not reduced modulo 3329");

/// The library's parameter trait is private, so the sets share their code through a macro.
macro_rules! parameter_set {
    ($row:ident, $set:ident, $name:literal, $oid:literal, rank $rank:literal, ciphertext $ciphertext:literal, $digest:literal) => {
        #[doc = concat!("`", $name, "`, as in FIPS 203.")]
        pub static $row: Scheme = {
            struct Set;

            // The library prefers seeds, but expanded keys exist and must load.
            #[allow(deprecated)]
            impl Set {
                fn private(bytes: &[u8]) -> Result<DecapsulationKey<$set>, Error> {
                    if bytes.len() == SEED_LEN {
                        return Ok(DecapsulationKey::from_seed(*sized(bytes)));
                    }
                    DecapsulationKey::from_expanded(sized(bytes))
                        .map_err(|_| Error::InvalidPrivateKey("the public key inside it is damaged"))
                }

                fn public(bytes: &[u8]) -> Result<EncapsulationKey<$set>, Error> {
                    EncapsulationKey::new(sized(bytes)).map_err(|_| UNREDUCED)
                }
            }

            impl Keys for Set {
                fn stack_len(&self) -> usize {
                    (40 + 16 * $rank) << 10
                }

                fn working_len(&self) -> usize {
                    768 * $rank + 96
                }

                fn keygen(
                    &self,
                    backend: Backend,
                    random: &mut dyn Random,
                    public: &mut [u8],
                    private: &mut [u8],
                    working: &mut [u8],
                ) -> Result<(), Error> {
                    private.chunks_mut(32).try_for_each(|half| random.fill(half))?;
                    self.import_private(backend, private, public, working).map(drop)
                }

                fn check_public(&self, _: Backend, public: &[u8]) -> Result<(), Error> {
                    Self::public(public).map(drop)
                }

                #[allow(deprecated)]
                fn import_private(
                    &self,
                    _: Backend,
                    private: &[u8],
                    public: &mut [u8],
                    working: &mut [u8],
                ) -> Result<Health, Error> {
                    let key = Self::private(private)?;
                    public.copy_from_slice(&key.encapsulation_key().to_bytes());
                    working.copy_from_slice(&Zeroizing::new(key.to_expanded_bytes()));
                    if private.len() != SEED_LEN {
                        // Nothing else ties the secret vector of an expanded key to its public key.
                        let (ciphertext, sent) =
                            key.encapsulation_key().encapsulate_deterministic(&[0; 32].into());
                        // Public: whether the key is usable.
                        if !declassified(
                            key.decapsulate(&ciphertext).as_slice().ct_eq(sent.as_slice()).to_bool(),
                        ) {
                            return Err(Error::InvalidPrivateKey(
                                "it does not belong to the public key inside it",
                            ));
                        }
                    }
                    Ok(Health::Sound)
                }
            }

            impl Kem for Set {
                fn ciphertext_len(&self) -> usize {
                    $ciphertext
                }

                fn encaps(
                    &self,
                    _: Backend,
                    public: &[u8],
                    random: &mut dyn Random,
                    ciphertext: &mut [u8],
                    secret: &mut [u8; 32],
                ) -> Result<(), Error> {
                    let (sent, shared) =
                        Self::public(public)?.encapsulate_deterministic(sized(&*draw::<32>(random)?));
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
                    secret.copy_from_slice(&Zeroizing::new(
                        Self::private(private)?.decapsulate(sized(ciphertext)),
                    ));
                    Ok(())
                }
            }

            Scheme {
                name: $name,
                aliases: &[],
                version: "FIPS 203",
                standing: Standing::NistStandard,
                category: Some(2 * $rank - 3),
                category_note: None,
                caution: None,
                receives_files: true,
                secret_checks: SecretChecks::NotCovered,
                library: Some("ml-kem"),
                container: Container::Der($oid, DerLayout::SeedOrExpanded),
                public_len: 384 * $rank + 32,
                private_len: SEED_LEN,
                private_form: PrivateForm::SeedOrExpanded(768 * $rank + 96),
                operations: Operations::Kem(&Set),
                self_test_digest: $digest,
            }
        };
    };
}

parameter_set!(
    ML_KEM_512, MlKem512, "ml-kem-512", "2.16.840.1.101.3.4.4.1", rank 2, ciphertext 768,
    "e3479087f5c8e21e3bc2aa4812c2d61a2d407aee845cb6644a4a2ab893bc47ac"
);
parameter_set!(
    ML_KEM_768, MlKem768, "ml-kem-768", "2.16.840.1.101.3.4.4.2", rank 3, ciphertext 1088,
    "f64f2f30b840f258ed799fb30a3234d3eb4f083b7448f58a5102d91e51db75bc"
);
parameter_set!(
    ML_KEM_1024, MlKem1024, "ml-kem-1024", "2.16.840.1.101.3.4.4.3", rank 4, ciphertext 1568,
    "6c8552078c590680dfda76da4eaab39261e673f29cb3a300e29399e08bef49be"
);
