//! The planning scene's presets and link fields.

use super::Plan;
use crate::error::{Result, error};
use crate::lesson::plan::{Place, ROOM, Robot, Task};
use crate::numbers::{exact, list, number_between, numbers, whole};
use crate::world::fields::{Fields, MAX_FRAME, choose, name_of, no_such_setting};
use crate::world::{Kind, Preset, Setup, Topic, World};
use glam::DVec2;

pub(in crate::world) const KIND: Kind = Kind {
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
    shape_fields: &["robot", "moves", "checks", "interval", "begin", "goal", "obstacles"],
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
/// Of obstacles, and of the points of each. It bounds the time that a slide takes to plan.
const MOST: usize = 8;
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
        let ends = [[1.0, 3.0], [10.5, 5.5]].map(|at| Place { at: at.into(), degrees: 0.0 });
        let task = Task { robot: ROBOTS[0].1, ends, obstacles: Vec::new() };
        Self { task, turns: false, checks_intervals: false, interval: 2.0, seed: 1, frame: 0.0 }
    }
}

impl PlanSetup {
    /// The start and the goal. A robot that only slides arrives turned as it set out.
    pub fn ends(&self) -> [Place; 2] {
        let [start, goal] = self.task.ends;
        [start, if self.turns { goal } else { Place { at: goal.at, ..start } }]
    }
}

fn place(text: &str) -> Result<Place> {
    let [x, y, degrees] = numbers(text)?;
    let at = DVec2::new(x, y);
    if at.clamp(DVec2::ZERO, ROOM) != at || degrees.abs() > 360.0 {
        return Err(error!("x must be from 0 to 12, y from 0 to 7, and the degrees from -360 to 360"));
    }
    Ok(Place { at, degrees })
}

fn obstacles(text: &str) -> Result<Vec<Vec<[f64; 2]>>> {
    let mut all = Vec::new();
    for outline in text.split(':').filter(|_| text != "none") {
        let points: Vec<[f64; 2]> = outline.split(';').map(numbers).collect::<Result<_>>()?;
        if points.len() > MOST || all.len() == MOST {
            return Err(error!("there can be at most 8 obstacles, of at most 8 points each"));
        }
        if points.as_flattened().iter().any(|value| value.abs() > MAX_COORDINATE) {
            return Err(error!("an obstacle's coordinates must be at most 100 in size"));
        }
        all.push(points);
    }
    Ok(all)
}

impl Setup for PlanSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [begin, goal] = self.task.ends.map(|end| list(&[end.at.x, end.at.y, end.degrees], ","));
        let outline =
            |points: &Vec<[f64; 2]>| points.iter().map(|point| list(point, ",")).collect::<Vec<_>>().join(";");
        let outlines: Vec<String> = self.task.obstacles.iter().map(outline).collect();
        vec![
            ("robot", name_of(&ROBOTS, self.task.robot)),
            ("moves", name_of(&MOVES, self.turns)),
            ("checks", name_of(&CHECKS, self.checks_intervals)),
            ("interval", exact(self.interval)),
            ("begin", begin),
            ("goal", goal),
            ("obstacles", if outlines.is_empty() { "none".into() } else { outlines.join(":") }),
            ("seed", self.seed.to_string()),
            ("t", exact(self.frame)),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "robot" => self.task.robot = choose(&ROBOTS, value)?,
            "moves" => self.turns = choose(&MOVES, value)?,
            "checks" => self.checks_intervals = choose(&CHECKS, value)?,
            "interval" => self.interval = number_between(value, 0.1, 10.0)?,
            "begin" => self.task.ends[0] = place(value)?,
            "goal" => self.task.ends[1] = place(value)?,
            "obstacles" => self.task.obstacles = obstacles(value)?,
            "seed" => self.seed = whole(value, 0, u32::MAX)?,
            "t" => self.frame = number_between(value, 0.0, MAX_FRAME)?,
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(Plan::new(self.clone())))
    }
}
