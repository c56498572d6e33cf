//! The steps of the scenes that put queries to use, and the ways in which their tests read a step.

mod clipping;
mod impact;
mod parts;
mod plan;
mod ray;
mod sweep;

use super::arithmetic::evaluate;
use super::{ShownStep, check_each_step};
use crate::lesson::words::plain;
use crate::lesson::{Entry, RELATIONS};
use crate::world::random::Random;
use std::collections::BTreeSet;

/// Checks every step of every link. `check` names each step's kind, and exactly the `expected` kinds must occur.
fn check_kinds(
    links: impl Iterator<Item = String>,
    expected: &[&str],
    mut check: impl FnMut(&ShownStep) -> &'static str,
) {
    let mut seen = BTreeSet::new();
    for link in links {
        check_each_step(&format!("{link}&v=1"), |step| _ = seen.insert(check(step)));
    }
    assert_eq!(seen, expected.iter().copied().collect());
}

/// `count` random points within `radius` of `centre`, in order round it, as a link writes them.
fn random_outline(random: &mut Random, centre: [f64; 2], radius: f64, count: u32) -> String {
    let point = |index: u32| {
        let angle = (f64::from(index) + random.between(0.0, 0.4)) * std::f64::consts::TAU / f64::from(count);
        let distance = random.between(0.3 * radius, radius);
        format!("{:.2},{:.2}", centre[0] + distance * angle.cos(), centre[1] + distance * angle.sin())
    };
    (0..count).map(point).collect::<Vec<_>>().join(";")
}

/// The value of a number or a sum as the working writes it.
fn number(text: &str) -> Option<f64> {
    evaluate(&plain(text).trim_start_matches(RELATIONS).replace('-', "−"), 0.0).map(|value| value[0].value)
}

impl ShownStep<'_> {
    /// Fails with the step's whole text unless `holds`.
    #[track_caller]
    fn require(&self, holds: bool) {
        assert!(holds, "{}\n{:?}", self.report, self.cells);
    }

    /// Requires that a number is the one in `text`, which has at least three digits of it.
    #[track_caller]
    fn require_shown(&self, value: f64, text: &str) {
        self.require(number(text).is_some_and(|shown| (shown - value).abs() <= 6e-3 * value.abs() + 1e-12));
    }

    fn mentions(&self, words: &str) -> bool {
        self.sentence.contains(words)
    }

    /// The deciding line's last number before any inequality, and that inequality's sign.
    fn decision(&self) -> (f64, Option<char>) {
        let sign_of = |side: &String| side.chars().next().filter(|sign| "<>≤≥".contains(*sign));
        let sides = &self.working.deciding;
        let value = sides.iter().take_while(|side| sign_of(side).is_none()).filter_map(|side| number(side)).last();
        (value.unwrap_or_else(|| panic!("no number decides {}", self.report)), sides.iter().find_map(sign_of))
    }

    /// The rows of the working's last table: each one's cells, and whether it is marked.
    fn last_table(&self) -> Vec<(&[String], bool)> {
        let tables = self.working.entries().filter_map(|entry| match entry {
            Entry::Table { rows, .. } => Some(rows.iter().map(|row| (&row.cells[..], !row.mark.is_empty())).collect()),
            _ => None,
        });
        tables.last().unwrap_or_default()
    }

    /// Requires that the last table marks a row, and that no row has less than a marked one in its last column.
    #[track_caller]
    fn require_least_marked(&self) -> f64 {
        let values = self.last_table().into_iter().filter_map(|(cells, mark)| Some((number(cells.last()?)?, mark)));
        let values: Vec<(f64, bool)> = values.collect();
        let least = values.iter().map(|row| row.0).fold(f64::MAX, f64::min);
        self.require(values.iter().any(|row| row.1) && values.iter().all(|row| !row.1 || row.0 == least));
        least
    }

    fn readout_text(&self, id: &str) -> String {
        let readouts = self.scene.world.panel(&self.scene.view_context()).readouts;
        readouts.into_iter().find(|readout| readout.id == id).and_then(|readout| readout.value).unwrap()
    }
}
