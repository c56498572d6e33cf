//! The sentences of contact clipping.

use super::{Clipping, Stage};
use crate::lesson::words::{feature_name, letter};
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::query::Side;

const SCRIPT: LessonScript = LessonScript {
    heading: "Clipping",
    lines: &[
        ("normal", "Take the query's normal"),
        ("edges", "Find the edges that face each other"),
        ("start", "Clip at the later start"),
        ("end", "Clip at the earlier end"),
        ("keep", "Keep the points within the margin"),
    ],
    columns: &["#", "Result"],
};

impl Walkthrough for Clipping<'_> {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        if self.clip.is_some() { 5 } else { 2 }
    }

    fn tell(&self, step: usize) -> Narration {
        let (line, sentence, cell) = match self.stage(step) {
            Stage::Normal => {
                let sentence = match self.kept_count() {
                    0 => {
                        "A query gives the normal n and the least gap between A and B, which is wider than the margin."
                    }
                    _ => {
                        "A and B overlap or almost touch, and n is the way to push them apart. So far only one pair of points is known."
                    }
                };
                ("normal", sentence.into(), "normal".into())
            }
            Stage::Edges(clip) => {
                let [a, b] = [Side::A, Side::B]
                    .map(|side| feature_name(side, clip.edges[side as usize].feature(self.shapes[side as usize])));
                let sentence = format!(
                    "Edge {a} of A and edge {b} of B face each other most squarely along n, so the contact lies between them."
                );
                ("edges", sentence, format!("{a}, {b}"))
            }
            Stage::Cut(clip, end) => {
                let (side, other) = if clip.is_by_b[end] { (Side::B, "A") } else { (Side::A, "B") };
                let vertex = feature_name(side, clip.edges[side as usize].vertex(self.shapes[side as usize], end));
                let owner = letter(side);
                let result = match self.is_replaced(clip, end) {
                    true => "A rounded corner is nearer, so its points are used".into(),
                    false => format!("Clipping {other}'s edge there gives a pair of points"),
                };
                let sentence =
                    format!("Contact needs both edges, and {owner}'s goes no farther than the marked line. {result}.");
                (["start", "end"][end], sentence, format!("cut at {owner}'s {vertex}"))
            }
            Stage::Keep => ("keep", self.conclusion(), format!("{} kept", self.kept_count())),
        };
        Narration { line, sentence, cells: vec![cell] }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.stage(step) {
            Stage::Normal => self.write_normal(&mut working),
            Stage::Edges(clip) => self.write_edges(clip, &mut working),
            Stage::Cut(clip, end) => self.write_cut(clip, end, &mut working),
            Stage::Keep => self.write_choice(&mut working),
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        self.notation().givens()
    }

    fn conclusion(&self) -> String {
        let sentence = match (self.contact.points().len(), self.clip) {
            (0, _) => "A and B are farther apart than the margin, so this pair has no contact point.",
            (1, None) => {
                "A and B have no facing edges that overlap, so the query's one point is their contact, and they can turn on it."
            }
            (1, _) => {
                "One end's gap is wider than the margin, so A and B keep only one contact point, and can turn on it."
            }
            _ if self.keeps_one => {
                "In one-point mode, A and B keep only their deepest contact point, so they can rock on it."
            }
            _ if self.has_spread => {
                "The next edges are nearly as flat and within the margin too, so A and B's two points move out along them."
            }
            _ => {
                "Both gaps are within the margin, so the manifold of A and B has two points, which keep them from rocking."
            }
        };
        sentence.into()
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::of(&self.proximity.resized())
    }
}
