//! What makes a step of GJK valid.

use super::{Correction, Fault, Gravity, Judge, Ruling};
use crate::geometry::exact::turn;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::{Pose, limits::in_range};
use crate::lesson::Working;
use crate::lesson::notation::{format_equals, nearest_on_segment};
use crate::lesson::step::{QueryStep, Reduction};
use crate::query::events::{Finding, Probe, Sample};
use crate::query::{Options, Proximity, Shapes};
use glam::DVec3;

/// The simplex that a program's claimed steps of GJK have built so far.
#[derive(Default)]
pub(super) struct ClaimedSearch {
    /// The simplex that was last reported, and the support points since.
    points: Vec<Sample>,
    /// The simplex that was last reported, alone. A search with momentum may drop a support point and go back to it.
    reported: Vec<Sample>,
    /// The unit direction of the last support point.
    last_direction: DVec3,
    /// Whether the last step was a support point, so that the program has not said what it made of that point.
    is_after_support: bool,
    /// Whether the program has reported a simplex. Until then it may hold points that it has not reported.
    has_simplex: bool,
    /// How many points have been claimed, which gives each its number.
    points_found: u32,
}

/// The vertex, edge or triangle of `points` that holds their hull's point nearest the origin, and that nearest point.
fn nearest_part(points: &[Sample]) -> (Vec<Sample>, DVec3) {
    let mut best = (points.to_vec(), DVec3::INFINITY);
    for (i, &p) in points.iter().enumerate() {
        for (j, &q) in points.iter().enumerate().take(i + 1) {
            let nearest = nearest_on_segment(DVec3::ZERO, [p.point(), q.point()]);
            if !best.1.is_finite() || direction_and_length(nearest).1 < direction_and_length(best.1).1 {
                best = ([q, p].into_iter().take(1 + usize::from(i != j)).collect(), nearest);
            }
            for &r in &points[..j] {
                let sides = [(p, q), (q, r), (r, p)]
                    .map(|(from, to)| turn(from.point().truncate(), to.point().truncate(), glam::DVec2::ZERO));
                if sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0) {
                    return (vec![r, q, p], DVec3::ZERO);
                }
            }
        }
    }
    if let Some(&end) = best.0.iter().find(|end| end.point() == best.1) {
        best.0 = vec![end];
    }
    best
}

/// How far the hull of `points` is from the origin.
fn distance_of(points: &[Sample]) -> f64 {
    direction_and_length(nearest_part(points).1).1
}

/// `direction` at unit length, however long it is, or zero if it has no length.
pub(super) fn unit_along(direction: DVec3) -> DVec3 {
    direction_and_length(direction / direction.abs().max_element().max(1.0)).0
}

impl Judge<'_> {
    /// The points that the search ended on, and whether they are a triangle round the origin.
    pub(super) fn last_simplex(&self) -> (Vec<Sample>, bool) {
        (self.search.points.clone(), nearest_part(&self.search.points).0.len() == 3)
    }

    /// The one of `samples` that is at `point`, to within rounding.
    pub(super) fn find_point(&self, point: DVec3, samples: &[Sample]) -> Option<Sample> {
        let apart = |known: &Sample| direction_and_length(known.point() - point).1;
        let nearest = samples.iter().min_by(|first, second| apart(first).total_cmp(&apart(second)));
        nearest.copied().filter(|known| apart(known) <= self.slack)
    }

    /// The ruling against a step that uses `point`, which is not in A − B.
    pub(super) fn reject_foreign_point(&self, point: DVec3) -> Ruling {
        let text = self.notation.point(point);
        let mut ruling = Ruling::wrong(format!("{text} is not in A − B: it is no point of A less a point of B"));
        let gap = self.query_shifted(point).and_then(|found| found.distance).unwrap_or_default();
        ruling.working.block("The point");
        ruling.working.deciding_equation(format!("its distance from A − B {} > 0", format_equals(gap)));
        ruling
    }

    /// The query of A and of B moved by `w`, whose distance is that of `w` from A − B.
    fn query_shifted(&self, w: DVec3) -> Option<Proximity<3>> {
        let [a, b] = self.polygons;
        let mut shifted = b.clone();
        shifted.set_pose(Pose { position: b.pose.position + w.truncate(), ..b.pose });
        Shapes::Plane([a, &shifted]).query(Options::default()).ok()
    }

    /// The coordinates of `points` as text, such as "(4, 2) (−8, −2)".
    fn format_points(&self, points: &[Sample]) -> String {
        points.iter().map(|sample| self.notation.point(sample.point())).collect::<Vec<_>>().join(" ")
    }

    /// Expresses `w` as a point of A minus a point of B, and gives it the next number. Also returns whether `w` is in A
    /// − B.
    pub(super) fn decompose_point(&mut self, w: DVec3) -> (Sample, bool) {
        let found = self.query_shifted(w);
        let on_a = found.and_then(|found| found.point_a).unwrap_or_default().into();
        let on_a = self.source_vertex_of_a(w).unwrap_or(on_a);
        self.search.points_found += 1;
        // Keeps the difference exact where adding the point of A would round it away.
        let sources = if on_a - (on_a - w) == w { [on_a, on_a - w] } else { [w, DVec3::ZERO] };
        (
            Sample { sources, corners: [0; 2], number: self.search.points_found },
            found.is_some_and(|found| found.distance <= Some(self.slack)),
        )
    }

    /// The vertex of A that gives exactly `w` when a vertex of B is subtracted. Only the picture needs it, so only the
    /// first 64 vertices of each shape are tried.
    fn source_vertex_of_a(&self, w: DVec3) -> Option<DVec3> {
        let shapes = self.notation.shapes;
        let vertices =
            |side: usize| (0..shapes.vertex_count(side).min(64)).map(move |index| shapes.vertex(side, index));
        vertices(0).find(|&on_a| vertices(1).any(|on_b| on_a - on_b == w))
    }

    /// A ruling against the step if any coordinate of `points` is not finite or is far too large.
    pub(super) fn reject_out_of_range(points: &[DVec3]) -> Option<Ruling> {
        let is_sound = points.iter().all(|point| in_range(point.x / 8.0) && in_range(point.y / 8.0));
        (!is_sound).then(|| Ruling::wrong("This step has a number that is not finite, or is far too large"))
    }

    /// Starts the search afresh from `simplex`, and forgets any expansion. The ruling is against a simplex that has
    /// more than three points, or a point that is not in A − B.
    pub(super) fn rule_on_first_simplex(&mut self, simplex: &[DVec3]) -> Ruling {
        self.search = ClaimedSearch { has_simplex: !simplex.is_empty(), ..ClaimedSearch::default() };
        self.expansion = None;
        if let Some(ruling) =
            Self::reject_out_of_range(simplex).or((simplex.len() > 3).then(|| reject_simplex_size(simplex)))
        {
            return ruling;
        }
        for &point in simplex {
            let (sample, true) = self.decompose_point(point) else { return self.reject_foreign_point(point) };
            self.search.points.push(sample);
        }
        Ruling::default()
    }

    /// Rules on the claim that `direction` is the way to search and `w` the support point, and adds `w` to the simplex.
    pub(super) fn rule_on_support(&mut self, direction: DVec3, w: DVec3, has_momentum: bool) -> Ruling {
        let unit = unit_along(direction);
        if let Some(ruling) = Self::reject_out_of_range(&[unit, w]) {
            return ruling;
        }
        let ((part, nearest), (found, is_in_difference)) = (nearest_part(&self.search.points), self.decompose_point(w));
        let is_held = self.search.points.iter().any(|held| held.point() == w);
        let has_arrived = !part.is_empty() && direction_and_length(nearest).1 <= self.slack;
        let right = self.support_point(direction_and_length(-nearest).0);
        let mut working = Working::default();
        let mut fault = match unit == DVec3::ZERO {
            true if part.is_empty() => {
                return Ruling::wrong("The direction is (0, 0), along which no point is the farthest");
            }
            true => None,
            false => self.fault_in_support(direction, w, is_in_difference, &mut working),
        };
        let is_free = part.is_empty() || has_arrived || (has_momentum && unit != DVec3::ZERO);
        // A wrong direction is the earlier fault, unless correct programs take it too.
        let gravity = if is_free { None } else { self.gravity_of_direction(unit, nearest, is_held) };
        if let Some(gravity) = gravity.filter(|&gravity| fault.is_none() || gravity != Gravity::Suspect) {
            working = Working::default();
            working.block("The direction");
            working.note(format!(
                "The simplex {} is nearest the origin at q = {}, and d heads from q to the origin.",
                self.format_points(&part),
                self.notation.point(nearest)
            ));
            self.write_angle("−q", direction_and_length(-nearest).0, unit, &mut working);
            let [toward, given] = self.format_directions([-nearest, direction]);
            fault = Some(Fault {
                gravity: if fault.is_some() { Gravity::Error } else { gravity },
                correction: Correction::in_difference(vec![right], vec![w]),
                ..Fault::new(format!("The direction should be along {toward}, and not {given}"))
            });
        }
        if let Some(fault) = fault.as_mut().filter(|_| is_in_difference) {
            let point = fault.correction.as_ref().map_or(right, |correction| correction.right[0]);
            let usual = [&part[..], &[Sample { sources: [point, DVec3::ZERO], ..found }]].concat();
            fault.made_up_at = Some(distance_of(&usual) + self.slack);
        }
        let (nearest, upper) = (
            Some(nearest).filter(|_| !part.is_empty()),
            direction_and_length(if part.is_empty() { w } else { nearest }).1,
        );
        let probe = Probe {
            known: part.clone(),
            direction: unit,
            found,
            finding: Finding::Progress,
            gain: (w - nearest.unwrap_or_default()).dot(unit),
            least_gain: self.slack,
            // A wrong point proves no bound.
            lower: if fault.is_some() { 0.0 } else { (-w.dot(unit)).max(0.0) },
            upper,
        };
        if is_held {
            // A point that is found again keeps its place, and uses up no number.
            self.search.points_found -= 1;
        } else {
            if self.search.points.len() > 2 {
                self.search.points = part;
            }
            self.search.points.push(found);
        }
        (self.search.last_direction, self.search.is_after_support) = (unit, true);
        // A support point that proves the answer leaves nothing more to reach.
        let (lower, truth) = (-w.dot(unit), self.truth.distance.unwrap_or(0.0));
        let is_proof = lower > 0.0 && (self.is_yes_or_no || lower >= truth - self.slack);
        let reached = if is_proof && self.is_yes_or_no { 0.0 } else { distance_of(&self.search.points) };
        let fault = fault.filter(|fault| !is_proof || fault.gravity == Gravity::Error);
        let step = Some(QueryStep::Support { probe, nearest, blend: None });
        Ruling { step, working, fault, reached: Some(reached) }
    }

    /// How much it counts against a run to search along `unit`, or `None` if that is valid. `is_held` says whether the
    /// point found is in the simplex already.
    fn gravity_of_direction(&self, unit: DVec3, nearest: DVec3, is_held: bool) -> Option<Gravity> {
        let ClaimedSearch { ref points, last_direction, is_after_support, has_simplex, .. } = self.search;
        let (is_first, is_repeat) = (last_direction == DVec3::ZERO, unit.distance(last_direction) <= 1e-12);
        let newest = points.last()?.point();
        // A program that has not said what it kept is only held to heading from its newest point to the origin's side.
        let is_simplex_unknown =
            !has_simplex || (is_after_support && (self.is_yes_or_no || self.holds_only_seed_and_one()));
        match () {
            _ if unit == DVec3::ZERO => Some(Gravity::Detour),
            _ if self.is_valid_direction(unit, nearest) => None,
            // The search that found the seed may be reported after the start, and any search may be reported twice.
            _ if (is_first && is_held) || (is_repeat && is_after_support) => None,
            _ if is_simplex_unknown && newest.dot(unit) <= self.slack => None,
            _ if is_repeat => Some(Gravity::Suspect),
            _ if is_first || is_simplex_unknown || nearest.dot(unit) < 0.0 => Some(Gravity::Detour),
            _ => Some(Gravity::Error),
        }
    }

    /// Whether the search holds its first two points. The first may be only a seed, which chose a direction and is
    /// then dropped.
    fn holds_only_seed_and_one(&self) -> bool {
        matches!(self.search.points[..], [first, second] if [first.number, second.number] == [1, 2])
    }

    /// Whether GJK may search along `unit` when the simplex's point nearest the origin is `nearest`. Besides heading
    /// for the origin, a search may turn back after its first point, or go at right angles to its edge if it seeks only
    /// yes or no, or if rounding could explain that choice.
    fn is_valid_direction(&self, unit: DVec3, nearest: DVec3) -> bool {
        let (toward, distance) = direction_and_length(-nearest);
        let is_along = |other: DVec3, length: f64| unit.distance(other) <= 1e-6 + 4.0 * self.slack / length;
        let points: Vec<DVec3> = self.search.points.iter().map(Sample::point).collect();
        is_along(toward, distance)
            || match points[..] {
                [_] => is_along(-self.search.last_direction, f64::MAX),
                [p, q] | [p, q, _] => {
                    let (along, length) = direction_and_length(q - p);
                    let across = along.cross(DVec3::Z) * -along.cross(DVec3::Z).dot(p).signum();
                    // An edge whose nearest point is within rounding of its end may count as either.
                    let is_near_foot = nearest.dot(along).abs() <= 1e-6 * distance + self.slack;
                    (self.is_yes_or_no || is_near_foot || length <= self.slack)
                        && (is_along(across, length)
                            || (p.dot(across).abs() <= self.slack && is_along(-across, length)))
                }
                _ => false,
            }
    }

    /// The fault if `w` is not the support point of A − B along `direction`, with the likely slip. Writes the test.
    pub(super) fn fault_in_support(
        &self,
        direction: DVec3,
        w: DVec3,
        is_in_difference: bool,
        working: &mut Working,
    ) -> Option<Fault> {
        let (notation, unit) = (self.notation, unit_along(direction));
        let support = |side: usize, sign: f64| notation.shapes.support(side, sign * unit);
        let (on_a, on_b) = (support(0, 1.0), support(1, -1.0));
        let ([a, b], [right, given]) =
            ([on_a, on_b].map(|point| notation.point(point)), self.format_apart([on_a - on_b, w]));
        let (shortfall, farthest) = ((on_a - on_b - w).dot(unit), (on_a - on_b).dot(direction));
        working.block("The support point");
        working.note(format!(
            "Along d = {}, A's farthest point is {a}, and along −d B's is {b}.",
            notation.direction(direction)
        ));
        if is_in_difference && shortfall <= self.slack {
            self.write_comparison(("farthest reach along d", farthest), ("w·d", farthest), working);
            return None;
        }
        working.equation(format!("w = {a} − {b} = {right}"));
        working.block("The point given");
        working.note(format!("The step gave {given}."));
        if shortfall.abs() > self.slack {
            self.write_comparison(("right w·d", farthest), ("given w·d", w.dot(direction)), working);
        } else {
            let apart = direction_and_length(on_a - on_b - w).1;
            working.deciding_equation(format!("|right w − given w| {} > 0", format_equals(apart)));
        }
        let is = |point: DVec3| direction_and_length(point - w).1 <= self.slack;
        let cause = match () {
            _ if is(on_a - support(1, 1.0)) => "B's support is taken along −d",
            _ if is(on_b - on_a) || is(support(1, 1.0) - support(0, -1.0)) => {
                "it is A's point less B's, and not the other way round"
            }
            _ if is(on_a + on_b) => "B's point is subtracted, and not added",
            _ if is_in_difference => "another point is farther along d",
            _ => "the point given is not in A − B",
        };
        Some(Fault {
            correction: Correction::in_difference(vec![on_a - on_b], vec![w]),
            ..Fault::new(format!("w should be {right}: {cause}"))
        })
    }

    /// Rules on the claim that `simplex` is the part of the current points nearest the origin, and goes on from
    /// `simplex` even if another part is nearer. With no points so far, the claim counts as the start.
    pub(super) fn rule_on_reduction(&mut self, simplex: &[DVec3]) -> Ruling {
        if let Some(ruling) = Self::reject_out_of_range(simplex)
            .or((!(1..=3).contains(&simplex.len())).then(|| reject_simplex_size(simplex)))
        {
            return ruling;
        }
        if self.search.points.is_empty() {
            return self.rule_on_first_simplex(simplex);
        }
        let (mut whole, mut kept, mut stray) = (self.search.points.clone(), Vec::new(), None);
        let at_hand = [&whole[..], &self.search.reported].concat();
        for &point in simplex {
            kept.push(match self.find_point(point, &at_hand) {
                Some(known) => known,
                None => {
                    let (sample, true) = self.decompose_point(point) else { return self.reject_foreign_point(point) };
                    // A run with no start shows its seed for the first time here.
                    stray = self.search.has_simplex.then_some(point);
                    whole.insert(0, sample);
                    sample
                }
            });
        }
        let ((right, best), nearest) = (nearest_part(&whole), nearest_part(&kept).1);
        let distance = direction_and_length(nearest).1;
        // To say yes or no, any edge at the newest point will do if the origin is beyond it.
        let is_beyond = matches!((&whole[..], &kept[..]), ([.., newest], [p, q]) if whole.len() == 3 && [p.number, q.number].contains(&newest.number) && {
            let side = |point: DVec3| turn(p.point().truncate(), q.point().truncate(), point.truncate()).signum();
            whole.iter().any(|other| ![p.number, q.number].contains(&other.number) && side(other.point()) != side(DVec3::ZERO))
        });
        let drops_seed = self.holds_only_seed_and_one() && matches!(kept[..], [only] if only.number == 2);
        let least = direction_and_length(best).1;
        let is_valid = distance <= least + self.slack || drops_seed || (self.is_yes_or_no && is_beyond);
        let mut working = Working::default();
        working.block("The part nearest the origin");
        working.note(format!(
            "Of {}, the part {} comes nearest, at {}.",
            self.format_points(&whole),
            self.format_points(&right),
            self.notation.point(best)
        ));
        let shown = if distance <= least + self.slack { least } else { distance };
        self.write_comparison(("its distance", least), ("that of the part kept", shown), &mut working);
        let corners = |samples: &[Sample]| samples.iter().map(Sample::point).collect();
        let fault = match stray {
            _ if !is_valid => Some((Gravity::Error, format!("The simplex should keep {}", self.format_points(&right)))),
            Some(point) => {
                Some((Gravity::Detour, format!("{} is not one of the points at hand", self.notation.point(point))))
            }
            None => None,
        };
        let fault = fault.map(|(gravity, sentence)| Fault {
            sentence,
            gravity,
            made_up_at: Some(least + self.slack),
            correction: Correction::in_difference(corners(&right), corners(&kept)).filter(|_| !is_valid),
        });
        self.search.points.clone_from(&kept);
        self.search.reported.clone_from(&kept);
        (self.search.has_simplex, self.search.is_after_support) = (true, false);
        // The picture draws a simplex of at most three points.
        let whole = if whole.len() > 3 { kept.clone() } else { whole };
        let step =
            Some(QueryStep::Simplex(Reduction { whole, kept, nearest, distance, holds_origin: distance == 0.0 }));
        Ruling { step, working, fault, reached: Some(distance) }
    }

    /// Names a point of A − B beyond the program's last simplex, if the search stopped too early.
    pub(super) fn write_unfinished_search(&self, working: &mut Working) {
        let (part, nearest) = nearest_part(&self.search.points);
        if part.is_empty() {
            return;
        }
        let toward = direction_and_length(-nearest).0;
        let w = self.support_point(toward);
        if (w - nearest).dot(toward) > self.slack {
            working.block("The search is not over");
            working.note(format!("{} lies beyond the simplex {}.", self.notation.point(w), self.format_points(&part)));
        }
    }
}

/// The ruling against a simplex that does not have 1, 2 or 3 points.
fn reject_simplex_size(simplex: &[DVec3]) -> Ruling {
    Ruling::wrong(format!("A simplex in the plane has 1, 2 or 3 points, and this has {}", simplex.len()))
}
