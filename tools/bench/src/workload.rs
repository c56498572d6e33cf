//! Shapes and poses in the plane. Both shapes move, so every engine has to find the relative pose itself.

use convex_lab::{Options, Pose, Shape, query};
use std::f64::consts::{PI, TAU};

/// About one orbit.
pub const FRAMES: usize = 1024;
/// How far shapes in contact overlap. It is what Box2D's solver leaves.
const RESTING_DEPTH: f64 = 0.005;

/// A position and an angle.
pub type Placement = ([f64; 2], f64);

/// Two polygons and their motion.
pub struct Workload {
    pub outlines: [Vec<[f64; 2]>; 2],
    /// B as seen from A, on each frame. The engines get only the poses in the world.
    pub relative: Vec<Placement>,
}

/// A number from 0 to 1 that looks random, but depends only on the index and the stream.
pub fn pseudo_random(index: usize, stream: u64) -> f64 {
    let mixed = (index as u64 + 1 + (stream << 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 11) as f64 / (1u64 << 53) as f64
}

impl Workload {
    /// B spins at 0.9 rad/s and orbits at 0.37 rad/s, with the centres 2.2 to 3.8 apart.
    pub fn orbit(vertices: usize) -> Self {
        let pose = |frame: usize| {
            let time = frame as f64 / 60.0;
            let (radius, bearing) = (3.0 + 0.8 * (0.74 * time).sin(), 0.37 * time);
            ([radius * bearing.cos(), radius * bearing.sin()], 0.9 * time)
        };
        Self { outlines: ellipses(vertices, |fraction| fraction), relative: (0..FRAMES).map(pose).collect() }
    }

    /// The orbit's positions in random order, with random angles, so a warm start is no help.
    pub fn random_poses(vertices: usize) -> Self {
        let Self { outlines, relative } = Self::orbit(vertices);
        let pose =
            |frame| (relative[(pseudo_random(frame, 0) * FRAMES as f64) as usize].0, TAU * pseudo_random(frame, 1));
        Self { outlines, relative: (0..FRAMES).map(pose).collect() }
    }

    /// The orbit, with outlines whose widest spacing of vertices is about 200 times the narrowest.
    pub fn uneven(vertices: usize) -> Self {
        Self {
            outlines: ellipses(vertices, |fraction| 0.01 * fraction + 0.99 * fraction * fraction),
            ..Self::orbit(vertices)
        }
    }

    /// The orbit, shrunk so that the centres are 0.55 to 0.95 apart.
    pub fn overlapping(vertices: usize) -> Self {
        let Self { outlines, relative } = Self::orbit(vertices);
        let nearer = |(position, angle): Placement| (position.map(|x| x / 4.0), angle);
        Self { outlines, relative: relative.into_iter().map(nearer).collect() }
    }

    /// The orbit with B pressed against A, so that the features in contact keep changing.
    pub fn rolling(vertices: usize) -> Self {
        let Self { outlines, relative } = Self::orbit(vertices);
        let [a, mut b] = outlines.each_ref().map(|outline| Shape::polygon(outline).unwrap());
        let pressed = |(position, angle): Placement| {
            let depth = |position| {
                b.set_pose(Pose::new(position, angle).unwrap());
                query(&a, &b, Options::default()).unwrap().depth.unwrap()
            };
            (press_to_resting_depth(position, depth), angle)
        };
        Self { outlines, relative: relative.into_iter().map(pressed).collect() }
    }

    /// An edge of B lies on an edge of A, sliding to and fro and rocking by 0.002 rad.
    pub fn resting(vertices: usize) -> Self {
        let outlines = ellipses(vertices, |fraction| fraction);
        let [(middle_a, heading_a), (middle_b, heading_b)] = outlines.each_ref().map(|outline| {
            let ([x, y], [next_x, next_y]) = (outline[0], outline[1]);
            ([(x + next_x) / 2.0, (y + next_y) / 2.0], (next_y - y).atan2(next_x - x))
        });
        let pose = |frame: usize| {
            let time = frame as f64 / 60.0;
            let angle = heading_a - heading_b + PI + 0.002 * (5.0 * time).sin();
            let meeting = to_world((middle_a, heading_a), [0.2 * (0.74 * time).sin(), RESTING_DEPTH]);
            (to_world((meeting, angle), middle_b.map(|x| -x)), angle)
        };
        Self { outlines, relative: (0..FRAMES).map(pose).collect() }
    }

    /// The poses of A and B in the world, in an engine's own type. A drifts and spins at 0.5 rad/s.
    pub fn poses<T>(&self, convert: impl Fn(Placement) -> T) -> Vec<[T; 2]> {
        let both = |(frame, &(position, angle)): (usize, &Placement)| {
            let time = frame as f64 / 60.0;
            let a = ([2.0 * (0.3 * time).cos(), 1.5 * (0.4 * time).sin()], 0.2 - 0.5 * time);
            [a, (to_world(a, position), a.1 + angle)].map(&convert)
        };
        self.relative.iter().enumerate().map(both).collect()
    }
}

/// Moves B along the line of centres until it overlaps A by the resting depth.
pub fn press_to_resting_depth<const D: usize>(position: [f64; D], mut depth: impl FnMut([f64; D]) -> f64) -> [f64; D] {
    let length = position.iter().map(|x| x * x).sum::<f64>().sqrt();
    let at = |apart: f64| position.map(|x| x * apart / length);
    let (mut near, mut far) = (1.0, 2.2);
    for _ in 0..20 {
        let middle = (near + far) / 2.0;
        *(if depth(at(middle)) > RESTING_DEPTH { &mut near } else { &mut far }) = middle;
    }
    at(near)
}

/// A point in a placed body's own coordinates, in those of the world.
fn to_world((origin, angle): Placement, [x, y]: [f64; 2]) -> [f64; 2] {
    let (sin, cos) = angle.sin_cos();
    [origin[0] + cos * x - sin * y, origin[1] + sin * x + cos * y]
}

/// The outlines of A and B, on ellipses. `spacing` maps a fraction of the vertices to a fraction of a turn.
fn ellipses(vertices: usize, spacing: fn(f64) -> f64) -> [Vec<[f64; 2]>; 2] {
    let angles = (0..vertices).map(|index| TAU * spacing(index as f64 / vertices as f64));
    [0.8, 0.6].map(|height| angles.clone().map(|angle| [angle.cos(), height * angle.sin()]).collect())
}
