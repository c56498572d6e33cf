//! What only the trace can show: that every move makes progress, and that recording changes nothing.

#[path = "../../../../tests/plane/cases/mod.rs"]
mod cases;

use super::Pair;
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::{Event, Log, query_without_shortcuts};
use crate::{Algorithm, Feature, Options, Pose, Proximity, Shape, query};
use cases::{ORDINARY, ShapeRecipe, features, for_all, for_all_pairs, random::Random};
use proptest::prelude::any;
use std::cell::Cell;
use std::collections::HashSet;

/// One run of Lin-Canny, with its events.
struct RecordedWalk {
    shapes: [Shape; 2],
    start: [Feature; 2],
    events: Vec<Event>,
    result: Proximity,
}

struct Move {
    from: [Feature; 2],
    to: [Feature; 2],
    /// The move is from an edge to one of its ends, which keeps the distance.
    narrows: bool,
    jumps: bool,
}

impl RecordedWalk {
    /// Runs Lin-Canny on the bodies from a random feature of each.
    fn from_any_start(bodies: &[ShapeRecipe; 2], random: &mut Random) -> Self {
        let shapes = bodies.each_ref().map(ShapeRecipe::shape);
        let start = shapes.each_ref().map(|shape| random.pick(&features(shape)));
        let (options, mut log) = (Options::new(Algorithm::LinCanny).start(Some(start)), Log::default());
        let result = query_without_shortcuts(&shapes[0], &shapes[1], options, Some(&mut log)).unwrap();
        Self { shapes, start, events: log.events, result }
    }

    /// The moves that the events record, in order.
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.events.iter().filter_map(|event| {
            let &Event::Region(RegionTest { side, features, verdict: Verdict::Move(boundary, next), .. }) = event
            else {
                return None;
            };
            let (mut to, jumps) = (features, boundary == Boundary::Behind);
            to[side as usize] = next;
            Some(Move { from: features, to, narrows: matches!(next, Feature::Vertex(_)), jumps })
        })
    }

    /// The distance between two features, by brute force on shapes that consist of nothing else.
    fn distance(&self, features: [Feature; 2]) -> f64 {
        let [a, b] = [0, 1].map(|side| {
            let corner = self.shapes[side].polygon.corner(features[side].index());
            let end = if matches!(features[side], Feature::Edge(_)) { corner.next } else { corner.point };
            let mut alone = cases::shape(&[corner.point, end]);
            alone.set_pose(self.shapes[side].pose);
            alone
        });
        query(&a, &b, Options::new(Algorithm::BruteForce)).unwrap().distance.unwrap()
    }
}

#[test]
fn no_move_raises_the_distance_or_returns_to_a_pair() {
    for_all_pairs(400, |bodies, random| {
        let walk = RecordedWalk::from_any_start(bodies, random);
        let [a, b] = &walk.shapes;
        let mut current = [a.polygon.renumber(walk.start[0]), b.polygon.renumber(walk.start[1])];
        let mut visited = HashSet::from([current]);
        for Move { from, to, .. } in walk.moves() {
            let rise = walk.distance(to) - walk.distance(from);
            if from != current || !visited.insert(to) || rise > Pair::new(a, b).contact_margin() {
                return Err(format!("from {:?}, the move {from:?} to {to:?} adds {rise:e}", walk.start));
            }
            current = to;
        }
        let (traced, counted) = (walk.moves().count(), walk.result.iterations as usize);
        if traced == counted { Ok(()) } else { Err(format!("{traced} moves were counted as {counted}")) }
    });
}

#[test]
fn in_general_position_a_move_lowers_the_distance_unless_it_narrows_an_edge_to_its_end() {
    let (jumps, narrowings) = (Cell::new(0), Cell::new(0));
    for_all(4000, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let walk = RecordedWalk::from_any_start(&ORDINARY.pair(&mut random), &mut random);
        let rounding = Pair::new(&walk.shapes[0], &walk.shapes[1]).rounding;
        // Far from the origin, rounding swamps a move's gain.
        if rounding > 1e-13 * walk.distance([Feature::Vertex(0); 2]) {
            return Ok(());
        }
        for step in walk.moves() {
            let gain = walk.distance(step.from) - walk.distance(step.to);
            if if step.narrows { gain.abs() > rounding } else { gain <= 0.0 } {
                return Err(format!("the move {:?} to {:?} gains {gain:e}", step.from, step.to));
            }
            jumps.set(jumps.get() + u32::from(step.jumps));
            narrowings.set(narrowings.get() + u32::from(step.narrows));
        }
        Ok(())
    });
    assert!(jumps.get() > 200 && narrowings.get() > 1000, "{jumps:?} jumps, {narrowings:?} narrowings");
}

#[test]
fn recording_changes_no_bit_of_the_result() {
    for_all_pairs(200, |bodies, random| {
        let RecordedWalk { shapes: [a, b], start, .. } = RecordedWalk::from_any_start(bodies, random);
        for algorithm in Algorithm::ALL {
            let options = Options::new(algorithm).start(Some(start));
            // Debug prints different text for different bits, even 0 and -0.
            let traced = format!("{:?}", query_without_shortcuts(&a, &b, options, Some(&mut Log::default())));
            let untraced = match algorithm {
                // Auto's shortcuts record nothing, and are held to the oracle elsewhere.
                Algorithm::Auto => format!("{:?}", query_without_shortcuts(&a, &b, options, None)),
                _ => format!("{:?}", query(&a, &b, options)),
            };
            if traced != untraced {
                return Err(format!("{traced} is not {untraced}"));
            }
        }
        Ok(())
    });
}
