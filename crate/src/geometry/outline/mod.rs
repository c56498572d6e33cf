//! Splits a simple polygon into a few convex parts.
//!
//! A constrained Delaunay triangulation cuts it up. Then each diagonal goes whose two ends stay convex without it
//! (Hertel and Mehlhorn 1983), which leaves at most four times the fewest parts possible.

mod corners;

use super::exact::turn;
use super::limits::check_points;
use super::vector::normalising_factor;
use crate::error::{Result, error};
use corners::Corners;
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, HasPosition, Point2, Triangulation};

/// Constrained triangulation takes quadratic time at worst.
const MAX_POINTS: usize = 10_000;
/// 2^180. The triangulation takes coordinates from 2^-142 to 2^201, so they are brought near the top of that range.
const ENLARGED: f64 = f64::from_bits((1023 + 180) << 52);

/// Each part's vertices, counter-clockwise. They are among `outline`'s own, and the parts come in their order.
pub(crate) fn convex_parts(outline: &[[f64; 2]]) -> Result<Vec<Vec<[f64; 2]>>> {
    if outline.len() > MAX_POINTS {
        return Err(error!("an outline takes at most 10,000 points, not {}", outline.len()));
    }
    check_points(outline)?;
    if super::hull::corners(outline).len() < 3 {
        return Ok(vec![outline.to_vec()]);
    }
    let corners = Corners::of(outline)?;
    let mut mesh = triangulate(&corners)?;
    mesh.merge(&corners);
    let mut parts = mesh.faces();
    parts.sort_unstable();
    Ok(parts.into_iter().map(|part| part.into_iter().map(|corner| corners.points[corner].into()).collect()).collect())
}

struct Site(Point2<f64>, usize);

impl HasPosition for Site {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        self.0
    }
}

/// One side of an edge. Its other side has the index that differs in the last bit.
#[derive(Clone, Copy)]
struct HalfEdge {
    from: usize,
    /// Counter-clockwise round the face on its left.
    next: usize,
    previous: usize,
    is_inside: bool,
}

struct Mesh(Vec<HalfEdge>);

fn triangulate(corners: &Corners) -> Result<Mesh> {
    let points = &corners.points;
    let factor = normalising_factor(points.iter().fold(0.0, |size: f64, point| size.max(point.abs().max_element())));
    let mut triangles = ConstrainedDelaunayTriangulation::<Site>::new();
    let mut handles: Vec<Option<FixedVertexHandle>> = vec![None; points.len()];
    // Coarse to fine along the outline. In their own order, or in bulk, points on a curve take quadratic time.
    let bits = points.len().next_power_of_two().ilog2();
    let spread = (0..1u32 << bits).map(|rank| (rank.reverse_bits() >> (32 - bits)) as usize);
    // Three corners in a row make a triangle. Until there is one, every insertion is slow.
    for index in (0..3).chain(spread.filter(|index| (3..points.len()).contains(index))) {
        let site = Site(spade::mitigate_underflow((points[index] * factor * ENLARGED).to_array().into()), index);
        let neighbour = handles[index & index.wrapping_sub(1)].unwrap_or(FixedVertexHandle::from_index(0));
        let known = triangles.num_vertices();
        let handle = triangles.insert_with_hint(site, neighbour).expect("the coordinates are scaled into range");
        handles[index] = (triangles.num_vertices() > known).then_some(handle);
    }

    let mut rim = Vec::new();
    for edge in 0..points.len() {
        // A corner that repeats another has no handle. An edge that crosses another gives no piece, and one through a
        // corner gives two.
        let ends = handles[edge].zip(handles[corners.after(edge)]);
        match ends.map(|(from, to)| triangles.try_add_constraint(from, to)).as_deref() {
            Some(&[piece]) => rim.push(piece.index() ^ usize::from(corners.is_clockwise)),
            _ => return Err(corners.crossing_of(edge)),
        }
    }
    let mut mesh =
        Mesh(vec![HalfEdge { from: 0, next: 0, previous: 0, is_inside: false }; triangles.num_directed_edges()]);
    for edge in triangles.directed_edges() {
        let (from, next, previous) = (edge.from().data().1, edge.next().index(), edge.prev().index());
        mesh.0[edge.index()] = HalfEdge { from, next, previous, is_inside: false };
    }
    rim.iter().for_each(|&edge| mesh.0[edge].is_inside = true);
    while let Some(edge) = rim.pop() {
        let next = mesh.0[edge].next;
        if !mesh.0[next].is_inside {
            [next, next ^ 1].into_iter().for_each(|side| mesh.0[side].is_inside = true);
            rim.extend([next, next ^ 1]);
        }
    }
    Ok(mesh)
}

impl Mesh {
    fn merge(&mut self, Corners { points, is_clockwise, .. }: &Corners) {
        let (count, winding) = (points.len(), if *is_clockwise { -1.0 } else { 1.0 });
        let ends = |edge: usize| [self.0[edge].from, self.0[edge ^ 1].from];
        // A diagonal that by itself makes a reflex corner convex is worth keeping, so it is tried last.
        let mends = |[from, to]: [usize; 2]| {
            let [before, at, after] = [from + count - 1, from, from + 1].map(|index| points[index % count]);
            let lefts = [[before, at, after], [before, at, points[to]], [points[to], at, after]];
            let [whole, first, second] = lefts.map(|[a, b, c]| winding * turn(a, b, c));
            u8::from(whole < 0.0 && first >= 0.0 && second >= 0.0)
        };
        let rank = |edge: usize| {
            let [from, to] = ends(edge);
            (
                mends([from, to]) + mends([to, from]),
                !points[from].distance(points[to]).to_bits(),
                from.min(to),
                from.max(to),
            )
        };
        let is_diagonal = |&edge: &usize| self.0[edge].is_inside && self.0[edge ^ 1].is_inside;
        let mut diagonals: Vec<_> =
            (0..self.0.len()).step_by(2).filter(is_diagonal).map(|edge| (rank(edge), edge)).collect();
        diagonals.sort_unstable();

        for (_, edge) in diagonals {
            // At each end, the two edges that would follow each other.
            let joints = [edge, edge ^ 1].map(|side| [self.0[side].previous, self.0[side ^ 1].next]);
            let is_convex = |[arriving, leaving]: [usize; 2]| {
                let [before, at, after] = [arriving, leaving, leaving ^ 1].map(|side| points[self.0[side].from]);
                turn(before, at, after) >= 0.0
            };
            if joints.into_iter().all(is_convex) {
                for [arriving, leaving] in joints {
                    (self.0[arriving].next, self.0[leaving].previous) = (leaving, arriving);
                }
                [edge, edge ^ 1].into_iter().for_each(|side| self.0[side].is_inside = false);
            }
        }
    }

    /// Each face's corners, from the one that the outline lists first.
    fn faces(mut self) -> Vec<Vec<usize>> {
        let mut faces = Vec::new();
        for mut edge in 0..self.0.len() {
            let mut face = Vec::new();
            while std::mem::take(&mut self.0[edge].is_inside) {
                face.push(self.0[edge].from);
                edge = self.0[edge].next;
            }
            if let Some(first) = (0..face.len()).min_by_key(|&place| face[place]) {
                face.rotate_left(first);
                faces.push(face);
            }
        }
        faces
    }
}
