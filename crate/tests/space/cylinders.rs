//! The distance of two cylinders to a tolerance, which `auto` finds by a shortcut of its own.

use crate::Random;
use crate::cases::solids::{point, rotation, unit};
use convex_lab::space::{Pose, Shape, query};
use convex_lab::{Options, Stop};
use glam::{DQuat, DVec3};
use std::f64::consts::FRAC_PI_2;

const TOLERANCE: f64 = 1e-6;

/// A rounded cylinder with a pose.
struct Drum {
    radius: f64,
    height: f64,
    rounding: f64,
    position: DVec3,
    turn: DQuat,
}

impl Drum {
    /// Some are discs, rods or points.
    fn random(random: &mut Random, turn: DQuat) -> Self {
        let [radius, height] = [0; 2].map(|_| if random.one_in(10) { 0.0 } else { random.magnitude(-1.5, 0.3) });
        Self { radius, height, rounding: random.pick(&[0.0, 0.0, 0.1]), position: point(random, 1.5), turn }
    }

    fn shape(&self, scale: f64) -> Shape {
        let core = Shape::cylinder(scale * self.radius, scale * self.height).unwrap();
        let mut shape = core.rounded(scale * self.rounding).unwrap();
        shape.set_pose(Pose::new((scale * self.position).into(), self.turn.into()).unwrap());
        shape
    }

    /// How far `point` is outside the drum, or zero if it is inside.
    fn distance_to(&self, point: DVec3) -> f64 {
        let local = self.turn.inverse() * (point - self.position);
        let (across, along) = (local.with_y(0.0).length() - self.radius, local.y.abs() - self.height / 2.0);
        (across.max(0.0).hypot(along.max(0.0)) - self.rounding).max(0.0)
    }

    /// How far the drum reaches along the unit vector `direction`.
    fn reach(&self, direction: DVec3) -> f64 {
        let local = self.turn.inverse() * direction;
        let of_core = self.radius * local.with_y(0.0).length() + self.height / 2.0 * local.y.abs();
        self.position.dot(direction) + of_core + self.rounding
    }
}

/// The two points bound the distance from above and the normal bounds it from below, so no other algorithm is trusted.
#[test]
fn the_points_and_the_normal_prove_the_distance() {
    let (mut apart, mut iterations) = (0, 0);
    for seed in 0..5000 {
        let mut random = Random(seed);
        let (turn, nudge) = (rotation(&mut random), DQuat::from_axis_angle(unit(&mut random), random.tiny()));
        let turns = [rotation(&mut random), rotation(&mut random), turn, turn * DQuat::from_rotation_x(FRAC_PI_2)];
        let [a, b] = [turn, nudge * random.pick(&turns)].map(|turn| Drum::random(&mut random, turn));
        let cold = Options::default().tolerance(TOLERANCE);
        let options = if random.one_in(2) { cold } else { cold.axis_in_space(unit(&mut random).into()) };
        let scale = random.pick(&[1.0, 1.0, 1e-20, 1e20]);
        let found = query(&a.shape(scale), &b.shape(scale), options).unwrap();
        assert_eq!(found.stop, Stop::Converged, "seed {seed}");
        if found.intersecting {
            let exact = query(&a.shape(1.0), &b.shape(1.0), Options::default()).unwrap();
            assert!(exact.intersecting, "seed {seed}");
            continue;
        }
        let [on_a, on_b] = [found.point_a, found.point_b].map(|point| DVec3::from(point.unwrap()) / scale);
        let (distance, normal) = (found.distance.unwrap() / scale, DVec3::from(found.normal.unwrap()));
        assert!(a.distance_to(on_a).max(b.distance_to(on_b)) < 1e-11, "seed {seed}: {found:?}");
        assert!((on_b - on_a - distance * normal).length() < 1e-11, "seed {seed}: {found:?}");
        let lower_bound = -b.reach(-normal) - a.reach(normal);
        assert!(distance - lower_bound <= TOLERANCE * distance + 1e-11, "seed {seed}: {found:?}");
        (apart, iterations) = (apart + 1, iterations + found.iterations);
    }
    assert!(apart > 3000 && iterations < 4 * apart, "{iterations} iterations for {apart} pairs");
}
