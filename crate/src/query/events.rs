//! What algorithms report. Events carry facts, in A's frame and the shapes' internal numbering.
//!
//! Points have three coordinates, with z = 0 in the plane, so that one explanation serves any dimension.

use super::plane::bisection::{BisectionStep, VertexRange};
use crate::geometry::Feature;
use glam::{DVec2, DVec3};
use std::cmp::Ordering;

/// One of the two shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "bindings",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// The first.
    A,
    /// The second.
    B,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

/// The boundary across which a point lies outside a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// The ray shared with the clockwise neighbour.
    Previous,
    /// The ray shared with the counter-clockwise neighbour. In space, the plane shared with any neighbour.
    Next,
    /// The feature itself: the point is on its inner side.
    Behind,
}

/// What the test of one Voronoi region decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// The point is in the region.
    Inside,
    /// The point is beyond this boundary, so the walk moves to this feature.
    Move(Boundary, Feature),
    /// The point is behind the feature and outside no edge, so it is in the shape.
    Overlap,
}

/// The test of `side`'s region against the other side's closest point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RegionTest {
    pub side: Side,
    pub features: [Feature; 2],
    pub points: [DVec3; 2],
    pub verdict: Verdict,
}

/// The projection of both shapes onto one axis of the separating axis test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AxisTest {
    /// The edges or the face that give the axis. A shape that has no part in that gives its vertex in `near_ends`.
    pub features: [Feature; 2],
    /// The unit vector along the axis, in the sense in which B's shadow comes nearer to lying wholly after A's.
    pub axis: DVec3,
    /// The vertices at which A's shadow ends and B's begins.
    pub near_ends: [u32; 2],
    /// The vertices at which A's shadow begins and B's ends.
    pub far_ends: [u32; 2],
    /// How far B's shadow begins after A's ends, or 0 if that is within rounding. Above 0, the axis separates the shapes.
    pub gap: f64,
    /// The largest `gap` so far.
    pub best_gap: f64,
}

/// A point of A − B, as events record it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    /// The points of A and B that it is the difference of.
    pub sources: [DVec3; 2],
    /// The indices of the vertices that the sources are at. A curve has only vertex 0.
    pub corners: [u32; 2],
    /// The point's place in the order of discovery, from 1.
    pub number: u32,
}

impl Sample {
    /// The point of A − B itself.
    pub fn point(&self) -> DVec3 {
        self.sources[0] - self.sources[1]
    }
}

/// What came of looking for the farthest point of A − B in some direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    /// A point worth keeping.
    Progress,
    /// Nothing lies beyond what is known.
    NothingBeyond,
    /// The point falls short of the origin, so the shapes are apart.
    FallsShort,
}

/// One search for a support point of A − B, by GJK, EPA or MPR.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    /// The vertices that chose the direction: GJK's simplex, the nearest side of EPA's polytope, or MPR's portal.
    pub known: Vec<Sample>,
    pub direction: DVec3,
    /// The farthest point of A − B along `direction`.
    pub found: Sample,
    pub finding: Finding,
    /// How far `found` lies beyond `known`, or beyond the origin if that was the test.
    pub gain: f64,
    /// What the gain had to exceed to count as progress.
    pub least_gain: f64,
    /// Bounds on the distance or, once the origin is enclosed, on the depth.
    pub lower: f64,
    pub upper: f64,
}

/// How Nesterov's momentum chose a search direction, which is opposite to the weighted sum of two vectors.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blend {
    /// The weight of the first vector. The second has the rest.
    pub weight: f64,
    /// The direction that the momentum had, and the gradient at this step.
    pub parts: [DVec3; 2],
}

/// One thing that an algorithm did.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// Lin-Canny tested one feature's Voronoi region.
    Region(RegionTest),
    /// Lin-Canny found that the features themselves touch or cross.
    FeaturesMeet { features: [Feature; 2], points: [DVec3; 2] },
    /// Rounding left the walk in space with no move to trust, so it handed over to GJK.
    Stalled { features: [Feature; 2], points: [DVec3; 2] },
    /// `auto` chose these corners to walk from.
    Guess([u32; 2]),
    /// `auto` tried this direction for the gap, and found these corners facing each other along it.
    Aim { direction: DVec2, corners: [u32; 2] },
    /// `auto` confined the answer to these spans and directions. `tested` is the step that led here, which the
    /// first bracket lacks.
    Bracket { spans: [VertexRange; 2], directions: [DVec2; 2], tested: Option<BisectionStep> },
    /// GJK looked for a support point. `nearest` is the simplex's point nearest the origin, if there is a simplex.
    Support { probe: Probe, nearest: Option<DVec3>, blend: Option<Blend> },
    /// GJK kept the part of `simplex` nearest the origin: the vertices whose bits are set in `kept`.
    Reduce { simplex: Vec<Sample>, kept: u8, nearest: DVec3, holds_origin: bool },
    /// EPA tried to push out the side of its polytope that is nearest the origin.
    Expand(Probe),
    /// MPR looked for a point to make or move its portal, on the ray from `centre` through the origin along `ray`.
    Portal { probe: Probe, centre: DVec3, ray: DVec3 },
    /// SAT projected both shapes onto an axis.
    Axis(AxisTest),
    /// Conservative advancement measured the gap, and found a safe step.
    Advance(super::impact::Advance),
    /// The sweep took the interval at `place` in its order. `met` counts the later intervals that overlap it, and
    /// `found` counts the candidate pairs so far.
    Sweep { place: u32, met: u32, found: u32 },
    /// The shapes were too close to contact for the algorithm's own test, and a surer test gave the sign of the gap.
    Verdict(Ordering),
}
