//! The small figures say what is true, wherever their points are put.

use super::check_each_step;
use crate::lesson::ideas::IDEAS;
use crate::lesson::words::plain;
use crate::scene::Scene;
use crate::world::random::Random;
use glam::DVec2;

/// The sentence and the equation of the figure that these link fields open.
fn caption_of(fields: &str) -> String {
    let scene = Scene::from_link(&format!("{fields}&v=1")).unwrap();
    let figure = scene.world.walkthrough();
    plain(&format!("{} {}", figure.conclusion(), figure.working(0).deciding.join(" ")))
}

#[test]
fn every_figure_draws_and_its_equation_holds_for_any_points() {
    let mut random = Random::new(24, 0);
    for idea in IDEAS {
        for round in 0..60 {
            // Whole numbers land on the boundaries, and large ones outside the view.
            let mut coordinate =
                || (random.between(-11.0, 11.0) * [1.0, 10.0][round % 2]).round() / [2.0, 30.0][round % 2];
            let points: Vec<String> = idea.start.iter().map(|_| format!("{},{}", coordinate(), coordinate())).collect();
            let link = format!("scene={}&points={}&v=1", idea.name, points.join(";"));
            let mut scene = Scene::from_link(&link).unwrap();
            assert!(scene.draw(DVec2::new(360.0, 240.0)).numbers.iter().all(|number| number.is_finite()), "{link}");
            if !scene.world.walkthrough().working(0).deciding.is_empty() {
                check_each_step(&link, |_| {});
            }
        }
    }
}

#[test]
fn each_figure_gives_the_verdict_that_a_pencil_does() {
    let cases = [
        ("scene=convex", "so that shape is not convex"),
        ("scene=convex&points=-4,0;-2,0;1.2,2;2.8,-0.6", "Both segments are inside"),
        ("scene=rubber-band", "round 6 of the 8 nails"),
        ("scene=shadow&points=-1,2;2,0", "counts as negative. p·d ÷ |d| = (−1, 2)·(2, 0) ÷ 2 = −1"),
        ("scene=side&points=-0.1,0.3;3,1", "exactly on the dashed line"),
        ("scene=cross&points=1,-1;3,1", "to your right. d × p = (3, 1) × (1, −1) = −4 < 0"),
        ("scene=boundary&points=-1,2", "the vertex v is its nearest feature"),
        ("scene=support&points=-1,2.5", "(0, 2)·(−1, 2.5) = 5"),
        ("scene=origin&points=-7.1,0", "distance = |(−1, 0)| = 1"),
        ("scene=push&points=-8.6,0", "depth = |(0.5, 0)| = 0.5"),
        ("scene=keep&points=0,2.4", "the vertex w3"),
        ("scene=keep&points=0,-2.4", "the edge w1 w2"),
        ("scene=keep&points=0,0", "the shapes intersect"),
        ("scene=bounds&points=0,0", "the search is over. 2 ≤ distance ≤ 2"),
        ("scene=weights&points=0,0", "are the closest points. pA = 0.75 a1 + 0.25 a2"),
        ("scene=tunnelling", "sails straight through"),
        ("scene=tunnelling&points=2,0", "on frame 3"),
    ];
    for (fields, expected) in cases {
        assert!(caption_of(fields).contains(expected), "{fields}: {}", caption_of(fields));
    }
}

#[test]
fn a_link_with_the_wrong_number_of_points_is_refused() {
    let refusal = Scene::from_link("scene=shadow&points=1,2&v=1").unwrap_err().to_string();
    assert!(refusal.contains("the number of points in this figure is 2"), "{refusal}");
}
