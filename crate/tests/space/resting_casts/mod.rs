//! Times of impact of bodies that almost rest on each other, in the plane and in space.

mod bodies;

use crate::random::Random;
use bodies::{Body, Core, Dimension};
use convex_lab::{ImpactOptions, Stop};
use glam::{DQuat, DVec3};
use std::f64::consts::FRAC_PI_2;

/// With `skip_parting`, a gap may dip by 1e-10 of the size of the coordinates, which add up to less than 50 here.
const DIP: f64 = 5e-9;
const ROUNDING: f64 = 1e-11;

/// A body at the origin. Most of them are round about z, or nearly so, and can roll along x.
fn random_body(random: &mut Random, dimension: Dimension) -> Body {
    let is_solid = dimension == Dimension::Space;
    let kind = random.below(if is_solid { 9 } else { 7 });
    let mut core = match kind {
        0 => Core::Ellipsoid(DVec3::new(1.0, random.pick(&[0.5, 0.1, 0.999_999]), 0.7)),
        1 => Core::Ellipsoid(DVec3::new(0.8, 0.8, 0.4)),
        2 => Core::Hull(vec![DVec3::ZERO]),
        3 => Core::Hull([-0.6, 0.6].map(|end| end * if is_solid { DVec3::Z } else { DVec3::X }).into()),
        4 => Core::block(dimension.flatten(DVec3::splat(-0.5)), dimension.flatten(DVec3::splat(0.5))),
        5 => Core::Hull((0..12).map(|_| dimension.vector(random, 0.7)).collect()),
        // A top, whose tip is its pivot.
        6 => Core::Hull((0..6).map(|at| f64::from(at.min(1)) * (DVec3::Y + dimension.vector(random, 0.3))).collect()),
        _ => Core::Cylinder(0.6, random.pick(&[0.05, 0.8])),
    };
    let radius = if matches!(kind, 2 | 3) { 0.4 } else { random.pick(&[0.0, 0.0, 0.2]) };
    if random.one_in(5) {
        core = Core::Custom(core.into());
    }
    let rotation = match random.below(4) {
        0 => dimension.rotation(random),
        1 | 2 if kind >= 7 => DQuat::from_rotation_x(FRAC_PI_2),
        _ => DQuat::IDENTITY,
    };
    Body { parts: vec![core], radius, rotation, ..Body::default() }
}

/// Sets a body sliding, rolling, spinning on the spot or tumbling, with little or no speed along y.
fn set_moving(body: &mut Body, random: &mut Random, dimension: Dimension) {
    let rate = random.between(-3.0, 3.0);
    body.linear = dimension.vector(random, 1.5).with_y(0.0) * random.pick(&[0.0, 1.0, 1.0]);
    body.linear.y = random.pick(&[0.0, 0.0, 0.0, 1.0, -1.0]) * random.magnitude(-7.0, -1.0);
    body.spin = match random.below(6) {
        0 => DVec3::ZERO,
        1 if dimension == Dimension::Space => rate * DVec3::Y,
        2 => dimension.spin(random, 2.0),
        3 => rate * DVec3::Z + dimension.spin(random, 1e-5),
        _ => rate * DVec3::Z,
    };
}

/// Two flat triangles at y = 0, whose seam passes through the origin.
fn two_triangles() -> Vec<Core> {
    let triangle =
        |x: f64| Core::Hull(vec![DVec3::new(-6.0, 0.0, -6.0), DVec3::new(6.0, 0.0, 6.0), DVec3::new(x, 0.0, -x)]);
    vec![triangle(-6.0), triangle(6.0)]
}

/// A floor whose top is at y = 0: one block, two tiles, or in space two flat triangles.
fn random_floor(random: &mut Random, dimension: Dimension) -> Body {
    let tile = |left, right| Core::block(DVec3::new(left, -1.0, -6.0), DVec3::new(right, 0.0, 6.0));
    let parts = match random.below(4) {
        0 => vec![tile(-6.0, 0.5), tile(0.5, 6.0)],
        1 if dimension == Dimension::Space => two_triangles(),
        _ => vec![tile(-6.0, 6.0)],
    };
    Body { parts, ..Body::default() }
}

/// What is asked of a cast, and the gap that it starts with.
#[derive(Clone, Copy, Debug)]
struct Start {
    gap: f64,
    margin: f64,
    skips_parting: bool,
}

impl Start {
    fn random(random: &mut Random) -> Self {
        let (margin, skips_parting) = (random.pick(&[0.0, 0.01]), random.one_in(2));
        let is_within = skips_parting && !random.one_in(3);
        let gap = if is_within { margin * random.pick(&[0.5, 1.0]) } else { margin + random.magnitude(-9.0, -2.0) };
        Self { gap, margin, skips_parting }
    }

    /// Casts the bodies, and checks the time against `gap_at`. Gives whether they hit.
    fn check(
        self,
        dimension: Dimension,
        bodies: [&Body; 2],
        samples: u32,
        gap_at: impl Fn(f64) -> f64,
    ) -> Result<bool, String> {
        let options = ImpactOptions::until(1.0).margin(self.margin).skip_parting(self.skips_parting);
        let (hit, stop) = dimension.cast(bodies, options);
        if stop != Stop::Converged {
            return Err("it reached the iteration limit".into());
        }
        let mut widest = self.gap;
        for sample in 1..=samples {
            let time = hit.unwrap_or(1.0) * (f64::from(sample) / f64::from(samples)).powi(2);
            let gap = gap_at(time);
            let may_dip = self.skips_parting && widest <= self.margin + DIP;
            if gap < if may_dip { self.gap.min(self.margin) - DIP } else { self.margin - ROUNDING } {
                return Err(format!("{hit:?} is late, as the gap is {gap:e} at {time}"));
            }
            widest = widest.max(gap);
        }
        let Some(time) = hit else { return Ok(false) };
        let gap = gap_at(time);
        let closes = || (0..24).any(|halvings| gap_at(time + 0.5f64.powi(halvings)) < gap - ROUNDING / 100.0);
        if gap > self.margin + if self.skips_parting { DIP } else { ROUNDING } || (self.skips_parting && !closes()) {
            return Err(format!("{time} is no hit, with a gap of {gap:e}"));
        }
        Ok(true)
    }
}

/// Runs seeded cases in both dimensions. Hits and misses must both be common.
fn for_seeds(count: u64, case: impl Fn(&mut Random, Dimension) -> Result<bool, String>) {
    let (mut hits, mut faults) = (0, Vec::new());
    for seed in 0..count {
        for dimension in [Dimension::Plane, Dimension::Space] {
            match case(&mut Random(seed), dimension) {
                Ok(is_hit) => hits += u64::from(is_hit),
                Err(fault) => faults.push(format!("seed {seed} in {dimension:?}: {fault}")),
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    assert!((count / 4..count * 7 / 4).contains(&hits), "{hits}");
}

#[test]
fn a_body_just_above_a_floor_hits_it_when_its_lowest_point_does() {
    for_seeds(500, |random, dimension| {
        let (mut floor, mut body) = (random_floor(random, dimension), random_body(random, dimension));
        let start = Start::random(random);
        if random.one_in(6) {
            body.parts.extend(random_body(random, dimension).parts);
        }
        body.position.y = start.gap - body.farthest(0.0, DVec3::NEG_Y).y;
        set_moving(&mut body, random, dimension);
        if random.one_in(4) {
            floor.spin = dimension.spin(random, 0.5);
        }
        let slope = if random.one_in(3) { DQuat::IDENTITY } else { dimension.rotation(random) };
        floor.turn(slope);
        body.turn(slope);
        let bodies = if random.one_in(2) { [&floor, &body] } else { [&body, &floor] };
        let height = |time| {
            let up = floor.pose_at(time).1 * DVec3::Y;
            body.farthest(time, -up).dot(up)
        };
        start.check(dimension, bodies, 300, height).map_err(|fault| format!("{fault}\n  {start:?} {bodies:?}"))
    });
}

#[test]
fn two_bodies_that_almost_touch_hit_when_their_distance_says_so() {
    for_seeds(200, |random, dimension| {
        let [mut lower, mut upper] = [0; 2].map(|_| random_body(random, dimension));
        let start = Start::random(random);
        upper.position = lower.farthest(0.0, DVec3::Y) - upper.farthest(0.0, DVec3::NEG_Y) + start.gap * DVec3::Y;
        let slope = if random.one_in(3) { DQuat::IDENTITY } else { dimension.rotation(random) };
        for body in [&mut lower, &mut upper] {
            set_moving(body, random, dimension);
            body.turn(slope);
        }
        let bodies = [&lower, &upper];
        let gap_at = |time| dimension.gap(bodies, time);
        start.check(dimension, bodies, 30, gap_at).map_err(|fault| format!("{fault}\n  {start:?} {bodies:?}"))
    });
}

#[test]
fn a_tilting_plank_meets_the_ellipse_under_it() {
    let ellipse = Body { parts: vec![Core::Ellipsoid(DVec3::new(1.0, 0.5, 1.0))], ..Body::default() };
    let half = DVec3::new(2.0, 0.5, 2.0);
    let plank = Body {
        parts: vec![Core::block(-half, half)],
        position: 1.0001 * DVec3::Y,
        spin: 0.5 * DVec3::Z,
        ..Body::default()
    };
    // They touch when 1.0001 cos θ - 0.5 = √(1 - 0.75 cos² θ), which is a quadratic in cos θ.
    let square = 1.0001f64 * 1.0001 + 0.75;
    let expected = 2.0 * ((1.0001 + (1.0001 * 1.0001 + 3.0 * square).sqrt()) / (2.0 * square)).acos();
    for dimension in [Dimension::Plane, Dimension::Space] {
        let (time, _) = dimension.cast([&ellipse, &plank], 1.0.into());
        assert!((time.unwrap() - expected).abs() < 1e-9, "{time:?} against {expected}");
    }
}

#[test]
fn a_cube_slides_over_a_seam_on_every_slope_and_stops_at_a_step() {
    let tile = |left, right, top| Core::block(DVec3::new(left, -1.0, -2.0), DVec3::new(right, top, 2.0));
    for dimension in [Dimension::Plane, Dimension::Space] {
        for degrees in 0..90 {
            // The cube's front is on the seam or before it, and the cube rests on the floor or has sunk into it.
            for (before, sunk, step) in
                [(0.0, 0.0, 0.0), (0.0, 1e-4, 0.0), (0.5, 1e-7, 0.0), (0.5, 0.0, 1e-6), (0.0, 1e-4, 1e-6)]
            {
                let mut floor = Body { parts: vec![tile(-4.0, 0.0, 0.0), tile(0.0, 4.0, step)], ..Body::default() };
                let mut cube = Body {
                    parts: vec![Core::block(DVec3::splat(-0.5), DVec3::splat(0.5))],
                    position: DVec3::new(-0.5 - before, 0.5 - sunk, 0.0),
                    linear: 2.0 * DVec3::X,
                    ..Body::default()
                };
                let slope = DQuat::from_rotation_z(f64::from(degrees).to_radians());
                floor.turn(slope);
                cube.turn(slope);
                let (time, stop) = dimension.cast([&floor, &cube], ImpactOptions::until(1.0).skip_parting(true));
                let is_right = time.map_or(step == 0.0, |time| step > 0.0 && (time - before / 2.0).abs() < 1e-9);
                assert!(
                    is_right && stop == Stop::Converged,
                    "{dimension:?} {degrees}° {before} {sunk} {step}: {time:?}"
                );
            }
        }
    }
}

#[test]
fn a_cylinder_rolls_over_the_seam_between_two_flat_triangles() {
    let floor = Body { parts: two_triangles(), ..Body::default() };
    // It passes at any height, and one that sinks lands when it has used up its gap.
    for (gap, sinking, expected) in
        [(1e-4, 0.0, None), (1e-8, 0.0, None), (0.0, 0.0, None), (1e-4, 2e-4, Some(0.5)), (1e-4, 1.25e-4, Some(0.8))]
    {
        let cylinder = Body {
            parts: vec![Core::Cylinder(0.5, 0.5)],
            position: DVec3::new(-1.5, 0.5 + gap, 0.0),
            rotation: DQuat::from_rotation_x(FRAC_PI_2),
            linear: DVec3::new(3.0, -sinking, 0.0),
            spin: -6.0 * DVec3::Z,
            ..Body::default()
        };
        let (time, stop) =
            Dimension::Space.cast([&floor, &cylinder], ImpactOptions::until(1.0).skip_parting(gap == 0.0));
        let is_right = time.zip(expected).map_or(time == expected, |(time, expected)| (time - expected).abs() < 1e-8);
        assert!(is_right && stop == Stop::Converged, "{gap} {sinking}: {time:?} {stop:?}");
    }
}

#[test]
fn a_spinning_ball_that_sinks_slowly_into_a_seam_is_stopped() {
    let tile = |left, right| Core::block(DVec3::new(left, -1.0, -6.0), DVec3::new(right, 0.0, 6.0));
    let floor = Body { parts: vec![tile(-6.0, 0.0), tile(0.0, 6.0)], ..Body::default() };
    for dimension in [Dimension::Plane, Dimension::Space] {
        for speed in [1e-7, 1e-6, 1e-5] {
            let ball = Body {
                parts: vec![Core::Ellipsoid(DVec3::splat(0.5))],
                position: 0.5 * DVec3::Y,
                linear: speed * DVec3::NEG_Y,
                spin: 2.0 * DVec3::Z,
                ..Body::default()
            };
            let (time, _) = dimension.cast([&floor, &ball], ImpactOptions::until(1.0).skip_parting(true));
            assert!(time.is_some_and(|time| speed * time <= DIP), "{dimension:?} {speed}: {time:?}");
        }
    }
}

#[test]
fn a_spinning_body_that_leaves_the_margin_is_hit_when_it_comes_back() {
    let ball = Body { parts: vec![Core::Hull(vec![DVec3::ZERO])], radius: 0.4, ..Body::default() };
    let cube = Body {
        parts: vec![Core::block(DVec3::splat(-0.5), DVec3::splat(0.5))],
        position: DVec3::new(-0.5, 0.905, -0.5),
        spin: 2.0 * DVec3::Y,
        ..Body::default()
    };
    // The cube's corners take turns over the ball. An edge of its base comes within the margin when it is this far aside.
    let aside = (0.41f64 * 0.41 - 0.405 * 0.405).sqrt();
    let expected = (FRAC_PI_2 / 2.0 + ((0.5 + aside) * 2f64.sqrt()).acos()) / 2.0;
    let (time, _) = Dimension::Space.cast([&ball, &cube], ImpactOptions::until(1.0).margin(0.01).skip_parting(true));
    assert!(time.is_some_and(|time| (time - expected).abs() < 1e-9), "{time:?} against {expected}");
}

#[test]
fn a_top_that_turns_about_its_tip_on_a_seam_lands_when_its_rim_does() {
    let floor = Body { parts: two_triangles(), ..Body::default() };
    let start = Start { gap: 0.0, margin: 0.0, skips_parting: true };
    for seed in 0..30 {
        let random = &mut Random(seed);
        let corners = (0..6).map(|at| f64::from(at.min(1)) * (DVec3::Y + Dimension::Space.vector(random, 0.3)));
        let parts = vec![Core::Hull(corners.collect())];
        let top = Body { parts, spin: Dimension::Space.spin(random, 2.0), ..Body::default() };
        let height = |time| top.farthest(time, DVec3::NEG_Y).y;
        start.check(Dimension::Space, [&floor, &top], 100, height).unwrap_or_else(|fault| panic!("{seed}: {fault}"));
    }
}
