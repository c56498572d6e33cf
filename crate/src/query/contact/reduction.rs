//! Cuts many candidates down to the four or fewer that hold a body best.
//!
//! Every choice goes to the earliest candidate unless a later one is clearly better. The candidates are in the order
//! of their ids, so rounding and slight rocking do not swap the points from frame to frame.

use super::SAME_PLACE;
use glam::DVec2;

/// The indices of up to four places.
type Choice = Vec<usize>;

/// The candidates as seen along the normal.
pub(crate) struct Reduction<'a> {
    places: &'a [DVec2],
    /// Lengths that differ by less than this are equal.
    length_slack: f64,
    area_slack: f64,
}

impl<'a> Reduction<'a> {
    /// Prepares to choose among `places`, with tolerances in proportion to their extent. There must be at least one
    /// place.
    pub fn new(places: &'a [DVec2]) -> Self {
        let size = places.iter().map(|place| place.distance(places[0])).fold(0.0, f64::max);
        Self { places, length_slack: SAME_PLACE * size, area_slack: SAME_PLACE * size * size }
    }

    /// Up to four places whose area no single exchange can enlarge, whatever their gaps. Places in a line give only its
    /// two ends.
    pub fn widest(&self) -> Choice {
        let farthest =
            |from: usize| self.best(self.length_slack, &|each| self.places[each].distance(self.places[from]));
        let first = farthest(0);
        let mut choice = vec![farthest(first), first];
        choice.dedup();
        self.widen(choice, &|_| true)
    }

    /// Changes `choice` as little as it can, so that it has one of the `deepest` places and surrounds each of the
    /// `centres` that any places surround. If it cannot hold them all, it gives up the last ones first.
    pub fn supporting(&self, mut choice: Choice, deepest: &[usize], centres: &[DVec2]) -> Choice {
        let has_deepest = |choice: &[usize]| choice.iter().any(|each| deepest.contains(each));
        if !has_deepest(&choice) {
            let slots = if choice.len() < 4 { choice.len()..choice.len() + 1 } else { 0..4 };
            let mut options = deepest.iter().flat_map(|&each| slots.clone().map(move |slot| (slot, each)));
            let first = options.next().map(|(slot, each)| with(&choice, slot, each)).unwrap_or_default();
            choice = options.map(|(slot, each)| with(&choice, slot, each)).fold(first, |best, option| {
                if self.area(&option) > self.area(&best) + self.area_slack { option } else { best }
            });
        }
        if centres.iter().all(|&centre| self.surrounds(&choice, centre)) {
            return choice;
        }
        let all: Choice = (0..self.places.len()).collect();
        let mut centres: Vec<_> = centres.iter().copied().filter(|&centre| self.surrounds(&all, centre)).collect();
        loop {
            let is_sound =
                |choice: &[usize]| centres.iter().all(|&centre| self.surrounds(choice, centre)) && has_deepest(choice);
            if is_sound(&choice) {
                return choice;
            }
            for &anchor in deepest {
                for &centre in &centres {
                    let [left, right] = self.opposites(anchor, centre);
                    if let Some(&fourth) = all.iter().find(|&&fourth| is_sound(&[anchor, left, right, fourth])) {
                        return self.widen(vec![anchor, left, right, fourth], &is_sound);
                    }
                }
            }
            centres.pop();
        }
    }

    /// The two places that turn farthest from `anchor` round `centre`, one each way. If any places surround the
    /// centre, then these two and the anchor do, or have it on their boundary.
    fn opposites(&self, anchor: usize, centre: DVec2) -> [usize; 2] {
        let from = self.places[anchor] - centre;
        let turn = |each: usize, sense: f64| {
            let to = (self.places[each] - centre).normalize_or_zero();
            if sense * from.perp_dot(to) > 0.01 * self.length_slack { -from.dot(to) } else { f64::MIN }
        };
        [1.0, -1.0].map(|sense| self.best(0.0, &|each| turn(each, sense)))
    }

    /// Adds and exchanges places, up to four, for as long as that gains area and leaves a choice that `is_allowed`. One
    /// of four is then dropped if the rest are allowed and span as much.
    fn widen(&self, mut choice: Choice, is_allowed: &dyn Fn(&[usize]) -> bool) -> Choice {
        let improved = |choice: &[usize], slot: usize| {
            let mut option = with(choice, slot, 0);
            let (mut best, mut most) = (None, self.area(choice));
            for each in 0..self.places.len() {
                option[slot] = each;
                let area = self.area(&option);
                if area > most + self.area_slack && is_allowed(&option) {
                    (best, most) = (Some(each), area);
                }
            }
            best.map(|each| with(choice, slot, each))
        };
        while let Some(better) = (0..=choice.len().min(3)).rev().find_map(|slot| improved(&choice, slot)) {
            choice = better;
        }
        // An exchange can leave an earlier place inside the others.
        let without = |slot: usize| [&choice[..slot], &choice[slot + 1..]].concat();
        let is_enough = |rest: &Choice| self.area(rest) + self.area_slack >= self.area(&choice) && is_allowed(rest);
        (0..4).filter(|_| choice.len() == 4).map(without).find(is_enough).unwrap_or(choice)
    }

    /// The earliest place whose score is within `slack` of the greatest.
    fn best(&self, slack: f64, score: &dyn Fn(usize) -> f64) -> usize {
        let most = (0..self.places.len()).map(score).fold(f64::MIN, f64::max);
        (0..self.places.len()).find(|&each| score(each) >= most - slack).unwrap_or(0)
    }

    /// The area of the convex hull of the chosen places.
    fn area(&self, choice: &[usize]) -> f64 {
        let triangle = |a: usize, b: usize, c: usize| {
            0.5 * (self.places[b] - self.places[a]).perp_dot(self.places[c] - self.places[a]).abs()
        };
        match *choice {
            [a, b, c] => triangle(a, b, c),
            // The four triangles cover the hull twice.
            [a, b, c, d] => 0.5 * (triangle(a, b, c) + triangle(a, b, d) + triangle(a, c, d) + triangle(b, c, d)),
            _ => 0.0,
        }
    }

    /// Whether `centre` is clearly inside the chosen places: each has another less than half a turn further round.
    fn surrounds(&self, choice: &[usize], centre: DVec2) -> bool {
        let offset = |each: usize| self.places[each] - centre;
        let slack = 0.01 * self.area_slack;
        choice.iter().all(|&from| choice.iter().any(|&to| offset(from).perp_dot(offset(to)) > slack))
    }
}

/// `choice` with `place` in `slot`, which may be one past its end.
fn with(choice: &[usize], slot: usize, place: usize) -> Choice {
    let mut changed = choice.to_vec();
    changed.resize(choice.len().max(slot + 1), place);
    changed[slot] = place;
    changed
}
