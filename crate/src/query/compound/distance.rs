//! The closest pair of parts, by branch and bound.

use super::Among;
use super::convex::Convex;
use super::hierarchy::Hierarchy;
use super::pairs::{Link, ProjectedGap, halved};
use super::solid::enclosed_parts;
use crate::error::{Result, error};
use crate::query::options::Request;
use crate::query::{Algorithm, Options, Proximity, Stop};
use glam::DVec3;

/// What the search did with one pair of groups.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Visit {
    Measured([usize; 2], Proximity<3>),
    Skipped([usize; 2], ProjectedGap),
    /// The pair and the two pairs that it became, in the order of their visits, each with the widest gap that was found.
    Halved([usize; 2], ProjectedGap, [([usize; 2], ProjectedGap); 2]),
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
    /// Whether the shapes are known to intersect, so that only parts which may meet are of interest.
    is_enclosed: bool,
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
    check_options([a.curved_part(), b.curved_part()], options)?;
    let first = start_parts.filter(|&[of_a, of_b]| of_a < a.part_count() && of_b < b.part_count());
    let (rounding, enclosed) = (a.rounding() + b.rounding(), enclosed_parts(shapes));
    let mut search = PairSearch {
        shapes,
        options,
        first,
        best: None,
        cutoff: f64::INFINITY,
        normal: None,
        is_enclosed: enclosed.is_some(),
        found_overlap: false,
        rounding,
        iterations: 0,
        stop: Stop::Converged,
        visits,
    };
    first.map(|parts| search.measure(parts)).transpose()?;
    let (whole, link) = ([a.root(), b.root()], search.best.and_then(|best| search.link_of(&best)));
    search.visit(whole, &search.widest_shadows(whole, link.unwrap_or_else(|| Link::between(shapes))))?;

    let Among { result, parts } = search.best.expect("nothing is skipped until a pair has been measured");
    // Pushing two parts out of each other may push others together, so their depth is not the shapes'.
    let overlap = Proximity { distance: result.distance.map(|_| 0.0), ..Proximity::yes_or_no(true) };
    let (result, parts) = match enclosed {
        _ if result.intersecting => (Proximity { features: result.features, ..overlap }, parts),
        Some(parts) => (overlap, parts),
        None => (result, parts),
    };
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
    fn visit(&mut self, groups: [usize; 2], &(shadows, link): &(ProjectedGap, Link)) -> Result<()> {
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
        let (mut halves, cutoff) =
            ([self.widest_shadows(pairs[0], link), self.widest_shadows(pairs[1], link)], self.cutoff);
        let rank = |(shadows, link): &(ProjectedGap, Link)| link.rank::<S>(shadows);
        let order @ [nearer, farther] = if rank(&halves[1]) < rank(&halves[0]) { [1, 0] } else { [0, 1] };
        self.record(|| Visit::Halved(groups, shadows, order.map(|half| (pairs[half], halves[half].0))));
        self.visit(pairs[nearer], &halves[nearer])?;
        let is_worth_another_look = self.cutoff < cutoff && halves[farther].0.gap <= self.cutoff && !self.found_overlap;
        if is_worth_another_look {
            halves[farther] = self.widest_shadows(pairs[farther], halves[farther].1);
        }
        self.visit(pairs[farther], &halves[farther])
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
        let distance = result.distance.filter(|_| !self.is_enclosed).unwrap_or(0.0);
        if self.best.is_none_or(|best| result.intersecting || distance < best.result.distance.unwrap_or(0.0)) {
            self.best = Some(Among { result, parts });
            (self.normal, self.found_overlap) = (result.normal.map(DVec3::from), result.intersecting);
            // A tie cannot win, but rounding must not hide a touch.
            self.cutoff = (distance - self.rounding).max(self.rounding);
        }
        Ok(())
    }

    /// Bounds the gap between two groups. What lies behind the best pair is skipped most easily along that pair's normal.
    #[inline]
    fn widest_shadows(&self, groups: [usize; 2], mut link: Link) -> (ProjectedGap, Link) {
        (link.widest_shadows(self.shapes, groups, self.normal, self.cutoff), link)
    }

    /// The link between the closest points of the cores of a pair of parts that has been measured.
    fn link_of(&self, Among { result, parts }: &Among<Proximity<3>>) -> Option<Link> {
        let inward = |side: usize| Some(self.shapes[side].radius(parts[side]) * DVec3::from(result.normal?));
        Some(Link::new([DVec3::from(result.point_a?) - inward(0)?, DVec3::from(result.point_b?) + inward(1)?]))
    }

    /// Adds a visit to the list, if the caller asked for one.
    fn record(&mut self, visit: impl FnOnce() -> Visit) {
        if let Some(visits) = &mut self.visits {
            visits.push(visit());
        }
    }
}
