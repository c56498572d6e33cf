//! The working of a ray cast.

use super::{Ending, RayCast};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::Working;
use crate::lesson::notation::{format_against_zero, format_equals, format_number};
use crate::query::ray::RayRound;

/// The most jumps that are added up one by one in the answer.
const MOST_JUMPS_SUMMED: usize = 4;

impl RayCast<'_> {
    /// Writes the ray's origin, and scales its direction to a length of 1.
    pub(super) fn write_start(&self, working: &mut Working) {
        let (notation, arrow) = (self.notation, self.arrow.extend(0.0));
        working.block("The ray");
        working.equation(format!("origin = {}", notation.point(self.ray.origin)));
        working.note("Divide the arrow by its length, so that d is 1 long and a jump is a distance.");
        working.deciding_equation_in_brief(format!(
            "d = {} ÷ {} = {}",
            notation.direction(arrow),
            format_number(direction_and_length(arrow).1),
            notation.direction(self.ray.direction)
        ));
    }

    /// Writes where the point is when it has `travelled` this far along the ray.
    fn write_place(&self, travelled: f64, working: &mut Working) {
        let [origin, place] = [self.ray.origin, self.ray.at(travelled)].map(|point| self.notation.point(point));
        let (travelled, direction) = (format_number(travelled), self.notation.direction(self.ray.direction));
        working
            .equation(format!("{{B:p_B}} = origin + travelled × d = {origin} + {travelled} × {direction} = {place}"));
    }

    /// Writes a round's nearest point, its gap, and the normal of the line through that point.
    pub(super) fn write_gap(&self, round: &RayRound, working: &mut Working) {
        let offset = self.notation.point(self.ray.at(round.travelled) - round.nearest);
        working.block("Nearest point");
        self.write_place(round.travelled, working);
        working.note("A distance query between A and this point gives the nearest point of A.");
        working.equation(format!("{{A:p_A}} = {}", self.notation.point(round.nearest)));
        working.block("Gap");
        working.deciding_equation_in_brief(format!(
            "gap = |{{B:p_B}} − {{A:p_A}}| = |{offset}| {}",
            format_against_zero(round.gap)
        ));
        working.so("this is not yet a hit");
        working.block("The line's normal");
        // Across a tiny gap the two points have lost the digits that would show the direction between them.
        let division = match round.gap > 1e8 * self.notation.rounding {
            true => format!(" = ({{B:p_B}} − {{A:p_A}}) ÷ gap = {offset} ÷ {}", format_number(round.gap)),
            false => String::new(),
        };
        working.equation(format!("n{division} = {}", self.notation.direction(round.normal)));
    }

    /// Starts the block on how fast the ray approaches a round's line, and returns the equation for that rate.
    fn begin_closing_rate(&self, round: &RayRound, working: &mut Working) -> String {
        let [direction, normal] = [self.ray.direction, round.normal].map(|vector| self.notation.direction(vector));
        working.block("Is the ray approaching the line?");
        working.note("The closing rate is how much nearer the line comes with each unit travelled.");
        format!("closing rate = −d·n = −{direction}·{normal} {}", format_against_zero(round.closing))
    }

    /// Writes how far a round's line is along the ray.
    fn write_jump_length(&self, round: &RayRound, working: &mut Working) {
        let closing_rate = self.begin_closing_rate(round, working);
        working.equation(closing_rate);
        working.so("the ray will meet the line");
        working.block("Jump");
        let [gap, closing] = [round.gap, round.closing].map(format_number);
        working
            .deciding_equation(format!("jump = gap ÷ closing rate = {gap} ÷ {closing} {}", format_equals(round.jump)));
    }

    /// Writes a round's jump, and where it takes the point.
    pub(super) fn write_jump(&self, round: &RayRound, working: &mut Working) {
        self.write_jump_length(round, working);
        let sum = [round.travelled, round.jump].map(format_number).join(" + ");
        working.equation(format!("travelled = {sum} {}", format_equals(round.landing())));
    }

    /// Writes the hit, or the test that proved a miss.
    pub(super) fn write_answer(&self, working: &mut Working) {
        match self.ending {
            Ending::Hit(_) if self.rounds.is_empty() => {
                working.block("Hit");
                working.deciding_equation("gap at the ray's origin = 0");
            }
            Ending::Hit(hit) => {
                working.block("Hit");
                self.write_place(hit.distance, working);
                working.note("The gap there is 0, to within rounding.");
                let jumps: Vec<String> = self.rounds.iter().map(|round| format_number(round.jump)).collect();
                let is_listed = (2..=MOST_JUMPS_SUMMED).contains(&jumps.len());
                let sum = if is_listed { format!(" = {}", jumps.join(" + ")) } else { String::new() };
                working.deciding_equation_in_brief(format!(
                    "distance = sum of the jumps{sum} {}",
                    format_equals(hit.distance)
                ));
                working.block("Normal of A at the hit");
                working.equation(format!("n = {}", self.notation.direction(hit.normal.into())));
            }
            Ending::HeadsAway(last) => {
                let closing_rate = self.begin_closing_rate(&last, working);
                working.deciding_equation_in_brief(closing_rate);
                working.so("the ray never meets the line");
            }
            Ending::OutOfRange(last) => {
                self.write_jump_length(&last, working);
                working.so("the line is beyond the range of coordinates");
            }
            Ending::Unsettled => {
                working.block("No answer");
                working.deciding_equation(format!("jumps made = {}", self.jump_count()));
            }
        }
    }
}
