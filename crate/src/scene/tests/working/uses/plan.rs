//! The steps of both path planners.

use super::{Random, check_kinds, number, random_outline};

/// `count` rooms with three random obstacles each, for each robot in turn, after these link fields.
fn random_rooms(fields: &'static str, count: usize) -> impl Iterator<Item = String> {
    let mut random = Random::new(23, 1);
    (0..count).map(move |index| {
        let obstacles = [4.0, 6.0, 8.0].map(|x| {
            let centre = [x, random.between(1.0, 6.0)];
            random_outline(&mut random, centre, 1.2, 5)
        });
        let (robot, degrees) = (["triangle", "ell"][index % 2], 17 * (index / 2));
        format!("{fields}&robot={robot}&begin=1.6,3,{degrees}&goal=10.3,5,0&obstacles={}", obstacles.join(":"))
    })
}

#[test]
fn every_step_of_a_sliding_plan_is_true() {
    let chosen = ["", "&goal=3,2.5,0", "&goal=1,3,0", "&obstacles=none", "&obstacles=6,0;7,0;7,7;6,7"];
    let links = chosen.map(|fields| format!("scene=plan{fields}")).into_iter().chain(random_rooms("scene=plan", 20));
    let kinds = ["point", "grow", "walls", "sight", "only way", "best way", "found", "blocked", "shut off"];
    let mut length = 0.0;
    check_kinds(links, &kinds, |step| {
        let (value, table) = (step.decision().0, step.last_table());
        match step.line {
            "grow" => {
                for (cells, _) in &table {
                    let difference = number(&format!("|{} − {} − {}|", cells[0], cells[1], cells[2]));
                    step.require(difference.unwrap() < 3e-3);
                }
                step.require(step.cells[1].ends_with(&format!("{} corners", table.len())));
                "grow"
            }
            "sight" => {
                step.require(step.cells[1] == format!("{value} lines"));
                "sight"
            }
            "leg" => {
                length = value;
                step.require(step.require_least_marked() == value && step.mentions("just one") == (table.len() == 1));
                step.require(table.iter().filter(|row| row.1).count() == 1);
                step.require_shown(number(&table.iter().find(|row| row.1).unwrap().0[2]).unwrap(), &step.cells[1]);
                if table.len() == 1 { "only way" } else { "best way" }
            }
            "answer" if step.mentions("shortest path") => {
                step.require(value == length && step.readout_text("answer") == format!("{} long", step.cells[1]));
                step.require_shown(value, &step.cells[1]);
                "found"
            }
            "answer" => {
                step.require(value == 0.0 && step.readout_text("answer") == step.cells[1]);
                if step.mentions("inside") { "blocked" } else { "shut off" }
            }
            line => line,
        }
    });
}

#[test]
fn every_step_of_a_turning_plan_is_true() {
    let chosen = ["doorway", "thin-wall", "thin-wall&goal=6,2,0", "thin-wall&checks=clearances&begin=0.32,2,0"];
    let links = chosen.map(|fields| format!("scene={fields}&step=2")).into_iter();
    let links = links.chain(random_rooms("scene=plan&moves=turns&step=2", 3));
    let links = links.chain(random_rooms("scene=plan&moves=turns&checks=intervals&interval=0.8&step=2", 3));
    let kinds = ["search", "free", "unproved", "cuts through", "proved", "not proved", "no path"];
    let mut unproved = 0.0;
    check_kinds(links, &kinds, |step| match step.line {
        _ if step.mentions("Drag it clear") => {
            step.require(step.working.deciding[0].starts_with("clearance at the"));
            "no path"
        }
        "search" => {
            unproved = 0.0;
            "search"
        }
        "move" => {
            let (travel, sign) = step.decision();
            step.require_shown(travel, &step.cells[1]);
            step.require(number(step.working.deciding.last().unwrap()) == number(&step.cells[0]));
            step.require_shown(step.scene.distance().unwrap(), &step.cells[0]);
            step.require([step.mentions("can hit nothing"), step.cells[2] == "free"] == [sign == Some('≤'); 2]);
            unproved += f64::from(sign != Some('≤'));
            kinds.into_iter().find(|&kind| kind == step.cells[2]).unwrap()
        }
        _ => {
            step.require(step.decision().0 == unproved && step.cells[2] == step.readout_text("answer"));
            step.require((step.cells[2] == "proved free") == (unproved == 0.0));
            if unproved == 0.0 { "proved" } else { "not proved" }
        }
    });
}
