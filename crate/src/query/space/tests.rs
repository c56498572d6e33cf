//! What only the trace can show: that recording changes nothing, and that the walk seldom stalls.

#[path = "../../../tests/space/cases/mod.rs"]
pub mod cases;
#[allow(dead_code, clippy::duplicate_mod, reason = "the plane's tests load it too, and use more of it")]
#[path = "../../../tests/plane/cases/random.rs"]
pub mod random;

use super::query;
use crate::query::{Event, Log, query_without_shortcuts};
use crate::space::{Pose, Shape};
use crate::{Algorithm, Feature, Options};
use cases::solids::{grid_point, moved, platonic};
use cases::{DEGENERATE, Family, ORDINARY, ShapeRecipe, features, for_all_pairs};
use random::Random;

/// A random feature of each shape.
fn any_start(shapes: &[Shape; 2], random: &mut Random) -> Option<[Feature; 2]> {
    Some(shapes.each_ref().map(|shape| random.pick(&features(shape))))
}

/// How many of `count` walks stall, each on a random pair from a random start.
fn stalls(count: u64, pair: impl Fn(&mut Random) -> [ShapeRecipe; 2]) -> usize {
    let is_stalled = |&seed: &u64| {
        let (mut random, mut log) = (Random(seed), Log::default());
        let shapes = pair(&mut random).each_ref().map(ShapeRecipe::shape);
        let options = Options::new(Algorithm::LinCanny).start(any_start(&shapes, &mut random));
        query_without_shortcuts(&shapes[0], &shapes[1], options, Some(&mut log)).unwrap();
        log.events.iter().any(|event| matches!(event, Event::Stalled { .. }))
    };
    (0..count).filter(is_stalled).count()
}

#[test]
fn recording_changes_no_bit_of_the_result() {
    for_all_pairs(20, |bodies, random| {
        let shapes = bodies.each_ref().map(ShapeRecipe::shape);
        for algorithm in Algorithm::ALL {
            let options = Options::new(algorithm).start(any_start(&shapes, random).filter(|_| random.one_in(2)));
            let traced = query_without_shortcuts(&shapes[0], &shapes[1], options, Some(&mut Log::default()));
            let silent = match algorithm {
                // Auto's shortcuts record nothing, and are held to the oracle elsewhere.
                Algorithm::Auto => query_without_shortcuts(&shapes[0], &shapes[1], options, None),
                _ => query(&shapes[0], &shapes[1], options),
            };
            if format!("{traced:?}") != format!("{silent:?}") {
                return Err(format!("{traced:?} differs from {silent:?}"));
            }
        }
        Ok(())
    });
}

#[test]
fn the_walk_never_stalls_on_hulls_boxes_and_platonic_solids() {
    let aligned_solids = Family {
        name: "aligned Platonic solids",
        build: |random| [platonic(random.below(5)), moved(platonic(random.below(5)), grid_point(random, 4))],
    };
    for family in DEGENERATE.iter().filter(|family| family.name.ends_with("boxes")).chain([&aligned_solids, &ORDINARY])
    {
        assert_eq!(stalls(800, |random| family.pair(random)), 0, "{}", family.name);
    }
}

#[test]
fn the_walk_seldom_stalls_on_degenerate_pairs() {
    // About one in 2,000 does.
    let stalled: usize = DEGENERATE.iter().map(|family| stalls(300, |random| family.pair(random))).sum();
    assert!(stalled <= 8, "{stalled} stalled");
}
