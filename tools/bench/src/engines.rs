//! Each engine's loop over a workload in the plane. Every query gives the distance and both points.
//!
//! The poses in the world are converted beforehand. The peers leave their points in A's frame, which spares them a step.

use crate::frames::{FrameLoop, frame_loop, posed_loop};
use crate::timing::{Job, gaps, time_frames, verified_job};
use crate::workload::{Placement, Workload};
use boxdd_sys::ffi as b2;
use convex_lab::{Algorithm, Feature, Options, Pose, Shape, query};
use parry2d_f64::math::{Pose as ParryPose, Vector};
use parry2d_f64::query::details::closest_points_support_map_support_map_with_params as parry_closest_points;
use parry2d_f64::query::gjk::{GJKResult, VoronoiSimplex};
use parry2d_f64::shape::ConvexPolygon;
use std::hint::black_box;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Auto,
    LinCanny,
    Gjk,
    Box2d,
    Parry,
}

/// Nanoseconds a query for each engine, warm or cold.
pub fn measure(workload: &Workload, entries: &[(Engine, bool)]) -> Vec<f64> {
    let mut jobs: Vec<_> = entries.iter().map(|&(engine, is_warm)| job(workload, engine, is_warm)).collect();
    time_frames(&mut jobs)
}

/// A job that plays the workload in one engine. Panics unless the engine agrees with Lin-Canny on every frame.
pub fn job(workload: &Workload, engine: Engine, is_warm: bool) -> Job<'static> {
    let expected = gaps(engine_loop(workload, Engine::LinCanny, true));
    let tolerance = match engine {
        // Box2D works in single precision, and parry stops at a relative gap of about 5e-8.
        Engine::Box2d => 1e-5,
        Engine::Parry => 1e-6,
        _ => 1e-12,
    };
    verified_job(&format!("{engine:?}"), engine_loop(workload, engine, is_warm), &expected, tolerance)
}

/// The engine's loop over the workload's frames.
fn engine_loop(workload: &Workload, engine: Engine, is_warm: bool) -> FrameLoop {
    match engine {
        Engine::Auto => our_loop(workload, is_warm, || Algorithm::Auto),
        Engine::LinCanny => our_loop(workload, is_warm, || Algorithm::LinCanny),
        Engine::Gjk => our_loop(workload, is_warm, || Algorithm::Gjk),
        Engine::Box2d => box2d_loop(workload, is_warm),
        Engine::Parry => parry_loop(workload, is_warm),
    }
}

/// Our loop of distance queries. The algorithm comes from a closure so that it is known at compile time, as for a user.
fn our_loop(workload: &Workload, is_warm: bool, algorithm: impl Fn() -> Algorithm + 'static) -> FrameLoop {
    our_loop_with(workload, is_warm, move |a, b, start| {
        let result = query(a, b, Options::new(algorithm()).start(start)).unwrap();
        black_box((result.point_a.unwrap(), result.point_b.unwrap()));
        (result.distance.unwrap(), result.features)
    })
}

type Start = Option<[Feature; 2]>;

/// A loop that poses our shapes and calls `measure`, which returns the frame's gap and the next frame's warm start.
pub fn our_loop_with(
    workload: &Workload,
    is_warm: bool,
    measure: impl Fn(&Shape, &Shape, Start) -> (f64, Start) + 'static,
) -> FrameLoop {
    let shapes = workload.outlines.each_ref().map(|outline| Shape::polygon(outline).unwrap());
    let poses = workload.poses(|(position, angle)| Pose::new(position, angle).unwrap());
    posed_loop(shapes, poses, Shape::set_pose, is_warm, measure)
}

pub fn box2d_vector([x, y]: [f64; 2]) -> b2::b2Vec2 {
    b2::b2Vec2 { x: x as f32, y: y as f32 }
}

pub fn box2d_transform((position, angle): Placement) -> b2::b2Transform {
    b2::b2Transform { p: box2d_vector(position), q: b2::b2Rot { c: angle.cos() as f32, s: angle.sin() as f32 } }
}

/// `b2InvMulTransforms`, which the bindings lack because it is inline in Box2D's header.
#[inline(always)]
pub fn box2d_relative([a, b]: &[b2::b2Transform; 2]) -> b2::b2Transform {
    let (x, y) = (b.p.x - a.p.x, b.p.y - a.p.y);
    b2::b2Transform {
        p: b2::b2Vec2 { x: a.q.c * x + a.q.s * y, y: a.q.c * y - a.q.s * x },
        q: b2::b2Rot { c: a.q.c * b.q.c + a.q.s * b.q.s, s: a.q.c * b.q.s - a.q.s * b.q.c },
    }
}

/// Box2D's loop. A warm query keeps the simplex cache of the last frame.
fn box2d_loop(workload: &Workload, is_warm: bool) -> FrameLoop {
    let [a, b] = workload.outlines.each_ref().map(|outline| b2::b2ShapeProxy {
        points: std::array::from_fn(|index| box2d_vector(outline[index % outline.len()])),
        count: Some(outline.len() as i32).filter(|&count| count <= 8).expect("Box2D takes at most 8 vertices"),
        radius: 0.0,
    });
    let poses = workload.poses(box2d_transform);
    let mut input = b2::b2DistanceInput { proxyA: a, proxyB: b, transform: poses[0][0], useRadii: false };
    // Box2D updates its cache in place, so the start says only whether to keep it.
    let mut cache = b2::b2SimplexCache { count: 0, indexA: [0; 3], indexB: [0; 3] };
    frame_loop(poses, is_warm, move |both, start| {
        input.transform = box2d_relative(both);
        if start.is_none() {
            cache.count = 0;
        }
        // SAFETY: the input and the cache are valid, and no simplices are asked for.
        let result = unsafe { b2::b2ShapeDistance(&input, &mut cache, std::ptr::null_mut(), 0) };
        black_box((result.pointA, result.pointB));
        (result.distance.into(), Some(()))
    })
}

pub fn parry_shapes_and_poses(workload: &Workload) -> ([ConvexPolygon; 2], Vec<[ParryPose; 2]>) {
    let polygon = |outline: &Vec<[f64; 2]>| {
        ConvexPolygon::from_convex_polyline_unmodified(outline.iter().map(|&point| point.into()).collect()).unwrap()
    };
    let poses = workload.poses(|(position, angle)| ParryPose::new(Vector::from(position), angle));
    (workload.outlines.each_ref().map(polygon), poses)
}

/// parry's loop. A cold query starts towards B's centre. parry's own default starts away from it.
fn parry_loop(workload: &Workload, is_warm: bool) -> FrameLoop {
    let ([a, b], poses) = parry_shapes_and_poses(workload);
    let mut simplex = VoronoiSimplex::new();
    frame_loop(poses, is_warm, move |[of_a, of_b], direction| {
        let pose = of_a.inv_mul(of_b);
        let start = direction.or(Some(pose.translation));
        match parry_closest_points(&pose, black_box(&a), black_box(&b), f64::MAX, &mut simplex, start) {
            GJKResult::ClosestPoints(on_a, on_b, normal) => {
                black_box((on_a, on_b));
                (on_a.distance(on_b), Some(normal))
            }
            _ => (0.0, direction),
        }
    })
}
