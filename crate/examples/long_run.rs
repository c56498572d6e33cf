//! Puts ten million seeded pairs, half of them degenerate, through the checks of the property tests.
//!
//! `cargo run --release --example long_run [PAIRS]`

#[path = "../tests/plane/cases/mod.rs"]
mod cases;
#[path = "../tests/plane/checks.rs"]
mod checks;
#[path = "../tests/plane/judged.rs"]
mod judged;

use cases::{DEGENERATE, Family, ORDINARY, features, random::Random};
use checks::{Outcome, Problem, SUBJECTS};
use convex_lab::{Feature, Pose, Shape, Stop};
use std::process::ExitCode;

/// How many failures are printed in full for each family.
const FAILURES_SHOWN: u64 = 2;
/// How many pairs of each family also have their steps judged. Writing out the working makes that far slower.
const PAIRS_JUDGED: u64 = 1_000;

/// The counts in one row of the report.
#[derive(Default)]
struct ReportRow {
    /// How many pairs were apart, touching and overlapping.
    outcomes: [u64; 3],
    queries: u64,
    failures: u64,
    /// How many queries reached their iteration limit.
    limits: u64,
    worst_error: f64,
}

fn main() -> ExitCode {
    let Ok(pairs) = std::env::args().nth(1).map_or(Ok(10_000_000), |count| count.parse::<u64>()) else {
        eprintln!("the number of pairs must be a whole number, like 100000");
        return ExitCode::FAILURE;
    };
    println!("family                           apart touching  overlap   queries failures  limits  worst error");
    let (degenerate, families) = (pairs / 2, DEGENERATE.len() as u64);
    let pair_counts = (0..).zip(DEGENERATE).map(|(rank, family)| (family, (degenerate + rank) / families));
    let (mut total, mut random) = (ReportRow::default(), Random(1991));
    for (family, count) in pair_counts.chain([(&ORDINARY, pairs - degenerate)]) {
        let mut row = ReportRow::default();
        for _ in 0..count {
            row.try_pair(family, &mut random);
        }
        row.print(family.name);
        total.add(&row);
    }
    total.print("all");
    if total.failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl ReportRow {
    /// Draws one pair of `family`, checks every algorithm on it from cold, warm and random starts, and counts the
    /// results. The first few failures are printed.
    fn try_pair(&mut self, family: &Family, random: &mut Random) {
        let bodies = family.pair(random);
        let problem = Problem::new(&bodies);
        self.outcomes[Outcome::of(problem.gap) as usize] += 1;
        let mut faults = Vec::from_iter(problem.check_verdict().err());
        if self.outcomes.iter().sum::<u64>() <= PAIRS_JUDGED {
            faults.extend(judged::check_own_steps(&problem.shapes).err());
        }
        for subject in SUBJECTS {
            let mut run = |start| {
                let result = problem.solve(subject, start);
                self.queries += 1;
                self.limits += u64::from(result.stop == Stop::IterationLimit);
                match problem.check(subject, &result) {
                    Ok(error) => self.worst_error = self.worst_error.max(error),
                    Err(fault) => faults.push(format!("from {start:?}, {fault}")),
                }
                result.features
            };
            let warm = run(None);
            if subject.takes_start {
                run(warm);
                run(Some(problem.shapes.each_ref().map(|shape| random.pick(&features(shape)))));
            }
        }
        for fault in faults {
            self.failures += 1;
            if self.failures <= FAILURES_SHOWN {
                eprintln!("{}: {fault}\n{bodies:?}", family.name);
            }
        }
    }

    /// Adds another row's counts to this row's, and keeps the worse of their errors.
    fn add(&mut self, other: &Self) {
        self.outcomes = [0, 1, 2].map(|outcome| self.outcomes[outcome] + other.outcomes[outcome]);
        self.queries += other.queries;
        self.failures += other.failures;
        self.limits += other.limits;
        self.worst_error = self.worst_error.max(other.worst_error);
    }

    /// Prints the counts as one row of the report, labelled `name`.
    fn print(&self, name: &str) {
        let Self { outcomes: [apart, touching, overlap], queries, failures, limits, worst_error } = self;
        println!(
            "{name:29} {apart:8} {touching:8} {overlap:8} {queries:9} {failures:8} {limits:7} {worst_error:12.1e}"
        );
    }
}
