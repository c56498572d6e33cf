//! Checks a straight move of a robot that turns, by clearances or at fixed intervals.
//!
//! Only verdicts and rounded distances come out of here, so a path is the same whichever parts a query happened to try.

use super::room::{Room, Tally};
use crate::lesson::plan::turning::{Cut, Station};
use crate::lesson::plan::{Place, Robot};
use crate::query::Proximity;
use crate::query::compound::Among;
use glam::DVec2;

/// Clearances are multiples of this.
pub(super) const GRAIN: f64 = 0.01;

#[derive(Clone, Debug)]
pub(super) struct Checker {
    room: Room,
    robot: &'static Robot,
    /// `None` checks by clearances.
    interval: Option<f64>,
    last: Option<Among<Proximity>>,
    pub tally: Tally,
}

impl Checker {
    pub fn new(room: Room, robot: &'static Robot, interval: Option<f64>) -> Self {
        Self { room, robot, interval, last: None, tally: Tally::default() }
    }

    /// `None` if the robot touches anything there.
    pub fn station(&mut self, place: Place) -> Option<Station> {
        let [warm, cold] = [self.last, None].map(|last| self.room.measure(place, last));
        self.tally.add(warm.result.iterations, cold.result.iterations);
        self.last = Some(warm);
        let Proximity { intersecting, distance, point_a, point_b, .. } = warm.result;
        let points = [point_a?, point_b?].map(DVec2::from);
        (!intersecting).then_some(Station { place, clearance: rounded_down(distance?), points, cut: None })
    }

    /// Goes straight from `from` toward `to`, until it is stopped or has made `most` moves. Returns the stations after
    /// `from`, and whether it arrived. By clearances, the robot is never nearer than `margin` to anything on the way.
    pub fn walk(&mut self, from: Station, to: Place, margin: f64, most: usize) -> (Vec<Station>, bool) {
        let length = self.robot.travel(from.place, to);
        // Equal intervals check the same places whichever way a move is walked.
        let fixed = self.interval.map(|interval| length / (length / interval - 1e-9).ceil().max(1.0));
        let (mut stations, mut done) = (Vec::new(), 0.0);
        while stations.len() < most {
            let allowed = stations.last().unwrap_or(&from).clearance - margin;
            if fixed.is_none() && allowed < GRAIN / 2.0 {
                break;
            }
            done += fixed.unwrap_or(allowed);
            let arrives = done > length - 1e-9;
            let place = if arrives { to } else { from.place.toward(to, done / length) };
            let Some(station) = self.station(place) else { break };
            stations.push(station);
            if arrives {
                return (stations, true);
            }
        }
        (stations, false)
    }

    /// The middle of the first stretch of a move on which the robot overlaps something. This is no part of the search,
    /// so its queries are not counted.
    pub fn cut(&mut self, from: Place, to: Place) -> Option<Cut> {
        let (length, mut done, mut overlap) = (self.robot.travel(from, to), 0.0, None);
        let mut entry = from.at;
        while done < length {
            let found = self.room.measure(from.toward(to, done / length), None).result;
            match (found.intersecting, overlap) {
                (true, _) => overlap = Some((overlap.map_or(done, |(first, _)| first), done)),
                (false, Some(_)) => break,
                (false, None) => entry = found.point_a.map_or(entry, DVec2::from),
            }
            done += rounded_down(found.distance.unwrap_or(0.0)).max(GRAIN);
        }
        overlap.map(|(first, last)| Cut { place: from.toward(to, (first + last) / 2.0 / length), entry })
    }
}

/// A distance that is a whole number of grains but for rounding counts as that number, whichever way it was rounded.
fn rounded_down(distance: f64) -> f64 {
    (distance / GRAIN + 1e-7).floor() / (1.0 / GRAIN)
}
