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
fn every_format_has_one_row_for_each_scheme() {
    let output =
        |format: &str| run(&format!("bench --runs 1 --format {format} ml-dsa-44 smaug-192")).ok().silently();
    let backend = Backend::detect().name();
    // Cycles differ from run to run, so any positive number stands as N.
    let shape = |cells: Vec<&str>| {
        let is_count = |cell: &str| cell.replace(',', "").parse::<u64>().is_ok_and(|count| count > 0);
        let first = if cells.len() == 14 { 6 } else { 5 };
        Vec::from_iter(
            cells
                .iter()
                .enumerate()
                .map(|(at, &cell)| if at >= first && is_count(cell) { "N" } else { cell }),
        )
        .join(" ")
    };
    let rows = |format: &str, split: fn(&str) -> Vec<&str>| -> Vec<String> {
        let outcome = output(format);
        let lines =
            outcome.text().lines().filter(|line| line.contains("smaug-192") || line.contains("ml-dsa-44"));
        lines.map(|line| shape(split(line))).collect()
    };
    let expected = ["smaug-192 3 1088 1312 992 N N N", "ml-dsa-44 2 1312 32 2420 N N N"];
    assert_eq!(rows("table", |line| line.split_whitespace().collect()), expected);
    assert_eq!(rows("markdown", |line| line[2..line.len() - 2].split(" | ").collect()), expected);
    assert!(
        output("markdown")
            .text()
            .contains("| DEC/VER |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n")
    );
    assert_eq!(
        rows("csv", |line| line.split(',').take(12).chain(["", ""]).collect()),
        ["smaug-192 3 1088 1312 992  N N N     ", "ml-dsa-44 2 1312 32  2420 N   N N   "]
    );
    let csv = output("csv");
    let lines = Vec::from_iter(csv.text().lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| (line.len(), line[12]))),
        [(14, "backend"), (14, backend), (14, backend)]
    );

    let report = output("json").json();
    let row = &report["schemes"][1];
    assert_eq!(column(&report["schemes"], "scheme"), ["smaug-192", "ml-dsa-44"]);
    assert_eq!((&row["category"], &row["signature_bytes"]), (&2.into(), &2420.into()));
    assert_eq!(row["cycles"]["sign"], report["results"][4]["cycles"]);
}

#[test]
fn a_summary_names_each_back_end_and_keeps_kernels_apart() {
    let outcome = run("bench --format table --backend all --kernels --runs 1 saber").ok();
    let (summary, kernels) = outcome.text().split_once("OPERATION").unwrap();
    let rows = summary.lines().filter_map(|line| line.strip_prefix("saber ")?.split_whitespace().next());
    assert!(rows.eq(Backend::available().map(Backend::name)), "{summary}");
    assert!(kernels.contains("keccak") && !kernels.contains("decaps"));
}

#[test]
fn bulk_gives_cycles_for_each_byte() {
    const OPERATIONS: [&str; 6] = ["seal", "open", "armor", "unarmor", "sign", "stamp"];
    let report = run("bench --bulk --runs 1 --json").ok().silently().json();
    assert_eq!(column(&report["bulk"], "operation"), OPERATIONS);
    assert_eq!(column(&report["bulk"], "library")[1..3], ["ring", "-"]);
    assert!(column(&report["results"], "scheme").is_empty());
    for row in report["bulk"].as_array().unwrap() {
        assert!(row["bytes"] == 4 << 20 && row["cycles_per_byte"].as_f64().unwrap() > 0.0, "{row}");
    }
}

#[test]
fn bulk_is_a_table_of_its_own_native_only() {
    let csv = run("bench --bulk --runs 1 --format csv --backend all").ok();
    let count = |start| csv.text().lines().filter(|line| line.starts_with(start)).count();
    assert_eq!(
        ["operation,cycles_per_byte,", "seal,", "stamp,"].map(count),
        [1, 1, Backend::available().count()]
    );
    let both = run("bench --bulk --runs 1 saber").ok();
    assert!(["decaps", "CYCLES/BYTE", "ring crate"].iter().all(|word| both.text().contains(word)));
    assert_eq!(run("bench --bulk --marks --runs 1").ok().silently().text(), "");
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
    run("bench --format xml").fails(2, "markdown");
    run("bench --format csv --json").fails(2, "--json");
    run("bench --format csv --marks").fails(2, "--marks");
    for second_table in ["--kernels", "--papers", "--bulk saber"] {
        run(&format!("bench --format csv {second_table}")).fails(2, "one table");
    }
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
