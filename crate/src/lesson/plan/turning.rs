//! A robot that also turns: a path of short moves, and the clearance that proves each one free or fails to.

use super::{Place, Status, Task, tuple};
use crate::lesson::working::{equals, figure};
use crate::lesson::{Progress, Script, Telling, Walkthrough, Working};
use crate::picture::{Picture, Role, Tone, by_support};
use glam::DVec2;

const BY_CLEARANCES: Script = Script {
    heading: "Planning with clearances",
    lines: &[
        ("search", "Go straight, or by random places"),
        ("move", "Move less than the clearance d"),
        ("answer", "At the goal: all of it is free"),
    ],
    columns: &["#", "Clearance", "Move", "Result"],
};
const BY_INTERVALS: Script = Script {
    heading: "Planning with fixed intervals",
    lines: &[
        ("search", "Go straight, or by random places"),
        ("move", "No overlap? Move on an interval"),
        ("answer", "At the goal: hope that it is free"),
    ],
    ..BY_CLEARANCES
};

/// A place at which a query found the robot free.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    pub place: Place,
    /// The distance to the nearest obstacle or wall, rounded down to a hundredth.
    pub clearance: f64,
    /// The closest points of that obstacle and of the robot.
    pub points: [DVec2; 2],
    /// Where the robot is inside an obstacle on its way to the next station.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub place: Place,
    /// The point of the obstacle that the robot meets first.
    pub entry: DVec2,
}

#[derive(Clone, Debug)]
pub(crate) struct Tour {
    pub task: Task,
    pub status: Status,
    /// Whether it was checked at fixed intervals instead of by clearances.
    pub by_intervals: bool,
    /// Whether the way from the start to the goal took no random samples.
    pub is_straight: bool,
    /// From the start to the goal, once the path is found.
    pub stations: Vec<Station>,
}

impl Tour {
    /// The station that a step leaves, and the place that it moves to. The first and last steps make no move.
    fn move_at(&self, step: usize) -> Option<(Station, Place)> {
        let to = self.stations.get(step)?;
        Some((self.stations[step.checked_sub(1)?], to.place))
    }

    fn cuts(&self) -> usize {
        self.stations.iter().filter(|station| station.cut.is_some()).count()
    }

    /// The moves that are longer than their clearance.
    fn unproved(&self) -> usize {
        let is_too_long = |pair: &&[Station]| self.task.robot.travel(pair[0].place, pair[1].place) > pair[0].clearance;
        self.stations.windows(2).filter(is_too_long).count()
    }

    pub fn verdict(&self) -> String {
        match self.status {
            Status::Found if self.cuts() > 0 => "cuts through".into(),
            Status::Found if self.unproved() > 0 => "not proved".into(),
            Status::Found => "proved free".into(),
            status => status.phrase(),
        }
    }

    /// Returns where the robot is, if the step is a move.
    pub fn draw(&self, step: usize, picture: &mut Picture) -> Option<Place> {
        let (shown, robot) = (self.move_at(step), self.task.robot);
        let path_role = if shown.is_some() { Role::Candidate } else { Role::Push };
        for (index, pair) in self.stations.windows(2).enumerate() {
            picture.line(path_role, Tone::Ink, pair[0].place.at, pair[1].place.at);
            if self.by_intervals {
                robot.draw(Role::Ghost, pair[0].place, picture);
            }
            if let Some(Cut { place, entry }) = pair[0].cut.filter(|_| index < step) {
                robot.draw(Role::Violated, place, picture);
                picture.dot(Role::Vertex, Tone::A, entry);
                picture.label(Role::Measure, Tone::Ink, "cuts through".into(), entry, DVec2::new(-1.0, -1.0));
            }
        }
        let (Station { place, clearance, points, .. }, to) = shown?;
        // All that lies within the clearance of the robot is free, and a proved move stays inside it.
        for part in robot.parts {
            let corners = place.carry(part);
            let farthest =
                |way: DVec2| corners.iter().copied().reduce(|p, q| if q.dot(way) > p.dot(way) { q } else { p });
            picture.polygon(
                Role::Region,
                Tone::B,
                &by_support(&|way| farthest(way).unwrap_or(place.at) + clearance * way),
            );
        }
        robot.draw(Role::Boundary, to, picture);
        picture.line(Role::Gap, Tone::Ink, points[0], points[1]);
        let text = format!("d = {}", figure(clearance));
        picture.label(Role::Measure, Tone::Ink, text, points[0], points[0] - points[1]);
        (0..2).for_each(|side| picture.dot(Role::Vertex, Tone::of(side), points[side]));
        Some(place)
    }
}

impl Walkthrough for &Tour {
    fn script(&self, _step: usize) -> &'static Script {
        if self.by_intervals { &BY_INTERVALS } else { &BY_CLEARANCES }
    }

    fn step_count(&self) -> usize {
        self.stations.len().max(1) + 1
    }

    fn tell(&self, step: usize) -> Telling {
        let row = |result: String| vec![String::new(), String::new(), result];
        let Some((from, to)) = self.move_at(step) else {
            let how = if self.is_straight {
                "The straight way passed its checks"
            } else {
                "Random places were joined into a path"
            };
            let opening = || format!("{how}. Step along it to see how each move was checked.");
            return match step {
                0 => {
                    let sentence = self.status.excuse().unwrap_or_else(opening);
                    Telling { line: "search", sentence, cells: row("start".into()) }
                }
                _ => Telling { line: "answer", sentence: self.conclusion(), cells: row(self.verdict()) },
            };
        };
        let travel = self.task.robot.travel(from.place, to);
        let (result, ending) = match from.cut {
            Some(_) => ("cuts through", "and on the way it cuts through an obstacle, unseen"),
            None if travel <= from.clearance => ("free", "so it can hit nothing on the way"),
            None => ("unproved", "which is too far to be sure that it hits nothing"),
        };
        let [clearance, travel] = [from.clearance, travel].map(figure);
        let sentence = format!("The robot is {clearance} clear. No point of it moves more than {travel}, {ending}.");
        Telling { line: "move", sentence, cells: vec![clearance, travel, result.into()] }
    }

    fn working(&self, step: usize) -> Working {
        let (mut working, reach) = (Working::default(), figure(self.task.robot.reach));
        if step == 0 {
            working.line(format!("No point of the robot is farther from its dot than reach = {reach}"));
            working.line("So a move carries no point farther than |shift| + reach × |turn|, with the turn in radians");
            if !self.by_intervals {
                working.line("Each move is d − 0.01 long, or less where it ends at a bend or at the goal");
            }
        }
        if let Some((Station { place, clearance, points: [on_a, on_b], .. }, to)) = self.move_at(step) {
            let (shift, degrees, d) = (to.at - place.at, place.turn_to(to).abs(), figure(clearance));
            let (turn, travel) = (degrees.to_radians(), self.task.robot.travel(place, to));
            working.line(format!("d = |{} − {}|, rounded down to {d}", tuple(on_b), tuple(on_a)));
            working.line(format!(
                "|shift| = |{}| {}, and |turn| = {}° {} radians",
                tuple(shift),
                equals(shift.length()),
                figure(degrees),
                equals(turn)
            ));
            let (sign, verdict) = if travel <= clearance { ('≤', "it is free") } else { ('>', "nothing is proved") };
            working.line(format!(
                "|shift| + reach × |turn| = {} + {reach} × {} {} {sign} {d}",
                figure(shift.length()),
                figure(turn),
                equals(travel)
            ));
            working.so(verdict);
            let [here, there] = [place, to].map(|place| format!("{} at {}°", tuple(place.at), figure(place.degrees)));
            working.line(format!("The dot goes from {here} to {there}"));
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        self.task.givens()
    }

    fn conclusion(&self) -> String {
        let checks = self.stations.len();
        self.status.excuse().unwrap_or_else(|| match (self.unproved(), self.cuts()) {
            (0, _) => format!("The path is free: {checks} clearances leave no part of it unchecked."),
            (moves, 0) => {
                format!("The robot is free at all {checks} checks, but that leaves {moves} of its moves unproved.")
            }
            (_, moves) => {
                format!("The robot is free at all {checks} checks, yet it cuts through on {moves} of its moves.")
            }
        })
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        let station = self.move_at(step).map(|(station, _)| station);
        let points = station.map(|station| station.points.map(|point| point.extend(0.0).into()));
        Progress { distance: station.map(|station| station.clearance), points, ..Progress::default() }
    }
}
