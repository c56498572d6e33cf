//! Puts a million seeded pairs in space, half of them degenerate, through the checks of the property tests.
//!
//! `cargo run --release --example long_run_space [PAIRS]`

#[path = "../tests/space/cases/mod.rs"]
mod cases;
#[path = "../tests/space/checks.rs"]
mod checks;
#[allow(dead_code, reason = "part of it serves only the plane")]
#[path = "../tests/plane/cases/random.rs"]
mod random;

use cases::{DEGENERATE, ORDINARY};
use checks::Problem;
use convex_lab::Feature;
use convex_lab::space::{Pose, Shape};
use random::Random;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Ok(pairs) = std::env::args().nth(1).map_or(Ok(1_000_000), |count| count.parse::<u64>()) else {
        eprintln!("the number of pairs must be a whole number, like 100000");
        return ExitCode::FAILURE;
    };
    println!("family                          apart  touching   overlap   queries  failures  worst error");
    let pair_counts =
        (0..).zip(DEGENERATE).map(|(rank, family)| (family, (pairs / 2 + rank) / DEGENERATE.len() as u64));
    let (mut totals, mut worst_of_all) = ([0; 5], 0.0);
    for (family, count) in pair_counts.chain([(&ORDINARY, pairs - pairs / 2)]) {
        let (mut counts, mut worst) = ([0; 5], 0.0);
        for seed in 0..count {
            let mut random = Random(seed);
            let problem = Problem::new(&family.pair(&mut random));
            counts[usize::from(problem.gap <= 0.0) + usize::from(problem.gap < 0.0)] += 1;
            for outcome in problem.check_all(&mut random) {
                counts[3] += 1;
                counts[4] += u64::from(outcome.is_err());
                match outcome {
                    Ok(error) => worst = error.max(worst),
                    Err(fault) => eprintln!("{}, seed {seed}: {fault}", family.name),
                }
            }
        }
        print_row(family.name, counts, worst);
        (totals, worst_of_all) =
            (std::array::from_fn(|column| totals[column] + counts[column]), worst.max(worst_of_all));
    }
    print_row("all", totals, worst_of_all);
    if totals[4] == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints one row of the report. `counts` holds the pairs that were apart, touching and overlapping, and then the
/// queries and the failures.
fn print_row(name: &str, counts: [u64; 5], worst_error: f64) {
    println!("{name:27}{} {worst_error:12.1e}", counts.map(|count| format!("{count:10}")).concat());
}
