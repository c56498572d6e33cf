//! Tests the exercises by checking the real algorithms' steps again in integers, sharing nothing with the generator.

use convex_lab::{Algorithm, Exercise, Feature, Shape, Side, StepKind, Trace, exercise, query, trace};
use std::collections::HashSet;

type Point = [i64; 2];

const MOST_MOVES: [(Algorithm, u32); 4] =
    [(Algorithm::LinCanny, 13), (Algorithm::Gjk, 5), (Algorithm::GjkIntersection, 4), (Algorithm::Sat, 9)];

fn minus(p: Point, q: Point) -> Point {
    [p[0] - q[0], p[1] - q[1]]
}

fn dot(p: Point, q: Point) -> i64 {
    p[0] * q[0] + p[1] * q[1]
}

fn cross(p: Point, q: Point) -> i64 {
    p[0] * q[1] - p[1] * q[0]
}

/// Multiplies `point` by `scale` and converts it to integers. Panics unless the product is whole to within rounding.
fn to_integers(point: [f64; 2], scale: i64) -> Point {
    point.map(|value| {
        let scaled = value * scale as f64;
        assert!((scaled - scaled.round()).abs() < 1e-7, "{value} × {scale} is not whole");
        scaled.round() as i64
    })
}

/// The vertices of the exercise's two polygons, as integers.
fn polygons(problem: &Exercise) -> [Vec<Point>; 2] {
    [&problem.a, &problem.b].map(|points| points.iter().map(|&point| to_integers(point, 1)).collect())
}

/// Generates many exercises for `algorithm` with each possible number of moves, and calls `check` with the number of
/// moves, the exercise and its trace. Also asserts that each takes that many moves, on small convex polygons.
fn for_each_run(algorithm: Algorithm, mut check: impl FnMut(u32, &Exercise, &Trace)) {
    let most = MOST_MOVES.into_iter().find(|each| each.0 == algorithm).unwrap().1;
    for moves in 0..=most {
        for seed in (0..40).flat_map(|count| [count, u32::MAX - count * 104_729_013]) {
            let problem = exercise(algorithm, seed, moves).unwrap();
            let [a, b] = [&problem.a, &problem.b].map(|points| Shape::polygon(points).unwrap());
            let run = trace(&a, &b, problem.options).unwrap();
            let untraced = query(&a, &b, problem.options).unwrap();
            assert_eq!([run.result.iterations, untraced.iterations], [moves; 2], "{}", problem.link);
            polygons(&problem).iter().for_each(|polygon| assert_small_and_convex(polygon));
            check(moves, &problem, &run);
        }
    }
}

/// Asserts that `polygon` is strictly convex and counter-clockwise, with 4 to 6 vertices and coordinates of at most 20
/// in size.
fn assert_small_and_convex(polygon: &[Point]) {
    let count = polygon.len();
    assert!((4..=6).contains(&count) && polygon.iter().flatten().all(|value| value.abs() <= 20), "{polygon:?}");
    for (index, &from) in polygon.iter().enumerate() {
        let [next, others @ ..] = &(1..count).map(|ahead| polygon[(index + ahead) % count]).collect::<Vec<_>>()[..]
        else {
            unreachable!()
        };
        assert!(others.iter().all(|&other| cross(minus(*next, from), minus(other, from)) > 0), "{polygon:?}");
    }
}

/// A feature's first vertex, and the vectors from there to the vertices before and after.
fn vertex_and_edges(polygon: &[Point], feature: Feature) -> [Point; 3] {
    let (Feature::Vertex(index) | Feature::Edge(index)) = feature else { panic!("{feature} is not in the plane") };
    let at = |ahead| polygon[(index as usize + ahead) % polygon.len()];
    [at(0), minus(at(polygon.len() - 1), at(0)), minus(at(1), at(0))]
}

#[test]
fn a_walk_has_one_right_move_at_every_step() {
    let mut edge_pairs = 0;
    for_each_run(Algorithm::LinCanny, |_, problem, run| {
        let shapes = polygons(problem);
        for step in &run.steps[1..run.steps.len() - 1] {
            let StepKind::Region { side, features, point_a, point_b, next, .. } = step.kind else { panic!("{step:?}") };
            let (own, point) = if side == Side::A { (0, point_b) } else { (1, point_a) };
            let [here, back, forward] = vertex_and_edges(&shapes[own], features[own]);
            // A point on the other shape's edge is a fraction over that edge's squared length.
            let other_edge = vertex_and_edges(&shapes[1 - own], features[1 - own])[2];
            let scale = dot(other_edge, other_edge);
            let offset = minus(to_integers(point, scale), here.map(|value| value * scale));
            let (values, is_in_front) = match features[own] {
                Feature::Vertex(_) => {
                    ([dot(offset, back), dot(offset, forward)], cross(forward, offset) < 0 || cross(back, offset) > 0)
                }
                _ => {
                    let along = dot(offset, forward);
                    ([-along, along - scale * dot(forward, forward)], cross(forward, offset) < 0)
                }
            };
            assert!(is_in_front && !values.contains(&0), "{}", problem.link);
            let violated = values.iter().filter(|&&value| value > 0).count();
            assert_eq!(violated, usize::from(next != features), "{}", problem.link);
            if let [Feature::Edge(_), Feature::Edge(_)] = features {
                assert_ne!(cross(forward, other_edge), 0, "{}", problem.link);
                edge_pairs += 1;
            }
        }
    });
    assert!(edge_pairs > 100, "{edge_pairs}");
}

/// Asserts that no step of a GJK run could have gone two ways: each support point is the only farthest one, and the
/// origin is never on the boundary of a simplex's Voronoi region.
fn assert_search_has_no_tie(problem: &Exercise, run: &Trace) {
    let ([a, b], link) = (polygons(problem), &problem.link);
    let mut simplex: Vec<Point> = Vec::new();
    for step in &run.steps {
        match &step.kind {
            StepKind::Start { simplex: Some(kept), .. } | StepKind::Simplex { simplex: kept, .. } => {
                // The origin is off every edge's line, and off the lines square to it through its ends.
                for (index, &p) in simplex.iter().enumerate() {
                    for &q in &simplex[..index] {
                        assert!(![cross(p, q), dot(p, minus(q, p)), dot(q, minus(q, p))].contains(&0), "{link}");
                    }
                }
                simplex = kept.iter().map(|&point| to_integers(point, 1)).collect();
            }
            StepKind::Support { direction, w, .. } => {
                let (direction, w) = (to_integers(*direction, 1), to_integers(*w, 1));
                let differences = a.iter().flat_map(|&p| b.iter().map(move |&q| minus(p, q)));
                assert_eq!(differences.filter(|&each| dot(minus(each, w), direction) >= 0).count(), 1, "{link}");
                assert!(run.result.distance.is_some() || dot(w, direction) != 0, "{link}");
                simplex.push(w);
            }
            kind => assert!(matches!(kind, StepKind::Answer { .. }), "{link}"),
        }
    }
}

#[test]
fn gjk_meets_no_tie_even_in_its_first_and_last_searches() {
    for_each_run(Algorithm::Gjk, |_, problem, run| {
        assert_search_has_no_tie(problem, run);
        // The first search is part of the start step, which does not give its direction.
        let field = problem.link.split('&').find_map(|field| field.strip_prefix("dir=")).unwrap();
        let axis = <[&str; 2]>::from(field.split_once(',').unwrap()).map(|part| part.parse().unwrap());
        for (polygon, sign) in polygons(problem).iter().zip([1, -1]) {
            let mut heights: Vec<i64> = polygon.iter().map(|&vertex| -sign * dot(vertex, axis)).collect();
            heights.sort_unstable();
            assert!(heights[0] < heights[1], "{}", problem.link);
        }
    });
}

#[test]
fn the_yes_or_no_form_meets_no_tie_and_gives_both_verdicts() {
    let mut verdicts = [[0; 2]; 5];
    for_each_run(Algorithm::GjkIntersection, |moves, problem, run| {
        assert_search_has_no_tie(problem, run);
        verdicts[moves as usize][usize::from(run.result.intersecting)] += 1;
    });
    assert!(verdicts[2..].iter().flatten().all(|&count| count >= 20), "{verdicts:?}");
}

#[test]
fn seeds_that_differ_in_any_bit_have_different_shapes() {
    for (algorithm, _) in MOST_MOVES {
        let seeds: HashSet<u32> = (0..1000).chain((0..32).map(|bit| 1 << bit)).collect();
        let shapes: HashSet<_> = seeds.iter().map(|&seed| polygons(&exercise(algorithm, seed, 2).unwrap())).collect();
        assert_eq!(shapes.len(), seeds.len());
    }
}

#[test]
fn a_seed_keeps_its_problem() {
    for line in include_str!("../golden-exercises.txt").lines() {
        let [algorithm, seed, moves, link] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        // A kind that is not named after an algorithm can be asked for only from JavaScript, whose tests read its lines.
        let Ok(algorithm) = algorithm.parse() else { continue };
        let problem = exercise(algorithm, seed.parse().unwrap(), moves.parse().unwrap());
        assert_eq!(problem.unwrap().link, link);
    }
}

#[test]
fn an_impossible_request_is_refused_with_what_is_possible() {
    for (algorithm, most) in MOST_MOVES {
        assert!(exercise(algorithm, 1, most + 1).unwrap_err().to_string().contains(&format!("from 0 to {most} ")));
    }
    assert!(exercise(Algorithm::Mpr, 1, 1).unwrap_err().to_string().contains("choose one of lin-canny, gjk"));
}
