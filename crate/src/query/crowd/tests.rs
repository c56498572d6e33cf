//! The work that the sweep does on awkward layouts, and the pairs that its tree finds.

use super::{Sweep, sweep::SweptBox, tree::SweepTree};
use crate::geometry::Shape;

/// Gives the left, bottom, width and height of the box with this index.
type Layout = fn(u32) -> [f64; 4];

/// Touching unit squares along both axes.
fn cross(index: u32) -> [f64; 4] {
    on_an_axis(index, f64::from(index / 2))
}

/// A unit square at this distance along the x axis if `index` is even, and along the y axis if it is odd.
fn on_an_axis(index: u32, distance: f64) -> [f64; 4] {
    if index.is_multiple_of(2) { [distance, 0.0, 1.0, 1.0] } else { [0.0, distance, 1.0, 1.0] }
}

const LAYOUTS: [(&str, Layout); 6] = [
    ("cross", cross),
    ("cross with two outliers", |index| if index < 2 { on_an_axis(index, 3e11) } else { cross(index) }),
    ("cross with outliers at many scales", |index| match index {
        0..48 => on_an_axis(index, 10f64.powi(6 + index as i32 / 2)),
        _ => cross(index),
    }),
    ("clusters of many sizes", |index| {
        let size = 1000f64.powi(index as i32 % 8);
        [size * f64::from(50 + index / 8 % 50), size * f64::from(50 + index / 400), size, size]
    }),
    ("long thin boxes both ways", |index| match index % 2 {
        0 => [0.0, f64::from(index), 1e5, 0.1],
        _ => [2e5 + f64::from(index), 0.0, 0.1, 1e5],
    }),
    ("line", |index| [0.0, f64::from(index), 1.0, 1.0]),
];

fn swept(layout: Layout, count: u32) -> Sweep {
    let shape = |[x, y, width, height]: [f64; 4]| Shape::hull(&[[x, y], [x + width, y + height]]).unwrap();
    let mut sweep = Sweep::default();
    sweep.find_candidates(&(0..count).map(layout).map(shape).collect::<Vec<_>>(), 0.0, &mut None).unwrap();
    sweep
}

#[test]
fn the_tests_are_in_proportion_to_the_boxes_and_pairs_on_every_layout() {
    for (name, layout) in LAYOUTS {
        let sweep = swept(layout, 30_000);
        let tests_each = sweep.tests / (sweep.sorted.len() + sweep.candidates.len()) as u64;
        assert!(tests_each < 200, "{name}: {tests_each} tests for each box and pair");
    }
}

#[test]
fn the_sweep_and_the_tree_find_just_the_boxes_that_overlap() {
    for (name, layout) in LAYOUTS {
        let Sweep { sorted, mut candidates, .. } = swept(layout, 2_500);
        let mut expected = Vec::new();
        for this in &sorted {
            let overlaps = |other: &&SweptBox| (this.low.cmple(other.high) & other.low.cmple(this.high)).all();
            let partners = sorted.iter().filter(|other| other.shape > this.shape).filter(overlaps);
            expected.extend(partners.map(|other| [this.shape, other.shape]));
        }
        let mut from_tree = SweepTree::sweep(&sorted, usize::MAX).pairs;
        for pairs in [&mut expected, &mut from_tree, &mut candidates] {
            pairs.sort_unstable();
        }
        assert!(from_tree == expected, "the tree is wrong on the {name}");
        assert!(candidates == expected, "the sweep is wrong on the {name}");
    }
}

#[test]
fn the_tree_stops_soon_after_too_many_pairs() {
    let pile = swept(|_| [0.0, 0.0, 1.0, 1.0], 100);
    // The fifteenth box brings the count from 91 pairs to 105.
    assert_eq!(SweepTree::sweep(&pile.sorted, 100).pairs.len(), 105);
}
