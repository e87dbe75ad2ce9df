//! `bench` and `selftest`: what they report, never how fast anything is.

use pqtool::{Backend, schemes};
use serde_json::Value;

use crate::support::{Outcome, Sandbox};

fn run(line: &str) -> Outcome {
    Sandbox::new().run(line)
}

fn column(rows: &Value, field: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_str().unwrap_or("-").to_owned()).collect()
}

#[test]
fn json_has_each_operation_of_the_chosen_schemes() {
    let report = run("bench --json --runs 2 ml-kem-512 smaug-t1 haetae-2").ok().silently().json();
    let results = &report["results"];
    assert_eq!(
        column(results, "scheme"),
        ["smaug-128", "haetae-2", "ml-kem-512"].map(|name| [name; 3]).concat()
    );
    assert_eq!(column(results, "operation")[..6], ["keygen", "encaps", "decaps", "keygen", "sign", "verify"]);
    for row in results.as_array().unwrap() {
        assert_eq!((&row["runs"], &row["backend"]), (&2.into(), &Backend::detect().name().into()));
        assert!(row["cycles"].as_u64().unwrap() > 0 && row["ns"].as_u64().unwrap() > 0);
    }
    assert!(["perf", "tsc", "estimated"].contains(&report["counter"].as_str().unwrap()));
    assert_eq!(report["machine"]["word_bits"], usize::BITS);
}

#[test]
fn the_table_covers_every_back_end_and_the_kernels() {
    let outcome = run("bench --backend all --kernels --runs 1 smaug-128").ok();
    let rows: Vec<Vec<&str>> = outcome.text().lines().map(|line| line.split_whitespace().collect()).collect();
    for backend in Backend::available() {
        for start in [&["smaug-128", "decaps"][..], &["keccak"], &["haetae", "ntt"]] {
            assert!(
                rows.iter().any(|row| row.starts_with(start) && row.contains(&backend.name())),
                "{start:?}"
            );
        }
    }
    assert!(outcome.text().lines().all(|line| line.len() <= 80), "{}", outcome.text());
}

#[test]
fn every_paper_stands_beside_its_published_figures() {
    let report = run("bench --papers --json --runs 1").ok().json();
    assert_eq!(column(&report["papers"], "paper"), ["smaug", "haetae", "saber", "csidh", "contest64"]);
    for paper in report["papers"].as_array().unwrap() {
        assert!(column(&paper["comparisons"], "published_speedup").iter().any(|figure| figure != "-"));
        for contender in paper["comparisons"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row["contenders"].as_array().unwrap())
        {
            let runs_here =
                contender["needs"].as_str().is_none_or(|needed| needed == Backend::detect().name());
            assert_eq!(contender["cycles"].is_u64(), runs_here, "{contender}");
        }
    }
    let tables = run("bench --papers --runs 1").ok();
    assert!(tables.text().lines().all(|line| line.len() <= 80), "{}", tables.text());
    let table = run("bench --papers --runs 1 lightsaber").ok();
    assert!(
        table.text().contains("PUBLISHED")
            && table.text().contains("3.7")
            && !table.text().contains("haetae")
    );
}

#[test]
fn marks_print_nothing() {
    assert_eq!(run("bench --marks --runs 1 smaug-128").ok().silently().text(), "");
}

#[test]
fn bad_requests_name_their_cause() {
    let absent = ["neon", "avx2"].into_iter().find(|name| Backend::by_name(name).is_none()).unwrap();
    run(&format!("bench --backend {absent}")).fails(3, "does not run");
    run("bench --backend sse").fails(2, "portable");
    run("bench --runs 0").fails(2, "--runs");
    run("bench smog-128").fails(2, "did you mean 'smaug-128'");
}

#[test]
fn selftest_passes_every_scheme_on_every_back_end() {
    let outcome = run("selftest").ok().silently();
    let verdicts = Vec::from_iter(Backend::available().map(|backend| format!("{backend} ok"))).join(", ");
    let width = schemes::all().map(|scheme| scheme.name().len()).max().unwrap();
    let expected =
        Vec::from_iter(schemes::all().map(|scheme| format!("{:width$}  {verdicts}", scheme.name())));
    assert_eq!(Vec::from_iter(outcome.text().lines()), expected);
}

/// Keeps an emulated run from passing quietly on the portable code.
#[test]
#[ignore = "needs $PQTOOL_EXPECTED_BACKEND"]
fn the_expected_back_end_is_in_use() {
    let expected = std::env::var("PQTOOL_EXPECTED_BACKEND").unwrap();
    assert_eq!(Backend::detect().name(), expected);
    assert!(run("--version").ok().text().contains(&expected));
}
