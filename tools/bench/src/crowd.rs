//! The table for crowds: all the pairs within a margin, with their distances.

use crate::timing::{Job, time};
use crate::workload::{Workload, pseudo_random};
use convex_lab::{Pose, Shape, SweepAndPrune};
use parry2d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry2d_f64::math::{Pose as ParryPose, Vector};
use parry2d_f64::partitioning::{Bvh, BvhWorkspace};
use parry2d_f64::query::details::closest_points_support_map_support_map_with_params as parry_closest_points;
use parry2d_f64::query::gjk::{GJKResult, VoronoiSimplex};
use parry2d_f64::shape::ConvexPolygon;

const MARGIN: f64 = 0.5;
/// Played forwards and then backwards, so that there is never a jump.
const FRAMES: usize = 16;

/// The position and angle of every body on each frame. The bodies are octagons 2 across, with 25 units of area each,
/// which spin and drift at up to 1.4 units a second.
fn crowd_frames(count: usize) -> Vec<Vec<([f64; 2], f64)>> {
    let side = (25.0 * count as f64).sqrt();
    let pose = |body: usize, time: f64| {
        let signed = |stream| 2.0 * pseudo_random(body, stream) - 1.0;
        (
            [0, 1].map(|axis| side * pseudo_random(body, axis) + signed(2 + axis) * time),
            3.0 * signed(4) + 0.9 * signed(5) * time,
        )
    };
    let order = (0..FRAMES / 2).chain((1..=FRAMES / 2).rev());
    order.map(|frame| (0..count).map(|body| pose(body, frame as f64 / 60.0)).collect()).collect()
}

/// Plays all the frames with `SweepAndPrune`, and returns the sum over near pairs of one plus the distance.
fn our_job(count: usize) -> Job<'static> {
    let octagon = &Workload::orbit(8).outlines[0];
    let mut shapes: Vec<_> = (0..count).map(|_| Shape::polygon(octagon).unwrap()).collect();
    let poses = |frame: Vec<([f64; 2], f64)>| {
        frame.into_iter().map(|(position, angle)| Pose::new(position, angle).unwrap()).collect()
    };
    let (frames, mut crowd): (Vec<Vec<Pose>>, _) =
        (crowd_frames(count).into_iter().map(poses).collect(), SweepAndPrune::new(MARGIN).unwrap());
    Box::new(move || {
        let mut total = 0.0;
        for frame in &frames {
            shapes.iter_mut().zip(frame).for_each(|(shape, pose)| shape.set_pose(*pose));
            total += crowd.update(&shapes).unwrap().iter().map(|pair| 1.0 + pair.distance).sum::<f64>();
        }
        total
    })
}

/// parry's counterpart of [`our_job`].
///
/// It updates and refits its tree on each frame, as Rapier does, rather than building a new one. Each query stops
/// as soon as the pair is known to be beyond the margin, and a warm one starts from the pair's last direction.
fn parry_job(count: usize, is_warm: bool) -> Job<'static> {
    let octagon: Vec<Vector> = Workload::orbit(8).outlines[0].iter().map(|&point| point.into()).collect();
    let shapes: Vec<_> =
        (0..count).map(|_| ConvexPolygon::from_convex_polyline_unmodified(octagon.clone()).unwrap()).collect();
    let poses = |frame: Vec<([f64; 2], f64)>| {
        frame.into_iter().map(|(position, angle)| ParryPose::new(position.into(), angle)).collect()
    };
    let frames: Vec<Vec<ParryPose>> = crowd_frames(count).into_iter().map(poses).collect();
    let bounds = |shape: &ConvexPolygon, pose: &ParryPose| -> Aabb { shape.aabb(pose).loosened(MARGIN / 2.0) };
    let leaves: Vec<_> = shapes.iter().zip(&frames[0]).map(|(shape, pose)| bounds(shape, pose)).collect();
    let (mut tree, mut workspace) = (Bvh::from_leaves(Default::default(), &leaves), BvhWorkspace::default());
    // For each body, its partners of higher index and their directions. parry is not charged for dropping old ones.
    let mut directions: Vec<Vec<(usize, Vector)>> = vec![Vec::new(); count];
    let mut simplex = VoronoiSimplex::new();
    Box::new(move || {
        let mut total = 0.0;
        for frame in &frames {
            for (index, (shape, pose)) in (0..).zip(shapes.iter().zip(frame)) {
                tree.insert_or_update_partially(bounds(shape, pose), index, 0.0);
            }
            tree.refit(&mut workspace);
            tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
                let (a, b) = (a.min(b) as usize, a.max(b) as usize);
                let pose = frame[a].inv_mul(&frame[b]);
                let direction = if is_warm {
                    let known = &mut directions[a];
                    let place = known.iter().position(|&(partner, _)| partner == b).unwrap_or_else(|| {
                        known.push((b, pose.translation));
                        known.len() - 1
                    });
                    &mut known[place].1
                } else {
                    &mut { pose.translation }
                };
                match parry_closest_points(&pose, &shapes[a], &shapes[b], MARGIN, &mut simplex, Some(*direction)) {
                    GJKResult::ClosestPoints(on_a, on_b, normal) => {
                        let distance = on_a.distance(on_b);
                        total += if distance <= MARGIN { 1.0 + distance } else { 0.0 };
                        *direction = normal;
                    }
                    GJKResult::NoIntersection(axis) | GJKResult::Proximity(axis) => *direction = axis,
                    GJKResult::Intersection => total += 1.0,
                }
            });
        }
        total
    })
}

pub fn print_tables() {
    println!("\nA step of a crowd of octagons, in µs\n");
    println!("| Bodies | Convex Lab | parry, warm / cold | parry's better ÷ ours |\n|---|---|---|---|");
    for count in [100, 1_000, 10_000] {
        let mut jobs = [our_job(count), parry_job(count, true), parry_job(count, false)];
        let [expected, totals @ ..] = jobs.each_mut().map(|job| job());
        assert!(totals.iter().all(|total| (total - expected).abs() < 0.01), "{totals:?} against {expected}");
        let times = time(&mut jobs);
        let [own, warm, cold] = [0, 1, 2].map(|index| times[index] / FRAMES as f64 / 1e3);
        println!("| {count} | {own:.1} | {warm:.1} / {cold:.1} | {:.2} |", warm.min(cold) / own);
    }
}
