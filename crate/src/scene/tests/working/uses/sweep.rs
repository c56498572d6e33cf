//! The steps of sweep and prune.

use super::{check_kinds, number};

#[test]
fn every_step_of_a_sweep_is_true() {
    let random = (0..12).map(|seed| {
        let start = ["cold", "v0,v0"][seed % 2];
        format!("scene=sweep&seed={seed}&bodies={}&margin={}&t=40&from={start}", 2 + seed * seed / 2, seed % 3)
    });
    let links = ["scene=sweep", "scene=crowd"].map(String::from).into_iter().chain(random);
    let mut kept = 0;
    check_kinds(links, &["sorted", "mended", "last", "pruned", "apart", "kept", "answer"], |step| {
        let ((value, sign), table) = (step.decision(), step.last_table());
        let marked = table.iter().filter(|row| row.1).count();
        match step.line {
            "start" => {
                kept = 0;
                step.require(table.is_sorted_by_key(|row| number(&row.0[1]).unwrap()));
                step.require_shown(value, &step.readout_text("swaps"));
                if step.mentions("last frame") { "mended" } else { "sorted" }
            }
            "answer" => {
                let [all, candidates, near] = ["all", "candidates", "near"].map(|id| step.readout_text(id));
                step.require(number(&format!("{all} − {candidates}")) == Some(value) && step.cells[2] == candidates);
                if !step.mentions("To step through") {
                    step.require(kept.to_string() == candidates && marked.to_string() == near);
                    step.require(step.mentions(&format!("keeps {kept} ")) && step.mentions(&format!("finds {near} ")));
                }
                "answer"
            }
            _ if step.cells[1] == "0" => {
                step.require(marked == 0 && step.mentions("pruned") == (sign == Some('>')));
                if sign.is_some() { "pruned" } else { "last" }
            }
            line => {
                let interval = |cells: &[String]| [1, 2].map(|column| number(&cells[column]).unwrap());
                let [start, end] = interval(table[0].0);
                for &(cells, is_kept) in &table[1..] {
                    let overlap = interval(cells)[1].min(end) - interval(cells)[0].max(start);
                    step.require(overlap == 0.0 || is_kept == (overlap > 0.0));
                }
                step.require(step.cells[1..] == [table.len() - 1, marked].map(|count| count.to_string()));
                step.require([value >= 0.0, step.mentions("candidate"), line == "keep"] == [marked > 0; 3]);
                kept += marked;
                if marked > 0 { "kept" } else { "apart" }
            }
        }
    });
}
