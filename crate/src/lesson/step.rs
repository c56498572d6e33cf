//! The steps of a query, as facts in world coordinates and the user's numbering.
//!
//! The algorithms report events in A's frame and counter-clockwise numbering, and this module converts them. The
//! lessons on the sweep and the time of impact read their own events.

use crate::geometry::vector::direction_and_length;
use crate::geometry::{Feature, space};
use crate::query::events::{AxisTest, Blend, Finding, Probe, RegionTest, Sample, Verdict};
use crate::query::{Event, Shapes, Side};
use glam::{DVec2, DVec3};
use std::cmp::Ordering;

/// One step of a query on two convex shapes, from which its picture, words and working are all made.
#[derive(Clone, Debug)]
pub(super) enum QueryStep {
    /// The first step. It holds no state, since the algorithm begins in the state that the next step starts from.
    Start,
    /// The walk tested one feature's Voronoi region.
    Region(RegionTest),
    /// The walk found that the features themselves touch or cross.
    Meet {
        features: [Feature; 2],
        points: [DVec3; 2],
    },
    /// Rounding left the walk with no move to trust.
    Stall {
        features: [Feature; 2],
        points: [DVec3; 2],
    },
    /// `auto` chose these vertices to walk from.
    Guess {
        vertices: [u32; 2],
    },
    /// `auto` tried this unit direction for the gap, and found these vertices facing each other along it.
    Aim {
        direction: DVec2,
        vertices: [u32; 2],
    },
    Bracket(Bracket),
    /// GJK looked for a support point. `nearest` is the simplex's point nearest the origin, if there is a simplex.
    Support {
        probe: Probe,
        nearest: Option<DVec3>,
        blend: Option<Blend>,
    },
    Simplex(Reduction),
    /// EPA tried to push out the side of its polytope that is nearest the origin.
    Expand(Probe),
    /// MPR looked for a point for its portal, on the ray from `centre` through the origin along `ray`.
    Portal {
        probe: Probe,
        centre: DVec3,
        ray: DVec3,
    },
    /// SAT projected both shapes onto an axis.
    Axis(AxisTest),
    /// Rounding could not be trusted, and a separate test gave the sign of the gap.
    CloseCall(Ordering),
    Answer,
}

/// `auto` confined the answer to an arc of each shape.
#[derive(Clone, Debug)]
pub(super) struct Bracket {
    /// Each arc's first vertex, and its number of edges counter-clockwise from there.
    pub arcs: [(u32, u32); 2],
    /// The unit vectors between which the gap's direction lies.
    pub directions: [DVec2; 2],
    /// The vertices that were joined to decide, or at first those that will be.
    pub vertices: [u32; 2],
    /// Whose arc was halved, and whether its counter-clockwise half was kept.
    pub halved: Option<(Side, bool)>,
}

/// GJK kept the part of its simplex nearest the origin.
#[derive(Clone, Debug)]
pub(super) struct Reduction {
    pub whole: Vec<Sample>,
    pub kept: Vec<Sample>,
    pub nearest: DVec3,
    pub distance: f64,
    pub holds_origin: bool,
}

impl QueryStep {
    /// All the steps of a query that reported these events, with a start before them and an answer after.
    pub fn all_from_events(shapes: Shapes, events: Vec<Event>) -> Vec<Self> {
        let tests = events.into_iter().filter_map(|event| Self::from_event(shapes, event));
        [Self::Start].into_iter().chain(tests).chain([Self::Answer]).collect()
    }

    /// Converts an event to world coordinates and the user's numbering. Events of a sweep or a time of impact give
    /// `None`.
    fn from_event(shapes: Shapes, event: Event) -> Option<Self> {
        let named = |features: [Feature; 2]| [0, 1].map(|side| shapes.renumber(side, features[side]));
        let numbered = |corners: [u32; 2]| named(corners.map(Feature::Vertex)).map(Feature::index);
        let moved = |points: [DVec3; 2]| points.map(|point| shapes.point_to_world(point));
        let heading =
            |direction: DVec2| shapes.vector_to_world(direction_and_length(direction).0.extend(0.0)).truncate();
        let sample =
            |sample: Sample| Sample { sources: moved(sample.sources), corners: numbered(sample.corners), ..sample };
        let probed = |probe: Probe| Probe {
            known: probe.known.into_iter().map(sample).collect(),
            direction: shapes.vector_to_world(probe.direction),
            found: sample(probe.found),
            ..probe
        };
        Some(match event {
            Event::Region(RegionTest { side, features, points, mut verdict }) => {
                if let Verdict::Move(_, to) = &mut verdict {
                    *to = shapes.renumber(side as usize, *to);
                }
                Self::Region(RegionTest { side, features: named(features), points: moved(points), verdict })
            }
            Event::FeaturesMeet { features, points } => Self::Meet { features: named(features), points: moved(points) },
            Event::Stalled { features, points } => Self::Stall { features: named(features), points: moved(points) },
            Event::Guess(corners) => Self::Guess { vertices: numbered(corners) },
            Event::Aim { direction, corners } => {
                Self::Aim { direction: heading(direction), vertices: numbered(corners) }
            }
            Event::Bracket { spans, directions, tested } => {
                let Shapes::Plane(polygons) = shapes else { return None };
                let middles = [0, 1].map(|side| spans[side].middle(&polygons[side].polygon));
                let firsts = numbered(spans.map(|span| span.first));
                Self::Bracket(Bracket {
                    arcs: [0, 1].map(|side| (firsts[side], spans[side].edges)),
                    directions: directions.map(heading),
                    vertices: numbered(tested.map_or(middles, |halving| halving.middles)),
                    halved: tested.map(|halving| ([Side::A, Side::B][halving.side], halving.is_after)),
                })
            }
            Event::Support { probe, nearest, blend } => Self::Support {
                probe: probed(probe),
                nearest: nearest.map(|point| shapes.vector_to_world(point)),
                blend: blend
                    .map(|blend| Blend { parts: blend.parts.map(|part| shapes.vector_to_world(part)), ..blend }),
            },
            Event::Reduce { simplex, kept, nearest, holds_origin } => {
                let whole: Vec<Sample> = simplex.into_iter().map(sample).collect();
                Self::Simplex(Reduction {
                    kept: subset(&whole, kept),
                    whole,
                    nearest: shapes.vector_to_world(nearest),
                    distance: space::vector::direction_and_length(nearest).1,
                    holds_origin,
                })
            }
            Event::Expand(probe) => Self::Expand(probed(probe)),
            Event::Portal { probe, centre, ray } => Self::Portal {
                probe: probed(probe),
                centre: shapes.vector_to_world(centre),
                ray: shapes.vector_to_world(ray),
            },
            Event::Axis(test) => Self::Axis(AxisTest {
                features: named(test.features),
                axis: shapes.vector_to_world(test.axis),
                near_ends: numbered(test.near_ends),
                far_ends: numbered(test.far_ends),
                ..test
            }),
            Event::Verdict(sign) => Self::CloseCall(sign),
            Event::Advance(_) | Event::Sweep { .. } => return None,
        })
    }

    /// Whether this step counts as an iteration. For SAT that is any axis without a gap, although the result leaves out
    /// the last axis, from which there is no move.
    pub fn is_move(&self) -> bool {
        match self {
            Self::Region(test) => matches!(test.verdict, Verdict::Move(..)),
            Self::Support { nearest: None, .. } => false,
            Self::Aim { .. } => true,
            Self::Bracket(bracket) => bracket.halved.is_some(),
            Self::Axis(test) => test.gap <= 0.0,
            _ => self.probe().is_some_and(|probe| probe.finding == Finding::Progress),
        }
    }

    /// This step's search for a support point of A − B, if it made one.
    pub fn probe(&self) -> Option<&Probe> {
        match self {
            Self::Support { probe, .. } | Self::Expand(probe) | Self::Portal { probe, .. } => Some(probe),
            _ => None,
        }
    }

    /// The points of A − B that this step starts from: the simplex, EPA's nearest side, or the portal.
    pub fn known_points(&self) -> &[Sample] {
        match self {
            Self::Simplex(reduction) => &reduction.whole,
            _ => self.probe().map_or(&[], |probe| &probe.known),
        }
    }

    /// The pair of features that a walk holds at this step, and their closest points. Other algorithms' steps give
    /// `None`.
    pub fn held_pair(&self, shapes: Shapes) -> Option<([Feature; 2], [DVec3; 2])> {
        match *self {
            Self::Region(RegionTest { features, points, .. })
            | Self::Meet { features, points }
            | Self::Stall { features, points } => Some((features, points)),
            Self::Guess { vertices } | Self::Aim { vertices, .. } | Self::Bracket(Bracket { vertices, .. }) => {
                Some((vertices.map(Feature::Vertex), [0, 1].map(|side| shapes.vertex(side, vertices[side]))))
            }
            _ => None,
        }
    }
}

/// The points of `simplex` whose indices are the set bits of `bits`.
pub(super) fn subset(simplex: &[Sample], bits: u8) -> Vec<Sample> {
    (0..).zip(simplex).filter(|(place, _)| bits >> place & 1 == 1).map(|(_, sample)| *sample).collect()
}
