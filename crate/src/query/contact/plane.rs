//! Contact in the plane: one edge clipped to another, and then to the neighbours that are nearly as flat.

use super::facing_edge::FacingEdge;
use super::{Contact, ContactPoint, LEVEL, SAME_PLACE, point_id};
use crate::error::Result;
use crate::geometry::limits::check_margin;
use crate::geometry::{Feature, Shape};
use crate::query::{Options, PackedProximity, Proximity, query};
use arrayvec::ArrayVec;
use glam::DVec2;

/// The points at which two shapes are at most `margin` apart. `start` is an earlier contact's `features`.
///
/// Fails if the margin is negative or over 1e30, or if a start feature does not exist.
///
/// ```
/// use convex_lab::{Pose, Shape, contact};
///
/// let (floor, mut crate_) = (Shape::cuboid([10.0, 2.0])?, Shape::cuboid([1.0, 1.0])?);
/// crate_.set_pose(Pose::new([0.0, 1.25], 0.0)?);
/// let touch = contact(&floor, &crate_, 0.02, None)?;
/// let points: Vec<_> = touch.points().iter().map(|point| (point.point_b, point.gap)).collect();
/// assert_eq!(points, [([0.5, 0.75], -0.25), ([-0.5, 0.75], -0.25)]);
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[inline]
pub fn contact(a: &Shape, b: &Shape, margin: f64, start: Option<[Feature; 2]>) -> Result<Contact> {
    check_margin(margin)?;
    let found = query(a, b, Options::default().start(start))?;
    let (contact, witness) = Contact::from_query(&found);
    let facing = Facing::new(a, b, witness.normal.into());
    let (mut points, mut count) = ([witness; 2], 0);
    if witness.gap <= margin {
        let ends = match facing.plain_edges(found.features) {
            Some(edges) => facing.clip(edges, &witness).map(|clip| clip.points),
            None => general_ends(a, b, &found.into(), margin),
        };
        // 5. Keep the points within the margin.
        let is_near = |point: ContactPoint| point.gap <= margin + facing.rounding;
        (points, count) = match ends {
            Some([first, second]) if is_near(first) => ([first, second], 1 + usize::from(is_near(second))),
            Some([_, second]) => ([second; 2], 1),
            None => (points, 1),
        };
    }
    // Filling fixed slots and then cutting the list short lets the compiler write the result in place.
    let capped =
        |point: ContactPoint| ContactPoint { gap: if point.gap > margin { margin } else { point.gap }, ..point };
    let [first, second] = [capped(points[0]), capped(points[1])];
    let mut points = ArrayVec::from([first, second, first, second]);
    points.truncate(count);
    Ok(Contact { points, ..contact })
}

/// The two ends of the contact between any shapes, or `None` if they meet at one point.
///
/// It starts afresh from a packed copy of the query's result, so that the case of plain boxes stays in registers.
#[inline(never)]
fn general_ends(a: &Shape, b: &Shape, found: &PackedProximity, margin: f64) -> Option<[ContactPoint; 2]> {
    let found = found.unpack();
    let witness = ContactPoint::witness(&found);
    let facing = Facing::new(a, b, witness.normal.into());
    let (edges, has_gentle_neighbour) = facing.edges(found.features)?;
    let spread = if has_gentle_neighbour { facing.spread(edges, witness, margin) } else { None };
    spread.or_else(|| Some(facing.clip(edges, &witness)?.points))
}

/// The contact points within `margin` along the unit vector `normal`, with a zero z added. They are at the corners of
/// the facing edges, and of the gently sloping edges that continue those.
pub(crate) fn points_along([a, b]: [&Shape; 2], normal: DVec2, margin: f64) -> Vec<ContactPoint<3>> {
    let (facing, mut points) = (Facing::new(a, b, normal), Vec::new());
    if let Some((edges, _)) = facing.edges(None) {
        facing.for_each_corner(edges, margin, &mut |point, _| points.push(point.resized()));
    }
    points
}

/// Two facing edges, cut down to where they overlap along the tangent, which is the normal turned a quarter left.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "only the lesson reads how the points came about"))]
pub(crate) struct Clip {
    pub edges: [FacingEdge; 2],
    /// For each end of the overlap, whether B's vertex sets it.
    pub is_by_b: [bool; 2],
    pub points: [ContactPoint; 2],
}

#[cfg(feature = "lab")]
impl Clip {
    /// The clip that [`contact`] makes, if it makes one, and whether the points then spread to neighbouring edges.
    pub fn retrace(a: &Shape, b: &Shape, found: &Proximity, margin: f64) -> (Option<Self>, bool) {
        let witness = ContactPoint::witness(found);
        let facing = Facing::new(a, b, witness.normal.into());
        let Some((edges, _)) = facing.edges(found.features) else { return (None, false) };
        (facing.clip(edges, &witness), facing.spread(edges, witness, margin).is_some())
    }
}

/// Two shapes seen along a query's normal. The numbered comments are the lines of the page's pseudocode.
struct Facing<'a> {
    shapes: [&'a Shape; 2],
    normal: DVec2,
    rounding: f64,
    /// The size of the smaller shape.
    size: f64,
}

impl<'a> Facing<'a> {
    #[inline(always)]
    fn new(a: &'a Shape, b: &'a Shape, normal: DVec2) -> Self {
        // 1. Take the query's normal.
        let (of_a, of_b) = (a.core_bounding_radius, b.core_bounding_radius);
        let rounding = 64.0 * f64::EPSILON * (a.magnitude() + b.magnitude());
        Self { shapes: [a, b], normal, rounding, size: if of_a < of_b { of_a } else { of_b } }
    }

    /// 2. Find each shape's edge that best faces the other. Also says whether an edge next to either is nearly as flat.
    #[inline(always)]
    fn edges(&self, nearest: Option<[Feature; 2]>) -> Option<([FacingEdge; 2], bool)> {
        let (of_a, is_a_gentle) = FacingEdge::best(self.shapes[0], nearest.map(|both| both[0]), self.normal, false)?;
        let (of_b, is_b_gentle) = FacingEdge::best(self.shapes[1], nearest.map(|both| both[1]), self.normal, true)?;
        Some(([of_a, of_b], is_a_gentle || is_b_gentle))
    }

    /// The facing edges at the `nearest` features, if those are given, both shapes are plain polygons, and no
    /// neighbouring edge can add a point.
    #[inline(always)]
    fn plain_edges(&self, nearest: Option<[Feature; 2]>) -> Option<[FacingEdge; 2]> {
        let nearest = nearest.filter(|_| self.are_polygons())?;
        let (edges, has_gentle_neighbour) = self.edges(Some(nearest))?;
        (!has_gentle_neighbour).then_some(edges)
    }

    #[inline(always)]
    fn are_polygons(&self) -> bool {
        self.shapes[0].is_polygon() && self.shapes[1].is_polygon()
    }

    /// Clips two facing edges to each other, or gives `None` if they do not overlap along the tangent. The lower point
    /// gets the gap of the query's `witness`, which replaces the nearer point if both are too high.
    #[inline(always)]
    fn clip(&self, edges: [FacingEdge; 2], witness: &ContactPoint) -> Option<Clip> {
        // 3. Clip at the later start. 4. Clip at the earlier end.
        let ([a_start, a_end], [b_start, b_end]) = (edges[0].places, edges[1].places);
        let overlap = (if a_end < b_end { a_end } else { b_end }) - (if a_start > b_start { a_start } else { b_start });
        if overlap <= self.rounding {
            return None;
        }
        let ((mut first, is_first_by_b), (mut second, is_second_by_b)) = (self.cut(&edges, 0), self.cut(&edges, 1));

        // The least gap must be exactly the query's, which is less exact for a curve.
        let has_curve = !self.are_polygons() && self.shapes.iter().any(|shape| shape.curve.is_some());
        let least = witness.gap + if has_curve { self.level() } else { self.rounding };
        if first.gap > least && second.gap > least {
            // A rounded corner is lowest beyond the end of its edge, and the witness replaces the point there.
            let apart =
                |point: &ContactPoint| (DVec2::from(point.point_a) - DVec2::from(witness.point_a)).abs().element_sum();
            if apart(&second) < apart(&first) {
                second = ContactPoint { id: second.id, ..*witness };
            } else {
                first = ContactPoint { id: first.id, ..*witness };
            }
        }
        let snapped = |point: ContactPoint| ContactPoint {
            gap: if point.gap <= least { witness.gap } else { point.gap },
            ..point
        };
        Some(Clip { edges, is_by_b: [is_first_by_b, is_second_by_b], points: [snapped(first), snapped(second)] })
    }

    /// The point at the start (0) or the end (1) of two edges' overlap, and whether B's vertex sets it.
    #[inline(always)]
    fn cut(&self, [of_a, of_b]: &[FacingEdge; 2], end: usize) -> (ContactPoint, bool) {
        let is_b_within = |slack: f64| match end {
            0 => of_b.places[0] >= of_a.places[0] - slack,
            _ => of_b.places[1] <= of_a.places[1] + slack,
        };
        let is_by_b = is_b_within(self.rounding);
        let (point_a, point_b) = match is_by_b {
            true => (of_a.at(of_b.places[end]), of_b.ends[end]),
            false => (of_a.ends[end], of_b.at(of_a.places[end])),
        };
        // B's vertex names the point in a near tie too, so that equal boxes keep their ids as they rock.
        let id = match is_by_b || is_b_within(SAME_PLACE * self.size) {
            true => point_id([of_a.feature(self.shapes[0]), of_b.vertex(self.shapes[1], end)]),
            false => point_id([of_a.vertex(self.shapes[0], end), of_b.feature(self.shapes[1])]),
        };
        let gap = (point_b - point_a).dot(self.normal);
        let normal = self.normal.into();
        (ContactPoint { point_a: point_a.into(), point_b: point_b.into(), normal, gap, id }, is_by_b)
    }

    /// Gaps that differ by less than this count as equal.
    #[inline(always)]
    fn level(&self) -> f64 {
        LEVEL * self.size + self.rounding
    }

    /// Follows the outlines both ways from the facing edges, for as long as they slope gently and stay within the
    /// margin. Calls `visit` with the point at each corner, and with whether it is beyond the facing edges.
    fn for_each_corner(&self, edges: [FacingEdge; 2], margin: f64, visit: &mut dyn FnMut(ContactPoint, bool)) {
        for end in 0..2 {
            let (mut pair, mut is_neighbour) = (edges, false);
            loop {
                let (point, is_by_b) = self.cut(&pair, end);
                let side = usize::from(is_by_b);
                // A vertex that is opposite a rounded corner has no edge to meet.
                let [from, to] = pair[1 - side].places;
                if (from - self.level()..=to + self.level()).contains(&pair[side].places[end]) {
                    if point.gap > margin + self.rounding {
                        break;
                    }
                    visit(point, is_neighbour);
                }
                let Some(next) = pair[side].gentle_neighbour(self.shapes[side], self.normal, end) else { break };
                (pair[side], is_neighbour) = (next, true);
            }
        }
    }

    /// The two ends of a contact that spreads beyond the facing edges, as far apart as they can be while one has the
    /// `witness`'s gap. Gives `None` if no neighbouring edge adds a point, or if the two ends coincide.
    #[inline(never)]
    fn spread(&self, edges: [FacingEdge; 2], witness: ContactPoint, margin: f64) -> Option<[ContactPoint; 2]> {
        let ([a, b], level) = (self.shapes, self.level());
        let place = |point: &ContactPoint| self.normal.perp_dot(point.point_a.into());
        // Of two vertices that are almost opposite each other, the first to be found keeps the place and the id.
        let same_place = SAME_PLACE * self.size;
        let widen = |span: &mut Option<[ContactPoint; 2]>, point: ContactPoint| {
            let [low, high] = span.get_or_insert([point; 2]);
            if place(&point) < place(low) - same_place {
                *low = point;
            } else if place(&point) > place(high) + same_place {
                *high = point;
            }
        };
        let (mut outermost, mut lowest_side, mut deepest, mut has_spread) = (None, None, None, false);
        self.for_each_corner(edges, margin, &mut |point, is_neighbour| {
            widen(&mut outermost, point);
            let is_deepest = point.gap <= witness.gap + level;
            if is_deepest {
                widen(&mut deepest, point);
            }
            if is_deepest || !is_neighbour {
                widen(&mut lowest_side, point);
            }
            has_spread |= is_neighbour;
        });
        if !has_spread {
            return None;
        }
        if deepest.is_none() {
            widen(&mut outermost, witness);
        }
        let ([mut low, mut high], [deep_low, deep_high]) = (outermost?, deepest.unwrap_or([witness; 2]));
        // One of the two points must have the least gap, so they cannot span a bulge. A body that can stand on its
        // lowest side keeps that side, and any other gives up the shorter slope.
        if let Some([start, end]) = lowest_side
            && low.gap.min(high.gap) > witness.gap + level
        {
            let body = if a.core_bounding_radius < b.core_bounding_radius { a } else { b };
            let centre = self.normal.perp_dot(body.pose.point_to_world(body.centre));
            if place(&start) < centre && centre < place(&end) {
                [low, high] = [start, end];
            }
        }
        let (lost_below, lost_above) = (place(&deep_low) - place(&low), place(&high) - place(&deep_high));
        let is_below_lost = lost_below <= lost_above + same_place;
        let mut points = if is_below_lost { [deep_low, high] } else { [low, deep_high] };
        let least = points[0].gap.min(points[1].gap).max(witness.gap);
        for point in points.iter_mut().filter(|point| point.gap <= least) {
            *point = point.with_gap(witness.gap);
        }
        (place(&points[1]) - place(&points[0]) > self.rounding).then_some(points)
    }
}
