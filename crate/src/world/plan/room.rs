//! The robot and everything that it can hit, as shapes to query, and a count of what the queries cost.

use crate::geometry::Shape;
use crate::geometry::vector::box_corners;
use crate::lesson::plan::{Configuration, ROOM, Task};
use crate::query::compound::Among;
use crate::query::compound::plane::Compound;
use crate::query::{Algorithm, Options, Proximity};
use glam::DVec2;

/// Why building or querying a planner's shapes cannot fail, as the message for `expect`.
pub(super) const SETUP_IS_VALID: &str = "a setup's points are few and in range";

/// The convex hull of points that come from a valid setup, and so are in range.
pub(super) fn hull(points: &[DVec2]) -> Shape {
    Shape::hull(&points.iter().map(DVec2::to_array).collect::<Vec<_>>()).expect(SETUP_IS_VALID)
}

/// The options for a planner's query, with no warm start. They choose Lin-Canny, so that costs are counted in its
/// moves, as in the scenes with two shapes.
pub(super) fn cold_query_options() -> Options {
    Options::new(Algorithm::LinCanny)
}

/// The number of queries in one search, and their total iterations from warm starts and from cold ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct QueryCounts {
    pub queries: u32,
    pub warm: u32,
    pub cold: u32,
}

impl QueryCounts {
    /// Counts one query, which took `warm` iterations from a warm start and `cold` from a cold one.
    pub fn add(&mut self, warm: u32, cold: u32) {
        *self = Self { queries: self.queries + 1, warm: self.warm + warm, cold: self.cold + cold };
    }
}

/// The collision shapes of a planning task.
#[derive(Clone, Debug)]
pub(super) struct Room {
    /// The obstacles, and then the four walls.
    pub fixed: Compound,
    robot: Compound,
}

impl Room {
    /// Builds the shapes of the task's obstacles and robot, and of the four walls round the room.
    pub fn new(task: &Task) -> Self {
        let convex = |points: &[[f64; 2]]| Shape::hull(points).expect(SETUP_IS_VALID);
        let mut fixed: Vec<Shape> = task.obstacles.iter().map(|points| convex(points)).collect();
        let (inner, outer) = (box_corners([DVec2::ZERO, ROOM]), box_corners([-DVec2::ONE, ROOM + 1.0]));
        fixed
            .extend((0..4).map(|from| hull(&[inner[from], outer[from], outer[(from + 1) % 4], inner[(from + 1) % 4]])));
        let robot = task.robot.parts.iter().map(|part| convex(part)).collect();
        Self { fixed: Compound::new(fixed).expect(SETUP_IS_VALID), robot: Compound::new(robot).expect(SETUP_IS_VALID) }
    }

    /// Moves the robot to `place`, and queries it against the obstacles and walls. The query starts from the result in
    /// `last`, or cold if there is none.
    pub fn query_robot_at(&mut self, place: Configuration, last: Option<Among<Proximity>>) -> Among<Proximity> {
        self.robot.set_pose(place.pose());
        let options = cold_query_options().start(last.and_then(|last| last.result.features));
        self.fixed.query(&self.robot, options, last.map(|last| last.parts)).expect(SETUP_IS_VALID)
    }
}
