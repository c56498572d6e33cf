//! The lesson for conservative advancement, which finds the time of impact within one second of motion.

mod marks;
mod narration;
mod working;

pub(crate) use marks::draw_movers_at;

use super::Walkthrough;
use crate::numbers::format_rounded;
use crate::query::impact::plane::Mover;
use crate::query::impact::{Advance, Impact, RelativeMotion, SafeStep};
use crate::query::{Event, Log, Options, Shapes, Stop};
use glam::DVec2;

/// The times at which a simulation that only tests each frame for overlap looks at the shapes.
const FRAME_TIMES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// A stored link can name any of this many advances, so no sharper bound may change their lengths.
const LINKED_ADVANCES: u32 = 2_000;

/// A recorded search for a time of impact, and what tests at a few fixed times find instead.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImpactRecording {
    impact: Option<Impact>,
    /// The distance at each of the [`FRAME_TIMES`].
    frame_gaps: [f64; 5],
    /// The distance at time 0, which a scene reports at every step.
    distance: Option<f64>,
    /// Each round of the search. The last one makes no advance if it ends the search.
    rounds: Vec<Advance>,
    /// A's linear velocity minus B's.
    relative_velocity: DVec2,
    /// For each body, its angular speed in radians a second, and the radius at which that speed acts.
    spins_and_radii: [[f64; 2]; 2],
}

/// The bound that allowed a round's step.
#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Speed,
    Circles,
    Parabola,
    TurningAxis,
}

impl Bound {
    /// The bound whose time is the step's length. In a tie, the first in the order of the variants is chosen.
    fn of(safe: &SafeStep) -> Self {
        match safe.length {
            length if length == safe.by_speed => Self::Speed,
            length if length == safe.by_spheres => Self::Circles,
            length if length == safe.parabola.step => Self::Parabola,
            _ => Self::TurningAxis,
        }
    }

    fn name(self) -> &'static str {
        ["closing speed", "circles", "parabola", "turning axis"][self as usize]
    }
}

/// What a round of the search did with its safe step.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Advances,
    Misses,
    /// The step is too short to change the time, which counts as contact.
    Touches,
}

impl ImpactRecording {
    /// Searches for the first contact of two moving shapes, which start `distance` apart, and keeps every round.
    pub fn record(movers: [Mover; 2], distance: Option<f64>) -> Self {
        let mut log = Log::default();
        let impact = RelativeMotion::new(movers, 1.0, 0.0).advance(0.0, LINKED_ADVANCES, &mut Some(&mut log));
        let rounds = log.events.into_iter().filter_map(|event| match event {
            Event::Advance(advance) => Some(advance),
            _ => None,
        });
        let frame_gaps = FRAME_TIMES.map(|time| {
            let [a, b] = movers.map(|mover| mover.at(time));
            Shapes::Plane([&a, &b]).query(Options::default()).ok().and_then(|found| found.distance).unwrap_or(0.0)
        });
        Self {
            impact: impact.ok().map(Impact::resized),
            frame_gaps,
            distance,
            rounds: rounds.collect(),
            relative_velocity: DVec2::from(movers[0].velocity.linear) - DVec2::from(movers[1].velocity.linear),
            spins_and_radii: movers.map(|mover| [mover.velocity.spin.abs(), mover.core_radius]),
        }
    }

    /// Whether the shapes intersect in any of the evenly spaced frames.
    pub fn frames_see_contact(&self) -> bool {
        self.frame_gaps.contains(&0.0)
    }

    /// The number of advances that the whole search made.
    pub fn advance_count(&self) -> u32 {
        self.impact.map_or(self.rounds.len() as u32, |impact| impact.iterations)
    }

    /// When and where the shapes first touch.
    pub fn contact(&self) -> Option<(f64, DVec2)> {
        self.impact.and_then(|impact| impact.time.zip(impact.point.map(DVec2::from)))
    }

    /// Whether the search proved that the shapes do not touch within the second.
    fn is_miss(&self) -> bool {
        matches!(self.impact, Some(Impact { time: None, stop: Stop::Converged, .. }))
    }

    /// The time of impact, or why there is none, in a word or two.
    pub fn outcome(&self) -> String {
        match self.contact() {
            Some((time, _)) => format!("at {} s", format_rounded(time)),
            None if self.is_miss() => "none".into(),
            None => "iteration limit".into(),
        }
    }

    /// The gap between the shapes as they are drawn at `step`. At the answer it is 0 for a hit, and `None` for a miss.
    pub fn gap_at(&self, step: Option<usize>) -> Option<f64> {
        match step.filter(|&step| !self.is_answer(step)) {
            Some(step) => self.round_at(step.max(1)).map(|(round, _)| round.gap),
            None => self.contact().map(|_| 0.0),
        }
    }

    /// Whether `step` is the last one, which shows the answer.
    fn is_answer(&self, step: usize) -> bool {
        step + 1 == self.step_count()
    }

    /// The round that `step` shows, and how it ended. The first and last steps show none.
    fn round_at(&self, step: usize) -> Option<(&Advance, Verdict)> {
        let verdict = match () {
            _ if step <= self.advance_count() as usize => Verdict::Advances,
            _ if self.is_miss() => Verdict::Misses,
            _ => Verdict::Touches,
        };
        Some((self.rounds.get(step.checked_sub(1)?)?, verdict))
    }
}
