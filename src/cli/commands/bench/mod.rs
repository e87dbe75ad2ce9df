//! `pqtool bench`

mod clock;
mod cores;
mod machine;
mod measure;
mod numbers;
mod papers;
mod report;
mod system_tree;

use std::path::Path;

use clap::builder::PossibleValuesParser;

use crate::cli::arguments::SchemeParser;
use crate::cli::io::{self, Progress};
use crate::cli::{Error, Result, Session, wording};
use pqtool::lab::bench::{self, Case};
use pqtool::lab::counters::mark;
use pqtool::lab::papers::{PAPERS, Paper};
use pqtool::{Backend, Scheme, schemes};
use report::Report;

const EXAMPLES: &str = "\
Examples:
  pqtool bench
  pqtool bench --backend all --kernels smaug-128 haetae-2
  pqtool bench --papers
  pqtool bench --json > pi4.json";

/// Enough for a median, and quick under emulation.
const MARKED_RUNS: u32 = 5;

/// Measure the speed of every scheme
///
/// An operation runs from raw bytes to raw bytes, with nothing precomputed from the key, and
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

    /// Run everything N times [default: 1000, or as many as fit in 0.4 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,

    /// Write a JSON object
    #[arg(long)]
    json: bool,

    /// Time nothing; run everything between marks for a cycle model (5 times, without --runs)
    #[arg(long, conflicts_with = "json")]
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

    /// `--papers` has a table of its own, and alone it measures no operations.
    fn chosen_schemes(&self) -> impl Iterator<Item = &'static Scheme> {
        let wanted = |scheme: &&Scheme| self.schemes.is_empty() || self.schemes.contains(scheme);
        schemes::all().filter(|_| !self.papers || self.kernels).filter(wanted)
    }

    fn chosen_papers(&self) -> impl Iterator<Item = &'static Paper> {
        let about = |paper: &Paper| self.schemes.iter().any(|scheme| scheme.name().contains(paper.name));
        PAPERS.iter().copied().filter(move |paper| self.papers && (self.schemes.is_empty() || about(paper)))
    }

    /// Operations and kernels, with each one's cases for all the back ends together.
    fn groups(&self, backends: &[Backend]) -> Vec<Vec<Case>> {
        let mut groups: Vec<Vec<Case>> = Vec::new();
        for &backend in backends {
            let operations = self.chosen_schemes().flat_map(|scheme| bench::operations(scheme, backend));
            for case in operations.chain(bench::kernels(backend).into_iter().filter(|_| self.kernels)) {
                match groups
                    .iter_mut()
                    .find(|group| (group[0].group, &group[0].name) == (case.group, &case.name))
                {
                    Some(group) => group.push(case),
                    None => groups.push(vec![case]),
                }
            }
        }
        groups
    }
}

pub(super) fn run(args: Args, session: &Session) -> Result<()> {
    let backends = args.backends(session)?;
    if args.marks {
        run_between_marks(&args, &backends);
        return Ok(());
    }
    let progress = Progress::of_work("measuring");
    let mut report = Report::new(Path::new("/"), *backends.last().unwrap_or(&session.backend), args.runs);
    for group in args.groups(&backends) {
        report.measure(&group);
    }
    for paper in args.chosen_papers() {
        backends.iter().for_each(|&backend| report.compare(paper, backend));
    }
    drop(progress);
    io::print(if args.json { wording::json(&report) } else { report.in_words() })
}

fn run_between_marks(args: &Args, backends: &[Backend]) {
    let mut cases: Vec<Case> = args.groups(backends).into_iter().flatten().collect();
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
