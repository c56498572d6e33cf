//! Directions in space that stay accurate for tiny vectors, slivers and almost parallel lines.

use crate::geometry::vector::normalising_factor;
use glam::DVec3;

/// The unit vector along `vector`, and its length. The zero vector gives zeros.
#[inline(always)]
pub(crate) fn direction_and_length(vector: DVec3) -> (DVec3, f64) {
    let square = vector.length_squared();
    if square < 1e-280 {
        return direction_and_length_of_tiny(vector);
    }
    let length = square.sqrt();
    (vector * (1.0 / length), length)
}

/// The unit vector along `vector`, and its length, for a vector so short that its squared length underflows.
#[cold]
fn direction_and_length_of_tiny(vector: DVec3) -> (DVec3, f64) {
    let factor = normalising_factor(vector.abs().max_element());
    let length = (vector * factor).length();
    if length > 0.0 { (vector * factor / length, length / factor) } else { (DVec3::ZERO, 0.0) }
}

/// The direction and length of the part of `vector` that is at right angles to the unit vector `axis`. Both are zero if
/// that part is only rounding error.
#[inline(always)]
pub(crate) fn perpendicular_direction_and_length(vector: DVec3, axis: DVec3) -> (DVec3, f64) {
    // The first projection can cancel nearly everything, and leave rounding error that is not at right angles to the
    // axis at all, so the remainder is projected again.
    let rest = vector - axis * vector.dot(axis);
    let across = rest - axis * rest.dot(axis);
    if across.abs().element_sum() < 0.25 * rest.abs().element_sum() {
        (DVec3::ZERO, 0.0)
    } else {
        direction_and_length(across)
    }
}

/// The unit normal of a counter-clockwise triangle. A sliver's cross product cancels to nothing in plain arithmetic, so
/// it is kept as a sum of exact terms, which are added as finely as need be (Ogita, Rump and Oishi's SumK).
pub(crate) fn triangle_normal(a: DVec3, b: DVec3, c: DVec3) -> DVec3 {
    let (u, v) = (scaled_two_difference(b, a), scaled_two_difference(c, a));
    let plain = u[0].cross(v[0]);
    if plain.length_squared() > 0.25 {
        return direction_and_length(plain).0;
    }
    let (yzx, zxy) = (|p: DVec3| DVec3::new(p.y, p.z, p.x), |p: DVec3| DVec3::new(p.z, p.x, p.y));
    let mut terms = [DVec3::ZERO; 16];
    for index in 0..8 {
        let (p, q) = (u[index >> 2], v[index >> 1 & 1]);
        let (p, q) = if index & 1 == 0 { (yzx(p), zxy(q)) } else { (-zxy(p), yzx(q)) };
        [terms[2 * index], terms[2 * index + 1]] = two_product(p, q);
    }
    // Each pass gathers about 15 more digits in the first term.
    for _ in 0..24 {
        let mut rest = DVec3::ZERO;
        for index in (0..15).rev() {
            [terms[index], terms[index + 1]] = two_sum(terms[index], terms[index + 1]);
            rest += terms[index + 1].abs();
        }
        if rest.max_element() <= 4.0 * f64::EPSILON * terms[0].abs().max_element() {
            break;
        }
    }
    direction_and_length(terms[0]).0
}

/// `p + q` as the rounded sum and its exact rounding error (Knuth's TwoSum).
fn two_sum(p: DVec3, q: DVec3) -> [DVec3; 2] {
    let high = p + q;
    let taken = high - p;
    [high, (p - (high - taken)) + (q - taken)]
}

/// `p - q` as the rounded difference and its exact rounding error, both scaled by the power of two that brings the
/// difference near unit size.
fn scaled_two_difference(p: DVec3, q: DVec3) -> [DVec3; 2] {
    let [high, low] = two_sum(p, -q);
    let factor = normalising_factor(high.abs().max_element());
    [high * factor, low * factor]
}

/// The componentwise product of `p` and `q`, as the rounded product and its exact rounding error (Dekker's TwoProduct).
fn two_product(p: DVec3, q: DVec3) -> [DVec3; 2] {
    let halves = |value: DVec3| {
        let enlarged = value * 134_217_729.0;
        let high = enlarged - (enlarged - value);
        (high, value - high)
    };
    let ((p1, p2), (q1, q2)) = (halves(p), halves(q));
    [p * q, ((p1 * q1 - p * q) + p1 * q2 + p2 * q1) + p2 * q2]
}
