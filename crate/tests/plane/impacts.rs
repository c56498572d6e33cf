//! Time of impact, against exact times and against dense sampling.

use crate::cases::random::{Random, direction};
use crate::cases::{for_all, outlines, shape};
use convex_lab::{Algorithm, Impact, ImpactOptions, Options, Pose, Shape, Stop, Velocity, query, time_of_impact};
use glam::DVec2;
use proptest::prelude::any;
use std::cell::Cell;

const STILL: Velocity = Velocity { linear: [0.0; 2], spin: 0.0 };

fn moving(x: f64, y: f64, spin: f64) -> Velocity {
    Velocity { linear: [x, y], spin }
}

fn posed(shape: &Shape, position: DVec2, angle: f64) -> Shape {
    let mut shape = shape.clone();
    shape.set_pose(Pose::new(position.into(), angle).unwrap());
    shape
}

fn rectangle(width: f64, height: f64) -> Shape {
    Shape::polygon(&[[-width, -height], [width, -height], [width, height], [-width, height]]).unwrap()
}

/// B touches A when its travel enters A − B, so this clips that ray against the outline's half-planes.
fn exact_time(a: &[DVec2], b: &[DVec2], velocity: DVec2) -> Option<f64> {
    let differences: Vec<_> = a.iter().flat_map(|&p| b.iter().map(move |&q| p - q)).collect();
    let mut outline: Vec<DVec2> = shape(&differences).vertices().into_iter().map(DVec2::from).collect();
    if (outline[1] - outline[0]).perp_dot(outline[2] - outline[0]) < 0.0 {
        outline.reverse();
    }
    let (mut enter, mut leave) = (0.0, f64::INFINITY);
    for (index, &start) in outline.iter().enumerate() {
        let outward = -(outline[(index + 1) % outline.len()] - start).perp();
        let time = outward.dot(start) / outward.dot(velocity);
        if outward.dot(velocity) < 0.0 { enter = time.max(enter) } else { leave = time.min(leave) }
    }
    (enter <= leave).then_some(enter)
}

#[test]
fn without_spin_the_time_is_exact() {
    let hits = Cell::new(0);
    for_all(3000, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let (scale, offset) = (random.magnitude(-20.0, 20.0), random.point(6.0));
        let a: Vec<_> = outlines::ellipse(&mut random, 7).into_iter().map(|point| point * scale).collect();
        let b: Vec<_> = outlines::ellipse(&mut random, 5).into_iter().map(|point| (point + offset) * scale).collect();
        let (closing, shared) = ((random.point(2.0) - offset) * scale, random.point(3.0) * scale);
        let [of_a, of_b] = [shared, shared + closing].map(|velocity| moving(velocity.x, velocity.y, 0.0));
        let impact = time_of_impact(&shape(&a), of_a, &shape(&b), of_b, f64::INFINITY).unwrap();
        match (impact.time, exact_time(&a, &b, closing), impact.stop) {
            (None, None, Stop::Converged) => {}
            (Some(found), Some(exact), _) if (found - exact).abs() <= 1e-9 * exact => hits.set(hits.get() + 1),
            (_, exact, _) => return Err(format!("{impact:?} against {exact:?}")),
        }
        Ok(())
    });
    assert!((500..2500).contains(&hits.get()), "{hits:?}");
}

#[test]
fn with_spin_no_sample_before_the_impact_is_in_contact() {
    let hits = Cell::new(0);
    for_all(400, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let shapes = [0, 1].map(|_| match random.below(4) {
            0 => rectangle(1.5, 0.01),
            1 => Shape::ellipse([1.0, 0.2]).unwrap(),
            _ => shape(&outlines::ellipse(&mut random, 5)).rounded(random.pick(&[0.0, 0.1])).unwrap(),
        });
        let starts = [random.point(0.5), direction(random.angle()) * 3.5];
        let velocities = [random.point(1.0), random.point(2.5) - starts[1] * random.between(0.0, 1.5)];
        let spins = [0, 1].map(|_| random.pick(&[0.0, 1.0, 30.0]) * random.between(-1.0, 1.0));
        let at = |side: usize, time: f64| {
            posed(&shapes[side], starts[side] + velocities[side] * time, 1.0 + spins[side] * time)
        };
        let measure = |time| query(&at(0, time), &at(1, time), Options::new(Algorithm::Gjk)).unwrap();

        let [of_a, of_b] = [0, 1].map(|side| moving(velocities[side].x, velocities[side].y, spins[side]));
        let impact = time_of_impact(&at(0, 0.0), of_a, &at(1, 0.0), of_b, 1.0).unwrap();
        let end = impact.time.unwrap_or(1.0);
        let early = (0..500).map(|sample| end * f64::from(sample) / 500.0).find(|&time| measure(time).intersecting);
        let last = measure(end);
        let touches = impact.point.is_none_or(|point| {
            last.distance.unwrap() + last.depth.unwrap() < 1e-9
                && DVec2::from(point).distance(last.point_a.unwrap().into()) < 1e-5
        });
        hits.set(hits.get() + u32::from(impact.time.is_some()));
        if early.is_none() && touches && impact.stop == Stop::Converged {
            Ok(())
        } else {
            Err(format!("{impact:?}, {early:?}, {last:?}"))
        }
    });
    assert!((100..300).contains(&hits.get()), "{hits:?}");
}

#[test]
fn small_polygons_stop_at_the_margin_with_the_point_and_normal_of_a_query() {
    let hits = Cell::new(0);
    for_all(1500, any::<u64>(), |seed| {
        let mut random = Random(seed);
        let shapes = [0, 1].map(|_| {
            let points: Vec<_> = (0..=random.below(6)).map(|_| random.point(1.0)).collect();
            shape(&points).rounded(random.pick(&[0.0, 0.2])).unwrap()
        });
        let starts = [random.point(0.3), direction(random.angle()) * 4.0];
        let velocities = [random.point(1.0), random.point(1.0) - starts[1]];
        let spins = [0, 1].map(|_| random.pick(&[0.0, 1.0, 8.0]) * random.between(-1.0, 1.0));
        let margin = random.pick(&[0.005, 0.1]);
        let at = |side: usize, time| posed(&shapes[side], starts[side] + velocities[side] * time, spins[side] * time);
        let measure = |time| query(&at(0, time), &at(1, time), Options::default()).unwrap();

        let [of_a, of_b] = [0, 1].map(|side| moving(velocities[side].x, velocities[side].y, spins[side]));
        let options = ImpactOptions::until(1.0).margin(margin);
        let impact = time_of_impact(&at(0, 0.0), of_a, &at(1, 0.0), of_b, options).unwrap();
        let end = impact.time.unwrap_or(1.0);
        let is_late = (0..50).any(|sample| measure(end * f64::from(sample) / 50.0).distance.unwrap() < margin);
        let last = measure(end);
        let agrees = impact.time.is_none()
            || (last.distance.unwrap() - margin).abs() < 1e-12
                && [(impact.point, last.point_a), (impact.normal, last.normal)]
                    .iter()
                    .all(|(found, exact)| DVec2::from(found.unwrap()).distance(exact.unwrap().into()) < 1e-9);
        hits.set(hits.get() + u32::from(impact.time.is_some()));
        if agrees && !is_late && impact.stop == Stop::Converged { Ok(()) } else { Err(format!("{impact:?}, {last:?}")) }
    });
    assert!((300..1400).contains(&hits.get()), "{hits:?}");
}

#[test]
fn contact_at_the_start_or_at_the_very_end_is_a_hit() {
    let square = rectangle(1.0, 1.0);
    for (x, velocity, time) in [(2.0, 5.0, 0.0), (0.5, 0.0, 0.0), (2.3, -0.3, 1.0)] {
        let impact =
            time_of_impact(&square, STILL, &posed(&square, DVec2::new(x, 0.5), 0.0), moving(velocity, 0.0, 0.0), 1.0);
        assert!((impact.unwrap().time.unwrap() - time).abs() < 1e-14);
    }
}

#[test]
fn sliding_and_grazing_misses_end_promptly() {
    let assert_prompt_miss = |impact: Impact| {
        assert!(impact.time.is_none() && impact.stop == Stop::Converged && impact.iterations < 200, "{impact:?}")
    };
    let (floor, square, disc) = (rectangle(50.0, 1.0), rectangle(1.0, 1.0), Shape::circle(1.0).unwrap());
    for (angle, gap) in [(0.0, 1e-12), (0.7, 1e-9), (2.1, 1e-3)] {
        let (along, up) = (direction(angle), direction(angle).perp());
        let (floor, slide) = (posed(&floor, DVec2::ZERO, angle), moving(9.0 * along.x, 9.0 * along.y, 0.0));
        let miss = |a: &Shape, of_a, b: Shape, of_b, max_time| {
            assert_prompt_miss(time_of_impact(a, of_a, &b, of_b, max_time).unwrap())
        };
        miss(&floor, STILL, posed(&square, up * (2.0 + gap), angle), slide, f64::INFINITY);
        miss(&disc, STILL, posed(&disc, up * (2.0 + gap) - 4.0 * along, 0.0), slide, f64::INFINITY);
        // A corner sweeps past the floor, and a spinning square's corner past a disc.
        let clearance = up * (1.0 + std::f64::consts::SQRT_2 + gap);
        miss(&floor, STILL, posed(&square, clearance, angle), Velocity { spin: 3.0, ..slide }, 1.0);
        miss(&square, moving(0.0, 0.0, 3.0), posed(&disc, clearance, 0.0), STILL, 1.0);
    }
}

#[test]
fn a_search_that_cannot_finish_says_so() {
    // Two paddles in step never meet, though their circles overlap for all time.
    let (paddle, spin) = (rectangle(1.0, 0.01), moving(0.0, 0.0, 1.0));
    let other = posed(&paddle, DVec2::new(1.5, 0.0), std::f64::consts::FRAC_PI_2);
    let impact = time_of_impact(&paddle, spin, &other, spin, 1e9).unwrap();
    assert_eq!((impact.time, impact.stop), (None, Stop::IterationLimit));
    assert!(time_of_impact(&paddle, moving(f64::NAN, 0.0, 0.0), &other, spin, 1.0).is_err());
    assert!(time_of_impact(&paddle, spin, &other, spin, -1.0).is_err());
}
