//! Moving the bodies of the stack by key and by pointer.

use crate::numbers::parse_numbers;
use crate::scene::Scene;
use crate::world::fields::value_of;
use glam::DVec2;

/// The position and the angle of a body, numbered from 0, at the start of the motion.
fn pose(scene: &Scene, body: usize) -> [f64; 3] {
    let poses: [f64; 21] = parse_numbers(value_of(&scene.situation().fields(), "poses").unwrap()).unwrap();
    poses.as_chunks().0[body]
}

/// Checks that a body rests in the corner of the floor and the left wall (`side` −1) or the right wall (`side` 1).
fn assert_in_corner(scene: &Scene, body: usize, side: f64) {
    let regular = |sides: u32| {
        (0..sides).map(|k| 0.7 * DVec2::from_angle(f64::from(360 * k / sides).to_radians())).collect::<Vec<_>>()
    };
    let corners = match body {
        5 => regular(6),
        6 => regular(18),
        _ => [(0.6, 0.5), (-0.6, 0.5), (-0.6, -0.5), (0.6, -0.5)].map(DVec2::from).into(),
    };
    let [x, y, angle] = pose(scene, body);
    let placed = corners.iter().map(|&corner| DVec2::new(x, y) + DVec2::from_angle(angle).rotate(corner));
    let gaps = placed.map(|corner| DVec2::new(4.5 - side * corner.x, corner.y)).fold(DVec2::MAX, DVec2::min);
    // A link rounds each position and angle to three decimals.
    assert!(gaps.abs().max_element() < 1e-3, "body {body} is {gaps} from the wall and the floor");
}

#[test]
fn keys_and_drags_stop_every_body_at_the_floor_and_the_walls() {
    let mut scene = Scene::from_link("scene=resting&play=0&body=1&v=1").unwrap();
    for body in 0..7 {
        for side in [-1.0, 1.0] {
            (0..25).for_each(|_| scene.command("nudge", &format!("{},-5,1", 5.0 * side)).unwrap());
            assert_in_corner(&scene, body, side);
        }
        let ([x, y, _], camera) = (pose(&scene, body), scene.camera());
        assert!(scene.press(camera.screen(DVec2::new(x, y)), false));
        scene.drag(camera.screen(DVec2::new(-9.0, -9.0)));
        scene.release();
        assert_in_corner(&scene, body, -1.0);
        scene.command("vertex", "next").unwrap();
    }
}
