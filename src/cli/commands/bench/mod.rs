//! `pqtool bench`

mod bulk;
mod clock;
mod cores;
mod machine;
mod measure;
mod numbers;
mod papers;
mod report;
mod summary;
mod system_tree;
mod table;

use std::path::Path;

use clap::builder::PossibleValuesParser;

use crate::cli::arguments::SchemeParser;
use crate::cli::io::{self, Progress};
use crate::cli::{Error, Result, Session};
use pqtool::lab::bench::{self, Case};
use pqtool::lab::counters::mark;
use pqtool::lab::papers::{PAPERS, Paper};
use pqtool::{Backend, Scheme, schemes};
use report::{Format, Report};

const EXAMPLES: &str = "\
Examples:
  pqtool bench
  pqtool bench --backend all --kernels smaug-128 haetae-2
  pqtool bench --format markdown ml-kem-768 smaug-192 ntru-plus-864
  pqtool bench --bulk
  pqtool bench --papers
  pqtool bench --json > pi4.json";

/// Enough for a median, and quick under emulation.
const MARKED_RUNS: u32 = 5;

/// Measure the speed of every scheme
///
/// An operation runs from raw bytes to raw bytes, with keys as its specification stores them, and
/// without the system's random source or the import checks. Operations with rejection loops
/// report the mean, the others the median.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The back end to measure, if not the one in use
    #[arg(long, value_parser = PossibleValuesParser::new(["portable", "neon", "avx2", "armv7", "all"]))]
    backend: Option<String>,

    /// Measure the kernels too
    #[arg(long)]
    kernels: bool,

    /// Compare each source paper's baseline and method with pqtool's code
    #[arg(long)]
    papers: bool,

    /// Measure cycles per byte of long streams, on one core
    #[arg(long)]
    bulk: bool,

    /// Run everything N times [default: 1000, or as many as fit in 0.4 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,

    /// Give one row for each scheme, with its category, sizes and cycles
    #[arg(long)]
    format: Option<Format>,

    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Time nothing; run everything between marks for a cycle model (5 times, without --runs)
    #[arg(long, conflicts_with_all = ["json", "format"])]
    marks: bool,

    /// The schemes to measure [default: all]
    #[arg(value_name = "SCHEME", value_parser = SchemeParser, hide_possible_values = true)]
    schemes: Vec<&'static Scheme>,
}

impl Args {
    fn backends(&self, session: &Session) -> Result<Vec<Backend>> {
        Ok(match self.backend.as_deref() {
            None => vec![session.backend],
            Some("all") => Backend::available().collect(),
            Some(name) => vec![Backend::by_name(name).ok_or_else(|| {
                Error::failed(format!("this CPU does not run the {name} back end"))
                    .hint("--backend all measures those that it does")
            })?],
        })
    }

    /// `--papers` and `--bulk` have tables of their own, and alone they measure no operations.
    fn chosen_schemes(&self) -> impl Iterator<Item = &'static Scheme> {
        let wanted = |scheme: &&Scheme| self.schemes.is_empty() || self.schemes.contains(scheme);
        let operations = self.kernels || !(self.papers || self.bulk && self.schemes.is_empty());
        schemes::all().filter(move |_| operations).filter(wanted)
    }

    fn chosen_papers(&self) -> impl Iterator<Item = &'static Paper> {
        let about = |paper: &Paper| self.schemes.iter().any(|scheme| scheme.name().contains(paper.name));
        PAPERS.iter().copied().filter(move |paper| self.papers && (self.schemes.is_empty() || about(paper)))
    }

    /// Operations and kernels.
    fn short_cases(&self, backend: Backend) -> impl Iterator<Item = Case> {
        let operations = self.chosen_schemes().flat_map(move |scheme| bench::operations(scheme, backend));
        operations.chain(bench::kernels(backend).into_iter().filter(|_| self.kernels))
    }

    fn bulk_cases(&self, backend: Backend) -> impl Iterator<Item = Case> {
        bench::bulk(backend).into_iter().filter(|_| self.bulk)
    }

    fn format(&self) -> Result<Option<Format>> {
        let several_tables = self.kernels || self.papers || self.bulk && !self.schemes.is_empty();
        if self.format == Some(Format::Csv) && several_tables {
            return Err(Error::usage(
                "a CSV file holds one table: that of the schemes, or that of --bulk alone",
            )
            .hint("--format markdown and --format json hold several"));
        }
        Ok(self.format.or(self.json.then_some(Format::Json)))
    }
}

/// Puts each case's runs on all the back ends together. A library's code is the same on all, so it runs once.
fn groups<C: Iterator<Item = Case>>(backends: &[Backend], cases: impl Fn(Backend) -> C) -> Vec<Vec<Case>> {
    let mut groups: Vec<Vec<Case>> = Vec::new();
    for case in backends.iter().copied().flat_map(cases) {
        match groups.iter_mut().find(|group| (group[0].group, &group[0].name) == (case.group, &case.name)) {
            Some(group) if case.library.is_some() => group[0] = case,
            Some(group) => group.push(case),
            None => groups.push(vec![case]),
        }
    }
    groups
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let (format, backends) = (args.format()?, args.backends(session)?);
    if args.marks {
        run_between_marks(&args, &backends);
        return Ok(());
    }
    let progress = Progress::of_work("measuring");
    let mut report = Report::new(Path::new("/"), *backends.last().unwrap_or(&session.backend), args.runs);
    for group in groups(&backends, |backend| args.short_cases(backend)) {
        report.measure(&group);
    }
    for group in groups(&backends, |backend| args.bulk_cases(backend)) {
        report.measure_bulk(&group);
    }
    for paper in args.chosen_papers() {
        backends.iter().for_each(|&backend| report.compare(paper, backend));
    }
    drop(progress);
    io::print(report.written(format))
}

fn run_between_marks(args: &Args, backends: &[Backend]) {
    let groups = groups(backends, |backend| args.short_cases(backend).chain(args.bulk_cases(backend)));
    let mut cases: Vec<Case> = groups.into_iter().flatten().collect();
    for paper in args.chosen_papers() {
        for comparison in paper.comparisons {
            cases.extend(backends.iter().flat_map(|&backend| bench::contenders(paper, comparison, backend)));
        }
    }
    for case in cases {
        // Regions of one name are averaged, so several back ends need several names.
        let suffix = if backends.len() > 1 { format!("/{}", case.backend) } else { String::new() };
        let name = format!("{}/{}{suffix}", case.group, case.name);
        for index in 0..args.runs.unwrap_or(MARKED_RUNS) {
            case.run(index, &mut |code| {
                mark(&name);
                code();
                mark("");
            });
        }
    }
}
