//! A bounding volume hierarchy: a binary tree of groups of convex parts, in which each group is bounded by its hull.

use super::convex::Convex;
use crate::error::{Result, error};
use crate::geometry::space::vector::direction_and_length;
use glam::DVec3;
use std::sync::Arc;

/// The parts of a compound, their tree and their pose. Copies share the tree.
#[derive(Clone, Debug)]
pub(crate) struct Hierarchy<S: Convex> {
    /// The parts come first, each a group of its own, and the whole comes last.
    pub groups: Arc<[Group<S>]>,
    pub pose: S::Pose,
    /// The first part that is curved or rounded, which the algorithms that need flat faces cannot measure.
    pub curved_part: Option<usize>,
}

/// A node of the tree: one part, or the hull of two smaller groups.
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
        let size =
            radius + points.iter().fold(0.0, |size: f64, &point| size.max(direction_and_length(point - centre).1));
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
        let curved_part = parts.iter().position(|part| S::pair([part, part]).are_curved());
        let mut order: Vec<usize> = (0..parts.len()).collect();
        let mut groups: Vec<_> = parts.into_iter().map(|part| Group::new(part, None)).collect();
        build_groups(&mut order, &mut groups)?;
        Ok(Self { groups: groups.into(), pose: S::Pose::default(), curved_part })
    }

    pub fn parts(&self) -> impl ExactSizeIterator<Item = &S> {
        self.groups[..self.groups.len().div_ceil(2)].iter().map(|group| &group.hull)
    }

    /// The number of the root group, which holds all the parts.
    pub fn root(&self) -> usize {
        self.groups.len() - 1
    }

    /// A copy of a part, or of a group's hull, posed where it is in the world.
    pub fn posed(&self, group: usize) -> S {
        self.groups[group].hull.with_pose(&self.pose)
    }

    /// A point inside a group's hull, in world coordinates.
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

    /// The most by which rounding can move a group's hull.
    pub fn rounding(&self) -> f64 {
        16.0 * f64::EPSILON * self.magnitude()
    }

    /// The size of the numbers involved in placing the shape.
    pub fn magnitude(&self) -> f64 {
        let Group { centre, size, .. } = self.groups[self.root()];
        size + centre.abs().element_sum() + S::apply(&self.pose, DVec3::ZERO).abs().element_sum()
    }
}

/// Builds the subtree over these parts by halving them across their longest extent, and returns the number of its root.
fn build_groups<S: Convex>(parts: &mut [usize], groups: &mut Vec<Group<S>>) -> Result<usize> {
    if let [only] = parts {
        return Ok(*only);
    }
    let centres = parts.iter().map(|&part| groups[part].centre);
    let (low, high) = centres.fold((DVec3::MAX, DVec3::MIN), |(low, high), centre| (low.min(centre), high.max(centre)));
    let axis = (high - low).max_position();
    parts.sort_by(|&a, &b| groups[a].centre[axis].total_cmp(&groups[b].centre[axis]));
    let (first, second) = parts.split_at_mut(parts.len() / 2);
    let halves = [build_groups(first, groups)?, build_groups(second, groups)?];
    let [(first, one_radius), (second, other_radius)] = halves.map(|half| groups[half].hull.enclosure());
    groups.push(Group::new(S::hull(&[first, second].concat(), one_radius.max(other_radius))?, Some(halves)));
    Ok(groups.len() - 1)
}

/// The two pairs that replace a pair of groups when its larger group is halved. `None` if both groups are single parts.
pub(super) fn halved<S: Convex>([a, b]: [&Hierarchy<S>; 2], [of_a, of_b]: [usize; 2]) -> Option<[[usize; 2]; 2]> {
    let (first, second) = (&a.groups[of_a], &b.groups[of_b]);
    match (first.halves, second.halves) {
        (Some(halves), other) if other.is_none() || first.size >= second.size => Some(halves.map(|half| [half, of_b])),
        (_, halves) => halves.map(|halves| halves.map(|half| [of_a, half])),
    }
}
