//! Turning a body into another kind of shape.

use crate::error::{Result, error, quoted};
use crate::numbers::{decimal_exponent, round_to_decimal_place};
use crate::world::pair::PairWorld;
use crate::world::pair::body::{BodyOutline, BodySetup, Placement};
use crate::world::pair::solid::SolidOutline;
use crate::world::{Change, EditContext, Setup};
use glam::DVec2;

impl BodySetup {
    /// The name of this kind of shape in the editor's menu, such as "polygon", "capsule" or "cube".
    pub(in crate::world::pair) fn kind(&self) -> &'static str {
        match &self.outline {
            BodyOutline::Ellipse(_) => "ellipse",
            BodyOutline::Solid(SolidOutline::Named(name, _)) => name,
            BodyOutline::Solid(SolidOutline::Points(points)) if points.len() <= 2 && self.rounding > 0.0 => {
                ["sphere", "pill"][points.len() - 1]
            }
            BodyOutline::Solid(_) => "cloud",
            _ if self.rounding == 0.0 => "polygon",
            BodyOutline::Points(points) if points.len() <= 2 => ["circle", "capsule"][points.len() - 1],
            _ => "rounded",
        }
    }
}

impl PairWorld {
    /// Replaces the selected body by a shape of the named kind, in about the same place and, in 2D, of about the same
    /// size.
    pub(super) fn change_kind(&mut self, kind: &str, context: &mut EditContext) -> Result<Change> {
        let (side, body) = (context.interaction.selected, &self.setup.bodies[context.interaction.selected]);
        let (solid, rounding) = match kind {
            "box" => ("box:1.6,1,1.2", 0.0),
            "ellipsoid" => ("ellipsoid:1,0.6,0.75", 0.0),
            "cylinder" => ("cylinder:0.7,1.4", 0.0),
            "cloud" => ("cloud:24", 0.0),
            "sphere" => ("0,0,0", 0.9),
            "pill" => ("-0.6,0,0;0.6,0,0", 0.45),
            other => (other, 0.0),
        };
        if let Some(solid) = SolidOutline::parse(solid)? {
            let place = Placement::at(self.setup.centre_in_space(side).map(|value| round_to_decimal_place(value, -2)));
            return self.set_body(BodySetup::new(BodyOutline::Solid(solid), rounding, place), context);
        }
        let size = if body.radius > 0.0 { body.radius } else { self.setup.unit() / 2.0 };
        let part = |fraction: f64| round_to_decimal_place(size * fraction, decimal_exponent(size) - 1);
        let centre = self
            .setup
            .centre_in_space(side)
            .truncate()
            .map(|value| round_to_decimal_place(value, decimal_exponent(size) - 2));
        let points = |offsets: &[f64]| {
            BodyOutline::Points(
                offsets
                    .iter()
                    .map(|&x| [round_to_decimal_place(centre.x + x, decimal_exponent(size) - 2), centre.y])
                    .collect(),
            )
        };

        let unmoved = Placement::default();
        let centred = Placement::at(centre.extend(0.0));
        let has_corners = matches!(body.kind(), "polygon" | "rounded");
        let (outline, placement, rounding) = match kind {
            "circle" => (points(&[0.0]), unmoved, part(1.0)),
            "capsule" => (points(&[-part(0.6), part(0.6)]), unmoved, part(0.4)),
            "ellipse" => (BodyOutline::Ellipse(DVec2::new(part(1.0), part(0.6))), centred, 0.0),
            "polygon" | "rounded" => {
                let rounding = if kind == "rounded" { part(0.2) } else { 0.0 };
                match has_corners {
                    true => (body.outline.clone(), self.setup.rounded_placement(side), rounding),
                    false => {
                        (BodyOutline::Random { count: 6, radius: (part(1.0) - rounding).max(1e-30) }, centred, rounding)
                    }
                }
            }
            _ => return Err(error!("there is no kind of shape {}", quoted(kind))),
        };
        self.set_body(BodySetup::new(outline, rounding, placement), context)
    }

    /// Resizes the selected body. One number sets its rounding, and several set the sizes of an ellipse or a named
    /// solid.
    pub(super) fn change_radii(&mut self, radii: &str, context: &mut EditContext) -> Result<Change> {
        let (side, mut setup) = (context.interaction.selected, self.setup.clone());
        match radii.contains(',') {
            true => setup.set(["a", "b"][side], &format!("{}:{radii}", self.setup.bodies[side].kind()))?,
            false => setup.set(["ra", "rb"][side], radii)?,
        }
        self.set_body(
            BodySetup { placement: self.setup.rounded_placement(side), ..setup.bodies[side].clone() },
            context,
        )
    }
}
