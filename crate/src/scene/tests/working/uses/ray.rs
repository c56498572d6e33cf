//! The steps of a ray cast.

use super::{Random, ShownStep, check_each_step, check_kinds, number, random_outline};
use crate::lesson::words::plain;
use crate::lesson::{Entry, RELATIONS};
use crate::query::Shapes;
use crate::scene::tests::working::arithmetic::evaluate;
use crate::world::fields::value_of;
use glam::DVec2;

/// The vector at the end of the working's equation for `name`.
fn stated_vector(step: &ShownStep, name: &str) -> DVec2 {
    let last_side = step.working.entries().find_map(|entry| match entry {
        Entry::Equation { sides, .. } if plain(&sides[0]) == name => sides.last(),
        _ => None,
    });
    let parts = evaluate(last_side.unwrap().trim_start_matches(RELATIONS), 0.0).unwrap();
    DVec2::new(parts[0].value, parts[1].value)
}

/// The most by which the scene's ray clears shape A, which is negative if it passes through A. This looks only at support
/// points, so it shares nothing with the cast.
fn clearance(step: &ShownStep) -> f64 {
    let fields = step.scene.situation().fields();
    let [origin, direction] = ["origin", "direction"]
        .map(|key| DVec2::from(crate::numbers::parse_numbers(value_of(&fields, key).unwrap()).unwrap()));
    let along_axis = |turn: i32| {
        let axis = DVec2::from_angle(f64::from(turn).to_radians() / 10.0).rotate(direction.normalize());
        (origin - support_of_a(step, axis)).dot(axis)
    };
    (-900..=900).map(along_axis).fold(f64::MIN, f64::max)
}

fn support_of_a(step: &ShownStep, direction: DVec2) -> DVec2 {
    let Shapes::Plane([a, _]) = step.scene.world.editable().unwrap().convex_shapes() else { unreachable!() };
    a.world_support(direction)
}

#[test]
fn every_step_of_a_ray_cast_is_true() {
    let mut random = Random::new(25, 0);
    let random = (0..90).map(|index| {
        let outline = random_outline(&mut random, [0.0, 0.0], 6.0, 3 + index % 5);
        let shape = match index % 3 {
            0 => outline,
            1 => format!("{outline}&ra=1.5"),
            _ => format!("ellipse:6,2&pa=0,0,{}", 7 * index),
        };
        let [x, y, aim_x, aim_y] = [14.0, 14.0, 7.0, 7.0].map(|most| random.between(-most, most).round());
        format!("scene=ray&a={shape}&origin={x},{y}&direction={},{}", aim_x - x + 0.5, aim_y - y)
    });
    let chosen = [
        "",
        "&direction=-1,0",
        "&origin=28,8",
        "&origin=16,12",
        // These rays graze a vertex, an edge and a circle, and then run beside an edge.
        "&origin=0,-3",
        "&a=4,0;8,0;6,3",
        "&a=10,5&ra=5",
        "&a=-4,1;8,1;6,3",
        // This one closes on the edge above it too slowly to reach it within the range of coordinates.
        "&a=-4,1;8,1;6,3&direction=1,1e-40",
        "&a=-4,1;8,1;6,3&direction=1,1e-15",
    ];
    let links = chosen.map(|fields| format!("scene=ray{fields}")).into_iter().chain(random);
    let kinds = ["start", "measure", "jump", "long jump", "hit", "inside", "heads away", "parallel", "out of range"];
    let (mut jumps, mut travelled) = (0, 0.0);
    check_kinds(links, &kinds, |step| {
        if step.line == "start" || step.mentions("starts inside") {
            (jumps, travelled) = (0, 0.0);
        }
        jumps += u32::from(step.line == "jump");
        step.require(step.readout_text("reference") == jumps.to_string());
        let (value, sign) = step.decision();
        match step.line {
            "start" => {
                step.require((stated_vector(step, "d").length() - 1.0).abs() < 1e-3);
                "start"
            }
            "measure" => {
                step.require_shown(travelled, &step.cells[0]);
                step.require_shown(value, &step.cells[1]);
                // The sentence says that no part of A is beyond the line through its nearest point.
                let [nearest, normal] = ["pA", "n"].map(|name| stated_vector(step, name));
                step.require(sign == Some('>') && (support_of_a(step, normal) - nearest).dot(normal).abs() < 5e-3);
                "measure"
            }
            "jump" => {
                step.require_shown(value, step.cells[2].trim_start_matches("jump "));
                travelled += value;
                if step.mentions("parallel") { "long jump" } else { "jump" }
            }
            "hit" => {
                step.require(clearance(step) < 1e-9 && number(&step.readout_text("answer")).is_some());
                step.require_shown(travelled, &step.readout_text("answer"));
                step.require((value - travelled).abs() <= 1e-3 * travelled);
                if jumps > 0 { "hit" } else { "inside" }
            }
            _ => {
                step.require(clearance(step) > 0.0 && step.readout_text("answer") == "miss");
                step.require(step.mentions("farther away") == (value > 0.0));
                match value {
                    _ if step.mentions("parallel") => "parallel",
                    ..0.0 => "heads away",
                    _ => "out of range",
                }
            }
        }
    });
}

#[test]
fn the_preset_can_be_followed_with_a_pencil() {
    let mut lines = Vec::new();
    check_each_step("scene=ray&v=1", |step| lines.push(plain(&step.working.deciding.join(" "))));
    let by_pencil = [
        "d = (8, 0) ÷ 8 = (1, 0)",
        "gap = |pB − pA| = |(−16, −12)| = 20 > 0",
        "jump = gap ÷ closing rate = 20 ÷ 0.8 = 25",
        "gap = |pB − pA| = |(−1.8, −2.4)| = 3 > 0",
        "jump = gap ÷ closing rate = 3 ÷ 0.6 = 5",
        "distance = sum of the jumps = 25 + 5 = 30",
    ];
    assert_eq!(lines, by_pencil);
}
