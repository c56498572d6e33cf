//! Sweep and prune, against a check of all pairs.

use crate::cases::random::Random;
use crate::cases::{outlines, shape};
use convex_lab::{Options, Pose, Shape, SweepAndPrune, query};
use glam::DVec2;

fn assert_same_as_all_pairs(crowd: &mut SweepAndPrune, shapes: &[Shape], margin: f64) -> usize {
    let mut found = crowd.update(shapes).unwrap().to_vec();
    found.sort_by_key(|pair| pair.indices);
    let mut found = found.into_iter();
    let mut count = 0;
    for (i, a) in (0..).zip(shapes) {
        for (j, b) in (0..).zip(shapes).skip(i as usize + 1) {
            let expected = query(a, b, Options::default()).unwrap();
            if expected.distance.unwrap() <= margin {
                let pair = found.next().expect("a near pair was missed");
                assert_eq!(pair.indices, [i, j]);
                assert!((pair.distance - expected.distance.unwrap()).abs() < 1e-10);
                assert_eq!(
                    (pair.distance == 0.0, pair.points.is_none()),
                    (expected.intersecting, expected.intersecting)
                );
                assert!(
                    pair.points.is_none_or(|[p, q]| (DVec2::from(p).distance(q.into()) - pair.distance).abs() < 1e-10)
                );
                count += 1;
            }
        }
    }
    assert_eq!(found.next(), None);
    count
}

#[test]
fn the_near_pairs_are_right_on_every_frame_through_jumps_and_changes() {
    for (count, margin) in [(2, 30.0), (40, 0.5), (150, 0.0), (150, 1.5)] {
        let mut random = Random(count as u64);
        let any_shape = |random: &mut Random| match random.below(40) {
            0 => Shape::hull(&[[-20.0, 0.0], [20.0, 0.0]]).unwrap(),
            1 => Shape::ellipse([1.0, 0.4]).unwrap(),
            2 => Shape::circle(0.5).unwrap(),
            other => shape(&outlines::ellipse(random, 1 + other)),
        };
        let mut shapes: Vec<_> = (0..count).map(|_| any_shape(&mut random)).collect();
        let mut places = vec![DVec2::ZERO; count];
        let (mut crowd, mut near) = (SweepAndPrune::new(margin).unwrap(), 0);
        for frame in 0..60 {
            // Every so often everything jumps, to an area that is long the other way.
            if frame % 20 == 0 {
                let stretch = if frame == 20 { DVec2::new(0.5, 2.0) } else { DVec2::new(2.0, 0.5) };
                places.iter_mut().for_each(|place| *place = random.point(12.0) * stretch);
            }
            match frame {
                30 => crowd.reset_cold(),
                45 => shapes.reverse(),
                50 => shapes.truncate(count / 2 + 1),
                _ => {}
            }
            for (shape, place) in shapes.iter_mut().zip(&mut places) {
                *place += random.point(0.1);
                shape.set_pose(Pose::new((*place).into(), place.x + place.y).unwrap());
            }
            near += assert_same_as_all_pairs(&mut crowd, &shapes, margin);
        }
        assert!(near > 10 * count, "{near} near pairs among {count}");
    }
}

#[test]
fn a_grid_of_boxes_exactly_the_margin_apart_is_all_found() {
    let tile = |index: u32| {
        let corner = DVec2::new(f64::from(index % 12), f64::from(index / 12)) * 1.25;
        shape(&[DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|offset| corner + offset))
    };
    let mut crowd = SweepAndPrune::new(0.25).unwrap();
    assert_eq!(assert_same_as_all_pairs(&mut crowd, &(0..144).map(tile).collect::<Vec<_>>(), 0.25), 2 * 11 * 12);
    assert!(crowd.update(&[]).unwrap().is_empty());
    assert!(SweepAndPrune::new(f64::NAN).is_err());
}

#[test]
fn degenerate_pairs_get_the_exact_verdict_cold_and_warm() {
    crate::cases::for_all_pairs(200, |bodies, _| {
        let shapes = bodies.each_ref().map(crate::cases::ShapeRecipe::shape);
        let (expected, mut crowd) =
            (query(&shapes[0], &shapes[1], Options::default()).unwrap(), SweepAndPrune::new(0.0).unwrap());
        let agrees = (0..2).all(|_| crowd.update(&shapes).unwrap().len() == usize::from(expected.intersecting));
        if agrees { Ok(()) } else { Err(format!("{expected:?}")) }
    });
}

/// With strips of one height, this takes billions of tests.
#[test]
fn an_l_of_bodies_with_two_far_away_is_swept() {
    let arms = (1..60_000).flat_map(|place| [[f64::from(place), 0.0], [0.0, f64::from(place)]]);
    let points = arms.chain([[1e12, 0.0], [0.0, 1e12], [0.0, 777.25]]);
    let shapes: Vec<_> = points.map(|point| convex_lab::Shape::hull(&[point]).unwrap()).collect();
    let mut crowd = convex_lab::SweepAndPrune::new(0.5).unwrap();
    for _frame in 0..2 {
        let pairs: Vec<_> = crowd.update(&shapes).unwrap().iter().map(|pair| (pair.indices, pair.distance)).collect();
        assert_eq!(pairs, [([1553, 120_000], 0.25)]);
    }
}

/// A disc that grows a little whenever it is asked for a support point, so that no query on it can converge.
struct GrowingDisc(std::sync::atomic::AtomicU32);

impl convex_lab::Support for GrowingDisc {
    fn support(&self, direction: [f64; 2]) -> [f64; 2] {
        let calls = self.0.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        direction.map(|part| part * (1.0 + 1e-6 * f64::from(calls)))
    }
}

#[test]
fn a_pair_whose_query_reaches_its_limit_says_so() {
    let shapes = [Shape::custom(GrowingDisc(0.into())).unwrap(), Shape::hull(&[[1.2, 1.2]]).unwrap()];
    // The gap is about 0.7, and an estimate cannot prove that it exceeds the second margin.
    for margin in [1.0, 0.5] {
        let stops: Vec<_> =
            SweepAndPrune::new(margin).unwrap().update(&shapes).unwrap().iter().map(|pair| pair.stop).collect();
        assert_eq!(stops, [convex_lab::Stop::IterationLimit]);
    }
}
