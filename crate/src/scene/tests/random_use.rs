//! Seeded sequences of all that a user can do, and seeded damage to the links that result.

use crate::lesson::STEPPED;
use crate::scene::{Scene, Situation};
use crate::world::{Preset, random::Random};
use glam::DVec2;

const CANVAS: DVec2 = DVec2::new(700.0, 400.0);
const COMMANDS: &[(&str, &[&str])] = &[
    ("step", &["1", "3", "999"]),
    ("speed", &["0.25", "16"]),
    ("regions", &["all", "tracked"]),
    ("snap", &["0", "0.5", "1e30"]),
    ("zoom", &["1.4", "0.1"]),
    ("zoom-second", &["10", "0.1"]),
    ("pinch", &["0.1,50,20,0,0", "10,600,300,40,-9"]),
    ("highlight", &["A.v2,B.e9,W.w1", "A.f3,B.p,W.d,W.q", ""]),
    ("pan", &["40,-3"]),
    ("fit", &[""]),
    ("editing", &["0", "1"]),
    ("select", &["a", "b"]),
    ("vertex", &["next", "2", "shape"]),
    ("undo", &[""]),
    ("redo", &[""]),
    ("from", &["e1,v0", "v2,e2", "v99,v0", "cold"]),
    ("count-a", &["3", "70", "0"]),
    ("count-b", &["4", "12"]),
    ("new-shapes", &[""]),
    ("nudge", &["1,0,0", "0,-5,0", "0,0,1"]),
    ("pose", &["0,0,0", "1,2,90", "1e30,-1e30,1e30", "1,,", "1,0,2,30,40,50"]),
    (
        "points",
        &[
            "1 1",
            "0 0\n0 3",
            "0 0\n0 2\n1 1\n2 2\n2 0",
            "1e30 0\n0 1e30\n-1e30 0",
            "0 0\n1e-300 0\n0 1e-300",
            "1 x",
            "MULTIPOLYGON (((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 3 1, 2 3, 1 1)), ((5 0, 6 0, 6 1, 5 0)))",
            "x y z\n0 0 0\n1 0 0\n0 2 0",
            "x y z\n1 1 1\n2 2 2",
        ],
    ),
    (
        "kind",
        &["polygon", "rounded", "circle", "capsule", "ellipse", "cube", "box", "cloud", "sphere", "pill", "cylinder"],
    ),
    ("radii", &["0", "0.3", "2,0.5", "1,0", "-1"]),
    ("axis", &["90", "33"]),
    ("dir", &["(1, -2)", "0 0", "", "0,0,1", "1e-320,1e30"]),
    ("predict", &["0", "1"]),
    ("guess", &["1", "3", "9"]),
    ("orbit", &["15,0", "0,-100"]),
    ("vb", &["0,0,0", "-9,1,700", "1e30,0,1e30"]),
    ("origin", &["28,8", "-1e30,1e30", "1"]),
    ("direction", &["0,0", "3,-4", "1e-320,0", "1e30,1e30"]),
    ("bodies", &["2", "30", "70"]),
    ("margin", &["0", "3"]),
    ("open-pair", &["1", "5"]),
    ("return", &[""]),
    ("light", &[""]),
    ("as-typed", &[""]),
    ("keep-concave", &[""]),
    ("hulls", &[""]),
    ("another", &[""]),
    ("to-grid", &[""]),
    ("start", &["cold", "warm"]),
    ("body", &["1", "7"]),
    ("check", &["", "stop"]),
    ("robot", &["ell", "triangle"]),
    ("moves", &["slides", "turns"]),
    ("checks", &["clearances", "intervals"]),
    ("interval", &["0.1", "10", "0"]),
    ("search", &[""]),
    ("add-vertex", &[""]),
    ("delete-vertex", &[""]),
];

/// One of `choices`, at random.
fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.between(0.0, choices.len() as f64) as usize]
}

/// Steps, drags or sends a command at random, and checks that a refused command changes nothing.
fn do_random_action(scene: &mut Scene, random: &mut Random) {
    let mut pixel = || DVec2::new(random.between(0.0, CANVAS.x), random.between(0.0, CANVAS.y));
    let (from, to) = (pixel(), pixel());
    match random.between(0.0, 16.0) as u32 {
        0..3 => (0..7).for_each(|_| scene.step()),
        3 => scene.set_step_mode(!scene.step_mode()),
        4 => scene.reset_cold(),
        5 => drop(scene.command("alg", pick(random, &STEPPED).algorithm.name())),
        6..8 => {
            scene.press(from, false);
            scene.drag(to);
            scene.release();
        }
        _ => {
            let (name, arguments) = pick(random, COMMANDS);
            let before = scene.situation().fields();
            let argument = pick(random, arguments);
            let outcome = if name == "points" {
                scene.take_file(argument.as_bytes()).map(drop)
            } else {
                scene.command(name, argument)
            };
            if outcome.is_err() {
                assert_eq!(scene.situation().fields(), before, "a refused {name} changed the scene");
            }
        }
    }
}

/// Draws the scene and builds its text, and checks both for NaN.
fn assert_shows_no_nan(scene: &mut Scene) {
    assert!(scene.draw(CANVAS).numbers.iter().all(|number| number.is_finite()), "{:?}", scene.to_link());
    let panel = scene.panel();
    assert!(!format!("{panel:?}").contains("NaN"), "{:?}", scene.to_link());
}

/// A preset after 25 random actions. `visit` is called after each.
fn randomly_used_scene(seed: u32, mut visit: impl FnMut(&mut Scene)) -> Scene {
    let mut random = Random::new(seed, 0);
    let mut scene =
        Scene::open(Situation::of(Preset::all().nth(seed as usize % Preset::all().count()).unwrap())).unwrap();
    for _ in 0..25 {
        do_random_action(&mut scene, &mut random);
        visit(&mut scene);
    }
    scene
}

#[test]
fn a_link_reopens_the_same_picture_and_continues_the_same_way() {
    for seed in 0..250 {
        let mut scene = randomly_used_scene(seed, assert_shows_no_nan);
        scene.interaction = Default::default();
        let link = scene.to_link().unwrap();
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&,;:.-".contains(&byte)), "{link}");
        let mut reopened = Scene::from_link(&link).unwrap_or_else(|error| panic!("{link}: {error}"));
        // How far a search has come does not travel.
        for search in [&mut scene, &mut reopened].into_iter().filter_map(|scene| scene.world.sliced_search()) {
            search.finish();
        }
        for _ in 0..3 {
            assert_eq!(reopened.world.outcome().result, scene.world.outcome().result, "{link}");
            assert_eq!(reopened.situation().fields(), scene.situation().fields(), "{link}");
            assert_eq!(reopened.draw(CANVAS), scene.draw(CANVAS), "{link}");
            scene.step();
            reopened.step();
        }
    }
}

#[test]
fn a_mutated_link_is_refused_or_opens_to_a_sound_scene() {
    let (mut opened, mut refused) = (0, 0);
    for seed in 0..150 {
        let (link, mut random) = (randomly_used_scene(seed, |_| {}).to_link().unwrap(), Random::new(seed, 1));
        for _ in 0..20 {
            let mut mutated = link.clone();
            let start = random.between(0.0, link.len() as f64) as usize;
            let end = (start + random.between(0.0, 3.0) as usize).min(link.len());
            let insert =
                pick(&mut random, &["", "0", "9", "-", "e29", "e-320", ",", ";", "&", "=", "%", "é", "#", "999"]);
            mutated.replace_range(start..end, insert);
            match Scene::from_link(&mutated) {
                Ok(mut scene) => {
                    scene.step();
                    assert_shows_no_nan(&mut scene);
                    opened += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(opened > 200 && refused > 1_000, "{opened} opened and {refused} were refused");
}
