//! The outline of a path or a basic shape, before any transform.

use super::document::Element;
use super::path::{decimal_sum, subpaths};
use crate::error::{Result, error};
use kurbo::BezPath;
use svgtypes::{NumberListParser, PathParser, PathSegment};

pub(super) const SHAPES: [&str; 7] = ["path", "polygon", "polyline", "line", "rect", "circle", "ellipse"];
const CLOSE: PathSegment = PathSegment::ClosePath { abs: true };

/// The subpaths of one of the [`SHAPES`]. A shape of no size has none.
pub(super) fn outline(element: Element) -> Result<Vec<BezPath>> {
    let point = |x, y| -> Result<_> { Ok([element.coordinate(x)?, element.coordinate(y)?]) };
    let segments = match element.name() {
        "path" => PathParser::from(element.attribute("d").filter(|&data| data != "none").unwrap_or(""))
            .collect::<std::result::Result<_, _>>()
            .map_err(|_| element.attribute_refusal("d", "is not valid path data"))?,
        "line" => polyline(&[point("x1", "y1")?, point("x2", "y2")?]),
        "polyline" => polyline(&listed_points(element)?),
        "polygon" => polygon(&listed_points(element)?),
        "rect" => rectangle(point("x", "y")?, point("width", "height")?, radii(element)?),
        "circle" => ellipse(point("cx", "cy")?, point("r", "r")?),
        _ => ellipse(point("cx", "cy")?, radii(element)?),
    };
    subpaths(segments).ok_or_else(
        || error!(Limit: "{}", element.refusal("is over the limit of 1e30 in size, or of 1,000,000 points")),
    )
}

fn listed_points(element: Element) -> Result<Vec<[f64; 2]>> {
    let numbers: Vec<f64> = NumberListParser::from(element.attribute("points").unwrap_or("").trim())
        .collect::<std::result::Result<_, _>>()
        .map_err(|_| element.attribute_refusal("points", "is not a list of numbers"))?;
    match numbers.as_chunks() {
        (points, []) => Ok(points.to_vec()),
        _ => Err(element.attribute_refusal("points", "lacks a coordinate: give each point an x and a y")),
    }
}

/// The attributes `rx` and `ry`, of which each stands in for the other.
fn radii(element: Element) -> Result<[f64; 2]> {
    let [rx, ry] = [element.length("rx")?, element.length("ry")?].map(|radius| radius.filter(|&radius| radius >= 0.0));
    Ok([rx.or(ry).unwrap_or(0.0), ry.or(rx).unwrap_or(0.0)])
}

fn polyline(points: &[[f64; 2]]) -> Vec<PathSegment> {
    let Some(&[x, y]) = points.first() else { return Vec::new() };
    // A lone point is drawn as a line of no length.
    let ends = if points.len() == 1 { points } else { &points[1..] };
    let lines = ends.iter().map(|&[x, y]| PathSegment::LineTo { abs: true, x, y });
    [PathSegment::MoveTo { abs: true, x, y }].into_iter().chain(lines).collect()
}

fn polygon(points: &[[f64; 2]]) -> Vec<PathSegment> {
    polyline(points).into_iter().chain(points.first().map(|_| CLOSE)).collect()
}

fn rectangle([left, top]: [f64; 2], [width, height]: [f64; 2], [rx, ry]: [f64; 2]) -> Vec<PathSegment> {
    let (right, bottom) = (decimal_sum(left, width), decimal_sum(top, height));
    if width <= 0.0 || height <= 0.0 {
        return Vec::new();
    }
    if rx == 0.0 || ry == 0.0 {
        return polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]]);
    }
    let (rx, ry) = (rx.min(width / 2.0), ry.min(height / 2.0));
    let (x0, y0) = (left + rx, top + ry);
    let centres = [x0, y0, x0 + (width - 2.0 * rx), y0 + (height - 2.0 * ry)];
    rounded_box([left, top, right, bottom], centres, [rx, ry])
}

fn ellipse([x, y]: [f64; 2], [rx, ry]: [f64; 2]) -> Vec<PathSegment> {
    if rx <= 0.0 || ry <= 0.0 {
        return Vec::new();
    }
    rounded_box([x - rx, y - ry, x + rx, y + ry], [x, y, x, y], [rx, ry])
}

/// A box with the given sides, whose corners are arcs about the corners of the inner box from (x0, y0) to (x1, y1).
fn rounded_box(
    [left, top, right, bottom]: [f64; 4],
    [x0, y0, x1, y1]: [f64; 4],
    [rx, ry]: [f64; 2],
) -> Vec<PathSegment> {
    let corner = |[x, y]: [f64; 2], [end_x, end_y]: [f64; 2]| {
        let (abs, x_axis_rotation, large_arc, sweep) = (true, 0.0, false, true);
        let arc = PathSegment::EllipticalArc { abs, rx, ry, x_axis_rotation, large_arc, sweep, x: end_x, y: end_y };
        [PathSegment::LineTo { abs, x, y }, arc]
    };
    let corners = [
        corner([x1, top], [right, y0]),
        corner([right, y1], [x1, bottom]),
        corner([x0, bottom], [left, y1]),
        corner([left, y0], [x0, top]),
    ];
    [&[PathSegment::MoveTo { abs: true, x: x0, y: top }], corners.as_flattened(), &[CLOSE]].concat()
}
