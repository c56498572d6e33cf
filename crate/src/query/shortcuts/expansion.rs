//! EPA in plain arithmetic and fixed memory, from any tetrahedron of A − B, even one that does not yet hold the origin.
//!
//! Its answer needs no trust in its own steps. The triangles always form a closed surface of points of A − B. If the
//! origin is at least r inside them all, A − B holds the ball of radius r, and a support point shows that r is the most.

use crate::query::space::pair::{Pair, Vertex};
use arrayvec::ArrayVec;
use glam::DVec3;

const MAX_VERTICES: usize = 128;
/// A triangle whose angle has a squared sine below this has too rough a normal to prove anything.
const SLIVER: f64 = 1e-8;

/// A face of the expanding polytope.
#[derive(Clone, Copy)]
struct HullFace {
    normal: DVec3,
    /// How far inside the triangle's plane the origin is.
    height: f64,
    corners: [u8; 3],
}

/// The first triangle of least height among those offered so far.
struct Lowest {
    place: usize,
    height: f64,
}

impl Lowest {
    const NONE: Self = Self { place: usize::MAX, height: f64::INFINITY };

    #[inline(always)]
    fn offer(&mut self, place: usize, height: f64) {
        if height < self.height {
            *self = Self { place, height };
        }
    }
}

/// The side of A − B nearest the origin.
pub(super) struct NearestSide {
    pub corners: [Vertex; 3],
    /// The weight of each corner in the origin's projection onto the side.
    pub weights: [f64; 3],
    pub normal: DVec3,
    pub depth: f64,
    pub moves: u32,
}

/// A tetrahedron in A − B to expand from, built round the line from its centre along `heading`. `first` is the support
/// point that way. Returns `None` if a support point shows a gap, or if the tetrahedron would be flat.
pub(super) fn first_tetrahedron(pair: &Pair, heading: DVec3, first: Vertex) -> Option<[Vertex; 4]> {
    let (centre, beyond) = (centre(pair), |direction: DVec3, last: &Vertex| {
        Some(pair.support(direction, last, &mut None)).filter(|found| found.point.dot(direction) > 0.0)
    });
    if first.point.dot(heading) <= 0.0 {
        return None;
    }
    let along = first.point - centre.point;
    let across = along.cross(-first.point).cross(along).try_normalize().unwrap_or(heading.any_orthonormal_vector());
    let second = beyond(across, &first)?;
    let normal = along.cross(second.point - centre.point).try_normalize()?;
    Some([first, second, beyond(if normal.dot(first.point) > 0.0 { -normal } else { normal }, &first)?, centre])
}

/// The difference of the shapes' centres, as a vertex. It lies inside A − B, and is marked by the number 0.
pub(super) fn centre(pair: &Pair) -> Vertex {
    Vertex { point: -pair.between_centres(), on_a: pair.a.polytope.centre, corners: [0; 2], number: 0 }
}

/// Expands a tetrahedron until it finds the side of A − B nearest the origin. Returns `None` if the shapes do not
/// clearly overlap, or if rounding or the limit on memory stands in the way.
pub(super) fn expand(pair: &Pair, seed: [Vertex; 4]) -> Option<NearestSide> {
    let (mut vertices, mut triangles) =
        (ArrayVec::<Vertex, MAX_VERTICES>::new(), ArrayVec::<HullFace, { 2 * MAX_VERTICES }>::new());
    vertices.extend(seed);
    let [a, b, c, d] = seed.map(|vertex| vertex.point);
    let [one, two] = if (b - a).cross(c - a).dot(d - a) > 0.0 { [2, 1] } else { [1, 2] };
    for corners in [[0, one, two], [one, 0, 3], [two, one, 3], [0, two, 3]] {
        triangles.push(triangle(&vertices, corners)?);
    }
    let (level, mut horizon) = (pair.rounding, ArrayVec::<[u8; 2], 64>::new());
    let mut lowest = Lowest::NONE;
    triangles.iter().enumerate().for_each(|(place, each)| lowest.offer(place, each.height));
    loop {
        let nearest = *triangles.get(lowest.place)?;
        let from =
            nearest.corners.iter().map(|&corner| &vertices[usize::from(corner)]).max_by_key(|vertex| vertex.number)?;
        let found = Vertex { number: vertices.len() as u32, ..pair.support(nearest.normal, from, &mut None) };
        let reach = found.point.dot(nearest.normal);
        if reach <= 2.0 * pair.contact_margin() {
            return None;
        }
        if reach - nearest.height <= pair.least_gain_at(-nearest.height) {
            return project_origin(&vertices, &triangles, &nearest, pair.least_gain_at(-nearest.height));
        }

        let apex = vertices.len() as u8;
        vertices.try_push(found).ok()?;
        // The pass that removes the triangles which face the new vertex also finds the nearest of those that stay.
        let mut place = 0;
        lowest = Lowest::NONE;
        while let Some(each) = triangles.get(place) {
            if each.normal.dot(found.point) - each.height <= level {
                lowest.offer(place, each.height);
                place += 1;
                continue;
            }
            // A side that two removed triangles share cancels out. What is left is the horizon, which borders the hole.
            let [a, b, c] = triangles.swap_remove(place).corners;
            for [from, to] in [[a, b], [b, c], [c, a]] {
                match horizon.iter().position(|&side| side == [to, from]) {
                    Some(twin) => _ = horizon.swap_remove(twin),
                    None => horizon.try_push([from, to]).ok()?,
                }
            }
        }
        for [from, to] in horizon.drain(..) {
            let new = triangle(&vertices, [from, to, apex])?;
            lowest.offer(triangles.len(), new.height);
            triangles.try_push(new).ok()?;
        }
    }
}

/// The positions of a triangle's three corners.
fn points(vertices: &[Vertex], [a, b, c]: [u8; 3]) -> [DVec3; 3] {
    [vertices[usize::from(a)].point, vertices[usize::from(b)].point, vertices[usize::from(c)].point]
}

/// The triangle on these corners, with its normal and height, or `None` if it is too thin for an accurate normal.
#[inline(always)]
fn triangle(vertices: &[Vertex], corners: [u8; 3]) -> Option<HullFace> {
    let [a, b, c] = points(vertices, corners);
    // The two shorter sides lose the least to cancellation.
    let (ab, bc, ca) = (b - a, c - b, a - c);
    let (first, second) = if ab.length_squared() < bc.length_squared() { (ca, ab) } else { (bc, ca) };
    let product = first.cross(second);
    let square = product.length_squared();
    let normal = product * (1.0 / square.sqrt());
    let is_sound = square > SLIVER * first.length_squared() * second.length_squared() + 1e-250;
    is_sound.then(|| HullFace { normal, height: normal.dot(c), corners })
}

/// Finds the triangle that the origin projects onto, with the weights of that projection, or `None` if there is none.
/// It searches all that lie in the plane of `nearest` to within `tolerance`, because those tie on height.
fn project_origin(
    vertices: &[Vertex],
    triangles: &[HullFace],
    nearest: &HullFace,
    tolerance: f64,
) -> Option<NearestSide> {
    let HullFace { normal, height: depth, .. } = *nearest;
    let mut level = triangles.iter().filter(|each| each.height <= depth + tolerance && each.normal.dot(normal) > 0.5);
    level.find_map(|each| {
        let [a, b, c] = points(vertices, each.corners).map(|point| point - depth * normal);
        let areas = [b.cross(c).dot(normal), c.cross(a).dot(normal), a.cross(b).dot(normal)];
        let weights = areas.map(|area| area / (areas[0] + areas[1] + areas[2]));
        let miss = (weights[0] * a + weights[1] * b + weights[2] * c).abs().max_element();
        (weights.iter().all(|&weight| weight >= -1e-12) && miss <= 2.0 * tolerance).then(|| NearestSide {
            corners: each.corners.map(|corner| vertices[usize::from(corner)]),
            weights,
            normal,
            depth,
            moves: vertices.len() as u32 - 4,
        })
    })
}

impl NearestSide {
    /// The deepest points of A and B, in A's frame.
    pub fn points(&self) -> [DVec3; 2] {
        let on_a = (0..3).map(|place| self.weights[place] * self.corners[place].on_a).sum::<DVec3>();
        [on_a, on_a - self.depth * self.normal]
    }
}
