//! What `pqtool bench` measures: operations, kernels and the papers' contenders. Not part of the public API.

use std::hint::black_box;

use crate::kernels::WORKLOADS;
use crate::kernels::keccak::{Function, Sponge};
use crate::kernels::workload::Measure;
use crate::lab::papers::{Comparison, Paper};
use crate::schemes::scheme::{Kem, Nike, Operations, Signature};
use crate::{Backend, Scheme};

/// One row of a benchmark.
pub struct Case {
    /// The scheme, kernel family or paper.
    pub group: &'static str,
    /// The operation, kernel, or subject and contender.
    pub name: String,
    /// The back end that it runs on.
    pub backend: Backend,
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
            rejects: false,
            repeatable: true,
            run: Box::new(move |_, measure| (workload.run)(backend, measure)),
        })
        .collect()
}

/// The contenders in one of a paper's comparisons that run on `backend`.
pub fn contenders(paper: &Paper, comparison: &'static Comparison, backend: Backend) -> Vec<Case> {
    let running = comparison.contenders.iter().filter(|contender| contender.runs_on(backend));
    running
        .map(|contender| Case {
            group: paper.name,
            name: format!("{}/{}", comparison.subject, contender.name),
            backend,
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

/// The random inputs of one run, drawn outside the measured part.
struct Inputs {
    scheme: &'static Scheme,
    backend: Backend,
    stream: Sponge,
}

impl Inputs {
    fn new(scheme: &'static Scheme, backend: Backend, index: u32) -> Self {
        let mut stream = Sponge::new(backend, Function::Shake256);
        stream.absorb(&index.to_le_bytes());
        Self { scheme, backend, stream }
    }

    fn draw(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.stream.squeeze(&mut bytes);
        bytes
    }

    /// Returns the public and the private key.
    fn keygen(&mut self, measure: Measure<'_>) -> (Vec<u8>, Vec<u8>) {
        let (keys, backend) = (self.scheme.keys(), self.backend);
        let draws = self.draw(self.scheme.keygen_draws.iter().sum());
        let (mut public, mut private) = (vec![0; self.scheme.public_len], vec![0; self.scheme.private_len]);
        measure(&mut || keys.keygen(backend, black_box(&draws), &mut public, &mut private).expect(VALID));
        // Other libraries are timed on the expanded key, so expanding a seed is left out here too.
        if let Some(length) = self.scheme.expanded_private_len {
            let seed = std::mem::replace(&mut private, vec![0; length]);
            keys.expand(&seed, &mut private).expect(VALID);
        }
        (public, private)
    }

    fn kem(mut self, kem: &dyn Kem, encaps: Measure<'_>, decaps: Measure<'_>) {
        let (public, private) = self.keygen(&mut once);
        let (draw, backend) = (self.draw(kem.encaps_draw()), self.backend);
        let (mut ciphertext, mut sent, mut received) = (vec![0; kem.ciphertext_len()], [0; 32], [0; 32]);
        encaps(&mut || {
            kem.encaps(backend, black_box(&public), &draw, &mut ciphertext, &mut sent).expect(VALID)
        });
        decaps(&mut || kem.decaps(backend, black_box(&private), &ciphertext, &mut received).expect(VALID));
        assert_eq!(sent, received, "{VALID}");
    }

    fn signature(mut self, scheme: &dyn Signature, sign: Measure<'_>, verify: Measure<'_>) {
        let (public, private) = self.keygen(&mut once);
        let (mut draw, backend) = ([0; 32], self.backend);
        self.stream.squeeze(&mut draw);
        let message = self.draw(32);
        let digest = || {
            let mut digest = [0; 64];
            scheme.message_sponge(backend, black_box(&public), &[]).absorb(&message).squeeze(&mut digest);
            digest
        };
        let mut signature = vec![0; scheme.signature_len()];
        sign(&mut || {
            scheme.sign(backend, black_box(&private), &digest(), &draw, &mut signature).expect(VALID)
        });
        verify(&mut || scheme.verify(backend, &public, &digest(), black_box(&signature)).expect(VALID));
    }

    fn nike(mut self, nike: &dyn Nike, measure: Measure<'_>) {
        let (peer, _) = self.keygen(&mut once);
        let private = self.draw(self.scheme.private_len);
        let mut shared = vec![0; peer.len()];
        measure(&mut || {
            nike.check_public(self.backend, black_box(&peer)).expect(VALID);
            nike.agree(self.backend, &private, &peer, &mut shared);
        });
    }
}
