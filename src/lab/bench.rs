//! What `pqtool bench` measures: operations, kernels, long streams and the papers' contenders. Not part of the public API.

use std::hint::black_box;

use crate::formats::{age, processor, signed};
use crate::kernels::WORKLOADS;
use crate::kernels::keccak::{Function, Sponge, hash};
use crate::kernels::workload::Measure;
use crate::lab::papers::{Comparison, Paper};
use crate::schemes::contract::{Kem, Nike, Signature, operand};
use crate::schemes::scheme::Operations;
use crate::{Backend, Error, Random, Scheme};

/// One row of a benchmark.
pub struct Case {
    /// The scheme, kernel family or paper.
    pub group: &'static str,
    /// The operation, kernel, or subject and contender.
    pub name: String,
    /// The back end that it runs on.
    pub backend: Backend,
    /// The scheme, if this is one of its operations.
    pub scheme: Option<&'static Scheme>,
    /// The crate that does the work, if it is not this one.
    pub library: Option<&'static str>,
    /// Whether it has a rejection loop, so that the mean describes it better than the median.
    pub rejects: bool,
    /// Whether the measured code may be called many times for one preparation.
    pub repeatable: bool,
    run: Box<dyn Fn(u32, Measure<'_>)>,
}

impl Case {
    /// Prepares run number `index`, then hands the code to be measured to `measure`.
    pub fn run(&self, index: u32, measure: Measure<'_>) {
        (self.run)(index, measure);
    }
}

/// The operations of `scheme`, from raw bytes to raw bytes.
pub fn operations(scheme: &'static Scheme, backend: Backend) -> Vec<Case> {
    let case = |name: &str, rejects, run: Box<dyn Fn(Inputs, Measure<'_>)>| Case {
        group: scheme.name,
        name: name.to_owned(),
        backend,
        scheme: Some(scheme),
        library: scheme.library(),
        rejects,
        repeatable: false,
        run: Box::new(move |index, measure| run(Inputs::new(scheme, backend, index), measure)),
    };
    let keygen =
        |rejects| case("keygen", rejects, Box::new(|mut inputs, measure| drop(inputs.keygen(measure))));
    match scheme.operations {
        Operations::Kem(kem) => vec![
            keygen(false),
            case("encaps", false, Box::new(move |inputs, measure| inputs.kem(kem, measure, &mut once))),
            case("decaps", false, Box::new(move |inputs, measure| inputs.kem(kem, &mut once, measure))),
        ],
        Operations::Signature(signature) => vec![
            keygen(true),
            case(
                "sign",
                true,
                Box::new(move |inputs, measure| inputs.signature(signature, measure, &mut once)),
            ),
            case(
                "verify",
                false,
                Box::new(move |inputs, measure| inputs.signature(signature, &mut once, measure)),
            ),
        ],
        Operations::Nike(nike) => vec![
            keygen(true),
            case("nike", true, Box::new(move |inputs, measure| inputs.nike(nike, measure))),
        ],
    }
}

/// The CPU features that `backend` uses.
pub fn features(backend: Backend) -> Vec<&'static str> {
    backend.features()
}

/// Every kernel.
pub fn kernels(backend: Backend) -> Vec<Case> {
    let workloads = WORKLOADS.iter().copied().flatten();
    workloads
        .map(|workload| Case {
            group: workload.family,
            name: workload.name.to_owned(),
            backend,
            scheme: None,
            library: None,
            rejects: false,
            repeatable: true,
            run: Box::new(move |_, measure| (workload.run)(backend, measure)),
        })
        .collect()
}

/// The bytes of data in each run of [`bulk`].
pub const BULK_LEN: usize = 4 << 20;

/// What the commands do to each byte of a long stream, on one core.
pub fn bulk(backend: Backend) -> Vec<Case> {
    let case = |name: &str, library, run: fn(&[u8], Measure<'_>)| Case {
        group: "bulk",
        name: name.to_owned(),
        backend,
        scheme: None,
        library,
        rejects: false,
        repeatable: false,
        // Not zeros, as the system would back all their pages with one, which stays in the cache.
        run: Box::new(move |_, measure| processor::confined(backend, || run(&vec![0xa5; BULK_LEN], measure))),
    };
    vec![
        case("seal", Some("ring"), age::workloads::seal),
        case("open", Some("ring"), age::workloads::open),
        case("armor", None, age::workloads::armor),
        case("unarmor", None, age::workloads::unarmor),
        case("sign", None, hash_message),
        case("stamp", None, signed::workloads::stamp),
    ]
}

/// Every signature scheme here takes its message through SHAKE256.
fn hash_message(data: &[u8], measure: Measure<'_>) {
    measure(&mut || hash(processor::backend(), Function::Shake256, &[data], black_box(&mut [0; 64])));
}

/// The contenders in one of a paper's comparisons that run on `backend`.
pub fn contenders(paper: &Paper, comparison: &'static Comparison, backend: Backend) -> Vec<Case> {
    let running = comparison.contenders.iter().filter(|contender| contender.runs_on(backend));
    running
        .map(|contender| Case {
            group: paper.name,
            name: format!("{}/{}", comparison.subject, contender.name),
            backend,
            scheme: None,
            library: None,
            rejects: false,
            repeatable: true,
            run: Box::new(move |_, measure| (contender.run)(backend, measure)),
        })
        .collect()
}

/// Runs a step that only prepares for the measured one.
fn once(step: &mut dyn FnMut()) {
    step();
}

const VALID: &str = "a fresh key and its own output are valid";

/// Draws that were made beforehand, so that their source is not measured.
struct Drawn {
    /// Room for far more attempts at a key than any run will see.
    bytes: [u8; 2048],
    taken: usize,
}

impl Random for Drawn {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.copy_from_slice(self.bytes[self.taken..].get(..bytes.len()).ok_or(Error::Random)?);
        self.taken += bytes.len();
        Ok(())
    }
}

struct RawKeys {
    public: Vec<u8>,
    private: Vec<u8>,
    working: Vec<u8>,
}

/// What one run starts from.
struct Inputs {
    scheme: &'static Scheme,
    backend: Backend,
    random: Drawn,
}

impl Inputs {
    fn new(scheme: &'static Scheme, backend: Backend, index: u32) -> Self {
        let mut random = Drawn { bytes: [0; _], taken: 0 };
        hash(backend, Function::Shake256, &[&index.to_le_bytes()], &mut random.bytes);
        Self { scheme, backend, random }
    }

    fn draw(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.random.fill(&mut bytes).expect(VALID);
        bytes
    }

    fn keygen(&mut self, measure: Measure<'_>) -> RawKeys {
        let Self { scheme, backend, random } = self;
        let [mut public, mut private, mut working] =
            [scheme.public_len, scheme.private_len, scheme.keys().working_len()]
                .map(|length| vec![0; length]);
        measure(&mut || {
            scheme
                .keys()
                .keygen(*backend, black_box(random), &mut public, &mut private, &mut working)
                .expect(VALID)
        });
        RawKeys { public, private, working }
    }

    fn kem(mut self, kem: &dyn Kem, encaps: Measure<'_>, decaps: Measure<'_>) {
        let RawKeys { mut public, private, mut working } = self.keygen(&mut once);
        let Self { backend, random, .. } = &mut self;
        let (mut ciphertext, mut sent, mut received) = (vec![0; kem.ciphertext_len()], [0; 32], [0; 32]);
        encaps(&mut || {
            kem.encaps(*backend, black_box(&public), random, &mut ciphertext, &mut sent).expect(VALID)
        });
        decaps(&mut || {
            if kem.is_specified_from_seed() {
                kem.import_private(*backend, &private, &mut public, &mut working).expect(VALID);
            }
            kem.decaps(*backend, black_box(operand(&private, &working)), &ciphertext, &mut received)
                .expect(VALID)
        });
        assert_eq!(sent, received, "{VALID}");
    }

    fn signature(mut self, scheme: &dyn Signature, sign: Measure<'_>, verify: Measure<'_>) {
        let RawKeys { public, private, working } = self.keygen(&mut once);
        // The message follows the one draw of signing, as it does where the peers are measured.
        let message = self.random.bytes[self.random.taken + 32..][..32].to_vec();
        let (key, backend) = (operand(&private, &working), self.backend);
        let digest = |mut sponge: Sponge| {
            let mut digest = [0; 64];
            sponge.absorb(&message).squeeze(&mut digest);
            digest
        };
        let mut signature = vec![0; scheme.signature_len()];
        sign(&mut || {
            let digest = digest(scheme.signer_sponge(backend, black_box(&public), key, &[]));
            scheme.sign(backend, black_box(key), &digest, &mut self.random, &mut signature).expect(VALID)
        });
        verify(&mut || {
            let digest = digest(scheme.message_sponge(backend, black_box(&public), &[]));
            scheme.verify(backend, &public, &digest, black_box(&signature)).expect(VALID)
        });
    }

    fn nike(mut self, nike: &dyn Nike, measure: Measure<'_>) {
        let peer = self.keygen(&mut once).public;
        let private = self.draw(self.scheme.private_len);
        let mut shared = vec![0; peer.len()];
        measure(&mut || {
            nike.check_public(self.backend, black_box(&peer)).expect(VALID);
            nike.agree(self.backend, &private, &peer, &mut shared);
        });
    }
}
