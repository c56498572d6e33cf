//! The cutting of a polygonal face into triangles.

use crate::meshes::triangles;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;

type Point = [i64; 2];

fn doubled_area([[ax, ay], [bx, by], [cx, cy]]: [Point; 3]) -> i64 {
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

/// Reads a counter-clockwise ring as one face of an OBJ file, on the plane z = `slope` (x + 2y), and checks that the
/// triangles tile it. They do if none winds backwards and their edges cancel to leave just the ring's.
fn assert_tiled(ring: &[Point], slope: i64) -> Vec<[Point; 3]> {
    let vertices: String = ring.iter().map(|[x, y]| format!("v {x} {y} {}\n", slope * (x + 2 * y))).collect();
    let corners: String = (1..=ring.len()).map(|corner| format!(" {corner}")).collect();
    let flat = |corners: [[f64; 3]; 3]| corners.map(|[x, y, _]| [x as i64, y as i64]);
    let tiles: Vec<_> = triangles(format!("{vertices}f{corners}")).into_iter().map(flat).collect();
    assert_eq!(tiles.len(), ring.len() - 2);
    assert!(tiles.iter().all(|&tile| doubled_area(tile) >= 0), "{ring:?}");

    let mut balances = HashMap::new();
    let backwards = (0..ring.len()).map(|index| [ring[(index + 1) % ring.len()], ring[index]]);
    for [from, to] in tiles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).chain(backwards) {
        *balances.entry([from.min(to), from.max(to)]).or_insert(0) += from.cmp(&to) as i32;
    }
    assert!(balances.values().all(|&balance| balance == 0), "{ring:?}");
    tiles
}

#[test]
fn awkward_faces_are_tiled_from_any_first_corner() {
    let square = [[0, 0], [9, 0], [9, 9], [0, 9]];
    let keyhole = [[0, 0], [2, 2], [2, 4], [4, 4], [4, 2], [2, 2]];
    let second_keyhole = [[9, 9], [7, 7], [7, 5], [5, 5], [5, 7], [7, 7]];
    for mut ring in [
        vec![[0, 0], [2, 1], [4, 0], [2, 4]],
        vec![[0, 0], [0, 0], [3, 0], [3, 3], [3, 3], [1, 1], [0, 3]],
        vec![[0, 0], [1, 1], [3, 3], [2, 2]],
        [&[[0, 0], [3, 4], [5, 4], [3, 4]][..], &square].concat(),
        [&keyhole[..], &square].concat(),
        [&keyhole[..], &square[..2], &second_keyhole, &square[2..]].concat(),
    ] {
        for _ in 0..ring.len() {
            ring.rotate_left(1);
            (0..3).for_each(|slope| drop(assert_tiled(&ring, slope)));
        }
    }
}

#[test]
fn a_quadrilateral_that_is_not_flat_is_split_from_its_first_corner() {
    let [a, b, c, d] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.5], [1.0, 1.0, 0.0], [0.0, 1.0, 0.5]];
    assert_eq!(triangles("v 0 0 0\nv 1 0 .5\nv 1 1 0\nv 0 1 .5\nf 1 2 3 4"), [[a, b, c], [a, c, d]]);
    assert_eq!(triangles("v 0 0 0\nv 4 0 0\nv 1 2 0.1\nv 3 2 0\nf 1 2 3 4").len(), 2);
}

/// The outline of bars of these heights, with a corner at every step along the base.
fn bars(heights: &[i64]) -> Vec<Point> {
    let tops = (0..heights.len()).rev().flat_map(|x| [[x as i64 + 1, heights[x]], [x as i64, heights[x]]]);
    (0..=heights.len() as i64).map(|x| [x, 0]).chain(tops).collect()
}

#[test]
fn a_long_comb_is_tiled_without_the_long_fans_that_take_quadratic_time() {
    let tiles = assert_tiled(&bars(&(0..3_000).map(|x| 1 + x % 2 * 900).collect::<Vec<_>>()), 0);
    assert!(tiles.iter().all(|[a, b, c]| a[0].max(b[0]).max(c[0]) - a[0].min(b[0]).min(c[0]) < 10));
}

proptest! {
    #![proptest_config(Config { cases: 2_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn straight_corners_are_kept_without_flat_triangles(heights in prop::collection::vec(1..5i64, 1..20), first in 0..60usize) {
        let mut ring = bars(&heights);
        ring.dedup();
        let first = first % ring.len();
        ring.rotate_left(first);
        prop_assert!(assert_tiled(&ring, 0).into_iter().all(|tile| doubled_area(tile) > 0));
        assert_tiled(&ring, 1);
    }

    #[test]
    fn holes_that_are_reached_along_doubled_edges_stay_open(holes in prop::collection::vec((1..6i64, 1..3i64, 1..4i64), 1..6), slope in 0..3i64) {
        let mut ring = Vec::new();
        for (left, &(y, width, height)) in (0..).step_by(4).zip(&holes) {
            let (x, right, top) = (left + 1, left + 1 + width, y + height);
            ring.extend([[left, 0], [x, y], [x, top], [right, top], [right, y], [x, y], [left, 0]]);
        }
        ring.extend([[30, 0], [30, 9], [0, 9]]);
        assert_tiled(&ring, slope);
    }
}
