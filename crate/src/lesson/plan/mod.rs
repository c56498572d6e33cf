//! A robot's path among obstacles: the task, and how a search for it stands.
//!
//! An obstacle is the lesson's A and the robot its B, so that a grown obstacle is A − B.

pub(crate) mod sliding;
pub(crate) mod turning;

use super::working::figure;
use crate::geometry::Pose;
use crate::geometry::degrees::rotation;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

/// The room runs from the origin to this corner.
pub(crate) const ROOM: DVec2 = DVec2::new(12.0, 7.0);
pub(crate) const END_NAMES: [&str; 2] = ["start", "goal"];

/// Where the robot's reference point is, and how far the robot has turned about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub at: DVec2,
    pub degrees: f64,
}

/// The same angle, from −180 to 180.
pub(crate) fn wrapped(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0 + 0.5).floor()
}

impl Place {
    pub fn pose(self) -> Pose {
        Pose { position: self.at, rotation: rotation(self.degrees) }
    }

    /// In degrees, the shorter way round.
    fn turn_to(self, to: Self) -> f64 {
        wrapped(to.degrees - self.degrees)
    }

    /// This share of the way to `to`, shifting and turning evenly.
    pub fn toward(self, to: Self, share: f64) -> Self {
        Self { at: self.at + (to.at - self.at) * share, degrees: wrapped(self.degrees + self.turn_to(to) * share) }
    }

    pub fn carry(self, points: &[[f64; 2]]) -> Vec<DVec2> {
        let pose = self.pose();
        points.iter().map(|&point| pose.apply(point.into())).collect()
    }
}

/// Its reference point is the origin.
#[derive(Debug, PartialEq)]
pub(crate) struct Robot {
    pub outline: &'static [[f64; 2]],
    /// Convex polygons that together cover the outline.
    pub parts: &'static [&'static [[f64; 2]]],
    /// No point of it is farther than this from the reference point.
    pub reach: f64,
}

impl Robot {
    /// No point of the robot goes farther than this on the way between two places.
    pub fn travel(&self, from: Place, to: Place) -> f64 {
        from.at.distance(to.at) + self.reach * from.turn_to(to).abs().to_radians()
    }

    pub fn draw(&self, role: Role, place: Place, picture: &mut Picture) {
        picture.polygon(role, Tone::B, &place.carry(self.outline));
        if role == Role::Body {
            picture.dot(Role::Vertex, Tone::Ink, place.at);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub robot: &'static Robot,
    /// The start and the goal.
    pub ends: [Place; 2],
    /// Each is the hull of its points.
    pub obstacles: Vec<Vec<[f64; 2]>>,
}

impl Task {
    /// The coordinates that every step is worked from.
    fn givens(&self) -> Vec<String> {
        let listed = |points: &[[f64; 2]]| points.iter().map(|&at| tuple(at.into())).collect::<Vec<_>>().join(", ");
        let mut lines = vec![format!("Robot at 0°, from its dot: {}", listed(self.robot.outline))];
        lines.extend(
            (1..).zip(&self.obstacles).map(|(number, points)| format!("Obstacle {number}: {}", listed(points))),
        );
        lines
    }
}

/// How a search stands. A `usize` is the start or the goal, and a `u32` counts samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Searching(u32),
    Found,
    Blocked(usize),
    /// The end is free, but has too little clearance to move by.
    Cramped(usize),
    Impossible,
    GaveUp(u32),
}

impl Status {
    pub fn phrase(self) -> String {
        match self {
            Self::Searching(_) => "searching".into(),
            Self::Found => "found".into(),
            Self::Blocked(end) => format!("{} is blocked", END_NAMES[end]),
            Self::Cramped(end) => format!("{} is too tight", END_NAMES[end]),
            Self::Impossible => "there is none".into(),
            Self::GaveUp(_) => "gave up".into(),
        }
    }

    /// Why there is no path to show, if there is none.
    fn excuse(self) -> Option<String> {
        Some(match self {
            Self::Found => return None,
            Self::Searching(samples) => format!("Searching for a path: {samples} samples so far."),
            Self::Blocked(end) => {
                format!("At the {}, the robot is inside an obstacle or a wall. Drag it clear.", END_NAMES[end])
            }
            Self::Cramped(end) => {
                format!("At the {}, the robot has too little clearance to move by. Drag it clear.", END_NAMES[end])
            }
            Self::Impossible => "There is no path: the grown obstacles shut the start off from the goal.".into(),
            Self::GaveUp(samples) => {
                format!("The search gave up after {samples} samples. A path may still exist: try another seed.")
            }
        })
    }
}

/// Like "(3, 1.5)", without the specks that rounding leaves where a zero belongs.
fn tuple(point: DVec2) -> String {
    let [x, y] = point.to_array().map(|part| figure(if part.abs() < 1e-9 { 0.0 } else { part }));
    format!("({x}, {y})")
}
