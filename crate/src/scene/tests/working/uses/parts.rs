//! The steps of a search among parts.

use super::{Random, check_kinds, number, random_outline};

#[test]
fn every_step_of_a_search_among_parts_is_true() {
    let mut random = Random::new(23, 0);
    let random = (0..40).map(|index| {
        let [a, b] = [0.0, random.between(3.0, 9.0)].map(|x| random_outline(&mut random, [x, 0.0], 4.0, 6 + index / 2));
        format!("scene=concave&a={a}&b={b}&winner={}", ["none", "0,0"][index as usize % 2])
    });
    let chosen = [
        "scene=concave",
        "scene=concave&pb=-1,1,20",
        "scene=concave&pb=0,-1,0&winner=2,0",
        "scene=concave&a=0,0;10,0;10,10;0,10:h2,2;8,2;8,8;2,8&b=4,4;6,4;6,6;4,6",
    ];
    let kinds = ["start", "stuck", "lucky", "halve", "skip", "meet", "first", "better", "no better", "answer"];
    check_kinds(chosen.map(String::from).into_iter().chain(random), &kinds, |step| {
        let ((value, sign), best) = (step.decision(), step.readout_text("answer"));
        let limit = number(step.working.deciding.last().unwrap()).unwrap();
        if !["start", "halve"].contains(&step.line) {
            step.require_shown(value, &step.cells[2]);
        }
        match (step.line, step.cells[3].as_str()) {
            ("start", _) => {
                step.require(number(&step.readout_text("counts").replace(',', " ×")) == Some(value));
                "start"
            }
            ("walk", _) => {
                step.require_shown(step.require_least_marked(), &step.readout_text("walk"));
                step.require_shown(limit, &step.readout_text("reference"));
                step.require(step.mentions("misses") == (sign == Some('>')));
                if sign.is_some() { "stuck" } else { "lucky" }
            }
            ("halve", _) => {
                step.require(value <= limit && step.mentions("skipped yet") == (best == "–"));
                "halve"
            }
            ("skip", cell) => {
                step.require_shown(limit, &best);
                step.require(value >= limit && step.mentions(&cell.replace("skip", "skips")));
                "skip"
            }
            ("measure", "no better") => {
                step.require_shown(limit, &best);
                step.require(value >= limit && step.mentions("no nearer"));
                "no better"
            }
            ("measure", cell) => {
                step.require_shown(value, &best);
                step.require(
                    step.mentions("They meet") == (value == 0.0) && step.mentions("replace") == sign.is_some(),
                );
                if cell == "meet" { "meet" } else { sign.map_or("first", |_| "better") }
            }
            _ => {
                step.require_shown(value, &step.readout_text("reference"));
                let counts = format!("= {} + {} =", step.readout_text("warm"), step.readout_text("skipped"));
                step.require(step.report.contains(&counts));
                "answer"
            }
        }
    });
}
