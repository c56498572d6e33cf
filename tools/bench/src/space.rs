//! The tables for polytopes.

use crate::frames::{FrameLoop, frame_loop, posed_loop};
use crate::solids::{RADII, Solid, Solids, polytopes};
use crate::timing::{Job, gaps, time, time_frames, verified_job, warm_cold_cells, warm_cold_ratios};
use convex_lab::space::{Pose, Shape, query};
use convex_lab::{Algorithm, Options, Proximity};
use parry3d_f64::math::{Pose as ParryPose, Rotation};
use parry3d_f64::query::details::contact_support_map_support_map_with_params as parry_contact;
use parry3d_f64::query::gjk::{GJKResult, VoronoiSimplex};
use parry3d_f64::shape::ConvexPolyhedron;
use std::hint::black_box;

/// Our loop over solids, which writes the distance, or the depth as a negative gap. `keep` takes the next start from a
/// result, and `options` makes a query's options from that start.
pub fn our_loop_with<Start>(
    solids: &Solids,
    is_warm: bool,
    options: impl Fn(Option<Start>) -> Options + 'static,
    keep: impl Fn(&Proximity<3>) -> Option<Start> + 'static,
) -> FrameLoop {
    let poses = solids.poses(|position, turn| Pose::new(position, turn).unwrap());
    posed_loop(solids.shapes.each_ref().map(Solid::shape), poses, Shape::set_pose, is_warm, move |a, b, start| {
        let result = query(a, b, options(start)).unwrap();
        black_box((result.point_a.unwrap(), result.point_b.unwrap()));
        (result.distance.unwrap() - result.depth.unwrap(), keep(&result))
    })
}

/// Our loop over polytopes. A warm query starts from the last frame's features.
fn our_loop(solids: &Solids, algorithm: Algorithm, is_warm: bool) -> FrameLoop {
    our_loop_with(solids, is_warm, move |start| Options::new(algorithm).start(start), |result| result.features)
}

/// parry's loop. Its contact query is its distance query, followed on overlap by EPA.
/// A cold query starts towards B's centre.
fn parry_loop(solids: &Solids, is_warm: bool) -> FrameLoop {
    let [a, b] = solids.shapes.each_ref().map(|solid| {
        let Solid::Hull(cloud) = solid else { panic!("parry is timed on polytopes only") };
        ConvexPolyhedron::from_convex_hull(&cloud.iter().map(|&point| point.into()).collect::<Vec<_>>()).unwrap()
    });
    let poses = solids.poses(|position, turn| ParryPose::from_parts(position.into(), Rotation::from_array(turn)));
    let mut simplex = VoronoiSimplex::new();
    frame_loop(poses, is_warm, move |[of_a, of_b], direction| {
        let GJKResult::ClosestPoints(on_a, on_b, normal) =
            parry_contact(&of_a.inv_mul(of_b), black_box(&a), black_box(&b), f64::MAX, &mut simplex, direction)
        else {
            panic!("parry found no contact")
        };
        black_box((on_a, on_b));
        ((on_b - on_a).dot(normal), Some(normal))
    })
}

/// Says so if the tables will lack coal.
pub fn warn_if_coal_is_missing() {
    if cfg!(not(coal)) {
        println!("coal is skipped: set COAL_PREFIX to where it is installed.\n");
    }
}

/// Times `jobs` in turns with coal. Returns their times, the cell for coal's, and the cell for coal's over those of the
/// first two jobs. `tolerance` is how far coal may be from the `expected` gaps.
#[cfg_attr(not(coal), expect(unused_variables))]
pub fn time_beside_coal(
    mut jobs: Vec<Job>,
    solids: &Solids,
    expected: &[f64],
    tolerance: f64,
) -> (Vec<f64>, String, String) {
    let without_coal = jobs.len();
    #[cfg(coal)]
    for has_momentum in [false, true] {
        jobs.extend([true, false].map(|is_warm| crate::coal::job(solids, is_warm, has_momentum, expected, tolerance)));
    }
    let mut times = time_frames(&mut jobs);
    let (coal, against_coal) = match times.split_off(without_coal)[..] {
        [warm, cold, warm_with_momentum, cold_with_momentum] => {
            let best = [warm.min(warm_with_momentum), cold.min(cold_with_momentum)];
            (warm_cold_cells(&best), warm_cold_ratios(&best, &times))
        }
        _ => Default::default(),
    };
    (times, coal, against_coal)
}

pub fn print_header(algorithms: &[&str]) {
    warn_if_coal_is_missing();
    println!("| Workload | {} | parry | coal | parry ÷ auto | coal ÷ auto |", algorithms.join(" | "));
    println!("|{}", "---|".repeat(algorithms.len() + 5));
}

/// Prints a row of warm / cold times. The first algorithm is `auto`, and `tolerance` is how far a peer may be from it.
pub fn print_row(label: &str, solids: &Solids, algorithms: &[Algorithm], tolerance: f64) {
    let (expected, mut jobs) = (gaps(our_loop(solids, Algorithm::Auto, true)), Vec::new());
    for &algorithm in algorithms {
        jobs.extend(
            [true, false].map(|is_warm| verified_job(label, our_loop(solids, algorithm, is_warm), &expected, 1e-9)),
        );
    }
    jobs.extend([true, false].map(|is_warm| verified_job("parry", parry_loop(solids, is_warm), &expected, tolerance)));
    let (times, coal, against_coal) = time_beside_coal(jobs, solids, &expected, tolerance);
    println!(
        "| {label} | {} | {coal} | {} | {against_coal} |",
        warm_cold_cells(&times),
        warm_cold_ratios(&times[times.len() - 2..], &times)
    );
}

pub fn print_tables() {
    println!("\nPolytopes, in ns a query, warm / cold. parry's support function scans every vertex.\n");
    let algorithms = [Algorithm::Auto, Algorithm::LinCanny, Algorithm::Gjk];
    print_header(&["auto", "lin-canny", "gjk"]);
    for count in [32, 1000] {
        print_row(&format!("Apart, {count}"), &Solids::orbit(polytopes(count)), &algorithms, 1e-5);
    }

    println!();
    let counts = [100, 1_000, 10_000, 100_000];
    let times = time(&mut counts.map(|count| {
        let solid = Solid::polytope(count, RADII[0]);
        Box::new(move || f64::from(black_box(&solid.shape()).vertices().is_empty())) as Job
    }));
    for (count, time) in counts.into_iter().zip(times) {
        println!("A hull of {count} points: {:.2} ms", time / 1e6);
    }
}
