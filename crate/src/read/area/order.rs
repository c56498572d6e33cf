//! Puts regions, rings and points back in the order in which the drawing lists them.

use super::{DrawnRing, edges};
use crate::geometry::Region;
use std::collections::HashMap;

/// A point as the key of a hash table. Zero and minus zero are the same point.
pub(super) fn point_key(point: impl Into<[f64; 2]>) -> [u64; 2] {
    point.into().map(|value| (value + 0.0).to_bits())
}

/// Where the drawing lists each of its points and edges.
struct Listing {
    /// For each point, how many come before its first mention.
    ranks: HashMap<[u64; 2], usize>,
    /// For each edge, in the direction in which it is drawn, how many come before it.
    edges: HashMap<[[u64; 2]; 2], usize>,
}

impl Listing {
    /// Ranks each point and each edge by its first mention in `rings`.
    fn of<'a>(rings: impl Iterator<Item = &'a DrawnRing>) -> Self {
        let mut listing = Self { ranks: HashMap::new(), edges: HashMap::new() };
        for (rank, edge) in rings.flat_map(|ring| edges(&ring.points)).enumerate() {
            listing.ranks.entry(point_key(edge[0])).or_insert(rank);
            listing.edges.entry(edge.map(point_key)).or_insert(rank);
        }
        listing
    }

    /// How early the drawing lists point `index` of `ring`. Where rings touch, the edge that leaves the point tells which
    /// mention is this ring's. A crossing, which is not listed, comes last.
    fn rank(&self, ring: &[[f64; 2]], index: usize) -> usize {
        let edge = [index, (index + 1) % ring.len()].map(|end| point_key(ring[end]));
        self.edges.get(&edge).or(self.ranks.get(&edge[0])).copied().unwrap_or(usize::MAX)
    }

    /// Makes `ring` run the way that most of its edges are drawn, from the point that is listed first.
    fn reorder(&self, ring: &mut [[f64; 2]]) {
        let drawn_count =
            |ring: &[[f64; 2]]| edges(ring).filter(|edge| self.edges.contains_key(&edge.map(point_key))).count();
        let forwards = drawn_count(ring);
        ring.reverse();
        if drawn_count(ring) <= forwards {
            ring.reverse();
        }
        ring.rotate_left((0..ring.len()).min_by_key(|&index| self.rank(ring, index)).unwrap_or(0));
    }
}

/// The regions that came from `group`, with their holes and the points of each ring in the order written.
pub(super) fn as_written(mut regions: Vec<Region>, group: &[&DrawnRing]) -> Vec<Region> {
    let listing = Listing::of(group.iter().copied());
    for Region { outline, holes } in &mut regions {
        holes.iter_mut().chain([outline]).for_each(|ring| listing.reorder(ring));
        holes.sort_by_key(|hole| listing.rank(hole, 0));
    }
    regions
}

/// Sorts `regions` by how early `rings` list the first point of each.
pub(super) fn sort_regions(regions: &mut [Region], rings: &[DrawnRing]) {
    let listing = Listing::of(rings.iter());
    regions.sort_by_key(|region| listing.rank(&region.outline, 0));
}
