//! A few bodies that fall, settle and stack, on their contact points.

mod setup;
mod solver;

pub(super) use setup::KIND;

use super::{
    Change, Clock, Control, EditContext, FrameOutcome, Lock, Pointer, Readout, Settings, Setup, ViewContext, World,
    WorldPanel, view_command,
};
use crate::error::Result;
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::lesson::Walkthrough;
use crate::lesson::clipping::{Clipping, draw_normal};
use crate::numbers::{format_rounded, parse_numbers, round_to_decimal_place};
use crate::picture::{Camera, Marks, Picture, Role, Tone, View, outline};
use crate::query::{Options, Proximity, Shapes};
use glam::DVec2;
use setup::{RestingSetup, STARTING_POSES};
use solver::{Constraint, MARGIN, RigidBody, Simulation};

/// The number of fixed bodies, which come first in the list: the floor and two walls.
const WALLS: usize = 3;
/// Half the distance between the walls.
const HALF_WIDTH: f64 = 4.5;
/// A fixed body's centre is out of view, so its name stands at its nearest place to this point, clear of the stack.
const WALL_NAME_NEAR: DVec2 = DVec2::new(4.0, 5.0);
/// The greatest height to which the user can lift a body's centre.
const MAX_HEIGHT: f64 = 12.0;
/// A link is opened by playing its frames again. So motion ends after this many, or a second after all is at rest.
const MAX_PLAYED_FRAMES: u32 = 1_800;

#[derive(Clone, Debug)]
struct RestingWorld {
    setup: RestingSetup,
    simulation: Simulation,
    /// The contact points of the bodies as they are drawn. The solver's own are from before its last move.
    contacts: Vec<Constraint>,
    /// The frames that the solver has run.
    played_frames: u32,
    /// The frames in a row for which nothing has moved.
    still_frames: u32,
    cold_iterations: u32,
    /// From the body that is being dragged to the pointer.
    drag_offset: DVec2,
}

/// The floor, the walls and the seven bodies at frame 0, with their contacts found.
fn starting_simulation(setup: &RestingSetup) -> Simulation {
    let body = |shape: Result<Shape>, lightness, [x, y, angle]: [f64; 3]| {
        let shape = shape.expect("the sizes are sound");
        let mut body = RigidBody {
            shape,
            position: DVec2::ZERO,
            angle,
            velocity: DVec2::ZERO,
            spin: 0.0,
            inverse_masses: lightness,
        };
        body.set_pose(DVec2::new(x, y), angle);
        body
    };
    let regular = |sides: u32| {
        Shape::hull(&(0..sides).map(|side| (0.7 * rotation(f64::from(360 * side / sides))).into()).collect::<Vec<_>>())
    };
    let wall = |x: f64| body(Shape::cuboid([2.0, 40.0]), [0.0; 2], [x, 20.0, 0.0]);
    let mut bodies = vec![
        body(Shape::cuboid([2.0 * HALF_WIDTH + 4.0, 2.0]), [0.0; 2], [0.0, -1.0, 0.0]),
        wall(-HALF_WIDTH - 1.0),
        wall(HALF_WIDTH + 1.0),
    ];
    for (index, pose) in setup.poses.unwrap_or(STARTING_POSES).into_iter().enumerate() {
        bodies.push(if index < 5 {
            body(Shape::cuboid([1.2, 1.0]), [1.0, 4.9], pose)
        } else {
            body(regular([6, 18][index - 5]), [0.9, 4.0], pose)
        });
    }
    let mut simulation = Simulation {
        bodies,
        constraints: Vec::new(),
        has_manifolds: setup.has_manifolds,
        pairs: Vec::new(),
        iterations: 0,
    };
    simulation.find_contacts();
    simulation
}

impl RestingWorld {
    /// The stack at frame 0, whatever the setup's frame. Running the world then plays up to that frame.
    fn new(setup: RestingSetup) -> Self {
        Self {
            simulation: starting_simulation(&setup),
            setup,
            contacts: Vec::new(),
            played_frames: 0,
            still_frames: 0,
            cold_iterations: 0,
            drag_offset: DVec2::ZERO,
        }
    }

    /// Starts the motion again at frame 0, with every body at rest in its present pose as `change` alters it. The poses
    /// are rounded to be short in a link.
    fn restart(&mut self, change: &dyn Fn(&mut [[f64; 3]; 7])) {
        let pose = |body: &RigidBody| [body.position.x, body.position.y.max(-9.0), body.angle % std::f64::consts::TAU];
        let mut poses = std::array::from_fn(|index| pose(&self.simulation.bodies[WALLS + index]));
        change(&mut poses);
        let poses = Some(poses.map(|pose| pose.map(|value| round_to_decimal_place(value.max(-1e3).min(1e3), -3))));
        *self = Self {
            drag_offset: self.drag_offset,
            ..Self::new(RestingSetup { poses, frame: 0.0, ..self.setup.clone() })
        };
    }

    /// Starts the motion again with the chosen body turned to `angle` radians, and as near to `position` as the floor,
    /// the walls and [`MAX_HEIGHT`] allow.
    fn place_chosen_body(&mut self, position: DVec2, angle: f64) {
        let chosen = self.setup.shown;
        let mut body = self.chosen_body().clone();
        body.set_pose(DVec2::ZERO, angle);
        let reach = |direction: DVec2| body.shape.world_support(direction).dot(direction);
        let lowest = DVec2::new(reach(DVec2::NEG_X) - HALF_WIDTH, reach(DVec2::NEG_Y));
        let highest = DVec2::new(HALF_WIDTH - reach(DVec2::X), MAX_HEIGHT);
        let allowed = position.clamp(lowest, highest);
        self.restart(&|poses| poses[chosen] = [allowed.x, allowed.y, angle % std::f64::consts::TAU]);
    }

    /// The body that the keys and the pointer move, and whose contact is stepped through.
    fn chosen_body(&self) -> &RigidBody {
        &self.simulation.bodies[WALLS + self.setup.shown]
    }

    /// The two bodies whose contact is stepped through: the chosen body and the first that it touches, or else the
    /// floor.
    fn shown_pair(&self) -> [usize; 2] {
        let shown = WALLS + self.setup.shown;
        let touched = self.contacts.iter().find(|each| each.bodies.contains(&shown));
        touched.map_or([0, shown], |each| each.bodies)
    }

    /// Finds the contact points of the shown pair by clipping, with the steps that it took.
    fn clipping(&self) -> Clipping<'_> {
        Clipping::new(
            self.shown_pair().map(|body| &self.simulation.bodies[body].shape),
            MARGIN,
            !self.setup.has_manifolds,
        )
    }

    /// The index, among the bodies that move, of the one at `pixel`.
    fn body_under(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        let probe = Shape::hull(&[camera.world(pixel).into()]).ok()?;
        let is_hit = |body: &RigidBody| {
            Shapes::Plane([&body.shape, &probe]).query(Options::default()).is_ok_and(|found| found.intersecting)
        };
        self.simulation.bodies[WALLS..].iter().position(is_hit)
    }
}

impl World for RestingWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    /// Plays the solver up to the setup's frame, from the beginning if that frame has already passed, and finds the
    /// contacts to draw. It stops early once the bodies have rested for a second, or at [`MAX_PLAYED_FRAMES`].
    fn run(&mut self, _: &Settings) {
        let wanted = (self.setup.frame as u32).min(MAX_PLAYED_FRAMES);
        if wanted < self.played_frames {
            *self = Self::new(self.setup.clone());
        }
        while self.played_frames < wanted && self.still_frames < 60 {
            (self.played_frames, self.still_frames) = (
                self.played_frames + 1,
                if self.simulation.advance_frame() < 1e-4 { self.still_frames + 1 } else { 0 },
            );
        }
        self.cold_iterations =
            self.simulation.pairs.iter().map(|pair| self.simulation.contact(pair.0, None).iterations).sum();
        let mut as_drawn = self.simulation.clone();
        as_drawn.find_contacts();
        self.contacts = as_drawn.constraints;
    }

    /// The distance or depth is that of the least gap of any contact, and the iterations are summed over all pairs.
    fn outcome(&self) -> FrameOutcome {
        let gap = self.simulation.constraints.iter().map(|each| each.gap).reduce(f64::min);
        let iterations = if self.setup.is_warm { self.simulation.iterations } else { self.cold_iterations };
        let (distance, depth) = (gap.map(|gap| gap.max(0.0)), gap.map(|gap| (-gap).max(0.0)));
        let result = Proximity { distance, depth, iterations, ..Proximity::yes_or_no(distance == Some(0.0)) };
        // To chart a late frame, the whole motion would have to be played a second time.
        let cost = if self.played_frames > 300 && self.setup.frame < f64::from(self.played_frames + 300) {
            usize::MAX
        } else {
            100
        };
        FrameOutcome {
            result,
            is_warm: self.setup.is_warm,
            cold_iterations: self.cold_iterations,
            work: iterations,
            cost,
        }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.clipping())
    }

    fn fit(&self) -> View {
        View { centre: DVec2::new(0.0, 2.8), size: DVec2::new(2.0 * HALF_WIDTH + 0.6, 6.6) }
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        let (mut picture, is_stepping) = (Picture::new(marks, context.camera), context.moment.step.is_some());
        context.draw_grid(&mut picture);
        // While the stack is paused, the caption describes one pair, so that pair is marked.
        let marked_pair = (is_stepping || !context.settings.playing).then(|| self.shown_pair());
        let takes_keys = context.interaction.has_focus && context.interaction.lock != Lock::All;
        for (index, body) in self.simulation.bodies.iter().enumerate() {
            let is_marked = takes_keys && index == WALLS + self.setup.shown;
            let side = marked_pair.iter().flatten().position(|&each| each == index);
            let tone = match side {
                Some(side) => Tone::of(side),
                None if index < WALLS || marked_pair.is_some() => Tone::Ink,
                None if is_marked => Tone::B,
                None => Tone::A,
            };
            if is_marked {
                picture.polygon(Role::Selection, tone, &outline(&body.shape));
            }
            picture.polygon(if tone == Tone::Ink { Role::Member } else { Role::Body }, tone, &outline(&body.shape));
            if let Some(side) = side {
                let (low, high) = body.shape.bounding_box();
                let place = if index < WALLS { WALL_NAME_NEAR.clamp(low + 0.25, high - 0.25) } else { body.position };
                picture.label(Role::Name, tone, ["A", "B"][side].into(), place, DVec2::ZERO);
            }
        }
        if is_stepping {
            self.clipping().draw(context.moment, &mut picture);
        }
        for each in self.contacts.iter().filter(|_| !is_stepping) {
            if marked_pair.is_none_or(|pair| pair == each.bodies) {
                draw_normal(each.point, each.normal, &mut picture);
                picture.dot(Role::Witness, Tone::B, each.point);
            } else {
                picture.dot(Role::Vertex, Tone::Ink, each.point);
            }
        }
        picture.finish();
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let (Self { setup, contacts, .. }, result) = (self, self.outcome().result);
        let state = if self.still_frames >= 60 {
            "at rest"
        } else if self.played_frames == MAX_PLAYED_FRAMES {
            "stopped after 30 s"
        } else {
            "moving"
        };
        let readouts = vec![
            Readout::new("answer", "Contact points", contacts.len()),
            Readout::new("state", "State", state),
            Readout::iterations(setup.is_warm, result.iterations),
            Readout::new("cold", "Iterations (cold restart)", self.cold_iterations),
            Readout::new("depth", "Greatest depth", format_rounded(result.depth.unwrap_or(0.0))),
        ];
        let options = vec![
            Control::Checkbox {
                name: "points",
                label: "Only one point a pair",
                is_on: !setup.has_manifolds,
                on: "one",
                off: "manifold",
            },
            Control::Checkbox { name: "start", label: "Warm starts", is_on: setup.is_warm, on: "warm", off: "cold" },
            Control::count("body", "Step through body number", setup.shown + 1, [1, STARTING_POSES.len() as u32]),
            Control::Button { name: "drop", label: "Drop them again" },
        ];
        // A fully locked figure offers no options, not even the choice of body.
        let options = if context.interaction.lock == Lock::All { Vec::new() } else { options };
        WorldPanel { readouts, options, tools: vec!["chart"], ..WorldPanel::default() }
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            "vertex" if argument == "next" => {
                self.setup.shown = (self.setup.shown + 1) % STARTING_POSES.len();
                context.settings.rewind();
                return Ok(Change::ViewOnly);
            }
            "start" | "body" => self.setup.set(name, argument)?,
            "points" => {
                self.setup.set(name, argument)?;
                self.restart(&|_| {});
            }
            "drop" => *self = Self::new(RestingSetup { poses: None, frame: 0.0, ..self.setup.clone() }),
            "nudge" => {
                let [right, up, turn] = parse_numbers(argument)?.map(|steps| 0.1 * steps);
                let &RigidBody { position, angle, .. } = self.chosen_body();
                self.place_chosen_body(position + DVec2::new(right, up), angle + turn);
            }
            _ => return view_command(name, argument, context),
        }
        Ok(Change::Reshaped)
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
}

impl Clock for RestingWorld {
    fn frame(&self) -> f64 {
        self.setup.frame
    }

    fn set_frame(&mut self, frame: f64) {
        self.setup.frame = frame;
    }
}

impl Pointer for RestingWorld {
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        if self.body_under(pixel, &context.camera).is_some() { "move" } else { "" }
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        // A press gives the picture the keys, and nothing else in the stack would show which body they move.
        context.interaction.has_focus = true;
        Ok(self.body_under(pixel, &context.camera).map(|body| {
            (self.setup.shown, self.drag_offset) =
                (body, context.camera.world(pixel) - self.simulation.bodies[WALLS + body].position);
            context.settings.rewind();
            Change::ViewOnly
        }))
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        self.place_chosen_body(context.camera.world(pixel) - self.drag_offset, self.chosen_body().angle);
        Change::Moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The farthest that any box moves in a minute, after the first ten seconds. This runs the solver alone, so the
    /// motion is never cut short.
    fn drift(has_manifolds: bool) -> f64 {
        let mut simulation =
            starting_simulation(&RestingSetup { poses: None, has_manifolds, is_warm: true, shown: 0, frame: 0.0 });
        (0..600).for_each(|_| _ = simulation.advance_frame());
        let settled = simulation.bodies[WALLS..WALLS + 5].to_vec();
        assert!(!has_manifolds || settled[4].position.distance(DVec2::new(0.0, 4.5)) < 0.1, "{}", settled[4].position);
        let moved = |simulation: &Simulation| {
            settled
                .iter()
                .zip(&simulation.bodies[WALLS..])
                .map(|(then, now)| then.position.distance(now.position))
                .fold(0.0, f64::max)
        };
        (0..3600).map(|_| (simulation.advance_frame(), moved(&simulation)).1).fold(0.0, f64::max)
    }

    #[test]
    fn five_boxes_stand_for_a_minute_on_manifolds_and_rock_on_single_points() {
        assert!(drift(true) < 1e-4, "{}", drift(true));
        assert!(drift(false) > 1e-2, "{}", drift(false));
    }
}
