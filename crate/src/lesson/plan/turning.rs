//! A robot that also turns: a path of short moves, and the clearance that proves each one free or fails to.

use super::{Configuration, Status, Task, format_point};
use crate::lesson::notation::{format_against_limit, format_equals, format_number};
use crate::lesson::words::format_count;
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::picture::{Picture, Role, Tone, outline_from_support};
use glam::DVec2;

const BY_CLEARANCES: LessonScript = LessonScript {
    heading: "Planning with clearances",
    lines: &[
        ("search", "Go straight, or by random places"),
        ("move", "Move less than the clearance d"),
        ("answer", "At the goal: all of it is free"),
    ],
    columns: &["#", "Clearance", "Move", "Result"],
};
const BY_INTERVALS: LessonScript = LessonScript {
    heading: "Planning with fixed intervals",
    lines: &[
        ("search", "Go straight, or by random places"),
        ("move", "No overlap? Move on an interval"),
        ("answer", "At the goal: hope that it is free"),
    ],
    ..BY_CLEARANCES
};

/// A configuration on the path, at which a query found the robot free.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waypoint {
    pub place: Configuration,
    /// The distance to the nearest obstacle or wall, rounded down to a hundredth.
    pub clearance: f64,
    /// The closest points of that obstacle and of the robot.
    pub points: [DVec2; 2],
    /// Where the robot is inside an obstacle on its way to the next waypoint, if it ever is.
    pub collision: Option<MissedCollision>,
}

/// A configuration between two waypoints at which the robot is inside an obstacle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MissedCollision {
    pub place: Configuration,
    /// The point of the obstacle that the robot meets first.
    pub entry: DVec2,
}

/// The path of a robot that slides and turns, and how its moves were checked.
#[derive(Clone, Debug)]
pub(crate) struct TurningPlan {
    pub task: Task,
    pub status: Status,
    /// Whether the path was checked at fixed intervals instead of by clearances.
    pub by_intervals: bool,
    /// Whether the way from the start to the goal took no random samples.
    pub is_straight: bool,
    /// The waypoints from the start to the goal, once the path is found.
    pub waypoints: Vec<Waypoint>,
}

impl TurningPlan {
    /// The waypoint that `step` leaves, and the configuration that it moves to. The first and last steps make no move.
    fn move_at(&self, step: usize) -> Option<(Waypoint, Configuration)> {
        let to = self.waypoints.get(step)?;
        Some((self.waypoints[step.checked_sub(1)?], to.place))
    }

    /// The number of moves on which the robot passes through an obstacle.
    fn collision_count(&self) -> usize {
        self.waypoints.iter().filter(|waypoint| waypoint.collision.is_some()).count()
    }

    /// The number of moves that are longer than their clearance, and so are not proved free.
    fn unproved_move_count(&self) -> usize {
        let is_too_long = |pair: &&[Waypoint]| self.task.robot.travel(pair[0].place, pair[1].place) > pair[0].clearance;
        self.waypoints.windows(2).filter(is_too_long).count()
    }

    /// Whether the path is proved free, not proved or cuts through, in a few words, or else the search's status.
    pub fn verdict(&self) -> String {
        match self.status {
            Status::Found if self.collision_count() > 0 => "cuts through".into(),
            Status::Found if self.unproved_move_count() > 0 => "not proved".into(),
            Status::Found => "proved free".into(),
            status => status.phrase(),
        }
    }

    /// Writes a move's clearance, its shift and turn, and the test of the one against the other.
    fn write_move(&self, from: Waypoint, to: Configuration, working: &mut Working) {
        let (Waypoint { place, clearance, points: [on_a, on_b], .. }, robot) = (from, self.task.robot);
        working.block("Clearance");
        let distance = format_equals(on_a.distance(on_b));
        working.equation(format!("distance = |{} − {}| {distance}", format_point(on_b), format_point(on_a)));
        working.equation(format!("d = distance rounded down = {}", format_number(clearance)));

        let [shift, degrees] = [to.at.distance(place.at), place.turn_to(to).abs()].map(super::without_rounding);
        let (turn, travel) = (degrees.to_radians(), robot.travel(place, to));
        working.block("The move");
        working.equation(format!(
            "|shift| = |{} − {}| {}",
            format_point(to.at),
            format_point(place.at),
            format_equals(shift)
        ));
        let [before, after, degrees] = [place.degrees, to.degrees, degrees].map(format_number);
        working.note(format!("The robot turns from {before}° to {after}°, and a radian is 57.296°."));
        working.equation(format!("|turn| = {degrees} ÷ 57.296 {}", format_equals(turn)));

        working.block("Is it free?");
        working.note("No point travels farther than |shift| + reach × |turn|.");
        let (relation, verdict) =
            if travel <= clearance { ('≤', "the move is free") } else { ('>', "nothing is proved") };
        let [shift, reach, turn] = [shift, robot.reach, turn].map(format_number);
        let comparison = format_against_limit(travel, relation, "d", clearance);
        working.deciding_equation(format!("travel = {shift} + {reach} × {turn} {comparison}"));
        working.so(verdict);
    }

    /// Draws the path and the move of `step` with its clearance. Returns where to draw the robot, if the step is a
    /// move.
    pub fn draw(&self, step: usize, picture: &mut Picture) -> Option<Configuration> {
        let (shown, robot) = (self.move_at(step), self.task.robot);
        let path_role = if shown.is_some() { Role::Candidate } else { Role::Push };
        for (index, pair) in self.waypoints.windows(2).enumerate() {
            picture.line(path_role, Tone::Ink, pair[0].place.at, pair[1].place.at);
            if self.by_intervals && shown.is_none() {
                robot.draw(Role::Ghost, pair[0].place, picture);
            }
            let is_shown = |_: &MissedCollision| if shown.is_some() { index + 1 == step } else { step > 0 };
            if let Some(MissedCollision { place, entry }) = pair[0].collision.filter(is_shown) {
                robot.draw(Role::Violated, place, picture);
                picture.dot(Role::Vertex, Tone::A, entry);
                picture.label(Role::Measure, Tone::Ink, "cuts through".into(), entry, DVec2::new(-1.0, -1.0));
            }
        }
        if step == 0 && self.status == Status::Found {
            let (dot, reach) = (self.task.ends[0].at, robot.reach);
            picture.polygon(Role::Boundary, Tone::B, &outline_from_support(&|way| dot + reach * way));
            let text = format!("reach = {}", format_number(reach));
            picture.label(Role::Measure, Tone::B, text, dot + reach * DVec2::Y, DVec2::Y);
        }
        let (Waypoint { place, clearance, points, .. }, to) = shown?;
        // All that lies within the clearance of the robot is free, and a proved move stays inside it.
        for part in robot.parts {
            let corners = place.to_world(part);
            let farthest =
                |way: DVec2| corners.iter().copied().reduce(|p, q| if q.dot(way) > p.dot(way) { q } else { p });
            picture.polygon(
                Role::Region,
                Tone::B,
                &outline_from_support(&|way| farthest(way).unwrap_or(place.at) + clearance * way),
            );
        }
        robot.draw(Role::Boundary, to, picture);
        picture.line(Role::Push, Tone::B, place.at, to.at);
        picture.line(Role::Gap, Tone::Ink, points[0], points[1]);
        let text = format!("d = {}", format_number(clearance));
        picture.label(Role::Measure, Tone::Ink, text, points[0], points[0] - points[1]);
        (0..2).for_each(|side| picture.dot(Role::Vertex, Tone::of(side), points[side]));
        Some(place)
    }
}

impl Walkthrough for &TurningPlan {
    fn script(&self, _step: usize) -> &'static LessonScript {
        if self.by_intervals { &BY_INTERVALS } else { &BY_CLEARANCES }
    }

    fn step_count(&self) -> usize {
        self.waypoints.len().max(1) + 1
    }

    fn tell(&self, step: usize) -> Narration {
        let row = |result: String| vec![String::new(), String::new(), result];
        let Some((from, to)) = self.move_at(step) else {
            let how = if self.is_straight {
                "The straight way passed its checks"
            } else {
                "Random configurations were joined into a path"
            };
            let rule = match self.by_intervals {
                true => "It was tested for overlap only at fixed intervals",
                false => "A move is free if no point travels farther than the clearance",
            };
            let opening = || format!("{how}. {rule}.");
            return match step {
                0 => {
                    let sentence = self.status.why_no_path().unwrap_or_else(opening);
                    Narration { line: "search", sentence, cells: row("start".into()) }
                }
                _ => Narration { line: "answer", sentence: self.conclusion(), cells: row(self.verdict()) },
            };
        };
        let travel = self.task.robot.travel(from.place, to);
        let (result, sentence) = match from.collision {
            Some(_) => (
                "cuts through",
                "The robot is free at both ends of this move, but travels farther than its clearance d and tunnels through an obstacle.",
            ),
            None if travel <= from.clearance => (
                "free",
                "No point of the robot travels farther than d, its clearance from the nearest obstacle, so this move can hit nothing.",
            ),
            None => (
                "unproved",
                "The robot is free at both ends of this move, but may travel farther than its clearance d, so the move is not proved free.",
            ),
        };
        let [clearance, travel] = [from.clearance, travel].map(format_number);
        Narration { line: "move", sentence: sentence.into(), cells: vec![clearance, travel, result.into()] }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.move_at(step) {
            Some((from, to)) => self.write_move(from, to, &mut working),
            None if self.status != Status::Found => self.status.write_why_no_path(&mut working),
            None if step == 0 => {
                let reach = format_number(self.task.robot.reach);
                working.block("How far can a point travel?");
                working.note(format!(
                    "No point of the robot is farther from its dot than its reach, {reach}. Turns are in radians."
                ));
                working.deciding_equation(format!("travel = |shift| + reach × |turn| = |shift| + {reach} × |turn|"));
                if !self.by_intervals {
                    working.note("Each move's travel is d − 0.01, or less where it ends at a bend or at the goal.");
                }
            }
            None => {
                let (moves, unproved) = (self.waypoints.len() - 1, self.unproved_move_count());
                working.block("Count the moves");
                working.deciding_equation(format!(
                    "unproved = moves − proved free = {moves} − {} = {unproved}",
                    moves - unproved
                ));
                if self.by_intervals {
                    working.equation(format!("moves that cut through = {}", self.collision_count()));
                }
            }
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        self.task.givens()
    }

    fn conclusion(&self) -> String {
        let checks = self.waypoints.len();
        self.status.why_no_path().unwrap_or_else(|| match (self.unproved_move_count(), self.collision_count()) {
            (0, _) => format!("The path is free: {checks} clearances leave no part of it unchecked."),
            (moves, 0) => {
                format!("The robot is free at all {checks} checks, but that leaves {} unproved.", format_count(moves, "move"))
            }
            (_, moves) => {
                format!("The robot is free at all {checks} checks, yet it cuts through on {moves} of its moves. That is tunnelling.")
            }
        })
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        let waypoint = self.move_at(step).map(|(waypoint, _)| waypoint);
        let points = waypoint.map(|waypoint| waypoint.points.map(|point| point.extend(0.0).into()));
        Progress { distance: waypoint.map(|waypoint| waypoint.clearance), points, ..Progress::default() }
    }
}
