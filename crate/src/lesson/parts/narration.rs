//! The sentences of a search among parts.

use super::{PartsRun, PartsStep, halved_side};
use crate::lesson::notation::Notation;
use crate::lesson::words::format_count;
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::numbers::format_rounded;
use crate::query::Shapes;
use crate::query::compound::distance::Visit;

const SCRIPT: LessonScript = LessonScript {
    heading: "The search",
    lines: &[
        ("start walk", "Split both into convex parts"),
        ("skip", "Gap wider than the best? Skip"),
        ("measure", "Two single parts? Measure"),
        ("halve", "Else halve the larger group"),
        ("answer", "The best pair is the answer"),
    ],
    columns: &["#", "A", "B", "Gap", "Result"],
};

/// The name of a group of one shape's parts, such as "A0 ∪ A2", or for a large group "7 parts of A".
fn group_name(side: usize, parts: &[usize]) -> String {
    let letter = ["A", "B"][side];
    match parts.len() {
        ..=3 => parts.iter().map(|part| format!("{letter}{part}")).collect::<Vec<_>>().join(" ∪ "),
        count => format!("{count} parts of {letter}"),
    }
}

impl PartsRun<'_> {
    /// The names of a group of A's parts and a group of B's, as the sentences show them.
    pub(super) fn group_names(self, groups: [usize; 2]) -> [String; 2] {
        let members = self.0.parts_in(groups);
        [0, 1].map(|side| group_name(side, &members[side]))
    }

    /// Calls `write` with a `Notation` whose allowance for rounding suits the two whole shapes.
    fn with_notation<T>(self, write: impl FnOnce(Notation) -> T) -> T {
        let [a, b] = self.0.shapes.each_ref().map(|shape| shape.0.posed_hull(shape.0.root()));
        write(Notation::new(Shapes::Plane([&a, &b])))
    }

    /// The least distance that was measured before `step`, if any was.
    pub(super) fn best_before(self, step: usize) -> Option<f64> {
        self.0.best_until(step - 1)?.distance
    }

    /// Whether the `distance` at which the single walk stopped exceeds the true distance by more than rounding.
    pub(super) fn is_walk_wrong(self, distance: f64) -> bool {
        distance - self.0.found.result.distance.unwrap_or(0.0)
            > self.with_notation(|notation| 100.0 * notation.rounding)
    }
}

impl Walkthrough for PartsRun<'_> {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        self.0.opening_step_count() + self.0.visits.len() + 1
    }

    fn tell(&self, step: usize) -> Narration {
        let (line, [a, b], gap, result, sentence) = match self.0.step_at(step) {
            PartsStep::Start => {
                let sentence = "The queries need convex shapes, so each body is cut into convex parts, \
                                which are grouped in a bounding volume hierarchy.";
                ("start", Default::default(), None, "split".into(), sentence.into())
            }
            PartsStep::Walk(minimum) => {
                let verdict = match self.is_walk_wrong(minimum.distance()) {
                    true if self.0.rings.iter().any(|rings| rings.len() > 1) => {
                        "It misses a nearer place that it cannot walk to."
                    }
                    true => "It misses a nearer place, which lies across a dent.",
                    false => "That is right here, but only by luck.",
                };
                let sentence =
                    format!("Why split? One walk along the outlines stops where no next edge is nearer. {verdict}");
                let edges = minimum.edges.map(|edge| format!("e{edge}"));
                ("walk", edges, Some(minimum.distance()), "one walk".into(), sentence)
            }
            PartsStep::Visit(&Visit::Measured(parts, found)) => {
                let ([a, b], distance) = (self.group_names(parts), found.distance.unwrap_or(0.0));
                let (result, verdict) = match self.best_before(step) {
                    _ if found.intersecting => ("meet", "They meet, so the shapes do, and the search is over."),
                    None if self.0.is_warm => ("best", "They go first because they won last time."),
                    None => ("best", "As the first pair, they are the best so far."),
                    Some(best) if distance >= best => ("no better", "They are no nearer than the best pair."),
                    Some(_) => ("best", "They are nearer than the best pair, and replace it."),
                };
                let sentence = format!("{a} and {b} are single convex parts, so a query measures them. {verdict}");
                ("measure", [a, b], Some(distance), result.into(), sentence)
            }
            PartsStep::Visit(&Visit::Halved(groups, _, halves)) => {
                let side = halved_side(groups, halves[0].0);
                let (letter, first) = (["A", "B"][side], &self.group_names(halves[0].0)[side]);
                let reason = match self.best_before(step) {
                    Some(_) => "These groups may hold a nearer pair",
                    None => "Nothing can be skipped yet",
                };
                let sentence = format!(
                    "{reason}, so the larger group, {letter}'s, is halved. The half that may be nearest, {first}, is next."
                );
                ("halve", self.group_names(groups), None, format!("halve {letter}"), sentence)
            }
            PartsStep::Visit(&Visit::Skipped(groups, shadows)) => {
                let ([a, b], count) = (self.group_names(groups), self.0.unmeasured_pairs_in(groups));
                let sentence = format!(
                    "The arrow between {a} and {b} is no shorter than the best gap so far, so the search skips {}.",
                    format_count(count as usize, "pair")
                );
                ("skip", [a, b], Some(shadows.gap), format!("skip {count}"), sentence)
            }
            PartsStep::Answer => (
                "answer",
                self.group_names(self.0.found.parts),
                self.0.found.result.distance,
                "answer".into(),
                self.conclusion(),
            ),
        };
        Narration { line, sentence, cells: vec![a, b, gap.map(format_rounded).unwrap_or_default(), result] }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        self.with_notation(|notation| self.write_step(step, notation, &mut working));
        working
    }

    fn givens(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (side, shape) in self.0.shapes.iter().enumerate() {
            let is_short = shape.parts().all(crate::Shape::is_polygon)
                && shape.parts().map(|part| part.polygon.len()).sum::<u32>() <= 20;
            for index in (0..shape.parts().len()).filter(|_| is_short) {
                let part = shape.0.posed(index);
                let corner =
                    |corner| self.with_notation(|notation| notation.point(part.world_point(corner).extend(0.0)));
                lines.push(format!(
                    "{}: {}",
                    group_name(side, &[index]),
                    (0..part.polygon.len()).map(corner).collect::<Vec<_>>().join(", ")
                ));
            }
        }
        lines
    }

    fn conclusion(&self) -> String {
        let ([a, b], result) = (self.group_names(self.0.found.parts), self.0.found.result);
        match result.intersecting {
            true => format!(
                "Parts {a} and {b} meet, so the shapes do. Their depth would not be the shapes', so none is given."
            ),
            false => {
                let distance = format_rounded(result.distance.unwrap_or(0.0));
                format!(
                    "The closest parts are {a} and {b}, {distance} apart. No other pair, measured or skipped, is nearer."
                )
            }
        }
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        let best = self.0.best_until(step).map(|best| Progress::of(&best)).unwrap_or_default();
        Progress { features: None, moves: self.0.counts(step)[0], ..best }
    }
}
