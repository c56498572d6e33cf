//! The sentences and the working of a search among parts.

use super::stuck::ends;
use super::{PartsRun, Step};
use crate::lesson::working::{Pencil, equals, figure};
use crate::lesson::{Progress, Script, Telling, Walkthrough, Working};
use crate::numbers::brief;
use crate::query::Shapes;
use crate::query::compound::distance::{Shadows, Visit};
use glam::DVec3;

const SCRIPT: Script = Script {
    heading: "The search",
    lines: &[
        ("start walk", "Split both into convex parts"),
        ("skip", "Shadows too far apart? Skip"),
        ("measure", "Two single parts? Measure"),
        ("halve", "Else halve the larger group"),
        ("answer", "The best pair is the answer"),
    ],
    columns: &["#", "A", "B", "Gap", "Result"],
};

/// Like "A0 ∪ A2", or for a large group "7 parts of A".
fn named(side: usize, parts: &[usize]) -> String {
    let letter = ["A", "B"][side];
    match parts.len() {
        ..=3 => parts.iter().map(|part| format!("{letter}{part}")).collect::<Vec<_>>().join(" ∪ "),
        count => format!("{count} parts of {letter}"),
    }
}

fn pairs(count: u32) -> String {
    format!("{count} pair{}", if count == 1 { "" } else { "s" })
}

impl PartsRun<'_> {
    fn names(self, groups: [usize; 2]) -> [String; 2] {
        let members = self.0.members(groups);
        [0, 1].map(|side| named(side, &members[side]))
    }

    fn with_pencil<T>(self, write: impl FnOnce(Pencil) -> T) -> T {
        let [a, b] = self.0.shapes.each_ref().map(|shape| shape.0.placed(shape.0.whole()));
        write(Pencil::new(Shapes::Plane([&a, &b])))
    }

    fn best_before(self, step: usize) -> Option<f64> {
        self.0.best(step - 1)?.distance
    }

    fn is_walk_wrong(self, distance: f64) -> bool {
        distance - self.0.found.result.distance.unwrap_or(0.0) > self.with_pencil(|pencil| 100.0 * pencil.noise)
    }
}

fn gap_between(points: [DVec3; 2], pencil: Pencil, working: &mut Working) {
    working.line(format!("{{A:p_A}} = {}, {{B:p_B}} = {}", pencil.point(points[0]), pencil.point(points[1])));
    working.line(format!("|{{B:p_B}} − {{A:p_A}}| = {}", pencil.length(points[1] - points[0])));
}

impl Walkthrough for PartsRun<'_> {
    fn script(&self, _step: usize) -> &'static Script {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        self.0.preamble() + self.0.visits.len() + 1
    }

    fn tell(&self, step: usize) -> Telling {
        let (line, [a, b], gap, result, sentence) = match self.0.step(step) {
            Step::Start => {
                let [a, b] = self.0.shapes.each_ref().map(|shape| shape.parts().len());
                let sentence =
                    format!("Cut into convex parts, A has {a} and B has {b}. That makes {}.", pairs((a * b) as u32));
                ("start", Default::default(), None, "split".into(), sentence)
            }
            Step::Walk(stuck) => {
                let verdict = match self.is_walk_wrong(stuck.distance()) {
                    true => format!(
                        "Yet the truth is {}: a nearer place lies beyond farther edges.",
                        brief(self.0.found.result.distance.unwrap_or(0.0))
                    ),
                    false => "Here that happens to be right, but the walk cannot know it.".into(),
                };
                let sentence = format!(
                    "Why split? One walk along the whole outlines stops at {}, where no next edge is nearer. {verdict}",
                    brief(stuck.distance())
                );
                (
                    "walk",
                    stuck.edges.map(|edge| format!("e{edge}")),
                    Some(stuck.distance()),
                    "one walk".into(),
                    sentence,
                )
            }
            Step::Visit(Visit::Measured(parts, found)) => {
                let ([a, b], distance) = (self.names(parts), found.distance.unwrap_or(0.0));
                let (result, verdict) = match self.best_before(step) {
                    _ if found.intersecting => ("meet", "They meet, so the shapes do, and the search is over."),
                    None if self.0.is_warm => {
                        ("best", "They won last time, so they are measured first, and are the best so far.")
                    }
                    Some(best) if distance >= best => ("no better", "That does not beat the best."),
                    _ => ("best", "That is the best so far."),
                };
                let sentence =
                    format!("{a} and {b} are convex, so a query can measure them: {}. {verdict}", brief(distance));
                ("measure", [a, b], Some(distance), result.into(), sentence)
            }
            Step::Visit(Visit::Halved(groups, halves)) => {
                let side = usize::from(halves[0].0[0] == groups[0]);
                let [first, second] = halves.map(|(half, _)| self.names(half)[side].clone());
                let reason = if self.best_before(step).is_some() {
                    "No gap wider than the best was found here"
                } else {
                    "With no best yet, nothing can be skipped"
                };
                let letter = ["A", "B"][side];
                let sentence = format!(
                    "{reason}, so {letter}'s group is halved: first {first}, which looks nearer, and later {second}."
                );
                ("halve", self.names(groups), None, format!("halve {letter}"), sentence)
            }
            Step::Visit(Visit::Skipped(groups, shadows)) => {
                let ([a, b], count) = (self.names(groups), self.0.pairs_in(groups));
                let sentence = format!(
                    "Along n there is a gap of {} between {a} and {b}. Nothing there can beat the best, which skips {}.",
                    brief(shadows.gap),
                    pairs(count)
                );
                ("skip", [a, b], Some(shadows.gap), format!("skip {count}"), sentence)
            }
            Step::Answer => (
                "answer",
                self.names(self.0.found.parts),
                self.0.found.result.distance,
                "answer".into(),
                self.conclusion(),
            ),
        };
        Telling { line, sentence, cells: vec![a, b, gap.map(brief).unwrap_or_default(), result] }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        let points = |found: crate::Proximity<3>| {
            Progress::of(&found).points.filter(|_| !found.intersecting).map(|points| points.map(DVec3::from))
        };
        self.with_pencil(|pencil| match self.0.step(step) {
            Step::Start => self.givens().into_iter().for_each(|line| working.line(line)),
            Step::Walk(stuck) => {
                gap_between(stuck.points.map(|point| point.extend(0.0)), pencil, &mut working);
                let edge = |side: usize, edge| {
                    let [from, to] = ends(&self.0.outlines[side], edge).map(|end| pencil.point(end.extend(0.0)));
                    format!("{}'s e{edge}, {from} to {to}", ["A", "B"][side])
                };
                working.line(format!("It holds {}, and {}", edge(0, stuck.edges[0]), edge(1, stuck.edges[1])));
                for (side, next) in [0, 0, 1, 1].into_iter().zip(stuck.neighbours(&self.0.outlines)) {
                    working.line(format!("A move to {}, would give {}", edge(side, next.edges[side]), figure(next.distance())));
                }
            }
            Step::Visit(Visit::Measured(_, found)) => {
                match points(found) {
                    Some(points) => gap_between(points, pencil, &mut working),
                    None => working.line("The two parts share a point"),
                }
                if let Some((best, distance)) = self.best_before(step).zip(found.distance) {
                    working.line(format!(
                        "{} {} best {}",
                        figure(distance),
                        if distance < best { '<' } else { '≥' },
                        figure(best)
                    ));
                }
            }
            Step::Visit(Visit::Skipped(_, Shadows { direction, points: [on_a, on_b], gap })) => {
                let normal = pencil.direction(direction);
                working.line("Any unit vector will do for n. The search tries the best pair's normal, then aims from group to group");
                working.line(format!(
                    "n = {normal}. Along it A's group ends at {}, and B's begins at {}",
                    pencil.point(on_a),
                    pencil.point(on_b)
                ));
                working.line(format!(
                    "gap = {}·{normal} {} ≥ best {}",
                    pencil.point(on_b - on_a),
                    equals(gap),
                    figure(self.best_before(step).unwrap_or(0.0))
                ));
                working.so("skip");
            }
            Step::Visit(Visit::Halved(_, halves)) => {
                working.line("Shadows' gap = (B's first − A's last)·n");
                for (half, Shadows { direction, points, gap }) in halves {
                    let ([a, b], [on_a, on_b]) = (self.names(half), points.map(|point| pencil.point(point)));
                    working.line(match gap {
                        f64::MIN => format!("{a} and {b} have the same centre, so no n is tried"),
                        _ => format!("{a} and {b}: ({on_b} − {on_a})·{} {}", pencil.direction(direction), equals(gap)),
                    });
                }
            }
            Step::Answer => {
                points(self.0.found.result).into_iter().for_each(|points| gap_between(points, pencil, &mut working));
                let [measured, skipped] = self.0.counts(step);
                working.line(format!("{} measured, {skipped} skipped", pairs(measured)));
            }
        });
        working
    }

    fn givens(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (side, shape) in self.0.shapes.iter().enumerate() {
            let is_short = shape.parts().all(crate::Shape::is_polygon)
                && shape.parts().map(|part| part.polygon.len()).sum::<u32>() <= 20;
            for index in (0..shape.parts().len()).filter(|_| is_short) {
                let part = shape.0.placed(index);
                let corner = |corner| self.with_pencil(|pencil| pencil.point(part.world_point(corner).extend(0.0)));
                lines.push(format!(
                    "{}: {}",
                    named(side, &[index]),
                    (0..part.polygon.len()).map(corner).collect::<Vec<_>>().join(", ")
                ));
            }
        }
        lines
    }

    fn conclusion(&self) -> String {
        let ([a, b], result) = (self.names(self.0.found.parts), self.0.found.result);
        match result.intersecting {
            true => format!(
                "Parts {a} and {b} meet, so the shapes do. Their depth would not be the shapes', so none is given."
            ),
            false => format!("The closest parts are {a} and {b}, {} apart.", brief(result.distance.unwrap_or(0.0))),
        }
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        let best = self.0.best(step).map(|best| Progress::of(&best)).unwrap_or_default();
        Progress { features: None, moves: self.0.counts(step)[0], ..best }
    }
}
