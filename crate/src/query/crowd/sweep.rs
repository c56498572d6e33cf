//! The broad phase: which shapes' boxes overlap.
//!
//! Boxes are kept sorted along one axis, so each need only be tested against those that begin before it ends. In a
//! large crowd that is still about √n others, so the sorted boxes are dealt into strips and each strip swept alone.
//! If most boxes share a few strips, as when a few lie very far from the rest, the sweep starts again with a tree.

use super::tree::SweepTree;
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::query::{Event, MaybeLog, Trace};
use glam::DVec2;

const MAX_SHAPES: usize = 1_000_000;
const MAX_CANDIDATES: usize = 2_000_000;
/// Up to this many shapes share one strip.
const ONE_STRIP: usize = 64;
/// More tests than this for each box and each candidate show that most boxes share a few strips.
const MOST_TESTS: u64 = 64;

/// A box with x along the sweep's axis and y across it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SweptBox {
    pub low: DVec2,
    pub high: DVec2,
    pub shape: u32,
    /// The first and the last strip that it lies in.
    strips: [u16; 2],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    pub axis: usize,
    /// The boxes, sorted by their low ends. The order is kept from frame to frame.
    pub sorted: Vec<SweptBox>,
    /// What this frame's sort took: swaps of neighbours, plus comparisons if it had to start afresh.
    pub swaps: u32,
    pub sorted_afresh: bool,
    /// The pairs whose boxes overlap, in order of their lower index.
    pub candidates: Vec<[u32; 2]>,
    /// The candidates again, in the order in which the sweep found them.
    pub found: Vec<[u32; 2]>,
    /// How many times this frame's sweep tested a box against another box, or against a node of the tree.
    pub(super) tests: u64,
    // Room to work in, kept so that a steady crowd allocates nothing.
    boxes: Vec<SweptBox>,
    by_strip: Vec<SweptBox>,
    starts: Vec<u32>,
}

impl Sweep {
    /// Drops the order that was kept from the last frame.
    pub fn reset(&mut self) {
        self.sorted.clear();
    }

    /// Lists in `candidates` the pairs whose boxes are within `margin` of each other, or fails if there are too many
    /// shapes or pairs. The numbered comments are the lines of the page's pseudocode.
    pub fn find_candidates(&mut self, shapes: &[Shape], margin: f64, trace: &mut MaybeLog) -> Result<()> {
        if shapes.len() > MAX_SHAPES {
            return Err(error!(Limit: "a crowd takes at most 1,000,000 shapes, not {}", shapes.len()));
        }
        // 1. Re-sort the last frame's order.
        self.update_boxes_and_axis(shapes, margin);
        self.sort();
        // 2. Sweep. 3. Keep the pairs that also overlap across the axis.
        if !self.try_sweep_strips(trace) {
            self.sweep_with_tree();
        }
        if self.found.len() > MAX_CANDIDATES {
            return Err(error!(Limit: "these shapes have over 2,000,000 pairs that may be near; use a smaller margin"));
        }

        let Self { starts, found, candidates, .. } = self;
        // A counting sort, by the lower index.
        starts.clear();
        starts.resize(shapes.len(), 0);
        found.iter().for_each(|pair| starts[pair[0] as usize] += 1);
        starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));
        candidates.clear();
        candidates.resize(found.len(), [0; 2]);
        for &pair in found.iter() {
            candidates[next_slot(starts, pair[0] as usize)] = pair;
        }
        Ok(())
    }

    /// Finds the boxes, grown by half the margin, and changes the axis if they are clearly more spread out along the
    /// other. The entries of `sorted` get the new boxes, with that axis as x, but keep their order.
    fn update_boxes_and_axis(&mut self, shapes: &[Shape], margin: f64) {
        self.boxes.clear();
        let (mut mean, mut spread) = (DVec2::ZERO, DVec2::ZERO);
        for (index, shape) in (0..).zip(shapes) {
            let (low, high) = shape.bounding_box();
            let grown = 0.5 * margin + 64.0 * f64::EPSILON * (shape.magnitude() + margin);
            self.boxes.push(SweptBox { low: low - grown, high: high + grown, shape: index, strips: [0; 2] });
            mean += low;
        }
        mean /= shapes.len().max(1) as f64;
        self.boxes.iter().for_each(|each| spread += (each.low - mean) * (each.low - mean));

        // Changing the axis forces a fresh sort, so the other axis must be clearly better.
        let is_fresh = self.sorted.len() != shapes.len();
        let changes_axis = spread[1 - self.axis] > spread[self.axis] * if is_fresh { 1.0 } else { 1.5 };
        self.axis ^= usize::from(changes_axis);
        self.sorted_afresh = is_fresh || changes_axis;
        if is_fresh {
            self.sorted.clone_from(&self.boxes);
        }
        let along_axis = |corner: DVec2| if self.axis == 0 { corner } else { DVec2::new(corner.y, corner.x) };
        for each in &mut self.sorted {
            let SweptBox { low, high, .. } = self.boxes[each.shape as usize];
            (each.low, each.high) = (along_axis(low), along_axis(high));
        }
    }

    /// Sorts the boxes along the axis by insertion, and counts the work in `swaps`. It sorts afresh if the last order
    /// is of no use, or once the swaps come to more than a fresh sort would cost.
    fn sort(&mut self) {
        let budget = self.sorted.len() as u32 * (self.sorted.len().max(2).ilog2() + 4);
        self.swaps = 0;
        for next in 1..if self.sorted_afresh { 0 } else { self.sorted.len() } {
            let (moving, mut place) = (self.sorted[next], next);
            while place > 0 && self.sorted[place - 1].low.x > moving.low.x {
                self.sorted[place] = self.sorted[place - 1];
                place -= 1;
            }
            self.sorted[place] = moving;
            self.swaps += (next - place) as u32;
            if self.swaps > budget {
                self.sorted_afresh = true;
                break;
            }
        }
        if self.sorted_afresh {
            let mut order: Vec<u32> = (0..self.sorted.len() as u32).collect();
            let (sorted, swaps) = (&self.sorted, &mut self.swaps);
            order.sort_unstable_by(|&i, &j| {
                *swaps += 1;
                sorted[i as usize].low.x.total_cmp(&sorted[j as usize].low.x)
            });
            self.sorted = order.into_iter().map(|index| sorted[index as usize]).collect();
        }
    }

    /// Divides the crowd into strips, and copies each box, in order, into every strip of `by_strip` that it lies in.
    /// `starts` then holds the strips' ends.
    fn fill_strips(&mut self) {
        let Self { sorted, by_strip, starts, .. } = self;
        let (mut bottom, mut top, mut heights) = (f64::MAX, f64::MIN, 0.0);
        for each in sorted.iter() {
            bottom = if each.low.y < bottom { each.low.y } else { bottom };
            top = if each.high.y > top { each.high.y } else { top };
            heights += each.high.y - each.low.y;
        }
        // A strip is six boxes high. Lower strips would list many boxes twice, and higher ones would need more tests.
        let count = sorted.len() as f64;
        let wanted = ((top - bottom) * count / (6.0 * heights)).min(count).max(1.0) as u16;
        let strips = if sorted.len() <= ONE_STRIP { 1 } else { wanted };
        let strips_a_unit = f64::from(strips) / (top - bottom);
        let strip_of = |height: f64| (((height - bottom) * strips_a_unit) as u16).min(strips - 1);

        // Counting where boxes begin and end takes no branch that depends on how many strips they span.
        starts.clear();
        starts.resize(usize::from(strips) + 1, 0);
        for each in sorted.iter_mut() {
            each.strips = [strip_of(each.low.y), strip_of(each.high.y)];
            let [first, last] = each.strips.map(usize::from);
            starts[first] = starts[first].wrapping_add(1);
            starts[last + 1] = starts[last + 1].wrapping_sub(1);
        }
        let (mut members, mut total) = (0u32, 0);
        for start in starts.iter_mut() {
            members = members.wrapping_add(*start);
            (*start, total) = (total, total + members);
        }

        by_strip.resize(total as usize, SweptBox::default());
        for each in sorted.iter() {
            for strip in usize::from(each.strips[0])..usize::from(each.strips[1]) + 1 {
                by_strip[next_slot(starts, strip)] = *each;
            }
        }
    }

    /// Sweeps each strip along the axis, and collects the pairs of boxes that overlap in `found`. Stops early once there
    /// are too many. Gives up and returns false if the strips prove too full.
    fn try_sweep_strips(&mut self, trace: &mut MaybeLog) -> bool {
        self.fill_strips();
        let Self { by_strip, starts, found, .. } = self;
        found.clear();
        self.tests = 0;
        let mut begin = 0;
        for (strip, &end) in starts.iter().enumerate() {
            let members = &by_strip[std::mem::replace(&mut begin, end as usize)..end as usize];
            for (place, this) in members.iter().enumerate() {
                let mut met = 0;
                for other in &members[place + 1..] {
                    if other.low.x > this.high.x {
                        break;
                    }
                    met += 1;
                    // Two boxes can share several strips. The pair belongs to the one where their overlap begins.
                    let is_here = usize::from(this.strips[0].max(other.strips[0])) == strip;
                    if (other.low.y <= this.high.y) & (this.low.y <= other.high.y) & is_here {
                        found.push([this.shape.min(other.shape), this.shape.max(other.shape)]);
                    }
                }
                trace.record(|| Event::Sweep { place: place as u32, met, found: found.len() as u32 });
                self.tests += u64::from(met);
                if self.tests > MOST_TESTS * (self.sorted.len() + found.len()) as u64 {
                    return false;
                }
                if found.len() > MAX_CANDIDATES {
                    return true;
                }
            }
        }
        true
    }

    /// Fills `found` afresh, by a sweep whose time does not depend on the layout.
    #[cold]
    fn sweep_with_tree(&mut self) {
        let tree = SweepTree::sweep(&self.sorted, MAX_CANDIDATES);
        self.found = tree.pairs;
        self.tests += tree.tests;
    }
}

/// Takes the next place in a key's run, in a counting sort, by advancing that key's entry of `starts`. When all are
/// taken, `starts` holds the runs' ends.
#[inline]
fn next_slot(starts: &mut [u32], key: usize) -> usize {
    starts[key] += 1;
    starts[key] as usize - 1
}
