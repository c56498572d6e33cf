//! The inside of a closed mesh.
//!
//! A point is inside a closed surface if a ray from it crosses that surface an odd number of times. Where a mesh has
//! several closed surfaces, those that cross each other are united, and one that is wholly inside another is a cavity.

use super::bound::Bound;
use super::convex::Convex;
use super::hierarchy::{Group, Hierarchy, Triangles};
use super::pairs::Link;
use super::ray::LocalRay;
use crate::query::ray::Ray;
use glam::DVec3;
use std::collections::BTreeSet;
use std::sync::OnceLock;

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

    /// The closed surfaces that have all their vertices inside an odd number of others.
    #[cold]
    fn find_cavities(&self, solid @ Triangles { mesh, .. }: &Triangles<S>) -> BTreeSet<u32> {
        // For each surface, the others that hold all of its vertices so far.
        let mut holders: Vec<Option<BTreeSet<u32>>> = vec![None; mesh.triangles.len()];
        let mut last_tested_for = vec![None; mesh.vertices.len()];
        for (corners, shell) in mesh.triangles.iter().zip(&mesh.shells) {
            let Some(shell) = *shell else { continue };
            for &vertex in corners {
                let held_by = &mut holders[shell as usize];
                let is_new = last_tested_for[vertex as usize].replace(shell) != Some(shell);
                if is_new && held_by.as_ref().is_none_or(|others| !others.is_empty()) {
                    let mut others = self.shells_round(solid, mesh.vertices[vertex as usize]);
                    others.retain(|other| *other != shell && held_by.as_ref().is_none_or(|set| set.contains(other)));
                    *held_by = Some(others);
                }
            }
        }
        let mut cavities = BTreeSet::new();
        for (shell, held_by) in (0..).zip(holders) {
            cavities.extend(held_by.filter(|others| others.len() % 2 == 1).map(|_| shell));
        }
        cavities
    }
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
