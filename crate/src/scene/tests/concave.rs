//! Holes, islands and crossings, and the labels that say which shape a text sets.

use super::editing::{drag, editing};
use crate::ErrorKind;
use crate::picture::Role;
use crate::scene::Scene;
use glam::DVec2;

/// A frame round a 6 by 6 hole, and an island to its right. B is a point in the hole, 2 from the hole's left side.
const FRAME: &str = "scene=concave&a=0,0;10,0;10,10;0,10:h2,2;8,2;8,8;2,8:12,0;14,0;14,2&b=4,5&snap=1&step=off&v=1";
const BRACKET: &[u8] = br#"<svg><path d="M0 0 H20 V6 H6 V20 H0 Z M2 2 V4 H4 V2 Z"/></svg>"#;

fn offers_concave(scene: &Scene) -> bool {
    scene.panel().world.tools.contains(&"keep-concave")
}

/// The pixels of each mark of this role in the picture.
fn marks_of(scene: &mut Scene, wanted: Role) -> Vec<Vec<DVec2>> {
    let (numbers, mut at, mut marks) = (scene.draw(scene.canvas).numbers, 0, Vec::new());
    while let [_, role, _, count, ..] = numbers[at..] {
        let end = at + 4 + 2 * count as usize;
        let pixels = numbers[at + 4..end].as_chunks().0.iter().map(|&[x, y]| DVec2::new(x.into(), y.into()));
        marks.extend((role as u8 == wanted as u8).then(|| pixels.collect()));
        at = end;
    }
    marks
}

#[test]
fn a_body_in_a_hole_or_beside_an_island_or_a_line_is_apart() {
    let mut scene = editing(FRAME);
    for (fields, distance) in [("b=4,5", 2.0), ("b=17,1", 3.0), ("b=1,5", 0.0), ("a=9,9:l0,0;4,0;4,4&b=1,1", 1.0)] {
        scene.set(&format!("{fields}&step=1")).unwrap();
        while !scene.converged() {
            scene.step();
        }
        assert_eq!((scene.distance(), scene.brute_force_distance()), (Some(distance), Some(distance)), "{fields}");
    }
}

#[test]
fn the_bracket_is_its_hull_until_it_is_kept_concave_even_after_a_link_or_an_undo() {
    let mut scene = editing("b=-3,-5;-1,-4;-1,-6&v=1");
    let report = scene.take_file(BRACKET).unwrap();
    assert!(report.contains("10 points for A") && report.contains("Negated y"), "{report}");
    scene.set("b=10,-10").unwrap();
    scene.command("nudge", "1,0,0").unwrap();
    scene.command("undo", "").unwrap();
    assert_eq!(scene.distance(), Some(0.0));

    let mut scene = Scene::from_link(&scene.to_link().unwrap()).unwrap();
    scene.command("keep-concave", "").unwrap();
    for (b, distance) in [("10,-10", 4.0), ("-3,-5;-1,-4;-1,-6", 1.0), ("3,-2.5", 0.5)] {
        scene.set(&format!("b={b}")).unwrap();
        assert_eq!(scene.distance(), Some(distance), "{b}");
    }
}

#[test]
fn keeping_concave_is_offered_just_when_the_area_is_not_convex() {
    for (outline, is_offered) in [
        ("0,0;4,0;4,4;0,4", false),
        ("0,0;2,0;4,0;4,4;0,4", false),
        ("0,0;4,0;4,4;0,4:l1,1;2,2", false),
        ("0,0;4,0;1,1;1,1;0,4", true),
        ("0,0;4,0;4,4;0,4:h1,1;2,1;2,2", true),
        ("0,0:4,0", true),
        ("l0,0;4,0;4,4", true),
    ] {
        let scene = editing(&format!("a={outline}&v=1"));
        assert_eq!(offers_concave(&scene), is_offered, "{outline}");
        assert!(!is_offered || scene.panel().notice.is_some(), "{outline}");
    }
}

#[test]
fn the_points_box_reads_back_what_it_shows() {
    for outline in [
        "0,0;10,0;10,10;0,10:h2,2;2,8;8,8;8,2",
        "0.1,0;5,0;10,0;10,10;0,10.7:h2,2;8,2;8,8.123456789:12,0;14,0;14,2:l20,0;21,1;22,0:30,1",
    ] {
        let mut scene = editing(&format!("scene=concave&a={outline}&v=1"));
        let text = scene.points_text();
        scene.take_file(text.as_bytes()).unwrap();
        assert_eq!(scene.points_text(), text);
        assert!(scene.to_link().unwrap().contains(&format!("&a={outline}&")));
    }
}

#[test]
fn the_vertices_of_a_hole_are_dragged_added_and_removed() {
    let mut scene = editing(FRAME);
    let hole_is = |scene: &Scene, hole: &str| assert!(scene.to_link().unwrap().contains(&format!("0,10{hole}:12,0")));
    drag(&mut scene, DVec2::new(8.0, 8.0), DVec2::new(9.0, 9.0));
    hole_is(&scene, ":h2,2;8,2;9,9;2,8");
    // The edge that closes the hole leads back to the hole's own first vertex.
    drag(&mut scene, DVec2::new(2.0, 5.0), DVec2::new(3.0, 5.0));
    hole_is(&scene, ":h2,2;8,2;9,9;2,8;3,5");
    assert_eq!(scene.distance(), Some(1.0));
    for hole in [":h2,2;8,2;2,8;3,5", ":h2,2;8,2;3,5", ""] {
        scene.command("vertex", "6").unwrap();
        scene.command("delete-vertex", "").unwrap();
        hole_is(&scene, hole);
    }
}

#[test]
fn a_drag_that_would_cross_an_edge_is_marked_and_changes_nothing() {
    let mut scene = editing(FRAME);
    let link = scene.to_link();
    drag(&mut scene, DVec2::new(8.0, 2.0), DVec2::new(12.0, 4.0));
    assert_eq!(scene.to_link(), link);
    assert_eq!(marks_of(&mut scene, Role::Refused).len(), 3);
    let pixel = marks_of(&mut scene, Role::Crossing)[0][0];
    assert!((scene.camera().world(pixel).x - 10.0).abs() < 1e-4);
    scene.command("nudge", "0,1,0").unwrap();
    assert!(marks_of(&mut scene, Role::Refused).is_empty());
}

#[test]
fn a_crossed_list_is_shown_with_its_crossing_even_far_outside_the_view() {
    let mut typed = editing(FRAME);
    let typed_refusal = typed.take_file(b"100 0\n102 2\n102 0\n100 2").unwrap_err();
    let mut offered = editing("a=100,0;102,2;102,1;102,0;100,2&play=0&v=1");
    let offered_refusal = offered.command("keep-concave", "").unwrap_err();
    for (mut scene, refusal) in [(typed, typed_refusal), (offered, offered_refusal)] {
        let message =
            "in shape A, the outline crosses or touches itself at (101.000, 1.000); the picture marks the place";
        assert_eq!((refusal.kind(), refusal.to_string().as_str()), (ErrorKind::SelfIntersecting, message));
        let (ring, crossing) =
            (marks_of(&mut scene, Role::Refused).remove(0), marks_of(&mut scene, Role::Crossing)[0][0]);
        assert!(ring[0].distance(ring[1]) > 100.0 && ring[0].midpoint(ring[1]).distance(crossing) < 0.01);
    }
}

#[test]
fn a_closed_ring_of_ten_thousand_points_is_within_the_limit() {
    let closed_ring = |count: u32| -> String {
        let angles = (0..=count).map(|index| f64::from(index % count) * std::f64::consts::TAU / f64::from(count));
        angles.map(|angle| format!("{} {}\n", angle.cos(), angle.sin())).collect()
    };
    let mut scene = editing("scene=concave&b=3,0&step=off&v=1");
    scene.take_file(closed_ring(10_000).as_bytes()).unwrap();
    assert_eq!(scene.distance(), Some(2.0));
    assert_eq!(scene.take_file(closed_ring(10_001).as_bytes()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn labels_decide_what_is_set_in_one_undo_step() {
    for (text, fields, report) in [
        ("B=(5,7),(12,7),(10,2)", "alg=gjk&b=5,7;12,7;10,2&", "3 points for B"),
        ("B=(5,7),(12,7),(10,2) and A=(0,0),(1,0)", "&a=0,0;1,0&b=5,7;12,7;10,2&", "2 points for A"),
        ("d=(1,-2)", "&dir=1,-2&", "the search direction (1, -2)."),
        ("A=(0,0),(1,0)\nd=(0,1)", "&dir=0,1&", "dropped 0, and the search direction (0, 1)."),
    ] {
        let mut scene = editing("scene=trap&alg=gjk&play=0&v=1");
        let before = scene.to_link();
        let (told, link) = (scene.take_file(text.as_bytes()).unwrap(), scene.to_link().unwrap());
        assert!(link.contains(fields) && told.contains(report), "{link}: {told}");
        scene.command("undo", "").unwrap();
        assert_eq!(scene.to_link(), before);
    }
}

#[test]
fn a_label_does_not_get_round_a_lock_or_set_a_direction_that_does_not_fit() {
    for (link, text, kind) in [
        ("scene=trap&lock=b&v=1", "B=(5,7),(12,7)", ErrorKind::Locked),
        ("scene=trap&lock=all&v=1", "d=(1,0)", ErrorKind::Locked),
        ("scene=trap&v=1", "A=(0,0),(1,0)\nd=(0,0)", ErrorKind::InvalidInput),
        ("scene=concave&v=1", "d=(1,0)", ErrorKind::Unsupported),
    ] {
        let mut scene = editing(link);
        let before = scene.to_link();
        assert_eq!(scene.take_file(text.as_bytes()).unwrap_err().kind(), kind, "{text}");
        assert_eq!(scene.to_link(), before);
    }
}
