//! The lower and upper bounds that GJK keeps on the distance, and EPA on the depth.

use super::deferred_radii;
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_distinctly, format_equals, format_number};
use crate::lesson::{Run, Working};
use crate::numbers::format_rounded;
use glam::DVec3;

/// Bounds as the search holds them, which is for the shapes without their radii.
#[derive(Clone, Copy)]
pub(in crate::lesson) struct Bounds {
    pub lower: f64,
    pub upper: f64,
    pub is_depth: bool,
}

impl Bounds {
    /// The bounds for the whole shapes, as the readouts give them. A difference that is only rounding is left out.
    pub fn with_radii(self, run: Run) -> [f64; 2] {
        let rounding = Notation::new(run.shapes).rounding;
        let shift = if self.is_depth { deferred_radii(run) } else { -deferred_radii(run) };
        let [lower, upper] =
            [self.lower, self.upper].map(|bound| if bound + shift > rounding { bound + shift } else { 0.0 });
        [if upper - lower > rounding { lower } else { upper }, upper]
    }

    /// The name of what is bounded: "depth" or "distance".
    fn quantity(self) -> &'static str {
        if self.is_depth { "depth" } else { "distance" }
    }

    /// Writes the bounds for the whole shapes.
    pub fn write(self, run: Run, working: &mut Working) {
        if deferred_radii(run) > 0.0 {
            let effect = if self.is_depth { "are added to both" } else { "come off both, down to 0" };
            working.note(format!("The radii, {} in all, {effect}.", format_number(deferred_radii(run))));
        }
        let [lower, upper] = format_distinctly(self.with_radii(run));
        working.equation(format!("{lower} ≤ {} ≤ {upper}", self.quantity()));
    }

    /// The bounds as the title of the pane for A − B, more briefly if that is narrow.
    pub fn heading(self, run: Run, is_narrow: bool) -> String {
        let (bounds, quantity) = (self.with_radii(run), self.quantity());
        let (spread, [lower, upper]) = (bounds[1] - bounds[0], bounds.map(format_rounded));
        let text = match () {
            _ if spread == 0.0 => format!("{quantity} {upper}"),
            // The bounds go on closing in long after they have come to read the same.
            _ if lower == upper => format!("{quantity} {upper} ± {}", format_rounded(spread)),
            _ => format!("{lower} ≤ {quantity} ≤ {upper}"),
        };
        if is_narrow { text.replace("distance", "gap") } else { format!("A − B:  {text}") }
    }
}

/// Formats how far `point` lies along `direction`, as a dot product over a length, such as "= 9 ÷ 10.63 ≈ 0.8466".
pub(in crate::lesson) fn format_reach(notation: Notation, point: DVec3, direction: DVec3) -> String {
    let (product, length) = (notation.dot_or_zero(point, direction), direction_and_length(direction).1);
    format!("= {} ÷ {} {}", format_number(product), format_number(length), format_equals(product / length))
}
