//! Vector operations that stay accurate for lengths whose squares underflow.

use glam::DVec2;

/// Below this, a square has lost digits to underflow.
const SMALLEST_SQUARE: f64 = 1e-280;
/// 2^600: lifts any such vector into the safe range without rounding.
const LIFT: f64 = f64::from_bits((1023 + 600) << 52);

/// The unit vector along `vector`, and its length. The zero vector gives zeros.
#[inline(always)]
pub(crate) fn split(vector: DVec2) -> (DVec2, f64) {
    let square = vector.length_squared();
    if square < SMALLEST_SQUARE {
        return split_tiny(vector);
    }
    let length = square.sqrt();
    (vector / length, length)
}

#[cold]
fn split_tiny(vector: DVec2) -> (DVec2, f64) {
    let length = (vector * LIFT).length();
    if length > 0.0 { (vector * LIFT / length, length / LIFT) } else { (DVec2::ZERO, 0.0) }
}

/// A vector of about unit length that points the same way, so that products with it cannot underflow. Zero stays zero.
#[inline(always)]
pub(crate) fn rescaled(vector: DVec2) -> DVec2 {
    vector / (vector.x.abs() + vector.y.abs() + f64::MIN_POSITIVE)
}

/// The outward normal of a counter-clockwise edge that runs along `direction`.
#[inline(always)]
pub(crate) fn outward(direction: DVec2) -> DVec2 {
    DVec2::new(direction.y, -direction.x)
}

/// The corners of an upright box, counter-clockwise.
pub(crate) fn box_corners([low, high]: [DVec2; 2]) -> [DVec2; 4] {
    [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y)]
}

/// A stand-in for the angle from the x axis that needs no trigonometry: it rises from 0 to 4 over one turn.
#[inline(always)]
pub(crate) fn bearing(direction: DVec2) -> f64 {
    let lean = direction.x / (direction.x.abs() + direction.y.abs());
    if direction.y >= 0.0 { 1.0 - lean } else { 3.0 + lean }
}

/// The power of two that brings `size` near 1. Multiplying by it rounds nothing.
pub(crate) fn normalising_factor(size: f64) -> f64 {
    let biased_exponent = (size.to_bits() >> 52) & 0x7ff;
    f64::from_bits((2046 - biased_exponent.min(2045)) << 52)
}
