//! A query's steps as plain data, for programs.

use super::search::direction::WorkedDirection;
use super::search::simplex::barycentric_weights;
use super::step::{Bracket, QueryStep, Reduction};
use super::words::plain;
use super::{Recording, Run, Walkthrough, region};
use crate::error::{Result, error};
use crate::geometry::space;
use crate::geometry::{Feature, Shape};
use crate::query::events::{AxisTest, Probe, RegionTest, Sample, Verdict};
use crate::query::{Options, Proximity, Shapes, Side};
use glam::DVec3;

const MAX_ITERATIONS: u32 = 100_000;

/// What [`trace`] returns, in `D` dimensions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace<const D: usize = 2> {
    /// The result of the run that took these steps. For a named algorithm it is [`query`](crate::query)'s, bit for bit.
    /// With `auto` a query may take a shortcut, and their lengths then agree to within rounding or the tolerance.
    pub result: Proximity<D>,
    /// `steps[n - 1]` is what a link shows at `step=n`.
    pub steps: Vec<Step<[f64; D]>>,
}

/// One step of an algorithm, with points of type `P`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, tsify::Tsify),
    tsify(type = "StepKind<P> & { text: string; working: string[] }")
)]
#[non_exhaustive]
pub struct Step<P> {
    /// What happened.
    #[cfg_attr(feature = "bindings", serde(flatten))]
    pub kind: StepKind<P>,
    /// The sentence that describes the step.
    pub text: String,
    /// The step's lines of arithmetic.
    pub working: Vec<String>,
}

/// The facts of a step, in world coordinates and the user's numbering. A direction need not have unit length.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each kind's comment names its fields")]
pub enum StepKind<P> {
    /// Always first. A walk has `features`, and GJK a `simplex`, which may be empty.
    #[non_exhaustive]
    Start {
        #[cfg_attr(feature = "bindings", serde(skip_serializing_if = "Option::is_none"))]
        features: Option<[Feature; 2]>,
        #[cfg_attr(feature = "bindings", serde(skip_serializing_if = "Option::is_none"))]
        simplex: Option<Vec<P>>,
    },
    /// The other shape's closest point was tested against the region of `side`'s feature. The walk then holds `next`.
    #[non_exhaustive]
    Region { side: Side, features: [Feature; 2], point_a: P, point_b: P, tests: Vec<BoundaryTest>, next: [Feature; 2] },
    /// The walk ended on `features` that touch or cross, or from which rounding left it no move.
    #[non_exhaustive]
    HandOver { features: [Feature; 2], point_a: P, point_b: P },
    /// `auto` looked at these vertices, on its way to a good place to walk from.
    #[non_exhaustive]
    Narrow { features: [Feature; 2], point_a: P, point_b: P },
    /// GJK found A's farthest point along `direction`, and B's against it. `w` is `point_a - point_b`.
    #[non_exhaustive]
    Support {
        direction: P,
        point_a: P,
        point_b: P,
        w: P,
        /// Whether momentum bent the direction.
        #[cfg_attr(feature = "bindings", serde(default, skip_serializing_if = "std::ops::Not::not"))]
        momentum: bool,
    },
    /// GJK kept `simplex`. Its point `nearest` the origin is the sum of its points times their `weights`.
    #[non_exhaustive]
    Simplex { simplex: Vec<P>, weights: Vec<f64>, nearest: P },
    /// EPA found a support point beyond `face`, the side of its polytope nearest the origin.
    #[non_exhaustive]
    Expand { face: Vec<P>, direction: P, point_a: P, point_b: P, w: P },
    /// MPR found a support point beyond the corners of its `portal` so far.
    #[non_exhaustive]
    Portal { portal: Vec<P>, direction: P, point_a: P, point_b: P, w: P },
    /// SAT found that along the unit vector `direction`, B begins `gap` after A ends. Of the axis's two directions,
    /// this is the one with the larger gap.
    #[non_exhaustive]
    Axis { features: [Feature; 2], direction: P, gap: f64 },
    /// Rounding could not be trusted, so a separate test said whether the shapes are `intersecting`.
    #[non_exhaustive]
    CloseCall { intersecting: bool },
    /// Always last. It has a `distance` and a `depth` if the algorithm gives them.
    #[non_exhaustive]
    Answer {
        intersecting: bool,
        #[cfg_attr(feature = "bindings", serde(skip_serializing_if = "Option::is_none"))]
        distance: Option<f64>,
        #[cfg_attr(feature = "bindings", serde(skip_serializing_if = "Option::is_none"))]
        depth: Option<f64>,
    },
}

/// The test of a point against one boundary of a Voronoi region.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct BoundaryTest {
    /// The feature across the boundary. The side behind the feature has none, and in JavaScript is `"behind"`.
    #[cfg_attr(feature = "bindings", serde(serialize_with = "or_behind"), tsify(type = "string"))]
    pub toward: Option<Feature>,
    /// Above zero if the point is beyond the boundary.
    pub value: f64,
}

/// Serialises the feature across a boundary as its name, or as "behind" if there is none.
#[cfg(feature = "bindings")]
fn or_behind<S: serde::Serializer>(toward: &Option<Feature>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(&toward.map_or("behind".into(), |feature| feature.to_string()))
}

/// Runs a [`query`](crate::query) with no shortcut, and records every step.
///
/// Fails where `query` does, and beyond 100,000 iterations.
///
/// ```
/// use convex_lab::{Algorithm, Options, Shape, StepKind, trace};
///
/// let a = Shape::polygon(&[[4.0, 11.0], [9.0, 9.0], [4.0, 5.0]])?;
/// let b = Shape::polygon(&[[5.0, 7.0], [12.0, 7.0], [10.0, 2.0], [7.0, 3.0]])?;
/// let run = trace(&a, &b, Options::new(Algorithm::GjkIntersection).axis([1.0, 0.0]))?;
/// assert!(matches!(run.steps[1].kind, StepKind::Support { w: [4.0, 2.0], .. }));
/// assert!(run.result.intersecting);
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn trace(a: &Shape, b: &Shape, options: Options) -> Result<Trace> {
    let (result, steps) = run_and_export_steps(Shapes::Plane([a, b]), options, |point| point.truncate().into())?;
    Ok(Trace { result: result.resized(), steps })
}

/// Runs a [`query`](crate::space::query) with no shortcut, and records every step.
///
/// Fails where `query` does, and beyond 100,000 iterations.
pub fn trace_in_space(a: &space::Shape, b: &space::Shape, options: Options) -> Result<Trace<3>> {
    let (result, steps) = run_and_export_steps(Shapes::Space([a, b]), options, Into::into)?;
    Ok(Trace { result, steps })
}

/// Runs a query with no shortcut, and returns that run's result and steps, with `convert` applied to each point.
pub(crate) fn run_and_export_steps<P>(
    shapes: Shapes,
    options: Options,
    convert: impl Fn(DVec3) -> P,
) -> Result<(Proximity<3>, Vec<Step<P>>)> {
    // Counting in a run that records nothing refuses a long query before its steps can fill the memory.
    let iterations = shapes.query_without_shortcuts(options, None)?.iterations;
    if iterations > MAX_ITERATIONS {
        return Err(error!(Limit: "trace takes at most 100,000 iterations, and this query makes {iterations}"));
    }
    let recording = Recording::traced(shapes, options)?;
    let run = recording.on(shapes);
    // Adding zero turns -0 into 0, which is what JSON would make of it.
    let step = |index| Step {
        kind: export_step(run, index, &|point| convert(point + 0.0)),
        text: plain(&run.tell(index).sentence),
        working: run.working(index).plain_lines(),
    };
    Ok((recording.result, (0..run.step_count()).map(step).collect()))
}

/// Converts step `index` to its public form, with `point` applied to every point and direction.
fn export_step<P>(run: Run, index: usize, point: &dyn Fn(DVec3) -> P) -> StepKind<P> {
    let points = |samples: &[Sample]| samples.iter().map(|sample| point(sample.point())).collect();
    let found = |Probe { direction, found, .. }: &Probe| {
        [
            WorkedDirection::of(run, &run.steps()[index]).map_or(*direction, |plain| plain.vector),
            found.sources[0],
            found.sources[1],
            found.point(),
        ]
        .map(point)
    };
    match run.steps()[index] {
        QueryStep::Start => {
            let first = run.step_with_state(index);
            let is_gjk = matches!(first, QueryStep::Support { .. } | QueryStep::Simplex(_));
            StepKind::Start {
                features: first.held_pair(run.shapes).map(|pair| pair.0),
                simplex: is_gjk.then(|| points(first.known_points())),
            }
        }
        QueryStep::Region(ref test @ RegionTest { side, features, points, verdict }) => {
            let boundaries = region::region_boundaries(run.shapes, test);
            let tests = boundaries
                .into_iter()
                .map(|boundary| BoundaryTest { toward: boundary.toward, value: boundary.value() })
                .collect();
            let (mut next, [point_a, point_b]) = (features, points.map(point));
            if let Verdict::Move(_, to) = verdict {
                next[side as usize] = to;
            }
            StepKind::Region { side, features, point_a, point_b, tests, next }
        }
        QueryStep::Meet { features, points: [on_a, on_b] } | QueryStep::Stall { features, points: [on_a, on_b] } => {
            StepKind::HandOver { features, point_a: point(on_a), point_b: point(on_b) }
        }
        QueryStep::Guess { vertices }
        | QueryStep::Aim { vertices, .. }
        | QueryStep::Bracket(Bracket { vertices, .. }) => {
            let [point_a, point_b] = [0, 1].map(|side| point(run.shapes.vertex(side, vertices[side])));
            StepKind::Narrow { features: vertices.map(Feature::Vertex), point_a, point_b }
        }
        QueryStep::Support { ref probe, blend, .. } => {
            let [direction, point_a, point_b, w] = found(probe);
            StepKind::Support { direction, point_a, point_b, w, momentum: blend.is_some() }
        }
        QueryStep::Simplex(Reduction { ref kept, nearest, .. }) => StepKind::Simplex {
            simplex: points(kept),
            weights: barycentric_weights(kept, nearest),
            nearest: point(nearest),
        },
        QueryStep::Expand(ref probe) => {
            let [direction, point_a, point_b, w] = found(probe);
            StepKind::Expand { face: points(&probe.known), direction, point_a, point_b, w }
        }
        QueryStep::Portal { ref probe, .. } => {
            let [direction, point_a, point_b, w] = found(probe);
            StepKind::Portal { portal: points(&probe.known), direction, point_a, point_b, w }
        }
        QueryStep::Axis(AxisTest { features, axis, gap, .. }) => {
            StepKind::Axis { features, direction: point(axis), gap: gap + 0.0 }
        }
        QueryStep::CloseCall(sign) => StepKind::CloseCall { intersecting: sign.is_le() },
        QueryStep::Answer => StepKind::Answer {
            intersecting: run.result.intersecting,
            distance: run.result.distance,
            depth: run.result.depth,
        },
    }
}
