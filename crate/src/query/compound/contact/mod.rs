//! Contact between shapes with parts.
//!
//! Each pair of parts that is near enough offers its own contact points. A part does not know its neighbours, so at a
//! seam it may offer a normal that the whole shape does not have there. [`surface`] tells such points from true ones.
//! Points that have nearly the same normal form a manifold, and each manifold is cut down to four points.
//!
//! That serves a body which rests on a shape or is a little sunk into it. A body that is deeper in may meet nothing but
//! seams, and then [`escape`] finds the nearest way out.

mod escape;
mod manifold;
mod surface;

use super::Among;
use super::convex::Convex;
use super::distance::closest_parts;
use super::hierarchy::Hierarchy;
use super::pairs::{Link, for_each_near_pair};
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::geometry::limits::check_margin;
use crate::query::contact::{ContactPoint, LEVEL};
use crate::query::shapes::resized;
use crate::query::{Options, Stop};
use glam::DVec3;
use manifold::Manifolds;
use surface::Surfaces;

/// The most pairs of parts that may be within the margin.
const MAX_NEAR_PAIRS: usize = 2_000_000;
/// The most manifolds that spread over the seams to the parts round them.
const MAX_SPREADING: usize = 8;
/// A body that has true contact points is wedged, and keeps them, unless it can get out within this many times its depth.
const FARTHEST_ESCAPE: f64 = 8.0;

/// A contact point, with the two parts that it is on.
type PartPoint = Among<ContactPoint<3>>;

/// Where two compounds touch, or almost do, in world coordinates of `D` dimensions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CompoundContact<const D: usize = 2> {
    /// The normal of the first point. If there are no points, it is the direction from A to B where they are closest.
    pub normal: [f64; D],
    /// The points within the margin, each with its own normal and its two parts. The first has the least gap.
    pub points: Vec<Among<ContactPoint<D>>>,
    /// The pair of parts that is closest, or one that overlaps. It is the next call's start.
    pub parts: [usize; 2],
    /// The closest features of those parts.
    pub features: Option<[Feature; 2]>,
    /// Why the queries behind it ended.
    pub stop: Stop,
}

impl CompoundContact<3> {
    /// This contact in `D` dimensions.
    pub(crate) fn resized<const D: usize>(self) -> CompoundContact<D> {
        let Self { normal, points, parts, features, stop } = self;
        let points = points.into_iter().map(|Among { result, parts }| Among { result: result.resized(), parts });
        CompoundContact { normal: resized(normal), points: points.collect(), parts, features, stop }
    }
}

/// The points at which two shapes are at most `margin` apart. There is at least one if the shapes intersect.
pub(crate) fn find<S: Convex>(
    shapes: [&Hierarchy<S>; 2],
    margin: f64,
    start_parts: Option<[usize; 2]>,
) -> Result<CompoundContact<3>> {
    check_margin(margin)?;
    let Among { result: nearest, parts } = closest_parts(shapes, Options::default(), start_parts, None)?;
    let (mut points, mut stop) = (Vec::new(), nearest.stop);
    if nearest.distance.is_some_and(|distance| distance <= margin) {
        let near = NearParts::gather(shapes, margin)?;
        stop = if near.stop == Stop::Converged { stop } else { near.stop };
        points = if nearest.intersecting { near.with_way_out()? } else { near.points() };
    }
    let normal = points.first().map(|point| point.result.normal).or(nearest.normal).unwrap_or_default();
    Ok(CompoundContact { normal, points, parts, features: nearest.features, stop })
}

/// Whether two parts are nearest only at a seam, with a normal that the whole shapes do not have there.
pub(super) fn is_at_seam<S: Convex>(shapes: [&Hierarchy<S>; 2], parts: [usize; 2]) -> Result<bool> {
    let [a, b] = [0, 1].map(|side| shapes[side].posed(parts[side]));
    let witness = ContactPoint::witness(&S::pair([&a, &b]).query(Options::default())?);
    let points = S::points_along([&a, &b], &witness, witness.gap.max(0.0));
    Ok(Surfaces::new(shapes, parts).true_point(&points, &witness)?.is_none())
}

/// The contact points that the near pairs of parts give.
struct NearParts<'a, S: Convex> {
    shapes: [&'a Hierarchy<S>; 2],
    margin: f64,
    /// Gaps that differ by less than this count as equal.
    level: f64,
    manifolds: Manifolds,
    /// The witness point of the pair with the least gap, whether or not it is on the surface.
    deepest: Option<PartPoint>,
    stop: Stop,
}

impl<'a, S: Convex> NearParts<'a, S> {
    fn gather(shapes @ [a, b]: [&'a Hierarchy<S>; 2], margin: f64) -> Result<Self> {
        let mut pairs = Vec::new();
        for_each_near_pair(shapes, margin, &mut |parts| {
            pairs.push(parts);
            let too_many = || error!(Limit: "over 2,000,000 pairs of parts are within the margin; use a smaller one");
            if pairs.len() <= MAX_NEAR_PAIRS { Ok(Some(margin)) } else { Err(too_many()) }
        })?;
        let smaller = shapes[1 - larger_side(shapes)];
        let level = LEVEL * smaller.size(smaller.root()) + 64.0 * (a.rounding() + b.rounding());
        let manifolds = Manifolds::new(smaller.centre(smaller.root()), smaller.size(smaller.root()), level);
        let mut near = Self { shapes, margin, level, manifolds, deepest: None, stop: Stop::Converged };

        let mut at_seams = Vec::new();
        for parts in pairs {
            at_seams.extend(near.add_pair(parts)?);
        }
        // A flat body that leans a little comes nearest to most of the parts under it at their seams. Those parts still
        // have points to add, along the normals that the other pairs have found.
        for (normal, least_gap) in near.manifolds.deepest_normals(MAX_SPREADING) {
            for &parts in &at_seams {
                near.spread_to(parts, normal, least_gap)?;
            }
        }
        Ok(near)
    }

    /// Adds the contact points of two parts. Gives the parts back if they are within the margin, but only at a seam.
    fn add_pair(&mut self, parts: [usize; 2]) -> Result<Option<[usize; 2]>> {
        let [a, b] = [0, 1].map(|side| self.shapes[side].posed(parts[side]));
        let found = S::pair([&a, &b]).query(Options::default())?;
        self.stop = if found.stop == Stop::Converged { self.stop } else { found.stop };
        let witness = ContactPoint::witness(&found);
        if witness.gap > self.margin {
            return Ok(None);
        }
        if self.deepest.is_none_or(|deepest| witness.gap < deepest.result.gap) {
            self.deepest = Some(Among { result: witness, parts });
        }
        let points = S::points_along([&a, &b], &witness, self.margin);
        let is_deepest = |point: &ContactPoint<3>| point.gap <= witness.gap + self.level;
        let surfaces = Surfaces::new(self.shapes, parts);
        let Some(anchor) = surfaces.true_point(&points, &witness)? else { return Ok(Some(parts)) };
        let mut kept = surfaces.exposed_points(points, Some(&anchor))?;
        if !kept.iter().any(is_deepest) {
            kept.push(anchor);
        }
        // The least gap is exactly the query's, as it is for convex shapes.
        let least = kept.iter().map(|point| point.gap).fold(f64::MAX, f64::min);
        for point in kept {
            let gap = if point.gap <= least { witness.gap } else { point.gap.max(witness.gap).min(self.margin) };
            self.manifolds.add(Among { result: point.with_gap(gap), parts });
        }
        Ok(None)
    }

    /// Adds the points of two parts along the normal of a manifold, unless they are deeper than its `least_gap`.
    fn spread_to(&mut self, parts: [usize; 2], normal: DVec3, least_gap: f64) -> Result<()> {
        let shadows = Link::between(self.shapes).shadows_along(self.shapes, parts, normal);
        if shadows.gap > self.margin {
            return Ok(());
        }
        let [a, b] = [0, 1].map(|side| self.shapes[side].posed(parts[side]));
        let [point_a, point_b] = shadows.points.map(Into::into);
        let extreme = ContactPoint { point_a, point_b, normal: normal.into(), gap: shadows.gap, id: 0 };
        let mut points = S::points_along([&a, &b], &extreme, self.margin);
        let surfaces = Surfaces::new(self.shapes, parts);
        points.retain(|point| point.gap >= least_gap - self.level && surfaces.is_on_flat_ground(point));
        for point in surfaces.exposed_points(points, None)? {
            self.manifolds.add(Among { result: point.with_gap(point.gap.max(least_gap).min(self.margin)), parts });
        }
        Ok(())
    }

    /// The deepest pair's witness, if no true contact point is as deep.
    fn unexplained(&self) -> Option<PartPoint> {
        self.deepest.filter(|deepest| deepest.result.gap < self.manifolds.least_gap() - self.level)
    }

    /// The contact points of shapes that are apart. Their closest points always count, even in the bottom of a crease.
    fn points(mut self) -> Vec<PartPoint> {
        if let Some(closest) = self.unexplained() {
            self.manifolds.add(closest);
        }
        self.manifolds.reduced()
    }

    /// The contact points of shapes that intersect. They come from the nearest way out if the parts show no clear one.
    fn with_way_out(mut self) -> Result<Vec<PartPoint>> {
        let least_gap = self.manifolds.least_gap();
        let depth = self.deepest.map_or(0.0, |deepest| -deepest.result.gap).max(0.0);
        if least_gap <= self.level
            && self.unexplained().is_none()
            && (depth <= self.level
                || escape::has_plain_way_out(self.shapes, &self.manifolds.deepest_normals(usize::MAX), depth)?)
        {
            return Ok(self.manifolds.reduced());
        }
        let is_wedged = least_gap < -self.level;
        let farthest = if is_wedged { FARTHEST_ESCAPE * depth } else { f64::INFINITY };
        Ok(match escape::contact_at_exit(self.shapes, self.margin, depth, farthest)? {
            points if !points.is_empty() => points,
            _ if is_wedged => self.manifolds.reduced(),
            _ => self.points(),
        })
    }
}

/// 0 if A is the larger shape, and 1 if B is. The larger shape is taken for the ground, and the other for the body.
fn larger_side<S: Convex>([a, b]: [&Hierarchy<S>; 2]) -> usize {
    usize::from(b.size(b.root()) > a.size(a.root()))
}
