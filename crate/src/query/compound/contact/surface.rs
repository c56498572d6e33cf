//! Whether a contact point of two parts is on the surface of the whole shapes, with a normal that the surface has there.
//!
//! Parts are convex. So if another part has the point in it too and reaches any higher along the normal, then it rises
//! from that very point, and the normal leads into the shape.

use super::larger_side;
use crate::error::Result;
use crate::geometry::space::vector::direction_and_length;
use crate::query::Options;
use crate::query::compound::bound::Bound;
use crate::query::compound::convex::Convex;
use crate::query::compound::hierarchy::{Group, Hierarchy};
use crate::query::compound::ray::LocalRay;
use crate::query::contact::ContactPoint;
use crate::query::ray::Ray;
use glam::DVec3;

/// A neighbour that rises by no more than this slope is level. It allows for the error of a normal on a curved shape.
const LEVEL_SLOPE: f64 = 1e-7;
/// Ground that slopes by less than this is flat. It takes in the ridges that single precision leaves on a fine mesh.
const FLAT_SLOPE: f64 = 1e-3;
/// The slope up to which a body's underside counts as facing the ground. It is about 26°, as for convex shapes.
const GENTLE_SLOPE: f64 = 0.44;
/// A crack narrower than this fraction of the smaller part's size is a seam.
const WIDEST_CRACK: f64 = 1e-6;
const BISECTIONS: usize = 20;

/// The surfaces of two shapes, round one part of each.
pub(super) struct Surfaces<'a, S: Convex> {
    shapes: [&'a Hierarchy<S>; 2],
    parts: [usize; 2],
    /// A point that is this near to a part is in it.
    crack: f64,
    /// The most by which rounding can move a point.
    rounding: f64,
}

impl<'a, S: Convex> Surfaces<'a, S> {
    pub fn new(shapes @ [a, b]: [&'a Hierarchy<S>; 2], parts: [usize; 2]) -> Self {
        let (size, rounding) = (a.size(parts[0]).min(b.size(parts[1])), 4.0 * (a.rounding() + b.rounding()));
        Self { shapes, parts, crack: WIDEST_CRACK * size + rounding, rounding }
    }

    /// A point at which both surfaces have exactly the normal of the query's `witness`. The middle of the deepest
    /// `points` is tried first, as it is the farthest from any crease, then each of them, and then the witness.
    pub fn true_point(&self, points: &[ContactPoint<3>], witness: &ContactPoint<3>) -> Result<Option<ContactPoint<3>>> {
        // A point that is only nearly the deepest may be just clear of the seam that the normal comes from.
        let is_on_top = |point: &&ContactPoint<3>| point.gap <= witness.gap + self.rounding;
        let deepest: Vec<_> = points.iter().filter(is_on_top).copied().collect();
        for point in middle(&deepest).iter().chain(&deepest).chain([witness]) {
            if self.hidden_side(point, [LEVEL_SLOPE; 2])?.is_none() {
                return Ok(Some(*point));
            }
        }
        Ok(None)
    }

    /// Whether the ground's own part is all but flat at a point, as seen along the point's normal.
    pub fn is_on_flat_ground(&self, point: &ContactPoint<3>) -> bool {
        let ground = larger_side(self.shapes);
        self.shapes[ground].part_count() == 1 || self.is_level(ground, point, FLAT_SLOPE)
    }

    /// Whether one shape's own part rises by no more than `slope` above a point.
    fn is_level(&self, side: usize, point: &ContactPoint<3>, slope: f64) -> bool {
        !self.rises(side, self.parts[side], point, slope)
    }

    /// Those of `points` at which the ground's surface has their normal, and the body's nearly has.
    ///
    /// A face may run on under a wall. A point that is buried there slides towards `anchor`, or towards the middle of
    /// the points, until it comes out.
    pub fn exposed_points(
        &self,
        points: Vec<ContactPoint<3>>,
        anchor: Option<&ContactPoint<3>>,
    ) -> Result<Vec<ContactPoint<3>>> {
        let mut slopes = [GENTLE_SLOPE; 2];
        slopes[larger_side(self.shapes)] = LEVEL_SLOPE;
        let (anchor, mut exposed) = (anchor.copied().or(middle(&points)), Vec::new());
        for point in points {
            match (self.hidden_side(&point, slopes)?, &anchor) {
                (None, _) => exposed.push(point),
                (Some(side), Some(anchor)) if self.is_level(side, &point, LEVEL_SLOPE) => {
                    exposed.extend(self.uncovered(&point, anchor, slopes)?);
                }
                _ => {}
            }
        }
        Ok(exposed)
    }

    /// The first exposed point on the way from `buried` to `anchor`. A point that is only in a crease stays there.
    fn uncovered(
        &self,
        buried: &ContactPoint<3>,
        anchor: &ContactPoint<3>,
        slopes: [f64; 2],
    ) -> Result<Option<ContactPoint<3>>> {
        let is_exposed = |fraction| Result::Ok(self.hidden_side(&blend(buried, anchor, fraction), slopes)?.is_none());
        let length = direction_and_length(DVec3::from(anchor.point_a) - DVec3::from(buried.point_a)).1;
        let (mut inside, mut outside) = ((16.0 * self.crack / length).min(1.0), 1.0);
        if is_exposed(inside)? {
            return Ok(Some(*buried));
        }
        if !is_exposed(outside)? {
            return Ok(None);
        }
        for _ in 0..BISECTIONS {
            let halfway = 0.5 * (inside + outside);
            *(if is_exposed(halfway)? { &mut outside } else { &mut inside }) = halfway;
        }
        Ok(Some(blend(buried, anchor, outside)))
    }

    /// A shape whose surface does not have this point with its normal, to within that shape's entry in `slopes`.
    fn hidden_side(&self, point: &ContactPoint<3>, slopes: [f64; 2]) -> Result<Option<usize>> {
        for side in (0..2).filter(|&side| self.shapes[side].part_count() > 1) {
            if self.is_hidden(side, point, slopes[side])? {
                return Ok(Some(side));
            }
        }
        Ok(None)
    }

    fn is_hidden(&self, side: usize, point: &ContactPoint<3>, slope: f64) -> Result<bool> {
        let (shape, (place, outward)) = (self.shapes[side], place_and_outward(side, point));
        let ray = Ray { origin: shape.to_local(place), direction: DVec3::X, max_distance: 0.0 };
        let probe = LocalRay { rounding: self.crack, ..LocalRay::new(ray, 0.0) };
        let is_clear_of =
            |part| shape.triangles().is_some_and(|all| all.mesh.is_clear_of(part, ray.origin, all.radius + self.crack));
        // Where the point's own part slopes, the normal is the other shape's. That will not do on a seam, and a mesh
        // has a seam round every triangle.
        let is_on_slope = !self.is_level(side, point, slope.max(FLAT_SLOPE));
        if is_on_slope && shape.triangles().is_some() {
            return Ok(true);
        }
        let may_hide = |group, slope| is_on_slope || self.rises(side, group, point, slope);
        let mut neighbours = Vec::new();
        shape.walk(&mut |group| {
            if let Group::Branch(branch) = shape.group(group) {
                return branch.bound.entry(&probe).is_some_and(|entry| entry <= 0.0) && may_hide(group, 0.0);
            }
            if group != self.parts[side] && may_hide(group, slope) && !is_clear_of(group) {
                neighbours.push(group);
            }
            false
        });
        for part in neighbours {
            let found = S::pair([&shape.part(part), &S::hull(&[ray.origin], 0.0)?]).query(Options::default())?;
            if found.distance.is_some_and(|distance| distance <= self.crack) {
                return Ok(true);
            }
        }
        // A triangle has two sides, and in a closed mesh only one of them is on the outside.
        Ok(shape.triangle_enclosing(shape.to_local(place + 4.0 * self.crack * outward)).is_some())
    }

    /// Whether a group of one shape rises above a point, along that shape's outward normal, by more than `slope`.
    fn rises(&self, side: usize, group: usize, point: &ContactPoint<3>, slope: f64) -> bool {
        let (place, outward) = place_and_outward(side, point);
        let to_top = self.shapes[side].support(group, outward) - place;
        // A point on a curve is less exact than rounding alone would leave it.
        to_top.dot(outward) > slope * direction_and_length(to_top).1 + self.rounding + 1e-3 * self.crack
    }
}

/// Where a contact point is on one shape, and its normal out of that shape.
fn place_and_outward(side: usize, point: &ContactPoint<3>) -> (DVec3, DVec3) {
    let normal = DVec3::from(point.normal);
    if side == 0 { (point.point_a.into(), normal) } else { (point.point_b.into(), -normal) }
}

/// The contact point that is `fraction` of the way from one to another with the same normal. It has the first one's id.
fn blend(from: &ContactPoint<3>, to: &ContactPoint<3>, fraction: f64) -> ContactPoint<3> {
    let point_a = DVec3::from(from.point_a).lerp(to.point_a.into(), fraction).into();
    ContactPoint { point_a, ..*from }.with_gap(from.gap + (to.gap - from.gap) * fraction)
}

/// The mean of contact points that have the same normal, unless there are none.
fn middle(points: &[ContactPoint<3>]) -> Option<ContactPoint<3>> {
    let (&first, rest) = points.split_first()?;
    Some((2..).zip(rest).fold(first, |mean, (count, point)| blend(&mean, point, 1.0 / f64::from(count))))
}
