//! SVG: what a drawing paints, in its own units and with y as written.
//!
//! [`markup`] finds the XML in the text, and [`document`] parses it. [`painter`] walks the elements, and asks [`css`]
//! and [`style`] whether each is painted and [`outline`] where. [`figure`] turns the curves into points.

mod budget;
mod css;
mod document;
mod figure;
mod markup;
mod outline;
mod painter;
mod path;
mod style;
mod viewport;

use super::{ReadShape, Reading};
use crate::error::{Error, Result, error, quoted};
use budget::Budget;
use css::Cascade;
use document::{Drawing, Element, SVG_NAMESPACE};
use markup::Markup;
use painter::Painter;

/// Reads the shapes of an SVG file, or of SVG elements in pasted text. Returns `None` if the text is not SVG.
pub(super) fn read(text: &str, most_shapes: usize) -> Option<Result<Reading>> {
    if markup::is_svg(text) {
        return Some(read_markup(text, most_shapes));
    }
    markup::element_for_bare_data(text).map(|element| read_markup(&element, most_shapes))
}

/// Reads a shape from each outermost SVG element that paints something. If none does, the elements other than `svg` are
/// read again as if they inherited a stroke.
fn read_markup(text: &str, most_shapes: usize) -> Result<Reading> {
    let budget = Budget::new();
    let markup = Markup::extract(text, &budget)?;
    let xml = document::parse(&markup.xml)?;
    let drawing = Drawing::new(&xml)?;
    let sheets = css::style_sheets(&drawing);
    let cascade = Cascade::new(&drawing, &sheets, &budget)?;

    // Elements that paint nothing may have been copied out of a group that gave them a stroke.
    for assumes_stroke in [false, true] {
        let mut painter = Painter::new(&drawing, &cascade, &budget);
        let mut shapes: Vec<ReadShape> = Vec::new();
        // Elements pasted side by side, with no drawing round them, are separate shapes.
        for (root, &label) in drawing.roots().zip(&markup.labels) {
            if root.0.has_tag_name("svg") && root.name() != "svg" {
                return Err(root.refusal(&format!("is in another namespace: set its xmlns to {SVG_NAMESPACE}")));
            }
            let figures = painter.paint_root(root, assumes_stroke && root.name() != "svg")?;
            if figures.is_empty() {
                continue;
            }
            let side = label.or_else(|| side_named_by(root));
            if shapes.len() == most_shapes {
                return Err(root.refusal(match most_shapes {
                    1 => "starts a second shape: give one shape at a time, or put both in one <svg>",
                    _ => "starts a third shape: give one shape or two, or put them all in one <svg>",
                }));
            }
            if side.is_some() && shapes.iter().any(|shape| shape.side == side) {
                return Err(root.refusal("has the label of the shape before it: label one A and the other B"));
            }
            shapes.push(ReadShape { side, ..figure::flatten(&figures)? });
        }
        if !shapes.is_empty() {
            let mut ignored = painter.ignored;
            ignored.extend(markup.has_numbers_outside.then_some("text round the drawing"));
            return Ok(Reading { has_y_down: true, ..Reading::new("SVG", shapes, ignored) });
        }
    }
    Err(error!(Unreadable: "there are no points in this SVG: it needs a path or a basic shape that is painted"))
}

/// 0 if the element's id or label is `A`, and 1 if it is `B`. Small letters are the ids that minifiers give out.
fn side_named_by(element: Element) -> Option<usize> {
    let mut labels = element.0.attributes().filter(|each| matches!(each.name(), "id" | "label" | "aria-label"));
    labels.find_map(|label| ["A", "B"].iter().position(|&letter| letter == label.value()))
}

/// The error for `value`, which follows the text `before`. `problem` is the rest of a sentence about the value.
fn refusal(before: &[&str], value: &str, problem: &str) -> Error {
    let line = 1 + before.iter().map(|text| text.matches('\n').count()).sum::<usize>();
    error!(Unreadable: "line {line}: {} {problem}", quoted(value.trim().lines().next().unwrap_or("")))
}

#[cfg(test)]
mod tests;
