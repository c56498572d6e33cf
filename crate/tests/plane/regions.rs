//! Polygons with holes: which rings make one, and what it then covers.

use crate::cases::random::{Random, direction};
use convex_lab::{Compound, ErrorKind, Options, Region, Shape};
use glam::DVec2;

/// A ring written as in SVG: `"0,0 4,0 2,3"`.
fn ring(text: &str) -> Vec<[f64; 2]> {
    let point = |pair: &str| pair.split_once(',').map(|(x, y)| [x.parse().unwrap(), y.parse().unwrap()]).unwrap();
    text.split(' ').map(point).collect()
}

/// The square from 0 to 8, with these holes.
fn square_with(holes: &[&str]) -> Region {
    Region { outline: ring("0,0 4,0 8,0 8,8 0,8"), holes: holes.iter().map(|hole| ring(hole)).collect() }
}

fn edges(ring: &[[f64; 2]]) -> impl Iterator<Item = [DVec2; 2]> {
    (0..ring.len()).map(|index| [ring[index].into(), ring[(index + 1) % ring.len()].into()])
}

fn area(ring: &[[f64; 2]]) -> f64 {
    edges(ring).map(|[from, to]| from.perp_dot(to)).sum::<f64>().abs() / 2.0
}

fn encloses(ring: &[[f64; 2]], point: DVec2) -> bool {
    let is_crossed = |[from, to]: &[DVec2; 2]| {
        (from.y > point.y) != (to.y > point.y) && from.lerp(*to, (point.y - from.y) / (to.y - from.y)).x > point.x
    };
    edges(ring).filter(is_crossed).count() % 2 == 1
}

/// The distance from `point` to the region, by trying every edge.
fn all_edges_distance(region: &Region, point: DVec2) -> f64 {
    if encloses(&region.outline, point) && !region.holes.iter().any(|hole| encloses(hole, point)) {
        return 0.0;
    }
    let distance = |[from, to]: [DVec2; 2]| {
        let fraction = (point - from).dot(to - from) / from.distance_squared(to);
        point.distance(from.lerp(to, fraction.max(0.0).min(1.0)))
    };
    region.holes.iter().chain([&region.outline]).flat_map(|ring| edges(ring)).map(distance).fold(f64::MAX, f64::min)
}

/// The parts must have the region's area, and give the distances of its edges.
fn assert_covers_exactly(compound: &Compound, region: &Region, random: &mut Random) {
    let expected_area = area(&region.outline) - region.holes.iter().map(|hole| area(hole)).sum::<f64>();
    assert_eq!(compound.parts().map(|part| area(&part.vertices())).sum::<f64>(), expected_area, "{region:?}");
    for _ in 0..20 {
        let point = random.point(5.0) + 4.0;
        let found = compound.query(&Shape::hull(&[point.into()]).unwrap().into(), Options::default(), None).unwrap();
        assert!((found.result.distance.unwrap() - all_edges_distance(region, point)).abs() < 1e-12, "{region:?}");
    }
}

#[test]
fn a_hole_may_touch_the_outline_or_another_hole_at_points() {
    for holes in [
        &["2,2 6,2 4,6"][..],
        &["0,0 4,2 2,4"],
        &["4,0 6,2 2,2"],
        &["3,0 6,2 2,2 3,0"],
        &["4,0 8,4 4,8 0,4"],
        &["1,1 4,4 1,7", "4,4 7,1 7,7", "4,4 3,1 5,1"],
        &["1,1 4,1 4,7 1,7", "4,4 7,1 7,7"],
    ] {
        for is_reversed in [false, true] {
            let mut region = square_with(holes);
            region.holes.iter_mut().filter(|_| is_reversed).for_each(|hole| hole.reverse());
            let compound = Compound::from_regions(std::slice::from_ref(&region)).unwrap();
            assert_covers_exactly(&compound, &region, &mut Random(1));
        }
    }
}

#[test]
fn a_hole_that_does_not_fit_is_refused_by_name() {
    for (holes, cause) in [
        (&["2,2 9,2 4,6"][..], "hole 0 crosses or runs along the outline"),
        (&["1,0 3,0 2,2"], "hole 0 crosses or runs along the outline"),
        (&["1,1 5,1 1,5", "2,2 7,2 2,7"], "hole 1 crosses or runs along hole 0"),
        (&["1,1 5,5 5,1 1,5"], "hole 0 crosses or touches itself"),
        (&["9,9 12,9 9,12"], "hole 0 is not wholly inside the outline"),
        (&["-1,-1 20,-1 -1,20"], "hole 0 is not wholly inside the outline"),
        (&["3,0 4,-1 5,0 4,1"], "hole 0 is not wholly inside the outline"),
        (&["1,1 7,1 1,7", "2,2 3,2 2,3"], "hole 1 is not wholly inside the outline and outside the other holes"),
    ] {
        let error = Compound::from_regions(&[square_with(holes)]).unwrap_err();
        assert!(error.kind() == ErrorKind::SelfIntersecting && error.to_string().contains(cause), "{holes:?}: {error}");
    }
    let flat = Compound::from_regions(&[square_with(&["1,1 2,2 3,3"])]).unwrap_err();
    assert!(flat.to_string().starts_with("hole 0 has no area"), "{flat}");
}

#[test]
fn any_rings_on_a_grid_are_either_split_exactly_or_refused_as_a_bad_shape() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..4000 {
        let random = &mut Random(seed);
        let mut region = square_with(&[]);
        for _ in 0..1 + random.below(3) {
            let corner = random.grid_point(7);
            region.holes.push((0..3 + random.below(2)).map(|_| (corner + random.grid_point(4)).into()).collect());
        }
        match Compound::from_regions(std::slice::from_ref(&region)) {
            Ok(compound) => {
                assert_covers_exactly(&compound, &region, random);
                accepted += 1;
            }
            Err(error) => {
                assert_ne!(error.kind(), ErrorKind::Limit, "{region:?}: {error}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 300 && refused > 300, "{accepted} accepted and {refused} refused");
}

#[test]
fn the_point_that_closes_a_ring_does_not_count_against_the_limit() {
    let circle = |count: u32| -> Vec<[f64; 2]> {
        let angle = |index| std::f64::consts::TAU * f64::from(index % count) / f64::from(count);
        (0..=count).map(|index| direction(angle(index)).into()).collect()
    };
    assert!(Compound::outline(&circle(10_000)).is_ok());
    assert_eq!(Compound::outline(&circle(10_001)).unwrap_err().kind(), ErrorKind::Limit);
}
