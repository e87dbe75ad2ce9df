//! pqtool beside the crates that anyone can install, by turns in one process.
//!
//! `kpqc` and `pqcrypto-saber` draw system randomness and allocate their results; pqtool is timed as
//! `pqtool bench` times it. Those crates are not the fastest code, so that stands beside them: see `BEST`.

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
    use pqtool::{Backend, Random, Scheme, SystemRandom};

    const RUNS: u32 = 1000;

    /// The fastest public code, which no crate has, as multiples of the same peer's speed. It was
    /// measured apart, on a Zen 3, built by gcc 12 at `-O3 -march=native`.
    static BEST: &[(&Scheme, &str)] = &[
        (&X_WING, "mlkem-native + s2n-bignum, 1.8 / 2.0 / 2.4"),
        (&ML_KEM_768, "mlkem-native, 1.5 / 1.7 / 1.7"),
        (&ML_DSA_44, "mldsa-native, 5.3 / 8.0 / 4.8"),
        (&ML_DSA_65, "mldsa-native, 6.0 / 8.5 / 4.5"),
        (&SMAUG_128, "authors' AVX2, 5.7 / 11.2 / 9.6"),
        (&SMAUG_192, "authors' AVX2, 7.8 / 11.3 / 10.2"),
        (&SMAUG_256, "authors' AVX2, 10.2 / 13.6 / 12.0"),
        (&NTRU_PLUS_768, "authors' AVX2, 10.1 / 3.6 / 7.1"),
        (&NTRU_PLUS_864, "authors' AVX2, 12.6 / 4.5 / 8.4"),
        (&NTRU_PLUS_1152, "authors' AVX2, 13.3 / 5.0 / 9.2"),
        (&HAETAE_2, "authors' AVX2, 2.6 / 5.2 / 2.2"),
        (&HAETAE_3, "authors' AVX2, 2.8 / 5.7 / 2.4"),
        (&HAETAE_5, "authors' AVX2, 2.1 / 6.6 / 2.4"),
        (&LIGHTSABER, "ntt-polymul, 1.3 / 1.2 / 1.1"),
        (&SABER, "ntt-polymul, 1.3 / 1.2 / 1.1"),
        (&FIRESABER, "ntt-polymul, 1.2 / 1.2 / 1.1"),
    ];

    /// A fresh seed, as rejection loops need one for each run.
    fn draw<const N: usize>() -> [u8; N] {
        let mut bytes = [0; N];
        SystemRandom.fill(&mut bytes).unwrap();
        bytes
    }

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
        println!(" {} |", BEST.iter().find(|row| row.0 == scheme).map_or("", |row| row.1));
    }

    /// From bytes to bytes, as pqtool goes. The crates would rather keep what they have expanded.
    #[allow(deprecated)]
    fn compare_standards() {
        use ml_kem::{Decapsulate, ExpandedKeyEncoding, KeyExport};

        compare(&X_WING, "x-wing", |[keygen, encaps, decaps]| {
            use x_wing::{DecapsulationKey, Decapsulator, EncapsulationKey};
            let (seed, coins) = (draw::<32>(), draw::<64>());
            let public = timed(keygen, || DecapsulationKey::from(seed).encapsulation_key().to_bytes());
            let (ciphertext, sent) = timed(encaps, || {
                EncapsulationKey::try_from(&public[..]).unwrap().encapsulate_deterministic(&coins.into())
            });
            assert!(timed(decaps, || DecapsulationKey::from(seed).decapsulate(&ciphertext)) == sent);
        });
        macro_rules! compare_ml_kem {
            ($scheme:ident, $set:ident) => {
                compare(&$scheme, "ml-kem", |[keygen, encaps, decaps]| {
                    type Private = ml_kem::DecapsulationKey<ml_kem::$set>;
                    type Public = ml_kem::EncapsulationKey<ml_kem::$set>;
                    let (seed, coins) = (draw::<64>(), draw::<32>());
                    let (public, private) = timed(keygen, || {
                        let key = Private::from_seed(seed.into());
                        (key.encapsulation_key().to_bytes(), key.to_expanded_bytes())
                    });
                    let (ciphertext, sent) = timed(encaps, || {
                        Public::new(&public).unwrap().encapsulate_deterministic(&coins.into())
                    });
                    assert!(
                        timed(decaps, || Private::from_expanded(&private).unwrap().decapsulate(&ciphertext))
                            == sent
                    );
                })
            };
        }
        compare_ml_kem!(ML_KEM_512, MlKem512);
        compare_ml_kem!(ML_KEM_768, MlKem768);
        compare_ml_kem!(ML_KEM_1024, MlKem1024);

        fn compare_ml_dsa<P: ml_dsa::MlDsaParams>(scheme: &'static Scheme) {
            use ml_dsa::{ExpandedSigningKey, Signature, SigningKey, VerifyingKey};
            compare(scheme, "ml-dsa", |[keygen, sign, verify]| {
                let seed = draw::<32>();
                let (public, private) = timed(keygen, || {
                    let key = SigningKey::<P>::from_seed(&seed.into());
                    (AsRef::<VerifyingKey<P>>::as_ref(&key).encode(), key.expanded_key().to_expanded())
                });
                let signature = timed(sign, || {
                    ExpandedSigningKey::<P>::from_expanded(&private)
                        .sign_deterministic(&[0; 32], &[])
                        .unwrap()
                        .encode()
                });
                assert!(timed(verify, || {
                    VerifyingKey::<P>::decode(&public).verify_with_context(
                        &[0; 32],
                        &[],
                        &Signature::decode(&signature).unwrap(),
                    )
                }));
            });
        }
        compare_ml_dsa::<ml_dsa::MlDsa44>(&ML_DSA_44);
        compare_ml_dsa::<ml_dsa::MlDsa65>(&ML_DSA_65);
        compare_ml_dsa::<ml_dsa::MlDsa87>(&ML_DSA_87);
    }

    /// A hybrid has no peer, so it meets its two halves, without a combiner.
    fn compare_kpqc_kems() {
        use curve25519_dalek::MontgomeryPoint as Point;

        for (scheme, peer, hybrid) in [
            (&SMAUG_128, &kpqc::smaugt128, false),
            (&SMAUG_192, &kpqc::smaugt192, false),
            (&SMAUG_256, &kpqc::smaugt256, false),
            (&NTRU_PLUS_768, &kpqc::ntruplus768, false),
            (&NTRU_PLUS_864, &kpqc::ntruplus864, false),
            (&NTRU_PLUS_1152, &kpqc::ntruplus1152, false),
            (&SMAUG_192_X25519, &kpqc::smaugt192, true),
            (&NTRU_PLUS_864_X25519, &kpqc::ntruplus864, true),
        ] {
            compare(
                scheme,
                if hybrid { "kpqc + curve25519-dalek" } else { "kpqc" },
                |[keygen, encaps, decaps]| {
                    let (secret, ephemeral) = (draw(), draw());
                    let base = |scalar| hybrid.then(|| Point::mul_base_clamped(scalar));
                    let shared = |point: Option<Point>, scalar| point.map(|point| point.mul_clamped(scalar));
                    let (keys, point) = timed(keygen, || (peer.generate_key_pair().unwrap(), base(secret)));
                    let (sent, share, agreed) = timed(encaps, || {
                        (
                            peer.encapsulate(&keys.public_key).unwrap(),
                            base(ephemeral),
                            shared(point, ephemeral),
                        )
                    });
                    let received = timed(decaps, || {
                        (peer.decapsulate(&sent.ciphertext, &keys.secret_key).unwrap(), shared(share, secret))
                    });
                    assert!(received.0 == sent.shared_secret && received.1 == agreed);
                },
            );
        }
    }

    pub(super) fn run() {
        println!("Multiples of the peer's speed over {RUNS} runs: means for rejection loops, else medians\n");
        let backends: String = Backend::variants().map(|backend| format!(" {backend:?} |")).collect();
        println!("| Scheme | Peer | Its microseconds |{backends} Fastest public code |");
        println!("{}|", "|---".repeat(4 + Backend::variants().count()));

        compare_standards();
        compare_kpqc_kems();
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
