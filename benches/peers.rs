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

    use pqtool::lab::bench;
    use pqtool::schemes::*;
    use pqtool::{Backend, Scheme};

    const RUNS: u32 = 1000;

    /// Runs one operation, and adds its time in microseconds to `samples`.
    fn timed<T>(samples: &mut Vec<f64>, operation: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(operation());
        samples.push(start.elapsed().as_secs_f64() * 1e6);
        result
    }

    fn average(samples: &[f64], mean: bool) -> f64 {
        let mut samples = samples.to_vec();
        samples.sort_by(f64::total_cmp);
        if mean { samples.iter().sum::<f64>() / samples.len() as f64 } else { samples[samples.len() / 2] }
    }

    /// `peer` times its three operations once.
    fn compare(scheme: &'static Scheme, peer_name: &str, peer: impl Fn(&mut [Vec<f64>; 3])) {
        let cases: Vec<_> = Backend::variants().map(|backend| bench::operations(scheme, backend)).collect();
        let mut theirs = <[Vec<f64>; 3]>::default();
        let mut ours = vec![theirs.clone(); cases.len()];
        for index in 0..RUNS {
            peer(&mut theirs);
            for (case, samples) in cases.iter().flatten().zip(ours.as_flattened_mut()) {
                case.run(index, &mut |code| timed(samples, code));
            }
        }
        let averages =
            |samples: &[Vec<f64>; 3]| [0, 1, 2].map(|at| average(&samples[at], cases[0][at].rejects));
        let theirs = averages(&theirs);
        print!("| {scheme} | {peer_name} | {:.0} / {:.0} / {:.0} |", theirs[0], theirs[1], theirs[2]);
        for ours in ours.iter().map(averages) {
            print!(" {} |", [0, 1, 2].map(|at| format!("{:.2}", theirs[at] / ours[at])).join(" / "));
        }
        println!();
    }

    pub(super) fn run() {
        println!("Multiples of the peer's speed over {RUNS} runs: means for rejection loops, else medians\n");
        let backends: String = Backend::variants().map(|backend| format!(" {backend:?} |")).collect();
        println!("| Scheme | Peer | Its microseconds |{backends}");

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
