//! The stack's preset and link fields.

use super::RestingWorld;
use crate::error::{Result, error};
use crate::numbers::{format_exact, format_list, parse_number_between, parse_numbers, parse_whole_number};
use crate::world::fields::{FieldGroups, Fields, MAX_FRAME, choose, name_of, no_such_setting, optional};
use crate::world::{Preset, Setup, Topic, World, WorldKind};

pub(in crate::world) const KIND: WorldKind = WorldKind {
    name: "resting",
    noun: "the stack",
    presets: &[Preset {
        id: "resting",
        topic: Topic::Uses,
        title: "Resting bodies",
        hint: "Each dot is a contact point. Drag a body, or switch to one point a pair under Options and watch the stack.",
        fields: "",
    }],
    base: || Box::new(RestingSetup { poses: None, has_manifolds: true, is_warm: true, shown: 1, frame: 0.0 }),
    groups: FieldGroups { of_view: &["body"], ..FieldGroups::EMPTY },
};

/// Where the five boxes, the hexagon and the wheel start: x, y and radians.
pub(super) const STARTING_POSES: [[f64; 3]; 7] = [
    [0.0, 0.6, 0.0],
    [0.06, 1.75, 0.02],
    [-0.05, 2.9, -0.03],
    [0.04, 4.05, 0.02],
    [0.0, 5.2, 0.0],
    [-2.6, 2.5, 0.3],
    [2.6, 3.5, 0.1],
];
const POINTS: [(&str, bool); 2] = [("one", false), ("manifold", true)];
const STARTS: [(&str, bool); 2] = [("cold", false), ("warm", true)];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct RestingSetup {
    /// Each body's pose at frame 0, when nothing is moving yet. `None` stands for [`STARTING_POSES`].
    pub poses: Option<[[f64; 3]; 7]>,
    /// Each touching pair gets all its contact points, and not just one.
    pub has_manifolds: bool,
    /// Whether queries start warm. Only the cost depends on this, as the answers are the same.
    pub is_warm: bool,
    /// The body, from 0, that the keys move and whose contact is stepped through.
    pub shown: usize,
    pub frame: f64,
}

impl Setup for RestingSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        vec![
            ("poses", self.poses.map_or("drop".into(), |poses| format_list(poses.as_flattened(), ","))),
            ("points", name_of(&POINTS, self.has_manifolds)),
            ("start", name_of(&STARTS, self.is_warm)),
            ("body", (self.shown + 1).to_string()),
            ("t", format_exact(self.frame)),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "poses" => {
                let poses = optional(value, "drop", parse_numbers::<21>)?;
                if poses.iter().flatten().any(|value| value.abs() > 1e3) {
                    return Err(error!("a pose's numbers must be at most 1000 in size"));
                }
                self.poses = poses.map(|all| std::array::from_fn(|body| all.as_chunks().0[body]));
            }
            "points" => self.has_manifolds = choose(&POINTS, value)?,
            "start" => self.is_warm = choose(&STARTS, value)?,
            "body" => self.shown = parse_whole_number(value, 1, STARTING_POSES.len() as u32)? as usize - 1,
            "t" => self.frame = parse_number_between(value, 0.0, MAX_FRAME)?,
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(RestingWorld::new(self.clone())))
    }
}
