//! An outline without its repeated and collinear points, and how its faults are told in the user's own numbering.

use crate::error::{Error, Result, error};
use crate::geometry::exact::turn;
use glam::DVec2;

pub(super) struct Corners<'a> {
    outline: &'a [[f64; 2]],
    /// Each corner's place in the outline.
    places: Vec<usize>,
    pub points: Vec<DVec2>,
    pub is_clockwise: bool,
}

/// Whether `point`, which is on the line through the two ends, lies between them.
fn is_between(point: DVec2, [from, to]: [DVec2; 2]) -> bool {
    point.cmpge(from.min(to)).all() && point.cmple(from.max(to)).all()
}

fn meet(first: [DVec2; 2], second: [DVec2; 2]) -> bool {
    let sides = |[from, to]: [DVec2; 2], other: [DVec2; 2]| other.map(|point| turn(from, to, point));
    let straddles = |edge, other| matches!(sides(edge, other).map(|side| side.partial_cmp(&0.0)), [Some(a), Some(b)] if a.is_ne() && a == b.reverse());
    let touches =
        |edge, other: [DVec2; 2]| (0..2).any(|end| sides(edge, other)[end] == 0.0 && is_between(other[end], edge));
    (straddles(first, second) && straddles(second, first)) || touches(first, second) || touches(second, first)
}

impl<'a> Corners<'a> {
    /// The points must not all be on one line.
    pub fn of(outline: &'a [[f64; 2]]) -> Result<Self> {
        let at = |place: usize| DVec2::from(outline[place % outline.len()]);
        let starts: Vec<usize> = (0..outline.len()).filter(|&place| at(place) != at(place + 1)).collect();
        let mut places = Vec::new();
        for (index, &place) in starts.iter().enumerate() {
            let before = starts[(index + starts.len() - 1) % starts.len()];
            if turn(at(before), at(place), at(place + 1)) != 0.0 {
                places.push(place);
            } else if !is_between(at(place), [at(before), at(place + 1)]) {
                return Err(crossing([before, place], outline.len()));
            }
        }
        let points: Vec<DVec2> = places.iter().map(|&place| at(place)).collect();
        // The lowest corner is on the hull, so it turns the way the whole outline does.
        let count = points.len();
        let lowest = (0..count)
            .fold(0, |best, index| if points[index].to_array() < points[best].to_array() { index } else { best });
        let is_clockwise =
            turn(points[(lowest + count - 1) % count], points[lowest], points[(lowest + 1) % count]) < 0.0;
        Ok(Self { outline, places, points, is_clockwise })
    }

    pub fn after(&self, corner: usize) -> usize {
        (corner + 1) % self.points.len()
    }

    /// Names an edge that the one from `corner` meets.
    pub fn crossing_of(&self, corner: usize) -> Error {
        let ends = |corner: usize| [self.points[corner], self.points[self.after(corner)]];
        let is_neighbour = |other: usize| other == corner || self.after(other) == corner || self.after(corner) == other;
        let Some(other) = (0..self.points.len()).find(|&other| !is_neighbour(other) && meet(ends(corner), ends(other)))
        else {
            return error!("the outline's coordinates differ too much in size near point {}", self.places[corner]);
        };
        // The user's edges are pieces of these.
        let count = self.outline.len();
        let piece = |place: usize| [place, place + 1].map(|place| DVec2::from(self.outline[place % count]));
        let piece_meeting = |corner: usize, edge: [DVec2; 2]| {
            let mut places = (0..count).map(|step| (self.places[corner] + step) % count);
            places.find(|&place| piece(place)[0] != piece(place)[1] && meet(piece(place), edge)).unwrap_or(0)
        };
        let first = piece_meeting(corner, ends(other));
        crossing([first, piece_meeting(other, piece(first))], count)
    }
}

fn crossing([first, second]: [usize; 2], count: usize) -> Error {
    let [first, second] = [first.min(second), first.max(second)]
        .map(|edge| format!("edge {edge} (points {edge} to {})", (edge + 1) % count));
    error!("the outline crosses or touches itself: {first} meets {second}")
}
