//! A quick route to the time of impact of two small polygons, rounded or not. It proves its answer or gives up.
//!
//! Shapes cannot touch while one lies wholly beyond the line of an edge of the other. So the search follows the heights
//! of one polygon's vertices above one edge, which takes no distance query. When a vertex comes down on the edge itself,
//! that is the first contact. When it comes down beside the edge, the search goes on with another edge.

use crate::geometry::limits::MAX_COORDINATE;
use crate::geometry::vector::outward_normal;
use crate::geometry::{Corner, Pose, Shape};
use crate::query::Stop;
use crate::query::impact::plane::Velocity;
use crate::query::impact::{ALLOWED_DIP, Impact, ImpactOptions, ROUNDING};
use glam::DVec2;

/// Choosing an edge tests every vertex against every edge. With more pairs than this, distance queries are quicker.
const MAX_VERTEX_PAIRS: usize = 256;
/// A search that needs more advances than this is better served by the bounds of the general one.
const BUDGET: u32 = 24;
/// A square below this may have lost digits to underflow.
const LEAST_SQUARE: f64 = 1e-280;

/// A polygon at one moment, seen while travelling along with A.
#[derive(Clone, Copy)]
struct Body<'a> {
    shape: &'a Shape,
    pose: Pose,
    linear: DVec2,
    spin: f64,
}

impl Body<'_> {
    #[inline(always)]
    fn move_to(&mut self, time: f64) {
        self.pose.position = self.shape.pose.position + self.linear * time;
        if self.spin != 0.0 {
            let (sin, cos) = libm::sincos(self.spin * time);
            self.pose.rotation = self.shape.pose.rotate(DVec2::new(cos, sin));
        }
    }
}

/// The time of impact, or `None` if the general search must find it. The motion and the options must be in range.
pub(crate) fn try_impact([a, b]: [&Shape; 2], velocities: [Velocity; 2], options: ImpactOptions) -> Option<Impact> {
    let vertex_pairs = a.polygon.corners.len().saturating_mul(b.polygon.corners.len());
    if a.curve.is_some() || b.curve.is_some() || vertex_pairs > MAX_VERTEX_PAIRS {
        return None;
    }
    let frame_velocity = DVec2::from(velocities[0].linear);
    let linear = DVec2::from(velocities[1].linear) - frame_velocity;
    let mut owner = Body { shape: a, pose: a.pose, linear: DVec2::ZERO, spin: velocities[0].spin };
    let mut other = Body { shape: b, pose: b.pose, linear, spin: velocities[1].spin };
    let (max_time, clearance) = (options.max_time.min(MAX_COORDINATE), options.margin + a.radius + b.radius);
    let size_at = |time: f64| a.magnitude() + b.magnitude() + linear.abs().element_sum() * time;
    let (mut time, mut iterations, mut is_edge_of_a) = (0.0, 0, true);
    loop {
        let (mut edge, mut height) = best_edge(&owner, &other);
        let (rival, rival_height) = best_edge(&other, &owner);
        if rival_height > height {
            (owner, other, edge, height, is_edge_of_a) = (other, owner, rival, rival_height, !is_edge_of_a);
        }
        // Shapes that are about to touch, or to part, need the general search's rules for that.
        if height - clearance <= 2.0 * ALLOWED_DIP * size_at(time) {
            return None;
        }
        let mut heights = Heights::new(&owner, edge, &other, clearance);
        loop {
            let time_left = max_time - time;
            // Looking past the end tells a clear miss from a touch at the very end.
            let step = heights.safe_step(&owner, &other, 2.0 * time_left)?;
            if step >= 2.0 * time_left {
                return Some(Impact { time: None, point: None, normal: None, iterations, stop: Stop::Converged });
            }
            if iterations == BUDGET {
                return None;
            }
            (time, iterations) = (max_time.min(time + step), iterations + 1);
            owner.move_to(time);
            other.move_to(time);
            heights = Heights::new(&owner, edge, &other, clearance);
            if other.shape.polygon.corners.iter().any(|corner| heights.of(corner) <= ROUNDING * size_at(time)) {
                break;
            }
        }
        if let Some(on_edge) = touched_point(&owner, edge, &other, &heights, ROUNDING * size_at(time)) {
            let (normal, offset) = match is_edge_of_a {
                true => (heights.normal, a.radius),
                false => (-heights.normal, -(options.margin + b.radius)),
            };
            let point = on_edge + normal * offset + frame_velocity * time;
            // Adding zero turns a negative zero into a plain one.
            let [point, normal] = [point, normal].map(|vector| Some((vector + 0.0).into()));
            return Some(Impact { time: Some(time), point, normal, iterations, stop: Stop::Converged });
        }
    }
}

/// The edge of `owner` that `other` lies farthest beyond, and how far that is. A single point has no edge, and gives
/// minus infinity.
#[inline(always)]
fn best_edge<'a>(owner: &Body<'a>, other: &Body) -> (&'a Corner, f64) {
    let (polygon, seen) = (&owner.shape.polygon, owner.pose.relative_to(&other.pose));
    let mut best = (polygon.corner(0), f64::NEG_INFINITY);
    for edge in &polygon.corners[..polygon.edge_count() as usize] {
        let normal = seen.rotate(outward_normal(edge.outgoing));
        let heights = other.shape.polygon.corners.iter().map(|corner| corner.point.dot(normal));
        let lowest = heights.fold(f64::INFINITY, |lowest, height| if height < lowest { height } else { lowest });
        let height = lowest - seen.point_to_world(edge.point).dot(normal);
        if height > best.1 {
            best = (edge, height);
        }
    }
    best
}

/// How far the vertices of one polygon are from touching the line of an edge of the other, at one moment.
struct Heights {
    /// The edge's outward normal in the world.
    normal: DVec2,
    /// That normal in the frame of the polygon with the vertices.
    local_normal: DVec2,
    /// The height of that polygon's pivot.
    of_pivot: f64,
}

impl Heights {
    /// The heights of `other` above the line of `owner`'s `edge`, once that line is moved out by `clearance`.
    #[inline(always)]
    fn new(owner: &Body, edge: &Corner, other: &Body, clearance: f64) -> Self {
        let own_normal = outward_normal(edge.outgoing);
        let normal = owner.pose.rotate(own_normal);
        let of_pivot = (other.pose.position - owner.pose.position).dot(normal) - edge.point.dot(own_normal) - clearance;
        Self { normal, local_normal: other.pose.unrotate(normal), of_pivot }
    }

    /// The height of one vertex, which is negative once it has crossed the line.
    #[inline(always)]
    fn of(&self, corner: &Corner) -> f64 {
        self.of_pivot + corner.point.dot(self.local_normal)
    }

    /// A time of up to `span` within which no height reaches zero, or `None` if underflow hides it. Each height stays
    /// above a parabola that has its present rate and the greatest acceleration, so the steps converge as quickly as
    /// Newton's method.
    #[inline(always)]
    fn safe_step(&self, owner: &Body, other: &Body, span: f64) -> Option<f64> {
        let (apart, linear) = (other.pose.position - owner.pose.position, other.linear - owner.linear);
        let (turn, relative_spin) = (owner.spin.abs(), owner.spin - other.spin);
        let mut pivot_rate = self.normal.dot(linear);
        let (mut step, mut bend) = (span, relative_spin * relative_spin * other.shape.core_bounding_radius);
        if turn > 0.0 {
            pivot_rate += owner.spin * self.normal.perp_dot(apart);
            // The pivots move apart as the edge turns, and this bound allows for one radian of that.
            bend += turn * (turn * apart.abs().element_sum() + 3.0 * linear.abs().element_sum());
            step = step.min(1.0 / turn);
        }
        for corner in other.shape.polygon.corners.iter() {
            let (height, rate) =
                (self.of(corner), pivot_rate + relative_spin * self.local_normal.perp_dot(corner.point));
            if height + step * (rate - 0.5 * bend * step) >= 0.0 {
                continue;
            }
            let discriminant = rate * rate + 2.0 * bend * height;
            if discriminant < LEAST_SQUARE {
                return None;
            }
            // Each form of the root avoids cancellation for one sign of the rate.
            let root = discriminant.sqrt();
            step = if rate < 0.0 { 2.0 * height / (root - rate) } else { (root + rate) / bend };
        }
        Some(step)
    }
}

/// A point of `edge`, in the world, that lies under the vertices whose height is no more than `rounding`. It is `None`
/// if they have come down beside the edge.
#[inline(always)]
fn touched_point(owner: &Body, edge: &Corner, other: &Body, heights: &Heights, rounding: f64) -> Option<DVec2> {
    let seen = other.pose.relative_to(&owner.pose);
    let (mut first, mut last) = (f64::INFINITY, f64::NEG_INFINITY);
    for corner in other.shape.polygon.corners.iter().filter(|corner| heights.of(corner) <= rounding) {
        let along = (seen.point_to_world(corner.point) - edge.point).dot(edge.outgoing);
        (first, last) = (first.min(along), last.max(along));
    }
    let is_on_edge = last >= 0.0 && first <= (edge.next - edge.point).dot(edge.outgoing);
    is_on_edge.then(|| owner.pose.point_to_world(edge.point + edge.outgoing * first.max(0.0)))
}
