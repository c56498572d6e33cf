//! Checks a straight move of a robot that turns, by clearances or at fixed intervals.
//!
//! The planner decides only by verdicts and rounded distances, so a path is the same whichever parts a query happened
//! to try.

use super::room::{QueryCounts, Room};
use crate::lesson::plan::turning::{MissedCollision, Waypoint};
use crate::lesson::plan::{Configuration, Robot};
use crate::query::Proximity;
use crate::query::compound::Among;
use glam::DVec2;

/// Clearances are rounded down to a multiple of this.
pub(super) const CLEARANCE_UNIT: f64 = 0.01;

/// Tests the robot's places and moves for collisions, and counts what the queries cost.
#[derive(Clone, Debug)]
pub(super) struct MotionChecker {
    room: Room,
    robot: &'static Robot,
    /// The greatest spacing of checks at fixed intervals, or `None` to step by each place's clearance.
    interval: Option<f64>,
    /// The latest query's result, from which the next query starts.
    last: Option<Among<Proximity>>,
    pub counts: QueryCounts,
}

impl MotionChecker {
    pub fn new(room: Room, robot: &'static Robot, interval: Option<f64>) -> Self {
        Self { room, robot, interval, last: None, counts: QueryCounts::default() }
    }

    /// Measures the robot's clearance and closest points at `place`, and counts the query. `None` if the robot touches
    /// anything there.
    pub fn station_at(&mut self, place: Configuration) -> Option<Waypoint> {
        let [warm, cold] = [self.last, None].map(|last| self.room.query_robot_at(place, last));
        self.counts.add(warm.result.iterations, cold.result.iterations);
        self.last = Some(warm);
        let Proximity { intersecting, distance, point_a, point_b, .. } = warm.result;
        let points = [point_a?, point_b?].map(DVec2::from);
        (!intersecting).then_some(Waypoint {
            place,
            clearance: round_clearance_down(distance?),
            points,
            collision: None,
        })
    }

    /// Steps straight from `from` toward `to`, until the robot is blocked or has made `max_steps` steps. Returns the
    /// stations after `from`, and whether the robot arrived. When checking by clearances, the robot is never nearer
    /// than `margin` to anything on the way.
    pub fn check_move(
        &mut self,
        from: Waypoint,
        to: Configuration,
        margin: f64,
        max_steps: usize,
    ) -> (Vec<Waypoint>, bool) {
        let length = self.robot.travel(from.place, to);
        // Equal intervals check the same places whichever way a move is made.
        let fixed_step = self.interval.map(|interval| length / (length / interval - 1e-9).ceil().max(1.0));
        let (mut stations, mut travelled) = (Vec::new(), 0.0);
        while stations.len() < max_steps {
            let allowed = stations.last().unwrap_or(&from).clearance - margin;
            if fixed_step.is_none() && allowed < CLEARANCE_UNIT / 2.0 {
                break;
            }
            travelled += fixed_step.unwrap_or(allowed);
            let arrives = travelled > length - 1e-9;
            let place = if arrives { to } else { from.place.toward(to, travelled / length) };
            let Some(station) = self.station_at(place) else { break };
            stations.push(station);
            if arrives {
                return (stations, true);
            }
        }
        (stations, false)
    }

    /// Finds the first stretch of the move from `from` to `to` on which the robot overlaps something. Returns the
    /// middle of that stretch and the point that the robot hits first, or `None` if the move is free. This is no part
    /// of the search, so its queries are not counted.
    pub fn first_overlap(&mut self, from: Configuration, to: Configuration) -> Option<MissedCollision> {
        let (length, mut travelled, mut overlap) = (self.robot.travel(from, to), 0.0, None);
        let mut entry = from.at;
        while travelled < length {
            let found = self.room.query_robot_at(from.toward(to, travelled / length), None).result;
            match (found.intersecting, overlap) {
                (true, _) => overlap = Some((overlap.map_or(travelled, |(first, _)| first), travelled)),
                (false, Some(_)) => break,
                (false, None) => entry = found.point_a.map_or(entry, DVec2::from),
            }
            travelled += round_clearance_down(found.distance.unwrap_or(0.0)).max(CLEARANCE_UNIT);
        }
        overlap.map(|(first, last)| MissedCollision { place: from.toward(to, (first + last) / 2.0 / length), entry })
    }
}

/// Rounds a distance down to a multiple of [`CLEARANCE_UNIT`]. A distance that is short of a multiple only by rounding
/// error counts as that multiple.
fn round_clearance_down(distance: f64) -> f64 {
    (distance / CLEARANCE_UNIT + 1e-7).floor() / (1.0 / CLEARANCE_UNIT)
}
