//! Stored links keep opening to the same numbers, and broken ones are refused.

use convex_lab::Scene;

/// What a link shows now, and again after 100 steps.
fn fingerprint(link: &str) -> String {
    let mut scene = Scene::from_link(link).unwrap_or_else(|error| panic!("{link}: {error}"));
    let state = |scene: &Scene| {
        let features = scene.features().map_or("-".into(), |[a, b]| format!("{a},{b}"));
        let length = |length: Option<f64>| length.map_or("-".into(), |length| format!("{length:.12}"));
        format!("{} {} {features} {}", length(scene.distance()), length(scene.depth()), scene.warm_iterations())
    };
    let now = state(&scene);
    (0..100).for_each(|_| scene.step());
    format!("{now} | {}", state(&scene))
}

/// Released links. Add lines to that file, and never change one.
fn golden() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("golden-links.txt").lines().map(|line| line.split_once(" => ").unwrap())
}

#[test]
fn golden_links_give_their_recorded_numbers() {
    let changed: Vec<_> = golden()
        .filter(|&(link, expected)| fingerprint(link) != expected)
        .map(|(link, _)| format!("{link} => {}", fingerprint(link)))
        .collect();
    assert!(changed.is_empty(), "these now give:\n{}", changed.join("\n"));
}

#[test]
fn golden_links_are_written_back_unchanged() {
    for (link, _) in golden() {
        assert_eq!(Scene::from_link(link).unwrap().to_link().unwrap(), link);
    }
}

#[test]
fn a_link_cut_short_anywhere_is_refused() {
    for (link, _) in golden() {
        for end in 0..link.len() {
            let message = Scene::from_link(&link[..end]).unwrap_err().to_string();
            assert!(message.contains("cut short"), "{}: {message}", &link[..end]);
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let oversized = format!("a={}1,1&v=1", "0,0;".repeat(20_000));
    for (link, cause) in [
        ("scene=trap&v=2", "newer"),
        ("scene=trap&v=one", "not a version"),
        ("scene=mystery&v=1", "\"mystery\" is not one of"),
        ("colour=red&v=1", "\"colour\" is not a setting"),
        ("t=1&t=2&v=1", "appears twice"),
        ("a=0,0;1&v=1", "in \"a\", \"1\" should be"),
        ("pa=0,NaN,0&v=1", "\"NaN\" is not a number"),
        ("a=random:10001&v=1", "from 3 to 10000"),
        ("from=v0,e99&v=1", "e99 does not exist on shape B"),
        ("lock=c&v=1", "\"c\" is not one of"),
        (&oversized, "64 KB"),
    ] {
        let message = Scene::from_link(link).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn links_written_by_hand_or_escaped_in_transit_open() {
    let plain = fingerprint("a=0,0;2,0;2,2&b=5,1&pb=1,0,0&v=1");
    assert!(plain.starts_with("4.000000000000"));
    for link in [
        "#v=1&pb=1,0,0&b=5,1&a=0,0;2,0;2,2",
        "https://example.org/lab/?x=1#a=0%2C0%3B2,0;2,2&amp;b=5,1&amp;pb=1,0,0&amp;v=1\n",
    ] {
        assert_eq!(fingerprint(link), plain);
    }
}

#[test]
fn a_step_past_the_end_opens_the_last_one() {
    for (link, written) in [("6", "5"), ("4294967295", "5"), ("last", "last")] {
        let scene = Scene::from_link(&format!("scene=trap&step={link}&v=1")).unwrap();
        assert!(scene.converged());
        assert_eq!(scene.to_link().unwrap(), format!("scene=trap&step={written}&v=1"));
    }
}

#[test]
fn punctuation_after_a_link_is_not_part_of_it() {
    for ending in [".", ")", ").", ",", "%29", "?"] {
        let scene = Scene::from_link(&format!("https://example.org/#scene=trap&step=2&v=1{ending}")).unwrap();
        assert_eq!(scene.to_link().unwrap(), "scene=trap&step=2&v=1");
    }
}
