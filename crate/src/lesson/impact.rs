//! Conservative advancement, over one second.

use super::working::{equals, figure};
use super::{Moment, Progress, Script, Telling, Walkthrough, Working};
use crate::geometry::vector::split;
use crate::numbers::brief;
use crate::picture::{Figure, Picture, Role, Tone, outline};
use crate::query::impact::plane::{Mover, Velocity};
use crate::query::impact::{self, Impact};
use crate::query::{Event, Log, Options, Shapes, Stop};
use glam::DVec2;

const SCRIPT: Script = Script {
    heading: "Conservative advancement",
    lines: &[
        ("start", "Measure the distance"),
        ("contact", "Is it zero? That is the impact"),
        ("bound", "Bound the closing speed"),
        ("miss", "Too slow to meet in time? A miss"),
        ("advance", "Advance by distance ÷ speed"),
    ],
    columns: &["#", "Time", "Gap", "Speed", "Result"],
};

/// How often a simulation that only tests for overlap would look in that second, after the start.
const LOOKS: u32 = 4;
/// Later ghosts would lie on top of these.
const MAX_GHOSTS: usize = 12;
/// A stored link can name any of this many advances, so no sharper bound may shorten them.
const LINKED_ADVANCES: u32 = 2_000;

/// The shapes were `distance` apart at `time`, and could safely move for `span` more.
#[derive(Clone, Copy, Debug)]
struct Advance {
    time: f64,
    span: f64,
    distance: f64,
    points: [DVec2; 2],
}

/// The search for a time of impact, and what tests at a few fixed times find instead.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flight {
    pub impact: Option<Impact>,
    pub frames_see_contact: bool,
    /// At the start, which is what a scene's distance means at every step.
    distance: Option<f64>,
    advances: Vec<Advance>,
    /// A's velocity less B's, and each body's spin in radians with the radius at which it acts.
    approach: DVec2,
    whirls: [[f64; 2]; 2],
}

impl Flight {
    pub fn record(movers: [Mover; 2], distance: Option<f64>) -> Self {
        let mut log = Log::default();
        let impact = impact::Flight::new(movers, 1.0, 0.0)
            .advance(0.0, LINKED_ADVANCES, &mut Some(&mut log))
            .ok()
            .map(Impact::resized);
        let advances = log.events.into_iter().filter_map(|event| match event {
            Event::Advance { time, step, distance, points } => Some(Advance { time, span: step, distance, points }),
            _ => None,
        });
        let frames_see_contact = (0..=LOOKS).any(|look| {
            let [a, b] = movers.map(|mover| mover.at(f64::from(look) / f64::from(LOOKS)));
            Shapes::Plane([&a, &b]).ask(Options::default()).is_ok_and(|result| result.intersecting)
        });
        let approach = DVec2::from(movers[0].velocity.linear) - DVec2::from(movers[1].velocity.linear);
        let whirls = movers.map(|mover| [mover.velocity.spin.abs(), mover.swing]);
        Self { impact, frames_see_contact, advances: advances.collect(), approach, whirls, distance }
    }

    /// When and where the shapes first touch.
    pub fn contact(&self) -> Option<(f64, DVec2)> {
        self.impact.and_then(|impact| impact.time.zip(impact.point.map(DVec2::from)))
    }

    /// The answer in a word or two.
    pub fn outcome(&self) -> String {
        match self.impact {
            Some(Impact { time: Some(time), .. }) => format!("at {} s", brief(time)),
            Some(Impact { stop: Stop::Converged, .. }) => "none".into(),
            _ => "iteration limit".into(),
        }
    }

    /// The gap that is on show at a step.
    pub fn gap_at(&self, step: Option<usize>) -> Option<f64> {
        match step.filter(|&step| !self.is_answer(step)) {
            Some(step) => self.advance_at(step.max(1)).map(|advance| advance.distance),
            None => self.contact().map(|_| 0.0),
        }
    }

    fn is_answer(&self, step: usize) -> bool {
        step + 1 == self.step_count()
    }

    fn advance_at(&self, step: usize) -> Option<Advance> {
        self.advances.get(step.checked_sub(1)?).copied()
    }

    /// `tips` are the ends of the velocities' arrows.
    pub fn draw(&self, movers: [Mover; 2], tips: [DVec2; 2], figure: &Figure, moment: Moment, picture: &mut Picture) {
        (1..=LOOKS).for_each(|look| ghosts(movers, f64::from(look) / f64::from(LOOKS), Role::Ghost, picture));
        figure.bodies(None, picture);
        for (side, tip) in tips.into_iter().enumerate() {
            let (centre, along) = (figure.centre(side), (tip - figure.centre(side)).normalize_or_zero());
            if movers[side].velocity.linear != [0.0; 2] {
                picture.arrow(Role::Direction, Tone::of(side), centre, tip - along * 7.0 / picture.camera.scale);
                picture.label(Role::Label, Tone::of(side), "velocity".into(), tip, along.perp());
            } else {
                picture.label(Role::MinorLabel, Tone::of(side), "at rest".into(), tip, DVec2::NEG_X);
            }
        }

        let step = moment.step.unwrap_or(self.step_count() - 1);
        for Advance { time, span, .. } in self.advances.iter().take(step.min(MAX_GHOSTS)) {
            ghosts(movers, (time + span).min(1.0), Role::Member, picture);
        }
        if let Some(Advance { time, span, distance, points: [on_a, on_b] }) = self.advance_at(step) {
            ghosts(movers, time, Role::Body, picture);
            picture.witnesses([on_a, on_b], distance);
            let speed = format!("speed ≤ {}", brief(distance / span));
            picture.label(Role::Measure, Tone::Ink, speed, (on_a + on_b) / 2.0, (on_b - on_a).perp());
        } else if let Some((time, point)) = self.contact().filter(|_| self.is_answer(step)) {
            ghosts(movers, time, Role::Body, picture);
            picture.dot(Role::Tested, Tone::Ink, point);
            picture.dot(Role::Witness, Tone::Ink, point);
            picture.label(Role::Measure, Tone::Ink, format!("{} s", brief(time)), point, DVec2::Y);
        }
    }
}

/// Draws the shapes that move, as they are at `time`.
pub(crate) fn ghosts(movers: [Mover; 2], time: f64, role: Role, picture: &mut Picture) {
    for (side, mover) in movers.into_iter().enumerate().filter(|(_, mover)| mover.velocity != Velocity::default()) {
        picture.polygon(role, Tone::of(side), &outline(&mover.at(time)));
    }
}

impl Walkthrough for Flight {
    fn script(&self, _step: usize) -> &'static Script {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        if self.advances.is_empty() { 1 } else { self.advances.len() + 2 }
    }

    fn tell(&self, step: usize) -> Telling {
        let only = |cell: String| vec![String::new(), String::new(), String::new(), cell];
        let (line, sentence, cells) = match self.advance_at(step) {
            Some(Advance { time, span, distance, .. }) => {
                let [now, gap, speed] = [time, distance, distance / span].map(brief);
                let (line, verdict, cell) = match time + span {
                    ..=1.0 => ("advance", format!("so {} s more is safe", brief(span)), format!("+{}", brief(span))),
                    _ => ("miss", "which is too slow to meet in time".into(), "too slow".into()),
                };
                let sentence =
                    format!("At {now} s the gap is {gap} and closes at {speed} a second at most, {verdict}.");
                (line, sentence, vec![now, gap, speed, cell])
            }
            None if self.is_answer(step) => {
                (if self.contact().is_some() { "contact" } else { "miss" }, self.conclusion(), only(self.outcome()))
            }
            None => {
                let count = if self.frames_see_contact { "one" } else { "none" };
                let sentence = format!(
                    "Frame-by-frame tests look only at the dotted places, and {count} of them finds an overlap."
                );
                ("start", sentence, only("start".into()))
            }
        };
        Telling { line, sentence, cells }
    }

    fn working(&self, step: usize) -> Working {
        let (mut working, tuple) =
            (Working::default(), |vector: DVec2| format!("({}, {})", figure(vector.x), figure(vector.y)));
        let whirl: f64 = self.whirls.iter().map(|[spin, radius]| spin * radius).sum();
        match self.advance_at(step) {
            Some(Advance { time, span, distance, points: [on_a, on_b] }) => {
                let normal = split(on_b - on_a).0;
                let speed = self.approach.dot(normal) + whirl;
                working.line(format!(
                    "gap = |{{B:p_B}} − {{A:p_A}}| = |{}| {}, along n = {}",
                    tuple(on_b - on_a),
                    equals(distance),
                    tuple(normal)
                ));
                working.line(format!(
                    "speed = (approach)·n + spin = {}·{} + {} {}",
                    tuple(self.approach),
                    tuple(normal),
                    figure(whirl),
                    equals(speed)
                ));
                if speed <= 0.0 {
                    working.so("the gap cannot close");
                } else if span > 1.001 * distance / speed {
                    working.line(format!(
                        "gap ÷ speed {}, and a sharper bound on the spin allows {}",
                        equals(distance / speed),
                        figure(span)
                    ));
                } else {
                    working.line(format!(
                        "safe time = gap ÷ speed = {} ÷ {} {}",
                        figure(distance),
                        figure(speed),
                        equals(span)
                    ));
                }
                if span.is_finite() {
                    working.line(format!("time = {} + {} {}", figure(time), figure(span), equals(time + span)));
                    working.so(if time + span <= 1.0 {
                        "advance to there"
                    } else {
                        "they cannot meet within the second"
                    });
                }
            }
            None if self.is_answer(step) => working.line(match self.contact() {
                Some((time, point)) => format!("At time {} the gap is 0, at {}", figure(time), tuple(point)),
                None => format!("Advances: {}. None of them brought the gap to 0", self.advances.len()),
            }),
            None => {
                let [a, b] = self.whirls.map(|[spin, radius]| format!("{} × {}", figure(spin), figure(radius)));
                working.line(format!("approach = A's velocity − B's = {}", tuple(self.approach)));
                working.line(format!("spin = each body's radians a second × its radius = {a} + {b} {}", equals(whirl)));
            }
        }
        working
    }

    fn conclusion(&self) -> String {
        match self.impact {
            Some(Impact { time: Some(0.0), .. }) => "The shapes start in contact, so the time of impact is 0.".into(),
            Some(Impact { time: Some(time), .. }) => {
                let missed = if self.frames_see_contact { "" } else { ", which no frame-by-frame test sees" };
                format!("The distance has fallen to nothing: first contact is at {} s{missed}.", brief(time))
            }
            Some(Impact { stop: Stop::Converged, .. }) => {
                "The shapes cannot meet within the second, so this is a miss.".into()
            }
            _ => "The iteration limit was reached, so this is neither a hit nor a miss.".into(),
        }
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        let moves = self.advances.iter().take(step).filter(|advance| advance.time + advance.span <= 1.0).count() as u32;
        Progress { distance: self.distance, moves, ..Progress::default() }
    }
}
