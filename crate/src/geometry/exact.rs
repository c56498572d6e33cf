//! Exact sign tests, on Shewchuk's adaptive predicates.

use super::vector::normalising_factor;
use glam::{DVec2, DVec3};
use robust::{Coord, Coord3D};

/// Positive if `a`, `b`, `c` turn left, negative if they turn right, zero if they are on one line.
#[inline(always)]
pub(crate) fn turn(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    // Plain arithmetic settles the clear cases, and can be inlined. The error bound is a little above Shewchuk's.
    let (left, right) = ((a.x - c.x) * (b.y - c.y), (a.y - c.y) * (b.x - c.x));
    if (left - right).abs() > 2.0 * f64::EPSILON * (left.abs() + right.abs()) + 1e-200 {
        left - right
    } else {
        exact_turn(a, b, c)
    }
}

/// The slow path of [`turn`], in exact arithmetic, for points that are on one line or nearly so.
#[cold]
#[inline(never)]
fn exact_turn(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    without_underflow([a, b, c], |points| {
        let [a, b, c] = points.map(|point| Coord { x: point.x, y: point.y });
        robust::orient2d(a, b, c)
    })
}

/// Positive if the direction from `c` to `d` is to the left of the direction from `a` to `b`.
pub(crate) fn turn_between(a: DVec2, b: DVec2, c: DVec2, d: DVec2) -> f64 {
    // With the two segments on planes one unit apart, the tetrahedron's volume is their cross product.
    without_underflow([a, b, c, d], |[a, b, c, d]| {
        let lift = |point: DVec2, z: f64| Coord3D { x: point.x, y: point.y, z };
        robust::orient3d(lift(a, 0.0), lift(b, 0.0), lift(c, 1.0), lift(d, 1.0))
    })
}

/// Six times the signed volume of a tetrahedron, with an exact sign. It is positive if `d` is on the side from which
/// `a`, `b`, `c` look counter-clockwise, and zero if all four points are in one plane.
#[inline]
pub(crate) fn signed_volume(a: DVec3, b: DVec3, c: DVec3, d: DVec3) -> f64 {
    // Plain arithmetic settles the clear cases. It adds in the same order as `orient3d`, to give the very same number.
    let ([ax, ay, az], [bx, by, bz], [cx, cy, cz]) =
        ([a.x - d.x, a.y - d.y, a.z - d.z], [b.x - d.x, b.y - d.y, b.z - d.z], [c.x - d.x, c.y - d.y, c.z - d.z]);
    let ([p, q], [r, s], [t, u]) = ([bx * cy, cx * by], [cx * ay, ax * cy], [ax * by, bx * ay]);
    let size = az.abs() * (p.abs() + q.abs()) + bz.abs() * (r.abs() + s.abs()) + cz.abs() * (t.abs() + u.abs());
    let volume = az * (p - q) + bz * (r - s) + cz * (t - u);
    if volume.abs() > 4.0 * f64::EPSILON * size + 1e-200 { -volume } else { exact_signed_volume(a, b, c, d) }
}

/// The slow path of `signed_volume`, in exact arithmetic, for points that are in one plane or nearly so. A volume that
/// underflows is returned as a tiny number of the right sign.
#[cold]
#[inline(never)]
fn exact_signed_volume(a: DVec3, b: DVec3, c: DVec3, d: DVec3) -> f64 {
    const HEADROOM: f64 = f64::from_bits((1023 + 330) << 52);
    let volume = |factor: f64, headroom: f64| {
        let at = |point: DVec3| Coord3D {
            x: point.x * factor * headroom,
            y: point.y * factor * headroom,
            z: point.z * factor * headroom,
        };
        -robust::orient3d(at(a), at(b), at(c), at(d))
    };
    let result = volume(1.0, 1.0);
    if result.abs() > 1e-200 {
        return result;
    }
    // The volume of the enlarged points is scaled down again, so that it never compares above an ordinary volume.
    let factor = normalising_factor(a.abs().max(b.abs()).max(c.abs()).max(d.abs()).max_element());
    let enlarged = volume(factor.max(1.0), if factor < 1.0 { HEADROOM * factor } else { HEADROOM });
    if enlarged == 0.0 { 0.0 } else { (enlarged.abs() * 1e-250 * 1e-250).max(1e-300).copysign(enlarged) }
}

/// Evaluates `predicate` on `points`, and again on enlarged points if the result is tiny. Shewchuk's predicates are
/// exact only while no product underflows.
fn without_underflow<const N: usize>(points: [DVec2; N], predicate: impl Fn([DVec2; N]) -> f64) -> f64 {
    const HEADROOM: f64 = f64::from_bits((1023 + 490) << 52);
    let result = predicate(points);
    if result.abs() > 1e-200 {
        return result;
    }
    let size = points.iter().fold(0.0, |size: f64, point| size.max(point.abs().max_element()));
    let factor = normalising_factor(size);
    // Enlarge first: a factor below 1 would round the smallest coordinates away.
    predicate(points.map(|point| point * HEADROOM * factor))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_predicates_call_a_left_turn_positive_at_any_scale() {
        for scale in [1e30, 1.0, 1e-200, 5e-324] {
            let [o, x, y] = [DVec2::ZERO, DVec2::X * scale, DVec2::Y * scale];
            assert!(turn(o, x, y) > 0.0 && turn(o, y, x) < 0.0 && turn(-x, o, x) == 0.0);
            assert!(turn_between(o, x, x, y) > 0.0 && turn_between(o, y, y, x) < 0.0);
            assert_eq!(turn_between(o, x, y, x + y), 0.0);
        }
    }
}
