//! Which triangles of a mesh hang together, and which of them close round a volume. Winding plays no part.

use crate::geometry::space::vector::direction_and_length;
use glam::DVec3;

/// Two edges are in line if the sine of their angle is below this, which allows for coordinates in single precision.
const IN_LINE: f64 = 1e-5;
/// The most lines through one vertex along which borders are paired. It keeps the time linear.
const MOST_LINES: usize = 16;

/// Disjoint sets of numbers, each known by its least member.
struct Sets(Vec<u32>);

impl Sets {
    fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    #[inline]
    fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let grandparent = self.0[self.0[member as usize] as usize];
            (self.0[member as usize], member) = (grandparent, grandparent);
        }
        member
    }

    #[inline]
    fn join(&mut self, first: u32, second: u32) {
        let (first, second) = (self.find(first), self.find(second));
        self.0[first.max(second) as usize] = first.min(second);
    }
}

/// One triangle from each set of triangles that are connected through their vertices.
pub(super) fn connected_pieces(vertex_count: usize, triangles: &[[u32; 3]]) -> Vec<u32> {
    let mut sets = Sets::new(vertex_count);
    for &[a, b, c] in triangles {
        sets.join(a, b);
        sets.join(a, c);
    }
    let mut is_listed = vec![false; vertex_count];
    let mut is_first =
        |triangle: &u32| !std::mem::replace(&mut is_listed[sets.find(triangles[*triangle as usize][0]) as usize], true);
    (0..triangles.len() as u32).filter(&mut is_first).collect()
}

/// A side of a triangle. In sorted order the sides along one edge are together, and so are those of repeated triangles.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    /// The lower vertex comes first.
    ends: [u32; 2],
    opposite: u32,
    triangle: u32,
}

/// The sides of all the triangles that have three different vertices, sorted.
fn sorted_sides(vertex_count: usize, triangles: &[[u32; 3]]) -> Vec<Side> {
    let for_each_side = |visit: &mut dyn FnMut(Side)| {
        for (triangle, &[a, b, c]) in (0..).zip(triangles).filter(|(_, [a, b, c])| a != b && b != c && c != a) {
            for [from, to, opposite] in [[a, b, c], [b, c, a], [c, a, b]] {
                visit(Side { ends: [from.min(to), from.max(to)], opposite, triangle });
            }
        }
    };
    // A counting sort by the lower vertex leaves only a few sides at a time to compare.
    let mut places = vec![0u32; vertex_count + 1];
    for_each_side(&mut |side| places[side.ends[0] as usize + 1] += 1);
    (0..vertex_count).for_each(|vertex| places[vertex + 1] += places[vertex]);
    let mut sides = vec![Side::default(); places[vertex_count] as usize];
    for_each_side(&mut |side| {
        sides[places[side.ends[0] as usize] as usize] = side;
        places[side.ends[0] as usize] += 1;
    });
    sides.chunk_by_mut(|first, second| first.ends[0] == second.ends[0]).for_each(<[Side]>::sort_unstable);
    sides
}

/// For each triangle, the number of the closed surface that it is in. The list is empty if no surface is closed.
///
/// A surface is closed if it has an even number of triangles at each of its edges. Surfaces are first cut apart where
/// more than two triangles meet, and repeated triangles are left out. That finds solids which share an edge, carry a
/// fin or list a face twice. What remains is then tried in larger pieces, which finds solids that share a face.
pub(super) fn closed_shells(vertices: &[DVec3], triangles: &[[u32; 3]]) -> Vec<Option<u32>> {
    let mut sides = sorted_sides(vertices.len(), triangles);
    let mut shells = vec![None; triangles.len()];
    if sides.windows(3).any(|three| three[0].ends == three[2].ends) {
        let mut distinct = sides.clone();
        distinct.dedup_by_key(|side| (side.ends, side.opposite));
        mark_closed(vertices, &distinct, 2, &mut shells);
        sides.retain(|side| shells[side.triangle as usize].is_none());
    }
    mark_closed(vertices, &sides, usize::MAX, &mut shells);
    if shells.iter().any(Option::is_some) { shells } else { Vec::new() }
}

/// Joins triangles into surfaces, across each edge that has at most `most_sides` and across borders that are in line.
/// Each triangle in `sides` then gets its surface's number in `shells`, or `None` if that surface is open.
fn mark_closed(vertices: &[DVec3], sides: &[Side], most_sides: usize, shells: &mut [Option<u32>]) {
    let edges = || sides.chunk_by(|first, second| first.ends == second.ends);
    let mut sets = Sets::new(shells.len());
    for edge in edges().filter(|edge| edge.len() <= most_sides) {
        edge[1..].iter().for_each(|side| sets.join(edge[0].triangle, side.triangle));
    }
    // A surface has a border along each edge at which it has an odd number of triangles.
    let (mut is_odd, mut borders) = (vec![false; shells.len()], Vec::new());
    for edge in edges().filter(|edge| edge.len() != 2) {
        edge.iter().for_each(|side| is_odd[sets.find(side.triangle) as usize] ^= true);
        for &side in edge.iter().filter(|side| std::mem::take(&mut is_odd[sets.find(side.triangle) as usize])) {
            borders.extend([side, Side { ends: [side.ends[1], side.ends[0]], ..side }]);
        }
    }
    let mut is_open = vec![false; shells.len()];
    for triangle in join_borders_in_line(vertices, borders, &mut sets) {
        is_open[sets.find(triangle) as usize] = true;
    }
    for side in sides {
        let surface = sets.find(side.triangle);
        shells[side.triangle as usize] = Some(surface).filter(|_| !is_open[surface as usize]);
    }
}

/// Joins the triangles of each two borders that leave a vertex along one line, and lists those of the other borders.
///
/// Where a vertex lies in the middle of a neighbour's edge, the borders on the two sides of that edge pair up like this,
/// and leave no opening. The border of a real opening has to turn a corner somewhere.
fn join_borders_in_line(vertices: &[DVec3], mut borders: Vec<Side>, sets: &mut Sets) -> Vec<u32> {
    let direction =
        |side: &Side| direction_and_length(vertices[side.ends[1] as usize] - vertices[side.ends[0] as usize]).0;
    let (mut unpaired, mut waiting): (_, Vec<Side>) = (Vec::new(), Vec::new());
    borders.sort_unstable();
    for at_vertex in borders.chunk_by(|first, second| first.ends[0] == second.ends[0]) {
        for border in at_vertex {
            let is_in_line =
                |other: &Side| direction(border).cross(direction(other)).length_squared() < IN_LINE * IN_LINE;
            match waiting.iter().take(MOST_LINES).position(is_in_line) {
                Some(place) => sets.join(border.triangle, waiting.swap_remove(place).triangle),
                None => waiting.push(*border),
            }
        }
        unpaired.extend(waiting.drain(..).map(|border| border.triangle));
    }
    unpaired
}
