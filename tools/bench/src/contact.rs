//! The tables for shapes that overlap: contact manifolds, and the depth with its two points.

use crate::engines::{box2d_relative, box2d_transform, box2d_vector, our_loop_with, parry_shapes_and_poses};
use crate::frames::{FrameLoop, frame_loop};
use crate::solids::{Solids, polytopes};
use crate::space;
use crate::timing::{gaps, time_frames, verified_job, warm_cold_cells, warm_cold_ratios};
use crate::workload::Workload;
use boxdd_sys::ffi as b2;
use convex_lab::{Algorithm, Options, contact, query};
use parry2d_f64::query::details::contact_support_map_support_map_with_params as parry_contact;
use parry2d_f64::query::gjk::{GJKResult, VoronoiSimplex};
use std::hint::black_box;

/// Box2D's speculative distance, within which it keeps contact points.
const MARGIN: f64 = 0.02;

/// A loop that finds our manifold on each frame, and writes its least gap.
fn our_manifold(workload: &Workload, is_warm: bool) -> FrameLoop {
    our_loop_with(workload, is_warm, |a, b, start| {
        let found = contact(a, b, MARGIN, start).unwrap();
        (black_box(&found).points().iter().map(|point| point.gap).fold(f64::MAX, f64::min), found.features)
    })
}

/// Box2D's counterpart of [`our_manifold`]. Box2D keeps nothing between frames, so it has no warm start.
fn box2d_manifold(workload: &Workload) -> FrameLoop {
    let [a, b] = workload.outlines.each_ref().map(|outline| {
        let points: Vec<_> = outline.iter().copied().map(box2d_vector).collect();
        // SAFETY: the list comes with its length, and the hull comes straight from Box2D.
        let polygon = unsafe { b2::b2MakePolygon(&b2::b2ComputeHull(points.as_ptr(), points.len() as i32), 0.0) };
        assert_eq!(polygon.count as usize, points.len());
        polygon
    });
    let poses = workload.poses(box2d_transform);
    frame_loop(poses, false, move |both, _: Option<()>| {
        // SAFETY: both polygons are valid.
        let found = unsafe { b2::b2CollidePolygons(&a, &b, box2d_relative(both)) };
        let points = &black_box(&found).points[..found.pointCount as usize];
        (points.iter().map(|point| point.separation).fold(f32::MAX, f32::min).into(), None)
    })
}

/// A loop that finds the depth and both points on each frame, and writes the depth as a negative gap.
fn our_depth(workload: &Workload, is_warm: bool) -> FrameLoop {
    our_loop_with(workload, is_warm, |a, b, start| {
        let result = query(a, b, Options::default().start(start)).unwrap();
        black_box((result.point_a.unwrap(), result.point_b.unwrap()));
        (-result.depth.unwrap(), result.features)
    })
}

/// parry's counterpart of [`our_depth`].
fn parry_depth(workload: &Workload, is_warm: bool) -> FrameLoop {
    let ([a, b], poses) = parry_shapes_and_poses(workload);
    let mut simplex = VoronoiSimplex::new();
    frame_loop(poses, is_warm, move |[of_a, of_b], direction| {
        let GJKResult::ClosestPoints(on_a, on_b, normal) =
            parry_contact(&of_a.inv_mul(of_b), black_box(&a), black_box(&b), MARGIN, &mut simplex, direction)
        else {
            panic!("parry found no contact")
        };
        black_box((on_a, on_b));
        ((on_b - on_a).dot(normal), Some(normal))
    })
}

fn print_manifold_row(label: &str, workload: &Workload) {
    let expected = gaps(our_depth(workload, false));
    let [warm, cold] =
        [true, false].map(|is_warm| verified_job(label, our_manifold(workload, is_warm), &expected, 1e-12));
    // Box2D works in single precision, and may prefer an edge that is worse by a tenth of its slop.
    let times = time_frames(&mut [warm, cold, verified_job("Box2D", box2d_manifold(workload), &expected, 6e-4)]);
    println!(
        "| {label} | {} | {:.0} | {} |",
        warm_cold_cells(&times[..2]),
        times[2],
        warm_cold_ratios(&[times[2]; 2], &times)
    );
}

fn print_depth_row(label: &str, workload: &Workload) {
    let expected = gaps(our_depth(workload, false));
    let ours = [true, false].map(|is_warm| verified_job(label, our_depth(workload, is_warm), &expected, 1e-12));
    let parry = [true, false].map(|is_warm| verified_job("parry", parry_depth(workload, is_warm), &expected, 1e-6));
    let times = time_frames(&mut ours.into_iter().chain(parry).collect::<Vec<_>>());
    println!("| {label} | {} | {} |", warm_cold_cells(&times), warm_cold_ratios(&times[2..], &times));
}

pub fn print_tables() {
    println!("\nA manifold in the plane, in ns, warm / cold\n");
    println!("| Workload | contact | Box2D | Box2D ÷ ours |\n|---|---|---|---|");
    for vertices in [4, 8] {
        print_manifold_row(&format!("Resting, {vertices}"), &Workload::resting(vertices));
        print_manifold_row(&format!("Rolling, {vertices}"), &Workload::rolling(vertices));
    }

    println!("\nThe depth in the plane, in ns, warm / cold. parry's support function scans every vertex.\n");
    println!("| Workload | auto | parry | parry ÷ auto |\n|---|---|---|---|");
    print_depth_row("Resting, 8", &Workload::resting(8));
    for vertices in [8, 64, 1024] {
        print_depth_row(&format!("Rolling, {vertices}"), &Workload::rolling(vertices));
    }
    for vertices in [4, 8, 1024] {
        print_depth_row(&format!("Overlapping, {vertices}"), &Workload::overlapping(vertices));
    }

    println!("\nThe depth of polytopes, in ns, warm / cold\n");
    space::print_header(&["auto"]);
    for count in [32, 1000] {
        space::print_row(&format!("Rolling, {count}"), &Solids::rolling(polytopes(count)), &[Algorithm::Auto], 1e-5);
    }
    for count in [32, 1000] {
        space::print_row(
            &format!("Overlapping, {count}"),
            &Solids::overlapping(polytopes(count)),
            &[Algorithm::Auto],
            1e-5,
        );
    }
}
