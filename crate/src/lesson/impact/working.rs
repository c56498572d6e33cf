//! The working of conservative advancement.

use super::{Bound, FRAME_TIMES, ImpactRecording, Verdict};
use crate::lesson::Working;
use crate::lesson::notation::{
    format_against_limit, format_against_zero, format_equals, format_number, format_operand,
};
use crate::lesson::working::Row;
use crate::query::impact::{Advance, SafeStep};
use glam::DVec2;

/// A vector as text, with 0 for a coordinate that is only a rounding error beside the other.
fn format_vector(vector: DVec2) -> String {
    let rounding = 1e-13 * vector.abs().max_element();
    let [x, y] = vector.to_array().map(|part| format_number(if part.abs() <= rounding { 0.0 } else { part }));
    format!("({x}, {y})")
}

/// The equation for how long the gap called `names[0]` lasts at the speed called `names[1]`, which may be for ever.
fn time_to_close([gap_name, speed_name]: [&str; 2], [gap, speed]: [f64; 2], time: f64) -> String {
    if time.is_infinite() {
        return format!("{speed_name} {}", format_against_limit(speed, '≤', "", 0.0));
    }
    let [gap, speed] = [gap, speed].map(format_number);
    format!("Δt = {gap_name} ÷ {speed_name} = {gap} ÷ {speed} {}", format_equals(time))
}

/// Writes the arithmetic that leads up to one bound's safe step, and returns the equation that gives the step.
fn write_bound(bound: Bound, &Advance { gap, safe, .. }: &Advance, working: &mut Working) -> String {
    let SafeStep { approach, spin_speed, between_pivots, full_reach, parabola, .. } = safe;
    match bound {
        Bound::Speed => {
            let (speed, sum) = (approach + spin_speed, [approach, spin_speed].map(format_number).join(" + "));
            working.equation(format!("closing speed = approach + spin = {sum} {}", format_equals(speed)));
            time_to_close(["gap", "closing speed"], [gap, speed], safe.by_speed)
        }
        Bound::Circles => {
            let (room, terms) = (between_pivots - full_reach, [between_pivots, full_reach].map(format_number));
            working.block("Bounding circles");
            working.equation(format!(
                "circles' gap = (B's centre − A's)·n − radii = {} {}",
                terms.join(" − "),
                format_equals(room)
            ));
            time_to_close(["circles' gap", "approach"], [room, approach], safe.by_spheres)
        }
        Bound::Parabola => {
            let [gap, span, bend, slope] = [gap, parabola.span, parabola.bend, parabola.slope].map(format_number);
            let end_gap = format_operand(parabola.end_gap);
            working.block("Parabola");
            working.note(format!(
                "After a span of {span} s, the gap along n is the end gap. Its second derivative is at most bend = {bend}. \
                 So after a time x within the span, it is at least gap − slope x + bend x² ÷ 2."
            ));
            let chord = format!("({gap} − {end_gap}) ÷ {span}");
            working.equation(format!(
                "slope = (gap − end gap) ÷ span + bend × span ÷ 2 = {chord} + {bend} × {span} ÷ 2 {}",
                format_equals(parabola.slope)
            ));
            if parabola.step == parabola.span {
                return format!("Δt = the whole span {}", format_equals(parabola.step));
            }
            let (root, step) = (format!("√({slope}² − 2 × {bend} × {gap})"), format_equals(parabola.step));
            working.equation(format!("first root = 2 × {gap} ÷ ({slope} + {root}) {step}"));
            format!("Δt = the parabola's first root {step}")
        }
        Bound::TurningAxis => {
            working.block("Turning axis");
            working
                .note("After so many advances, the search samples the gap along an axis that turns with the shapes.");
            match safe.length.is_finite() {
                true => format!("Δt = time for which that gap stays positive {}", format_equals(safe.length)),
                false => format!("approach {}", format_against_limit(approach, '≤', "", 0.0)),
            }
        }
    }
}

impl ImpactRecording {
    /// Writes what the frames see, and the two speeds that every round uses.
    pub(super) fn write_start(&self, working: &mut Working) {
        let least = self.frame_gaps.into_iter().fold(f64::MAX, f64::min);
        let row = |(time, gap): (f64, f64)| Row::new([time, gap].map(format_number), "least", gap == least);
        working.block("Frame by frame");
        working.table(&["time", "gap"], FRAME_TIMES.into_iter().zip(self.frame_gaps).map(row).collect());
        working.deciding_equation(format!("least gap at a frame {}", format_against_zero(least)));
        self.write_speeds(working);
    }

    /// Writes the relative velocity, and the most speed that the spins can add to it.
    fn write_speeds(&self, working: &mut Working) {
        working.block("Speeds");
        working.equation(format!("v = A's velocity − B's = {}", format_vector(self.relative_velocity)));
        working.note("For each shape, multiply its rate of spin, in radians a second, by its radius.");
        let [a, b] = self.spins_and_radii.map(|factors| factors.map(format_number).join(" × "));
        working.equation(format!("spin = {a} + {b} {}", format_equals(self.rounds[0].safe.spin_speed)));
    }

    /// Writes a round's gap, each bound that it had a use for, and the time that it leads to.
    pub(super) fn write_round(&self, round: &Advance, verdict: Verdict, working: &mut Working) {
        let &Advance { time, gap, normal, points: [on_a, on_b], safe } = round;
        let [offset, normal] = [on_b - on_a, normal].map(|vector| format_vector(vector.truncate()));
        working.block(format!("Gap at t = {}", format_number(time)));
        working.equation(format!("{{A:p_A}} = {}", format_vector(on_a.truncate())));
        working.equation(format!("{{B:p_B}} = {}", format_vector(on_b.truncate())));
        working.equation(format!("gap = |{{B:p_B}} − {{A:p_A}}| = |{offset}| {}", format_equals(gap)));
        working.note("The unit vector n points from the first point to the second.");
        working.equation(format!("n = {normal}"));
        self.write_speeds(working);
        working.block("Closing speed");
        let velocity = format_vector(self.relative_velocity);
        working.equation(format!("approach = v·n = {velocity}·{normal} {}", format_equals(safe.approach)));

        let (used, mut rows) = (Bound::of(&safe), Vec::new());
        let ends_later = verdict == Verdict::Misses && safe.length.is_finite();
        let bounds = [Bound::Speed, Bound::Circles, Bound::Parabola, Bound::TurningAxis];
        for (bound, length) in bounds.into_iter().zip([safe.by_speed, safe.by_spheres, safe.length, safe.length]) {
            if bound == used || bound == Bound::Speed || (bound == Bound::Circles && length > 0.0) {
                let equation = write_bound(bound, round, working);
                if bound == used && !ends_later {
                    working.deciding_equation(equation)
                } else {
                    working.equation(equation)
                }
                let length = if length.is_finite() { format_number(length) } else { "for ever".into() };
                rows.push(Row::new([bound.name().into(), length], "longest", bound == used));
            }
        }
        if rows.len() > 1 {
            working.block("Each bound is safe, so take the longest");
            working.table(&["bound", "Δt"], rows);
        }
        if safe.length.is_infinite() {
            return working.so("the gap never closes");
        }
        working.block("Next time");
        let (sum, next) =
            (format!("t + Δt = {}", [time, safe.length].map(format_number).join(" + ")), time + safe.length);
        if ends_later {
            working.deciding_equation(format!("{sum} {}", format_against_limit(next, '>', "end", 1.0)));
        } else {
            working.equation(format!("{sum} {}", format_equals(next)));
        }
        working.so(match verdict {
            Verdict::Advances if next > 1.0 => "advance to the end, where rounding may leave no gap",
            Verdict::Advances => "advance to there",
            Verdict::Misses => "they cannot meet within the second",
            Verdict::Touches => "the time stays the same",
        });
    }

    /// Writes the time of impact, or the round that proved a miss, and the number of advances.
    pub(super) fn write_answer(&self, working: &mut Working) {
        let count = self.advance_count();
        match (self.contact(), self.rounds.last()) {
            (Some((time, point)), last) => {
                working.block("Contact");
                working.note(format!("The gap is 0, to within rounding, at {}.", format_vector(point)));
                working.deciding_equation(match last {
                    Some(_) => format!("time of impact = sum of the advances {}", format_equals(time)),
                    None => "gap at the start = 0".into(),
                });
            }
            (None, Some(last)) if self.is_miss() => self.write_round(last, Verdict::Misses, working),
            (None, _) => {
                working.block("No answer");
                return working.deciding_equation(format!("advances made = {count}"));
            }
        }
        working.block("Cost");
        working.equation(format!("advances made = {count}"));
    }
}
