//! The steps of conservative advancement.

use super::{Random, check_kinds, number, random_outline};
use crate::lesson::Entry;

#[test]
fn every_step_of_a_time_of_impact_is_true() {
    let mut random = Random::new(23, 2);
    let random = (0..40).map(|index| {
        let [a, b] = [0.0, 5.0].map(|x| random_outline(&mut random, [x, 0.0], 1.5, 3 + index % 4));
        let [x, y, spin_a, spin_b] = [9.0, 3.0, 90.0, 300.0].map(|most| random.between(-most, most).round());
        let (spin_a, rounding) = (spin_a * f64::from(index % 2), 0.2 * f64::from(index % 3));
        format!("scene=bullet&a={a}&b={b}&rb={rounding}&va=0,0,{spin_a}&vb={},{y},{spin_b}", x - 5.0)
    });
    let chosen = ["", "&vb=-4,0,200", "&pb=0,0,90&vb=0,0,200", "&vb=3,0,0", "&vb=0,0,0", "&vb=-10,0,0", "&pb=-5.5,0,0"];
    let links = chosen.map(|fields| format!("scene=bullet{fields}")).into_iter().chain(random);
    let kinds = ["start", "speed", "circles", "parabola", "too late", "never", "hit", "hit at once", "miss"];
    let (mut advances, mut time) = (0, 0.0);
    check_kinds(links, &kinds, |step| {
        let (value, sign) = step.decision();
        if step.line == "start" || step.mentions("start in contact") {
            (advances, time) = (0, 0.0);
        }
        advances += u32::from(step.line == "advance");
        step.require(step.readout_text("warm") == advances.to_string());
        if step.line == "start" {
            step.require(step.require_least_marked() == value);
            step.require(
                [step.mentions("no overlap"), step.readout_text("reference") == "not seen"] == [value > 0.0; 2],
            );
            return "start";
        }
        if step.cells[0].is_empty() {
            step.require(step.report.ends_with(&format!("advances made = {advances}")));
            step.require(step.cells[3] == step.readout_text("answer"));
            if step.line == "miss" {
                return "miss";
            }
            step.require((value - time).abs() < 2e-3 && step.readout_text("gap") == "0.000");
            return if advances > 0 { "hit" } else { "hit at once" };
        }

        let stated = |name: &str| {
            step.working.entries().find_map(|entry| match entry {
                Entry::Equation { sides, .. } if sides[0] == name => number(sides.last()?),
                _ => None,
            })
        };
        step.require(
            (number(&step.cells[0]).unwrap() - time).abs() < 2e-3 && step.cells[1] == step.readout_text("gap"),
        );
        step.require_shown(stated("gap").unwrap(), &step.cells[1]);
        step.require_shown(stated("closing speed").unwrap(), &step.cells[2]);
        let length = |cells: &[String]| number(&cells[1]).unwrap_or(f64::INFINITY);
        let longest = step.last_table().iter().map(|row| length(row.0)).fold(0.0, f64::max);
        step.require(step.last_table().iter().all(|row| !row.1 || length(row.0) == longest));
        for bound in ["circles", "parabola"] {
            let is_marked = step.last_table().iter().any(|row| row.1 && row.0[0] == bound);
            step.require([step.mentions(bound), step.cells[3].ends_with(bound)] == [is_marked; 2]);
        }
        step.require(step.mentions("they miss") == sign.is_some() && (step.line == "miss") == sign.is_some());
        if let Some(sign) = sign {
            return if sign == '>' { "too late" } else { "never" };
        }
        step.require_shown(value, step.cells[3][1..].split(' ').next().unwrap());
        // The lesson says that the parabola comes in after eight advances.
        step.require(advances > 8 || !step.mentions("parabola"));
        time += value;
        ["circles", "parabola", "speed"].into_iter().find(|bound| step.mentions(bound)).unwrap()
    });
}
