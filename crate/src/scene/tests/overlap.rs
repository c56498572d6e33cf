//! Labels and handles cover neither each other nor the closest points.

use crate::picture::Marks;
use crate::scene::Scene;
use crate::world::Preset;
use crate::world::random::Random;
use glam::DVec2;

/// The canvas in a wide window, in an iframe and on a phone.
const CANVASES: [DVec2; 3] = [DVec2::new(880.0, 480.0), DVec2::new(700.0, 290.0), DVec2::new(360.0, 380.0)];

/// The ink of a label or a dot, as a rectangle that is grown by a radius. Sizes are those of www/paint/roles.js.
#[derive(Debug)]
struct Ink {
    role: &'static str,
    centre: DVec2,
    half: DVec2,
    radius: f64,
}

impl Ink {
    fn covers(&self, other: &Self) -> bool {
        let gap = ((self.centre - other.centre).abs() - self.half - other.half).max(DVec2::ZERO);
        gap.length() <= self.radius + other.radius
    }
}

/// The labels, handles and closest points of each pane.
fn inks_by_pane(marks: &Marks) -> Vec<Vec<Ink>> {
    let (mut panes, mut texts, mut rest) = (Vec::<Vec<Ink>>::new(), marks.texts.iter(), &marks.numbers[..]);
    while let [kind, role, _, count, x, y, ..] = *rest {
        rest = &rest[4 + 2 * count as usize..];
        let (role, centre) = (Marks::ROLES[role as usize], DVec2::new(x.into(), y.into()));
        let dot = |radius| Ink { role, centre, half: DVec2::ZERO, radius };
        let ink = match (kind as u8, role) {
            (0, "Handle") => dot(8.5),
            (0, "Witness" | "Grip" | "Adder") => dot(5.5),
            (4, _) => {
                let text = texts.next().unwrap();
                let font_size = match role {
                    "Name" => 19.0,
                    "Measure" | "Label" | "Heading" => 13.0,
                    _ => 11.5,
                };
                let starts_at_mark = ["Heading", "Key"].contains(&role);
                let letter_width = match role {
                    "Key" => 0.5,
                    "Heading" => 0.6,
                    _ => 0.66,
                };
                let half = DVec2::new(letter_width * text.chars().count() as f64, 0.9) * font_size / 2.0;
                let centre = if starts_at_mark { centre + half * DVec2::X } else { centre };
                Ink { role, centre, half, radius: 0.0 }
            }
            (5, _) => {
                panes.push(Vec::new());
                continue;
            }
            _ => continue,
        };
        panes.last_mut().unwrap().push(ink);
    }
    panes
}

/// Checks the scene's picture, and returns how many knobs it has.
fn check_picture(scene: &mut Scene, canvas: DVec2) -> usize {
    let panes = inks_by_pane(&scene.draw(canvas));
    // A point of the algorithm is where it is, even on another. The second pane has no handles, and rings a point that
    // the simplex has shed as a grip.
    let is_fixed = |ink: &Ink, pane| ink.role == "Witness" || (ink.role == "Grip" && pane > 0);
    for (pane, inks) in panes.iter().enumerate() {
        for (index, ink) in inks.iter().enumerate() {
            for other in inks[..index].iter().filter(|other| !is_fixed(ink, pane) || !is_fixed(other, pane)) {
                assert!(!ink.covers(other), "{ink:?} covers {other:?} at {canvas} in {:?}", scene.to_link());
            }
        }
    }
    panes[0].iter().filter(|ink| ink.role == "Handle").count()
}

/// Checks a dozen of a link's steps, from the first to the last, on every canvas, with and without the editor.
fn check_steps(link: &str) {
    let mut scene = Scene::from_link(link).unwrap();
    check_picture(&mut scene, CANVASES[0]);
    scene.set_step_mode(true);
    let count = scene.world.walkthrough().step_count();
    for step in (1..count).step_by(count.div_ceil(12)).chain([count]) {
        scene.command("step", &step.to_string()).unwrap();
        for (canvas, is_editing) in CANVASES.into_iter().flat_map(|canvas| [(canvas, false), (canvas, true)]) {
            scene.interaction.is_editing = is_editing;
            check_picture(&mut scene, canvas);
        }
    }
}

#[test]
fn nothing_is_covered_in_the_presets() {
    Preset::all().for_each(|preset| check_steps(&format!("scene={}&v=1", preset.id)));
}

/// A link to two small polygons that are near each other, and often overlap.
fn crowded_link(seed: u32) -> String {
    let mut random = Random::new(seed, 0);
    let [a, b] = [(); 2].map(|()| [2.0, 2.0, 180.0].map(|limit| random.between(-limit, limit).to_string()).join(","));
    format!("a=random:5&b=random:7&seed={seed}&pa={a}&pb={b}&play=0&v=1")
}

#[test]
fn nothing_is_covered_between_random_shapes() {
    for (seed, algorithm) in (0..40).zip(["lin-canny", "gjk", "sat", "mpr"].into_iter().cycle()) {
        check_steps(&format!("alg={algorithm}&{}", crowded_link(seed)));
    }
}

#[test]
fn a_knob_makes_way_for_the_answer_and_is_still_picked_up_where_it_is_drawn() {
    for seed in 0..200 {
        let mut scene = Scene::from_link(&format!("view=0,0,24,24&{}", crowded_link(seed))).unwrap();
        assert_eq!(check_picture(&mut scene, CANVASES[0]), 2, "seed {seed}");
        let inks = inks_by_pane(&scene.draw(CANVASES[0])).remove(0);
        for knob in inks.iter().filter(|ink| ink.role == "Handle") {
            assert_eq!(scene.cursor_at(knob.centre), "grab", "seed {seed}");
        }
    }
}
