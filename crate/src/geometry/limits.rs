//! The limits on input, and the checks that enforce them.

use crate::error::{Error, Result, error};

/// The largest size of a coordinate. It keeps fourth powers of lengths far from overflow.
pub(crate) const MAX_COORDINATE: f64 = 1e30;
/// The most points in a 2D shape. A 3D shape may have a tenth as many.
pub(crate) const MAX_POINTS: usize = 1_000_000;

/// Whether `value` is at most [`MAX_COORDINATE`] in size. NaN is not.
#[inline]
pub(crate) fn in_range(value: f64) -> bool {
    value.abs() <= MAX_COORDINATE
}

/// Fails if there are no points or too many, or if a coordinate is out of range.
pub(crate) fn check_points<const D: usize>(points: &[[f64; D]]) -> Result<()> {
    if points.is_empty() {
        return Err(error!("a shape needs at least one point, and there are no points"));
    }
    let (most, written) = if D == 2 { (MAX_POINTS, "1,000,000") } else { (MAX_POINTS / 10, "100,000") };
    if points.len() > most {
        return Err(error!(Limit: "a {D}D shape takes at most {written} points, not {}", points.len()));
    }
    match points.iter().position(|point| !point.iter().copied().all(in_range)) {
        Some(index) => {
            let message = format!("point {index} is out of range: coordinates must be finite and at most 1e30 in size");
            Err(range_error(&points[index], &message))
        }
        None => Ok(()),
    }
}

/// Fails unless `radius` is from 0 to [`MAX_COORDINATE`].
pub(crate) fn check_radius(radius: f64) -> Result<()> {
    if (0.0..=MAX_COORDINATE).contains(&radius) {
        Ok(())
    } else {
        Err(range_error(&[radius], "a radius must be from 0 to 1e30"))
    }
}

/// Fails unless each side of a box is from 0 to [`MAX_COORDINATE`].
pub(crate) fn check_sides(sides: &[f64]) -> Result<()> {
    sides
        .iter()
        .try_for_each(|&side| check_radius(side))
        .map_err(|_| range_error(sides, "a box's sides must be from 0 to 1e30"))
}

/// Fails unless `margin` is from 0 to [`MAX_COORDINATE`].
pub(crate) fn check_margin(margin: f64) -> Result<()> {
    check_radius(margin).map_err(|_| range_error(&[margin], "the margin must be from 0 to 1e30"))
}

/// Fails if `direction` is zero, or if a component is out of range.
pub(crate) fn check_direction(direction: &[f64]) -> Result<()> {
    let is_valid = direction.iter().copied().all(in_range) && direction.iter().any(|&component| component != 0.0);
    if is_valid {
        Ok(())
    } else {
        Err(range_error(direction, "a direction must be finite, at most 1e30 in size, and not zero"))
    }
}

/// Returns the point that a support function gave, or an error if the point is not finite.
pub(crate) fn check_support<const D: usize>(point: [f64; D]) -> Result<[f64; D]> {
    let is_valid = point.into_iter().all(f64::is_finite);
    if is_valid { Ok(point) } else { Err(error!("a support function returned a point that is not finite")) }
}

/// The error for a query between a 2D shape and a 3D shape.
pub(crate) fn mixed_dimensions() -> Error {
    error!(DimensionMismatch: "one shape is 2D and the other 3D; both must have the same dimension")
}

/// The error for numbers that were refused. Its kind is a limit if one of them is finite but too large.
#[cold]
pub(crate) fn range_error(values: &[f64], message: &str) -> Error {
    let is_too_large = values.iter().any(|&value| value.is_finite() && !in_range(value));
    if is_too_large { error!(Limit: "{message}") } else { error!("{message}") }
}
