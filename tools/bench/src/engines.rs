//! Each engine's loop over a workload in the plane. Every query gives the distance and both points.
//!
//! The poses in the world are converted beforehand. The peers leave their points in A's frame, which spares them a step.

use crate::timing::{Job, Player, checked, gaps, time_frames};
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

/// Panics unless the engine agrees with the plain walk on every frame.
pub fn job(workload: &Workload, engine: Engine, is_warm: bool) -> Job<'static> {
    let expected = gaps(player(workload, Engine::LinCanny, true));
    let tolerance = match engine {
        // Box2D works in single precision, and parry stops at a relative gap of about 5e-8.
        Engine::Box2d => 1e-5,
        Engine::Parry => 1e-6,
        _ => 1e-12,
    };
    checked(&format!("{engine:?}"), player(workload, engine, is_warm), &expected, tolerance)
}

fn player(workload: &Workload, engine: Engine, is_warm: bool) -> Player {
    match engine {
        Engine::Auto => ours(workload, is_warm, || Algorithm::Auto),
        Engine::LinCanny => ours(workload, is_warm, || Algorithm::LinCanny),
        Engine::Gjk => ours(workload, is_warm, || Algorithm::Gjk),
        Engine::Box2d => box2d(workload, is_warm),
        Engine::Parry => parry(workload, is_warm),
    }
}

/// The algorithm is known at compile time, as it is in a user's program.
fn ours(workload: &Workload, is_warm: bool, algorithm: impl Fn() -> Algorithm + 'static) -> Player {
    our_frames(workload, is_warm, move |a, b, start| {
        let result = query(a, b, Options::new(algorithm()).start(start)).unwrap();
        black_box((result.point_a.unwrap(), result.point_b.unwrap()));
        (result.distance.unwrap(), result.features)
    })
}

type Start = Option<[Feature; 2]>;

/// `measure` gives a frame's gap, and the features that a warm start takes on to the next.
pub fn our_frames(
    workload: &Workload,
    is_warm: bool,
    measure: impl Fn(&Shape, &Shape, Start) -> (f64, Start) + 'static,
) -> Player {
    let [mut a, mut b] = workload.outlines.each_ref().map(|outline| Shape::polygon(outline).unwrap());
    let poses = workload.poses(|(position, angle)| Pose::new(position, angle).unwrap());
    Box::new(move |gaps| {
        let mut start = None;
        for ([of_a, of_b], gap) in poses.iter().zip(gaps) {
            a.set_pose(*of_a);
            b.set_pose(*of_b);
            let (found, features) = measure(black_box(&a), black_box(&b), start);
            (*gap, start) = (found, features.filter(|_| is_warm));
        }
    })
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

fn box2d(workload: &Workload, is_warm: bool) -> Player {
    let [a, b] = workload.outlines.each_ref().map(|outline| b2::b2ShapeProxy {
        points: std::array::from_fn(|index| box2d_vector(outline[index % outline.len()])),
        count: Some(outline.len() as i32).filter(|&count| count <= 8).expect("Box2D takes at most 8 vertices"),
        radius: 0.0,
    });
    let poses = workload.poses(box2d_transform);
    let mut input = b2::b2DistanceInput { proxyA: a, proxyB: b, transform: poses[0][0], useRadii: false };
    Box::new(move |distances| {
        let mut cache = b2::b2SimplexCache { count: 0, indexA: [0; 3], indexB: [0; 3] };
        for (both, distance) in poses.iter().zip(distances) {
            input.transform = box2d_relative(both);
            if !is_warm {
                cache.count = 0;
            }
            // SAFETY: the input and the cache are valid, and no simplices are asked for.
            let result = unsafe { b2::b2ShapeDistance(&input, &mut cache, std::ptr::null_mut(), 0) };
            black_box((result.pointA, result.pointB));
            *distance = result.distance.into();
        }
    })
}

pub fn parry_scene(workload: &Workload) -> ([ConvexPolygon; 2], Vec<[ParryPose; 2]>) {
    let polygon = |outline: &Vec<[f64; 2]>| {
        ConvexPolygon::from_convex_polyline_unmodified(outline.iter().map(|&point| point.into()).collect()).unwrap()
    };
    let poses = workload.poses(|(position, angle)| ParryPose::new(Vector::from(position), angle));
    (workload.outlines.each_ref().map(polygon), poses)
}

/// A cold query starts towards B's centre. parry's own default starts away from it.
fn parry(workload: &Workload, is_warm: bool) -> Player {
    let ([a, b], poses) = parry_scene(workload);
    Box::new(move |distances| {
        let (mut simplex, mut direction) = (VoronoiSimplex::new(), None);
        for ([of_a, of_b], distance) in poses.iter().zip(distances) {
            let pose = of_a.inv_mul(of_b);
            let start = direction.or(Some(pose.translation));
            *distance = match parry_closest_points(&pose, black_box(&a), black_box(&b), f64::MAX, &mut simplex, start) {
                GJKResult::ClosestPoints(on_a, on_b, normal) => {
                    direction = is_warm.then_some(normal);
                    black_box((on_a, on_b));
                    on_a.distance(on_b)
                }
                _ => 0.0,
            };
        }
    })
}
