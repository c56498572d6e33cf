//! Sweep and prune.

use super::working::figure;
use super::{Moment, Progress, Script, Telling, Walkthrough, Working};
use crate::geometry::Shape;
use crate::picture::{Legend, Picture, Role, Tone};
use crate::query::Event;
use crate::query::crowd::{NearPair, SweepAndPrune};
use glam::DVec2;

const SCRIPT: Script = Script {
    heading: "Sweep and prune",
    lines: &[
        ("start", "Re-sort the last frame's order"),
        ("sweep", "Meet the intervals that overlap"),
        ("keep", "Overlap across too? A candidate"),
        ("answer", "Measure each, from its last features"),
    ],
    columns: &["#", "Body", "Overlaps", "Candidates"],
};

pub(crate) const LEGEND: Legend = Legend(&[
    (Role::Interval, Tone::A, "A body's interval"),
    (Role::Candidate, Tone::Ink, "Candidate: boxes meet"),
    (Role::Contact, Tone::B, "Near: within the margin"),
]);

/// A larger crowd's sweep is not offered step by step.
pub(crate) const MAX_STEPPED: usize = 64;
/// Intervals are stacked in this many rows beside the box.
const LANES: usize = 10;
/// Of a larger crowd, only a sample of the intervals is drawn.
const MAX_INTERVALS: usize = 300;
/// A larger crowd is drawn without its candidates, and in lines that are quick to paint.
const MAX_DETAILED: usize = 1_000;

/// One frame's search of a crowd.
#[derive(Clone, Copy)]
pub(crate) struct Sweep<'a> {
    pub shapes: &'a [Shape],
    pub search: &'a SweepAndPrune,
    /// One for each body, or none if there are too many to step through.
    pub events: &'a [Event],
    /// Half the width and height of the box that holds the bodies.
    pub arena: DVec2,
}

/// The sweep took the interval at `place` in its order, which `met` later ones. It has now `found` so many candidates.
struct Turn {
    place: usize,
    met: usize,
    found: usize,
}

/// The room beside the box that the intervals take.
pub(crate) fn gutter(arena: DVec2) -> f64 {
    0.3 * arena.y + 1.0
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Walkthrough for Sweep<'_> {
    fn script(&self, _step: usize) -> &'static Script {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        if self.events.is_empty() { 1 } else { self.events.len() + 2 }
    }

    fn tell(&self, step: usize) -> Telling {
        let sweep = &self.search.sweep;
        let total = || ["all".into(), String::new(), sweep.candidates.len().to_string()];
        let (line, sentence, cells) = match self.turn(step) {
            _ if self.events.is_empty() => {
                let advice = format!("To step through the sweep, choose {MAX_STEPPED} bodies or fewer under Options.");
                ("answer", advice, total())
            }
            Some(Turn { place, met, found }) => {
                let (body, new) = (sweep.sorted[place].shape, found - self.turn(step - 1).map_or(0, |turn| turn.found));
                let sentence = match met {
                    0 => format!("No later interval begins before body {body}'s ends, so it has no one left to meet."),
                    _ => format!(
                        "Body {body}'s interval overlaps {}; the other axis leaves {}.",
                        plural(met, "later one"),
                        plural(new, "candidate")
                    ),
                };
                (
                    if new > 0 { "keep" } else { "sweep" },
                    sentence,
                    [body as usize, met, new].map(|count| count.to_string()),
                )
            }
            None if step == 0 => {
                let axis = ["x", "y"][sweep.axis];
                let how = match sweep.sorted_afresh {
                    true => format!("sorting them afresh took {}", plural(sweep.swaps as usize, "comparison")),
                    false => format!("mending the last frame's order took {}", plural(sweep.swaps as usize, "swap")),
                };
                (
                    "start",
                    format!("The bodies are spread along {axis}, and {how}."),
                    ["sort".into(), String::new(), String::new()],
                )
            }
            None => ("answer", self.conclusion(), total()),
        };
        Telling { line, sentence, cells: cells.into() }
    }

    fn working(&self, step: usize) -> Working {
        let (mut working, sweep) = (Working::default(), &self.search.sweep);
        let [along, across] = if sweep.axis == 0 { ["x", "y"] } else { ["y", "x"] };
        let span = |low: f64, high: f64| format!("{} to {}", figure(low), figure(high));
        match self.turn(step) {
            Some(Turn { place, met, .. }) => {
                let this = sweep.sorted[place];
                working.line(format!(
                    "Body {}: {along} from {}, {across} from {}",
                    this.shape,
                    span(this.low.x, this.high.x),
                    span(this.low.y, this.high.y)
                ));
                for (count, other) in sweep.sorted[place + 1..].iter().take(met + 1).enumerate() {
                    let (begins, end) =
                        (format!("Body {} begins at {}", other.shape, figure(other.low.x)), figure(this.high.x));
                    if count == met {
                        working.line(format!("{begins} > {end}"));
                        working.so("stop");
                    } else {
                        working
                            .line(format!("{begins} ≤ {end}, with {across} from {}", span(other.low.y, other.high.y)));
                        working.so(if other.low.y <= this.high.y && this.low.y <= other.high.y {
                            "a candidate"
                        } else {
                            "no candidate"
                        });
                    }
                }
            }
            None if step + 1 < self.step_count() => {
                let starts: Vec<String> =
                    sweep.sorted.iter().map(|each| format!("{} at {}", each.shape, figure(each.low.x))).collect();
                working.line(format!("The bodies, by where they begin along {along}: {}", starts.join(", ")));
            }
            None => {
                let count = self.shapes.len();
                working.line(format!("All pairs: {count} × {} ÷ 2 = {}", count - 1, count * (count - 1) / 2));
                working.line(format!(
                    "Measured: {}. Within the margin: {}",
                    sweep.candidates.len(),
                    self.search.pairs.len()
                ));
            }
        }
        working
    }

    fn conclusion(&self) -> String {
        let (near, candidates) = (self.search.pairs.len(), plural(self.search.sweep.candidates.len(), "candidate"));
        format!(
            "Of {candidates}, the distance query finds {near} within the margin. Tap an orange line to open that pair."
        )
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}

impl Sweep<'_> {
    fn turn(&self, step: usize) -> Option<Turn> {
        let &Event::Sweep { place, met, found } = self.events.get(step.checked_sub(1)?)? else { return None };
        Some(Turn { place: place as usize, met: met as usize, found: found as usize })
    }

    /// The two ends of a near pair's gap, or if it has none, the two centres.
    pub fn span(&self, pair: &NearPair) -> [DVec2; 2] {
        let centres = pair.indices.map(|index| self.shapes[index as usize].pose.position);
        pair.points.map_or(centres, |points| points.map(DVec2::from))
    }

    pub fn draw(&self, moment: Moment, picture: &mut Picture) {
        let (sweep, count) = (&self.search.sweep, self.shapes.len());
        let step = moment.step.unwrap_or(self.step_count() - 1);
        let is_answer = step + 1 == self.step_count();
        let (current, found) = match self.turn(step) {
            Some(Turn { place, met, found }) => (Some(place..=place + met), found),
            None => (None, if is_answer { sweep.found.len() } else { 0 }),
        };
        let tone_at = |place: usize| match &current {
            Some(range) if place == *range.start() => Tone::B,
            Some(range) if !range.contains(&place) => Tone::Ink,
            _ => Tone::A,
        };
        let in_world = |along: f64, across: f64| {
            if sweep.axis == 0 { DVec2::new(along, across) } else { DVec2::new(across, along) }
        };

        let thin = if count > MAX_DETAILED { Role::Hair } else { Role::Interval };
        let (mut corners, is_roomy) = (Vec::new(), picture.camera.scale > 7.0);
        for (place, bounds) in sweep.sorted.iter().enumerate() {
            let shape = &self.shapes[bounds.shape as usize];
            corners.clear();
            corners.extend((0..shape.polygon.len()).map(|index| shape.world_point(index)));
            picture.polygon(if is_roomy { Role::Member } else { Role::Speck }, tone_at(place), &corners);
            if count <= MAX_STEPPED {
                picture.label(
                    Role::MinorLabel,
                    tone_at(place),
                    bounds.shape.to_string(),
                    shape.pose.position,
                    DVec2::ZERO,
                );
            }
        }
        for (row, (place, bounds)) in sweep.sorted.iter().enumerate().step_by(count.div_ceil(MAX_INTERVALS)).enumerate()
        {
            let lane =
                -self.arena[1 - sweep.axis] - 1.0 - gutter(self.arena) * (1 + row % LANES) as f64 / (LANES + 1) as f64;
            picture.line(thin, tone_at(place), in_world(bounds.low.x, lane), in_world(bounds.high.x, lane));
            if current.as_ref().is_some_and(|range| range.contains(&place)) {
                let (low, high) = (bounds.low, bounds.high);
                for end in [low.x, high.x].into_iter().filter(|_| tone_at(place) == Tone::B) {
                    picture.line(Role::Axis, Tone::B, in_world(end, lane), in_world(end, low.y));
                }
                picture.polygon(
                    Role::Ghost,
                    tone_at(place),
                    &[(low.x, low.y), (high.x, low.y), (high.x, high.y), (low.x, high.y)].map(|(x, y)| in_world(x, y)),
                );
            }
        }
        for pair in sweep.found[..found].iter().filter(|_| count <= MAX_DETAILED) {
            let [from, to] = pair.map(|index| self.shapes[index as usize].pose.position);
            picture.line(Role::Candidate, Tone::Ink, from, to);
        }
        for pair in self.search.pairs.iter().filter(|_| is_answer) {
            // From far away a gap is less than a pixel long, so the line joins the two centres instead.
            let centres = pair.indices.map(|index| self.shapes[index as usize].pose.position);
            let [from, to] = if is_roomy { self.span(pair) } else { centres };
            let is_bold = if is_roomy { pair.points.is_some() } else { count <= MAX_DETAILED };
            let role = if is_bold { Role::Contact } else { thin };
            picture.line(role, Tone::B, from, to);
        }
    }
}
