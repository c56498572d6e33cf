//! A quick test on a circle inside each shape and a circle round it, which settles many pairs before a vertex is read.

use crate::geometry::{Shape, vector::direction_and_length};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CircleTest {
    /// The circles inside them overlap.
    Overlapping,
    /// The circles round them are more than the margin apart.
    Far,
    Unsure,
}

/// Compares the inner and outer circles of two shapes.
#[inline]
pub(crate) fn test_circles(a: &Shape, b: &Shape, margin: f64) -> CircleTest {
    let ((centre_a, [inner_a, outer_a]), (centre_b, [inner_b, outer_b])) =
        (a.inner_and_outer_circles(), b.inner_and_outer_circles());
    let apart = direction_and_length(centre_b - centre_a).1;
    let rounding = 256.0 * f64::EPSILON * (a.magnitude() + b.magnitude() + margin + f64::MIN_POSITIVE);
    if apart + rounding < inner_a + inner_b {
        CircleTest::Overlapping
    } else if apart - rounding > outer_a + outer_b + margin {
        CircleTest::Far
    } else {
        CircleTest::Unsure
    }
}
