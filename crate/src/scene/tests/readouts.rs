use crate::scene::Scene;

/// Opens a link with these fields.
fn open(fields: &str) -> Scene {
    Scene::from_link(&format!("{fields}&v=1")).unwrap()
}

/// The value of the readout with this label, if one is shown.
fn readout(scene: &Scene, label: &str) -> Option<String> {
    scene.panel().world.readouts.into_iter().find(|readout| readout.label == label)?.value
}

#[test]
fn a_cold_run_is_neither_labelled_nor_charted_as_warm() {
    let mut scene = open("scene=many");
    scene.step();
    assert!(readout(&scene, "Iterations (warm start)").is_some());
    scene.reset_cold();
    scene.step();
    assert_eq!(readout(&scene, "Iterations (warm start)"), None);
    assert_eq!(readout(&scene, "Iterations (this cold run)"), Some(scene.cold_iterations().to_string()));
    scene.step();
    assert_eq!(scene.history.iter().map(|frame| frame.0.is_some()).collect::<Vec<_>>(), [true, false, true]);
    // These take no features to start from.
    for fields in ["scene=trap&alg=mpr", "scene=trap&alg=gjk-intersection", "scene=curves&t=9"] {
        assert_eq!(readout(&open(fields), "Iterations (warm start)"), None, "{fields}");
    }
}

#[test]
fn the_last_reset_the_chart_and_the_hint_lapse_with_what_they_describe() {
    for (name, argument) in
        [("alg", "gjk"), ("count-a", "9"), ("new-shapes", ""), ("points", "0 0\n1 0\n0 1"), ("from", "v3,v4")]
    {
        let mut scene = open("scene=many&t=20");
        scene.reset_cold();
        assert!(readout(&scene, "Iterations (last reset)").is_some() && !scene.history.is_empty());
        if name == "points" { scene.take_file(argument.as_bytes()).map(drop) } else { scene.command(name, argument) }
            .unwrap();
        assert!(readout(&scene, "Iterations (last reset)").is_none() && scene.history.is_empty(), "{name}");
        assert_ne!(scene.panel().caption, scene.preset.hint, "{name}");
    }
    let mut trap = open("scene=trap");
    assert_eq!(trap.panel().hint.as_deref(), Some(trap.preset.hint));
    trap.reset_cold();
    assert_eq!(trap.panel().hint, None);
}

#[test]
fn an_impacts_gap_falls_to_zero_and_its_distance_never_jumps() {
    let mut scene = open("scene=bullet");
    let (start, mut gap) = (scene.distance(), f64::MAX);
    while !scene.converged() {
        scene.step();
        let now = readout(&scene, "Gap now").unwrap().parse().unwrap();
        assert!(now <= gap && scene.distance() == start);
        gap = now;
    }
    assert_eq!(gap, 0.0);
}

#[test]
fn a_hand_over_lights_a_line_that_says_so_and_epa_has_lines_of_its_own() {
    let lit = |fields: &str| {
        let scene = open(fields);
        let (walkthrough, step) = (scene.world.walkthrough(), scene.settings.current_step.unwrap());
        let script = walkthrough.script(step);
        (script.heading, script.lines[script.line_number(walkthrough.tell(step).line).unwrap()].1)
    };
    assert_eq!(lit("scene=touching&step=3"), ("The walk", "They meet? Hand over for depth"));
    let overlap = "alg=gjk&a=4,11;9,9;4,5&b=5,7;12,7;10,2;7,3";
    assert_eq!(lit(&format!("{overlap}&step=5")), ("The search", "Origin inside? Hand over to EPA"));
    assert_eq!(lit(&format!("{overlap}&step=6")), ("The expansion (EPA)", "Farther out? Add it, and repeat"));
}

#[test]
fn the_old_axis_field_steers_only_the_yes_or_no_form() {
    let first_row = |fields: &str| open(&format!("scene=cold&step=2&{fields}")).panel().walk.unwrap().rows;
    assert_eq!(first_row("alg=gjk&axis=120"), first_row("alg=gjk"));
    assert_ne!(first_row("alg=gjk&dir=-1,2"), first_row("alg=gjk"));
    assert_eq!(first_row("alg=gjk-intersection&axis=90"), first_row("alg=gjk-intersection&dir=0,1"));
}

#[test]
fn the_choice_of_side_panel_is_in_the_link_and_outlasts_steps_and_presets() {
    let mut scene = open("scene=trap&panel=working");
    scene.step();
    assert_eq!(scene.to_link().unwrap(), "scene=trap&step=2&panel=working&v=1");
    for (name, argument) in [("panel", "steps"), ("preset", "epa")] {
        scene.command(name, argument).unwrap();
    }
    assert_eq!(scene.to_link().unwrap(), "scene=epa&panel=steps&v=1");
    let refusal = Scene::from_link("panel=table&v=1").unwrap_err().to_string();
    assert!(refusal.contains("panel") && refusal.contains("working"), "{refusal}");
}
