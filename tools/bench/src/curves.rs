//! The table for curved solids. Beside coal it times `gjk`, which is what `auto` would run without its shortcut.

use crate::frames::FrameLoop;
use crate::solids::{CURVE_TOLERANCE, RADII, Solid, Solids};
use crate::space::{our_loop_with, time_beside_coal, warn_if_coal_is_missing};
use crate::timing::{gaps, verified_job, warm_cold_cells};
use convex_lab::{Algorithm, Options};

/// No distance or depth in the workloads is larger than this.
const LARGEST_GAP: f64 = 3.0;
/// How far coal may be from the gap that we find at full precision.
const PEER_ERROR: f64 = 1e-5;

/// Our loop. Curved shapes have no features, so a warm query starts along the last frame's normal.
fn our_loop(solids: &Solids, cold: Options, is_warm: bool) -> FrameLoop {
    let options = move |normal: Option<[f64; 3]>| normal.map_or(cold, |normal| cold.axis_in_space(normal));
    our_loop_with(solids, is_warm, options, |result| result.normal)
}

fn print_row(label: &str, solids: &Solids) {
    let (expected, mut jobs) = (gaps(our_loop(solids, Options::default(), false)), Vec::new());
    for algorithm in [Algorithm::Auto, Algorithm::Gjk] {
        for is_warm in [true, false] {
            let play = our_loop(solids, Options::new(algorithm).tolerance(CURVE_TOLERANCE), is_warm);
            jobs.push(verified_job(label, play, &expected, CURVE_TOLERANCE * LARGEST_GAP));
        }
    }
    let (times, coal, against_coal) = time_beside_coal(jobs, solids, &expected, PEER_ERROR);
    println!("| {label} | {} | {coal} | {against_coal} |", warm_cold_cells(&times));
}

pub fn print_tables() {
    println!("\nCurved solids, to a tolerance of {CURVE_TOLERANCE:e}, in ns a query, warm / cold\n");
    warn_if_coal_is_missing();
    println!("| Workload | auto | gjk | coal | coal ÷ auto |\n|---|---|---|---|---|");
    let cylinders = [(0.6, 1.4), (0.7, 1.2)].map(|(radius, height)| Solid::Cylinder { radius, height });
    for (name, shapes) in [("Ellipsoids", RADII.map(Solid::Ellipsoid)), ("Cylinders", cylinders)] {
        print_row(&format!("{name}, apart"), &Solids::orbit(shapes.clone()));
        print_row(&format!("{name}, rolling"), &Solids::rolling(shapes.clone()));
        print_row(&format!("{name}, overlapping"), &Solids::overlapping(shapes));
    }
}
