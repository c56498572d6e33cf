//! Formatting, parsing and decimal rounding of the numbers that appear on the page and in links.

use crate::error::{Result, error, quoted};
use crate::geometry::limits::{MAX_COORDINATE, in_range};

/// The shortest text that reads back as the same number.
pub(crate) fn format_exact(value: f64) -> String {
    match value.abs() {
        0.0 => "0".into(),
        1e-6..1e21 => format!("{value}"),
        _ => format!("{value:e}"),
    }
}

/// Formats a number for display with three decimals, or with three significant digits if its size is below 0.1 or at
/// least a million.
pub(crate) fn format_rounded(value: f64) -> String {
    // Rounding first takes a half away from zero, as a student would. Formatting alone would round it to even.
    let with_decimals = |decimals: i32| {
        let unit = times_power_of_ten(1.0, decimals);
        format!("{:.*}", decimals as usize, (value * unit).round() / unit + 0.0)
    };
    match value.abs() {
        0.0 | 0.1..1e6 => with_decimals(3),
        0.001..0.1 => with_decimals(2 - decimal_exponent(value)),
        _ => format!(
            "{}e{}",
            format_exact(round_to_decimal_place(times_power_of_ten(value, -decimal_exponent(value)), -2)),
            decimal_exponent(value)
        ),
    }
}

/// Joins the values with `separator`, writing each so that it reads back as the same number.
pub(crate) fn format_list(values: &[f64], separator: &str) -> String {
    values.iter().map(|&value| format_exact(value)).collect::<Vec<_>>().join(separator)
}

/// Parses a number that is finite and at most 1e30 in size.
pub(crate) fn parse_number(text: &str) -> Result<f64> {
    let value = text.trim().parse().ok().filter(|&value| in_range(value));
    value.ok_or_else(|| error!("{} is not a number of at most 1e30 in size", quoted(text)))
}

/// Parses a number from `low` to `high` inclusive.
pub(crate) fn parse_number_between(text: &str, low: f64, high: f64) -> Result<f64> {
    let value = parse_number(text)?;
    if (low..=high).contains(&value) {
        return Ok(value);
    }
    Err(error!("{} is not between {} and {}", quoted(text), format_exact(low), format_exact(high)))
}

/// Parses a whole number from `low` to `high` inclusive.
pub(crate) fn parse_whole_number(text: &str, low: u32, high: u32) -> Result<u32> {
    let value = text.trim().parse().ok().filter(|value| (low..=high).contains(value));
    value.ok_or_else(|| error!("{} is not a whole number from {low} to {high}", quoted(text)))
}

/// Parses exactly `N` numbers with commas between them.
pub(crate) fn parse_numbers<const N: usize>(text: &str) -> Result<[f64; N]> {
    let values = text.split(',').map(parse_number).collect::<Result<Vec<_>>>()?;
    values.try_into().map_err(|_| error!("{} should be {N} numbers with commas between them", quoted(text)))
}

/// `value` times 10^`exponent`, with a single rounding.
pub(crate) fn times_power_of_ten(value: f64, exponent: i32) -> f64 {
    let text = format_exact(value);
    let (digits, own_exponent) = text.split_once('e').unwrap_or((&text, "0"));
    format!("{digits}e{}", exponent + own_exponent.parse().unwrap_or(0)).parse().unwrap_or(value)
}

/// The exponent of the largest power of ten that is at most `value` in size.
pub(crate) fn decimal_exponent(value: f64) -> i32 {
    let above = (f64::from(libm::frexp(value).1) * std::f64::consts::LOG10_2).floor() as i32;
    above - i32::from(value.abs() < times_power_of_ten(1.0, above))
}

/// Rounds `value` to a multiple of 10^`exponent`, so that it is short in a link. The result is at most 1e30 in size.
pub(crate) fn round_to_decimal_place(value: f64, exponent: i32) -> f64 {
    let result = times_power_of_ten(times_power_of_ten(value, -exponent).round(), exponent);
    if in_range(result) { result } else { value.abs().min(MAX_COORDINATE).copysign(value) }
}
