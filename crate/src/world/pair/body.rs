//! One shape of a scene, as the user describes it.

use super::contours::{Contours, format_points};
use super::mesh::ConcaveMesh;
use super::solid::SolidOutline;
use crate::Compound;
use crate::error::{Result, error};
use crate::geometry::degrees::{rotation, rotation_matrix};
use crate::geometry::limits::{check_points, mixed_dimensions};
use crate::geometry::{Pose, Shape, hull, space};
use crate::numbers::{
    format_exact, format_list, format_rounded, parse_number_between, parse_numbers, parse_whole_number,
};
use crate::world::random::Random;
use glam::{DVec2, DVec3};
use std::sync::Arc;

pub(super) const MAX_VERTICES: u32 = 10_000;

/// A body's shape before it is rounded or placed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BodyOutline {
    /// `count` points round an ellipse, drawn from the scene's seed.
    Random {
        count: u32,
        radius: f64,
    },
    /// The hull of these points. Those that it drops are kept, to be shown.
    Points(Arc<[[f64; 2]]>),
    /// An area with holes or islands, or a drawing's lines. A convex scene takes the hull of all the points.
    Contours(Arc<Contours>),
    /// An ellipse with these radii along x and y.
    Ellipse(DVec2),
    Solid(SolidOutline),
}

impl BodyOutline {
    /// Parses the link field `a` or `b`: a solid, `random:`, `ellipse:` or lists of points.
    pub fn parse(text: &str) -> Result<Self> {
        if let Some(solid) = SolidOutline::parse(text)? {
            return Ok(Self::Solid(solid));
        }
        match text.split_once(':') {
            Some(("random", size)) => {
                let (count, radius) = size.split_once(',').unwrap_or((size, "1"));
                Ok(Self::Random {
                    count: parse_whole_number(count, 3, MAX_VERTICES)?,
                    radius: parse_number_between(radius, 1e-30, 1e30)?,
                })
            }
            Some(("ellipse", radii)) => Ok(Self::Ellipse(parse_numbers(radii)?.into())),
            _ => Self::of_contours(Contours::parse(text)?),
        }
    }

    /// The outline with these points. Fails if there are none, more than the lab takes, or any out of range.
    pub fn points(points: Vec<[f64; 2]>) -> Result<Self> {
        Self::of_contours(Contours::of_outline(points))
    }

    /// The outline with these contours. Fails if they have no points, more than the lab takes, or any out of range.
    pub fn of_contours(contours: Contours) -> Result<Self> {
        check_count(contours.point_count())?;
        check_points(&contours.points())?;
        Ok(if contours.is_single_outline() {
            Self::Points(contours.points().into())
        } else {
            Self::Contours(contours.into())
        })
    }

    /// The rings and lines of an outline that is given by 2D points.
    pub fn contours(&self) -> Option<Contours> {
        match self {
            Self::Points(points) => Some(Contours::of_outline(points.to_vec())),
            Self::Contours(contours) => Some(Contours::clone(contours)),
            _ => None,
        }
    }

    /// The outline as a link writes it.
    pub fn text(&self) -> String {
        match self {
            Self::Random { count, radius: 1.0 } => format!("random:{count}"),
            Self::Random { count, radius } => format!("random:{count},{}", format_exact(*radius)),
            Self::Solid(solid) => solid.text(),
            Self::Ellipse(radii) => format!("ellipse:{}", format_list(&radii.to_array(), ",")),
            Self::Points(points) => format_points(points),
            Self::Contours(contours) => contours.link_text(),
        }
    }

    /// Builds the 2D shape, drawing a random outline from `random`. Fails for a solid.
    pub fn shape(&self, mut random: Random) -> Result<Shape> {
        match self {
            Self::Points(points) => Shape::hull(points),
            Self::Contours(contours) => Shape::hull(&contours.points()),
            Self::Solid(_) => Err(mixed_dimensions()),
            Self::Ellipse(radii) => Shape::ellipse(radii.to_array()),
            &Self::Random { count, radius } => {
                let radii = DVec2::new(random.between(0.72, 0.92), 1.0) * radius;
                let first = random.between(0.0, 360.0);
                let mut point = |index| {
                    let place = f64::from(index) + random.between(-0.22, 0.22);
                    (rotation(first + 360.0 * place / f64::from(count)) * radii).into()
                };
                Shape::hull(&(0..count).map(&mut point).collect::<Vec<_>>())
            }
        }
    }

    /// The centre that the shape turns about, and the radius of a circle there that holds it.
    fn bounds(&self) -> (DVec3, f64) {
        match self {
            Self::Random { radius, .. } => (DVec3::ZERO, *radius),
            Self::Ellipse(radii) => (DVec3::ZERO, radii.max_element()),
            Self::Points(points) => bounds(&mut points.iter().map(|&[x, y]| DVec3::new(x, y, 0.0))),
            Self::Contours(contours) => Self::Points(contours.points().into()).bounds(),
            Self::Solid(solid) => solid.bounds(),
        }
    }
}

/// Refuses more points than the lab takes in one shape.
pub(super) fn check_count(points: usize) -> Result<()> {
    if points <= MAX_VERTICES as usize {
        Ok(())
    } else {
        Err(error!(Limit: "the lab takes at most 10,000 points a shape, not {points}"))
    }
}

/// The points' mean, and their greatest distance from it.
pub(super) fn bounds(points: &mut dyn Iterator<Item = DVec3>) -> (DVec3, f64) {
    let points: Vec<DVec3> = points.collect();
    let centre = points.iter().sum::<DVec3>() / points.len() as f64;
    (centre, points.iter().fold(0.0, |radius: f64, point| radius.max(point.distance(centre))))
}

/// A turn about the shape's own centre, then a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement {
    pub shift: DVec3,
    /// The turn about z.
    pub degrees: f64,
    /// In space, degrees about x and then y, which come before those about z.
    pub tilt: DVec2,
}

impl Placement {
    /// A shift with no turn.
    pub fn at(shift: DVec3) -> Self {
        Self { shift, ..Self::default() }
    }

    /// Parses three numbers for a placement in 2D, or six for one in 3D.
    pub fn parse(text: &str) -> Result<Self> {
        if let Ok([x, y, z, about_x, about_y, degrees]) = parse_numbers(text) {
            return Ok(Self { shift: DVec3::new(x, y, z), degrees, tilt: DVec2::new(about_x, about_y) });
        }
        let [x, y, degrees] = parse_numbers(text)?;
        Ok(Self { degrees, ..Self::at(DVec3::new(x, y, 0.0)) })
    }

    /// The numbers that a link writes: x, y and the angle in 2D, or the shift and three angles in 3D.
    pub fn numbers(self, in_space: bool) -> Vec<f64> {
        let Self { shift, degrees, tilt } = self;
        if in_space {
            vec![shift.x, shift.y, shift.z, tilt.x, tilt.y, degrees]
        } else {
            vec![shift.x, shift.y, degrees]
        }
    }
}

/// One body as the user describes it, with some measurements that follow from its outline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BodySetup {
    pub outline: BodyOutline,
    /// The outline as a link writes it. It is kept, because writing out thousands of points for every panel would be
    /// slow.
    pub text: Arc<str>,
    /// The outline is grown by this much all round.
    pub rounding: f64,
    /// Where the body is at frame 0.
    pub placement: Placement,
    /// The point that the body turns about, before it is placed.
    pub centre: DVec3,
    /// The radius of a ball about `centre` that holds the rounded body.
    pub radius: f64,
    /// Points that are not at a corner of the hull.
    pub dropped: Arc<[DVec2]>,
    /// Whether the outline, taken in order, has a dent, a hole or an island that its hull covers.
    pub is_concave: bool,
    /// The mesh that the outline's points were read from, if it does not fill their hull. No link holds it.
    pub mesh: Option<ConcaveMesh>,
}

impl BodySetup {
    /// Describes a body, and works out its centre, its radius and the points that its hull drops.
    pub fn new(outline: BodyOutline, rounding: f64, placement: Placement) -> Self {
        let (centre, radius) = outline.bounds();
        let (dropped, is_concave) = outline.contours().map_or_else(Default::default, |contours| {
            let dropped: Arc<[DVec2]> = hull::non_corner_points(&contours.points()).into();
            // A single list whose points are all corners is a convex shape, in whatever order they come.
            let is_concave = !(dropped.is_empty() && contours.is_single_outline()) && contours.is_concave();
            (dropped, is_concave)
        });
        let (text, radius) = (outline.text().into(), radius + rounding);
        Self { text, outline, rounding, placement, centre, radius, dropped, is_concave, mesh: None }
    }

    /// The body split into convex parts, or `None` if it is not given by 2D points. An error gives a crossing's place
    /// by its coordinates, because the lab does not number a concave body's edges.
    pub fn convex_parts(&self) -> Option<Result<Compound>> {
        let contours = self.outline.contours()?;
        Some(Compound::from_rounded_regions(&contours.regions(), self.rounding).map_err(|refusal| {
            let Some(point) = refusal.location() else { return refusal };
            let fault = match contours.is_single_outline() {
                true => "the outline crosses or touches itself",
                false => "two edges cross, or a hole is outside its outline,",
            };
            error!(SelfIntersecting: "{fault} at ({})", point.map(format_rounded).join(", ")).located_at(point)
        }))
    }

    /// The 2D pose that turns this body about its centre and shifts it, as `placement` says.
    pub fn pose(&self, placement: Placement) -> Pose {
        let rotation = rotation(placement.degrees);
        let centre = self.centre.truncate();
        Pose { position: placement.shift.truncate() + (centre - rotation.rotate(centre)), rotation }
    }

    /// The 3D pose that turns this body about its centre and shifts it, as `placement` says.
    pub fn pose_in_space(&self, placement: Placement) -> space::Pose {
        let rotation = rotation_matrix(placement.tilt, placement.degrees);
        space::Pose { position: placement.shift + (self.centre - rotation * self.centre), rotation }
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.outline, BodyOutline::Solid(_))
    }

    /// Whether the outline is a list of coordinates, which then also say where the body is.
    pub fn is_typed(&self) -> bool {
        matches!(
            self.outline,
            BodyOutline::Points(_) | BodyOutline::Contours(_) | BodyOutline::Solid(SolidOutline::Points(_))
        )
    }
}
