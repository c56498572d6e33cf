use crate::lesson::STEPPED;
use crate::lesson::words::plain;
use crate::scene::Scene;

/// Opens a link with these fields.
fn open(fields: &str) -> Scene {
    Scene::from_link(&format!("{fields}&v=1")).unwrap()
}

/// The caption after choosing the answer with this text.
fn answer(scene: &mut Scene, text: &str) -> String {
    let choices = scene.panel().walk.unwrap().choices.unwrap();
    let place = choices.iter().position(|choice| plain(choice) == text).unwrap_or_else(|| panic!("{choices:?}"));
    scene.command("guess", &(place + 1).to_string()).unwrap();
    plain(&scene.panel().caption)
}

#[test]
fn a_point_past_both_rays_has_two_right_answers_and_the_rule_is_given() {
    let asked = open("scene=cold&predict=1&step=6&guess=open");
    assert!(answer(&mut asked.clone(), "To e0").starts_with("Right. "));
    assert!(
        answer(&mut asked.clone(), "To e5")
            .starts_with("Right too, but the algorithm takes “To e0”. The boundary that the point is farthest past")
    );
    assert!(answer(&mut asked.clone(), "Stays at v0").starts_with("Not “Stays at v0”. "));
}

#[test]
fn tied_support_points_and_tied_parts_of_a_simplex_are_all_right() {
    let tied = open("scene=trap&alg=gjk-intersection&predict=1&guess=open");
    for (choice, is_right) in [("v1 − v0", true), ("v2 − v0", true), ("v1 − v1", false)] {
        assert_eq!(answer(&mut tied.clone(), choice).starts_with("Right"), is_right, "{choice}");
    }
    // The edge from w1 = (3, 3) to w2 = (-3, -3) runs through the origin.
    let through = open("alg=gjk&a=3,3;-3,-3;3,-3&b=0,0&dir=1,2&predict=1&step=2&guess=open");
    assert!(answer(&mut through.clone(), "w1 w2").starts_with("Right"));
    assert!(answer(&mut through.clone(), "w1").starts_with("Not"));
}

#[test]
fn only_a_first_guess_is_scored_and_marked() {
    let mut scene = open("scene=cold&predict=1&guess=open");
    answer(&mut scene, "To e0");
    scene.step_back();
    scene.step();
    answer(&mut scene, "To e5");
    scene.step();
    answer(&mut scene, "To v5");
    let walk = scene.panel().walk.unwrap();
    assert_eq!(walk.score.unwrap(), "Score: 1 of 2.");
    assert_eq!(walk.rows.iter().map(|row| row.last().unwrap()).collect::<Vec<_>>(), ["", "✗", "✓"]);
}

#[test]
fn a_session_carries_the_score_and_a_link_does_not() {
    let mut scene = open("scene=cold&predict=1&guess=open");
    answer(&mut scene, "To e5");
    let score = |scene: &Scene| scene.panel().walk.unwrap().score.unwrap();
    assert_eq!(score(&Scene::from_link(&scene.to_link().unwrap()).unwrap()), "");

    let mut resumed = Scene::new();
    resumed.resume(scene.session().unwrap()).unwrap();
    assert_eq!(score(&resumed), "Score: 1 of 1.");
    resumed.step_back();
    resumed.step();
    answer(&mut resumed, "To e0");
    assert_eq!(score(&resumed), "Score: 1 of 1.", "a second guess at a step does not count");
}

#[test]
fn a_hint_gives_the_products_without_the_verdict() {
    let hint = open("scene=cold&predict=1&guess=open").panel().walk.unwrap().working.plain_lines().join("\n");
    assert!(
        hint.contains("(pB − v0)·(v5 − v0) = (7.2, −0.9)·(1.5, 0.1) = 10.71 > 0") && !hint.contains("move"),
        "{hint}"
    );
}

#[test]
fn every_algorithm_asks_or_says_that_it_has_nothing_to_ask() {
    for lesson in STEPPED {
        let mut scene = open(&format!("scene=cold&alg={}&predict=1", lesson.algorithm));
        let mut asked = 0;
        while !scene.converged() {
            scene.step();
            asked += usize::from(scene.open_question().is_some());
        }
        assert!(asked > 0, "{}", lesson.algorithm);
    }
    let curved = open("scene=curves&alg=mpr&step=1&predict=1");
    assert_eq!(curved.panel().walk.unwrap().score.unwrap(), "This run has nothing to predict.");
}

#[test]
fn while_a_question_is_open_the_readouts_show_the_pair_that_it_is_about() {
    let scene = open("scene=cold&predict=1&step=2&guess=open");
    assert!(plain(&scene.panel().caption).contains("edge e5"));
    assert_eq!(scene.features().unwrap().map(|feature| feature.to_string()), ["e5", "v0"]);
}
