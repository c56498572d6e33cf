//! Where one shape's points end and another's begin, and which of A and B each shape is.

use super::labels::{mentions_shape, side_named_by};
use super::words::{DIGITS, bare, cut, is_one_of, strip};
use super::{Fault, Outcome};
use std::collections::BTreeMap;

/// Slices of the text, by the index of the point that each comes before.
type Places<'a> = BTreeMap<usize, &'a str>;

/// The evidence that a text gives of how its points fall into shapes.
#[derive(Default)]
pub(super) struct Seams<'a> {
    /// Starts of shapes that the text leaves in no doubt, like a second named list.
    certain: Places<'a>,
    /// Starts that may be chance, like an empty row. They count only if every part would be a polygon.
    possible: Places<'a>,
    /// The headings and the names of lists that say A or B.
    side_names: Places<'a>,
    /// The first point of each run of points with one label, and that label without its number.
    label_runs: Vec<(usize, &'a str)>,
    /// Whether the points' labels come from a column or a key like `shape`.
    pub labels_name_shapes: bool,
}

/// The points of one shape.
pub(super) struct ShapeCoordinates<'a> {
    /// The text at which the shape starts.
    place: &'a str,
    pub side: Option<usize>,
    pub coordinates: Vec<f64>,
}

impl<'a> Seams<'a> {
    /// Starts a shape at the point with this index. The `heading` may say whether it is A or B.
    pub fn start_shape(&mut self, point: usize, heading: &'a str) {
        self.start_unnamed_shape(point, heading);
        if side_named_by(heading).is_some() {
            self.side_names.insert(point, heading);
        }
    }

    /// Starts a shape at the point with this index. An error about the shape quotes `place`.
    pub fn start_unnamed_shape(&mut self, point: usize, place: &'a str) {
        self.certain.insert(point, place);
    }

    /// Notes that a shape may start at the point with this index.
    pub fn suggest_shape(&mut self, point: usize, place: &'a str) {
        self.possible.insert(point, place);
    }

    /// Notes the label of the point with this index. A point without one has an empty label.
    pub fn label_point(&mut self, point: usize, label: &'a str) {
        let label = strip(bare(label), " :=");
        let keeps_number = self.labels_name_shapes || mentions_shape(label);
        let stem = if keeps_number { label } else { strip(cut(label, DIGITS).0, " _") };
        if self.label_runs.last().is_none_or(|last| last.1 != stem && last.0 < point) {
            self.label_runs.push((point, stem));
        }
    }

    /// Divides the points into at most `most_shapes` shapes.
    pub fn split(
        &self,
        coordinates: &[f64],
        dimension: usize,
        most_shapes: usize,
    ) -> Outcome<'a, Vec<ShapeCoordinates<'a>>> {
        let count = coordinates.len() / dimension;
        let starts_of = |places: &Places<'a>| -> Vec<_> {
            [(0, "")].into_iter().chain(places.range(1..count).map(|(&point, &place)| (point, place))).collect()
        };
        let (certain, possible) = (starts_of(&self.certain), starts_of(&self.possible));
        let is_by_label = certain.len() == 1 && self.are_labels_of_shapes(count);
        let starts = if is_by_label && self.label_runs.len() > 1 {
            &self.label_runs
        } else if certain.len() == 1 && run_lengths(&possible, count).all(|length| length > 2) {
            &possible
        } else {
            &certain
        };

        let mut shapes: Vec<ShapeCoordinates> = Vec::new();
        for (&(point, place), length) in starts.iter().zip(run_lengths(starts, count)) {
            let part = &coordinates[point * dimension..][..length * dimension];
            let is_split_by_label = is_by_label && self.label_runs.len() > 1;
            if let Some(earlier) = shapes.iter_mut().find(|shape| is_split_by_label && shape.place == place) {
                earlier.coordinates.extend(part);
                continue;
            }
            if shapes.len() == most_shapes {
                return Err(surplus(place, most_shapes));
            }
            let label = if is_split_by_label { Some(place) } else { self.sole_label(point, length) };
            let name = self.side_names.get(&point).copied().filter(|_| !is_split_by_label).or(label);
            let side = name.and_then(side_named_by);
            if let Some(name) = name.filter(|_| side.is_some() && shapes.iter().any(|shape| shape.side == side)) {
                return Err(Fault(name, "names the same shape as an earlier label: call one A and the other B"));
            }
            shapes.push(ShapeCoordinates { place, side, coordinates: part.to_vec() });
        }
        Ok(shapes)
    }

    /// Whether the points' labels tell shapes apart, as `A A A B B B` do, and do not name single points.
    fn are_labels_of_shapes(&self, count: usize) -> bool {
        let runs = &self.label_runs[..];
        let are_a_and_b = matches!(runs, [(_, one), (_, other)] if is_one_of(one, "a b") && is_one_of(other, "a b"));
        let are_long_runs = count > 4 && run_lengths(runs, count).all(|length| length > 1);
        runs.first().is_some_and(|run| run.0 == 0)
            && (self.labels_name_shapes || (are_a_and_b && count > 3) || are_long_runs)
    }

    /// The label that all of the `length` points from `first` have in common, unless it names a single point.
    fn sole_label(&self, first: usize, length: usize) -> Option<&'a str> {
        let runs_begun = self.label_runs.partition_point(|run| run.0 < first + length);
        let &(start, label) = self.label_runs[..runs_begun].last()?;
        (start == first && (length > 1 || self.labels_name_shapes)).then_some(label)
    }
}

/// The number of points from each start to the next, out of `count` in all.
fn run_lengths(starts: &[(usize, &str)], count: usize) -> impl Iterator<Item = usize> {
    let ends = starts.iter().skip(1).map(|start| start.0).chain([count]);
    starts.iter().zip(ends).map(|(start, end)| end - start.0)
}

/// Refuses the shape that starts at `place`, after the `most_shapes` that are wanted.
pub(super) fn surplus(place: &str, most_shapes: usize) -> Fault<'_> {
    match most_shapes {
        1 => Fault(place, "starts a second list of points: give one shape at a time, or join the lists"),
        _ => Fault(place, "starts a third list of points: give one shape or two, or join the lists"),
    }
}
