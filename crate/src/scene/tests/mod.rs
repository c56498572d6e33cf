//! What only the page can reach: commands and pictures.

mod concave;
mod editing;
mod lock;
mod meshes;
mod overlap;
mod predict;
mod random_use;
mod readouts;
mod stack;
mod undo;
mod working;

use super::Scene;
use crate::geometry::degrees::rotation_matrix;
use crate::numbers::parse_numbers;
use crate::picture::Role;
use crate::query::Shapes;
use crate::world::Preset;
use crate::world::fields::value_of;
use glam::{DVec2, DVec3};

/// The two shapes of a pair's scene.
fn shapes(scene: &Scene) -> Shapes<'_> {
    scene.world.query().unwrap().0
}

/// One shape of a 2D pair's scene.
fn polygon(scene: &Scene, side: usize) -> &crate::Shape {
    let Shapes::Plane(polygons) = shapes(scene) else { panic!("the scene is in space") };
    polygons[side]
}

#[test]
fn vertex_counts_are_exact_and_disturb_nothing_else() {
    let mut scene = Scene::from_link("t=77&v=1").unwrap();
    let (poses, other) = ([0, 1].map(|side| polygon(&scene, side).pose), polygon(&scene, 1).vertices());
    for count in (3..40).chain([999, 9_999, 10_000]) {
        scene.command("count-a", &count.to_string()).unwrap();
        assert_eq!(polygon(&scene, 0).polygon.len(), count);
        assert_eq!(
            ([0, 1].map(|side| polygon(&scene, side).pose), polygon(&scene, 1).vertices()),
            (poses, other.clone())
        );
    }
    for refused in ["2", "10001", "7.5", ""] {
        assert!(scene.command("count-a", refused).unwrap_err().to_string().contains("from 3 to 10000"));
    }
}

#[test]
fn moving_presets_stay_in_view() {
    for preset in Preset::all().filter(|preset| preset.field("step").is_none() && preset.kind().name == "pair") {
        let mut scene = Scene::from_link(&format!("scene={}&speed=31&v=1", preset.id)).unwrap();
        let view = scene.view();
        let [round, up] = parse_numbers(value_of(&scene.situation().fields(), "orbit").unwrap()).unwrap();
        let orbit = if shapes(&scene).are_in_space() { DVec2::new(-up, round) } else { DVec2::ZERO };
        let basis = rotation_matrix(orbit, 0.0).transpose();
        for _ in 0..300 {
            scene.step();
            for side in 0..2 {
                let axes = [DVec3::X, DVec3::Y, -DVec3::X, -DVec3::Y].into_iter();
                let extreme = |axis| (basis * shapes(&scene).support(side, basis.transpose() * axis)).truncate();
                let offsets = axes.map(|axis| (extreme(axis) - view.centre).abs());
                assert!(offsets.fold(DVec2::ZERO, DVec2::max).cmplt(view.size / 2.0).all(), "{}", preset.id);
            }
        }
    }
}

#[test]
fn dragging_in_step_mode_reruns_the_walk_from_the_same_start() {
    let mut scene = Scene::from_link("scene=trap&step=5&v=1").unwrap();
    let camera = scene.camera();
    assert!(scene.press(camera.screen(DVec2::new(6.5, 0.5)), false));
    scene.drag(camera.screen(DVec2::new(5.5, 0.5)));
    assert_eq!((scene.distance(), scene.warm_iterations(), scene.converged()), (Some(2.0), 1, true));
}

#[test]
fn numbers_are_brief() {
    let cases =
        [(0.0, "0.000"), (2.2069, "2.207"), (-12.0, "-12.000"), (0.00123456, "0.00123"), (3.456e-17, "3.46e-17")];
    for (value, text) in cases {
        assert_eq!(crate::numbers::format_rounded(value), text);
    }
}

#[test]
fn pointing_at_a_simplex_vertex_lights_the_two_points_it_came_from() {
    let mut scene = Scene::from_link("scene=trap&alg=gjk&from=v2,v0&v=1").unwrap();
    let lit_dots = |scene: &mut Scene| -> Vec<DVec2> {
        let (numbers, mut at, mut dots) = (scene.draw(DVec2::new(800.0, 400.0)).numbers, 0, Vec::new());
        while let [_, role, _, count, x, y, ..] = numbers[at..] {
            dots.extend((role as u8 == Role::Tested as u8).then(|| DVec2::new(x.into(), y.into())));
            at += 4 + 2 * count as usize;
        }
        dots
    };
    assert_eq!(lit_dots(&mut scene), []);
    let mut pixels = (40..80).flat_map(|x| (0..40).map(move |y| 10.0 * DVec2::new(x.into(), y.into())));
    assert!(pixels.any(|pixel| scene.point_at(pixel)));
    let dots = lit_dots(&mut scene);
    for (dot, source) in dots.iter().zip([DVec2::new(2.0, 2.0), DVec2::new(5.0, 1.0)]) {
        assert!(scene.camera().world(*dot).distance(source) < 1e-4);
    }
    assert_eq!(dots.len(), 3);
}

#[test]
fn the_menu_offers_whole_numbers_to_step_through_and_a_replaced_preset_only_while_it_is_open() {
    let listed =
        |link| Scene::from_link(link).unwrap().panel().presets.iter().map(|entry| entry[0]).collect::<Vec<_>>();
    let menu = listed("v=1");
    for preset in menu.iter().map(|id| Preset::named(id).unwrap()).filter(|preset| preset.field("step").is_some()) {
        // Bisection needs too many vertices to be worked by hand.
        if preset.field("a").is_some_and(|outline| !outline.starts_with("random")) {
            let numbers = ["a", "b", "pa", "pb", "va", "vb"].map(|key| preset.field(key).unwrap_or_default());
            assert!(!numbers.concat().contains('.'), "{}", preset.id);
        }
    }
    assert!(menu.contains(&"worked") && !menu.contains(&"simplex"));
    assert_eq!(listed("scene=simplex&v=1"), [menu, vec!["simplex"]].concat());
}
