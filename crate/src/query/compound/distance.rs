//! The closest pair of parts, by branch and bound.

use super::Among;
use super::convex::Convex;
use super::hierarchy::{Hierarchy, halved};
use crate::error::{Result, error};
use crate::geometry::space::vector::direction_and_length;
use crate::query::options::Request;
use crate::query::{Algorithm, Options, Proximity, Stop};
use glam::DVec3;

/// The most directions to try, besides the best pair's normal, in search of a gap between two groups.
const MAX_DIRECTIONS: usize = 3;

/// What the search did with one pair of groups.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Visit {
    Measured([usize; 2], Proximity<3>),
    Skipped([usize; 2], ProjectedGap),
    /// The pair and the two pairs that it became, in the order of their visits, each with the widest gap that was found.
    Halved([usize; 2], ProjectedGap, [([usize; 2], ProjectedGap); 2]),
}

/// Seen along the unit vector `direction`, two groups are `gap` apart, so no two of their points are any nearer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProjectedGap {
    pub direction: DVec3,
    /// Where A's shadow ends, and where B's begins.
    pub points: [DVec3; 2],
    pub gap: f64,
}

/// The state of one search for the closest pair of parts.
struct PairSearch<'a, S: Convex> {
    shapes: [&'a Hierarchy<S>; 2],
    options: Options,
    /// The pair that the warm start has already measured.
    first: Option<[usize; 2]>,
    best: Option<Among<Proximity<3>>>,
    /// Groups with a wider gap than this cannot win.
    cutoff: f64,
    /// The normal of the best pair so far.
    normal: Option<DVec3>,
    found_overlap: bool,
    rounding: f64,
    iterations: u32,
    stop: Stop,
    visits: Option<&'a mut Vec<Visit>>,
}

/// Finds the closest pair of parts, or a pair that overlaps, and lists what it did in `visits`.
///
/// `start_parts` is the last query's pair of parts, and `options.start` its features. Either is ignored if it does not exist.
pub(crate) fn closest_parts<'a, S: Convex>(
    shapes @ [a, b]: [&'a Hierarchy<S>; 2],
    options: Options,
    start_parts: Option<[usize; 2]>,
    visits: Option<&'a mut Vec<Visit>>,
) -> Result<Among<Proximity<3>>> {
    check_options([a.curved_part, b.curved_part], options)?;
    let first = start_parts.filter(|&[of_a, of_b]| of_a < a.parts().len() && of_b < b.parts().len());
    let rounding = a.rounding() + b.rounding();
    let mut search = PairSearch {
        shapes,
        options,
        first,
        best: None,
        cutoff: f64::INFINITY,
        normal: None,
        found_overlap: false,
        rounding,
        iterations: 0,
        stop: Stop::Converged,
        visits,
    };
    first.map(|parts| search.measure(parts)).transpose()?;
    let whole = [a.root(), b.root()];
    search.visit(whole, search.widest_shadows(whole))?;

    let Among { result, parts } = search.best.expect("nothing is skipped until a pair has been measured");
    // Pushing two parts out of each other may push others together, so their depth is not the shapes'.
    let overlap = Proximity { distance: result.distance, features: result.features, ..Proximity::yes_or_no(true) };
    let result = if result.intersecting { overlap } else { result };
    Ok(Among { result: Proximity { iterations: search.iterations, stop: search.stop, ..result }, parts })
}

/// Refuses options that some pair of parts would refuse, so that an error never depends on which parts are nearest.
fn check_options(curved_parts: [Option<usize>; 2], options: Options) -> Result<()> {
    let curved = ["A", "B"].into_iter().zip(curved_parts).find_map(|(name, part)| Some((name, part?)));
    match (options.algorithm, curved) {
        (algorithm @ (Algorithm::Sat | Algorithm::Mpr), _) => Err(error!(
            Unsupported: "{algorithm} finds a depth, and a shape with parts has none; use auto, lin-canny or gjk"
        )),
        (algorithm @ (Algorithm::LinCanny | Algorithm::BruteForce), Some((name, part))) => Err(error!(
            Unsupported: "{algorithm} needs polygons or polytopes, and part {part} of shape {name} is curved; \
             gjk takes any convex parts"
        )),
        (_, Some(_)) => Request::new(options).checked_axis().map(drop),
        _ => Ok(()),
    }
}

impl<S: Convex> PairSearch<'_, S> {
    /// Searches all the pairs of parts in a pair of groups. The numbered comments are the lines of the page's pseudocode.
    fn visit(&mut self, groups: [usize; 2], shadows: ProjectedGap) -> Result<()> {
        if self.found_overlap || self.first == Some(groups) {
            return Ok(());
        }
        // 2. Are their shadows farther apart than the best pair? Skip them all.
        if shadows.gap > self.cutoff {
            self.record(|| Visit::Skipped(groups, shadows));
            return Ok(());
        }
        // 3. Two single parts? Measure them.
        let Some(pairs) = halved(self.shapes, groups) else { return self.measure(groups) };
        // 4. Otherwise halve the larger group. The nearer half goes first, as it may lower the cutoff for the other.
        let (whole, shadows, cutoff) = (shadows, pairs.map(|pair| self.widest_shadows(pair)), self.cutoff);
        let nearer = usize::from(shadows[1].gap < shadows[0].gap);
        self.record(|| Visit::Halved(groups, whole, [nearer, 1 - nearer].map(|half| (pairs[half], shadows[half]))));
        self.visit(pairs[nearer], shadows[nearer])?;
        let (pair, shadows) = (pairs[1 - nearer], shadows[1 - nearer]);
        let is_worth_another_look = self.cutoff < cutoff && shadows.gap <= self.cutoff && !self.found_overlap;
        self.visit(pair, if is_worth_another_look { self.widest_shadows(pair) } else { shadows })
    }

    /// Runs the query on one pair of parts, and keeps its result if that is the best so far.
    fn measure(&mut self, parts: [usize; 2]) -> Result<()> {
        let [a, b] = [0, 1].map(|side| self.shapes[side].posed(parts[side]));
        let pair = S::pair([&a, &b]);
        let start = self.options.start.filter(|&start| self.first == Some(parts) && pair.have_features(start));
        let result = pair.query(self.options.start(start))?;
        self.record(|| Visit::Measured(parts, result));
        self.iterations = self.iterations.saturating_add(result.iterations);
        if result.stop != Stop::Converged {
            self.stop = result.stop;
        }
        // An algorithm that gives only a verdict needs only the groups that may touch.
        let distance = result.distance.unwrap_or(0.0);
        if self.best.is_none_or(|best| result.intersecting || distance < best.result.distance.unwrap_or(0.0)) {
            self.best = Some(Among { result, parts });
            (self.normal, self.found_overlap) = (result.normal.map(DVec3::from), result.intersecting);
            // A tie cannot win, but rounding must not hide a touch.
            self.cutoff = (distance - self.rounding).max(self.rounding);
        }
        Ok(())
    }

    /// The widest gap between two groups' projections in a few directions. Any direction gives a true bound, so missing the best costs only time.
    fn widest_shadows(&self, [of_a, of_b]: [usize; 2]) -> ProjectedGap {
        let [a, b] = self.shapes;
        let along = |direction: DVec3| {
            let points = [a.support(of_a, direction), b.support(of_b, -direction)];
            ProjectedGap { direction, points, gap: (points[1] - points[0]).dot(direction) }
        };
        // What lies behind the best pair is skipped most easily along that pair's normal.
        let mut widest =
            self.normal.map_or(ProjectedGap { direction: DVec3::X, points: [DVec3::ZERO; 2], gap: f64::MIN }, along);
        // Gilbert's iteration: `link` joins a point of each hull, and shortens towards the closest two.
        let mut link = b.centre(of_b) - a.centre(of_a);
        for tries in 0..MAX_DIRECTIONS {
            if widest.gap > self.cutoff {
                break;
            }
            let (direction, length) = direction_and_length(link);
            // No gap is wider than a link. The first try is made anyway, to tell which half is nearer.
            if length <= if tries == 0 { 0.0 } else { self.cutoff } {
                break;
            }
            let tried = along(direction);
            widest = if tried.gap > widest.gap { tried } else { widest };
            let toward = tried.points[1] - tried.points[0] - link;
            link += toward * (-link.dot(toward) / toward.length_squared()).max(0.0).min(1.0);
        }
        widest
    }

    /// Adds a visit to the list, if the caller asked for one.
    fn record(&mut self, visit: impl FnOnce() -> Visit) {
        if let Some(visits) = &mut self.visits {
            visits.push(visit());
        }
    }
}
