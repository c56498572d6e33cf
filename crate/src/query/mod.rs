//! The algorithms, and the entry points that run them in the plane.

mod algorithm;
pub(crate) mod compound;
pub(crate) mod contact;
pub(crate) mod crowd;
mod difference;
pub(crate) mod events;
mod gjk;
pub(crate) mod impact;
mod nesterov;
mod options;
pub(crate) mod plane;
mod proximity;
mod shapes;
mod shortcuts;
pub(crate) mod space;
mod trace;

pub use algorithm::Algorithm;
pub(crate) use events::Event;
pub use events::Side;
pub use options::Options;
pub(crate) use proximity::Packed;
pub use proximity::{Proximity, Stop};
pub(crate) use shapes::Shapes;
pub(crate) use trace::{Log, MaybeLog, Trace};

use crate::error::Result;
use crate::geometry::Shape;
use crate::hint::IS_COMPACT;
use algorithm::dispatch_in_plane;
use options::Request;

/// How far apart two shapes are, or how deeply they overlap.
///
/// For polygons, whether they intersect is exact, and lengths are within 1e-12 of the largest coordinate; for curved
/// shapes, within 1e-9. Fails if a start feature does not exist, if the algorithm needs polygons and a shape is curved,
/// or if brute force is asked for more than 100 million vertex pairs.
///
/// ```
/// use convex_lab::{Options, Shape, query};
///
/// let square = Shape::polygon(&[[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]])?;
/// let inside = Shape::hull(&[[1.5, 1.0]])?;
/// let result = query(&square, &inside, Options::default())?;
/// assert!(result.intersecting);
/// assert_eq!((result.depth, result.normal), (Some(0.5), Some([1.0, 0.0])));
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[inline(always)]
pub fn query(a: &Shape, b: &Shape, options: Options) -> Result<Proximity> {
    if let Some(result) = shortcuts::confirm_in_plane(a, b, &options) {
        return Ok(result);
    }
    let mut result = Packed::default();
    search(a, b, &mut Request::new(options), &mut result)?;
    Ok(result.unpack())
}

/// [`query`] as an ordinary call, for code that would gain nothing from inlining it.
#[inline(never)]
pub(crate) fn shared_query(a: &Shape, b: &Shape, options: Options) -> Result<Proximity> {
    query(a, b, options)
}

/// The algorithm itself, with no shortcut, recording each test in `log` if there is one.
pub(crate) fn plain_query(a: &Shape, b: &Shape, options: Options, log: MaybeLog) -> Result<Proximity> {
    let (mut result, request) = (Packed::default(), Request::new(options));
    request.check_tolerance()?;
    dispatch_with_log(a, b, &request, &mut result, log)?;
    Ok(result.unpack())
}

/// The shortcut to a depth, and then the dispatch with the trace compiled out.
#[inline(never)]
fn search(a: &Shape, b: &Shape, request: &mut Request, result: &mut Packed) -> Result<()> {
    request.check_tolerance()?;
    let may_skip = request.algorithm == Algorithm::Auto && a.is_polygon() && b.is_polygon();
    if may_skip && shortcuts::polygons::depth(a, b, &mut request.start, result).is_some() {
        return Ok(());
    }
    if IS_COMPACT {
        dispatch_with_log(a, b, request, result, None)
    } else {
        dispatch_in_plane([a, b], request, result, &mut ())
    }
}

#[inline(never)]
fn dispatch_with_log(a: &Shape, b: &Shape, request: &Request, result: &mut Packed, mut log: MaybeLog) -> Result<()> {
    dispatch_in_plane([a, b], request, result, &mut log)
}
