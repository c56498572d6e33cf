//! A pair of shapes, either both 2D or both 3D, for code that serves both dimensions.
//!
//! Points here have three coordinates in both, and are in the world. Features are in the user's numbering.

use super::{Log, Options, Proximity};
use crate::error::Result;
use crate::geometry::space::{self, NO_EDGE};
use crate::geometry::{Feature, Shape};
use glam::DVec3;

/// A pair of shapes, either both 2D or both 3D. A method's `side` is 0 for A and 1 for B.
#[derive(Clone, Copy)]
pub(crate) enum Shapes<'a> {
    Plane([&'a Shape; 2]),
    Space([&'a space::Shape; 2]),
}

impl Shapes<'_> {
    /// Runs the public query on the pair, shortcuts included.
    pub fn query(self, options: Options) -> Result<Proximity<3>> {
        match self {
            Self::Plane([a, b]) => super::shared_query(a, b, options).map(Proximity::resized),
            Self::Space([a, b]) => super::shared_query(a, b, options),
        }
    }

    /// Runs the algorithm that a lesson steps through, with no shortcut, and reports its work to `log` if there is one.
    pub fn query_without_shortcuts(self, options: Options, log: Option<&mut Log>) -> Result<Proximity<3>> {
        match self {
            Self::Plane([a, b]) => super::query_without_shortcuts(a, b, options, log).map(Proximity::resized),
            Self::Space([a, b]) => super::query_without_shortcuts(a, b, options, log),
        }
    }

    pub fn are_in_space(self) -> bool {
        matches!(self, Self::Space(_))
    }

    /// Whether either shape has a curve or a rounding radius.
    pub fn are_curved(self) -> bool {
        match self {
            Self::Plane(shapes) => !shapes.into_iter().all(Shape::is_polygon),
            Self::Space(solids) => !solids.into_iter().all(space::Shape::is_polytope),
        }
    }

    /// How many vertices one shape has. A curve has none.
    pub fn vertex_count(self, side: usize) -> u32 {
        match self {
            Self::Plane(shapes) if shapes[side].curve.is_none() => shapes[side].polygon.len(),
            Self::Space(solids) if solids[side].curve.is_none() => solids[side].polytope.points.len() as u32,
            _ => 0,
        }
    }

    /// What brute force costs, in units of a pair of vertices in the plane.
    pub fn brute_force_cost(self) -> u32 {
        self.vertex_count(0).saturating_mul(self.vertex_count(1)).saturating_mul(if self.are_in_space() {
            60
        } else {
            1
        })
    }

    /// The nearest points of the two surfaces in one slice of brute force's work. `slice` is `[index, count]`.
    pub fn nearest_in_slice(self, slice: [usize; 2]) -> [DVec3; 2] {
        match self {
            Self::Plane([a, b]) => {
                super::plane::brute_force::nearest_in_slice(a, b, slice).map(|point| point.extend(0.0))
            }
            Self::Space([a, b]) => super::space::brute_force::nearest_in_slice(a, b, slice),
        }
    }

    /// Whether either shape is known only by its support function, and so has no vertices.
    pub fn have_curve(self) -> bool {
        (0..2).any(|side| self.vertex_count(side) == 0)
    }

    /// The sum of the radii that round the two shapes.
    pub fn total_radius(self) -> f64 {
        match self {
            Self::Plane([a, b]) => a.radius + b.radius,
            Self::Space([a, b]) => a.radius + b.radius,
        }
    }

    /// The size of the numbers that place the shapes, to which rounding errors are proportional.
    pub fn magnitude(self) -> f64 {
        match self {
            Self::Plane([a, b]) => a.magnitude() + b.magnitude(),
            Self::Space([a, b]) => a.magnitude() + b.magnitude(),
        }
    }

    /// The mean of a shape's vertices.
    pub fn centre(self, side: usize) -> DVec3 {
        match self {
            Self::Plane(shapes) => shapes[side].pose.point_to_world(shapes[side].centre).extend(0.0),
            Self::Space(solids) => solids[side].pose.point_to_world(solids[side].polytope.centre),
        }
    }

    /// A polygon's edges, or a polytope's faces.
    pub fn facets(self, side: usize) -> impl ExactSizeIterator<Item = Feature> {
        match self {
            Self::Plane(shapes) => (0..shapes[side].polygon.edge_count()).map(Feature::Edge as fn(u32) -> Feature),
            Self::Space(solids) => {
                (0..solids[side].polytope.normals.len() as u32).map(Feature::Face as fn(u32) -> Feature)
            }
        }
    }

    /// Whether A has the first feature and B has the second.
    pub fn have_features(self, [on_a, on_b]: [Feature; 2]) -> bool {
        self.has_feature(0, on_a) && self.has_feature(1, on_b)
    }

    /// Whether one shape has `feature`.
    pub fn has_feature(self, side: usize, feature: Feature) -> bool {
        match self {
            Self::Plane(shapes) => shapes[side].polygon.has(feature),
            Self::Space(solids) => solids[side].polytope.has(feature),
        }
    }

    /// Translates between the user's numbering and the algorithms', in either direction.
    pub fn renumber(self, side: usize, feature: Feature) -> Feature {
        match self {
            Self::Plane(shapes) => shapes[side].polygon.renumber(feature),
            Self::Space(_) => feature,
        }
    }

    /// The position of one shape's vertex in the world.
    pub fn vertex(self, side: usize, index: u32) -> DVec3 {
        match self {
            Self::Plane(shapes) => {
                shapes[side].world_point(self.renumber(side, Feature::Vertex(index)).index()).extend(0.0)
            }
            Self::Space(solids) => solids[side].pose.point_to_world(solids[side].polytope.point(index)),
        }
    }

    /// The indices of a feature's vertices, counter-clockwise.
    pub fn corners(self, side: usize, feature: Feature) -> Vec<u32> {
        match (self, feature) {
            (Self::Space(solids), _) => solids[side].polytope.corners(feature),
            (Self::Plane(_), Feature::Vertex(index)) => vec![index],
            (Self::Plane(_), edge) => self.neighbours(side, edge).into_iter().map(Feature::index).collect(),
        }
    }

    /// The features whose Voronoi regions border that of `feature`. In the plane, the clockwise one comes first.
    pub fn neighbours(self, side: usize, feature: Feature) -> Vec<Feature> {
        use Feature::{Edge, Face, Vertex};
        match self {
            Self::Plane(shapes) => {
                let polygon = &shapes[side].polygon;
                let own = match polygon.renumber(feature) {
                    _ if polygon.len() == 1 => return Vec::new(),
                    Vertex(index) => [Edge(polygon.before(index)), Edge(index)],
                    edge => [Vertex(edge.index()), Vertex(polygon.after(edge.index()))],
                };
                own.map(|neighbour| polygon.renumber(neighbour)).into()
            }
            Self::Space(solids) => {
                let polytope = &solids[side].polytope;
                match feature {
                    Vertex(index) => {
                        let edges = polytope.outgoing_edges.of(index).iter().map(|outgoing| outgoing.edge);
                        edges.filter(|&edge| edge != NO_EDGE).map(Edge).collect()
                    }
                    Edge(index) => {
                        let edge = &polytope.edges[index as usize];
                        let faces = edge.faces.map(Face).into_iter().filter(|&face| polytope.has(face));
                        edge.ends.map(Vertex).into_iter().chain(faces).collect()
                    }
                    Face(index) => polytope.face_sides.of(index).iter().map(|side| Edge(side.edge)).collect(),
                }
            }
        }
    }

    /// The point of one shape farthest along the unit vector `direction`.
    pub fn support(self, side: usize, direction: DVec3) -> DVec3 {
        match self {
            Self::Plane(shapes) => shapes[side].world_support(direction.truncate()).extend(0.0),
            Self::Space(solids) => solids[side].world_support(direction),
        }
    }

    /// A vector turned from A's frame, in which the algorithms work, to the world's.
    pub fn vector_to_world(self, vector: DVec3) -> DVec3 {
        match self {
            Self::Plane([a, _]) => a.pose.rotate(vector.truncate()).extend(0.0),
            Self::Space([a, _]) => a.pose.rotate(vector),
        }
    }

    /// A point moved from A's frame to the world's.
    pub fn point_to_world(self, point: DVec3) -> DVec3 {
        match self {
            Self::Plane([a, _]) => a.pose.point_to_world(point.truncate()).extend(0.0),
            Self::Space([a, _]) => a.pose.point_to_world(point),
        }
    }
}

/// The vector in `E` coordinates: padded with zeros, or cut short.
pub(super) fn resized<const D: usize, const E: usize>(vector: [f64; D]) -> [f64; E] {
    std::array::from_fn(|axis| vector.get(axis).copied().unwrap_or(0.0))
}

impl<const D: usize> Proximity<D> {
    /// The result in `E` dimensions, with a zero z added to its vectors, or with their z dropped.
    pub(crate) fn resized<const E: usize>(self) -> Proximity<E> {
        let Self { intersecting, distance, depth, point_a, point_b, normal, features, iterations, stop } = self;
        let [point_a, point_b, normal] = [point_a, point_b, normal].map(|vector| vector.map(resized));
        Proximity { intersecting, distance, depth, point_a, point_b, normal, features, iterations, stop }
    }
}
