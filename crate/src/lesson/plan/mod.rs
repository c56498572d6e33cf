//! What the two lessons on path planning share: the robot, its task, and the status of the search for a path.
//!
//! An obstacle is the lesson's A and the robot its B, so that a grown obstacle is A − B.

pub(crate) mod sliding;
pub(crate) mod turning;

use super::Working;
use super::notation::format_number;
use crate::geometry::Pose;
use crate::geometry::degrees::rotation;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

/// The room runs from the origin to this corner.
pub(crate) const ROOM: DVec2 = DVec2::new(12.0, 7.0);
/// The trees of a random search keep this far from everything. Their branches can then be checked again in either
/// direction, with a hundredth of clearance to spare.
pub(crate) const TREE_MARGIN: f64 = 0.03;
pub(crate) const END_NAMES: [&str; 2] = ["start", "goal"];

/// Where the robot's reference point is, and how far the robot has turned about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Configuration {
    pub at: DVec2,
    pub degrees: f64,
}

/// The equivalent angle from −180 to 180 degrees.
pub(crate) fn wrap_degrees(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0 + 0.5).floor()
}

impl Configuration {
    /// The rigid motion that takes the robot from its own frame to this configuration.
    pub fn pose(self) -> Pose {
        Pose { position: self.at, rotation: rotation(self.degrees) }
    }

    /// The signed turn from this configuration to `to`, in degrees, the shorter way round.
    fn turn_to(self, to: Self) -> f64 {
        wrap_degrees(to.degrees - self.degrees)
    }

    /// The configuration that is `fraction` of the way to `to`, shifting and turning evenly.
    pub fn toward(self, to: Self, fraction: f64) -> Self {
        Self {
            at: self.at + (to.at - self.at) * fraction,
            degrees: wrap_degrees(self.degrees + self.turn_to(to) * fraction),
        }
    }

    /// Moves points from the robot's own frame to where they are in the room at this configuration.
    pub fn to_world(self, points: &[[f64; 2]]) -> Vec<DVec2> {
        let pose = self.pose();
        points.iter().map(|&point| pose.point_to_world(point.into())).collect()
    }
}

/// The robot's shape in its own frame, whose origin is the reference point.
#[derive(Debug, PartialEq)]
pub(crate) struct Robot {
    pub outline: &'static [[f64; 2]],
    /// Convex polygons that together cover the outline.
    pub parts: &'static [&'static [[f64; 2]]],
    /// No point of the robot is farther than this from the reference point.
    pub reach: f64,
}

impl Robot {
    /// An upper bound on how far any point of the robot moves between two configurations.
    pub fn travel(&self, from: Configuration, to: Configuration) -> f64 {
        from.at.distance(to.at) + self.reach * from.turn_to(to).abs().to_radians()
    }

    /// Draws the robot's outline at `place`, and for a solid body its reference point too.
    pub fn draw(&self, role: Role, place: Configuration, picture: &mut Picture) {
        picture.polygon(role, Tone::B, &place.to_world(self.outline));
        if role == Role::Body {
            picture.dot(Role::Vertex, Tone::Ink, place.at);
        }
    }
}

/// A planning problem: to move the robot from a start to a goal among convex obstacles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub robot: &'static Robot,
    /// The start and the goal.
    pub ends: [Configuration; 2],
    /// The points of each obstacle, which is their convex hull.
    pub obstacles: Vec<Vec<[f64; 2]>>,
}

impl Task {
    /// Lines that list the coordinates of the robot and of each obstacle, from which every step is worked.
    fn givens(&self) -> Vec<String> {
        let listed =
            |points: &[[f64; 2]]| points.iter().map(|&at| format_point(at.into())).collect::<Vec<_>>().join(", ");
        let mut lines = vec![format!("Robot at 0°, from its dot: {}", listed(self.robot.outline))];
        lines.extend(
            (1..).zip(&self.obstacles).map(|(number, points)| format!("Obstacle {number}: {}", listed(points))),
        );
        lines
    }
}

/// How the search for a path stands. A `usize` is 0 for the start or 1 for the goal, and a `u32` counts samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Searching(u32),
    Found,
    /// At this end the robot is inside an obstacle or a wall.
    Blocked(usize),
    /// At this end the robot is free, but has too little clearance to move.
    Cramped(usize),
    Impossible,
    GaveUp(u32),
}

impl Status {
    /// The status in a few words, for a readout or a cell of the table.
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

    /// A sentence that says why there is no path to show, or `None` if one was found.
    fn why_no_path(self) -> Option<String> {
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

    /// Writes the fact that leaves no path to show.
    fn write_why_no_path(self, working: &mut Working) {
        working.block("No path");
        working.deciding_equation(match self {
            Self::Blocked(end) => format!("clearance at the {} = 0", END_NAMES[end]),
            Self::Cramped(end) => format!("clearance at the {} ≤ margin = {TREE_MARGIN}", END_NAMES[end]),
            Self::Searching(samples) | Self::GaveUp(samples) => format!("random configurations tried = {samples}"),
            Self::Impossible | Self::Found => "lines that reach the goal = 0".into(),
        });
    }
}

/// The value, or 0 if it is only a rounding error. The room's size is fixed, so the threshold can be absolute.
fn without_rounding(value: f64) -> f64 {
    if value.abs() < 1e-9 { 0.0 } else { value }
}

/// A point as text, such as "(3, 1.5)". A coordinate within rounding of zero is written as 0.
fn format_point(point: DVec2) -> String {
    let [x, y] = point.to_array().map(|part| format_number(without_rounding(part)));
    format!("({x}, {y})")
}
