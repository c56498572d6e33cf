//! Checks that a query's result in the plane is right. The tests and the long run share these checks.

use crate::cases::{ShapeRecipe, corners, shape};
use convex_lab::{Algorithm, Feature, Options, Proximity, Shape, Stop, query};
use glam::DVec2;

/// The error allowed in a length, as a fraction of the largest coordinate.
pub const TOLERANCE: f64 = 1e-12;

/// What an algorithm must give besides `intersecting`.
#[derive(Clone, Copy, PartialEq)]
pub enum Gives {
    Nothing,
    /// A depth that is at least the minimum, and a normal along which it parts the shapes.
    SomePush,
    /// The minimum depth, and a normal along which it parts the shapes.
    LeastPush,
    /// The distance, the depth, the closest points and the normal. The last two must be within this tolerance.
    Points(f64),
    /// Everything in `Points`, and the points must also lie on the reported features.
    Features(f64),
}

/// An algorithm under test, and what is expected of it.
pub struct Subject {
    pub algorithm: Algorithm,
    pub takes_start: bool,
    pub gives: Gives,
}

/// An algorithm listed here is put through every property test and the long run.
pub const SUBJECTS: &[Subject] = &[
    Subject { algorithm: Algorithm::LinCanny, takes_start: true, gives: Gives::Features(TOLERANCE) },
    Subject { algorithm: Algorithm::Auto, takes_start: true, gives: Gives::Features(TOLERANCE) },
    // A distance is flat at its minimum, so comparing distances locates the minimum only to the root of the rounding.
    Subject { algorithm: Algorithm::BruteForce, takes_start: false, gives: Gives::Features(1e-7) },
    Subject { algorithm: Algorithm::Gjk, takes_start: true, gives: Gives::Points(1e-7) },
    Subject { algorithm: Algorithm::GjkNesterov, takes_start: true, gives: Gives::Points(1e-7) },
    Subject { algorithm: Algorithm::GjkIntersection, takes_start: false, gives: Gives::Nothing },
    Subject { algorithm: Algorithm::Sat, takes_start: true, gives: Gives::LeastPush },
    Subject { algorithm: Algorithm::Mpr, takes_start: false, gives: Gives::SomePush },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Apart,
    Touching,
    Overlapping,
}

impl Outcome {
    /// Classifies a signed gap, which is the distance or minus the depth.
    pub fn of(gap: f64) -> Self {
        match gap {
            0.0 => Self::Touching,
            ..0.0 => Self::Overlapping,
            _ => Self::Apart,
        }
    }
}

/// A pair of shapes with the answer by brute force.
pub struct Problem {
    pub shapes: [Shape; 2],
    /// The distance, or minus the depth.
    pub gap: f64,
    /// The largest coordinate.
    pub size: f64,
    /// The vertices in world coordinates, multiplied by `scale`.
    outlines: [Vec<DVec2>; 2],
    /// A power of two that brings `size` near 1, so that the checks themselves do not underflow.
    scale: f64,
}

impl Problem {
    /// Builds the two shapes, and finds their gap by brute force.
    pub fn new(bodies: &[ShapeRecipe; 2]) -> Self {
        let shapes = bodies.each_ref().map(ShapeRecipe::shape);
        let size = bodies[0].size().max(bodies[1].size()).max(f64::MIN_POSITIVE);
        let scale = libm::scalbn(1.0, -libm::ilogb(size));
        let outlines = [0, 1].map(|i| bodies[i].to_world(&corners(&shapes[i])).iter().map(|&p| p * scale).collect());
        let reference = query(&shapes[0], &shapes[1], Options::new(Algorithm::BruteForce)).unwrap();
        Self { shapes, gap: reference.distance.unwrap() - reference.depth.unwrap(), size, outlines, scale }
    }

    /// Queries the pair with the subject's algorithm, from `start` if one is given.
    pub fn solve(&self, subject: &Subject, start: Option<[Feature; 2]>) -> Proximity {
        query(&self.shapes[0], &self.shapes[1], Options::new(subject.algorithm).start(start)).unwrap()
    }

    /// Checks `result` against brute force and against what the subject must give. Returns the error in its distance or
    /// depth, as a fraction of the largest coordinate, or a message that says what is wrong.
    pub fn check(&self, subject: &Subject, result: &Proximity) -> Result<f64, String> {
        let fault = |what: &str| format!("{} {what}, at gap {:e}: {result:?}", subject.algorithm, self.gap);
        if result.stop != Stop::Converged {
            return Err(fault("did not converge"));
        }
        if result.intersecting != (self.gap <= 0.0) {
            return Err(fault("gave the wrong verdict"));
        }
        let within = |tolerance: f64, name: &str, error: f64| {
            if error.abs() <= tolerance {
                Ok(error.abs())
            } else {
                Err(fault(&format!("is off by {error:e} in {name}")))
            }
        };
        let has_points = matches!(subject.gives, Gives::Points(_) | Gives::Features(_));
        let has_depth = subject.gives != Gives::Nothing;
        let mut worst = 0.0;
        let lengths = [
            ("distance", has_points || (has_depth && result.intersecting), result.distance, self.gap.max(0.0)),
            ("depth", has_depth, result.depth, (-self.gap).max(0.0)),
        ];
        for (name, given, length, expected) in lengths {
            match length {
                None if !given => {}
                Some(length) if given && length.is_sign_positive() && (length > 0.0) == (expected > 0.0) => {
                    let length = if subject.gives == Gives::SomePush { length.min(expected) } else { length };
                    worst = within(TOLERANCE, name, (length - expected) / self.size)?.max(worst);
                }
                _ => return Err(fault(&format!("gave the wrong kind of {name}"))),
            }
        }
        if let Gives::Points(tolerance) | Gives::Features(tolerance) = subject.gives {
            let errors = self.witness_errors(result, subject.gives == Gives::Features(tolerance));
            for (name, error) in errors.ok_or_else(|| fault("gave no witnesses"))? {
                within(tolerance, name, error)?;
            }
        } else if let (Some(depth), Some(normal)) = (result.depth, result.normal) {
            let (normal, [a, b]) = (DVec2::from(normal), &self.outlines);
            let pushed: Vec<_> = b.iter().map(|&point| point + normal * (depth * self.scale)).collect();
            within(TOLERANCE, "the normal's length", normal.length() - 1.0)?;
            let depth_left =
                query(&shape(a), &shape(&pushed), Options::new(Algorithm::BruteForce)).unwrap().depth.unwrap();
            within(TOLERANCE, "the overlap left after its push", depth_left / (self.size * self.scale))?;
        }
        Ok(worst)
    }

    /// Five named errors in the result's normal and closest points, which are all zero for a perfect result. `None` if
    /// the result lacks its points, normal or features. Each point is measured from its reported feature if
    /// `on_features`, and otherwise from its shape's boundary.
    ///
    /// The gap along the normal bounds the distance from below and the two points bound it from above, so for shapes
    /// that are apart these prove the answer without trusting brute force.
    fn witness_errors(&self, result: &Proximity, on_features: bool) -> Option<[(&'static str, f64); 5]> {
        let [on_a, on_b] = [result.point_a?, result.point_b?].map(|point| DVec2::from(point) * self.scale);
        let (normal, features, [a, b]) = (DVec2::from(result.normal?), result.features?, &self.outlines);
        let (gap, size) = (self.gap * self.scale, self.size * self.scale);
        let extent = |outline: &[DVec2], along| outline.iter().fold(f64::MIN, |most, point| point.dot(along).max(most));
        let distance_off = |outline: &[DVec2], feature, point| {
            let edges = (0..outline.len() as u32).map(Feature::Edge);
            let candidates: Vec<_> = if on_features { vec![feature] } else { edges.collect() };
            candidates.into_iter().map(|feature| distance_to_feature(outline, feature, point)).fold(f64::MAX, f64::min)
                / size
        };
        Some([
            ("the normal's length", normal.length() - 1.0),
            ("the gap along the normal", (-extent(b, -normal) - extent(a, normal) - gap) / size),
            ("point_b - point_a", (on_b - on_a - gap * normal).length() / size),
            ("point_a's place", distance_off(a, features[0], on_a)),
            ("point_b's place", distance_off(b, features[1], on_b)),
        ])
    }

    /// Checks brute force's verdict on whether the shapes intersect, if they are almost touching. There the algorithms
    /// and brute force share one exact test, so this uses an independent one: convex shapes meet if and only if two
    /// edges do, or one shape contains a vertex of the other.
    pub fn check_verdict(&self) -> Result<(), String> {
        if self.gap.abs() > TOLERANCE * self.size {
            return Ok(());
        }
        // Rounding by a pose may dent an outline. The factor keeps products of tiny differences from underflowing.
        let [a, b] = self.outlines.each_ref().map(|outline| {
            let hull: Vec<_> = corners(&shape(outline)).iter().map(|&point| point * libm::exp2(400.0)).collect();
            (0..hull.len()).map(|index| [hull[index], hull[(index + 1) % hull.len()]]).collect::<Vec<_>>()
        });
        let contains = |edges: &[[DVec2; 2]], point| {
            [1, -1].into_iter().any(|inner| edges.iter().all(|&edge| side(edge, point) == inner))
        };
        let meet =
            contains(&a, b[0][0]) || contains(&b, a[0][0]) || a.iter().any(|&e| b.iter().any(|&f| edges_meet(e, f)));
        if meet == (self.gap <= 0.0) { Ok(()) } else { Err(format!("gap {:e} has the wrong sign", self.gap)) }
    }
}

/// The distance from `point` to a vertex or an edge of the polygon `outline`.
fn distance_to_feature(outline: &[DVec2], feature: Feature, point: DVec2) -> f64 {
    let (start, end) = match feature {
        Feature::Vertex(index) => (outline[index as usize], outline[index as usize]),
        Feature::Edge(index) => (outline[index as usize], outline[(index as usize + 1) % outline.len()]),
        _ => panic!("{feature} is not a feature of a polygon"),
    };
    let along = (point - start).dot(end - start) / start.distance_squared(end).max(f64::MIN_POSITIVE);
    point.distance(start.lerp(end, along.clamp(0.0, 1.0)))
}

/// 1 if `point` is to the left of the line from `start` to `end`, -1 if it is to the right, and 0 if it is exactly on
/// the line.
fn side([start, end]: [DVec2; 2], point: DVec2) -> i32 {
    let [start, end, point] = [start, end, point].map(|point| robust::Coord { x: point.x, y: point.y });
    robust::orient2d(start, end, point).partial_cmp(&0.0).unwrap() as i32
}

/// Whether two segments cross or touch, decided exactly.
fn edges_meet(e: [DVec2; 2], f: [DVec2; 2]) -> bool {
    let boxes_meet = e[0].min(e[1]).max(f[0].min(f[1])).cmple(e[0].max(e[1]).min(f[0].max(f[1]))).all();
    boxes_meet && side(e, f[0]) * side(e, f[1]) <= 0 && side(f, e[0]) * side(f, e[1]) <= 0
}
