//! Undo and redo bring back the whole situation.

use crate::scene::Scene;
use crate::world::Preset;

/// What the user would notice of a scene: its link, its table of steps, its score and whether it has a way back.
fn appearance(scene: &Scene) -> (String, Option<String>, Option<String>, bool) {
    let table = scene.settings.preferences.predicts.then(|| scene.table_text());
    (scene.to_link().unwrap(), table, scene.score_text(), scene.origin.is_some())
}

/// Makes an edit, and checks that undo and redo each restore the scene as it was.
fn assert_undone_and_redone(scene: &mut Scene, edit: impl FnOnce(&mut Scene)) {
    let before = appearance(scene);
    edit(scene);
    let after = appearance(scene);
    assert_ne!(after, before);
    for (command, expected) in [("undo", before), ("redo", after)] {
        scene.command(command, "").unwrap();
        assert_eq!(appearance(scene), expected, "after {command}");
    }
}

#[test]
fn typed_shapes_come_back_paused_from_every_preset() {
    let mut typed = Scene::new();
    typed.take_file(b"A\n0 0\n1 0\n1 1\nB\n3 0\n4 0\n4 1").unwrap();
    assert!(!typed.settings.playing);
    for preset in Preset::all() {
        assert_undone_and_redone(&mut typed.clone(), |scene| scene.command("preset", preset.id).unwrap());
    }
}

#[test]
fn every_preset_comes_back_paused_or_playing_as_it_was() {
    for preset in Preset::all() {
        for (play, opposite) in [(0, 1), (1, 0)] {
            let mut scene = Scene::from_link(&format!("scene={}&play={play}&v=1", preset.id)).unwrap();
            (0..3).for_each(|_| scene.step());
            // The file changes preferences too, which undo otherwise leaves alone.
            let file = format!("scene=many&play={opposite}&theme=dark&hide=menus&lock=all&v=1");
            assert_undone_and_redone(&mut scene, |scene| drop(scene.take_file(file.as_bytes()).unwrap()));
        }
    }
}

#[test]
fn undo_keeps_a_preference_that_was_chosen_after_the_edit() {
    let mut scene = Scene::new();
    for (name, argument) in [("preset", "trap"), ("theme", "dark"), ("undo", "")] {
        scene.command(name, argument).unwrap();
    }
    assert_eq!(scene.to_link().unwrap(), "scene=drift&theme=dark&v=1");
}

#[test]
fn guesses_and_the_score_come_back() {
    let mut scene = Scene::from_link("scene=cold&predict=1&guess=open&v=1").unwrap();
    scene.command("guess", "1").unwrap();
    assert_undone_and_redone(&mut scene.clone(), |scene| scene.command("preset", "trap").unwrap());
    assert_undone_and_redone(&mut scene, |scene| drop(scene.take_file(b"scene=trap&v=1").unwrap()));
}

#[test]
fn the_way_back_to_a_crowd_is_undone_and_redone() {
    let mut pair = Scene::from_link("scene=crowd&t=40&v=1").unwrap();
    assert_undone_and_redone(&mut pair, |scene| scene.command("open-pair", "1").unwrap());
    assert!(pair.origin.is_some());
    assert_undone_and_redone(&mut pair.clone(), |scene| scene.command("return", "").unwrap());
    assert_undone_and_redone(&mut pair.clone(), |scene| scene.command("preset", "cold").unwrap());
    assert_undone_and_redone(&mut pair, |scene| drop(scene.take_file(b"scene=trap&v=1").unwrap()));
}

#[test]
fn undo_keeps_the_chosen_point_of_a_small_figure() {
    let mut scene = Scene::from_link("scene=rubber-band&v=1").unwrap();
    for (command, argument) in [("vertex", "next"), ("vertex", "next"), ("nudge", "1,0,0"), ("undo", "")] {
        scene.command(command, argument).unwrap();
    }
    assert_eq!(scene.interaction.vertex, Some(2));
}
