//! All that defines a pair of bodies and the query that follows them.

use super::body::{Body, Outline, Placement};
use super::motion::Motion;
use super::{KIND, Pair};
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::geometry::degrees::{orientation, rotation};
use crate::geometry::limits::check_direction;
use crate::lesson::STEPPED;
use crate::numbers::{exact, list, number, number_between, numbers, whole};
use crate::picture::View;
use crate::query::{Algorithm, Options};
use crate::world::fields::{self, Fields, MAX_FRAME, choose, name_of, no_such_setting, optional};
use crate::world::{Kind, Setup, World};
use glam::{DMat3, DVec2, DVec3};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PairSetup {
    pub(super) algorithm: Algorithm,
    /// The first search direction of GJK's yes-or-no form, in degrees.
    axis: f64,
    /// That of any form of GJK, as a vector. It comes before `axis`.
    pub(super) direction: Option<DVec3>,
    /// Where this frame's query starts; `None` is cold.
    pub(super) start: Option<[Feature; 2]>,
    pub seed: u32,
    pub bodies: [Body; 2],
    motion: Motion,
    /// Frames since the bodies were last placed by hand.
    pub frame: f64,
    /// In space, where the camera is: degrees round y, and above the horizon.
    pub(super) orbit: DVec2,
    /// If not, the bodies stay where they are placed, whatever the frame.
    pub drifts: bool,
    pub takes_solids: bool,
    /// A body's points are its outline as it stands, and not what its hull is taken of.
    pub keeps_concave: bool,
}

impl Default for PairSetup {
    fn default() -> Self {
        let body = |count, x| Body::new(Outline::Random { count, radius: 1.0 }, 0.0, Placement::at(DVec3::X * x));
        Self::of([body(7, -1.3), body(6, 1.3)])
    }
}

impl Setup for PairSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [a, b] = &self.bodies;
        let place = |body: &Body| list(&body.placement.numbers(body.is_solid()), ",");
        vec![
            ("alg", self.algorithm.to_string()),
            ("axis", exact(self.axis)),
            ("seed", self.seed.to_string()),
            ("a", a.text.to_string()),
            ("b", b.text.to_string()),
            ("ra", exact(a.rounding)),
            ("rb", exact(b.rounding)),
            ("pa", place(a)),
            ("pb", place(b)),
            ("motion", name_of(&Motion::NAMES, self.motion)),
            ("t", exact(self.frame)),
            ("from", self.start.map_or("cold".into(), |[a, b]| format!("{a},{b}"))),
            ("dir", self.direction.map_or("auto".into(), |direction| self.vector_text(direction))),
            ("orbit", list(&self.orbit.to_array(), ",")),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let side = usize::from(key.ends_with('b'));
        match key {
            "alg" => {
                self.algorithm = choose(&STEPPED.map(|lesson| (lesson.algorithm.name(), lesson.algorithm)), value)?
            }
            "axis" => self.axis = number(value)?,
            "seed" => self.seed = whole(value, 0, u32::MAX)?,
            "a" | "b" => {
                let Body { placement, rounding, .. } = self.bodies[side];
                let body = Body::new(Outline::parse(value)?, rounding, placement);
                // Someone who writes out a shape's coordinates means those very coordinates.
                let is_unmoved = body.is_typed() || (self.bodies[side].is_solid() && !body.is_solid());
                self.bodies[side] = if is_unmoved { Body { placement: Placement::default(), ..body } } else { body };
            }
            "ra" | "rb" => {
                let Body { outline, placement, .. } = self.bodies[side].clone();
                self.bodies[side] = Body::new(outline, number_between(value, 0.0, 1e30)?, placement);
            }
            "pa" | "pb" => self.bodies[side].placement = self.parse_placement(side, value)?,
            "motion" => self.motion = choose(&Motion::NAMES, value)?,
            "t" => self.frame = number_between(value, 0.0, MAX_FRAME)?,
            "from" => self.start = fields::start(value)?,
            "dir" => self.direction = optional(value, "auto", |text| self.parse_direction(text))?,
            "orbit" => self.orbit = numbers(value)?.into(),
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn is_in_space(&self) -> bool {
        self.bodies[0].is_solid()
    }

    fn stop_clock(&mut self) {
        self.restart_motion();
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(Pair::new(self.clone())?))
    }
}

impl PairSetup {
    pub fn of(bodies: [Body; 2]) -> Self {
        Self {
            algorithm: Algorithm::LinCanny,
            axis: 0.0,
            direction: None,
            start: None,
            seed: 1,
            bodies,
            motion: Motion::Drift,
            frame: 0.0,
            orbit: DVec2::new(20.0, 18.0),
            drifts: true,
            takes_solids: true,
            keeps_concave: false,
        }
    }

    /// For a world in the plane that has no use for drifting.
    pub fn still() -> Self {
        Self { drifts: false, takes_solids: false, ..Self::default() }
    }

    pub(super) fn parse_placement(&self, side: usize, text: &str) -> Result<Placement> {
        let placement = Placement::parse(text)?;
        if !self.bodies[side].is_solid() && (placement.shift.z != 0.0 || placement.tilt != DVec2::ZERO) {
            return Err(error!("a 2D shape cannot leave its plane: its pose is x, y and an angle"));
        }
        Ok(placement)
    }

    fn parse_direction(&self, text: &str) -> Result<DVec3> {
        let direction =
            if self.is_in_space() { numbers(text)?.into() } else { DVec2::from(numbers(text)?).extend(0.0) };
        check_direction(&direction.to_array()).map(|()| direction)
    }

    pub(super) fn vector_text(&self, vector: DVec3) -> String {
        list(&vector.to_array()[..if self.is_in_space() { 3 } else { 2 }], ",")
    }

    /// Holds both bodies wherever their motion takes them, and also when they have made these `journeys`.
    pub fn fit(&self, journeys: [DVec2; 2]) -> View {
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for (side, body) in self.bodies.iter().enumerate() {
            let reach = (self.motion.reach(side) + 0.1) * self.unit() + body.radius;
            let centre = (self.basis() * (body.centre + body.placement.shift)).truncate();
            let end = centre + journeys[side];
            (low, high) = (low.min(centre.min(end) - reach), high.max(centre.max(end) + reach));
        }
        View::tidy((low + high) / 2.0, (high - low) * 1.02)
    }

    pub fn options(&self) -> Options {
        let by_angle =
            (self.algorithm == Algorithm::GjkIntersection && self.axis != 0.0).then(|| rotation(self.axis).extend(0.0));
        Options {
            algorithm: self.algorithm,
            start: self.start,
            axis: self.direction.or(by_angle).map(Into::into),
            tolerance: 0.0,
        }
    }

    /// From the world to the viewer's axes: right, up and nearer.
    pub fn basis(&self) -> DMat3 {
        if self.is_in_space() {
            orientation(DVec2::new(-self.orbit.y, self.orbit.x), 0.0).transpose()
        } else {
            DMat3::IDENTITY
        }
    }

    /// The points that a body's hull leaves out.
    pub(super) fn dropped(&self, side: usize) -> &[DVec2] {
        if self.keeps_concave { &[] } else { &self.bodies[side].dropped }
    }

    /// The scene's own scale of length: the larger body's radius.
    pub fn unit(&self) -> f64 {
        let radius = self.bodies[0].radius.max(self.bodies[1].radius);
        if radius > 0.0 { radius } else { 1.0 }
    }

    /// Where body `side` is at the current frame.
    pub fn placement(&self, side: usize) -> Placement {
        let frame = if self.drifts { self.frame } else { 0.0 };
        let (from, travel) = (self.bodies[side].placement, self.motion.travel(self.seed, side, frame));
        let tilt = if self.is_in_space() { from.tilt + travel.tilt } else { DVec2::ZERO };
        Placement { shift: from.shift + travel.shift * self.unit(), degrees: from.degrees + travel.degrees, tilt }
    }

    /// Where the centre of body `side` is at the current frame.
    pub fn centre_in_space(&self, side: usize) -> DVec3 {
        self.bodies[side].centre + self.placement(side).shift
    }

    /// The same, in the plane of the picture.
    pub fn centre(&self, side: usize) -> DVec2 {
        (self.basis() * self.centre_in_space(side)).truncate()
    }
}
