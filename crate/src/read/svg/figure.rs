//! Painted outlines, and their flattening into points.

use crate::error::{Result, error};
use crate::geometry::limits::{MAX_POINTS, check_points};
use crate::read::drawing::{DrawnElement, FillRule};
use crate::read::{Points, ReadShape};
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};

/// Curves are flattened to within this fraction of the drawing's size. Turning arcs into curves adds half as much.
pub(super) const TOLERANCE: f64 = 5e-4;

/// A filled or stroked outline, in the coordinates of the whole drawing.
pub(super) struct Figure {
    /// There is at least one.
    pub subpaths: Vec<BezPath>,
    /// `None` if the subpaths are only lines.
    pub fill_rule: Option<FillRule>,
}

impl Figure {
    /// The smallest box that holds the figure after `transform`.
    pub fn bounds(&self, transform: Affine) -> Rect {
        let boxes = self.subpaths.iter().map(|subpath| (transform * subpath).bounding_box());
        boxes.reduce(|all, each| all.union(each)).unwrap_or_default()
    }
}

/// The end points and control points of a subpath.
pub(super) fn control_points(subpath: &BezPath) -> impl Iterator<Item = Point> {
    let points_of = |element| match element {
        PathEl::CurveTo(first, second, end) => [Some(first), Some(second), Some(end)],
        PathEl::QuadTo(control, end) => [Some(control), Some(end), None],
        other => [other.end_point(), None, None],
    };
    subpath.iter().flat_map(points_of).flatten()
}

/// The number of dimensions that a subpath spans: 0 for a point, 1 for a straight line, and 2 if it can enclose an area.
pub(super) fn dimension(subpath: &BezPath) -> usize {
    let mut points = control_points(subpath).map(|Point { x, y }| robust::Coord { x, y });
    let Some(first) = points.next() else { return 0 };
    let Some(second) = points.find(|&point| point != first) else { return 0 };
    if points.any(|point| robust::orient2d(first, second, point) != 0.0) { 2 } else { 1 }
}

/// The shape that `figures` make together, with straight edges in place of curves.
pub(super) fn flatten(figures: &[Figure]) -> Result<ReadShape> {
    let tolerance = flattening_tolerance(figures);
    let (mut points, mut elements) = (Vec::new(), Vec::new());
    for figure in figures {
        let mut rings = Vec::new();
        for subpath in &figure.subpaths {
            let mut line = flatten_subpath(subpath, tolerance, MAX_POINTS - points.len())?;
            points.extend_from_slice(&line);
            let returns_to_start = line.len() > 1 && line.first() == line.last();
            if figure.fill_rule.is_some() {
                line.truncate(line.len() - usize::from(returns_to_start));
                rings.push(line);
            } else {
                if subpath.elements().last() == Some(&PathEl::ClosePath) && line.len() > 2 && !returns_to_start {
                    line.push(line[0]);
                }
                elements.push(DrawnElement::Line(line));
            }
        }
        elements.extend(figure.fill_rule.map(|rule| DrawnElement::Area { rings, rule }));
    }
    points.dedup();
    if points.len() > 3 && points.first() == points.last() {
        points.pop();
    }
    check_points(&points)?;
    Ok(ReadShape { elements, ..Points::Plane(points).into() })
}

/// How far a flattened curve may stray. It is never below the rounding of the coordinates, which no edge could meet.
fn flattening_tolerance(figures: &[Figure]) -> f64 {
    let points = figures.iter().flat_map(|figure| &figure.subpaths).flat_map(control_points);
    let bounds = points.map(|point| Rect::from_points(point, point)).reduce(|all, each| all.union(each));
    let Rect { x0, y0, x1, y1 } = bounds.unwrap_or_default();
    let rounding = f64::EPSILON * [x0, y0, x1, y1].into_iter().map(f64::abs).fold(0.0, f64::max);
    (TOLERANCE * (x1 - x0).max(y1 - y0)).max(rounding).max(1e-30)
}

/// The points along a subpath, with none twice in a row. Fails if there are more than `most_points`.
fn flatten_subpath(subpath: &BezPath, tolerance: f64, most_points: usize) -> Result<Vec<[f64; 2]>> {
    let mut line = Vec::new();
    let is_over_limit = std::cell::Cell::new(false);
    kurbo::flatten(subpath.iter().take_while(|_| !is_over_limit.get()), tolerance, |element| {
        // Adding zero turns a negative zero into zero.
        let end = element.end_point().map(|point| [point.x + 0.0, point.y + 0.0]);
        line.extend(end.filter(|end| line.last() != Some(end)));
        is_over_limit.set(line.len() > most_points);
    });
    if is_over_limit.get() {
        return Err(error!(Limit: "this SVG is over the limit of 1,000,000 points, once its curves are flattened"));
    }
    Ok(line)
}
