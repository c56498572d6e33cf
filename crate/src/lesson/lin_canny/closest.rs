//! The working that finds the walk's two points on a pair of features.
//!
//! They are the features' closest points, except where an edge is clipped to a face's region, as V-Clip does.

use crate::geometry::Feature::{self, Edge, Face, Vertex};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{
    Notation, format_equals, format_number, fraction_along, nearest_on_segment, vertex_name,
};
use crate::lesson::region::{edge_vector, face_normal, normal_name, write_face_normal};
use crate::lesson::words::{feature_name, point_name};
use crate::lesson::working::{Row, Working};
use crate::query::Side;
use glam::DVec3;

const SIDES: [Side; 2] = [Side::A, Side::B];

/// Writes how the walk's `points` on two `features` are found.
#[derive(Clone, Copy)]
pub(super) struct ClosestPointsWorking<'a> {
    pub notation: Notation<'a>,
    pub features: [Feature; 2],
    pub points: [DVec3; 2],
}

impl ClosestPointsWorking<'_> {
    /// Writes the block that derives the two points.
    pub fn write(&self, working: &mut Working) {
        let name = |side: Side| feature_name(side, self.features[side as usize]);
        if let [Face(_), Face(_)] = self.features {
            let edge = self.notation.shapes.neighbours(1, self.features[1])[0];
            self.with_feature(Side::B, edge).write(working);
            return working.note(format!("Of two faces, {} is measured only along its first side.", name(Side::B)));
        }
        working.block(match self.clipping_face() {
            Some(side) => format!("Clip {} to the region of {}", name(side.other()), name(side)),
            None => format!("Closest points of {} and {}", name(Side::A), name(Side::B)),
        });
        self.write_derivation(working);
    }

    /// Writes the distance between the two points as the deciding line, such as "|pB − pA| = |(3, 0)| = √9 = 3".
    pub fn write_distance(&self, working: &mut Working) {
        let ([a, b], length) = (SIDES.map(point_name), self.notation.length(self.points[1] - self.points[0]));
        working.block("Distance");
        working.deciding_equation_in_brief(format!("|{b} − {a}| = {length}"));
    }

    /// The side that holds a face, if the other holds an edge whose point is where a wall of the face's region cuts it.
    pub fn clipping_face(&self) -> Option<Side> {
        let side = match self.features {
            [Face(_), Edge(_)] => Side::A,
            [Edge(_), Face(_)] => Side::B,
            _ => return None,
        };
        let (other, [start, end]) = (side.other(), self.edge_vertices(side.other()));
        // A wall can cut the edge at its very end. The edge then still falls from that vertex towards the face.
        let falls_from = |vertex: u32| {
            let along = edge_vector(self.notation.shapes, other, [vertex, if vertex == start { end } else { start }]).1;
            self.notation.dot_or_zero(self.points[other as usize] - self.points[side as usize], along) < 0.0
        };
        let is_cut = self.is_over_face(side) && self.vertex_at_point(other).is_none_or(falls_from);
        (is_cut && !self.are_same(self.points[0], self.points[1])).then_some(side)
    }

    /// The indices of the two ends of `side`'s feature, which is an edge.
    pub fn edge_vertices(&self, side: Side) -> [u32; 2] {
        let corners = self.notation.shapes.corners(side as usize, self.features[side as usize]);
        [corners[0], corners[1]]
    }

    /// The two ends of `side`'s feature, which is an edge, in world coordinates.
    fn edge_ends(&self, side: Side) -> [DVec3; 2] {
        self.edge_vertices(side).map(|vertex| self.notation.shapes.vertex(side as usize, vertex))
    }

    /// The same points, with `side`'s feature replaced by a part of it that holds its point.
    fn with_feature(mut self, side: Side, part: Feature) -> Self {
        self.features[side as usize] = part;
        self
    }

    /// Whether two points differ only by rounding.
    fn are_same(&self, first: DVec3, second: DVec3) -> bool {
        first.abs_diff_eq(second, 64.0 * self.notation.rounding)
    }

    /// The vertex of `side`'s feature that its point is at, if any.
    fn vertex_at_point(&self, side: Side) -> Option<u32> {
        let (shapes, own) = (self.notation.shapes, side as usize);
        let mut corners = shapes.corners(own, self.features[own]).into_iter();
        corners.find(|&vertex| self.are_same(shapes.vertex(own, vertex), self.points[own]))
    }

    /// Whether the line between the two points is at right angles to `side`'s feature, which is a face.
    fn is_over_face(&self, side: Side) -> bool {
        let normal = face_normal(self.notation.shapes, side as usize, self.features[side as usize].index());
        self.are_same((self.points[1] - self.points[0]).cross(direction_and_length(normal).0), DVec3::ZERO)
    }

    /// Writes the lines that derive the two points, by the method that suits the two kinds of feature.
    fn write_derivation(&self, working: &mut Working) {
        match self.features {
            [Face(face), _] => self.write_against_face(Side::A, face, working),
            [_, Face(face)] => self.write_against_face(Side::B, face, working),
            [Vertex(_), Vertex(_)] => SIDES.into_iter().for_each(|side| self.write_point(side, working)),
            [Vertex(_), _] => self.write_projection_onto_edge(Side::B, working),
            [_, Vertex(_)] => self.write_projection_onto_edge(Side::A, working),
            _ => self.write_between_edges(working),
        }
    }

    /// Writes where `side`'s point is: at a vertex, a fraction of the way along its edge, or on a face just its
    /// coordinates.
    fn write_point(&self, side: Side, working: &mut Working) {
        let (notation, name, point) = (self.notation, point_name(side), self.points[side as usize]);
        if let Some(vertex) = self.vertex_at_point(side) {
            return working.equation(format!("{name} = {}", notation.vertex(side, vertex)));
        }
        if !matches!(self.features[side as usize], Edge(_)) {
            return working.equation(format!("{name} = {}", notation.point(point)));
        }
        let (vertices, ends) = (self.edge_vertices(side), self.edge_ends(side));
        let ((edge, along), fraction) =
            (edge_vector(notation.shapes, side, vertices), format_number(fraction_along(point, ends)));
        working.equation(format!(
            "{name} = {} + {fraction} ({edge}) = {} + {fraction} {} = {}",
            vertex_name(side, vertices[0]),
            notation.point(ends[0]),
            notation.point(along),
            notation.point(point)
        ));
    }

    /// Writes how the other shape's point, which is at a vertex, is projected onto `side`'s edge.
    fn write_projection_onto_edge(&self, side: Side, working: &mut Working) {
        let (notation, other, vertices) = (self.notation, side.other(), self.edge_vertices(side));
        self.write_point(other, working);
        vertices.into_iter().for_each(|vertex| working.equation(notation.vertex(side, vertex)));
        let [start, end] = vertices.map(|vertex| vertex_name(side, vertex));
        let names = [&format!("({} − {start})", point_name(other))[..], &start, &end];
        let fraction = notation.write_fraction_along(working, self.points[other as usize], self.edge_ends(side), names);
        if !(0.0..=1.0).contains(&fraction) {
            working.so("the nearest point is an end of the edge, since t is not between 0 and 1");
        }
        self.write_point(side, working);
    }

    /// Writes how the points are found on `side`'s face and on the other shape's vertex or edge.
    fn write_against_face(&self, side: Side, face: u32, working: &mut Working) {
        let (notation, other, own) = (self.notation, side.other(), side as usize);
        let [name, other_name] = [side, other].map(|side| feature_name(side, self.features[side as usize]));
        if !self.is_over_face(side) {
            let rim = self.side_of_face_at_point(side);
            let rim_name = feature_name(side, rim);
            working.note(format!("{other_name} is not over {name}, whose nearest point is on its side {rim_name}."));
            return self.with_feature(side, rim).write_derivation(working);
        }
        let (point, foot) = (point_name(other), point_name(side));
        if self.clipping_face().is_some() {
            working.note(format!(
                "Only the part of {other_name} over {name} is measured. Its lower end, {point}, is on a wall of the \
                 region, and the rest of the edge may come closer."
            ));
        } else if let Edge(_) = self.features[other as usize] {
            working.note(format!("Of the part of {other_name} over {name}, {point} is nearest to the face."));
        }
        self.write_point(other, working);
        let (normal, n) = (write_face_normal(notation, side, face, working), normal_name(side, face));
        let corner = notation.shapes.corners(own, Face(face))[0];
        let offset = self.points[other as usize] - notation.shapes.vertex(own, corner);
        let (unit, length) = direction_and_length(normal);
        let multiple = if length > 0.0 { notation.dot_or_zero(offset, unit) / length } else { 0.0 };
        working.equation(notation.vertex(side, corner));
        working.equation(format!(
            "t = ({point} − {})·{n} ÷ |{n}|² = {}·{} ÷ {} {}",
            vertex_name(side, corner),
            notation.point(offset),
            notation.direction(normal),
            format_number(normal.length_squared()),
            format_equals(multiple)
        ));
        working.equation(format!("{foot} = {point} − t {n} = {}", notation.point(self.points[own])));
    }

    /// The side of `side`'s face that its point lies on.
    fn side_of_face_at_point(&self, side: Side) -> Feature {
        let (point, face) = (self.points[side as usize], self.features[side as usize]);
        let miss = |edge| {
            direction_and_length(nearest_on_segment(point, self.with_feature(side, edge).edge_ends(side)) - point).1
        };
        let sides = self.notation.shapes.neighbours(side as usize, face).into_iter();
        sides.reduce(|best, each| if miss(each) < miss(best) { each } else { best }).expect("a face has sides")
    }

    /// Writes how the closest points of two edges are found. In the plane, edges that do not cross are closest at one of
    /// their four ends, so each end is measured.
    fn write_between_edges(&self, working: &mut Working) {
        let (mut rows, mut winner) = (Vec::new(), None);
        for side in SIDES {
            let other = side.other();
            for (vertex, end) in self.edge_vertices(side).into_iter().zip(self.edge_ends(side)) {
                let foot = nearest_on_segment(end, self.edge_ends(other));
                let wins = winner.is_none()
                    && self.are_same(end, self.points[side as usize])
                    && self.are_same(foot, self.points[other as usize]);
                winner = winner.or(wins.then_some(other));
                let edge = feature_name(other, self.features[other as usize]);
                let distance = format_number(direction_and_length(foot - end).1);
                rows.push(Row::new([vertex_name(side, vertex), edge, distance], "least", wins));
            }
        }
        match winner {
            Some(side) if !self.notation.shapes.are_in_space() => {
                working.table(&["end", "to edge", "distance"], rows);
                self.write_projection_onto_edge(side, working);
            }
            _ => self.write_checks_on_edges(working),
        }
    }

    /// Writes the points on two edges, and for each edge the product that shows why its point cannot slide any nearer.
    fn write_checks_on_edges(&self, working: &mut Working) {
        SIDES.into_iter().for_each(|side| self.write_point(side, working));
        for side in SIDES.into_iter().filter(|_| !self.are_same(self.points[0], self.points[1])) {
            let (edge, along) = edge_vector(self.notation.shapes, side, self.edge_vertices(side));
            let gap = self.points[side.other() as usize] - self.points[side as usize];
            let (own, other) = (point_name(side), point_name(side.other()));
            working.equation(format!("({other} − {own})·({edge}) = {}", self.notation.sign_test(gap, along)));
            working.so(match self.vertex_at_point(side) {
                Some(_) => format!("{own} can slide no nearer without leaving its edge"),
                None => format!("the gap is at right angles to the edge at {own}"),
            });
        }
    }
}
