//! Finds the x, y and z columns by name.

use crate::read::labels::{AxisName, is_shape_column};
use crate::read::loose::cells::Separator;
use crate::read::words::{count_numbers, is_one_of, opens_with};
use crate::read::{Fault, Outcome};

/// Names of a first column that holds no coordinate. The list starts with the empty name.
pub(super) const INDEX_NAMES: &str = " # id index idx i n no nr name label point vertex node t time s step frame";

/// Whether a comment is the header, as NumPy and gnuplot write it. `row_width` is the number of cells in the first row.
pub(in crate::read::loose) fn is_commented_header(comment: &str, row_width: Option<usize>) -> bool {
    let separator = Separator::of_header(comment);
    let names = column_names(comment, separator);
    let is_known = |name: &&str| is_one_of(name, INDEX_NAMES) || AxisName::parse(name).is_some();
    let is_delimited = separator != Separator::SPACE && names.iter().all(|name| name.split(' ').count() < 3);
    are_header_names(&names) && (is_delimited || Some(names.len()) == row_width || names.iter().take(2).all(is_known))
}

/// The cells of a line, without a lead-in like `columns:`, and without units that spaces have cut from their names.
fn column_names(line: &str, separator: Separator) -> Vec<&str> {
    let is_spaces = separator.is_spaces(line);
    let is_unit = |name: &str| opens_with(name, "([") || is_one_of(name, "coordinate coord value");
    let mut names = separator.cells(line);
    names.retain(|name| !(name.ends_with(':') || (is_spaces && is_unit(name))));
    names
}

/// Whether the names include an x and a y, and are neither numbers nor the words of a sentence.
fn are_header_names(names: &[&str]) -> bool {
    let has_axis = |axis| names.iter().filter_map(|name| AxisName::parse(name)).any(|name| name.axis == axis);
    let is_prose = names.iter().any(|name| is_one_of(name, "and of the is are vs"));
    has_axis(0) && has_axis(1) && count_numbers(names) == 0 && !is_prose
}

pub(super) struct Header<'a> {
    pub line: &'a str,
    /// What the name of the x column says besides x, like the B of `xB`.
    pub stem: &'a str,
    pub width: usize,
    /// The places of x, y and perhaps z.
    pub columns: Vec<usize>,
    /// The place of a column that says which shape a row belongs to.
    pub shape_column: Option<usize>,
}

impl<'a> Header<'a> {
    /// Finds the x, y and z columns among a line's names, and fails if it is unclear which they are. Returns `None` if
    /// the line is no header.
    pub fn read(line: &'a str, separator: Separator) -> Outcome<'a, Option<Self>> {
        let candidates = [separator, Separator::of_header(line)].into_iter();
        let Some(names) = candidates.map(|each| column_names(line, each)).find(|names| are_header_names(names)) else {
            return Ok(None);
        };
        let (mut ranks, mut columns, mut ties) = ([0; 3], vec![0; 3], [false; 3]);
        for (column, name) in names.iter().enumerate() {
            let Some(AxisName { axis, rank, .. }) = AxisName::parse(name) else { continue };
            if rank >= ranks[axis] {
                (ties[axis], ranks[axis], columns[axis]) = (rank == ranks[axis], rank, column);
            }
        }
        if ties != [false; 3] || (ranks[2] > 0 && ranks[2] < ranks[0]) {
            return Err(Fault(line, "leaves the columns unclear: name just one x, one y and, in 3D, one z"));
        }
        columns.truncate(if ranks[2] > 0 { 3 } else { 2 });
        let shape_column = names.iter().position(|name| is_shape_column(name));
        let stem = AxisName::parse(names[columns[0]]).map_or(&line[..0], |name| name.stem);
        Ok(Some(Self { line, stem, width: names.len(), columns, shape_column }))
    }
}
