//! A few bodies that fall, settle and stack, on their contact points.

mod solver;

use super::fields::{Fields, MAX_FRAME, choose, name_of, no_such_setting, optional};
use super::{
    Change, Control, Desk, Display, Kind, Outcome, Preset, Readout, Setup, Stage, Topic, Viewer, World, view_command,
};
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::lesson::Walkthrough;
use crate::lesson::clipping::{Clipping, arrow};
use crate::numbers::{brief, exact, list, number_between, numbers, rounded, whole};
use crate::picture::{Camera, Marks, Picture, Role, Tone, View, outline};
use crate::query::{Options, Proximity, Shapes};
use glam::DVec2;
use solver::{Body, MARGIN, Pile};

pub(super) const KIND: Kind = Kind {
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
    shape_fields: &[],
};

/// Where the five boxes, the hexagon and the wheel start: x, y and radians.
const DROP: [[f64; 3]; 7] = [
    [0.0, 0.6, 0.0],
    [0.06, 1.75, 0.02],
    [-0.05, 2.9, -0.03],
    [0.04, 4.05, 0.02],
    [0.0, 5.2, 0.0],
    [-2.6, 2.5, 0.3],
    [2.6, 3.5, 0.1],
];
/// The floor and the two walls come first among the bodies.
const WALLS: usize = 3;
const HALF_WIDTH: f64 = 4.5;
/// A link is opened by playing its frames again. So motion ends after this many, or a second after all is at rest.
const MAX_PLAYED: u32 = 1_800;
const POINTS: [(&str, bool); 2] = [("one", false), ("manifold", true)];
const STARTS: [(&str, bool); 2] = [("cold", false), ("warm", true)];

#[derive(Clone, Debug, PartialEq)]
struct RestingSetup {
    /// At frame 0, when all is still. `None` is the usual drop.
    poses: Option<[[f64; 3]; 7]>,
    has_manifolds: bool,
    /// Only the cost depends on this, as the answers are the same.
    is_warm: bool,
    /// The body, from 0, whose contact is stepped through.
    shown: usize,
    frame: f64,
}

impl Setup for RestingSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        vec![
            ("poses", self.poses.map_or("drop".into(), |poses| list(poses.as_flattened(), ","))),
            ("points", name_of(&POINTS, self.has_manifolds)),
            ("start", name_of(&STARTS, self.is_warm)),
            ("body", (self.shown + 1).to_string()),
            ("t", exact(self.frame)),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "poses" => {
                let poses = optional(value, "drop", numbers::<21>)?;
                if poses.iter().flatten().any(|value| value.abs() > 1e3) {
                    return Err(error!("a pose's numbers must be at most 1000 in size"));
                }
                self.poses = poses.map(|all| std::array::from_fn(|body| all.as_chunks().0[body]));
            }
            "points" => self.has_manifolds = choose(&POINTS, value)?,
            "start" => self.is_warm = choose(&STARTS, value)?,
            "body" => self.shown = whole(value, 1, DROP.len() as u32)? as usize - 1,
            "t" => self.frame = number_between(value, 0.0, MAX_FRAME)?,
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(Resting::new(self.clone())))
    }
}

#[derive(Clone, Debug)]
struct Resting {
    setup: RestingSetup,
    pile: Pile,
    played: u32,
    /// The frames for which nothing has stirred.
    calm: u32,
    cold_iterations: u32,
    /// From the body that is being dragged to the pointer.
    grip: DVec2,
}

fn pile(setup: &RestingSetup) -> Pile {
    let body = |shape: Result<Shape>, lightness, [x, y, angle]: [f64; 3]| {
        let shape = shape.expect("the sizes are sound");
        let mut body = Body { shape, position: DVec2::ZERO, angle, velocity: DVec2::ZERO, spin: 0.0, lightness };
        body.place(DVec2::new(x, y), angle);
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
    for (index, pose) in setup.poses.unwrap_or(DROP).into_iter().enumerate() {
        bodies.push(if index < 5 {
            body(Shape::cuboid([1.2, 1.0]), [1.0, 4.9], pose)
        } else {
            body(regular([6, 18][index - 5]), [0.9, 4.0], pose)
        });
    }
    let mut pile =
        Pile { bodies, constraints: Vec::new(), has_manifolds: setup.has_manifolds, pairs: Vec::new(), iterations: 0 };
    pile.find_contacts();
    pile
}

impl Resting {
    fn new(setup: RestingSetup) -> Self {
        Self { pile: pile(&setup), setup, played: 0, calm: 0, cold_iterations: 0, grip: DVec2::ZERO }
    }

    /// Makes the present poses those of frame 0, after `change`.
    fn restart(&mut self, change: &dyn Fn(&mut [[f64; 3]; 7])) {
        let pose = |body: &Body| [body.position.x, body.position.y.max(-9.0), body.angle % std::f64::consts::TAU];
        let mut poses = std::array::from_fn(|index| pose(&self.pile.bodies[WALLS + index]));
        change(&mut poses);
        let poses = Some(poses.map(|pose| pose.map(|value| rounded(value.max(-1e3).min(1e3), -3))));
        *self = Self { grip: self.grip, ..Self::new(RestingSetup { poses, frame: 0.0, ..self.setup.clone() }) };
    }

    /// The chosen body, after the first one that it touches or else the floor.
    fn shown_pair(&self) -> [usize; 2] {
        let shown = WALLS + self.setup.shown;
        let touched = self.pile.constraints.iter().find(|each| each.bodies.contains(&shown));
        touched.map_or([0, shown], |each| each.bodies)
    }

    fn clipping(&self) -> Clipping<'_> {
        Clipping::new(self.shown_pair().map(|body| &self.pile.bodies[body].shape), MARGIN)
    }

    fn body_under(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        let probe = Shape::hull(&[camera.world(pixel).into()]).ok()?;
        let is_hit = |body: &Body| {
            Shapes::Plane([&body.shape, &probe]).ask(Options::default()).is_ok_and(|found| found.intersecting)
        };
        self.pile.bodies[WALLS..].iter().position(is_hit)
    }
}

impl World for Resting {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    fn frame(&self) -> f64 {
        self.setup.frame
    }

    fn set_frame(&mut self, frame: f64) {
        self.setup.frame = frame;
    }

    fn run(&mut self, _: &Stage) {
        let wanted = (self.setup.frame as u32).min(MAX_PLAYED);
        if wanted < self.played {
            *self = Self::new(self.setup.clone());
        }
        while self.played < wanted && self.calm < 60 {
            (self.played, self.calm) = (self.played + 1, if self.pile.frame() < 1e-4 { self.calm + 1 } else { 0 });
        }
        self.cold_iterations = self.pile.pairs.iter().map(|pair| self.pile.contact(pair.0, None).iterations).sum();
    }

    /// The least gap of any contact, and all the moves made.
    fn outcome(&self) -> Outcome {
        let gap = self.pile.constraints.iter().map(|each| each.gap).reduce(f64::min);
        let iterations = if self.setup.is_warm { self.pile.iterations } else { self.cold_iterations };
        let (distance, depth) = (gap.map(|gap| gap.max(0.0)), gap.map(|gap| (-gap).max(0.0)));
        let result = Proximity { distance, depth, iterations, ..Proximity::verdict(distance == Some(0.0)) };
        // To chart a late frame, the whole motion would have to be played a second time.
        let cost = if self.played > 300 && self.setup.frame < f64::from(self.played + 300) { usize::MAX } else { 100 };
        Outcome { result, is_warm: self.setup.is_warm, cold_iterations: self.cold_iterations, work: iterations, cost }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.clipping())
    }

    fn fit(&self) -> View {
        View { centre: DVec2::new(0.0, 2.8), size: DVec2::new(2.0 * HALF_WIDTH + 0.6, 6.6) }
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        let (mut picture, is_stepping) = (Picture::new(marks, viewer.camera), viewer.moment.step.is_some());
        viewer.grid(&mut picture);
        for (index, body) in self.pile.bodies.iter().enumerate() {
            let side = self.shown_pair().iter().position(|&each| each == index).filter(|_| is_stepping);
            let tone = side.map_or(if index < WALLS || is_stepping { Tone::Ink } else { Tone::A }, Tone::of);
            picture.polygon(if tone == Tone::Ink { Role::Member } else { Role::Body }, tone, &outline(&body.shape));
            side.into_iter()
                .for_each(|side| picture.label(Role::Name, tone, ["A", "B"][side].into(), body.position, DVec2::ZERO));
        }
        if is_stepping {
            self.clipping().draw(viewer.moment, &mut picture);
        }
        for each in self.pile.constraints.iter().filter(|_| !is_stepping) {
            arrow(each.point, each.normal, &mut picture);
            picture.dot(Role::Witness, Tone::B, each.point);
        }
        picture.finish();
    }

    fn display(&self, _: &Viewer) -> Display {
        let (Self { setup, pile, .. }, result) = (self, self.outcome().result);
        let state = if self.calm >= 60 {
            "at rest"
        } else if self.played == MAX_PLAYED {
            "stopped after 30 s"
        } else {
            "moving"
        };
        let readouts = vec![
            Readout::new("answer", "Contact points", pile.constraints.len()),
            Readout::new("state", "State", state),
            Readout::iterations(setup.is_warm, result.iterations),
            Readout::new("cold", "Iterations (cold restart)", self.cold_iterations),
            Readout::new("depth", "Greatest depth", brief(result.depth.unwrap_or(0.0))),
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
            Control::count("body", "Step through body number", setup.shown + 1, [1, DROP.len() as u32]),
            Control::Button { name: "drop", label: "Drop them again" },
        ];
        Display { readouts, options, tools: vec!["chart"], ..Display::default() }
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        let shown = self.setup.shown;
        match name {
            "start" | "body" => self.setup.set(name, argument)?,
            "points" => {
                self.setup.set(name, argument)?;
                self.restart(&|_| {});
            }
            "drop" => *self = Self::new(RestingSetup { poses: None, frame: 0.0, ..self.setup.clone() }),
            "nudge" => {
                let nudge: [f64; 3] = numbers(argument)?;
                self.restart(&|poses| (0..3).for_each(|axis| poses[shown][axis] += 0.1 * nudge[axis]));
            }
            _ => return view_command(name, argument, desk),
        }
        Ok(Change::Reshaped)
    }

    fn cursor_at(&self, pixel: DVec2, viewer: &Viewer) -> &'static str {
        if self.body_under(pixel, &viewer.camera).is_some() { "move" } else { "" }
    }

    fn press(&mut self, pixel: DVec2, desk: &mut Desk) -> Result<Option<Change>> {
        Ok(self.body_under(pixel, &desk.camera).map(|body| {
            (self.setup.shown, self.grip) = (body, desk.camera.world(pixel) - self.pile.bodies[WALLS + body].position);
            desk.stage.rewind();
            Change::Look
        }))
    }

    fn drag(&mut self, pixel: DVec2, desk: &mut Desk) -> Change {
        let corner = DVec2::new(HALF_WIDTH - 0.6, 12.0);
        let (shown, to) =
            (self.setup.shown, (desk.camera.world(pixel) - self.grip).clamp(DVec2::new(-corner.x, 0.5), corner));
        self.restart(&|poses| [poses[shown][0], poses[shown][1]] = to.into());
        Change::Moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far any box moves in a minute, once the first ten seconds are over. The solver alone is run, so it never rests.
    fn drift(has_manifolds: bool) -> f64 {
        let mut pile = pile(&RestingSetup { poses: None, has_manifolds, is_warm: true, shown: 0, frame: 0.0 });
        (0..600).for_each(|_| _ = pile.frame());
        let settled = pile.bodies[WALLS..WALLS + 5].to_vec();
        assert!(!has_manifolds || settled[4].position.distance(DVec2::new(0.0, 4.5)) < 0.1, "{}", settled[4].position);
        let moved = |pile: &Pile| {
            settled
                .iter()
                .zip(&pile.bodies[WALLS..])
                .map(|(then, now)| then.position.distance(now.position))
                .fold(0.0, f64::max)
        };
        (0..3600).map(|_| (pile.frame(), moved(&pile)).1).fold(0.0, f64::max)
    }

    #[test]
    fn five_boxes_stand_for_a_minute_on_manifolds_and_rock_on_single_points() {
        assert!(drift(true) < 1e-4, "{}", drift(true));
        assert!(drift(false) > 1e-2, "{}", drift(false));
    }
}
