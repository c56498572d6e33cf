//! Picks the coordinates from a table's rows: by its header, or else by what the rows have in common.

use super::header::Header;
use super::margins::{NO_POINT, likeliest_fault};
use crate::read::labels::axis;
use crate::read::ledger::{INCOMPLETE, Ledger, MIXED, UNCLEAR_COMMAS};
use crate::read::loose::cells::{Separator, nonempty_cells};
use crate::read::loose::numbers::check_comma_spacing;
use crate::read::words::{DIGITS, bare, has, is_date, is_integer, is_number, is_numeric, number};
use crate::read::{Fault, Outcome};

pub(super) const NEEDS_HEADER: &str = "may start with an index or a coordinate: add a header, like id x y or x y z";

/// Adds a point for each row, from the columns that the header names.
pub(super) fn read_named_columns<'a>(
    rows: &[&'a str],
    separator: Separator,
    header: &Header,
    ledger: &mut Ledger<'a>,
) -> Outcome<'a> {
    // 1 if the rows start with a label or an index that the header does not name, as pandas and R print them.
    let mut shift = None;
    let mut previous_index = -1.0;
    for &row in rows {
        let (cells, is_spaces) = (separator.cells(row), separator.is_spaces(row));
        let width = cells.iter().rposition(|cell| !bare(cell).is_empty()).map_or(0, |index| index + 1);
        let opening = cells.first().copied().unwrap_or(row);
        let is_label = !is_numeric(opening) || opening.ends_with(':');
        let may_be_index = is_spaces && is_integer(opening);
        let shift = *shift.get_or_insert(usize::from(width == header.width + 1 && (is_label || may_be_index)));
        if shift == 1 && !is_label {
            let index = number(opening).filter(|&index| may_be_index && index > previous_index);
            previous_index = index.ok_or(Fault(row, NEEDS_HEADER))?;
        }
        if width > header.width + shift || (is_spaces && width < header.width + shift) {
            return Err(Fault(row, "does not match the header: give it one cell for each column"));
        }
        let mut picked = Vec::new();
        for column in &header.columns {
            picked.push(*cells.get(column + shift).ok_or(Fault(row, INCOMPLETE))?);
        }
        ledger.seams.labels_name_shapes = header.shape_column.is_some();
        let label = header.shape_column.and_then(|column| cells.get(column + shift));
        ledger.seams.label_point(ledger.count(), label.unwrap_or(&if is_label { opening } else { &row[..0] }));
        ledger.add(row, &picked)?;
        ledger.ignore(row, "other columns");
    }
    Ok(())
}

/// A row of a table with no header.
struct UnnamedRow<'a> {
    /// The cell before the numbers.
    label: Option<&'a str>,
    numbers: Vec<&'a str>,
    /// Empty cells before the last number. Tabs may only be there to align.
    gaps: usize,
}

impl<'a> UnnamedRow<'a> {
    /// Splits a line into its label and its numbers. Fails unless it has two or more valid numbers with no word
    /// between.
    fn read(line: &'a str, separator: Separator) -> Outcome<'a, Self> {
        let mut row = Self { label: None, numbers: Vec::new(), gaps: 0 };
        let (mut gaps, mut has_ended) = (0, false);
        let cells = separator.cells(line);
        for &cell in &cells {
            if bare(cell).is_empty() {
                gaps += usize::from(separator != Separator::TAB);
            } else if is_numeric(cell) && !cell.ends_with(':') && !is_date(cell) {
                if has_ended || !is_number(cell) {
                    return Err(likeliest_fault(line, &cells));
                }
                row.numbers.push(cell);
                row.gaps = gaps;
            } else if row.numbers.is_empty() {
                row.label = Some(cell);
            } else {
                has_ended = true;
            }
        }
        if row.numbers.len() < 2 { Err(likeliest_fault(line, &cells)) } else { Ok(row) }
    }

    /// What all rows must agree in: having a label, the count of empty cells and the count of numbers.
    fn layout(&self) -> (bool, usize, usize) {
        (self.label.is_some(), self.gaps, self.numbers.len())
    }

    /// The first word of a label that ends in a number, like the "Point" of "Point 1". If that word varies from row to row,
    /// the number may be a coordinate.
    fn stem(&self) -> Option<&str> {
        let words = nonempty_cells(self.label?, " ");
        (words.len() > 1 && is_number(words[words.len() - 1])).then(|| words[0])
    }
}

/// Adds the points of a table with no header: one for each row, or one for each column if the rows are labelled x, y
/// and z. Refuses rows that differ in layout, or whose first number may be an index or whose commas are unclear.
pub(super) fn read_unnamed_columns<'a>(
    lines: &[&'a str],
    separator: Separator,
    ledger: &mut Ledger<'a>,
) -> Outcome<'a> {
    let mut opening = Vec::new();
    for line in lines.iter().take(3) {
        opening.push(UnnamedRow::read(line, separator)?);
    }
    // The odd one of the first three rows is the one at fault.
    let model = match &opening[..] {
        [] => return Ok(()),
        [_, second, third] if second.layout() == third.layout() => second,
        [first, ..] => first,
    };
    let names_axis = |(index, row): (usize, &UnnamedRow)| row.label.and_then(axis) == Some(index);
    if (2..=3).contains(&lines.len()) && opening.iter().enumerate().all(names_axis) {
        if lines.len() == 3 && model.numbers.len() < 4 {
            return Err(Fault(lines[0], "could be a point or all the x values: add a header, like name x y"));
        }
        let mut columns = [Vec::new(), Vec::new(), Vec::new()];
        for (column, row) in columns.iter_mut().zip(opening) {
            *column = row.numbers;
        }
        return ledger.add_columns(&columns);
    }

    let (mut counts_up, mut may_be_pairs) = (lines.len() > 2, separator == Separator::SPACE || lines.len() == 1);
    let base = usize::from(bare(opening[0].numbers[0]) != "0");
    for (index, &line) in lines.iter().enumerate() {
        let row = UnnamedRow::read(line, separator)?;
        if row.layout() != model.layout() || row.stem().is_some_and(|stem| Some(stem) != model.stem()) {
            let is_other_size =
                row.label.is_some() == model.label.is_some() && row.numbers.len() != model.numbers.len();
            return Err(Fault(line, if is_other_size { MIXED } else { NO_POINT }));
        }
        if separator == Separator::COMMA {
            check_comma_spacing(line)?;
        }
        ledger.seams.label_point(ledger.count(), row.label.unwrap_or(&line[..0]));
        ledger.add(line, &row.numbers)?;
        ledger.ignore(line, "labels");
        counts_up &= is_integer(bare(row.numbers[0])) && number(row.numbers[0]) == Some((base + index) as f64);
        may_be_pairs &= row.numbers.iter().all(|cell| may_be_pair(cell));
    }
    if counts_up && ledger.dimension == 3 {
        return Err(Fault(lines[0], NEEDS_HEADER));
    }
    if may_be_pairs { Err(Fault(lines[0], UNCLEAR_COMMAS)) } else { Ok(()) }
}

/// Whether a number with a comma could also be a point. `4,5` could, but nobody writes one as `4,05`.
fn may_be_pair(cell: &str) -> bool {
    let second = cell.split_once(',').map_or("", |(_, second)| second);
    has(second, DIGITS) && !has(cell, "\"") && (second.len() == 1 || !second.starts_with('0'))
}
