//! The tables for pairs in the plane.

use crate::engines::Engine::{Auto, Box2d, Gjk, LinCanny, Parry};
use crate::engines::{job, measure};
use crate::timing::{Job, time, time_frames, warm_cold_cells, warm_cold_ratios};
use crate::workload::{FRAMES, Workload, pseudo_random};
use convex_lab::{Algorithm, Options, Pose, Shape, query};
use std::f64::consts::TAU;
use std::hint::black_box;

const HEADER: &str =
    "| auto | lin-canny | gjk | parry | Box2D | parry ÷ auto | Box2D ÷ auto |\n|---|---|---|---|---|---|---|---|";

/// Prints a row of warm / cold times, and the peers' times over `auto`'s.
fn print_row(label: &str, workload: &Workload) {
    let engines = [Auto, LinCanny, Gjk, Parry, Box2d]
        .into_iter()
        .filter(|&engine| engine != Box2d || workload.outlines[0].len() <= 8);
    let times = measure(workload, &engines.flat_map(|engine| [(engine, true), (engine, false)]).collect::<Vec<_>>());
    let (box2d, against_box2d) = match &times[8..] {
        [] => Default::default(),
        box2d => (warm_cold_cells(box2d), warm_cold_ratios(box2d, &times)),
    };
    println!(
        "| {label} | {} | {box2d} | {} | {against_box2d} |",
        warm_cold_cells(&times[..8]),
        warm_cold_ratios(&times[6..], &times)
    );
}

/// Prints the table for polygons in orbit.
pub fn main_workload() {
    println!("\nThe main workload, in ns a query, warm / cold. parry's support function scans every vertex.");
    println!("\n| Vertices {HEADER}");
    for vertices in [4, 8, 1024, 16_384] {
        print_row(&vertices.to_string(), &Workload::orbit(vertices));
    }
}

/// Prints how the time of a cold query grows with the number of vertices.
pub fn growth() {
    println!("\nauto from a cold start\n");
    let counts = [100, 1_000, 10_000, 100_000];
    let times = time_frames(&mut counts.map(|vertices| job(&Workload::orbit(vertices), Auto, false)));
    for (vertices, time) in counts.into_iter().zip(times) {
        println!("{vertices} vertices: {time:.0} ns");
    }
}

/// Prints the table for random poses, uneven vertices and overlap.
pub fn other_workloads() {
    println!(
        "\nOther workloads, in ns a query, warm / cold. On overlap ours also find the depth.\n\n| Workload {HEADER}"
    );
    type Maker = fn(usize) -> Workload;
    let workloads: [(&str, Maker); 3] = [
        ("Random poses", Workload::random_poses),
        ("Uneven", Workload::uneven),
        ("Overlapping", Workload::overlapping),
    ];
    for (name, workload) in workloads {
        for vertices in [8, 1024] {
            print_row(&format!("{name}, {vertices}"), &workload(vertices));
        }
    }
}

/// Prints the native times that javascript.js compares WebAssembly with, one to a line.
/// WebAssembly runs the lesson's race, which holds A still, so this loop does too.
pub fn baseline() {
    for vertices in [8, 1024] {
        let Workload { outlines, relative } = Workload::orbit(vertices);
        let poses: Vec<_> = relative.into_iter().map(|(position, angle)| Pose::new(position, angle).unwrap()).collect();
        let times = time_frames(&mut [true, false].map(|is_warm| {
            let [a, mut b] = outlines.each_ref().map(|outline| Shape::polygon(outline).unwrap());
            let (poses, mut start) = (&poses, None);
            let mut distance = move |&pose| {
                b.set_pose(pose);
                let result = query(black_box(&a), black_box(&b), Options::default().start(start)).unwrap();
                start = if is_warm { result.features } else { None };
                black_box((result.point_a.unwrap(), result.point_b.unwrap()));
                result.distance.unwrap()
            };
            Box::new(move || poses.iter().map(&mut distance).sum()) as Job
        }));
        println!("{vertices} warm {}\n{vertices} cold {}", times[0], times[1]);
    }
}

/// Prints GJK's iterations and times, with and without Nesterov momentum.
pub fn momentum() {
    println!(
        "\nMomentum, cold, in random poses: iterations (ns)\n\n| Shapes | Gap | gjk | gjk-nesterov |\n|---|---|---|---|"
    );
    let polygons = |vertices| Workload::orbit(vertices).outlines.map(|outline| Shape::polygon(&outline).unwrap());
    let ellipses = [0.8, 0.6].map(|height| Shape::ellipse([1.0, height]).unwrap());
    for (name, [a, b]) in [("Ellipses", ellipses), ("1,024 vertices", polygons(1024)), ("8 vertices", polygons(8))] {
        for gap in [0.01, 1.0] {
            let poses: Vec<_> = (0..FRAMES).map(|index| pose_at_gap(&a, b.clone(), index, gap)).collect();
            let mut jobs = [Algorithm::Gjk, Algorithm::GjkNesterov].map(|algorithm| {
                let (a, mut b, poses) = (&a, b.clone(), &poses);
                let mut iterations = move |&pose| {
                    b.set_pose(pose);
                    f64::from(query(a, &b, Options::new(algorithm)).unwrap().iterations)
                };
                Box::new(move || poses.iter().map(&mut iterations).sum()) as Job
            });
            let times = time(&mut jobs);
            let [plain, accelerated] = [0, 1]
                .map(|index| format!("{:.1} ({:.0})", jobs[index]() / FRAMES as f64, times[index] / FRAMES as f64));
            println!("| {name} | {gap} | {plain} | {accelerated} |");
        }
    }
}

/// A random pose for `b` that leaves it `gap` away from `a`. `index` chooses the pose.
fn pose_at_gap(a: &Shape, mut b: Shape, index: usize, gap: f64) -> Pose {
    let (bearing, angle) = (TAU * pseudo_random(index, 0), TAU * pseudo_random(index, 1));
    let position = [4.0 * bearing.cos(), 4.0 * bearing.sin()];
    b.set_pose(Pose::new(position, angle).unwrap());
    let far = query(a, &b, Options::default()).unwrap();
    let (excess, normal) = (far.distance.unwrap() - gap, far.normal.unwrap());
    Pose::new([0, 1].map(|axis| position[axis] - excess * normal[axis]), angle).unwrap()
}
