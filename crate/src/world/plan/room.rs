//! The robot and all that it can hit, as shapes to query, and the count of what the queries cost.

use crate::geometry::Shape;
use crate::geometry::vector::box_corners;
use crate::lesson::plan::{Place, ROOM, Task};
use crate::query::compound::Among;
use crate::query::compound::plane::Compound;
use crate::query::{Algorithm, Options, Proximity};
use glam::DVec2;

pub(super) const SOUND: &str = "a setup's points are few and in range";

pub(super) fn hull(points: &[DVec2]) -> Shape {
    Shape::hull(&points.iter().map(DVec2::to_array).collect::<Vec<_>>()).expect(SOUND)
}

/// Costs are counted in the moves of the walk, as in the scenes with two shapes.
pub(super) fn cold_start() -> Options {
    Options::new(Algorithm::LinCanny)
}

/// The queries of one search, and their iterations from warm starts and from cold ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub queries: u32,
    pub warm: u32,
    pub cold: u32,
}

impl Tally {
    pub fn add(&mut self, warm: u32, cold: u32) {
        *self = Self { queries: self.queries + 1, warm: self.warm + warm, cold: self.cold + cold };
    }
}

#[derive(Clone, Debug)]
pub(super) struct Room {
    /// The obstacles, and then the four walls.
    pub fixed: Compound,
    robot: Compound,
}

impl Room {
    pub fn new(task: &Task) -> Self {
        let convex = |points: &[[f64; 2]]| Shape::hull(points).expect(SOUND);
        let mut fixed: Vec<Shape> = task.obstacles.iter().map(|points| convex(points)).collect();
        let (inner, outer) = (box_corners([DVec2::ZERO, ROOM]), box_corners([-DVec2::ONE, ROOM + 1.0]));
        fixed
            .extend((0..4).map(|from| hull(&[inner[from], outer[from], outer[(from + 1) % 4], inner[(from + 1) % 4]])));
        let robot = task.robot.parts.iter().map(|part| convex(part)).collect();
        Self { fixed: Compound::new(fixed).expect(SOUND), robot: Compound::new(robot).expect(SOUND) }
    }

    /// How near the robot is to anything at this place. The query starts from `last`, or cold.
    pub fn measure(&mut self, place: Place, last: Option<Among<Proximity>>) -> Among<Proximity> {
        self.robot.set_pose(place.pose());
        let options = cold_start().start(last.and_then(|last| last.result.features));
        self.fixed.query(&self.robot, options, last.map(|last| last.parts)).expect(SOUND)
    }
}
