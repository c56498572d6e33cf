//! The first impact of any two parts. A group's bound is hit no later than its parts, which limits the search.

use super::convex::Convex;
use super::distance::closest_parts;
use super::hierarchy::Hierarchy;
use super::pairs::{Link, for_each_near_pair, halved};
use super::solid::enclosed_parts;
use super::{Among, contact};
use crate::error::Result;
use crate::geometry::limits::MAX_COORDINATE;
use crate::geometry::space::vector::direction_and_length;
use crate::query::impact::space::Velocity;
use crate::query::impact::{ALLOWED_DIP, Impact, ImpactOptions, Surroundings, check_velocities};
use crate::query::{Options, Stop};
use glam::DVec3;
use std::cell::Cell;

/// Each search that reaches its iteration limit is slow, so after this many the whole answer is unknown.
const MAX_UNDECIDED: usize = 200;
/// The most pairs of parts that all the searches for a least gap may measure in one cast. A gap that is then too wide can
/// only make a hit of a seam.
const MAX_MEASURED: usize = 100_000;
/// The most advances by the shadows of two groups, before the groups are halved anyway.
const SHADOW_ADVANCES: usize = 4;

/// A pair of groups that is still to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    groups: [usize; 2],
    /// The groups do not meet before this time.
    earliest: f64,
    /// The link between the groups at that time.
    link: Link,
}

/// The state of one search for the first impact. `options.max_time` shrinks to the time of the best hit.
struct ImpactSearch<'a, S: Convex> {
    shapes: [&'a Hierarchy<S>; 2],
    velocities: [Velocity; 2],
    options: ImpactOptions,
    iterations: u32,
    stalls: usize,
}

/// The earliest impact of a part of A with a part of B. The result's parts mean nothing unless there is a hit.
pub(crate) fn first_impact<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    velocities: [Velocity; 2],
    options: ImpactOptions,
) -> Result<Among<Impact<3>>> {
    check_velocities(velocities, options)?;
    if enclosed_parts(shapes).is_some() && !are_surfaces_within(shapes, 0.0)? {
        // No surface is in the way of a body inside a closed mesh, but the two already intersect.
        let Among { result: way_out, parts } = contact::find(shapes, 0.0, None)?.points[0];
        let (point, normal) = (Some(way_out.point_a), Some(way_out.normal));
        let result = Impact { time: Some(0.0), point, normal, iterations: 0, stop: Stop::Converged };
        return Ok(Among { result, parts });
    }
    let search = |groups| ImpactSearch { shapes, velocities, options, iterations: 0, stalls: 0 }.run(groups);
    let first = search([a.root(), b.root()])?;
    if first.result.time != Some(0.0) || options.skips_parting {
        return Ok(first);
    }
    // All the pairs that begin within the margin hit at once, but only the closest is sure to have the surface's normal.
    let closest = search(closest_parts(shapes, Options::default(), Some(first.parts), None)?.parts)?;
    Ok(if closest.result.time == Some(0.0) { closest } else { first })
}

impl<S: Convex> ImpactSearch<'_, S> {
    fn run(mut self, whole: [usize; 2]) -> Result<Among<Impact<3>>> {
        let (shapes @ [a, b], velocities) = (self.shapes, self.velocities);
        // Only a body that begins within the margin can slide over a seam. A gap that is this near to the margin counts.
        let reach = self.options.margin + ALLOWED_DIP * (a.magnitude() + b.magnitude());
        let may_slide = self.options.skips_parting && are_surfaces_within(shapes, reach)?;
        let budget = Cell::new(MAX_MEASURED);
        let mut best = Among { result: Impact::without_hit(Stop::Converged, 0), parts: [0; 2] };
        let mut waiting = vec![Candidate { groups: whole, earliest: 0.0, link: Link::between(shapes) }];
        // Pairs that stalled. A hit elsewhere shortens the time to search, and they are tried again.
        let mut undecided = Vec::new();
        while let Some(candidate @ Candidate { groups, earliest, .. }) = waiting.pop() {
            match halved(shapes, groups) {
                _ if best.result.time.is_some_and(|time| earliest >= time) => {}
                _ if self.stalls > MAX_UNDECIDED => {
                    undecided.push(candidate);
                    break;
                }
                Some(pairs) => {
                    let place = waiting.len();
                    for groups in pairs {
                        waiting.extend(self.advanced(Candidate { groups, ..candidate })?);
                    }
                    if matches!(waiting[place..], [first, second] if first.earliest < second.earliest) {
                        waiting.swap(place, place + 1);
                    }
                }
                None => {
                    let moved = |time| [a.moved(velocities[0], time), b.moved(velocities[1], time)];
                    let surroundings = Surroundings {
                        least_gap_at: &|time| least_gap(moved(time).each_ref(), groups, reach, &budget),
                        is_at_seam: &|time| contact::is_at_seam(moved(time).each_ref(), groups),
                    };
                    let parts = [&a.posed(groups[0]), &b.posed(groups[1])];
                    let impact = S::impact(parts, velocities, self.options, may_slide.then_some(surroundings))?;
                    match self.count(impact) {
                        result @ Impact { time: Some(time), .. } if best.result.time.is_none_or(|best| time < best) => {
                            (best, self.options.max_time) = (Among { result, parts: groups }, time);
                            waiting.splice(0..0, undecided.drain(..));
                        }
                        Impact { stop: Stop::Converged, .. } => {}
                        _ => undecided.push(candidate),
                    }
                }
            }
        }
        let result = if undecided.is_empty() { best.result } else { Impact::without_hit(Stop::IterationLimit, 0) };
        Ok(Among { result: Impact { iterations: self.iterations, ..result }, ..best })
    }

    /// The candidate with as late an earliest time as is quick to prove, or `None` if its groups do not meet in time.
    fn advanced(&mut self, Candidate { groups, earliest: mut time, mut link }: Candidate) -> Result<Option<Candidate>> {
        let candidate = |earliest, link| Candidate { groups, earliest, link };
        let (latest, mut normal) = (self.options.max_time.min(MAX_COORDINATE), None);
        for _ in 0..SHADOW_ADVANCES {
            let [a, b] = [0, 1].map(|side| self.shapes[side].moved(self.velocities[side], time));
            let reach = self.options.margin + a.rounding() + b.rounding();
            let shadows = link.widest_shadows([&a, &b], groups, normal, reach);
            // A gap that a support function has spoilt is NaN, and the cast of the parts then names that fault.
            let Some(room) = Some(shadows.gap - reach).filter(|&room| room > 0.0) else {
                return Ok(Some(candidate(time, link)));
            };
            let closing = self.fastest_closing(groups, shadows.direction);
            if closing <= 0.0 || time + room / closing > latest {
                return Ok(None);
            }
            for (end, velocity) in link.ends.iter_mut().zip(self.velocities) {
                *end += DVec3::from(velocity.linear) * (room / closing);
            }
            // Against a plain translation, this direction has nothing more to give.
            (time, normal) = (time + room / closing, Some(shadows.direction).filter(|_| self.total_spin() > 0.0));
        }
        if self.total_spin() * (latest - time) < 1.0 {
            return Ok(Some(candidate(time, link)));
        }
        // Over a long spin, shadows advance too slowly ever to prove a miss, so the bounds themselves are cast.
        let [a, b] = self.shapes;
        let margin = (self.options.margin + a.rounding() + b.rounding()).min(MAX_COORDINATE);
        let bounds = [&a.posed_hull(groups[0]), &b.posed_hull(groups[1])];
        let impact = S::impact(bounds, self.velocities, self.options.skip_parting(false).margin(margin), None)?;
        Ok(match self.count(impact) {
            Impact { stop: Stop::Converged, time: hit, .. } => hit.map(|hit| candidate(hit.max(time), link)),
            _ => Some(candidate(time, link)),
        })
    }

    /// The greatest speed at which the gap between two groups can ever close along the unit vector `direction`.
    fn fastest_closing(&self, groups: [usize; 2], direction: DVec3) -> f64 {
        let by_spin = |side: usize| {
            let (shape, spin) = (self.shapes[side], DVec3::from(self.velocities[side].spin));
            if spin == DVec3::ZERO {
                return 0.0;
            }
            let from_pivot = direction_and_length(shape.centre(groups[side]) - S::position(&shape.pose)).1;
            direction_and_length(spin.cross(direction)).1 * (from_pivot + shape.size(groups[side]))
        };
        let [of_a, of_b] = self.velocities.map(|velocity| DVec3::from(velocity.linear));
        (of_a - of_b).dot(direction) + by_spin(0) + by_spin(1)
    }

    fn total_spin(&self) -> f64 {
        self.velocities.iter().map(|velocity| direction_and_length(velocity.spin.into()).1).sum()
    }

    /// Adds a cast's work to the totals, and hands its result back.
    fn count(&mut self, impact: Impact<3>) -> Impact<3> {
        self.iterations = self.iterations.saturating_add(impact.iterations);
        self.stalls += usize::from(impact.stop != Stop::Converged);
        impact
    }
}

/// The distance of two parts, or minus their depth.
fn gap_of<S: Convex>([a, b]: [&Hierarchy<S>; 2], [of_a, of_b]: [usize; 2]) -> Result<f64> {
    let found = S::pair([&a.posed(of_a), &b.posed(of_b)]).query(Options::default())?;
    Ok(found.distance.unwrap_or(0.0) - found.depth.unwrap_or(0.0))
}

/// Whether any pair of parts is at most `reach` apart.
fn are_surfaces_within<S: Convex>(shapes: [&Hierarchy<S>; 2], reach: f64) -> Result<bool> {
    let mut is_found = false;
    for_each_near_pair(shapes, reach, &mut |parts| {
        is_found = gap_of(shapes, parts)? <= reach;
        Ok((!is_found).then_some(reach))
    })?;
    Ok(is_found)
}

/// The least gap of any pair of parts but `except`, which is infinite if no pair is within `reach`. Each pair that is
/// measured comes out of the `budget`.
fn least_gap<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    except: [usize; 2],
    reach: f64,
    budget: &Cell<usize>,
) -> Result<f64> {
    // A pair that can only tie with the least gap need not be measured.
    let (mut least, tie) = (f64::INFINITY, 2.0 * (a.rounding() + b.rounding()));
    for_each_near_pair(shapes, reach, &mut |parts| {
        let Some(remaining) = budget.get().checked_sub(1) else { return Ok(None) };
        budget.set(remaining);
        if parts != except {
            least = Some(gap_of(shapes, parts)?).filter(|&gap| gap <= reach).map_or(least, |gap| least.min(gap));
        }
        Ok(Some(reach.min(least - tie)))
    })?;
    Ok(least)
}
