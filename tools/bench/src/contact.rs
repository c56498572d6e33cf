//! The tables for shapes that overlap: contact manifolds, and the depth with its two points.

use crate::engines::{box2d_relative, box2d_transform, box2d_vector, our_frames, parry_scene};
use crate::space::{self, Solids};
use crate::timing::{Player, cells, checked, gaps, ratios, time_frames};
use crate::workload::Workload;
use boxdd_sys::ffi as b2;
use convex_lab::{Algorithm, Options, contact, query};
use parry2d_f64::query::details::contact_support_map_support_map_with_params as parry_contact;
use parry2d_f64::query::gjk::{GJKResult, VoronoiSimplex};
use std::hint::black_box;

/// Box2D's speculative distance, within which it keeps contact points.
const MARGIN: f64 = 0.02;

/// Each frame's gap is the least of its manifold.
fn our_manifold(workload: &Workload, is_warm: bool) -> Player {
    our_frames(workload, is_warm, |a, b, start| {
        let found = contact(a, b, MARGIN, start).unwrap();
        (black_box(&found).points().iter().map(|point| point.gap).fold(f64::MAX, f64::min), found.features)
    })
}

/// It keeps nothing between frames, so it has no warm start.
fn box2d_manifold(workload: &Workload) -> Player {
    let [a, b] = workload.outlines.each_ref().map(|outline| {
        let points: Vec<_> = outline.iter().copied().map(box2d_vector).collect();
        // SAFETY: the list comes with its length, and the hull comes straight from Box2D.
        let polygon = unsafe { b2::b2MakePolygon(&b2::b2ComputeHull(points.as_ptr(), points.len() as i32), 0.0) };
        assert_eq!(polygon.count as usize, points.len());
        polygon
    });
    let poses = workload.poses(box2d_transform);
    Box::new(move |gaps| {
        for (both, gap) in poses.iter().zip(gaps) {
            // SAFETY: both polygons are valid.
            let found = unsafe { b2::b2CollidePolygons(&a, &b, box2d_relative(both)) };
            let points = &black_box(&found).points[..found.pointCount as usize];
            *gap = points.iter().map(|point| point.separation).fold(f32::MAX, f32::min).into();
        }
    })
}

fn our_depth(workload: &Workload, is_warm: bool) -> Player {
    our_frames(workload, is_warm, |a, b, start| {
        let result = query(a, b, Options::default().start(start)).unwrap();
        black_box((result.point_a.unwrap(), result.point_b.unwrap()));
        (-result.depth.unwrap(), result.features)
    })
}

fn parry_depth(workload: &Workload, is_warm: bool) -> Player {
    let ([a, b], poses) = parry_scene(workload);
    Box::new(move |gaps| {
        let (mut simplex, mut direction) = (VoronoiSimplex::new(), None);
        for ([of_a, of_b], gap) in poses.iter().zip(gaps) {
            let GJKResult::ClosestPoints(on_a, on_b, normal) =
                parry_contact(&of_a.inv_mul(of_b), black_box(&a), black_box(&b), MARGIN, &mut simplex, direction)
            else {
                panic!("parry found no contact")
            };
            direction = is_warm.then_some(normal);
            black_box((on_a, on_b));
            *gap = (on_b - on_a).dot(normal);
        }
    })
}

fn manifold_row(label: &str, workload: &Workload) {
    let expected = gaps(our_depth(workload, false));
    let [warm, cold] = [true, false].map(|is_warm| checked(label, our_manifold(workload, is_warm), &expected, 1e-12));
    // Box2D works in single precision, and may prefer an edge that is worse by a tenth of its slop.
    let times = time_frames(&mut [warm, cold, checked("Box2D", box2d_manifold(workload), &expected, 6e-4)]);
    println!("| {label} | {} | {:.0} | {} |", cells(&times[..2]), times[2], ratios(&[times[2]; 2], &times));
}

fn depth_row(label: &str, workload: &Workload) {
    let expected = gaps(our_depth(workload, false));
    let ours = [true, false].map(|is_warm| checked(label, our_depth(workload, is_warm), &expected, 1e-12));
    let parry = [true, false].map(|is_warm| checked("parry", parry_depth(workload, is_warm), &expected, 1e-6));
    let times = time_frames(&mut ours.into_iter().chain(parry).collect::<Vec<_>>());
    println!("| {label} | {} | {} |", cells(&times), ratios(&times[2..], &times));
}

pub fn tables() {
    println!("\nA manifold in the plane, in ns, warm / cold\n");
    println!("| Workload | contact | Box2D | Box2D ÷ ours |\n|---|---|---|---|");
    for vertices in [4, 8] {
        manifold_row(&format!("Resting, {vertices}"), &Workload::resting(vertices));
        manifold_row(&format!("Rolling, {vertices}"), &Workload::rolling(vertices));
    }

    println!("\nThe depth in the plane, in ns, warm / cold. parry's support function scans every vertex.\n");
    println!("| Workload | auto | parry | parry ÷ auto |\n|---|---|---|---|");
    depth_row("Resting, 8", &Workload::resting(8));
    for vertices in [8, 64, 1024] {
        depth_row(&format!("Rolling, {vertices}"), &Workload::rolling(vertices));
    }
    for vertices in [8, 1024] {
        depth_row(&format!("Overlapping, {vertices}"), &Workload::overlapping(vertices));
    }

    println!("\nThe depth of polytopes, in ns, warm / cold\n");
    space::header(&["auto"]);
    for count in [32, 1000] {
        space::row(&format!("Rolling, {count}"), &Solids::rolling(count), &[Algorithm::Auto], 1e-5);
    }
    for count in [32, 1000] {
        space::row(&format!("Overlapping, {count}"), &Solids::overlapping(count), &[Algorithm::Auto], 1e-5);
    }
}
