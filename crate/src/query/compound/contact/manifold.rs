//! Gathers the contact points of many pairs of parts into manifolds, one for each direction, and keeps the best of each.

use super::PartPoint;
use crate::geometry::hull::corners;
use crate::geometry::vector::normalising_factor;
use crate::query::compound::Among;
use crate::query::contact::reduction::Reduction;
use crate::query::contact::{ContactPoint, SAME_PLACE};
use glam::{DVec2, DVec3};
use std::hash::BuildHasher;

/// Points whose normals agree to this cosine, which is about 5°, are in one manifold.
const SAME_DIRECTION: f64 = 0.996;

/// Points that have nearly the same normal. The first has the least gap.
struct Manifold {
    normal: DVec3,
    points: Vec<PartPoint>,
}

impl Manifold {
    fn least_gap(&self) -> f64 {
        self.points[0].result.gap
    }
}

pub(super) struct Manifolds {
    manifolds: Vec<Manifold>,
    /// The centre of the smaller shape, which the points should surround, and that shape's size.
    centre: DVec3,
    size: f64,
    /// Gaps that differ by less than this count as equal.
    level: f64,
}

impl Manifolds {
    pub fn new(centre: DVec3, size: f64, level: f64) -> Self {
        Self { manifolds: Vec::new(), centre, size, level }
    }

    /// Adds a point, and makes its id differ from those of the same features on other parts.
    pub fn add(&mut self, mut point: PartPoint) {
        let key = (point.result.id, point.parts[0] as u64, point.parts[1] as u64);
        point.result.id = foldhash::quality::FixedState::default().hash_one(key) >> 12;
        let normal = DVec3::from(point.result.normal);
        match self.manifolds.iter_mut().find(|manifold| manifold.normal.dot(normal) >= SAME_DIRECTION) {
            Some(manifold) if point.result.gap < manifold.least_gap() => {
                let displaced = std::mem::replace(&mut manifold.points[0], point);
                manifold.points.push(displaced);
            }
            Some(manifold) => manifold.points.push(point),
            None => self.manifolds.push(Manifold { normal, points: vec![point] }),
        }
    }

    /// The least gap of any point. It is infinite if there are none.
    pub fn least_gap(&self) -> f64 {
        self.manifolds.iter().map(Manifold::least_gap).fold(f64::INFINITY, f64::min)
    }

    /// Puts the manifolds in order of their least gaps.
    fn sort(&mut self) {
        self.manifolds.sort_by(|first, second| first.least_gap().total_cmp(&second.least_gap()));
    }

    /// The normal and the gap of the deepest point in each of the `count` deepest manifolds.
    pub fn deepest_normals(&mut self, count: usize) -> Vec<(DVec3, f64)> {
        self.sort();
        let deepest = self.manifolds.iter().take(count).map(|manifold| manifold.points[0].result);
        deepest.map(|point| (point.normal.into(), point.gap)).collect()
    }

    /// Up to four points of each manifold. The first has the least gap of all.
    pub fn reduced(mut self) -> Vec<PartPoint> {
        self.sort();
        let mut points: Vec<PartPoint> = Vec::new();
        for mut point in self.manifolds.iter().flat_map(|manifold| self.best_points(manifold)) {
            // One corner can make a point in two manifolds.
            while points.iter().any(|earlier| earlier.result.id == point.result.id) {
                point.result.id += 1;
            }
            points.push(point);
        }
        points
    }

    /// The points that span the most of a manifold, beginning with one that has its least gap.
    fn best_points(&self, manifold @ Manifold { normal, points }: &Manifold) -> Vec<PartPoint> {
        let (origin, (right, up)) = (DVec3::from(points[0].result.point_a), normal.any_orthonormal_pair());
        // Places are measured in a power of two near the body's size, so that no area underflows.
        let factor = normalising_factor(self.size + self.level);
        let seen = |point: DVec3| factor * DVec2::new((point - origin).dot(right), (point - origin).dot(up));
        let all_places: Vec<[f64; 2]> = points.iter().map(|point| seen(point.result.point_a.into()).into()).collect();
        let coincide = |first: usize, second: usize| {
            DVec2::from(all_places[first]).distance(all_places[second].into())
                <= factor * (SAME_PLACE * self.size + self.level)
        };
        // Every part along a seam offers the points on it. Such a point takes its id from the part with the lowest
        // number, because a choice that rested on rounding would flicker from frame to frame.
        let with_steady_id = |place: usize| {
            let twins = (0..points.len()).filter(|&other| coincide(place, other)).map(|other| points[other]);
            let lowest = twins.min_by_key(|twin| twin.parts).filter(|twin| twin.parts < points[place].parts);
            let Some(Among { result: twin, parts }) = lowest else { return points[place] };
            Among { result: ContactPoint { id: twin.id, ..points[place].result }, parts }
        };
        if (0..points.len()).all(|place| coincide(0, place)) {
            return vec![with_steady_id(0)];
        }
        // Only the outline's corners can add to the span. The deepest point goes last, so that it loses ties to them.
        let candidates: Vec<usize> = corners(&all_places).into_iter().map(|each| each as usize).chain([0]).collect();
        let places: Vec<DVec2> = candidates.iter().map(|&each| all_places[each].into()).collect();
        let gap = |candidate: usize| points[candidates[candidate]].result.gap;
        let deepest: Vec<_> =
            (0..places.len()).filter(|&each| gap(each) <= manifold.least_gap() + self.level).collect();
        let reduction = Reduction::new(&places);
        let mut chosen = reduction.supporting(reduction.widest(), &deepest, &[seen(self.centre)]);
        let least =
            (0..chosen.len()).fold(0, |least, slot| if gap(chosen[slot]) < gap(chosen[least]) { slot } else { least });
        chosen.swap(0, least);
        let mut best: Vec<_> = chosen.into_iter().map(|each| with_steady_id(candidates[each])).collect();
        best[0].result = best[0].result.with_gap(manifold.least_gap());
        best
    }
}
