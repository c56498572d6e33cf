//! Limits on a walk, for callers that have a better way to finish a long one.

use crate::geometry::Feature;
use crate::query::plane::Pair;
use glam::DVec2;

/// How many moves a walk may make, and what it may leave undone.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub moves: u32,
    /// A brief walk gives up when its moves run out. It also gives up on a jump, which scans all the edges.
    pub is_brief: bool,
    /// Whether the walk goes on to find the depth when the shapes meet. If not, it stops there.
    pub finds_depth: bool,
}

impl Budget {
    /// The budget of a walk that always gives an answer. Only rounding could make it use all its moves.
    pub fn whole(pair: &Pair) -> Self {
        Self { moves: 16 * (pair.a.polygon.len() + pair.b.polygon.len()), is_brief: false, finds_depth: true }
    }

    /// The budget of a walk that gives up after `moves` moves, or when it would have to jump.
    pub fn brief(moves: u32) -> Self {
        Self { moves, is_brief: true, finds_depth: true }
    }

    /// The budget of a walk that runs to the end if the polygons are apart, but stops as soon as they meet.
    pub fn until_contact(pair: &Pair) -> Self {
        Self { finds_depth: false, ..Self::whole(pair) }
    }
}

/// Where a walk ended without an answer: a brief one that gave up, or one that stopped at contact.
pub(crate) struct UnfinishedWalk {
    /// The vector from the walk's last feature of A to its last feature of B, or zero if it stopped at contact.
    pub toward: DVec2,
    pub features: [Feature; 2],
    pub moves: u32,
}
