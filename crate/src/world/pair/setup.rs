//! All that defines a pair of bodies and the query that follows them.

use super::body::{BodyOutline, BodySetup, Placement};
use super::motion::Motion;
use super::{KIND, PairWorld};
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::geometry::degrees::{rotation, rotation_matrix};
use crate::geometry::limits::check_direction;
use crate::lesson::STEPPED;
use crate::numbers::{
    format_exact, format_list, parse_number, parse_number_between, parse_numbers, parse_whole_number,
};
use crate::picture::View;
use crate::query::{Algorithm, Options};
use crate::world::fields::{self, Fields, MAX_FRAME, choose, name_of, no_such_setting, optional};
use crate::world::{Setup, World, WorldKind};
use glam::{DMat3, DVec2, DVec3};

/// The outline of a ray's origin. Its placement alone says where it is.
const RAY_ORIGIN: &str = "0,0";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PairSetup {
    pub(super) algorithm: Algorithm,
    /// The first search direction of GJK's yes-or-no form, in degrees.
    axis: f64,
    /// The first search direction of any form of GJK, as a vector. It overrides `axis`.
    pub(super) direction: Option<DVec3>,
    /// Where this frame's query starts; `None` is cold.
    pub(super) start: Option<[Feature; 2]>,
    pub seed: u32,
    pub bodies: [BodySetup; 2],
    motion: Motion,
    /// Frames since the bodies were last placed by hand.
    pub frame: f64,
    /// In space, where the camera is: degrees round y, and above the horizon.
    pub(super) orbit: DVec2,
    /// Whether the bodies move with the frame. If not, they stay where they are placed.
    pub drifts: bool,
    /// Whether 3D bodies are allowed.
    pub takes_solids: bool,
    /// Whether B is the origin of a ray: a single point, which can be moved but not reshaped.
    has_ray_origin: bool,
}

impl Default for PairSetup {
    fn default() -> Self {
        let body =
            |count, x| BodySetup::new(BodyOutline::Random { count, radius: 1.0 }, 0.0, Placement::at(DVec3::X * x));
        Self::of([body(7, -1.3), body(6, 1.3)])
    }
}

impl Setup for PairSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let [a, b] = &self.bodies;
        let place = |body: &BodySetup| format_list(&body.placement.numbers(body.is_solid()), ",");
        vec![
            ("alg", self.algorithm.to_string()),
            ("axis", format_exact(self.axis)),
            ("seed", self.seed.to_string()),
            ("a", a.text.to_string()),
            ("b", b.text.to_string()),
            ("ra", format_exact(a.rounding)),
            ("rb", format_exact(b.rounding)),
            ("pa", place(a)),
            ("pb", place(b)),
            ("motion", name_of(&Motion::NAMES, self.motion)),
            ("t", format_exact(self.frame)),
            ("from", self.start.map_or("cold".into(), |[a, b]| format!("{a},{b}"))),
            ("dir", self.direction.map_or("auto".into(), |direction| self.vector_text(direction))),
            ("orbit", format_list(&self.orbit.to_array(), ",")),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let side = usize::from(key.ends_with('b'));
        match key {
            "alg" => {
                self.algorithm = choose(&STEPPED.map(|lesson| (lesson.algorithm.name(), lesson.algorithm)), value)?
            }
            "axis" => self.axis = parse_number(value)?,
            "seed" => self.seed = parse_whole_number(value, 0, u32::MAX)?,
            "a" | "b" => {
                let BodySetup { placement, rounding, .. } = self.bodies[side];
                let body = BodySetup::new(BodyOutline::parse(value)?, rounding, placement);
                // Typed coordinates say where the shape is, so the previous shape's placement must not move it.
                let is_unmoved = body.is_typed() || (self.bodies[side].is_solid() && !body.is_solid());
                self.bodies[side] =
                    if is_unmoved { BodySetup { placement: Placement::default(), ..body } } else { body };
            }
            "ra" | "rb" => {
                let BodySetup { outline, placement, .. } = self.bodies[side].clone();
                self.bodies[side] = BodySetup::new(outline, parse_number_between(value, 0.0, 1e30)?, placement);
            }
            "pa" | "pb" => self.bodies[side].placement = self.parse_placement(side, value)?,
            "motion" => self.motion = choose(&Motion::NAMES, value)?,
            "t" => self.frame = parse_number_between(value, 0.0, MAX_FRAME)?,
            "from" => self.start = fields::parse_start(value)?,
            "dir" => self.direction = optional(value, "auto", |text| self.parse_direction(text))?,
            "orbit" => self.orbit = parse_numbers(value)?.into(),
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
        Ok(Box::new(PairWorld::new(self.clone())?))
    }
}

impl PairSetup {
    /// A drifting pair of these bodies, with defaults for everything else.
    pub fn of(bodies: [BodySetup; 2]) -> Self {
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
            has_ray_origin: false,
        }
    }

    /// The default bodies, for a world that is always 2D and whose bodies do not drift.
    pub fn still() -> Self {
        Self { drifts: false, takes_solids: false, ..Self::default() }
    }

    /// The default body A, and as B the origin of a ray.
    pub fn with_ray_origin() -> Self {
        let mut setup = Self { algorithm: Algorithm::Auto, has_ray_origin: true, ..Self::still() };
        let point = BodyOutline::parse(RAY_ORIGIN).expect("one point is an outline");
        setup.bodies[1] = BodySetup::new(point, 0.0, setup.bodies[1].placement);
        setup
    }

    /// Whether body `side` is the origin of a ray.
    pub(super) fn is_ray_origin(&self, side: usize) -> bool {
        self.has_ray_origin && side == 1
    }

    /// Fails if the origin of a ray has been given a shape.
    pub(super) fn check_ray_origin(&self) -> Result<()> {
        if self.has_ray_origin && (&*self.bodies[1].text != RAY_ORIGIN || self.bodies[1].rounding > 0.0) {
            return Err(error!(Unsupported: "B is the ray in this scene, so only A can take a shape: choose A first"));
        }
        Ok(())
    }

    /// The link fields of 2D bodies and their motion, without those of the query and the camera.
    pub fn body_fields(&self) -> Fields {
        let mut fields = self.fields();
        fields.retain(|field| !matches!(field.0, "alg" | "axis" | "from" | "dir" | "orbit"));
        fields
    }

    /// Parses a pose for body `side`, and refuses one that would take a 2D body out of its plane.
    pub(super) fn parse_placement(&self, side: usize, text: &str) -> Result<Placement> {
        let placement = Placement::parse(text)?;
        if !self.bodies[side].is_solid() && (placement.shift.z != 0.0 || placement.tilt != DVec2::ZERO) {
            return Err(error!(DimensionMismatch: "a 2D shape cannot leave its plane: its pose is x, y and an angle"));
        }
        Ok(placement)
    }

    /// Parses a nonzero vector with as many coordinates as the bodies have.
    fn parse_direction(&self, text: &str) -> Result<DVec3> {
        let direction = if self.is_in_space() {
            parse_numbers(text)?.into()
        } else {
            DVec2::from(parse_numbers(text)?).extend(0.0)
        };
        check_direction(&direction.to_array()).map(|()| direction)
    }

    /// A vector as a link writes it, with two or three coordinates to match the bodies.
    pub(super) fn vector_text(&self, vector: DVec3) -> String {
        format_list(&vector.to_array()[..if self.is_in_space() { 3 } else { 2 }], ",")
    }

    /// A view that holds both bodies wherever their motion takes them, and also after these `displacements`.
    pub fn fit(&self, displacements: [DVec2; 2]) -> View {
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for (side, body) in self.bodies.iter().enumerate() {
            let reach = (self.motion.reach(side) + 0.1) * self.unit() + body.radius;
            let centre = (self.basis() * (body.centre + body.placement.shift)).truncate();
            let end = centre + displacements[side];
            (low, high) = (low.min(centre.min(end) - reach), high.max(centre.max(end) + reach));
        }
        View::tidy((low + high) / 2.0, (high - low) * 1.02)
    }

    /// The options of this frame's query.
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

    /// The rotation from world axes to the camera's axes: right, up and nearer.
    pub fn basis(&self) -> DMat3 {
        if self.is_in_space() {
            rotation_matrix(DVec2::new(-self.orbit.y, self.orbit.x), 0.0).transpose()
        } else {
            DMat3::IDENTITY
        }
    }

    /// The scene's own scale of length: the larger body's radius, or 1 if both bodies are single points.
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

    /// Where the centre of body `side` is at the current frame, projected onto the plane of the picture.
    pub fn centre(&self, side: usize) -> DVec2 {
        (self.basis() * self.centre_in_space(side)).truncate()
    }
}
