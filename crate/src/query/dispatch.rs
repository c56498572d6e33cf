//! From a query to its algorithm. A query tries the [`shortcuts`] first, and then runs the algorithm that it names.

use super::options::Request;
use super::pair::checked_start;
use super::plane::lin_canny::COLD_START;
use super::{Algorithm, MaybeLog, Options, PackedProximity, Proximity, Trace, plane, shortcuts, space};
use crate::error::{Error, Result, error};
use crate::geometry::{Shape, space::Shape as Solid};

/// The three stages of a query on shapes of `D` dimensions.
///
/// Results are written in place, because in WebAssembly copying a returned result takes as long as a warm query.
pub(crate) trait Queryable<const D: usize> {
    /// The result, if the start features in `options` are still the closest pair. This is inlined into the caller.
    fn confirm_start(a: &Self, b: &Self, options: &Options) -> Option<Proximity<D>>;

    /// Tries the shortcuts that only `auto` takes, and then runs the algorithm with its trace compiled out.
    fn search(a: &Self, b: &Self, request: &mut Request, result: &mut PackedProximity<D>) -> Result<()>;

    /// Runs the algorithm that `request` names, and reports its work to `trace`.
    fn run_algorithm(
        a: &Self,
        b: &Self,
        request: &Request,
        result: &mut PackedProximity<D>,
        trace: &mut impl Trace,
    ) -> Result<()>;
}

/// The body of the public `query`, in the plane and in space.
#[inline(always)]
pub(super) fn inlined_query<S: Queryable<D>, const D: usize>(a: &S, b: &S, options: Options) -> Result<Proximity<D>> {
    if let Some(result) = S::confirm_start(a, b, &options) {
        return Ok(result);
    }
    let mut result = PackedProximity::default();
    S::search(a, b, &mut Request::new(options), &mut result)?;
    Ok(result.unpack())
}

/// The public `query` as an ordinary call, for code that would gain nothing from inlining it.
#[inline(never)]
pub(crate) fn shared_query<S: Queryable<D>, const D: usize>(a: &S, b: &S, options: Options) -> Result<Proximity<D>> {
    inlined_query(a, b, options)
}

/// Runs the algorithm itself, with no shortcut, and records its work in `log` if there is one.
pub(crate) fn query_without_shortcuts<S: Queryable<D>, const D: usize>(
    a: &S,
    b: &S,
    options: Options,
    mut log: MaybeLog,
) -> Result<Proximity<D>> {
    let (mut result, request) = (PackedProximity::default(), Request::new(options));
    request.check_tolerance()?;
    S::run_algorithm(a, b, &request, &mut result, &mut log)?;
    Ok(result.unpack())
}

impl Queryable<2> for Shape {
    #[inline(always)]
    fn confirm_start(a: &Self, b: &Self, options: &Options) -> Option<Proximity> {
        shortcuts::confirm_in_plane(a, b, options)
    }

    #[inline(never)]
    fn search(a: &Self, b: &Self, request: &mut Request, result: &mut PackedProximity) -> Result<()> {
        request.check_tolerance()?;
        let has_shortcut = request.algorithm == Algorithm::Auto && a.is_polygon() && b.is_polygon();
        if has_shortcut && shortcuts::polygons::try_depth(a, b, &mut request.start, result).is_some() {
            return Ok(());
        }
        Self::run_algorithm(a, b, request, result, &mut ())
    }

    #[inline(never)]
    fn run_algorithm(
        a: &Self,
        b: &Self,
        request: &Request,
        result: &mut PackedProximity,
        trace: &mut impl Trace,
    ) -> Result<()> {
        use plane::{Pair, auto, brute_force, gjk, lin_canny, mpr, sat};
        let (start, algorithm) = (checked_start(a, b, request)?, request.algorithm);
        let are_polygons = a.is_polygon() && b.is_polygon();
        if are_polygons && matches!(algorithm, Algorithm::Auto | Algorithm::LinCanny) {
            // The walks have a pair of their own. No call takes its address, so it can stay in registers.
            let pair = &Pair::new(a, b);
            if algorithm == Algorithm::Auto {
                auto::solve(pair, start, result, trace);
            } else {
                *result = pair.report(lin_canny::solve(pair, start.unwrap_or(COLD_START), trace)).into();
            }
            return Ok(());
        }
        let pair = &Pair::with_tolerance(a, b, request.tolerance);
        let found = match algorithm {
            Algorithm::BruteForce if are_polygons => brute_force::solve(a, b, &mut trace.log())?,
            Algorithm::Sat if are_polygons => sat::solve(pair, start, &mut trace.log()),
            Algorithm::LinCanny | Algorithm::BruteForce | Algorithm::Sat => {
                return Err(curved_shape_error(algorithm, "polygons", a.is_polygon()));
            }
            Algorithm::Auto | Algorithm::Gjk | Algorithm::GjkNesterov => {
                let has_momentum = algorithm == Algorithm::GjkNesterov;
                pair.report(gjk::solve(pair, start, request.checked_axis()?, has_momentum, trace))
            }
            Algorithm::GjkIntersection => gjk::intersect(pair, request.checked_axis()?, &mut trace.log()),
            Algorithm::Mpr => mpr::solve(pair, &mut trace.log()),
        };
        *result = pair.checked_result(found)?;
        Ok(())
    }
}

impl Queryable<3> for Solid {
    #[inline(always)]
    fn confirm_start(a: &Self, b: &Self, options: &Options) -> Option<Proximity<3>> {
        shortcuts::confirm_in_space(a, b, options)
    }

    #[inline(never)]
    fn search(a: &Self, b: &Self, request: &mut Request, result: &mut PackedProximity<3>) -> Result<()> {
        request.check_tolerance()?;
        let has_curve = a.curve.is_some() || b.curve.is_some();
        let done = match request.algorithm {
            Algorithm::Auto if a.is_polytope() && b.is_polytope() => {
                shortcuts::polytopes::try_depth(a, b, &mut request.start, result)
            }
            Algorithm::Auto if has_curve && request.tolerance > 0.0 && request.start.get().is_none() => {
                let pair = space::pair::Pair::with_tolerance(a, b, request.tolerance);
                shortcuts::curves::try_signed_distance(&pair, request.checked_axis()?, result)
            }
            _ => None,
        };
        if done.is_some() { Ok(()) } else { Self::run_algorithm(a, b, request, result, &mut ()) }
    }

    #[inline(never)]
    fn run_algorithm(
        a: &Self,
        b: &Self,
        request: &Request,
        result: &mut PackedProximity<3>,
        trace: &mut impl Trace,
    ) -> Result<()> {
        use space::{brute_force, gjk, mpr, pair::Pair, sat, v_clip};
        let (start, algorithm) = (checked_start(a, b, request)?, request.algorithm);
        let are_polytopes = a.is_polytope() && b.is_polytope();
        let pair = &Pair::with_tolerance(a, b, request.tolerance);
        let found = match algorithm {
            Algorithm::Auto | Algorithm::LinCanny if are_polytopes => {
                let start = match start {
                    None if algorithm == Algorithm::Auto => pair.facing_vertices(&mut trace.log()),
                    _ => start.unwrap_or(COLD_START),
                };
                pair.report(v_clip::solve(pair, start, trace))
            }
            Algorithm::BruteForce if are_polytopes => brute_force::solve(a, b, &mut trace.log())?,
            Algorithm::Sat if are_polytopes => sat::solve(pair, start, &mut trace.log())?,
            Algorithm::LinCanny | Algorithm::BruteForce | Algorithm::Sat => {
                return Err(curved_shape_error(algorithm, "polytopes", a.is_polytope()));
            }
            Algorithm::Auto | Algorithm::Gjk | Algorithm::GjkNesterov => {
                let has_momentum = algorithm == Algorithm::GjkNesterov;
                pair.report(gjk::solve(pair, start, request.checked_axis()?, has_momentum, &mut trace.log()))
            }
            Algorithm::GjkIntersection => gjk::intersect(pair, request.checked_axis()?, &mut trace.log()),
            Algorithm::Mpr => mpr::solve(pair, &mut trace.log()),
        };
        *result = pair.checked_result(found)?;
        Ok(())
    }
}

/// The error for an algorithm that needs shapes of the flat-sided `kind`, and was given a curved one.
fn curved_shape_error(algorithm: Algorithm, kind: &str, is_a_flat_sided: bool) -> Error {
    let name = if is_a_flat_sided { "B" } else { "A" };
    error!(Unsupported: "{algorithm} needs {kind}, and shape {name} is curved; gjk takes any convex shape")
}
