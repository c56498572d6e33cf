//! The boundaries of a Voronoi region, as the products that a student would compute.

use super::notation::{Notation, format_against_zero, vertex_name};
use super::words::{feature_name, point_name};
use super::working::Working;
use crate::geometry::Feature::{self, Edge, Face, Vertex};
use crate::geometry::space::vector::direction_and_length;
use crate::query::events::RegionTest;
use crate::query::{Shapes, Side};
use glam::DVec3;

/// One boundary of a Voronoi region, with a point to test. The point violates it if `offset · along` is above zero.
#[derive(Clone, Copy)]
pub(super) struct RegionBoundary {
    /// The feature across the boundary, or `None` for the side behind the feature.
    pub toward: Option<Feature>,
    /// The vector from the vertex `from` to the tested point.
    pub offset: DVec3,
    /// The boundary's normal, which points out of the region and need not have unit length.
    pub along: DVec3,
    /// The index of a vertex on the boundary.
    pub from: u32,
    normal_formula: NormalFormula,
}

/// How a boundary's normal is computed from the shape. Each edge is given by its two vertices, in order.
#[derive(Clone, Copy)]
enum NormalFormula {
    AlongEdge([u32; 2]),
    BehindEdge([u32; 2]),
    /// The cross product of a face's normal and one of its edges, whose order makes it point into the face or out of it.
    AcrossEdge(u32, [u32; 2]),
    BehindFace(u32),
}

/// Every boundary of the Voronoi region that `test` is about, each with the other shape's closest point to test.
pub(super) fn region_boundaries(shapes: Shapes, test: &RegionTest) -> Vec<RegionBoundary> {
    let (side, feature, point) =
        (test.side as usize, test.features[test.side as usize], test.points[test.side.other() as usize]);
    let at = |index: u32| shapes.vertex(side, index);
    let boundary = |toward, from: u32, along: DVec3, normal_formula| RegionBoundary {
        toward,
        offset: point - at(from),
        along,
        from,
        normal_formula,
    };
    let along_edge = |toward, from: u32, [start, end]: [u32; 2]| {
        boundary(Some(toward), from, at(end) - at(start), NormalFormula::AlongEdge([start, end]))
    };
    let other_end =
        |edge: Feature, end: u32| shapes.corners(side, edge).into_iter().find(|&each| each != end).unwrap_or(end);
    let toward_neighbour = |neighbour| match (feature, neighbour, shapes) {
        (Vertex(vertex), edge, _) => along_edge(edge, vertex, [vertex, other_end(edge, vertex)]),
        (edge, Vertex(end), _) => along_edge(neighbour, end, [other_end(edge, end), end]),
        (Edge(edge), Face(face), Shapes::Space(solids)) | (Face(face), Edge(edge), Shapes::Space(solids)) => {
            let edge = &solids[side].polytope.edges[edge as usize];
            let [from, to] = if edge.faces[0] == face { edge.ends } else { [edge.ends[1], edge.ends[0]] };
            let [start, end] = if matches!(feature, Face(_)) { [to, from] } else { [from, to] };
            let along = face_normal(shapes, side, face).cross(at(end) - at(start));
            boundary(Some(neighbour), from, along, NormalFormula::AcrossEdge(face, [start, end]))
        }
        _ => unreachable!("an edge borders only vertices and faces"),
    };
    let mut boundaries: Vec<RegionBoundary> =
        shapes.neighbours(side, feature).into_iter().map(toward_neighbour).collect();
    match (feature, shapes, &shapes.corners(side, feature)[..]) {
        (Edge(_), Shapes::Plane(_), &[from, to]) => {
            boundaries.push(boundary(
                None,
                from,
                (at(to) - at(from)).truncate().perp().extend(0.0),
                NormalFormula::BehindEdge([from, to]),
            ));
        }
        (Face(face), _, corners) => boundaries.push(boundary(
            None,
            corners[0],
            -face_normal(shapes, side, face),
            NormalFormula::BehindFace(face),
        )),
        _ => {}
    }
    boundaries
}

/// A face's outward normal in world coordinates: the cross product of the vectors from its first vertex to the next
/// two. On a sliver only the length comes from that product, and shapes in the plane give the z axis.
pub(super) fn face_normal(shapes: Shapes, side: usize, face: u32) -> DVec3 {
    let Shapes::Space(solids) = shapes else { return DVec3::Z };
    let polytope = &solids[side].polytope;
    let [first, second, third] = [0, 1, 2].map(|place| polytope.point(polytope.face_sides.of(face)[place].vertex));
    let (product, unit) = ((second - first).cross(third - first), polytope.normals[face as usize]);
    // On a sliver the product is mostly rounding, and may point anywhere.
    let (heading, length) = direction_and_length(product);
    solids[side].pose.rotate(if heading.abs_diff_eq(unit, 1e-9) { product } else { unit * length })
}

/// The name of a face's normal in the working, such as "n(f2)".
pub(super) fn normal_name(side: Side, face: u32) -> String {
    format!("n({})", feature_name(side, Face(face)))
}

/// The name of the vector between two of `side`'s vertices, such as "v1 − v0", and its value.
pub(super) fn edge_vector(shapes: Shapes, side: Side, [start, end]: [u32; 2]) -> (String, DVec3) {
    let name = format!("{} − {}", vertex_name(side, end), vertex_name(side, start));
    (name, shapes.vertex(side as usize, end) - shapes.vertex(side as usize, start))
}

/// Writes how [`face_normal`] is computed, and returns it.
pub(super) fn write_face_normal(notation: Notation, side: Side, face: u32, working: &mut Working) -> DVec3 {
    let (shapes, name) = (notation.shapes, normal_name(side, face));
    let (corners, normal) = (shapes.corners(side as usize, Face(face)), face_normal(shapes, side as usize, face));
    let [(first, u), (second, v)] = [1, 2].map(|place| edge_vector(shapes, side, [corners[0], corners[place]]));
    let numbers = format!("{} × {}", notation.point(u), notation.point(v));
    working.equation(format!("{name} = ({first}) × ({second}) = {numbers} = {}", notation.direction(normal)));
    normal
}

impl RegionBoundary {
    /// The test's dot product, which is above zero if the point is beyond the boundary.
    pub fn value(&self) -> f64 {
        self.offset.dot(self.along) + 0.0
    }

    /// Whether the point is beyond the boundary by more than rounding.
    pub fn is_violated(&self, notation: Notation) -> bool {
        self.shown_value(notation) > 0.0
    }

    /// The test's dot product, or 0 if rounding alone could explain it.
    pub fn shown_value(&self, notation: Notation) -> f64 {
        notation.dot_or_zero(self.offset, self.along)
    }

    /// How far the point is beyond the boundary, which is below zero on the region's side.
    pub fn distance_beyond(&self, notation: Notation) -> f64 {
        notation.dot_or_zero(self.offset, direction_and_length(self.along).0)
    }

    /// The indices of the vertices that the test's formula names.
    pub fn vertices(&self) -> [u32; 2] {
        match self.normal_formula {
            NormalFormula::AlongEdge(ends) | NormalFormula::BehindEdge(ends) | NormalFormula::AcrossEdge(_, ends) => {
                ends
            }
            NormalFormula::BehindFace(_) => [self.from; 2],
        }
    }

    /// The two vectors that the test multiplies, each with its name. The first runs to the tested point.
    pub fn factors(&self, side: Side, shapes: Shapes) -> [(String, DVec3); 2] {
        let offset = format!("{} − {}", point_name(side.other()), vertex_name(side, self.from));
        let second = match self.normal_formula {
            NormalFormula::AlongEdge(ends) | NormalFormula::BehindEdge(ends) => edge_vector(shapes, side, ends),
            NormalFormula::AcrossEdge(..) => ("u".into(), self.along),
            NormalFormula::BehindFace(face) => (format!("−{}", normal_name(side, face)), self.along),
        };
        [(offset, self.offset), second]
    }

    /// Whether the second of the [`factors`](Self::factors) is an edge of the shape, and not a normal.
    pub fn multiplies_by_edge(&self) -> bool {
        matches!(self.normal_formula, NormalFormula::AlongEdge(_) | NormalFormula::BehindEdge(_))
    }

    /// Writes how the normal u is computed, if this is the wall between a face's region and an edge's.
    pub fn write_wall_normal(&self, side: Side, notation: Notation, working: &mut Working) {
        let NormalFormula::AcrossEdge(face, ends) = self.normal_formula else { return };
        let (edge, along) = edge_vector(notation.shapes, side, ends);
        let normal = notation.direction(face_normal(notation.shapes, side as usize, face));
        let [from, to] = ends.map(|end| notation.point(notation.shapes.vertex(side as usize, end)));
        working.equation(format!("{edge} = {to} − {from} = {}", notation.point(along)));
        let numbers = format!("{normal} × {} = {}", notation.point(along), notation.direction(self.along));
        working.equation(format!("u = {} × ({edge}) = {numbers}", normal_name(side, face)));
    }

    /// The test as a line of working, such as "(pB − v0)·(v1 − v0) = (3, 1)·(2, 0) = 6 > 0".
    pub fn format_test(&self, side: Side, notation: Notation) -> String {
        let [(offset, _), (second, vector)] = self.factors(side, notation.shapes);
        let product = notation.sign_test(self.offset, self.along);
        match self.normal_formula {
            NormalFormula::BehindEdge(_) => {
                let numbers = format!("{} × {}", notation.point(vector), notation.point(self.offset));
                format!("({second}) × ({offset}) = {numbers} {}", format_against_zero(self.shown_value(notation)))
            }
            NormalFormula::AcrossEdge(..) => format!("({offset})·{second} = {product}"),
            _ => format!("({offset})·({second}) = {product}"),
        }
    }
}
