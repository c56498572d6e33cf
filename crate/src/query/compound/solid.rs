//! The inside of a closed mesh.
//!
//! A point is inside a closed surface if a ray from it crosses that surface an odd number of times. Where a mesh has
//! several closed surfaces, those that cross each other are united, and one that is wholly inside another is a cavity.

use super::bound::Bound;
use super::convex::Convex;
use super::hierarchy::{Group, Hierarchy, Triangles};
use super::pairs::Link;
use super::ray::LocalRay;
use crate::geometry::space::Mesh;
use crate::geometry::space::vector::direction_and_length;
use crate::query::ray::Ray;
use glam::DVec3;
use std::collections::BTreeSet;
use std::sync::OnceLock;

/// A sample for a corner is this fraction of the way to the triangle's middle.
const CORNER_INSET: f64 = 1e-3;
/// A sample is this fraction of the triangle's size from its plane.
const SAMPLE_LIFT: f64 = 1e-6;

/// The closed surfaces that are cavities. They are found when a point first turns out to be inside two surfaces.
pub(super) type Cavities = OnceLock<BTreeSet<u32>>;

impl<S: Convex> Hierarchy<S> {
    /// The triangles, if this is a mesh with a closed surface.
    #[inline]
    fn solid(&self) -> Option<&Triangles<S>> {
        self.triangles().filter(|triangles| !triangles.mesh.shells.is_empty())
    }

    /// If `point`, in the shape's own coordinates, is inside a closed mesh, a triangle of the surface round it.
    pub(super) fn triangle_enclosing(&self, point: DVec3) -> Option<usize> {
        let solid = self.solid()?;
        let shells = self.shells_round(solid, point);
        let is_solid = shells.len() < 2 || {
            let cavities = solid.cavities.get_or_init(|| self.find_cavities(solid));
            2 * shells.intersection(cavities).count() < shells.len()
        };
        // A surface is numbered after one of its triangles.
        shells.first().filter(|_| is_solid).map(|&shell| shell as usize)
    }

    /// The closed surfaces that `point` is inside.
    fn shells_round(&self, Triangles { mesh, .. }: &Triangles<S>, point: DVec3) -> BTreeSet<u32> {
        let ray = LocalRay::new(Ray { origin: point, direction: DVec3::X, max_distance: f64::MAX }, self.magnitude());
        let (mut shells, root) = (BTreeSet::new(), self.root());
        self.walk(&mut |group| {
            if let Group::Branch(branch) = self.group(group) {
                // A ray that has yet to enter the whole mesh starts outside it.
                return branch.bound.entry(&ray).is_some_and(|entry| group != root || entry <= 0.0);
            }
            if mesh.is_ahead_along_x(group, point)
                && let Some(shell) = mesh.shells[group]
                && !shells.remove(&shell)
            {
                shells.insert(shell);
            }
            false
        });
        shells
    }

    /// The closed surfaces that are wholly inside an odd number of others.
    #[cold]
    fn find_cavities(&self, solid @ Triangles { mesh, .. }: &Triangles<S>) -> BTreeSet<u32> {
        // For each surface, the others that hold all of its samples so far.
        let mut holders: Vec<Option<BTreeSet<u32>>> = vec![None; mesh.triangles.len()];
        let mut last_tested_for = vec![None; mesh.vertices.len()];
        for (triangle, shell) in mesh.shells.iter().enumerate() {
            let Some(shell) = *shell else { continue };
            if holders[shell as usize].as_ref().is_some_and(BTreeSet::is_empty) || mesh.normal(triangle) == DVec3::ZERO
            {
                continue;
            }
            let is_new =
                mesh.triangles[triangle].map(|vertex| last_tested_for[vertex as usize].replace(shell) != Some(shell));
            for sample in samples_beside(mesh, triangle, is_new) {
                let held_by = &mut holders[shell as usize];
                let mut others = self.shells_round(solid, sample);
                others.retain(|other| *other != shell && held_by.as_ref().is_none_or(|set| set.contains(other)));
                *held_by = Some(others);
            }
        }
        let mut cavities = BTreeSet::new();
        for (shell, held_by) in (0..).zip(holders) {
            cavities.extend(held_by.filter(|others| others.len() % 2 == 1).map(|_| shell));
        }
        cavities
    }
}

/// Points just above and below a triangle: near each corner that is `wanted`, or at its middle if none is.
///
/// They keep off its edges, because a cavity may touch the surface round it there. Of a face that lies in another surface,
/// one side is outside that surface, so a solid that is flush with another is never taken for a cavity.
fn samples_beside(mesh: &Mesh, triangle: usize, wanted: [bool; 3]) -> Vec<DVec3> {
    let corners @ [a, b, c] = mesh.corners(triangle);
    let middle = (a + b + c) / 3.0;
    let inset = |corner: usize| corners[corner].lerp(middle, CORNER_INSET);
    let mut places: Vec<DVec3> = (0..3).filter(|&corner| wanted[corner]).map(inset).collect();
    if places.is_empty() {
        places.push(middle);
    }
    let lift = SAMPLE_LIFT * direction_and_length(a - middle).1 * mesh.normal(triangle);
    places.into_iter().flat_map(|place| [place + lift, place - lift]).collect()
}

/// A triangle of a closed mesh, and a part of the other shape that has a point inside that mesh, in the order A, B.
///
/// One point is tried on each connected piece. If no surfaces meet, that tells whether either shape is inside the other.
pub(super) fn enclosed_parts<S: Convex>(shapes @ [a, b]: [&Hierarchy<S>; 2]) -> Option<[usize; 2]> {
    let are_clearly_apart = || Link::between(shapes).widest_shadows(shapes, [a.root(), b.root()], None, 0.0).gap > 0.0;
    let enclosed = |outer: &Hierarchy<S>, inner: &Hierarchy<S>| {
        outer.solid()?;
        let test = |part: usize| Some([outer.triangle_enclosing(outer.to_local(inner.support(part, DVec3::X)))?, part]);
        match inner.triangles() {
            _ if inner.part_count() > 1 && are_clearly_apart() => None,
            Some(triangles) => triangles.mesh.pieces.iter().find_map(|&triangle| test(triangle as usize)),
            None => (0..inner.part_count()).find_map(test),
        }
    };
    enclosed(a, b).or_else(|| enclosed(b, a).map(|[of_b, of_a]| [of_a, of_b]))
}
