//! The traits through which other Rust code expects to reach keys and signatures.

#[cfg(feature = "std")]
mod io {
    use std::io::{Result, Write};

    macro_rules! write_by_update {
        ($($name:ident),*) => {$(
            /// Writing is `update`, and never fails.
            impl Write for crate::$name<'_> {
                fn write(&mut self, piece: &[u8]) -> Result<usize> {
                    self.update(piece);
                    Ok(piece.len())
                }

                fn flush(&mut self) -> Result<()> {
                    Ok(())
                }
            }
        )*};
    }

    write_by_update!(Signer, Verifier);
}

#[cfg(feature = "signature")]
mod signatures {
    use alloc::vec::Vec;

    use signature::{Error, Keypair, Signer, Verifier};

    use crate::{PrivateKey, PublicKey};

    /// Signs with the empty context: with the system's randomness under `std`, and deterministically without.
    impl Signer<Vec<u8>> for PrivateKey {
        fn try_sign(&self, message: &[u8]) -> Result<Vec<u8>, Error> {
            let mut signer = self.signer(&[]).map_err(Error::from_source)?;
            signer.update(message);
            #[cfg(feature = "std")]
            let signature = signer.sign(&mut crate::SystemRandom);
            #[cfg(not(feature = "std"))]
            let signature = signer.sign_deterministically();
            signature.map_err(Error::from_source)
        }
    }

    /// Signs with the empty context.
    #[cfg(feature = "rand_core")]
    impl signature::RandomizedSigner<Vec<u8>> for PrivateKey {
        fn try_sign_with_rng<R>(&self, rng: &mut R, message: &[u8]) -> Result<Vec<u8>, Error>
        where
            R: rand_core::TryCryptoRng + ?Sized,
        {
            PrivateKey::sign(self, message, &[], &mut crate::FromRng(rng)).map_err(Error::from_source)
        }
    }

    impl Keypair for PrivateKey {
        type VerifyingKey = PublicKey;

        fn verifying_key(&self) -> PublicKey {
            self.public_key().clone()
        }
    }

    /// Verifies with the empty context.
    impl Verifier<Vec<u8>> for PublicKey {
        fn verify(&self, message: &[u8], signature: &Vec<u8>) -> Result<(), Error> {
            PublicKey::verify(self, message, &[], signature).map_err(Error::from_source)
        }
    }
}
