//! The closest pair of parts, by branch and bound.

use super::Among;
use super::convex::Convex;
use super::hierarchy::{Hierarchy, halved};
use crate::error::{Result, error};
use crate::geometry::space::vector::split;
use crate::query::{Algorithm, Options, Proximity, Stop};
use glam::DVec3;

/// The directions to try, besides the best pair's normal, in search of a gap between two groups.
const TRIES: usize = 3;

/// What the search did with one pair of groups.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Visit {
    Measured([usize; 2], Proximity<3>),
    Skipped([usize; 2], Shadows),
    /// The two pairs that it became, in the order of their visits, each with the widest gap that was found.
    Halved([usize; 2], [([usize; 2], Shadows); 2]),
}

/// Seen along the unit vector `direction`, two groups are `gap` apart, so no two of their points are any nearer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shadows {
    pub direction: DVec3,
    /// Where A's shadow ends, and where B's begins.
    pub points: [DVec3; 2],
    pub gap: f64,
}

struct Search<'a, S: Convex> {
    shapes: [&'a Hierarchy<S>; 2],
    options: Options,
    /// The pair that the warm start has already measured.
    first: Option<[usize; 2]>,
    best: Option<Among<Proximity<3>>>,
    /// Groups with a wider gap than this cannot win.
    bar: f64,
    /// The best pair's.
    normal: Option<DVec3>,
    have_met: bool,
    rounding: f64,
    iterations: u32,
    stop: Stop,
    visits: Option<&'a mut Vec<Visit>>,
}

/// `winner` is the last query's pair of parts, and `options.start` its features. Either is ignored if it does not exist.
pub(crate) fn closest<'a, S: Convex>(
    shapes @ [a, b]: [&'a Hierarchy<S>; 2],
    options: Options,
    winner: Option<[usize; 2]>,
    visits: Option<&'a mut Vec<Visit>>,
) -> Result<Among<Proximity<3>>> {
    if let algorithm @ (Algorithm::Sat | Algorithm::Mpr) = options.algorithm {
        return Err(error!("{algorithm} finds a depth, and a shape with parts has none; use auto, lin-canny or gjk"));
    }
    let first = winner.filter(|&[of_a, of_b]| of_a < a.parts().len() && of_b < b.parts().len());
    let rounding = a.rounding() + b.rounding();
    let mut search = Search {
        shapes,
        options,
        first,
        best: None,
        bar: f64::INFINITY,
        normal: None,
        have_met: false,
        rounding,
        iterations: 0,
        stop: Stop::Converged,
        visits,
    };
    first.map(|parts| search.measure(parts)).transpose()?;
    let whole = [a.whole(), b.whole()];
    search.visit(whole, search.widest_shadows(whole))?;

    let Among { result, parts } = search.best.expect("nothing is skipped until a pair has been measured");
    // Pushing two parts out of each other may push others together, so their depth is not the shapes'.
    let overlap = Proximity { distance: result.distance, features: result.features, ..Proximity::verdict(true) };
    let result = if result.intersecting { overlap } else { result };
    Ok(Among { result: Proximity { iterations: search.iterations, stop: search.stop, ..result }, parts })
}

impl<S: Convex> Search<'_, S> {
    /// The numbered comments are the lines of the page's pseudocode.
    fn visit(&mut self, groups: [usize; 2], shadows: Shadows) -> Result<()> {
        if self.have_met || self.first == Some(groups) {
            return Ok(());
        }
        // 2. Are their shadows farther apart than the best pair? Skip them all.
        if shadows.gap > self.bar {
            self.record(|| Visit::Skipped(groups, shadows));
            return Ok(());
        }
        // 3. Two single parts? Measure them.
        let Some(pairs) = halved(self.shapes, groups) else { return self.measure(groups) };
        // 4. Otherwise halve the larger group. The nearer half goes first, as it may lower the bar for the other.
        let (shadows, bar) = (pairs.map(|pair| self.widest_shadows(pair)), self.bar);
        let nearer = usize::from(shadows[1].gap < shadows[0].gap);
        self.record(|| Visit::Halved(groups, [nearer, 1 - nearer].map(|half| (pairs[half], shadows[half]))));
        self.visit(pairs[nearer], shadows[nearer])?;
        let (pair, shadows) = (pairs[1 - nearer], shadows[1 - nearer]);
        let is_worth_another_look = self.bar < bar && shadows.gap <= self.bar && !self.have_met;
        self.visit(pair, if is_worth_another_look { self.widest_shadows(pair) } else { shadows })
    }

    fn measure(&mut self, parts: [usize; 2]) -> Result<()> {
        let [a, b] = [0, 1].map(|side| self.shapes[side].placed(parts[side]));
        let pair = S::pair([&a, &b]);
        let start = self.options.start.filter(|&start| self.first == Some(parts) && pair.have(start));
        let result = pair.ask(self.options.start(start))?;
        self.record(|| Visit::Measured(parts, result));
        self.iterations = self.iterations.saturating_add(result.iterations);
        if result.stop != Stop::Converged {
            self.stop = result.stop;
        }
        // An algorithm that gives only a verdict needs only the groups that may touch.
        let distance = result.distance.unwrap_or(0.0);
        if self.best.is_none_or(|best| result.intersecting || distance < best.result.distance.unwrap_or(0.0)) {
            self.best = Some(Among { result, parts });
            (self.normal, self.have_met) = (result.normal.map(DVec3::from), result.intersecting);
            // A tie cannot win, but rounding must not hide a touch.
            self.bar = (distance - self.rounding).max(self.rounding);
        }
        Ok(())
    }

    /// The widest gap in a few directions. Any direction gives a true bound, so missing the best costs only time.
    fn widest_shadows(&self, [of_a, of_b]: [usize; 2]) -> Shadows {
        let [a, b] = self.shapes;
        let along = |direction: DVec3| {
            let points = [a.support(of_a, direction), b.support(of_b, -direction)];
            Shadows { direction, points, gap: (points[1] - points[0]).dot(direction) }
        };
        // What lies behind the best pair is skipped most easily along that pair's normal.
        let mut widest =
            self.normal.map_or(Shadows { direction: DVec3::X, points: [DVec3::ZERO; 2], gap: f64::MIN }, along);
        // Gilbert's iteration: `link` joins a point of each hull, and shortens towards the closest two.
        let mut link = b.centre(of_b) - a.centre(of_a);
        for tries in 0..TRIES {
            if widest.gap > self.bar {
                break;
            }
            let (direction, length) = split(link);
            // No gap is wider than a link. The first try is made anyway, to tell which half is nearer.
            if length <= if tries == 0 { 0.0 } else { self.bar } {
                break;
            }
            let tried = along(direction);
            widest = if tried.gap > widest.gap { tried } else { widest };
            let toward = tried.points[1] - tried.points[0] - link;
            link += toward * (-link.dot(toward) / toward.length_squared()).max(0.0).min(1.0);
        }
        widest
    }

    fn record(&mut self, visit: impl FnOnce() -> Visit) {
        if let Some(visits) = &mut self.visits {
            visits.push(visit());
        }
    }
}
