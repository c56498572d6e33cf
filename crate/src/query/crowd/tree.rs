//! A sweep that keeps the boxes it is passing in a tree, ordered across its axis. It is slower than strips on most
//! crowds, but takes O((n + k) log n) time for n boxes and k pairs, however the boxes lie.

use super::sweep::SweptBox;
use crate::geometry::hull::distinct_indices;

/// The top of a subtree that has no open box. It fails every comparison, and `max` ignores it.
const EMPTY: f64 = f64::NAN;

/// A complete binary tree with a leaf for each box, in order of their bottoms. Node 1 is the root, and the children of
/// node i are 2i and 2i + 1. A box is open from when the sweep reaches it until the sweep is found to have passed it.
pub(super) struct SweepTree<'a> {
    boxes: &'a [SweptBox],
    /// For each leaf, the bottom of its box and that box's place in `boxes`.
    leaves: Vec<(f64, u32)>,
    /// For each node, the highest top of the open boxes under it.
    tops: Vec<f64>,
    /// The overlapping pairs so far, as indices of shapes, the lower first.
    pub pairs: Vec<[u32; 2]>,
    /// How many nodes were tested against a box.
    pub tests: u64,
}

impl<'a> SweepTree<'a> {
    /// Finds the overlapping pairs of `boxes`, which must be sorted along the axis. Stops early once there are more
    /// than `max_pairs`.
    pub fn sweep(boxes: &'a [SweptBox], max_pairs: usize) -> Self {
        // The places make the keys distinct, and break ties so that boxes met one after another share their ancestors.
        let keys: Vec<[f64; 2]> = (0u32..).zip(boxes).map(|(place, each)| [each.low.y, f64::from(place)]).collect();
        let leaves: Vec<(f64, u32)> =
            distinct_indices(&keys).into_iter().map(|place| (keys[place as usize][0], place)).collect();
        let width = boxes.len().next_power_of_two();
        let mut node_of = vec![0; boxes.len()];
        for (node, &(_, place)) in (width..).zip(&leaves) {
            node_of[place as usize] = node;
        }

        let mut tree = Self { boxes, leaves, tops: vec![EMPTY; 2 * width], pairs: Vec::new(), tests: 0 };
        for (place, each) in boxes.iter().enumerate() {
            tree.collect_pairs(place, 1, width);
            tree.set_top(node_of[place], each.high.y);
            if tree.pairs.len() > max_pairs {
                break;
            }
        }
        tree
    }

    /// Pairs the box at `place` with the open boxes that it overlaps under `node`, which spans `width` leaves. Any box
    /// that the sweep turns out to have passed is closed instead.
    fn collect_pairs(&mut self, place: usize, node: usize, width: usize) {
        self.tests += 1;
        let (this, first_leaf) = (&self.boxes[place], node * width - self.tops.len() / 2);
        let may_overlap = self.tops[node] >= this.low.y && self.leaves[first_leaf].0 <= this.high.y;
        if !may_overlap {
            return;
        }
        if width > 1 {
            self.collect_pairs(place, 2 * node, width / 2);
            self.collect_pairs(place, 2 * node + 1, width / 2);
            return;
        }
        let other = &self.boxes[self.leaves[first_leaf].1 as usize];
        if other.high.x < this.low.x {
            // The sweep has passed the other box, so no later box can overlap it either.
            self.set_top(node, EMPTY);
        } else {
            self.pairs.push([this.shape.min(other.shape), this.shape.max(other.shape)]);
        }
    }

    /// Sets the top of the leaf at `node`, and updates the nodes above it.
    fn set_top(&mut self, mut node: usize, top: f64) {
        self.tops[node] = top;
        while node > 1 {
            node /= 2;
            self.tops[node] = self.tops[2 * node].max(self.tops[2 * node + 1]);
        }
    }
}
