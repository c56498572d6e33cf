//! Turns path commands into lines and Bézier curves with absolute coordinates.

use crate::geometry::limits::{MAX_POINTS, in_range};
use kurbo::{Affine, Arc, BezPath, PathEl, Point, SvgArc, Vec2};
use svgtypes::PathSegment;

/// Arcs become curves to within this fraction of their radius, which takes one curve for each quarter turn.
const ARC_TOLERANCE: f64 = 3e-4;

/// The sum of two numbers that were written as decimals, so that 0.1 + 0.2 is the same number as a written 0.3.
///
/// Relative commands then reach exactly the points that absolute ones name, however many came before. A sum that is not
/// within rounding of a decimal of 14 digits is left as it is.
pub(super) fn decimal_sum(first: f64, second: f64) -> f64 {
    let (sum, size) = (first + second, first.abs().max(second.abs()));
    let decimals = 13.0 - size.log10().floor();
    // Only these powers of ten are exact.
    if !(0.0..=22.0).contains(&decimals) {
        return sum;
    }
    let scale = 10_u128.pow(decimals as u32) as f64;
    let decimal = (sum * scale).round() / scale;
    if (decimal - sum).abs() <= 2.0 * f64::EPSILON * size { decimal } else { sum }
}

/// One coordinate of the pen, with a bound on the rounding error that relative commands have left in it.
#[derive(Clone, Copy, Default)]
struct PenCoordinate {
    value: f64,
    error: f64,
}

impl PenCoordinate {
    /// The coordinate after a command that gives `number` for it.
    fn moved(self, is_absolute: bool, number: f64) -> Self {
        if is_absolute {
            return Self { value: number, error: 0.0 };
        }
        let error = self.error + 4.0 * f64::EPSILON * self.value.abs().max(number.abs());
        Self { value: decimal_sum(self.value, number), error }
    }

    fn is_within_rounding_of(self, other: Self) -> bool {
        (self.value - other.value).abs() <= self.error + other.error
    }
}

/// The subpaths that `segments` draw. Each has a move and at least one more element.
///
/// Returns `None` if a coordinate is out of range or there are too many.
pub(super) fn subpaths(segments: impl IntoIterator<Item = PathSegment>) -> Option<Vec<BezPath>> {
    use PathSegment::*;
    let point = |[x, y]: [PenCoordinate; 2]| Point::new(x.value, y.value);
    let (mut pen, mut start) = ([PenCoordinate::default(); 2], [PenCoordinate::default(); 2]);
    let (mut finished, mut current, mut count) = (Vec::new(), Vec::new(), 0);
    // The last control point, if the previous command drew a cubic or a quadratic curve.
    let (mut cubic_control, mut quadratic_control) = (None, None);

    for segment in segments {
        let (from, is_absolute) = (point(pen), segment.is_abs());
        let moved = |x, y| [pen[0].moved(is_absolute, x), pen[1].moved(is_absolute, y)];
        let mut end = match segment {
            MoveTo { x, y, .. }
            | LineTo { x, y, .. }
            | CurveTo { x, y, .. }
            | SmoothCurveTo { x, y, .. }
            | Quadratic { x, y, .. }
            | SmoothQuadratic { x, y, .. }
            | EllipticalArc { x, y, .. } => moved(x, y),
            HorizontalLineTo { x, .. } => [pen[0].moved(is_absolute, x), pen[1]],
            VerticalLineTo { y, .. } => [pen[0], pen[1].moved(is_absolute, y)],
            ClosePath { .. } => start,
        };
        if end[0].is_within_rounding_of(start[0]) && end[1].is_within_rounding_of(start[1]) {
            end = start;
        }
        let to = point(end);
        let control = |x, y| point(moved(x, y));
        let mirrored = |control: Option<Point>| control.map_or(from, |control| from + (from - control));

        if current.is_empty() && !matches!(segment, MoveTo { .. }) {
            current.push(PathEl::MoveTo(from));
        }
        let old_length = current.len();
        match segment {
            MoveTo { .. } => start = end,
            LineTo { .. } | HorizontalLineTo { .. } | VerticalLineTo { .. } => current.push(PathEl::LineTo(to)),
            CurveTo { x1, y1, x2, y2, .. } => current.push(PathEl::CurveTo(control(x1, y1), control(x2, y2), to)),
            SmoothCurveTo { x2, y2, .. } => current.push(PathEl::CurveTo(mirrored(cubic_control), control(x2, y2), to)),
            Quadratic { x1, y1, .. } => current.push(PathEl::QuadTo(control(x1, y1), to)),
            SmoothQuadratic { .. } => current.push(PathEl::QuadTo(mirrored(quadratic_control), to)),
            EllipticalArc { rx, ry, x_axis_rotation, large_arc, sweep, .. } => {
                let (radii, x_rotation) = (Vec2::new(rx.abs(), ry.abs()), x_axis_rotation.to_radians());
                current.extend(arc_curves(SvgArc { from, to, radii, x_rotation, large_arc, sweep })?);
            }
            ClosePath { .. } => current.push(PathEl::ClosePath),
        }
        (cubic_control, quadratic_control) = match (segment, current.last()) {
            (CurveTo { .. } | SmoothCurveTo { .. }, Some(&PathEl::CurveTo(_, control, _))) => (Some(control), None),
            (Quadratic { .. } | SmoothQuadratic { .. }, Some(&PathEl::QuadTo(control, _))) => (None, Some(control)),
            _ => (None, None),
        };
        count += current.len() - old_length;
        if count > MAX_POINTS || !in_range(to.x) || !in_range(to.y) {
            return None;
        }
        if matches!(segment, MoveTo { .. } | ClosePath { .. }) && !current.is_empty() {
            finished.push(BezPath::from_vec(std::mem::take(&mut current)));
        }
        pen = end;
    }
    finished.extend((!current.is_empty()).then(|| BezPath::from_vec(current)));
    Some(finished)
}

/// The curves of an arc, of which the last ends exactly at the arc's end. Returns `None` if a radius is out of range.
fn arc_curves(arc: SvgArc) -> Option<Vec<PathEl>> {
    if !in_range(arc.radii.x) || !in_range(arc.radii.y) {
        return None;
    }
    let chord = arc.to - arc.from;
    let length = chord.x.hypot(chord.y);
    // A short arc of a far larger circle bulges by less than the rounding of the circle's centre.
    let is_straight = !arc.large_arc && arc.radii.x.min(arc.radii.y) * f64::EPSILON.sqrt() > length;
    // kurbo's thresholds are absolute, so it is given a chord of length 1. Radii too small to span the chord grow.
    let radii = arc.radii / length.min(2.0 * arc.radii.x.max(arc.radii.y));
    let unit_arc = SvgArc { from: Point::ZERO, to: (chord / length).to_point(), radii, ..arc };
    let is_curved = !is_straight && in_range(radii.x) && in_range(radii.y);
    let Some(unit_arc) = is_curved.then(|| Arc::from_svg_arc(&unit_arc)).flatten() else {
        return Some(vec![PathEl::LineTo(arc.to)]);
    };
    let to_place = Affine::translate(arc.from.to_vec2()) * Affine::scale(length);
    let tolerance = ARC_TOLERANCE * unit_arc.radii.x.max(unit_arc.radii.y);
    let mut curves: Vec<PathEl> = unit_arc.append_iter(tolerance).map(|curve| to_place * curve).collect();
    match curves.last_mut() {
        Some(PathEl::CurveTo(_, _, end)) => *end = arc.to,
        _ => curves.push(PathEl::LineTo(arc.to)),
    }
    Some(curves)
}
