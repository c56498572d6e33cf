//! What every search over two hierarchies does with a pair of groups: bound the gap between them, and halve them.

use super::convex::Convex;
use super::hierarchy::Hierarchy;
use crate::error::Result;
use crate::geometry::space::vector::direction_and_length;
use glam::DVec3;

/// The most directions to try, besides the first, in search of a gap between two groups.
const MAX_DIRECTIONS: usize = 3;

/// Seen along the unit vector `direction`, two groups are `gap` apart, so no two of their points are any nearer. Where
/// the gap is negative, no two of their parts overlap more deeply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProjectedGap {
    pub direction: DVec3,
    /// Where A's shadow ends, and where B's begins.
    pub points: [DVec3; 2],
    pub gap: f64,
}

/// Where the search for a gap between two groups has got to. In space, the search for their halves goes on from there.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// A point in each group, or in its core if it is one rounded shape. Each direction that is tried brings them closer.
    pub ends: [DVec3; 2],
    /// For a shape that is one polytope, the vertex from which to climb.
    vertices: [u32; 2],
}

impl Link {
    pub fn new(ends: [DVec3; 2]) -> Self {
        Self { ends, vertices: [0; 2] }
    }

    /// The link between the centres of two whole shapes.
    pub fn between<S: Convex>([a, b]: [&Hierarchy<S>; 2]) -> Self {
        Self::new([a.centre(a.root()), b.centre(b.root())])
    }

    /// How far apart two groups seem to be, for choosing which pair to search first.
    pub fn rank<S: Convex>(&self, shadows: &ProjectedGap) -> f64 {
        if S::DIMENSION == 2 { shadows.gap } else { (self.ends[1] - self.ends[0]).length_squared() }
    }

    /// The gap between the shadows of two groups along the unit vector `direction`.
    #[inline(always)]
    pub fn shadows_along<S: Convex>(
        &mut self,
        [a, b]: [&Hierarchy<S>; 2],
        [of_a, of_b]: [usize; 2],
        direction: DVec3,
    ) -> ProjectedGap {
        let [from_a, from_b] = &mut self.vertices;
        let points = [a.support_from(of_a, direction, from_a), b.support_from(of_b, -direction, from_b)];
        ProjectedGap { direction, points, gap: (points[1] - points[0]).dot(direction) }
    }

    /// The widest gap between two groups' shadows in a few directions, beginning with `likely`, or the first gap that is
    /// over `cutoff`. Any direction gives a true bound, so missing the best costs only time.
    pub fn widest_shadows<S: Convex>(
        &mut self,
        shapes @ [a, b]: [&Hierarchy<S>; 2],
        groups @ [of_a, of_b]: [usize; 2],
        likely: Option<DVec3>,
        cutoff: f64,
    ) -> ProjectedGap {
        let none_yet = ProjectedGap { direction: DVec3::X, points: [DVec3::ZERO; 2], gap: f64::MIN };
        // In the plane the search always starts from the centres, as the steps in stored links depend on that.
        let radii = if S::DIMENSION == 2 {
            self.ends = [a.centre(of_a), b.centre(of_b)];
            [0.0; 2]
        } else {
            self.ends[0] = a.point_near(of_a, self.ends[1]).unwrap_or(self.ends[0]);
            self.ends[1] = b.point_near(of_b, self.ends[0]).unwrap_or(self.ends[1]);
            [a.radius(of_a), b.radius(of_b)]
        };
        // No gap is wider than a link.
        let (mut link, too_short) = (self.ends[1] - self.ends[0], (cutoff + radii[0] + radii[1]).max(0.0));
        if S::DIMENSION == 3 && link.length_squared() < too_short * too_short {
            return none_yet;
        }
        let mut widest = likely.map_or(none_yet, |direction| self.shadows_along(shapes, groups, direction));
        if widest.gap > cutoff {
            return widest;
        }
        // Gilbert's iteration: the link shortens towards the closest two points.
        for tries in 0..MAX_DIRECTIONS {
            let (direction, length) = direction_and_length(link);
            // The first try is made anyway, as in the plane it tells which half is nearer.
            if length <= if tries == 0 { 0.0 } else { too_short } {
                return widest;
            }
            let tried = self.shadows_along(shapes, groups, direction);
            widest = if tried.gap > widest.gap { tried } else { widest };
            if widest.gap > cutoff {
                return widest;
            }
            let cores = [tried.points[0] - radii[0] * direction, tried.points[1] + radii[1] * direction];
            let toward = cores[1] - cores[0] - link;
            let fraction = (-link.dot(toward) / toward.length_squared()).max(0.0).min(1.0);
            link += toward * fraction;
            self.ends = [self.ends[0].lerp(cores[0], fraction), self.ends[1].lerp(cores[1], fraction)];
        }
        // The iteration zigzags between two flat sides that face each other.
        let Some(thin) = a.thin_direction(of_a).or_else(|| b.thin_direction(of_b)) else { return widest };
        let tried = self.shadows_along(shapes, groups, if thin.dot(link) < 0.0 { -thin } else { thin });
        if tried.gap > widest.gap { tried } else { widest }
    }
}

/// The two pairs that replace a pair of groups when its larger group is halved. `None` if both groups are single parts.
#[inline]
pub(super) fn halved<S: Convex>([a, b]: [&Hierarchy<S>; 2], [of_a, of_b]: [usize; 2]) -> Option<[[usize; 2]; 2]> {
    match (a.halves(of_a), b.halves(of_b)) {
        (Some([first, second]), other) if other.is_none() || a.size(of_a) >= b.size(of_b) => {
            Some([[first, of_b], [second, of_b]])
        }
        (_, halves) => halves.map(|[first, second]| [[of_a, first], [of_a, second]]),
    }
}

/// Calls `visit` on every pair of parts whose gap may be at most `reach`. `visit` returns the reach to go on with,
/// or `None` to stop.
pub(super) fn for_each_near_pair<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    mut reach: f64,
    visit: &mut dyn FnMut([usize; 2]) -> Result<Option<f64>>,
) -> Result<()> {
    let (rounding, mut waiting) = (a.rounding() + b.rounding(), vec![([a.root(), b.root()], Link::between(shapes))]);
    while let Some((groups, mut link)) = waiting.pop() {
        if link.widest_shadows(shapes, groups, None, reach + rounding).gap > reach + rounding {
            continue;
        }
        match halved(shapes, groups) {
            Some([first, second]) => waiting.extend([(second, link), (first, link)]),
            None => match visit(groups)? {
                Some(next) => reach = next,
                None => break,
            },
        }
    }
    Ok(())
}
