//! Imports run one way through the crate.

use std::{fs, path::Path};

/// From the top down.
const LAYERS: [&str; 8] = ["bindings", "scene", "world", "lesson", "picture", "read", "query", "geometry"];

fn visit(folder: &Path, check: &mut dyn FnMut(&Path, &str)) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() { visit(&path, check) } else { check(&path, &fs::read_to_string(&path).unwrap()) }
    }
}

#[test]
fn no_layer_imports_one_above_it_and_none_below_the_scene_names_it() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &mut |path, source| {
            for above in &LAYERS[..depth] {
                assert!(!source.contains(&format!("crate::{above}")), "{} imports {above}", path.display());
            }
            let names_scene = source.split(|character: char| !character.is_alphanumeric()).any(|word| word == "Scene");
            assert!(depth < 2 || !names_scene, "{} names Scene", path.display());
        });
    }
}
