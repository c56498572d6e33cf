//! Phrases that the algorithms share.
//!
//! In any text for the page, `{A:…}` and `{B:…}` take that shape's colour, `{W:…}` that of A − B, and `_` makes the
//! next letter or whole number a subscript. What such a term names can be highlighted in the picture.

use crate::geometry::Feature;
use crate::numbers::format_rounded;
use crate::query::{Proximity, Side, Stop};
use std::cmp::Ordering;

/// The text without its markup.
pub(crate) fn plain(text: &str) -> String {
    let (first, marked) = text.split_once('{').unwrap_or((text, ""));
    let pieces = marked.split('{').map(|piece| piece.split_once(':').map_or(piece, |(_, rest)| rest));
    [first].into_iter().chain(pieces).flat_map(str::chars).filter(|character| !"}_".contains(*character)).collect()
}

/// A count with its noun, such as "1 swap" or "3 swaps".
pub(super) fn format_count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The shape's name, "A" or "B".
pub(crate) fn letter(side: Side) -> &'static str {
    ["A", "B"][side as usize]
}

/// A feature's name, such as "v2", in markup that gives it its shape's colour.
pub(crate) fn feature_name(side: Side, feature: Feature) -> String {
    format!("{{{}:{feature}}}", letter(side))
}

/// A feature's kind and name, such as "vertex v2".
pub(super) fn feature_phrase(side: Side, feature: Feature) -> String {
    let kind = match feature {
        Feature::Vertex(_) => "vertex",
        Feature::Edge(_) => "edge",
        Feature::Face(_) => "face",
    };
    format!("{kind} {}", feature_name(side, feature))
}

/// Names a feature of each shape, such as "vertex v2 of A and edge e0 of B".
pub(super) fn pair_phrase([a, b]: [Feature; 2]) -> String {
    format!("{} of A and {} of B", feature_phrase(Side::A, a), feature_phrase(Side::B, b))
}

/// The name of `side`'s closest point or support point in the markup, which reads as "pA" or "pB".
pub(super) fn point_name(side: Side) -> &'static str {
    ["{A:p_A}", "{B:p_B}"][side as usize]
}

/// The sentence for a close call, in which a separate test found the `sign` of the gap.
pub(super) fn close_call_sentence(sign: Ordering) -> String {
    let verdict = ["overlap", "touch", "are apart"][(sign as i8 + 1) as usize];
    format!("This call is too close to trust rounding, so a separate test decides: the shapes {verdict}.")
}

/// A query's result in a word or two, for a cell of the table.
pub(crate) fn outcome_cell(result: &Proximity<3>) -> String {
    match (result.intersecting, result.depth) {
        _ if result.stop == Stop::IterationLimit => "iteration limit".into(),
        (false, _) => "apart".into(),
        (true, Some(0.0)) => "touching".into(),
        (true, Some(depth)) => format!("depth {}", format_rounded(depth)),
        (true, None) => "intersecting".into(),
    }
}

/// A query's result in one sentence.
pub(crate) fn outcome(result: &Proximity<3>) -> String {
    match (result.distance, result.depth, result.features) {
        _ if result.stop == Stop::IterationLimit => {
            "The iteration limit was reached, so this is only an estimate.".into()
        }
        (_, Some(depth), _) if depth > 0.0 => {
            format!(
                "The shapes overlap: the arrow, {} long, is the shortest push that parts them.",
                format_rounded(depth)
            )
        }
        (_, Some(_), _) if result.intersecting => "The shapes touch exactly: distance and depth are both 0.".into(),
        _ if result.intersecting => "The shapes intersect.".into(),
        (Some(distance), _, Some(pair)) => {
            format!("The closest features are {}, {} apart.", pair_phrase(pair), format_rounded(distance))
        }
        (Some(distance), _, None) => format!("The shapes are {} apart.", format_rounded(distance)),
        (None, _, _) => "The shapes are apart.".into(),
    }
}
