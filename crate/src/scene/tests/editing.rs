use super::polygon;
use crate::scene::Scene;
use crate::world::fields::value_of;
use glam::DVec2;

/// Opens a link, and then the editor.
pub(super) fn editing(link: &str) -> Scene {
    let mut scene = Scene::from_link(link).unwrap();
    scene.command("editing", "1").unwrap();
    scene
}

/// Drags with a finger between two points in world coordinates.
pub(super) fn drag(scene: &mut Scene, from: DVec2, to: DVec2) {
    let camera = scene.camera();
    assert!(scene.press(camera.screen(from), true));
    scene.drag(camera.screen(to));
    scene.release();
}

#[test]
fn typed_points_keep_their_coordinates_and_order_even_mid_motion() {
    let mut scene = editing("t=500&v=1");
    scene.take_file(b"0.1 0.2\n0.1 2\n3 2\n3 0.123456789").unwrap();
    assert_eq!(scene.points_text(), "0.1 0.2\n0.1 2\n3 2\n3 0.123456789\n");
    assert_eq!(polygon(&scene, 0).vertices(), [[0.1, 0.2], [0.1, 2.0], [3.0, 2.0], [3.0, 0.123456789]]);
    assert_eq!(polygon(&scene, 0).pose, crate::Pose::IDENTITY);
}

#[test]
fn a_direction_is_typed_like_a_point() {
    let mut scene = editing("scene=trap&alg=gjk&v=1");
    let direction = |scene: &Scene| value_of(&scene.situation().fields(), "dir").unwrap().to_owned();
    for (typed, expected) in [
        ("1/2, −3", "0.5,-3"),
        ("(1,5; 2)", "1.5,2"),
        ("d = (1, 0)", "1,0"),
        ("[3 4]", "3,4"),
        ("", "auto"),
        ("1;0", "1,0"),
        ("2,1", "2,1"),
    ] {
        scene.command("dir", typed).unwrap();
        assert_eq!(direction(&scene), expected, "{typed}");
    }
    for refused in ["0, 0", "1", "(1, 2, 3)", "(1, 2), (3, 4)", "east"] {
        assert!(scene.command("dir", refused).is_err(), "{refused}");
        assert_eq!(direction(&scene), "2,1");
    }
}

#[test]
fn a_concave_outline_becomes_its_hull_with_a_notice() {
    let mut scene = editing("v=1");
    scene.take_file(b"0 0\n4 0\n1 1\n0 4\n0 0").unwrap();
    assert_eq!(polygon(&scene, 0).vertices(), [[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]]);
    assert!(scene.panel().notice.unwrap().contains("1 point dropped"));
}

#[test]
fn vertices_are_dragged_added_and_deleted_and_all_of_it_undone() {
    let mut scene = editing("scene=trap&snap=1&v=1");
    let original = scene.to_link();
    drag(&mut scene, DVec2::new(2.0, 2.0), DVec2::new(3.2, 1.9));
    drag(&mut scene, DVec2::new(1.0, 0.0), DVec2::new(1.1, -0.8));
    assert_eq!(scene.points_text(), "0 0\n1 -1\n2 0\n3 2\n0 2\n");
    scene.command("vertex", "0").unwrap();
    scene.command("delete-vertex", "").unwrap();
    assert_eq!(scene.points_text(), "1 -1\n2 0\n3 2\n0 2\n");

    let edited = scene.to_link();
    (0..3).for_each(|_| scene.command("undo", "").unwrap());
    assert_eq!(scene.to_link(), original);
    (0..3).for_each(|_| scene.command("redo", "").unwrap());
    assert_eq!(scene.to_link(), edited);
}

#[test]
fn two_hand_placed_octagons_fit_in_400_characters() {
    let mut scene = editing("a=random:8&b=random:8&t=1234&v=1");
    scene.draw(DVec2::new(1600.0, 900.0));
    for side in 0..2 {
        for index in 0..8 {
            let point = polygon(&scene, side).world_point(index);
            drag(&mut scene, point, point + DVec2::new(0.0123, -0.0077));
        }
        let centre = polygon(&scene, side).centre;
        drag(&mut scene, centre, centre - 0.123);
    }
    let link = scene.to_link().unwrap();
    assert!(link.matches(';').count() == 14 && link.len() < 400, "{link}");
}

#[test]
fn a_change_of_dimension_says_that_it_replaced_the_other_shape() {
    let mut scene = editing("scene=trap&v=1");
    scene.command("kind", "cube").unwrap();
    assert!(scene.panel().notice.unwrap().contains("replaced"));
    scene.command("undo", "").unwrap();
    assert_eq!(scene.panel().notice, None);
    scene.command("preset", "tumble").unwrap();
    assert_eq!(scene.panel().notice, None);
}

#[test]
fn a_preset_keeps_the_users_algorithm_but_not_the_last_presets() {
    let mut scene = editing("scene=bisect&v=1");
    scene.command("preset", "cold").unwrap();
    assert_eq!(scene.to_link().unwrap(), "scene=cold&v=1");
    scene.command("alg", "sat").unwrap();
    scene.command("preset", "many").unwrap();
    assert_eq!(scene.to_link().unwrap(), "scene=many&alg=sat&v=1");
}

#[test]
fn typed_points_leave_the_old_radius_behind_and_can_be_returned_to() {
    let mut scene = editing("scene=curves&v=1");
    let report =
        scene.take_file(b"A\n0 0\n1 0\n1 1\n0 1\nB\n3 0\n4 0\n4 1\n3.5 0.5\n3 1\nPage 1 of the notes").unwrap();
    assert_eq!(scene.distance(), Some(2.0));
    let hulls = "4 points for A, of which its hull dropped 0, and 5 points for B, of which its hull dropped 1";
    assert_eq!(report, format!("Read a table: {hulls}. Left out: titles and footers."));
    (0..50).for_each(|_| scene.step());
    scene.command("nudge", "1,0,0").unwrap();
    assert!(scene.panel().world.tools.contains(&"as-typed"));
    scene.command("as-typed", "").unwrap();
    assert_eq!((scene.distance(), scene.points_text().as_str()), (Some(2.0), "0 0\n1 0\n1 1\n0 1\n"));
}

#[test]
fn snapping_puts_vertices_on_the_grid_and_moves_nothing_sideways() {
    let mut scene = editing("a=0.3,0.4;2.3,0.4;1.3,3.4&pa=0,0.25,0&snap=1&play=0&v=1");
    scene.command("nudge", "1,0,0").unwrap();
    assert_eq!(scene.points_text(), "1 0.65\n3 0.65\n2 3.65\n");
    scene.command("nudge", "0,1,0").unwrap();
    assert_eq!(scene.points_text(), "1 2\n3 2\n2 5\n");
    scene.command("select", "b").unwrap();
    scene.command("to-grid", "").unwrap();
    assert!(!scene.points_text().contains('.'));
}

#[test]
fn an_added_vertex_is_always_a_corner() {
    for (outline, snap) in
        [("0,0;4,4;4,0;0,4", 0), ("0,0;9,0;2,1;0,9", 1), ("0,0;1,0;1,1", 5), ("random:40", 0), ("1,1;1,1;2,2", 0)]
    {
        for after in 0..3 {
            let mut scene = editing(&format!("a={outline}&snap={snap}&play=0&v=1"));
            scene.command("vertex", &after.to_string()).unwrap();
            scene.command("add-vertex", "").unwrap();
            let text = scene.points_text();
            let added: Vec<f64> =
                text.lines().nth(after + 1).unwrap().split(' ').map(|part| part.parse().unwrap()).collect();
            assert!(polygon(&scene, 0).vertices().contains(&[added[0], added[1]]), "{outline} after {after}");
        }
    }
}

#[test]
fn a_setup_too_large_for_a_link_is_saved_and_opened_whole() {
    let mut scene = editing("scene=trap&v=1");
    let rows =
        (0..3000).map(|index| f64::from(index) / 500.0).map(|angle| format!("{} {}\n", angle.cos(), angle.sin()));
    scene.take_file(rows.collect::<String>().as_bytes()).unwrap();
    assert!(scene.to_link().unwrap_err().to_string().contains("as a file"));
    let mut opened = Scene::new();
    opened.take_file(scene.to_setup().unwrap().as_bytes()).unwrap();
    assert_eq!((opened.points_text(), opened.distance()), (scene.points_text(), scene.distance()));
}

#[test]
fn the_way_back_to_a_crowd_outlasts_edits() {
    let mut scene = editing("scene=crowd&t=40&play=0&v=1");
    let crowd = scene.to_link();
    for (name, argument) in [("open-pair", "1"), ("nudge", "1,0,0"), ("alg", "gjk"), ("kind", "cube"), ("return", "")] {
        scene.command(name, argument).unwrap();
    }
    assert_eq!(scene.to_link(), crowd);
}

#[test]
fn the_wall_is_dragged_and_a_typed_velocity_stays_in_view() {
    let mut scene = Scene::from_link("scene=bullet&v=1").unwrap();
    drag(&mut scene, DVec2::new(-0.9, 0.0), DVec2::new(0.1, 0.0));
    let link = scene.to_link().unwrap();
    assert!(link.contains("&pa=1,0,0") && !link.contains("va="), "{link}");
    scene.command("vb", "-50,20,0").unwrap();
    assert!(scene.camera().shows(DVec2::new(4.9 - 50.0, 20.5)));
}

#[test]
fn brute_force_in_slices_agrees_with_the_walk() {
    for shapes in [
        "a=random:900&b=random:800",
        "a=cloud:90&b=cloud:120",
        "a=random:900,5&b=random:800&pa=1,0,0",
        "a=cloud:90&b=cloud:120&pa=1,0,0",
    ] {
        let mut scene = Scene::from_link(&format!("{shapes}&t=9&v=1")).unwrap();
        scene.command("check", "").unwrap();
        assert!(scene.panel().world.progress.is_some_and(|percent| percent < 50));
        while scene.panel().world.progress.is_some() {
            scene.command("check", "").unwrap();
        }
        let readouts = scene.panel().world.readouts;
        assert_eq!(readouts[1].value, readouts[0].value, "{shapes}");
    }
}

#[test]
fn a_ray_cannot_be_given_a_shape() {
    let mut scene = Scene::from_link("scene=ray&v=1").unwrap();
    scene.command("select", "b").unwrap();
    let refusal = scene.take_file(b"0 0\n1 0\n0 1").unwrap_err().to_string();
    assert!(refusal.contains("only A can take a shape"), "{refusal}");
    assert!(scene.command("kind", "circle").is_err());
    assert_eq!(scene.to_link().unwrap(), "scene=ray&v=1");
    scene.command("select", "a").unwrap();
    scene.take_file(b"5 -1\n9 0\n5 1").unwrap();
    scene.set_step_mode(false);
    assert_eq!(scene.distance(), Some(5.0));
}

#[test]
fn a_drop_on_an_obstacle_selects_no_third_shape() {
    let mut scene = Scene::from_link("scene=plan&v=1").unwrap();
    for (x, y) in (0..70).flat_map(|x| (0..40).map(move |y| (x, y))) {
        scene.select_at(10.0 * glam::DVec2::new(x.into(), y.into()));
        assert!(scene.interaction.selected < 2);
    }
}
