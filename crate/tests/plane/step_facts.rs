//! Recomputes the facts of each step from the shapes' vertices, by plain arithmetic, in the plane or in space.

use convex_lab::Algorithm::{self, Auto, BruteForce, Gjk, GjkIntersection, GjkNesterov, LinCanny, Mpr, Sat};
use convex_lab::Feature::{self, Edge, Face, Vertex};
use convex_lab::{Side, StepKind, Trace};
use glam::DVec3;
use std::collections::BTreeMap;

pub const ALGORITHMS: [Algorithm; 8] = [Auto, LinCanny, BruteForce, Gjk, GjkIntersection, GjkNesterov, Sat, Mpr];

/// A shape in world coordinates. Each edge and face runs counter-clockwise.
pub struct WorldShape {
    pub points: Vec<DVec3>,
    pub edges: Vec<[u32; 2]>,
    pub faces: Vec<Vec<u32>>,
}

/// How many steps of each kind have been checked.
pub type StepCounts = BTreeMap<&'static str, u32>;

macro_rules! ensure {
    ($holds:expr) => {{
        let holds: bool = $holds;
        if !holds {
            return Err(format!("{} does not hold", stringify!($holds)));
        }
    }};
}

/// A point of either dimension as a 3D vector. A 2D point gets a z of zero.
fn to_3d<const D: usize>(point: &[f64; D]) -> DVec3 {
    DVec3::from_array(std::array::from_fn(|axis| point.get(axis).copied().unwrap_or(0.0)))
}

/// The unit vector along `vector`, even if its squared length would underflow.
fn normalised(vector: DVec3) -> DVec3 {
    (vector / vector.abs().max_element()).normalize()
}

impl WorldShape {
    /// The positions of a feature's vertices, in order.
    fn corners(&self, feature: Feature) -> Vec<DVec3> {
        let indices = match feature {
            Vertex(index) => vec![index],
            Edge(index) => self.edges[index as usize].to_vec(),
            Face(index) => self.faces[index as usize].clone(),
            _ => unreachable!(),
        };
        indices.into_iter().map(|index| self.points[index as usize]).collect()
    }

    /// The greatest dot product of a vertex with `direction`.
    fn extent_along(&self, direction: DVec3) -> f64 {
        self.points.iter().map(|point| point.dot(direction)).fold(f64::MIN, f64::max)
    }

    /// Whether `point` is within `slack` of the feature's bounding box and, for an edge, of its line.
    fn is_on_feature(&self, feature: Feature, point: DVec3, slack: f64) -> bool {
        let corners = self.corners(feature);
        let (low, high) =
            corners.iter().fold((DVec3::MAX, DVec3::MIN), |(low, high), &each| (low.min(each), high.max(each)));
        let is_on_line =
            |[s, t]: [DVec3; 2]| (point - s).cross(t - s).length() <= slack * (point.distance(s) + t.distance(s));
        point.cmpge(low - slack).all()
            && point.cmple(high + slack).all()
            && corners.try_into().ok().is_none_or(is_on_line)
    }

    /// The tests of the point `p` against each boundary of the feature's Voronoi region. Each test has three parts: the
    /// neighbouring feature, or `None` for the boundary behind the feature; a value that is positive if `p` is beyond
    /// the boundary; and the number of lengths multiplied in that value, which sets its rounding error.
    fn boundary_tests(&self, feature: Feature, p: DVec3, dimension: usize) -> Vec<(Option<Feature>, f64, i32)> {
        let at = |index: u32| self.points[index as usize];
        let normal = |face: &[u32]| (at(face[1]) - at(face[0])).cross(at(face[2]) - at(face[0]));
        let mut all = Vec::new();
        for (edge, &[s, t]) in (0..).zip(&self.edges) {
            for (end, other) in [(s, t), (t, s)] {
                let value = (p - at(end)).dot(at(other) - at(end));
                all.extend((feature == Vertex(end)).then_some((Some(Edge(edge)), value, 2)));
                all.extend((feature == Edge(edge)).then_some((Some(Vertex(end)), -value, 2)));
            }
            if dimension == 2 && feature == Edge(edge) {
                all.push((None, (at(t) - at(s)).cross(p - at(s)).z, 2));
            }
            for (index, face) in (0..).zip(&self.faces).filter(|(_, face)| face.contains(&s) && face.contains(&t)) {
                let is_forward = face.iter().cycle().skip_while(|&&corner| corner != s).nth(1) == Some(&t);
                let value = (p - at(s)).dot(normal(face).cross(at(t) - at(s))) * if is_forward { 1.0 } else { -1.0 };
                all.extend((feature == Edge(edge)).then_some((Some(Face(index)), value, 4)));
                all.extend((feature == Face(index)).then_some((Some(Edge(edge)), -value, 4)));
            }
        }
        if let Face(index) = feature {
            let face = &self.faces[index as usize];
            all.push((None, -(p - at(face[0])).dot(normal(face)), 3));
        }
        all
    }
}

/// Checks every step of `run` against the shapes, and adds the steps to `counts` by kind. Returns the first fact that
/// does not hold. `size` is the largest coordinate, and a length may be out by `tolerance` times that.
pub fn check<const D: usize>(
    shapes: &[WorldShape; 2],
    run: &Trace<D>,
    [size, tolerance]: [f64; 2],
    counts: &mut StepCounts,
) -> Result<(), String> {
    let (slack, [a, b]) = (size * tolerance, shapes);
    // These track the points of A − B that have been found so far, and the pair of features that a walk is on.
    let (mut found, mut current_features): (Vec<DVec3>, _) = (Vec::new(), None);
    let mut check_step = |index: usize| {
        let step = &run.steps[index];
        ensure!(!step.text.is_empty() && !step.text.contains(['{', '}', '_']));
        ensure!(!step.working.is_empty());
        ensure!(step.working.iter().all(|line| !["{", "NaN", "inf"].iter().any(|fault| line.contains(fault))));
        ensure!(matches!(step.kind, StepKind::Start { .. }) == (index == 0));
        ensure!(matches!(step.kind, StepKind::Answer { .. }) == (index + 1 == run.steps.len()));
        Ok(match &step.kind {
            StepKind::Start { features, simplex, .. } => {
                (current_features, found) = (*features, simplex.iter().flatten().map(to_3d).collect());
                let is_difference =
                    |w: &DVec3| a.points.iter().any(|&p| b.points.iter().any(|&q| w.abs_diff_eq(p - q, slack)));
                ensure!(found.iter().all(is_difference));
                "start"
            }
            StepKind::Region { side, features, point_a, point_b, tests, next, .. } => {
                let (own, points) = (usize::from(*side == Side::B), [point_a, point_b].map(to_3d));
                ensure!(
                    current_features.is_none_or(|current| current == *features) && next[1 - own] == features[1 - own]
                );
                ensure!(
                    a.is_on_feature(features[0], points[0], slack) && b.is_on_feature(features[1], points[1], slack)
                );
                let expected = shapes[own].boundary_tests(features[own], points[1 - own], D);
                ensure!(tests.len() == expected.len());
                // Only a start can hold two faces, and the walk leaves one by any edge.
                let are_two_faces = matches!(features, [Face(_), Face(_)]);
                for (toward, value, lengths) in expected {
                    let allowed = tolerance * (2.0 * size).powi(lengths) + f64::MIN_POSITIVE;
                    ensure!(tests.iter().any(|test| test.toward == toward && (test.value - value).abs() <= allowed));
                    // A move crosses a boundary that is violated, and a feature that stays has none.
                    ensure!(
                        toward != Some(next[own])
                            || are_two_faces
                            || value >= -allowed
                            || tests.iter().any(|test| test.toward.is_none() && test.value > 0.0)
                    );
                    ensure!(next != features || toward.is_none() || value <= allowed || run.result.intersecting);
                }
                current_features = Some(*next);
                "region"
            }
            StepKind::HandOver { features, point_a, point_b, .. }
            | StepKind::Narrow { features, point_a, point_b, .. } => {
                ensure!(
                    a.is_on_feature(features[0], to_3d(point_a), slack)
                        && b.is_on_feature(features[1], to_3d(point_b), slack)
                );
                current_features = None;
                if matches!(step.kind, StepKind::Narrow { .. }) { "narrow" } else { "hand-over" }
            }
            StepKind::Support { direction, point_a, point_b, w, .. }
            | StepKind::Expand { direction, point_a, point_b, w, .. }
            | StepKind::Portal { direction, point_a, point_b, w, .. } => {
                let (d, [on_a, on_b, w]) = (normalised(to_3d(direction)), [point_a, point_b, w].map(to_3d));
                ensure!(w == on_a - on_b);
                ensure!(
                    a.points.iter().any(|point| point.abs_diff_eq(on_a, slack))
                        && on_a.dot(d) >= a.extent_along(d) - slack
                );
                ensure!(
                    b.points.iter().any(|point| point.abs_diff_eq(on_b, slack))
                        && on_b.dot(-d) >= b.extent_along(-d) - slack
                );
                found.push(w);
                if matches!(step.kind, StepKind::Support { .. }) { "support" } else { "expand or portal" }
            }
            StepKind::Simplex { simplex, weights, nearest, .. } => {
                let (points, nearest): (Vec<_>, _) = (simplex.iter().map(to_3d).collect(), to_3d(nearest));
                ensure!(points.iter().all(|point| found.contains(point)) && weights.len() == points.len());
                ensure!(
                    weights.iter().all(|&weight| weight >= 0.0) && (weights.iter().sum::<f64>() - 1.0).abs() < 1e-12
                );
                let blend: DVec3 = points.iter().zip(weights).map(|(&point, &weight)| point * weight).sum();
                ensure!(blend.abs_diff_eq(nearest, slack));
                // Moving toward a point that was kept, or toward the newest point, leads no nearer the origin.
                let is_behind = |point: &DVec3| (*point - nearest).dot(nearest) >= -4.0 * slack * size;
                ensure!(points.iter().chain(found.last()).all(is_behind));
                "simplex"
            }
            StepKind::Axis { direction, gap, .. } => {
                ensure!((to_3d(direction).length() - 1.0).abs() < 1e-12);
                ensure!((gap + a.extent_along(to_3d(direction)) + b.extent_along(-to_3d(direction))).abs() <= slack);
                "axis"
            }
            StepKind::CloseCall { intersecting, .. } => {
                ensure!(*intersecting == run.result.intersecting);
                "close-call"
            }
            StepKind::Answer { intersecting, distance, depth, .. } => {
                ensure!(
                    (*intersecting, *distance, *depth)
                        == (run.result.intersecting, run.result.distance, run.result.depth)
                );
                "answer"
            }
            _ => return Err("an unknown kind".into()),
        })
    };
    for index in 0..run.steps.len() {
        let kind = check_step(index)
            .map_err(|fault: String| format!("{fault} at step {}: {:?}", index + 1, run.steps[index]))?;
        *counts.entry(kind).or_default() += 1;
    }
    Ok(())
}
