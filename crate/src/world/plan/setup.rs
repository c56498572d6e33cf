//! The planning scene's presets and link fields.

use super::PlanWorld;
use crate::error::{Result, error};
use crate::lesson::plan::{Configuration, ROOM, Robot, Task};
use crate::numbers::{format_exact, format_list, parse_number_between, parse_numbers, parse_whole_number};
use crate::world::fields::{FieldGroups, Fields, MAX_FRAME, choose, name_of, no_such_setting};
use crate::world::{Preset, Setup, Topic, World, WorldKind};
use glam::DVec2;

pub(in crate::world) const KIND: WorldKind = WorldKind {
    name: "plan",
    noun: "the plan",
    presets: &[
        Preset {
            id: "plan",
            topic: Topic::Uses,
            title: "Sliding robot",
            hint: "Each obstacle is grown by the robot, and the robot's dot takes the shortest way round. Drag anything.",
            fields: "obstacles=2.5,1.5;4,1.5;4,3.5;2.5,3.5:5.5,6.3;6.5,3;7.5,6.3:9,1.5;10.5,1.5;10.5,2.5;9.5,3.5;9,3",
        },
        Preset {
            id: "doorway",
            topic: Topic::Uses,
            title: "Turning robot",
            hint: "The L must turn to get through. Go step by step to see the clearances that prove its path free.",
            fields: "robot=ell&moves=turns&begin=2,2.5,0&goal=9,3,0\
                     &obstacles=5.85,0;6.15,0;6.15,2.8;5.85,2.8:5.85,4.2;6.15,4.2;6.15,7;5.85,7",
        },
        Preset {
            id: "thin-wall",
            topic: Topic::Uses,
            title: "Thin wall",
            hint: "The robot is free at every check, yet it cuts through the wall. Turn fixed intervals off under Options.",
            fields: "moves=turns&checks=intervals&begin=1.5,2,0&goal=10.5,2,0&obstacles=6,0;6.1,0;6.1,4.5;6,4.5",
        },
    ],
    base: || Box::new(PlanSetup::default()),
    groups: FieldGroups {
        of_one_shape: [&["obstacles"], &["begin", "goal"]],
        of_both_shapes: &["seed"],
        defining_preset: &["robot", "moves", "checks", "interval", "begin", "goal", "obstacles"],
        assumed_by_hint: &["seed"],
        ..FieldGroups::EMPTY
    },
};

const TRIANGLE: &[[f64; 2]] = &[[-0.3, -0.3], [0.6, -0.3], [-0.3, 0.6]];
pub(super) const ROBOTS: [(&str, &Robot); 2] = [
    ("triangle", &Robot { outline: TRIANGLE, parts: &[TRIANGLE], reach: 0.7 }),
    (
        "ell",
        &Robot {
            outline: &[[-0.2, -0.2], [1.45, -0.2], [1.45, 0.2], [0.2, 0.2], [0.2, 1.45], [-0.2, 1.45]],
            // The arms overlap, or a thin obstacle could slide along the seam between them.
            parts: &[
                &[[-0.2, -0.2], [1.45, -0.2], [1.45, 0.2], [-0.2, 0.2]],
                &[[-0.2, -0.2], [0.2, -0.2], [0.2, 1.45], [-0.2, 1.45]],
            ],
            reach: 1.5,
        },
    ),
];
const MOVES: [(&str, bool); 2] = [("slides", false), ("turns", true)];
const CHECKS: [(&str, bool); 2] = [("clearances", false), ("intervals", true)];
/// The most obstacles in a room, and the most vertices in one obstacle. This bounds the time that planning a slide
/// takes.
const MAX_COUNT: usize = 8;
pub(super) const MAX_COORDINATE: f64 = 100.0;

#[derive(Clone, Debug)]
pub(super) struct PlanSetup {
    pub task: Task,
    pub turns: bool,
    pub checks_intervals: bool,
    pub interval: f64,
    pub seed: u32,
    pub frame: f64,
}

impl Default for PlanSetup {
    fn default() -> Self {
        let ends = [[1.0, 3.0], [10.5, 5.5]].map(|at| Configuration { at: at.into(), degrees: 0.0 });
        let task = Task { robot: ROBOTS[0].1, ends, obstacles: Vec::new() };
        Self { task, turns: false, checks_intervals: false, interval: 2.0, seed: 1, frame: 0.0 }
    }
}

impl PlanSetup {
    /// The start and the goal. A robot that only slides arrives turned as it set out.
    pub fn ends(&self) -> [Configuration; 2] {
        let [start, goal] = self.task.ends;
        [start, if self.turns { goal } else { Configuration { at: goal.at, ..start } }]
    }
}

/// Parses `x,y,degrees`, which must be inside the room.
fn parse_place(text: &str) -> Result<Configuration> {
    let [x, y, degrees] = parse_numbers(text)?;
    let at = DVec2::new(x, y);
    if at.clamp(DVec2::ZERO, ROOM) != at || degrees.abs() > 360.0 {
        return Err(error!("x must be from 0 to 12, y from 0 to 7, and the degrees from -360 to 360"));
    }
    Ok(Configuration { at, degrees })
}

/// Parses `none`, or outlines that have `:` between them and `;` between their points.
fn parse_obstacles(text: &str) -> Result<Vec<Vec<[f64; 2]>>> {
    let mut all = Vec::new();
    for outline in text.split(':').filter(|_| text != "none") {
        let points: Vec<[f64; 2]> = outline.split(';').map(parse_numbers).collect::<Result<_>>()?;
        if points.len() > MAX_COUNT || all.len() == MAX_COUNT {
            return Err(error!(Limit: "there can be at most 8 obstacles, of at most 8 points each"));
        }
        if points.as_flattened().iter().any(|value| value.abs() > MAX_COORDINATE) {
            return Err(error!("an obstacle's coordinates must be at most 100 in size"));
        }
        all.push(points);
    }
    Ok(all)
}

impl Setup for PlanSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [begin, goal] = self.task.ends.map(|end| format_list(&[end.at.x, end.at.y, end.degrees], ","));
        let outline =
            |points: &Vec<[f64; 2]>| points.iter().map(|point| format_list(point, ",")).collect::<Vec<_>>().join(";");
        let outlines: Vec<String> = self.task.obstacles.iter().map(outline).collect();
        vec![
            ("robot", name_of(&ROBOTS, self.task.robot)),
            ("moves", name_of(&MOVES, self.turns)),
            ("checks", name_of(&CHECKS, self.checks_intervals)),
            ("interval", format_exact(self.interval)),
            ("begin", begin),
            ("goal", goal),
            ("obstacles", if outlines.is_empty() { "none".into() } else { outlines.join(":") }),
            ("seed", self.seed.to_string()),
            ("t", format_exact(self.frame)),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "robot" => self.task.robot = choose(&ROBOTS, value)?,
            "moves" => self.turns = choose(&MOVES, value)?,
            "checks" => self.checks_intervals = choose(&CHECKS, value)?,
            "interval" => self.interval = parse_number_between(value, 0.1, 10.0)?,
            "begin" => self.task.ends[0] = parse_place(value)?,
            "goal" => self.task.ends[1] = parse_place(value)?,
            "obstacles" => self.task.obstacles = parse_obstacles(value)?,
            "seed" => self.seed = parse_whole_number(value, 0, u32::MAX)?,
            "t" => self.frame = parse_number_between(value, 0.0, MAX_FRAME)?,
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(PlanWorld::new(self.clone())))
    }
}
