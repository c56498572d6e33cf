//! Convex parts under one pose, and a binary tree of groups of them. Each group is bounded by its convex hull.

use super::convex::Convex;
use crate::error::{Result, error};
use crate::geometry::space::vector::split;
use glam::DVec3;
use std::sync::Arc;

/// Copies share their groups.
#[derive(Clone, Debug)]
pub(crate) struct Hierarchy<S: Convex> {
    /// The parts come first, each a group of its own, and the whole comes last.
    pub groups: Arc<[Group<S>]>,
    pub pose: S::Pose,
}

#[derive(Debug)]
pub(crate) struct Group<S> {
    pub hull: S,
    /// A point inside the hull, and how far the hull reaches from it.
    pub centre: DVec3,
    pub size: f64,
    pub halves: Option<[usize; 2]>,
}

impl<S: Convex> Group<S> {
    fn new(hull: S, halves: Option<[usize; 2]>) -> Self {
        let (points, radius) = hull.enclosure();
        let centre = points.iter().sum::<DVec3>() / points.len() as f64;
        let size = radius + points.iter().fold(0.0, |size: f64, &point| size.max(split(point - centre).1));
        Self { hull, centre, size, halves }
    }
}

impl<S: Convex> Hierarchy<S> {
    pub fn new(parts: Vec<S>) -> Result<Self> {
        if parts.is_empty() {
            return Err(error!("a shape needs at least one part, and there are no parts"));
        }
        if let Some(index) = parts.iter().position(S::has_pose) {
            return Err(error!("part {index} has a pose of its own; all the parts share one"));
        }
        let mut order: Vec<usize> = (0..parts.len()).collect();
        let mut groups: Vec<_> = parts.into_iter().map(|part| Group::new(part, None)).collect();
        gather(&mut order, &mut groups)?;
        Ok(Self { groups: groups.into(), pose: S::Pose::default() })
    }

    pub fn parts(&self) -> impl ExactSizeIterator<Item = &S> {
        self.groups[..self.groups.len().div_ceil(2)].iter().map(|group| &group.hull)
    }

    pub fn whole(&self) -> usize {
        self.groups.len() - 1
    }

    /// A part, or a group's hull, where it is in the world.
    pub fn placed(&self, group: usize) -> S {
        self.groups[group].hull.carried(&self.pose)
    }

    pub fn centre(&self, group: usize) -> DVec3 {
        S::apply(&self.pose, self.groups[group].centre)
    }

    /// A group's farthest point along a unit vector, both in the world.
    pub fn support(&self, group: usize, direction: DVec3) -> DVec3 {
        S::apply(&self.pose, self.groups[group].hull.support(S::unrotate(&self.pose, direction)))
    }

    /// The parts in a group.
    pub fn members(&self, group: usize) -> Vec<usize> {
        self.groups[group].halves.map_or_else(|| vec![group], |halves| halves.map(|half| self.members(half)).concat())
    }

    /// A length below which a group's bounds are only rounding.
    pub fn rounding(&self) -> f64 {
        let Group { centre, size, .. } = self.groups[self.whole()];
        16.0 * f64::EPSILON
            * (size + centre.abs().element_sum() + S::apply(&self.pose, DVec3::ZERO).abs().element_sum())
    }
}

/// Adds the groups above these parts, halved across their longest extent, and returns the topmost.
fn gather<S: Convex>(parts: &mut [usize], groups: &mut Vec<Group<S>>) -> Result<usize> {
    if let [only] = parts {
        return Ok(*only);
    }
    let centres = parts.iter().map(|&part| groups[part].centre);
    let (low, high) = centres.fold((DVec3::MAX, DVec3::MIN), |(low, high), centre| (low.min(centre), high.max(centre)));
    let axis = (high - low).max_position();
    parts.sort_by(|&a, &b| groups[a].centre[axis].total_cmp(&groups[b].centre[axis]));
    let (first, second) = parts.split_at_mut(parts.len() / 2);
    let halves = [gather(first, groups)?, gather(second, groups)?];
    let [(first, one_radius), (second, other_radius)] = halves.map(|half| groups[half].hull.enclosure());
    groups.push(Group::new(S::hull(&[first, second].concat(), one_radius.max(other_radius))?, Some(halves)));
    Ok(groups.len() - 1)
}

/// The two pairs that take this one's place when its larger group is halved. `None` if both groups are single parts.
pub(super) fn halved<S: Convex>([a, b]: [&Hierarchy<S>; 2], [of_a, of_b]: [usize; 2]) -> Option<[[usize; 2]; 2]> {
    let (first, second) = (&a.groups[of_a], &b.groups[of_b]);
    match (first.halves, second.halves) {
        (Some(halves), other) if other.is_none() || first.size >= second.size => Some(halves.map(|half| [half, of_b])),
        (_, halves) => halves.map(|halves| halves.map(|half| [of_a, half])),
    }
}
