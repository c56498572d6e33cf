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

use super::{Change, Desk, Display, Lock, Outcome, Setup, Stage, Viewer, World, view_command};
use crate::error::Result;
use crate::lesson::Walkthrough;
use crate::lesson::plan::sliding::Slide;
use crate::lesson::plan::{Place, ROOM, Status};
use crate::picture::{Camera, Marks, View};
use crate::query::Proximity;
use editing::Grip;
use glam::DVec2;
use room::{Room, Tally};
use sampling::Search;
use setup::PlanSetup;

/// The queries in one slice of a search, which take a few milliseconds.
const SLICE: u32 = 200;
/// The most that a point of the robot glides in a frame.
const PACE: f64 = 0.04;
/// The frames for which it waits at each end.
const REST: f64 = 30.0;

#[derive(Clone, Debug)]
enum Planner {
    Sliding(Box<Slide>, Tally),
    Turning(Box<Search>),
}

/// A search is left unfinished only at frame 0 and the first step. The robot is then at its start, whatever the path.
#[derive(Clone, Debug)]
struct Plan {
    setup: PlanSetup,
    room: Room,
    planner: Planner,
    /// How near the gliding robot is to anything.
    nearness: Proximity<3>,
    grip: Option<Grip>,
}

/// The first index below `count` with the least value, unless none has a finite one.
fn least(count: usize, value: &dyn Fn(usize) -> f64) -> Option<usize> {
    let lower = |best: (Option<usize>, f64), next: (Option<usize>, f64)| if next.1 < best.1 { next } else { best };
    (0..count).map(|index| (Some(index), value(index))).fold((None, f64::INFINITY), lower).0
}

impl Plan {
    fn new(setup: PlanSetup) -> Self {
        let room = Room::new(&setup.task);
        let planner = if setup.turns {
            Planner::Turning(Box::new(Search::new(&setup, room.clone())))
        } else {
            let (slide, tally) = visibility::plan(&setup.task);
            Planner::Sliding(Box::new(slide), tally)
        };
        let mut plan = Self { setup, room, planner, nearness: Proximity::verdict(false), grip: None };
        plan.search_on();
        plan
    }

    fn search(&mut self, queries: u32) {
        if let Planner::Turning(search) = &mut self.planner {
            search.advance(queries);
        }
    }

    /// Plans again after an edit, and puts the robot back at its start.
    fn replan(&mut self, desk: &mut Desk) -> Change {
        *self = Self { grip: self.grip, ..Self::new(PlanSetup { frame: 0.0, ..self.setup.clone() }) };
        if !self.setup.turns {
            return Change::Moved;
        }
        // Any later step would have to wait for the whole search.
        desk.stage.rewind();
        Change::Reshaped
    }

    fn status(&self) -> Status {
        match &self.planner {
            Planner::Sliding(slide, _) => slide.status,
            Planner::Turning(search) => search.tour.status,
        }
    }

    /// Empty if no path has been found.
    fn path(&self) -> Vec<Place> {
        match &self.planner {
            Planner::Sliding(slide, _) => {
                slide.path.iter().map(|&at| Place { at, ..self.setup.task.ends[0] }).collect()
            }
            Planner::Turning(search) => search.tour.stations.iter().map(|station| station.place).collect(),
        }
    }

    /// Where the robot is in this frame. It goes along the path over and over.
    fn gliding(&self) -> Place {
        let (path, robot) = (self.path(), self.setup.task.robot);
        let length: f64 = path.windows(2).map(|leg| robot.travel(leg[0], leg[1])).sum();
        let mut left = (self.setup.frame % (length / PACE + 2.0 * REST) - REST).max(0.0) * PACE;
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

impl World for Plan {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    fn frame(&self) -> f64 {
        self.setup.frame
    }

    /// With no path nothing moves. The clock stays at 0, so that undo and links can run the failed search in slices.
    fn set_frame(&mut self, frame: f64) {
        if matches!(self.status(), Status::Found | Status::Searching(_)) {
            self.setup.frame = frame;
        }
    }

    fn run(&mut self, stage: &Stage) {
        if self.setup.frame > 0.0 || stage.cursor > Some(0) {
            self.finish_search();
        }
        let found = self.room.measure(self.gliding(), None).result.resized();
        // Features would be those of parts that the reader cannot name.
        self.nearness = Proximity { features: None, iterations: 0, ..found };
    }

    fn search_on(&mut self) {
        self.search(SLICE);
    }

    fn finish_search(&mut self) {
        self.search(u32::MAX);
    }

    /// The work is all in the search, so a frame counts none and there is no chart to replay.
    fn outcome(&self) -> Outcome {
        Outcome { result: self.nearness, is_warm: true, cold_iterations: 0, work: 0, cost: usize::MAX }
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

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        self.show(viewer, marks);
    }

    fn display(&self, viewer: &Viewer) -> Display {
        self.panel(viewer)
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        match name {
            "robot" | "moves" | "checks" | "interval" | "seed" => self.setup.set(name, argument)?,
            "nudge" => self.nudge(argument, desk.hand)?,
            "vertex" => {
                self.choose(argument, desk.hand);
                return Ok(Change::Look);
            }
            _ => return view_command(name, argument, desk),
        }
        Ok(self.replan(desk))
    }

    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.grip_at(pixel, camera, Lock::None).map(|grip| grip.thing)
    }

    fn cursor_at(&self, pixel: DVec2, viewer: &Viewer) -> &'static str {
        self.grip_at(pixel, &viewer.camera, viewer.hand.lock).map_or("", Grip::cursor)
    }

    fn press(&mut self, pixel: DVec2, desk: &mut Desk) -> Result<Option<Change>> {
        self.grip = self.grip_at(pixel, &desk.camera, desk.hand.lock);
        Ok(self.grip.map(|grip| {
            desk.hand.vertex = Some(grip.thing);
            Change::Look
        }))
    }

    fn drag(&mut self, pixel: DVec2, desk: &mut Desk) -> Change {
        let before = self.setup.task.clone();
        self.pull(desk.camera.world(pixel), desk.stage.taste.snap);
        if self.setup.task == before { Change::Look } else { self.replan(desk) }
    }
}
