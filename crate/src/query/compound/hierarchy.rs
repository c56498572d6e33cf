//! A bounding volume hierarchy: a binary tree of groups of convex parts, or of a mesh's triangles.
//!
//! Groups are known by number. The parts come first, each a group of its own, and the whole comes last.

use super::bound::{Bound, Hull, PartCentre, SlabBox};
use super::convex::Convex;
use super::solid::Cavities;
use crate::error::{Result, error};
use crate::geometry::limits::check_radius;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::space::{self, Mesh};
use crate::query::impact::space::Velocity;
use glam::DVec3;
use std::sync::{Arc, OnceLock};

/// The parts of a compound, their tree and their pose. Copies share the tree.
#[derive(Clone, Debug)]
pub(crate) struct Hierarchy<S: Convex> {
    tree: Arc<Tree<S>>,
    pub pose: S::Pose,
}

#[derive(Debug)]
struct Tree<S: Convex> {
    parts: Parts<S>,
    part_count: usize,
    /// The groups of more than one part.
    branches: Vec<Branch<S::Bound>>,
    /// The first part that is curved or rounded, which the algorithms that need flat faces cannot measure.
    curved_part: Option<usize>,
}

#[derive(Debug)]
enum Parts<S> {
    Shapes(Vec<Hull<S>>),
    Triangles(Box<Triangles<S>>),
}

/// A mesh's triangles as parts. A shape takes twenty times the memory of a triangle, so one is made only to be measured.
#[derive(Debug)]
pub(super) struct Triangles<S> {
    pub mesh: Mesh,
    /// The radius by which every triangle is grown.
    pub radius: f64,
    pub cavities: Cavities,
    /// All the triangles as shapes, once a caller has asked for the list of parts.
    shapes: OnceLock<Vec<S>>,
}

#[derive(Debug)]
pub(super) struct Branch<B> {
    pub bound: B,
    pub halves: [u32; 2],
}

/// What a group's number stands for.
pub(super) enum Group<'a, S: Convex> {
    Branch(&'a Branch<S::Bound>),
    Shape(&'a Hull<S>),
    Triangle(&'a Triangles<S>),
}

impl Hierarchy<space::Shape> {
    /// The hierarchy of a mesh's triangles, each grown by `radius`.
    pub fn of_mesh(mesh: Mesh, radius: f64) -> Result<Self> {
        check_radius(radius)?;
        let centres = (0..mesh.triangles.len()).map(|triangle| {
            let [a, b, c] = mesh.corners(triangle);
            0.5 * (a.min(b).min(c) + a.max(b).max(c))
        });
        let bound = |triangle| SlabBox::around_triangle(mesh.corners(triangle), mesh.normal(triangle), radius);
        let (branches, part_count) = (build_branches(centres, &bound)?, mesh.triangles.len());
        let triangles = Triangles { mesh, radius, cavities: Cavities::default(), shapes: OnceLock::new() };
        let curved_part = (radius > 0.0).then_some(0);
        let tree = Tree { parts: Parts::Triangles(triangles.into()), part_count, branches, curved_part };
        Ok(Self { tree: tree.into(), pose: space::Pose::IDENTITY })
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
        let hulls: Vec<_> = parts.into_iter().map(Hull::new).collect();
        let branches = build_branches(hulls.iter().map(|hull| hull.centre), &|part| S::Bound::around(&hulls[part]))?;
        let tree = Tree { part_count: hulls.len(), parts: Parts::Shapes(hulls), branches, curved_part };
        Ok(Self { tree: tree.into(), pose: S::Pose::default() })
    }

    #[inline]
    pub fn part_count(&self) -> usize {
        self.tree.part_count
    }

    pub fn curved_part(&self) -> Option<usize> {
        self.tree.curved_part
    }

    /// The triangles, if this is a mesh.
    #[inline]
    pub(super) fn triangles(&self) -> Option<&Triangles<S>> {
        if let Parts::Triangles(triangles) = &self.tree.parts { Some(triangles) } else { None }
    }

    pub fn parts(&self) -> impl ExactSizeIterator<Item = &S> {
        (0..self.part_count()).map(|part| match &self.tree.parts {
            Parts::Shapes(hulls) => &hulls[part].shape,
            Parts::Triangles(triangles) => {
                &triangles.shapes.get_or_init(|| (0..self.part_count()).map(|each| self.part(each)).collect())[part]
            }
        })
    }

    /// A copy of one part, before the pose is applied.
    pub fn part(&self, part: usize) -> S {
        match &self.tree.parts {
            Parts::Shapes(hulls) => hulls[part].shape.clone(),
            Parts::Triangles(triangles) => {
                S::hull(&triangles.mesh.corners(part), triangles.radius).expect("the mesh has been checked")
            }
        }
    }

    /// A copy of one part, posed where it is in the world.
    pub fn posed(&self, part: usize) -> S {
        self.part(part).with_pose(&self.pose)
    }

    /// A convex shape that holds a group, posed where it is in the world.
    pub fn posed_hull(&self, group: usize) -> S {
        match self.group(group) {
            Group::Branch(branch) => branch.bound.to_shape().with_pose(&self.pose),
            _ => self.posed(group),
        }
    }

    /// This shape, posed where `velocity` has taken it at `time`.
    pub fn moved(&self, velocity: Velocity, time: f64) -> Self {
        Self { tree: self.tree.clone(), pose: S::pose_after(&self.pose, velocity, time) }
    }

    /// The number of the root group, which holds all the parts.
    pub fn root(&self) -> usize {
        2 * (self.part_count() - 1)
    }

    #[inline]
    pub(super) fn group(&self, group: usize) -> Group<'_, S> {
        match (group.checked_sub(self.part_count()), &self.tree.parts) {
            (Some(branch), _) => Group::Branch(&self.tree.branches[branch]),
            (None, Parts::Shapes(hulls)) => Group::Shape(&hulls[group]),
            (None, Parts::Triangles(triangles)) => Group::Triangle(triangles),
        }
    }

    /// The two smaller groups that a group is made of, unless it is one part.
    #[inline]
    pub fn halves(&self, group: usize) -> Option<[usize; 2]> {
        let [first, second] = self.tree.branches[group.checked_sub(self.part_count())?].halves;
        Some([first as usize, second as usize])
    }

    /// A point in the middle of a group, before the pose is applied.
    #[inline]
    fn own_centre(&self, group: usize) -> DVec3 {
        match self.group(group) {
            Group::Branch(branch) => branch.bound.centre(),
            Group::Shape(hull) => hull.centre,
            Group::Triangle(triangles) => triangles.mesh.corners(group).into_iter().sum::<DVec3>() / 3.0,
        }
    }

    /// A point in the middle of a group, in world coordinates.
    #[inline]
    pub fn centre(&self, group: usize) -> DVec3 {
        S::apply(&self.pose, self.own_centre(group))
    }

    /// How far a group reaches from its centre.
    #[inline]
    pub fn size(&self, group: usize) -> f64 {
        match self.group(group) {
            Group::Branch(branch) => branch.bound.size(),
            Group::Shape(hull) => hull.size,
            Group::Triangle(triangles) => {
                let centre = self.own_centre(group);
                let reaches = triangles.mesh.corners(group).map(|corner| direction_and_length(corner - centre).1);
                triangles.radius + DVec3::from(reaches).max_element()
            }
        }
    }

    /// The farthest point along a unit vector of a part, or of a group's bound, both in world coordinates.
    pub fn support(&self, group: usize, direction: DVec3) -> DVec3 {
        self.support_from(group, direction, &mut 0)
    }

    /// [`Self::support`], which on a shape that is one polytope climbs from `vertex`, and leaves its top vertex there.
    #[inline]
    pub fn support_from(&self, group: usize, direction: DVec3, vertex: &mut u32) -> DVec3 {
        let direction = S::unrotate(&self.pose, direction);
        let farthest = match self.group(group) {
            Group::Branch(branch) => branch.bound.support(direction),
            Group::Shape(hull) => {
                *vertex = if self.part_count() == 1 { *vertex } else { 0 };
                hull.shape.support_from(direction, vertex)
            }
            Group::Triangle(triangles) => {
                let [a, b, c] = triangles.mesh.corners(group);
                let farther = |p: DVec3, q: DVec3| if q.dot(direction) > p.dot(direction) { q } else { p };
                farther(farther(a, b), c) + triangles.radius * direction
            }
        };
        S::apply(&self.pose, farthest)
    }

    /// A point of a group that is near to `target`, both in world coordinates. It is `None` for a shape of one part.
    #[inline]
    pub fn point_near(&self, group: usize, target: DVec3) -> Option<DVec3> {
        match self.group(group) {
            Group::Branch(branch) => Some(S::apply(&self.pose, branch.bound.point_near(self.to_local(target)))),
            _ => (self.part_count() > 1).then(|| self.centre(group)),
        }
    }

    /// The radius by which a part is rounded. It is 0 for a larger group.
    #[inline]
    pub fn radius(&self, group: usize) -> f64 {
        match self.group(group) {
            Group::Branch(_) => 0.0,
            Group::Shape(hull) => hull.shape.radius(),
            Group::Triangle(triangles) => triangles.radius,
        }
    }

    /// A unit vector in the world along which a group is probably thin, if one is known.
    pub fn thin_direction(&self, group: usize) -> Option<DVec3> {
        let direction = match self.group(group) {
            Group::Branch(branch) => branch.bound.thin_direction(),
            Group::Shape(_) => None,
            Group::Triangle(triangles) => Some(triangles.mesh.normal(group)).filter(|&way| way != DVec3::ZERO),
        };
        direction.map(|direction| S::rotate(&self.pose, direction))
    }

    /// Calls `enters` on the root, and then on the halves of each group for which it returns true.
    pub fn walk(&self, enters: &mut dyn FnMut(usize) -> bool) {
        self.walk_from(self.root(), enters);
    }

    fn walk_from(&self, group: usize, enters: &mut dyn FnMut(usize) -> bool) {
        if enters(group)
            && let Some([first, second]) = self.halves(group)
        {
            self.walk_from(first, enters);
            self.walk_from(second, enters);
        }
    }

    /// The parts in a group.
    pub fn members(&self, group: usize) -> Vec<usize> {
        self.halves(group).map_or_else(|| vec![group], |halves| halves.map(|half| self.members(half)).concat())
    }

    /// The greatest height of any part along a unit vector in the world. It is NaN if a support function fails.
    pub fn greatest_height(&self, direction: DVec3) -> f64 {
        let height = |group| self.support(group, direction).dot(direction);
        let (mut greatest, mut waiting) = (f64::MIN, vec![self.root()]);
        while let Some(group) = waiting.pop() {
            match self.halves(group) {
                _ if height(group) <= greatest || greatest.is_nan() => {}
                Some([first, second]) if height(first) > height(second) => waiting.extend([second, first]),
                Some(halves) => waiting.extend(halves),
                None => greatest = height(group),
            }
        }
        greatest
    }

    /// A point of the world in the shape's own coordinates.
    #[inline]
    pub fn to_local(&self, point: DVec3) -> DVec3 {
        S::unrotate(&self.pose, point - S::position(&self.pose))
    }

    /// The most by which rounding can move a group's bound.
    pub fn rounding(&self) -> f64 {
        16.0 * f64::EPSILON * self.magnitude()
    }

    /// The size of the numbers involved in placing the shape.
    pub fn magnitude(&self) -> f64 {
        let root = self.root();
        self.size(root) + self.own_centre(root).abs().element_sum() + S::position(&self.pose).abs().element_sum()
    }
}

/// Groups the parts that have these centres. `bound_of` gives the bound of one part.
fn build_branches<S, B: Bound<S>>(
    centres: impl Iterator<Item = DVec3>,
    bound_of: &impl Fn(usize) -> B,
) -> Result<Vec<Branch<B>>> {
    let mut parts: Vec<_> =
        (0..).zip(centres).map(|(part, centre)| PartCentre { centre: centre.into(), part }).collect();
    let (part_count, mut branches) = (parts.len() as u32, Vec::with_capacity(parts.len() - 1));
    if part_count > 1 {
        build_group(&mut parts, part_count, bound_of, &mut branches)?;
    }
    Ok(branches)
}

/// Builds the subtree over `parts` by halving them across their longest extent. Returns its root's number and bound.
fn build_group<S, B: Bound<S>>(
    parts: &mut [PartCentre],
    part_count: u32,
    bound_of: &impl Fn(usize) -> B,
    branches: &mut Vec<Branch<B>>,
) -> Result<(u32, B)> {
    if let [PartCentre { part, .. }] = *parts {
        return Ok((part, bound_of(part as usize)));
    }
    let (mut low, mut high) = (DVec3::MAX, DVec3::MIN);
    for part in &*parts {
        (low, high) = (low.min(part.centre.into()), high.max(part.centre.into()));
    }
    let axis = (high - low).max_position();
    let lower_count = B::halve(parts, axis, 0.5 * (low[axis] + high[axis]));
    let (first, first_bound) = build_group(&mut parts[..lower_count], part_count, bound_of, branches)?;
    let (second, second_bound) = build_group(&mut parts[lower_count..], part_count, bound_of, branches)?;
    let bound = first_bound.union(&second_bound)?;
    branches.push(Branch { bound: bound.clone(), halves: [first, second] });
    Ok((part_count + branches.len() as u32 - 1, bound))
}
