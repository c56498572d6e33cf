//! Solids with parts, against the least answer over all their parts.

use crate::Random;
use convex_lab::Options;
use convex_lab::space::{Compound, Pose, Shape, Velocity, query, time_of_impact};

fn random_vector(random: &mut Random, limit: f64) -> [f64; 3] {
    [(); 3].map(|()| random.between(-limit, limit))
}

/// A small polytope, which may be rounded, somewhere near the origin.
fn random_part(random: &mut Random) -> Shape {
    let centre = glam::DVec3::from(random_vector(random, 2.0));
    let points: Vec<_> =
        (0..1 + random.below(6)).map(|_| (centre + glam::DVec3::from(random_vector(random, 0.8))).into()).collect();
    Shape::hull(&points).unwrap().rounded(random.pick(&[0.0, 0.3])).unwrap()
}

#[test]
fn the_distance_and_the_impact_are_the_least_over_the_parts() {
    let (still, falling) = (Velocity::default(), Velocity { linear: [0.0, -12.0, 0.0], spin: [0.3, 0.0, 1.0] });
    let (mut hits, mut misses) = (0, 0);
    for seed in 0..100 {
        let random = &mut Random(seed);
        let mut parts: Vec<_> = (0..6).map(|_| random_part(random)).collect();
        let mut compound = Compound::new(parts.clone()).unwrap();
        let [x, y, z] = random_vector(random, 1.0);
        let pose = Pose::new(random_vector(random, 1.0), [x, y, z, 0.5]).unwrap();
        compound.set_pose(pose);
        parts.iter_mut().for_each(|part| part.set_pose(pose));
        let mut body = Shape::cylinder(0.4, 1.0).unwrap();
        body.set_pose(Pose::new([0.0, 6.0, 0.0], [0.0, 0.0, 0.0, 1.0]).unwrap());
        let whole_body = Compound::from(body.clone());

        let distances = parts.iter().filter_map(|part| query(part, &body, Options::default()).unwrap().distance);
        let found = compound.query(&whole_body, Options::default(), None).unwrap().result;
        assert!((found.distance.unwrap() - distances.fold(f64::MAX, f64::min)).abs() < 1e-8, "seed {seed}");

        let times = parts.iter().filter_map(|part| time_of_impact(part, still, &body, falling, 1.0).unwrap().time);
        match (compound.time_of_impact(still, &whole_body, falling, 1.0).unwrap().result.time, times.reduce(f64::min)) {
            (Some(time), Some(expected)) if (time - expected).abs() < 1e-8 => hits += 1,
            (None, None) => misses += 1,
            times => panic!("seed {seed}: {times:?}"),
        }
    }
    assert!(hits > 10 && misses > 10, "{hits} hits and {misses} misses");
}
