//! Tests both planners against dense sampling and against a search of a grid, on seeded maps.

mod oracle;

use super::setup::{PlanSetup, ROBOTS};
use super::{KIND, PlanWorld, Planner};
use crate::lesson::plan::sliding::SlidingPlan;
use crate::lesson::plan::turning::TurningPlan;
use crate::lesson::plan::{Configuration, Status};
use crate::world::Setup;
use crate::world::random::Random;
use glam::DVec2;
use oracle::{CELL, collides, grid_length, placed, samples_collide};

/// The setup of the preset called `id`, with the changes in `fields`, which is written like a link.
fn preset(id: &str, fields: &str) -> PlanSetup {
    let (mut setup, preset) = (PlanSetup::default(), KIND.presets.iter().find(|preset| preset.id == id).unwrap());
    let changes = fields.split('&').filter_map(|field| field.split_once('='));
    preset.fields().for_each(|(key, value)| setup.set(key, value).unwrap());
    changes.for_each(|(key, value)| setup.set(key, value).unwrap());
    setup
}

/// A seeded setup whose obstacles are boxes, thin walls and triangles. On half the maps everything is axis-aligned and
/// on the grid, so that things touch and line up. `turns` says whether the robot may turn.
fn random_map(seed: u32, turns: bool) -> PlanSetup {
    let (mut random, mut setup) = (Random::new(seed, 7), PlanSetup { seed, turns, ..PlanSetup::default() });
    let mut on_grid = |low: f64, high: f64| (random.between(low, high) / CELL).round() * CELL;
    let tilt = if seed % 4 < 2 { 0.0 } else { 1.0 };
    setup.task.robot = ROBOTS[seed as usize % 2].1;
    setup.task.ends = [1.5, 10.0].map(|x| Configuration {
        at: DVec2::new(on_grid(x - 0.5, x + 0.5), on_grid(1.5, 5.5)),
        degrees: tilt * on_grid(-180.0, 180.0),
    });
    for index in 0..3 + seed % 5 {
        let (x, y) = (on_grid(0.0, 0.6) + 0.05, on_grid(0.25, 1.6));
        let place =
            Configuration { at: DVec2::new(on_grid(3.0, 9.0), on_grid(0.0, 7.0)), degrees: tilt * on_grid(0.0, 180.0) };
        let corners = placed(&[[-x, -y], [x, -y], [x, y], [-x, y]][index as usize % 2..], place);
        setup.task.obstacles.push(corners.into_iter().map(Into::into).collect());
    }
    setup
}

/// The scene for `setup`, with its search run to the end.
fn finished_plan(setup: &PlanSetup) -> PlanWorld {
    let mut plan = PlanWorld::new(setup.clone());
    plan.finish_search();
    plan
}

/// The sliding planner's result for `setup`. Panics if the setup's robot turns.
fn slide(setup: &PlanSetup) -> SlidingPlan {
    let Planner::Sliding(slide, _) = finished_plan(setup).planner else { panic!("the robot turns") };
    *slide
}

/// The turning planner's result so far. Panics if the plan's robot only slides.
fn tour(plan: &PlanWorld) -> &TurningPlan {
    let Planner::Turning(search) = &plan.planner else { panic!("the robot slides") };
    &search.tour
}

#[test]
fn a_slide_is_free_and_no_path_on_a_grid_is_shorter() {
    let (mut bent, mut impossible, mut blocked) = (0, 0, 0);
    for seed in 0..120 {
        let setup = random_map(seed, false);
        let (slide, task) = (slide(&setup), &setup.task);
        let first_blocked = setup.ends().iter().position(|&end| collides(task, end, DVec2::ZERO, 1e-9));
        match slide.status {
            Status::Blocked(end) => {
                assert_eq!(Some(end), first_blocked, "seed {seed}");
                blocked += 1;
            }
            Status::Impossible => {
                assert_eq!((first_blocked, grid_length(task)), (None, None), "seed {seed}");
                impossible += 1;
            }
            _ => {
                let path = finished_plan(&setup).path();
                assert_eq!([path[0], path[path.len() - 1]], setup.ends(), "seed {seed}");
                assert!(!samples_collide(task, &path, 1e-8), "seed {seed}");
                assert!(slide.length() <= grid_length(task).unwrap_or(f64::MAX) + 1e-8, "seed {seed}");
                bent += u32::from(path.len() > 2);
            }
        }
    }
    assert!(bent >= 50 && impossible >= 5 && blocked >= 5, "{bent} bent, {impossible} impossible, {blocked} blocked");
}

#[test]
fn a_slide_goes_through_an_exact_fit_and_past_corners_in_line() {
    let through = |top: &str| {
        let obstacles = format!("5,0;6,0;6,2.7;5,2.7:7,0;8,0;8,2.7;7,2.7:5,{top};8,{top};8,7;5,7");
        slide(&preset("plan", &format!("begin=1,3,0&goal=11,3,0&obstacles={obstacles}")))
    };
    assert_eq!(through("3.6").path, [DVec2::new(1.0, 3.0), DVec2::new(11.0, 3.0)]);
    assert_eq!(through("3.599999").status, Status::Impossible);
    assert_eq!(slide(&preset("plan", "goal=1,3,0")).length(), 0.0);
}

/// Asserts that a turning robot's path joins its start to its goal without a collision, and that no point of the robot
/// moves as far in one step as the clearance at the step's start.
fn assert_proved(plan: &PlanWorld) {
    let (path, task, seed) = (plan.path(), &plan.setup.task, plan.setup.seed);
    assert_eq!([path[0], path[path.len() - 1]], task.ends, "seed {seed}");
    assert!(!samples_collide(task, &path, 0.0), "seed {seed}");
    for pair in tour(plan).waypoints.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|station| placed(task.robot.outline, station.place));
        let travel = task.robot.travel(pair[0].place, pair[1].place);
        assert!(from.iter().zip(to).all(|(from, to)| from.distance(to) <= travel + 1e-12), "seed {seed}");
        assert!(travel < pair[0].clearance, "seed {seed}");
    }
}

#[test]
fn a_path_proved_by_clearances_is_free() {
    let (mut found, mut gave_up) = (0, 0);
    for seed in 0..50 {
        let plan = finished_plan(&random_map(seed, true));
        match tour(&plan).status {
            Status::Found => {
                assert_proved(&plan);
                found += 1;
            }
            Status::Blocked(end) => assert!(collides(&plan.setup.task, plan.setup.ends()[end], DVec2::ZERO, -1e-9)),
            status => gave_up += u32::from(matches!(status, Status::GaveUp(_))),
        }
    }
    assert!(found >= 35 && gave_up >= 1, "{found} found, {gave_up} given up");
}

#[test]
fn the_ell_must_turn_to_pass_the_doorway_and_nearly_every_seed_finds_how() {
    assert_eq!(slide(&preset("doorway", "moves=slides")).status, Status::Impossible);
    let plans = (0..30).map(|seed| finished_plan(&preset("doorway", &format!("seed={seed}"))));
    let found = plans.filter(|plan| tour(plan).status == Status::Found).inspect(assert_proved).count();
    assert!(found >= 29, "{found}");
}

#[test]
fn fixed_intervals_cut_through_the_thin_wall_and_clearances_go_round() {
    let plan = finished_plan(&preset("thin-wall", ""));
    let (task, stations) = (&plan.setup.task, &tour(&plan).waypoints);
    assert!(stations.iter().all(|station| !collides(task, station.place, DVec2::ZERO, 0.0)));
    assert!(samples_collide(task, &plan.path(), 0.1));
    let cuts: Vec<_> = stations.iter().filter_map(|station| station.collision).collect();
    assert!(cuts.len() == 1 && collides(task, cuts[0].place, DVec2::ZERO, 0.1), "{cuts:?}");
    // The triangle's tip is 0.3 below its dot, and the wall's near face is at x = 6.
    assert!(cuts[0].entry.distance(DVec2::new(6.0, 1.7)) < 1e-9, "{cuts:?}");

    assert_proved(&finished_plan(&preset("thin-wall", "checks=clearances")));
}

#[test]
fn the_verdict_on_fixed_intervals_follows_from_their_moves() {
    // The way over the wall is 0.7 clear at its tightest.
    for (interval, verdict) in [(0.5, "proved free"), (1.5, "not proved")] {
        let plan = finished_plan(&preset("thin-wall", &format!("interval={interval}&begin=1.5,5.5,0&goal=10.5,5.5,0")));
        assert_eq!((tour(&plan).verdict().as_str(), tour(&plan).is_straight), (verdict, true));
    }
    assert!(!tour(&finished_plan(&preset("doorway", ""))).is_straight);
}

#[test]
fn a_path_does_not_depend_on_how_the_search_was_sliced() {
    let setup = preset("doorway", "");
    let (mut sliced, mut slices) = (PlanWorld::new(setup.clone()), 0);
    while matches!(tour(&sliced).status, Status::Searching(_)) {
        slices += 1;
        sliced.continue_search(1 + slices % 40);
    }
    assert!(slices > 10 && !sliced.path().is_empty());
    assert_eq!(sliced.path(), finished_plan(&setup).path());
}

#[test]
fn a_robots_reach_and_parts_fit_its_outline() {
    for (name, robot) in ROBOTS {
        assert!(robot.outline.iter().all(|&point| DVec2::from(point).length() <= robot.reach), "{name}");
        let is_in_a_part = |&point: &[f64; 2]| {
            let is_left = |part: &[[f64; 2]], index: usize| {
                let [from, to] = [index, (index + 1) % part.len()].map(|index| DVec2::from(part[index]));
                (to - from).perp_dot(DVec2::from(point) - from) >= 0.0
            };
            robot.parts.iter().any(|part| (0..part.len()).all(|index| is_left(part, index)))
        };
        assert!(robot.outline.iter().all(is_in_a_part), "{name}");
    }
}
