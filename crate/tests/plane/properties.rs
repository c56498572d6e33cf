//! What holds for every algorithm on every family of pairs.

use crate::cases::random::{Random, direction};
use crate::cases::{ShapeRecipe, corners, features, for_all, for_all_pairs, outlines};
use crate::checks::{Outcome, Problem, SUBJECTS, TOLERANCE};
use glam::DVec2;
use proptest::prelude::any;
use std::cell::RefCell;

/// Checks every algorithm cold, warm, and from every start, or from a sample if there are more than `most_starts`.
pub fn check_from_starts(problem: &Problem, most_starts: usize, random: &mut Random) -> Result<(), String> {
    let [on_a, on_b] = problem.shapes.each_ref().map(features);
    let starts: Vec<_> = if on_a.len() * on_b.len() <= most_starts {
        on_a.iter().flat_map(|&a| on_b.iter().map(move |&b| [a, b])).collect()
    } else {
        (0..most_starts).map(|_| [random.pick(&on_a), random.pick(&on_b)]).collect()
    };
    for subject in SUBJECTS {
        let cold = problem.solve(subject, None);
        problem.check(subject, &cold)?;
        for &start in starts.iter().chain(&cold.features).filter(|_| subject.takes_start) {
            let result = problem.solve(subject, Some(start));
            problem.check(subject, &result).map_err(|fault| format!("from {start:?}, {fault}"))?;
        }
    }
    Ok(())
}

#[test]
fn algorithms_agree_with_brute_force_from_any_start() {
    let outcomes = RefCell::new([0; 3]);
    for_all_pairs(500, |bodies, random| {
        let problem = Problem::new(bodies);
        outcomes.borrow_mut()[Outcome::of(problem.gap) as usize] += 1;
        check_from_starts(&problem, 36, random)
    });
    let [apart, touching, overlapping] = outcomes.into_inner();
    assert!(apart > 3000 && touching > 300 && overlapping > 2000, "{apart}, {touching}, {overlapping}");
}

#[test]
fn the_verdict_within_rounding_of_contact_is_exact() {
    let close_calls = RefCell::new([0; 3]);
    for_all_pairs(500, |bodies, _| {
        let problem = Problem::new(bodies);
        if problem.gap.abs() < 1e-15 * problem.size {
            close_calls.borrow_mut()[Outcome::of(problem.gap) as usize] += 1;
        }
        problem.check_verdict()
    });
    assert!(close_calls.borrow().iter().all(|&count| count > 300), "{close_calls:?}");
}

#[test]
fn algorithms_agree_on_hundreds_of_vertices() {
    for_all(12, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let [a, b] = [2000, 200].map(|count| ShapeRecipe::unposed(outlines::ellipse(&mut random, count)));
        let b = ShapeRecipe { position: random.point(2.5), angle: random.angle(), ..b };
        check_from_starts(&Problem::new(&[a, b]), 8, &mut random)
    });
}

#[test]
fn a_walk_that_starts_at_its_answer_makes_no_move() {
    for_all_pairs(200, |bodies, _| {
        let (problem, walk) = (Problem::new(bodies), &SUBJECTS[0]);
        let cold = problem.solve(walk, None);
        let warm = problem.solve(walk, cold.features);
        let holds = problem.gap < TOLERANCE * problem.size || (warm.iterations, warm.features) == (0, cold.features);
        if holds { Ok(()) } else { Err(format!("{cold:?} became {warm:?}")) }
    });
}

/// Every algorithm must solve the changed pair, whose gap must be the original's times the factor that `change` gives.
/// A change that rounds coordinates may move the gap across zero; one that is `exact` may not.
fn assert_invariant(exact: bool, change: impl Fn([ShapeRecipe; 2], &mut Random) -> ([ShapeRecipe; 2], f64)) {
    for_all_pairs(120, |bodies, random| {
        let (changed, factor) = change(bodies.clone(), random);
        let (before, after) = (Problem::new(bodies), Problem::new(&changed));
        let agrees = (after.gap - before.gap * factor).abs() <= TOLERANCE * after.size.max(before.size * factor);
        if !agrees || (exact && Outcome::of(before.gap) != Outcome::of(after.gap)) {
            return Err(format!("gap {:e} times {factor:e} became {:e} in {changed:?}", before.gap, after.gap));
        }
        check_from_starts(&after, 2, random)
    });
}

#[test]
fn the_order_of_the_shapes_makes_no_difference() {
    assert_invariant(true, |[a, b], _| ([b, a], 1.0));
}

#[test]
fn winding_and_first_vertex_make_no_difference() {
    assert_invariant(true, |bodies, random| {
        let rewind = |body: ShapeRecipe| {
            let mut points = corners(&body.shape());
            let first = random.below(points.len());
            points.rotate_left(first);
            points.reverse();
            ShapeRecipe { points, ..body }
        };
        (bodies.map(rewind), 1.0)
    });
}

#[test]
fn repeated_vertices_make_no_difference() {
    assert_invariant(true, |bodies, random| {
        let repeat = |body: ShapeRecipe| {
            let points = body.points.iter().flat_map(|&point| vec![point; 1 + random.below(3)]).collect();
            ShapeRecipe { points, ..body }
        };
        (bodies.map(repeat), 1.0)
    });
}

#[test]
fn vertices_along_edges_make_no_difference() {
    assert_invariant(false, |bodies, random| {
        let subdivide = |body: ShapeRecipe| {
            let hull = corners(&body.shape());
            let edges = hull.iter().zip(hull.iter().cycle().skip(1));
            let points = edges.flat_map(|(&start, &end)| [start, start.lerp(end, random.between(0.0, 1.0))]).collect();
            ShapeRecipe { points, ..body }
        };
        (bodies.map(subdivide), 1.0)
    });
}

#[test]
fn rigid_motion_makes_no_difference() {
    assert_invariant(false, |bodies, random| {
        let (shift, angle) = (random.point(bodies[0].size()), random.angle());
        let carry = |body: ShapeRecipe| {
            let position = direction(angle).rotate(body.position) + shift;
            let posed = ShapeRecipe { position, angle: body.angle + angle, ..body };
            if random.one_in(2) { posed } else { ShapeRecipe::unposed(posed.to_world(&posed.points)) }
        };
        (bodies.map(carry), 1.0)
    });
}

#[test]
fn mirroring_makes_no_difference() {
    let mirror = |point: DVec2| point * DVec2::new(1.0, -1.0);
    assert_invariant(true, |bodies, _| {
        let reflect = |ShapeRecipe { points, position, angle }| ShapeRecipe {
            points: points.into_iter().map(mirror).collect(),
            position: mirror(position),
            angle: -angle,
        };
        (bodies.map(reflect), 1.0)
    });
}

#[test]
fn the_gap_scales_with_the_shapes() {
    assert_invariant(false, |bodies, random| {
        let anywhere = random.magnitude(-300.0, 29.9);
        let size = bodies[0].size().max(bodies[1].size());
        let factor = (random.pick(&[1e-300, anywhere, anywhere, 0.999e30]) / size).clamp(1e-300, 1e300);
        (bodies.map(|body| body.scaled(factor)), factor)
    });
}

#[test]
fn auto_takes_logarithmically_many_moves_from_any_start_while_apart() {
    for_all(40, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let scale = random.pick(&[1e-290, 1.0, 1.0, 1e25]);
        let outline = |random: &mut Random| {
            let (count, arc) = (random.pick(&[3, 40, 20_000]), random.pick(&[6.2, 3.0, 0.3]));
            let radii = DVec2::new(1.0, random.magnitude(-2.0, 0.0)) * scale;
            // Crowded towards one end of an arc, so that one edge is long and the spacing uneven.
            let points: Vec<_> =
                (0..count).map(|_| direction(arc * random.between(0.0, 1.0).powi(2)) * radii).collect();
            crate::cases::shape(&points)
        };
        let (a, mut b) = (outline(&mut random), outline(&mut random));
        let names = [features(&a), features(&b)];
        for _ in 0..200 {
            b.set_pose(convex_lab::Pose::new((random.point(2.5) * scale).into(), random.angle()).unwrap());
            let start = random.one_in(2).then(|| [random.pick(&names[0]), random.pick(&names[1])]);
            let result = convex_lab::query(&a, &b, convex_lab::Options::default().start(start)).unwrap();
            // 12 moves of walking and aiming, 15 halvings of each shape, and a few moves to finish.
            if !result.intersecting && result.iterations > 12 + 2 * 15 + 6 {
                return Err(format!("{} moves {result:?} from {start:?}", result.iterations));
            }
        }
        Ok(())
    });
}

#[test]
fn auto_aims_well_at_finely_divided_shapes_of_any_size() {
    for_all(30, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let (scale, count) = (random.pick(&[1e-290, 1e-160, 1.0, 1e25]), random.pick(&[1_000, 5_000]));
        let [a, mut b] = [(); 2].map(|()| {
            let radii = DVec2::new(1.0, random.between(0.5, 1.0)) * scale;
            let point = |index| direction(std::f64::consts::TAU * f64::from(index) / f64::from(count)) * radii;
            crate::cases::shape(&(0..count).map(point).collect::<Vec<_>>())
        });
        let mut moves = 0;
        for _ in 0..50 {
            let position = direction(random.angle()) * random.between(2.01, 4.0) * scale;
            b.set_pose(convex_lab::Pose::new(position.into(), random.angle()).unwrap());
            let [aimed, walked] = [convex_lab::Algorithm::Auto, convex_lab::Algorithm::LinCanny]
                .map(|algorithm| convex_lab::query(&a, &b, convex_lab::Options::new(algorithm)).unwrap());
            if (aimed.distance.unwrap() - walked.distance.unwrap()).abs() > TOLERANCE * scale {
                return Err(format!("{aimed:?} is not {walked:?}"));
            }
            moves += aimed.iterations;
        }
        // Bisection alone averages 10 to 14.
        if moves > 6 * 50 { Err(format!("{moves} moves at scale {scale}")) } else { Ok(()) }
    });
}
