//! The crowd's shapes, their motion and the search for near pairs among them. Stored links depend on these exact shapes
//! and trajectories.

use super::CrowdSetup;
use crate::error::Result;
use crate::geometry::degrees::rotation;
use crate::geometry::{Pose, Shape};
use crate::lesson::sweep::{MAX_STEPPED, SweepWalkthrough};
use crate::query::crowd::{CircleTest, SweepAndPrune, test_circles};
use crate::query::{Event, Log, plane::nearness::nearness};
use crate::world::pair::body::BodyOutline;
use crate::world::random::Random;
use glam::DVec2;

/// The motion of one shape, which goes straight and bounces off the arena's walls.
#[derive(Clone, Debug)]
struct Trajectory {
    /// The position in frame 0, as a fraction of the arena's half size.
    start: DVec2,
    velocity: DVec2,
    /// The angular velocity, in degrees a second.
    spin: f64,
}

/// The crowd's moving shapes, and the results of sweep and prune in the current frame.
#[derive(Clone, Debug)]
pub(super) struct Flock {
    pub shapes: Vec<Shape>,
    trajectories: Vec<Trajectory>,
    pub search: SweepAndPrune,
    /// The steps of the current frame's sweep. They are recorded only for a crowd small enough to step through.
    events: Vec<Event>,
    /// The iterations that the current frame's queries would take if each started cold.
    pub cold_iterations: u32,
    /// The frame and the playback speed that the results are for, and how many warm frames have followed the last cold
    /// one.
    computed_for: Option<(f64, f64, u32)>,
}

/// Half the width and height of the box in which `count` shapes move. Its area grows with the crowd, so the density
/// stays the same.
pub(super) fn arena_half_size(count: u32) -> DVec2 {
    DVec2::new(1.9, 1.1) * f64::from(count).sqrt()
}

impl Flock {
    /// Makes the setup's random shapes and their trajectories. No frame has been computed yet.
    pub fn new(setup: &CrowdSetup) -> Result<Self> {
        let (mut shapes, mut trajectories) = (Vec::new(), Vec::new());
        for index in 0..setup.size {
            let mut random = Random::new(setup.seed, 16 + index);
            let outline =
                BodyOutline::Random { count: random.between(3.0, 9.0) as u32, radius: random.between(0.55, 0.9) };
            let start = DVec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let velocity = rotation(random.between(0.0, 360.0)) * random.between(0.2, 0.7);
            trajectories.push(Trajectory { start, velocity, spin: random.with_random_sign(10.0, 40.0) });
            shapes.push(outline.shape(random)?);
        }
        Ok(Self {
            shapes,
            trajectories,
            search: SweepAndPrune::new(setup.margin)?,
            events: Vec::new(),
            cold_iterations: 0,
            computed_for: None,
        })
    }

    /// Brings the shapes and the search to the setup's frame. A cold setup starts the search afresh. A warm one carries
    /// on from the frame before, and first replays the earlier frames if they were not the last to be computed. `speed`
    /// is the number of frames between one update and the next.
    pub fn go_to_frame(&mut self, setup: &CrowdSetup, speed: f64) -> Result<()> {
        let frame = setup.frame;
        let warm_frames = if setup.is_warm { setup.age + 1 } else { 0 };
        if self.computed_for == Some((frame, speed, warm_frames)) {
            return Ok(());
        }
        let is_next = self.computed_for.is_some_and(|(last_frame, last_speed, warm)| {
            (last_frame + last_speed, last_speed, warm + 1) == (frame, speed, warm_frames)
        });
        if !is_next {
            self.search.reset_cold();
            (1..=warm_frames).rev().try_for_each(|back| self.pose_and_search(frame - f64::from(back) * speed))?;
        }
        self.pose_and_search(frame)?;
        self.computed_for = Some((frame, speed, warm_frames));

        self.cold_iterations = 0;
        for pair in &self.search.sweep.candidates {
            let [a, b] = pair.map(|index| &self.shapes[index as usize]);
            if test_circles(a, b, setup.margin) == CircleTest::Unsure {
                self.cold_iterations += nearness(a, b, None)?.iterations;
            }
        }
        Ok(())
    }

    /// The current frame's sweep, in the form that the lesson draws and steps through.
    pub fn sweep(&self) -> SweepWalkthrough<'_> {
        SweepWalkthrough {
            shapes: &self.shapes,
            search: &self.search,
            events: &self.events,
            arena: arena_half_size(self.shapes.len() as u32),
        }
    }

    /// Poses every shape for `frame`, and runs sweep and prune from its previous state. The sweep's steps are recorded
    /// if the crowd is small enough to step through.
    fn pose_and_search(&mut self, frame: f64) -> Result<()> {
        let (seconds, half_size) = (frame / 60.0, arena_half_size(self.shapes.len() as u32));
        // Folding a straight path back and forth is a bounce off the walls.
        let folded = |value: f64| ((value - 1.0) - 4.0 * ((value - 1.0) / 4.0).floor() - 2.0).abs() - 1.0;
        for (shape, trajectory) in self.shapes.iter_mut().zip(&self.trajectories) {
            let unfolded = trajectory.start + trajectory.velocity * seconds / half_size;
            let position = DVec2::new(folded(unfolded.x), folded(unfolded.y)) * half_size;
            shape.set_pose(Pose { position, rotation: rotation(trajectory.spin * seconds) });
        }
        let mut log = Log::default();
        self.search.traced_update(&self.shapes, &mut (self.shapes.len() <= MAX_STEPPED).then_some(&mut log))?;
        self.events = log.events;
        Ok(())
    }
}
