use crate::scene::Scene;
use crate::world::Control;

/// Opens a link with these fields.
fn open(fields: &str) -> Scene {
    Scene::from_link(&format!("{fields}&v=1")).unwrap()
}

#[test]
fn a_lock_refuses_the_commands_that_change_what_it_covers() {
    for (preset, name, argument, refusing_locks) in [
        ("trap", "count-a", "5", &["a", "a,b", "all"][..]),
        ("trap", "count-b", "5", &["b", "a,b", "all"]),
        ("trap", "alg", "gjk", &["all"]),
        ("tumble", "orbit", "15,0", &[]),
        ("bullet", "vb", "1,2,3", &["b", "a,b", "all"]),
        ("clip", "margin", "1", &["all"]),
        ("crowd", "new-shapes", "", &["a", "b", "a,b", "all"]),
        ("resting", "body", "3", &[]),
        ("plan", "seed", "9", &["a", "b", "a,b", "all"]),
    ] {
        for lock in ["none", "a", "b", "a,b", "all"] {
            let is_refused = open(&format!("scene={preset}&lock={lock}")).command(name, argument).is_err();
            assert_eq!(is_refused, refusing_locks.contains(&lock), "{name} in {preset} with lock={lock}");
        }
    }
}

#[test]
fn a_lock_hides_the_options_that_it_would_refuse() {
    for (fields, expected) in [
        ("scene=trap&lock=a", &["predict", "count-b", "regions"][..]),
        ("scene=trap&lock=all", &["predict", "regions"]),
        ("scene=clip&lock=b", &["count-a", "margin"]),
        ("scene=concave&lock=a", &[]),
        ("scene=thin-wall&lock=a", &["robot", "moves", "checks", "interval"]),
    ] {
        let name =
            |(Control::Number { name, .. } | Control::Checkbox { name, .. } | Control::Button { name, .. })| name;
        assert_eq!(open(fields).panel().world.options.into_iter().map(name).collect::<Vec<_>>(), expected, "{fields}");
    }
}
