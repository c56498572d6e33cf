//! Vector operations that stay accurate for lengths whose squares underflow.

use glam::DVec2;

/// A squared length below this may have lost digits to underflow.
const SMALLEST_SQUARE: f64 = 1e-280;
/// 2^600. Multiplying a tiny vector by this keeps its squared length from underflowing, and rounds nothing.
const ENLARGEMENT: f64 = f64::from_bits((1023 + 600) << 52);

/// The unit vector along `vector`, and its length. The zero vector gives zeros.
#[inline(always)]
pub(crate) fn direction_and_length(vector: DVec2) -> (DVec2, f64) {
    let square = vector.length_squared();
    if square < SMALLEST_SQUARE {
        return direction_and_length_of_tiny(vector);
    }
    let length = square.sqrt();
    (vector / length, length)
}

/// The unit vector along `vector`, and its length, for a vector so short that its squared length underflows.
#[cold]
fn direction_and_length_of_tiny(vector: DVec2) -> (DVec2, f64) {
    let length = (vector * ENLARGEMENT).length();
    if length > 0.0 { (vector * ENLARGEMENT / length, length / ENLARGEMENT) } else { (DVec2::ZERO, 0.0) }
}

/// `vector` scaled to about unit length, so that products with it cannot underflow. Zero stays zero.
#[inline(always)]
pub(crate) fn rescaled(vector: DVec2) -> DVec2 {
    vector / (vector.x.abs() + vector.y.abs() + f64::MIN_POSITIVE)
}

/// The outward normal of a counter-clockwise edge that runs along `direction`.
#[inline(always)]
pub(crate) fn outward_normal(direction: DVec2) -> DVec2 {
    DVec2::new(direction.y, -direction.x)
}

/// The corners of an axis-aligned box, counter-clockwise from `low`.
pub(crate) fn box_corners([low, high]: [DVec2; 2]) -> [DVec2; 4] {
    [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y)]
}

/// The pseudo-angle of `direction`, which sorts like its angle from the x axis but needs no trigonometry. It rises from
/// 0 to 4 over one turn.
#[inline(always)]
pub(crate) fn pseudo_angle(direction: DVec2) -> f64 {
    let pseudo_cosine = direction.x / (direction.x.abs() + direction.y.abs());
    if direction.y >= 0.0 { 1.0 - pseudo_cosine } else { 3.0 + pseudo_cosine }
}

/// The power of two that brings `size` near 1. Multiplying by it rounds nothing.
pub(crate) fn normalising_factor(size: f64) -> f64 {
    let biased_exponent = (size.to_bits() >> 52) & 0x7ff;
    f64::from_bits((2046 - biased_exponent.min(2045)) << 52)
}
