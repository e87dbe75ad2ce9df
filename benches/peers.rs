//! pqtool beside the crates that anyone can install, by turns in one process.
//!
//! The peers draw system randomness and allocate their results; pqtool is timed as `pqtool bench` times it.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn main() {
    comparison::run();
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn main() {
    eprintln!("skipped: the peers are built only for x86-64 Linux");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod comparison {
    use std::hint::black_box;
    use std::time::Instant;

    use pqtool::schemes::*;
    use pqtool::{Backend, Scheme, bench};

    const RUNS: u32 = 1000;

    /// Runs one operation, and adds its time in microseconds to `samples`.
    fn timed<T>(samples: &mut Vec<f64>, operation: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(operation());
        samples.push(start.elapsed().as_secs_f64() * 1e6);
        result
    }

    fn average(mut samples: Vec<f64>, mean: bool) -> f64 {
        samples.sort_by(f64::total_cmp);
        if mean { samples.iter().sum::<f64>() / samples.len() as f64 } else { samples[samples.len() / 2] }
    }

    /// `peer` times its three operations once.
    fn compare(scheme: &'static Scheme, peer_name: &str, peer: impl Fn(&mut [Vec<f64>; 3])) {
        let backends = [Backend::detect(), Backend::PORTABLE];
        let cases = backends.map(|backend| bench::operations(scheme, backend));
        let (mut theirs, mut ours) = <([Vec<f64>; 3], [[Vec<f64>; 3]; 2])>::default();
        for index in 0..RUNS {
            peer(&mut theirs);
            for (case, samples) in cases.iter().flatten().zip(ours.as_flattened_mut()) {
                case.run(index, &mut |code| timed(samples, code));
            }
        }
        let [fastest, portable] = ours;
        for (((case, theirs), fastest), portable) in cases[0].iter().zip(theirs).zip(fastest).zip(portable) {
            let [theirs, fastest, portable] =
                [theirs, fastest, portable].map(|samples| average(samples, case.rejects));
            println!(
                "{:<12}{:<8}{peer_name:<16}{theirs:>9.1}{fastest:>9.1}{:>7.2}{portable:>10.1}{:>7.2}",
                case.group,
                case.name,
                theirs / fastest,
                theirs / portable,
            );
        }
    }

    pub(super) fn run() {
        let fastest = Backend::detect().name();
        println!(
            "Microseconds over {RUNS} runs (means for rejection loops, else medians), and times the peer's speed"
        );
        println!(
            "{:<20}{:<16}{:>9}{fastest:>9}{:>7}{:>10}{:>7}",
            "", "", "peer", "times", "portable", "times"
        );

        let smaug = [&kpqc::smaugt128, &kpqc::smaugt192, &kpqc::smaugt256];
        for (scheme, peer) in [&SMAUG_128, &SMAUG_192, &SMAUG_256].into_iter().zip(smaug) {
            compare(scheme, "kpqc", |[keygen, encaps, decaps]| {
                let keys = timed(keygen, || peer.generate_key_pair()).unwrap();
                let sent = timed(encaps, || peer.encapsulate(&keys.public_key)).unwrap();
                let received =
                    timed(decaps, || peer.decapsulate(&sent.ciphertext, &keys.secret_key)).unwrap();
                assert_eq!(received, sent.shared_secret);
            });
        }
        for (scheme, peer) in
            [(&HAETAE_2, &kpqc::haetae2), (&HAETAE_3, &kpqc::haetae3), (&HAETAE_5, &kpqc::haetae5)]
        {
            compare(scheme, "kpqc", |[keygen, sign, verify]| {
                let keys = timed(keygen, || peer.generate_key_pair()).unwrap();
                let signature = timed(sign, || peer.sign(&[0; 32], &keys.secret_key)).unwrap();
                assert!(timed(verify, || peer.verify(&[0; 32], &signature, &keys.public_key)).unwrap());
            });
        }
        macro_rules! compare_saber {
            ($scheme:ident, $set:ident) => {
                compare(&$scheme, "pqcrypto-saber", |[keygen, encaps, decaps]| {
                    use pqcrypto_saber::$set as peer;
                    let (public, private) = timed(keygen, peer::keypair);
                    let (sent, ciphertext) = timed(encaps, || peer::encapsulate(&public));
                    assert!(timed(decaps, || peer::decapsulate(&ciphertext, &private)) == sent);
                })
            };
        }
        compare_saber!(LIGHTSABER, lightsaber);
        compare_saber!(SABER, saber);
        compare_saber!(FIRESABER, firesaber);
    }
}
