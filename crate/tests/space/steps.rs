//! What `trace` gives in space.

#[path = "../plane/traced_result.rs"]
mod traced_result;

use crate::cases::{ShapeRecipe, corners, features, for_all_pairs};
use crate::step_facts::{ALGORITHMS, StepCounts, WorldShape, check};
use convex_lab::space::{Pose, Shape, query, trace};
use convex_lab::{Algorithm, Options};
use traced_result::{check_against_query, check_against_steps};

#[test]
fn every_steps_facts_follow_from_the_shapes_and_the_result_from_the_steps() {
    let mut tally = StepCounts::new();
    for_all_pairs(8, |bodies, random| {
        let shapes = bodies.each_ref().map(ShapeRecipe::shape);
        let outlines = [0, 1].map(|side| WorldShape {
            points: bodies[side].to_world(&corners(&shapes[side])),
            edges: shapes[side].edges(),
            faces: shapes[side].faces(),
        });
        let [a, b] = &shapes;
        for algorithm in ALGORITHMS {
            let start = Some([a, b].map(|shape| random.pick(&features(shape)))).filter(|_| random.one_in(2));
            let options = Options::new(algorithm).start(start);
            let run = trace(a, b, options).unwrap();
            let size = bodies[0].size().max(bodies[1].size());
            check(&outlines, &run, [size, 1e-10], &mut tally)
                .and(check_against_steps(&run))
                .and(check_against_query(algorithm, &run.result, &query(a, b, options).unwrap(), 1e-12 * size))
                .map_err(|fault| format!("{options:?}: {fault}"))?;
        }
        Ok(())
    });
    assert!(tally.len() == 9 && tally.values().all(|&count| count > 20), "{tally:?}");
}

#[test]
fn with_a_tolerance_the_last_step_gives_one_distance() {
    let a = Shape::ellipsoid([3.0, 2.0, 1.0]).unwrap();
    let mut b = Shape::ellipsoid([1.0, 2.0, 1.5]).unwrap();
    b.set_pose(Pose::new([5.0, 1.0, 2.0], [0.0, 0.0, 0.0, 1.0]).unwrap());
    let options = Options::default().tolerance(0.2);
    let run = trace(&a, &b, options).unwrap();
    check_against_steps(&run).unwrap();

    // The search's last upper bound is the result.
    let distance = run.result.distance.unwrap();
    let working = &run.steps.last().unwrap().working;
    let rounded = (distance * 1000.0).round() / 1000.0;
    let bounds = run.steps[run.steps.len() - 2].working.last().unwrap();
    assert!(bounds.ends_with(&format!("≤ distance ≤ {rounded}")), "{bounds}");
    assert!(working.last().unwrap().ends_with(&format!("≈ {rounded}")), "{working:?}");

    let exact = query(&a, &b, Options::default()).unwrap().distance.unwrap();
    assert!((exact..=1.2 * exact).contains(&distance), "{distance} against {exact}");
    check_against_query(Algorithm::Auto, &run.result, &query(&a, &b, options).unwrap(), 0.2 * exact).unwrap();
}
