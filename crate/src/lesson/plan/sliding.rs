//! A robot that only slides: each obstacle grown by the robot, and the shortest path round them.

use super::{ROOM, Status, Task, tuple};
use crate::geometry::vector::box_corners;
use crate::lesson::working::{equals, figure};
use crate::lesson::{Progress, Script, Telling, Walkthrough, Working};
use crate::numbers::brief;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const SCRIPT: Script = Script {
    heading: "Planning a slide",
    lines: &[
        ("point", "Follow one point of the robot"),
        ("grow", "Grow each obstacle to A − B"),
        ("walls", "Move the walls in"),
        ("sight", "Join corners by grazing lines"),
        ("leg answer", "Take the shortest chain"),
    ],
    columns: &["#", "Step", "Result"],
};

/// One obstacle less one convex part of the robot.
#[derive(Clone, Debug)]
pub(crate) struct Grown {
    pub obstacle: usize,
    /// Counter-clockwise.
    pub corners: Vec<DVec2>,
    /// For each corner, the point of the obstacle that made it.
    pub sources: Vec<DVec2>,
}

#[derive(Clone, Debug)]
pub(crate) struct Slide {
    pub task: Task,
    pub status: Status,
    pub grown: Vec<Grown>,
    /// The lower and upper corners of the box in which the walls keep the reference point.
    pub bounds: [DVec2; 2],
    pub sight_lines: Vec<[DVec2; 2]>,
    /// From the start to the goal, or empty.
    pub path: Vec<DVec2>,
}

enum Step {
    Point,
    Grow(usize),
    Walls,
    Sight,
    Leg(usize),
    Answer,
}

impl Slide {
    /// The length of the first so many legs.
    fn length_of(&self, legs: usize) -> f64 {
        self.path.windows(2).take(legs).fold(0.0, |sum, leg| sum + leg[0].distance(leg[1]))
    }

    pub fn length(&self) -> f64 {
        self.length_of(usize::MAX)
    }

    fn step(&self, step: usize) -> Step {
        match step.checked_sub(self.task.obstacles.len() + 1) {
            _ if step == 0 => Step::Point,
            _ if step >= self.step_count() - 1 => Step::Answer,
            None => Step::Grow(step - 1),
            Some(0) => Step::Walls,
            Some(1) => Step::Sight,
            Some(later) => Step::Leg(later - 2),
        }
    }

    fn grown_from(&self, obstacle: usize) -> impl Iterator<Item = &Grown> {
        self.grown.iter().filter(move |grown| grown.obstacle == obstacle)
    }

    /// What lies under the obstacles: as much of the growth as this step has come to.
    pub fn draw_growth(&self, step: usize, picture: &mut Picture) {
        for grown in self.grown.iter().filter(|grown| grown.obstacle < step) {
            picture.polygon(Role::Difference, Tone::Difference, &grown.corners);
        }
        if step > self.task.obstacles.len() {
            let (inner, outer) = (box_corners(self.bounds), box_corners([DVec2::ZERO, ROOM]));
            for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                picture.polygon(Role::Region, Tone::Difference, &[outer[from], outer[to], inner[to], inner[from]]);
            }
            picture.polygon(Role::OtherBoundary, Tone::Difference, &inner);
        }
    }

    /// Returns where the reference point is, unless this is the answer, along which it glides.
    pub fn draw(&self, step: usize, picture: &mut Picture) -> Option<DVec2> {
        let (start, step) = (self.task.ends[0], self.step(step));
        if matches!(step, Step::Sight | Step::Leg(_)) {
            self.sight_lines.iter().for_each(|&[from, to]| picture.line(Role::Candidate, Tone::Ink, from, to));
        }
        let legs = match step {
            Step::Leg(leg) => leg + 1,
            Step::Answer => usize::MAX,
            _ => 0,
        };
        self.path.windows(2).take(legs).for_each(|leg| picture.line(Role::Push, Tone::Ink, leg[0], leg[1]));
        match step {
            Step::Grow(obstacle) => {
                for &at in self.grown_from(obstacle).flat_map(|grown| &grown.corners) {
                    self.task.robot.draw(Role::Ghost, super::Place { at, ..start }, picture);
                    picture.dot(Role::Vertex, Tone::Difference, at);
                }
                Some(start.at)
            }
            Step::Leg(leg) => {
                let (from, to) = (self.path[leg], self.path[leg + 1]);
                picture.label(
                    Role::Measure,
                    Tone::Ink,
                    brief(from.distance(to)),
                    from.midpoint(to),
                    (to - from).perp(),
                );
                Some(to)
            }
            Step::Answer => None,
            _ => Some(start.at),
        }
    }
}

impl Walkthrough for &Slide {
    fn script(&self, _step: usize) -> &'static Script {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        let searching = if let Status::Blocked(_) = self.status { 0 } else { self.path.len().max(1) };
        self.task.obstacles.len() + 3 + searching
    }

    fn tell(&self, step: usize) -> Telling {
        let (line, sentence, cells) = match self.step(step) {
            Step::Point => (
                "point",
                "The robot, B, only slides, so the place of its dot says where all of it is.".into(),
                ["start".into(), tuple(self.task.ends[0].at)],
            ),
            Step::Grow(obstacle) => {
                let corners: Vec<String> =
                    self.grown_from(obstacle).map(|grown| grown.corners.len().to_string()).collect();
                let union = if corners.len() > 1 { " The L is two bars, so A − B is two polygons." } else { "" };
                (
                    "grow",
                    format!("The robot overlaps obstacle {step}, A, exactly when its dot is inside A − B.{union}"),
                    [format!("grow {step}"), format!("{} corners", corners.join(" + "))],
                )
            }
            Step::Walls => (
                "walls",
                "The walls grow in the same way, which leaves the dot a smaller room.".into(),
                ["walls".into(), "moved in".into()],
            ),
            Step::Sight => (
                "sight",
                "A shortest path bends only at corners. These lines graze corners, and enter no grown obstacle.".into(),
                ["join".into(), format!("{} lines", self.sight_lines.len())],
            ),
            Step::Leg(leg) => {
                let (number, length) = (leg + 1, brief(self.path[leg].distance(self.path[leg + 1])));
                let end = if number + 1 == self.path.len() { "the goal" } else { "a corner" };
                (
                    "leg",
                    format!("Leg {number} of the shortest chain runs straight for {length}, to {end}."),
                    [format!("leg {number}"), length],
                )
            }
            Step::Answer => {
                let result = if self.path.is_empty() { self.status.phrase() } else { brief(self.length()) };
                ("answer", self.conclusion(), ["path".into(), result])
            }
        };
        Telling { line, sentence, cells: cells.into() }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.step(step) {
            Step::Point => {
                let [start, goal] = self.task.ends.map(|end| tuple(end.at));
                working.line(format!("The dot must go from {start} to {goal}"));
            }
            Step::Grow(obstacle) => {
                for (bar, grown) in (1..).zip(self.grown_from(obstacle)) {
                    let part = if self.task.robot.parts.len() > 1 { format!("bar {bar}") } else { "B".into() };
                    let difference = |(&corner, &source): (&DVec2, &DVec2)| {
                        format!("{} − {} = {}", tuple(source), tuple(source - corner), tuple(corner))
                    };
                    working.line(format!("Each corner is a corner of A less one of {part}, measured from the dot:"));
                    grown.corners.iter().zip(&grown.sources).for_each(|pair| working.line(difference(pair)));
                }
            }
            Step::Walls => {
                let [low, high] = self.bounds;
                working.line(format!("Lower left: (0, 0) − {} = {}", tuple(-low), tuple(low)));
                working.line(format!("Upper right: {} − {} = {}", tuple(ROOM), tuple(ROOM - high), tuple(high)));
            }
            Step::Sight => {
                working.line("A line grazes a corner if it does not pass between the corner's two edges");
                working.line("Keep it if it grazes each corner that it joins, and has depth 0 in every grown obstacle");
                working.line(format!("The start leads to {} such lines, edges included", self.sight_lines.len()));
            }
            Step::Leg(leg) => {
                let (from, to) = (self.path[leg], self.path[leg + 1]);
                let length = from.distance(to);
                working.line(format!("|{} − {}| = |{}| {}", tuple(to), tuple(from), tuple(to - from), equals(length)));
                let [before, after] = [leg, leg + 1].map(|legs| self.length_of(legs));
                working.line(format!("So far: {} + {} {}", figure(before), figure(length), equals(after)));
            }
            Step::Answer if self.path.is_empty() => {}
            Step::Answer => {
                let legs: Vec<String> = self.path.windows(2).map(|leg| figure(leg[0].distance(leg[1]))).collect();
                working.line(format!("length = {} {}", legs.join(" + "), equals(self.length())));
            }
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        self.task.givens()
    }

    fn conclusion(&self) -> String {
        let found = || format!("The shortest path is {} long. It bends only at grown corners.", brief(self.length()));
        self.status.excuse().unwrap_or_else(found)
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}
