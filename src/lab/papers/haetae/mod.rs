//! The slides "ARMv8 상에서 HAETAE NEON 최적화", which move five ring kernels from C to NEON.
//!
//! The baseline here is pqtool's portable code, which the compiler vectorises where it can. The
//! slides' baseline was the reference C, and their whole operations were those of an older HAETAE.

use std::hint::black_box;
use std::vec::Vec;

use super::{Comparison, Contender, Paper};
use crate::Scheme;
use crate::kernels::Backend;
use crate::kernels::haetae::workloads;
use crate::kernels::workload::Measure;
use crate::random::Constant;
use crate::schemes::contract::Signature;
use crate::schemes::{HAETAE_2, HAETAE_3, HAETAE_5};

/// One piece of code on the portable back end, and on the one being measured.
macro_rules! comparison {
    ($subject:literal, $published:expr, $run:expr) => {
        Comparison {
            subject: $subject,
            published: $published,
            contenders: &[
                Contender {
                    name: "portable",
                    needs: None,
                    run: |_, measure| $run(Backend::PORTABLE, measure),
                },
                Contender { name: "pqtool", needs: None, run: $run },
            ],
        }
    };
}

/// The slides' range over all modes and operations.
const WHOLE: &str = "1.00 to 1.07";

pub(super) static PAPER: Paper = Paper {
    name: "haetae",
    summary: "HAETAE's ring arithmetic in NEON, against the reference C on ARMv8",
    comparisons: &[
        comparison!("ntt", "1.14", workloads::ntt),
        comparison!("inverse-ntt", "2.89", workloads::inverse_ntt),
        comparison!("pointwise", "2.72", workloads::pointwise),
        comparison!("add", "2.18", workloads::add),
        comparison!("subtract", "2.16", workloads::subtract),
        comparison!("haetae-2-keygen", WHOLE, keygen::<0>),
        comparison!("haetae-2-sign", WHOLE, sign::<0>),
        comparison!("haetae-2-verify", WHOLE, verify::<0>),
        comparison!("haetae-3-keygen", WHOLE, keygen::<1>),
        comparison!("haetae-3-sign", WHOLE, sign::<1>),
        comparison!("haetae-3-verify", WHOLE, verify::<1>),
        comparison!("haetae-5-keygen", WHOLE, keygen::<2>),
        comparison!("haetae-5-sign", WHOLE, sign::<2>),
        comparison!("haetae-5-verify", WHOLE, verify::<2>),
    ],
};

static MODES: [&Scheme; 3] = [&HAETAE_2, &HAETAE_3, &HAETAE_5];

const VALID: &str = "a fresh key and its own signature are valid";

/// One key pair and one signature. The seed is fixed, so both contenders reject equally often.
struct Sample {
    scheme: &'static dyn Signature,
    backend: Backend,
    public: Vec<u8>,
    private: Vec<u8>,
    signature: Vec<u8>,
}

impl Sample {
    const MESSAGE: [u8; 32] = [0; 32];

    fn new(row: &Scheme, backend: Backend) -> Self {
        let scheme = row.signature().expect("HAETAE signs");
        let (public, private) = (vec![0; row.public_len], vec![0; row.private_len]);
        let mut sample =
            Self { scheme, backend, public, private, signature: vec![0; scheme.signature_len()] };
        sample.keygen();
        sample.sign();
        sample
    }

    fn keygen(&mut self) {
        self.scheme
            .keygen(self.backend, black_box(&mut Constant(0)), &mut self.public, &mut self.private, &mut [])
            .expect(VALID);
    }

    fn digest(&self) -> [u8; 64] {
        let mut digest = [0; 64];
        self.scheme
            .message_sponge(self.backend, &self.public, &[])
            .absorb(&Self::MESSAGE)
            .squeeze(&mut digest);
        digest
    }

    fn sign(&mut self) {
        let digest = self.digest();
        self.scheme
            .sign(self.backend, &self.private, &digest, &mut Constant(0), &mut self.signature)
            .expect(VALID);
    }

    fn verify(&self) {
        self.scheme.verify(self.backend, &self.public, &self.digest(), &self.signature).expect(VALID);
    }
}

fn keygen<const MODE: usize>(backend: Backend, measure: Measure<'_>) {
    let mut sample = Sample::new(MODES[MODE], backend);
    measure(&mut || sample.keygen());
}

fn sign<const MODE: usize>(backend: Backend, measure: Measure<'_>) {
    let mut sample = Sample::new(MODES[MODE], backend);
    measure(&mut || sample.sign());
}

fn verify<const MODE: usize>(backend: Backend, measure: Measure<'_>) {
    let sample = Sample::new(MODES[MODE], backend);
    measure(&mut || sample.verify());
}
