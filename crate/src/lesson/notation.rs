//! Numbers, vectors and products, written as a student would write them.

use super::Working;
use super::words::{feature_name, letter};
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::query::{Shapes, Side};
use glam::DVec3;

fn round_to_significant_digits(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// `value` rounded to the digits worth showing, and whether that loses nothing but rounding errors.
fn round_for_display(value: f64) -> (f64, bool) {
    let is_all = |short: f64| (short - value).abs() <= 1e-11 * value.abs();
    let whole_digits = libm::log10(value.abs()).floor() + 1.0;
    // A short decimal stays as it is. Any other keeps three decimals, and at least four digits.
    let [long, short] = [7.0, 4.0]
        .map(|least: f64| round_to_significant_digits(value, (whole_digits + 3.0).max(least).min(16.0) as usize));
    if is_all(long) { (long, true) } else { (short, false) }
}

/// A number with all its digits and a typographic minus sign, and with an exponent if it is very large or small.
fn format_unrounded(value: f64) -> String {
    let text = if value == 0.0 || (1e-4..1e12).contains(&value.abs()) {
        format!("{}", value + 0.0)
    } else {
        format!("{value:e}")
    };
    text.replace('-', "−")
}

/// A number as the working shows it. A whole number stays whole, and any other keeps at least four digits.
pub(super) fn format_number(value: f64) -> String {
    format_unrounded(round_for_display(value).0)
}

/// A number after the sign that says whether it is exact, such as "= 6" or "≈ 2.207".
pub(super) fn format_equals(value: f64) -> String {
    let (short, is_all) = round_for_display(value);
    format!("{} {}", if is_all { '=' } else { '≈' }, format_unrounded(short))
}

/// A number and how it compares with zero, such as "= 6 > 0".
pub(super) fn format_against_zero(value: f64) -> String {
    match value {
        0.0 => "= 0".into(),
        _ => format!("{} {} 0", format_equals(value), if value > 0.0 { '>' } else { '<' }),
    }
}

/// Two numbers as text, with as many digits as it takes to tell them apart.
pub(super) fn format_distinctly(values: [f64; 2]) -> [String; 2] {
    let short = values.map(format_number);
    let with =
        |digits| Some(values.map(|value| round_to_significant_digits(value, digits))).filter(|[low, high]| low != high);
    if short[0] != short[1] {
        short
    } else {
        (5..=14).find_map(with).map_or(short, |values| values.map(format_unrounded))
    }
}

/// A value and its `relation` to a limit, such as "≈ 1.834 > best = 1", where the limit's `name` may be empty. A strict
/// relation is written as ≤ or ≥ if the two numbers read the same.
pub(super) fn format_against_limit(value: f64, relation: char, name: &str, limit: f64) -> String {
    let values = [value, limit];
    let texts = if "<>".contains(relation) { format_distinctly(values) } else { values.map(format_number) };
    let relation = match relation {
        '<' if texts[0] == texts[1] => '≤',
        '>' if texts[0] == texts[1] => '≥',
        _ => relation,
    };
    let [sign, limit_sign] = values.map(|value| if round_for_display(value).1 { '=' } else { '≈' });
    let name = if name.is_empty() { String::new() } else { format!("{name} {limit_sign} ") };
    format!("{sign} {} {relation} {name}{}", texts[0], texts[1])
}

/// A number that follows an operator, in brackets if it is negative.
pub(super) fn format_operand(value: f64) -> String {
    if value < 0.0 { format!("({})", format_number(value)) } else { format_number(value) }
}

/// A vertex's name, such as "v2", in markup that gives it its shape's colour.
pub(super) fn vertex_name(side: Side, index: u32) -> String {
    feature_name(side, Feature::Vertex(index))
}

/// Formats the vectors and products of one pair of shapes, with 0 for any value that is only a rounding error.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a> {
    pub shapes: Shapes<'a>,
    /// The largest length that rounding alone could produce.
    pub rounding: f64,
}

impl<'a> Notation<'a> {
    /// The notation for these shapes, whose size sets the allowance for rounding.
    pub fn new(shapes: Shapes<'a>) -> Self {
        Self { shapes, rounding: 16.0 * f64::EPSILON * shapes.magnitude() }
    }

    /// A vector's two or three coordinates in brackets, with 0 for any that is no larger than `rounding`.
    fn format_vector(self, vector: DVec3, rounding: f64) -> String {
        let parts = vector.to_array().map(|part| format_number(if part.abs() <= rounding { 0.0 } else { part }));
        format!("({})", parts[..if self.shapes.are_in_space() { 3 } else { 2 }].join(", "))
    }

    /// Formats a point, or the difference of two points, such as "(3, 1)".
    pub fn point(self, point: DVec3) -> String {
        self.format_vector(point, self.rounding)
    }

    /// Formats a direction. Its length means nothing, so a coordinate is 0 only if it is tiny beside the others.
    pub fn direction(self, direction: DVec3) -> String {
        self.format_vector(direction, 1e-13 * direction.abs().max_element())
    }

    /// Formats a vertex's name and world coordinates, such as "v2 = (4, 5)".
    pub fn vertex(self, side: Side, index: u32) -> String {
        format!("{} = {}", vertex_name(side, index), self.point(self.shapes.vertex(side as usize, index)))
    }

    /// The dot product of a difference of points and a direction, or 0 if rounding alone could explain it.
    pub fn dot_or_zero(self, offset: DVec3, direction: DVec3) -> f64 {
        let value = offset.dot(direction);
        if value.abs() <= (self.rounding + 1e-14 * direction_and_length(offset).1) * direction_and_length(direction).1 {
            0.0
        } else {
            value
        }
    }

    /// Formats a dot product and its sign, such as "(3, 1)·(2, 0) = 6 > 0".
    pub fn sign_test(self, offset: DVec3, direction: DVec3) -> String {
        format!(
            "{}·{} {}",
            self.point(offset),
            self.direction(direction),
            format_against_zero(self.dot_or_zero(offset, direction))
        )
    }

    /// Formats the calculation of a vector's length, such as "|(3, 1)| = √10 ≈ 3.162".
    pub fn length(self, offset: DVec3) -> String {
        let (length, square) = (direction_and_length(offset).1, offset.length_squared());
        match round_for_display(square) {
            _ if length <= self.rounding => format!("|{}| = 0", self.point(offset)),
            (1e-4..1e12, true) => {
                format!("|{}| = √{} {}", self.point(offset), format_number(square), format_equals(length))
            }
            _ => format!("|{}| {}", self.point(offset), format_equals(length)),
        }
    }

    /// Each shape's vertices with their coordinates, if they are few enough to work with by hand.
    pub fn givens(self) -> Vec<String> {
        let listed = |side: Side| {
            let count = self.shapes.vertex_count(side as usize);
            let vertices: Vec<String> = (0..count.min(13)).map(|index| self.vertex(side, index)).collect();
            (1..=12).contains(&count).then(|| format!("{}: {}", letter(side), vertices.join(", ")))
        };
        [Side::A, Side::B].into_iter().filter_map(listed).collect()
    }
}

/// Where `point` projects onto the line through a segment: 0 at the start, 1 at the end, and beyond those outside it.
pub(super) fn fraction_along(point: DVec3, [start, end]: [DVec3; 2]) -> f64 {
    let (direction, length) = direction_and_length(end - start);
    if length > 0.0 { (point - start).dot(direction) / length } else { 0.0 }
}

/// The point of the segment from `start` to `end` that is nearest to `point`.
pub(super) fn nearest_on_segment(point: DVec3, [start, end]: [DVec3; 2]) -> DVec3 {
    start.lerp(end, fraction_along(point, [start, end]).clamp(0.0, 1.0))
}

impl Notation<'_> {
    /// Writes the calculation of [`fraction_along`], and returns its value. The three strings are the names of the
    /// point minus the start, of the start, and of the end.
    pub fn write_fraction_along(
        self,
        working: &mut Working,
        point: DVec3,
        ends: [DVec3; 2],
        [offset, start, end]: [&str; 3],
    ) -> f64 {
        let (along, side) = (ends[1] - ends[0], format!("{end} − {start}"));
        let fraction = match (self.dot_or_zero(point - ends[0], along), self.dot_or_zero(point - ends[1], along)) {
            (0.0, _) => 0.0,
            (_, 0.0) => 1.0,
            _ => fraction_along(point, ends),
        };
        let numbers = format!(
            "{}·{} ÷ {}",
            self.point(point - ends[0]),
            self.point(along),
            format_number(along.length_squared())
        );
        working.equation(format!("t = {offset}·({side}) ÷ |{side}|² = {numbers} {}", format_equals(fraction)));
        fraction
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_stay_whole_and_small_ones_keep_their_digits() {
        let cases = [
            (6.0, "= 6"),
            (-0.0, "= 0"),
            (0.1 + 0.2, "= 0.3"),
            (-123_456_789.0, "= −123456789"),
            (1.0625, "= 1.0625"),
            (7.0 / 13.0, "≈ 0.5385"),
            (1_234.567_891, "≈ 1234.568"),
            (1.234_567_89e-9, "≈ 1.235e−9"),
        ];
        for (value, text) in cases {
            assert_eq!(format_equals(value), text);
        }
        assert_eq!(format_distinctly([0.136_690_31, 0.136_690_42]), ["0.1366903", "0.1366904"]);
    }
}
