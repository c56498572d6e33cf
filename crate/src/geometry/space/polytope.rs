//! A convex polytope with links between its vertices, edges and faces.

use super::hull::{Hull, HullFace, hull};
use super::vector::direction_and_length;
use crate::geometry::Feature;
use glam::DVec3;

/// The `edge` of an `OutgoingEdge` that is no real edge, but a direction into a face from an almost straight corner.
/// Its `to` is the vertex that it starts from.
pub(crate) const NO_EDGE: u32 = u32::MAX;

/// An edge as seen from one of its ends: its unit direction from there, the vertex at its other end, and its index.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OutgoingEdge {
    pub direction: DVec3,
    pub to: u32,
    pub edge: u32,
}

/// An edge with its two vertices, its unit direction from the first to the second, and the faces on either side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub ends: [u32; 2],
    pub direction: DVec3,
    pub faces: [u32; 2],
    /// For each face, the unit vector that points into it at right angles to the edge. Both are zero for a segment,
    /// which has no faces.
    pub inward: [DVec3; 2],
}

/// One side of a face: the edge that leaves `vertex`, counter-clockwise from outside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceSide {
    pub vertex: u32,
    pub edge: u32,
    /// The unit vector that points into the face at right angles to the edge.
    pub inward: DVec3,
}

/// Lists of varying length, stored end to end.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    /// Stores the lists end to end in one vector.
    fn new(lists: Vec<Vec<T>>) -> Self {
        let mut joined = Self { items: Vec::new(), starts: vec![0] };
        for list in lists {
            joined.items.extend(list);
            joined.starts.push(joined.items.len() as u32);
        }
        joined
    }

    /// The list with this index.
    #[inline(always)]
    pub fn of(&self, index: u32) -> &[T] {
        &self.items[self.starts[index as usize] as usize..self.starts[index as usize + 1] as usize]
    }
}

/// A convex polytope in its own frame. It may also be a point, a segment or a flat polygon.
#[derive(Clone, Debug)]
pub(crate) struct Polytope {
    /// The vertices, in the order of the input.
    pub points: Vec<DVec3>,
    /// For each vertex, the edges that leave it.
    pub outgoing_edges: Lists<OutgoingEdge>,
    pub edges: Vec<Edge>,
    /// For each face, its outward unit normal.
    pub normals: Vec<DVec3>,
    /// For each face, its sides, counter-clockwise from outside.
    pub face_sides: Lists<FaceSide>,
    /// The mean of the vertices.
    pub centre: DVec3,
    /// The centre of mass at even density, or the mean of the vertices if there is no volume.
    pub centroid: DVec3,
}

impl Polytope {
    /// The convex hull of `input`, with its vertices, edges and faces linked.
    pub fn around(input: &[DVec3]) -> Self {
        let (mut faces, ends) = match hull(input) {
            Hull::Faces(faces) => (faces, Vec::new()),
            Hull::Segment(ends) => (Vec::new(), ends.to_vec()),
        };
        let mut new_index = vec![0u32; input.len()];
        faces.iter().flat_map(|face| &face.0).chain(&ends).for_each(|&index| new_index[index as usize] = 1);
        let mut points = Vec::new();
        for (new_index, &point) in new_index.iter_mut().zip(input).filter(|(is_kept, _)| **is_kept == 1) {
            *new_index = points.len() as u32;
            points.push(point);
        }
        faces.iter_mut().flat_map(|face| &mut face.0).for_each(|index| *index = new_index[*index as usize]);

        let (mut edges, sides_by_face) = link_faces(&points, &faces);
        if let [start, end] = points[..] {
            edges.push(Edge {
                ends: [0, 1],
                direction: direction_and_length(end - start).0,
                faces: [0; 2],
                inward: [DVec3::ZERO; 2],
            });
        }
        let centre = points.iter().sum::<DVec3>() / points.len() as f64;
        Self {
            outgoing_edges: Lists::new(list_outgoing_edges(points.len(), &edges, &sides_by_face)),
            centroid: centroid(&points, &faces, centre),
            points,
            edges,
            normals: faces.iter().map(|face| face.1).collect(),
            face_sides: Lists::new(sides_by_face),
            centre,
        }
    }

    /// The position of vertex `index`.
    #[inline]
    pub fn point(&self, index: u32) -> DVec3 {
        self.points[index as usize]
    }

    /// Whether the polytope has this vertex, edge or face.
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        match feature {
            Feature::Vertex(index) => (index as usize) < self.points.len(),
            Feature::Edge(index) => (index as usize) < self.edges.len(),
            Feature::Face(index) => (index as usize) < self.normals.len(),
        }
    }

    /// The indices of a feature's vertices, in order.
    pub fn corners(&self, feature: Feature) -> Vec<u32> {
        match feature {
            Feature::Vertex(index) => vec![index],
            Feature::Edge(index) => self.edges[index as usize].ends.to_vec(),
            Feature::Face(index) => self.face_sides.of(index).iter().map(|side| side.vertex).collect(),
        }
    }

    /// Finds the vertex farthest along the unit vector `direction` by hill climbing from vertex `index`, or by a scan
    /// if the climb stops short. Returns that vertex's index, and the number of dot products in the search that found
    /// it.
    #[inline]
    pub fn farthest_by_climbing(&self, direction: DVec3, mut index: u32) -> (u32, u32) {
        let mut products = 1;
        let is_level = loop {
            // Only a slope larger than rounding counts as uphill, so the climb cannot go in circles.
            const MIN_SLOPE: f64 = 8.0 * f64::EPSILON;
            let (mut steepest, mut is_level) = ((index, MIN_SLOPE), true);
            for edge in self.outgoing_edges.of(index) {
                let slope = edge.direction.dot(direction);
                if slope > steepest.1 {
                    is_level = false;
                    if edge.to != index {
                        steepest = (edge.to, slope);
                    }
                }
                products += 1;
            }
            if steepest.0 == index {
                break is_level;
            }
            index = steepest.0;
        };
        // Among almost coplanar vertices, the climb can also stop on the side that faces away from `direction`.
        let is_top = is_level && (self.point(index) - self.centre).dot(direction) >= 0.0;
        if is_top { (index, products) } else { self.farthest_by_scanning(direction) }
    }

    /// Finds the vertex farthest along `direction` by testing every vertex. Returns that vertex's index, and the number
    /// of dot products taken.
    #[cold]
    fn farthest_by_scanning(&self, direction: DVec3) -> (u32, u32) {
        let heights = (0..).zip(&self.points).map(|(index, point)| (index, point.dot(direction)));
        (
            heights.fold((0, f64::MIN), |best, each| if each.1 > best.1 { each } else { best }).0,
            self.points.len() as u32,
        )
    }
}

/// The centre of mass of the tetrahedra that join the faces to the point `inside`, or that point itself if they have no
/// volume.
fn centroid(points: &[DVec3], faces: &[HullFace], inside: DVec3) -> DVec3 {
    let (mut moment, mut volume) = (DVec3::ZERO, 0.0);
    for (corners, _) in faces {
        for side in corners[1..].windows(2) {
            let [a, b, c] = [corners[0], side[0], side[1]].map(|corner| points[corner as usize] - inside);
            let weight = a.dot(b.cross(c)).abs();
            (moment, volume) = (moment + weight * (a + b + c), volume + weight);
        }
    }
    if volume > 0.0 { inside + moment / (4.0 * volume) } else { inside }
}

/// Finds the edges that the faces share. Returns the edges, and for each face the list of its sides.
fn link_faces(points: &[DVec3], faces: &[HullFace]) -> (Vec<Edge>, Vec<Vec<FaceSide>>) {
    let unlinked = |&vertex: &u32| FaceSide { vertex, edge: 0, inward: DVec3::ZERO };
    let mut sides_by_face: Vec<Vec<FaceSide>> =
        faces.iter().map(|face| face.0.iter().map(unlinked).collect()).collect();
    // For each vertex, the sides that leave it, each as its end vertex, its face and its position round that face.
    let mut leaving = vec![Vec::new(); points.len()];
    for (face, (corners, _)) in (0..).zip(faces) {
        for (position, &from) in (0..).zip(corners) {
            leaving[from as usize].push([corners[(position as usize + 1) % corners.len()], face, position]);
        }
    }

    let mut edges = Vec::new();
    let rank = |vertex: u32| (leaving[vertex as usize].len(), u32::MAX - vertex);
    for (from, sides) in (0..).zip(&leaving) {
        // Seeking the twin at the end with fewer edges keeps this linear, even at the tip of a cone.
        for side in sides.iter().filter(|side| rank(side[0]) < rank(from)) {
            let twin = leaving[side[0] as usize].iter().find(|twin| twin[0] == from).unwrap_or(side);
            let direction = direction_and_length(points[side[0] as usize] - points[from as usize]).0;
            let inward = [faces[side[1] as usize].1.cross(direction), direction.cross(faces[twin[1] as usize].1)];
            for (&[_, face, position], inward) in [side, twin].into_iter().zip(inward) {
                let face_side = &mut sides_by_face[face as usize][position as usize];
                (face_side.edge, face_side.inward) = (edges.len() as u32, inward);
            }
            edges.push(Edge { ends: [from, side[0]], direction, faces: [side[1], twin[1]], inward });
        }
    }
    (edges, sides_by_face)
}

/// For each vertex, the edges that leave it. A vertex also gets a [`NO_EDGE`] direction into each face in which its
/// corner is almost straight.
fn list_outgoing_edges(vertex_count: usize, edges: &[Edge], sides_by_face: &[Vec<FaceSide>]) -> Vec<Vec<OutgoingEdge>> {
    let mut outgoing = vec![Vec::new(); vertex_count];
    for (edge, &Edge { ends: [from, to], direction, .. }) in (0..).zip(edges) {
        outgoing[from as usize].push(OutgoingEdge { direction, to, edge });
        outgoing[to as usize].push(OutgoingEdge { direction: -direction, to: from, edge });
    }
    // Where a face's corner is almost straight, both its edges can look level while the face itself rises.
    for sides in sides_by_face {
        let mut before = sides[sides.len() - 1].inward;
        for &FaceSide { vertex, inward, .. } in sides {
            if inward.dot(before) > 1.0 - 1e-5 {
                outgoing[vertex as usize].push(OutgoingEdge {
                    direction: direction_and_length(inward + before).0,
                    to: vertex,
                    edge: NO_EDGE,
                });
            }
            before = inward;
        }
    }
    outgoing
}
