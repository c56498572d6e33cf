//! A concave mesh, which the lab draws inside the hull that it measures.

use super::shapes;
use crate::picture::{Marks, Role};
use crate::scene::Scene;
use glam::{DMat3, DVec2, DVec3};

const CANVAS: DVec2 = DVec2::new(800.0, 400.0);

/// An OBJ file of a tetrahedron whose slanting face is a low pyramid, with its tip `dent` below that face.
fn dented(dent: f64) -> String {
    let tip = 1.0 - dent / 3f64.sqrt();
    format!(
        "v 0 0 0\nv 3 0 0\nv 0 3 0\nv 0 0 3\nv {tip} {tip} {tip}\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 5\nf 3 4 5\nf 4 2 5"
    )
}

/// An OBJ file of a unit cube with `cells` squares along each edge, whose points are put in place by `place` and rounded
/// to single precision. It has `sides` of its six sides.
fn cube(cells: u32, sides: usize, place: impl Fn(DVec3) -> DVec3) -> String {
    let mut file = String::new();
    for (side, cell) in (0..sides).flat_map(|side| (0..cells * cells).map(move |cell| (side, cell))) {
        for [across, up] in [[0, 0], [1, 0], [1, 1], [0, 1]] {
            let mut point = [side as u32 / 3 * cells, cell % cells + across, cell / cells + up].map(f64::from);
            point.rotate_left(side % 3);
            let [x, y, z] = place(DVec3::from(point) / f64::from(cells)).to_array().map(|value| value as f32);
            file += &format!("v {x} {y} {z}\n");
        }
        file += "f -4 -3 -2 -1\n";
    }
    file
}

fn scene_with(file: &str) -> Scene {
    let mut scene = Scene::new();
    scene.take_file(file.as_bytes()).unwrap();
    scene
}

fn notice(scene: &Scene) -> String {
    scene.panel().world.notice.unwrap_or_default()
}

/// The pixel at each corner of each of the mesh's triangles.
fn mesh_corners(marks: &Marks) -> Vec<DVec2> {
    let (mut rest, mut corners) = (&marks.numbers[..], Vec::new());
    while let [_, role, _, count, ref later @ ..] = *rest {
        let points;
        (points, rest) = later.split_at(2 * count as usize);
        if role as u8 == Role::MeshFace as u8 {
            corners.extend(points.chunks(2).map(|point| DVec2::new(point[0].into(), point[1].into())));
        }
    }
    corners
}

fn shows_mesh(scene: &mut Scene) -> bool {
    let is_drawn = !mesh_corners(&scene.draw(CANVAS)).is_empty();
    assert_eq!(is_drawn, notice(scene).contains("convex hull"));
    assert_eq!(is_drawn, !mesh_corners(&scene.figure(600.0).0).is_empty());
    is_drawn
}

#[test]
fn only_a_mesh_that_does_not_fill_its_hull_is_shown() {
    let turn = DMat3::from_axis_angle(DVec3::new(1.0, 2.0, 2.0) / 3.0, 0.7);
    let far_away = |point| turn * point + 60_000.0;
    let flat_l = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 1 2 3 4 5 6";
    for file in [dented(0.5), dented(0.02), cube(1, 5, |point| point), flat_l.into()] {
        assert!(shows_mesh(&mut scene_with(&file)), "{file}");
    }
    let convex = [dented(0.0), dented(0.002), dented(-0.5), cube(6, 6, |point| turn * point), cube(6, 6, far_away)];
    for file in convex.into_iter().chain([cube(3, 1, |point| turn * point)]) {
        assert!(!shows_mesh(&mut scene_with(&file)), "{file}");
    }
}

#[test]
fn the_mesh_follows_its_body_and_lasts_until_the_shape_changes() {
    let mut scene = scene_with(&dented(0.5));
    scene.command("pose", "1,0,0,20,30,40").unwrap();
    (0..30).for_each(|_| scene.step());
    let corners = mesh_corners(&scene.draw(CANVAS));
    let basis = crate::geometry::degrees::rotation_matrix(DVec2::new(-18.0, 20.0), 0.0).transpose();
    for vertex in 0..4 {
        let pixel = scene.camera().screen((basis * shapes(&scene).vertex(0, vertex)).truncate());
        assert!(corners.iter().any(|corner| corner.distance(pixel) < 0.01));
    }
    assert!(!shows_mesh(&mut Scene::from_link(&scene.to_link().unwrap()).unwrap()));

    scene.command("count-a", "8").unwrap();
    for (command, is_shown) in [("undo", true), ("redo", false), ("undo", true)] {
        scene.command(command, "").unwrap();
        assert_eq!(shows_mesh(&mut scene), is_shown, "{command}");
    }
    scene.take_file(scene.points_text().as_bytes()).unwrap();
    assert!(!shows_mesh(&mut scene));
}

#[test]
fn a_large_mesh_is_named_but_not_drawn_and_a_broken_one_gives_its_hull() {
    let mut scene = scene_with(&(dented(0.5) + &"\nf 2 3 5".repeat(20_000)));
    assert!(notice(&scene).contains("concave") && notice(&scene).contains("too many triangles"));
    assert_eq!(mesh_corners(&scene.draw(CANVAS)), []);

    let report = scene.take_file((dented(0.5) + "\nf 1 2 9").as_bytes()).unwrap();
    assert!(report.contains("5 points for A") && report.contains("line 12: there is no vertex 9"), "{report}");
}
