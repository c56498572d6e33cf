//! What `trace` and `support` give.

#[path = "../plane/traced_result.rs"]
mod traced_result;

use crate::cases::{ShapeRecipe, corners, features, for_all_pairs};
use crate::step_facts::{ALGORITHMS, StepCounts, WorldShape, check};
use convex_lab::{Algorithm, Options, Scene, Shape, query, trace};
use glam::DVec2;
use std::cell::RefCell;
use traced_result::{check_against_query, check_against_steps};

fn outline(body: &ShapeRecipe) -> WorldShape {
    let own = corners(&body.shape());
    let count = own.len() as u32;
    // Listed clockwise, a polygon's edges run counter-clockwise from their later vertex.
    let turn = |[p, q, r]: [DVec2; 3]| {
        let [p, q, r] = [p, q, r]
            .map(|point| point / body.size().log2().floor().exp2())
            .map(|point| robust::Coord { x: point.x, y: point.y });
        robust::orient2d(p, q, r)
    };
    let is_clockwise = count > 2 && turn([own[0], own[1], own[2]]) < 0.0;
    let edge = |index: u32| if is_clockwise { [(index + 1) % count, index] } else { [index, (index + 1) % count] };
    WorldShape {
        points: body.to_world(&own).into_iter().map(|point| point.extend(0.0)).collect(),
        edges: (0..count).filter(|_| count > 1).map(edge).collect(),
        faces: Vec::new(),
    }
}

#[test]
fn every_steps_facts_follow_from_the_shapes_and_the_result_from_the_steps() {
    let tally = RefCell::new(StepCounts::new());
    for_all_pairs(25, |bodies, random| {
        let ([a, b], outlines) = (bodies.each_ref().map(ShapeRecipe::shape), bodies.each_ref().map(outline));
        for algorithm in ALGORITHMS {
            let start = Some([&a, &b].map(|shape| random.pick(&features(shape)))).filter(|_| random.one_in(2));
            let options = Options::new(algorithm).start(start);
            let run = trace(&a, &b, options).unwrap();
            let size = bodies[0].size().max(bodies[1].size());
            check(&outlines, &run, [size, 1e-12], &mut tally.borrow_mut())
                .and(check_against_steps(&run))
                .and(check_against_query(algorithm, &run.result, &query(&a, &b, options).unwrap(), 1e-12 * size))
                .map_err(|fault| format!("{options:?}: {fault}"))?;
        }
        Ok(())
    });
    let tally = tally.into_inner();
    assert!(tally.len() == 10 && tally.values().all(|&count| count > 50), "{tally:?}");
}

#[test]
fn step_n_of_a_link_is_step_n_of_the_trace() {
    let a = Shape::hull(&[[0.0, 0.0], [0.0, 2.0], [2.0, 2.0], [2.0, 0.0]]).unwrap();
    let b = Shape::hull(&[[5.0, 1.0], [7.0, 0.0], [7.0, 2.0]]).unwrap();
    for algorithm in ALGORITHMS.into_iter().filter(|&algorithm| algorithm != Algorithm::BruteForce) {
        let count = trace(&a, &b, Options::new(algorithm)).unwrap().steps.len();
        let open = |step| {
            Scene::from_link(&format!("alg={algorithm}&a=0,0;0,2;2,2;2,0&b=5,1;7,0;7,2&step={step}&v=1")).unwrap()
        };
        assert!(!open(count - 1).converged() && open(count).converged(), "{algorithm}");
    }
}

#[test]
fn a_trace_of_too_many_iterations_is_refused() {
    let circle = |x: f64| {
        (0..300_000).map(|k| (DVec2::from_angle(f64::from(k) * 2.09e-5) + DVec2::X * x).into()).collect::<Vec<_>>()
    };
    let [a, b] = [0.0, 3.0].map(|x| Shape::hull(&circle(x)).unwrap());
    let refusal = trace(&a, &b, Options::new(Algorithm::LinCanny)).unwrap_err();
    assert!(refusal.to_string().contains("at most 100,000 iterations"));
}

#[test]
fn a_support_point_is_in_the_world_and_takes_a_direction_of_any_length() {
    let mut capsule = Shape::capsule([0.0, 0.0], [2.0, 0.0], 0.5).unwrap();
    capsule.set_pose(convex_lab::Pose::new([10.0, 1.0], 0.0).unwrap());
    for length in [1e-300, 1.0, 1e30] {
        assert_eq!(capsule.support([length, 0.0]), Ok([12.5, 1.0]));
    }
    for refused in [[0.0, 0.0], [f64::NAN, 1.0], [1e31, 0.0]] {
        assert!(capsule.support(refused).unwrap_err().to_string().contains("direction"));
    }
}

#[test]
fn the_judge_accepts_the_crates_own_steps() {
    for_all_pairs(40, |bodies, _| crate::judged::check_own_steps(&bodies.each_ref().map(ShapeRecipe::shape)));
}
