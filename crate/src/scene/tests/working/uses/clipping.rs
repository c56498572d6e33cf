//! The steps of contact clipping, for one pair and in the stack.

use super::{Random, check_kinds, number, random_outline};
use crate::picture::Role;
use crate::scene::Scene;
use glam::DVec2;

#[test]
fn every_step_of_clipping_is_true() {
    let mut random = Random::new(23, 3);
    let pairs = (0..80).map(|index| {
        let [a, b] = [0.0, random.between(1.0, 3.5)].map(|y| random_outline(&mut random, [0.0, y], 2.0, 2 + index % 7));
        format!("scene=clip&a={a}&b={b}&rb={}&margin={}", 0.3 * f64::from(index % 2), 0.25 * f64::from(index % 3))
    });
    let stacks = (0..14).map(|index| {
        let points = ["manifold", "one"][index % 2];
        format!("scene=resting&t={}&points={points}&body={}&play=0", 6 * index, 1 + index % 7)
    });
    let chosen = ["scene=clip", "scene=clip&b=1,2.05;2,2;3,2;4,2.05;4,4;1,4"].map(String::from);
    let kinds =
        ["normal", "edges", "start", "end", "replaced", "apart", "corner", "dropped", "deepest", "spread", "both"];
    let mut is_near = false;
    check_kinds(chosen.into_iter().chain(pairs).chain(stacks), &kinds, |step| {
        let ((value, sign), table) = (step.decision(), step.last_table());
        let marked: Vec<&[String]> = table.iter().filter(|row| row.1).map(|row| row.0).collect();
        match step.line {
            "normal" => {
                is_near = sign == Some('≤');
                step.require(step.mentions("almost touch") == is_near);
                "normal"
            }
            "edges" => {
                let facing = |cells: &[String]| number(&cells[2]).unwrap();
                step.require(table.iter().all(|row| facing(row.0) <= facing(marked[0])) && value <= facing(marked[0]));
                step.require(step.cells[0].ends_with(&crate::lesson::words::plain(&marked[0][0])));
                "edges"
            }
            "keep" => {
                step.require(step.cells[0] == format!("{} kept", marked.len()) && is_near != marked.is_empty());
                step.require(step.mentions("two points") == (marked.len() == 2));
                step.require((sign == Some('>')) == (marked.len() < table.len() && !step.mentions("one-point")));
                if step.report.starts_with("scene=clip") {
                    step.require(step.readout_text("answer") == marked.len().to_string());
                }
                if marked.len() == 1 {
                    step.require_least_marked();
                    step.require(sign.is_some() || number(&marked[0][2]) == Some(value));
                }
                let phrases = ["farther apart", "no facing edges", "One end's", "one-point", "move out", "Both gaps"];
                kinds[5 + phrases.iter().position(|phrase| step.mentions(phrase)).unwrap()]
            }
            line => {
                step.require(number(&marked[0][2]) == Some(value));
                step.require(step.cells[0].ends_with(&crate::lesson::words::plain(&marked[0][0])));
                if step.mentions("rounded") { "replaced" } else { line }
            }
        }
    });
}

#[test]
fn the_paused_stack_marks_the_pair_and_the_points_that_its_caption_describes() {
    for (points, most) in [("manifold", 2), ("one", 1)] {
        let mut scene = Scene::from_link(&format!("scene=resting&points={points}&play=0&v=1")).unwrap();
        let mut counts = [0; 3];
        for frame in 0..90 {
            scene.step();
            scene.command("body", &(1 + frame % 7).to_string()).unwrap();
            let (marks, caption) = (scene.draw(DVec2::new(800.0, 600.0)), scene.panel().caption);
            let (mut at, mut dots) = (0, 0);
            while let [_, role, _, count, ..] = marks.numbers[at..] {
                dots += usize::from(role as u8 == Role::Witness as u8);
                at += 4 + 2 * count as usize;
            }
            let phrases: [&[&str]; 3] = [&["no contact"], &["one point", "one contact", "deepest"], &["two points"]];
            assert!(
                phrases[dots].iter().any(|phrase| caption.contains(phrase)),
                "{points}, {frame}: {dots}, {caption}"
            );
            assert!(
                caption.contains("A and B") && ["A", "B"].iter().all(|name| marks.texts.contains(&name.to_string()))
            );
            counts[dots] += 1;
        }
        assert_eq!(counts.iter().rposition(|&count| count > 0), Some(most));
    }
}
