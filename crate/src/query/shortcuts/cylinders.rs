//! The distance of two cylinders, to a given tolerance.
//!
//! GJK gains only a digit or so for every few iterations on a cylinder. But unless two cylinders are closest side to
//! side, which has a closed form, a closest point lies on a rim. A point's distance from a cylinder has a closed form
//! too, so Newton's method can turn a point round the rim, doubling the correct digits at each step.

use super::curves::answer;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::space::{Curve, Pose, Shape};
use crate::query::space::pair::{Answer, Pair};
use glam::DVec3;

/// The most points that are tried before the shortcut gives up.
const BUDGET: u32 = 12;

/// A cylinder round the origin, with its axis along y.
#[derive(Clone, Copy)]
struct Cylinder {
    radius: f64,
    half_height: f64,
}

impl Cylinder {
    /// The core of `shape`, without its rounding, if that core is a cylinder.
    fn core_of(shape: &Shape) -> Option<Self> {
        let Some(Curve::Cylinder { radius, half_height }) = shape.curve else { return None };
        Some(Self { radius, half_height })
    }

    /// The vector from `point` to the nearest point of the cylinder, and how sharply half its squared length curves as
    /// the point moves along the unit vector `motion`.
    #[inline(always)]
    fn offset_and_curvature(self, point: DVec3, motion: DVec3) -> (DVec3, f64) {
        let (mut offset, mut curvature) = (DVec3::ZERO, 0.0);
        let (outward, from_axis) = direction_and_length(point.with_y(0.0));
        if from_axis > self.radius {
            let round_axis = motion.x * outward.z - motion.z * outward.x;
            offset = (self.radius - from_axis) * outward;
            curvature = 1.0 - motion.y * motion.y - round_axis * round_axis * (self.radius / from_axis);
        }
        if point.y.abs() > self.half_height {
            offset.y = self.half_height.copysign(point.y) - point.y;
            curvature += motion.y * motion.y;
        }
        (offset, curvature)
    }
}

/// The distance of the shapes' cores, if both are cylinders, they are clearly apart, and the answer can be proved.
/// `heading` is a unit vector that guesses the normal.
#[inline(always)]
pub(super) fn distance(pair: &Pair, heading: DVec3) -> Option<Answer> {
    let cylinders = [Cylinder::core_of(pair.a)?, Cylinder::core_of(pair.b)?];
    let found = between_sides(cylinders, &pair.b_to_a).or_else(|| from_rim(pair, cylinders, heading))?;
    (found.gap > 2.0 * pair.contact_margin()).then_some(found)
}

/// The gap along the common perpendicular of the axes, if that meets both axes within the cylinders.
fn between_sides([a, b]: [Cylinder; 2], b_to_a: &Pose) -> Option<Answer> {
    let axis = b_to_a.rotation.y_axis;
    let (slant, sine) = direction_and_length(axis.with_y(0.0));
    let along_b = -b_to_a.position.dot(slant) / sine;
    let on_axis = b_to_a.position + along_b * axis;
    // Parallel axes give a NaN, which fails this test.
    (along_b.abs() <= b.half_height && on_axis.y.abs() <= a.half_height).then(|| {
        let across = DVec3::Y.cross(slant);
        let normal = across * across.dot(on_axis).signum();
        let (gap, on_b) = (normal.dot(on_axis) - a.radius - b.radius, on_axis - b.radius * normal);
        answer(gap, [on_b - gap * normal, on_b], normal, 0)
    })
}

/// Searches the rims for a point whose distance from the other cylinder is within the tolerance of the least. Gives
/// `None` if a point touches the other cylinder, or if the budget is spent.
///
/// The line from a point to its nearest on the other cylinder is normal to that cylinder. So the gap along that line,
/// which is a lower bound, falls short of the point's distance only by how far the point's own cylinder reaches past it.
fn from_rim(pair: &Pair, [a, b]: [Cylinder; 2], heading: DVec3) -> Option<Answer> {
    // A normal at a rim is neither along the axis nor across it, so the search begins where the heading is most oblique.
    let against = pair.b_to_a.unrotate(-heading);
    let mut is_on_a = (heading.y * heading.y - 0.5).abs() <= (against.y * against.y - 0.5).abs();
    // The point of the rim is the one farthest along `aim`, which is in the frame of the rim's cylinder.
    let mut aim = if is_on_a { heading } else { against };
    let a_to_b = Pose::IDENTITY.relative_to(&pair.b_to_a);
    for moves in 0..BUDGET {
        let (own, other, to_other) = if is_on_a { (a, b, &a_to_b) } else { (b, a, &pair.b_to_a) };
        let outward = direction_and_length(aim.with_y(0.0)).0;
        let point = (own.radius * outward).with_y(own.half_height.copysign(aim.y));
        let seen = to_other.point_to_world(point);
        let tangent = to_other.rotate(DVec3::new(outward.z, 0.0, -outward.x));
        let (offset, curvature) = other.offset_and_curvature(seen, tangent);
        let toward = to_other.unrotate(offset);
        let (normal, gap) = direction_and_length(toward);
        if gap <= 2.0 * pair.contact_margin() {
            return None;
        }

        let (spread, lean) = (normal.with_y(0.0).length(), normal.dot(outward));
        let shortfall = own.radius * (spread - lean) + (own.half_height * normal.y.abs() - point.y * normal.y);
        if shortfall <= pair.least_gain_at(gap) && shortfall < gap {
            return Some(match is_on_a {
                true => answer(gap, [point, point + toward], normal, moves),
                false => answer(gap, [seen + offset, seen], -to_other.rotate(normal), moves),
            });
        }
        if own.radius * (spread - lean.abs()) >= 0.05 * shortfall {
            // This is Newton's step in the angle round the rim.
            aim = (toward + own.radius * curvature * outward).with_y(aim.y);
        } else {
            // Turning would gain little, because the point wants to leave its rim for the side or the cap.
            (is_on_a, aim) = (!is_on_a, seen + offset);
        }
    }
    None
}
