//! Algorithms for shapes in space. With no exact test of contact here, a gap within rounding of zero counts as touching.

pub(super) mod brute_force;
pub(super) mod closest_points;
mod epa;
pub(super) mod gjk;
pub(super) mod mpr;
pub(super) mod pair;
mod ring;
pub(super) mod sat;
mod simplex;
#[cfg(test)]
mod tests;
pub(super) mod v_clip;
pub(super) mod voronoi;
pub(super) mod witness;

use super::{Algorithm, Options, Proximity, dispatch};
use crate::error::{Result, error};
use crate::geometry::space::Shape;

/// How far apart two shapes in space are, or how deeply they overlap.
///
/// For polytopes, lengths are within 1e-10 of the largest coordinate. Fails if a start feature does not exist, if the
/// algorithm needs polytopes and a shape is curved, or if brute force or SAT is asked for too many pairs of edges.
///
/// ```
/// use convex_lab::space::{Pose, Shape, query};
/// use convex_lab::{Feature, Options};
///
/// let tetrahedron = Shape::hull(&[[0.0, 0.0, 0.0], [4.0, 0.0, 0.0], [0.0, 4.0, 0.0], [0.0, 0.0, 4.0]])?;
/// let mut point = Shape::hull(&[[0.0; 3]])?;
/// point.set_pose(Pose::new([1.0, 1.0, -2.0], [0.0, 0.0, 0.0, 1.0])?);
/// let result = query(&tetrahedron, &point, Options::default())?;
/// assert_eq!(result.distance, Some(2.0));
/// assert!(matches!(result.features, Some([Feature::Face(_), Feature::Vertex(0)])));
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[inline(always)]
pub fn query(a: &Shape, b: &Shape, options: Options) -> Result<Proximity<3>> {
    dispatch::inlined_query(a, b, options)
}

/// [`super::shared_query`] for shapes in space, which may be passed behind any pointer.
pub(crate) fn shared_query(a: &Shape, b: &Shape, options: Options) -> Result<Proximity<3>> {
    super::shared_query(a, b, options)
}

/// Fails if `algorithm`, which pairs every edge with every edge, would have more than `most` million pairs to test.
fn check_edge_pairs(a: &Shape, b: &Shape, algorithm: Algorithm, most: u64) -> Result<()> {
    let pairs = a.polytope.edges.len() as u64 * b.polytope.edges.len() as u64;
    if pairs > most * 1_000_000 {
        return Err(
            error!(Limit: "{algorithm} takes at most {most} million pairs of edges, and these shapes have {pairs}"),
        );
    }
    Ok(())
}
