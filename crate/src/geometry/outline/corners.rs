//! The corners of a region's rings, and errors that name its crossing edges in the user's own numbering.

use super::Region;
use crate::error::{Error, Result, error};
use crate::geometry::exact::turn;
use crate::geometry::hull;
use glam::DVec2;

/// A point at which a ring turns. Repeated and collinear points are not corners.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub point: DVec2,
    /// 0 for the outline, and one more than its number for a hole.
    pub ring: usize,
    /// The point's index in its ring, as the user listed it.
    listed_at: usize,
    /// The neighbouring corners along the ring, as indices among all the corners.
    pub before: usize,
    pub after: usize,
    /// Whether the region lies to the right of the edge that leaves this corner.
    pub has_inside_on_right: bool,
}

/// The corners of all the rings of a region, one ring after another.
pub(super) struct Corners<'a> {
    rings: Vec<&'a [[f64; 2]]>,
    pub all: Vec<Corner>,
}

/// An edge as the user listed it: the number of its ring, and the index of its first point.
type ListedEdge = (usize, usize);

/// Whether `point` lies on the segment from `from` to `to`, given that it is on the line through them.
fn is_between(point: DVec2, [from, to]: [DVec2; 2]) -> bool {
    point.cmpge(from.min(to)).all() && point.cmple(from.max(to)).all()
}

/// The point at which two segments cross, if each passes strictly from one side of the other to the other side.
fn crossing(first: [DVec2; 2], second: [DVec2; 2]) -> Option<DVec2> {
    let sides = |[from, to]: [DVec2; 2], other: [DVec2; 2]| other.map(|point| turn(from, to, point));
    let straddles = |[start, end]: [f64; 2]| start.min(end) < 0.0 && start.max(end) > 0.0;
    let [start, end] = sides(first, second);
    (straddles([start, end]) && straddles(sides(second, first)))
        .then(|| second[0].lerp(second[1], start / (start - end)))
}

/// The ends of either segment that lie exactly on the other.
fn touching_ends(first: [DVec2; 2], second: [DVec2; 2]) -> impl Iterator<Item = DVec2> {
    let ends_on = |edge: [DVec2; 2], other: [DVec2; 2]| {
        other.into_iter().filter(move |&end| turn(edge[0], edge[1], end) == 0.0 && is_between(end, edge))
    };
    ends_on(first, second).chain(ends_on(second, first))
}

/// A point at which two edges meet as they must not. Edges of different rings may touch, but only at a single point.
fn forbidden_meeting(first: [DVec2; 2], second: [DVec2; 2], is_same_ring: bool) -> Option<DVec2> {
    crossing(first, second).or_else(|| {
        let mut touches = touching_ends(first, second);
        let touch = touches.next()?;
        if is_same_ring { Some(touch) } else { touches.find(|&other| other != touch).map(|end| touch.midpoint(end)) }
    })
}

/// What messages call a ring.
fn ring_name(ring: usize) -> String {
    if ring == 0 { "the outline".into() } else { format!("hole {}", ring - 1) }
}

impl<'a> Corners<'a> {
    /// Finds the corners of `region`. Fails if a ring has no area, or doubles back on itself.
    pub fn of(region: &'a Region) -> Result<Self> {
        let mut corners = Self { rings: region.rings().collect(), all: Vec::new() };
        (0..corners.rings.len()).try_for_each(|ring| corners.add_ring(ring))?;
        Ok(corners)
    }

    /// Appends the corners of one ring, and notes which side of it the region is on. Fails if the ring has no area, or
    /// doubles back on itself.
    fn add_ring(&mut self, ring: usize) -> Result<()> {
        let listed = self.rings[ring];
        if hull::corners(listed).len() < 3 {
            return Err(error!("{} has no area: its points all lie on one line", ring_name(ring)));
        }
        let at = |index: usize| DVec2::from(listed[index % listed.len()]);
        let starts: Vec<usize> = (0..listed.len()).filter(|&index| at(index) != at(index + 1)).collect();
        let mut indices = Vec::new();
        for (rank, &index) in starts.iter().enumerate() {
            let before = starts[(rank + starts.len() - 1) % starts.len()];
            if turn(at(before), at(index), at(index + 1)) != 0.0 {
                indices.push(index);
            } else if !is_between(at(index), [at(before), at(index + 1)]) {
                return Err(self.crossing_error([(ring, before), (ring, index)], at(index)));
            }
        }
        // The leftmost corner is on the hull, so it turns the way the whole ring does.
        let (first, count) = (self.all.len(), indices.len());
        let leftmost =
            (0..count).fold(0, |best, rank| if listed[indices[rank]] < listed[indices[best]] { rank } else { best });
        let [before, corner, after] = [count - 1, 0, 1].map(|step| at(indices[(leftmost + step) % count]));
        let is_clockwise = turn(before, corner, after) < 0.0;
        self.all.extend(indices.into_iter().enumerate().map(|(rank, listed_at)| Corner {
            point: at(listed_at),
            ring,
            listed_at,
            before: first + (rank + count - 1) % count,
            after: first + (rank + 1) % count,
            has_inside_on_right: is_clockwise == (ring == 0),
        }));
        Ok(())
    }

    /// The two ends of the edge that leaves `corner`.
    fn edge(&self, corner: usize) -> [DVec2; 2] {
        [self.all[corner].point, self.all[self.all[corner].after].point]
    }

    /// The two ends of an edge as the user listed it, which need not be corners.
    fn listed_ends(&self, (ring, index): ListedEdge) -> [DVec2; 2] {
        [index, index + 1].map(|index| self.rings[ring][index % self.rings[ring].len()].into())
    }

    /// The error for an edge that the triangulation refused, which is the edge that leaves `corner`. The message names
    /// another edge that it meets. If there is none, the coordinates differ too much in size.
    pub fn error_for_edge(&self, corner: usize) -> Error {
        let Corner { ring, before, after, listed_at, .. } = self.all[corner];
        let meeting = |other: usize, ends: [[DVec2; 2]; 2]| {
            forbidden_meeting(ends[0], ends[1], self.all[other].ring == ring)
                .filter(|_| ends.iter().all(|end| end[0] != end[1]))
        };
        let mut others = (0..self.all.len()).filter(|other| ![before, corner, after].contains(other));
        let Some(other) = others.find(|&other| meeting(other, [self.edge(corner), self.edge(other)]).is_some()) else {
            return error!(Limit: "the coordinates of {} differ too much in size near point {listed_at}", ring_name(ring));
        };
        // An edge between two corners may span several of the user's edges, and the message must name the user's.
        let listed_edge_meeting = |corner: usize, edge: [DVec2; 2]| {
            let Corner { ring, listed_at, point, .. } = self.all[corner];
            let count = self.rings[ring].len();
            let mut listed = (0..count).map(|step| (ring, (listed_at + step) % count));
            listed
                .find_map(|listed| Some((listed, meeting(other, [self.listed_ends(listed), edge])?)))
                .unwrap_or(((ring, listed_at), point))
        };
        let (first, _) = listed_edge_meeting(corner, self.edge(other));
        let (second, point) = listed_edge_meeting(other, self.listed_ends(first));
        self.crossing_error([first, second], point)
    }

    /// The error for two edges that meet at `point`.
    fn crossing_error(&self, [one, other]: [ListedEdge; 2], point: DVec2) -> Error {
        let edges = [one.min(other), one.max(other)];
        let [first, second] =
            edges.map(|(ring, edge)| format!("edge {edge} (points {edge} to {})", (edge + 1) % self.rings[ring].len()));
        let [one, other] = edges.map(|(ring, _)| ring_name(ring));
        let error = if one == other {
            error!(SelfIntersecting: "{one} crosses or touches itself: {first} meets {second}")
        } else {
            error!(SelfIntersecting: "{other} crosses or runs along {one}: its {second} meets {first}")
        };
        error.located_at(point.into())
    }

    /// The error for a hole that is not where a hole can be, which shows at the edge that leaves `corner`.
    pub fn misplaced_hole_error(&self, corner: usize) -> Error {
        let Corner { ring, point, .. } = self.all[corner];
        error!(SelfIntersecting: "{} is not wholly inside the outline and outside the other holes", ring_name(ring))
            .located_at(point.into())
    }
}
