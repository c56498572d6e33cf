//! Lays two patches over each other, to find every place where a contact point may lie.
//!
//! Both patches are seen along the normal, with the same x and y. Each has its own z, which points out of its shape.

use super::patch::{Numbered, Patch};
use super::{GENTLE_FACING, LEVEL, SAME_PLACE, point_id};
use crate::geometry::Feature::{Edge, Face, Vertex};
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// Up to this slope, a rounded surface is as high as its top to within a millionth of its radius.
const LEVEL_SLOPE: f64 = 1e-3;

/// A place that both patches cover.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub place: DVec2,
    /// How far A's surface reaches towards B there, and B's towards A.
    pub heights: [f64; 2],
    pub id: u64,
}

impl Candidate {
    pub fn gap(&self) -> f64 {
        -self.heights[0] - self.heights[1]
    }
}

/// Each patch's corners over the other, and the crossings of their lines, where the gap is at most `margin`. Of
/// candidates that share an id or almost share a place, only the first is kept.
pub(super) fn candidates(patches @ [a, b]: &[Patch; 2], margin: f64, rounding: f64) -> Vec<Candidate> {
    let (size, width) = (a.size().min(b.size()), a.width + b.width);
    let (slack, same_place) = (LEVEL * size + width + rounding, SAME_PLACE * size + width + rounding);
    let mut found: Vec<Candidate> = Vec::new();
    let mut add = |place: DVec2, id: u64| {
        let place = b.pull_onto_tube(a.pull_onto_tube(place));
        if found.iter().all(|earlier| earlier.id != id && earlier.place.distance(place) > same_place)
            && let Some(of_a) = a.height(place, slack)
            && let Some(of_b) = b.height(place, slack)
            && -of_a - of_b <= margin + rounding
        {
            found.push(Candidate { place, heights: [of_a, of_b], id });
        }
    };
    // A corner's id leaves out what it rests on, which may be any of several faces that are nearly one. A place that is
    // almost at a corner takes that corner's id, and B's before A's, so that equal shapes keep theirs as they rock.
    let corner_id = |place: DVec2, [of_a, of_b]: [&[Numbered<DVec3>]; 2]| {
        let at = |corners: &[Numbered<DVec3>]| {
            corners.iter().find(|corner| corner.0.xy().distance(place) <= same_place).map(|corner| Vertex(corner.1))
        };
        at(of_b).map(|vertex| [Face(0), vertex]).or_else(|| Some([at(of_a)?, Face(0)])).map(point_id)
    };
    for side in [1, 0] {
        // A floor's vertices that lie beside a capsule would only widen the line on which it rests.
        let other = &patches[1 - side];
        if other.has_seams && other.radius > 0.0 && other.faces.is_empty() && !patches[side].faces.is_empty() {
            continue;
        }
        for &corner in &patches[side].corners {
            let near: [&[_]; 2] = if side == 1 { [&[], &[corner]] } else { [&[corner], &b.corners] };
            if let Some(id) = corner_id(corner.0.xy(), near) {
                add(patches[side].meeting_place(corner.0.xy(), other), id);
            }
        }
    }
    for (of_a, edge_a) in &a.lines {
        for (of_b, edge_b) in &b.lines {
            if let Some(place) = crossing(of_a.map(|end| end.0.xy()), of_b.map(|end| end.0.xy()), slack) {
                add(place, corner_id(place, [of_a, of_b]).unwrap_or(point_id([Edge(*edge_a), Edge(*edge_b)])));
            }
        }
    }
    found
}

/// The higher of two tops, each of which is a height and a point.
fn higher(first: (f64, DVec3), second: (f64, DVec3)) -> (f64, DVec3) {
    if second.0 > first.0 { second } else { first }
}

/// Where two segments cross, unless either ends within `slack` of the other's line. That end then stands for the
/// crossing, which would slide far with the least turn if the two were nearly in line.
fn crossing([p, q]: [DVec2; 2], [r, s]: [DVec2; 2], slack: f64) -> Option<DVec2> {
    let straddles =
        |start: f64, end: f64, line: DVec2| start * end < 0.0 && start.abs().min(end.abs()) > slack * line.length();
    let (start, end) = ((q - p).perp_dot(r - p), (q - p).perp_dot(s - p));
    (straddles(start, end, q - p) && straddles((s - r).perp_dot(p - r), (s - r).perp_dot(q - r), s - r))
        .then(|| r.lerp(s, start / (start - end)))
}

/// The point of a segment that is nearest to `place` as seen along z.
fn nearest_from_above([from, to]: [DVec3; 2], place: DVec2) -> DVec3 {
    let along = (to - from).xy();
    from.lerp(to, ((place - from.xy()).dot(along) / along.length_squared()).max(0.0).min(1.0))
}

/// Whether `place` is strictly inside a convex outline of either winding, as seen along z.
fn is_inside(outline: &[DVec3], place: DVec2) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let mut turns = sides.map(|(from, to)| (*to - *from).xy().perp_dot(place - from.xy()));
    turns.clone().all(|turn| turn > 0.0) || turns.all(|turn| turn < 0.0)
}

/// The top point over `place` of the endless tube of `radius` round an edge, as its height and its distance along the
/// edge. Gives `None` where the tube's side is steep, or misses the place.
fn top_of_tube([from, to]: [DVec3; 2], radius: f64, place: DVec2) -> Option<(f64, f64)> {
    let axis = direction_and_length(to - from).0;
    let (up, facing) = perpendicular_direction_and_length(DVec3::Z, axis);
    let offset = (place - from.xy()).extend(0.0);
    let rise = top_of_circle(radius, offset.dot(axis.cross(up)))?;
    let height = (rise - offset.dot(up)) / facing;
    (axis != DVec3::ZERO && facing > 0.0).then(|| (from.z + height, offset.with_z(height).dot(axis)))
}

/// The height of a circle at `offset` from its centre, unless it is steep there.
fn top_of_circle(radius: f64, offset: f64) -> Option<f64> {
    Some((radius * radius - offset * offset).sqrt()).filter(|&rise| rise >= GENTLE_FACING * radius)
}

impl Patch {
    /// The diagonal of a box round the patch's edges.
    fn size(&self) -> f64 {
        let ends = self.edges.as_flattened().iter().copied();
        ends.clone().fold(DVec3::MIN, DVec3::max).distance(ends.fold(DVec3::MAX, DVec3::min))
    }

    /// The z of the surface over `place`, if the patch covers that place or comes within `slack` of it. A rounded
    /// surface gives `None` where it is steep, or buried under an edge that the patch leaves out.
    fn height(&self, place: DVec2, slack: f64) -> Option<f64> {
        let on_face = self.faces.iter().find_map(|(normal, outline)| {
            let foot = place - self.radius * normal.xy();
            is_inside(outline, foot)
                .then(|| outline[0].z + (outline[0].xy() - foot).dot(normal.xy()) / normal.z + self.radius * normal.z)
        });
        on_face.or_else(|| {
            let tops = self.edges.iter().filter_map(|&edge| self.top_of_edge(edge, place, slack));
            let (height, core) = tops.reduce(higher)?;
            (self.radius == 0.0 || self.is_exposed(place.extend(height), core, slack)).then_some(height)
        })
    }

    /// The z over `place` of the surface round one edge, and the point of the edge that is nearest to the surface
    /// there. Gives `None` if that surface is steep there, or misses the place by more than `slack`.
    fn top_of_edge(&self, [from, to]: [DVec3; 2], place: DVec2, slack: f64) -> Option<(f64, DVec3)> {
        if self.radius == 0.0 {
            let nearest = nearest_from_above([from, to], place);
            return (nearest.xy().distance_squared(place) <= slack * slack).then_some((nearest.z, nearest));
        }
        let on_ball = |end: DVec3| Some((end.z + top_of_circle(self.radius, end.xy().distance(place))?, end));
        let on_balls = [from, to].into_iter().filter(|_| !self.is_tube).filter_map(on_ball);
        let (axis, length) = direction_and_length(to - from);
        let on_tube = top_of_tube([from, to], self.radius, place)
            .filter(|(_, along)| (-slack..=length + slack).contains(along))
            .map(|(height, along)| (height, from + along * axis));
        on_balls.chain(on_tube).reduce(higher)
    }

    /// Whether `point`, which is at `radius` from the point `core` of an edge, is on the surface. It may instead be
    /// buried under the rounding of a steep edge, which the patch leaves out.
    fn is_exposed(&self, point: DVec3, core: DVec3, slack: f64) -> bool {
        let outward = direction_and_length(point - core).0;
        let mut corners = self.faces.iter().flat_map(|face| &face.1).chain(self.edges.as_flattened());
        corners.all(|&corner| (corner - core).dot(outward) <= LEVEL_SLOPE * corner.distance(core) + slack)
    }

    /// The place at which the rounding of this patch's `corner` comes nearest to `other`, or the corner itself if it is
    /// sharp. Over a face that place is along the face's normal, and beside a line it divides the way in the ratio of
    /// the radii.
    fn meeting_place(&self, corner: DVec2, other: &Self) -> DVec2 {
        if self.radius == 0.0 {
            return corner;
        }
        let is_over = |(normal, outline): &&(DVec3, Vec<DVec3>)| {
            is_inside(outline, corner - (self.radius + other.radius) * normal.xy())
        };
        if let Some((normal, _)) = other.faces.iter().find(is_over) {
            return corner - self.radius * normal.xy();
        }
        if other.has_seams && !other.faces.is_empty() {
            return corner;
        }
        let on_lines = other.lines.iter().map(|line| nearest_from_above(line.0.map(|end| end.0), corner).xy());
        let nearest = on_lines.min_by(|p, q| p.distance_squared(corner).total_cmp(&q.distance_squared(corner)));
        corner.lerp(nearest.unwrap_or(corner), self.radius / (self.radius + other.radius))
    }

    /// Slides a place that is beyond an end of a cylinder's side back along the axis, to the rim.
    fn pull_onto_tube(&self, place: DVec2) -> DVec2 {
        if self.is_tube
            && let Some((_, along)) = top_of_tube(self.edges[0], self.radius, place)
        {
            let (axis, length) = direction_and_length(self.edges[0][1] - self.edges[0][0]);
            return place + (along.max(0.0).min(length) - along) * axis.xy();
        }
        place
    }
}
