//! Rectangles that cut off a drawing: viewports and rectangular clips.

use super::document::Element;
use super::figure::{Figure, TOLERANCE};
use crate::error::Result;
use kurbo::{Affine, PathEl, Point, Rect, Size, Vec2};
use svgtypes::{Align, AspectRatio, ViewBox};

/// Where a figure lies with respect to a [`Window`].
#[derive(PartialEq)]
pub(super) enum Placement {
    Inside,
    /// The figure's bounding box crosses the window's edge.
    Across,
    Outside,
}

/// A rectangle, perhaps turned or sheared, outside which nothing is painted.
pub(super) struct Window {
    /// Maps the window onto the unit square.
    to_unit_square: Affine,
}

impl Window {
    /// The window that `transform` makes of `rectangle`.
    pub fn new(rectangle: Rect, transform: Affine) -> Self {
        let from_unit_square =
            Affine::new([rectangle.width(), 0.0, 0.0, rectangle.height(), rectangle.x0, rectangle.y0]);
        Self { to_unit_square: (transform * from_unit_square).inverse() }
    }

    /// The window that `figures` outline, if they are one parallelogram.
    pub fn outlined_by(figures: &[Figure]) -> Option<Self> {
        let [Figure { subpaths, .. }] = figures else { return None };
        let [subpath] = &subpaths[..] else { return None };
        if subpath.iter().any(|element| matches!(element, PathEl::CurveTo(..) | PathEl::QuadTo(..))) {
            return None;
        }
        let mut corners: Vec<Point> = subpath.iter().filter_map(|element| element.end_point()).collect();
        corners.push(corners[0]);
        corners.dedup();
        let [origin, next, opposite, previous, _] = corners[..] else { return None };
        let (across, down) = (next - origin, previous - origin);
        let to_unit_square = Affine::new([across.x, across.y, down.x, down.y, origin.x, origin.y]).inverse();
        ((to_unit_square * opposite).distance(Point::new(1.0, 1.0)) <= TOLERANCE).then_some(Self { to_unit_square })
    }

    /// Where the figure's bounding box lies with respect to the window. Exporters round coordinates, so a figure that
    /// sticks out by less than curves are flattened to is still inside.
    pub fn placement_of(&self, figure: &Figure) -> Placement {
        let bounds = figure.bounds(self.to_unit_square);
        let unit_square = Rect::new(0.0, 0.0, 1.0, 1.0);
        let margin = TOLERANCE * bounds.width().max(bounds.height()).max(f64::EPSILON.sqrt()).min(1.0);
        if unit_square.inflate(margin, margin).contains_rect(bounds) {
            Placement::Inside
        } else if bounds.x1 <= 0.0 || bounds.y1 <= 0.0 || bounds.x0 >= 1.0 || bounds.y0 >= 1.0 {
            Placement::Outside
        } else {
            Placement::Across
        }
    }
}

/// The element's `viewBox`, if it has a valid one.
pub(super) fn view_box(element: Element) -> Option<Rect> {
    let ViewBox { x, y, w, h } = element.attribute("viewBox")?.parse().ok()?;
    Some(Rect::new(x, y, x + w, y + h))
}

/// The width and height of a nested `svg` or a `symbol`, if they are known. The `use` that shows it may override them,
/// and they default to those of the viewport round it.
pub(super) fn viewport_size(element: Element, user: Option<Element>, outer: Option<Size>) -> Result<Option<Size>> {
    let side = |name, outer: Option<f64>| match user.filter(|user| user.attribute(name).is_some()).unwrap_or(element) {
        sized if matches!(sized.attribute(name), None | Some("100%")) => Ok(outer),
        sized => sized.length(name),
    };
    let (width, height) =
        (side("width", outer.map(|size| size.width))?, side("height", outer.map(|size| size.height))?);
    Ok(width.zip(height).map(Size::from))
}

/// The transform that fits `view_box` into a viewport of this size, as the element's `preserveAspectRatio` asks.
pub(super) fn fit(element: Element, view_box: Rect, size: Size) -> Affine {
    let ratio: AspectRatio =
        element.attribute("preserveAspectRatio").and_then(|text| text.parse().ok()).unwrap_or_default();
    let (x_scale, y_scale) = (size.width / view_box.width(), size.height / view_box.height());
    let scale = match ratio.align {
        Align::None => Vec2::new(x_scale, y_scale),
        _ if ratio.slice => Vec2::splat(x_scale.max(y_scale)),
        _ => Vec2::splat(x_scale.min(y_scale)),
    };
    // These fractions of the spare width and height go before the drawing.
    let (left, above) = match ratio.align {
        Align::None | Align::XMinYMin => (0.0, 0.0),
        Align::XMidYMin => (0.5, 0.0),
        Align::XMaxYMin => (1.0, 0.0),
        Align::XMinYMid => (0.0, 0.5),
        Align::XMidYMid => (0.5, 0.5),
        Align::XMaxYMid => (1.0, 0.5),
        Align::XMinYMax => (0.0, 1.0),
        Align::XMidYMax => (0.5, 1.0),
        Align::XMaxYMax => (1.0, 1.0),
    };
    let x = left * (size.width - scale.x * view_box.width()) - scale.x * view_box.x0;
    let y = above * (size.height - scale.y * view_box.height()) - scale.y * view_box.y0;
    Affine::new([scale.x, 0.0, 0.0, scale.y, x, y])
}
