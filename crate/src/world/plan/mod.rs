//! A robot that finds its way among obstacles. Neither planner is exported.

mod checker;
mod editing;
mod room;
mod sampling;
mod setup;
mod showing;
#[cfg(test)]
mod tests;
mod visibility;

pub(super) use setup::KIND;

use super::{
    Change, Clock, EditContext, FrameOutcome, Pointer, Settings, Setup, SlicedSearch, ViewContext, World, WorldPanel,
    view_command,
};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::plan::sliding::SlidingPlan;
use crate::lesson::plan::{Configuration, ROOM, Status};
use crate::picture::{Marks, View};
use crate::query::Proximity;
use editing::PlanDrag;
use room::{QueryCounts, Room};
use sampling::RrtConnect;
use setup::PlanSetup;

/// The queries in one slice of a search, which take a few milliseconds.
const QUERIES_PER_SLICE: u32 = 200;
/// The farthest that any point of the robot moves in a frame.
const TRAVEL_PER_FRAME: f64 = 0.04;
/// The frames for which the robot waits at each end of its path.
const REST_FRAMES: f64 = 30.0;

/// The planner in use and its result: a visibility graph for a robot that slides, or sampling for one that turns.
#[derive(Clone, Debug)]
enum Planner {
    Sliding(Box<SlidingPlan>, QueryCounts),
    Turning(Box<RrtConnect>),
}

/// The planning scene. Its search is left unfinished only at frame 0 and the first step, where the robot is at its
/// start whatever the path.
#[derive(Clone, Debug)]
struct PlanWorld {
    setup: PlanSetup,
    room: Room,
    planner: Planner,
    /// The distance from the robot, where it is in this frame, to the nearest obstacle.
    clearance: Proximity<3>,
    drag: Option<PlanDrag>,
}

/// The first index below `count` with the least value, unless none has a finite one.
fn index_of_least(count: usize, value: &dyn Fn(usize) -> f64) -> Option<usize> {
    let lower = |best: (Option<usize>, f64), next: (Option<usize>, f64)| if next.1 < best.1 { next } else { best };
    (0..count).map(|index| (Some(index), value(index))).fold((None, f64::INFINITY), lower).0
}

impl PlanWorld {
    /// Plans a sliding robot's whole path, or does the first slice of a turning robot's search.
    fn new(setup: PlanSetup) -> Self {
        let room = Room::new(&setup.task);
        let planner = if setup.turns {
            Planner::Turning(Box::new(RrtConnect::new(&setup, room.clone())))
        } else {
            let (slide, tally) = visibility::plan(&setup.task);
            Planner::Sliding(Box::new(slide), tally)
        };
        let mut plan = Self { setup, room, planner, clearance: Proximity::yes_or_no(false), drag: None };
        plan.advance();
        plan
    }

    /// Continues a turning robot's search for about this many distance queries.
    fn continue_search(&mut self, queries: u32) {
        if let Planner::Turning(search) = &mut self.planner {
            search.advance(queries);
        }
    }

    /// Runs a turning robot's search until it finds a path or gives up.
    fn finish_search(&mut self) {
        self.continue_search(u32::MAX);
    }

    /// Plans again after an edit, and puts the robot back at its start. For a robot that turns, step mode also goes
    /// back to the first step.
    fn replan(&mut self, context: &mut EditContext) -> Change {
        *self = Self { drag: self.drag, ..Self::new(PlanSetup { frame: 0.0, ..self.setup.clone() }) };
        if !self.setup.turns {
            return Change::Moved;
        }
        // Any later step would have to wait for the whole search.
        context.settings.rewind();
        Change::Reshaped
    }

    /// Whether a path has been found, is still being searched for, or why there is none.
    fn status(&self) -> Status {
        match &self.planner {
            Planner::Sliding(slide, _) => slide.status,
            Planner::Turning(search) => search.tour.status,
        }
    }

    /// The robot's places along the path, from start to goal. Empty if no path has been found.
    fn path(&self) -> Vec<Configuration> {
        match &self.planner {
            Planner::Sliding(slide, _) => {
                slide.path.iter().map(|&at| Configuration { at, ..self.setup.task.ends[0] }).collect()
            }
            Planner::Turning(search) => search.tour.waypoints.iter().map(|station| station.place).collect(),
        }
    }

    /// Where the robot is in this frame. It travels the path over and over, with a rest at each end.
    fn robot_place(&self) -> Configuration {
        let (path, robot) = (self.path(), self.setup.task.robot);
        let length: f64 = path.windows(2).map(|leg| robot.travel(leg[0], leg[1])).sum();
        let mut left = (self.setup.frame % (length / TRAVEL_PER_FRAME + 2.0 * REST_FRAMES) - REST_FRAMES).max(0.0)
            * TRAVEL_PER_FRAME;
        for leg in path.windows(2) {
            let travel = robot.travel(leg[0], leg[1]);
            if left < travel {
                return if left > 0.0 { leg[0].toward(leg[1], left / travel) } else { leg[0] };
            }
            left -= travel;
        }
        path.last().copied().unwrap_or(self.setup.task.ends[0])
    }
}

impl World for PlanWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    fn run(&mut self, settings: &Settings) {
        if self.setup.frame > 0.0 || settings.current_step > Some(0) {
            self.finish_search();
        }
        let found = self.room.query_robot_at(self.robot_place(), None).result.resized();
        // Features would be those of parts that the reader cannot name.
        self.clearance = Proximity { features: None, iterations: 0, ..found };
    }

    /// The work is all in the search, so a frame counts none and there is no chart to replay.
    fn outcome(&self) -> FrameOutcome {
        FrameOutcome { result: self.clearance, is_warm: true, cold_iterations: 0, work: 0, cost: usize::MAX }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        match &self.planner {
            Planner::Sliding(slide, _) => Box::new(&**slide),
            Planner::Turning(search) => Box::new(&search.tour),
        }
    }

    fn fit(&self) -> View {
        View { centre: ROOM / 2.0, size: ROOM + 0.5 }
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        self.draw_scene(context, marks);
    }

    fn panel(&self, _: &ViewContext) -> WorldPanel {
        self.readouts_and_options()
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            "robot" | "moves" | "checks" | "interval" | "seed" => self.setup.set(name, argument)?,
            "nudge" => self.nudge(argument, context.interaction)?,
            "vertex" => {
                self.select_item(argument, context.interaction);
                return Ok(Change::ViewOnly);
            }
            _ => return view_command(name, argument, context),
        }
        Ok(self.replan(context))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn clock_mut(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self)
    }

    fn sliced_search(&mut self) -> Option<&mut dyn SlicedSearch> {
        Some(self)
    }
}

impl Clock for PlanWorld {
    fn frame(&self) -> f64 {
        self.setup.frame
    }

    /// With no path nothing moves. The clock stays at 0, so that undo and links can run the failed search in slices.
    fn set_frame(&mut self, frame: f64) {
        if matches!(self.status(), Status::Found | Status::Searching(_)) {
            self.setup.frame = frame;
        }
    }
}

impl SlicedSearch for PlanWorld {
    fn advance(&mut self) {
        self.continue_search(QUERIES_PER_SLICE);
    }

    fn finish(&mut self) {
        self.finish_search();
    }
}
